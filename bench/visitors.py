"""People who look around beside the leak check's races, start things, and walk out on them."""

import asyncio
from contextlib import suppress

from bench.faults.ledger import Ledger
from samedeal_client import Api, Client, Refusal


class Visitors:
    def __init__(self, urls: list[str], ledger: Ledger) -> None:
        self._urls, self._ledger = urls, ledger
        self.erased: set[str] = set()  # the ids of the players and clubs that they deleted
        self.unraced: set[str] = set()  # the codes of the runs that they left waiting

    async def come(self, times: int) -> None:
        for number in range(times):
            urls = self._urls[:: -1 if number % 2 else 1]
            async with Client(urls) as host, Client(urls[::-1]) as other, Client(urls) as loner:
                await self._walk_out(host, other, loner)
            async with Client(urls) as owner, Client(urls[::-1]) as member:
                await self._give_up_a_club(owner, member, is_deleted=number % 2 == 0)
            await self._look_around(Api(urls))
            await asyncio.sleep(0.5)

    async def _walk_out(self, host: Client, other: Client, loner: Client) -> None:
        """Hang up on a watched lobby, a solo game, a run, a followed table and the queue."""
        lobby = await host.create("tripeaks", seed=1, listed=True)
        await other.watch(lobby.code)
        await other.follow("tripeaks")
        await loner.create("tripeaks", seed=1, seats=1)
        await loner.move("d")
        await loner.create("tripeaks", seed=1)
        run = await loner.go_first()  # which nobody races, so that it expires
        await loner.done()
        self.unraced.add(run.code)
        await loner.queue("yukon")  # all others who queue are machines, and so no rivals

    async def _give_up_a_club(self, owner: Client, member: Client, is_deleted: bool) -> None:
        """Its tournament is never started, and both of its members delete themselves."""
        club = await owner.create_club("Brief")
        await member.join_club(club.invite)
        await member.follow(club.variant, club=club.id)
        unplayed = await owner.create_tournament("Never", club.variant, 1, club=club.id)
        await member.enter(unplayed.code)
        await member.block(owner.player.id)
        await owner.report(member.player.id)
        await member.api.club(club.id)
        await member.api.tournament(unplayed.code)
        if is_deleted:
            await owner.delete_club(club.id)
        self.erased |= {club.id, unplayed.code, owner.player.id, member.player.id}
        await owner.delete_me()
        await member.delete_me()

    async def _look_around(self, api: Api) -> None:
        """Read what the races have left, which fills the caches."""
        await api.live()
        await api.ladder("tripeaks")
        for club in [*self._ledger.clubs][-1:]:
            await api.club(club)
            for listed in (await api.tournaments(club=club)).tournaments:
                await api.tournament_csv(listed.code)
        for code, account in [*self._ledger.races.items()][-100::50]:
            for player in [*account.acknowledged]:
                await api.profile(player)
            with suppress(Refusal):  # it is still running, or sealed
                await api.frames(code)
