"""The link to Redis: batches of commands, scripts, pub/sub and the cluster."""
