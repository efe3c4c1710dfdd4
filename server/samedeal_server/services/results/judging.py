"""Judges the runs of each ranked race for machine play, and checks dailies for scouting."""

import asyncio
from datetime import date
from functools import partial

from samedeal_protocol.fair_play import CleanWin, Mark, Scouting
from samedeal_server.fair_play import scouting
from samedeal_server.fair_play.judge import judge, needs_judging
from samedeal_server.games import Variant
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.results import marks
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim, Urgency
from samedeal_server.store.moderation.fair_play import Case
from samedeal_server.store.store import Store


class Judging:
    def __init__(self, store: Store, tasks: Tasks, solving: Solving, is_on: bool) -> None:
        self._store, self._tasks, self._solving, self._is_on = store, tasks, solving, is_on
        # One at a time, so that judging a crowd takes at most one thread from moves.
        self._judging, self._measuring = asyncio.Lock(), asyncio.Lock()

    async def mark_runs(self, replica: Replica) -> None:
        """Judge each person's run, then update which of the race's seats are machines."""
        race = replica.race
        if race.origin.is_ranked:
            for seat in race.people:
                await self.mark_run(race, seat)
            await replica.refresh_names()

    async def mark_run(self, race: Race, seat: Seat) -> None:
        if self._is_on and needs_judging(seat.moves_in_real_time):
            await self._judge(race, seat)

    def look_for_scouts(self, race: Race) -> None:
        """Check clean daily winners for scouting, in the background. A later win checks again."""
        if not (self._is_on and race.origin.kind == "daily" and scouting.can_tell(race.variant)):
            return
        for seat in race.people:
            if seat.status == "won" and not (seat.run.undos or seat.machine):
                self._tasks.spawn(self._look_at_record(seat.id, race.variant))

    async def _judge(self, race: Race, seat: Seat) -> None:
        account = await self._store.players.get(seat.id)
        if account is None or account.declared:
            return
        async with self._judging:
            run = race.variant, race.deal.seed, seat.moves_in_real_time, frozenset(seat.returns)
            evidence = await asyncio.to_thread(judge, *run)
        if evidence:
            game, at = race.rules.variant, race.closed_at or race.recorded_at
            mark = Mark(code=race.code, variant=game, at=at, state="marked", evidence=evidence)
            await marks.add(self._store, seat.id, mark)

    async def _look_at_record(self, id: str, game: Variant) -> None:
        store = self._store
        last = (await store.fair_play.scouting(id)).get(game.name)
        since = last.at if last and not last.open else 0
        dailies = [
            (day, result)
            for result in await store.results.of(id)
            if result.variant == game.name and result.at > since and (day := result.ranked_day)
            if result.undos is not None
        ][-scouting.LOOKED_BACK :]
        wins = [
            CleanWin(date=str(day), code=result.code, blind=await self._blind_wins(game, day))
            if result.progress == game.goal and not result.undos
            else None
            for day, result in dailies
        ]
        if played := scouting.suspect_stretch([win.blind if win else None for win in wins]):
            at, shown = dailies[-1][1].at, [win for win in wins[-played:] if win]
            record = Scouting(variant=game.name, at=at, open=True, played=played, wins=shown)
            await store.fair_play.enqueue(Case(id, "scouting", game.name), store.clock.now())
            await store.fair_play.change_scouting(
                id, game.name, lambda old: old if old and old != last else record
            )

    async def _blind_wins(self, game: Variant, day: date) -> float:
        store = self._store
        async with self._measuring:
            if (share := await store.fair_play.odds(game.name, day)) is None:
                seed = await store.dailies.seed(game.name, day)
                assert seed is not None
                job = partial(scouting.blind_wins, game, seed)
                share = await self._solving.slow.run(job, Claim(game.name, Urgency.SPARE))
                await store.fair_play.set_odds(game.name, day, share)
        return share
