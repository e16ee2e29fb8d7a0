"""What holds for any text: quotations never play, tokens never survive, and reading never raises."""

from email.message import EmailMessage

from hypothesis import given, settings
from hypothesis import strategies as st

from kiin.files.mail.incoming import FIRST_LINE, LAST_LINE, read_mail
from kiin.files.mail.reply import Reply, read_reply
from tests.support.refereed import Shogi

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)

MOVES = st.sampled_from(["７六歩", "▲２六歩です。", "7g7f", "投了", "", "-- ", "From: a", "Kiin wrote:"])
LINES = st.lists(MOVES | st.text(st.characters(exclude_categories=["Cs"]), max_size=40), max_size=8)
OPENINGS = st.sampled_from(
    [
        *(
            "-- ",
            "-----Original Message-----",
            "Begin forwarded message:",
            "-------- 転送メッセージ --------",
        ),
        *("差出人: 棋院\n件名: 対局\n", "Sent from my iPhone", FIRST_LINE),
    ]
)
TOKENS = st.text("abcdefghijklmnopqrstuvwxyz234567", min_size=24, max_size=24).map("kn".__add__)
GAPS = st.lists(st.sampled_from(["", "", "", " ", "\n", "　", "\u200b", "-"]), min_size=26, max_size=26)
WIDE = {code: code + 0xFEE0 for code in range(0x30, 0x7B)}
SCRAPS = st.sampled_from(
    [
        *(b"\n", b"\n\n", b"From: ", b"Subject: ", b"Received: ;", b"Content-Type: ", b"=?utf-8?b?", b"?="),
        *(
            b"text/html",
            b"multipart/mixed; boundary=a\n\n--a\n",
            b"message/delivery-status",
            b"message/rfc822",
        ),
        *(
            b"; charset=",
            b"; charset*=",
            b"; name*0*=",
            b"hex",
            b"utf-16",
            b"\x1b$B",
            b"<![",
            b"&#",
            b"(",
            b"'",
        ),
        *(b"Content-Transfer-Encoding: base64\n", b"Action: failed\n", b"mailer-daemon@example.org"),
    ]
)


def text_of(body):
    message = EmailMessage()
    message.set_content(body.encode(), "text", "plain", params={"charset": "utf-8"})
    return read_mail(message.as_bytes()).text


@quickly
@given(LINES, st.sampled_from([">", "> ", "＞", "| ", "｜", " >> ", "棋院> "]))
def test_marked_quotations_play_nothing(lines, mark):
    quoted = "\n".join(mark + line for line in "\n".join(lines).splitlines())
    assert read_reply(text_of(f"Hello.\n\n{quoted}"), Shogi().state, "black") == Reply(greeting="Hello.")


@quickly
@given(LINES, OPENINGS)
def test_signatures_forwards_and_unmarked_originals_play_nothing(lines, opening):
    text = text_of("\n".join(["Hello.", opening, *lines]))
    assert read_reply(text, Shogi().state, "black") == Reply(greeting="Hello.")


@quickly
@given(LINES)
def test_a_move_below_an_unmarked_letter_is_the_only_one(lines):
    assert text_of("\n".join([FIRST_LINE, *lines, LAST_LINE, "５六歩"])) == "５六歩"


@quickly
@given(TOKENS, GAPS, st.sampled_from([str, str.upper, lambda text: text.translate(WIDE)]))
def test_no_token_survives(token, gaps, spell):
    spaced = "".join(gap + letter for gap, letter in zip(["", *gaps[1:]], spell(token), strict=True))
    assert text_of(f"番号は{spaced}です") == "番号は〓です"


def test_english_with_a_tokens_shape_survives():
    words = (
        "I know that you are a very strong player, and think nothing of my weakness in the endgame at all."
    )
    assert text_of(words) == words


@settings(quickly, max_examples=500)
@given(st.lists(SCRAPS | st.binary(max_size=6), max_size=25).map(b"".join))
def test_any_bytes_can_be_read(data):
    mail = read_mail(data)
    assert "\n" not in mail.subject
    assert f"{mail.subject}{mail.text}{mail.sender}{mail.bounce_reason}{mail.identity}".encode()
