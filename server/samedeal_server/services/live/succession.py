"""Where a room's link leads, once rematches or a match's races have followed the first."""

from samedeal_server.race.race import Race
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.store import Store


async def latest(store: Store, replicas: Replicas, race: Race) -> tuple[Race, Race | None]:
    """The last race that is under way or over, and the rematch's lobby after it, if any."""
    lobby = None
    if race.phase == "finished":
        for code in reversed((await store.races.succession(race.code))[1:]):
            async with replicas.peek(code) as replica:
                if replica is None or replica.race.cancelled:
                    continue
                if replica.race.phase != "lobby" or not replica.race.terms.hosted:
                    return replica.race, lobby
                lobby = replica.race
    return race, lobby


async def to_join(store: Store, replicas: Replicas, race: Race, id: str) -> str:
    """A player of the last race is shown its result first, and may then accept the rematch."""
    last, lobby = await latest(store, replicas, race)
    if lobby and (lobby.has(id) or not last.has(id)):
        return lobby.code
    missed_it = last.phase == "finished" and not last.has(id)
    return race.code if missed_it else last.code
