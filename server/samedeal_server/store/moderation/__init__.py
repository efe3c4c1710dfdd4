"""Marks, reports and moderators' actions in the store."""
