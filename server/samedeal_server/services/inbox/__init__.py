"""What a player is shown wherever they are: their inbox, unfinished games and friends."""
