-- Store how entrants are doing in a round. A late report never replaces a newer one.
-- Keys:      the round's runs
-- Arguments: entrant and run, for each; a run begins with its race's code and a rising number
-- Result:    none
for i = 1, #ARGV, 2 do
  local code, age = (redis.call('HGET', KEYS[1], ARGV[i]) or ''):match('^(%S+) (%d+)')
  local new_code, new_age = ARGV[i + 1]:match('^(%S+) (%d+)')
  if code == new_code and tonumber(age) < tonumber(new_age) then
    redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1])
  end
end
