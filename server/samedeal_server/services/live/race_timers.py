"""What happens when a race's timer fires."""

from samedeal_server.services.live import listings
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer


async def on_timer(
    store: Store, replicas: Replicas, referee: Referee, heartbeat: Heartbeat, timer: Timer
) -> bool:
    """Take the steps that are due. The timer has done its work once the race has left its phase."""
    async with replicas.peek(timer.subject) as replica:
        if replica is None:
            await store.listings.remove(timer.subject)
            return True
        race = replica.race
        await replica.catch_up()
        await heartbeat.mend_presence([replica])
        await referee.tend(replica)
        await referee.schedule(replica)
        if race.phase != "finished":
            # That put the timer back, perhaps over a wait that another process had just begun.
            await replica.catch_up()
            await referee.tend(replica)
        if race.rules.listed and race.phase == "racing":
            await listings.update(store, race)
        return race.phase != timer.kind or race.phase == "finished"
