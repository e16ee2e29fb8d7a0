"""What is filled in to confer a rank."""

from collections.abc import Iterable

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from kiin.rulebooks.chushogi_ranks.review import JUDGED
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.storage.models import Member
from kiin.web.forms.fields import text_field
from kiin.web.tags import rank_name

_CONDITIONS = (
    gettext_lazy("Knows the rules well"),
    gettext_lazy("Can judge a draw"),
    gettext_lazy("Is strong enough for a high dan"),
)
_REASON = gettext_lazy("A note, such as the meeting that decided it")


class RankForm(forms.Form):
    """The book checks the rank, so that a refusal has its clause."""

    rank = forms.CharField(label=gettext_lazy("The new rank"), max_length=8, widget=forms.RadioSelect)
    reason = text_field(_REASON)

    def __init__(self, data: QueryDict | None, member: Member, ranks: Iterable[str]) -> None:
        super().__init__(data)
        above = (rank for rank in ranks if level_of(rank) > level_of(member.chushogi_rank))
        self.fields["rank"].widget.choices = [(rank, rank_name(rank)) for rank in above]


class ReviewForm(forms.Form):
    judged = forms.MultipleChoiceField(
        label=gettext_lazy("The committee finds that this member:"),
        choices=list(zip(JUDGED, _CONDITIONS, strict=True)),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    reason = text_field(_REASON)
