"""The rank rules, in our own words."""

from functools import partial

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.book import BookText, ClauseText, Table
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.presentation.wording.ranks.names import DOMAIN
from kiin.presentation.wording.ranks.readings import READINGS
from kiin.presentation.wording.terms import rank_name
from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Edition, Step
from kiin.rulebooks.chushogi_ranks.scale import FIRST_KYU, LEVELS, SEVERITY
from kiin.rulebooks.chushogi_ranks.window import wins_needed


def _cell(language: Language, step: Step) -> str:
    if not step.steps:
        return "–"
    cap = rank_name(step.cap, language)
    if step.steps >= FIRST_KYU:
        return f"→{cap}"
    steps = f"+{step.steps}{'※' if step.needs_higher_opponent else ''}"
    if LEVELS[step.cap] == FIRST_KYU:
        return steps
    return translate(DOMAIN, language, phrase("{steps} (up to {rank})")).format(steps=steps, rank=cap)


def _steps(edition: Edition, language: Language) -> list[tuple[str, ...]]:
    # An even game has no giver, so its one cell stands in both of the columns for a kyu opponent.
    columns = [edition.kyu_steps["kyu_received"] | column for column in edition.kyu_steps.values()]
    cell = partial(_cell, language)
    return [
        (handicap_name(handicap, language), *(cell(column[handicap]) for column in columns))
        for handicap in SEVERITY
    ]


def _worths(rank: str, edition: Edition, language: Language) -> list[tuple[str, ...]]:
    return [
        (
            rank_name(worth.lowest, language),
            str(worth.points),
            handicap_name(worth.received_up_to, language) if worth.received_up_to else "–",
            handicap_name(worth.separate_from, language),
        )
        for worth in edition.targets[rank].worths
    ]


_WORTHS = (
    phrase("Opponents from"),
    phrase("An even win"),
    phrase("Received up to"),
    phrase("Separate, giving from"),
)
_STEPS = Table(
    (
        phrase("Handicap"),
        phrase("Kyu; receiving"),
        phrase("Kyu; giving"),
        phrase("1-3 dan; receiving"),
        phrase("4 dan up; receiving"),
    ),
    _steps,
)

_CLAUSES = {
    clauses.SCOPE: ClauseText(
        phrase("The ranks"),
        phrase(
            "Everybody who plays an official game has a rank, from 10 kyu to 9 dan. The giver of a "
            "handicap is uwate, and its receiver shitate."
        ),
        ("D1", "D2", "D3", "D17"),
    ),
    clauses.OFFICIAL_GAMES: ClauseText(
        phrase("Official games"),
        phrase(
            "Four kinds of game count, even or with any of the nine handicaps: those of the club's "
            "correspondence tournaments, those of its own meetings, those of an approved meeting whose "
            "record is handed in, and others that a director recognises."
        ),
        ("D18",),
    ),
    clauses.FIRST_RANK: ClauseText(phrase("The first rank"), phrase("A newcomer starts at 10 kyu.")),
    clauses.KYU: ClauseText(
        phrase("Up to 1 kyu"),
        phrase(
            "Each win can raise a kyu player, by the steps in the table, and never past 1 kyu. A cell "
            "marked ※ needs an opponent of a higher rank. A member of 6 dan or above may also certify a "
            "kyu. Nobody is demoted."
        ),
        ("D4", "D12", "D16"),
        _STEPS,
    ),
    clauses.FIRST_DAN: ClauseText(
        phrase("1 dan"),
        phrase(
            "A 1 kyu needs {targets-初段-points} points. The table shows what an even win brings "
            "against each rank. A win that receives no more than the table's handicap brings one. At "
            "most {wins_from_one_opponent} wins count from one opponent, apart from those that give "
            "the handicap in the last column or more. It may also be certified, within reading D12."
        ),
        ("D5", "D6"),
        Table(_WORTHS, partial(_worths, "初段")),
    ),
    clauses.SECOND_DAN: ClauseText(
        phrase("2 dan"),
        phrase(
            "A 1 dan needs {targets-二段-points} wins, counted by this table in the same way. It may "
            "also be certified, within reading D12."
        ),
        table=Table(_WORTHS, partial(_worths, "二段")),
    ),
    clauses.THIRD_DAN: ClauseText(
        phrase("3 dan"),
        phrase(
            "A 2 dan needs {targets-三段-points} more wins, counted by this table. It may also be "
            "certified, within reading D12."
        ),
        table=Table(_WORTHS, partial(_worths, "三段")),
    ),
    clauses.RECENT_GAMES: ClauseText(
        phrase("4 and 5 dan by recent games"),
        phrase(
            "Win {window_wins} of the last {window_games} games with dan holders, against "
            "{window_opponents} opponents or more. Games with a handicap received are left out, and "
            "so are all but the last {window_games_with_one} with one opponent. A win is an opponent "
            "of its own if it gives {separate_from_lower} or more to a lower dan, "
            "{separate_from_equal} or more to an equal, or {separate_from_higher} or more to a "
            "higher."
        ),
        ("D7", "D8", "D10"),
    ),
    clauses.TOTAL_WINS: ClauseText(
        phrase("4 and 5 dan by wins in all"),
        phrase(
            "{total_wins-四段} wins over dan holders also raise a 3 dan, and {total_wins-五段} a 4 dan. "
            "Wins with a handicap received are left out."
        ),
        ("D9",),
    ),
    clauses.SIXTH_DAN: ClauseText(
        phrase("6 dan"),
        phrase(
            "The committee reviews a 5 dan who has won {review_percent} in a hundred of "
            "{review_games} games or more with dan holders, and {titles_in_a_row} titles in a row or "
            "{titles_in_all} in all. It judges whether they know the rules well, can judge a draw, "
            "and are strong enough."
        ),
        ("D11",),
    ),
    clauses.HIGHEST_DANS: ClauseText(
        phrase("7 dan and above"),
        phrase("The book sets no criteria yet. A director records what the board decides."),
    ),
    clauses.FOULS: ClauseText(
        phrase("A win by a foul"), phrase("A director decides whether it counts."), ("D13",)
    ),
    clauses.OWN_CRITERIA: ClauseText(
        phrase("An event's own criteria"),
        phrase(
            "A tournament, or a title match at a meeting, may promote by criteria of its own if the "
            "board approves them. They must stay close to Article 5. They take a kyu player no higher"
            " than {criteria_ceiling_for_kyu}, and a dan holder up by {criteria_steps_for_dan} at "
            "most and no higher than {criteria_ceiling_for_dan}."
        ),
        ("D14",),
    ),
    clauses.AMENDMENT: ClauseText(
        phrase("Changing the criteria"), phrase("The board refines the criteria as the membership grows.")
    ),
    clauses.LOOK_BACK: ClauseText(
        phrase("A new edition"),
        phrase(
            "A new edition governs what is held from its first day. Whoever it would have promoted on"
            " the games of the {look_back_months} months before is promoted too."
        ),
        ("D15",),
    ),
}

BOOKS = (
    BookText(
        clauses.BOOK,
        phrase("Chu shogi ranks"),
        {clause.name: text for clause, text in _CLAUSES.items()},
        READINGS,
        is_numbered=True,
        figures=lambda edition, _: {
            "window_wins": wins_needed(edition),
            "look_back_months": 12 * edition.look_back_years,
        },
    ),
)
