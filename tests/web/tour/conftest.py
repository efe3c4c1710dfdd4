import pytest

from tests.web.tour.reader import Reader


@pytest.fixture
async def reader(visit, server):
    """A fault that they noted fails the test."""
    reader = await Reader.arrive(visit, server)
    yield reader
    reader.visitor.forgive("Failed to load resource")  # Chromium's own line for a refusal
    assert not reader.faults, "\n".join(f"[{at}] {fault}" for fault, at in reader.faults.items())
