"""An answer as a player reads it, and as the `answer` object of --json."""

from collections.abc import Sequence
from typing import Any

from gm_assistant.narration.family import answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import counted, listing
from gm_assistant.views.family import MOST_LISTED, fate, label, roll_call, shortened, story
from gm_assistant.views.family_details import detail_answer
from gm_assistant.warren.details import detail
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.kinship import BloodTie

Worded = tuple[str, dict[str, Any]]

_MOST_STORIES = 8
_LONGEST_LINE = 8


def word_answer(warren: Warren, answer: answers.Answer) -> Worded:
    match answer:
        case answers.Listing():
            return _listing(warren, answer)
        case answers.Tally(number, unit, groups):
            shown = (
                "; ".join(roll_call(warren, kits) or "one lost" for kits in groups) if number <= _MOST_STORIES else ""
            )
            return f"{counted(number, unit)}{': ' * bool(shown)}{shown}.", {"count": number}
        case answers.Kinship():
            return _kinship(warren, answer)
        case answers.Inbreeding():
            return _inbreeding(warren, answer)
        case answers.SafeMates():
            return _safe_mates(warren, answer)
        case answers.Story(rabbits):
            stories = [story(warren, rabbit) for rabbit in rabbits[:_MOST_STORIES]]
            return "\n".join(stories), {"rabbits": _names(warren, rabbits)}
        case answers.Fates(rabbits):
            lives = [warren.life(rabbit) for rabbit in rabbits]
            text = " ".join(f"{label(warren, one)} {fate(warren, one)}." for one in rabbits[:_MOST_STORIES])
            killers = list(dict.fromkeys(life.killer for life in lives if life.killer))
            return text, {"rabbits": _names(warren, killers), "causes": [life.cause for life in lives if life.cause]}
        case answers.Details(topic, rabbits, known):
            told = {one: dict(known).get(one) or detail(warren, one, topic) for one in rabbits}
            lines = [detail_answer(warren, one, topic, told[one]) for one in rabbits[:MOST_LISTED]]
            each = [{"rabbit": warren.name(one), "topic": topic, "text": text or None} for one, text in told.items()]
            return " ".join(lines), {"details": each}
        case answers.Reasons(ties, shared):
            worded = [_kinship(warren, tie) for tie in ties]
            lines = [text for text, _ in worded]
            if any(tie.times > 1 for each in ties for tie in each.blood):
                lines.append(f"Nearest shared blood: {roll_call(warren, shared, 8)}.")
            return "\n".join(lines), {**(worded[0][1] if len(ties) == 1 else {}), "rabbits": _names(warren, shared)}
        case answers.Verdict(yes, because):
            text, data = word_answer(warren, because) if because else ("", {})
            verdict = "The records do not say." if yes is None else "Yes." if yes else "No."
            data = {} if isinstance(because, answers.Fates) else data
            return f"{verdict} {text}".strip(), {**data, "yes": yes}


def _names(warren: Warren, rabbits: Sequence[RabbitId]) -> list[str]:
    return [warren.name(rabbit) for rabbit in rabbits]


def _listing(warren: Warren, answer: answers.Listing) -> Worded:
    rabbits = answer.rabbits
    data: dict[str, Any] = {"rabbits": _names(warren, rabbits), "count": len(rabbits)}
    mixed = len({warren.rabbit(one).alive for one in rabbits}) > 1 or len(rabbits) == 1

    def marked(rabbit: RabbitId) -> str:
        marks = ["half"] * (rabbit in answer.half_kin) + ["dead"] * (mixed and not warren.rabbit(rabbit).alive)
        return label(warren, rabbit) + (f" ({', '.join(marks)})" if marks else "")

    text = shortened([marked(rabbit) for rabbit in rabbits[:MOST_LISTED]], len(rabbits)) or "None known"
    if answer.counted and rabbits:
        living = sum(warren.rabbit(one).alive for one in rabbits)
        many = f", {living:,} of them living" if mixed else ""
        text = f"{len(rabbits):,}{f': {text}' if len(rabbits) <= 12 else many}"
    elif answer.most is not None:
        text += f", with {answer.most:,}{' each' * (len(rabbits) > 1)}"
        data["count"] = answer.most
    if answer.inbreeding is not None:
        text = f"{text}, at {_percent(answer.inbreeding)}" if rabbits else "Nobody is inbred"
        data["inbreeding"] = answer.inbreeding
    if answer.unsexed:
        text += f". No sex is recorded for {roll_call(warren, answer.unsexed, 12)}"
    return f"{text}.", data


def _kinship(warren: Warren, answer: answers.Kinship) -> Worded:
    rabbit, other = label(warren, answer.rabbit), label(warren, answer.other)
    opening = f"{rabbit} is {other}'s"
    lines = [
        f"{'Also' if place else opening} {tie.term}: {_path(warren, tie)}." for place, tie in enumerate(answer.blood)
    ]
    if answer.unlinked:
        lines.append(
            f"{'Also' if lines else opening} {listing(answer.unlinked)}, through rabbits who are not recorded."
        )
    if not answer.otherwise:
        lines = lines or [f"{rabbit} and {other} are not known to be related."]
    elif lines:
        lines.append(f"Also {other}'s {listing(answer.otherwise)}.")
    else:
        lines = [f"{rabbit} is {other}'s {listing(answer.otherwise)}, with no known tie of blood."]
    paths = [_names(warren, [*tie.line, *tie.shared[:1], *reversed(tie.other_line)]) for tie in answer.blood]
    kin = [*(tie.term for tie in answer.blood), *answer.unlinked, *answer.otherwise]
    return "\n".join(lines), {"kin": kin, "paths": paths}


def _path(warren: Warren, tie: BloodTie) -> str:
    others = f" (one of {tie.times:,} such lines)" if tie.times > 1 else ""
    if not (tie.line and tie.other_line):
        return _descent(warren, [*tie.line, *tie.other_line, *tie.shared]) + others
    tops = (tie.line[-1], tie.other_line[-1])
    if tops[0] in warren.littermates(tops[1]):
        bond = "littermates"
    elif tie.half is None:
        bond = "siblings, full or half"
    elif tie.half and tie.shared and not all(len(warren.parents(top)) == 2 for top in tops):
        bond = "half-siblings, as far as is known,"
    else:
        bond = "half-siblings" if tie.half else "siblings"
    through = f" {'through' if tie.half else 'born to'} {roll_call(warren, tie.shared)}" if tie.shared else ""
    descents = [_descent(warren, line) for line in (tie.line, tie.other_line) if len(line) > 1]
    return "; ".join([*descents, f"{f'{roll_call(warren, tops)} are ' * bool(descents)}{bond}{through}"]) + others


def _descent(warren: Warren, line: Sequence[RabbitId]) -> str:
    names = _names(warren, line)
    if len(names) > _LONGEST_LINE:
        names = [*names[:3], f"{len(names) - 6} more", *names[-3:]]
    return ", kit of ".join(names)


def _percent(figure: float) -> str:
    return f"F = {figure:.4g} ({figure * 100:.4g}%)"


def _inbreeding(warren: Warren, answer: answers.Inbreeding) -> Worded:
    data: dict[str, Any] = {"inbreeding": answer.figures[0]} if len(set(answer.figures)) == 1 else {}
    if not answer.planned:
        figures = list(zip(answer.rabbits, answer.figures, strict=True))
        text = "; ".join(f"{label(warren, one)}: {_percent(figure)}" for one, figure in figures[:MOST_LISTED])
        return f"{text}.", {**data, "each": [[warren.name(one), figure] for one, figure in figures]}
    text = f"Kits of {roll_call(warren, answer.rabbits)} would have {_percent(answer.figures[0])}."
    if answer.kinship and answer.kinship.blood:
        first, second = (label(warren, one) for one in answer.rabbits)
        text += f" {first} is {second}'s {answer.kinship.blood[0].term}."
        if answer.shared:
            text += f" Nearest shared blood: {roll_call(warren, answer.shared, 8)}."
        else:
            text += " The parents that they share are not recorded, so the true figure is higher."
    elif answer.kinship and answer.kinship.unlinked:
        first, second = (label(warren, one) for one in answer.rabbits)
        text += f" But {first} is {second}'s {answer.kinship.unlinked[0]} by a link that is not recorded,"
        text += " so the true figure is higher."
    else:
        text += " They have no known ancestor in common."
    return text, {**data, "rabbits": _names(warren, answer.shared)}


def _safe_mates(warren: Warren, answer: answers.SafeMates) -> Worded:
    name = label(warren, answer.rabbit)
    if answer.mates:
        text = f"Living, grown and unrelated to {name}: {roll_call(warren, answer.mates)}."
    elif answer.next_best:
        least = listing(f"{label(warren, one)} at {_percent(figure)}" for one, figure in answer.next_best)
        text = f"Every possible mate is kin to {name}. The least inbred kits would be with {least}."
    else:
        text = f"I know of no living, grown mate for {name}."
    return text, {"rabbits": _names(warren, answer.mates), "count": len(answer.mates)}
