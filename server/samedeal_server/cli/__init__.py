"""The `samedeal` command. A subcommand is imported only when used, to keep start-up quick."""

import importlib

import click

_MODULES = {
    "serve": "samedeal_server.cli.serve",
    "play": "samedeal_client.commands",
    "watch": "samedeal_client.commands",
    "leaderboard": "samedeal_client.commands",
    "deal": "samedeal_server.cli.deal",
    "solve": "samedeal_server.cli.solve",
    "verify": "samedeal_server.cli.verify",
    "backup": "samedeal_server.cli.backup",
    "restore": "samedeal_server.cli.backup",
    "admin": "samedeal_server.cli.admin",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(importlib.import_module(_MODULES[cmd_name]), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="samedeal")
def main() -> None:
    """Solitaire as a live sport: race friends on the same deal."""
