#!lua flags=allow-oom
-- Send the replicas a write that changes nothing, so that a WAIT covers all that came before it.
-- Keys:   an unused key
-- Result: none
redis.set_repl(redis.REPL_REPLICA)
redis.call('SET', KEYS[1], '')
redis.call('DEL', KEYS[1])
