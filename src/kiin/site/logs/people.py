"""Logging who came in, who failed to, and what officers did."""

import logging
from typing import Any

from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.db import transaction
from django.db.models.signals import post_save
from django.http import HttpRequest

from kiin.files.names import name_key
from kiin.storage.models import Member, OfficerAct

logger = logging.getLogger(__name__)


def log_people() -> None:
    user_logged_in.connect(_signed_in)
    user_login_failed.connect(_failed)
    post_save.connect(_acted, OfficerAct)


def _signed_in(request: HttpRequest, user: Member, **_: Any) -> None:
    logger.info("Signed in from %s: member %d %r", request.META.get("REMOTE_ADDR"), user.id, user.name)


def _failed(request: HttpRequest, credentials: dict[str, str], **_: Any) -> None:
    # What was typed is left out, as people type their password where their name should go.
    member = Member.objects.filter(name_key=name_key(credentials.get("username", ""))).first()
    whom = f"member {member.id} {member.name!r}" if member else "no such member"
    logger.info("Sign-in failed from %s: %s", request.META.get("REMOTE_ADDR"), whom)


def _acted(instance: OfficerAct, created: bool, **_: Any) -> None:
    # The facts may be private, and stay in the audit.
    if created:
        values = instance.id, instance.officer_id, instance.officer.name, instance.code
        transaction.on_commit(
            lambda: logger.info("Officer's act %d by member %d %r: %s", *values), robust=True
        )
