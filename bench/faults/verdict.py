"""How a run's counts and findings are printed."""

from collections import Counter

import click

_SHOWN = 30


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())


def conclude(findings: list[str], all_is_well: str) -> None:
    for finding, times in [*Counter(findings).items()][:_SHOWN]:
        click.echo(f"- {finding}" + (f" ({times:,} times)" if times > 1 else ""))
    if findings:
        raise click.ClickException(f"{len(findings):,} findings.")
    click.echo(all_is_well)
