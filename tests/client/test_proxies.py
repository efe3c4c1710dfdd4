import asyncio
import os
import sys

import pytest

from samedeal_client import Api, Client, Unreachable
from samedeal_client.address import Address
from samedeal_client.proxies import http_proxies, socket_proxy

FAR = "http://cards.test"  # only ever named to the test's own proxy


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setitem(sys.modules, "python_socks", None)


@pytest.fixture
async def proxy():
    """It notes the first line of each request, and turns it down."""

    async def refuse(reader, writer):
        server.asked.append((await reader.readuntil(b"\r\n\r\n")).decode().splitlines()[0])
        writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
        server.asked, server.host = [], f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield server


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_server_on_this_computer_is_reached_directly(server, proxy, monkeypatch, scheme):
    monkeypatch.setenv("http_proxy", f"{scheme}://{proxy.host}")
    async with Client(server.url) as client:
        assert (await client.api.live()).races == []
    assert proxy.asked == []


async def test_another_server_is_reached_through_the_http_proxy(proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.host)
    monkeypatch.setenv("socks_proxy", f"http://{proxy.host}")
    for attempt in (Client(FAR).connect, Api(FAR).live):
        with pytest.raises(Unreachable, match="403"):
            await attempt()
    assert proxy.asked[0].startswith("CONNECT cards.test:80 ")
    assert proxy.asked[1].startswith(f"GET {FAR}/api/live")


async def test_a_socks_proxy_that_cannot_be_used_is_named_as_the_cause(proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", f"socks5://{proxy.host}")
    with pytest.raises(Unreachable, match="Install python-socks"):
        await Client(FAR).connect()
    with pytest.raises(Unreachable, match="http_proxy is a SOCKS proxy"):
        await Api(FAR).live()


async def test_a_proxys_password_is_not_repeated_in_an_error(proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://ann:secret@{proxy.host}/path")
    with pytest.raises(Unreachable, match="proxy") as raised:
        await Client(FAR).connect()
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize("host", ["localhost", "a.localhost:81", "127.0.0.2", "[::1]:80", "x.test"])
def test_this_computer_and_no_proxy_need_no_proxy(monkeypatch, host):
    monkeypatch.setenv("http_proxy", "http://proxy.test:3128")
    monkeypatch.setenv("no_proxy", "x.test")
    address = Address.parse(host)
    assert (socket_proxy(address), http_proxies(address)) == (None, {})
