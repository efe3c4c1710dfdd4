-- Set fields of something that a player owns, unless the player has been deleted.
-- Keys:      the player, the hash to change (which may be the same)
-- Arguments: field, value, for each field
-- Result:    1 if the player exists, else 0
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
redis.call('HSET', KEYS[2], unpack(ARGV))
return 1
