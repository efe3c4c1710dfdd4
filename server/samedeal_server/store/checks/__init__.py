"""Checks that a store is safe to use, before a server starts."""
