-- Give an entrant their one race of a round, unless they have one or the round has closed.
-- Keys:      the tournament, the round's runs
-- Arguments: the round, the entrant, the new run, the code of a lost race that it replaces or ''
-- Result:    the run that stands, or false if the round has closed
local seq, closed = unpack(redis.call('HMGET', KEYS[1], 'seq', 'closed'))
if not seq or tonumber(closed or 0) >= tonumber(ARGV[1]) then return false end
local run = redis.call('HGET', KEYS[2], ARGV[2])
if run and run:match('^%S+') ~= ARGV[4] then return run end
redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])
return ARGV[3]
