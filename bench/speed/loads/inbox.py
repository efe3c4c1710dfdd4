"""A crowd has its inboxes open, and another process posts an item to each, a batch at a time."""

import time

from bench.speed.figures import Figure
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan
from bench.speed.usage import resident_bytes
from bench.speed.wire import Socket, together
from samedeal_server.pacing import batches, in_batches
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.store import open_store


async def prepare(stage: Stage, plan: Plan) -> Strike:
    size, crowd = plan.size(10_000, 20), list[tuple[Socket, str]]()
    for batch in batches(range(size)):
        office = stage.office()
        crowd += await together(office.guest() for _ in batch)

    async def open_inbox(member: tuple[Socket, str]) -> None:
        member[0].say("open_inbox")
        await member[0].expect("inbox")

    async def strike() -> list[Figure]:
        await open_inbox(crowd[0])  # so that what the first one loads is not counted for each
        before = resident_bytes(stage.processes())
        await in_batches(open_inbox, crowd[1:])
        kibibytes = (resident_bytes(stage.processes()) - before) / (size - 1) / 1024
        async with open_store(stage.store_url) as store:

            async def deliver(member: tuple[Socket, str]) -> float:
                socket, id = member
                start = time.monotonic()
                await store.inboxes.post(id, Item(kind="result", subject="222222"))
                await socket.expect("inbox", unread=1)
                return time.monotonic() - start

            start = time.monotonic()
            waits = await in_batches(deliver, crowd)
            seconds = time.monotonic() - start
        return [
            Figure(f"the slowest item to arrive, of {size:,}", "s", [max(waits)], 1),
            Figure("until every inbox has had one", "s", [seconds]),
            Figure("memory for each open inbox", "KiB", [kibibytes], 3),
        ]

    return strike
