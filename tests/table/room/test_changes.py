import pytest


def test_any_change_to_a_table_is_stored_and_published_without_being_flagged(night):
    night.start(ann=500, bo=500)
    before = len(night.published)
    night.room.table("main").seats.of("bo").timeouts = 1
    night.publish()
    assert [each["seats"][1]["timeouts"] for each in night.published[before:]] == [1]
    night.restart()
    assert night.seat("bo")["timeouts"] == 1


@pytest.mark.parametrize("options", [{}, {"format": "sit-and-go", "seats": 2}], ids=["cash", "sit-and-go"])
def test_a_request_that_changes_nothing_writes_and_publishes_nothing(night, options):
    night.start(options=options, ann=500, bo=500)
    before, statements = len(night.published), []
    night.store._db.set_trace_callback(statements.append)
    night.now += 500
    night.room.tick(night.now)
    for op in ("look", "enter", "join", "sit_in"):
        night.do("bo", op)
    assert (night.published[before:], statements) == ([], [])


def test_a_room_opens_with_a_house_bot_whose_path_is_not_utf8(night):
    night.open(bots=["/home/caf\udce9/mine.py"]).restart()
    assert night.room.tables["main"].seats.find("mine").house_bot == "/home/caf\udce9/mine.py"
