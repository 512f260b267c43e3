"""Words that say how far a sentence is to be believed, whatever the model makes of it."""

import re

from gm_assistant.narration.family.predators import predators_in
from gm_assistant.text import fold


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


HEDGE = _any_of(
    r"will|would|might|may|could|if|maybe|nearly|almost|thought|believed|wants?|hop(?:es|ing)|plan(?:s|ned|ning)?",
    r"step-?(?:mother|father|mum|dad|son|daughter)|foster\w*|adopt\w*|propos\w+|promised|practically|missing",
)
HEARSAY = _any_of(
    r"rumou?r\w*|gossip\w*|alleg\w+|claim(?:s|ing)|(?:to|a|the) claim|claimed (?:that|to|s?he)|theory|headcanon",
    r"fore(?:told|tells)|prophe\w+|dream\w*|pretend\w*|presumed|assumes?|suspects?|reckons|insists (?:that|s?he)",
    r"(?<!who )thinks|(?<!i )(?<!me )think|unconfirmed|unproven|supposed(?:ly)?|given up|todo|reportedly(?! of| from)",
    r"(?:some|people|ppl|folk|others) (?:\w+ )?(?:say|said|saying)|(?:is|was|are|were) said to|boast\w*|brag\w*",
    r"(?:talk|word|whisper|story|tale)(?: \w+){0,4} (?:(?:is|has it|round|around|about) )that|talk that",
    r"(?:put|puts|putting|spread\w*) it (?:about|round|around)|tell(?:s|ing) (?:any|every)(?:one|body)",
    r"(?:ballad|song|legend|myth|rhyme|tradition)s? (?:\w+ )?(?:has|have|holds?|makes?|says?|tells?)",
    r"said \w+'d|as (?:if|though)|will (?:\w+ )?(?:die|kill|bury|bear|have|mate)",
)
# These take back the sentence before, or the start of their own.
DENIAL = re.compile(
    r"(?:^\W*|[,;(-] ?(?:but )?|\bbut )(?:s?he|they|this|that|it|which|all)? ?(?:'?s|is|was|are|were|'re)? ?"
    r"(?:all |just |only |simply |quite |of course |total |pure )*"
    r"(?:lying|lies|a lie|false|untrue|not true|n't true|nonsense|rubbish|made up|a bluff|a joke|joking|kidding|jk)"
    r"\b(?! [a-z]*(?:in|on|at|by|under|low|dead)\b)",
    re.IGNORECASE,
)
CORRECTION = re.compile(
    r"^[*^](?!.*\*)|^\W*(?:(?:oh|um|uh|er|or|ok|okay|so)\W+)*"
    r"(?:(?:no|nope|wait|sorry|actually|edit|hang on|hold on)"
    r"(?: ?[,.:!-]| (?:no|wait|sorry|actually|that)\b)|oops|whoops)"
    r"|\b(?:(?:scratch|strike|ignore|forget|disregard|scrap) (?:that|what|the last|my last)|other way (?:a?round|about)"
    r"|(?:got|have|had|telling|told|said|read|wrote) (?:it|that|this|them|those) (?:\w+ )?(?:wrong|backwards)"
    r"|(?:that|this)(?:'?s| is| was) (?:wrong|not right|a mistake|an error|incorrect)|i (?:\w+ )?(?:mixed|muddled)"
    r"|my (?:bad|mistake)|i meant(?! to| for)|i misspoke|tell a lie|corrections?|errat(?:um|a)|retcon\w*)\b",
    re.IGNORECASE,
)
UNBORN = re.compile(r"\bif (?:\w+ ){1,3}(?:ha(?:s|d|ve)|gets?|is) an? ", re.IGNORECASE)
_DYING = _any_of(
    r"d(?:ie[sd]?|ying|ead\w*|eaths?|eceased|emise)|kill\w*|kld|[dk]\.|sl(?:ays?|ew|ain|aughter\w*)",
    r"murder\w*|execut\w+",
    r"drown\w*|perish\w*|succumb\w*|starv\w+|froze\w*|poison\w*|shot|stillborn|born dead|fatal\w*|mortal\w*|casualt\w+",
    r"pass(?:ed|es|ing)|los(?:t|e|es|s|ses|ing)|gone|late|departed|r\.?i\.?p|f(?: in| for)|widow\w*|orphan\w+|outl[ia]\w+",
    r"grave\w*|bur(?:y|ied|ies|ial)|funeral|mourn\w*|body|corpse|bones|neck|throat|black rabbit|inl[eé]|surviv\w+",
    r"end(?:ed)?|finish\w*|last|lasted|lived?|li(?:fe|ves)|no (?:more|longer)|any ?more|claim\w+|did for|done for|rest",
    r"(?:n'?t|not|never) (?:\w+ )?(?:make|made|wake|woke|come|came|get|got|pull\w*|recover\w*|see|saw|with us|alive)",
    r"\w+n'?t (?:\w+ )?(?:make|wake|come|get|pull|recover|see|with us|alive)|(?:hit|run|ran) (?:by|over)|flattened",
    r"got|gets?|took|takes?|taken|eat(?:s|en)?|ate|caught|carried off|crushed|squashed|swept|went under|stiff",
    r"f[ae]ll(?:s|en)?(?! (?:in|into|asleep|for|out|over|behind)\b)|battle|fight\w*|war|raid|siege|duel",
    r"snare\w*|trap\w*|wire|old age|fever|plague|myx\w+|blindness|bought it|snuffed|croaked|carked|the dust|the bucket",
)


def speaks_of_death(words: str) -> bool:
    return bool(_DYING.search(words) or predators_in(fold(words))) or not set("†✝☠💀🪦").isdisjoint(words)
