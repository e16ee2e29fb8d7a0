import pytest

from kiin.presentation.language import _catalogue


@pytest.mark.parametrize(("language", "wording"), [("en", "Black"), ("ja", "黒")])
def test_a_catalogue_that_two_first_requests_both_make_still_translates(language, wording):
    make = _catalogue.__wrapped__
    for catalogue in make("rulings", language), make("rulings", language):
        assert (catalogue.gettext("Black"), catalogue.gettext("in no catalogue")) == (
            wording,
            "in no catalogue",
        )
