"""What a closed race leaves: marks, ratings, leaderboards and histories."""
