"""Ann's quick game in a room on virtual time. The house bots answer at once, and check or call."""

from table.protocol.codec import decode, encode
from table.protocol.snapshot import turn_of
from table.room.publish import snapshot_of
from tests.support.night import token_of

_CALM = ("check", "call", "bet", "decline", "stand")


class QuickGame:
    def __init__(self, night, **options):
        self.night = night
        night.send(op="hello", name="Ann", token=token_of("Ann"))
        night.do("Ann", "open", options={"bots": ["tag", "lag"], **options}, quick=True, temporary=True)
        night.do("Ann", "join")
        self.connect()

    @property
    def table(self):
        """Hers."""
        return next(table for table in self.night.room.tables.values() if table.seats.find("Ann"))

    @property
    def seat(self):
        return self.table.seats.of("Ann")

    @property
    def snapshot(self):
        return decode(encode(snapshot_of(self.table, self.night.now)))

    @property
    def turn(self):
        return turn_of(self.snapshot, self.seat.number)

    @property
    def level(self):
        return self.table.format.level

    @property
    def hands_dealt(self):
        return sum(table.hands.dealt for table in self.night.room.tables.values())

    def do(self, op, **fields):
        self.night.do("Ann", op, table=self.table.name, **fields)
        return self

    def connect(self, present=True):
        self.night.connect("Ann", present, self.table.name)
        return self

    def cover(self, covered=True):
        return self.do("pace", speed=self.snapshot["pace"]["speed"], covered=covered)

    def skip(self):
        return self.do("skip", hand=self.snapshot["hand_number"])

    def act(self, kind):
        return self.do("act", turn=self.turn["turn"], action=kind, amount=self.turn["legal"][kind][0])

    def give_up_hand(self):
        return self.act("fold" if "fold" in self.turn["legal"] else "pass")

    def wait(self, ms):
        end = self.night.now + ms
        while self._play_a_bot() or self._step_by(end):
            pass
        self.night.now = end
        return self

    def to_her_turn(self):
        end = self.night.now + 60_000
        while not self.turn:
            assert self._play_a_bot() or self._step_by(end), "Her turn never came."
        return self

    def _step_by(self, end):
        if is_due := (due := self.night.room.due()) is not None and due <= end:
            self.night.step()
        return is_due

    def _play_a_bot(self):
        tokens = {seat.name: seat.token for seat in self.night.dealer.house_seats}
        for table in self.night.room.tables.values():
            for number, turn in table.turns.open.items():
                if token := tokens.get(table.seats[number].name):
                    legal = table.hands.current.offers[number][0]
                    kind = next(kind for kind in _CALM if kind in legal)
                    action = {"turn": turn.number, "action": kind, "amount": legal[kind][0]}
                    return self.night.send(op="act", table=table.name, token=token, **action)["ok"]
        return False
