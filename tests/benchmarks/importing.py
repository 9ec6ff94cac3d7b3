"""holecard import, on real hands from the sites under new numbers, and the history that results"""

import re
import statistics
from itertools import cycle, islice

from table.histories.files.find import files_in, hands_in
from tests.benchmarks.replay import seconds
from tests.benchmarks.report import peak_megabytes, report
from tests.support.processes import HOLECARD
from tests.support.reference import shared


def write_hands(path, count):
    """Each round of copies has new opponents, as at fast-fold tables."""
    real = [entry for file in files_in([shared("histories")]) for entry in hands_in(file)]
    real = [entry for entry in real if "Courchevel" not in entry.text]
    with path.open("w") as file:
        for number, entry in enumerate(islice(cycle(real), count)):
            text = entry.text.replace(f"#{entry.label}:", f"#{number}:", 1)
            names = set(re.findall(r"(?m)^Seat \d+: (.+) \(.* in chips", text)) - {"Hero"}
            any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
            file.write(re.sub(any_name, rf"\g<0>_{number // len(real)}", text) + "\n\n\n")
    return path


def run(premises):
    def importing(file, room):
        return HOLECARD, "import", file, "--name", "Ann", "--room", premises.scratch / room

    few, many = (write_hands(premises.scratch / f"{count}.txt", count) for count in (10_000, 100_000))
    times = [seconds(*importing(few, f"room-{turn}")) for turn in range(3)]
    report("10,000 hands, median of 3", statistics.median(times), "s", 20)
    report("  the same again, with none new", seconds(*importing(few, "room-0")), "s")
    report("  checking them", seconds(HOLECARD, "replay", few, "--check"), "s")
    report("peak memory, 10,000 hands", peak_megabytes(*importing(few, "few")), "MB")
    report("peak memory, 100,000 hands", peak_megabytes(*importing(many, "many")), "MB")
    [stored] = (premises.scratch / "many" / "imports").glob("*.sqlite")
    report("stored for each hand", stored.stat().st_size / 100_000 / 1000, "kB")
    for room, count in (("few", "10,000"), ("many", "100,000")):
        stats = (HOLECARD, "stats", "--name", "Ann", "--room", premises.scratch / room)
        report(f"stats --name, of {count}", seconds(*stats), "s")
