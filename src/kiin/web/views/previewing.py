"""A correction in two steps: its form, and then its effect, which the officer confirms."""

from collections.abc import Callable, Sequence
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse

from kiin.presentation.changes import Change, fingerprint
from kiin.web.views.common import refusals_on


def in_two_steps(
    request: HttpRequest,
    form: Form,
    preview: Callable[[], Sequence[Change]],
    confirm: Callable[[str], HttpResponse],
    show: Callable[..., HttpResponse],
) -> HttpResponse:
    """`confirm` is given the fingerprint of what was seen. `show` renders `parts/two_steps.html`."""
    if form.is_valid() and "back" not in request.POST:
        with refusals_on(form):
            if seen := request.POST.get("seen"):
                return confirm(seen)
            changes = preview()
            return show(form=form, changes=changes, seen=fingerprint(changes), answers=_answers(form))
    return show(form=form)


def _answers(form: Form) -> list[tuple[str, Any]]:
    """What was filled in, as it was worded."""
    return [
        (str(field.label), dict(getattr(field.field, "choices", ())).get(value, value))
        for field in form
        if (value := form.cleaned_data[field.name])
    ]
