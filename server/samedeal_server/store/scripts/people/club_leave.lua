-- Take a player out of a club. An owner's club goes to its oldest member, or ends with its last.
-- Keys:      the club, its members, those removed from it, its tournaments
-- Arguments: player, who asks: the player or the owner
-- Result:    1, or 0 if the asker may not
local club, members, player, asker = KEYS[1], KEYS[2], ARGV[1], ARGV[2]
local owner = redis.call('HGET', club, 'owner')
if asker ~= player and asker ~= owner then return 0 end
if redis.call('ZREM', members, player) == 0 then return 1 end
if asker ~= player then redis.call('SADD', KEYS[3], player) end
redis.call('HINCRBY', club, 'version', 1)
local heir = redis.call('ZRANGE', members, 0, 0)[1]
if not heir then
  redis.call('DEL', unpack(KEYS))
elseif player == owner then
  redis.call('HSET', club, 'owner', heir)
end
return 1
