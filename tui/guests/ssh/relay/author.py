"""The names that one SSH key's bots have.

A key has a fixed row of tokens for bots, which are claimed in order. So its names are bounded and can all
be found, across restarts too, with nothing stored.
"""

from table.clock import now_ms
from table.errors import Refused
from table.protocol.identity import derived_token
from table.protocol.requests import EnterRequest, HelloRequest
from table.text import either, quoted
from tui.guests.admission import Admission
from tui.guests.ssh.relay.bus import AsyncClient

MOST_BOTS = 8


class Author:
    """A guest who brings bots. Their own token is used only to ask whether they are banned."""

    def __init__(self, own_token: str, dealer: AsyncClient, admission: Admission) -> None:
        self._own_token, self._dealer, self._new_names = own_token, dealer, admission.new_bot_names
        self._tokens = [
            derived_token(admission.host_token, "bot", f"{own_token} {number}") for number in range(MOST_BOTS)
        ]

    async def token_for(self, name: str) -> str:
        """That of their bot with this name, which is claimed if it is new."""
        await self._name_of(self._own_token)
        bots = await self._bots()
        refusal = None
        for token in bots:
            try:
                await self._dealer.ask(HelloRequest(name, bot=True), token)
                return token
            except Refused as refused:
                refusal = refused
        # `token_in_use` means that the name is free.
        if refusal and refusal.code != "token_in_use":
            raise refusal
        if len(bots) == MOST_BOTS:
            names = either(map(quoted, bots.values()))
            raise Refused("room_full", f"One key may name {MOST_BOTS} bots here. Use --name with {names}.")
        return await self._claim(name, self._tokens[len(bots)]) or await self.token_for(name)

    async def check_welcome_at(self, table: str) -> None:
        """A ban on the author or on any of their bots holds for all their bots."""
        for token in (self._own_token, *await self._bots()):
            try:
                await self._dealer.ask(EnterRequest(table), token)
            except Refused as refused:
                if refused.code == "banned":
                    raise

    async def _claim(self, name: str, token: str) -> str | None:
        """None if another of their bots has just taken that token."""
        if not self._new_names.spend(now_ms()):
            raise Refused("room_full", "Too many new bots have been named here. Try again in a minute.")
        try:
            await self._dealer.ask(HelloRequest(name, bot=True), token)
        except Refused as refused:
            self._new_names.give_back()
            if refused.code == "token_in_use":
                return None
            raise
        return token

    async def _bots(self) -> dict[str, str]:
        """Each claimed token, with its name."""
        bots = {}
        for token in self._tokens:
            if not (name := await self._name_of(token)):
                break
            bots[token] = name
        return bots

    async def _name_of(self, token: str) -> str | None:
        """It refuses a name that is banned from the room."""
        try:
            return (await self._dealer.ask(HelloRequest(), token))["name"]
        except Refused as refused:
            if refused.code == "banned":
                raise
            return None
