import pytest

from kiin.storage.models import Member
from tests.support.program import Program
from tests.support.server import kiin
from tests.support.visitor import words


@pytest.fixture
def imported(club, tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "members.csv").write_text(text, encoding=encoding)
        return kiin("member", "import", tmp_path / "members.csv", "--data", club.folder, check=False)

    return run


def test_members_imported_beside_a_running_server_can_use_their_tokens_at_once(club, imported):
    sheet = "氏名,メール,囲碁段級位,点数,中将棋段級位\n"
    sheet += "架空 一,one@example.org,三段,,2級\n架空 二,,,2345,\n架空 三,,,,\n"
    assert "added: 3" in imported(sheet, "cp932").stdout
    names = ["架空 一", "架空二", "架空　三"]
    tokens = kiin("member", "token", *names, "--data", club.folder).stdout.splitlines()
    programs = [Program(club.url, *each) for each in zip(names, tokens, strict=True)]
    assert [program.rating for program in programs] == [3450, 2345, None]
    assert programs[0].get("/members/架空一")["chushogi"] == {"rank": "2級"}
    assert programs[2].accept(programs[1].challenge(programs[2])).json()["black"] == "架空 二"
    assert Member.objects.get(name="架空 一").is_email_confirmed
    for program in programs:
        program.close()


def test_importing_again_adds_only_the_new_rows(club, imported):
    old, new = club.unused_name(), club.unused_name()
    imported(f"name,go_rank\n{old},1級\n")
    assert "added: 1. Already in the club: 1" in imported(f"name,go_rank\n{old},1級\n{new},2級\n").stdout


@pytest.mark.parametrize("fault", ["{other},九級半,", "{present},1級,", "{present},,someone@example.org"])
def test_a_fault_names_its_row_and_adds_nobody(club, imported, fault):
    good = club.unused_name()
    row = fault.format(other=club.unused_name(), present=club.member(2000).name)
    done = imported(f"name,go_rank,email\n{good},1級,\n{row}\n")
    assert (done.returncode, "members.csv, row 3" in done.stderr) == (1, True)
    assert not Member.objects.filter(name=good).exists()


def test_an_unknown_name_gets_nobody_a_token(club):
    done = kiin("member", "token", club.member().name, "Nobody", "--data", club.folder, check=False)
    assert (done.returncode, done.stdout, "no member named Nobody" in done.stderr) == (1, "", True)


def test_a_mistyped_folder_makes_no_new_club(tmp_path):
    assert "no club in" in kiin("member", "token", "x", "--data", tmp_path / "typo", check=False).stderr
    assert not (tmp_path / "typo").exists()


def test_an_imported_member_gets_in_by_a_link_alone(club, imported):
    name, visitor = club.unused_name(), club.visitor()
    imported(f"name\n{name}\n")
    assert "is wrong" in words(visitor.sign_in(name, "!"))
    path = kiin("member", "link", name, "--data", club.folder).stdout.strip()
    visitor.post(path, path, password="a new way in")
    assert visitor.is_signed_in


@pytest.mark.parametrize(
    "footer", ["Total,7762", "合計 1名,", "合　計,", "以上,", "※2026年4月現在,", "```,", "計:,"]
)
def test_a_total_or_a_footnote_is_no_member(club, imported, footer):
    done = imported(f"氏名,点数\n{club.unused_name()},2000\n{footer}\n")
    assert (done.returncode, "row 3" in done.stderr, "not a name" in done.stderr) == (1, True, True)


def test_a_name_that_only_begins_like_a_total_is_a_member(imported):
    assert "added: 2" in imported("氏名\n計良 架空\nSumi Kakuu\n").stdout


def test_a_name_split_over_two_columns_is_a_fault(imported):
    assert "family name" in imported("名字,名前,段級位\n架空,翠,初段\n").stderr


def test_a_column_that_was_not_read_is_named_and_a_second_import_fills_it_in(club, imported):
    name = club.unused_name()
    assert "not read: 腕前, 連絡先" in imported(f"氏名,腕前,連絡先\n{name},三段,a@example.org\n").stdout
    imported(f"氏名,囲碁棋力,Eメールアドレス\n{name},三段,a@example.org\n")
    member = Member.objects.get(name=name)
    assert (member.go_rating, member.email, member.is_email_confirmed) == (3450, "a@example.org", True)
