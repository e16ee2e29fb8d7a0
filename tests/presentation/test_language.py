import gettext
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from kiin.presentation import language


def test_two_threads_may_be_the_first_to_need_a_catalogue(monkeypatch):
    """As after a restart, when every player comes back at once."""
    together, read = Barrier(2), gettext.translation

    def read_together(domain, *arguments, **options):
        if domain == "rulings":
            together.wait(10)
        return read(domain, *arguments, **options)

    monkeypatch.setattr(gettext, "translation", read_together)
    language._kept.cache_clear()
    with ThreadPoolExecutor(2) as threads:
        found = threads.map(lambda text: language.translate("rulings", "ja", text), ["in no catalogue"] * 2)
    assert list(found) == ["in no catalogue"] * 2
