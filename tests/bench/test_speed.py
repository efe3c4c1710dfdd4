"""The speed benchmark works, and notices a server that does not. No time is asserted."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bench.speed import report
from bench.speed.drawing import drawing
from bench.speed.figures import Figure, excess, ratio
from bench.speed.games import game
from bench.speed.load import play, win
from bench.speed.measures import MEASURES, disk
from bench.speed.systems.boardgame import Boardgame
from bench.speed.systems.floor import Floor
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import Failure
from harness.released import FIRST_RELEASE
from samedeal_server.games import VARIANTS, board_from_seed, deal_from_seed
from samedeal_server.race.run import Run

ROOT = Path(__file__).parents[2]
needs_node = pytest.mark.skipif(
    not (shutil.which("npm") or os.environ.get("CI")), reason="boardgame.io needs npm"
)
FLOOR = pytest.param(Floor, id="floor")
BOARDGAME = pytest.param(Boardgame, id="boardgame", marks=needs_node)
SAMEDEAL = pytest.param(Samedeal, id="samedeal")

# The targets that each measure holds its figures to, and how many windows it shows.
EXPECTED = {
    "moves": ([1.5, 0.6, 2, 1.8, 1.4, 1.4, 400, 900], 8),
    "games": ([1.5] * (len(VARIANTS) - 1), len(VARIANTS) + 1),
    "long-game": ([1], 2),
    "latency": ([10], 8),
    "disk": ([], 0),
    "shard": ([], 0),
    "replica": ([], 2),
    "players": ([25, 1], 4),
    "collection": ([100], 5),
    "spectators": ([1.5, 20], 4),
    "reconnect": ([5], 0),
    "solver": ([10], 2),
    "leaderboard": ([2, 2], 0),
    "followers": ([20, 2], 2),
    "replays": ([64, 50], 0),
    "profiles": ([1.5, 50], 0),
    "daily": ([50], 0),
    "abandoned": ([5, 5, 50], 0),
    "queue": ([10, 50, 20], 0),
    "ghosts": ([20, 50], 2),
    "bots": ([2, 50], 0),
    "dead-link": ([50], 0),
    "pages": ([2], 0),
    "reads": ([50], 0),
    "stalls": ([50], 0),
    "inbox": ([1, 3, 50], 0),
    "tournament": ([2, 2, 3, 1.3, 1.2], 3),
    "storage": ([2048, 2048], 3),
    "backup": ([200, 50, 200, 50], 0),
    "startup": ([2], 0),
    "first-load": ([2, 25, 130, 0.8] * 3, 0),
}


def speed(*arguments):
    command = [sys.executable, "-m", "bench.speed", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.timeout(400)
@pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=[needs_node] * (each in ("moves", "latency"))) for each in MEASURES],
)
@pytest.mark.slow
def test_a_tiny_run_of_each_measure_prints_and_saves_every_figure(name, tmp_path):
    run = speed("--quick", "--json", tmp_path / "run.json", "--only", name)
    assert run.returncode == 0, run.stderr
    figures = json.loads((tmp_path / "run.json").read_text())["measures"][name]["figures"]
    targets, windows = EXPECTED[name]
    assert [figure["most"] for figure in figures if figure["most"]] == targets
    assert run.stderr.count(" moves in ") == windows
    assert figures
    for figure in figures:
        assert figure["values"]
        assert figure["label"] in run.stdout


@pytest.mark.slow
@pytest.mark.timeout(400)
def test_a_tiny_run_against_the_release_gives_a_ratio_for_each_case(tmp_path):
    run = speed("--quick", "--json", tmp_path / "run.json", "--against", FIRST_RELEASE)
    assert run.returncode == 0, run.stderr
    figures = json.loads((tmp_path / "run.json").read_text())["measures"]["moves"]["figures"]
    assert [figure["most"] for figure in figures] == [None, None, 1] * 3
    assert run.stderr.count(", now: ") == run.stderr.count(f", at {FIRST_RELEASE}: ") == 3


@pytest.mark.parametrize("kind", [FLOOR, BOARDGAME, SAMEDEAL])
@pytest.mark.slow
async def test_every_move_of_a_race_is_answered_and_seen_up_to_the_win(kind):
    async with kind() as system:
        players = await system.races(2)
        window = await play(system, players, 1000)
        await win(system, players, 1000)
    lengths = [len(game("tripeaks", number).line) for number in range(2)]
    assert len(window.answered) == len(window.seen) == sum(2 * (each - 1) for each in lengths)
    assert [player.n for player in players] == [each - lost for each in lengths for lost in (0, 1)]
    assert window.bytes_sent > 100 * window.moves


@pytest.mark.slow
async def test_rivals_who_are_apart_are_on_different_processes():
    async with Samedeal(processes=2, apart=True) as system:
        host, guest = await system.races(1)
        ports = {each.socket.transport.get_extra_info("peername")[1] for each in (host, guest)}
    assert ports == {server.port for server in system.servers}


@pytest.mark.parametrize("kind", [BOARDGAME, SAMEDEAL])
@pytest.mark.slow
async def test_an_answer_that_differs_from_the_rules_fails_the_run(kind):
    async with kind() as system:
        host, _ = await system.races(1)
        host.game = replace(host.game, progress=(0, 7))
        with pytest.raises(Failure, match="got move 1 wrong"):
            await play(system, [host], 100, 1)


@pytest.mark.parametrize("kind", [BOARDGAME, SAMEDEAL])
@pytest.mark.slow
async def test_a_refused_move_fails_the_run(kind, monkeypatch):
    async with kind() as system:
        host, _ = await system.races(1)
        host.game = replace(host.game, line=("p0",))
        monkeypatch.setattr("bench.speed.load.PATIENCE_SECONDS", 1)
        with pytest.raises(Failure):
            await play(system, [host], 100, 1)


@needs_node
@pytest.mark.slow
async def test_on_boardgame_io_a_rival_sees_no_card_and_undo_works():
    async with Boardgame() as system:
        host, guest = await system.races(1)
        frames = []
        guest.socket.listener = lambda frame: (frames.append(frame), guest.hear(frame))
        host.game = host.game.turning_at(30)
        assert (await play(system, [host], 1000, 70)).moves == 70
    deal = deal_from_seed("tripeaks", host.game.seed)
    patches = [json.loads(frame.partition(b",")[2])[4] for frame in frames if b'"patch"' in frame]
    shown = {str(change.get("value")) for patch in patches for change in patch}
    assert len(patches) == 70
    assert not [card for card in deal["layout"] + deal["stock"] if card in "".join(shown)]


def test_an_endless_game_stays_legal_and_knows_its_progress():
    endless = game("tripeaks", 0)
    run = Run(board_from_seed("tripeaks", endless.seed))
    for n in range(1, 200):
        run = run.step(endless.move(n))
        assert run.board.progress == endless.progress_after(n) < 28


@pytest.mark.parametrize(
    ("values", "verdict"), [([1, 2, 9], "met"), ([1, 3, 9], "borderline"), ([3, 4, 9], "missed")]
)
def test_a_target_is_judged_by_the_median(values, verdict):
    assert Figure("cost", "×", values, 2).verdict == verdict


def test_figures_are_compared_within_each_round():
    ours, theirs = Figure("ours", "ms", [2, 30]), Figure("theirs", "ms", [1, 10])
    assert ratio("", ours, theirs).values == [2, 3]
    assert excess("", ours, theirs, 10).values == [1, 20]


def test_writing_a_measure_into_the_docs_replaces_only_its_own_rows():
    def write(page, name, value):
        return report.rewritten(page, ["a", "b"], name, [Figure("cost", "µs", [value])], "a box")

    empty = "before\n<!-- results -->\n<!-- /results -->\nafter\n"
    page = write(write(write(empty, "b", 1), "a", 2), "b", 3)
    assert page == write(write(empty, "a", 2), "b", 3)
    assert [line for line in page.splitlines() if "cost" in line] == [
        "| `a` | cost | 2 µs |  |  |  |",
        "| `b` | cost | 3 µs |  |  |  |",
    ]
    assert page.startswith("before\n")
    assert page.endswith("after\n")


def test_the_docs_explain_every_measure_and_have_a_place_for_results():
    page = (ROOT / "bench" / "README.md").read_text(encoding="utf-8")
    emptied = page
    for name in MEASURES:
        emptied = report.rewritten(emptied, [*MEASURES], name, [], "a box")
    assert [name for name in MEASURES if f"| `{name}` |" not in emptied] == []


def test_the_drawing_has_a_point_for_each_load():
    curves = {"floor": {1000: [0.5, 2], 8000: [5000]}, "Samedeal": {1000: [4]}}
    picture = ElementTree.fromstring(drawing(curves))
    points = picture.findall("{*}circle")
    assert len(points) == 3
    assert all(0 < int(p.get("cx")) < 740 and 0 < int(p.get("cy")) < 400 for p in points)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--only"], "--only needs"),
        (["--only", "nonsense"], "nonsense"),
        (["latency", "--against", FIRST_RELEASE], "only `moves`"),
        (["--quick", "--against", "nonsense"], "cannot install commit nonsense"),
        (["--against", FIRST_RELEASE, "--write-docs"], "no rows"),
        (["--quick", "--write-docs"], "stay out of the docs"),
    ],
)
@pytest.mark.slow
def test_a_wrong_command_is_refused_with_its_cause(arguments, complaint):
    run = speed(*arguments)
    assert run.returncode == 2
    assert complaint in run.stderr


def test_a_stall_of_the_disk_counts_for_every_write_that_falls_due_in_it():
    found = disk.waits([(0, 0.1), (0.1, 0.101), (0.2, 0.201)])
    assert len(found) == 200
    assert sum(wait > 0.0505 for wait in found) == 101
