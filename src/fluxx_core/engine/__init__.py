"""The rules of the game and the interpreter of effects. It knows no card and makes no sentence."""
