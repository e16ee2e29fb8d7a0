"""The `kiin` command. Subcommands are imported on call, so those that need no server load no Django."""

import io
import sys
from importlib import import_module
from keyword import iskeyword

import click

_COMMANDS = (
    "serve",
    "member",
    "import",
    "mail",
    "backup",
    "restore",
    "verify",
    "check",
    "convert",
    "diagram",
    "print",
    "count",
    "perft",
    "rating",
    "ranks",
    "league",
)


class _LazyGroup(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A terminal's encoding may lack kanji, which even the help has.
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command


@click.group(cls=_LazyGroup, name="kiin")
@click.version_option(package_name="kiin")
def main() -> None:
    """Kiin (棋院): a server on which a club plays and runs itself by its own rulebook."""
