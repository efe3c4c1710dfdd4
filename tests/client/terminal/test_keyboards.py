import pytest

from samedeal_client.terminal.keyboards import latin_key
from tests.client.terminal.hands import terminal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("в", "d"), ("В", "d"), ("δ", "d"), ("ي", "d"), ("ג", "d"), ("ctrl+й", "ctrl+q"), ("٧", "7")],
)
def test_a_key_means_what_it_would_on_a_latin_layout(typed, meant):
    assert latin_key(typed) == meant


@pytest.mark.parametrize("key", ["d", "D", "plus", "shift+tab", "é"])
def test_other_keys_stay_as_they_are(key):
    assert latin_key(key) == key


async def test_a_russian_layout_draws_and_undoes_and_still_types_a_name(server, clients):
    client = await clients(server.url)
    await client.create("tripeaks", seats=1)
    async with terminal(client) as hands:
        await hands.see(" 23 ")
        await hands.type("в")
        await hands.see(" 22 ")
        await hands.type("г")
        await hands.see(" 23 ")
        await hands.press("escape")
        await hands.click_on("Change your name")
        await hands.see("Cancel")
        await hands.type("Дина")
        await hands.press("enter")
        await hands.see("Playing as Дина")
