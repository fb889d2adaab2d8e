import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.learning import needs_rl

pytestmark = [pytest.mark.slow, needs_rl]

CLIENT = Path(__file__).with_name("release_1_client.py")


def test_a_program_written_for_release_1_still_runs(tmp_path):
    # The client calls `fluxx`, which lies beside this Python.
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    done = subprocess.run(
        [sys.executable, CLIENT],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
