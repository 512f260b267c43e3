"""A resident's name, looks and gift, drawn or handed down."""

from collections.abc import Collection, Sequence

from gm_assistant.content.schema import as_line
from gm_assistant.gm import faces
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.creation import GIFT
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.lineage import SEXES, Noted, RabbitAdded, Sex
from gm_assistant.world import folk

COAT, MARK = "coat", "mark"
_TABLES = {COAT: "home.coats", MARK: "home.marks"}


def written(voice: Voice, table: str) -> list[str]:
    return [one.text for one in map(as_line, voice.library.table(table)) if voice.may_mention(one.text)]


def uncommon_name(voice: Voice, sex: Sex, beside: Collection[str] = ()) -> str:
    """One that no player is likely to bring in, and that begins unlike those `beside` it if it can."""
    play, initials = voice.play, {name[0] for name in beside}
    free = [name for name in written(voice, f"home.names.{sex}") if not play.kin.named(name)]
    names = [name for name in free if name[0] not in initials] or free
    return play.chance.choice(names, "name") if names else play.fresh_names(1)[0]


def add(voice: Voice, sex: Sex, beside: Sequence[RabbitId] = (), *, kit: bool = False) -> RabbitId:
    added = RabbitAdded(voice.play.mint(), uncommon_name(voice, sex, [*map(voice.play.name, beside)]), sex, kit=kit)
    voice.play.emit(added)
    return added.rabbit


def known(voice: Voice, rabbit: RabbitId, topic: str) -> str:
    """A player's rabbit has the gift of its best stat, and the coat that the player has given it."""
    sheet, name = voice.play.table.sheets.get(rabbit), voice.play.name(rabbit)
    if sheet and topic == GIFT:
        return max(STATS, key=sheet.stats.__getitem__)
    facts = (fact for fact in voice.stage.facts if fact.declared and fact.subject == name and "looks" in fact.facets)
    coats = written(voice, _TABLES[COAT]) if topic == COAT else []
    declared = (term for fact in facts for term in fact.terms if term in coats)
    return next(declared, "") or folk.latest(voice.warren, rabbit, topic)


def endow(voice: Voice, rabbit: RabbitId) -> dict[str, RabbitId]:
    """Gives looks and a gift, each from a parent who has one if there is any. Returns whom each came from."""
    warren, chance, sources = voice.warren, voice.play.chance, {}
    for topic in (COAT, MARK, GIFT):
        if warren.notes(rabbit, topic):
            continue
        handed_down = {parent: its for parent in warren.parents(rabbit) if (its := known(voice, parent, topic))}
        if handed_down:
            sources[topic] = chance.choice(list(handed_down), topic)
        own = STATS if topic == GIFT else written(voice, _TABLES[topic])
        voice.play.emit(Noted(rabbit, topic, handed_down[sources[topic]] if handed_down else chance.choice(own, topic)))
    if not warren.notes(rabbit, "looks"):
        voice.play.emit(Noted(rabbit, "looks", _looks(voice, rabbit, warren.rabbit(rabbit).sex)))
    return sources


def _looks(voice: Voice, rabbit: RabbitId, sex: Sex | None) -> str:
    coat, mark = (folk.latest(voice.warren, rabbit, topic) for topic in (COAT, MARK))
    return f"{coat} {sex or 'rabbit'} with {mark}"


def keep_looks_true(voice: Voice, rabbit: RabbitId) -> None:
    """Looks that were drawn name the rabbit's sex, which a player may since have put right."""
    drawn = [_looks(voice, rabbit, sex) for sex in SEXES]
    now, true = folk.latest(voice.warren, rabbit, "looks"), _looks(voice, rabbit, voice.warren.rabbit(rabbit).sex)
    voice.play.emit(*[Noted(rabbit, "looks", true)] * (now in drawn and now != true))


def sketch(voice: Voice, rabbit: RabbitId) -> str:
    """A sentence that leaves no doubt of their sex."""
    record, looks = voice.warren.rabbit(rabbit), folk.latest(voice.warren, rabbit, "looks")
    sex, an = record.sex or "rabbit", voice.library.nouns.with_article
    seen = an(looks) if sex in looks.split() else f"{an(sex)}, {an(looks)}" if looks else an(sex)
    return f"{record.name} is {seen}."


def promise(voice: Voice, kit: RabbitId) -> str:
    """What there is to choose between kits: "a doe who hums (best at Swift)"."""
    sex, gift = voice.warren.rabbit(kit).sex or "rabbit", folk.latest(voice.warren, kit, GIFT)
    return f"a {sex} {faces.trait(voice, kit, 'manner')}{f' (best at {gift.title()})' * bool(gift)}"
