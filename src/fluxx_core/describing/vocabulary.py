"""The wording of each built-in name, member, setting and event.

A noun has `{}` for its subject, or `{'s NOUN}` for a noun that belongs to it. A truth is a
predicate, which starts with its verb.
"""

from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.events import EVENTS

TYPE_NOUNS = {"basic": "Basic Rule", "meta": "meta rule", "blank": "blank card"}

NOUNS = {
    "": {
        "players": "all players",
        "opponents": "the other players",
        "eliminated": "the eliminated players",
        "keepers": "the Keepers on all tables",
        "creepers": "the Creepers on all tables",
        "card_names": "the names of the deck's cards",
        "all_cards": "all cards of the game",
        "rules": "the Rules",
        "goals": "the Goals",
        "draw_pile": "the draw pile",
        "discards": "the discards",
        "out_of_game": "the cards out of the game",
        "aside": "the cards set aside",
        "numeral_bonus": "what is added to each number that a card writes in digits",
        "goal_limit": "the number of Goals that can be in play",
        "reversed": "go round the other way",
    },
    "player": {
        "hand": "{'s hand}",
        "table": "{'s table}",
        "keepers": "{'s Keepers}",
        "creepers": "{'s Creepers}",
        "next": "the player after {}",
        "previous": "the player before {}",
        "left": "the player to {'s left}",
        "right": "the player to {'s right}",
        "seat": "{'s seat}",
        "winning": "be the winner as things stand",
        "qualifies": "meet a Goal unbarred",
        "draw_count": "{'s draws a turn}",
        "play_count": "{'s plays a turn}",
        "hand_limit": "{'s hand limit}",
        "keeper_limit": "{'s Keeper limit}",
        "limit_leeway": "the number of cards that {} may discard beyond a limit",
        "can_win": "can win",
        "can_return": "can return after being eliminated",
        "partners": "{'s partners}",
        "tie_break": "{'s score for breaking a tie}",
        "early_powers": "may use powers before the draw",
    },
    "card": {
        "owner": "{'s owner}",
        "type": "{'s printed type}",
        "tags": "{'s tags}",
        "text": "{'s text}",
        "slot": "{'s slot}",
        "needs": "the kinds of card needed by {}",
        "has_power": "have a power",
        "face_up": "be face up",
        "attached": "the Creepers attached to {}",
        "host": "the Keeper under {}",
        "possible_hosts": "the Keepers that {} could attach to",
        "met": "be met by a player",
        "draw_count": "the draws a turn given by {}",
        "play_count": "the plays a turn given by {}",
        "hand_limit": "the hand limit given by {}",
        "keeper_limit": "the Keeper limit given by {}",
        "works": "work",
        "playable": "can be played",
        "blocks": "keep a player from winning",
        "counts_as": "the further kinds that Goals see in {}",
        "kinds": "{'s kinds}",
        "counts_for": "the players whom Goals credit with {}",
        "safe_from": "the players kept from {}",
        "barred": "the players who cannot win by {}",
        "ignores": "the kinds of card that bar nobody from {}",
    },
    "zone": {"owner": "{'s owner}"},
    "turn": {
        "player": "the player whose turn it is",
        "number": "the number of this turn",
        "phase": "the phase of the turn",
        "drawn": "the number of cards drawn for this turn",
        "played": "the number of plays made this turn",
        "plays_left": "the number of plays left this turn",
        "held": "the size of the hand before this turn's draw",
        "streak": "the number of turns that the active player has had in a row",
        "queue": "the players with an extra turn to come",
        "skips": "the players who are to miss a turn",
        "doubles": "the players whose next turn is doubled",
        "regular": "the player from whose seat the round goes on",
        "seat": "the seat in which this turn began",
    },
    "event": {
        "player": "the player in question",
        "card": "the card in question",
        "origin": "the place that it comes from",
        "destination": "the place that it goes to",
        "cards": "the cards involved",
        "how": "the sort of move",
        "zone": "what was shuffled",
        "cause": "the card that causes it",
        "by": "the player whose card causes it",
        "winners": "the winners",
        "number": "the number on the die",
    },
}

# How `set` and `add` read, where that is better than "set A to B". `{}` stands for the value, and
# `{cards}` for that many cards. The first of each pair is the subject: whose member it is, the
# value, or none.
SETTING = {
    "draw_count": ("subject", "draw {cards} a turn"),
    "play_count": ("subject", "play {cards} a turn"),
    "hand_limit": ("subject", "have a hand limit of {}"),
    "keeper_limit": ("subject", "have a Keeper limit of {}"),
    "tie_break": ("", "if several players could win, {subject} are ranked by {}, highest first"),
    "partners": ("value", "win whenever {subject} win"),
    "kinds": ("subject", "be only {}"),
    "counts_for": ("subject", "count for {}, for Goals"),
    "goal_limit": ("", "the number of Goals that can be in play is {}"),
    "player": ("value", "play it instead"),
    "card": ("value", "move instead"),
    "destination": ("", "it goes to {} instead"),
    "number": ("", "turn the die to {}"),
}
ADDING = {
    "draw_count": ("subject", "draw {more cards} a turn"),
    "play_count": ("subject", "play {more cards} a turn"),
    "numeral_bonus": ("", "every number that a card writes in digits is {} higher"),
    "kinds": ("subject", "be {} too"),
    "counts_as": ("subject", "count as {} too, for Goals"),
    "counts_for": ("subject", "count for {} too, for Goals"),
    "safe_from": ("", "the cards of {} can neither pick nor move {subject}"),
    "barred": ("value", "cannot win by {subject}"),
    "ignores": ("", "a card that is {} bars nobody from {subject}"),
    "eliminated": ("value", "be eliminated"),
    "queue": ("value", "take an extra turn after this one"),
    "skips": ("value", "miss a turn"),
    "doubles": ("value", "get an extra turn after the next regular one"),
}

# The words that a member can be, as they follow "the turn is" or "the move is".
WORDS = {
    "phase": {
        "start": "before its draw",
        "main": "between its draw and its limits",
        "end": "at or past its limits",
    },
    "how": {
        "move": "a plain move or discard",
        "swap": "a swap",
        "deal": "a deal",
        "draw": "a draw",
        "limit": "a discard to a limit",
        "play": "part of a play",
    },
}

# Each event as a predicate of its player, or as a clause with `{'s NOUN}` for them.
EVENT_CLAUSES = {
    "game_starts": "the game starts with {'s turn}",
    "turn_starts": "{'s turn} starts",
    "turn_ends": "{'s turn} ends",
    "reshuffled": "the discards are reshuffled for {'s draw}",
    "shuffled": "shuffle a pile, a hand or a table",
    "player_eliminated": "be eliminated",
    "game_ends": "the game ends with {'s win}, or in {'s turn} with no winner",
    "die_rolled": "roll a die",
    "play_due": "be asked for a play",
    "any_time": "{'s turn} pauses after its draw or after a play",
    "win_check": "the game looks for a winner in {'s turn}",
    "card_played": "play {card}",
    "power_used": "use the power of {card}",
    "card_moved": "cause {card} to move",
}
# The same where it does not matter who.
EVENTS_OF_ANYONE = {
    "game_starts": "the game starts",
    "reshuffled": "the discards are reshuffled for a draw",
    "turn_starts": "a turn starts",
    "turn_ends": "a turn ends",
    "any_time": "any turn pauses after its draw or after a play",
    "game_ends": "the game ends",
    "win_check": "the game looks for a winner",
    "card_moved": "{card} moves",
}

_DECLARED = {(of, name) for of, members in ({"": NAMES} | MEMBERS).items() for name in members}
_WORDED = {(of, name) for of, nouns in NOUNS.items() for name in nouns}
if _unmatched := (_DECLARED ^ _WORDED) | {
    ("", name) for name in EVENTS.keys() ^ EVENT_CLAUSES.keys()
}:
    raise ImportError(
        f"only one of the engine and describing/vocabulary.py has {sorted(_unmatched)}"
    )
