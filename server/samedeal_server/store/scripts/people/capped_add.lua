-- Add to a player's sorted set if it has room, unless the player has been deleted.
-- Keys:      the player, the set
-- Arguments: the member, the time, the most members allowed
-- Result:    0 if there is no room, else 1
if redis.call('EXISTS', KEYS[1]) == 0 or redis.call('ZSCORE', KEYS[2], ARGV[1]) then return 1 end
if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[3]) then return 0 end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])
return 1
