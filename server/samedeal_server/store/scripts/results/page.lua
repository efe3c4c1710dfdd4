-- Read a page of a ranking, and the rows around one player, in logarithmic time.
-- Keys:      the sorted set, best first; for its people, then its people and its machines
-- Arguments: offset, limit, the player or '', how many rows on each side of them
-- Result:    {size, page, rows around the player or false}, where a page is
--            {offset, how many are ahead of its first row, {id, score, ...}}
local ranking = KEYS[3] and redis.call('EXISTS', KEYS[3]) == 1 and KEYS[2] or KEYS[1]

local function page(first, last)
  local rows = redis.call('ZRANGE', ranking, first, last, 'WITHSCORES')
  return {first, rows[2] and redis.call('ZCOUNT', ranking, '-inf', '(' .. rows[2]) or 0, rows}
end

local offset, rank = tonumber(ARGV[1]), redis.call('ZRANK', ranking, ARGV[3])
return {
  redis.call('ZCARD', ranking),
  page(offset, offset + ARGV[2] - 1),
  rank and page(math.max(0, rank - ARGV[4]), rank + ARGV[4]),
}
