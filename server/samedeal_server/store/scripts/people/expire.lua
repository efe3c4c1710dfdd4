-- Delete a visitor. One who has any other key is kept, even if its writer left `expires` in place.
-- Keys:   the player, their credentials, every other key that a player can have
-- Result: 1 if they were deleted, else 0
if redis.call('HDEL', KEYS[1], 'expires') == 0 then return 0 end
if redis.call('EXISTS', unpack(KEYS, 3)) > 0 then return 0 end
redis.call('DEL', KEYS[1], KEYS[2])
return 1
