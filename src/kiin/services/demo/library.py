"""A few made-up records for the demo, and two players' remarks on their game."""

from kiin.files.record_tree import UploadedGame, read_upload
from kiin.services.library import remarks, shelf
from kiin.services.store import writer
from kiin.storage.models import Member

_FILES = {
    "見本の碁.sgf": """(;GM[1]SZ[19]KM[6.5]PB[鶴（架空）]PW[亀（架空）]DT[2019-11-03]EV[秋の見本大会]RE[B+R]
;B[pd];W[dp];B[pq];W[dd];B[qo]C[小ゲイマジマリ。隅をしっかり守りました。]
(;W[jd];B[cn];W[fq];B[cj];W[nc];B[qf];W[pb];B[qc])(;W[qj]C[右辺を割る手もあります。];B[qh];W[qm]))""",
    "見本の将棋.kifu": """開始日時：2021/05/05
棋戦：春の見本大会
先手：鶴（架空）
後手：亀（架空）
▲７六歩 △３四歩 ▲６六歩 △８四歩 ▲６八飛
*四間飛車に構えました。
△６二銀 ▲４八玉 △４二玉 ▲３八玉 △３二玉 ▲２八玉
まで11手で先手の勝ち
""",
}


def fill(black: Member, white: Member, game_id: int) -> None:
    read = [game for name, text in _FILES.items() for game in read_upload(name, text.encode())]
    writer.run(lambda: [shelf.add(black, game, "") for game in read if isinstance(game, UploadedGame)])
    record_id = shelf.shelve(game_id)
    remarks.add(white, record_id, 20, [], "ここで右上に入ったのは無理でしたね。")
    remarks.add(black, record_id, 3, ["E6", "F6", "D6"], "こちらにハネられる手を心配していました。")
