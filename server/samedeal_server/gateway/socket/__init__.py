"""One client's WebSocket: its session, and what each request does."""
