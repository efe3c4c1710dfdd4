"""What a link costs a newcomer. The times are measured by `bench.speed --only first-load`."""

import pytest

from harness.first_load import MOST_BYTES, MOST_REQUESTS, load
from samedeal_server.gateway.http.assets import is_bundled, web_folder
from tests.support.games import gather, stock

pytestmark = [
    pytest.mark.slow,
    # `./dev check` fails then.
    pytest.mark.skipif(not is_bundled(web_folder()), reason="the bundle is stale: ./dev bundle"),
]


@pytest.mark.parametrize("path", ["/r/{}", "/daily/tripeaks", "/solo/klondike/42"])
async def test_a_link_is_ready_to_play_within_its_requests_and_bytes(visit, server, connect, path):
    await stock(server)
    code = await gather(await connect(server), seats=2)
    guest = await visit(server, None)
    cold = await load(guest.page.context, path.format(code), is_slow=False)
    assert 5 < cold.requests <= MOST_REQUESTS
    assert 50_000 < cold.bytes <= MOST_BYTES
