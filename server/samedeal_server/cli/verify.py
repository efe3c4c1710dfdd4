"""`samedeal verify`: checks a replay file, with no server."""

import json
from typing import BinaryIO

import click
from pydantic import ValidationError

from samedeal_protocol.replay import REPLAY_VERSION, Replay
from samedeal_server.race import replay as replays
from samedeal_server.race.replay import BadReplay

MAX_BYTES = 64 * 1024 * 1024  # well above eight players' 20,000 moves, indented


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Check a replay's commitment, moves and standings.

    FILE comes from /api/replays/CODE; use - for standard input.
    """
    try:
        replay = read_replay(file.read(MAX_BYTES + 1))
        replays.verify(replay)
    except BadReplay as error:
        raise click.ClickException(f"The replay does not hold: {error}.") from None
    moves = sum(len(player.moves) for player in replay.players)
    counted = "the one move" if moves == 1 else f"all {moves:,} moves"
    click.echo(f"The commitment, {counted} and the standings hold.")
    for standing in replay.standings:
        name = standing.name if standing.name.isprintable() else repr(standing.name)
        click.echo(f"{standing.place}. {name}: {standing.progress} in {standing.ms / 1000:.3f} s")


def read_replay(data: bytes) -> Replay:
    if len(data) > MAX_BYTES:
        raise BadReplay(f"the file is larger than {MAX_BYTES // 2**20} MiB")
    try:
        found = json.loads(data)  # which also reads a BOM, and UTF-16
        text = json.dumps(found)
    except json.JSONDecodeError as error:
        raise BadReplay(f"the file is cut off or is not JSON ({error})") from None
    except (ValueError, RecursionError):
        raise BadReplay("the file is cut off or is not JSON text") from None
    if not isinstance(found, dict) or found.get("format") != "samedeal-replay":
        raise BadReplay('the file is not a replay: it lacks "format": "samedeal-replay"')
    if (version := found.get("version")) != REPLAY_VERSION:
        if not isinstance(version, int):
            raise BadReplay(f"its format version must be a whole number, not {version!r:.20}")
        raise BadReplay(
            f"it has format version {version!r:.20}, and this release reads version "
            f"{REPLAY_VERSION}; a newer file needs a newer release"
        )
    try:
        return Replay.model_validate_json(text, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadReplay(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
