import pytest

CAST = (
    "/new Sorrel doe strong=+1 swift=+2 steady=0 shrewd=-1 move=gilded-cage player=Maya",
    "/new Wick buck strong=+2 swift=+1 steady=0 shrewd=-1 move=tooth-and-claw player=Owen",
    "/new Teasel doe strong=-1 swift=0 steady=+2 shrewd=+1 move=greyfur player=Ines",
    "/npc Burdock",
    "/place the orchard, day",
    "/threat fox near",
    "/panic Teasel 2",
)


@pytest.fixture
def seated(start):
    return lambda *lines: start(*CAST, *lines)
