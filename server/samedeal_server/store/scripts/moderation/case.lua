-- Replace a player's mark or scouting record, if it is still what the caller saw.
-- Keys:      the player, their marks or their scouting records
-- Arguments: field, old value or '' for none, new value, what to add to the marks that stand
-- Result:    0 if it has changed since, else 1
if redis.call('EXISTS', KEYS[1]) == 0 then return 1 end
if (redis.call('HGET', KEYS[2], ARGV[1]) or '') ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[3])
if ARGV[4] ~= '0' then redis.call('HINCRBY', KEYS[1], 'marks', ARGV[4]) end
return 1
