"""Tasks, timers, caches and quotas. Nothing here knows about solitaire."""
