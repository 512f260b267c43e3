"""Summing up an adventure, giving it up, and taking up the long trouble or a goal of one's own."""

import re
from collections.abc import Iterator

from msgspec import structs

from gm_assistant.narration import gazetteer
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk, residents, whereabouts
from gm_assistant.world.tale import tale_of

_A_VOW = re.compile(r"(?:You mean|still means) to (.+)\.$")
_HOW_TO_SET_A_GOAL = (
    'You can make anything your goal. Say so, as in "my goal is to become chief" or "I want to find my brother".'
)
_END_OF_A_GOAL = re.compile(
    r"(?i)[.!?;]|, (?:that|it)'?s\b"
    r"|,? (?:instead|now|because|since|so that|one day|some ?day|before i die|(?:this|next) chapter)\b"
)
_SORTS = ("chief", "cause", "foe", "founding", "journey")
_LONGEST_GOAL = 80  # characters
_YOURS = {"my": "your", "our": "your", "me": "you", "us": "you", "i": "you", "myself": "yourself", "am": "are"}


def _pursuing(line: Line, what: str, act: Act | None = None, *more: i.Intent) -> Claim:
    act = structs.replace(act or Act(""), move=f"gm.adventure.{what}", actor=line.context.me)
    return line.whole(i.Pursue(act), *more)


def _search_for(context: Context, whom: str) -> Act | None:
    """If the words are for a rabbit who is not to be had by calling."""
    rabbit, said = parties.rabbit_named(context, whom) or parties.relative(context, whom), fold(whom).split()
    kin = next((word for word in said[1:4] if word in intents("adventure")["ties"]), "") * (said[:1] == ["my"])
    if rabbit:
        away = whereabouts.is_lost(context.stage, rabbit) and context.kin.rabbit(rabbit).alive
        in_the_story = context.stage.quest and any(one.rabbit == rabbit for one in context.stage.quest.cast)
        return Act("", targets=(rabbit,), cues=("search",)) if away and not in_the_story else None
    if not kin:
        return None
    tie, sex = intents("adventure")["ties"][kin]
    name = re.search(rf"\b{kin},? ([A-Z]\w{{1,30}})", whom)
    answers: Answers = {"tie": (tie,), "name": (name[1] if name else "",), "terms": (kin,)}
    return Act("", cues=("search", sex), answers=answers)


def _return_of(context: Context, goal: str) -> Act | None:
    """If it is to bring home a rabbit who lives outside the warren. One who could be anywhere must be searched for."""
    kin = context.kin
    outside = (one for one in kin.names_in(goal) if kin.rabbit(one).alive and kin.rabbit(one).outsider)
    rabbit = next((one for one in outside if not whereabouts.in_the_cast(context.stage, one)), None)
    if rabbit is None or rabbit in context.scene.company or not says("bringing_home", goal):
        return None
    place = whereabouts.place_of(context.stage, rabbit)
    known = context.scene.setting.place(place) and place != context.scene.setting.home.name
    return (
        Act("", targets=(rabbit,), cues=("return",), to=place)
        if known
        else Act("", targets=(rabbit,), cues=("search",))
    )


def _sorts_of(context: Context, goal: str) -> tuple[tuple[str, ...], str]:
    """With the hunter that it is against. A grudge against a rabbit is no hunt."""
    foe = gazetteer.threat_in(context.scene, goal)
    entry = context.scene.entry_called(foe) if foe else None
    hunted = entry.kind == "predator" and not foe.endswith("pack") if entry else says("avenging", goal)
    sorts = (sort for sort in _SORTS if says(f"a_{sort}", goal) and (sort != "foe" or hunted))
    return tuple(sorts), foe * hunted


def _prize_in(context: Context, goal: str) -> str:
    getting = phrasing("adventure", "phrases", "getting").match(fold(goal))
    return context.scene.library.nouns.noun_in(getting["prize"]) if getting else ""


def goal_in(context: Context, words: str, *, outright: bool) -> Act | None:
    """Unless it is `outright` said to be a goal, only a search for somebody lost is one."""
    goal = _END_OF_A_GOAL.split(re.sub(r"[{}]", "", words))[0].strip(" ,:")
    seeking = phrasing("adventure", "phrases", "seeking").match(goal.lower())
    search = _search_for(context, goal[seeking.end() :].strip()) if seeking else None
    search = _return_of(context, goal) or search
    if not fold(goal) or len(goal) > _LONGEST_GOAL or not (search or outright):
        return None
    place = gazetteer.place_in(context.scene, goal)
    yours = " ".join(_YOURS.get(word.lower(), word) for word in goal.split())
    sorts, foe = _sorts_of(context, goal)
    role = parties.role_in(context, goal)
    named = (*context.kin.names_in(goal), *filter(None, [role and folk.holder_of(context.kin, role)]))
    neighbours = [one for one in named if residents.lives_at_home(context.scene, one)]
    personal = Act("", targets=(neighbours[0],), cues=("personal",)) if neighbours and says("personal", goal) else None
    prize = _prize_in(context, goal)
    act = search or personal or Act("", cues=sorts, foe=foe, thing=prize, answers={"terms": terms_of(goal)})
    return structs.replace(act, subject=yours, to=act.to or (place.name if place else ""))


def _is_as_large_as_a_chapter(context: Context, wish: str) -> bool:
    """So that it is worth asking about. What the adventure or the scene is about already is not."""
    sorts, foe = _sorts_of(context, wish)
    tale, place = tale_of(context.scene), gazetteer.place_in(context.scene, wish)
    at_hand = {*roots(f"{tale.adventure.aim} {tale.text(tale.beat.task)}")} if tale else set()
    own_business = context.stage.threat or (place and sorts == ("journey",)) or (foe and foe in at_hand)
    founding = "founding" in sorts and "warren" in at_hand and "new" in at_hand
    return bool(sorts or says("an_ambition", wish)) and not (own_business or founding or (tale and tale.quest.swaps))


def _in_the_first_person(name: str, text: str) -> str:
    own = re.sub(rf"\b{re.escape(name)} (want|mean|intend|vow|swear|resolve|decide)s\b", r"I \1", text)
    own = re.sub(rf"\b{re.escape(name)}'s\b", "my", own)
    return re.sub(r"\b(?:his|her)(?= \w)", "my", own) if own != text else text


def _own_goal(line: Line) -> Iterator[Claim]:
    context, instead = line.context, says("instead", line.text)
    text = straighten(line.text)
    text = _in_the_first_person(context.name(context.me), text) if context.me else text
    lowered = text.lower()
    resolved, wished = (phrasing("adventure", "phrases", key).search(lowered) for key in ("resolving", "wishing"))
    if (found := resolved or wished) is None or len(text) != len(lowered):
        return
    words = text[found.end() :]
    disowning = (instead and says("giving_up", text)) or says("disowning", lowered[: found.start()])
    lofty = says("for_the_chapter", text) or _is_as_large_as_a_chapter(context, words)
    if act := goal_in(context, words.strip(" :"), outright=bool(resolved or disowning or lofty)):
        now = instead or resolved
        yield _pursuing(line, "goal", structs.replace(act, cues=(*act.cues, "instead" if now else "wished")))


def _vow_taken_up(line: Line) -> Iterator[Claim]:
    """One that was kept for later or let go of. Of several, the one that has most of the line's words."""
    vows = [found[1] for one in line.context.stage.threads if (found := _A_VOW.search(one.text))]
    if vows and says("resuming", line.text):
        shared = {vow: len({*roots(vow)} & {*roots(line.text)}) for vow in reversed(vows)}
        vow = max(shared, key=shared.__getitem__)
        own = re.sub(r"\b(?:your|his|her)(?= \w)", "my", vow)
        if (shared[vow] or says("a_vow", line.text)) and (act := goal_in(line.context, own, outright=True)):
            yield _pursuing(line, "goal", act)


def _the_trouble(line: Line) -> Iterator[Claim]:
    context = line.context
    course, tale = context.stage.saga.course_in(context.scene.setting.name), tale_of(context.scene)
    trouble = context.scene.library.troubles.get(course.setting) if course and not course.over else None
    found = phrasing("adventure", "phrases", "taking_on").search(line.folded)
    if trouble is None or (tale and tale.adventure.faces):
        return
    rest = f" {' '.join(roots(line.folded[found.end() :]))} " if found else ""
    names = (
        trouble.name,
        *trouble.also * bool(found and found[0] not in ("stop", "face", "investigate")),
        "long trouble",
    )
    urged = says("urging", line.text) and roots(trouble.name)[-1] in roots(line.text) and not context.stage.threat
    its_own = tale and any(roots(trouble.name)[-1] in roots(prop.name) for prop in tale.props)
    if (urged and not its_own) or any(rest.startswith(f" {' '.join(roots(name))} ") for name in names):
        yield _pursuing(
            line, "trouble", Act("", cues=("instead",) if says("instead", line.text) else ("wished",) * (not found))
        )


def of_the_whole(line: Line) -> Iterator[Claim]:
    """Summing up, giving up, and taking up something else."""
    context, table = line.context, line.context.table
    if not (context.in_a_solo_scene and table.sheets):
        return
    if '"' in line.text:
        yield from _the_trouble(line) if says("announcing", line.text) and "?" not in line.text else ()
        return
    if context.stage.quest and says("review", line.text):
        yield _pursuing(line, "review")
    if says("how_to_set_a_goal", line.text):
        yield line.whole(i.Trouble(_HOW_TO_SET_A_GOAL))
    if line.text.endswith("?") or context.scene.anyone_held:
        return
    if not says("undone", phrasing("adventure", "phrases", "disowning").sub("", line.folded).strip()):
        yield from _the_trouble(line)
        yield from _vow_taken_up(line)
        yield from _own_goal(line)
    busy = table.question and table.question.key not in ("adventure", "sure")
    if says("giving_up", line.text) and not (busy or context.stage.threat or says("undone", line.text)):
        home = says("homeward", line.text) and not context.stage.at_home
        yield _pursuing(line, "give-up", None, *[i.Go(context.scene.setting.home.name)] * home)
