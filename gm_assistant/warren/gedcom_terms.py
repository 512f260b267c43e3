"""How a warren is put into GEDCOM's words. Only standard tags are used, so that other programs pass them on."""

from gm_assistant.rules.lineage import Rabbit, Sex
from gm_assistant.warren.events import FOSTER_AND_STEP, SIBLING_TIES, UNLINKED_KIN, TieKind
from gm_assistant.warren.records import Life

PRODUCT = "GM_ASSISTANT"
SEXES: dict[str, Sex] = {"F": "doe", "M": "buck"}
ROLES: dict[str, Sex] = {"HUSB": "buck", "WIFE": "doe"}
NAME_SLASH = "\u2215"  # a real slash would mark a surname

# The TYPE of a FACT.
LITTER = "Litter"
LITTER_NUMBER = "Litter number"
KITS_LOST = "Kits lost"
ORIGIN = "Came from"
LITTER_LOST = "Litter lost"  # one of which no kit lived, with how many were born: "L3: 2"
STANDING = "Standing"
FACTS = (LITTER, LITTER_NUMBER, KITS_LOST, LITTER_LOST, ORIGIN, STANDING)
NOTED_FACTS = {"Want": "want", "Scar": "scar", "Epitaph": "epitaph", "Omen": "omen", "Manner of death": "death"}
DETAIL_FACTS = {"Player": "player", "Home warren": "home warren"}
DETAIL_TAGS = {"DSCR": "looks", "TITL": "rank"}

# The value of a Standing. Other programs drop SEX U, and a parent must go under HUSB or WIFE all the same.
SEX_UNKNOWN = "sex unknown"
UNSEXED = "neither doe nor buck"
STANDINGS = ("kit", "outsider", "newcomer", "left", SEX_UNKNOWN, UNSEXED)

# The topics of the notes that keep what the warren has no other place for.
NOTE = "note"
LIFE_EVENTS = {
    "BIRT": {"DATE": "born", "PLAC": "birthplace"},
    "DEAT": {"DATE": "death date", "PLAC": "place of death"},
}

# The RELA of an ASSO.
KILLER = "killer"
LITTERMATE = "littermate"
TIES: tuple[TieKind, ...] = ("best-friend", "friend", "rival", *SIBLING_TIES, *FOSTER_AND_STEP, *UNLINKED_KIN)
FORMER = "former "
FORMER_TIES: dict[str, TieKind] = {FORMER + kind: kind for kind in TIES}


def standings(record: Rabbit, life: Life) -> list[str]:
    holding = {
        "kit": record.kit,
        "outsider": record.outsider and not life.departed,
        "newcomer": life.arrived,
        "left": life.departed,
        UNSEXED: record.unsexed and not record.sex,
    }
    return [standing for standing, holds in holding.items() if holds]
