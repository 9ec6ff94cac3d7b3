"""Amounts as the sites write them: `1,500`, `$0.25`, `Rs. 12`."""

from decimal import Decimal

# Whatever stands before the digits. It may be a sign that was saved in another encoding.
SIGN = r"(?:[^\d\s()/+]{1,4} ?)?"
DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,2})?(?![0-9]|[.,][0-9])"
# Where a sign cannot be read, and the hand does not name its currency.
UNKNOWN_CURRENCY = "?"

_CURRENCIES = {
    "": "", "$": "USD", "US$": "USD", "C$": "CAD", "€": "EUR", "£": "GBP", "₹": "INR", "Rs.": "INR",
    "¥": "CNY", "￥": "CNY", "₮": "USDT",
}  # fmt: skip


def amount_named(group: str) -> str:
    """A pattern."""
    return rf"{SIGN}(?P<{group}>{DIGITS})"


def amount_of(digits: str) -> Decimal:
    return Decimal(digits.replace(",", ""))


def currency_of(sign: str) -> str:
    return _CURRENCIES.get(sign.strip(), UNKNOWN_CURRENCY)
