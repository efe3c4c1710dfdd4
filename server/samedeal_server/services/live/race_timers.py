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
    """Take the race's due steps. True if the timer is done, as the race has left its phase."""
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
            # Scheduling may have overwritten an earlier time that another process had just set.
            await replica.catch_up()
            await referee.tend(replica)
        if race.rules.listed and race.phase == "racing":
            await listings.update(store, race)
        return race.phase != timer.kind or race.phase == "finished"
