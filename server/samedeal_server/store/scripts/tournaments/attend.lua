-- Note who is connected to a tournament, unless it is over.
-- Keys:      the tournament, its attendance
-- Arguments: fields and values
-- Result:    none
local seq, over = unpack(redis.call('HMGET', KEYS[1], 'seq', 'over'))
if seq and not over then redis.call('HSET', KEYS[2], unpack(ARGV)) end
