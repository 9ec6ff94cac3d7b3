"""Names that the eye cannot tell apart, such as "Ann" and the same with a Cyrillic A."""

import unicodedata
from functools import cache

from table.text import name_key


def looks_of(name: str) -> set[tuple[str, str]]:
    """Two names that share one of these can be taken for each other."""
    # A Greek capital beta looks like B, but its small letter does not look like b.
    in_latin = "".join(char if char.isascii() else _skeleton(char) for char in name)
    # The two kinds are kept apart, or "Ian" would match "Lan" by way of "lan".
    in_any_case = {("in any case", _skeleton(name_key(each))) for each in (name, in_latin)}
    return {("as shown", _skeleton(name)), *in_any_case}


def _skeleton(text: str) -> str:
    """As Unicode's Technical Standard 39 defines it."""
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """For each character that looks like others, the one that stands for them all."""
    # Not at the top, where every command would wait for its tables.
    from confusable_homoglyphs.confusables import confusables_data

    # Right-to-left characters come wrapped in direction marks.
    twins = {
        text.strip("\u200e"): [twin["c"].strip("\u200e") for twin in listed]
        for text, listed in confusables_data.items()
    }
    # A prototype lists all its lookalikes, and each of those lists only the prototype.
    return {
        ord(char): prototype if len(twins[prototype]) > 1 or prototype[1:] else min(char, prototype)
        for char, (prototype, *others) in twins.items()
        if len(char) == 1 and not others
    }
