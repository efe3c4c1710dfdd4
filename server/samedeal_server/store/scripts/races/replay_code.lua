-- Give a race a replay code, unless it has one.
-- Keys:      the race
-- Arguments: a code of its that turned out to be taken or '', the new code
-- Result:    the code that stands, or false for no race
local seq, replay = unpack(redis.call('HMGET', KEYS[1], 'seq', 'replay'))
if replay and replay ~= ARGV[1] then return replay end
if not seq and redis.call('HEXISTS', KEYS[1], 'record') == 0 then return false end
redis.call('HSET', KEYS[1], 'replay', ARGV[2])
return ARGV[2]
