"""Makes the fixtures of the present formats. Run it once when a new version is released, as

    ./dev test tests/formats/make.py

and keep the old folders for ever: test_formats.py opens them all.
"""

import json
from pathlib import Path

from harness.clock import at
from samedeal_protocol.replay import REPLAY_VERSION
from samedeal_server.store import format, keys
from samedeal_server.store.backup import back_up
from samedeal_server.store.redis.link import open_link
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import (
    begin,
    finish,
    gather,
    line_to,
    play_daily,
    quick_match,
    start_race,
    stock,
    winning_line,
)
from tests.support.sockets import get

HERE = Path(__file__).parent


async def test_make_the_fixtures(servers, connect, clock, store):
    folder = HERE / f"store-{format.VERSION}"
    folder.mkdir()  # fails rather than replace what a release wrote
    await clock.set(at("2026-12-01 12:00"))
    server = await servers(message_burst=5000, no_judge=True)
    await stock(server, 4)
    ann, bo = await connect(server, name="Zoë"), await connect(server, name="李")

    await play_daily(clock, ann, 5, 7000)
    codes = [ann.code, await quick_match(clock, ann, bo)]
    await clock.advance(1000)
    await bo.play(*winning_line("tripeaks"))
    await bo.expect("finished")

    codes.append(
        await start_race(clock, ann, variant="triple-yukon", bots=["beginner"], hints=True)
    )
    await clock.advance(2000)
    await ann.ask("hinted", "hint")
    while "collect" not in (await ann.play(winning_line("triple-yukon")[ann.n]))["also"]:
        pass
    await ann.play("collect", "undo", "redo")
    await finish(ann)

    await bo.enter("ghost", code=codes[-1])
    await begin(clock, bo)
    await finish(bo)
    codes.append(bo.code)

    await clock.set(at("2026-12-02 12:00"))
    evening = Evening(server, connect, clock)
    di, ed = await evening.open("Di", "Ed", rounds=1)
    await evening.round(1, {di: 4, ed: 2})
    codes.append(di.code)
    club = await di.ask("club", "create_club", name="Office")
    await ed.ask("club", "join_club", invite=club["invite"])
    await ed.ask("blocks", "block", player=bo.id)
    codes.append(await start_race(clock, ed, variant="freecell"))
    await ed.play(*line_to(1, "freecell"))
    await finish(ed)

    running = await start_race(clock, ann, bo)
    await ann.play(*line_to(3), "undo")
    you = (await ann.enter("join", code=running))["you"]
    lobby = await gather(await connect(server, name="Cy"), seats=3)

    paths = [f"/api/replays/{code}" for code in codes] + ["/api/ladder/tripeaks"]
    paths += [f"/api/players/{player.id}" for player in (ann, bo)]
    paths += [f"/api/{period}/tripeaks/2026-12-01" for period in ("daily", "weekly", "monthly")]
    paths += [f"/api/tournaments/{evening.code}", f"/api/clubs/{club['id']}"]
    paths.append(f"/api/players/{ed.id}")
    owners = {f"/api/players/{player.id}": player.bearer for player in (ann, bo, ed)}
    pages = {path: (await get(server, path, owners.get(path))).json for path in paths}
    await server.stop()
    with store.client() as redis:
        redis.delete(keys.CLOCK, *redis.scan_iter("sd:quota:*"))
    async with open_link(store.url) as link:
        await back_up(link, folder / "backup.jsonl")

    facts = {"now": clock.now, "token": ann.token, "running": running, "you": you, "lobby": lobby}
    (folder / "expected.json").write_text(json.dumps(facts | {"pages": pages}) + "\n")
    if not (replay := HERE / f"replay-{REPLAY_VERSION}.json").exists():
        replay.write_text(json.dumps(pages[f"/api/replays/{codes[2]}"]) + "\n")
