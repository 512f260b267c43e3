"""Which of the players' rabbits some words mean: "Maya and Wick", "everyone but Owen", "you two", "you"."""

import re
from dataclasses import dataclass
from itertools import islice

from gm_assistant.narration.context import Context
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rewrites import moves_in
from gm_assistant.narration.table.script import Script, has, typed
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES

_TURNS_AN_ECHO_REACHES = 4


@dataclass(frozen=True)
class Company(Extent):
    """Words of a script. It is a `vocative` if they are spoken to, rather than of."""

    rabbits: tuple[RabbitId, ...]
    by_name: bool
    vocative: bool

    def gap_to(self, words: Extent) -> tuple[int, bool]:
        """What comes before is the nearer of two that are as near."""
        return max(words.start - self.end, self.start - words.end, 0), self.start > words.start


def lately_made(context: Context) -> list[Act]:
    """The last move that was made, once for each who has just made it."""
    recent = (moves_in(context, earlier) for earlier in islice(context.past(), _TURNS_AN_ECHO_REACHES))
    acts = [act for acts in recent for act in reversed(acts)]
    return [act for act in acts if act.move == acts[0].move]


def _group(context: Context, script: Script, found: re.Match[str]) -> tuple[RabbitId, ...]:
    present = [sheet.rabbit for sheet in context.table.present]
    later = next(script.found("excepting", Extent(found.end(), script.sentence_at(found.start()).end)), [""])
    afterwards = next(script.found("leaving_out", Extent(found.end(), len(script.text))), [""])
    said, excepted = found[0].removesuffix(found["but"] or ""), script.named(found["but"] or later[0] or afterwards[0])
    if has("witnessing", script.text[found.end() :].strip()):
        excepted += tuple(sheet.rabbit for sheet in context.table.present if sheet.apart)
    earlier = [one for one in script.named(script.text[: found.start()]) if one in present]
    if has("does", said) or has("bucks", said):
        sex = "doe" if has("does", said) else "buck"
        return tuple(one for one in present if context.kin.rabbit(one).sex == sex and one not in excepted)
    if has("the_rest", said) or has("a_pair", said):
        named = [one for one in script.named(script.text) if one in present]
        made = [act.actor or context.table.me for act in lately_made(context)]
        done = set(earlier) or set(filter(None, made or [context.addressed]))
        others = [one for one in present if one not in done]
        if has("the_rest", said):
            return tuple(one for one in others if one not in excepted)
        lately = [one for one in context.recent if one in present][:2]
        return tuple(next((pair for pair in (named, present, others, lately) if len(pair) == 2), ()))
    sentence = script.sentence_at(found.start())
    listed = [one for one in script.named(script.text[sentence.start : found.start()]) if one in present]
    distributed = len(listed) > 1 and has("each_of_them", said)  # "Owen and Ines, a roll from each of you"
    return tuple(one for one in (listed if distributed else present) if one not in excepted)


def companies(context: Context, script: Script) -> list[Company]:
    found, text = [], script.text
    for words in script.found("company"):
        start, end = words.span()
        by_name = words[0].startswith("PC")
        rabbits = script.named(words[0]) if by_name else _group(context, script, words)
        sentence = script.sentence_at(start)
        if by_name and has("before_an_exception", text[sentence.start : start].strip()):
            continue
        before, after = text[sentence.start : start].strip(), text[end : sentence.end].strip()
        opens, closes = has("opening", before) or not before, has("closing", after) or not after
        called = (opens and (closes or has("then_told", after))) or (closes and has("after_you", before))
        # In "grabs Wick and Sorrel takes 1 Panic", the two have nothing to do with each other.
        link = " and " if " and " in words[0] else " , "
        joint = words[0].rfind(link) if by_name and not opens and not has("before_a_list", before) else -1
        if joint > 0 and (has("a_verb_of_theirs", after) or (link == " , " and not closes)):
            first, second = script.named(words[0][:joint]), script.named(words[0][joint:])
            found.append(Company(start, start + joint, first, True, False))
            found.append(Company(start + joint + len(link), end, second, True, True))
        else:
            spoken_of = by_name or (has("the_rest", words[0]) and not (opens or has("to_you", words[0])))
            found.append(Company(start, end, rabbits, by_name, called or not spoken_of))
    return found


def spoken_to(script: Script, among: list[Company], words: Extent) -> tuple[RabbitId, ...]:
    """Whom the line gives as the "you" of some words: in their sentence, or else before it, or else after."""
    sentence = script.sentence_at(words.start)
    called = (one for one in among if one.vocative and one.rabbits)
    nearest = min(
        called,
        key=lambda one: (not one.overlaps(sentence), one.start > sentence.end, one.gap_to(words)),
        default=None,
    )
    return nearest.rabbits if nearest else ()


def in_the_spotlight(context: Context) -> RabbitId | None:
    """The "you" of a line that names nobody: whoever was turned to, or else the last line's only rabbit."""
    if context.addressed:
        return context.addressed
    lately, sheets = islice(context.past(), _TURNS_AN_ECHO_REACHES), context.table.sheets
    last = next((one for one in lately if one.inputs or context.kin.names_in(one.line)), None)
    if last is None or (last.kind == "command" and not moves_in(context, last)):
        return None
    acted = {getattr(given, "actor", None) or getattr(given, "rabbit", None) for given in last.inputs}
    about = [rabbit for rabbit in sheets if rabbit in acted] or [
        rabbit for rabbit in context.kin.names_in(last.line) if rabbit in sheets
    ]
    return about[0] if len(set(about)) == 1 else None


def clauses(script: Script, among: list[Company]) -> list[Extent]:
    """Cut at marks, at joining words and where unpunctuated speech starts afresh, but never within a list of names."""
    parts, start, npcs = [], 0, [Extent(*found.span()) for found in script.found("two_npcs")]
    joints = [(found.start(), found.end() + 1) for found in script.found("joint")]
    for end, after in sorted([*joints, *((found.start(),) * 2 for found in script.found("unmarked_start"))]):
        if not any(one.start < end < one.end for one in (*among, *npcs)):
            parts.append(Extent(start, end - 1))
            start = after
    return [part for part in (*parts, Extent(start, len(script.text))) if part.end > part.start]


def with_rabbits_for_players(context: Context, text: str) -> str:
    """ "Owen wants to fight it" is read as "Wick wants to fight it", since the reader knows deeds by their rabbits."""
    playing = {sheet.player.casefold(): sheet.rabbit for sheet in context.table.present}

    def rabbit(found: re.Match[str]) -> str:
        played = playing.get(found["player"].casefold())
        return context.name(played) if played else found[0]

    return typed("wanting_to").sub(rabbit, text) if context.table.mode == "table" else text


def relative_in(context: Context, script: Script, rabbit: RabbitId | None) -> RabbitId | None:
    """The player's rabbit who is "his sister" or "my best friend", if only one can be."""
    found, kin = next(script.found("a_relative"), None), context.kin
    if found is None or rabbit is None:
        return None
    sex = next((sex for sex in SEXES if has(f"{sex}_relative", found[0])), None)
    bond = kin.bond(rabbit)
    others = (one for one in context.table.sheets if one != rabbit and sex in (None, kin.rabbit(one).sex))
    tied = [one for one in others if (bond and bond.other == one) or kin.close_kinship(rabbit, one)]
    return tied[0] if len(tied) == 1 else None
