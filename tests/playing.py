"""Playing a campaign in a test, through `Game.say` alone."""

from dataclasses import dataclass
from pathlib import Path

from gm_assistant.game.game import Game
from gm_assistant.game.listeners import Listeners


def a(move="gilded-cage", more=""):
    """Rabbit A of the worked examples. The default move changes no roll."""
    return f"/new Sorrel doe strong=+1 swift=+2 steady=0 shrewd=-1 move={move} player=1 {more}"


def b(move="greyfur", more=""):
    return f"/new Old Moss buck strong=-1 swift=0 steady=+2 shrewd=+1 move={move} player=2 {more}"


def c(move="charismatic", more=""):
    return f"/new Wick buck strong=+2 swift=+1 steady=0 shrewd=-1 move={move} player=3 {more}"


def of_type(reply, kind):
    return [event for event in reply.events if event["type"] == kind]


def rolls(reply):
    return [(event["move"], event["total"], event["band"]) for event in of_type(reply, "rolled")]


def effects(reply):
    """What a turn did, in short."""
    forms = {
        "rolled": lambda event: f"roll {event['rabbit']} {event['move']} {event['total']}",
        "arrived": lambda event: f"go {event['place']['name']}",
        "time_set": lambda event: f"time {event['time']}",
        "threat_moved": lambda event: f"threat {event['name']} {event['distance']}",
        "threat_gone": lambda event: f"threat {event['name']} gone",
        "held_set": lambda event: f"{'held' if event['held'] else 'freed'} {event['rabbit']}",
        "panic_changed": lambda event: f"panic {event['rabbit']} {event['panic'] - event['before']:+}",
        "oracle_answered": lambda event: f"oracle {event['odds']}",
        "died": lambda event: f"died {event['rabbit']}",
        "chose": lambda event: f"chose {' '.join(event['picks'])}",
    }
    return [forms[event["type"]](event) for event in reply.events if event["type"] in forms]


def stage(s):
    return s.game.engine.world.stage


def cast_as(s, part):
    return next(one.name for one in stage(s).quest.cast if one.id == part)


def flat(reply):
    return " ".join(reply.text.split())


@dataclass
class Session:
    game: Game
    path: Path
    listeners: Listeners

    def say(self, *lines):
        """The reply to the last line."""
        replies = [self.game.say(line) for line in lines]
        for line, reply in zip(lines, replies, strict=True):
            print(f"> {line}\n{reply.text}")
        return replies[-1] if replies else None

    def sheet(self, name="Sorrel"):
        return self.game.say(f"/sheet {name}").answer

    def panic(self, *names):
        return [self.sheet(name)["panic"] for name in names]

    def reopen(self):
        self.game.close()
        self.game = Game.open(self.path, seed=1, listeners=self.listeners)
