"""What the commands that read record files share."""

import click

from kiin.catalogue.rule_sets import RULE_SETS


def _known_encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        if name is not None:
            "a".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is not an encoding. Try utf-8, cp932 or euc-jp.") from None
    return name


# A click.Path would look each of thousands of names up once more.
files_argument = click.argument(
    "files",
    metavar="FILE_OR_FOLDER...",
    nargs=-1,
    required=True,
    shell_complete=click.Path().shell_complete,
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
rules_option = click.option(
    "--rules",
    type=click.Choice([name for rule_sets in RULE_SETS.values() for name in rule_sets]),
    help="The rule set. The default is standard for shogi, and federation for chu shogi.",
)
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="The files' encoding, such as cp932 or gb18030. Needed only if names come out wrong.",
)
