"""How a program that speaks the ACPC protocol is named where a bot is asked for."""

from table.errors import Refused

ACPC_PREFIX = "acpc:"


def is_acpc(bot: str) -> bool:
    return bot.lower().startswith(ACPC_PREFIX)


def refuse_acpc(bot: str) -> None:
    if is_acpc(bot):
        raise Refused(
            "bad_bot", "An ACPC program cannot sit at a live table. It plays only in holecard match."
        )
