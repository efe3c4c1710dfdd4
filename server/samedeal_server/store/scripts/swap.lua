-- Change fields of a hash, all or none, if each still holds what the caller saw.
-- Keys:      the hash
-- Arguments: field, old value, new value, for each field; '' stands for none
-- Result:    1 if they were changed, else 0
for i = 1, #ARGV, 3 do
  if (redis.call('HGET', KEYS[1], ARGV[i]) or '') ~= ARGV[i + 1] then return 0 end
end
for i = 1, #ARGV, 3 do
  if ARGV[i + 2] == '' then
    redis.call('HDEL', KEYS[1], ARGV[i])
  else
    redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2])
  end
end
return 1
