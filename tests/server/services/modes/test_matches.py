import asyncio

import pytest

from samedeal_server.race import lifecycle
from samedeal_server.race.absence import GONE_MS
from samedeal_server.race.events import CountedDown, Deal, Entry, Opened, Rules, Seated
from samedeal_server.race.origins import Match, MatchScore
from samedeal_server.race.race import COUNTDOWN_MS, Race
from samedeal_server.services.modes.matches import BREAK_MS
from samedeal_server.store.errors import StoreUnavailable
from tests.support.games import begin, finish, gather, line_to, start_race, stock
from tests.support.sockets import poll


@pytest.fixture
async def people(servers, connect):
    one, two = await servers(), await servers()
    await stock(one, 12)
    return [await connect(server) for server in (one, two, two)]


async def race(winner, *players):
    """Play it to the close, and give the score."""
    if winner:
        await winner.play(*line_to(1))
    return (await finish(*players))["match"]


async def go_on(clock, *players):
    for player in players:
        await player.expect("snapshot", phase="lobby")
        await player.send("ready")
    await begin(clock, *players)


async def test_a_match_goes_on_until_someone_has_enough_wins(people, clock):
    ann, bo, fan = people
    first = await gather(ann, bo, seed="7")
    await ann.enter("configure", first_to=2)
    await bo.expect("snapshot", lambda lobby: lobby["room"].get("first_to") == 2)
    await fan.enter("watch", code=first)
    for player in (ann, bo):
        await player.send("ready")
    await begin(clock, ann, bo)
    score = await race(None, ann, bo)
    assert (score["wins"], score["winner"]) == ({ann.id: 0, bo.id: 0}, None)

    for winner, wins in ((ann, (1, 0)), (bo, (1, 1)), (bo, (1, 2))):
        before = score
        await go_on(clock, ann, bo)
        assert ann.snapshot["match"]["wins"] == before["wins"]
        assert not ann.snapshot["room"]["seed_chosen"]
        score = await race(winner, ann, bo)
        assert (score["wins"][ann.id], score["wins"][bo.id]) == wins
    assert (score["winner"], score["ending"], score["number"]) == (bo.id, "won", 4)
    await fan.expect("finished", match=score)
    assert len(fan.of_type("finished")) == 4

    again = await ann.enter("rematch")
    assert again["match"]["wins"] == {ann.id: 0} and again["host"] == ann.id


async def test_the_next_race_starts_by_itself_within_15_seconds(people, clock):
    ann, bo, _ = people
    first = await start_race(clock, ann, bo, first_to=3)
    await race(ann, ann, bo)
    for player in (ann, bo):
        score = (await player.expect("snapshot", phase="lobby"))["match"]
    assert (score["previous"], score["next_at"]) == (first, clock.now + BREAK_MS)
    await clock.advance(BREAK_MS)
    await begin(clock, ann, bo)
    assert BREAK_MS + COUNTDOWN_MS <= 15_000


async def test_the_next_race_starts_on_time_with_nobody_there():
    race = Race("CODE")
    origin = Match(score=MatchScore(2), break_ends=12_000)
    opened = Opened(Rules(variant="tripeaks"), Deal(1), origin, 10**6)
    for seq, event in enumerate([opened, Seated("ann", "Ann"), Seated("bo", "Bo")], 1):
        race.apply(Entry(seq, 0, event))
    assert [lifecycle.advance(race, now) for now in (11_999, 12_000)] == [[], [CountedDown()]]


async def test_ready_sent_with_the_result_counts_for_the_next_race(people, clock):
    ann, bo, _ = people
    await start_race(clock, ann, bo, first_to=3)
    await race(ann, ann, bo)
    await asyncio.gather(ann.send("ready"), bo.send("rematch"))
    await ann.expect("snapshot", phase="countdown")


async def test_any_code_of_a_match_leads_to_its_current_race(people, server, connect, clock):
    ann, bo, fan = people
    first = await start_race(clock, ann, bo, first_to=3)
    for _ in range(2):
        await race(ann, ann, bo)
        await go_on(clock, ann, bo)
    assert (await fan.enter("watch", code=first))["code"] == ann.code
    for resume in (False, True):
        bo.cut()
        bo = await connect(server, token=bo.token)
        await bo.send("join", code=first, resume=resume)
        await bo.expect("snapshot", code=ann.code, role="player")
    await bo.play("d")


async def test_a_player_who_watches_the_rest_is_seated_again(people, clock):
    ann, bo, _ = people
    code = await start_race(clock, ann, bo, first_to=2)
    await bo.ask("progress", "done")
    await bo.enter("watch", code=code)
    await ann.expect("progress", lambda news: news["players"][1].get("connected") is False)
    await race(ann, ann)
    await bo.expect("snapshot", phase="lobby", role="player")


async def test_two_races_in_a_row_without_progress_end_it(people, clock):
    ann, bo, _ = people
    await start_race(clock, ann, bo, first_to=2)
    await race(None, ann, bo)
    await go_on(clock, ann, bo)
    score = await race(None, ann, bo)
    assert (score["winner"], score["ending"]) == (None, "no_progress")


async def test_it_goes_on_without_a_leaver_until_one_player_is_left(people, clock):
    ann, bo, cy = people
    await start_race(clock, ann, bo, cy, first_to=5)
    await cy.ask("left", "leave")
    await race(ann, ann, bo)
    await go_on(clock, ann, bo)
    assert len(ann.snapshot["players"]) == 2
    bo.cut()
    await ann.expect("progress", lambda news: news["players"][1].get("connected") is False)
    await ann.ask("progress", "done")
    await clock.advance(GONE_MS)
    score = (await ann.expect("finished"))["match"]
    assert (score["winner"], score["ending"]) == (None, "deserted")
    assert score["wins"] == {ann.id: 1, bo.id: 0, cy.id: 0}


@pytest.mark.parametrize("at_once", [False, True])
async def test_leaving_between_races_ends_it_on_the_last_result(people, clock, at_once):
    ann, bo, fan = people
    first = await start_race(clock, ann, bo, first_to=2)
    await fan.enter("watch", code=first)
    await race(ann, ann, bo)
    if not at_once:
        for each in people:
            await each.expect("snapshot", phase="lobby")
    await bo.send("leave")
    for each in (ann, fan):
        result = await each.expect("finished", lambda it: it["match"]["ending"], code=first)
        assert (result["match"]["ending"], result["match"]["winner"]) == ("deserted", None)
    assert (await ann.enter("rematch"))["match"]["number"] == 1


async def test_a_next_race_that_was_never_linked_is_made_again_and_counts_once(
    people, clock, monkeypatch, servers
):
    ann, bo, _ = people
    failures = []

    def fail_once(link):
        async def link_rematch(*codes):
            if not failures:
                failures.append(codes)
                raise StoreUnavailable("The server dies here.")
            return await link(*codes)

        return link_rematch

    for server in servers.started:
        races = server.services.store.races
        monkeypatch.setattr(races, "link_rematch", fail_once(races.link_rematch))
    await start_race(clock, ann, bo, first_to=2)
    await race(ann, ann, bo)
    await poll(lambda: asyncio.sleep(0, failures))
    await clock.advance(5000)
    await go_on(clock, ann, bo)
    assert ann.code == bo.code != failures[0][2]
    assert ann.snapshot["match"]["wins"] == {ann.id: 1, bo.id: 0}

    async def spare_is_gone():
        return await races.read(failures[0][2]) is None

    await clock.advance(BREAK_MS)
    await poll(spare_is_gone)
    await ann.play("d")


async def test_a_bot_is_carried_along(people, clock):
    ann = people[0]
    await start_race(clock, ann, bots=["beginner"], first_to=2)
    await race(None, ann)
    await go_on(clock, ann)
    assert (await race(None, ann))["winner"] == "bot-1"


async def test_what_cannot_be_a_match_is_refused(people):
    ann = people[0]
    assert await ann.refused("create", variant="yukon", first_to=10) == "bad_message"
    assert await ann.refused("create", variant="yukon", first_to=2, seats=1) == "not_allowed"
    await gather(ann, people[1])
    await ann.expect("snapshot", lambda lobby: len(lobby["players"]) == 2)
    assert "match" in await ann.enter("configure", first_to=2)
    assert "match" not in await ann.enter("configure", first_to=1)


async def test_a_done_that_is_sent_again_does_not_give_up_the_next_race(people, clock):
    ann, bo, _ = people
    first = await start_race(clock, ann, bo, first_to=2)
    await race(ann, ann, bo)
    await go_on(clock, ann, bo)
    await ann.send("done", code=first)
    assert (await ann.play("d"))["n"] == 1
