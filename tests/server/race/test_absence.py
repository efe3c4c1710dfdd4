import random

from samedeal_server.race.uptime import Uptime


def test_up_time_is_counted_as_by_a_watch_that_stops_in_each_outage():
    rng = random.Random(1)
    for _ in range(500):
        times = sorted(rng.sample(range(60), 6))
        outages = tuple(zip(times[::2], times[1::2], strict=True))
        since, ms = rng.randrange(60), rng.randint(1, 30)
        up = [at for at in range(since, 200) if not any(a <= at < b for a, b in outages)]
        assert Uptime(outages).after(since, ms) == up[ms - 1] + 1
