"""One walk of a real server serves all of these."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def faults(pytestconfig):
    command = [sys.executable, "-m", "tests.access"]
    walk = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, encoding="utf-8")
    assert walk.returncode == 0, walk.stderr
    return json.loads(walk.stdout)


def test_whoever_is_not_entitled_is_refused_and_changes_nothing(faults):
    assert faults["let in"] == []


def test_whoever_is_entitled_gets_through_and_the_same_input_works_for_them(faults):
    assert faults["kept out"] == []


def test_cookies_alone_send_no_form_make_no_call_and_open_no_socket_from_another_site(faults):
    assert faults["forged"] == []


def test_every_method_that_a_page_takes_has_a_rule(faults):
    assert faults["methods"] == []


def test_no_secret_reaches_anybody_else(faults):
    assert faults["leaked"] == []


def test_each_secret_reaches_all_who_are_entitled_to_it(faults):
    assert faults["withheld"] == []
