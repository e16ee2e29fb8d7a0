"""What a preview's lines are about, and the names of the kinds of sheet."""

from kiin.presentation.language import phrase

RANK = phrase("Chu shogi rank")
DECLARED = phrase("Rank held before the records")
REVIEW = phrase("Review for 6 dan")
GAMES_THAT_DAY = phrase("Games that day")

RANKS = phrase("Chu shogi ranks already held")
ABOUT_RANKS = phrase("A row for each rank, with its date if that is known. A member may have several rows.")
RESULTS = phrase("Chu shogi results")
ABOUT_RESULTS = phrase("A row for each game. Ranks are worked out from them.")
EVENTS = phrase("Chu shogi events and winners")
ABOUT_EVENTS = phrase("A row for each past event, with its series and number. Titles count towards 6 dan.")
REGISTER = phrase("Register of chu shogi ranks")
ROSTERS = phrase("League rosters")
ABOUT_ROSTERS = phrase("The classes and seeds of past terms, with each term's number, year and plan.")
LEAGUE_RESULTS = phrase("League results")
ABOUT_LEAGUE_RESULTS = phrase("The games of past terms, after their rosters. Honours follow from them.")
MEIJIN = phrase("Earlier Mail Meijin")
ABOUT_MEIJIN = phrase("For terms of which only the winner is known.")
ACCOUNTS = phrase("League accounts")
ABOUT_ACCOUNTS = phrase("A row for each fee, donation or cost.")
TABLES = phrase("League tables")
