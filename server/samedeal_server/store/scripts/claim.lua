-- Take the chores that are due. Each comes due again after the lease, in case its taker dies.
-- Keys:      the due set
-- Arguments: now, the end of the lease, the most to take
-- Result:    {chores, when the next is due or false}
local chores = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[3])
for _, chore in ipairs(chores) do redis.call('ZADD', KEYS[1], ARGV[2], chore) end
return {chores, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or false}
