"""A short fault run, and proof that its check can fail."""

from bench.faults.run import fault_run


async def test_no_move_result_or_rating_is_lost_to_any_fault():
    report = await fault_run(seed=1, races=20)
    assert report.trouble + report.findings == []
    assert report.races.keys() >= {"room", "quick", "daily", "ghost"}
    assert report.spectators
    assert len(+report.injected) == 9


async def test_the_check_fails_when_a_move_is_acknowledged_before_its_commit():
    report = await fault_run(seed=1, races=20, sabotage=True)
    assert any("an acknowledged move was lost" in finding for finding in report.findings)
