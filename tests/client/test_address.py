import pytest

from samedeal_client.address import Address
from samedeal_client.errors import BadAddress


@pytest.mark.parametrize(
    ("typed", "socket_url"),
    [
        ("localhost:8000", "ws://localhost:8000/ws"),
        ("  HTTP://LocalHost:8000/ ", "ws://localhost:8000/ws"),
        ("ws://127.0.0.1:8000/ws", "ws://127.0.0.1:8000/ws"),
        ("https://cards.example/r/K7QXM2?from=chat#top", "wss://cards.example/ws"),
        ("wss://cards.example:443/ws", "wss://cards.example/ws"),
        ("cards.example/r/K7QXM2", "ws://cards.example/ws"),
        ("[::1]:8000", "ws://[::1]:8000/ws"),
    ],
)
def test_a_server_is_read_from_whatever_is_pasted(typed, socket_url):
    assert Address.parse(typed).socket_url == socket_url


@pytest.mark.parametrize("typed", ["", "ftp://host", "host:port", "host:99999", "a b", "http://"])
def test_what_names_no_server_is_refused_with_advice(typed):
    with pytest.raises(BadAddress, match="Give a link, or host:port"):
        Address.parse(typed)
