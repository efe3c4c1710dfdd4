-- Mark items of an inbox as read, or remove them. Its channel is told if anything changed.
-- Keys:      the inbox
-- Arguments: "read" or "remove", then each item's id, or "ID NUMBER" to spare one that replaced it
-- Result:    none
local changed = false
for i = 2, #ARGV do
  local id, number = string.match(ARGV[i], '^([^ ]*) ?(.*)')
  local item = redis.call('HGET', KEYS[1], id)
  if item and number ~= '' and string.match(item, '^%d (%d+)') ~= number then item = nil end
  if item and ARGV[1] == 'remove' then
    changed = redis.call('HDEL', KEYS[1], id)
  elseif item and string.sub(item, 1, 1) == '0' then
    changed = redis.call('HSET', KEYS[1], id, '1' .. string.sub(item, 2))
  end
end
if changed then redis.call('SPUBLISH', KEYS[1], 'inbox') end
