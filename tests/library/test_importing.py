"""Importing the package is nearly free, and each public name is there when it is asked for."""

import subprocess
import sys

import pytest

import fluxx_core


def test_importing_the_package_imports_none_of_its_parts():
    code = "import sys, fluxx_core; print(*sorted(m for m in sys.modules if 'fluxx_core' in m))"
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert output.split() == ["fluxx_core", "fluxx_core._resources"]


def test_every_listed_name_is_there_and_no_other():
    assert all(hasattr(fluxx_core, name) for name in fluxx_core.__all__)
    assert set(fluxx_core.__all__) <= set(dir(fluxx_core))
    with pytest.raises(AttributeError, match="lod_deck"):
        fluxx_core.lod_deck  # noqa: B018
