-- Replace a player's credentials and the hash of their own token, if neither has changed.
-- Keys:      the player, the credentials
-- Arguments: their version as read, the new credentials, the hash as read, the new hash,
--            1 if they hold something that a visitor has kept
-- Result:    1 if they were stored, else 0
local stored = redis.call('GET', KEYS[2])
local version = stored and cjson.decode(stored).version or 0
if version ~= tonumber(ARGV[1]) or redis.call('HGET', KEYS[1], 'secret') ~= ARGV[3] then return 0 end
redis.call('SET', KEYS[2], ARGV[2])
redis.call('HSET', KEYS[1], 'secret', ARGV[4])
if ARGV[5] == '1' then redis.call('HDEL', KEYS[1], 'expires') end
return 1
