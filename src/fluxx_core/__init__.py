"""An engine for the card game Fluxx, whose cards are written in YAML."""
