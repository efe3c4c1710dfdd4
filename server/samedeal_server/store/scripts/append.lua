-- Append events to a log, unless its revision has changed since they were decided.
-- Events that come in crowds (moves, a tournament's entries) leave the revision alone, so they
-- cannot starve the others.
-- Keys:      the log, then any keys that these events make useless
-- Arguments: the revision decided on (0 makes the log), what to add to it, a set time or 0,
--            how many events, the events, then fields and values to set beside the log,
--            where a value "+N" means N ms from now
-- Result:    the news (first seq and lines), or false
local log, step, count = KEYS[1], tonumber(ARGV[2]), tonumber(ARGV[4])
local revision, seq, record = unpack(redis.call('HMGET', log, 'revision', 'seq', 'record'))
if record or (revision or '0') ~= ARGV[1] then return false end

local at = ARGV[3]
if at == '0' then
  local time = redis.call('TIME')
  at = time[1] .. string.format('%03d', time[2] / 1000)
end
seq = tonumber(seq or 0)
local news, fields = {seq + 1}, {'revision', ARGV[1] + step, 'seq', seq + count}
for i = 1, count do
  news[i + 1] = at .. ' ' .. ARGV[4 + i]
  redis.call('HSET', log, seq + i, news[i + 1])
end
for i = 5 + count, #ARGV do
  local delay = ARGV[i]:match('^%+(%d+)$')
  fields[#fields + 1] = delay and at + delay or ARGV[i]
end
redis.call('HSET', log, unpack(fields))
for i = 2, #KEYS do redis.call('UNLINK', KEYS[i]) end

news = table.concat(news, '\n')
if step > 0 then redis.call('SPUBLISH', log, news) end
return news
