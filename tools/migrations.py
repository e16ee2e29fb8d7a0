"""Write the migration for a change to the models.

Usage: python tools/migrations.py [--check]
"""

import sys
import tempfile
from pathlib import Path

from django.core.management import call_command

from kiin.site.club import open_club

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, open_club(Path(folder)):
        call_command("makemigrations", "kiin", "--no-header", *sys.argv[1:])
