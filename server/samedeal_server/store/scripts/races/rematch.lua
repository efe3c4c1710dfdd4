-- Name a race's rematch, unless someone else has just done so.
-- Keys:      the race
-- Arguments: the code that is there now or '', the new code
-- Result:    the code that stands
local found = redis.call('HGET', KEYS[1], 'rematch') or ''
if found ~= ARGV[1] then return found end
redis.call('HSET', KEYS[1], 'rematch', ARGV[2])
redis.call('SPUBLISH', KEYS[1], '!rematch ' .. ARGV[2])
return ARGV[2]
