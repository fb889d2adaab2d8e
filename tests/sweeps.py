"""A sweep repeats one check over many seeds, decks or records. A quick run takes a fixed sample."""

import os

IS_THOROUGH = os.environ.get("FLUXX_THOROUGH", "") not in ("", "0")
NOTICE = (
    "A quick run: sweeps over seeds, decks and records took a sample. For all: make test THOROUGH=1"
)


def some(items, one_in, start=0):
    """All of them in a thorough run. Calls with different starts take different ones."""
    return list(items) if IS_THOROUGH else list(items)[start % one_in :: one_in]


def how_many(variable, quick, thorough):
    """That environment variable can ask for another number."""
    return int(os.environ.get(variable, thorough if IS_THOROUGH else quick))
