"""Makes runs, and takes them."""

from harness.deals import SEED
from samedeal_protocol.replay import Replay
from samedeal_server.games import VARIANTS
from samedeal_server.race.replay import verify
from tests.support.games import begin, line_to
from tests.support.sockets import get

LIMIT_MS = VARIANTS["tripeaks"].time_limit_ms
LIVE_ONLY_MS = 5000


async def go_first(player):
    await player.ask("queued", "queue", variant="tripeaks")
    return (await player.enter("go_first"))["code"]


async def host_first(player, **options):
    await player.enter("create", variant="tripeaks", seed=str(SEED), **options)
    return (await player.enter("go_first"))["code"]


async def reach(clock, player, progress, ms=2000):
    """Play the known deal on to that progress, with a pause before each move."""
    for move in line_to(progress)[player.n :]:
        await clock.advance(ms)
        await player.play(move)


async def run(clock, player, progress=2):
    await reach(clock, player, progress)
    return await player.ask("finished", "done")


async def leave_run(clock, player, progress=2):
    await go_first(player)
    return (await run(clock, player, progress))["code"]


async def look_for_run(clock, *players):
    for player in players:
        await player.ask("queued", "queue", variant="tripeaks")
    await clock.advance(LIVE_ONLY_MS)


async def count_down(clock, player):
    await look_for_run(clock, player)
    return (await player.expect("snapshot", phase="countdown"))["code"]


async def take(clock, player):
    code = await count_down(clock, player)
    await begin(clock, player)
    return code


async def finds_no_run(clock, player):
    await look_for_run(clock, player)
    await player.expect("go_first_offered")
    await player.ask("left", "leave")


async def waiting_runs(server):
    return (await server.services.matchmaking.waiting()).runs.get("tripeaks", 0)


async def history(server, player):
    return (await get(server, f"/api/players/{player.id}", player.bearer)).json["history"]


async def verified_replay(server, code):
    replay = Replay.model_validate((await get(server, f"/api/replays/{code}")).json)
    verify(replay)
    return replay
