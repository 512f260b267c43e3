"""A solo line as the reader would best have it: verbs spelt, rabbits named, speech quoted and leave granted."""

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, phrase_finder, phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.speech import parties
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import capitalised, fold, straighten
from gm_assistant.world import folk
from gm_assistant.world.tale import tale_of

_A_WORD = re.compile(r"(?<![\w'’])[a-z]{4,12}(?![\w'’])")
_SHORTEST_SLIP = 5  # letters

_has = phrase_finder("plain_wording")


@cache
def _finder(key: str) -> re.Pattern[str]:
    return re.compile(phrasing("plain_wording", "phrases", key).pattern, re.IGNORECASE)


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rf"(?i)\b{phrase}"), plainer) for phrase, plainer in intents("plain_wording")["plainer"]]


@lru_cache(maxsize=4_096)
def _spelt(word: str) -> str:
    """Only if it is no word at all, and one slip from a word that patterns depend on."""
    from simplemma import is_known  # slow to load

    rules = intents("plain_wording")
    if word in rules["spelt"] or len(word) < _SHORTEST_SLIP:
        return str(rules["spelt"].get(word, word))
    near = process.extractOne(word, rules["worth_spelling"], scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == word[0] and not is_known(word, lang="en") else word


def _respelt(context: Context, text: str) -> str:
    def spelt(word: re.Match[str]) -> str:
        meant, owner = _spelt(word[0]), word[0].removesuffix("s")
        if owner != word[0] and any(fold(context.name(one)) == owner for one in context.scene.company):
            return word[0] if context.scene.library.nouns.kind_of(owner) else f"{owner}'s"
        return word[0] if meant == word[0] or context.kin.named(word[0]) else meant

    return text if _has("naming", text) else _A_WORD.sub(spelt, text)


def _of_the_cast(context: Context, looks: str) -> RabbitId | None:
    """The one here whom the adventure has described in those words."""
    tale, said = tale_of(context.scene), {stem(word) for word in fold(looks).split() if not _has("no_looks", word)}
    fits: dict[RabbitId, int] = {}
    for member in tale.quest.cast if tale and not context.stage.stranger else ():
        written = tale.adventure.character(member.id) if tale else None
        if tale and written and member.rabbit and member.rabbit in context.scene.company:
            told = f"{written.looks or ''} {tale.text(written.meet)} {'stranger' * bool(written.looks)}"
            sex = parties.sex_in(looks)
            fits[member.rabbit] = len(said & {*map(stem, fold(told).split())}) * (sex in (None, member.sex))
    best = [one for one, fit in fits.items() if fit and fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _meant_by(context: Context, found: re.Match[str], *, asked_about: bool) -> RabbitId | None:
    if not found["post"]:
        return (
            None if context.stage.threat and context.stage.threat.kind == "rival" else _of_the_cast(context, found[0])
        )
    post, kin = found["post"].lower(), context.kin
    here = (one for one in context.scene.company if folk.latest(kin, one, "role") == post)
    holder = next(here, None) or folk.holder_of(kin, post)
    at_hand = holder in context.scene.company or context.stage.at_home
    return holder if holder not in context.table.sheets and (at_hand or asked_about) else None


def _with_names(context: Context, text: str) -> str:
    """ "The chief" is a rabbit whom the records know, wherever the line does not ask or tell who that is."""

    def named(found: re.Match[str]) -> str:
        before, after = text[: found.start()], text[found.end() :]
        sentence = re.split(r"[.!?]", before)[-1]
        asked_about = _has("asking_whether", sentence)
        defining = _has("defining", sentence) or _has("after_a_post", after)
        defining = defining or bool(found["post"] and _has("asking_openly", sentence))
        if straighten(before).count('"') % 2 or (defining and not asked_about):
            return found[0]
        rabbit = _meant_by(context, found, asked_about=asked_about)
        return context.name(rabbit) if rabbit else found[0]

    return _finder("somebody").sub(named, text)


def _as_done(context: Context, text: str) -> str:
    """To ask the GM's leave is to do it. With a question mark, only a deed that nothing could stop."""
    start = max((found.end() for found in re.finditer(r"[.!?]+\s+(?=\w)", text)), default=0)
    before, last = text[:start], text[start:]
    if '"' in straighten(text) or parties.has("you", last) or context.table.question:
        return text
    if (found := _finder("may_they_come").match(last)) and context.kin.named(found["who"]):
        return f"{before}{found['who']} comes with me"
    found = _finder("may_i").match(last)
    deed = last[found.end() :].rstrip("?! ") if found else ""
    if (
        found
        and not _has("of_the_game", deed)
        and (_has("surely_allowed", deed) or (_has("allowed", deed) and "?" not in last))
    ):
        return f"{before}{found['who'] or 'I'} {deed}"
    return text


def _as_put_to_them(context: Context, text: str) -> str:
    """Whether somebody who is here can do a thing is for them to say, and whether they may stay is the chief's."""
    chief = folk.holder_of(context.kin, folk.CHIEF) if context.stage.at_home else None
    if chief and chief not in context.table.sheets and _finder("may_they_stay").match(text):
        return f"{context.name(chief)}, may I bring a friend to stay?"
    found = _finder("can_they").match(text) if '"' not in straighten(text) else None
    party = parties.party_in(context, found["who"]) if found and fold(found["who"]) not in listed("pronouns") else None
    if not (found and party and party.sort != "threat" and parties.is_here(context, party)):
        return text
    name = context.name(party.rabbit) if party.rabbit else context.stage.talk.names.get(party.name, party.name)
    return f"{capitalised(name)}, can you {found['deed']}{text[found.end() :] or '?'}"


def _as_given(context: Context, text: str) -> str:
    """ "Tansy, have some clover" is a gift."""
    found = _finder("a_gift").match(straighten(text).strip('"'))
    if not (found and context.scene.library.nouns.kind_of(fold(found["thing"]).partition(" ")[2])):
        return text
    to = parties.party_in(context, found["before"]) if found["before"] else None
    to = to or (parties.whoever(context) if "you" in fold(text).split() or "here" in fold(text).split()[:1] else None)
    if not (to and parties.is_at_hand(context, to)) or _has("no_gift", found["thing"]):
        return text
    return f"I give {found['thing']} to {context.name(to.rabbit) if to.rabbit else f'the {to.name}'}"


def _with_quotes(text: str) -> str:
    """Round words that can only be a rabbit's own: "I go up to her and say who are you"."""
    if '"' not in straighten(text) and not _has("dice", text) and (found := _finder("calling_out").match(text)):
        return f'{found[0]}, "{text[found.end() + 1 :].strip()}"'
    found = _finder("saying").search(text) if '"' not in straighten(text) else None
    said = text[found.end() :].strip() if found else ""
    own = _has("own_words", said) or (found and found["ask"] is None and _has("own_unless_asked", said))
    return f'{text[: found.end()].rstrip(" ,:")}, "{said}"' if found and own and not _has("dice", said) else text


def _as_shared(context: Context, text: str) -> str:
    """Nobody rolls for an NPC, so to help one with some work is to do it."""
    found = _finder("helping").search(text)
    if not (found and npc_in(context, found["who"])):
        return text
    return f"{text[: found.start()]}{found['work']} with {found['who']}{text[found.end() :]}"


def plainly_worded(context: Context, text: str) -> str:
    if not context.in_a_solo_scene:
        return text
    text = _as_done(context, _respelt(context, _finder("to_the_gm").sub("", text)))
    text = _with_names(context, _with_quotes(_as_put_to_them(context, _as_given(context, text))))
    for pattern, plainer in _rewordings():
        text = pattern.sub(plainer, text) if '"' not in straighten(text) else text
    return _as_shared(context, text)
