"""The league's clauses, in our own words."""

from kiin.presentation.language import phrase
from kiin.presentation.wording.book import BookText, ClauseText
from kiin.presentation.wording.league.readings import READINGS
from kiin.rulebooks.postal_league import clauses

_CLAUSES = {
    clauses.SCOPE: ClauseText(
        phrase("Purpose and terms"),
        phrase("The rules govern this league alone, and say what its words mean."),
    ),
    clauses.OTHER_RULES: ClauseText(
        phrase("Other rules"),
        phrase(
            "These rules come before any but the federation's constitution. Where they are silent, the "
            "usual rules of shogi apply."
        ),
        ("L14",),
    ),
    clauses.SECRETARY: ClauseText(
        phrase("The secretary"), phrase("The league has one office, the secretary's.")
    ),
    clauses.ACCOUNTS: ClauseText(
        phrase("Accounts"),
        phrase("Fees, donations and other income pay the costs. Each term has its own accounts."),
    ),
    clauses.ENTRANTS: ClauseText(
        phrase("Who may enter"),
        phrase(
            "An entrant keeps the rules in a friendly spirit, has the time to answer promptly and finish "
            "every game, and helps the secretary when asked."
        ),
    ),
    clauses.STOPPAGE_WARNS: ClauseText(
        phrase("An earlier stoppage"),
        phrase("One who stopped without notice in any of the last {barred_terms} terms may be turned down."),
        ("L19",),
    ),
    clauses.OFFENCE_BARS: ClauseText(
        phrase("An offence in another event"),
        phrase("Conduct in another event that would be sanctioned here bars entry for {barred_terms} terms."),
        ("L19",),
    ),
    clauses.SEEDING: ClauseText(
        phrase("Classes and seeds"),
        phrase(
            "The number of classes suits each term's entry. Seeds follow the last term's order. The "
            "secretary places newcomers by their strength, after asking the officers."
        ),
        ("L4",),
    ),
    clauses.ROSTER_FIXED: ClauseText(
        phrase("The roster is fixed"),
        phrase(
            "Once the roster is issued, no seed changes and no name is removed. Every entrant gets it, "
            "and the president is told."
        ),
    ),
    clauses.FIRST_ROSTER: ClauseText(
        phrase("The first roster"), phrase("The first term takes its order from the postcard league.")
    ),
    clauses.TRANSFER: ClauseText(
        phrase("Transfer into the Meijin class"),
        phrase(
            "One who did not play last term may ask on entry for the Meijin class. They must have played "
            "in it before, by mail or by postcard, or have the officers' recognition."
        ),
        ("L4",),
    ),
    clauses.MEIJIN_CLASS_FULL: ClauseText(
        phrase("The Meijin class's size"),
        phrase(
            "A transfer may be refused when the class is full. If there is only one class, it is the "
            "Meijin class."
        ),
    ),
    clauses.SWAP: ClauseText(
        phrase("Promotion and relegation"),
        phrase(
            "Where the classes allow it, the bottom 1/{swapped_one_in} of the Meijin class, rounded "
            "up, change places with the top of the next class."
        ),
        ("L3",),
    ),
    clauses.CARRY: ClauseText(
        phrase("Carry points"),
        phrase(
            "Otherwise everybody is ordered by carry points (個人持ち点): one for last place and one more "
            "for each place above, plus the class's value, which is {top_class_value} for the Meijin "
            "class."
        ),
        ("L1", "L2"),
    ),
    clauses.CLASSES: ClauseText(
        phrase("Classes and games"),
        phrase(
            "Play starts with the roster. A class has at most {most_in_a_class} players. Each pair "
            "plays two games under plan A and three under plan B, changing sides each time."
        ),
        ("L4", "L5", "L6"),
    ),
    clauses.MEANS_OF_PLAY: ClauseText(
        phrase("How games are played"),
        phrase("Games are even. In an emergency a move may come by fax or postcard."),
    ),
    clauses.LEGS: ClauseText(
        phrase("The term and its legs"),
        phrase(
            "A term starts on {first_day}. Plan A's legs end on {last_days-A-0} and {last_days-A-1}, "
            "and plan B's on {last_days-B-0}, {last_days-B-1} and {last_days-B-2}. The secretary "
            "picks the plan when entries open."
        ),
        ("L7",),
    ),
    clauses.DEADLINE: ClauseText(
        phrase("The deadline"), phrase("Every game of a leg ends on its last day."), ("L8",)
    ),
    clauses.POINTS: ClauseText(
        phrase("Points"),
        phrase(
            "A win is {win} points, a loss {loss} and an unfinished game {unfinished}, added up over "
            "the whole term."
        ),
        ("L9",),
    ),
    clauses.TIE_BREAK: ClauseText(
        phrase("Equal points"), phrase("The higher seed finishes ahead."), ("L10",)
    ),
    clauses.REPETITION_AND_KING: ClauseText(
        phrase("Repetition and the entering king"),
        phrase(
            "Sente loses a repetition, unless it came of perpetual check, which loses for the "
            "checker. A player with {king_points} points wins by bringing the king safely to the "
            "square where the other king began."
        ),
        ("L11", "L12", "L13"),
    ),
    clauses.MEIJIN: ClauseText(
        phrase("The Mail Meijin"), phrase("The winner of the Meijin class is that term's Mail Meijin.")
    ),
    clauses.REPORTS: ClauseText(
        phrase("Progress reports"),
        phrase(
            "The secretary may ask for each player's results and move counts, and players help promptly "
            "when asked. Kiin makes these reports itself."
        ),
    ),
    clauses.DELAY_NOTICE: ClauseText(
        phrase("Notice of a delay"),
        phrase("A player who expects to be late or to stop tells the secretary at once."),
    ),
    clauses.NO_EXTENSION: ClauseText(
        phrase("No extension"), phrase("No period of play is ever extended."), ("L18",)
    ),
    clauses.PRIZES: ClauseText(
        phrase("Prizes"),
        phrase("Each class's winner gets a certificate and a prize, and its runner-up a prize."),
    ),
    clauses.LIFETIME_MEIJIN: ClauseText(
        phrase("The Lifetime Mail Meijin"),
        phrase(
            "{titles_in_a_row} titles in a row, or {titles_in_all} in all, earn the lifetime title, "
            "with a certificate and a keepsake."
        ),
        ("L20",),
    ),
    clauses.WITHDRAWAL: ClauseText(
        phrase("Withdrawal"),
        phrase(
            "A player may withdraw with the secretary's approval. Games under way are lost, and finished "
            "ones stand. The secretary may also withdraw a player who cannot be reached."
        ),
        ("L15", "L9"),
    ),
    clauses.PAUSE: ClauseText(
        phrase("A pause"),
        phrase(
            "A player may pause briefly with the secretary's approval, and then play on. The deadline stays."
        ),
        ("L18",),
    ),
    clauses.NO_DISADVANTAGE: ClauseText(
        phrase("No disadvantage later"),
        phrase("A withdrawal or a pause is not held against a player who enters again."),
        ("L21",),
    ),
    clauses.STOPPAGE: ClauseText(
        phrase("Stopping without notice"),
        phrase(
            "This means a silence of {silent_days_in_all} days towards every opponent, or "
            "{silent_days_in_one_game} days towards one."
        ),
        ("L17",),
    ),
    clauses.LATENESS: ClauseText(
        phrase("Habitual lateness"),
        phrase(
            "This means {late_episodes} or more replies that took {silent_days_in_one_game} days or "
            "longer, with no sign of improvement."
        ),
        ("L17",),
    ),
    clauses.UNFIT: ClauseText(
        phrase("Unfitness for the event"),
        phrase("This means refusing or wilfully neglecting what the rules ask, or disturbing the event."),
    ),
    clauses.SANCTION: ClauseText(
        phrase("Sanctions"),
        phrase(
            "For any of those three, the secretary may make all of a player's games losses and bar "
            "them for {barred_terms} terms, and then tells those concerned."
        ),
        ("L16", "L19"),
    ),
    clauses.AMENDMENT: ClauseText(
        phrase("Changing the rules"),
        phrase(
            "The secretary changes the rules, after hearing the players and consulting the president and "
            "the chief secretary."
        ),
    ),
}

BOOKS = (
    BookText(
        clauses.BOOK,
        phrase("Postal league rules"),
        {clause.name: text for clause, text in _CLAUSES.items()},
        READINGS,
        is_numbered=True,
    ),
)
