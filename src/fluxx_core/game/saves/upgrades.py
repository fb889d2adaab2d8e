"""Bringing a save of an older format up to date, so that the rest reads only today's."""

from typing import Any

FORMAT = 3


def upgraded(save: dict[str, Any]) -> dict[str, Any]:
    """Returns the same game in today's format. The save has passed the schema."""
    save = {"notices": []} | save  # the first saves of format 3 lack it too
    if save["format"] == FORMAT:
        return save
    options = {"at_once": False, "hide_hands": False, "undo": "", "rules_version": 1}
    parts: dict[str, Any] = {key: [] for key in ("sealed", "eliminated", "lasting", "team")}
    turn = {"seat_holder": save["turn"]["active"], "doubles": [], "leeway_offered": []}
    stack = [{"required": 0} | each if each["frame"] == "pick" else each for each in save["stack"]]
    changed = {"first": _first_player(save), "stack": stack, "turn": turn | save["turn"]}
    return options | parts | save | changed


def _first_player(save: dict[str, Any]) -> str | None:
    """Returns who had the first turn, if that was not the first of the players."""
    starts = (event[2] for event in save["events"] if event[0] == "turn_started")
    number = int(str(next(starts, save["turn"]["active"])).removeprefix("player:"))
    return save["roster"][number] if number else None
