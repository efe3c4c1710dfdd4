"""One-off rewrites of what earlier releases stored. `runner.py` lists them in order.

Each must be safe to interrupt and to repeat. It reads and writes the stored text itself, with
none of today's models, so that it still works when those have changed.
"""
