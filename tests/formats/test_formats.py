"""What any release stored or exported still opens, whole."""

import json
from pathlib import Path

import pytest

from harness.processes import run_samedeal
from samedeal_protocol.replay import REPLAY_VERSION
from samedeal_server.cli.verify import read_replay
from samedeal_server.race.replay import verify
from samedeal_server.store import keys
from tests.support.pages import still_has, within

HERE = Path(__file__).parent
RELEASED_FORMATS = 1, 2


def token_of(id, known, store):
    """Only one player's token was kept, so the others are given its secret."""
    owner, _, secret = known.partition(".")
    with store.client() as redis:
        redis.hset(keys.player(id), "secret", redis.hget(keys.player(owner), "secret"))
    return f"{id}.{secret}"


@pytest.mark.parametrize("version", range(1, REPLAY_VERSION + 1))
def test_a_replay_of_every_version_verifies(version):
    replay = read_replay((HERE / f"replay-{version}.json").read_bytes())
    verify(replay)
    assert any(move.played for move in replay.players[0].moves)


@pytest.mark.parametrize("version", RELEASED_FORMATS)
async def test_a_store_of_every_released_format_opens_whole(
    version, store, servers, connect, clock
):
    folder = HERE / f"store-{version}"
    expected = json.loads((folder / "expected.json").read_text())
    store.flush()
    restored = run_samedeal("restore", folder / "backup.jsonl", "--redis-url", store.url)
    assert restored.returncode == 0, restored.stderr
    await clock.set(expected["now"])
    server = await servers()

    for path, page in expected["pages"].items():
        token = token_of(page["id"], expected["token"], store) if "history" in page else None
        assert await still_has(server, path, page, token), path
    player = await connect(server, token=expected["token"])
    assert within(expected["you"], (await player.enter("join", code=expected["running"]))["you"])
    assert (await player.play("redo"))["progress"] == 3
    assert len((await player.enter("join", code=expected["lobby"]))["players"]) == 2
