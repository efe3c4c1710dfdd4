-- Keep a player's mistake, and drop the oldest if they are too many, unless the player is deleted.
-- Keys:      the player, their mistakes
-- Arguments: its position, its row (which begins with the time), the most to keep,
--            and 1 to replace the row that the position has
-- Result:    none
if redis.call('EXISTS', KEYS[1]) == 0 then return end
if ARGV[4] ~= '1' and redis.call('HEXISTS', KEYS[2], ARGV[1]) == 1 then return end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
local all = redis.call('HGETALL', KEYS[2])
if #all / 2 <= tonumber(ARGV[3]) then return end
local oldest, oldest_at
for i = 1, #all, 2 do
  local at = cjson.decode(all[i + 1])[1]
  if not oldest or at < oldest_at then oldest, oldest_at = all[i], at end
end
redis.call('HDEL', KEYS[2], oldest)
