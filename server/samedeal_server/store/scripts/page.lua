-- Read a page of a ranking, and the rows around one player, in logarithmic time.
-- Keys:      the sorted set, best first
-- Arguments: offset, limit, the player or '', how many rows on each side of them
-- Result:    {size, page, rows around the player or false}, where a page is
--            {offset, how many are ahead of its first row, {id, score, ...}}
local function page(first, last)
  local rows = redis.call('ZRANGE', KEYS[1], first, last, 'WITHSCORES')
  return {first, rows[2] and redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. rows[2]) or 0, rows}
end

local offset, rank = tonumber(ARGV[1]), redis.call('ZRANK', KEYS[1], ARGV[3])
return {
  redis.call('ZCARD', KEYS[1]),
  page(offset, offset + ARGV[2] - 1),
  rank and page(math.max(0, rank - ARGV[4]), rank + ARGV[4]),
}
