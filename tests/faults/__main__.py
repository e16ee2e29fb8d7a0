"""The long form: python -m tests.faults --kills 1000 --seed 1 [--postgresql]"""

import asyncio
import sys

import click

from tests.faults.plans import until_killed
from tests.faults.trial import trial

_MOST_SHOWN = 30


@click.command()
@click.option("--kills", type=click.IntRange(0), default=1000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--postgresql", is_flag=True, help="Two workers on a cluster of its own, in place of SQLite.")
@click.option("--log", type=click.File("w"), help="Keep what the servers printed in this file.")
def main(kills, seed, postgresql, log):
    """Play games on a temporary club while faults fall on it, and check that nothing was lost."""
    with click.progressbar(length=kills, label="Kills", show_pos=True, file=sys.stderr) as bar:
        report = asyncio.run(
            trial(
                until_killed(kills),
                seed,
                postgresql=postgresql,
                on_fault=lambda mishaps: bar.update(mishaps.kills - bar.pos),
            )
        )
    if log:
        log.write(report.printed)
    for name, count in report.counts.items():
        click.echo(f"{count:9,}  {name}")
    click.echo(f"{len(report.breaches):9,}  breaches")
    for breach in report.breaches[:_MOST_SHOWN]:
        click.echo(breach, err=True)
    sys.exit(bool(report.breaches))


if __name__ == "__main__":
    main()
