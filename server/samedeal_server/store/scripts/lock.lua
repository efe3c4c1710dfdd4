-- Take, keep or give up a lock, unless another holds it.
-- Keys:      the lock
-- Arguments: the holder, how many milliseconds it lasts from now (0 gives it up)
-- Result:    1, or 0 if another holds it
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1])
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
