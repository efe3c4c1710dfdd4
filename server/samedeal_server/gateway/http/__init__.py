"""The page, its files and the JSON API."""
