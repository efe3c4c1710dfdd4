"""A refusal carries what a client needs to put it into its own words."""

from tests.support.sockets import get


async def test_a_sentence_with_values_comes_with_its_reason_and_params(server, connect):
    ann = await connect(server)
    await ann.refused("join", code="222222")
    for said in (ann.heard[-1], (await get(server, "/api/replays/222222")).json):
        assert said["message"] == "There is no race 222222. Its link may have expired."
        assert said["reason"] == "There is no race {race}. Its link may have expired."
        assert said["params"] == {"race": "222222"}
