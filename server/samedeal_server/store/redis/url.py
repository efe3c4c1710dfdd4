"""Checks the options of a Redis URL, which the library would let override the server's own."""

from urllib.parse import parse_qsl, urlencode

from redis.asyncio.connection import parse_url

from samedeal_server.store.errors import StoreError

_USED = {
    "client_name",
    "db",
    "password",
    "sentinel_password",
    "socket_connect_timeout",
    "socket_keepalive",
    "username",
}
# Ignored: they configure a client, not the connection, and shared URLs often have them.
_IGNORED = {
    "decode_responses",
    "encoding",
    "encoding_errors",
    "health_check_interval",
    "legacy_responses",
    "lib_name",
    "lib_version",
    "max_connections",
    "protocol",
    "retry_on_error",
    "retry_on_timeout",
    "socket_read_size",
    "socket_timeout",
    "timeout",
}


def clean(url: str) -> str:
    """The URL without its ignored options. An unknown option or a bad value is refused by name."""
    address, _, query = url.partition("?")
    options = [(name, value) for name, value in parse_qsl(query) if name not in _IGNORED]
    for name, value in options:
        if name not in _USED and not name.startswith("ssl_"):
            raise StoreError(f"The Redis URL has an option that is not known: {name!r}.")
        try:
            parse_url(f"redis://?{urlencode({name: value})}")
        except ValueError:
            raise StoreError(f"The Redis URL has a bad value for the option {name!r}.") from None
    return f"{address}?{urlencode(options)}" if options else address
