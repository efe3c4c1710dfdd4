-- Read whole keys at one instant, and write nothing.
-- Keys:      any that share a hash tag
-- Arguments: none
-- Result:    for each key {type or "none", when it expires or -1, items as they are written}
local result = {}
for index, key in ipairs(KEYS) do
  local kind, items = redis.call('TYPE', key).ok, {}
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
    for i = 1, #items, 2 do
      items[i], items[i + 1] = items[i + 1], items[i]
    end
  end
  result[index] = {kind, redis.call('PEXPIRETIME', key), items}
end
return result
