"""Notifications by Web Push, for players who are not looking at the site."""
