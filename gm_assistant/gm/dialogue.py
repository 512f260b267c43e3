"""How an NPC takes whatever is said to them."""

from msgspec.structs import replace

from gm_assistant.content.folk import Wish
from gm_assistant.gm import (
    company,
    faces,
    gossip,
    meetings,
    offhand,
    opinions,
    orders,
    particulars,
    promises,
    replies,
    threads,
    wishes,
)
from gm_assistant.gm.lives import courtship
from gm_assistant.gm.talkers import Talker, once_a_scene, sort_of
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world import folk
from gm_assistant.world.quest import OF_THE_TALE
from gm_assistant.world.remarks import BY_NAME, OWN_SAYING, TALK, Remark

_URGENT = ("threat", "danger", "refuge", "advice", "help", "omen")


def _opening(talker: Talker) -> str:
    """What is on their mind: their own want first, and then the news."""
    voice, rabbit = talker.voice, talker.rabbit
    spoken_of = rabbit and voice.play.kin.notes(rabbit, "want") and not wishes.wish_of(voice, rabbit)
    if voice.stage.at_home and voice.stage.home.tidings and (talk := gossip.of_home(talker)):
        return talk
    if rabbit and not spoken_of and not voice.stage.lurking and not talker.recalls(wishes.TOLD):
        faces.note_talk(voice, matter="want")
        return f"{talker.line('greet.confiding')} {wishes.in_own_words(talker, rabbit)}"
    if (threat := voice.stage.lurking) and talker.first_time("warned"):
        return f"{talker.line('greet.hushed')} {talker.line('threat.lurking', threat=f'the {threat.name}')}"
    return gossip.news(talker) if not voice.stage.at_home else ""


def _greet(talker: Talker, remark: Remark) -> None:
    if talker.regard < 0:
        talker.says(talker.line("greet.sore"), plainly=True)
    elif talker.animal not in talker.voice.stage.talk.tagging_along and talker.first_time("greeted"):
        hello = (
            talker.line("greet.fond")
            if talker.regard > 0 or opinions.tie_to(talker, talker.me)
            else talker.own(talker.speech.hello)
        )
        talker.says(
            hello, _opening(talker) if talker.rabbit else gossip.hint(talker) * bool(talker.animal), plainly=True
        )
    else:
        talker.says(talker.line("greet.again"))


def _keep_a_promise(talker: Talker) -> None:
    voice, rabbit = talker.voice, talker.rabbit
    owed = [one for one in threads.threads_with(voice, rabbit) if one.kind in ("promise", "debt")] if rabbit else []
    if owed and rabbit and folk.THEIR_WANT in owed[-1].terms and wishes.wish_of(voice, rabbit):
        wishes.grant(voice, rabbit)
    elif owed:
        threads.close_thread(voice, owed[-1])
        talker.feels("favour", "kept a promise")
        talker.says(talker.line("kept"))
    else:
        talker.says(talker.line("kept.none"))


def _answered_from_saying(talker: Talker, remark: Remark) -> bool:
    """Answers it if one of the saying's lines fits, and tells whether one did."""
    name, saying = remark.saying, talker.voice.library.sayings[TALK].get(remark.saying)
    if saying is None:
        return False
    kept = saying.means == "own"
    if not (kept or len(saying.lines) > 2 or once_a_scene(talker.voice, f"saying {name}")) and remark.gist:
        return False  # its lines would be the same again
    reply = talker.always(f"{OWN_SAYING}{name}", lambda: talker.answer_to(name)) if kept else talker.answer_to(name)
    if reply:
        talker.says(reply, replies.of_the_world(talker, remark) if saying.means.startswith("then.") else "")
        faces.note_talk(talker.voice, matter=f"{OWN_SAYING}{name}" if kept else "saying")
    if reply and saying.means == "kind":
        _warm_to_you(talker)
    return bool(reply)


def _warm_to_you(talker: Talker) -> None:
    if 0 <= talker.regard < folk.FOND:
        talker.feels("favour", "spoke kindly")


def _take_up(talker: Talker, remark: Remark) -> None:
    offhand.take_up(talker, remark)
    if sort_of(talker.voice, remark) == "kind":
        _warm_to_you(talker)


def _wish_touched(talker: Talker, remark: Remark) -> Wish | None:
    return wishes.wish_of(talker.voice, talker.rabbit) if folk.THEIR_WANT in remark.cues else None


def _ask(talker: Talker, remark: Remark) -> None:
    if remark.own:
        particulars.answer(talker, remark)
    elif remark.matter == "company" and (talker.animal or _is_keen(talker)):
        orders.ORDERS["come-along"](talker, "")
    elif not _answered_from_saying(talker, remark):
        replies.answer(talker, remark)


def _is_keen(talker: Talker) -> bool:
    voice, rabbit, wish = talker.voice, talker.rabbit, wishes.wish_of(talker.voice, talker.rabbit)
    return bool(
        rabbit and (folk.is_a_friend(voice.play.kin, voice.stage, rabbit) or (wish and "company" in wish.met_by))
    )


def _tell(talker: Talker, remark: Remark) -> None:
    voice, matter, inquiry = talker.voice, remark.matter, remark.inquiry
    wish = _wish_touched(talker, remark)
    if matter == "kept":
        _keep_a_promise(talker)
    elif wish and talker.rabbit and {"words", "news", "care"} & set(wish.met_by):
        wishes.grant(voice, talker.rabbit)
    elif remark.saying == "warning" and inquiry.threat:
        talker.says(talker.line("tell.threat", threat=f"the {inquiry.threat}"))
    elif _answered_from_saying(talker, remark):
        return
    elif wish:
        talker.says(talker.own(wish.why))
    elif matter == "shown":
        talker.says(talker.line("shown", words=remark.noun), gossip.of_thing(talker, remark))
    elif remark.form in ("about", "") and voice.library.has_table(f"talk.tell.{matter}"):
        who = voice.play.name(inquiry.rabbit) if inquiry.rabbit else remark.noun
        talker.says(talker.line(f"tell.{matter}", threat=f"the {inquiry.threat}", place=inquiry.place, words=who))
    else:
        _take_up(talker, remark)
        talker.notes(f"heard {remark.noun}", "from you" * bool(remark.noun))


def _promise(talker: Talker, remark: Remark) -> None:
    voice, rabbit = talker.voice, talker.rabbit
    wish = _wish_touched(talker, remark)
    if wish and rabbit and "words" in wish.met_by:
        wishes.grant(voice, rabbit)
        return
    if remark.gist and not (wish or remark.pledge):
        _take_up(talker, remark)
        return
    table = "tempted" if wish else "promise.creature" if talker.animal else "promise"
    talker.says(talker.line(table), habit=False)
    if remark.pledge or wish:
        terms = (*remark.inquiry.terms, *[folk.THEIR_WANT] * bool(wish), *{OF_THE_TALE} & {*remark.cues})
        promises.promise(voice, talker.name, rabbit, remark.pledge or "their wish", terms)
    if wish:
        wishes.offer(talker)


def _bargain(talker: Talker, remark: Remark) -> None:
    if talker.rabbit is None:
        replies.answer(talker, Remark("ask", matter="want"))
    elif folk.THEIR_WANT in remark.cues:
        talker.says(talker.line("tempted"))
        wishes.offer(talker)
    else:
        talker.says(talker.line("bargain"), wishes.in_own_words(talker, talker.rabbit))


def _apologise(talker: Talker, remark: Remark) -> None:
    before = talker.regard
    if before < 0:
        talker.feels("favour", "said sorry")
    talker.says(
        talker.line("apologise" if before >= 0 else "apologise.refused" if talker.regard < 0 else "apologise.taken")
    )


def _insult(talker: Talker, remark: Remark) -> None:
    along = talker.rabbit in talker.voice.stage.talk.along
    talker.says(talker.line("insult.creature" if talker.animal else "insult"), plainly=True)
    talker.feels("grudge", "insulted them")
    if along and talker.regard < 0:
        talker.voice.tell(f"{talker.name} will go no further with you.")


def _court(talker: Talker, remark: Remark) -> None:
    if not _answered_from_saying(talker, remark):
        courtship.court(talker, remark.cues)


def _order(talker: Talker, remark: Remark) -> None:
    if talker.regard < 0 and remark.matter != "begone" and sort_of(talker.voice, remark) != "kind":
        talker.says(talker.line("order.sore"))
    elif remark.matter in orders.ORDERS:
        if remark.matter == "come-along" and talker.rabbit and talker.rabbit not in talker.voice.stage.talk.along:
            talker.says(talker.line("company.keen") * (not company.why_not(talker.voice, talker.rabbit)))
        orders.ORDERS[remark.matter](talker, remark.inquiry.place)
    elif remark.task and sort_of(talker.voice, remark) != "kind" and remark.gist != "keep-quiet":
        orders.undertake(talker, remark)
    else:
        _take_up(talker, replace(remark, form="bid") if remark.form in ("", "other", "you") else remark)


def _civility(talker: Talker, remark: Remark) -> None:
    talker.says(talker.line(remark.manner))


def _farewell(talker: Talker, remark: Remark) -> None:
    """To take leave of a companion at home is to leave them there."""
    talker.says(talker.line("farewell"))
    if talker.rabbit and BY_NAME in remark.cues and talker.voice.stage.at_home:
        company.release(talker.voice, talker.rabbit)


_BY_MANNER = {
    "greet": _greet,
    "ask": _ask,
    "tell": _tell,
    "promise": _promise,
    "bargain": _bargain,
    "apologise": _apologise,
    "insult": _insult,
    "court": _court,
    "order": _order,
    "thank": _civility,
    "farewell": _farewell,
}


def speak(voice: Voice, act: Act) -> None:
    remark = Remark.of(act)
    talker = meetings.hearer(voice, remark)
    if talker is None:
        return
    threat, urgent = voice.stage.threat, remark.manner == "order" or remark.matter in _URGENT
    if threat and threat.pressing and not urgent and not (remark.saying and remark.manner == "tell"):
        talker.says(talker.line("pressed"), plainly=True)
    elif talker.regard < 0 and remark.besides == "apologise":
        _apologise(talker, remark)
    elif (
        talker.regard < 0
        and remark.manner in ("ask", "tell")
        and remark.matter != "me"
        and not urgent
        and sort_of(voice, remark) != "kind"
        and folk.THEIR_WANT not in remark.cues
        and not talker.last_deed(["grudge"]).startswith("gave offence")
    ):
        talker.says(talker.line("sulk", words=talker.last_deed(["grudge"])), plainly=True)
    else:
        talker.first.extend([talker.line(f"besides.{remark.besides}")] if remark.besides else [])
        _BY_MANNER[remark.manner](talker, remark)
    talker.first_time("greeted")
