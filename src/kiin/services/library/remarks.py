"""What the two players of a finished game add to it. Only they write it, and only they read it."""

from kiin.presentation.tree_view import follow
from kiin.rulings import Ruling, refusal
from kiin.services import notices
from kiin.services.conduct import blocks
from kiin.services.library import shelf
from kiin.services.store import writer
from kiin.storage.models import Member, Notice, Record, Remark

MOST_CHARACTERS = 1000
MOST_MOVES = 60
_MOST_REMARKS = 100


def is_player(member: Member, record: Record) -> bool:
    return record.source is not None and member.id in (record.source.black_id, record.source.white_id)


def readable(member: Member, record: Record) -> list[Remark]:
    return list(record.remarks.select_related("author").order_by("id")) if is_player(member, record) else []


def add(member: Member, record_id: int, node: int, moves: list[str], text: str) -> Remark:
    """A variation needs no words."""
    record, text = shelf.find(record_id), text.strip()
    game = record.source
    if game is None or not is_player(member, record):
        raise refusal("not_your_game")
    if len(text) > MOST_CHARACTERS or not (text or moves):
        raise refusal("text_length", most=MOST_CHARACTERS)
    if len(moves) > MOST_MOVES:
        raise refusal("variation_too_long", most=MOST_MOVES)
    tree = shelf.tree_of(record)
    follow(tree, node, moves)
    other = game.white_id if member.id == game.black_id else game.black_id
    news = Ruling("remark_added", facts={"name": member.name, "number": tree.nodes[node].number})

    def unit() -> Remark:
        blocks.require_none_between(member.id, other)
        if record.remarks.filter(author=member).count() >= _MOST_REMARKS:
            raise refusal("remarks_full", most=_MOST_REMARKS)
        unread = Notice.objects.filter(member=other, is_read=False, game=game, ruling_data__code=news.code)
        if not unread.exists():
            notices.send([other], news, game.id, topic=None)
        return Remark.objects.create(record=record, author=member, node=node, moves=moves, text=text)

    return writer.run(unit)


def remove(member: Member, record_id: int, remark_id: int) -> None:
    """Another member's remark is left alone."""
    writer.run(lambda: Remark.objects.filter(id=remark_id, record=record_id, author=member).delete())
