"""What members and the secretary fill in."""

from typing import Any, cast
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from kiin.catalogue.editions import edition_of_term
from kiin.files.sheets.ranks import SHOGI_RANKS
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.wording.league import names
from kiin.rulebooks.postal_league.legs import legs
from kiin.services import clock
from kiin.services.league import accounts, opening
from kiin.storage.models import Fixture, LedgerKind, OutsideKind, Term
from kiin.web.forms.fields import (
    choice_field,
    day_field,
    member_field,
    offer_days,
    past_day_field,
    text_field,
)
from kiin.web.league.tags import LEDGER_KINDS, day
from kiin.web.tags import language, rank_name

GROUNDS = {
    "withdrawn_unreachable": gettext_lazy("Withdraw: cannot be reached"),
    "sanctioned_for_stoppage": gettext_lazy("Sanction: stopped without notice"),
    "sanctioned_for_lateness": gettext_lazy("Sanction: habitually late"),
    "sanctioned_as_unfit": gettext_lazy("Sanction: unfit for the event"),
}


def _years() -> list[tuple[int, str]]:
    spans = {year: legs(edition_of_term(year, clock.today()), "A", year) for year in opening.possible_years()}
    return [(year, f"{day(span[0].first_day)} – {day(span[-1].last_day)}") for year, span in spans.items()]


class TermForm(forms.Form):
    number = forms.IntegerField(label=gettext_lazy("The term's number"), min_value=1, max_value=999)
    year = forms.TypedChoiceField(
        label=gettext_lazy("Period"), choices=_years, coerce=int, widget=forms.RadioSelect
    )
    plan = choice_field(
        gettext_lazy("Plan"),
        {
            "A": gettext_lazy("Plan A: two legs"),
            "B": gettext_lazy("Plan B: three legs"),
        },
    )
    fee = forms.IntegerField(
        label=gettext_lazy("Entry fee, in yen"), min_value=0, max_value=accounts.MOST_YEN
    )


class EntryForm(forms.Form):
    name = member_field(gettext_lazy("The member who wrote or telephoned"))
    rank = forms.ChoiceField(
        label=gettext_lazy("Shogi rank"),
        required=False,
        choices=lambda: [("", gettext("Leave as it is")), *((rank, rank_name(rank)) for rank in SHOGI_RANKS)],
    )
    wants_meijin_class = forms.BooleanField(
        label=gettext_lazy("Ask for a transfer into the Meijin class"), required=False
    )


class OrderForm(forms.Form):
    sheet = forms.FileField(
        label=gettext_lazy("The sheet"),
        help_text=gettext_lazy(
            "CSV or Excel, with a column “name”, the highest first. “class” and “seed” may be added."
        ),
    )
    enters_all = forms.BooleanField(
        label=gettext_lazy("Also enter everybody on it"), required=False, initial=True
    )


class SeatForm(forms.Form):
    entrance = forms.IntegerField(min_value=1, max_value=2**31)
    class_number = forms.IntegerField(min_value=1, max_value=9999)
    seed = forms.IntegerField(min_value=1, max_value=9999)


class RequestForm(forms.Form):
    first_day = day_field(gettext_lazy("From"), initial=clock.today)
    last_day = day_field(gettext_lazy("Until"))
    note = text_field(gettext_lazy("A word to the secretary"), gettext_lazy("Other players do not see it."))

    def __init__(self, data: QueryDict | None, term: Term) -> None:
        super().__init__(data)
        for name in ("first_day", "last_day"):
            offer_days(self.fields[name], term.legs[0].first_day, term.legs[-1].last_day)


class RemovalForm(forms.Form):
    reason = text_field(
        gettext_lazy("Reason"), gettext_lazy("Only the player and the secretary see it."), required=True
    )


class OutsideForm(forms.Form):
    name = member_field(gettext_lazy("Member"))
    kind = choice_field(
        gettext_lazy("What happened"),
        {
            OutsideKind.OFFENCE: gettext_lazy("An offence in another event"),
            OutsideKind.POSTCARD_MEIJIN_CLASS: gettext_lazy("Played in the postcard league's Meijin class"),
            OutsideKind.RECOGNITION: gettext_lazy("The officers recognise their record"),
        },
    )
    day = past_day_field(gettext_lazy("Date"), initial=clock.today)
    note = text_field(gettext_lazy("Particulars"))


class ArrivalForm(forms.Form):
    means = choice_field(
        gettext_lazy("It came by"),
        lambda: [(means, names.means_name(means, language())) for means in names.MEANS],
        initial="postcard",
    )
    day = past_day_field(gettext_lazy("The day it reached you"), initial=clock.today)

    def __init__(self, data: QueryDict | None, fixture: Fixture, **options: Any) -> None:
        super().__init__(data, **options)
        offer_days(self.fields["day"], fixture.term.legs[fixture.leg - 1].first_day)


class MoveForm(ArrivalForm):
    move = forms.CharField(label=gettext_lazy("The move, as written"), max_length=40)
    ply = forms.IntegerField(widget=forms.HiddenInput)
    field_order = ["move"]


class ResultForm(ArrivalForm):
    winner = choice_field(gettext_lazy("Result"), ())
    is_foul = forms.BooleanField(label=gettext_lazy("The loser made a foul"), required=False)
    reason = text_field(gettext_lazy("Reason"), gettext_lazy("It is shown with the result."), required=True)
    field_order = ["winner", "is_foul"]

    def __init__(self, data: QueryDict | None, fixture: Fixture, *, is_correction: bool) -> None:
        super().__init__(data, fixture)
        self.winners: dict[str, str] = {
            BLACK: "▲" + gettext("{name} wins").format(name=fixture.black.name),
            WHITE: "△" + gettext("{name} wins").format(name=fixture.white.name),
        }
        if is_correction:
            self.winners["nobody"] = gettext("The game is not over")
        else:
            del self.fields["reason"]
        cast(forms.ChoiceField, self.fields["winner"]).choices = self.winners


class LedgerForm(forms.Form):
    kind = forms.TypedChoiceField(
        label=gettext_lazy("Kind"), choices=LEDGER_KINDS, coerce=LedgerKind, widget=forms.RadioSelect
    )
    amount = forms.IntegerField(
        label=gettext_lazy("Amount, in yen"), min_value=1, max_value=accounts.MOST_YEN
    )
    name = member_field(gettext_lazy("From a member (needed for a fee)"), required=False)
    day = past_day_field(gettext_lazy("Date"), initial=clock.today)
    note = text_field(gettext_lazy("Particulars"))
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)
