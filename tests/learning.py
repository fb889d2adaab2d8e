"""Which tests can run, since the extra `rl` does not install on every Python."""

import re
import sys

import pytest

import fluxx_core
from tests.support import LEFT_OUT

HAS_RL = sys.version_info < (3, 15)
needs_rl = pytest.mark.skipif(not HAS_RL, reason=f"{LEFT_OUT}PettingZoo, which refuses this Python")
PUBLIC_MODULES = [
    name
    for name in ["fluxx_core", *re.findall(r"`(fluxx_core\S+)`", fluxx_core.__doc__)]
    if HAS_RL or ".rl." not in name
]
