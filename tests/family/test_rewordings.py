"""Each line of rewordings.txt has other ways to say the same line of the Oak Bank warren."""

import json
import re
from pathlib import Path

HERE = Path(__file__).parent
OAK_BANK = [json.loads(line) for line in (HERE / "warrens" / "oak-bank.jsonl").read_text("utf-8").splitlines()]
REWORDINGS = [line.split(" | ") for line in (HERE / "rewordings.txt").read_text("utf-8").splitlines()]


def facts_of(warren):
    facts = []
    for one in warren.everyone():
        life, friends = warren.life(one), [tie.other for tie in warren.ties(one) if tie.kind == "best-friend"]
        kin = (warren.parents(one), warren.littermates(one), warren.mates(one), friends, filter(None, [life.killer]))
        names = [sorted(map(warren.name, rabbits)) for rabbits in kin]
        predator = re.findall("stoat|fox|owl", life.cause)
        facts.append((warren.name(one), warren.rabbit(one).sex or "", bool(life.died), predator, names))
    return sorted(facts)


def meaning(game, entry, line):
    """It is then taken back, so that "they" always looks back to the last line really said."""
    talk = dict(vars(game.engine.conversation))
    reply = game.say(line)
    facts = facts_of(game.engine.world.kin)
    if reply.events:
        game.say("/undo")
    vars(game.engine.conversation).update(talk)
    if "say" in entry:
        return facts
    (key,) = entry.keys() - {"ask"}
    got = (reply.answer or {}).get(key)
    return got[0] if key == "kin" and got else got


def test_every_rewording_means_the_same(start):
    game, differing = start(mode="family").game, []
    for entry, rewordings in zip(OAK_BANK, REWORDINGS, strict=True):
        original = entry.get("say") or entry["ask"]
        expected = meaning(game, entry, original)
        differing += [line for line in rewordings if meaning(game, entry, line) != expected]
        if "say" in entry:
            game.say(original)
    assert not differing, "\n".join(differing)
