-- Keep a code for a tournament, if no race or tournament has it. With this revision and no log,
-- the key reads as no race, and append.lua can make none there.
-- Keys:      the race of that code
-- Arguments: the mark
-- Result:    1 if it was free, else 0
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
return redis.call('HSET', KEYS[1], 'revision', ARGV[1])
