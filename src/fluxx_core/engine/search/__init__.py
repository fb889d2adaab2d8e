"""What the bots do with a sample: judge positions, and try answers."""
