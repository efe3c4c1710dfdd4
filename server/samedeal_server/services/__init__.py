"""What the server does, one noun a file. Nothing here knows a socket or a Redis command."""
