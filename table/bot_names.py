"""The three ways to name a bot: a built-in one's name, a `.py` file, or `acpc:` and a command."""

from table.errors import Refused

ACPC_PREFIX = "acpc:"


def is_acpc(bot: str) -> bool:
    return bot.lower().startswith(ACPC_PREFIX)


def refuse_acpc(bot: str) -> None:
    if is_acpc(bot):
        raise Refused(
            "bad_bot", "An ACPC program cannot sit at a live table. It plays only in a match or a league."
        )


def is_file(bot: str) -> bool:
    return bot.lower().endswith(".py") and not is_acpc(bot)
