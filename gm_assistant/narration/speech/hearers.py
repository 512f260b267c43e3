"""Who hears the speech in a line. It is chosen once, by the best evidence that there is.

That is a name that is called; the narration; a form of address; and last the floor.
Whoever is only spoken of is passed over.
"""

import re
from collections.abc import Iterator, Sequence

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.speech import parties, presence
from gm_assistant.narration.speech.parties import has
from gm_assistant.narration.speech.remarks import first_of
from gm_assistant.narration.speech.utterances import Utterance, unsaid_in
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.remarks import Party

_LONGEST_NAME = 4  # words
_A_LULL = 3  # turns


def _so_called(context: Context, words: str, among: list[Party]) -> Party:
    """ "Mother" is the player's own, or else a courtesy, and "old friend" is somebody here."""
    own = parties.relative(context, f"my {words}")
    if has("prayer", words):
        return Party("nobody", name="prayer")
    if own and (own in context.scene.company or (has("parent", words) and context.stage.at_home)):
        return Party("rabbit", own)
    if has("my_kin", words) and not has("parent", words):
        about = own and whereabouts.is_about(context.kin, context.stage, own)
        return Party("rabbit", own) if about else Party("nobody", own, "absent")
    met = [one for one in among if not (presence.is_a_companion(context, one) or presence.is_a_hunter(context, one))]
    if own and not context.kin.rabbit(own).alive and not (met or parties.is_in_talk(context)):
        return Party("nobody", own)
    if not has("parent", words):
        return presence.addressed_as(context, words, among) or parties.whoever(context)
    if context.stage.at_home:
        return Party("parent", name="mother" if parties.sex_in(words) == "doe" else "father")
    return presence.addressed_as(context, words, met) or Party("nobody", name="absent")


def addressee(context: Context, words: str) -> Party:
    """As `party_in`, for words that are surely whom something is said to."""
    here = presence.present(context)
    if parties.is_a_form_of_address(words):
        return _so_called(context, words, here)
    if party := parties.party_in(context, words) if fold(words) else None:
        gone = party.rabbit and (
            not context.kin.rabbit(party.rabbit).alive or whereabouts.is_lost(context.stage, party.rabbit)
        )
        return Party("nobody", party.rabbit) if gone else party
    if not fold(words) or has("everyone", words):
        return parties.whoever(context)
    noun = gazetteer.bare(words)
    if context.scene.library.nouns.kind_of(noun) and not words.istitle():
        return Party("thing", name=noun[:MAX_NAME])
    if any(thread.kind == "search" and noun in thread.terms for thread in context.stage.threads):
        return Party("nobody", name="absent")
    unnamed = context.stage.stranger or context.stage.talk.unnamed or (context.stage.talk.listener and words.istitle())
    if len(words.split()) > 1 or (here and noun in common_words() and not unnamed):
        return parties.whoever(context)
    return Party("name", name=words.strip(",.!?\"'").title()[:MAX_NAME])


def gone_to(context: Context, passage: Passage) -> Party | None:
    words = passage.slot("to")
    if fold(words) in ("", *listed("pronouns")) or len(words.split()) > _LONGEST_NAME or "'s" in straighten(words):
        return None
    party = parties.party_in(context, words)
    at_hand = party and (party.sort in ("rabbit", "role", "stranger") or parties.is_here(context, party))
    return party if party and at_hand and party.sort != "threat" else None


def _mentions(context: Context, narration: str) -> Iterator[tuple[int, Party]]:
    """Each rabbit or beast that it names or describes, and where. It is folded."""
    for rabbit in context.kin.names_in(narration):
        if rabbit not in context.table.sheets and (found := narration.find(fold(context.name(rabbit)))) >= 0:
            yield found, Party("rabbit", rabbit)
    for one in phrasing("speech", "phrases", "a_phrase").finditer(narration):
        said = one[0].split()
        phrases = (" ".join(said[:end]) for end in range(2, len(said) + 1))
        words = next((words for words in phrases if _is_somebody(context, words)), "")
        if words and (party := parties.party_in(context, words)):
            yield one.start(), party
    for member in context.stage.quest.cast if context.stage.quest else ():
        post = re.search(rf"\bthe (?:\w+ )?{re.escape(member.id)}\b", narration)  # "the old veteran"
        if post and member.rabbit and member.is_at(context.stage.place_name) and not has("a_somebody", member.id):
            yield post.start(), Party("rabbit", member.rabbit)
    for animal, name in context.stage.talk.names.items():
        yield from ((one.start(), Party("creature", name=animal)) for one in re.finditer(fold(name), narration))


def _is_somebody(context: Context, words: str) -> bool:
    head = words.rpartition(" ")[2]
    kin = has("my_kin", words) and parties.relative(context, words)
    beast = parties.animal_named(context, head) or gazetteer.threat_here(context.scene, head)
    return bool(kin or beast or has("a_somebody", head) or parties.role_in(context, head))


def _by_narration(line: Line, speech: Sequence[Utterance]) -> Party | None:
    """Whoever the player turns to, or else whoever here the narration is about."""
    context, narration = line.context, fold(re.sub(r"'s\b", "", unsaid_in(line.text, speech)))
    if not narration:
        return None
    addressing = any(one.whom or has("you", one.words) for one in speech)
    if has("to_oneself", narration.replace("under my breath", "") if addressing else narration):
        return Party("nobody")
    turned_to: list[Party] = []
    noticed: list[Party] = []
    for at, party in sorted(_mentions(context, narration), key=lambda each: each[0]):
        before, here = narration[:at], parties.is_here(context, party)
        if has("passed_over", before) or not parties.can_talk(context, party):
            continue
        within_call = party.rabbit and whereabouts.is_about(context.kin, context.stage, party.rabbit)
        if has("turning_to", before) and (here or party.sort != "threat"):
            sought = within_call or party.sort != "rabbit" or has("facing", before)
            turned_to += [party] * bool(here or (sought and (party.sort != "creature" or has("facing", before))))
        elif (
            here
            or (
                party.sort == "stranger"
                and (not presence.present(context) or (party.kit and narration[at:].startswith("the ")))
            )
            or (within_call and context.stage.at_home and not parties.is_in_talk(context))
        ):
            noticed.append(party)
    noticed = [] if has("ignoring", narration) else noticed
    noticed.sort(key=lambda one: presence.is_a_hunter(context, one))
    gone = filter(None, (gone_to(context, one) for one in line.reading.passages))
    return next(iter((*reversed(turned_to), *noticed)), None) or next(gone, None)


def _is_spoken_of(context: Context, party: Party, words: str) -> bool:
    if party.rabbit:
        return party.rabbit in context.kin.names_in(words)
    return bool(party.name) and party.name.split()[-1] in map(
        context.scene.library.nouns.singular, parties.nouns_in(words)
    )


def _is_only_exclaimed(context: Context, whom: str, words: str) -> bool:
    """As the name of one who is away, in "Tansy! But why would she?"."""
    rabbit = parties.rabbit_named(context, whom)
    away = rabbit and not whereabouts.is_about(context.kin, context.stage, rabbit)
    return bool(away and parties.sex_in(words)) and not has("you", words)


def _by_the_floor(line: Line, speech: Sequence[Utterance], among: list[Party]) -> Party:
    """It stays with whoever spoke last. But a greeting is for somebody new, and a plea for whoever is in the way."""
    context, stage = line.context, line.context.stage
    usual = next(iter(among), parties.whoever(context))
    familiar = usual.rabbit in stage.talk.along or usual.name in stage.talk.tagging_along
    in_talk = parties.is_in_talk(context) and usual == parties.whoever(context)
    met = [one for one in among if one.rabbit not in stage.talk.along and one.name not in stage.talk.tagging_along]
    if threat := next((one for one in among if one.sort == "threat"), None):
        hunter = presence.is_a_hunter(context, threat)
        pleaded = line.chance("speak-plainly") > 0.5 and not (hunter and has("coming_too", line.text))
        hailed = not hunter and (has("asking_who", line.text) or has("meeting", line.text))
        if hailed or (pleaded and (familiar or not in_talk)):
            return threat
    hailing = any(one.whom or "?" in one.words or has("you", one.words) or has("hailing", one.words) for one in speech)
    if usual.sort == "threat" and not (hailing or stage.talk.parley or has("bargaining", line.text)):
        return Party("nobody")  # muttered
    if stage.at_home and stage.quest and has("volunteers", line.text):
        return Party()  # the cast have their hands full
    met = [one for one in met if one.sort != "threat"]
    if familiar and met and first_of("manners", line.folded) == "farewell":
        return met[0]
    if familiar and not met and has("into_the_dark", line.text):
        return Party("nobody", name="unseen")
    if familiar and has("meeting", line.text):
        return parties.sought_here(context) or next(iter(met), usual)
    if familiar and met and not (stage.at_home or parties.is_in_talk(context, _A_LULL) or has("ourselves", line.text)):
        return met[0]
    if usual.sort != "anyone" or not hailing or stage.at_home:
        return usual
    newly_seen = parties.stranger("rabbit") if has("another_rabbit", line.text) else None
    return parties.sought_here(context) or newly_seen or parties.glimpsed(context) or usual


def hearer_of(line: Line, speech: Sequence[Utterance]) -> Party:
    context = line.context
    called = [said.whom for said in sorted(speech, key=lambda said: not said.reported) if said.whom]
    here = presence.present(context)
    titles = [whom for whom in called if parties.is_a_form_of_address(whom) or (here and has("a_title", whom))]
    pronouns = [whom for whom in called if fold(whom) in listed("pronouns")]
    words = " ".join(said.words for said in speech)
    names = (whom for whom in called if whom not in (*titles, *pronouns))
    if named := next((whom for whom in names if not (here and _is_only_exclaimed(context, whom, words))), ""):
        party = addressee(context, named)
        if party.rabbit and has("a_sigh", line.text) and not parties.is_at_hand(context, party):
            return Party("nobody", name="absent")
        a_nickname = party.sort in ("threat", "creature", "thing") and not parties.is_here(context, party)
        return (_by_narration(line, speech) if a_nickname else None) or party
    among = [one for one in here if not _is_spoken_of(context, one, words)] or here
    if among[:1] != here[:1]:
        among.sort(key=lambda one: not (one.rabbit and folk.is_chief(context.kin, one.rabbit)))
    titled = _so_called(context, titles[0], among) if titles else None
    beside = _by_narration(line, speech)
    of_kin = titled and (titled.sort in ("parent", "nobody") or has("parent", titles[0]))
    if beside and not (of_kin and (beside.sort == "rabbit" or not parties.is_here(context, beside))):
        return beside
    if titled and titled.sort != "anyone":
        return titled
    by_pronoun = addressee(context, pronouns[0]) if pronouns else None
    return by_pronoun if by_pronoun and by_pronoun != parties.whoever(context) else _by_the_floor(line, speech, among)
