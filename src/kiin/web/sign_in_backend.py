"""Whose password is checked, and whose cookie counts."""

from typing import Any

from django.contrib.auth.backends import AllowAllUsersModelBackend

from kiin.storage.callers import active_member
from kiin.storage.models import Member


class SignInBackend(AllowAllUsersModelBackend):
    """The sign-in form itself turns an applicant away, and can then say why. No cookie lets one in."""

    def get_user(self, user_id: Any) -> Member | None:
        return active_member(user_id)
