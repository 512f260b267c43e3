"""Putting home into words. Nothing here changes it."""

from collections.abc import Callable
from functools import partial

from gm_assistant.gm import faces, recounting
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import courtship, quarrels, suitors, traits
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import counted, listing
from gm_assistant.world import folk, memories, residents
from gm_assistant.world.home import FORTUNES, Tiding

_MOST_LISTED = 14
_LATEST = 2
_KITS_SKETCHED = 4


def standing(voice: Voice, fortune: str) -> str:
    """In its plainest words."""
    return voice.word(voice.library.table(f"home.{fortune}.{getattr(voice.stage.home, fortune)}")[0])


def welcome_tidings(voice: Voice) -> list[Tiding]:
    return [one for one in voice.stage.home.tidings if voice.welcome(one.topics) and voice.may_mention(one.text)]


def _name(voice: Voice) -> str:
    return f"The warren is called {voice.stage.home.name}." if voice.stage.home.name else ""


def _season(voice: Voice) -> str:
    return f"It is {'winter' if 'winter' in voice.setting.tags else voice.stage.home.season}."


def holder(voice: Voice, role: str) -> str:
    """Who has the role, if anybody has."""
    if (rabbit := folk.holder_of(voice.warren, role)) is None:
        return ""
    looks, manner = (folk.latest(voice.warren, rabbit, topic) for topic in ("looks", "manner"))
    portrait = ", ".join(filter(None, [looks and voice.library.nouns.with_article(looks), manner]))
    title = role if role == folk.CHIEF else f"the {role}"
    return f"{voice.play.name(rabbit)} is {title}{f': {portrait}' if looks else f', {manner}' if manner else ''}."


def _customs(voice: Voice) -> str:
    return " ".join(filter(voice.may_mention, voice.stage.home.customs))


def _with_role(voice: Voice, rabbit: RabbitId) -> str:
    role = folk.latest(voice.warren, rabbit, "role")
    sex = voice.warren.rabbit(rabbit).sex
    about = ", ".join(filter(None, [sex, role, residents.AILING * bool(voice.warren.notes(rabbit, residents.AILING))]))
    return f"{voice.play.name(rabbit)} ({about})" if about else voice.play.name(rabbit)


def _residents(voice: Voice) -> str:
    grown = residents.residents(voice)
    kits = sum(residents.lives_at_home(voice, kit) for kit in voice.warren.young())
    named = [_with_role(voice, one) for one in grown[:_MOST_LISTED]]
    named += [*["others"] * (len(grown) > _MOST_LISTED), *[counted(kits, "kit")] * bool(kits)]
    opening = "Besides you, there" if voice.play.table.sheets else "There"
    return f"{opening} {'is' if len(named) == 1 else 'are'} {listing(named)}." if named else "There is only you."


def _quarrels(voice: Voice) -> str:
    told = (
        f"{listing(map(voice.play.name, quarrel.rabbits))} are at odds over {quarrel.over}."
        for quarrel in quarrels.standing(voice)
    )
    return " ".join(told)


def _unattached(voice: Voice) -> str:
    mine = list(voice.play.table.sheets)[:1]
    free = [one for me in mine for one in suitors.eligible(voice, me)]
    named = listing((f"{voice.play.name(one)} ({voice.warren.rabbit(one).sex or 'rabbit'})" for one in free), "or")
    choice = f"You might court {named}." if free else "There is nobody at home whom you could court just now."
    choice += f" {voice.aside('lives.suitor.seek')}" * (courtship.is_welcome(voice) and bool(mine))
    return next((courtship.how_it_stands(voice, me) for me in mine), "") or choice


def _kits(voice: Voice) -> str:
    """What stands between the player's rabbit and a litter."""
    warren, me = voice.warren, next(iter(voice.play.table.sheets), None)
    if me is None or voice.play.table.gentle:
        return voice.aside("lives.kits.gentle") if me else "You have no rabbit just now."
    mate, does = residents.mate_of(warren, me), {one.doe for one in warren.pregnancies()}
    if not mate and me not in does:
        return f"{voice.aside('lives.kits.single')} {_unattached(voice)}"
    alike = mate and warren.rabbit(mate).sex == warren.rabbit(me).sex
    state = (
        "yours" if me in does else "theirs" if mate in does else f"both-{warren.rabbit(me).sex}s" if alike else "ready"
    )
    return voice.aside(f"lives.kits.{state}", None, **hearth.blanks_for(voice, mate))


def _own_kits(voice: Voice) -> str:
    kits = [kit for me in list(voice.play.table.sheets)[:1] for kit in residents.heirs(voice, me)]
    more = f"There are {len(kits) - _KITS_SKETCHED} more." * (len(kits) > _KITS_SKETCHED + 1)
    sketches = [traits.sketch(voice, kit) for kit in (kits[:_KITS_SKETCHED] if more else kits)]
    return " ".join([*sketches, more]).strip() or f"You have no kits yet. {_kits(voice)}"


def _friends(voice: Voice) -> str:
    """By what the rabbit has done, and by the ties that it was born into."""
    warren, me = voice.warren, next(iter(voice.play.table.sheets), None)
    close, fond, sore = residents.those_close(warren, me) if me else {}, list[str](), list[str]()
    for one in residents.residents(voice):
        regard = folk.regard(warren, one) + {"friend": 1, "rival": -1}.get(close.get(one, ""), 0)
        (fond if regard > 0 else sore).extend([voice.play.name(one)] * bool(regard))
    well = f"Well disposed to you: {listing(fond)}." if fond else "Nobody at home thinks much about you, yet."
    return f"{well} {f'At odds with you: {listing(sore)}.' if sore else 'You have no enemy there.'}"


def _news(voice: Voice) -> str:
    return " ".join(voice.again(one.text, one.topics) for one in welcome_tidings(voice)[-_LATEST:])


def _past(voice: Voice) -> str:
    """How the latest adventures ended."""
    ends = memories.endings(voice.state)[-_LATEST:]
    return voice.again(recounting.recounted(voice.state, ends), (topic for one in ends for topic in one.topics))


def _trouble(voice: Voice) -> str:
    course = voice.stage.saga.course_in(voice.setting.name)
    trouble = voice.library.troubles.get(voice.setting.name)
    if not (course and trouble and voice.welcome(trouble.topics) and voice.may_mention(course.stands)):
        return "Nothing hangs over the warren, as far as anybody knows."
    if course.over:
        return course.stands
    return f"{voice.in_turn([trouble.steps[course.step - 1].text])} {voice.aside('home.trouble', words=course.name)}"


def _fortunes(voice: Voice) -> str:
    return " ".join(standing(voice, fortune) for fortune in FORTUNES)


TOPICS: dict[str, Callable[[Voice], str]] = {
    "name": _name,
    "season": _season,
    "chief": lambda voice: holder(voice, folk.CHIEF) or "There is no chief just now.",
    "customs": lambda voice: _customs(voice) or "The warren has no customs to speak of.",
    "residents": _residents,
    "courting": _unattached,
    "kits": _kits,
    "young": _own_kits,
    "friends": _friends,
    "quarrels": lambda voice: _quarrels(voice) or "Nobody is quarrelling, for once.",
    "news": lambda voice: _news(voice) or _quarrels(voice) or "Nothing has happened that anybody will admit to.",
    "trouble": _trouble,
    "bettering": lambda voice: f"{_fortunes(voice)} {voice.aside('home.bettering')}",
    "fortunes": lambda voice: f"{_fortunes(voice)} {_news(voice)}".strip(),
    **{fortune: partial(standing, fortune=fortune) for fortune in FORTUNES},
}
_FACETS = {"leader": "chief", "population": "residents", "custom": "customs", "season": "season"}


def overview(voice: Voice) -> str:
    parts = (
        f"{voice.stage.home.name}. {_season(voice)} {_fortunes(voice)}",
        _residents(voice),
        _quarrels(voice),
        _customs(voice) and f"Customs: {_customs(voice)}",
        _past(voice) and f"Remembered: {_past(voice)}",
        _news(voice) and f"Lately: {_news(voice)}",
    )
    return "\n".join(filter(None, parts))


def of_topic(voice: Voice, topic: str) -> str:
    """One of `TOPICS`, or a role. It is empty if nobody has the role."""
    return TOPICS[topic](voice) if topic in TOPICS else holder(voice, topic)


def of_facet(voice: Voice, facet: str) -> str:
    """The answer to an open question, if it is one that home settles."""
    return TOPICS[_FACETS[facet]](voice) if voice.stage.home.founded and facet in _FACETS else ""


def as_json(voice: Voice) -> dict[str, object]:
    home, name, chief = voice.stage.home, voice.play.name, residents.chief(voice)
    return {
        **{key: getattr(home, key) for key in ("name", "season", *FORTUNES)},
        "chief": name(chief) if chief else None,
        "customs": list(filter(voice.may_mention, home.customs)),
        "residents": [
            {"name": name(one), "role": folk.latest(voice.warren, one, "role")} for one in residents.residents(voice)
        ],
        "quarrels": [{"rabbits": [*map(name, one.rabbits)], "over": one.over} for one in quarrels.standing(voice)],
        "news": [one.text for one in welcome_tidings(voice)],
    }


def suit(voice: Voice, act: Act) -> None:
    """How the actor's courting stands: with the target, if there is one."""
    stands = courtship.how_it_stands(voice, act.actor, *act.targets[:1]) if act.actor else ""
    voice.advise(stands or f"You have no mate. {_unattached(voice)}")


def hearsay(voice: Voice, act: Act) -> None:
    """The target is asked about the topic that is the subject."""
    rabbit, quarrel = act.targets[0], quarrels.quarrel_of(voice, act.targets[0])
    faces.turn_to(voice, rabbit)
    quarrel = (quarrel or next(iter(quarrels.standing(voice)), None)) if act.subject == "quarrels" else None
    others = [voice.play.name(one) for one in residents.residents(voice)[:_MOST_LISTED] if one != rabbit]
    own = {"fortunes": _fortunes(voice), "residents": f"There are {listing([*others, 'you', 'me'])}."}
    own["news"] = gossip(voice, rabbit, lambda _: True) if act.subject == "news" else ""
    said = quarrels.as_told_by(voice, rabbit, quarrel) if quarrel else own.get(act.subject)
    Talker.of(voice, rabbit).says(said or TOPICS[act.subject](voice))


def gossip(voice: Voice, rabbit: RabbitId, is_new: Callable[[str], bool]) -> str:
    """What a resident has to say of the others: the latest that `is_new`, which is asked of each until one is."""
    if not (voice.stage.home.founded and residents.lives_at_home(voice, rabbit)):
        return ""
    for tiding in reversed(welcome_tidings(voice)):
        if rabbit not in tiding.rabbits and is_new(tiding.text):
            return f"{hearth.line(voice, 'home.gossip')} {voice.again(tiding.text, tiding.topics)}"
    for quarrel in quarrels.standing(voice):
        if is_new(quarrel.over):
            return quarrels.as_told_by(voice, rabbit, quarrel)
    return ""
