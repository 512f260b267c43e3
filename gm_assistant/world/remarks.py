"""Something said to somebody, as the GM needs it."""

from typing import Literal

from msgspec import json

from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.lineage import Sex
from gm_assistant.world.inquiries import Inquiry
from gm_assistant.world.queries import Query

Sort = Literal["anyone", "rabbit", "stranger", "role", "name", "creature", "threat", "thing", "parent", "nobody"]
TALK = "talk"  # the set of sayings that NPCs answer
GISTS = "gists"  # the broad sorts of all that they may be told
OWN_SAYING = "said of "  # before the name of a saying, the topic of the note that keeps an answer to it
PLEDGE = "pledge:"  # the cue of a plea, before what is promised in it
LATER = "later"  # the cue of courting that is meant for another day
BY_NAME = "by-name"  # the cue of a remark that names its hearer
OWN_BUSINESS = "own-business"  # the cue of a question about its hearer's own affairs or words, which they can answer
IN_FULL = "in-full"  # the cue of a question about its hearer, whose `replies` are whole sentences
SMALL_TALK = "small-talk"  # the cue of words that are much like a saying, whose lines will do in any story
PARTICULAR = "particular"  # the cue of a question that what is said of its topic at large would not answer

EVERYBODY, WE, ALONE = "everybody", "we", "alone"  # who a journey is said to be made with


class Party(Value, frozen=True):
    """Somebody spoken to, or of. For all but a known rabbit, `name` is their looks, role, name or kind."""

    sort: Sort = "anyone"
    rabbit: RabbitId | None = None
    name: str = ""
    sex: Sex | None = None
    kit: bool = False


class Frame(Value, frozen=True):
    """The grammar of a remark's main clause, as intents/speech.yaml names its parts."""

    seeks: str = ""  # if it is a question: "time", "place", "whether"
    subject: str = ""  # "you", "yours", "me" or "they", and nothing for a thing
    tense: str = ""  # "past", "ever", "now" or "future"
    terms: tuple[str, ...] = ()  # the roots of its telling words


class Remark(Value, frozen=True):
    manner: str  # as in corpora/README.md
    to: Party = Party()
    matter: str = (
        ""  # as intents/speech.yaml names it; or an order's cue; or "rabbit", "name", "place", "threat", "thing"
    )
    noun: str = ""  # its topic, as the hearer would say it back
    inquiry: Inquiry = Inquiry()
    query: Query | None = None  # if it takes a yes or a no
    replies: tuple[str, ...] = ("Yes", "No")
    cues: tuple[str, ...] = ()  # "you", "open", "whereabouts", "wholesome", "noxious", "either", "their-want"
    pledge: str = ""  # what is promised, to follow "You promised Tansy"
    saying: str = ""  # its name, if it has answers of its own
    gist: str = ""  # the name of its broad sort, for when nothing closer answers it
    form: str = ""  # as intents/speech.yaml names it, or "about"
    frame: Frame = Frame()
    tone: str = ""  # "good" or "bad"
    echo: str = ""  # the thing that it is about, as the hearer would take it up: "A road?"
    task: str = ""  # what it asks the hearer to do, to follow their "I will"
    labour: str = ""  # the sort of that, as intents/speech.yaml names it
    besides: str = ""  # the manner or gist of something else that was said with it
    own: tuple[str, ...] = ()  # the topic of a note on its hearer, and which of its particulars is sought

    def as_act(self, actor: RabbitId | None) -> Act:
        return Act("gm.speak", actor, answers={"remark": (json.encode(self).decode(),)})

    @classmethod
    def of(cls, act: Act) -> "Remark":
        return json.decode(act.answer("remark"), type=cls)
