-- Read the next part of a large key. Writes nothing.
-- Keys:      a list, set, hash or sorted set
-- Arguments: its type, the cursor (0 at first), about how many members to read
-- Result:    {the next cursor or '0' at the end, items}
local SCANNERS = {set = 'SSCAN', hash = 'HSCAN', zset = 'ZSCAN'}
local kind, cursor, count = unpack(ARGV)
if kind ~= 'list' then return redis.call(SCANNERS[kind], KEYS[1], cursor, 'COUNT', count) end

local items = redis.call('LRANGE', KEYS[1], cursor, cursor + count - 1)
return {#items == 0 and '0' or tostring(cursor + count), items}
