"""The ways into a race. Each opens races with its own rules and origin."""
