"""How an NPC answers a question."""

from msgspec.structs import replace

from gm_assistant.content.folk import Tongue
from gm_assistant.gm import (
    advising,
    answers,
    counsel,
    country,
    faces,
    gossip,
    legends,
    offhand,
    opinions,
    orders,
    plain_sight,
    portraits,
    surmises,
    wishes,
)
from gm_assistant.gm.talkers import Talker, sort_of
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, SexSet
from gm_assistant.world import folk, residents, whereabouts
from gm_assistant.world.inquiries import ANYTHING, Inquiry
from gm_assistant.world.remarks import PARTICULAR, Remark
from gm_assistant.world.scenery import things_here

_DRAWN = {"span": "npc-spans", "age": "npc-ages", "likes": "npc-likes", "kits": "npc-kits", "family": "npc-families"}
_AT_LARGE = (*ANYTHING, "how", "which", "distance", "hunting", "looks")
_LEADS_TO = {"health": "want", "name": "role", "introduction": "origin", "company": "fear"}  # what the answer ends on
_TOPICS = ("place", "threat", "rabbit", "role-holder")
_PERSONAL = (*_DRAWN, "saying", "fear", "origin", "role", "secret", "me", "company", "rabbit")


def _of_a_creature(talker: Talker, tongue: Tongue, matter: str) -> str:
    own = {"want": tongue.wants, "likes": tongue.wants, "fear": tongue.fears, "origin": tongue.home}
    if matter in own:
        return talker.own(own[matter])
    if matter in ("name", "introduction"):
        return talker.line("name.given" if talker.animal in talker.voice.stage.talk.names else "name.creature")
    if matter in _DRAWN:
        return talker.answer_to(f"{matter}?")
    return talker.line(f"{matter}.creature") if matter in ("me", "role", "secret", "honest") else ""


def _family(talker: Talker, rabbit: RabbitId, matter: str) -> str:
    """From the tree, if it has anything."""
    kin = talker.voice.play.kin
    ties = [(opinions.tie_to(talker, one), one) for one in kin.living_kin(rabbit)[:3]]
    told = [
        f"{kin.rabbit(one).name} is my {tie}."
        for tie, one in ties
        if tie and (matter == "family" or tie in ("son", "daughter"))
    ]
    return " ".join(told) or talker.always(matter, _DRAWN[matter])


def _of_themselves(talker: Talker, rabbit: RabbitId, remark: Remark) -> str:
    voice, matter, outsider = talker.voice, remark.matter, talker.voice.play.kin.rabbit(rabbit).outsider
    match matter:
        case "name":
            return f"{talker.line('name')} {talker.own(voice.library.folk.role(faces.role_of(voice, rabbit)).says)}"
        case "introduction":
            return f"{talker.line('name')} {_of_themselves(talker, rabbit, Remark('ask', matter='origin'))}"
        case "sex":
            if not voice.play.kin.rabbit(rabbit).sex:
                voice.play.emit(SexSet(rabbit, voice.play.chance.choice(SEXES)))
            return talker.line(f"sex.{voice.play.kin.rabbit(rabbit).sex}")
        case "role":
            return talker.own(voice.library.folk.role(faces.role_of(voice, rabbit)).says)
        case "want":
            return wishes.in_own_words(talker, rabbit)
        case "health":
            untold = not talker.recalls(wishes.TOLD) and not voice.play.kin.notes(rabbit, "want met")
            return f"{talker.line('health')} {wishes.in_own_words(talker, rabbit) if untold else ''}"
        case "fear":
            return talker.line("fear", words=faces.trait(voice, rabbit, "fear"))
        case "origin":
            return talker.origin()
        case "age" if years := residents.stage_of_life(voice.warren, rabbit):
            return talker.own(*voice.library.table(f"lives.age.{years}.own"))
        case "span" if not outsider and voice.stage.at_home:
            return "Since the day I was born, give or take a night."
        case "family" | "kits":
            return _family(talker, rabbit, matter)
        case "secret":
            return talker.line("secret.kept")
        case "honest":
            return talker.line("honest" if faces.is_honest(voice, rabbit) else "dishonest")
        case "company":
            return talker.line("company.loth", words=faces.trait(voice, rabbit, "fear"))
        case "my-name":
            known = not outsider or talker.regard or opinions.tie_to(talker, talker.me)
            return talker.line("knows-you" if known else "knows-you.not")
    return ""


def of_the_world(talker: Talker, remark: Remark) -> str:
    voice, inquiry = talker.voice, remark.inquiry
    match remark.matter:
        case "rabbit" if inquiry.rabbit:
            return opinions.of_rabbit(talker, remark, inquiry.rabbit)
        case "name-of":
            return opinions.of_a_name(talker, remark)
        case "kin":
            return talker.line("rabbit.unknown", words=remark.noun)
        case "role-holder":
            return opinions.of_a_role(talker, remark.noun)
        case "me" | "my-name":
            return opinions.of_you(talker)
        case "threat" if "when" in remark.cues:
            return gossip.of_its_hours(talker, inquiry.threat)
        case "threat":
            return gossip.of_threat(
                talker, inquiry.threat, only_counsel="open" in remark.cues and inquiry.facet != "where"
            ) or talker.line("unwelcome")
        case "omen" | "danger" | "safe-way":
            return gossip.of_danger(talker)
        case "haunt" if place := voice.setting.place(
            inquiry.place or voice.stage.talk.place or country.destination(voice)
        ):
            return gossip.of_its_danger(talker, place)
        case "trouble" if course := voice.stage.saga.course_in(voice.setting.name):
            return talker.line("trouble", words=course.name, end=course.stands)
        case "others":
            return opinions.of_the_others(talker)
        case "why":
            return talker.line("why.own" if voice.stage.talk.matter in _PERSONAL else "why")
        case "place" | "here" if remark.frame.seeks == "view" and inquiry.place in ("", voice.stage.place_name):
            return talker.line("place.view")
        case "place" | "here":
            return gossip.of_place(talker, inquiry.place or voice.stage.place_name)
        case "refuge":
            return talker.line("place.refuge")
        case "food":
            return gossip.where_there_is(talker, "food")
        case "errand":
            return advising.route(talker)
        case "thing":
            return gossip.of_thing(talker, remark)
        case "advice":
            return advising.advice(talker)
        case "ahead":
            return advising.ahead(talker)
        case "timing":
            return advising.timing(talker)
        case "water":
            return gossip.where_there_is(talker, "drink")
        case "news" | "more":
            return gossip.news(talker) or talker.line("more.none")
        case "lore":
            return voice.aside(f"meaning.{remark.noun}")
        case "weather":
            return answers.answer(voice, Inquiry("weather"))
        case "health" | "help" | "favour" | "meaning":
            return talker.line(remark.matter)
        case "story":
            return legends.legend(voice)
        case matter if matter in _DRAWN and talker.rabbit:
            return talker.always(matter, _DRAWN[matter])
    return ""


def _in_particular(talker: Talker, remark: Remark) -> str:
    """For a question about one side of a place, a threat or a rabbit, which what they say of it at large would miss."""
    voice, inquiry, cues = talker.voice, remark.inquiry, set(remark.cues)
    if remark.matter not in ("", "place", "threat", "rabbit", "thing", "omen") or cues & {"you", "whereabouts", "when"}:
        return ""
    if (
        remark.matter == "place"
        and (cues & {"wholesome", "noxious"} or remark.frame.seeks == "why")
        and (place := voice.setting.place(inquiry.place))
    ):
        return gossip.of_its_danger(talker, place)
    if remark.query:
        at_hand = inquiry.rabbit and whereabouts.is_about(voice.play.kin, voice.stage, inquiry.rabbit)
        of_its_nature = remark.matter == "threat" and remark.query.topic != "threat" and not remark.query.there
        return (
            surmises.yes_or_no(talker, remark, remark.query)
            if remark.matter == "place" or (remark.matter == "rabbit" and at_hand) or of_its_nature
            else ""
        )
    if inquiry.facet in _AT_LARGE:
        return answers.established(voice, inquiry) if remark.matter == "" else ""
    return answers.as_hearsay(voice, inquiry)


def _narrated(talker: Talker, remark: Remark) -> str:
    """What answers it, if that is worded as the GM would tell it."""
    voice, inquiry, rabbit = talker.voice, remark.inquiry, remark.inquiry.rabbit
    if remark.matter == "safe-way" and not advising.has_arrived(voice, inquiry):
        return counsel.safer(voice, replace(inquiry, options=(inquiry.place,) * bool(inquiry.place)))
    if remark.matter == "rabbit" and rabbit and "whereabouts" in remark.cues and opinions.is_elsewhere(talker, rabbit):
        return portraits.whereabouts(voice, rabbit)
    of_a_thing = remark.matter in ("", "thing") or (remark.matter == "place" and inquiry.facet == "inside")
    cues = set(remark.cues)
    at_hand = remark.frame.seeks != "about" or plain_sight.thing_of(voice, inquiry) in things_here(voice)
    in_sight = of_a_thing and at_hand and inquiry.subject and "open" in cues and cues.isdisjoint(("you", "whereabouts"))
    return plain_sight.answer(voice, inquiry) if in_sight else ""


def _knowing(talker: Talker, remark: Remark) -> str:
    rabbit, speech = talker.rabbit, talker.speech
    own = _of_themselves(talker, rabbit, remark) if rabbit else ""
    own = _of_a_creature(talker, speech, remark.matter) if isinstance(speech, Tongue) else own
    if not own and remark.form == "leave?" and remark.matter == "rabbit":
        return ""
    if own or (remark.gist and not remark.matter):
        return own or (
            gossip.news(talker) if sort_of(talker.voice, remark) == "witness" and remark.frame.tense != "ever" else ""
        )
    if remark.matter == "threat" and remark.frame.seeks in ("what", "means") and "remedy" in remark.cues:
        return gossip.of_threat(talker, remark.inquiry.threat, only_counsel=True)
    if PARTICULAR in remark.cues and remark.matter in _TOPICS and not opinions.is_a_story(talker, remark):
        told = _in_particular(talker, remark) or surmises.of_anything(talker, remark)
        return f"{told or offhand.by_its_sort(talker, remark)} {gossip.afterthought(talker, remark)}"
    return _in_particular(talker, remark) or of_the_world(talker, remark) or surmises.of_anything(talker, remark)


def answer(talker: Talker, remark: Remark) -> None:
    voice = talker.voice
    if remark.matter == "secret" and talker.rabbit and (talker.regard >= folk.FOND or talker.recalls("secret")):
        orders.confide(talker)
        return
    if narrated := _narrated(talker, remark):
        voice.tell(talker.line("explains"), narrated, apart=True)
    elif told := _knowing(talker, remark).strip():
        talker.says(told)
    else:
        offhand.take_up(talker, remark)
        return
    goal = voice.stage.errand.goal if voice.stage.errand and remark.matter == "errand" else ""
    faces.note_talk(
        voice, matter=_LEADS_TO.get(remark.matter, remark.matter or "saying"), place=goal or remark.inquiry.place
    )
