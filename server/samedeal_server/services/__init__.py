"""The server's application logic, in layers. Nothing here knows a socket or a Redis command."""
