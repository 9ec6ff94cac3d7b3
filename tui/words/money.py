"""Amounts from hand histories, which may be money."""

from table.protocol.history import OTHER_CENTS, OTHER_CHIPS, ROOM_CHIPS
from tui.words.numbers import amount, signed

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}


def is_money(currency: str) -> bool:
    """If so, it is counted in cents."""
    return currency not in (ROOM_CHIPS, OTHER_CHIPS)


def money(chips: int, currency: str) -> str:
    """'1,500' in chips, or '$15.00'."""
    if not is_money(currency):
        return amount(chips)
    whole, cents = divmod(chips, 100)
    return f"{_SIGNS.get(currency, '')}{whole:,}.{cents:02}"


def signed_money(chips: int, currency: str) -> str:
    if not chips or not is_money(currency):
        return signed(chips)
    return ("+" if chips > 0 else "-") + money(abs(chips), currency)


def describe_currency(currency: str) -> str:
    """Empty for the room's own chips."""
    return {ROOM_CHIPS: "", OTHER_CHIPS: "imported", OTHER_CENTS: "imported money"}.get(currency, currency)
