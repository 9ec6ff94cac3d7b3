"""Playing a bot at a table over the bus: it sits down, acts, rebuys, follows its seat and reconnects."""

import inspect
import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from threading import Event

from bots.bot import Bot, SlowBot
from bots.faults import BotFault
from bots.guard import GuardedBot, Method
from bots.live.hesitation import Hesitation
from bots.live.seat import BotSeat
from bots.loader.games import check_plays, warn_of_limits
from bots.spots.way_back import FaultRecord, way_back
from table.client.base import BaseFeed
from table.client.feed import SILENCE_MS
from table.client.session import Session
from table.errors import NoDealer, Refused
from table.games.actions import Action
from table.games.registry import GAMES
from table.protocol.requests import BuyRequest, LeaveRequest, OptInRequest, SitInRequest
from table.protocol.snapshot import SeatState, Snapshot, TurnState, is_skipping, place_of, seat_named
from table.protocol.tournaments import Finisher

# What each call to a bot is made inside, so that one that never returns can be noticed.
Watch = Callable[[], AbstractContextManager[None]]

log = logging.getLogger(__name__)


class _LoggedBot(GuardedBot):
    """A bot whose faults are printed for its author."""

    def __init__(self, bot: Bot, name: str, watch: Watch) -> None:
        super().__init__(bot)
        self._name, self._watch = name, watch
        # A fault that comes every hand is explained once.
        self._explained: set[str] = set()

    def call(self, method: Method, view: object) -> object:
        with self._watch():
            return super().call(method, view)

    def report(self, number: int, fault: BotFault, instead: Action | None = None) -> None:
        then = f" It will {instead.kind} instead." if instead else ""
        log.warning("%s, hand %s: %s%s", self._name, number, fault, then)
        where = fault.trace.rpartition("\n")[0]
        if fault.view and where not in self._explained:
            self._explained.add(where)
            if more := way_back(FaultRecord.of(number, fault), inspect.getfile(type(self.bot))):
                log.warning("%s", more)


class Runner:
    """What keeps a bot in its seat at a live table."""

    def __init__(
        self, bot: Bot, session: Session, dismissed: Event | None = None, watch: Watch = nullcontext
    ) -> None:
        """The dealer seats and removes a house bot itself, and says so through `dismissed`."""
        assert session.client.who
        self._bot, self._guarded = bot, _LoggedBot(bot, session.client.who.name, watch)
        self._stopped = dismissed or Event()
        self._is_house = dismissed is not None
        self._lost = False
        self._games: object = None
        self._broadcast_delay: int | None = None
        # How its tournament ended for it.
        self.finish: Finisher | None = None
        self._go_to(session)

    def _go_to(self, session: Session) -> None:
        self._session, self._seat = session, BotSeat(self._guarded, session, self._hesitate)
        self._seen_seated = False

    def _move_to(self, table: str) -> None:
        """The same bot plays on there, with all that it remembers."""
        if not self._is_house:
            log.info("%s is moved to %s.", self._name, table)
        self._go_to(Session(self._session.client, table, self._session.tournament or self._session.table))

    @property
    def _name(self) -> str:
        return self._seat.name

    def run(self) -> None:
        """Play until stopped, removed from the table, out of the tournament, or it closes."""
        if is_seated := self._is_house:
            # Or a tournament's hundreds would all begin by listening at its first table.
            self._look_elsewhere()
        while not self._stopped.is_set():
            session = self._session
            with session.follow(None if self._is_house else "playing") as feed:
                self._hesitation = Hesitation(feed, self._stopped)
                if not is_seated:
                    # Listen first, or a quick table could finish the bot's first hand unheard.
                    feed.receive(SILENCE_MS)
                    table, is_seated = session.sit_down().get("table", session.table), True
                    log.info("%s is seated at %s. Press Ctrl-C to leave.", self._name, table)
                while self._session is session and not self._stopped.is_set():
                    self._keep_listening(feed)

    def _keep_listening(self, feed: BaseFeed) -> None:
        try:
            self._listen(feed)
        except NoDealer:
            self._note_silence()
        except Refused as refused:
            is_shut_out = refused.code == "table_full" and self._session.tournament
            if is_shut_out or refused.code in ("no_table", "banned"):
                self._look_elsewhere()
            elif not self._is_house:
                log.warning("%s: %s", self._name, refused)

    def _look_elsewhere(self) -> None:
        """A tournament may have moved it, or put it out, while it heard nothing."""
        with suppress(NoDealer, Refused):
            if not (table := self._session.find_seat()):
                self._give_up()
            elif table != self._session.table:
                self._move_to(table)

    def _listen(self, feed: BaseFeed) -> None:
        if not (snapshots := self._hesitation.receive(SILENCE_MS)):
            # The dealer is gone, or has come back without this table.
            if self._session.client.can_reach_dealer():
                self._sit_down()
                self._session.retune(feed)
            raise NoDealer
        if was_lost := self._lost:
            self._lost = False
            log.info("%s: the dealer is back.", self._name)
        for snapshot in snapshots:
            self._session.keep_name(snapshot)
            # A house bot that wins may find itself in the next tournament of that name.
            if seat_named(snapshot, self._name) or not self.finish:
                self.finish = place_of(snapshot, self._name)
            self._seat.follow(snapshot)
        self._follow(snapshots[-1], was_lost)

    def _follow(self, snapshot: Snapshot, was_lost: bool) -> None:
        tournament = snapshot["tournament"]
        table = self._session.table_with_seat(snapshot)
        if table and table != self._session.table:
            self._move_to(table)
        elif snapshot["closed"] or (self.finish and tournament and tournament["format"] == "tournament"):
            self._give_up()
        elif not (seat := seat_named(snapshot, self._name)):
            # It was removed, unless the room has been replaced while it was away.
            if was_lost:
                self._sit_down()
            elif self._seen_seated and not table:
                self._give_up()
        elif not self._stopped.is_set() and not seat["leaving"]:
            self._seen_seated = True
            if not self._can_play(snapshot):
                self._session.client.ask(LeaveRequest(self._session.table))
                self._stopped.set()
                return
            self._note_broadcast(snapshot["broadcast_delay"])
            self._stay_in(snapshot, seat)
            self._opt_in(snapshot, seat)
            if self._is_house and isinstance(self._bot, SlowBot):
                self._bot.hurry(is_skipping(snapshot))
            self._seat.take_turn(snapshot)

    def _can_play(self, snapshot: Snapshot) -> bool:
        """A table's games can change under a seated bot, when the host serves it with other options."""
        games = (snapshot["game"], snapshot["rules"].get("betting"), snapshot["rules"].get("rotation"))
        if games != self._games:
            game = GAMES[snapshot["game"]](snapshot["rules"])
            try:
                check_plays(type(self._bot), self._name, game)
            except Refused as refused:
                log.error("%s", refused)
                return False
            if self._games is None and not self._is_house:
                warn_of_limits(type(self._bot), self._name, game)
            self._games = games
        return True

    def _note_silence(self) -> None:
        if not self._lost and not self._stopped.is_set():
            log.warning("%s: lost the dealer, and is waiting for it to come back.", self._name)
        self._lost, self._seen_seated, self._seat.answered = True, False, 0

    def _note_broadcast(self, delay: int | None) -> None:
        """A bot always sits back in, which accepts the broadcast. Its author is told."""
        if delay not in (None, self._broadcast_delay) and not self._is_house:
            log.warning("%s: spectators see its cards here, %s seconds after each hand.", self._name, delay)
        self._broadcast_delay = delay

    def _give_up(self) -> None:
        if not self._is_house:
            self._stopped.set()

    def _sit_down(self) -> None:
        if not self._is_house:
            self._session.sit_down()

    def _stay_in(self, snapshot: Snapshot, seat: SeatState) -> None:
        client, table = self._session.client, self._session.table
        if seat["sitting_out"]:
            client.ask(SitInRequest(table))
        broke = (
            seat["stack"] + seat["buying"] + seat["asking"] < snapshot["least_stack"] and not seat["at_stake"]
        )
        if tournament := snapshot["tournament"]:
            if self._name in tournament["may_rebuy"] or self._name in tournament["may_add_on"]:
                # It may have just been sold one, or be too late.
                with suppress(Refused):
                    client.ask(BuyRequest(table))
        elif broke:
            self._rebuy(snapshot["hand_number"])

    def _rebuy(self, hand_number: int) -> None:
        try:
            # The id makes one purchase of however many snapshots show the empty stack.
            self._session.client.ask(BuyRequest(self._session.table), id=f"rebuy {hand_number}")
        except Refused as refused:
            # The snapshot of a later hand may still be from before the purchase.
            if refused.code != "bad_amount":
                raise

    def _opt_in(self, snapshot: Snapshot, seat: SeatState) -> None:
        """To whatever the bot wishes and the table allows."""
        wishes = {"straddle": self._bot.straddles, "run_it_twice": self._bot.runs_it_twice}
        wanted = {name for name, wish in wishes.items() if wish is True and snapshot["rules"].get(name)}
        if wanted != set(seat["opted_in"]):
            request = OptInRequest(self._session.table, "straddle" in wanted, "run_it_twice" in wanted)
            # The host may have just turned straddles off.
            with suppress(Refused):
                self._session.client.ask(request)

    def _hesitate(self, snapshot: Snapshot, turn: TurnState) -> bool:
        return self._hesitation.wait(snapshot, turn)
