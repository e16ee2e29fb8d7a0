"""The rank rules, in our own words."""

from functools import partial

from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.wording.book import BookText, ClauseText, Table
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.presentation.wording.ranks.names import DOMAIN
from kiin.presentation.wording.ranks.readings import READINGS
from kiin.presentation.wording.terms import rank_name
from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION, Step
from kiin.rulebooks.chushogi_ranks.scale import FIRST_KYU, LEVELS, SEVERITY


def _cell(language: Language, step: Step | None) -> str:
    if step is None:
        return "–"
    cap = rank_name(step.cap, language)
    if step.steps >= FIRST_KYU:
        return f"→{cap}"
    steps = f"+{step.steps}{'※' if step.needs_higher_opponent else ''}"
    if LEVELS[step.cap] == FIRST_KYU:
        return steps
    return translate(DOMAIN, language, phrase("{steps} (up to {rank})")).format(steps=steps, rank=cap)


def _steps(language: Language) -> list[tuple[str, ...]]:
    columns, cell = FIRST_EDITION.kyu_steps.values(), partial(_cell, language)
    return [
        (handicap_name(handicap, language), *(cell(column.get(handicap)) for column in columns))
        for handicap in SEVERITY
    ]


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
            "A 1 kyu needs five points. An even win brings two against 4 dan or above, and one against 1 "
            "kyu to 3 dan. Receiving a handicap, a win brings one against 4 or 5 dan up to 二枚王, and "
            "against 6 dan or above up to 獅子二. Two wins count from one opponent, apart from wins that "
            "give 横行落 or more, or any handicap to 4 dan or above. A member of 6 dan or above may also "
            "certify it."
        ),
        ("D5", "D6"),
    ),
    clauses.SECOND_DAN: ClauseText(
        phrase("2 dan"),
        phrase(
            "A 1 dan needs five wins over dan holders. The handicaps that may be received, and the limit "
            "for one opponent, are as for 1 dan. A member of 7 dan or above may also certify it."
        ),
    ),
    clauses.THIRD_DAN: ClauseText(
        phrase("3 dan"),
        phrase(
            "A 2 dan needs five more such wins, but a win over a 1 dan escapes the limit only by giving "
            "獅子二 or more. A member of 8 dan or above may also certify it."
        ),
    ),
    clauses.RECENT_GAMES: ClauseText(
        phrase("4 and 5 dan by recent games"),
        phrase(
            "Win six of the last ten games with dan holders, against four opponents or more. Games with a"
            " handicap received are left out, and so are all but the last three with one opponent. A win "
            "is an opponent of its own if it gives 獅子二 or more to a lower dan, 横行落 or more to an "
            "equal, or any handicap to a higher."
        ),
        ("D7", "D8", "D10"),
    ),
    clauses.TOTAL_WINS: ClauseText(
        phrase("4 and 5 dan by wins in all"),
        phrase(
            "Twenty wins over dan holders also raise a 3 dan, and thirty a 4 dan. Wins with a handicap "
            "received are left out."
        ),
        ("D9",),
    ),
    clauses.SIXTH_DAN: ClauseText(
        phrase("6 dan"),
        phrase(
            "The committee reviews a 5 dan who has won 67 in a hundred of twenty games or more with dan "
            "holders, and two titles in a row or three in all. It judges whether they know the rules "
            "well, can judge a draw, and are strong enough."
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
            "A tournament, or a title match at a meeting, may promote by criteria of its own if the board"
            " approves them. They must stay close to Article 5. They take a kyu player no higher than 2 "
            "dan, and a dan holder up one rank and no higher than 5 dan."
        ),
        ("D14",),
    ),
    clauses.AMENDMENT: ClauseText(
        phrase("Changing the criteria"), phrase("The board refines the criteria as the membership grows.")
    ),
    clauses.LOOK_BACK: ClauseText(
        phrase("A new edition"),
        phrase(
            "A new edition governs what is held from its first day. Whoever it would have promoted on the"
            " games of the year before is promoted too."
        ),
        ("D15",),
    ),
}

BOOK = BookText(
    clauses.BOOK,
    phrase("Chu shogi ranks"),
    {clause.name: text for clause, text in _CLAUSES.items()},
    READINGS,
    is_numbered=True,
)
