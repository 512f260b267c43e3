"""Answering an open question: from what is known, the kind of thing, a table, or the player; and so from then on."""

from msgspec.structs import replace

from gm_assistant.content.nouns import is_plural
from gm_assistant.gm import faces, looking, plain_sight, portraits, signs, things, threads
from gm_assistant.gm.home import telling
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, RabbitAdded
from gm_assistant.rules.moves import attention
from gm_assistant.world import folk, residents
from gm_assistant.world.events import FactSet, OracleAnswered, Told
from gm_assistant.world.folk import CHIEF
from gm_assistant.world.inquiries import ANYTHING, GENERAL, HandedOver, Inquiry, bearing_on, declared_of, in_force
from gm_assistant.world.queries import verdict_on
from gm_assistant.world.scenery import carried_by, hidden_here, things_here
from gm_assistant.world.stage import Fact
from gm_assistant.world.things import Thing

_PASSING = ("weather", "wind", "news", "feeling", "doing", "carrying", "distance", "until", "warmth", "source")
_WORTH_HOLD = ("under", "inside", "behind", "leads", "maker", "dweller", "visitor", "startled", "happened", "source")
_ABROAD = ("rabbit", "self", "beast", "human", "folk")  # what is true of these is true in any place
# Facets whose general table suits any subject, or none.
_OF_ANY = (
    *GENERAL,
    *("food", "happened", "dweller", "visitor", "custom", "duration", "until", "shunning", "startled"),
    *("foremost", "choice", "degree", "bearing", "unseen", "source", "height"),
)
# Those whose general table suits any subject that is not alive.
_OF_THINGS = ("freshness", "distance", "size", "depth", "leads", "smell", "age", "count", "often")
_ASKED_BY = dict.fromkeys(("presence", "purpose", "departure"), "why") | dict.fromkeys(("maker", "owner"), "who")
_ASKED_AS = {"about": "what"}
_FALLS = ("rain", "snow", "fog")
_MOST_FACTS = 2


def established(voice: Voice, inquiry: Inquiry) -> str:
    """What has been told or declared of it."""
    facts = bearing_on(voice.stage, inquiry)[: _MOST_FACTS if inquiry.facet in (*ANYTHING, "looks") else 1]
    if inquiry.facet == "leader" and (chief := folk.holder_of(voice.play.kin, CHIEF)):
        facts = [fact for fact in facts if voice.play.name(chief) in fact.text]
    told = " ".join(voice.again(fact.text, fact.topics) for fact in reversed(facts))
    declared = inquiry.facet != "custom" and any(fact.declared for fact in facts)
    return told if declared else telling.of_facet(voice, inquiry.facet) or told


def known(voice: Voice, inquiry: Inquiry) -> str:
    """What is settled already, or "". It changes nothing."""
    return threads.lead_to(voice, inquiry) or established(voice, inquiry) or plain_sight.answer(voice, inquiry)


def remember(voice: Voice, inquiry: Inquiry, text: str, topics: tuple[str, ...] = ()) -> str:
    """Makes this the answer from now on: for the scene if it soon changes, and here if it is about something here."""
    passing = inquiry.facet in _PASSING
    abroad = inquiry.facet in GENERAL or not set(inquiry.sorts).isdisjoint(_ABROAD)
    place = "" if passing or abroad else inquiry.place or voice.stage.place_name
    fact = Fact(
        inquiry.key,
        True,
        place=place,
        lasting=abroad and not passing,
        text=text,
        terms=inquiry.terms,
        facets=(inquiry.facet,),
        subject=inquiry.subject,
        topics=topics,
    )
    voice.play.emit(FactSet(fact))
    return text


def _somebody(voice: Voice, inquiry: Inquiry) -> str:
    """The name of a rabbit who has been in the warren all along."""
    play = voice.play
    if inquiry.facet == "leader":
        return play.name(faces.holder(voice, CHIEF))
    if voice.stage.home.founded and (folks := residents.residents(voice)):
        eldest = max(folks, key=lambda one: residents.age(voice.warren, one))
        return play.name(eldest if "old" in inquiry.terms else play.chance.choice(folks, "somebody"))
    added = RabbitAdded(play.mint(), play.fresh_names(1)[0], play.chance.choice(SEXES))
    play.emit(added)
    return added.name


def _yonder(voice: Voice) -> str:
    away = [place.name for place in voice.setting.neighbours(voice.stage.place_name) if "home" not in place.tags]
    return voice.play.chance.choice(away, "yonder") if away else voice.beyond()


def _weather(voice: Voice) -> str:
    """It keeps to whatever the oracle has said, and the oracle to it."""
    facts, wintry = in_force(voice.stage), "winter" in voice.setting.tags
    said = {fall: verdict[0] for fall in _FALLS if (verdict := verdict_on(facts, (fall,), ()))}
    likely = {"dry": 4.0, "snow" if wintry else "rain": 1.5, "fog": 0.5}
    weather = next((fall for fall, so in said.items() if so), "")
    weather = weather or voice.play.chance.weighted({one: odds for one, odds in likely.items() if one not in said})
    text, others = voice.say(f"answer.weather.{weather}"), tuple(fall for fall in _FALLS if fall != weather)
    fact = Fact("weather", True, text=text, terms=_FALLS, facets=("weather",), denied=others)
    voice.play.emit(FactSet(replace(fact, topics=voice.pending_topics)))
    return text


def _of_an_npc(voice: Voice, rabbit: RabbitId, facet: str) -> str:
    """It is the same as they would say themselves."""
    kin, name = voice.play.kin, voice.play.name(rabbit)
    match facet:
        case "want":
            return f"{name} wants {faces.wanting(voice, rabbit)}."
        case "fear":
            return f"{name} is afraid of {faces.trait(voice, rabbit, 'fear')}."
        case "looks" if looks := folk.latest(kin, rabbit, "looks"):
            return f"{name} is {voice.library.nouns.with_article(looks)}, {faces.trait(voice, rabbit, 'manner')}."
        case "carrying" if carried_by(voice, rabbit):
            return looking.carrying(voice, rabbit)
        case "age" if years := residents.stage_of_life(voice.warren, rabbit):
            return voice.aside(f"lives.age.{years}", None, npc=name)
        case "regard":
            liking = folk.regard(kin, rabbit)
            return voice.aside(f"regard.{'warm' if liking > 0 else 'cold' if liking < 0 else 'open'}", None, npc=name)
        case "birth":
            origin = Talker.of(voice, rabbit).origin()
            return f"As {name} tells it: '{origin}'" * bool(origin)
    return ""


def _is_a_memory(voice: Voice, inquiry: Inquiry) -> bool:
    """It is of one of the player's own dead, whom only they knew."""
    rabbit = voice.play.kin.rabbit(inquiry.rabbit) if inquiry.rabbit else None
    return bool(rabbit and not rabbit.alive and inquiry.facet != "where" and declared_of(voice.stage, *inquiry.terms))


def _drawn(voice: Voice, inquiry: Inquiry) -> str:
    """A player's own rabbit is theirs to tell of."""
    if inquiry.facet == "weather":
        return _weather(voice)
    if _is_a_memory(voice, inquiry):
        return ""
    npc = inquiry.rabbit if inquiry.rabbit and voice.play.is_npc(inquiry.rabbit) else None
    if npc and (told := _of_an_npc(voice, npc, inquiry.facet)):
        return told
    if inquiry.options:
        chosen = voice.play.chance.choice(inquiry.options, "either")
        return remember(voice, inquiry, voice.aside("either", None, words=chosen))
    facet = _ASKED_AS.get(inquiry.facet, inquiry.facet)
    lifeless = set(inquiry.sorts).isdisjoint(_ABROAD)
    plain = facet in _OF_ANY or (lifeless and (inquiry.thing or (inquiry.subject and facet in _OF_THINGS)))
    general = [f"answer.{facet}"] if plain and "self" not in inquiry.sorts else []
    tables = (
        name
        for name in (*(f"answer.{facet}.{sort}" for sort in inquiry.sorts), *general)
        if voice.library.has_table(name)
    )
    line = next(filter(None, (voice.pick(name, voice.library.table(name)) for name in tables)), None)
    if line is None:
        return ""
    many = is_plural(inquiry.subject) and not inquiry.rabbit
    blanks = things.agreeing(inquiry.subject or "it", many)
    blanks |= {"npc": _somebody(voice, inquiry)} if "{npc}" in line.text else {}
    blanks |= {"beyond": _yonder(voice)} if "{beyond}" in line.text else {}
    text = voice.word(line, None, **blanks)
    return remember(voice, inquiry, text, voice.pending_topics)


def answer(voice: Voice, inquiry: Inquiry) -> str:
    """A sentence or two, or "" if there is nothing to say. It may draw and remember."""
    return known(voice, inquiry) or _drawn(voice, inquiry)


def as_hearsay(voice: Voice, inquiry: Inquiry) -> str:
    """As `answer`, but only what an NPC could say: what is in plain sight is worded as narration."""
    return established(voice, inquiry) or ("" if known(voice, inquiry) else _drawn(voice, inquiry))


def _made_up(voice: Voice, inquiry: Inquiry) -> str:
    """The player has handed it back."""
    return _drawn(voice, replace(inquiry, sorts=("rabbit", "folk"))) or voice.aside("handed.back")


def _sign_in(voice: Voice, inquiry: Inquiry) -> Thing | None:
    """The omen or the tracks that it asks the cause of."""
    thing = plain_sight.thing_of(voice, inquiry) if inquiry.facet in plain_sight.OF_A_SIGN else None
    readable = thing and (thing.cause or (thing.kind == "tracks" and "rut" not in inquiry.sorts))
    return thing if readable and not bearing_on(voice.stage, inquiry) else None


def _hider(voice: Voice, inquiry: Inquiry) -> Thing | None:
    """The thing that it asks about, if something is hidden there."""
    thing = plain_sight.thing_of(voice, inquiry) if inquiry.facet in ("under", "inside", "behind") else None
    return thing if thing and any(hider == thing.name for _, hider in hidden_here(voice)) else None


def _unknown(voice: Voice, inquiry: Inquiry) -> str:
    """It is said so, in words that suit the question. A player's own rabbit is theirs to tell of."""
    if "self" in inquiry.sorts and inquiry.facet != "supposing":
        voice.play.emit(HandedOver(inquiry))
        return voice.say("handed.self")
    if _is_a_memory(voice, inquiry):
        voice.play.emit(HandedOver(inquiry))
        return voice.aside("handed.memory", None, npc=inquiry.subject)
    if any(isinstance(event, Told | OracleAnswered) for event in voice.play.events):
        return ""  # another part of the line has had its answer
    if told := declared_of(voice.stage, *inquiry.terms):
        return f"{told[0]} {voice.aside('unknown.declared')}"
    if inquiry.rabbit and not voice.play.kin.rabbit(inquiry.rabbit).alive:
        return portraits.whereabouts(voice, inquiry.rabbit)
    thing = plain_sight.thing_of(voice, inquiry)
    if thing and thing in things_here(voice) and inquiry.facet not in ("supposing", "fearing", "method"):
        return f"{things.line_for(voice, thing, 'look')} {voice.aside('unknown.more')}"
    tables = (
        f"unknown.{part}"
        for part in (*["rabbit"] * bool(inquiry.rabbit), _ASKED_BY.get(inquiry.facet, inquiry.facet), "about")
    )
    return voice.aside(next(filter(voice.library.has_table, tables)), None, thing=inquiry.subject)


def respond(voice: Voice, act: Act) -> None:
    """With the cue "hold" the answer may be bought, and with "insist" the player has handed the question back."""
    inquiry = Inquiry.of(act)
    holding, sign, hider = "hold" in act.cues, _sign_in(voice, inquiry), _hider(voice, inquiry)
    lurking, worth_it = voice.stage.lurking, False
    if sign and holding and lurking and sign.cause == lurking.name:
        signs.study(voice, sign, "smell" if "scent" in inquiry.sorts else "sight")
        worth_it = True
    elif sign and not sign.cause:
        signs.look(voice, sign)
    elif hider:
        voice.tell(things.line_for(voice, hider, "look"), apart=True)
        worth_it = looking.turn_up(voice, hider)
    else:
        fresh = not known(voice, inquiry)
        text = answer(voice, inquiry)
        worth_it = bool(text) and fresh and inquiry.facet in _WORTH_HOLD
        voice.tell(text or (_made_up if "insist" in act.cues else _unknown)(voice, inquiry), apart=True)
    if holding and worth_it:
        attention.pay_for_an_answer(voice.play, act)
