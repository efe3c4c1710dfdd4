"""Everything that crosses the wire, as pydantic models.

`requests` go from client to server and `replies` come back; `api` is what HTTP returns and
`replay` the replay file. Times are milliseconds since 1970 by the server's clock.
"""

PROTOCOL = 2
