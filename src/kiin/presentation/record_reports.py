"""What `kiin check` and `kiin count` tell a person."""

from collections.abc import Iterable

from kiin.games.protocol import BLACK, WHITE, Count, Score, Side
from kiin.presentation.go_points import as_read
from kiin.presentation.language import Language, filled, phrase
from kiin.presentation.record_faults import SIDE_NAMES, word_note, word_ruling
from kiin.presentation.record_json import result_text
from kiin.presentation.sheet_text import visible
from kiin.records.protocol import Fault, Replay


def check_report(file: str, game: Replay, language: Language) -> str:
    if game.illegal:
        verdict = phrase("move {illegal} is illegal")
    elif game.moves > 1:
        verdict = phrase("{moves} moves, all legal")
    else:
        verdict = phrase("1 move, legal") if game.moves else phrase("no moves")
    summary = say(language, verdict, moves=game.moves, illegal=game.moves + 1)
    decided = [f"  {word_ruling(game.verdict, language)}"] if game.verdict else []
    notes = _notes((*game.doubts, *game.notes), language)
    return "\n".join([_heading(file, game, summary, language), *decided, *notes])


def check_summary(sound: int, faulty: int, language: Language) -> str:
    english = phrase("Checked {games} games: {sound} sound, {faulty} with a fault.")
    return say(language, english, games=sound + faulty, sound=sound, faulty=faulty)


def count_report(file: str, game: Replay, count: Count, notes: Iterable[Fault], language: Language) -> str:
    verdict = phrase("{side} wins by {margin} ({result})") if count.lead else phrase("a tie (0)")
    winner = say(language, SIDE_NAMES[BLACK if count.lead > 0 else WHITE])
    summary = say(
        language,
        verdict,
        side=winner,
        margin=word_points(abs(count.lead), language),
        result=result_text(count),
    )
    lines = [
        _heading(file, game, summary, language),
        _sum(BLACK, count.black, language),
        _sum(WHITE, count.white, language),
    ]
    for english, points in (
        (phrase("Dead stones: {points}"), count.dead),
        (phrase("Not counted, in seki: {points}"), count.seki),
    ):
        if points:
            named = " ".join(as_read(point, game.position, language) for point in points)
            lines.append("  " + say(language, english, points=named))
    return "\n".join([*lines, *_notes(notes, language)])


def _heading(file: str, game: Replay, summary: str, language: Language) -> str:
    if game.black is None and game.white is None:
        return f"{visible(file)}: {summary}"
    english = (
        phrase("{black} (Sente) v. {white} (Gote)")
        if game.sfen
        else phrase("{black} (Black) v. {white} (White)")
    )
    players = say(language, english, black=visible(game.black or "?"), white=visible(game.white or "?"))
    return f"{visible(file)}: {players}: {summary}"


def _sum(side: Side, score: Score, language: Language) -> str:
    english = (
        phrase("{side}: territory {territory} + prisoners {prisoners} + komi {komi:g} = {total:g}")
        if score.komi
        else phrase("{side}: territory {territory} + prisoners {prisoners} = {total:g}")
    )
    return "  " + say(
        language,
        english,
        side=say(language, SIDE_NAMES[side]),
        territory=len(score.territory),
        prisoners=score.prisoners,
        komi=score.komi,
        total=score.total,
    )


def word_points(points: float, language: Language) -> str:
    """Japanese has its own way to say a half: 半目, 6目半."""
    if points % 1 != 0.5:
        return say(language, phrase("{points:g}"), points=points)
    return say(language, phrase("{whole}.5") if points > 1 else phrase("0.5"), whole=int(points))


def _notes(notes: Iterable[Fault], language: Language) -> list[str]:
    return ["  " + say(language, phrase("Note: {note}"), note=word_note(note, language)) for note in notes]


def say(language: Language, english: str, **values: object) -> str:
    return filled("records", english, language, **values)
