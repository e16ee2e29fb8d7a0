"""The words that may stand around a move that is meant. Any others make it a mere mention."""

import re

GAP = r"[ 、,:;「」『』【】()\[\]\"*→・]"
_STOP = r"(?:[ 、,。.!「」『』【】()\[\]\"*♪^_~〜😀😃😄😊🙂☺🙇🙏👍\ufe0f]|(?<=\()笑(?=\))|m(?=\(_)|(?<=_\))m)"
_GREETING = (
    r"(?:ます|ました|です|ですね|ません|こんにちは|こんばんは|おはよう|よろしく|さん|さま|様|先生"
    r"|(?:遅く|おそく)なりましたが"
    r"|\b(?:hello|hi|dear|good (?:morning|evening|afternoon))(?: \w+)?|\bthanks|\bthank you|\bok)"
)
_LEAD = (
    r"(?:それでは|では|じゃあ|さて|ここは|ここで|これで|これにて|今回は|初手は?|残念ながら|残念ですが"
    r"|失礼して|ひとまず|とりあえず|(?:今回|本日|今日)の(?:指し手|手|着手)は?"
    r"|(?:私|わたし|僕|当方|小生|こちら)(?:の(?:指し手|手|番)?)?[はも]?|(?:指し手|着手|応手)は?"
    r"|\b(?:i(?:'ll| will|'d like to| would like to)? (?:play|go with)|i"
    r"|(?:here is |here's )?my (?:move|reply)(?: is)?|move|so)\b)"
)
_REASON = r"(?:ましたが|ますが|ですが|ので|結果|末に?|やはり|やっぱり|思い切って)"
_DO = r"(?:し|いたし|致し|させて(?:いただき|頂き|もらい))ます"
_DECIDED = (
    rf"(?:[とに]?{_DO}|[とをで](?:指し|さし)ま(?:す|した)|[とにへ]打ちま(?:す|した)"
    r"|と指させて(?:いただき|頂き)ます"
    rf"|[でと](?:いき|行き|参り)ます|と(?:取り|応じ|受け|突き)ます"
    rf"|で(?:、? ?(?:よろしく|宜しく))?お願い{_DO}|にしました)"
)
_VERB = r"(?:指し|さし|打ち|突き|取り|上がり|引き|寄り|成り|進め|伸ばし|応じ|受け|いき|行き)"
_HUMBLY = r"(?:指さ|打た|突か|取ら|上がら|引か|寄ら|成ら|進めさ|伸ばさ|応じさ|受けさ|さ)せて(?:いただき|頂き)"
# These state a move, and no resignation: 投了をお願いします asks the opponent for one.
_OF_A_MOVE = (
    rf"[とをにで](?:{_VERB}(?:ます|たいと思います)|(?:{_HUMBLY}|いたし|致し|し)ま(?:す|した))"
    r"|[とをに](?:指し|打っ)てみます"
    rf"|(?:を|にて)(?:お願い|お送り|失礼){_DO}|でございます|[とに]なります|でどうぞ"
)
_COURTESY = (
    r"(?:どうぞ|今後とも|引き続き|本年も|今年も)?(?:よろしく|宜しく|お願い|ありがとう|有難う|有り難う|負けました|参りました)"
    r"[ぁ-ん願致御座申上]{0,16}|(?:thanks|thank you)(?: very much)?(?: for the game)?"
    r"|good (?:luck|game)|your (?:move|turn)|regards"
)
# A name that signs the move's line. Words that could take the move back or change it are not names.
_NO_NAME = "予定|候補|予想|検討|保留|未定|以外|取消|撤回|訂正|[次案仮歩香桂銀金角飛王玉成打右左直引寄]"
_SURNAME = rf"(?![^ ]*(?:{_NO_NAME}))[一-龥々﨑]{{2,6}}"

# `courtesy` is a greeting in the same sentence, which is the opponent's to read.
BEFORE = re.compile(rf"(?P<courtesy>.*{_GREETING}(?={GAP}))??{GAP}*(?:{_LEAD}{GAP}*){{0,3}}", re.I)
BEFORE_DECIDED = re.compile(rf"(?P<courtesy>.*{_REASON}){GAP}*(?:{_LEAD}{GAP}*){{0,3}}", re.I)
BETWEEN = re.compile(rf"{GAP}*(?:です{GAP}+)?(?:{_LEAD}{GAP}*){{0,3}}", re.I)
AFTER = re.compile(
    rf"{_STOP}*(?:(?:(?P<decided>{_DECIDED}|(?P<of_a_move>{_OF_A_MOVE}))|です|ます|で|please){_STOP}*)?"
    rf"(?P<courtesy>(?:{_COURTESY}){_STOP}*|(?<= ){_SURNAME})?",
    re.I,
)
PUTTING = re.compile(rf"{_STOP}*[とをにへで]打[ちたっ]")
# After the opponent's move, where the sender's answer to it follows.
ANSWERING = re.compile(rf"{GAP}*(?:ですね|ですか|でしたね|に対し(?:まし)?ては?|には|に){GAP}*")
HYPOTHETICAL = re.compile(r"次|もし|たら|なら|れば|場合|明日|あとで|後で|来週|例えば|たとえば|\bif\b", re.I)
# Beside another move, these may put it in the place of the first.
CORRECTING = re.compile(
    r"いや|やっぱり|やはり|訂正|ではなく|じゃなく|間違|変更|正しくは|改め"
    r"|\b(?:actually|instead|i meant?|correction|sorry)\b",
    re.I,
)
RETRACTING = re.compile(
    r"(?:やっぱり|やはり|今のは)[^。]{0,6}(?:やめ|止め|なし|無し|考え)|取り?消し|撤回|冗談です|と言いたいところ"
    r"|^ *いや[、,]|やめておき|間違え(?:まし|です|て)|もう(?:少し|一日|一度)考え"
    r"|考えさせて(?:ください|下さい)|まだ決め"
    r"|\b(?:just kidding|scratch that|ignore that|take that back)\b",
    re.I,
)
TO_THE_SECRETARY = re.compile(
    r"^\s*(?:担当)?幹事[^\n、。]{0,8}(?:様|さま|さん|殿|各位|へ)|^\s*dear secretary", re.I | re.M
)
ABSENCE = re.compile(r"休み|休ま|入院|中断|休場|\b(?:pause|withdraw|in hospital)\b", re.I)
CONCEDING = re.compile(r"参りました|負けました|まいりました")
DROPPING_CONDITIONS = re.compile(
    r"条件(?:付きの)?手?[はをも、 ]*(?:すべて|全て|全部)?(?:取り?消|やめ|止め|なし|無し|撤回|解除|削除)"
    r"|\b(?:cancel|drop|clear|no) (?:my |the |all )*conditions?(?:als?)?\b",
    re.I,
)

POLITE_END = r" ?(?:です|(?:いた|致)?します|でお願いします|をお願いします|please)?[ 。.!]*"
RESIGNATION = r"投了|(?<![A-Za-z])(?i:resigns?)(?![A-Za-z])"
_THEN = r"(?:ならば?|でしたら|だったら|であれば|の(?:場合|とき|時)に?は?|と(?:来|き)たら|には|then\b)"
IF = re.compile(rf"(?:もし|条件(?:手|付き)?|\bif(?: you play)?){GAP}*$", re.I)
THEN = re.compile(rf"{GAP}*{_THEN}{GAP}*(?:{_LEAD}{GAP}*)?", re.I)
THEN_AFTER_IF = re.compile(rf"{GAP}+(?:{_LEAD}{GAP}*)?", re.I)
NEXT_CONDITION = re.compile(
    rf"{GAP}*(?P<further>さらに|更に|続いて|続けて|以下|そこで|その後|and then|then)?"
    rf"(?P<other>または?|or)?{GAP}*"
    rf"(?:(?:もし|条件(?:手|付き)?|if(?: you play)?){GAP}*){{0,2}}",
    re.I,
)
