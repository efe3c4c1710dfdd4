"""Sockets and HTTP: limits on the way in, fan-out on the way out."""
