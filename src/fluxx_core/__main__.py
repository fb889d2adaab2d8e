"""`python -m fluxx_core` is the `fluxx` command."""

import sys

from fluxx_core.cli import main

if __name__ == "__main__":
    sys.exit(main())
