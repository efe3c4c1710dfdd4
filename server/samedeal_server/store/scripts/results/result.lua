-- Give a player a race's result and its change of rating, once however often this runs.
-- Keys:      the player, their results, their unfinished races
-- Arguments: code, result, then for a rated race: variant, the count of games and the gain that
--            the result was worked out from, the change, the new sigma, the result's time
-- Result:    0 if the rating has moved since, else 1
local player, variant = KEYS[1], ARGV[3]
if redis.call('EXISTS', player) == 0 then return 1 end
redis.call('ZREM', KEYS[3], ARGV[1])
if redis.call('HEXISTS', KEYS[2], ARGV[1]) == 1 then return 1 end
if variant then
  local games, gained = unpack(redis.call('HMGET', player, 'games:' .. variant, 'gained:' .. variant))
  if (games or '0') ~= ARGV[4] or (gained or '0') ~= ARGV[5] then return 0 end
  redis.call('HINCRBY', player, 'games:' .. variant, 1)
  redis.call('HINCRBY', player, 'gained:' .. variant, ARGV[6])
  redis.call('HSET', player, 'sigma:' .. variant, ARGV[7], 'rated_at', ARGV[8])
end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
return 1
