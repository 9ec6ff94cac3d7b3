"""Players who write notes on each other, and their own record of what those say."""

import random
from collections import Counter, defaultdict

from table.protocol.codec import decode, encode

NOTE_MARK = "private-note"


class NoteTakers:
    """The record goes by tokens, so that it need follow no rename or merge, and it forgets nothing."""

    def __init__(self, night, seed):
        self.night, self.rng, self.tally = night, random.Random(seed), Counter()
        # A token of the writer's, one of the subject's, and the words.
        self._written = []
        # The last few requests that were applied. A copy of one may still turn up.
        self._applied = []

    def _name_of(self, token):
        return self.night.room.members.find(token).name

    def _send(self, request):
        reply = decode(self.night.dealer.answer([encode(request)], self.night.now))
        assert reply["ok"] or reply["code"] == "banned", reply
        return reply

    def write(self, players):
        """`players` are tokens by name."""
        rng = self.rng
        writer, about = rng.sample(list(players), 2)
        number = self.tally["notes"] = self.tally["notes"] + 1
        text = f"{NOTE_MARK} {number}" if rng.random() < 0.8 else ""
        request = {"op": "note", "token": players[writer], "id": str(number), "about": about, "text": text}
        if self._send(request)["ok"]:
            self._written = [
                each for each in self._written if (*map(self._name_of, each[:2]),) != (writer, about)
            ]
            self._written += [(players[writer], players[about], text)] if text else []
            self._applied = [*self._applied[-2:], request]
        if self._applied and rng.random() < 0.3:
            self._send(rng.choice(self._applied))

    def check(self, players):
        """Each is told their own notes, whole, and no others."""
        expected = defaultdict(lambda: defaultdict(set))
        for *tokens, text in self._written:
            writer, about = map(self._name_of, tokens)
            if writer != about:
                expected[writer][about].add(text)
        for name, token in players.items():
            if (reply := self._send({"op": "notes", "token": token}))["ok"]:
                told = {about: set(text.split(" / ")) for about, text in reply["notes"].items()}
                assert told == expected[name], f"a note went astray: {name}"
