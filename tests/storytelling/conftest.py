import pytest

import drama


@pytest.fixture(scope="package")
def planted(tmp_path_factory):
    return drama.live(tmp_path_factory.mktemp("drama"))
