-- Read the clock.
-- Keys:   the time that a test has set
-- Result: {the real time, the set time or 0}, in milliseconds
local time = redis.call('TIME')
return {time[1] * 1000 + math.floor(time[2] / 1000), tonumber(redis.call('GET', KEYS[1]) or 0)}
