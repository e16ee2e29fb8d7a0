"""The form for an edition of any book, and the club's own settings."""

from itertools import groupby
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy
from msgspec import Struct

from kiin.catalogue import ALL_BOOKS
from kiin.catalogue.editions import Shelf
from kiin.files.names import MOST_CHARACTERS
from kiin.presentation.language import translate
from kiin.presentation.wording.editions.labels import HEADINGS
from kiin.presentation.wording.editions.settings import names
from kiin.presentation.wording.terms import DOMAIN
from kiin.rulebooks.settings import amended, settings_of
from kiin.services import clock
from kiin.storage.own_rules import profile
from kiin.web.editions.fields import field_for
from kiin.web.editions.tags import book_title
from kiin.web.forms.fields import choice_field, day_field, text_field
from kiin.web.tags import language, sentence


class Block(Struct):
    """One field of the edition. A table has a `title`, and its cells in rows that have names."""

    title: str
    rows: list[tuple[str, list[forms.BoundField]]]
    faults: list[str]

    @property
    def has_errors(self) -> bool:
        return bool(self.faults) or any(cell.errors for _, cells in self.rows for cell in cells)


class Part(Struct):
    heading: str
    blocks: list[Block]

    @property
    def has_errors(self) -> bool:
        return any(block.has_errors for block in self.blocks)


class EditionForm(forms.Form):
    """Once it is valid, `edition` is the one in force with what was typed."""

    since = day_field(gettext_lazy("In force from"), first=clock.today, initial=clock.today)
    reason = text_field(
        gettext_lazy("Why it changes"),
        gettext_lazy("Members read this on the rules page. Name the meeting that decided it."),
        required=True,
    )
    revision = forms.IntegerField(
        widget=forms.HiddenInput, initial=lambda: profile().revision, min_value=0, max_value=2**31
    )

    def __init__(self, data: QueryDict | None, shelf: Shelf[Any]) -> None:
        super().__init__(data)
        self.present = self.edition = shelf.on(clock.today())
        self._shelf, self._settings = shelf, settings_of(self.present)
        self._faults: list[tuple[str, str]] = []
        for setting in self._settings:
            self.fields[setting.key] = field_for(setting)
            self.fields[setting.key].label = names(setting, language())[-1]

    def clean(self) -> None:
        if any(setting.key in self.errors for setting in self._settings):
            return
        self.edition = amended(
            self.present, {each.key: self.cleaned_data[each.key] for each in self._settings}
        )
        self._faults = [(field, sentence(fault)) for field, fault in self._shelf.faults(self.edition)]

    def is_valid(self) -> bool:
        return super().is_valid() and not self._faults

    def parts(self) -> list[Part]:
        parts: list[Part] = []
        for field, grouped in groupby(self._settings, lambda setting: setting.field):
            if field in HEADINGS:
                parts.append(Part(translate(DOMAIN, language(), HEADINGS[field]), []))
            cells = [(names(setting, language()), self[setting.key]) for setting in grouped]
            rows = [
                (" › ".join(row), [cell for _, cell in in_row])
                for row, in_row in groupby(cells, lambda cell: cell[0][1:-1])
            ]
            faults = [text for at, text in self._faults if at == field]
            parts[-1].blocks.append(Block(cells[0][0][0] if len(cells) > 1 else "", rows, faults))
        return parts


def _zones() -> list[tuple[str, str]]:
    areas = (
        "Asia/",
        "America/",
        "Europe/",
        "Africa/",
        "Australia/",
        "Pacific/",
        "Atlantic/",
        "Indian/",
        "UTC",
    )
    return [
        (zone, zone.replace("_", " ")) for zone in sorted(available_timezones()) if zone.startswith(areas)
    ]


class ClubForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The club's name"),
        help_text=gettext_lazy("It heads every page, and is printed on rosters and certificates."),
        max_length=MOST_CHARACTERS,
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        help_text=gettext_lazy("Dates and deadlines go by it. Japan is Asia/Tokyo."),
        choices=_zones,
    )
    language = choice_field(
        gettext_lazy("The club's language"),
        settings.LANGUAGES,
        help_text=gettext_lazy(
            "For new members' mail, and for a browser that asks for neither. Each member can choose "
            "their own."
        ),
    )
    books = forms.MultipleChoiceField(
        label=gettext_lazy("Games and rulebooks in use"),
        help_text=gettext_lazy(
            "Those left out leave the menus, and no new game starts under them. Their records stay."
        ),
        choices=lambda: [(book, book_title(book, with_game=True)) for book in ALL_BOOKS],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
