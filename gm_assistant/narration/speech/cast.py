"""What is said to an adventure's cast, or of its matter."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration import ways
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.ways import roots, says
from gm_assistant.text import fold
from gm_assistant.world.quest import ABOUT, CAST, IN_HAND, TOPIC, Member
from gm_assistant.world.remarks import Party, Remark
from gm_assistant.world.tale import Tale


def member_named(context: Context, tale: Tale, text: str) -> Member | None:
    """The first that is named of those who are here, by name or by the last word of their looks."""
    said = roots(text)
    here = (
        one for one in tale.quest.cast if one.is_at(context.stage.place_name) or one.rabbit in context.scene.company
    )
    found = [(said.index(name[-1]), one.id, one) for one in here if (name := roots(one.name)) and name[-1] in said]
    return min(found)[2] if found else None


def listening(context: Context, tale: Tale, to: Party) -> Member | None:
    return tale.member_who_is(to.rabbit, to.name if to.sort in ("creature", "threat") else "")


def of_the_matter(line: Line, tale: Tale, speak: i.Speak) -> i.Speak:
    """With the cues that tell the GM who of the cast is spoken to, and which of their answers is wanted."""
    remark, member = speak.remark, listening(line.context, tale, speak.remark.to)
    written = tale.adventure.character(member.id) if member else None
    words = line.text.replace(member.name, "") if member else line.text
    said = frozenset({*map(stem, fold(words).split()), *roots(words)})
    talk = enumerate(written.talk if written else ())
    topics = sorted(
        (-shared, n) for n, one in talk if tale.holds(one.when) and (shared := ways.sharing(said, one.about))
    )
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    bears = bool(topics or said & (ways.matter_of(tale) - cast)) or remark.matter == "errand"
    about = ways.clues_asked_about(tale, words)
    theirs = any(clue.id in about for clue, _ in (tale.held_by(member, "ask", "press") if member else ()))
    impersonal = remark.matter not in intents("adventure")["personal"] and (theirs or not remark.saying)
    if member:
        asked = remark.manner == "ask" and (impersonal or says("open_ended", words))
        fresh = remark.manner in ("greet", "tell") and not remark.saying and bool(tale.held_by(member, "ask"))
        in_hand = asked or fresh or (bears and remark.manner in ("ask", "tell")) or remark.manner == "greet"
    else:
        in_hand = remark.manner == "ask" and (bears or remark.matter == "advice") and remark.to.sort != "threat"
    if not in_hand or (remark.matter in ("threat", "danger") and line.context.stage.threat and not topics):
        return speak
    cues = [IN_HAND, *(f"{ABOUT}{key}" for key in about)]
    cues += [*(f"{TOPIC}{n}" for _, n in topics[:1]), *([f"{CAST}{member.id}"] if member else [])]
    return replace(speak, remark=structs.replace(remark, cues=(*remark.cues, *cues)))


def to_a_creature(line: Line, tale: Tale, found: Sequence[i.Intent]) -> Sequence[i.Intent]:
    """An animal of the cast can be spoken to, whatever else it is."""
    member = member_named(line.context, tale, line.text)
    idle = all(isinstance(one, i.Speak | i.Ask | i.Colour | i.Look | i.Declare | i.Consult) for one in found)
    if member and member.animal and idle and says("speaking", " ".join(line.folded.split()[:3])):
        heard = next((one.remark for one in found if isinstance(one, i.Speak)), Remark("ask"))
        if not heard.to.rabbit:
            manner = "ask" if is_asking(line.text) else heard.manner
            remark = structs.replace(heard, manner=manner, to=Party("creature", name=member.animal))
            return [i.Speak(remark, line.context.me)]
    return found
