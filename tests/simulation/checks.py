"""What must hold however unlucky the night."""

import re
from collections import Counter

from table.protocol.requests import decode, encode
from table.room.publish import snapshot_of

# Any two-character msgpack string that spells a card, wherever it is in a message.
CARD = re.compile(rb"\xa2([2-9TJQKA][cdhs])")


def picture(night):
    """All that anyone could have been told about each table, and what it must remember besides."""
    return {
        name: {
            **decode(encode(snapshot_of(table, night.now))),
            "private": table.dealt and table.dealt.private,
            "moves": table.dealt and (table.dealt.number, len(table.dealt.moves)),
            "began": table.dealt and table.dealt.began,
            "owed": (table.new_night, table.carry.get("due_at"), table.carry.get("owing")),
        }
        for name, table in night.room.tables.items()
    }


def nothing_was_lost(durable, night):
    def lasting(table):
        turns = [(turn["seat"], turn["turn"], turn["legal"]) for turn in table["turns"]]
        return {**table, "turns": turns, "seq": None}

    restored = picture(night)
    for name, table in durable.items():
        assert lasting(restored[name]) == lasting(table), f"lost in a restart: {name}"
        assert restored[name]["seq"] > table["seq"], "a snapshot number was used again"
    return restored


def one_move_was_made(before, night, letter):
    number, moves = before[letter.request["table"]]["moves"]
    dealt = night.room.tables[letter.request["table"]].dealt
    assert (dealt.number, len(dealt.moves)) == (number, moves + 1), f"applied twice: {letter}"
    assert dealt.names[dealt.moves[-1][0]] == letter.name, f"applied to another seat: {letter}"


def chips_are_conserved(night):
    ledger, seated = night.store.ledger(), Counter()
    for table in night.room.tables.values():
        seated.update({seat.name: seat.stack for seat in table.seating})
    assert sum(player["net"] for player in ledger["players"]) + ledger["house_net"] == 0, "the ledger is out"
    assert Counter({player["name"]: player["on_table"] for player in ledger["players"]}) == seated, (
        "chips are out"
    )


def nothing_secret(snapshot, table):
    assert not snapshot["notice"], "a hand was void"
    message, hand = encode({**snapshot, "seq": 0}), snapshot["hand"]
    assert b"secret-token" not in message, "a secret was published: a token"
    allowed = set()
    if hand and snapshot["game"] == "holdem":
        deck, seats = table.dealt.deal["deck"], table.dealt.deal["seats"]
        size = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}[hand["street"]]
        allowed = {deck[2 * len(seats) + at] for at in (1, 2, 3, 5, 7)[:size]}
        for place in (seats.index(event["seat"]) for event in hand["log"] if event["kind"] == "show"):
            assert snapshot["hand_over"] or not snapshot["turns"], (
                "a secret was published: shown during betting"
            )
            allowed |= {deck[place], deck[len(seats) + place]}
        in_pot = 0 if snapshot["hand_over"] else hand["pot"]
        assert sum(p["started"] - p["stack"] for p in hand["players"]) == in_pot, "chips are out"
    elif hand:
        engine = table.dealt.hand
        allowed = {card for spot in engine.spots.values() for each in spot.hands for card in each.cards}
        allowed.update(engine.dealer.cards[: None if hand["phase"] in ("dealer", "over") else 1])
    told = {card.decode() for card in CARD.findall(message)}
    assert told <= allowed, f"a secret was published: {told - allowed}"


def only_own_cards(reply, letter, night):
    dealt = night.room.tables[letter.request["table"]].dealt
    if dealt and dealt.number == letter.request["hand"]:
        seats = [seat for seat, name in dealt.names.items() if name == letter.name]
        assert reply["private"] == (dealt.hand.private(seats[0]) if seats else None), "a secret was told"
