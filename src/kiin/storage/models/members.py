"""Members, their roles, and the secrets that stand for them."""

from functools import cached_property

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from kiin.files.names import MOST_CHARACTERS, name_key

# What Django's validator lets through. PostgreSQL would refuse more than the column's length.
MOST_IN_AN_ADDRESS = 320


class Role(models.TextChoices):
    ADMINISTRATOR = "administrator"
    GO_OFFICER = "go_officer"
    SECRETARY = "secretary"
    DIRECTOR = "director"
    COMMITTEE = "committee"
    MODERATOR = "moderator"


def club_language() -> str:
    """Migrations import it by this name."""
    return settings.LANGUAGE_CODE


class MemberManager(BaseUserManager["Member"]):
    def get_by_natural_key(self, username: str | None) -> "Member":
        return self.get(name_key=name_key(username or ""))


class Member(AbstractBaseUser):
    """An applicant who awaits approval is not active, nor is one who has left.

    An imported member has no password. A suspended one stays active, and `suspended_until` is the last day,
    or `date.max`. Raising `sign_in_round` signs every browser out.
    """

    name = models.CharField(max_length=MOST_CHARACTERS)
    name_key = models.TextField(unique=True)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)
    left_on = models.DateField(null=True)
    suspended_until = models.DateField(null=True)
    suspension_reason = models.TextField(blank=True)
    sign_in_round = models.IntegerField(default=0)
    email = models.EmailField(max_length=MOST_IN_AN_ADDRESS, blank=True)
    is_email_confirmed = models.BooleanField(default=False)
    language = models.CharField(max_length=2, default=club_language)
    muted_topics = models.JSONField(default=list)
    shogi_rank = models.CharField(max_length=8, blank=True)
    chushogi_rank = models.CharField(max_length=8, blank=True)

    objects = MemberManager()
    USERNAME_FIELD = "name_key"

    class Meta:
        # The few who are not ordinary members, so that no page reads through all the rest.
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="members_not_active"),
            models.Index(
                fields=["chushogi_rank"], condition=models.Q(is_active=True), name="members_by_chushogi_rank"
            ),
            models.Index(
                fields=["suspended_until"],
                condition=models.Q(suspended_until__isnull=False),
                name="members_suspended",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        return f"{super().get_session_auth_hash()}:{self.sign_in_round}"

    @cached_property
    def roles(self) -> frozenset[str]:
        return frozenset(grant.role for grant in self.grants.all())

    @property
    def go_rating(self) -> int | None:
        return self.standing.rating if hasattr(self, "standing") else None


class FormerName(models.Model):
    """What a member was called before a merger or a change of name, as old sheets still call them."""

    name_key = models.TextField(primary_key=True)
    member = models.ForeignKey(Member, models.CASCADE, related_name="former_names")


class RoleGrant(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="grants")
    role = models.CharField(max_length=32, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["role", "member"], name="one_grant_of_a_role")]


class ApiToken(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=60, blank=True)
    created_at = models.DateTimeField(default=timezone.now)


class OneTimeLink(models.Model):
    """Sets a member's password or, with no member, makes the first administrator."""

    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
