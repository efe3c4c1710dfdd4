"""Long pasts, written straight to the store, as playing them would take from minutes to years."""

import random
from datetime import date, timedelta

from redis import Redis

from bench.speed.games import game
from bench.speed.systems.samedeal import Samedeal
from samedeal_server.race import events
from samedeal_server.race.events import Deal, Event, Moved, Opened, Rules
from samedeal_server.race.origins import Solo
from samedeal_server.store import keys
from samedeal_server.store.races import entries
from samedeal_server.store.results.results import Opponent, StoredResult

_FIRST_DAY, _FIRST_MS = date(2024, 1, 1), 1_704_067_200_000
_GAMES_A_DAY = 50
_MS_A_MOVE = 200


def long_game(system: Samedeal, code: str, id: str, moves: int) -> None:
    """A finished solo game of TriPeaks."""
    played = game("tripeaks", 0)
    opened = Opened(Rules(variant=played.variant, seats=1), Deal(played.seed), Solo(), 0)
    log: list[Event] = [
        *(opened, events.Seated(id, ready=True), events.Started()),
        *(Moved(id, played.move(n)) for n in range(1, moves + 1)),
        *(events.Retired(id), events.Closed()),
    ]
    lines = (f"{_FIRST_MS + i * _MS_A_MOVE} {entries.encode(each)}" for i, each in enumerate(log))
    with Redis.from_url(system.store_url) as redis:
        redis.hset(keys.race(code), mapping={"record": entries.pack(lines)})


def long_history(store_url: str, id: str, games: int) -> None:
    """Each day has a daily, and then rated races against people who are seldom met again."""
    chance, rows = random.Random(0), {}
    for number in range(games):
        days, nth = divmod(number, _GAMES_A_DAY)
        rival = Opponent(id=f"{chance.getrandbits(40):010x}", place=2, bot=None)
        result = StoredResult(
            code=f"{number:06}",
            variant="tripeaks",
            kind="quick" if nth else "daily",
            at=_FIRST_MS + days * 86_400_000 + nth * 600_000,
            date=None if nth else str(_FIRST_DAY + timedelta(days)),
            place=1,
            progress=28,
            ms=chance.randint(40_000, 200_000),
            aided=False,
            blind=True,
            rating=(1500, 1500 + chance.randint(-9, 9), False) if nth else None,
            opponents=[rival] if nth else [],
            undos=0,
            moves=50,
        )
        rows[result.code] = result.stored()
    with Redis.from_url(store_url) as redis:
        redis.hset(keys.results(id), mapping={**rows})
        redis.hdel(keys.player(id), "expires")
