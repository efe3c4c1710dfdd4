-- Read whole keys at one instant, unless together they are too large. Writes nothing.
-- Keys:      any that share a hash tag
-- Arguments: the most members to read
-- Result:    for each key {type or "none", when it expires or -1, how many members it has}, and
--            then, if the keys are small enough, its items
local COUNTERS = {list = 'LLEN', set = 'SCARD', hash = 'HLEN', zset = 'ZCARD'}

local result, total = {}, 0
for index, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  local size = COUNTERS[kind] and redis.call(COUNTERS[kind], key) or 1
  result[index], total = {kind, redis.call('PEXPIRETIME', key), size}, total + size
end
if total > tonumber(ARGV[1]) then return result end

for index, key in ipairs(KEYS) do
  local kind, items = result[index][1], {}
  if kind == 'string' then
    items = {redis.call('GET', key)}
  elseif kind == 'list' then
    items = redis.call('LRANGE', key, 0, -1)
  elseif kind == 'set' then
    items = redis.call('SMEMBERS', key)
  elseif kind == 'hash' then
    items = redis.call('HGETALL', key)
  elseif kind == 'zset' then
    items = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
  end
  result[index][4] = items
end
return result
