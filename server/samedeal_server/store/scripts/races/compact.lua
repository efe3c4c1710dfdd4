#!lua
-- Replace a finished race's log by its record. The first line makes a full store refuse the whole
-- script, and not just the write that follows the delete.
-- Keys:      the race
-- Arguments: the record
-- Result:    none
local seq, rematch, replay = unpack(redis.call('HMGET', KEYS[1], 'seq', 'rematch', 'replay'))
if not seq then return end
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], 'record', ARGV[1])
if rematch then redis.call('HSET', KEYS[1], 'rematch', rematch) end
if replay then redis.call('HSET', KEYS[1], 'replay', replay) end
