"""The servers that are compared, each with the players that speak its protocol."""
