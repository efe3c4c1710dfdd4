from samedeal_server.fair_play import scouting
from samedeal_server.services import parsing
from samedeal_server.services.moderation import reviews
from tests.support.games import win_at
from tests.support.sockets import get, poll

DAY_MS = 24 * 60 * 60 * 1000


def test_only_clean_wins_where_blind_play_loses_tell_against_a_player():
    assert not scouting.suspect_stretch([0.9] * 60)
    assert not scouting.suspect_stretch([0.0, None, None, None] * 15)
    assert scouting.suspect_stretch([None] * 50 + [0.0] * 5) == 5


async def test_a_scout_is_put_up_for_review_and_nothing_else_happens(server, connect, clock):
    store, scout = server.services.store, await connect(server, name="Scout")

    async def win_a_hard_daily():
        await clock.advance(DAY_MS)
        await store.fair_play.set_odds("tripeaks", parsing.day_of(clock.now), 0.05)
        await scout.enter("daily", variant="tripeaks")
        return (await win_at(clock, scout, 1000))["code"]

    codes = [await win_a_hard_daily() for _ in range(3)]
    [review] = await poll(lambda: reviews.waiting(store, 0, 10))
    assert (review.player, review.about.played) == (scout.id, 3)
    assert [win.code for win in review.about.wins] == codes
    people = (await get(server, "/api/daily/tripeaks/today?field=people")).json
    assert [(each["name"], each["machine"]) for each in people["entries"]] == [("Scout", False)]

    await reviews.set_open(store, scout.id, "tripeaks", False)
    assert await reviews.waiting(store, 0, 10) == []
    await reviews.set_open(store, scout.id, "tripeaks", True)
    assert len(await reviews.waiting(store, 0, 10)) == 1


async def test_a_deal_is_played_blind_once_someone_has_won_it_without_undo(server, connect, clock):
    ann, day = await connect(server), parsing.day_of(clock.now)
    await ann.enter("daily", variant="tripeaks")
    await win_at(clock, ann, 1000)
    odds = server.services.store.fair_play.odds
    assert 0 <= await poll(lambda: odds("tripeaks", day), lambda share: share is not None) <= 1
