-- Admit a player to a club. With fields to set, the club is made first.
-- Keys:      the club, its members, those removed from it, its tournaments
-- Arguments: player, the time, the invitation, the most members, then fields and values
-- Result:    'joined', or why not: 'uninvited', 'removed' or 'full'
local club, members, player = KEYS[1], KEYS[2], ARGV[1]
if ARGV[5] and redis.call('EXISTS', club) == 0 then redis.call('HSET', club, unpack(ARGV, 5)) end
if redis.call('ZSCORE', members, player) then return 'joined' end
if redis.call('HGET', club, 'invite') ~= ARGV[3] then return 'uninvited' end
if redis.call('SISMEMBER', KEYS[3], player) == 1 then return 'removed' end
if redis.call('ZCARD', members) >= tonumber(ARGV[4]) then return 'full' end
local latest = redis.call('ZRANGE', members, -1, -1, 'WITHSCORES')[2] or 0
redis.call('ZADD', members, math.max(ARGV[2], latest + 1), player)
redis.call('HINCRBY', club, 'version', 1)
return 'joined'
