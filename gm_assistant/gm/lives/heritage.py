"""What comes down a family: manners, friendships, feuds, and the tales of what was done."""

from collections.abc import Sequence

from gm_assistant.gm import company, faces
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.creation import GIFT
from gm_assistant.rules.lineage import Noted
from gm_assistant.text import listing
from gm_assistant.warren.events import JoinedWarren, ParentSet, TieKind, TieMade
from gm_assistant.warren.terms import sexed
from gm_assistant.world import folk, memories, residents
from gm_assistant.world.events import FaceSet

_HEARD = "has heard"
_TALES, _LATELY = 5, 20
_KIN_NAMED = 3
_FOSTERED = {"parent": "foster parent", "child": "foster kit"}


def _tied_to(voice: Voice, parent: RabbitId, kind: TieKind) -> RabbitId | None:
    """The latest. A player's rabbit also has those who are fond of it, or bear it a grudge."""
    warren = voice.warren
    tied = [*warren.tied(parent, kind), *(warren.tied(parent, "best-friend") if kind == "friend" else ())]
    if parent in voice.play.table.sheets:
        regards = {one: folk.regard(warren, one) for one in residents.residents(voice)}
        tied[:0] = [one for one, regard in regards.items() if (regard < 0 if kind == "rival" else regard >= folk.FOND)]
    return next((one for one in reversed(tied) if warren.rabbit(one).alive), None)


def _hand_down_ties(voice: Voice, kits: Sequence[RabbitId], parents: Sequence[RabbitId]) -> str:
    """Returns the words for the feud, or else for the friendship."""
    told: list[str] = []
    kinds: tuple[TieKind, ...] = ("rival", "friend")
    for kind in kinds:
        for parent in parents:
            other = _tied_to(voice, parent, kind)
            if other and other not in parents and not voice.warren.close_kinship(other, kits[0]):
                voice.play.emit(*(TieMade(kit, other, kind) for kit in kits))
                told = told or [hearth.line(voice, f"lives.inherits.{kind}", other, parent)]
    return "".join(told)


def _hand_down_regard(voice: Voice, kits: Sequence[RabbitId], parent: RabbitId) -> None:
    regard, me = folk.regard(voice.warren, parent), hearth.blanks_for(voice, None)["you"]
    whose = sexed(voice.warren.rabbit(parent).sex, "mother", "father", "parent")
    if regard < 0 or regard >= folk.FOND:
        topic, deed = ("grudge", "wronged") if regard < 0 else ("favour", "stood by")
        voice.play.emit(*(Noted(kit, topic, f"{me} {deed} their {whose}") for kit in kits))


def _features(voice: Voice, rabbit: RabbitId) -> dict[str, str]:
    """What can be handed down, in words, by topic."""
    mark, coat, gift = (folk.latest(voice.warren, rabbit, topic) for topic in (traits.MARK, traits.COAT, GIFT))
    return {traits.MARK: mark, traits.COAT: f"the {coat} coat", GIFT: voice.aside(f"lives.gift.{gift}")} if gift else {}


def likeness(voice: Voice, act: Act) -> None:
    """What the target has from each parent."""
    kit, name = act.targets[0], voice.play.name
    features, told = _features(voice, kit), []
    for parent in voice.warren.parents(kit):
        theirs = [topic for topic in features if traits.known(voice, parent, topic) == traits.known(voice, kit, topic)]
        whom = "you" if parent == act.actor else name(parent)
        told += [f"{listing(map(features.pop, theirs))} from {whom}"] if theirs else []
    voice.advise(f"{name(kit)} has {', and '.join(told)}." if told else f"{name(kit)} is like nobody else, so far.")


def hand_down(voice: Voice, kits: Sequence[RabbitId]) -> tuple[str, str]:
    """Returns the words for whom the first takes after, and for a feud or a friendship that they are born into."""
    parents = voice.warren.parents(kits[0])
    sources = [traits.endow(voice, kit) for kit in kits]
    for kit, parent in zip(kits, filter(voice.play.is_npc, parents), strict=False):
        voice.play.emit(Noted(kit, "manner", faces.trait(voice, parent, "manner")))
        _hand_down_regard(voice, kits, parent)
    shared = _features(voice, kits[0])
    mine = [topic for topic in shared if sources[0].get(topic) in voice.play.table.sheets]
    topic = next((topic for topic in (*mine, *shared) if topic in sources[0]), "")
    likeness = hearth.line(voice, "lives.takes-after", sources[0][topic], words=shared[topic]) if topic else ""
    return likeness, _hand_down_ties(voice, kits, parents)


def tale_for(voice: Voice, rabbit: RabbitId) -> str:
    """A deed of one of their forebears that no kit has been told yet. A player hears the best, whoever else has."""
    warren = voice.warren
    heard = {text for one in warren.noted(_HEARD)[-_LATELY:] for text in warren.notes(one, _HEARD)}
    heard = heard if voice.play.is_npc(rabbit) else set()
    fosterers = warren.tied(rabbit, "foster-parent")
    forebears = sorted(
        {*fosterers, *warren.ancestors(rabbit, *fosterers)}, key=lambda one: (not warren.notes(one, "legend"), one)
    )[:_LATELY]
    fresh = [
        (one, deed)
        for one in forebears
        for deed in memories.exploits(voice.state, one, _TALES)
        if deed.text not in heard
    ]
    if not fresh:
        return ""
    forebear, deed = max(fresh, key=lambda tale: memories.credit(tale[1]))
    voice.play.emit(Noted(rabbit, _HEARD, deed.text))
    tie = warren.close_kinship(forebear, rabbit) or ("foster parent" if forebear in fosterers else "kin")
    telling = hearth.line(
        voice, "lives.tale" if voice.play.is_npc(rabbit) else "lives.tale.own", rabbit, forebear, words=tie
    )
    return f"{telling} {voice.again(deed.text, deed.topics)}"


def tell_the_kits(voice: Voice, act: Act) -> None:
    """The targets are whom the tale is of, and one of the kits, who has heard it from now on."""
    hero, kit = act.targets
    heard, tales = voice.warren.notes(kit, _HEARD), memories.exploits(voice.state, hero, _TALES)
    if not tales:
        voice.tell(hearth.line(voice, "lives.told.nothing", kit, hero), apart=True)
        return
    deed = max(tales, key=lambda one: (one.text not in heard, memories.credit(one)))
    voice.play.emit(Noted(kit, _HEARD, deed.text))
    opening, after = (hearth.line(voice, f"lives.told.{part}", kit) for part in ("before", "after"))
    voice.tell(opening, voice.again(deed.text, deed.topics), after, apart=True)


def _family(voice: Voice, rabbit: RabbitId) -> str:
    warren = voice.warren
    close = list(residents.those_close(warren, rabbit).items())[:_KIN_NAMED]
    named = [
        f"your {warren.close_kinship(one, rabbit) or _FOSTERED.get(tie, tie)} {voice.play.name(one)}"
        for one, tie in close
    ]
    return f"You have {listing(named)}." if named else ""


def claim_parent(voice: Voice, rabbit: RabbitId, parent: RabbitId) -> None:
    """A new rabbit has been described as somebody's kit. One with kits of its own might be that rabbit's forebear."""
    if parent != rabbit and not voice.warren.children(rabbit):
        voice.play.emit(ParentSet(rabbit, parent))
        voice.tell(_family(voice, rabbit), apart=True)


def take_up(voice: Voice, rabbit: RabbitId) -> None:
    """A rabbit who was already in the story has become the player's, with all that is known of them."""
    warren, stage, nouns = voice.warren, voice.stage, voice.library.nouns
    here = rabbit in (stage.face, *stage.others) or stage.at_home
    for one in (rabbit, *stage.talk.along * stage.at_home):  # those who went about with the last are not the heir's
        company.release(voice, one)
    voice.play.emit(*[FaceSet()] * (stage.face == rabbit), *[JoinedWarren(rabbit)] * warren.rabbit(rabbit).outsider)
    looks, role, manner = (folk.latest(warren, rabbit, topic) for topic in ("looks", "role", "manner"))
    role = f"the {role}" if role == folk.CHIEF else role and nouns.with_article(role)
    who = ", ".join(filter(None, [voice.play.name(rabbit), looks and nouns.with_article(looks), role, manner]))
    quarrel = next((one for one in stage.home.quarrels if rabbit in one.rabbits), None)
    rival = (
        next((one for one in quarrel.rabbits if one != rabbit and voice.play.is_npc(one)), None) if quarrel else None
    )
    feud = hearth.line(voice, "lives.quarrel.yours", rival, words=quarrel.over) if quarrel and rival else ""
    voice.tell(f"You are {who}.", _family(voice, rabbit), feud, tale_for(voice, rabbit), apart=True)
    voice.tell("" if here else hearth.line(voice, "lives.follows-on"))
