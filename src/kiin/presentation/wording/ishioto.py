"""The Ishioto book's verdicts, clauses and readings."""

from kiin.presentation.language import phrase
from kiin.presentation.wording.book import BookText, ClauseText, ReadingText
from kiin.presentation.wording.ishioto_tables import HANDICAPS, RANKS, figures
from kiin.rulebooks.ishioto import clauses

SENTENCES = {
    "size_not_offered": phrase(
        "A board of {size} lines is not offered for this kind of game. Choose from: {offered}."
    ),
    "rated_clock_not_offered": phrase("A rated game is played at the jikkuri or the hayago time."),
    "free_clock_not_offered": phrase(
        "Choose main time from {main} minutes, byoyomi from {byoyomi} seconds, and 0 to {reserves} reserves."
    ),
    "stones_not_offered": phrase("A handicap of {stones} stones is not offered. The most is {most}."),
    "even_komi_fixed": phrase("An even game has komi {even_komi}, not {komi}."),
    "komi_not_offered": phrase(
        "With a handicap, komi is a whole number from {most} to reverse komi {reverse}, not {komi}."
    ),
    "colour_needed": phrase("With a handicap, choose who takes Black."),
    "table_needs_full_board": phrase(
        "The handicap table is only for the board of rated games. Choose the handicap yourself."
    ),
    "table_differs": phrase(
        "The table gives “{handicap_name}”, with the lower rating as Black. For other terms, name the stones."
    ),
    "gap_too_wide": phrase(
        "The ratings are {gap} apart. From {limit} apart, only a free game can be played."
    ),
    "rank_not_declared": phrase(
        "Both players need a rating for this. A member gets one by declaring a rank."
    ),
    "rank_not_declarable": phrase("{rank} cannot be declared. Choose from {highest} to {lowest}."),
    "rank_declared": phrase("Declared {rank}, which starts at {rating}."),
    "rating_imported": phrase("Brought in with a rating of {rating}."),
    "rating_gain": phrase("{winner} won, and gains {gain}. The loser drops the same."),
    "counted": phrase("{winner} wins by {margin}."),
    "jigo": phrase("Jigo, which White wins."),
    "agreed_no_result": phrase("No result, by agreement."),
    "under_two_moves": phrase("No result: the game ended before both had played a stone."),
}

_CLAUSES = {
    clauses.RATED_BOARD: ClauseText(
        phrase("Board for rated games"), phrase("Rated games use a board of {rated_sizes} lines.")
    ),
    clauses.RATED_TIME: ClauseText(
        phrase("Time for rated games"),
        phrase("Jikkuri is {jikkuri}. Hayago is {hayago}."),
        ("G9",),
    ),
    clauses.RATED_HANDICAP: ClauseText(
        phrase("Handicap for rated games"),
        phrase(
            "An even game has {even}. Otherwise Black plays first or takes 2 to {most_stones} stones,"
            " with anything from {most_komi} to {least_komi}."
        ),
        ("G15",),
    ),
    clauses.RATED_LIMIT: ClauseText(
        phrase("Limit on the rating gap"),
        phrase("Two players who are {rated_gap_limit} or more apart can meet only in free games."),
        ("G8",),
    ),
    clauses.FREE_BOARD: ClauseText(
        phrase("Board for free games"),
        phrase("Any two members may play a free game, on {free_sizes} lines. It never moves a rating."),
    ),
    clauses.FREE_TIME: ClauseText(
        phrase("Time for free games"),
        phrase(
            "Combine a main time ({free_main_minutes} minutes) with byoyomi ({free_byoyomi_seconds} "
            "seconds) and up to {free_most_reserves} reserves. Kiin also offers free games with no "
            "clock."
        ),
    ),
    clauses.FREE_HANDICAP: ClauseText(
        phrase("Handicap for free games"),
        phrase("The choice of stones and komi is the same as in rated games."),
    ),
    clauses.RESIGNATION: ClauseText(
        phrase("Resignation"), phrase("Either player may resign at any time, and loses.")
    ),
    clauses.COUNTING: ClauseText(
        phrase("Counting"),
        phrase("After two passes in a row, the players mark the dead stones and the higher count wins."),
        ("G11", "G12"),
    ),
    clauses.TIME_LOSS: ClauseText(
        phrase("Loss on time"),
        phrase("A player who runs through all their time without moving loses."),
        ("G9",),
    ),
    clauses.JIGO: ClauseText(phrase("Jigo"), phrase("When the counts are equal, the win goes to White.")),
    clauses.CYCLES: ClauseText(
        phrase("Ko and long cycles"),
        phrase(
            "The server does not stop a triple ko or the like. The players talk, and may agree to no result."
        ),
        ("G10",),
    ),
    clauses.DISCONNECTION: ClauseText(
        phrase("Disconnection"),
        phrase(
            "Play goes on if a disconnected player is back within {absence_at_once} seconds. If not, "
            "the other may claim the win."
        ),
        ("G14",),
    ),
    clauses.UNDER_TWO_MOVES: ClauseText(
        phrase("Under two moves"), phrase("A game has no result unless both players have moved."), ("G13",)
    ),
    clauses.RATING: ClauseText(
        phrase("Starting rating"),
        phrase(
            "A new member declares a rank from {highest_declared_rank} to 15 kyu, which sets their "
            "first rating."
        ),
        ("G7",),
    ),
    clauses.RATING_FORMULA: ClauseText(
        phrase("Rating formula"),
        phrase(
            "The winner gains {base_gain}, plus {gain_per_100_points}% of the amount by which the "
            "loser was rated higher once the handicap is allowed for. The loser drops the same."
        ),
        ("G4", "G5", "G6", "G8"),
    ),
    clauses.HANDICAP_TABLE: ClauseText(
        phrase("Handicap table"),
        phrase("Each gap in rating has its stones and komi, and each handicap has a value in the formula."),
        ("G1", "G2", "G3"),
        HANDICAPS,
    ),
    clauses.RANK_TABLE: ClauseText(
        phrase("Rank table"),
        phrase("The rank shown follows the rating up and down. It is a guide within this club alone."),
        table=RANKS,
    ),
}

_READINGS = {
    "G1": ReadingText(
        phrase(
            "In the printed table, the five rows for gaps of 795 to 869 are worth 803, 818, 833, 848 and 863."
        ),
        phrase("The book prints 773 in all five. Every other handicap row is its lowest gap plus 8."),
    ),
    "G2": ReadingText(
        phrase(
            "A handicap is worth {first_value} + {points_per_stone} × (stones − 1) − "
            "{points_per_komi} × komi. Playing first counts as one stone."
        ),
        phrase("This gives every row, and covers playing first with komi, which has no row."),
    ),
    "G3": ReadingText(
        phrase("In the printed table, a gap of 100 means Black first, with reverse komi 1."),
        phrase("The book's example says otherwise in passing, but its sum does not use that."),
    ),
    "G4": ReadingText(
        phrase("The formula uses the handicap that was played: added for Black, taken off for White."),
        phrase("The book's example uses none for an even game at a gap of 100."),
    ),
    "G5": ReadingText("{rounding}", phrase("Ratings are whole numbers."), ("rounding",)),
    "G6": ReadingText(
        phrase("The floor on the winner's gain: {least_gain}. The ceiling: {most_gain}."),
        phrase("The book speaks of the winner's increase."),
        ("least_gain", "most_gain"),
    ),
    "G7": ReadingText(
        phrase("{starts_at} 15 kyu starts at {lowest_rank_start}."),
        phrase("The book prints only where each band begins."),
        ("starts_at", "lowest_rank_start", "highest_declared_rank"),
    ),
    "G8": ReadingText(
        phrase(
            "The ratings at the start of a game count, and the gap is tested when a challenge is accepted. "
            "A member plays one rated game at a time."
        ),
        phrase("The formula starts from the ratings before the game."),
    ),
    "G9": ReadingText(
        phrase(
            "Each move gets fresh byoyomi. Going over it spends reserves one by one, and the rest of a "
            "started reserve is lost. A move exactly on the limit is in time."
        ),
        phrase("This is the usual practice in Japan."),
    ),
    "G10": ReadingText(
        phrase("Retaking a ko at once is refused, and so is suicide. A longer cycle ends only by agreement."),
        phrase("The book leaves long cycles to the players."),
    ),
    "G11": ReadingText(
        phrase(
            "Territory and prisoners count. Nothing in a seki scores, nor does a false eye that must be "
            "filled, and handicap stones earn White nothing. White's win by jigo is rated like any other."
        ),
        phrase("The book counts territory, as Japanese rules do."),
    ),
    "G12": ReadingText(
        phrase(
            "Both must accept the same marking, and any change clears both acceptances. Either may resume "
            "play, and the other moves first. Either may refer the count to an officer, and both may then "
            "play elsewhere. Silence never makes a count final."
        ),
        phrase("This follows article 9 of the Japanese rules of Go."),
    ),
    "G13": ReadingText(
        phrase(
            "Each side must have played a stone, however the game ends. "
            "Passes and handicap stones do not count."
        ),
        phrase("The book asks for a move from both."),
    ),
    "G14": ReadingText(
        phrase(
            "The clocks stop while a player is disconnected. After {absence_at_once} seconds away, or"
            " {absence_in_all} in all, the other may claim the win until they play on. While both are"
            " away, or the server is down, no time runs."
        ),
        phrase("The book resumes a game on reconnection, and decides it only on a claim."),
        ("absence_at_once", "absence_in_all"),
    ),
    "G15": ReadingText(
        phrase("Handicap stones go on the star points, and White moves next. An even game draws for colour."),
        phrase("This is the usual order."),
    ),
}

BOOKS = (
    BookText(
        clauses.BOOK,
        phrase("Ishioto rules"),
        {clause.name: text for clause, text in _CLAUSES.items()},
        _READINGS,
        figures=figures,
    ),
)
