import pytest

from tests.playing import a


class Homely:
    """A solo campaign, with short ways to what its tests look at."""

    def __init__(self, session):
        self.session = session

    def say(self, *lines):
        return self.session.say(*lines)

    @property
    def kin(self):
        return self.session.game.engine.world.kin

    @property
    def home(self):
        return self.say("/home").answer

    def id(self, name):
        return self.kin.named(name)[-1]

    def role(self, role):
        return next(one["name"] for one in self.home["residents"] if one["role"] == role)

    def come_home(self, *on_the_way):
        return self.say("/place far field", *on_the_way, "/scene home")

    def end_chapter(self):
        reply = self.say("/chapter end")
        for answer in ("1", "skip"):
            reply = self.say(answer) if self.session.game.engine.world.table.closing else reply
        return reply


@pytest.fixture
def warren(start):
    return lambda *lines, seed=2: Homely(start(a(), *lines, mode="solo", seed=seed))
