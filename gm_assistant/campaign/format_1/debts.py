"""Format 1 let a debt lapse like any other question. In format 2 it is owed, and goes only when it is settled.

So the debts that format 1 dropped are settled in so many words, among the turn's inputs too, or they would all return.
"""

from gm_assistant.campaign.format_1.saved import Saved

Questions = tuple[Saved, ...]  # those that are open, latest first

_OWING = frozenset({
    "scar", "bolt.cost", "dig.drawback", "struggle.buy", "struggle.commit", "compete.toll", "tooth-and-claw.stand",
    "time-goes-by.assign", "innovate.effect", "new.move", "move.taken", "gm.overflow", "gm.pay",
})  # fmt: skip
_MAX_OPEN = 40


def _address(question: Saved) -> tuple[str, str | None]:
    """Of a question, or of an input or event that closes one."""
    return question["key"], question.get("act", {}).get("actor") or question.get("rabbit")


def _open_at(questions: Questions, closing: Saved) -> Saved:
    return next((question for question in questions if _address(question) == _address(closing)), {})


def _settled(debt: Saved, behind: int = 0) -> Saved:
    key, rabbit = _address(debt)
    return {"type": "settled", "key": key, "rabbit": rabbit, "behind": behind}


def _after(questions: Questions, event: Saved) -> Questions:
    match event["type"]:
        case "asked":
            return tuple(sorted((*questions, event["question"]), key=lambda q: -q.get("turn", 0))[:_MAX_OPEN])
        case "settled":
            settled = _open_at(questions, event)
            return tuple(q for q in questions if q is not settled)
        case "scene_began":
            return tuple(q for q in questions if q.get("lasts") == "always")
        case "retired":
            return tuple(
                q for q in questions if event["rabbit"] not in (_address(q)[1], *q.get("act", {}).get("targets", ()))
            )
    return questions


def mark_if_owed(question: Saved) -> None:
    if question.get("lasts") != "turn" and question.get("act", {}).get("move") in _OWING:
        question["owed"] = True


def settle_the_dropped(questions: Questions, inputs: list[Saved], events: list[Saved]) -> Questions:
    """Changes the turn in place, and returns the questions that it leaves open."""
    closed = [_address(given) for given in inputs if given["type"] in ("answer", "dismissal")]
    for place, given in enumerate(inputs):
        if given["type"] == "dismissal" and "owed" in _open_at(questions, given):
            inputs[place] = _settled(given)
    dropped = []
    for event in events:
        before, questions = questions, _after(questions, event)
        if questions is before:
            continue
        for debt in (q for q in before if "owed" in q and not any(q is other for other in questions)):
            if event["type"] != "settled":
                dropped.append(debt)
            elif debt.get("lasts") == "roll" and _address(debt) not in closed:
                inputs.append(_settled(debt))
    for debt in dropped:
        later = (q for q in questions if _address(q) == _address(debt) and q["turn"] > debt["turn"])
        inputs.append(settled := _settled(debt, len(list(later))))
        events.append(settled)
    return questions
