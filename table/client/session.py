"""One player's time at one table: sitting down, following it, seeing their cards and acting."""

from contextlib import suppress

from table.client.base import BaseClient, BaseFeed
from table.errors import NoDealer, Refused
from table.games.actions import Action
from table.games.interface import PrivateHand
from table.protocol.addresses import Role, topic_of
from table.protocol.internal_requests import OfferRequest
from table.protocol.news import News
from table.protocol.replies import JoinReply, SeatOffer
from table.protocol.requests import ActRequest, EnterRequest, HelloRequest, JoinRequest, LookRequest
from table.protocol.snapshot import Snapshot, seat_named


class Session:
    """A client at a table, as a player or a spectator."""

    def __init__(self, client: BaseClient, table: str, tournament: str | None = None) -> None:
        self.client = client
        self.table = table
        # The name of the table's tournament. Each snapshot gives it too.
        self.tournament = tournament
        # How many had entered that, when the player was last found to have no seat in it.
        self._unseated_among: int | None = None
        self._topic = topic_of(table)
        # The news that the name was last checked against.
        self._news_of_names: list[News] | None = None
        # A hand's number, and the player's own cards in it.
        self._private: tuple[int, PrivateHand] | None = None

    def sit_down(
        self,
        buy_in: int | None = None,
        code: str | None = None,
        seat: int | None = None,
        accepted_delay: int = 0,
    ) -> JoinReply:
        """Take a seat, or return to it."""
        self._enter(code)
        return self.client.ask(JoinRequest(self.table, seat, buy_in, accepted_delay))

    def table_with_seat(self, snapshot: Snapshot) -> str | None:
        """This one, or in a tournament perhaps another. None if the player has no seat.

        It asks the dealer, and so holds even for a client that missed the move.
        """
        who, tournament = self.client.who, snapshot["tournament"]
        self.tournament = tournament["name"] if tournament else None
        if who and seat_named(snapshot, who.name):
            self._unseated_among = None
            return self.table
        if not who or not tournament or self._unseated_among == tournament["entrants"]:
            return None
        table = self.find_seat()
        # With no seat, there is no need to ask again until someone enters.
        self._unseated_among = None if table else tournament["entrants"]
        return table

    def find_seat(self) -> str | None:
        """In a tournament, the table that has it. None if there is none, and at a cash table."""
        try:
            return self.client.ask(EnterRequest(self.tournament or self.table)).get("seated_at")
        except Refused as refused:
            if refused.code in ("no_table", "banned", "private"):
                return None
            raise

    def offer(self, code: str | None = None) -> SeatOffer:
        self._enter(code)
        return self.client.ask(OfferRequest(self.table))

    def _enter(self, code: str | None) -> None:
        """It works in a room that has forgotten this player too."""
        who = self.client.who
        assert who
        self.client.who = who._replace(name=self.client.ask(HelloRequest(who.name, who.bot))["name"])
        self.client.ask(EnterRequest(self.table, code))

    def follow(self, role: Role | None = None) -> BaseFeed:
        """The table's snapshots. With a `role`, the dealer knows that this client is there."""
        feed = self.client.follow_table(self.table, self._topic, role)
        with suppress(NoDealer, Refused):
            self.retune(feed)
        return feed

    def retune(self, feed: BaseFeed) -> None:
        """After a silence, a private table may have a new topic, and the dealer may even be another."""
        self._private = self._news_of_names = None
        if self.client.who and self.client.can_reach_dealer():
            topic = self.client.ask(EnterRequest(self.table))["topic"]
            if topic != self._topic:
                feed.switch(self._topic, topic)
                self._topic = topic

    def keep_name(self, snapshot: Snapshot) -> None:
        """The host may rename, merge or ban the player at any time."""
        told = [news for news in snapshot["news"] if news["kind"] in ("renamed", "merged", "room_ban")]
        if not self.client.who or told == self._news_of_names:
            return
        try:
            self.client.who = self.client.who._replace(name=self.client.ask(HelloRequest())["name"])
        except Refused as refused:
            # A room that has been replaced does not know them until they sit down again.
            if refused.code != "bad_token":
                raise
        self._news_of_names = told

    def private(self, snapshot: Snapshot) -> PrivateHand:
        """The player's own cards in the snapshot's hand. The dealer is asked once a hand."""
        who, number = self.client.who, snapshot["hand_number"]
        if snapshot["hand"] and self._private and self._private[0] == number:
            return self._private[1]
        if not who or not (seat := seat_named(snapshot, who.name)) or not seat["dealt_in"]:
            return {}
        self._private = number, self.client.ask(LookRequest(self.table, number))["private"] or {}
        return self._private[1]

    def act(self, turn: int, action: Action) -> None:
        self.client.ask(ActRequest(self.table, turn, action.kind, action.amount))
