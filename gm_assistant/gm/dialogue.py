"""How an NPC takes whatever is said to them."""

from gm_assistant.gm import chapters, faces, gossip, meetings, opinions, orders, replies, threads, wishes
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world import folk
from gm_assistant.world.remarks import Remark
from gm_assistant.world.stage import Thread

_FELT = ("joke", "death", "my-name", "comfort", "praise", "trouble", "agreed", "denied", "touch")
_KINDNESSES = {
    "comfort": "comforted them",
    "praise": "spoke kindly",
    "joke": "made them laugh",
    "touch": "groomed them",
}


def _opening(talker: Talker) -> str:
    """What is on their mind: their own want first, and then the news."""
    voice, rabbit = talker.voice, talker.rabbit
    spoken_of = rabbit and voice.play.kin.notes(rabbit, "want") and not wishes.wish_of(voice, rabbit)
    if rabbit and not spoken_of and not voice.stage.lurking and talker.first_time("want"):
        faces.note_talk(voice, matter="want")
        return wishes.in_own_words(talker, rabbit)
    return gossip.news(talker)


def _greet(talker: Talker, remark: Remark) -> None:
    if talker.regard < 0:
        talker.says(talker.line("greet.sore"), plainly=True)
    elif talker.first_time("greeted"):
        hello = talker.line("greet.fond") if talker.regard > 0 else talker.own(talker.speech.hello)
        talker.says(hello, _opening(talker), plainly=True)
    else:
        talker.says(_opening(talker) or talker.line("greet.again"))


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


def _tell(talker: Talker, remark: Remark) -> None:
    voice, matter, inquiry = talker.voice, remark.matter, remark.inquiry
    wish = wishes.wish_of(voice, talker.rabbit) if folk.THEIR_WANT in remark.cues else None
    if matter == "kept":
        _keep_a_promise(talker)
    elif wish and talker.rabbit and {"words", "care"} & set(wish.met_by):
        wishes.grant(voice, talker.rabbit)
    elif wish and matter not in _FELT:
        talker.says(talker.own(wish.why))
    elif voice.library.has_table(f"talk.tell.{matter}"):
        who = voice.play.name(inquiry.rabbit) if inquiry.rabbit else remark.noun
        reply = talker.line(f"tell.{matter}", threat=f"the {inquiry.threat}", place=inquiry.place, words=who)
        talker.says(reply, plainly=matter in ("death", "trouble"))
        if matter in _KINDNESSES and talker.regard == 0:
            talker.feels("favour", _KINDNESSES[matter])
    else:
        talker.says(talker.line("tell.topic", words=remark.noun) if remark.noun else talker.line("tell"))
        talker.notes(f"heard {remark.noun}", "from you" * bool(remark.noun))


def _promise(talker: Talker, remark: Remark) -> None:
    wish = wishes.wish_of(talker.voice, talker.rabbit) if folk.THEIR_WANT in remark.cues else None
    talker.says(talker.line("tempted" if wish else "promise" if talker.rabbit else "promise.creature"))
    who = "You" if len(talker.voice.play.table.sheets) == 1 or not talker.me else talker.voice.play.name(talker.me)
    text = f"{who} promised {talker.name} {remark.pledge}." if remark.pledge else f"{who} made {talker.name} a promise."
    terms = (*remark.inquiry.terms, *[folk.THEIR_WANT] * bool(wish))
    threads.open_thread(talker.voice, Thread(text, "promise", talker.rabbit, terms))
    talker.voice.tell(f"A thread: {text}", apart=True)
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
    along = talker.rabbit and faces.ally(talker.voice) == talker.rabbit
    talker.says(talker.line("insult" if talker.rabbit else "insult.creature"), plainly=True)
    talker.feels("grudge", "insulted them")
    if along and talker.regard < 0:
        talker.voice.tell(f"{talker.name} will go no further with you.")


def _court(talker: Talker, remark: Remark) -> None:
    play, rabbit, me = talker.voice.play, talker.rabbit, talker.me
    tie, regard = opinions.tie_to(talker, me), talker.regard
    bond = play.kin.bond(rabbit) if rabbit else None
    too_young = any(play.kin.rabbit(one).kit for one in (rabbit, me) if one)
    if not rabbit or not me or too_young or play.table.gentle or play.kin.close_kinship(me, rabbit):
        talker.says(talker.line("court.friends"))
    elif tie != "mate" and bond and bond.kind == "mate":
        talker.says(talker.line("court.taken", words=play.name(bond.other)))
    else:
        mood = "sore" if regard < 0 else "fond" if regard >= folk.FOND else "warm" if regard else "plain"
        talker.says(talker.line(f"court.{'mate' if tie == 'mate' and regard >= 0 else mood}"))
        if 0 <= regard < folk.FOND:
            talker.feels("favour", "came courting")


def _order(talker: Talker, remark: Remark) -> None:
    if talker.rabbit is None and remark.matter == "scout":
        talker.says(gossip.of_danger(talker))
    elif talker.rabbit is None or (talker.regard < 0 and remark.matter != "begone"):
        talker.says(talker.line("order.sore" if talker.rabbit else "order.creature"))
    elif remark.matter in orders.ORDERS:
        orders.ORDERS[remark.matter](talker, remark.inquiry.place)
    else:
        talker.says(talker.line("order"))


def _civility(talker: Talker, remark: Remark) -> None:
    talker.says(talker.line(remark.manner))


_BY_MANNER = {
    "greet": _greet,
    "ask": replies.answer,
    "tell": _tell,
    "promise": _promise,
    "bargain": _bargain,
    "apologise": _apologise,
    "insult": _insult,
    "court": _court,
    "order": _order,
    "thank": _civility,
    "farewell": _civility,
}


def speak(voice: Voice, act: Act) -> None:
    remark = Remark.of(act)
    talker = meetings.hearer(voice, remark.to)
    if talker is None:
        return
    threat, urgent = voice.stage.threat, remark.manner == "order" or remark.matter in ("threat", "danger", "refuge")
    if threat and threat.pressing and not urgent:
        talker.says(talker.line("pressed"), plainly=True)
    elif (
        talker.regard < 0
        and remark.manner in ("ask", "tell")
        and remark.matter != "me"
        and not urgent
        and folk.THEIR_WANT not in remark.cues
    ):
        talker.says(talker.line("sulk", words=talker.last_deed(["grudge"])), plainly=True)
    else:
        _BY_MANNER[remark.manner](talker, remark)
    if threat and threat == voice.stage.threat and threat.distance != "far":
        voice.advise(chapters.nudge(voice))
