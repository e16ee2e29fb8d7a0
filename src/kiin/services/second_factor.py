"""A second factor: the codes of an authenticator app (RFC 6238), and one-time recovery codes."""

import base64
import logging
import math
import secrets
import unicodedata

import pyotp
from django.db.models import F
from django.utils.crypto import constant_time_compare, salted_hmac

from kiin.referee.clock import MINUTE, SECOND
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock, credentials, feed, members, notices
from kiin.services.mail import outbox
from kiin.services.store import writer
from kiin.storage.models import ApiToken, CalendarAddress, Member, Role, SecondFactor

FREE_TRIES = 5
_LONGEST_WAIT = 24 * 60 * MINUTE
_STEP = 30 * SECOND
_SEED_BYTES = 20
_RECOVERY_CODES = 10
_GROUPS_IN_A_RECOVERY_CODE = 5
# Six figures, give or take a slip. Anything else was meant for a recovery code, or is a part of one.
_LENGTHS_FROM_THE_APP = (5, 6, 7)

logger = logging.getLogger(__name__)


def is_on(member: Member) -> bool:
    return SecondFactor.objects.filter(member=member).exists()


def recovery_codes_left(member: Member) -> int:
    factor = SecondFactor.objects.filter(member=member).first()
    return len(factor.recovery_digests) if factor else 0


def new_salt() -> str:
    return secrets.token_hex(32)


def seed_of(salt: str) -> str:
    digest = salted_hmac("kiin.second_factor", salt, algorithm="sha256").digest()
    return base64.b32encode(digest[:_SEED_BYTES]).decode()


def address_for_app(member: Member, salt: str) -> str:
    """What the QR code holds. A colon would end the club's name early."""
    club, name = (each.replace(":", " ") for each in (members.club().name or "Kiin", member.name))
    return pyotp.TOTP(seed_of(salt)).provisioning_uri(name=name, issuer_name=club)


def revoke_secrets(member: Member) -> None:
    """Part of a unit. Whoever knew only the password may have made these, and they ask for no code."""
    ApiToken.objects.filter(member=member).delete()
    CalendarAddress.objects.filter(member=member).delete()


def turn_on(member: Member, salt: str, code: str) -> list[str]:
    """Answers the recovery codes. Whatever let anybody in without a code stops working."""

    def unit() -> list[str]:
        if is_on(member):
            raise refusal("second_factor_already_on")
        if (step := _step_of(salt, _plain(code))) is None:
            raise refusal("wrong_code")
        revoke_secrets(member)
        _changed(member, Ruling("second_factor_on"))
        return _issue_recovery_codes(SecondFactor(member=member, salt=salt, last_step=step))

    codes = writer.run(unit)
    member.refresh_from_db(fields=["sign_in_round"])
    return codes


def turn_off(member: Member) -> None:
    """The caller has had the password and a code."""

    def unit() -> None:
        _factor_of(member).delete()
        _changed(member, Ruling("second_factor_off"))

    writer.run(unit)
    member.refresh_from_db(fields=["sign_in_round"])


def remove(member: Member) -> None:
    """For the server's own command line. No officer acts, so the audit cannot hold it: notices do."""

    def unit() -> None:
        _factor_of(member).delete()
        end_sign_ins(member)
        notices.send_always(member.id, Ruling("second_factor_removed"))
        others = set(members.holding(Role.ADMINISTRATOR)) - {member.id}
        notices.send(others, Ruling("second_factor_removed_from", facts={"name": member.name}), topic=None)

    writer.run(unit)
    logger.warning("Second factor removed at the command line: member %d %r", member.id, member.name)


def renew_recovery_codes(member: Member) -> list[str]:
    return writer.run(lambda: _issue_recovery_codes(_factor_of(member)))


def spend(member: Member, code: str) -> bool:
    """Uses a code up, and answers whether it was a recovery code. Raises Refused."""
    # The unit answers its refusal, as raising it would undo the count of wrong codes.
    answer = writer.run(lambda: _weigh(_factor_of(member), _plain(code)))
    if isinstance(answer, Refused):
        raise answer
    return answer


def end_sign_ins(member: Member) -> None:
    """Part of a unit."""
    Member.objects.filter(id=member.id).update(sign_in_round=F("sign_in_round") + 1)
    feed.access.publish(member.id)


def _weigh(factor: SecondFactor, code: str) -> bool | Refused:
    now = clock.wall()
    wait = factor.next_try - now
    digest = credentials.digest_of(factor.salt + code)
    # A recovery code is too long to guess, so it need not wait, and wrong codes cannot shut its owner out.
    if is_recovery := digest in factor.recovery_digests:
        factor.recovery_digests.remove(digest)
    # A wait beyond the longest was set before the clock was put back.
    elif 0 < wait <= _LONGEST_WAIT:
        return _not_taken(code, wait)
    elif (step := _step_of(factor.salt, code)) is None:
        return _not_taken(code, _count_wrong(factor, now))
    elif step <= factor.last_step:
        return refusal("code_used")
    else:
        factor.last_step = step
    factor.wrong_in_a_row = factor.next_try = 0
    factor.save()
    return is_recovery


def _not_taken(code: str, wait: int) -> Refused:
    is_from_app = len(code) in _LENGTHS_FROM_THE_APP
    if minutes := math.ceil(wait / MINUTE):
        return refusal("too_many_codes" if is_from_app else "wrong_recovery_code_in_wait", minutes=minutes)
    return refusal("wrong_code" if is_from_app else "wrong_recovery_code")


def _count_wrong(factor: SecondFactor, now: int) -> int:
    """Answers the wait that it starts, or 0."""
    factor.wrong_in_a_row += 1
    wait = 0
    if factor.wrong_in_a_row >= FREE_TRIES:
        wait = min(MINUTE << (factor.wrong_in_a_row - FREE_TRIES), _LONGEST_WAIT)
        factor.next_try = now + wait
    if factor.wrong_in_a_row == FREE_TRIES:
        notices.send_always(factor.member_id, Ruling("wrong_codes_tried"))
    factor.save()
    return wait


def _step_of(salt: str, code: str) -> int | None:
    """One step either way allows for a phone's clock, and for slow typing."""
    app, present = pyotp.TOTP(seed_of(salt)), clock.wall() // _STEP
    steps = (present + 1, present, present - 1)
    return next((step for step in steps if constant_time_compare(app.generate_otp(step), code)), None)


def _plain(code: str) -> str:
    """A Japanese keyboard gives full-width digits, and apps show a code in groups."""
    return "".join(each for each in unicodedata.normalize("NFKC", code) if each.isascii() and each.isalnum())


def _issue_recovery_codes(factor: SecondFactor) -> list[str]:
    codes = [
        " ".join(f"{secrets.randbelow(10_000):04}" for _ in range(_GROUPS_IN_A_RECOVERY_CODE))
        for _ in range(_RECOVERY_CODES)
    ]
    factor.recovery_digests = [credentials.digest_of(factor.salt + _plain(code)) for code in codes]
    factor.save()
    return codes


def _factor_of(member: Member) -> SecondFactor:
    if factor := SecondFactor.objects.filter(member=member).first():
        return factor
    raise refusal("no_second_factor", name=member.name)


def _changed(member: Member, news: Ruling) -> None:
    """By mail alone: a notice would make the open page fetch with its old cookie, and be signed out."""
    end_sign_ins(member)
    outbox.news([member.id], None, [news])
