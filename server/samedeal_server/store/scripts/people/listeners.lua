-- Count a channel's subscribers. As a script, it is sent to the node of a cluster that has them.
-- Keys:      the channel
-- Arguments: none
-- Result:    how many processes listen
return redis.call('PUBSUB', 'SHARDNUMSUB', KEYS[1])[2]
