"""The card language: its grammar, parser, checker and compiler."""
