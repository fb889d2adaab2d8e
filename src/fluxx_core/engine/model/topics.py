"""What the cache and the index of abilities go by: topics, hooks and queries.

A topic is a part of a position, as a bit. An edit names those that it changes, and a query those
that it reads. A hook is a number under which a game files the abilities in force: each setting has
one, and so has each moment at which an event can be heard.
"""

from typing import Any, Final

from fluxx_core.engine.model import topics

NOTHING: Final = 0
HANDS: Final = 1
TABLES: Final = 2
RULES: Final = 4
GOALS: Final = 8
PILES: Final = 16
TURN_COUNTS: Final = 32  # of its draws and plays, and of the turns to come
PHASE: Final = 64
TURN: Final = TURN_COUNTS | PHASE
WHOSE_TURN: Final = 128
ATTACHMENTS: Final = 256
PLACES: Final = HANDS | TABLES | RULES | GOALS | PILES  # where any card lies
RARE: Final = 512  # changes only with `EVERYTHING`
EVERYTHING: Final = -1

# By hook: what changes when one of its abilities comes into force, or goes out of it.
HOOK_TOPICS: Final[list[int]] = []


def topic_of(hook: int) -> int:
    """Returns the topic that a query reads if it looks at the abilities under this hook."""
    return topics.RARE if HOOK_TOPICS[hook] == topics.EVERYTHING else HOOK_TOPICS[hook]


def new_hook(topic: int = NOTHING) -> int:
    """Registers a hook and returns its number. It needs a topic only if queries look at it."""
    HOOK_TOPICS.append(topic)
    return len(HOOK_TOPICS) - 1


def new_topic() -> int:
    """Returns a bit for the next hook. Past 62 bits, all gets slower."""
    return 2 * max([topics.RARE, *HOOK_TOPICS])


NO_HOOK: Final = new_hook()  # nothing is ever filed here
POWERS: Final = new_hook()
WATCHERS: Final = new_hook(new_topic())  # each `when` that has no event
ATTACHERS: Final = new_hook(new_topic())  # each `attaches_to`
VALUES: Final = new_hook(EVERYTHING)  # passives on remembered values and numerals

# These gather what is also filed elsewhere, so that one look shows whether anything listens.
ANY_PLAY: Final = new_hook()
ANY_MOVE: Final = new_hook()
MOVE_FROM_PLAY: Final = new_hook()  # for those that only care about a card that is in play

QUERIES: Final[list["Query"]] = []


class Query:
    """Something to work out about a position, or one player or card in it. See `State.query`."""

    def __init__(self, reads: int) -> None:
        """`reads` are the topics that it reads itself. Its scripts add theirs as they run."""
        self.reads: Final = reads
        self.number: Final = len(QUERIES)
        QUERIES.append(self)

    def work_out(self, state: Any, subject: Any) -> Any:
        """Computes the result, which the cache then keeps."""
        raise NotImplementedError
