#!lua
-- Say that a server is up, and note the time since the last one did if it was an outage.
-- Keys:      the up time
-- Arguments: a set time or 0, the gap that means an outage, 1 if the caller may have been down,
--            how many outages to keep
-- Result:    the outages, as JSON: from, to, from, to...
local now, was_down = tonumber(ARGV[1]), ARGV[3] == '1'
if now == 0 then
  local time = redis.call('TIME')
  -- Only a set clock can jump while servers are up.
  now, was_down = time[1] * 1000 + math.floor(time[2] / 1000), true
end

local last, stored = unpack(redis.call('HMGET', KEYS[1], 'last', 'outages'))
last = tonumber(last or now) -- a new store has had no outage
local outages = cjson.decode(stored or '[]')
while #outages > 0 and outages[#outages] > now do -- the clock was set back
  table.remove(outages)
  table.remove(outages)
end
if was_down and now - last > tonumber(ARGV[2]) then
  table.insert(outages, last)
  table.insert(outages, now)
end

local text = '[' .. table.concat(outages, ',', math.max(1, #outages - 2 * ARGV[4] + 1)) .. ']'
redis.call('HSET', KEYS[1], 'last', now, 'outages', text)
return text
