"""Messages as mail programs write them: their encodings, their quoting, and who sent them."""

import base64
import quopri
from datetime import UTC, datetime

import pytest

from kiin.files.mail.incoming import FIRST_LINE, LAST_LINE, read_mail

TOKEN, OLDER, OLDEST = ("kn" + letter * 24 for letter in "abc")
LETTER = f"{FIRST_LINE}\n架空花子さんが指しました。\n\n△３四歩\n\n７八金\n{LAST_LINE}"
QUOTED = "\n".join(f"> {line}" for line in LETTER.split("\n"))
KIIN = f"棋院 <box+{TOKEN}@example.org>"
FIELDS = f"差出人: {KIIN}\n送信日時: 2027年1月4日 9:00\n宛先: taro@example.org\n件名: 対局"
HTML_LETTER = LETTER.replace("\n", "<br>")


def message(body, kind="text/plain; charset=utf-8", **headers):
    fields = {"From": "Taro <Taro@Example.org>", "To": "box@example.org", "Subject": "Re: game", **headers}
    head = "".join(f"{name.replace('_', '-')}: {value}\n" for name, value in fields.items())
    data = body if isinstance(body, bytes) else body.encode()
    return f"{head}Content-Type: {kind}\n\n".encode() + data


def multipart(kind, *parts, **headers):
    body = "".join(f"--{kind[:5]}\nContent-Type: {each}\n\n{text}\n" for each, text in parts)
    return message(f"{body}--{kind[:5]}--\n", f"multipart/{kind}; boundary={kind[:5]}", **headers)


QUOTING = {
    "Gmail": f"２六歩\n\n2027年1月4日(月) 9:00 {KIIN}:\n\n{QUOTED}",
    "Gmail, wrapped": f"２六歩\n\nOn Mon, Jan 4, 2027 at 9:00 AM Kiin <\nbox@example.org> wrote:\n\n{QUOTED}",
    "Outlook": f"２六歩\n\n{'_' * 32}\n{FIELDS}\n\n{LETTER}",
    "Outlook, trimmed": "２六歩\n\nFrom: Kiin\nSent: Monday\nTo: Taro\nSubject: game\n\n７八金",
    "Outlook, below": f"{'_' * 32}\n{FIELDS}\n\n{LETTER}\n\n２六歩",
    "Apple Mail": f"２六歩\n\niPhoneから送信\n\n> 2027/01/04 9:00、{KIIN}のメール:\n>\n{QUOTED}",
    "Thunderbird": f"On 2027/01/04 9:00, Kiin wrote:\n{QUOTED}\n\n２六歩\n\n-- \n７八金",
    "Thunderbird, Japanese": f"(2027/01/04 9:00), 棋院 さんは書きました:\n{QUOTED}\n２六歩",
    "Yahoo": f"２六歩\n\n----- Original Message -----\nFrom: {KIIN}\nDate: 2027/1/4\n\n７八金",
    "Becky!": f"On Mon, 04 Jan 2027 09:00:00 +0900\n{KIIN} wrote:\n\n{QUOTED}\n\n２六歩\n\n{'=' * 20}\n太郎",
    "docomo": f"２六歩\n\n{QUOTED.replace('> ', '＞')}",
    "au": f"２六歩\n{LETTER}",
    "SoftBank": "２六歩\n\n--- 元のメッセージ ---\n７八金",
    "an iPhone, on the move's line": "２六歩iPhoneから送信\n７八金",
    "an iPhone in English": "２六歩 Sent from my iPhone",
    "an iPad": "２六歩\n\n私のiPadより",
    "Outlook on a phone": "２六歩\n\nAndroid 版 Outlook の入手",
    "bars": f"{QUOTED.replace('>', '|')}\n２六歩",
    "a name as the mark": "棋院> ７八金\n２六歩",
    "inline": QUOTED.replace("△３四歩", "△３四歩\n\n２六歩\n"),
    "badly wrapped": f"２六歩\n\n> {'あ' * 36}\n７八金\n> です",
    "forwarded below": "２六歩\n\n---------- Forwarded message ---------\n７八金",
    "first line trimmed": f"７八金\n{LAST_LINE}\n２六歩",
}
HTML = {
    "Gmail": f'<div>２六歩</div><div class="gmail_signature">７八金</div><div class="gmail_quote">'
    f"<div>2027年1月4日(月) 9:00 棋院 &lt;<a>box@example.org</a>&gt;:<br></div><blockquote>{HTML_LETTER}",
    "Outlook": "<style>p {margin:0}</style><p>２六歩<o:p>&nbsp;</o:p></p><hr><div id=divRplyFwdMsg>"
    "<b>From:</b> Kiin<br><b>Sent:</b> Monday<br></div><div>７八金</div>",
    "Apple Mail": f'<blockquote type="cite"><div>{HTML_LETTER}</div></blockquote>&#xFF12;<b>六</b>歩',
    "Yahoo": '<div>２六歩</div><div class="yahoo_quoted"><div>７八金</div></div>',
    "struck out": "<s>７八金</s>２六歩<!-- ７八金 -->",
}


@pytest.mark.parametrize("program", QUOTING)
def test_only_the_senders_words_are_kept(program):
    assert read_mail(message(QUOTING[program].replace("\n", "\r\n"))).text == "２六歩"


@pytest.mark.parametrize("program", HTML)
def test_only_the_senders_words_are_kept_from_html(program):
    assert read_mail(message(HTML[program], "text/html; charset=utf-8")).text == "２六歩"


@pytest.mark.parametrize(
    ("charset", "data", "text"),
    [
        ("ISO-2022-JP", QUOTING["au"].encode("iso2022_jp"), "２六歩"),
        ("iso-2022-jp", b"\x1b$B-!-j|b\x1b(I1\x1b(B\xb2\x0e3\x0f", "①㈱髙ｱｲｳ"),
        ("Shift_JIS", "①髙橋 ２六歩～".encode("cp932"), "①髙橋 ２六歩～"),
        ("euc-jp", "２六歩".encode("euc_jp"), "２六歩"),
        ("us-ascii", "２六歩".encode("iso2022_jp"), "２六歩"),
        ("utf-8", "こんにちは。２六歩です。".encode("cp932"), "こんにちは。２六歩です。"),
        ("unheard-of", "２六歩です".encode(), "２六歩です"),
        ("utf-8", "\ufeff２六歩".encode(), "２六歩"),
    ],
)
@pytest.mark.parametrize("transfer", ["8bit", "base64", "quoted-printable"])
def test_japanese_encodings_are_read(charset, data, text, transfer):
    body = {"8bit": bytes, "base64": base64.encodebytes, "quoted-printable": quopri.encodestring}[transfer](
        data
    )
    sent = message(body, f"text/plain; charset={charset}", Content_Transfer_Encoding=transfer)
    assert read_mail(sent).text == text


def test_flowed_lines_are_joined():
    sent = message(
        "２六歩は \n迷いました\n> ７八 \n> 金", "text/plain; charset=utf-8; format=flowed; delsp=yes"
    )
    assert read_mail(sent).text == "２六歩は迷いました"


def test_one_alternative_is_read_and_no_attachment():
    assert read_mail(multipart("alternative", ("text/plain", "2g2f"), ("text/html", "2g2f"))).text == "2g2f"
    assert read_mail(multipart("alternative", ("text/plain", ""), ("text/html", "2g2f"))).text == "2g2f"
    attached = [("text/plain; name=a.txt", "6i7h"), ("message/rfc822", "To: a@example.org\n\n6i7h")]
    assert read_mail(multipart("mixed", ("text/plain", "2g2f"), *attached)).text == "2g2f"


@pytest.mark.parametrize("subject", ["Fwd: game", "FW: game", "転送：対局", "Re: Fw: game", "[Fwd: game]"])
def test_a_forward_has_no_words(subject):
    assert read_mail(message("２六歩", Subject=subject)).text == ""


def test_headers_are_read_and_tokens_come_best_first():
    subject = base64.b64encode(f"対局 [{OLDER}]".encode("iso2022_jp")).decode()
    newest = "kn" + "d" * 24
    mail = read_mail(
        message(
            "kn" + "e" * 24,
            To=f"box+{TOKEN.upper()}@example.org",
            Subject=f"Re: =?ISO-2022-JP?B?{subject}?=",
            References=f"<{OLDEST}@example.org>\n <{newest}@example.org>",
            Received="by a.example.org; Mon, 4 Jan 2027 09:00:00 +0900 (JST)\nReceived: ; 1 Jan 2020 0:00",
        )
    )
    assert (mail.sender, mail.subject) == ("taro@example.org", f"Re: 対局 [{OLDER}]")
    assert mail.tokens == (TOKEN, OLDER, newest, OLDEST)
    assert mail.received_at == datetime(2027, 1, 4, tzinfo=UTC)
    assert read_mail(message("", Date="Mon, 4 Jan 2027 09:00:00 +0900")).received_at is None


def test_identity_follows_the_message_and_not_its_delivery():
    sent = message("2g2f\n", Message_ID="<1@example.org>")
    again = b"From taro Mon Jan  4 09:00:00 2027\nReceived: by example.org\n" + sent
    assert read_mail(sent).identity == read_mail(again.replace(b"\n", b"\r\n")).identity
    assert read_mail(sent).identity != read_mail(sent.replace(b"2g2f", b"7g7f")).identity


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List_Id": "<club.example.org>"},
        {"Return_Path": "<>"},
        {"Subject": "自動応答: 対局"},
        {"Subject": "【自動返信】対局"},
        {"Subject": "開封済み: 対局"},
        {"Subject": "Automatic reply: game"},
        {"From": "no-reply@example.org"},
        {"From": "MAILER-DAEMON@example.org", "Subject": "Warning: message delayed 24 hours"},
    ],
)
def test_a_programs_message_is_automatic(headers):
    assert read_mail(message("2g2f", **headers)).origin == "automatic"


@pytest.mark.parametrize(
    "headers",
    [{}, {"Auto_Submitted": "no"}, {"Subject": "不在のため中断"}, {"X_Auto_Response_Suppress": "All"}],
)
def test_a_persons_message_is_not(headers):
    assert read_mail(message("2g2f", **headers)).origin == "person"


def report(action, returned):
    status = f"Reporting-MTA: dns; example.org\n\nAction: {action}\nDiagnostic-Code: smtp; 550 5.1.1 No user"
    original = f"Message-ID: <{TOKEN}@example.org>\nReferences: <{OLDER}@example.org>\n\nHello"
    parts = ("text/plain", "Sorry."), ("message/delivery-status", status), (returned, original)
    return read_mail(multipart("report", *parts, From="MAILER-DAEMON@example.org"))


@pytest.mark.parametrize("returned", ["message/rfc822", "text/rfc822-headers"])
def test_a_bounce_names_the_letter_and_the_reason(returned):
    mail = report("failed", returned)
    assert (mail.origin, mail.tokens, mail.bounce_reason) == ("bounce", (TOKEN,), "smtp; 550 5.1.1 No user")
    assert report("delayed", returned).origin == "automatic"


@pytest.mark.parametrize(
    ("sender", "subject", "reason"),
    [
        ("MAILER-DAEMON@example.org", "failure notice", "Remote host said: 550 User unknown"),
        ("Postmaster@example.org", "Mail System Error - Returned Mail", "送信先が見つかりません。"),
    ],
)
def test_a_bounce_in_plain_words_is_known(sender, subject, reason):
    mail = read_mail(
        message(f"{reason}\n\nMessage-ID: <{TOKEN}@example.org>\n", From=sender, Subject=subject)
    )
    assert (mail.origin, mail.tokens, mail.bounce_reason) == ("bounce", (TOKEN,), reason)


def nested(depth):
    levels = "".join(f"--{n}\nContent-Type: multipart/mixed; boundary={n + 1}\n\n" for n in range(depth))
    return message(levels, "multipart/mixed; boundary=0")


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("mail_too_large", lambda: message(b"a" * 11_000_000)),
        ("mail_too_large", lambda: message(b"\n" * 1_000_000)),
        ("mail_too_large", lambda: message("", Keywords="a\nKeywords: " * 50_000)),
        ("mail_too_long", lambda: message("歩" * 30_000)),
        ("mail_too_deep", lambda: nested(5000)),
        ("mail_too_deep", lambda: message("<div>" * 50_000, "text/html")),
        ("mail_too_many_parts", lambda: multipart("mixed", *[("text/plain", "a")] * 5000)),
        ("mail_unreadable", lambda: message("2g2f", "multipart/mixed")),
    ],
)
def test_a_hostile_message_has_a_fault_and_its_headers(code, make):
    mail = read_mail(f"In-Reply-To: <{TOKEN}@example.org>\n".encode() + make())
    assert (mail.fault.code, mail.sender, mail.tokens, mail.text) == (code, "taro@example.org", (TOKEN,), "")
