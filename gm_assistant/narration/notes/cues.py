"""Words that say how far a sentence is to be believed, whatever the model makes of it."""

import re

from gm_assistant.narration.family.predators import predators_in
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.text import fold


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


HEDGE = _any_of(
    r"will|would|might|may|could|if|maybe|nearly|almost|thought|believed|wants?|hop(?:es|ing)|plan(?:s|ned|ning)?",
    r"step-?(?:mother|father|mum|dad|son|daughter)|foster\w*|adopt\w*|propos\w+|promised|practically|missing",
)
_HEARSAY = _any_of(
    r"rumou?r\w*|gossip\w*|alleg\w+|claim(?:s|ing)|(?:to|a|the) claim|claimed (?:that|to|s?he)|theory|headcanon",
    r"fore(?:told|tells)|prophe\w+|dream\w*|pretend\w*|presumed|assumes?|suspects?|reckons|insists (?:that|s?he)",
    r"(?<!who )thinks|(?<!i )(?<!me )think|unconfirmed|unproven|supposed(?:ly)?|todo|reportedly(?! of| from)",
    r"(?:some|people|ppl|folk|others) (?:\w+ )?(?:say|said|saying)|(?:is|was|are|were) said to|boast\w*|brag\w*",
    r"(?:talk|word|whisper|story|tale)(?: \w+){0,4} (?:is|has it|round|around|about) that|talk that",
    r"(?:put|puts|putting|spread\w*) it (?:about|round|around)|tell(?:s|ing) (?:any|every)(?:one|body)",
    r"(?:ballad|song|legend|myth|rhyme|tradition)s? (?:\w+ )?(?:has|have|holds?|makes?|says?|tells?)",
    r"(?:reported|thought|believed|feared|assumed|listed as|down as|up for|left for|taken for)"
    r" (?:dead|killed|lost|drowned)",
    r"(?:we|they|everyone|everybody|all) (?:thought|assumed|feared|believed|(?:was|were) sure)",
    r"according to(?! (?:my|the|our) (?:notes|sheet|records?|gm))",
    r"given up|said \w+'d|as (?:if|though)|will (?:\w+ )?(?:die|kill|bury|bear|have|mate)",
)
# It takes back the sentence before, or the start of its own.
DENIAL = re.compile(
    r"(?:^\W*|[,;(-] ?(?:but )?|\bbut )(?:s?he|they|this|that|it|which|all|the \w+)? ?(?:'?s|is|was|are|were|'re)? ?"
    r"(?:all |just |only |simply |quite |of course |total |pure )*"
    r"(?:lying|lies|a lie|false|untrue|not true|n't true|nonsense|rubbish|made up|a bluff|a joke|joking|kidding|jk)"
    r"\b(?! [a-z]*(?:in|on|at|by|under|low|dead)\b)|^or was (?:it|that)\b",
    re.IGNORECASE,
)
CORRECTION = _any_of(
    r"^[*^](?!.*\*) ?\w+|oops|whoops|corrections?|errat(?:um|a)|retcon\w*|my (?:bad|mistake)|tell a lie",
    r"^\W*(?:(?:oh(?! no)|um|uh|er|or|ok|okay|so|lol|ugh|hmm|omg|wait)\W+)*"
    r"(?:no|nope|wait|sorry|actually|edit|hang on|hold on)"
    r"(?= ?[,.:!-]| (?:no|not|wait|sorry|actually|that'?s?|it'?s?|delete)\b)",
    r"(?:scratch|strike|ignore|forget|disregard|scrap|delete) (?:that|me|what|the last|my last)",
    r"other way (?:a?round|about)",
    r"(?:got|have|had|telling|told|said|read|wrote) (?:it|that|this|them|those) (?:\w+ )?(?:wrong|backwards)",
    r"(?:that|this)(?:'?s| is| was) (?:wrong|not right|a mistake|an error|incorrect)",
    r"i (?:\w+ )?(?:mixed|muddled)|i meant(?! to| for)|i mis(?:spoke|heard|read|remembered|typed)",
    r"(?<!i'm )(?<!am )(?<!feel )(?<!felt )(?<!so )sorry(?! to| for| about| state)",
    r"nvm|never mind(?=[,.])|beg \w+ pardon",
    r"i (?:said|wrote|put) \w+,? but|should (?:be|have said|read) \w+,? not|reminds me that|points out that",
    r"what am i saying|overrul\w+|(?:entry|note|line|that'?s) (?:is |was )?(?:wrong|not right)|earlier versions?",
    r"(?:real|true|actual) (?:father|mother|dad|mum|mom|sire|dam) (?:is|was)",
)
_APOLOGY = _any_of(r"sorry|ignore me|my (?:bad|mistake)|oops|i (?:mixed|muddled|got \w+ wrong)")
_BRIEF = 6  # words
SWAP = _any_of(r"other way (?:a?round|about)|backwards|back to front|vice versa|swap(?:ped)? (?:that|those|them)")
ADDING = _any_of(r"also|too|as well|another|second|forgot|later")
REBUFF = _any_of(
    r"turn(?:ed|s) (?:him|her|it) down|said no|refus(?:ed|es)|rejected|ships|betroth\w+|engaged to",
    r"(?:came|come) to nothing|fell through",
    r"nothing (?:has )?(?:came|come) of|never (?:happened|came)|(?:n'?t|not) (?:yet )?(?:said yes|answered|agreed)",
    r"ask(?:s|ed|ing) \w+ (?:to be|out)(?!.*\b(?:yes|accept\w+|agreed|mates|is now))",
)
FOUNDLING = _any_of(
    r"found a (?:baby|kit)|foundling|orphan|waif|stray kit",
    r"(?:parents|parentage|sex) (?:is|are) unknown|no (?:known )?(?:family|kin)",
    r"(?:knows|idea|clue) (?:\w+(?:'s)? ){0,2}parents|not related to any\w+|no relation to any\w+",
)
UNBORN = re.compile(r"\bif (?:\w+ ){1,3}(?:ha(?:s|d|ve)|gets?|is) an? ", re.IGNORECASE)

_SAYING = ("says", "swears", "swore", "insists", "insisted", "claimed", "hints", "hinted", "maintains", "believes")
says_died = _any_of(r"die[sd]|dead|kill(?:ed|s)|drowned").search
_DYING = _any_of(
    r"d(?:ie[sd]?|ying|ead|eaths?|eceased|emise)|kill\w*|kld|[dk]\.|sl(?:ays?|ew|ain|aughter\w*)|murder(?:s|ed)?",
    r"drown\w*|perish\w*|succumb\w*|starv\w+|froze\w*|poison\w*|shot|stillborn|fatal\w*|mortal\w*|casualt\w+",
    r"pass(?:ed|es|ing)|(?<!and )los(?:t|e|es|s|ses|ing)|late|departed|r\.?i\.?p|f(?: in| for)|widow\w*|outl[ia]\w+",
    r"grave|graves|bur(?:y|ied|ies|ial)|funeral|mourn\w*|body|corpse|bones|neck|throat|black rabbit|inl[eé]|surviv\w+",
    r"(?:the|an|his|her) end|finish\w*|(?:his|her) last|lasted|lived?|li(?:fe|ves)|no (?:more|longer)|any ?more",
    r"(?:\w*n'?t|not|never) (?:\w+ )?(?:make|made|wake|woke|come|came|get|got|last|pull|recover\w*|see|saw|with|alive)",
    r"(?:hit|run|ran) (?:by|over)|flattened|crushed|squashed|swept|went under|stiff|execut\w+|did for|done for",
    r"it (?:got|took|ate|had)|taken|eaten|carried off|claim\w+|gone(?! the| off| to| out| when)|at (?:rest|peace)",
    r"f[ae]ll(?:s|en)?(?! (?:in|into|asleep|for|out|over|behind|ill|sick)\b)|fell in .*(?:battle|fight\w*|war|raid)",
    r"(?:winter|cold|frost|flood|fire|river|sickness|illness|cough|fever|plague|myx\w+|blindness|road) (?:\w+ )?"
    r"(?:got|took|had|takes|gets)|car|lorry|truck|van|tractor|train|mower|hrududu|farmer|\w*keeper|elil|homba",
    r"snare\w*|trap\w*|wire|old age|bought it|snuffed|croaked|carked|the dust|the bucket|stopped running",
)
_ONLY_HUNTING = _any_of(r"attack\w*|chas\w+|maul\w+|bit(?:es|ten)?|wound\w+|stalk\w+|hunt\w+|(?:went|came) for|seen")
_COMING_BACK = _any_of(
    r"there s?he (?:was|is)|in s?he \w+ed|s?he (?:\w+ )?(?:(?:turn|show)(?:ed|s) up|reappear\w+|recover\w+|survive[ds]"
    r"|(?:came|comes|got|gets) (?:back|home|better|away)|(?:limp|stroll|walk|wander|hopp?)(?:ed|s) (?:in|back|home)"
    r"|pull(?:ed|s) (?:through|round)|lives|(?:is|was) (?:\w+ly )?(?:fine|alive|unharmed))"
)


def is_a_correction(sentence: Sentence) -> bool:
    """By its own words, or by an apology that follows it."""
    excused = any(sentence.known) and len(sentence.following.split()) <= _BRIEF and _APOLOGY.search(sentence.following)
    return bool(excused or CORRECTION.search(sentence.text))


def is_hearsay(sentence: Sentence) -> bool:
    """What a rabbit says is hearsay too. What a player says is not."""
    quoted = any(key and sentence.word(place + 1) in _SAYING for place, key in enumerate(sentence.known))
    return quoted or bool(_HEARSAY.search(sentence.text))


def tells_of_death(words: str) -> bool:
    """Not if they go on to bring the rabbit back, unless that is only to die."""
    if (back := _COMING_BACK.search(words)) and not says_died(words, back.end()):
        return False
    preyed = predators_in(fold(words)) and not _ONLY_HUNTING.search(words)
    return bool(_DYING.search(words) or preyed) or not set("†✝☠💀🪦").isdisjoint(words)
