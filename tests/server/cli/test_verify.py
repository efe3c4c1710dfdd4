import json

import pytest
from click.testing import CliRunner

from samedeal_server.cli import verify as module
from samedeal_server.cli.verify import verify
from samedeal_server.games import VARIANTS
from tests.support.games import finish, start_race
from tests.support.sockets import get


def run(data):
    return CliRunner().invoke(verify, ["-"], input=data)


async def replay_of(server, connect, clock, variant):
    ann, bo = [await connect(server, name=name) for name in ("Zoë", "Bo")]
    code = await start_race(clock, ann, bo, variant=variant)
    for _ in range(12):
        await clock.advance(250)
        answer = await ann.play(ann.legal[0] if ann.legal else "undo")
        if "collect" in answer["also"]:
            await ann.play("collect")
    await ann.play("undo", "redo")
    await finish(ann, bo)
    return (await get(server, f"/api/replays/{code}")).body


@pytest.mark.parametrize("variant", VARIANTS)
async def test_each_games_replay_holds_however_it_was_saved(server, connect, clock, variant):
    data = await replay_of(server, connect, clock, variant)
    indented = json.dumps(json.loads(data), indent=4, sort_keys=True)
    for saved in (
        data,
        b"\xef\xbb\xbf" + data,
        indented.replace("\n", "\r\n"),
        indented.encode("utf-16"),
    ):
        result = run(saved)
        assert result.exit_code == 0 and "Zoë" in result.output


def swap_places(replay):
    replay["standings"][0]["place"], replay["standings"][1]["place"] = 2, 1


TAMPERINGS = [
    (lambda r: r.update(seed="2"), "seed does not match the commitment"),
    (lambda r: r["players"][0]["moves"][2].update(move="p0"), "move 3 of 'Zoë': 'p0' is not legal"),
    (lambda r: r["players"][0]["moves"].pop(), "give 'Zoë' moves 14, but the moves give 13"),
    (lambda r: r["players"][0]["moves"][1].update(ms=0), "move 2 of 'Zoë' is timed before"),
    (lambda r: r.update(time_limit_ms=1000), "after the time limit"),
    (lambda r: r.update(undo=False), "did not allow"),
    (swap_places, "give 'Zoë' place 2, but the moves give 1"),
    (lambda r: r["standings"].reverse(), "not in order of place"),
    (lambda r: r["standings"].pop(), "each player once"),
    (lambda r: r.update(version=2), "format version 2"),
    (lambda r: r.update(version="1"), "version must be a whole number"),
    (lambda r: r.update(deal_version=2), "deal version 2"),
    (lambda r: r.pop("seed"), "seed: Field required"),
    (lambda r: r.pop("format"), "not a replay"),
]


async def test_a_replay_that_was_changed_is_rejected_with_the_cause(server, connect, clock):
    data = await replay_of(server, connect, clock, "tripeaks")
    for tamper, cause in TAMPERINGS:
        tamper(replay := json.loads(data))
        result = run(json.dumps(replay))
        assert result.exit_code == 1 and cause in result.output
    for broken in (data[: len(data) // 2], b"", b"\xff\x00\xfe", b"[" * 100_000):
        result = run(broken)
        assert result.exit_code == 1 and "cut off" in result.output


def test_a_file_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(module, "MAX_BYTES", 2**20)
    assert "not a replay" in run(b"{}".ljust(2**20)).output
    assert "larger than 1 MiB" in run(b"{}".ljust(2**20 + 1)).output
