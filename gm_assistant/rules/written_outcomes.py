"""What the written outcome of an innovated move does to a sheet: "you lose it but take +1 Panic"."""

import re
from dataclasses import dataclass
from typing import Literal

Whom = Literal["actor", "everyone", "others", "unclear"]

_NUMBERS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_CLAUSE_END = re.compile(r"[,;:.!()]|\s-\s|\b(?:but|and|then|though|so|or)\b")
_AMOUNT = rf"(?:(?P<sign>[+-]|plus |minus ) ?)?(?P<count>\d{{1,2}}|{'|'.join(_NUMBERS)})"
_WHAT = r"(?P<what>panic|forward|scar)"
_DIRECTION = r"(?:(?:goes |is )?up |rises |(?P<less>drops|falls|(?:goes |is )?down) )?"
_EFFECTS = (
    re.compile(rf"(?<!\w){_AMOUNT} ?(?:more |extra |(?P<less>less ))?(?:points? of )?{_WHAT}s?\b"),
    re.compile(rf"\b{_WHAT} {_DIRECTION}(?:by )?(?!an?\b){_AMOUNT}\b"),
    re.compile(r"(?:(?<=\btake )|(?<=\bgain )|(?<=\blose )|(?<=\btakes )|(?<=\bloses ))(?P<what>panic)\b"),
)
_LOWERING = re.compile(r"\b(?:lose|shed|remove|clear|reduce|lower|subtract|drop|heal|recover|shake)s?\b")
_DENIED = re.compile(r"\b(?:no|not|never|without|avoids?|instead of)\b|n't\b")
_CONDITIONAL = re.compile(r"\b(?:or|may|might|can|could|if|unless|either|choose|when|whenever)\b")
_OTHERS = re.compile(r"\b(?:every(?:one|body) else|others|companions|friends|allies)\b")
_EVERYONE = re.compile(r"\b(?:every(?:one|body)|you all|all of you|each of you|(?:each|every) rabbit)\b")
_SOMEONE_ELSE = re.compile(r"\b(?:give|grant|ally|friend|they|their|\w+ (?<!it )(?:takes|gains|gets|loses|suffers))\b")


@dataclass(frozen=True)
class Effect:
    what: str
    amount: int
    whom: Whom

    def __str__(self) -> str:
        return "a scar" if self.what == "scar" else f"{self.amount:+d} {self.what.replace('panic', 'Panic')}"


def _whom(lead: str, before: Whom) -> Whom:
    """A clause without a subject has that of the clause before."""
    if _OTHERS.search(lead):
        return "others"
    if _EVERYONE.search(lead):
        return "everyone"
    if _SOMEONE_ELSE.search(lead):
        return "unclear"
    return "actor" if re.search(r"\b(?:you|your|take|gain|lose)\b", lead) else before


def _amount(found: re.Match[str], lead: str) -> int:
    parts = found.groupdict()
    count, sign = parts.get("count") or "1", (parts.get("sign") or "").strip()
    size = _NUMBERS.get(count) or int(count)
    lowered = (
        sign in ("-", "minus") or parts.get("less") or (not sign and _LOWERING.search(" ".join(lead.split()[-3:])))
    )
    return -size if lowered else size


def effects_in(outcome: str) -> list[Effect]:
    effects: list[Effect] = []
    whom: Whom = "actor"
    for clause in _CLAUSE_END.split(re.sub("[−–]", "-", outcome.lower()).replace("’", "'")):
        found = next(filter(None, (pattern.search(clause) for pattern in _EFFECTS)), None)
        if found and not _DENIED.search(lead := clause[: found.start()]):
            whom = _whom(lead, whom)
            amount = _amount(found, lead)
            if amount > 0 or (amount and found["what"] != "scar"):
                effects.append(Effect(found["what"], amount, whom))
    return effects


def is_conditional(outcome: str) -> bool:
    """Whether it offers a choice or hangs on something, so that the table must say what applies."""
    return bool(_CONDITIONAL.search(outcome.lower()))
