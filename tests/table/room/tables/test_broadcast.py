import pytest

from table import Action
from table.errors import Refused
from table.protocol.codec import encode
from table.protocol.requests import UNTOLD
from tests.support.evening import play
from tests.support.holdem import stacked
from tests.support.night import token_of

DEAL = stacked("KsKd AhQh", "Kc9h4h2cJd")


def start(night, **options):
    return night.start(DEAL, options, Ann=500, Bo=500)


def aired(night, hand=0, **fields):
    """The number of the hand that is sent, if any."""
    reply = night.broadcast(hand, **fields)
    return reply.get("hand") and reply["hand"]["seen"]["number"]


def accept(night, delay, *names):
    for name in names:
        night.do(name, "sit_in", accepted_delay=delay)


def test_a_hand_is_aired_once_it_is_over_and_the_delay_has_passed(night):
    start(night, broadcast_delay=60)
    night.wall += 600
    assert night.broadcast(1)["latest"] == 0 and aired(night, 1) is None
    play(night, "Ann fold")
    night.wall += 59
    night.restart()
    assert aired(night, 1) is None
    night.wall += 1
    reply = night.broadcast(1)
    assert (reply["delay_s"], reply["latest"]) == (60, 1)
    assert {each["seat"]: each["cards"] for each in reply["hand"]["holdings"]} == {
        1: ["Ah", "Qh"],
        2: ["Ks", "Kd"],
    }
    assert not any(b"Ks" in encode(snapshot) for snapshot in night.published)


def test_a_table_with_a_person_and_no_delay_has_no_broadcast(night):
    night.open(bots=["tag", "lag"])
    assert night.broadcast()["delay_s"] == 0 and night.snapshot["has_broadcast"]
    night.join("Ann")
    assert night.broadcast()["code"] == "no_broadcast" and not night.snapshot["has_broadcast"]


def test_someones_own_bot_is_not_a_house_bot(night):
    night.open(bots=["tag"]).join("mine", bot=True)
    assert night.broadcast()["code"] == "no_broadcast"


def test_a_persons_hands_stay_hidden_after_they_leave_the_bots(night):
    def fold_a_hand():
        table = night.to_turn().room.tables["main"]
        while not night.until(lambda s: s["turns"] or s["hand_over"]).snapshot["hand_over"]:
            [(seat, turn)] = table.turns.open.items()
            table.act(table.seats[seat], turn.number, Action("fold"), night.now)
            night.publish()

    night.open(bots=["tag", "lag"]), fold_a_hand()
    assert aired(night) == 1
    night.join("Ann"), fold_a_hand(), night.do("Ann", "leave")
    assert len(night.snapshot["hand"]["players"]) == 3 and aired(night, 2) is None
    fold_a_hand()
    assert aired(night, 2) == 3 and aired(night, 2, onward=False) is None


def test_turning_it_on_spares_the_hand_in_play_and_sits_people_out_until_they_accept(night):
    start(night).host("set broadcast_delay 10")
    assert "From the next hand, spectators see everyone's cards 10 seconds after each hand" in night.news()
    play(night, "Ann call, Bo raise 40, Ann fold")
    night.restart()
    night.wait(60_000)
    assert night.snapshot["hand_number"] == 1
    # Coming back to the table is not accepting, and neither is a screen that has yet to show the news.
    night.do("Ann", "join"), accept(night, UNTOLD, "Bo")
    assert all(seat["must_accept"] and seat["sitting_out"] for seat in night.snapshot["seats"])
    accept(night, 10, "Ann", "Bo")
    night.to_turn().play_out("fold").wall += 10
    assert aired(night, 1) == 2 and aired(night, 1, onward=False) is None


def test_a_shorter_delay_must_be_accepted_and_a_longer_one_need_not(night):
    start(night, broadcast_delay=60).play_out("fold").host("set broadcast_delay 120")
    night.wall += 60
    assert not night.seat("Ann")["must_accept"] and aired(night) is None
    night.host("set broadcast_delay 5")
    assert night.seat("Ann")["must_accept"] and aired(night) is None


def test_turning_it_off_keeps_back_what_has_yet_to_be_shown(night):
    start(night, broadcast_delay=60).play_out("fold").host("set broadcast_delay off")
    assert night.broadcast(1)["code"] == "no_broadcast"
    night.host("set broadcast_delay 60")
    night.wall += 600
    assert aired(night) is None


def test_someone_who_sits_down_on_terms_that_have_since_changed_sits_out(night):
    night.open(broadcast_delay=30)
    for name, shown in (("Ann", UNTOLD), ("Bo", 60), ("Cy", 30)):
        night.join(name, accepted_delay=shown)
    assert [seat["sitting_out"] for seat in night.snapshot["seats"]] == [True, True, False]


def test_it_cannot_be_turned_on_in_the_middle_of_a_sit_and_go(night):
    night.open(format="sit-and-go", seats=2).join("Ann"), night.join("Bo")
    assert "before it starts" in night.to_turn().host("set broadcast_delay 10")["error"]


def test_a_sit_and_go_does_not_start_until_everyone_has_accepted(night):
    night.open(format="sit-and-go", seats=2).join("Ann")
    night.host("set broadcast_delay 10"), night.join("Bo", accepted_delay=10)
    assert night.snapshot["tournament"]["state"] == "registering"
    assert "accepted by Ann." in night.host("start")["error"]
    night.do("Ann", "sit_in")
    assert night.host("start")["ok"] and night.to_turn().to_act


def test_a_crowd_with_the_right_code_is_not_taken_for_a_guesser(night):
    night.open(code="sesame", broadcast_delay=0)
    assert all(night.broadcast(code="sesame")["ok"] for _ in range(40))


def test_a_private_tables_broadcast_needs_its_code_which_gives_no_seat(night):
    night.open(code="sesame", broadcast_delay=0)
    for name in ("Ann", "Bo", "Cy"):
        night.send(op="hello", name=name, token=token_of(name))
    for name in ("Ann", "Bo"):
        night.do(name, "enter", code="sesame"), night.do(name, "join")
    night.play_out("fold")
    assert night.broadcast(1)["code"] == night.broadcast(1, code="open")["code"] == "private"
    assert aired(night, code="Sesame", token=token_of("Cy")) == aired(night, token=token_of("Ann")) == 1
    assert night.ask("Cy", "join")["code"] == "private"


def test_the_night_beside_a_hand_stops_short_of_it(night):
    start(night, broadcast_delay=0)
    for script in ("Ann fold", "Bo raise 30, Ann fold", "Ann all_in, Bo call"):
        play(night, script)
    so_far = night.broadcast(3)["hand"]["night"]
    assert so_far["graph"] == {"Ann": [0, -5, -15], "Bo": [0, 5, 15]}
    assert [(pot["hand"], pot["winner"]) for pot in so_far["pots"]] == [(2, "Bo"), (1, "Bo")]


@pytest.mark.parametrize("delay", [-1, 3601, True, 1.5, "soon"])
def test_a_delay_is_whole_seconds(night, delay):
    with pytest.raises(Refused, match="seconds from 0 to 3,600, or off"):
        night.open(broadcast_delay=delay)
