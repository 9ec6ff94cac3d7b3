"""Spectators who ask for every card that they can get, and their own record of what they may be shown."""

import math
import random
from collections import Counter
from dataclasses import dataclass

from table.protocol.codec import decode, encode
from table.protocol.requests import UNTOLD
from table.room.formats.tournament_table import tournament_at
from tests.simulation.checks import CARD
from tests.simulation.people import CODE


def name_of_game(table):
    """What is accepted at one of a tournament's tables holds at them all."""
    tournament = tournament_at(table)
    return tournament.name if tournament else table.name


@dataclass
class Dealt:
    cards: dict
    # The longest that anyone in the hand was promised. It is for ever if one of them agreed to nothing.
    promised_s: float
    ended: float | None = None


class Audience:
    """It knows nothing of how the dealer decides, and forgets nothing in a restart."""

    def __init__(self, night, seed):
        self.night, self.rng, self.tally = night, random.Random(seed), Counter()
        # A table, a token, and the shortest delay that they had then accepted since they sat down.
        self._accepted = []
        self._hands = {}

    def note_terms(self, request, table, was_seated):
        """Of a `join` or a `sit_in` that has been applied."""
        token, shown = request["token"], request.get("accepted_delay", 0)
        before = (
            self._accepted_by(self.night.room.members.find(token).name, table) if was_seated else math.inf
        )
        self._accepted.append((table, token, min(before, math.inf if shown == UNTOLD else shown)))

    def _accepted_by(self, name, table):
        """A name can change, and after a merge it has two tokens."""
        find = self.night.room.members.find
        theirs = (
            delay for at, token, delay in self._accepted[::-1] if at == table and find(token).name == name
        )
        return next(theirs, math.inf)

    def hear(self, snapshot):
        key = snapshot["table"], snapshot["hand_number"]
        if snapshot["hand"] and key not in self._hands:
            self._hands[key] = self._as_dealt(self.night.room.tables[snapshot["table"]], snapshot)
        # The end of a night plays a hand out and puts it away, with no snapshot in between.
        is_over = snapshot["hand_over"] or not snapshot["hand"]
        if is_over and (dealt := self._hands.get(key)) and dealt.ended is None:
            dealt.ended = self.night.wall

    def _as_dealt(self, table, snapshot):
        hand = table.hands.current
        people = [seat.name for seat in table.seats if seat.number in hand.names and not seat.house_bot]
        promises = [self._accepted_by(name, name_of_game(table)) for name in people]
        is_secret = people and snapshot["broadcast_delay"] is None
        cards = {seat: held for seat in hand.names if (held := hand.play.private(seat).get("cards"))}
        return Dealt(cards, math.inf if is_secret else max(promises, default=0))

    def ask(self):
        night, rng = self.night, self.rng
        if not night.room.tables:
            return
        table = rng.choice(list(night.room.tables.values()))
        request = {
            "op": "broadcast",
            "table": table.name,
            "hand": max(0, table.hands.dealt + 1 - rng.choice([0, 1, 1, 2, 2, 3, 5, 50])),
            "onward": rng.random() < 0.5,
            "code": rng.choice([CODE, CODE, CODE, ""]),
        }
        sent = night.dealer.answer([encode(request)], night.now)
        reply = decode(sent)
        assert reply.get("code") != "dealer_fault", reply
        if not reply.get("hand"):
            assert not CARD.search(sent), "a card was aired with no hand"
            self.tally["withheld" if reply["ok"] else f"not aired: {reply['code']}"] += 1
            return
        assert request["code"] or not table.settings.code, "aired without the code"
        dealt = self._hands[table.name, reply["hand"]["seen"]["number"]]
        assert dealt.ended is not None, "aired too soon: the hand is in play"
        assert dealt.promised_s < math.inf, "aired without being accepted"
        delay_s = max(dealt.promised_s, table.settings.broadcast_delay_s or 0)
        assert night.wall - dealt.ended >= delay_s, "aired too soon"
        shown = {each["seat"]: each["cards"] for each in reply["hand"]["holdings"] if each["cards"]}
        assert shown == dealt.cards, f"the wrong cards were aired: {table.name} {shown} {dealt}"
        self.tally["aired"] += 1
