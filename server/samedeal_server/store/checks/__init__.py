"""What is checked of a store before a server uses it."""
