"""How soon `fluxx lsp` has the diagnostics of an edit, against importing three libraries."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks import measures
from tests.editing.client import Client
from tests.support import ROOT

ROUNDS = 21
# Only the imports are timed, and not Python's own start.
IMPORTS = measures.AS_INSTALLED + (
    "from time import perf_counter as now; start = now(); "
    "import yaml, lark, jsonschema; print(now() - start)"
)
# It has no error, so that the search for warnings runs too. That is the slow case.
CARD = "{id: edited, type: action, name: Edited, text: Draw 1., effect: draw %d}"


def delay_over_imports(pack):
    """The median ratio, by the clock, from sending an edit of a bundled pack's copy."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(ROOT / "carddefs" / pack, Path(folder) / pack)
        with Client(copy) as client:
            client.open("edited.yaml", CARD % 1)
            assert client.diagnostics("edited.yaml") == []
            ratios = []
            for number in range(2, ROUNDS + 2):
                start = time.perf_counter()
                client.edit("edited.yaml", CARD % number)
                [found] = client.diagnostics("edited.yaml")
                delay = time.perf_counter() - start
                assert found["code"] == "W422"
                ratios.append(delay / float(measures.python(IMPORTS)))
    return statistics.median(ratios)
