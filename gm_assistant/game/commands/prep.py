"""`/prep` and `/note`, and the part that prep has in `/npc`, `/threat` and `/place`."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from gm_assistant.game.commands.command import Command
from gm_assistant.game.commands.files import readable
from gm_assistant.game.handlers.prep import amend
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Amend, Intent, LookUp, Prepare
from gm_assistant.narration.prep import asking, jottings, names, wording
from gm_assistant.paths import typed_path
from gm_assistant.rules.play import Refused
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.views import prep as views
from gm_assistant.world.events import FaceSet
from gm_assistant.world.prep import SUBJECTS, TRAITS, Entry, Sort

_A_FILE = re.compile(
    r"(?:(?:load|read|import) )?(?P<path>.+\.(?:md|markdown|txt)['\"]?)|(?:load|import) (?P<any>\S+)", re.I
)
_AN_EVENING = re.compile(
    r"(?P<all>adventures)|(?:an )?(?:evening|adventure)(?: (?P<title>[^.]{1,60}?))??"
    r"(?:(?:,| to)? (?P<page>\S+\.html?|['\"].+))?",
    re.IGNORECASE,
)
_PAGED = re.compile(r"(.*?),? ?\bpage ([1-9]\d{0,3})", re.IGNORECASE)
_CHANGES = {
    **dict.fromkeys(("drop", "strike", "delete", "remove", "close", "done"), "strike"),
    **dict.fromkeys(("edit", "change", "amend", "rename"), "edit"),
    **{change: change for change in ("hide", "reveal", "fill")},
}
_LISTS = {
    "rabbits": "rabbit",
    "animals": "animal",
    "threats": "animal",
    "facts": "fact",
    "things": "thing",
    "next": "next",
}
_SHORT = 4  # words: so few are a topic to look up, and more are something to keep


def telling(turn: Turn, text: str, hint: Sort | None = None, *, secret: bool = False) -> list[Intent]:
    told = jottings.read(turn.context(), wording.tidied(text), hint, secret=secret) if fold(text) else []
    if not told:
        raise Refused("There are no words there to keep.")
    return [Prepare(tuple(told))]


def _edited(entry: Entry, words: str) -> Entry:
    if entry.sort not in SUBJECTS:
        new = jottings.note(entry.sort, words, told_of=bool(entry.about))
        return replace(entry, text=new.text, facets=new.facets, terms=new.terms)
    if entry.rabbit:
        raise Refused(
            f'To rename a rabbit, say "{entry.text} is now called ...". /prep {entry.text} numbers its lines.'
        )
    if len(words) > MAX_NAME:
        raise Refused(f"A name can be up to {MAX_NAME} characters long.")
    return replace(entry, text=words)


def _change(turn: Turn, change: str, words: str) -> list[Intent]:
    context = turn.context()
    if change == "fill":
        subject = names.subject_called(context, words)
        if not subject or subject.sort != "rabbit" or subject.rabbit in turn.world.table.sheets:
            raise Refused("Name an NPC rabbit, as in: /prep fill Teasel")
        return [Amend("fill", (subject,), TRAITS)]
    which, _, new = words.partition(" ") if change == "edit" else (words, "", "")
    entries = asking.entries_meant(context, which) or asking.bearing_on(context, which)
    if change == "edit":
        turn.reply.private = any(entry.secret for entry in entries)
        if len(entries) != 1 or not fold(new):
            raise Refused("Give an entry's number and its new words, as in: /prep edit 4 The eldest doe eats last.")
        entries = [_edited(entries[0], new.strip(" :"))]
    if not entries:
        raise Refused(f"Nothing is kept as {which[:MAX_NAME] or 'that'}. /prep shows what is.")
    if change == "reveal" and not any(one.secret or turn.world.stage.prep.told_of(one, secret=True) for one in entries):
        raise Refused("That is no secret.")
    return [Amend(change, tuple(entries))]


def reveal(turn: Turn, words: str) -> list[Intent]:
    return _change(turn, "reveal", words)


def _secrets(turn: Turn, topic: str, page: int) -> None:
    """It changes nothing, so none of it is saved."""
    turn.reply.private = True
    context, prep = turn.context(), turn.world.stage.prep
    secrets = sorted((one for one in prep.entries if one.secret), key=lambda one: one.number)
    if topic:
        subject, alike = names.subject_called(context, topic), asking.bearing_on(context, topic, secret=True)
        own = subject.number if subject and subject.number else -1
        secrets = [one for one in secrets if own in (one.number, one.about) or one in alike]
    noted = [one for one in turn.world.notebook.secrets if fold(topic) in fold(one.text) and page == 1]
    lines = [
        views.secrets_text(prep, secrets, turn.world.kin, page),
        *(f"Secret {one.number}: {one.text}" for one in noted),
    ]
    turn.tell("\n".join(filter(None, lines)) or "No secrets are kept" + " on that" * bool(topic) + ".")


def _look_up(turn: Turn, words: str, page: int) -> list[Intent] | None:
    context, prep = turn.context(), turn.world.stage.prep
    if listing := _LISTS.get(fold(words)) or asking.list_in(context, fold(words)):
        return [LookUp(listing, page=page)]
    subject = (
        prep.numbered(int(words)) if words.isdecimal() and len(words) < 7 else names.subject_called(context, words)
    )
    if subject and subject.number and not subject.secret:
        told = views.numbered(prep, prep.told_of(subject), turn.world.kin, page, subject.text, named=False)
        turn.tell("\n".join([f"{subject.number} {views.heading(subject, turn.world.kin)}", *told]))
        turn.conversation.prep_topic = (subject.number, turn.moment.position)
        return []
    if recall := next((recall for recall, _ in asking.recalled(context, words) if not jottings.label_on(words)), None):
        return [recall]
    if (
        len(words.split()) <= _SHORT
        and not re.search(r"[:,]", words)
        and not any(map(wording.part("doing").fullmatch, words.split()))
    ):
        return [asking.of_topic(context, fold(words)) or LookUp(missing=words[:MAX_NAME])]
    return None


def _from_a_file(turn: Turn, arguments: str) -> bool:
    """Whether it was a matter of notes or an adventure, whose readers are slow to load."""
    evening, notes = _AN_EVENING.fullmatch(arguments), _A_FILE.fullmatch(arguments)
    if evening:
        from gm_assistant.game.commands.prep_evening import list_adventures, prep_an_evening

        page = typed_path(evening["page"]) if evening["page"] else None
        list_adventures(turn) if evening["all"] else prep_an_evening(turn, evening["title"] or "", page)
    elif notes:
        from gm_assistant.game.commands.prep_files import read_notes, text_of

        read_notes(turn, text_of(readable(typed_path(notes["path"] or notes["any"]), turn.timeline.log.file)))
    return bool(evening or notes)


def _prep(turn: Turn, arguments: str) -> list[Intent] | None:
    paged = _PAGED.fullmatch(arguments)
    words, page = (paged[1], int(paged[2])) if paged else (arguments, 1)
    first, rest = [*re.split(r"[\s:,]+", words, maxsplit=1), ""][:2]
    if not words:
        return [LookUp("all")]
    if first.lower() == "secret" and rest:
        turn.reply.private = True
        return telling(turn, arguments[len(first) :].lstrip(" :,"), secret=True)
    if first.lower() in ("secret", "secrets"):
        _secrets(turn, rest, page)
    elif _from_a_file(turn, arguments):
        pass
    elif first.lower() in _CHANGES:
        return _change(turn, _CHANGES[first.lower()], arguments[len(first) :].strip(" :,"))
    elif (found := _look_up(turn, words, page)) is not None:
        return found
    else:
        sort = jottings.sort_headed(first) if not jottings.label_on(arguments) and fold(rest) else None
        labelled = sort is not None and first.islower()
        return telling(
            turn, rest if labelled else arguments, sort if labelled else "question" if words[-1] == "?" else None
        )
    return None


def _note(turn: Turn, arguments: str) -> list[Intent]:
    if not arguments:
        return [LookUp("note")]
    text, secret = re.subn(r"^secret\b[:,]? *", "", arguments, flags=re.IGNORECASE)
    turn.reply.private = bool(secret)
    return telling(turn, text, "note", secret=bool(secret))


def described(turn: Turn, arguments: str, sort: Sort, but_not: Collection[str] = ()) -> list[Intent] | None:
    """ "/npc Sedge, a captain who wants a promotion" is prep, and brings nobody on."""
    name, *more = re.split(r"[,:(]| [-—] | (?=is |who |wants )", arguments, maxsplit=1)
    said = [word for word in fold("".join(more)).split() if word not in but_not and not word.isdecimal()]
    is_prep = fold(name) and len(said) > 1 and not re.match(r"(?i)an? ", name)
    return telling(turn, arguments, sort) if is_prep else None


def bring_on(turn: Turn, name: str) -> bool:
    """A rabbit of the GM's own comes on as the GM told it. A secret one keeps its secrets, but for its name."""
    subject = names.subject_called(turn.context(), name) if name else None
    if not (subject and subject.number and subject.sort == "rabbit"):
        return False
    if subject.secret:
        amend(turn, Amend("introduce", (subject,)))
        subject = turn.world.stage.prep.numbered(subject.number) or subject
    if not (subject.rabbit and turn.play.is_npc(subject.rabbit)):
        return False
    turn.take(FaceSet(subject.rabbit))
    turn.tell(views.portrait(turn.world.stage.prep, subject, turn.world.kin))
    turn.conversation.prep_topic = (subject.number, turn.moment.position)
    return True


def with_the_animal(turn: Turn, arguments: str) -> str:
    """With an animal in place of its name. It is then the one that a threat of its sort is."""
    beast = next(iter(names.beasts_in(turn.context(), arguments)), None)
    if beast and turn.world.stage.prep.title_for(beast.animal, beast.threat) != beast.text:
        amend(turn, Amend("introduce", (beast,)))
    return names.with_animals(turn.context(), arguments.lower()) if beast else arguments


COMMANDS = (
    Command(
        "prep",
        "[WORDS|NAME|FILE]",
        "keep your own prep, or look it up",
        _prep,
        (
            "evening",
            "adventures",
            "customs",
            "questions",
            "notes",
            "npcs",
            "places",
            "secret",
            "secrets",
            "drop",
            "edit",
            "fill",
            "hide",
            "reveal",
        ),
    ),
    Command("note", "[WORDS]", "keep a note, or list them", _note, aliases=("notes",)),
)
