"""Takes the detours out of a winning line: cards moved twice, and passes through the stock."""

from samedeal_server.games.klondike.search.folded import Folded, Step, Table


def without_detours(table: Table, steps: list[Step]) -> list[Step]:
    """Send each card straight to where its next step takes it, wherever the line allows that."""
    steps, positions = [*steps], [table.start]
    for step in steps:
        positions.append(table.play(positions[-1], *step))
    # From the end, so that the inner of two nested detours goes first.
    for at in reversed(range(len(steps))):
        position, (card, _) = positions[at], steps[at]
        while later := _next_step_of(card, steps, at + 1):
            stays = card & (position.home if steps[later][1] else position.built)
            direct = ([] if stays else [steps[later]]) + steps[at + 1 : later]
            if not _allowed(table, position, direct):
                break
            steps[at : later + 1] = direct
            if stays:
                break
    return steps


def in_drawing_order(table: Table, steps: list[Step], drawn: int) -> list[Step]:
    """Drawing one: play a card of the talon as it comes up, wherever the line allows that."""
    steps, talon, position = [*steps], [*table.order], table.start
    for at in range(len(steps)):
        if steps[at][0] & position.talon:
            top = max(drawn - 1, 0)
            for card in talon[top:] + talon[:top]:
                if table.allows(position, card, True) or table.allows(position, card, False):
                    later = _next_step_of(card, steps, at)
                    sooner = [steps[later], *steps[at:later]]
                    if _allowed(table, position, sooner):
                        steps[at : later + 1] = sooner
                        break
            drawn = talon.index(steps[at][0])
            del talon[drawn]
        position = table.play(position, *steps[at])
    return steps


def _next_step_of(card: int, steps: list[Step], start: int) -> int:
    """Its place in the line, or 0 if the card does not move again."""
    return next((at for at in range(start, len(steps)) if steps[at][0] == card), 0)


def _allowed(table: Table, position: Folded, steps: list[Step]) -> bool:
    for step in steps:
        if not table.allows(position, *step):
            return False
        position = table.play(position, *step)
    return True
