"""The pictures in the cards that the server sends."""

import html
import re

from tests.pictures import png
from tests.support import write
from tests.web.hosting import Server

CARDS = """
- {id: cup, type: keeper, name: Cup, art: cup.png}
- {id: tea, type: goal, name: Tea, needs: [cup, milk]}
"""
TYPED = "{id: snack, type: goal, name: Snack, needs: [cup, bread]}"


def test_a_goal_shows_the_art_of_its_keepers(tmp_path):
    write(tmp_path / "mine", {"pack.yaml": "id: mine\ninclude: [standard]\n", "cards.yaml": CARDS})
    (tmp_path / "mine" / "cup.png").write_bytes(png())
    with Server(tmp_path, "--deck", "mine", decks=["standard"]) as server:
        at_table = server.request(f"/api/tables/{server.make(deck='own-mine').id}/cards")[1]
        typed = server.request("/api/check", {"deck": "own-mine", "cards": [TYPED]})[1]
        for face in (at_table["cards"]["tea"], typed["verdicts"][0]["cards"][0]["face"]):
            [address] = re.findall('<img src="(.*?)"', face["html"])
            assert server.request(html.unescape(address))[:2] == (200, png())
