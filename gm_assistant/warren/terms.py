"""The English names of blood ties."""

from gm_assistant.rules.lineage import Sex

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_MULTIPLES = {1: "", 2: "double ", 3: "triple ", 4: "quadruple "}
_MOST_GREATS_SPELLED = 5
_TIE_TERMS = {
    "foster-parent": ("foster mother", "foster father", "foster parent"),
    "foster-kit": ("foster daughter", "foster son", "foster kit"),
    "foster-sibling": ("foster sister", "foster brother", "foster sibling"),
    "step-parent": ("stepmother", "stepfather", "step-parent"),
    "step-kit": ("stepdaughter", "stepson", "stepkit"),
    "step-sibling": ("stepsister", "stepbrother", "step-sibling"),
    "grandparent": ("grandmother", "grandfather", "grandparent"),
    "grandkit": ("granddaughter", "grandson", "grandkit"),
    "aunt-or-uncle": ("aunt", "uncle", "aunt or uncle"),
    "niece-or-nephew": ("niece", "nephew", "niece or nephew"),
}


def sexed(sex: Sex | None, doe: str, buck: str, unknown: str) -> str:
    return unknown if sex is None else doe if sex == "doe" else buck


def tie_term(kind: str, sex: Sex | None) -> str:
    """What a rabbit of this sex is called, on that side of a tie."""
    return sexed(sex, *_TIE_TERMS[kind]) if kind in _TIE_TERMS else kind.replace("-", " ")


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def blood_term(up: int, down: int, sex: Sex | None, half: bool = False, times: int = 1) -> str:
    """What a rabbit is to another. They meet `up` generations above it, and `down` above the other."""
    if min(up, down) == 0:
        word = sexed(sex, "mother", "father", "parent") if down else sexed(sex, "daughter", "son", "kit")
        return word if up + down == 1 else f"{_greats(up + down - 2)}grand{word}"
    multiple = _MULTIPLES.get(times, f"{times}-fold ")
    if min(up, down) > 1:
        gap = abs(up - down)
        removed = {0: "", 1: " once removed", 2: " twice removed", 3: " three times removed"}.get(
            gap, f" {gap} times removed"
        )
        return f"{multiple}{'half ' * half}{ordinal(min(up, down) - 1)} cousin{removed}"
    prefix = multiple + "half-" * half
    if up == down:
        return prefix + sexed(sex, "sister", "brother", "sibling")
    prefix += _greats(max(up, down) - 2)
    doe, buck = (prefix + word for word in (("aunt", "uncle") if up == 1 else ("niece", "nephew")))
    return sexed(sex, doe, buck, f"{doe} or {buck}")


def _greats(count: int) -> str:
    return "great-" * count if count <= _MOST_GREATS_SPELLED else f"{ordinal(count)} great-"
