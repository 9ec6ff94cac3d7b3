"""What must hold however unlucky the night."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from copy import deepcopy

from table.protocol.addresses import PRIVATE
from table.protocol.codec import decode, encode
from table.room.changes import state_of, state_of_tournament
from table.room.formats.tournament_table import tournament_at
from table.room.publish import snapshot_of, summary_of
from tests.simulation.notes import NOTE_MARK
from tests.simulation.people import CODE
from tests.support.evening import history_of

# Any two-character msgpack string that spells a card, wherever it is in a message.
CARD = re.compile(rb"\xa2([2-9TJQKA][cdhs])")
_NEXT_GAMES = ("rotation_place", "orbit_left", "hands_since_bomb_pot", "bomb_pot_button")


def picture(night):
    """All that anyone could have been told about each table, and what it must remember besides."""
    return {
        name: {
            **decode(encode(snapshot_of(table, night.now))),
            "private": table.hands.current and dict(table.hands.current.private),
            "moves": table.hands.current and (table.hands.current.number, len(table.hands.current.moves)),
            "began": table.hands.current and table.hands.current.began,
            "access": (
                table.topic,
                *map(list, (table.access.admitted, table.access.banned, table.access.muted)),
            ),
            "results": deepcopy(tournament_at(table) and tournament_at(table).results.busts),
            "asked pace": (table.pace.speed, table.pace.is_covered, table.pace.skips_to),
            "on air": table.broadcast.first_hand,
            "options": table.settings.with_every_rule,
            "put off": deepcopy(
                (table.corrections, table.hands.renamings, [(s.moving_to, s.excused) for s in table.seats])
            ),
            "till": (table.format.till.standing, dict(table.format.till.departures)),
            "owed": (table.hands.new_night, table.hands.carry.get("due_at"), table.hands.carry.get("owing")),
            "next games": (dict(table.hands.called), *map(table.hands.carry.get, _NEXT_GAMES)),
        }
        for name, table in night.room.tables.items()
    }


def nothing_was_lost(durable, night):
    def lasting(table):
        turns = [(turn["seat"], turn["turn"], turn["legal"]) for turn in table["turns"]]
        tournament = table["tournament"] and {
            **table["tournament"],
            "ms_left": None,
            "may_rebuy": [*table["tournament"]["may_rebuy"]],
        }
        # Connections end with the dealer, but not the knowledge of whose client reports one.
        seats = [{**seat, "connected": seat["connected"] is None} for seat in table["seats"]]
        passing = dict.fromkeys(("seq", "chat", "knocks"))
        passing["pace"] = table.get("pace") and {**table["pace"], "waiting": None}
        return {**table, "turns": turns, "tournament": tournament, "seats": seats, **passing}

    restored = picture(night)
    assert restored.keys() == durable.keys(), "lost in a restart: the opening or closing of a table"
    for name, table in durable.items():
        before, after = lasting(table), lasting(restored[name])
        lost = {key: (before[key], after[key]) for key in before if before[key] != after[key]}
        assert not lost, f"lost in a restart: {name}: {lost}"
        assert restored[name]["seq"] > table["seq"], "lost in a restart: the number of the last snapshot"
    return restored


def one_move_was_made(before, night, letter):
    number, moves = before[letter.request["table"]]["moves"]
    dealt = night.room.tables[letter.request["table"]].hands.current
    assert (dealt.number, len(dealt.moves)) == (number, moves + 1), f"applied twice: {letter}"
    assert dealt.names[dealt.moves[-1][0]] == letter.name, f"applied to another seat: {letter}"


def chips_are_conserved(night):
    ledger, seated = night.store.ledger(), Counter()
    for table in night.room.tables.values():
        if not tournament_at(table):
            seated.update({seat.name: seat.stack for seat in table.seats})
    for tournament in night.room.tournaments.values():
        if tournament.state != "finished":
            for name in (*tournament.names, *tournament.results.rebuys, *tournament.results.add_ons):
                seated[name] += tournament.terms.entry
    assert sum(player["net"] for player in ledger["players"]) + ledger["house_net"] == 0, "the ledger is out"
    assert Counter({player["name"]: player["on_table"] for player in ledger["players"]}) == seated, (
        "chips are out"
    )


def every_change_was_committed(night):
    committed = night.room.floor.changes._committed
    for table in night.room.tables.values():
        assert state_of(table) == committed[table], f"a change was not committed: {table.name}"
    for name, tournament in night.room.tournaments.items():
        assert state_of_tournament(tournament) == committed[tournament], f"a change was not committed: {name}"


def nobody_sets_anothers_pace(snapshot, before):
    """`before` is the table's last snapshot."""
    if pace := snapshot.get("pace"):
        people = [seat["name"] for seat in snapshot["seats"] if not seat["bot"] and not seat["leaving"]]
        assert people == [pace["player"]], "one of several set the pace"
        was_waiting = before and before.get("pace", {}).get("waiting")
        is_dealt = before and snapshot["hand_number"] > before["hand_number"]
        assert not (was_waiting and pace["waiting"] and is_dealt), "a hand was dealt past them"
    else:
        assert all(turn["ms_left"] is not None for turn in snapshot["turns"]), "a turn has no clock"


def readers_see_every_hand(night):
    """Even where a kill has left the index behind. Returns how many there are."""
    with closing(sqlite3.connect(night.path)) as db:
        [(stored, public)] = db.execute(
            "SELECT count(*), total(json_extract(record, '$.admitted') IS NULL) FROM hands"
        )
    assert history_of(night).count({})["count"] == public, "a reader missed a hand, or saw a private one"
    return stored


def is_kept_out(letter, night):
    """Whether the sender is banned, or a stranger to a private table who is not giving its code."""
    table, request = night.room.tables.get(letter.request["table"]), letter.request
    if not table or request["op"] in ("open", "command", "member_command", "night_command"):
        return False
    has_code = not table.settings.code or letter.name in table.access.admitted or request.get("code") == CODE
    is_banned = letter.name in table.access.banned or night.room.members.named(letter.name).banned
    return is_banned or not has_code


def nothing_secret(snapshot, table):
    assert not snapshot["notice"], "a hand was void"
    message, hand = encode({**snapshot, "seq": 0}), snapshot["hand"]
    assert b"secret-token" not in message, "a secret was published: a token"
    assert NOTE_MARK.encode() not in message, "a secret was published: a note"
    if table and table.settings.code:
        summary = summary_of(table)
        is_hidden = table.topic.startswith(PRIVATE) and not (summary["topic"] or summary["players"])
        assert is_hidden and CODE.encode() not in message, "a secret was published: a private table"
    allowed = set()
    if hand and snapshot["game"] != "blackjack":
        allowed = _poker_cards_on_show(snapshot, table)
        in_pot = 0 if snapshot["hand_over"] else hand["pot"]
        assert sum(p["started"] - p["stack"] for p in hand["players"]) == in_pot, "chips are out"
    elif hand and snapshot["game"] == "blackjack":
        engine = table.hands.current.play
        allowed = {card for spot in engine.spots.values() for each in spot.hands for card in each.cards}
        allowed.update(engine.dealer.cards[: None if hand["phase"] in ("dealer", "over") else 1])
    told = {card.decode() for card in CARD.findall(message)}
    assert told <= allowed, f"a secret was published: {told - allowed}"


def _poker_cards_on_show(snapshot, table):
    """Worked out from the deck, by what the log says has happened."""
    hand, deck, seats = snapshot["hand"], *map(table.hands.current.deal.get, ("deck", "seats"))
    held = len(seats) * {"holdem": 2, "omaha": 4}[snapshot["game"]]
    first, second = (deck[top + 1 : top + 4] + deck[top + 5 : top + 8 : 2] for top in (held, held + 8))
    allowed = set(first[: {"preflop": 0, "flop": 3, "turn": 4, "river": 5}[hand["street"]]])
    allowed.update(
        second[: sum(len(line["cards"]) for line in hand["log"] if line["kind"] == "second_board")]
    )
    is_betting = any("fold" in turn["legal"] for turn in snapshot["turns"])
    for line in hand["log"]:
        if line["kind"] == "show":
            assert not is_betting, "a secret was published: shown during betting"
            allowed.update(deck[seats.index(line["seat"]) : held : len(seats)])
        elif line["kind"] in ("show_card", "rabbit"):
            is_allowed = snapshot["rules"]["rabbit_hunt" if line["kind"] == "rabbit" else "show_one_card"]
            assert snapshot["hand_over"] and is_allowed, "a secret was published: turned up too soon"
            would_come = first + second * ("second_board" in hand)
            allowed.update(would_come if line["kind"] == "rabbit" else line["cards"][:1])
    return allowed


def only_own_cards(reply, letter, night):
    dealt = night.room.tables[letter.request["table"]].hands.current
    if dealt and dealt.number == letter.request["hand"]:
        seats = [seat for seat, name in dealt.names.items() if name == letter.name]
        assert reply["private"] == (dealt.play.private(seats[0]) if seats else None), "a secret was told"
