"""What NPCs answer when they have no more to go on than the grammar of a question."""

from gm_assistant.gm import faces
from gm_assistant.gm.talkers import Talker
from gm_assistant.world import residents
from gm_assistant.world.remarks import GISTS, TALK, Frame, Remark
from gm_assistant.world.stage import key_of


def _table(talker: Talker, sort: str, frame: Frame, tone: str = "") -> str:
    """The most particular that there is, or nothing."""
    beast = "creature" * bool(talker.animal and frame.subject in ("you", "yours"))
    endings = ((beast,), (frame.subject, tone), (frame.subject, frame.tense), (frame.subject,), (frame.tense,), ())
    names = (".".join([sort, frame.seeks, *filter(None, ending)]) for ending in endings if all(ending))
    return next((name for name in names if talker.voice.library.has_table(f"talk.{name}")), "")


def somebody(talker: Talker, remark: Remark) -> str:
    """A name that could be the answer: a neighbour's, or one from before the records."""
    voice, play = talker.voice, talker.voice.play
    known = talker.rabbit and not play.kin.rabbit(talker.rabbit).outsider and remark.frame.seeks != "name"
    cast = {one.rabbit for one in voice.stage.quest.cast} if voice.stage.quest else set()
    others = [one for one in residents.at_home(voice) if one not in (talker.rabbit, remark.inquiry.rabbit, *cast)]
    return play.name(play.chance.choice(others, "somebody")) if known and others else play.fresh_names(1)[0]


def drawn(talker: Talker, remark: Remark) -> str:
    """An answer of the kind that is sought, which they keep to. Empty if there is no table for it."""
    frame = remark.frame
    table = _table(talker, "asked", frame, remark.tone)
    if not table or (talker.animal and frame.seeks in ("who", "name")):
        return ""
    other = {"other": somebody(talker, remark)} if frame.seeks in ("who", "name") else {}
    topic = f"asked {key_of([frame.seeks, frame.subject, *frame.terms, remark.inquiry.rabbit or ''])}"
    return talker.always(topic, lambda: talker.line(table, words=talker.echo(remark), **other))


def yes_or_no(talker: Talker, remark: Remark, *, yes: bool) -> str:
    table = _table(talker, "yes" if yes else "no", remark.frame) or f"{'yes' if yes else 'no'}.whether"
    return f"{remark.replies[not yes]}. {talker.line(table)}".strip()


def _by_its_saying(talker: Talker, remark: Remark) -> str:
    """Unless that would make up a past for them."""
    saying = talker.voice.library.sayings[TALK].get(remark.saying)
    return talker.answer_to(remark.saying) if saying and saying.means in ("", "kind") and not remark.gist else ""


def declined(talker: Talker, remark: Remark) -> str:
    """They say that they cannot answer, in words that suit the question."""
    if "you" in remark.cues and (reply := _by_its_saying(talker, remark)):
        return reply
    table = _table(talker, "hedged", remark.frame)
    if remark.frame.subject in ("you", "yours") and not {"you", "yours", "creature"} & {*table.split(".")}:
        return by_its_sort(talker, remark)  # nobody is ignorant of their own affairs
    return ("" if table else drawn(talker, remark)) or talker.line(table or "hedged.about", words=talker.echo(remark))


def by_its_sort(talker: Talker, remark: Remark) -> str:
    """By its gist, or else by its grammar and tone alone."""
    form = "news" if remark.form == "other" and (remark.frame.tense or remark.frame.subject) else remark.form
    tables = (f"plain.{form}.{remark.tone}", f"plain.{form}.{remark.frame.tense}", f"plain.{form}", "plain.other")
    table = next(table for table in tables if talker.voice.library.has_table(f"talk.{table}"))
    echo, willing = talker.echo(remark), remark.form in ("request?", "leave?") and remark.frame.seeks == "whether"
    reply = _by_its_saying(talker, remark) or talker.answer_to(remark.gist, GISTS, words=echo)
    return (
        reply or ("" if willing or remark.manner != "ask" else drawn(talker, remark)) or talker.line(table, words=echo)
    )


def take_up(talker: Talker, remark: Remark) -> None:
    talker.says(by_its_sort(talker, remark), habit=False)
    faces.note_talk(talker.voice, matter="saying")
