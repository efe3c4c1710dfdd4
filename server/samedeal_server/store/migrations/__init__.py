"""One-off rewrites of what earlier releases stored. Each is safe to interrupt and to repeat."""
