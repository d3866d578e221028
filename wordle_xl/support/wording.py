"""Numbers, lists and words as messages show them."""

from collections.abc import Iterable

LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    """A user's text as a message may show it: in quotes, short, with control characters escaped."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")


def counted(count: int, noun: str, plural: str = "") -> str:
    """'1 word', '2,309 words'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """'1, 2 and 3'."""
    *head, last = map(str, items)
    return f"{', '.join(head)} {joint} {last}" if head else last


def percent(chance: float) -> str:
    """To three figures, and 100% only for a certainty."""
    return "100%" if chance >= 1 else f"{min(100 * chance, 99.9):.3g}%"


def capitals(word: str) -> str:
    """The word as tiles show it. Letters whose capital would read back as another, such as ß, stay."""
    if word.isascii():
        return word.upper()
    return "".join(letter.upper() if letter.upper().lower() == letter else letter for letter in word)
