"""The terminal client: `samedeal play`, `watch` and `leaderboard`."""
