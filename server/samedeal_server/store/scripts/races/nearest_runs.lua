-- Find the waiting runs with the nearest ratings, on both sides. Of equal ratings, the oldest.
-- Keys:      the pool
-- Arguments: a rating, how many to give from each side
-- Result:    run, rating, run, rating...
local pool, most = KEYS[1], tonumber(ARGV[2])
local found = redis.call('ZRANGE', pool, ARGV[1], '+inf', 'BYSCORE', 'LIMIT', 0, most, 'WITHSCORES')

-- Read backwards, equal ratings would come newest first. So go down one rating at a time.
local rating = ARGV[1]
while most > 0 do
  rating = redis.call(
    'ZRANGE', pool, '(' .. rating, '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, 1, 'WITHSCORES')[2]
  if not rating then break end
  for _, run in ipairs(redis.call('ZRANGE', pool, rating, rating, 'BYSCORE', 'LIMIT', 0, most)) do
    found[#found + 1] = run
    found[#found + 1] = rating
    most = most - 1
  end
end
return found
