"""Marks the results and tournament records that came from listed rooms and tournaments.

Without the mark they are private, so this only gives a public profile back what belongs on it.
"""

from samedeal_server.competition.tournament.events import Announced
from samedeal_server.race.events import Opened
from samedeal_server.store import keys
from samedeal_server.store.races import entries
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.tournaments import logs
from samedeal_server.store.tournaments.lists import StoredRecord

_READ = Script("read")


async def migrate(link: Link) -> None:
    async for key in link.redis.scan_iter(match=keys.player("*"), count=1000):
        await _mark(link, key.decode().partition("{")[2].partition("}")[0])


async def _mark(link: Link, id: str) -> None:
    listed, records = set[str](), keys.player_tournaments(id)
    for record in StoredRecord.read_all(await link.call("HVALS", records)):
        if await _is_listed_tournament(link, record.code):
            record.listed = True
            listed.add(record.code)
            await link.call("HSET", records, record.code, record.stored())
    for key in keys.results(id), keys.struck(id):
        for result in StoredResult.read_all(await link.call("HVALS", key)):
            if not result.listed and (
                result.tournament in listed
                or (result.kind in ("room", "solo") and await _is_listed_race(link, result.code))
            ):
                result.listed = True
                await link.call("HSET", key, result.code, result.stored())
    await link.call("DEL", keys.summary(id))  # it is made again when it is next needed


async def _is_listed_tournament(link: Link, code: str) -> bool:
    line = await link.call("HGET", keys.tournament(code), 1)
    first = logs.CODEC.decode(1, line.decode()).event if line else None
    return isinstance(first, Announced) and first.options.listed


async def _is_listed_race(link: Link, code: str) -> bool:
    record, _, lines = await link.call(*_READ([keys.race(code)], 1)) or (None, None, [])
    log = entries.unpack(record) if record else (entries.decode(0, it.decode()) for it in lines)
    rules = [event.rules for _, _, event in log if isinstance(event, Opened)]
    return bool(rules) and rules[-1].listed
