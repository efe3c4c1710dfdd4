-- Append transitions to a race's log, if none has been appended since they were decided.
-- Moves leave the revision alone, so a busy race cannot starve this.
-- Keys:      the race
-- Arguments: the revision decided on (0 makes the race), a set time or 0,
--            the time limit if this starts the race (0 for none) or else -1,
--            how many entries, the entries, then fields and values to set in the gate
-- Result:    the news (first seq and lines), or false
local race, limit, count = KEYS[1], tonumber(ARGV[3]), tonumber(ARGV[4])
local revision, seq, record = unpack(redis.call('HMGET', race, 'revision', 'seq', 'record'))
if record or (revision or '0') ~= ARGV[1] then return false end

local at = ARGV[2]
if at == '0' then
  local time = redis.call('TIME')
  at = time[1] .. string.format('%03d', time[2] / 1000)
end

seq = tonumber(seq or 0)
local news = {seq + 1}
local fields = {'revision', ARGV[1] + count, 'seq', seq + count, unpack(ARGV, 5 + count)}
local function set(field, value)
  fields[#fields + 1] = field
  fields[#fields + 1] = value
end
for i = 1, count do
  news[i + 1] = at .. ' ' .. ARGV[4 + i]
  set(seq + i, news[i + 1])
end
if limit >= 0 then set('deadline', limit == 0 and 2 ^ 52 or at + limit) end
redis.call('HSET', race, unpack(fields))

news = table.concat(news, '\n')
redis.call('SPUBLISH', race, news)
return news
