-- Append a checked move to a race's log. Run twice, it appends once.
-- Keys:      the race
-- Arguments: player, the epoch of their connection, n, a set time or 0, the entry
-- Result:    the news (seq and line), or 1: too late, 2: another epoch, 3: n is not the next
local race, counter = KEYS[1], 'n:' .. ARGV[1]
local gate = redis.call(
  'HMGET', race, 'deadline', 'epoch:' .. ARGV[1], counter, 'seq', 'deadline:' .. ARGV[1])

local at = ARGV[4]
if at == '0' then
  local time = redis.call('TIME')
  at = time[1] .. string.format('%03d', time[2] / 1000)
end
-- If each seat has a deadline of its own, the race has none until it closes.
if tonumber(at) >= tonumber(gate[1] or gate[5] or 0) then return 1 end
if gate[2] ~= ARGV[2] then return 2 end
if tonumber(ARGV[3]) ~= (gate[3] or 0) + 1 then return 3 end

local seq, line = string.format('%d', gate[4] + 1), at .. ' ' .. ARGV[5]
redis.call('HSET', race, seq, line, 'seq', seq, counter, ARGV[3])

-- The caller is one of the subscribers, and gets the news from the result instead.
local news = seq .. '\n' .. line
if redis.call('PUBSUB', 'SHARDNUMSUB', race)[2] > 1 then redis.call('SPUBLISH', race, news) end
return news
