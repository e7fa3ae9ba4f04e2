import gc

import pytest

from townsfolk.runs.garbage import collecting_seldom


def test_the_collector_is_left_as_it_was_found():
    before = gc.get_threshold()
    with pytest.raises(KeyError), collecting_seldom():
        with collecting_seldom():
            pass
        assert gc.get_threshold()[0] > before[0]
        raise KeyError
    assert gc.get_threshold() == before
