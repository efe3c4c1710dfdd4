-- Set or remove a player's score for a day, and add up their week and month afresh.
-- Keys:      the version, the day, the week, its seven days, the month, its days
-- Arguments: player, the score or '' to remove it
-- Result:    none
local player = ARGV[1]

local function put(leaderboard, score)
  if score then
    redis.call('ZADD', leaderboard, string.format('%.0f', score), player)
  else
    redis.call('ZREM', leaderboard, player)
  end
end

local function sum(first, last)
  local total
  for i = first, last do
    local score = redis.call('ZSCORE', KEYS[i], player)
    if score then total = (total or 0) + score end
  end
  return total
end

redis.call('INCR', KEYS[1])
put(KEYS[2], tonumber(ARGV[2]))
put(KEYS[3], sum(4, 10))
put(KEYS[11], sum(12, #KEYS))
