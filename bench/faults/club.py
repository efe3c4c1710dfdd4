"""A club among the faults: it is made, joined and left, and its members play its daily."""

import asyncio
import random
from functools import partial

from bench.faults.games import any_game
from bench.faults.ledger import Ledger
from bench.faults.racer import Racer, insist
from samedeal_client import Client
from samedeal_protocol.replies import Club


async def found(owner: Client, others: list[Client], variant: str) -> Club:
    club = await insist(lambda: owner.create_club("Faults", variant))
    await asyncio.gather(*(insist(partial(each.join_club, club.invite)) for each in others))
    return club


async def play(dice: random.Random, racers: list[Racer], ledger: Ledger) -> None:
    """All play while they follow its table, and then one leaves: perhaps the owner."""
    owner, *others = clients = [racer.client for racer in racers]
    club = await found(owner, others, any_game(dice))

    async def take_part(racer: Racer) -> None:
        await insist(lambda: racer.client.follow(club.variant, club=club.id))
        await insist(lambda: racer.client.daily(club.variant))
        await racer.play(dice.randint(1, 12))

    async with asyncio.TaskGroup() as group:
        for racer in racers:
            group.create_task(take_part(racer))
    leaver = dice.choice(clients)
    if leaver is not owner and dice.random() < 0.5:
        await insist(lambda: owner.remove_member(club.id, leaver.player.id))
    else:
        await insist(lambda: leaver.leave_club(club.id))
    ledger.clubs[club.id] = {each.player.id for each in clients if each is not leaver}
