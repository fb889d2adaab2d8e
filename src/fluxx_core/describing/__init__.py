"""Reading a card back: what its needs and scripts do, in plain English, from the typed tree alone.

It must be true before it is graceful, so every node has a wording of its own, and a few rules then
join the common pairs. Numerals are written in digits and all other numbers in words, as on cards.

Start at `cards.py`, then read `lines.py`, `tests.py`, `values.py` and `lists.py`. A verb's wording
is in its declaration; those of names, members and events are in `vocabulary.py`.
"""
