"""The editions in force today. None of these asks the database.

For an edition by its number or on another day, see the shelves in `catalogue.editions`.
"""

from kiin.catalogue import scale_on
from kiin.catalogue.editions import GO_EDITIONS, LEAGUE_EDITIONS, RANK_EDITIONS
from kiin.rulebooks.chushogi_ranks.edition import Edition as RankEdition
from kiin.rulebooks.ishioto.edition import Edition as GoEdition
from kiin.rulebooks.postal_league.edition import Edition as LeagueEdition
from kiin.rulebooks.protocol import RatingScale
from kiin.services import clock


def go() -> GoEdition:
    return GO_EDITIONS.on(clock.today())


def go_scale() -> RatingScale:
    return scale_on(clock.today())


def league() -> LeagueEdition:
    return LEAGUE_EDITIONS.on(clock.today())


def ranks() -> RankEdition:
    return RANK_EDITIONS.on(clock.today())
