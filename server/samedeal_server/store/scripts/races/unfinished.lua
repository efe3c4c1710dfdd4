-- Note that a player sat down in a race, unless they have been deleted, and drop old notes.
-- Keys:      the player, their unfinished races
-- Arguments: code, the time, how long a note is kept in milliseconds
-- Result:    none
if redis.call('EXISTS', KEYS[1]) == 0 then return end
redis.call('HDEL', KEYS[1], 'expires') -- no longer a visitor
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', ARGV[2] - ARGV[3])
redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])
redis.call('PEXPIRE', KEYS[2], ARGV[3])
