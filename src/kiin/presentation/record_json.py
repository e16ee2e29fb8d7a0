"""The JSON lines of `kiin check` and `kiin count`. Scripts rely on their fields."""

import json
from collections.abc import Iterable

from kiin.games.protocol import Count
from kiin.presentation.language import Language
from kiin.presentation.record_faults import word_fault, word_note
from kiin.records.protocol import Fault, Replay

_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def check_json(file: str, outcome: Replay | Fault, language: Language) -> str:
    game = outcome if isinstance(outcome, Replay) else None
    fault = outcome.illegal if isinstance(outcome, Replay) else outcome
    return _line(
        file=file,
        game=game and game.game,
        black=game and game.black,
        white=game and game.white,
        moves=game.moves if game else 0,
        illegal_move=game.moves + 1 if game and fault else None,
        position=game and game.sfen,
        winner=game and game.winner,
        verdict=game.verdict.code if game and game.verdict else None,
        error=word_fault(fault, language) if fault and not game else None,
        fault=_fault(fault),
        notes=[word_note(note, language) for note in (*game.doubts, *game.notes)] if game else [],
    )


def count_json(file: str, outcome: Count | Fault, notes: Iterable[Fault], language: Language) -> str:
    count, fault = (outcome, None) if isinstance(outcome, Count) else (None, outcome)
    return _line(
        file=file,
        result=count and result_text(count),
        dead=count.dead if count else [],
        error=fault and word_fault(fault, language),
        fault=_fault(fault),
        notes=[word_fault(note, language) for note in notes],
    )


def result_text(count: Count) -> str:
    """As SGF writes a result: `B+9.5`, `W+3`, or `0` for a tie."""
    return f"{'B' if count.lead > 0 else 'W'}+{abs(count.lead):g}" if count.lead else "0"


def _fault(fault: Fault | None) -> dict[str, object] | None:
    return {"code": (fault.cause or fault).code, "line": fault.line} if fault else None


def _line(**fields: object) -> str:
    line = _ENCODER.encode(fields)
    if line.isprintable():
        return line
    # JSON lets most control characters through, and a terminal would act on them.
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in line)
