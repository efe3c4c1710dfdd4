"""A program written against the release keeps working."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from samedeal_server import first_release
from samedeal_server.store import keys
from tests.support.games import stock, winning_line

pytestmark = pytest.mark.slow


async def test_the_released_client_races_is_rated_and_reads_profiles(
    release, servers, connect, store
):
    server = await servers()
    await stock(server)
    ann = await connect(server, name="Ann")
    new_kind = ["N3WK2N", "tripeaks", "tournament", 1, None, 1, 5, 9, False, True, None, []]
    with store.client() as redis:
        redis.hset(keys.results(ann.id), new_kind[0], json.dumps(new_kind))

    seen = await release.program("race.py", server.url, ann.token, *winning_line("tripeaks"))

    assert set(seen["games"]) == first_release.VARIANTS
    assert seen["history"] == [seen["code"]]
    assert seen["rating"] == seen["ratings"][ann.id] > 1500 > min(seen["ratings"].values())
    assert seen["ladder"] == list(seen["ratings"])
    assert (seen["live"], seen["replayed"], seen["frames"]) == (0, 2, "tripeaks")
    assert seen["analysed"] is True


def still_takes(old, new):
    """Every call that the old parameters took, the new ones take too."""
    names = [each.rstrip("=") for each in new]
    by_position = [each.rstrip("=") for each in old if not each.startswith("*")]
    needed = {each for each in new if not each.endswith("=")}
    return (
        names[: len(by_position)] == by_position
        and {each.strip("*=") for each in old} <= {each.strip("*") for each in names}
        and needed <= set(old)
    )


async def test_every_released_name_argument_and_flag_is_still_there(release):
    old = await release.program("offer.py")
    program = Path(__file__).with_name("programs") / "offer.py"
    new = json.loads(subprocess.check_output([sys.executable, program]))

    assert {"samedeal_client.Client.queue", "samedeal serve --port"} <= old.keys()
    assert sorted(old.keys() - new.keys()) == []
    assert [name for name in old if not still_takes(old[name], new[name])] == []
