-- Put a club on a player's list, unless the list is full or the player has been deleted.
-- Keys:      the player, their clubs
-- Arguments: the club, the time, the most clubs
-- Result:    1 if it is on the list, else 0
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
if redis.call('ZSCORE', KEYS[2], ARGV[1]) then return 1 end
if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[3]) then return 0 end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
return redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])
