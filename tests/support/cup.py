"""A tournament in a room on virtual time, and ways to make things happen in it."""

from table.games.cards import DECK
from table.protocol.codec import decode, encode
from table.room.publish import snapshot_of
from tests.support.night import HOST, token_of


class Cup:
    def __init__(self, night, people, start=True, name="main", **options):
        """`people` is how many register, or their names."""
        self.night, self.name = night, name
        night.open(name, **{"format": "tournament", "clock": 0, "level_seconds": 3600, **options})
        for each in [f"p{number}" for number in range(people)] if isinstance(people, int) else people:
            self.enter(each)
        if start:
            assert self.host("start")["ok"]
            night.wait(600)

    @property
    def tournament(self):
        return self.night.room.tournaments[self.name]

    @property
    def tables(self):
        return list(self.tournament.tables)

    @property
    def report(self):
        return self.night.send(op="tournament", which=self.name, host=HOST)

    @property
    def counts(self):
        return [len(table["players"]) for table in self.report["tables"]]

    @property
    def places(self):
        return [(each["place"], each["name"], each["prize"]) for each in self.report["places"]]

    def snapshot(self, table):
        return decode(encode(snapshot_of(table, self.night.now)))

    def news(self, table=None):
        told = {
            each["number"]: each["kind"]
            for seen in self.night.published
            if seen["table"] == (table or self.name)
            for each in seen["news"]
        }
        return list(told.values())

    def enter(self, name):
        self.night.send(op="hello", name=name, token=token_of(name))
        return self.ask(name, "join")

    def ask(self, name, op, **fields):
        return self.night.ask(name, op, table=self.name, **fields)

    def host(self, command):
        return self.night.host(command, self.name)

    def seat(self, name):
        return self.tournament.table_of(name).seats.of(name)

    def names(self, table):
        return [seat.name for seat in self.tournament.players_at(table)]

    def play(self, table, choose=lambda name: ()):
        """To the end of its hand. Each player takes the first legal one of the actions chosen for them."""
        while table.hands.in_play:
            if not table.turns.open:
                self.night.step()
                continue
            number, turn = next(iter(table.turns.open.items()))
            name, (legal, default) = table.seats[number].name, table.hands.current.offers[number]
            kind = next((kind for kind in choose(name) if kind in legal), default)
            self.night.do(name, "act", table=table.name, turn=turn.number, action=kind, amount=legal[kind][0])

    def clear(self, table):
        """Until its finished hand has been put away."""
        hand = table.hands.current
        while hand and table.hands.current is hand:
            self.night.step()

    def knock_out(self, table, *losers):
        """In the hand that has just been dealt there, by its biggest other stack. It stays on show."""
        hand = table.hands.current
        others = [seat for seat in table.seats if seat.number in hand.names and seat.name not in losers]
        winner = max(others, key=lambda seat: seat.stack).name
        self._redeal(table, winner)
        self.play(table, lambda name: ("all_in", "call") if name in (winner, *losers) else ("fold",))
        return winner

    def give(self, table, **stacks):
        """Set these stacks in the hand that has just been dealt. Another player takes the difference."""
        other = next(seat for seat in table.seats if seat.name not in stacks and seat.stack)
        for name, chips in stacks.items():
            seat = table.seats.of(name)
            other.stack, seat.stack = other.stack + seat.stack - chips, chips
        self._redeal(table, other.name)

    def _redeal(self, table, winner):
        """The same hand afresh, from the seats' stacks, with a royal flush for the winner."""
        old = self.night.room.table(table.name).hands.current
        assert not old.moves
        seats, place = old.deal["seats"], old.deal["seats"].index(table.seats.of(winner).number)
        board = 2 * len(seats)
        fixed = {place: "As", place + len(seats): "Ks", board + 1: "Qs", board + 2: "Js", board + 3: "Ts"}
        rest = (card for card in DECK if card not in fixed.values())
        deck = [fixed.get(at) or next(rest) for at in range(len(DECK))]
        deal = {**old.deal, "deck": deck, "stacks": [table.seats[seat].stack for seat in seats]}
        table.hands.put_out(type(old)(old.game, old.number, deal, old.names, old.level))
        self.night.publish()
