"""Every catalogue has just the messages that the source uses."""

import pytest

from scripts import messages

SOURCE = {
    "Hint: {move}": "Hint: {move}",
    "{count} moves": {"one": "{count} move", "other": "{count} moves"},
    "{count} wins": {"one": "{count} win", "other": "{count} wins"},
    "{count} cards": {"one": "{count} card", "other": "{count} cards"},
}


@pytest.mark.parametrize("language", messages.languages())
def test_a_catalogue_matches_the_source(language):
    faults = list(messages.faults(messages.read(language), messages.english()))
    assert not faults, f"run python -m scripts.messages {language}"


def test_every_catalogue_is_offered():
    assert {path.stem for path in messages.CATALOGUES.iterdir()} == set(messages.languages())


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"Hint: {move}": None}, "missing"),
        ({"Old": "Viejo"}, "unused"),
        ({"Hint: {move}": "Pista: {jugada}"}, "wrong placeholders"),
        ({"Hint: {move}": {"other": "Pista: {move}"}}, "wrong plural forms"),
        ({"{count} wins": "{count} victorias"}, "wrong plural forms"),
        ({"{count} wins": {"uno": "{count}", "other": "{count}"}}, "wrong plural forms"),
        ({"{count} wins": {"one": "una victoria", "other": "victorias"}}, "wrong placeholders"),
    ],
)
def test_each_kind_of_fault_is_found(change, fault):
    catalogue = {key: entry for key, entry in (SOURCE | change).items() if entry}
    assert [found.split(":")[0] for found in messages.faults(catalogue, SOURCE)] == [fault]


def test_messages_are_read_from_calls_and_must_be_plain_strings():
    source = """/** t("Not this") */ set("nor this");
        html`<b>${t("Draw##a tie")}</b>${plural(f(a, b), "{count} go", "{count} goes")}`"""
    assert dict(messages.messages_in(source)) == {
        "Draw##a tie": "Draw",
        "{count} goes": {"one": "{count} go", "other": "{count} goes"},
    }
    with pytest.raises(ValueError, match="plain string"):
        list(messages.messages_in("t(`Hello ${name}`)"))


def test_a_refusal_that_a_player_can_meet_keeps_its_values_apart():
    source = """Refusal("club_full", "It holds {most}.", most=5)
Error(code="bad_token", message="Signed out.")
Refusal("bad_message", f"No field {name}.")"""
    assert list(messages.refusals_in(source)) == ["It holds {most}.", "Signed out."]
    with pytest.raises(ValueError, match="with params"):
        list(messages.refusals_in('Refusal("club_full", f"It holds {most}.")'))
