-- Add to a set that expires.
-- Keys:      the set
-- Arguments: a member, the set's life in milliseconds
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2], 'NX')
return 1
