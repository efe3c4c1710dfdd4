"""The search that games share, run with every card known or blind. It is no family itself."""
