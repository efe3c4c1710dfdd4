import pytest

from samedeal_protocol.errors import Refusal


async def test_a_program_reports_blocks_and_moderates(server, clients):
    ann, rude = await clients(server.url, "Ann"), await clients(server.url, "Rude")
    assert await ann.report(rude.player.id, note="Look")
    assert await ann.block(rude.player.id) == await ann.blocks() == [rude.player]
    assert await ann.unblock(rude.player.id) == []
    with pytest.raises(Refusal, match="Only a moderator"):
        await ann.cases()

    await server.services.store.players.set_moderator(ann.player.id, True)
    [case] = (await ann.cases()).cases
    assert (await ann.moderate("rename", case.player.id, name="Kind")).player.name == "Kind"
    [action] = (await ann.actions()).actions
    await ann.undo_action(action.id)
    assert (await ann.dossier(case.player.id)).player.name == "Rude"
