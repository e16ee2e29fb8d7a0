import pytest


@pytest.fixture
def moderator(club):
    """One who is signed in to the pages. Reports that a test leaves are not for the next to find."""
    # Django is set up only after this file is loaded.
    from kiin.storage.models import Report, Role

    member = club.member(roles=[Role.MODERATOR])
    member.pages = club.visitor(member)
    yield member
    club.change(lambda: Report.objects.all().delete())
