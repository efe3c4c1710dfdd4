-- Append events to a tournament's log, unless it has taken a turn since they were decided.
-- Entries and withdrawals are no turn, so thousands at once do not make each other try again.
-- Keys:      the tournament, then any keys that these events make useless
-- Arguments: the seq decided on (0 makes the tournament), a set time or 0, 1 for a turn,
--            how many events, the events, then fields and values to set in the gate
-- Result:    {the first seq, the time}, or false
local log, seen, count = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[4])
local stored = redis.call('HMGET', log, 'seq', 'turned')
local seq = tonumber(stored[1] or 0)
if seen > seq or seen < tonumber(stored[2] or 0) then return false end

local at = tonumber(ARGV[2])
if at == 0 then
  local time = redis.call('TIME')
  at = time[1] * 1000 + math.floor(time[2] / 1000)
end

for i = 1, count do redis.call('HSET', log, seq + i, string.format('%d ', at) .. ARGV[4 + i]) end
redis.call('HSET', log, 'seq', seq + count, unpack(ARGV, 5 + count))
for i = 2, #KEYS do redis.call('UNLINK', KEYS[i]) end
if ARGV[3] == '1' then
  redis.call('HSET', log, 'turned', seq + count)
  redis.call('SPUBLISH', log, '')
end
return {seq + 1, at}
