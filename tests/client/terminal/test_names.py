import pytest

from samedeal_client.terminal.names import Names
from samedeal_protocol.api import Racer

ANN = Racer(id="aaaaaa", name="Ann")


@pytest.mark.parametrize("twin", ["Ann", "ANN", "Ann\u200d", "\u0410nn", "\uff21nn", "Ann\ufe0f"])
def test_names_that_look_alike_get_tags(twin):
    other = Racer(id="bbbbbb", name=twin)
    names = Names([ANN, other])
    assert (names(ANN), names(other)) == ("Ann #aaaa", f"{twin} #bbbb")


def test_an_accent_a_label_or_being_listed_twice_earns_no_tag():
    players = [ANN, ANN, Racer(id="b", name="Änn"), Racer(id="bot-c", name="Ann", bot="expert")]
    assert list(map(Names(players), players)) == ["Ann", "Ann", "Änn", "Ann (bot)"]
