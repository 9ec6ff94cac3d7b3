"""What must hold of the members and the books, however unlucky the night."""

from collections import Counter
from copy import deepcopy

from table.protocol.internal_requests import NightRequest, SeasonRequest
from table.room.members import SavedMember
from table.room.saved.tables import as_shape
from tests.simulation.people import PRACTICE
from tests.support.evening import history_of


def picture(night):
    """What the room must remember, besides its tables."""
    room = night.room
    members = {member.name: repr(as_shape(member, SavedMember)) for member in room.members}
    return members, room.books.latest, deepcopy(room.books.night)


def the_books_add_up(night):
    corrected = Counter()
    for number in range(1, night.room.books.latest + 1):
        corrected.update(_one_night_adds_up(night.store.look_in_books(NightRequest(number))))
    _the_season_is_the_ledger_without_practice(night, corrected)


def _one_night_adds_up(found):
    """Returns what the host added to each result."""
    report, corrected = found["night"], Counter()
    for entry in report["entries"]:
        corrected[entry["name"]] += entry["chips"] * (entry["kind"] == "result")
    owed = Counter({None: report["house_net"]})
    for each in report["players"]:
        name, net = each["name"], each["net"]
        assert net == each["cashed"] + each["on_table"] - each["bought"] + corrected[name], (
            "an account is out"
        )
        assert found["graph"].get(name, [0])[-1] == net, "the graph is out"
        owed[name] = net
    assert owed.total() == 0, "the books are out"
    for payment in report["payments"]:
        owed[payment["from"]] += payment["chips"]
        owed[payment["to"]] -= payment["chips"]
    assert not any(owed.values()), "the payments are out"
    return corrected


def _the_season_is_the_ledger_without_practice(night, corrected):
    """The three are stored apart, so this also shows that each has followed every rename and merge."""
    members = night.room.members
    expected = Counter({each["name"]: each["net"] for each in night.store.ledger()["players"]})
    expected.subtract({each["name"]: each["net"] for each in history_of(night).stats({"table": PRACTICE})})
    expected.update(corrected)
    season = {each["name"]: each["net"] for each in night.store.look_in_books(SeasonRequest())["players"]}
    assert all(members.called(name) for name in [*season, *expected]), "a name was left behind"
    assert not any(map(members.is_house_bot, season)), "a house bot has an account"
    people = {name: net for name, net in expected.items() if not members.is_house_bot(name)}
    assert Counter(season) == Counter(people), "the season is out"
