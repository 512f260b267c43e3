"""Each line of rewordings.txt has other ways to say the same line of the Oak Bank warren."""

import json
import re
from copy import copy
from pathlib import Path

from gm_assistant.narration.family.names import FamilyContext

HERE = Path(__file__).parent
OAK_BANK = [json.loads(line) for line in (HERE / "warrens" / "oak-bank.jsonl").read_text("utf-8").splitlines()]
REWORDINGS = [line.split(" | ") for line in (HERE / "rewordings.txt").read_text("utf-8").splitlines()]


def facts_after(warren, events):
    mark = warren.mark()
    for event in events:
        warren.apply(event)
    facts = []
    for one in warren.everyone():
        life, friends = warren.life(one), [tie.other for tie in warren.ties(one) if tie.kind == "best-friend"]
        kin = (warren.parents(one), warren.littermates(one), warren.mates(one), friends, filter(None, [life.killer]))
        names = [sorted(map(warren.name, rabbits)) for rabbits in kin]
        predator = re.findall("stoat|fox|owl", life.cause)
        facts.append((warren.name(one), warren.rabbit(one).sex or "", bool(life.died), predator, names))
    warren.rewind(mark)
    return sorted(facts)


def meaning(keeper, entry, line):
    """A copy hears it, so that "they" always looks back to the last line really said."""
    reply = copy(keeper.family).hear(line, keeper.warren, FamilyContext(keeper.mint, recent=keeper.recent))
    if "say" in entry:
        return facts_after(keeper.warren, reply.events)
    (key,) = entry.keys() - {"ask"}
    got = (reply.answer or {}).get(key)
    return got[0] if key == "kin" and got else got


def test_every_rewording_means_the_same(keeper):
    for entry, rewordings in zip(OAK_BANK, REWORDINGS, strict=True):
        original = entry.get("say") or entry["ask"]
        expected = meaning(keeper, entry, original)
        assert [line for line in rewordings if meaning(keeper, entry, line) != expected] == []
        if "say" in entry:
            keeper.say(original)
