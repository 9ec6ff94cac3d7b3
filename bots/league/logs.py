"""Each entry's log, for its author. It has no card that the entry did not see."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bots.league.entries import SCRIPT, Entry
from bots.league.pairing import Pairing
from bots.spots.way_back import FaultRecord


class EntryLog:
    """`NAME.log`, and in `NAME.phhs` the hands that it went wrong in, as it saw them."""

    def __init__(self, entry: Entry, folder: Path) -> None:
        self._entry = entry
        self._file, self._hands_file = folder / f"{entry.stem}.log", folder / f"{entry.stem}.phhs"
        self._hands: list[str] = []
        self._explained: set[tuple[str, str]] = set()

    def write(self, place: int, pairings: Sequence[Pairing], trial: str) -> None:
        """`place` is the entry's in the league. `trial` is what there is to say of its first start."""
        if self._entry.unfit:
            lines = ["It could not start, so it forfeits every sitting.", self._entry.unfit, trial]
        else:
            own = (each for each in pairings if place in each.entries)
            lines = [line for each in own for line in self._about(each, each.entries.index(place))]
        text = "\n".join(lines).strip() or "It had no faults, and printed nothing."
        self._file.write_text(f"{text}\n", "utf-8")
        if self._hands:
            numbered = (f"[{number}]\n{hand}\n" for number, hand in enumerate(self._hands, start=1))
            self._hands_file.write_text("".join(numbered), "utf-8")

    def _about(self, pairing: Pairing, seat: int) -> Iterator[str]:
        for block, played in sorted(pairing.played.items()):
            faults, output, counts = played.faults[seat], played.outputs[seat], played.tally.counts[seat]
            if faults or output:
                yield f"\n== {pairing.name}, hands {block.start + 1} to {block.start + block.hands}"
            if faults:
                yield f"Faults: {counts['faults']}. Sittings forfeited: {counts['deaths']}."
            for fault in faults:
                yield from self._explain(fault)
            if output:
                yield f"\nIt printed:\n{output.rstrip()}"

    def _explain(self, fault: FaultRecord) -> Iterator[str]:
        yield f"\nHand {fault.hand}: {fault.cause}"
        if (fault.cause, fault.trace) in self._explained:
            return
        self._explained.add((fault.cause, fault.trace))
        if fault.trace:
            yield fault.trace
        if fault.history and self._entry.bot == SCRIPT:
            self._hands.append(fault.history)
            command = fault.command(SCRIPT, Path(self._hands_file.name), "--hand", str(len(self._hands)))
            yield f"That is hand {len(self._hands)} in {self._hands_file.name}. Its author can go back to it:"
            yield f"  {command}"
