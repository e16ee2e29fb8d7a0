"""Every `kiin` command, and command lines read as it would read them."""

import re
import shlex
from pathlib import Path

import click

from kiin.cli import main


def _walk(name, command):
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from _walk(f"{name} {each}", command.get_command(context, each))


COMMANDS = dict(_walk("kiin", main))


def parse(line):
    """The command that a line calls, and its values. Raises as for a wrong call.

    The files that the line names are made, empty, in the working directory.
    """
    words = shlex.split(re.split(r" [<>] ", line)[0], comments=True)
    for word in words:
        if re.fullmatch(r"\w+\.(csv|xlsx|zip)", word):
            Path(word).touch()
    name = " ".join(words[:3]) if " ".join(words[:3]) in COMMANDS else " ".join(words[:2])
    return name, COMMANDS[name].make_context(name, words[len(name.split()) :]).params
