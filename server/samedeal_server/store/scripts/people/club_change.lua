-- Change a club's fields as its owner asks, or with no fields delete it.
-- A new invitation also lets back those who were removed.
-- Keys:      the club, its members, those removed from it, its tournaments
-- Arguments: who asks, then fields and values
-- Result:    'changed', or why not: 'not_owner', or 'stranger' if the new owner is no member
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[1] then return 'not_owner' end
local fields = {}
for i = 2, #ARGV, 2 do fields[ARGV[i]] = ARGV[i + 1] end
if fields.owner and not redis.call('ZSCORE', KEYS[2], fields.owner) then return 'stranger' end
if fields.invite then redis.call('DEL', KEYS[3]) end
if ARGV[2] then redis.call('HSET', KEYS[1], unpack(ARGV, 2)) else redis.call('DEL', unpack(KEYS)) end
return 'changed'
