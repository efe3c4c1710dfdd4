-- Set or remove a player's row on a ladder, or on a day, and then add up their week and month.
-- A ranking is everyone. Its people and its machines have sets of their own only while it has a
-- machine, so most rankings are stored once.
-- Keys:      a ladder, its people, its machines; or
--            a day, a week and a month, each followed by its people, its machines and its undos,
--            then the version, then the week's seven days and the month's, each with its undos
-- Arguments: player, the score or '' to remove it, '1' for a machine, and then
--            for a ladder, the score that this replaces or ''; for a day, the undos or '' if unknown
-- Result:    for a ladder, 1, or false if the row has another score than the one to replace
local player, score, is_machine = ARGV[1], tonumber(ARGV[2]), ARGV[3] == '1'

local function set(ranking, to)
  if to then
    redis.call('ZADD', ranking, string.format('%.0f', to), player)
  else
    redis.call('ZREM', ranking, player)
  end
end

local function put(first, to)
  local all, people, machines = unpack(KEYS, first, first + 2)
  local had_machines = redis.call('EXISTS', machines) == 1
  set(all, to)
  set(machines, is_machine and to)
  if redis.call('EXISTS', machines) == 0 then
    redis.call('UNLINK', people)
  else
    if not had_machines then redis.call('ZRANGESTORE', people, all, 0, -1) end
    set(people, not is_machine and to)
  end
end

if #KEYS == 3 then
  if tonumber(redis.call('ZSCORE', KEYS[1], player) or '') ~= tonumber(ARGV[4]) then return false end
  put(1, score)
  return 1
end

put(1, score)
redis.call('INCR', KEYS[13])

local function set_undos(hash, to)
  if to then
    redis.call('HSET', hash, player, to)
  else
    redis.call('HDEL', hash, player)
  end
end

-- Periods are summed from their days each time, so entering a result again repairs them.
local function add_up(period, first, last)
  local total, undos
  for i = first, last, 2 do
    local day = redis.call('ZSCORE', KEYS[i], player)
    local undone = day and redis.call('HGET', KEYS[i + 1], player)
    if day then total = (total or 0) + day end
    if undone then undos = (undos or 0) + undone end
  end
  put(period, total)
  set_undos(KEYS[period + 3], undos)
end

set_undos(KEYS[4], tonumber(ARGV[4]))
add_up(5, 14, 27)
add_up(9, 28, #KEYS)
