"""Holds the fair-play judge against simulated scripts, people and scouts, and prints tables.

Exits with 1 if under 95% of any script's runs are marked, or any person's is; or if under 90% of
scouts, or over one honest player in 1,000, are up for review within 14 dailies.
"""

from statistics import fmean

import click

from bench.fair_play import runs, scouts
from bench.fair_play.scripts import BEYOND_REACH, SCRIPTS
from bench.faults.verdict import conclude
from samedeal_server.games import VARIANTS

_CARDS_SQUARED = 100 * 52**2  # a game with twice the cards has a quarter of the deals


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--people", default=10_000, type=click.IntRange(min=10), show_default=True)
@click.option("--game", "names", multiple=True, type=click.Choice([*VARIANTS, "scouts"]))
def main(seed: int, people: int, names: tuple[str, ...]) -> None:
    findings: list[str] = []
    shares: dict[str, dict[str, float]] = {name: {} for name in SCRIPTS | BEYOND_REACH}
    click.echo("| game | deals | people marked | closest person |\n|---|---|---|---|")
    for variant in (each for name, each in VARIANTS.items() if name in (names or VARIANTS)):
        deals = max(2, _CARDS_SQUARED * people // (10_000 * len(variant.game.pack) ** 2))
        tally = runs.simulate(variant, seed, deals, people // 25, people)
        click.echo(
            f"| {variant.title} | {deals} "
            f"| {tally.marked_people} of {tally.people:,} | {tally.closest:.0%} |"
        )
        findings += [f"{variant.title}: a person was marked"] * tally.marked_people
        for name, by_game in shares.items():
            by_game[variant.title] = share = tally.scripts[name] / tally.runs
            findings += [f"{variant.title}: {name}"] * (name in SCRIPTS and share < 0.95)
    click.echo("\n| script | marked, in all games | in the worst game |\n|---|---|---|")
    for name, by_game in shares.items():
        if by_game:
            least, game = min((share, game) for game, share in by_game.items())
            worst = f"{least:.1%}" + f", {game}" * (0 < least < 1)
            click.echo(f"| {name} | {fmean(by_game.values()):.1%} | {worst} |")
    if "scouts" in (names or ["scouts"]):
        found = scouts.simulate(VARIANTS["tripeaks"], seed, people // 10, people)
        click.echo(
            f"\nUp for review within {scouts.FORTNIGHT} TriPeaks dailies, "
            f"of {found.players:,} each: {found.scouts:,} scouts and {found.honest:,} "
            f"honest players ({found.honest_in_a_year:,} within {scouts.YEAR})."
        )
        if found.scouts < 0.9 * found.players or found.honest > found.players / 1000:
            findings.append("scouts are not told from honest players")
    conclude(findings, "Every target is met.")


if __name__ == "__main__":
    main()
