"""Holds the ledger against the public API. It shares only the games' rules with the server."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from hashlib import sha256
from typing import TypeVar

from bench.faults.ledger import Account, Ledger
from samedeal_client import Api, Refusal
from samedeal_protocol.api import Profile
from samedeal_protocol.races import Period, PlayerField, Standing
from samedeal_protocol.replay import Replay, ReplayPlayer
from samedeal_server.games import IllegalMove, board_from_seed

T = TypeVar("T")
Findings = Iterator[str]
Score = tuple[int, int]  # minus the progress, and the time: the least is the best
Played = list[tuple[Replay, Standing]]

_FIRST_RATING = 1500
_PAGE = 100
_FIELDS: dict[PlayerField, set[bool]] = {
    "all": {False, True},
    "people": {False},
    "machines": {True},
}


class Check:
    def __init__(self, api: Api, ledger: Ledger) -> None:
        self._api, self._ledger = api, ledger
        self.replays: list[Replay] = []
        self.findings: list[str] = []
        self._ladders: dict[str, dict[str, Score]] = defaultdict(dict)  # by game, then player
        self._boards: dict[tuple[str, Period, date], dict[str, Score]] = defaultdict(dict)
        self._machines: set[str] = set()

    async def run(self) -> None:
        """Every daily must have opened."""
        for code, account in self._ledger.races.items():
            try:
                # The ledger and the histories know it by the race's code, not the replay's.
                replay = (await self._api.replay(code)).model_copy(update={"code": code})
                self.replays.append(replay)
            except Refusal as refusal:
                self.findings.append(f"{code}: it has no replay: {refusal}")
            else:
                self.findings += (f"{code}: {finding}" for finding in of_race(replay, account))
        careers: dict[str, Played] = defaultdict(list)
        for replay in sorted(self.replays, key=lambda replay: replay.start):
            for standing in replay.standings:
                if not (standing.bot or standing.ghost):
                    careers[standing.id].append((replay, standing))
        for id, played in careers.items():
            await self._check_player(id, played)
        await self._check_ladders()
        await self._check_leaderboards()
        for id, members in self._ledger.clubs.items():
            await self._check_club(id, members)

    async def _check_player(self, id: str, played: Played) -> None:
        read = partial(self._api.profile, id, token=self._ledger.tokens.get(id))
        pages = await _pages(read, lambda page: page.total)
        findings = [*_of_history(pages, played)]
        if pages[0].machine:
            self._machines.add(id)
        # Races can overlap, so ratings follow the order of the history and not of the starts.
        newest_first = [each.code for page in pages for each in page.history]
        age = {code: -index for index, code in enumerate(newest_first)}
        played = sorted(played, key=lambda each: age.get(each[0].code, 0))
        for game in pages[0].games:
            of_game = [each for each in played if each[0].variant == game.variant]
            if (game.played, game.wins) != (len(of_game), sum(own.won for _, own in of_game)):
                findings.append(f"the totals in {game.variant} do not match the results")
            rating = None
            for replay, own in of_game:
                if own.rating:
                    if own.rating.before != (_FIRST_RATING if rating is None else rating):
                        findings.append(f"{replay.code} starts from {own.rating}, after {rating}")
                    rating = own.rating.after
                    self._ladders[game.variant][id] = own.rating.provisional, -rating
            if (game.rating and game.rating.value) != rating:
                findings.append(f"the rating is {game.rating}, but the results give {rating}")
        self.findings += (f"player {id}: {finding}" for finding in findings)

    async def _check_ladders(self) -> None:
        for variant, entries in self._ladders.items():
            fetch = partial(self._api.ladder, variant, field="all")
            pages = await _pages(fetch, lambda page: page.total)
            self._check_table(
                f"the {variant} ladder",
                [
                    (r.id, r.place, (r.rating.provisional, -r.rating.value))
                    for page in pages
                    for r in page.entries
                ],
                entries,
            )

    async def _check_leaderboards(self) -> None:
        boards = self._boards
        for replay in self.replays:
            if replay.kind != "daily":
                continue
            day, [own] = (
                date.fromisoformat(str(self._ledger.races[replay.code].date)),
                replay.standings,
            )
            if own.id in boards[replay.variant, "daily", day]:
                self.findings.append(f"player {own.id}: two ranked attempts on {day}")
            firsts: dict[Period, date] = {
                "daily": day,
                "weekly": day - timedelta(day.weekday()),
                "monthly": day.replace(day=1),
            }
            for period, first in firsts.items():
                board = boards[replay.variant, period, first]
                lead, ms = board.get(own.id, (0, 0))
                board[own.id] = lead - own.progress, ms + own.ms
        for (variant, period, first), scores in boards.items():
            fetch = partial(self._api.leaderboard, variant, period, first.isoformat())
            for field, kinds in _FIELDS.items():
                pages = await _pages(partial(fetch, field=field), lambda page: page.total)
                self._check_table(
                    f"for {field}, the {period} {variant} leaderboard",
                    [(e.id, e.place, (-e.progress, e.ms)) for page in pages for e in page.entries],
                    {id: each for id, each in scores.items() if (id in self._machines) in kinds},
                )

    async def _check_club(self, id: str, members: set[str]) -> None:
        club = await self._api.club(id)
        if odd := _difference((each.id for each in club.members), members):
            self.findings.append(f"club {id} does not have those who joined and stayed: {odd}")
        if club.owner not in members:
            self.findings.append(f"club {id} is not owned by a member")
        for (variant, period, first), scores in self._boards.items():
            if variant == club.variant:
                page = await self._api.leaderboard(variant, period, first.isoformat(), club=id)
                self._check_table(
                    f"the {period} table of club {id}",
                    [(e.id, e.place, (-e.progress, e.ms)) for e in page.entries],
                    {each: scores[each] for each in members & scores.keys()},
                )

    def _check_table(
        self, name: str, rows: Sequence[tuple[str, int, Score]], scores: Mapping[str, Score]
    ) -> None:
        if odd := _difference(rows, _ranked(scores)):
            self.findings.append(f"{name} does not match the results: {odd}")


def of_race(replay: Replay, account: Account) -> Findings:
    promised = f"samedeal/1/commit/{replay.variant}/{replay.seed}"
    if sha256(promised.encode()).hexdigest() != account.commitment:
        yield "the seed is not the one that players were promised"
    people = {player.id: player for player in replay.players if not (player.bot or player.ghost)}
    if odd := _difference(people.keys(), account.acknowledged.keys()):
        yield f"the replay of this {replay.kind} does not have those who played: {odd}"
    for id, player in people.items():
        stored = [(n, step.move) for n, step in enumerate(player.moves, 1)]
        told = account.acknowledged.get(id, [])
        if lost := Counter(told) - Counter(stored):
            yield f"an acknowledged move was lost: {[*lost]} of player {id}"
        elif stored != told:
            yield f"player {id} was told of {len(told)} moves, but {len(stored)} are stored"
    if len(account.standings) < len(people) + account.spectators:
        yield "a client never heard the result"
    if any(_as_run(heard) != _as_run(replay.standings) for heard in account.standings):
        yield "a client heard other standings than the replay has"
    try:
        earned = _ranked({player.id: _score(replay, player) for player in replay.players})
    except (IllegalMove, IndexError) as error:
        yield f"a stored move is illegal: {error}"
        return
    if odd := _difference([(s.id, s.place, (-s.progress, s.ms)) for s in replay.standings], earned):
        yield f"the standings do not match the moves: {odd}"
    for standing in replay.standings:
        if bool(standing.rating) != (replay.kind == "quick" and replay.standings[0].progress > 0):
            yield "quick matches with any progress, and no other races, must be rated"
        elif standing.rating and len({each.place for each in replay.standings}) > 1:
            gain = standing.rating.after - standing.rating.before
            if gain < 0 if standing.place == 1 else gain > 0:
                yield f"a rating moved the wrong way: {standing.rating} for place {standing.place}"


def _as_run(standings: Iterable[Standing]) -> list[Standing]:
    """A player may have said since that it is a machine."""
    return [each.model_copy(update={"machine": False}) for each in standings]


def _score(replay: Replay, player: ReplayPlayer) -> Score:
    boards, undone = [board_from_seed(replay.variant, int(replay.seed))], []
    best = 0, 0
    for step in player.moves:
        if step.move == "undo":
            undone.append(boards.pop())
        elif step.move == "redo":
            boards.append(undone.pop())
        else:
            board, undone = boards[-1], []
            for move in step.played or [step.move]:
                board = board.play(move)
            boards.append(board)
        best = min(best, (-boards[-1].progress, step.ms))
    return best


def _of_history(pages: list[Profile], played: Played) -> Findings:
    # A daily's place in the history is the one on its leaderboard.
    shown = [
        (each.code, 1 if each.field else each.place, each.progress, each.ms, str(each.rating))
        for page in pages
        for each in page.history
    ]
    earned = [(r.code, own.place, own.progress, own.ms, str(own.rating)) for r, own in played]
    if odd := _difference(shown, earned):
        yield f"the history is not one result for each race: {odd}"


def _ranked(scores: Mapping[str, Score]) -> list[tuple[str, int, Score]]:
    order = sorted(scores.values())
    return [(id, order.index(score) + 1, score) for id, score in scores.items()]


def _difference(shown: Iterable[T], earned: Iterable[T]) -> str:
    has, wants = Counter(shown), Counter(earned)
    return "" if has == wants else f"it has {[*has - wants][:3]} and lacks {[*wants - has][:3]}"


async def _pages(fetch: Callable[..., Awaitable[T]], total: Callable[[T], int]) -> list[T]:
    first = await fetch(limit=_PAGE)
    rest = (fetch(offset=offset, limit=_PAGE) for offset in range(_PAGE, total(first), _PAGE))
    return [first, *await asyncio.gather(*rest)]
