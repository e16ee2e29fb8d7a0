"""Times every feature on a small club and on a large one, and prints the worst gaps first.

Usage: python -m benchmarks.speed [PATTERN] [--seed N] [--size SHARE] [--keep FOLDER] [--quick]
"""

import tempfile
from functools import partial
from pathlib import Path

import click

from benchmarks.speed import clubs, report, serverless
from benchmarks.speed.sizes import LARGE, SMALL


@click.command()
@click.argument("pattern", default="")
@click.option("--seed", default=1, help="Another seed makes other clubs.")
@click.option("--size", "share", default=1.0, help="The large club's size, as a share of 10,000 members.")
@click.option("--keep", type=Path, help="Build the clubs here, or use those that are here already.")
@click.option("--quick", is_flag=True, help="Leave out imports, exports and rebuilds.")
@click.option("--peers", type=Path, help="Where `npm install tsshogi@2.2 shogiops@0.18` was run.")
def main(pattern, seed, share, keep, quick, peers):
    """PATTERN is a regular expression, looked for in such names as 'page GET /ranking'."""
    serverless.show(pattern, quick, peers)
    large, found = LARGE.times(share), []
    with tempfile.TemporaryDirectory(prefix="kiin-speed-") as scratch:
        for size in (SMALL, large):
            folder = (keep or Path(scratch)).resolve() / f"{size.members}-members-seed-{seed}"
            click.echo(f"A club of {size.members:,} members and {size.results:,} results", err=True)
            imports = {} if folder.exists() else clubs.build(folder, size, seed)
            found.append(imports | clubs.measure(folder, size, partial(clubs.is_chosen, pattern, quick)))
    report.show(*found, large)


if __name__ == "__main__":
    main()
