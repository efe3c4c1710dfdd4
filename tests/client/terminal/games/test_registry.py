from dataclasses import replace

from samedeal_client import Client
from samedeal_client.terminal.games import FAMILIES, yukon
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.pile_layout import PileLayout, Place
from samedeal_client.terminal.table.piles import PileBoard
from samedeal_protocol.boards import PileView, YukonView
from tests.client.other_releases import OtherRelease
from tests.client.terminal.hands import terminal

STOCK, WASTE, CELL = Spot("stock"), Spot("waste"), Spot("cell")


class WithStockAndCells(PileBoard):
    def lay_out(self, view):
        places = {STOCK: Place(0, None, down=24), WASTE: Place(1, "9H")}
        return PileLayout(
            view.piles, places | {Spot("cell", i): Place(2 + i, None) for i in (0, 1)}
        )

    def ends(self, move):
        top = self.layout.top
        return {"d": (STOCK, WASTE), "w-t0": (WASTE, top(0)), "w-c": (WASTE, CELL)}.get(move)


async def test_a_family_is_one_line_even_if_it_shares_a_kind_of_view(server, monkeypatch):
    monkeypatch.setitem(FAMILIES, "patience-2", replace(yukon.FAMILY, board=WithStockAndCells))
    async with OtherRelease(server, family="patience-2") as other, Client(other.url) as client:
        await client.create("yukon", seats=1, seed=1)
        async with terminal(client) as hands:
            await hands.see(" 24 ")


def test_the_shared_piles_take_a_stock_a_waste_and_cells():
    view = YukonView(piles=[PileView(down=1, up=["TS"])] * 4, foundations=[])
    board = WithStockAndCells(view)
    board.show(view, ["d", "w-t0", "w-c"])
    assert board.click(board.draw(80).spot_at(*board.draw(80).regions[STOCK].offset)) == "d"
    board.type_rank("9")
    assert (board.press("space"), board.held) == (None, WASTE)
    assert board.click(Spot("cell", 1)) == "w-c"
    assert board.point_at("w-c") == "move 9♥ to a cell"
    assert (board.put_down(), board.cursor, board.put_down()) == (True, WASTE, False)
    board.press("down")
    assert board.cursor == Spot("pile", 1, 1)
