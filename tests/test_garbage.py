"""Loading leaves the garbage collector as it found it."""

import gc

import pytest

import fluxx_core as fluxx
from tests.support import deck


@pytest.mark.parametrize("is_enabled", [True, False])
def test_the_collector_is_as_it_was_after_loading_or_failing_to(is_enabled):
    if not is_enabled:
        gc.disable()
    try:
        deck("standard").with_cards("{id: gull, type: keeper, name: Gull}")
        with pytest.raises(fluxx.PackError):
            deck("standard").with_cards("[" * 100)
        assert gc.isenabled() == is_enabled
    finally:
        gc.enable()
