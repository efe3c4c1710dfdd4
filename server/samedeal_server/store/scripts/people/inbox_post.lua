-- Put an item at the top of a player's inbox, unread, and drop the oldest if there are too many.
-- Nothing happens if the same item is there already, or the player has been deleted.
-- A value is "READ NUMBER TIME JSON", where READ is 0 or 1 and the numbers give the order.
-- Keys:      the player, their inbox
-- Arguments: the item's id, its JSON, the time, the most items kept
-- Result:    1 if the item is new, else 0
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
local old = redis.call('HGET', KEYS[2], ARGV[1])
if old and string.match(old, '^%d %d+ %d+ (.*)') == ARGV[2] then return 0 end
local all, last, first, oldest = redis.call('HGETALL', KEYS[2]), 0, math.huge, nil
for i = 1, #all, 2 do
  local number = tonumber(string.match(all[i + 1], '^%d (%d+)'))
  last = math.max(last, number)
  if number < first then first, oldest = number, all[i] end
end
if not old and #all / 2 >= tonumber(ARGV[4]) then redis.call('HDEL', KEYS[2], oldest) end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
redis.call('HSET', KEYS[2], ARGV[1], '0 ' .. (last + 1) .. ' ' .. ARGV[3] .. ' ' .. ARGV[2])
redis.call('SPUBLISH', KEYS[2], 'inbox')
return 1
