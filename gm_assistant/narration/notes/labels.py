"""What the model of notes says about words, mentions and pairs. Weights depend on the order of each list."""

import re

TAGS = ("", "name", "name+", "reference", "detail", "detail+")

# Of one mention. The sentence itself is a mention too, and stands for whoever is meant but not named.
TRAITS = ("doe", "buck", "dead", "alive", "joined", "left", "new", "only", "rabbit", "bore", "fix", "bare_s")

# Of an ordered pair: the first is the parent, killer, cause or player of the second.
MUTUAL = ("mate", "ex", "litter", "sib", "half", "cousin", "friend", "rival", "same", "notmate")
DETAILS = ("cause", "origin", "rank", "player")
_ORDERED = ("parent", "notparent", "kill", "best", "grand", "uncle", "foster", "step", "naming", "instead", "like")
LINKS = (*MUTUAL, *DETAILS, *_ORDERED)
SEXES, DEATHS = ("doe", "buck"), ("dead", "cause", "kill")
# These add to what is known. They are never asked about, and do not show that a sentence was understood.
ASIDES = ("pronoun", "alive", "only", "rabbit", "rank", "player", "origin", "joined", "left", "instead", "like")
LIKELY = 0.5  # of a score

JOINERS = (",", "and", "&", "n", "+", "x")
BORN = ("born", "newborn", "birth", "bore", "had", "called", "named")
HE, SHE = frozenset(("he", "him", "his")), frozenset(("she", "her", "hers"))
THEY = frozenset(("they", "them", "their", "theirs"))
PRONOUNS = HE | SHE | THEY
RANKS = ("captain", "chief", "general", "major", "colonel", "sergeant", "commander", "warden", "king", "queen")
SEX_WORDS = {"doe": "doe", "girl": "doe", "female": "doe", "buck": "buck", "boy": "buck", "male": "buck"}

WORD = re.compile(r"'(?:s|re|ve|d|ll)\b|[^\W_]+(?:-[^\W_]+|'(?!(?:s|re|ve|d|ll)\b)[^\W_]+)*|\S", re.IGNORECASE)
