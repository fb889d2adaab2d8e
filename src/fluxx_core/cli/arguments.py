"""Arguments that several commands take, and wording that they share."""

import argparse
from collections.abc import Callable


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argparse type whose complaint says what is allowed."""
    allowed = f"from {least} up" if most is None else f"from {least} to {most}"

    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            pass
        else:
            if number >= least and (most is None or number <= most):
                return number
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number {allowed}")

    return convert


def add_allow(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="DIR",
        help="another folder that packs may include from (can be repeated)",
    )


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
