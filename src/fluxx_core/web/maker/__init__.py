"""The server's side of the card maker. Start at `sentences.yaml`.

A card is kept in the browser, either as its script, which is YAML, or as a `Form`: its name and the
like, and sentences with their blanks filled. `writing` turns a form into a script, and `reading` a
card into a form. `checking` draws the cards, and `pack_files` puts them into a pack and back.
"""
