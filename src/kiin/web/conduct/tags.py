"""What this app adds to other apps' pages."""

from datetime import date

from django import template

from kiin.services import members
from kiin.services.conduct import blocks, moderators, reports
from kiin.storage.models import Member

register = template.Library()
register.filter("blocked_members", blocks.blocked_by)
register.filter("has_blocked", blocks.has_blocked)


@register.filter
def is_suspended(member: Member) -> bool:
    return members.suspension_of(member) is not None


@register.filter
def is_suspended_without_end(member: Member) -> bool:
    return member.suspended_until == date.max


@register.filter
def keeps_order(member: Member) -> bool:
    return bool(member.roles & moderators.ROLES)


@register.filter
def has_reports(member: Member) -> bool:
    return keeps_order(member) and reports.waiting_for(member).exists()
