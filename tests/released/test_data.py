"""What was stored with a release opens whole. Each is installed from this repository's history."""

import asyncio
import subprocess

import pytest

from harness.processes import ServeProcess, environment, run_samedeal
from harness.released import FIRST_RELEASE, LAST_RELEASE, install
from samedeal_server.store import keys
from tests.support.games import begin, finish, line_to, quick_match, start_race
from tests.support.pages import still_has, within
from tests.support.sockets import get, poll

pytestmark = pytest.mark.slow

FLAGS = "--deal-stock", 0, "--message-burst", 5000


class Site:
    """Players on one server. A scene plays on the old one, and gives how to go on on a new one."""

    def __init__(self, server, connect, protocol):
        self.server, self._connect, self._protocol = server, connect, protocol
        self.finished, self.profiles = [], {}

    async def players(self, *names):
        return [await self._hello(name=name) for name in names]

    async def back(self, *players):
        return [await self._hello(token=player.token) for player in players]

    async def finish(self, *players):
        await finish(*players)
        self.finished.append(players[0].code)
        self.profiles |= {f"/api/players/{player.id}": player for player in players}
        return players[0].code

    async def pages(self):
        paths = [f"/api/replays/{code}{more}" for code in self.finished for more in ("", "/frames")]
        paths += ["/api/weekly/tripeaks/today", "/api/ladder/tripeaks", *self.profiles]
        return {path: await self._page(path) for path in paths}

    async def _page(self, path):
        owner = self.profiles.get(path)
        reply = await get(self.server, f"{path}?protocol={self._protocol}", owner and owner.bearer)
        return reply.json

    async def _hello(self, **fields):
        return await self._connect(self.server, protocol=self._protocol, **fields)


async def clear_a_card(player):
    while (await player.play(max(player.legal, key=lambda move: move[0] == "p")))["progress"] < 1:
        pass


async def games_alone(old):
    [ann] = await old.players("Ann")
    for _ in ("ranked", "practice"):
        await ann.enter("daily", variant="tripeaks")
        await ann.play("d")
        await finish(ann)
    old.profiles[f"/api/players/{ann.id}"] = ann  # today's daily has no replay yet
    solo = await start_race(None, ann)
    await ann.play(*line_to(2))
    await old.finish(ann)
    await ann.enter("ghost", code=solo)
    await begin(None, ann)
    ghost = await old.finish(ann)

    async def go_on(new):
        [player] = await new.back(ann)
        assert (await player.enter("daily", variant="tripeaks"))["room"]["kind"] == "practice"
        tries = (await get(new.server, f"/api/ghosts/{solo}/{ann.id}")).json["tries"]
        assert (
            len(tries) == 1 and (await player.enter("watch", code=ghost))["room"]["kind"] == "ghost"
        )

    return go_on


async def a_quick_match_and_its_rematch(old):
    players = await old.players("Cy", "Di")
    await quick_match(None, *players)
    await clear_a_card(players[0])
    await old.finish(*players)
    lobby = await players[0].enter("rematch")

    async def go_on(new):
        cy, di = await new.back(*players)
        assert within(lobby["room"], (await cy.enter("join", code=lobby["code"]))["room"])
        assert len((await di.enter("join", code=lobby["code"]))["players"]) == 2

    return go_on


async def a_running_race(old):
    players = await old.players("Zoë", "李")
    code = await start_race(None, *players, time_limit_ms=600_000)
    await players[0].play(*line_to(3), "undo")
    before = await players[0].enter("join", code=code)

    async def go_on(new):
        ann, bo = await new.back(*players)
        after = await ann.enter("join", code=code)
        assert within(before["you"], after["you"]) and within(before["room"], after["room"])
        await bo.enter("join", code=code)
        await ann.play("redo")
        progress = {each["name"]: each["progress"] for each in (await finish(ann, bo))["standings"]}
        assert (progress["Zoë"], progress["李"]) == (3, 0)

    return go_on


async def a_game_carried_on(old):
    [fay] = await old.players("Fay")
    await start_race(None, fay)
    await fay.play(*line_to(2))
    await old.finish(fay)
    before = await fay.enter("carry_on")

    async def go_on(new):
        after = await (await new.back(fay))[0].enter("join", code=before["code"])
        assert within(before["you"], after["you"]) and within(before["room"], after["room"])

    return go_on


async def a_match(old):
    players = await old.players("Gil", "Hal")
    first = await start_race(None, *players, first_to=2)
    await clear_a_card(players[0])
    await old.finish(*players)
    for player in players:
        await player.expect("snapshot", lambda snapshot: snapshot["code"] != first)
        await player.send("ready")
    await begin(None, *players)

    async def go_on(new):
        gil, hal = await new.back(*players)
        for player in (gil, hal):
            await player.enter("join", code=players[0].code)
        await clear_a_card(gil)
        match = (await finish(gil, hal))["match"]
        assert (match["winner"], match["wins"]) == (gil.id, {gil.id: 2, hal.id: 0})

    return go_on


async def a_running_tournament(old):
    players = await old.players("Ida", "Jo")
    options = {"name": "Friday", "variants": ["tripeaks"], "rounds": 3, "break_ms": 1000}
    code = (await players[0].ask("tournament", "create_tournament", **options))["code"]
    for player in players:
        await player.ask("tournament", "enter", code=code)
    await players[0].send("start")

    async def dealt(players, number):
        for player in players:
            await player.expect("snapshot", lambda s: s["room"]["round"] == number, phase="racing")

    async def run(players):
        await clear_a_card(players[0])
        for player in players:
            await player.ask("finished", "done")

    await dealt(players, 1)
    await run(players)
    await dealt(players, 2)

    async def go_on(new):
        back = await new.back(*players)
        for player in back:
            await player.send("enter", code=code)
        for number in (2, 3):
            await dealt(back, number)
            await run(back)
        table = await poll(
            lambda: get(new.server, f"/api/tournaments/{code}"),
            lambda reply: reply.json["phase"] == "finished",
        )
        winner = table.json["standings"][0]
        assert (winner["name"], winner["points"]) == ("Ida", 3000)

    return go_on


FIRST_SCENES = [games_alone, a_quick_match_and_its_rematch, a_running_race]
LATER_SCENES = [a_game_carried_on, a_match, a_running_tournament]


@pytest.mark.timeout(300)
@pytest.mark.parametrize(
    ("commit", "protocol", "scenes"),
    [(FIRST_RELEASE, 1, FIRST_SCENES), (LAST_RELEASE, 2, FIRST_SCENES + LATER_SCENES)],
    ids=["first", "last"],
)
async def test_a_released_data_directory_backup_and_replay_open_whole(
    commit, protocol, scenes, connect, tmp_path
):
    data, backup, replay = tmp_path / "data", tmp_path / "backup", tmp_path / "replay.json"
    samedeal = install(commit)
    async with ServeProcess("--data-dir", data, *FLAGS, command=[samedeal]) as server:
        old = Site(server, connect, protocol)
        sequels = await asyncio.gather(*(scene(old) for scene in scenes))
        pages = await old.pages()
        replay.write_bytes((await get(server, f"/api/replays/{old.finished[0]}")).body)
        command = [samedeal, "backup", backup, "--data-dir", data]
        await asyncio.to_thread(subprocess.run, command, env=environment(), check=True)

    async def open_whole(folder):
        async with ServeProcess("--data-dir", folder, *FLAGS) as server:
            for path, page in pages.items():
                owner = old.profiles.get(path)
                assert await still_has(server, path, page, owner and owner.token), path
            await asyncio.gather(*(go_on(Site(server, connect, 2)) for go_on in sequels))
        assert "Traceback" not in server.output and "damaged" not in server.output

    assert run_samedeal("restore", backup, "--data-dir", tmp_path / "restored").returncode == 0
    await asyncio.gather(open_whole(data), open_whole(tmp_path / "restored"))
    assert run_samedeal("verify", replay).returncode == 0


def test_nothing_is_migrated_until_the_released_server_has_stopped(store):
    url = "--redis-url", store.url
    with ServeProcess(*url, *FLAGS, command=[install(LAST_RELEASE)]):
        refused = run_samedeal("serve", "--port", 0, *url)
        assert refused.returncode == 1 and "stop every older server" in refused.stderr
        assert store.command("GET", keys.FORMAT) == b"2"
    assert run_samedeal("admin", "log", *url).returncode == 0
    assert int(store.command("GET", keys.FORMAT)) > 2
