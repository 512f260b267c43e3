import pytest

from gm_assistant.narration.reader import Reader


@pytest.fixture(scope="session")
def light_reader():
    """The reader as it is before the encoder has loaded."""
    return Reader()


@pytest.fixture(scope="session")
def full_reader():
    reader = Reader()
    reader.load_encoder()
    return reader


@pytest.fixture(params=["light_reader", "full_reader"])
def any_reader(request):
    return request.getfixturevalue(request.param)
