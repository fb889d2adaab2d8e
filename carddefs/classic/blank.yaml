id: blank_card
type: blank
name: Blank Card
text: Room for a card of your own. Left blank, it stays out of the game.
