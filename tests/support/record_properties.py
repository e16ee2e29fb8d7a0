"""What must hold for any input to a reader. The seeded tests and the fuzzer share these."""

from xml.etree import ElementTree

from kiin.files.record_tree import RefusedGame, read_tree, read_upload
from kiin.presentation.record_faults import word_fault
from kiin.presentation.record_pictures import diagram_svg

SAMPLES = {
    "sgf": "(;GM[1]SZ[5]RU[NZ]KM[6.5]HA[2]PB[能勢]DT[2020-01-02]AB[ba][ab:bc]PL[W];W[cc]C[a\\]b]\n"
    "(;B[dd];W[]TB[aa]TW[ee])(;AE[ab];B[tt]KO[];W[aa]))(;B[aa])",
    "kif": "棋戦：例会\n手合割：平手\n先手：山田 三段\n手数----指手--\n1 ７六歩(77) (0:01/0:00:01)\n*一手目\n"
    "2 ３四歩(33)+\n3 ２二角成(88)\n4 同　銀(31)\n5 投了\nまで4手で後手の勝ち\n変化：2手\n2 ８四歩(83)\n",
    "ki2": "後手の持駒：なし\n+---------------------------+\n| ・ ・ ・ ・v玉 ・ ・ ・ ・|一\n"
    + "".join(f"| ・ ・ ・ ・ ・ ・ ・ ・ ・|{rank}\n" for rank in "二三四五六七八九")
    + "先手の持駒：金二 歩\n▲５三金 △４一玉\n*注\n▲４二金打\n変化：2手\n△６一玉\n",
    "csa": "V2.2\nN+山田\nN-Aki\n$EVENT:例会\nPI82HI\n-\n-3334FU,T1\n'*注\n+7776FU\n%TORYO\n/\n"
    "P-51OU\nP+53FU00KI\nP-00AL\n+\n+0052KI\n",
    "usi": "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e resign\n"
    "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2p 1 moves G*5b\n",
}


def check_upload(name, data):
    """Every item can be worded, and every game comes back the same from its stored text, and can be drawn."""
    items = list(read_upload(name, data))
    assert items
    for item in items:
        faults = [item.fault] if isinstance(item, RefusedGame) else [item.illegal, *item.notes]
        assert all(word_fault(fault, "ja").encode() for fault in faults if fault)
        if not isinstance(item, RefusedGame):
            tree = read_tree(item.text.encode().decode())
            assert tree.fingerprint() == item.fingerprint
            assert tuple(node.move for node in tree.main_line() if node.move) == item.moves
    if not isinstance(items[-1], RefusedGame):
        assert ElementTree.fromstring(diagram_svg(tree, "ja", numbered_from=1)).tag.endswith("svg")
