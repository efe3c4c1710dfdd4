"""Series of races, and what they add up to: matches and tournaments. No I/O."""
