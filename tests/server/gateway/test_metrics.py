"""Adding up the counts of several workers."""

import subprocess
import sys

from prometheus_client.parser import text_string_to_metric_families

from samedeal_server.gateway.metrics import Metrics
from samedeal_server.runtime.counters import Counters

DEPARTED_WORKER = """
import pathlib, sys
from samedeal_server.gateway.metrics import Metrics
from samedeal_server.runtime.counters import Counters
counters = Counters(moves=30)
counters.refusals.update(illegal_move=2, room_full=1)
Metrics(counters, lambda: {"connections": 100}).share_through(pathlib.Path(sys.argv[1]))
"""


def scrape(metrics):
    families = text_string_to_metric_families(metrics.render().decode())
    samples = [sample for family in families for sample in family.samples]
    return {each.labels.get("code", each.name): each.value for each in samples}


def test_each_worker_reports_the_sum_of_all(tmp_path):
    workers = [
        Metrics(Counters(moves=10), lambda: {"connections": 2}),
        Metrics(Counters(moves=20), lambda: {"connections": 5}),
    ]
    for worker in workers:
        worker.share_through(tmp_path)
    for worker in workers:
        figures = scrape(worker)
        assert figures["samedeal_moves_total"] == 30
        assert (figures["samedeal_connections"], figures["samedeal_workers"]) == (7, 2)


def test_a_dead_workers_counts_stay_and_its_gauges_go(tmp_path):
    subprocess.run([sys.executable, "-c", DEPARTED_WORKER, tmp_path], check=True)
    counters = Counters()
    survivor = Metrics(counters, lambda: {"connections": 1})
    survivor.share_through(tmp_path)
    counters.moves += 1
    counters.refusals["illegal_move"] += 1
    figures = scrape(survivor)
    assert (figures["samedeal_moves_total"], figures["illegal_move"]) == (31, 3)
    assert (figures["samedeal_connections"], figures["samedeal_workers"]) == (1, 1)
