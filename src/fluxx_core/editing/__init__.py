"""Help with cards that are still being written: what is wrong, what fits, and what a word means.

Start at `draft.py`. It loads the cards as usual, and the other modules look at what the loader and
the checker made of them: `fields.py` at the YAML, `index.py` at the packs, `words.py` at the typed
tree. `requests.py` and `server.py` are `fluxx lsp`, and `fixing.py` is `fluxx validate --fix`.
"""
