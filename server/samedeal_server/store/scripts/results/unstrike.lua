-- Put back a result that was struck, and its change of rating.
-- Keys:      the player, their results, their struck results
-- Arguments: code, then for a rated race: variant, the change to add
-- Result:    none
local result = redis.call('HGET', KEYS[3], ARGV[1])
if not result then return end
redis.call('HSET', KEYS[2], ARGV[1], result)
redis.call('HDEL', KEYS[3], ARGV[1])
redis.call('HINCRBY', KEYS[1], 'strikes', 1) -- which puts the player's summary out of date
if not ARGV[2] then return end
redis.call('HINCRBY', KEYS[1], 'gained:' .. ARGV[2], ARGV[3])
redis.call('HINCRBY', KEYS[1], 'games:' .. ARGV[2], 1)
