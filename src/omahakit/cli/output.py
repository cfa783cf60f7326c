"""How commands print: results on standard output, and all else on standard error."""

import sys
from collections.abc import Iterator, Mapping, Sequence


def say(message: str) -> None:
    """One line on standard error, under the command's name."""
    print("omaha:", one_line(" ".join(message.split())), file=sys.stderr, flush=True)


def say_compiling() -> None:
    say("compiling the odds, which takes some seconds; later runs reuse the result")


def one_line(text: str) -> str:
    """A file's own text must not break the line or steer the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def with_left_out(summary: str, left_out: Mapping[str, int]) -> str:
    counts = ", ".join(f"{count:,} {status}" for status, count in left_out.items())
    return f"{summary}; left out: {counts}" if counts else summary


def percent(share: float) -> str:
    return f"{share:.2%}"


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Names to the left, and figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield one_line("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]))
