"""What was stored with the release opens whole."""

import pytest

from harness.processes import ServeProcess, run_samedeal
from tests.support.games import finish, line_to, start_race, winning_line
from tests.support.pages import still_has, within
from tests.support.sockets import get

pytestmark = pytest.mark.slow


async def test_a_released_data_directory_backup_and_replay_open_whole(release, connect, tmp_path):
    data, backup, replay = tmp_path / "data", tmp_path / "backup", tmp_path / "replay.json"
    async with release.server("--data-dir", data) as old:
        ann, bo = await connect(old, name="Zoë"), await connect(old, name="李")
        await ann.enter("daily", variant="tripeaks")
        await ann.play("d")
        await finish(ann)
        won = await start_race(None, ann, bo)
        await bo.play(*winning_line("tripeaks"))
        await bo.expect("finished")
        running = await start_race(None, ann, bo)
        await ann.play(*line_to(3), "undo")
        you = (await ann.enter("join", code=running))["you"]

        paths = [f"/api/replays/{won}", f"/api/replays/{won}/frames", "/api/weekly/tripeaks/today"]
        paths += [f"/api/players/{player.id}" for player in (ann, bo)]
        pages = {path: (await get(old, path)).json for path in paths}
        replay.write_bytes((await get(old, paths[0])).body)
        assert (await release.command("backup", backup, "--data-dir", data))[0] == 0

    assert run_samedeal("verify", replay).returncode == 0
    assert run_samedeal("restore", backup, "--data-dir", tmp_path / "restored").returncode == 0
    for folder in (data, tmp_path / "restored"):
        async with ServeProcess("--data-dir", folder, "--deal-stock", 0) as new:
            for path, page in pages.items():
                token = (bo if bo.id in path else ann).token
                assert await still_has(new, path, page, token), path
            ann, bo = await connect(new, token=ann.token), await connect(new, token=bo.token)
            assert within(you, (await ann.enter("join", code=running))["you"])
            await bo.enter("join", code=running)
            await ann.play("redo")
            first, second = (await finish(ann, bo))["standings"]
            assert (first["name"], first["progress"], second["name"]) == ("Zoë", 3, "李")
