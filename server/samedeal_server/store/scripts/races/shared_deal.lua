-- Note that one of the races on a shared deal is over.
-- Keys:      the deal's races that are over
-- Arguments: the race's code, milliseconds until the deal opens in any case
-- Result:    none
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
