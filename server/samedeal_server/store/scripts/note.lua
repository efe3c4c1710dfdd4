-- Set a field of something that a player owns, unless the player has been deleted.
-- Keys:      the player, the hash to change (which may be the same)
-- Arguments: field, value
-- Result:    1 if the player exists, else 0
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
return 1
