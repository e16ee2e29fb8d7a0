"""The entries of a member's calendar. A sentence's first line is the title, and the rest is the note."""

from kiin.presentation.language import phrase

SENTENCES = {
    "no_such_calendar": phrase("This calendar's address no longer works. Make a new one under Settings."),
    "calendar_set_up": phrase(
        "The club's calendar is set up\nYour deadlines will appear in it by themselves."
    ),
    "calendar_entries_close": phrase(
        "Enter term {term} of the league by now\nEntries close when the secretary issues the roster, "
        "which is due about this day and may come sooner."
    ),
    "calendar_leg_starts": phrase("League, term {term}: {leg} starts\nIts last day is {last_day}."),
    "calendar_leg_ends": phrase(
        "League, term {term}: {leg} ends\nGames still running at the end of this day are unfinished."
    ),
    "calendar_move_due": phrase(
        "League: move against {name} by today\nA turn that stands for {days} days may count as stopping "
        "without notice. If you need time, ask for a pause."
    ),
    "calendar_any_move_due": phrase(
        "League: move in one of your games by today\n{days} days with no move anywhere may count as "
        "stopping without notice. If you need time, ask for a pause."
    ),
    "calendar_pause": phrase(
        "League: {name} pauses\nThese days do not count as silence. The deadline stays."
    ),
    "calendar_roster_due": phrase("Issue the roster of term {term}\nIssuing it closes the entries."),
    "calendar_results_due": phrase(
        "Confirm the results of term {term}\nThe next roster can be issued only after that."
    ),
    "calendar_game_ends": phrase(
        "{event}, round {round}: last day against {name}\nThe game is cut off at the end of this day."
    ),
    "calendar_meeting": phrase(
        "{event}, round {round}: against {name}\nThis game is played over a real board."
    ),
    "calendar_round_ends": phrase(
        "{event}: round {round} ends\nDecide any game that has no result, then pair the next round or "
        "close the event."
    ),
    "calendar_suspension_ends": phrase("The suspension of {name} ends\nThey can sign in from the next day."),
    "calendar_rules_change": phrase("{book}: a new edition takes effect\nIts page shows what changes."),
}
