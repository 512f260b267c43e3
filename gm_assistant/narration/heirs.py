"""A farewell that also says who will be played next."""

import re

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.rules.acts import Answers
from gm_assistant.text import fold, straighten

_CLAUSE = re.compile(r"(?:^|(?<=[.,;!]) +| (?=(?:and|so|then|but) ))(?=\S)")
_OWNER = re.compile(r"\w+'s\b")


def handing_over(context: Context, text: str) -> tuple[str, Answers]:
    """The words before it turns to the next rabbit, and that rabbit, if a solo player names just one."""
    text = straighten(text)
    starts = [found.end() for found in _CLAUSE.finditer(text)]
    clauses = zip(starts, (*starts[1:], len(text)), strict=False)
    start = next((start for start, end in clauses if gazetteer.says("handing_over", text[start:end])), None)
    if start is None:
        return text, {}
    farewell, rest = text[:start].strip(" ,;"), text[start:]
    named = context.kin.names_in(_OWNER.sub("", rest))
    heirs = {one for one in named if context.kin.rabbit(one).alive and one not in context.table.sheets}
    if len(heirs) != 1 or not context.solo or {"not", "never", "wont", "dont"} & set(fold(rest).split()):
        return farewell, {}
    unowned = fold(_OWNER.sub("", rest))
    sexes = tuple(sex for sex in ("doe", "buck") if phrasing("scene", "phrases", f"a_{sex}_heir").search(unowned))
    return farewell, {"heir": tuple(heirs), **({"sex": sexes} if len(sexes) == 1 else {})}
