"""Opening the port, and the addresses that `serve` prints."""

import click
import pytest

from samedeal_server.cli import listening


@pytest.fixture
def on_a_network(monkeypatch):
    monkeypatch.setattr(listening, "_network_addresses", lambda: ["192.168.1.20"])


def test_on_loopback_it_says_how_to_let_friends_in(on_a_network):
    ready, friends = listening.greeting("127.0.0.1", 8000).splitlines()
    assert ready == "Samedeal is ready at http://localhost:8000"
    assert "add --host 0.0.0.0 and open http://192.168.1.20:8000" in friends


def test_open_to_the_network_it_gives_addresses_that_a_browser_can_use(on_a_network):
    greeting = listening.greeting("0.0.0.0", 8000)
    assert "http://localhost:8000" in greeting and "http://192.168.1.20:8000" in greeting
    assert "0.0.0.0" not in greeting


def test_an_ipv6_address_is_bracketed():
    assert "http://[::1]:8000" in listening.greeting("::1", 8000)


def test_a_port_that_answers_is_in_use_even_where_it_could_be_bound(monkeypatch):
    [first] = listening.listen("127.0.0.1", 0, 1)
    monkeypatch.setattr(listening, "_bind", lambda *_, **__: first)  # as on macOS
    with first, pytest.raises(click.ClickException, match="is in use"):
        listening.listen("0.0.0.0", first.getsockname()[1], 1)


def test_workers_share_one_port_but_not_with_another_server():
    listeners = listening.listen("127.0.0.1", 0, workers=3)
    try:
        (port,) = {listener.getsockname()[1] for listener in listeners}
        assert len(listeners) == 3
        with pytest.raises(click.ClickException, match=f"Port {port} is in use"):
            listening.listen("127.0.0.1", port, workers=2)
    finally:
        for listener in listeners:
            listener.close()
