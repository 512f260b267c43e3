"""Compete: two secret faces, and the Panic that both pay."""

from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.company import other_player_rabbit, secret_picks
from gm_assistant.rules.effects import TIED, change_panic
from gm_assistant.rules.play import Play
from gm_assistant.rules.rolling import aids_for
from gm_assistant.rules.table_events import Recorded, Revealed

_FACES = tuple(Option(str(face), str(face)) for face in range(1, 7))


def _reveal(play: Play, act: Act, rabbit: RabbitId, face: int) -> tuple[Revealed, list[RabbitId]]:
    key = f"{play.moment.position}:{rabbit}:compete"
    aids = aids_for(play, rabbit, key)
    revealed = Revealed(rabbit, face, face + sum(aid.amount for aid in aids), key, act.group)
    play.emit(revealed)
    return revealed, [aid.helper for aid in aids if aid.tied]


def _compete(play: Play, act: Act) -> None:
    rival = other_player_rabbit(play, act, "Compete with whom?")
    play.perform(Act("panic.pass", rival))
    own_face, rival_face = secret_picks(play, act, rival, "choose a die face, 1 to 6", _FACES)
    own, own_tied = _reveal(play, act, play.sheet(act).rabbit, int(own_face))
    other, other_tied = _reveal(play, act, rival, int(rival_face))
    if own.value == other.value:
        play.emit(Recorded(None, "compete", "Neither gets their way."))
        for side in (own, other):
            change_panic(play, side.rabbit, side.face)
    else:
        winner, loser = (own, other) if own.value > other.value else (other, own)
        play.emit(Recorded(winner.rabbit, "compete", f"{play.name(winner.rabbit)} wins."))
        play.perform(Act("compete.toll", winner.rabbit, (loser.rabbit,), answers={"faces": (own_face, rival_face)}))
    for helper in dict.fromkeys(own_tied + other_tied):
        change_panic(play, helper, 1, TIED)


def _take_toll(play: Play, act: Act) -> None:
    """A face of 1 is listed first and a 2 second, so that a number means the same as a face and as an option."""
    winner = play.sheet(act).rabbit
    faces = sorted(set(act.answers["faces"]), key=lambda face: (face == "2", face))
    tolls = tuple(Option(face, f"take {face} Panic") for face in faces)
    question = Question("toll", f"{play.name(winner)}, choose{' for you both' if act.targets else ''}:", tolls)
    toll = faces[0] if len(faces) == 1 else play.choose(act, question)
    for rabbit in (winner, *act.targets):
        if rabbit in play.table.sheets:
            change_panic(play, rabbit, int(toll))


BOOK = Book.of(
    Move(
        "Compete",
        "special",
        "you and another player's rabbit each want your own way",
        _compete,
        rule="Each picks a die face in secret. The higher wins, and picks which face both take as Panic. On a tie "
        "nobody wins, and both take that much.",
        aim="player",
        mutual=True,
        secret_picks=True,
    ),
    procedures={"compete.toll": _take_toll},
)
