-- Take the timers that are due. Each comes due again after the lease, in case its taker dies.
-- Keys:      the due set
-- Arguments: now, the end of the lease, the most to take
-- Result:    {timers, when the next is due or false}
local timers = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[3])
for _, timer in ipairs(timers) do redis.call('ZADD', KEYS[1], ARGV[2], timer) end
return {timers, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or false}
