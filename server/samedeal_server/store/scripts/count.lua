-- Add to a count that expires.
-- Keys:      the count
-- Arguments: how much, its life in milliseconds
-- Result:    the count
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2], 'NX')
return count
