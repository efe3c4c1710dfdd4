-- Add one to a count that expires.
-- Keys:      the count
-- Arguments: its life in milliseconds
-- Result:    the count
local count = redis.call('INCR', KEYS[1])
redis.call('PEXPIRE', KEYS[1], ARGV[1], 'NX')
return count
