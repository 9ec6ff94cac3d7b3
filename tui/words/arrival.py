"""What someone is told as they come in."""

from table.protocol.replies import FreeSeat, SeatOffer, TableSummary, WelcomeReply
from table.text import name_key, plain
from tui.words.numbers import amount, listed
from tui.words.poker import costly_rules, game_in_brief
from tui.words.tables import describe_broadcast
from tui.words.tournaments import describe_extras, describe_field, describe_structure


def describe_room(welcome: WelcomeReply) -> str:
    whose = f"{welcome['owner']}'s room" if welcome["owner"] else "A card room"
    return f"{welcome['night']} · {whose}" if welcome["night"] else whose


def describe_company(welcome: WelcomeReply) -> str:
    offer, running = welcome["offer"], welcome["tournament"]
    if running and not (offer and offer["table"]["players"]):
        return f"{running['name']} is being played: {describe_field(running)}. Watch it under Other tables."
    if not offer:
        return "No table is open for you yet."
    if (tournament := offer["table"]["tournament"]) and tournament["entrants"] > offer["table"]["seated"]:
        return f"{tournament['name']}: {describe_field(tournament)}"
    if not (names := offer["table"]["players"]):
        return "You are the first here."
    return f"{listed(names)} {'is' if len(names) == 1 else 'are'} playing"


def describe_game(table: TableSummary) -> str:
    """'Hold'em 5/10'."""
    title = game_in_brief(table)
    return f"{title} {table['format']}" if table["tournament"] else f"{title} {table['stakes']}"


def describe_terms(offer: SeatOffer) -> str:
    """All that someone should know before they sit."""
    delay_s = offer["table"]["broadcast_delay"]
    lines = [describe_buy_in(offer), *costly_rules(offer["table"])]
    return "\n".join(lines if delay_s is None else [*lines, describe_broadcast(delay_s)])


def describe_buy_in(offer: SeatOffer) -> str:
    game, least, most = describe_game(offer["table"]), offer["buy_in"]["least"], offer["buy_in"]["most"]
    if tournament := offer["table"]["tournament"]:
        terms = [describe_structure(tournament), *describe_extras(tournament)]
        return " ".join([f"{game}. The entry is {amount(least)}.", *terms])
    chips = amount(least) if least == most else f"{amount(least)} to {amount(most)}"
    return (
        f"{game}. Bring {chips}, if the host agrees."
        if offer["needs_approval"]
        else f"{game}. Bring {chips}."
    )


def describe_seat(free: FreeSeat) -> str:
    """'3, between Ann and Bo'."""
    names = free["neighbours"]
    where = f", {'between' if len(names) == 2 else 'with'} {listed(names)}" if names else ""
    return f"{free['seat']}{where}"


def describe_naming(wanted: str, given: str) -> str:
    """Empty if they have the name that they asked for."""
    if name_key(wanted) == name_key(given):
        return ""
    return f"You are playing as {given}, because {wanted} is in use or has been renamed."


def describe_claim(typed: str, person: str) -> str:
    """To someone who may have been here before. `person` has the name that they typed, or once had it."""
    if not person:
        return "Give your rejoin code. If you have lost it, go back and type the name that you played under."
    if name_key(typed) == name_key(person):
        return f"Someone has played here as {person}. If that was you, give your rejoin code."
    return f"{plain(typed)} is now called {person}. If that is you, give your rejoin code."
