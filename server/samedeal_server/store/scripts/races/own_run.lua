-- Note one of a player's runs, unless they have been deleted or have too many in that game.
-- Keys:      the player, their runs
-- Arguments: the race's code, the note, which begins with the game, the most in one game
-- Result:    1 if it is noted, else 0
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
if redis.call('HEXISTS', KEYS[2], ARGV[1]) == 0 then
  local game, count = ARGV[2]:match('^%S+'), 0
  for _, note in ipairs(redis.call('HVALS', KEYS[2])) do
    if note:match('^%S+') == game then count = count + 1 end
  end
  if count >= tonumber(ARGV[3]) then return 0 end
end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
return 1
