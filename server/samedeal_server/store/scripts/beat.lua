#!lua
-- Record that a process is alive, and forget silent ones. Always by the real clock.
-- Keys:      the processes
-- Arguments: the process (empty, only to ask), the milliseconds of silence that mean death
-- Result:    the processes that live
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if ARGV[1] ~= '' then redis.call('ZADD', KEYS[1], now, ARGV[1]) end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - ARGV[2])
return redis.call('ZRANGE', KEYS[1], 0, -1)
