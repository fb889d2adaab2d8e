"""Kinds of argument that several commands take."""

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
