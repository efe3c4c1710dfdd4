-- Read a log.
-- Keys:      the log
-- Arguments: the first seq wanted
-- Result:    {the record of a compacted race, the rematch's code, lines}, or false for no log
local seq, record, rematch = unpack(redis.call('HMGET', KEYS[1], 'seq', 'record', 'rematch'))
if not (seq or record) then return false end

local lines = {}
for i = tonumber(ARGV[1]), tonumber(seq or 0) do
  lines[#lines + 1] = redis.call('HGET', KEYS[1], i)
end
return {record, rematch, lines}
