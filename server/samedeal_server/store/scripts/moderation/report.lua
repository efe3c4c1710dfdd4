-- Set a field of a player's hash of reports, which expires some time after its last change.
-- Keys:      the player, the hash
-- Arguments: field, value, milliseconds to keep
-- Result:    none
if redis.call('EXISTS', KEYS[1]) == 0 then return end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[2], ARGV[3])
