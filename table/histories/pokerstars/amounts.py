"""Amounts as the sites write them: `1,500`, `$0.25`, `Rs. 12`."""

from decimal import Decimal

from table.text import plain

# Whatever stands before the digits. It may be a sign that was saved in another encoding.
SIGN = r"(?:[^\d\s()/+]{1,4} ?)?"
DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,2})?(?![0-9]|[.,][0-9])"

_CURRENCIES = {
    "$": "USD", "US$": "USD", "C$": "CAD", "€": "EUR", "£": "GBP", "₹": "INR", "Rs.": "INR",
    "¥": "CNY", "￥": "CNY", "₮": "USDT", "R$": "BRL", "₱": "PHP", "₽": "RUB",
}  # fmt: skip


def amount_named(group: str) -> str:
    """A pattern for an amount, with its digits in a group of that name."""
    return rf"{SIGN}(?P<{group}>{DIGITS})"


def amount_of(digits: str) -> Decimal:
    return Decimal(digits.replace(",", ""))


def currency_signed(sign: str) -> str:
    """A sign that is not known stands for itself."""
    return _CURRENCIES.get(sign.strip()) or plain(sign)
