"""Results in the store, with the rankings and summaries made from them."""
