"""Running a league: trying each entry, drawing up the tables, and playing whatever is not yet played."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path

from bots.arena.isolation.contestant import try_out
from bots.arena.isolation.sandbox import check_sandbox
from bots.arena.runners.block import Block, blocks_of, play_here
from bots.arena.runners.worker import MatchFailed
from bots.arena.terms import Terms, plan_for, usual_depth
from bots.league import referees
from bots.league.entries import SCRIPT, Entry, entry_folders, take_entries, unused_name
from bots.league.logs import EntryLog
from bots.league.pairing import Pairing
from bots.league.referees import Done, ResultT, Task
from bots.league.results import ResultsFolder, make_empty
from bots.league.schedule import Seating, tables_for
from bots.league.standings import Standings
from bots.scoring.plan import Isolation, Plan
from bots.scoring.poker import PokerContest
from table.errors import Refused
from table.games.poker.game import Poker
from table.paths import full_path
from table.validation import read_fields, whole

# The same at any size of table, so that a bot has as long to learn and starting it costs as little.
HANDS_A_SITTING = 500
MOST_BLOCKS = 1_000_000


@dataclass(frozen=True)
class LeagueTerms:
    """A league as it was asked for. `match` is for every table, and names no bots."""

    folder: Path
    results: Path
    match: Terms
    seats: int
    sandbox: bool
    memory_mb: int


class League:
    """Its terms are checked when it is made. It needs `held` for as long as it is in use."""

    def __init__(self, terms: LeagueTerms, held: ExitStack) -> None:
        self.terms = terms
        folders, self.strays = entry_folders(terms.folder, full_path(terms.results))
        self.plan = _common_plan(terms, len(folders))
        self._tables = tables_for(len(folders), terms.seats)
        self.hands = PokerContest.whole(terms.match.hands, terms.seats)
        # Duplicate deals take a sitting for each seat.
        size = PokerContest.whole(HANDS_A_SITTING * (1 if terms.match.raw else terms.seats), terms.seats)
        if len(self._tables) * self.hands > MOST_BLOCKS * size:
            raise Refused(
                "bad_usage", f"That is {len(self._tables) * self.hands:,} hands in all. Ask for fewer."
            )
        self._blocks = list(blocks_of(self.hands, size))
        if terms.sandbox and not terms.match.dask:
            check_sandbox(full_path(terms.folder), full_path(terms.results), full_path(tempfile.gettempdir()))
        self.results = held.enter_context(closing(ResultsFolder(terms.results)))
        copies = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="holecard-league-")))
        self.entries = list(map(self._checked, take_entries(folders, copies, terms.sandbox)))
        # By an entry's place: what there is to say of its failure to start.
        self._trials: dict[int, str] = {}
        self.pairings: list[Pairing] = []

    def _checked(self, entry: Entry) -> Entry:
        try:
            PokerContest.check(self._plan_for([entry]), has_depth=True)
        except Refused as refused:
            return entry._replace(bot=SCRIPT, unfit=refused.advice)
        return entry

    def _plan_for(self, entries: Sequence[Entry]) -> Plan:
        sandbox, memory_mb = self.terms.sandbox, self.terms.memory_mb
        isolated = (
            Isolation(each.requirements, str(each.copy), sandbox, memory_mb, each.unfit) for each in entries
        )
        bots, names = tuple(each.bot for each in entries), tuple(each.name for each in entries)
        return replace(self.plan, bots=bots, names=names, isolated=dict(enumerate(isolated)))

    def _referee(self, tasks: Sequence[Task[ResultT]]) -> "closing[Done[ResultT]]":
        match = self.terms.match
        if match.dask:
            return closing(referees.on_cluster(tasks, match.dask))
        return closing(referees.on_this_machine(tasks, match.jobs))

    def try_entries(self) -> None:
        """One that cannot start is then unfit, and is not waited for again at every sitting."""
        places = [place for place, entry in enumerate(self.entries) if not entry.unfit]
        tasks = [Task(try_out, self._plan_for([self.entries[each]]), 0) for each in places]
        with self._referee(tasks) as done:
            for number, report in done:
                if report.faults:
                    place, fault = places[number], report.faults[0]
                    self.entries[place] = self.entries[place]._replace(unfit=fault.cause)
                    self._trials[place] = f"{fault.trace}\n{report.output}".strip("\n")

    def draw_up(self) -> None:
        """The pairings, with whatever has been played of them before."""
        if self.terms.match.depth is None:
            self.plan = replace(
                self.plan, depth=usual_depth([each.bot for each in self.entries if not each.unfit])
            )
        for number, table in enumerate(self._tables, start=1):
            pairing = self._pairing(number, table)
            found = {block: self.results.find(pairing, block) for block in self._blocks}
            pairing.played = {block: played for block, played in found.items() if played}
            self.pairings.append(pairing)

    def _pairing(self, number: int, table: Seating) -> Pairing:
        entries, terms = [self.entries[place] for place in table], self.terms
        plan, name = self._plan_for(entries), f"table-{number:03}"
        if len(table) == 2:
            name = "-v-".join(each.stem for each in entries)
        if name.count("-v-") > 1:
            name = unused_name(name, [each.name for each in self.pairings])
        deciding = (
            [(each.name, each.fingerprint, bool(each.unfit)) for each in entries],
            self._tables[: number - 1].count(table) if len(table) > 2 else 0,
            (plan.seed, plan.game.name, sorted(plan.game.rules.items()), plan.depth, plan.raw),
            (float(plan.time_limit), terms.memory_mb, terms.sandbox),
        )
        return Pairing(name, table, replace(plan, seed=self.results.seed_for(deciding)))

    def unplayed(self) -> list[tuple[Pairing, Block]]:
        """A block at every table before a second at any, so that a league that is cut short is even."""
        return [(each, block) for block in self._blocks for each in self.pairings if block not in each.played]

    def play(self, progress: Callable[[int], object]) -> None:
        """`progress` is told the hands played since the call."""
        parts, hands = self.unplayed(), 0
        with self._referee([Task(play_here, pairing.plan, block) for pairing, block in parts]) as done:
            for number, result in done:
                pairing, block = parts[number]
                pairing.played[block] = self.results.keep(pairing, block, result)
                progress(hands := hands + block.hands)
        if lost := self.unplayed():
            raise MatchFailed(f"The referee of {lost[0][0].name} failed, or was killed.")

    def write_up(self) -> Standings:
        """The hands and the logs, as far as it has got."""
        self.results.show_hands(self.pairings)
        make_empty(self.results.logs)
        for place, entry in enumerate(self.entries):
            EntryLog(entry, self.results.logs).write(place, self.pairings, self._trials.get(place, ""))
        return Standings([entry.name for entry in self.entries], self.pairings)


def _common_plan(terms: LeagueTerms, entries: int) -> Plan:
    sizes = {"seats": whole(2, 9), "memory": whole(100, 10**7)}
    read_fields({"seats": terms.seats, "memory": terms.memory_mb}, sizes, "bad_usage")
    if terms.seats > entries:
        raise Refused("bad_usage", f"{entries} entries cannot fill a table of {terms.seats}.")
    seats = (SCRIPT,) * terms.seats
    plan = plan_for(terms.match, seats, seats, terms.match.seed or 0)
    if not isinstance(plan.game, Poker):
        raise Refused("bad_usage", "A league plays poker. For blackjack, use holecard match.")
    return replace(plan, keep_hands=True)
