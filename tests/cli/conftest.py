import io

import pytest

from fluxx_core.cli import main


@pytest.fixture
def fluxx(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")

    def run(line, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(line.split())
        return status, "".join(capsys.readouterr())

    return run
