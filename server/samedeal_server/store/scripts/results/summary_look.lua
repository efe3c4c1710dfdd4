-- Read what tells whether a player's summary is up to date, and some of its pages.
-- Keys:      the player, their results, their summary
-- Arguments: the pages' names
-- Result:    {the count of results, the count of strikes, {the summary's stamp, each page}}
local strikes = tonumber(redis.call('HGET', KEYS[1], 'strikes') or 0)
return {redis.call('HLEN', KEYS[2]), strikes, redis.call('HMGET', KEYS[3], 'stamp', unpack(ARGV))}
