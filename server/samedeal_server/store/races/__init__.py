"""Races in the store, with the deals and the queue that lead to them."""
