"""The fault run: many races on servers that keep failing, and a check that nothing was lost."""
