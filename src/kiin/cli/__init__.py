"""The `kiin` command. Subcommands are imported on call, so those that need no server load no Django."""

import gc
import io
import sys
from functools import cache
from importlib import import_module
from keyword import iskeyword
from types import ModuleType

import click
from click.shell_completion import CompletionItem

# Listing or completing the commands imports none of them, so each one's line is kept here.
_SECTIONS = {
    "Commands on a club": {
        "serve": "Serve the club, or a demo.",
        "member": "Add members, and give them tokens or password links.",
        "import": "Bring a CSV, TSV or xlsx sheet into the club.",
        "mail": "Take in a message, or try the mail settings.",
        "backup": "Copy the whole club into one file.",
        "restore": "Make a club from a backup.",
        "verify": "Replay everything, and compare with what is stored.",
    },
    "Commands that need no server": {
        "check": "Replay game records and find illegal moves.",
        "convert": "Write a game record in another format.",
        "diagram": "Draw a position from a game record.",
        "print": "Write a game's record sheet as a PDF.",
        "count": "Count finished games of Go.",
        "perft": "Count the lines of legal play.",
        "rating": "Work out Go ratings from two sheets.",
        "ranks": "Work out chu shogi ranks from two sheets.",
        "league": "Work out the postal league's tables from two sheets.",
    },
}
_COMMANDS = {name: line for section in _SECTIONS.values() for name, line in section.items()}


@cache
def _loaded(name: str) -> ModuleType:
    """Modules last, so searching them for garbage as they load, and again at exit, is time lost."""
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()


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
        command: click.Command = getattr(_loaded(f"{__name__}.{name}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(list(commands.items()))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = [name for name in _COMMANDS if name.startswith(incomplete)]
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [*(CompletionItem(name, help=_COMMANDS[name]) for name in names), *options]


@click.group(cls=_LazyGroup, name="kiin")
@click.version_option(package_name="kiin")
def main() -> None:
    """Kiin (棋院): a server on which a club plays and runs itself by its own rulebook.

    \b
    Examples:
      kiin serve --demo
      kiin check game.sgf
      kiin rating --help
    """
