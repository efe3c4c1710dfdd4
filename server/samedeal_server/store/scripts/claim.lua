-- Take the timers that are due. Each comes due again after the lease, in case its taker dies.
-- Keys:      the due set
-- Arguments: now, the end of the lease, the most to take, then any timers to leave to others
-- Result:    {timers, when the next is due or false}
local most, spare, left, taken = tonumber(ARGV[3]), #ARGV - 3, {}, {}
for i = 4, #ARGV do left[ARGV[i]] = true end

local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, most + spare)
for _, timer in ipairs(due) do
  if not left[timer] and #taken < most then
    redis.call('ZADD', KEYS[1], ARGV[2], timer)
    taken[#taken + 1] = timer
  end
end

local soonest = redis.call('ZRANGE', KEYS[1], 0, spare, 'WITHSCORES')
for i = 1, #soonest, 2 do
  if not left[soonest[i]] then return {taken, soonest[i + 1]} end
end
return {taken, false}
