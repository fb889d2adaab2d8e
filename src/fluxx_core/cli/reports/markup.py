"""The parts of a report as one HTML page that loads nothing and runs nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil
from pathlib import Path

from fluxx_core.packs import Card
from fluxx_core.printing.pages import as_text, document

_MOST_BARS = 30
_TALLEST = 140  # pixels
_LABELLED = 0.01  # the least share of the games whose bar has a figure


def page(title: str, parts: Iterable[str]) -> str:
    style = Path(__file__).with_name("style.css").read_text(encoding="utf-8")
    return document(title, "en", style, "\n".join([f"<h1>{as_text(title)}</h1>", *parts]))


def paragraph(text: str, kind: str = "note") -> str:
    return f'<p class="{kind}">{as_text(text)}</p>'


def name_of(card: Card) -> str:
    return f"{as_text(card.name)} <small>{card.type}</small>"


def table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]], kind: str = "chart") -> str:
    """Its cells are HTML. A `chart` has a wide last column."""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "\n".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    parts = f"<thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody>"
    return f'<figure><table class="{kind}">{parts}</table></figure>'


def track(marks: str, kind: str = "") -> str:
    return f'<div class="track {kind}">{marks}</div>'


def span(kind: str, low: float, high: float) -> str:
    """Places on a track run from 0 to 1."""
    low, high = max(0, low), min(1, high)
    return f'<b class="{kind}" style="left:{low:.1%};width:{high - low:.1%}"></b>'


def estimate(value: float, low: float, high: float, line: float) -> str:
    """A dot in its interval, and a line to judge it by."""
    return (
        f'{span("band", low, high)}<u style="left:{line:.1%}"></u><i style="left:{value:.1%}"></i>'
    )


def histogram(games_by_turns: Mapping[str, Mapping[int, int]]) -> str:
    """Of one deck, or side by side of two that have names. The rare longest games share a bar."""
    every = sum(map(Counter, games_by_turns.values()), Counter[int]())
    rare, longest = every.total() // 200, max(every, default=1)
    usual = max(1, _without_longest(every, rare))
    step = ceil(usual / _MOST_BARS)
    last = (usual - 1) // step
    shares = []
    for games in games_by_turns.values():
        shares.append(bars := [0.0] * (last + 1))
        for turns, count in games.items():
            bars[min(last, max(0, turns - 1) // step)] += count / sum(games.values())
    tallest = max(map(max, shares)) or 1
    columns = []
    for bar, heights in enumerate(zip(*shares, strict=True)):
        top = (bar + 1) * step
        is_open = bar == last and longest > top
        figures = " and ".join(f"{height:.1%}" for height in heights)
        title = f"{bar * step + 1} to {longest if is_open else top} turns: {figures} of games"
        drawn = "".join(f'<b style="height:{_TALLEST * it / tallest:.0f}px"></b>' for it in heights)
        label = f"{top}+" if is_open else top
        share = f"<small>{max(heights):.0%}</small>" if max(heights) >= _LABELLED else ""
        columns.append(f'<div title="{title}">{share}<span>{drawn}</span><i>{label}</i></div>')
    key = "".join(f"<span>{as_text(name)}</span>" for name in games_by_turns if name)
    caption = "Games by turns, up to the number under each bar"
    chart = f'<div class="histogram">{"".join(columns)}</div>'
    return f'<figure>{chart}<figcaption class="key">{key}{caption}</figcaption></figure>'


def _without_longest(games_by_turns: Counter[int], games: int) -> int:
    """The longest game but for that many."""
    for turns in sorted(games_by_turns, reverse=True):
        games -= games_by_turns[turns]
        if games < 0:
            return turns
    return 0
