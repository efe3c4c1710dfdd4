-- Give a player a race's result and its change of rating, once however often this runs.
-- Keys:      the player, their results
-- Arguments: code, result, then for a rated race: variant, the change, the new sigma
-- Result:    none
if redis.call('EXISTS', KEYS[1]) == 0 then return end
if redis.call('HSETNX', KEYS[2], ARGV[1], ARGV[2]) == 0 or not ARGV[3] then return end
redis.call('HINCRBY', KEYS[1], 'gained:' .. ARGV[3], ARGV[4])
redis.call('HINCRBY', KEYS[1], 'games:' .. ARGV[3], 1)
redis.call('HSET', KEYS[1], 'sigma:' .. ARGV[3], ARGV[5])
