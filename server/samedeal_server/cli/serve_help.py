"""Lays out `samedeal serve --help` in sections, with the flags that most sites need first."""

from dataclasses import fields

import click

from samedeal_server.config import Limits

_SECTIONS = {
    "Start here": ["site_name", "contact", "host", "port", "data_dir", "backup_dir"],
    "A public site": ["trusted_proxies", "privacy_file", "origins", "metrics_port", "log_level"],
    "A busy site": ["workers", "redis_url", "accept_data_loss", "solver_processes", "deal_stock"],
    "Public tournaments": [
        "tournament_minutes",
        "tournament_games",
        "tournament_rounds",
        "tournament_round_seconds",
    ],
    "Limits": [limit.name for limit in fields(Limits)],
}


class ServeCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = {flag.name: flag.get_help_record(ctx) for flag in self.get_params(ctx)}
        sections = {title: [*map(rows.pop, names)] for title, names in _SECTIONS.items()}
        for title, section in (sections | {"Other": [*rows.values()]}).items():
            with formatter.section(title):
                formatter.write_dl([*filter(None, section)])
