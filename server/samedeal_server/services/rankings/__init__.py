"""Results, and the ratings and leaderboards that are made from them."""
