import pytest

from tests.support.night import token_of


@pytest.mark.parametrize(
    "double", ["ZOË", "Zoe\u0308", "Zo\u200bë", "Ｚｏë", " zoë ", "Zoë\u3164", "\u202eZoë\ufe0f"]
)
def test_names_that_look_the_same_are_the_same(night, double):
    night.send(op="hello", name="Zoë", token=token_of("a"))
    assert night.send(op="hello", name=double, token=token_of("b"))["code"] == "name_taken"
    assert night.send(op="hello", name=double, token=token_of("a")) == {"ok": True, "name": "Zoë"}


@pytest.mark.parametrize(
    ("first", "second", "confusable"),
    [
        ("Ann", "\u0410nn", True),
        ("\u0410nn", "Ann", True),
        ("ann", "\u0410NN", True),
        ("Bo", "\u0392\u03bf", True),
        ("BOB", "\u0392ob", True),
        ("Bob", "\u0412\u041e\u0412", True),
        ("Bill", "BiII", True),
        ("Bill", "Bi1l", True),
        ("Tim", "Tirn", True),
        ("Ann", "Y\u043eu", True),
        ("Ian", "Lan", False),
        ("Jose", "José", False),
        ("Миша", "Маша", False),
        ("김민수", "김민서", False),
        ("tag 2", "tag 3", False),
    ],
)
def test_a_new_name_must_not_pass_for_another(night, first, second, confusable):
    night.send(op="hello", name=first, token=token_of("a"))
    night.restart()
    reply = night.send(op="hello", name=second, token=token_of("b"))
    assert ("looks just like" in reply.get("error", ""), reply["ok"]) == (confusable, not confusable)


def test_a_house_bot_steps_round_a_lookalike(night):
    night.send(op="hello", name="t\u0430g", token=token_of("a"))
    assert night.open().host("bot add tag")["name"] == "tag 2"


def test_a_token_cannot_rename_its_player(night):
    night.send(op="hello", name="ann", token=token_of("a"))
    assert night.send(op="hello", name="bo", token=token_of("a"))["code"] == "token_in_use"


@pytest.mark.parametrize("name", ["", "\u200b", "x" * 21, "You", "HOUSE", "\u0301"])
def test_a_name_must_be_visible_short_and_not_the_tables_own(night, name):
    assert night.send(op="hello", name=name, token=token_of("a"))["code"] == "bad_name"


def test_a_bot_cannot_play_under_a_persons_name(night):
    night.open().join("ann")
    assert night.send(op="hello", name="Ann", token=token_of("ann"), bot=True)["code"] == "name_taken"
    assert not night.seat("ann")["bot"]
