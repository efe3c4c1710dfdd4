#!lua
-- Store pages of a player's summary, unless their results have changed since these were made.
-- The first line makes a full store refuse the whole script.
-- Keys:      the player, their results, their summary
-- Arguments: the count of results, the count of strikes, the new stamp, the stamp of the summary
--            to change or '' to replace any, then each page's name and text
-- Result:    none
local summary, strikes = KEYS[3], redis.call('HGET', KEYS[1], 'strikes') or '0'
if redis.call('HLEN', KEYS[2]) ~= tonumber(ARGV[1]) or strikes ~= ARGV[2] then return end
if ARGV[4] == '' then
  redis.call('DEL', summary)
elseif redis.call('HGET', summary, 'stamp') ~= ARGV[4] then
  return
end
for i = 5, #ARGV, 2 do redis.call('HSET', summary, ARGV[i], ARGV[i + 1]) end
redis.call('HSET', summary, 'stamp', ARGV[3])
