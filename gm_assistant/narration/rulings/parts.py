"""What the words of a deed stand for in the scene. Nothing is ever taken for a thing that the line did not name."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from gm_assistant.content.nouns import PLAIN, PORTION, core_of
from gm_assistant.narration import things
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.lexicon import intents, phrasing, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.rulings.grammar import OTHER, Doing, Step, doings_in, has
from gm_assistant.narration.speech import parties
from gm_assistant.narration.thing_deeds import traits_of
from gm_assistant.text import fold
from gm_assistant.world import scenery
from gm_assistant.world.remarks import Party
from gm_assistant.world.rulings import BEYOND, BODILY
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import Named

PRONOUNS = ("it", "them", "one", "some", "that", "this", "those", "these", "the rest")
_OWNERS = {"his": "him", "her": "her", "its": "it", "their": "them"}
_INTANGIBLE = ("", "afar", "sound", "smell", "light", "air", "shade", "body")
_SHORTEST_STORY = 4  # words


@dataclass(frozen=True)
class Meant:
    """A thing, somebody, or the doer's own body."""

    thing: Named | None = None
    party: Party | None = None
    own: bool = False
    here: str = ""  # the thing already here that it is, or is a part of


def doings(line: Line) -> tuple[Doing, ...]:
    context = line.context
    names = tuple(map(context.name, context.table.sheets))
    return doings_in(take_dice(line.text)[0], context.scene.library.nouns, names) if context.in_a_solo_scene else ()


def _by_pronoun(context: Context, word: str) -> Party | None:
    """A rabbit of that sex comes before a creature who is only standing by."""
    party, sex = parties.party_in(context, word), parties.sex_in(word)
    fitting = (one for one in context.scene.company if sex and context.kin.rabbit(one).sex == sex)
    quest, bystander = context.stage.quest, party and party.sort == "creature" and not parties.is_in_talk(context)
    sexed = party and quest and any(one.animal == party.name and one.sex == sex for one in quest.cast)
    return Party("rabbit", rabbit) if bystander and not sexed and (rabbit := next(fitting, None)) else party


def somebody(context: Context, words: str) -> Party | None:
    """ "Tansy's paw" is Tansy. Clover is for eating, unless she is here and has no "the"."""
    owner, owns, part = words.partition("'s ")
    nouns, said = context.scene.library.nouns, fold(words).split()
    if not said or (owns and not (nouns.kind_of(part) == "body" or has("hurt", part) or has("own", f"my {part}"))):
        return None
    if said[0] in _OWNERS and (len(said) == 1 or nouns.kind_of(words) == "body"):
        return _by_pronoun(context, _OWNERS[said[0]])
    if said == ["him"] and (party := _by_pronoun(context, "him")) and parties.is_here(context, party):
        return party
    name = things.name_in(owner)
    is_a_thing = nouns.kind_of(name) and "alive" not in traits_of(context, Named(name, nouns.kind_of(name), name))
    rabbit = parties.rabbit_named(context, name) if name and context.kin.names_in(name) else None
    if rabbit and (
        not is_a_thing
        or context.name(rabbit) in owner
        or (rabbit in context.scene.company and fold(owner) == fold(name))
    ):
        return Party("rabbit", rabbit)
    tale = tale_of(context.scene) if fold(name).endswith("kit") else None
    kits = (tale.member(one.id).rabbit for one in tale.adventure.cast if one.age == "kit") if tale else ()
    if kit := next((one for one in kits if one in context.scene.company), None):
        return Party("rabbit", kit)
    if is_a_thing or said[0] in PRONOUNS or has("others", words) or "other" in said:
        return None
    party = parties.party_in(context, owner)
    return party if party and (parties.is_here(context, party) or party.sort == "rabbit") else None


def _thing(context: Context, words: str) -> Meant:
    """By the player's own name for it. One that only resembles something here is a thing of its own."""
    nouns, found = context.scene.library.nouns, things.thing_meant(context, words)
    if found is None:
        return Meant()
    here = found.name if scenery.thing_called(context.scene, found.name, context.me) else found.part_of
    own_kind = nouns.kind_of(found.said) or PLAIN
    contrast, tale = phrasing("deeds", "phrases", "contrast").search(fold(found.said)), tale_of(context.scene)
    if contrast and contrast[0] not in found.name and tale and tale.prop(found.name):
        return Meant(Named(found.said, own_kind, found.said))
    heads = [nouns.singular("".join(core_of(name)[-1:])) for name in (found.said, found.name)]
    if heads[0] == heads[1]:
        return Meant(found, here=here)
    bit = nouns.is_portion(found.said) and "portable" not in nouns.lineage(own_kind)[0].properties
    return Meant(Named(found.said, "small thing" if bit else own_kind, found.said), here=here)


@dataclass(frozen=True)
class Told:
    """One sentence of doing, read against the scene."""

    line: Line
    doing: Doing
    _known: dict[str, Meant] = field(default_factory=dict, compare=False)

    @property
    def context(self) -> Context:
        return self.line.context

    def meant(self, words: str) -> Meant:
        if words not in self._known:
            self._known[words] = self._meant(words) if fold(words) else Meant()
        return self._known[words]

    def _meant(self, words: str) -> Meant:
        if has("own", words):
            return Meant(own=True)
        if party := somebody(self.context, words):
            return Meant(party=party)
        meant = _thing(self.context, words)
        unheard_of = meant.thing and meant.thing.kind in (PLAIN, "body") and not meant.here
        return Meant(own=True) if unheard_of and things.has("my_own", words) else meant

    @cached_property
    def steps(self) -> list[Step]:
        """With "it" as the last thing that the line worked on or told of, and a paw put to a thing as a touch."""
        text, steps = self.line.text, list[Step]()
        before = text[: max(0, text.lower().find(self.doing.steps[0].words.lower()))]
        last = things.subject_in(self.context, before) if len(before.split()) >= _SHORTEST_STORY else ""
        for step in self.doing.steps:
            if step.where[1].startswith(("his ", "her ")) and (owner := self._last_named(step)):
                whose = (step.where[0], f"{owner}'s {step.where[1][4:]}")
                step = replace(step, places=tuple(whose if one == step.where else one for one in step.places))
            if step.thing in ("her", "him") and has("others", last):
                step = replace(step, thing=last)
            elif step.thing in ("her", "him") and (named := self._last_named(step)):
                step = replace(step, thing=named)
            elif fold(step.thing) in PRONOUNS and last:
                one = step.thing == "it" and not steps
                step = replace(step, thing=self.context.scene.library.nouns.singular(last) if one else last)
            elif has("feeler", f"{step.verb} {step.thing}") and self.meant(step.where[1]).thing:
                family = "mark" if "chin" in step.thing else "probe"
                steps.append(replace(step, family=family, thing=step.where[1], places=(("with", step.thing),)))
                last = step.thing
                continue
            elif (
                has("own_fur", step.thing) and step.where[1] and not has("own", step.where[1]) and step.family != "coat"
            ):
                step = replace(step, thing="some fur")
            if step.thing and step.family != OTHER and not has("own", step.thing):
                last = step.thing
            steps.append(step)
        return steps

    def _last_named(self, step: Step) -> str:
        """The rabbit at hand whom the line has named before the step."""
        context, text = self.context, self.line.text
        named = context.kin.names_in(text[: max(0, text.lower().find(step.words.lower()))])
        near = (one for one in reversed(named) if parties.is_at_hand(context, Party("rabbit", one)))
        return next(map(context.name, near), "")

    @cached_property
    def work(self) -> list[Step]:
        """The steps that are done to something that a paw could touch."""
        return list(filter(self._is_work, self.steps))

    def is_spoken(self, step: Step) -> bool:
        """One is pressed or sent with words, and a thing with the paws."""
        wordy = step.family in (OTHER, "") or self.meant(step.thing).party is not None or step.thing.istitle()
        return wordy and stem(step.verb) in intents("deeds")["speaking"]

    @property
    def is_all_work(self) -> bool:
        return bool(self.work) and all(step.family != OTHER for step in self.steps)

    def _is_work(self, step: Step) -> bool:
        if step.family in BEYOND:
            return True
        if step.family in (OTHER, "", *BODILY) or not step.thing or self.is_spoken(step):
            return False
        meant = self.meant(step.thing)
        if step.thing.endswith("ing") and " " not in step.thing and not self._is_solid(step.thing):
            return False
        if meant.own or meant.party:
            return step.family in ("coat", "cover", "bind", "wet") or bool(meant.party and meant.party.sort != "threat")
        if has("others", step.thing) or meant.thing is None or step.thing.istitle():
            return has("others", step.thing)
        if fold(step.thing) in PRONOUNS:
            return all(self._is_solid(what) for link, what in [step.where] if link)
        return self._is_solid(step.thing) or self._is_surely_a_thing(step)

    def _is_solid(self, words: str) -> bool:
        """By a noun that the content knows, and not by a guess at its meaning."""
        meant, nouns = self.meant(words), self.context.scene.library.nouns
        known = meant.thing and (meant.here or nouns.kind_of(meant.thing.said) not in (PLAIN, PORTION, ""))
        return bool(meant.party or has("own", words) or (known and meant.thing and meant.thing.kind not in _INTANGIBLE))

    def _is_surely_a_thing(self, step: Step) -> bool:
        """An unknown word is one by what is done with it. "Raise the alarm" and "lay down the law" lift nothing."""
        thing = self.meant(step.thing).thing
        if thing is None or thing.kind in _INTANGIBLE:
            return False
        beside_one = any(self._is_solid(what) for _, what in step.places)
        return beside_one or step.verb in intents("deeds")["never_figurative"] or bool(step.taker)


def deed_told(line: Line) -> Told | None:
    """The last sentence that works on something, or else the last of any doing, unless it is said to somebody."""
    if not line.of_deeds:
        line.of_deeds[None] = _deed_told(line)
    return line.of_deeds[None]


def _deed_told(line: Line) -> Told | None:
    ordered = len(line.sentences) == 1 and "," not in line.text.partition(" ")[0]
    every = [Told(line, doing) for doing in doings(line) if doing.subject or ordered]
    every = [one for one in every if not any(has("addressed", step.words) for step in one.doing.steps)]
    every = [one for one in every if not has("not_doing", one.doing.steps[-1].words)] or every
    return next((one for one in reversed(every) if one.work), every[-1] if every else None)


def is_only_doing(line: Line) -> bool:
    """Whether it is one sentence that opens with "I", names no hearer, and has only verbs of doing."""
    told = (
        deed_told(line) if line.folded.startswith("i ") and len(line.sentences) == 1 and '"' not in line.text else None
    )
    if told is None or "," in line.text or line.context.kin.names_in(line.text):
        return False
    social = ("", "give", "fond", "tend", "sign", "play")
    return not any(
        step.family in social or step.verb in (*intents("deeds")["speaking"], "help") or told.meant(step.thing).party
        for step in told.steps
    )


def is_done_together(line: Line) -> bool:
    """ "Tansy and I roll in it" tells of a deed, and of nothing that is so of Tansy."""
    told = doings(line) if len(line.sentences) == 1 else ()
    return any(
        " and " in one.subject and one.steps[0].family and line.context.kin.names_in(one.subject) for one in told
    )
