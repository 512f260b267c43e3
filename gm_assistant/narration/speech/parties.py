"""Working out who is spoken to, or who comes and goes; and whether the words touch on their want."""

import re
from itertools import islice, pairwise

from gm_assistant.content.nouns import is_plural
from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, phrase_finder, phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.names import closest_name
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, RabbitAdded, Sex
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world import errands, folk, whereabouts
from gm_assistant.world.events import Arrived, GmMove, ThreatMoved, Told
from gm_assistant.world.remarks import Party
from gm_assistant.world.stage import Menace

_LONGEST_LOOKS = 5  # words
_LATELY = 10  # turns
_SPEAKER = re.compile(r'[,?!]" [a-z]+s (the [a-z]+|[A-Z]\w+)')

has = phrase_finder("speech")


def sex_in(words: str) -> Sex | None:
    return next((sex for sex in SEXES if has(sex, words)), None)


def rabbit_named(context: Context, words: str) -> RabbitId | None:
    """One who is here comes first, and may be misspelt."""
    kin, company = context.kin, context.scene.company
    if named := kin.names_in(words):
        return max(named, key=lambda one: (one in company, kin.rabbit(one).alive))
    here = {context.name(one): one for one in company}
    return None if gazetteer.animal_in(words) else here.get(closest_name(words, here) or "")


def animal_named(context: Context, words: str) -> str:
    """ "The bird" is the blackbird that is here."""
    census, talk, pet_names = context.scene.library.folk, context.stage.talk, intents("speech")["pet_names"]
    said = [pet_names.get(word, word) for word in fold(words).split()]
    if named := next((animal for animal, name in talk.names.items() if fold(name).split()[-1] in said), ""):
        return named
    known = (word for word in map(stem, said) if word in census.tongues or word in talk.creatures)
    animal = gazetteer.animal_in(" ".join(said)) or next(known, "")
    flying = (one for one in talk.creatures if census.tongue(one).bird)
    return next(flying, animal) if animal == "bird" else animal


def is_approachable(context: Context, animal: str) -> bool:
    """It kills no rabbits, or else has a way of talking to them."""
    library = context.scene.library
    return animal not in library.predators or animal in library.folk.tongues


def nouns_in(words: str) -> list[str]:
    """Folded, those after a "the" or an "a". That leaves out "I swallow", and the hare of "run like a hare".

    An empty word ends each phrase.
    """
    clauses = map(fold, re.split(r"[.!?,;:]|\w+['’]s\b", words))
    found = (one for said in clauses for one in phrasing("speech", "phrases", "a_phrase").finditer(said))
    phrases = (one[0] for one in found if not has("a_likeness", one.string[: one.start()]))
    return [word for phrase in phrases for word in (*phrase.split()[1:], "")]


def glimpsed(context: Context, turns: int = _LATELY) -> Party | None:
    """The harmless creature that the GM last spoke of, in this scene."""
    for turn in islice(context.past(), turns):
        for event in reversed(turn.events):
            if isinstance(event, Arrived):
                return None
            told = event.text if isinstance(event, Told | GmMove) and '"' not in event.text else ""
            alone = (word for word, after in pairwise(nouns_in(told)) if after not in context.scene.library.nouns.known)
            if (animal := animal_named(context, " ".join(alone))) and is_approachable(context, animal):
                return Party("creature", name=animal)
    return None


def beasts_of_the_cast(context: Context) -> list[str]:
    """Those that are here, and are no threat."""
    quest, scene = context.stage.quest, context.scene
    here = (one.animal for one in (quest.cast if quest else ()) if one.is_at(context.stage.place_name))
    return [animal for animal in here if animal and not scene.on_stage(animal)]


def _last_speaker(context: Context) -> Party | None:
    """Whoever the last reply ended by quoting, or else was pleaded with, if they are here."""
    told = " ".join(event.text for event in context.last_events if isinstance(event, Told | GmMove))
    for speaker in reversed(_SPEAKER.findall(told)):
        if (rabbit := next(iter(context.kin.named(speaker)), None)) in context.scene.company:
            return Party("rabbit", rabbit)
        if (animal := speaker.removeprefix("the ")) in (*context.stage.talk.creatures, *beasts_of_the_cast(context)):
            return Party("creature", name=animal)
    acts = (one for turn in islice(context.past(), 1) for one in turn.inputs if isinstance(one, Act))
    pleaded_with = (rabbit for act in acts if act.move == "speak-plainly" for rabbit in act.targets)
    return next((Party("rabbit", one) for one in pleaded_with if one in context.scene.company), None)


def is_here(context: Context, party: Party) -> bool:
    stage = context.stage
    match party.sort:
        case "rabbit":
            return party.rabbit in context.scene.company
        case "creature":
            known = party.name in (*stage.talk.creatures, *beasts_of_the_cast(context))
            return known or (bool(party.name) and glimpsed(context) == party)
        case "threat":
            return any(threat.name == party.name for threat in stage.seen)
    return party.sort == "parent" or (party.sort == "stranger" and stage.stranger)


def is_at_hand(context: Context, party: Party) -> bool:
    """Whether they would hear, if they were called."""
    at_home = party.rabbit and context.stage.at_home and whereabouts.is_about(context.kin, context.stage, party.rabbit)
    heard = bool(at_home) or is_here(context, party)
    return heard and party.sort != "threat" and party.rabbit not in context.table.sheets


def can_talk(context: Context, party: Party) -> bool:
    threat = context.scene.on_stage(party.name) if party.sort == "threat" else None
    return threat is None or threat.is_animal


def is_a_form_of_address(words: str) -> bool:
    """Such as "Mother" or "old friend"."""
    return any(has(sort, words) for sort in ("address", "parent", "prayer"))


def role_in(context: Context, words: str) -> str:
    said, roles = f" {fold(words)} ", context.scene.library.folk.roles.values()
    return next((role.name for role in roles if any(f" {fold(name)} " in said for name in (role.name, *role.also))), "")


def _role(context: Context, words: str) -> Party | None:
    if not (named := role_in(context, words)):
        return None
    role = context.scene.library.folk.role(named)
    here = (one for one in context.scene.company if folk.latest(context.kin, one, "role") == role.name)
    holder = next(here, None) or (
        folk.holder_of(context.kin, role.name) if role.sole or context.stage.at_home else None
    )
    return Party("rabbit", holder) if holder else Party("role", name=role.name, sex=sex_in(words))


def relative(context: Context, words: str, whose: RabbitId | None = None) -> RabbitId | None:
    """ "My sister", as the player would say it, or another."""
    kin, me, said = context.kin, whose or context.me, fold(words).split()
    if not me or said[:1] != ["my"]:
        return None
    said[-1] = intents("speech")["pet_names"].get(said[-1], said[-1])
    if said[-1] in ("friend", "companion") and not whose and context.stage.talk.along:
        return context.stage.talk.along[0]
    if said[-1] == "mate":
        return next(reversed(kin.mates(me)), None)
    sought = (one.rabbit for one in context.stage.threads if one.kind == "search" and said[-1] in one.terms)
    if not whose and (lost := next(sought, None)):
        return lost
    fitting = (
        one
        for one in (*kin.living_kin(me), *kin.parents(me), *kin.siblings(me))
        if sex_in(said[-1]) in (None, kin.rabbit(one).sex)
    )
    terms = {said[-1], *["littermate"] * (said[-1] in ("sister", "brother"))}
    return next((one for one in fitting if kin.close_kinship(one, me) in terms), None)


def stranger(words: str) -> Party:
    looks = " ".join(gazetteer.bare(words).split()[-_LONGEST_LOOKS:])
    if is_plural(looks):  # one speaks for them all
        looks = " ".join(word for word in looks.removesuffix("s").split() if not has("newly_seen", word))
    return Party("stranger", name=looks[:MAX_NAME], sex=sex_in(looks), kit=has("young", looks))


def _is_newly_told_of(context: Context, looks: set[str]) -> bool:
    """Whether the GM has spoken of such a one since the last rabbit was met: "the white rabbit"."""
    telling = {word for word in looks if not has("any_rabbit", word)}
    for turn in islice(context.past(), _LATELY) if telling else ():
        told = (event.text for event in turn.events if isinstance(event, Told) and '"' not in event.text)
        if not telling.isdisjoint(fold(" ".join(told)).split()):
            return True
        if any(isinstance(event, RabbitAdded) for event in turn.events):
            break
    errand = context.stage.errand
    return bool(errand and errand.phase != "seeking" and telling & set(fold(errand.aim).split()))


def _described(context: Context, words: str) -> Party:
    """The rabbit here whom "her" or "the old doe" fits best. Otherwise somebody new."""
    kin, stage, sex = context.kin, context.stage, sex_in(words)
    said = set(gazetteer.bare(words).split())
    fitting = [one for one in context.scene.company if not sex or kin.rabbit(one).sex in (sex, None)]
    fitting = [one for one in fitting if kin.rabbit(one).kit or not has("young", words)]

    def likeness(one: RabbitId) -> tuple[int, bool]:
        looks = {*folk.latest(kin, one, "looks").split(), *["stranger"] * kin.rabbit(one).outsider}
        return len(said & looks), sex is not None and kin.rabbit(one).sex == sex

    best = max(fitting, key=likeness, default=None)
    if best and not likeness(best)[0] and not stage.stranger and _is_newly_told_of(context, said):
        return stranger(words)
    waiting = stage.stranger and (not sex or stage.talk.sex in (sex, None))
    if best and (not waiting or likeness(best)[0] > len(said & set(stage.talk.looks.split()))):
        return Party("rabbit", best)
    return Party("stranger", sex=sex) if waiting or said <= listed("pronouns") else stranger(words)


def _rival_described(context: Context, words: str) -> Menace | None:
    """ "The stranger" or "the gaunt doe", unless some other rabbit here is that."""
    threat, said = context.stage.threat, set(fold(words).split())
    if not threat or context.stage.stranger or not gazetteer.says("a_rabbit", words):
        return None
    looks = (set(folk.latest(context.kin, one, "looks").split()) for one in context.scene.company)
    return (
        threat if said & {"stranger", *threat.name.split()} and not any(len(said & one) > 1 for one in looks) else None
    )


def _by_pronoun(context: Context, words: str) -> Party:
    usual, sex = whoever(context), sex_in(words)
    if fold(words) == "it" and (creatures := context.stage.talk.creatures):
        return Party("creature", name=creatures[0])
    threat = context.stage.threat
    just_met = threat and threat.kind == "rival" and any(isinstance(e, ThreatMoved) for e in context.last_events)
    if threat and (just_met or (fold(words) == "it" and can_talk(context, Party("threat", name=threat.name)))):
        return Party("threat", name=threat.name)
    fitting = _described(context, words) if sex and usual.sort in ("rabbit", "stranger") else usual
    return usual if fitting.sort == "stranger" and not context.stage.stranger else fitting


def sought_here(context: Context, words: str = "") -> Party | None:
    """The rabbit whom the errand is about, such as a trapped scout, if the words are for them or there are none."""
    want = errands.want_at_hand(context.scene)
    said = set(map(stem, fold(words).split()))
    noun = next(
        (
            one
            for one in ((*want.things, stem(want.aim.split()[-1])) if want else ())
            if has("sought", one) and (one in said or not said)
        ),
        "",
    )
    if not noun or (noun == "rabbit" and context.stage.stranger):
        return None
    met = (one for one in context.scene.company if folk.latest(context.kin, one, "looks").endswith(noun))
    return Party("rabbit", rabbit) if (rabbit := next(met, None)) else stranger(noun)


def party_in(context: Context, words: str) -> Party | None:
    """Whoever the words are a name or a description of, if anybody."""
    if rabbit := rabbit_named(context, words) or relative(context, words):
        return Party("rabbit", rabbit)
    if threat := gazetteer.threat_here(context.scene, words):
        return Party("threat", name=threat.name)
    if fold(words) in listed("pronouns"):
        return _by_pronoun(context, words)
    rival = context.scene.on_stage(gazetteer.threat_in(context.scene, words)) or _rival_described(context, words)
    rival = rival or (context.stage.threat if has("one_of_them", words) else None)
    if rival and rival.kind == "rival":
        return Party("threat", name=rival.name)
    if party := sought_here(context, words) or _role(context, words):
        return party
    if gazetteer.says("a_rabbit", words):
        return _described(context, words)
    if (animal := animal_named(context, words)) in beasts_of_the_cast(context):
        return Party("creature", name=animal)
    if threat_name := gazetteer.threat_in(context.scene, words):
        return Party("threat", name=threat_name)
    if animal:
        threat = gazetteer.threat_here(context.scene, animal)
        hunter = threat.name if threat else animal if context.scene.entry_called(animal) else ""
        return Party("threat", name=hunter) if hunter else Party("creature", name=animal)
    if has("other", words) and len(company := context.scene.company) > 1:
        return Party("rabbit", company[1])
    head = gazetteer.bare(words).rpartition(" ")[2]
    return _described(context, words) if sex_in(head) and head not in listed("pronouns") else None


def whoever(context: Context) -> Party:
    """Who takes a remark that names nobody."""
    stage, face = context.stage, context.scene.face
    if stage.talk.parley and stage.threat:
        return Party("threat", name=stage.threat.name)
    if not stage.stranger and (speaker := _last_speaker(context)):
        return speaker
    if stage.talk.listener:
        return Party("creature", name=stage.talk.listener)
    if stage.talk.parent:
        return Party("parent", name=stage.talk.parent)
    if face:
        return Party("rabbit", face)
    if stage.stranger:
        return Party("stranger")
    if beasts := (*stage.talk.creatures, *beasts_of_the_cast(context)):
        return Party("creature", name=beasts[0])
    threat = Party("threat", name=stage.threat.name) if stage.threat else Party()
    return threat if can_talk(context, threat) else Party()


def is_in_talk(context: Context, turns: int = 1) -> bool:
    """Whether somebody is here, and one of the last lines was to them or brought them on."""
    moves = {getattr(given, "move", "") for turn in islice(context.past(), turns) for given in turn.inputs}
    listening = whoever(context).sort not in ("anyone", "threat")
    return listening and not moves.isdisjoint(("gm.speak", "gm.npc", "gm.comes", "gm.name", "speak-plainly"))
