"""What Kiin does where the league's book is silent or misprinted, and why."""

from kiin.presentation.language import phrase
from kiin.presentation.wording.book import ReadingText

READINGS = {
    "L1": ReadingText(
        phrase(
            "Each class down is worth less by 1/{class_step_one_in} of its own size, rounded up: "
            "class c has {top_class_value} − (c − 1) × ⌈n/{class_step_one_in}⌉."
        ),
        phrase("A step is missing from the printed sum. The lines around it fix this one."),
        ("class_step_one_in",),
    ),
    "L2": ReadingText(
        phrase("With equal carry points, the player from the higher class comes first."),
        phrase("Equal points are settled the same way."),
    ),
    "L3": ReadingText(
        phrase(
            "The swap applies if there are again as many classes, two or more, the Meijin class keeps its"
            " size, all who earned a place in it enter, and nobody transfers in. Carry points settle "
            "everything else."
        ),
        phrase("The book gives carry points as the fallback."),
    ),
    "L4": ReadingText(
        phrase(
            "Classes are as few and as even as may be, the larger on top. Transfers go last in the Meijin"
            " class, and newcomers last of all. It is a draft until the secretary issues it."
        ),
        phrase("The book sets only the limit on size, and leaves the rest to the secretary."),
    ),
    "L5": ReadingText(
        phrase("Each leg is a round robin of the class, with all its games played at once."),
        phrase("The book speaks of a player having several opponents at a time."),
    ),
    "L6": ReadingText(
        phrase(
            "In the first leg, the higher seed is sente if the seeds are an odd distance apart, and gote "
            "otherwise."
        ),
        phrase("This shares the sides fairly."),
    ),
    "L7": ReadingText("{leap_day}", phrase("The book names the date."), ("leap_day",)),
    "L8": ReadingText(
        phrase(
            "A move that arrived before midnight counts, however late it is read. A game still running is"
            " unfinished."
        ),
        phrase("The book ends games by the date, with no extension."),
    ),
    "L9": ReadingText(
        phrase("A win by forfeit is {forfeit_win} points, and a loss by forfeit {forfeit_loss}."),
        phrase("The book has no other value."),
        ("forfeit_win", "forfeit_loss"),
    ),
    "L10": ReadingText(
        phrase("The games between two tied players do not decide their order."),
        phrase("The book goes by the seed alone."),
    ),
    "L11": ReadingText(
        phrase(
            "A repetition is the fourth time that board, hands and turn are the same. A side that has "
            "checked on every move since the first of them loses, whoever moved last."
        ),
        phrase("This is the usual meaning of both terms."),
    ),
    "L12": ReadingText(
        phrase("Sente's king must reach 5一, and gote's 5九."),
        phrase(
            "The book's brackets name where each king starts. Read otherwise, they would win before the "
            "first move."
        ),
    ),
    "L13": ReadingText(
        phrase(
            "All of a player's pieces count but the king, rooks and bishops as 5. The win comes by itself"
            " after that player's move. There is no declaration and no draw."
        ),
        phrase("The book gives this one way to end an impasse."),
    ),
    "L14": ReadingText(
        phrase("{illegal_moves} An unclear move is never guessed. The secretary can record a foul."),
        phrase("A move is never guessed, and the usual rules still allow a loss by foul."),
        ("illegal_moves",),
    ),
    "L15": ReadingText(
        phrase(
            "Running and later games are lost. Finished games, and those already unfinished, stand. If "
            "both players are out, both lose."
        ),
        phrase("The book does not mention later legs."),
    ),
    "L16": ReadingText(
        phrase(
            "Every game of the term is lost, past wins included, and each opponent wins. Two sanctioned "
            "players both lose. The player gets no prize."
        ),
        phrase("The book says all games."),
    ),
    "L17": ReadingText(
        phrase(
            "Kiin flags a turn that has stood {silent_days_in_one_game} days, or {silent_days_in_all}"
            " days without any move while two or more opponents wait. The day of receipt and approved"
            " pauses do not count. Late replies that overlap are one episode. The secretary decides."
        ),
        phrase("The book gives the days and not how to count them."),
    ),
    "L18": ReadingText(
        phrase("A pause stops the count of silent days, and never the deadline."),
        phrase("The book allows no extension."),
    ),
    "L19": ReadingText(
        phrase("A sanction bars entry. A stoppage that was not sanctioned only warns the secretary."),
        phrase("The book says must of the one, and may of the other."),
    ),
    "L20": ReadingText(phrase("The lifetime title is awarded once."), phrase("It is for life.")),
    "L21": ReadingText(
        phrase(
            "A withdrawal or a pause never bars or warns at entry. The next class still follows the "
            "table, and the draft marks the player for the secretary."
        ),
        phrase("The clause is about taking part, and another sets the losses."),
    ),
}
