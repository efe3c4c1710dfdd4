"""Reads every frame and reply of a tournament, as a cheat would."""

import json

from harness.deals import SEED
from samedeal_server.games import board_from_seed
from samedeal_server.race import views
from tests.server.gateway.test_secrecy import CARD, cards_in, everything_public
from tests.server.services.modes.tournaments.evening import beats, moves_to
from tests.support.sockets import get

SEEDS = [2**127 + 1000 * n for n in range(6)]


async def public(evening, race, *players):
    code = evening.code
    paths = [f"/api/tournaments/{code}{end}" for end in ("", ".csv", ".ics")]
    paths += ["/api/tournaments", f"/t/{code}", f"/stage/{code}"]
    paths += [f"/api/players/{player.id}/tournaments" for player in players]
    replies = [(await get(evening.server, path)).body.decode() for path in paths]
    return "".join(replies) + await everything_public(evening.server, race, *players)


def seeds_in(text):
    return [seed for seed in SEEDS if str(seed) in text]


async def test_no_frame_or_reply_gives_away_a_deal_before_its_round_closes(evening, servers):
    await evening.stock(*SEEDS)
    ann, bo = await evening.open("Ann", "Bo", listed=True)
    fan = await evening.watcher(await servers())
    everyone, closed = (ann, bo, fan, evening.host), []
    for round in (1, 2):
        await beats(evening.server)  # the round's races are made beforehand
        for player in everyone:
            await player.settle()
            assert seeds_in(json.dumps(player.heard)) == closed
            assert not [m for m in player.of_type("snapshot") if m["room"]["round"] == round]
        await evening.start(ann, bo)
        for _ in range(5):
            await ann.play(ann.legal[0])
        assert (await ann.ask("finished", "done")).get("seed") is None
        await bo.play(bo.legal[0])
        for race in (ann.code, bo.code):
            for request in ("watch", "ghost", "analyse"):
                assert await fan.refused(request, code=race) == "sealed"
            assert (await get(evening.server, f"/api/replays/{race}")).status == 403
            assert await fan.refused("join", code=race) in ("race_over", "already_started")
        for request in ("ghost", "analyse"):
            assert await ann.refused(request, code=ann.code) == "sealed"
        assert await ann.refused("carry_on") == "sealed"
        assert await ann.refused("rematch") == await bo.refused("hint") == "not_allowed"
        await ann.enter("join", code=ann.code, resume=True)
        await beats(evening.server)
        shown = await public(evening, ann.code, ann, bo)
        for player in everyone:
            await player.settle()
        assert not CARD.search(shown) and not cards_in(fan.heard, evening.host.heard)
        assert set(seeds_in(shown + json.dumps([each.heard for each in everyone]))) == set(closed)

        await bo.ask("finished", "done")
        seed = (await evening.scored(round))["current"]["seed"]
        assert (await get(evening.server, f"/api/replays/{ann.code}")).json["seed"] == seed
        closed = sorted([*closed, int(seed)])
    assert len(seeds_in(str(closed))) == 2


async def test_a_replay_does_not_lead_strangers_to_a_private_tournament(evening):
    [ann] = await evening.open("Ann")
    await evening.round(1, {ann: 1})
    fan = await evening.guest()
    await fan.enter("watch", code=ann.code)
    paths = "", "/tournaments"
    pages = [(await get(evening.server, f"/api/players/{ann.id}{path}")).json for path in paths]
    replay = (await get(evening.server, f"/api/replays/{ann.code}/frames")).json
    assert evening.code not in json.dumps([fan.heard, pages, replay])


def view_at(progress):
    board = board_from_seed("tripeaks", SEED)
    for move in moves_to(progress):
        board = board.play(move)
    return json.loads(views.view(board).encode())


async def test_open_boards_are_kept_behind_and_never_sent_to_one_who_is_playing(evening, servers):
    ann, bo, cy = await evening.open("Ann", "Bo", "Cy", open_boards=True, board_delay_ms=30_000)
    fan, clock = await evening.watcher(await servers()), evening.clock
    await evening.start(ann, bo, cy)
    spy = await evening.guest(token=bo.token)
    await spy.ask("tournament", "watch", code=evening.code)
    await clock.advance(1000)
    await ann.play(*moves_to(2))
    await evening.run(cy, 0)
    await clock.advance(28_999)
    await ann.play(*moves_to(6)[ann.n :])
    await beats(evening.server)
    await fan.settle()
    assert not cards_in(fan.heard)

    for step, progress in ((1, 0), (999, 0), (1, 2), (28_998, 2), (1, 6)):
        await clock.advance(step)
        for viewer in (fan, cy):
            shown = await viewer.expect("tournament_boards", at=clock.now - 30_000)
            [board] = shown["boards"]
            assert (board["name"], board["board"]) == ("Ann", view_at(progress))
    for player in (ann, bo, spy):
        await player.settle()
        assert not player.of_type("tournament_boards")
