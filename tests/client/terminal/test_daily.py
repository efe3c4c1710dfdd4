import pytest

from harness.clock import at
from samedeal_client.terminal import openings
from samedeal_server.services.moderation import actions
from tests.client.terminal.hands import terminal
from tests.support.games import play_daily, stock


@pytest.fixture
async def ann(server, connect, clock):
    """She has played the daily of 20 May."""
    await clock.set(at("2031-05-20 12:00"))
    await stock(server, 3)
    await play_daily(clock, ann := await connect(server), 1, 1000)
    return ann


async def test_the_menu_has_the_streak_and_yesterdays_place(server, clients, clock, ann):
    await clock.set(at("2031-05-21 09:00"))
    async with terminal(await clients(server.url, token=ann.token), None) as hands:
        await hands.see("1-day streak · Yesterday: 1st of 1")
        for text in ("the first try counts", "Playing as", "S A M E D E A L"):
            assert text in hands.screen


@pytest.mark.parametrize(
    ("kind", "told"),
    [("dismiss", "you are 1st of 1"), ("strike", "struck your result"), ("ban", "you are banned")],
)
async def test_the_menu_promises_no_try_that_will_not_count(server, clients, ann, kind, told):
    store = server.services.store
    account = await store.players.get(ann.id)
    await actions.take(store, actions.OPERATOR, kind, account, code=ann.code)
    async with terminal(await clients(server.url, token=ann.token), None) as hands:
        await hands.see(told)
        assert "the first try counts" not in hands.screen


async def test_todays_daily_is_todays_while_yesterdays_attempt_runs(server, clients, clock, ann):
    await clock.set(at("2031-05-21 23:59"))
    await ann.enter("daily", variant="tripeaks")
    await clock.set(at("2031-05-22 00:01"))
    race = await openings.daily("tripeaks")(await clients(server.url, token=ann.token))
    assert race.room.date == "2031-05-22"
