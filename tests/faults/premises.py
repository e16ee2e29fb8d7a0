"""All that a club needs to be served, in one temporary folder."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.faults.databases import Cluster, Sqlite
from tests.faults.disk import disk_at
from tests.faults.post import Post
from tests.faults.processes import Processes

_WORKERS = 2


class Premises(ExitStack):
    def __init__(self, *, postgresql):
        super().__init__()
        self.has_workers = postgresql
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-faults-")))
            # PostgreSQL may run as another user.
            self.folder.chmod(0o755)
            self.disk = stack.enter_context(disk_at(self.folder / "disk"))
            data = self.folder / "disk" / "club"
            self.database = (
                stack.enter_context(Cluster(self.folder / "disk" / "cluster", self.folder / "postgresql.log"))
                if postgresql
                else Sqlite(data)
            )
            self.post = stack.enter_context(Post())
            settings = self.database.settings | self.post.settings
            self.processes = stack.enter_context(
                Processes(self.folder, data, settings, _WORKERS if postgresql else 1)
            )
            self.push(stack.pop_all())

    @property
    def writer_pid(self):
        """The process that writes the database's files."""
        return self.database.pid if self.has_workers else self.processes.pid
