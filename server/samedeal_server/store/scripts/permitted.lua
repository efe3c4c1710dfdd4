-- Ask whether the user may run some commands, without running them.
-- Keys:      the key that they name
-- Arguments: the commands, each as words with spaces between
-- Result:    1 if all are allowed, else 0
for _, command in ipairs(ARGV) do
  local words = {}
  for word in command:gmatch('%S+') do words[#words + 1] = word end
  if not redis.acl_check_cmd(unpack(words)) then return 0 end
end
return 1
