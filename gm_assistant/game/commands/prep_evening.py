"""`/prep evening`: an adventure as a page to print, with its cast and clues kept as prep."""

from pathlib import Path

from gm_assistant.campaign.writing import NotOursError, write_whole
from gm_assistant.content.adventure import Adventure, Character, Clue
from gm_assistant.game.commands.files import writable
from gm_assistant.game.handlers.prep import keep
from gm_assistant.game.turn import Turn
from gm_assistant.gm import evening as casting
from gm_assistant.gm.adventures.choosing import on_offer
from gm_assistant.narration.prep.jottings import note
from gm_assistant.rules.play import Refused
from gm_assistant.text import MAX_NAME, counted, fold, listing
from gm_assistant.views import prep as views
from gm_assistant.views.evening_page import evening_page
from gm_assistant.world.evening import Evening
from gm_assistant.world.prep import Entry, Jotting


def _mark_of(title: str) -> str:
    return f"Tonight's adventure is {title}."


def list_adventures(turn: Turn) -> None:
    titles = [f"{one.title} ({one.shape})" for one in on_offer(turn.voice)]
    turn.tell(f"For {turn.voice.setting.name}: {listing(titles) or 'none'}. /prep evening TITLE preps one.")


def _chosen(turn: Turn, words: str) -> Adventure:
    """By its title or its shape; or any that has not been prepped."""
    voice, told = turn.voice, {one.text for one in turn.world.stage.prep.notes}
    fitting = [one for one in on_offer(voice) if fold(words) in fold(f"{one.title} {one.shape}")]
    titles = [one.title for one in fitting if _mark_of(one.title) not in told]
    if fitting and not titles:
        raise Refused("That is prepped already. /prep adventures lists the others, and /undo takes an evening back.")
    title = turn.play.chance.choice(titles) if titles else ""
    if adventure := voice.library.adventures.adventure(title, voice.setting.name):
        return adventure
    called = f" called {words[:MAX_NAME]}" * bool(words)
    raise Refused(f"No adventure{called} suits {voice.setting.name} and this table. /prep adventures lists them.")


def _of_character(turn: Turn, evening: Evening, one: Character) -> Jotting:
    """Whoever is not of the warren is a secret until they are brought on."""
    name, sex = evening.player(one.id)
    new = Entry(
        "animal" if one.animal else "rabbit", name, secret=not one.is_resident, animal=one.animal or "", sex=sex
    )
    known = turn.world.stage.prep.called(name)
    seen = ", ".join(filter(None, [one.looks or sex, one.role]))
    notes = [note("fact", f"{name}: {seen}", told_of=True)] * bool(seen and not known)
    return Jotting(known or new, (*notes, note("fact", f"{name}, {evening.worded(one.about)}", secret=True)))


def _of_clue(evening: Evening, clue: Clue) -> Entry:
    return note("clue", evening.text(clue.fact), secret=True)


def _jottings(turn: Turn, evening: Evening, clues: list[Clue]) -> list[Jotting]:
    adventure = evening.adventure
    truth = next(one.text for one in adventure.truths if one.id == evening.truth)
    notes = (
        *(_of_clue(evening, clue) for clue in clues),
        note("note", evening.worded(truth), secret=True),
        note("next", _mark_of(adventure.title)),
        note("question", f"What will come of {adventure.aim}?"),
    )
    return [*(_of_character(turn, evening, one) for one in adventure.cast if not one.same_as), Jotting(notes=notes)]


def prep_an_evening(turn: Turn, title: str, page: Path | None) -> None:
    if page and page.suffix.lower() not in (".html", ".htm"):
        raise Refused("The page's name must end in .html.")
    adventure, file = _chosen(turn, title), turn.timeline.log.file
    beside = file.path.parent / f"{file.path.stem}-{fold(adventure.title).replace(' ', '-')}.html"
    out = writable(page or beside.absolute(), file)
    evening = casting.cast(turn.voice, adventure)
    clues = [one for one in adventure.clues if evening.still_to_hold(one.when) is not None and evening.text(one.fact)]
    kept = keep(turn, _jottings(turn, evening, clues))
    numbers = {one.text: one.number for one in turn.world.stage.prep.notes}
    try:
        text = evening_page(evening, {clue.id: numbers[_of_clue(evening, clue).text] for clue in clues})
        write_whole(out, [text], force=False)
    except NotOursError as error:
        raise Refused(f"{error} Name another page, as in: /prep evening to tonight.html") from error
    turn.kind, turn.reply.private = "import", False
    turn.tell(f"Prepped: {adventure.title}. Your page, secrets and all, is {out.absolute()}")
    turn.tell("\n".join(views.names_by_sort(kept, turn.world.kin)))
    turn.tell(f"The truth, {counted(len(clues), 'clue')} and the rest of the cast are kept as secrets.")
    turn.reply.answer = {"path": str(out.absolute()), "title": adventure.title}
