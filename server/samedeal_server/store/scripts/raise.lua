-- Raise a number, and never lower it.
-- Keys:      the number
-- Arguments: its least value from now on
-- Result:    none
if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then
  redis.call('SET', KEYS[1], ARGV[1])
end
