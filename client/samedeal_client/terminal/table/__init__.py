"""The felt, and what the families of games share to lay their cards on it."""
