"""Kinds of sheet, and the figures that a preview or an export names."""

from kiin.presentation.language import phrase

RATING = phrase("Rating")
GO_RANK = phrase("Go rank")
SHOGI_RANK = phrase("Shogi rank")
CHUSHOGI_RANK = phrase("Chu shogi rank")
PLACE = phrase("Place")
EMAIL = phrase("Email address")
MEMBERSHIP = phrase("Membership")
RANKING = phrase("Ranking")
WINS = phrase("Games won")
LOSSES = phrase("Games lost")

MEMBERS = phrase("Members")
ABOUT_MEMBERS = phrase(
    "Names, with addresses, ranks and ratings where you have them. Import this sheet first."
)
GO_RESULTS = phrase("Go results")
ABOUT_GO_RESULTS = phrase("A row for each rated game: the date, the players, stones, komi and the winner.")
