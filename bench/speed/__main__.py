"""`python -m bench.speed`: runs the measures, and prints and saves what they find."""

import json
import resource
import signal
import subprocess
import time
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click
import uvloop

from bench.speed import report
from bench.speed.drawing import drawing
from bench.speed.figures import Findings
from bench.speed.measures import MEASURES, against
from bench.speed.plan import Plan
from bench.speed.wire import Failure
from harness.released import install

_DOCS = Path(__file__).parents[2] / "docs"
_README = Path(__file__).parents[1] / "README.md"
_OPEN_FILES = 12_000


@click.command(epilog=f"Measures: {', '.join(MEASURES)}.")
@click.argument("names", nargs=-1, metavar="[MEASURE]...", type=click.Choice([*MEASURES], False))
@click.option("--only", is_flag=True, help="Run only the measures named after it.")
@click.option("--rounds", type=click.IntRange(min=1), help="[default: 3, or 1 with --quick]")
@click.option("--quick", is_flag=True, help="A tiny run, which shows only that all of it works.")
@click.option("--against", "commit", metavar="COMMIT", help="Run `moves` beside an earlier commit.")
@click.option("--json", "json_file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--write-docs", is_flag=True, help="Put the results in the docs.")
def main(
    names: Sequence[str],
    only: bool,
    rounds: int | None,
    quick: bool,
    commit: str | None,
    json_file: Path | None,
    write_docs: bool,
) -> None:
    """Measure Samedeal beside a bare relay and boardgame.io.

    Exits with 1 if a server fails, or if a full-size run misses a target.
    """
    if only and not names:
        raise click.UsageError(f"--only needs some of: {', '.join(MEASURES)}.")
    if quick and write_docs:
        raise click.UsageError("The figures of --quick mean nothing, so they stay out of the docs.")
    if commit and set(names) - {"moves"}:
        raise click.UsageError("--against compares only `moves`.")
    if commit and write_docs:
        raise click.UsageError("The docs have no rows for the figures of --against.")
    if json_file and not json_file.parent.is_dir():
        raise click.UsageError(f"--json: there is no directory {json_file.parent}.")
    if not quick:
        _allow_many_sockets()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left behind
    plan, machine = Plan(rounds or (1 if quick else 3), quick), report.hardware()
    click.echo("A quick run: its figures mean nothing." if quick else machine)
    chosen = {name: MEASURES[name] for name in names or MEASURES}
    if commit:
        chosen = {"moves": partial(against.measure, commit=commit, program=_installed(commit))}
    found: dict[str, Findings] = {}
    faults = []
    for name, measure in chosen.items():
        click.secho(f"\n{name}", bold=True)
        began = time.monotonic()
        try:
            found[name] = uvloop.run(measure(plan))
        except (Failure, OSError) as error:  # the other measures may still be had
            faults.append(f"{name} failed: {error!r}")
            click.echo(faults[-1], err=True)
            continue
        figures = found[name].figures
        click.echo(f"{report.table(figures)}\n({time.monotonic() - began:.0f} s)")
        if not quick:
            faults += [f"missed: {each.label}" for each in figures if each.verdict == "missed"]
        if json_file:
            measures = {key: asdict(findings) for key, findings in found.items()}
            saved = {"hardware": machine, **asdict(plan), "measures": measures}
            json_file.write_text(json.dumps(saved, indent=1))
        if write_docs:
            _write_docs(name, found[name], machine)
    if faults:
        raise click.ClickException("\n".join(["", *faults]))


def _installed(commit: str) -> Path:
    try:
        return install(commit)
    except subprocess.CalledProcessError:  # git or uv has just said why
        raise click.UsageError(f"--against: cannot install commit {commit}.") from None


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, _OPEN_FILES), hard))
    except ValueError:
        raise click.ClickException(f"Allow {_OPEN_FILES:,} open files (ulimit -Hn).") from None


def _write_docs(name: str, findings: Findings, machine: str) -> None:
    for page, headlines in ((_DOCS / "contributing/performance.md", True), (_README, False)):
        figures = [each for each in findings.figures if each.is_headline == headlines]
        text = report.rewritten(
            page.read_text(encoding="utf-8"), [*MEASURES], name, figures, machine
        )
        page.write_text(text, encoding="utf-8")
    if findings.curves:
        (_DOCS / "latency.svg").write_text(drawing(findings.curves), encoding="utf-8")


if __name__ == "__main__":
    main()
