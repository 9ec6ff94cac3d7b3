"""What everyone has been told that their notes say, kept by token so that it need follow no name."""

from collections import defaultdict

from table.protocol.codec import decode, encode

NOTE_MARK = "private-note"


def note_request(rng, names, number):
    """Returns who asks, and what."""
    writer, about = rng.sample(names, 2)
    return writer, {
        "op": "note",
        "about": about,
        "text": f"{NOTE_MARK} {number}" if rng.random() < 0.8 else "",
    }


class Notebooks:
    def __init__(self, night):
        self.night = night
        # A token of the writer's, one of the subject's, and the words.
        self._written = []

    def _name_of(self, token):
        return self.night.room.members.find(token).name

    def take_note(self, writer, about, text):
        """Of a request that has been applied."""
        pair = self._name_of(writer), self._name_of(about)
        self._written = [each for each in self._written if tuple(map(self._name_of, each[:2])) != pair]
        if text:
            self._written.append((writer, about, text))

    def check(self, players):
        """Each is told their own notes, whole, and no others. `players` are tokens by name."""
        expected = defaultdict(lambda: defaultdict(set))
        for *tokens, text in self._written:
            writer, about = map(self._name_of, tokens)
            if writer != about:
                expected[writer][about].add(text)
        for name, token in players.items():
            reply = decode(
                self.night.dealer.answer([encode({"op": "notes", "token": token})], self.night.now)
            )
            if reply.get("code") != "banned":
                told = {about: set(text.split(" / ")) for about, text in reply["notes"].items()}
                assert told == expected[name], f"a note went astray: {name}"
