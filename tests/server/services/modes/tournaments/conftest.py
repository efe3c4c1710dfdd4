import pytest

from tests.server.services.modes.tournaments.evening import Evening


@pytest.fixture
def evening(server, connect, clock):
    return Evening(server, connect, clock)
