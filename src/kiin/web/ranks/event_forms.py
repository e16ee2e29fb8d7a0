"""What a director fills in to run an event."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from kiin.files.names import MOST_CHARACTERS
from kiin.rulebooks.chushogi_ranks import history, pairing
from kiin.rulebooks.chushogi_ranks.scale import FIFTH_DAN, RANKS, SEVERITY
from kiin.services import clock
from kiin.services.ranks.events import MOST_ENTRANTS
from kiin.services.ranks.rounds import Choice, Pair
from kiin.storage.models import Member
from kiin.web.forms.fields import choice_field, day_field, offer_days, past_day_field
from kiin.web.ranks.tags import SYSTEMS, event_kind, odds_name
from kiin.web.tags import rank_name

_DAYS_FOR_AN_ONLINE_ROUND = 60
_BY_THE_DRAW = gettext_lazy("Automatic")


def handicap_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=gettext_lazy("Handicap"), choices=lambda: [(each, odds_name(each)) for each in SEVERITY]
    )


def key_field() -> forms.UUIDField:
    """It tells a form that is sent again from a new one."""
    return forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)


class EventForm(forms.Form):
    series = forms.CharField(
        label=gettext_lazy("Series"),
        help_text=gettext_lazy("Use the same name each time, so that titles in a row are seen."),
        max_length=MOST_CHARACTERS,
        widget=forms.TextInput({"list": "series", "autocomplete": "off"}),
    )
    number = forms.IntegerField(
        label=gettext_lazy("Its number in the series"),
        help_text=gettext_lazy("Leave it blank for the next."),
        min_value=1,
        max_value=999,
        required=False,
    )
    name = forms.CharField(
        label=gettext_lazy("A name of its own, if it has one"), max_length=MOST_CHARACTERS, required=False
    )
    kind = choice_field(
        gettext_lazy("Kind of event"),
        lambda: [
            (kind, event_kind(kind)) for kind in (history.CORRESPONDENCE, history.MEETING, history.APPROVED)
        ],
        help_text=gettext_lazy(
            "A correspondence tournament is played here. A meeting is played over real boards, and at an "
            "approved one each game needs its record."
        ),
        initial=history.CORRESPONDENCE,
    )
    system = choice_field(gettext_lazy("Pairing"), SYSTEMS, initial=pairing.ROUND_ROBIN)
    key = key_field()


class CriterionForm(forms.Form):
    wins = forms.IntegerField(
        label=gettext_lazy("Wins needed"),
        help_text=gettext_lazy("Leave it blank for the winner of the event."),
        min_value=1,
        max_value=MOST_ENTRANTS,
        required=False,
    )
    rank = forms.CharField(
        label=gettext_lazy("The new rank"),
        max_length=8,
        widget=forms.Select(
            choices=[(rank, lazy(rank_name, str)(rank)) for rank in RANKS[1 : FIFTH_DAN + 1]]
        ),
        initial="初段",
    )


class ApprovalForm(forms.Form):
    day = past_day_field(gettext_lazy("The day of the board's approval"), initial=clock.today)


class ExtensionForm(forms.Form):
    last_day = day_field(gettext_lazy("The new last day"))


class RoundForm(forms.Form):
    last_day = day_field(gettext_lazy("The round's last day"))

    def __init__(self, data: QueryDict | None, pairs: Sequence[Pair], *, is_online: bool) -> None:
        last_day = clock.today() + timedelta(days=_DAYS_FOR_AN_ONLINE_ROUND if is_online else 0)
        super().__init__(data, initial={"last_day": last_day})
        if is_online:
            offer_days(self.fields["last_day"], clock.today())
        self._pairs = pairs
        for number, (black, white) in enumerate(pairs):
            if black and white:
                handicap = self.fields[f"handicap_{number}"] = handicap_field()
                handicap.required = False
                self.fields[f"white_{number}"] = forms.TypedChoiceField(
                    label=gettext_lazy("Uwate or gote"),
                    choices=[("", _BY_THE_DRAW), (black.id, black.name), (white.id, white.name)],
                    coerce=int,
                    empty_value=None,
                    required=False,
                )

    def boards(self) -> Iterator[tuple[Member, Member | None, list[forms.BoundField]]]:
        for number, (black, white) in enumerate(self._pairs):
            if black:
                yield black, white, [self[f"handicap_{number}"], self[f"white_{number}"]] if white else []

    def choices(self) -> list[Choice]:
        given = self.cleaned_data
        return [
            Choice(given.get(f"handicap_{number}") or Choice().handicap, given.get(f"white_{number}"))
            for number in range(len(self._pairs))
        ]


class WinnerForm(forms.Form):
    def __init__(self, data: QueryDict | None, leaders: Sequence[Member]) -> None:
        super().__init__(data)
        if leaders:
            self.fields["winner"] = forms.TypedChoiceField(
                label=gettext_lazy("The event's winner"),
                choices=[(leader.id, leader.name) for leader in leaders],
                coerce=int,
                widget=forms.RadioSelect,
                initial=leaders[0].id if len(leaders) == 1 else None,
            )
