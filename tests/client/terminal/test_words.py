import pytest

from samedeal_client.terminal.words import clock, printable


@pytest.mark.parametrize("name", ["Zoë", "李", "👩‍🚀", "=1+1", "<b>", "[red]"])
def test_ordinary_names_show_as_typed(name):
    assert printable(name) == name


@pytest.mark.parametrize("control", ["\x1b", "\x9b", "\x07", "\r", "\n", "\u202e"])
def test_nothing_that_a_terminal_obeys_gets_through(control):
    assert printable(f"a{control}b") == "a\ufffdb"


def test_a_clock_shows_hours_only_when_it_has_them():
    assert [clock(ms) for ms in (-5, 59_999, 3_600_000)] == ["0:00", "0:59", "1:00:00"]
