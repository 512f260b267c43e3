"""Courting, naming kits, remembering the dead, dying in one's own words, and going on as another rabbit."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from string import capwords

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.heirs import handing_over
from gm_assistant.narration.home_words import found, keys_found, written
from gm_assistant.narration.intents import Choose, Dies, HomeLife, Intent, NewRabbit, Speak, Trouble
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_exactly, find_player_rabbit
from gm_assistant.narration.recognisers.colour import mood_of
from gm_assistant.narration.recognisers.home import LONGEST, OUTRIGHT, is_at_hand, is_told
from gm_assistant.narration.speech import parties
from gm_assistant.narration.spelling import common_words
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import LitterBorn
from gm_assistant.text import capitalised, fold, straighten
from gm_assistant.world import folk, residents
from gm_assistant.world.remarks import Party, Remark
from gm_assistant.world.residents import COURTED

_STORY = (NONE, "declare", "answer", "family", "chatter", "speak")
_TURNS_TO_ANSWER = 3
_LATELY = 12  # turns
_LONGEST_NAME = 3  # words
_MOSTLY = 0.6
_A_CAUSE = re.compile(r"(?:,? (?:of|from)|, (?:in|by|to)) .*")


def _has_another_move(line: Line) -> bool:
    reading = line.reading
    return reading.decision == "act" and any(one.move not in ("speak-plainly", "relax") for one in reading.moves)


def courting(line: Line) -> Iterator[Claim]:
    """Once a courtship has begun, any tenderness carries it on."""
    context = line.context
    proposing = is_at_hand(line) and "?" not in line.text and found("proposing", line.folded)
    plainly, tender = (is_at_hand(line) and found(phrase, line.folded) for phrase in ("courting", "tender"))
    plainly = plainly or proposing
    if (plainly or tender) and (proposing or is_told(line)) and '"' not in line.text and not _has_another_move(line):
        named = [one for one in context.kin.names_in(line.text) if one not in context.table.sheets]
        opening = context.kin.names_in(line.folded.partition(" ")[0])
        by_pronoun = {"him", "her"} & set(line.folded.split()) and line.text[1:] == line.text[1:].lower()
        rabbit = next(iter(named), context.scene.face if by_pronoun else None)
        wooing = rabbit and context.kin.notes(rabbit, COURTED) and not residents.mate_of(context.kin, rabbit)
        if (
            (plainly or wooing)
            and rabbit
            and rabbit not in opening
            and listed("negations").isdisjoint(line.folded.split())
        ):
            court = Speak(Remark("court", Party("rabbit", rabbit)), context.me)
            yield line.whole(court, score=OUTRIGHT + bool(proposing))  # it is worded like any other question


def wanting_kits(line: Line) -> Iterator[Claim]:
    """With a mate, and no litter on the way, it is the Mate move with a die in the paw."""
    context, first = line.context, fold(line.sentences[0][0]) if line.sentences else ""
    wish = found("wanting_kits", first) if is_at_hand(line) and context.me and not context.table.gentle else None
    mate = residents.mate_of(context.kin, context.me) if wish and context.me else None
    if not mate or any(one.doe in (mate, context.me) for one in context.kin.pregnancies()):
        return
    ours = {"i", "we", "lets", "id"} & set(first.split()) and set(context.kin.names_in(first)) <= {mate, context.me}
    wondering = line.sentences[0][0].rstrip('" ').endswith("?") and "shall" not in first.split()
    if ours and not wondering and listed("negations").isdisjoint(first.split()):
        yield line.whole(HomeLife(Act("mate", context.me, (mate,), answers={"secret": ("1",)})), score=OUTRIGHT)


def newest_kits(context: Context) -> tuple[RabbitId, ...]:
    """Those that the player was asked to name, or else the last litter that was born in play."""
    events = (event for turn in islice(context.past(), _LATELY) for event in reversed(turn.events))
    born = (event.kits for event in events if isinstance(event, LitterBorn) and event.kits)
    return tuple(kit for kit in context.stage.home.unnamed or next(born, ()) if kit in context.kin)


def _is_a_name(words: str) -> bool:
    said = fold(words).split()
    small = {*listed("pronouns"), *listed("determiners"), *listed("being"), *intents("home")["no_names"]}
    return 0 < len(said) <= (_LONGEST_NAME if words.istitle() else _LONGEST_NAME - 1) and small.isdisjoint(said)


def _names_in(text: str) -> tuple[tuple[str, ...], bool]:
    """The names that it begins with, and whether they are all of it."""
    parts = [part.strip(" \"'.!") for part in written("between_names").split(written("after_names").sub("", text))]
    names = tuple(capwords(part) if part.islower() else capitalised(part) for part in takewhile(_is_a_name, parts))
    return names, len(names) == len(parts)


def _christening(kits: Sequence[RabbitId], names: Sequence[str]) -> HomeLife:
    return HomeLife(Act("gm.name-kits", targets=tuple(kits), answers={"names": tuple(names)}))


def _bare_names(line: Line, kits: Sequence[RabbitId]) -> tuple[str, ...]:
    """With no word of naming, they must be capitalised and new, or else be a list with one for each kit."""
    names, whole = _names_in(line.text)
    one_each = len(names) == len(kits) > 1 and all(" " not in name for name in names)
    titled = all(name in line.text and name.istitle() for name in names)
    living = any(line.context.kin.rabbit(one).alive for name in names for one in line.context.kin.named(name))
    alone = len(names) == 1 and fold(line.text) in common_words() and len(kits) > 1
    return names if whole and (one_each or titled) and not (mood_of(line) or living or alone) else ()


def naming_kits(line: Line) -> Iterator[Claim]:
    context, text = line.context, straighten(line.text)
    if context.table.mode == "family" or len(text) > LONGEST or "?" in text:
        return
    worded = any(written(key).search(text) for key in ("naming_kits", "naming_a_kit", "naming_the_kit"))
    if not (kits := newest_kits(context) if worded or context.stage.home.unnamed else ()):
        return
    lately = (event for turn in islice(context.past(), _TURNS_TO_ANSWER) for event in turn.events)
    just_born = kits == context.stage.home.unnamed and any(isinstance(event, LitterBorn) for event in lately)
    listing = written("naming_kits").search(text) or (len(kits) == 1 and written("naming_the_kit").search(text))
    placed = {
        kits[place]: capitalised(one["name"])
        for one in written("naming_a_kit").finditer(text)
        if (place := int(intents("home")["ordinals"][(one["which"] or one["that"]).lower()])) < len(kits)
        if one["which"] or one["name"].istitle()
    }
    if placed:
        yield line.whole(_christening(list(placed), list(placed.values())))
    elif just_born and found("keeping_names", line.folded):
        yield line.whole(_christening(kits, ()))
    elif names := _names_in(listing["names"])[0] if listing else _bare_names(line, kits) if just_born else ():
        yield line.whole(_christening(kits, names))


def remembering(line: Line) -> Iterator[Claim]:
    """The answer to the one question that a death puts. After a turn or two, it must name them."""
    context, loss = line.context, line.context.stage.home.loss
    if not (is_at_hand(line) and loss and loss.question) or line.text.endswith("?"):
        return
    since = sum(turn.position > loss.turn for turn in islice(context.past(), _TURNS_TO_ANSWER))
    named = loss.rabbit in context.kin.names_in(line.text)
    if since >= _TURNS_TO_ANSWER or (since and not named and line.folded.partition(" ")[0] not in ("she", "he")):
        return
    if found("unsaid", line.folded):
        yield line.whole(HomeLife(Act("gm.remembered")), score=OUTRIGHT)
        return
    story = min((passage.chance(*_STORY) for passage in line.reading.passages), default=1.0)
    opens_so = found("remembering", line.folded) or context.kin.names_in(line.folded.partition(" ")[0]) == [loss.rabbit]
    elsewhere = gazetteer.threat_here(context.scene, line.text) or (context.kin.names_in(line.text) and not named)
    if (
        (opens_so or (story > _MOSTLY and not elsewhere))
        and not mood_of(line)
        and line.chance("ask", "oracle") < _MOSTLY
    ):
        yield line.whole(HomeLife(Act("gm.remembered", words=line.text.strip('"“” '))), score=OUTRIGHT)


def _cause(context: Context, said: str) -> str:
    threat = gazetteer.threat_here(context.scene, said)
    name = threat.name if threat else gazetteer.threat_in(context.scene, said)
    plain = next(keys_found("causes", said), "")
    return plain if plain == "drowning" or not name else f"the {name}"


def dying(line: Line) -> Iterator[Claim]:
    """A player's rabbit, or "the chief". At a table only "I" can say so: the GM cannot kill a player's rabbit."""
    context = line.context
    if context.table.mode == "family" or len(line.text) > LONGEST or not context.table.sheets:
        return
    told = found("role_dies", line.folded) if is_at_hand(line) and "?" not in line.text else None
    holder = folk.holder_of(context.kin, parties.role_in(context, told["role"]) or told["role"]) if told else None
    if holder and holder not in context.table.sheets:
        yield line.whole(Dies(holder, _cause(context, line.folded), line.text), score=OUTRIGHT)
    names = "|".join(re.escape(fold(context.name(one))) for one in context.table.sheets) * context.solo
    for sentence in line.sentences:
        said = fold(sentence[0])
        death = found("dying", said, names=names) if "?" not in sentence[0] else None
        if death is None or found("not_dying", said) or line.is_quoted_at(sentence.end() - 2):
            continue
        who = next(filter(None, death.groupdict().values()))
        if rabbit := find_player_rabbit(context, "i" if who == "im" else who):
            farewell, heir = handing_over(context, line.text)
            answers: Answers = {"fate": ("dies",), "cause": (_cause(context, line.folded),), **heir}
            yield line.whole(HomeLife(Act("retire", rabbit, words=farewell, answers=answers)), score=OUTRIGHT)
            return


def taken_by_time(line: Line) -> Iterator[Claim]:
    """Several names, or one with a cause, while Time Goes By asks who dies."""
    context, question = line.context, line.context.table.question
    if not (context.solo and question and question.key.startswith("taken-")) or "?" in line.text:
        return
    offered = {one.key for one in (*question.options, *question.unlisted)}
    names = _A_CAUSE.sub("", line.text.rstrip(".!"))
    named = [find_exactly(context, name) for name in re.split(r",? and |, ", names)]
    if named[0] and offered.issuperset(named):
        yield line.whole(Choose(question, (named[0],), arguments=tuple(context.name(one) for one in named[1:] if one)))


def _meant(context: Context, opening: re.Match[str]) -> RabbitId | None:
    """By name, or as "her daughter" or "the chief"."""
    rest = opening.string[opening.end() :]
    after = found("afterwards", rest)
    name = rest[: after.start()].strip() if after else rest
    if name:
        return find_exactly(context, name)
    gone = next(reversed(context.kin.noted("legend")), None)
    tie = opening[0].split()[-1]
    kin = context.kin.living_kin(gone) if gone else ()
    related = (one for one in kin if gone and tie in ("kit", context.kin.close_kinship(one, gone)))
    party = parties.party_in(context, f"the {tie}") if tie == "chief" else None
    return party.rabbit if party else next(related, None)


def going_on_as(context: Context, rabbit: RabbitId, player: str = "") -> list[Intent]:
    """A farewell that is still open is left unsaid."""
    table, name = context.table, context.name(rabbit)
    if not context.kin.rabbit(rabbit).alive:
        return [Trouble(f"{name} is {'gone' if table.gentle else 'dead'}. Choose a rabbit who is living.")]
    if table.sheets and not table.vacancies and context.solo:
        return [Trouble(f"You have a rabbit still. Retire first, or play both with: /new {name}")]
    unsaid = [Choose(question, ("unsaid",)) for question in table.questions if question.key == "epitaph"]
    answers: Answers = {"name": (rabbit,), **({"player": (player,)} if player else {})}
    return [*unsaid, NewRabbit(Act("new", answers=answers))]


def taking_up(line: Line) -> Iterator[Claim]:
    context = line.context
    if context.table.mode == "family" or len(line.text) > LONGEST or not (context.table.vacancies or is_at_hand(line)):
        return
    opening = found("taking_up", line.folded)
    rabbit = _meant(context, opening) if opening else None
    if rabbit and rabbit not in context.table.sheets and (context.table.vacancies or "play" in line.folded.split()):
        yield line.whole(*going_on_as(context, rabbit))
