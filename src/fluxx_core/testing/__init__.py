"""Testing a pack: its scenarios, random playtests, and what they leave unreached."""
