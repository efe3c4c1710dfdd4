#!lua
-- Count things for a day, each once however often this runs.
-- The first line makes a full store refuse the whole script.
-- Keys:      the day's counters, the set of what it has counted
-- Arguments: milliseconds to keep that set, then each thing's digest and its counters' names
-- Result:    none
local day, counted = KEYS[1], KEYS[2]
-- Once the set has expired, a repeat could not be told from a new thing.
local has_counts = redis.call('HLEN', day) > redis.call('HEXISTS', day, 'memory')
if has_counts and redis.call('EXISTS', counted) == 0 then return end
for i = 2, #ARGV, 2 do
  if redis.call('SADD', counted, ARGV[i]) == 1 then
    for counter in ARGV[i + 1]:gmatch('%S+') do redis.call('HINCRBY', day, counter, 1) end
  end
end
redis.call('PEXPIRE', counted, ARGV[1])
