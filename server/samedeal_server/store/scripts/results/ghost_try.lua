-- Store a try at a player's ghost in place of any in the same race, unless the player is deleted.
-- Keys:      the player, their tries, the order of those
-- Arguments: the try, as a row that begins with its code, the ghost's race, the game and the time
-- Result:    none
if redis.call('EXISTS', KEYS[1]) == 0 then return end
local function lines(row)
  local code, run, _, at = unpack(cjson.decode(row))
  local rest = string.format(' %013.0f %s', at, code)
  return '*' .. rest, run .. rest
end
local code = cjson.decode(ARGV[1])[1]
local old = redis.call('HGET', KEYS[2], code)
redis.call('HSET', KEYS[2], code, ARGV[1])
if old then redis.call('ZREM', KEYS[3], lines(old)) end
local among_all, at_the_run = lines(ARGV[1])
redis.call('ZADD', KEYS[3], 0, among_all, 0, at_the_run)
