"""What Kiin does where the rank rules are silent, and why."""

from kiin.presentation.language import phrase
from kiin.presentation.wording.book import ReadingText

READINGS = {
    "D1": ReadingText(
        phrase("“小駒落 or more” takes in every handicap."),
        phrase("Its definition is missing from a list that has the others."),
    ),
    "D2": ReadingText(
        phrase("Games count in the order that they end. {ranks_taken_at}"),
        phrase("The same results must always give the same ranks."),
        ("ranks_taken_at",),
    ),
    "D3": ReadingText(
        phrase("Each rank starts from nothing, even if the last had points to spare."),
        phrase("Every criterion speaks of games after the promotion."),
    ),
    "D4": ReadingText(
        phrase("Below 1 kyu, one opponent may be beaten any number of times."),
        phrase("The book limits this only from 1 kyu."),
    ),
    "D5": ReadingText(
        phrase("Of the wins over one opponent, the {wins_from_one_opponent} with the most points count."),
        phrase("The limit is on the number of wins."),
    ),
    "D6": ReadingText(
        "{counts_wins_as_giver}",
        phrase("The exception for such wins needs them to be worth something."),
        ("counts_wins_as_giver",),
    ),
    "D7": ReadingText(
        phrase(
            "The {window_games} games are counted back from the newest, passing over any beyond "
            "{window_games_with_one} with one opponent. A loss is never an opponent of its own."
        ),
        phrase("The exception speaks of winning."),
    ),
    "D8": ReadingText(
        "{promotes_early}",
        phrase("Promotion may come early, but the number of opponents is still needed."),
        ("promotes_early",),
    ),
    "D9": ReadingText(
        phrase("The total is a second way up, and may all come from one opponent."),
        phrase("This item sets no limit."),
    ),
    "D10": ReadingText(
        phrase("A draw takes a place among the games, and adds no win."),
        phrase("A winning rate is wins divided by games."),
    ),
    "D11": ReadingText(
        phrase(
            "The rate is not rounded. A title needs {title_dan_entrants} entrants who held a dan "
            "then, its winner among them. The figures alone never promote."
        ),
        phrase("The book leaves the decision to people."),
    ),
    "D12": ReadingText(
        phrase(
            "A 6 dan certifies up to {certifiers-六段}, a 7 dan up to {certifiers-七段}, and an 8 or 9 "
            "dan up to {certifiers-八段}. It is always a promotion, and always of somebody else."
        ),
        phrase("Each of those ranks names who may certify it."),
    ),
    "D13": ReadingText(
        phrase(
            "Until the ruling the game counts for nobody. If upheld, it counts from the day that it was "
            "played. Running out of time is no foul."
        ),
        phrase("The ruling decides whether it counts, not when."),
    ),
    "D14": ReadingText(
        phrase(
            "The board must approve before the first round. The ceiling goes by the rank that the entrant"
            " had then."
        ),
        phrase("Criteria have no force until they are approved."),
    ),
    "D15": ReadingText(
        phrase(
            "An event keeps the edition that it opened under. The time before a new edition is "
            "weighed once, and lowers nobody. Results and titles never grow too old."
        ),
        phrase("The article is about passing from one edition to the next."),
    ),
    "D16": ReadingText(
        phrase("A rank once awarded stands, with a note, if later entries take its basis away."),
        phrase("Nothing in the book lowers a rank."),
    ),
    "D17": ReadingText(
        phrase("A rank that a member already holds is taken from the members sheet."),
        phrase("No run of games leads to 6 dan by itself."),
    ),
    "D18": ReadingText(
        phrase("Byes, walkovers and adjudications decide places in an event, and no rank."),
        phrase("Ranks are earned by winning games."),
    ),
}
