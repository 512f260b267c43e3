import pytest

from tests.playing import a, b, c


@pytest.fixture
def table(start):
    return start(a(), b(), c())
