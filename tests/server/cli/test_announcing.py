"""`samedeal admin notice` and `stop`, beside running servers."""

import asyncio

import pytest
from click.testing import CliRunner

from harness.clock import at
from samedeal_server.cli import main

NOON = at("2031-05-20 12:00")


@pytest.fixture
def admin(store):
    def invoke(*words):
        return CliRunner().invoke(main, ["admin", *words, "--redis-url", store.url])

    return lambda *words: asyncio.to_thread(invoke, *words)


async def test_a_notice_reaches_everyone_now_and_later_until_cleared(
    admin, pair, servers, connect, clients
):
    text = "<b>新しい</b> {games} & more"
    client = await clients(servers.started[0].url)
    assert text in (await admin("notice", f" {text}\n")).output
    for player in pair:
        await player.expect("site", notice=text)
    await client.until(lambda: client.site.notice == text)
    assert (await connect(await servers())).heard[0]["site"]["notice"] == text
    assert text in (await admin("notice")).output
    assert "no notice" in (await admin("notice", "--clear")).output
    for player in pair:
        await player.expect("site", notice=None)


async def test_a_stop_is_given_as_a_wait_or_a_time_and_can_be_cancelled(
    admin, server, connect, clock
):
    await clock.set(NOON)
    ann = await connect(server)
    for when, moment in {
        "now": "2031-05-20 12:00",
        "20m": "2031-05-20 12:20",
        "2h": "2031-05-20 14:00",
        "14:30+01:00": "2031-05-20 13:30",
        "9:00Z": "2031-05-21 09:00",
        "2031-06-01T04:00-03:00": "2031-06-01 07:00",
    }.items():
        assert "No race begins" in (await admin("stop", when)).output
        await ann.expect("site", stop_at=at(moment))
    assert "No race begins" in (await admin("stop")).output
    assert "No stop" in (await admin("stop", "--cancel")).output
    await ann.expect("site", stop_at=None)


async def test_a_stop_after_which_the_site_came_back_is_printed_as_over(admin, servers, clock):
    server = await servers()
    await admin("stop", "now")
    await server.stop()
    await clock.advance(60_000)
    assert "No race begins" in (await admin("stop")).output  # the command is no server
    await servers()
    assert "No stop" in (await admin("stop")).output


async def test_bad_input_is_named_and_changes_nothing(admin, clock):
    await clock.set(NOON)
    await admin("notice", "Kept")
    for words, cause in [
        (("notice", " "), "blank"),
        (("notice", "x" * 301), "more than 300"),
        (("notice", "\x1b[2J"), "control character"),
        (("notice", "Both", "--clear"), "either"),
        (("stop", "20"), "not a time"),
        (("stop", "25:00"), "not a time"),
        (("stop", "2031-05-19T12:00Z"), "has passed"),
        (("stop", "99999999999h"), "at most a year"),
        (("stop", "now", "--cancel"), "either"),
    ]:
        result = await admin(*words)
        assert result.exit_code == 2 and cause in result.output, words
    assert "Kept" in (await admin("notice")).output
    assert "No stop" in (await admin("stop")).output
