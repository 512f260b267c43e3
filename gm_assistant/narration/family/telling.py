"""Records a parsed statement, clause by clause."""

from collections.abc import Callable, Sequence

from gm_assistant.narration.family import happenings, having, misreadings
from gm_assistant.narration.family.births import Births
from gm_assistant.narration.family.facts import Facts
from gm_assistant.narration.family.names import PRONOUN_SEX, FamilyContext, Names
from gm_assistant.narration.family.nodes import (
    Node,
    NotFollowedError,
    RefusedError,
    UnknownKinError,
    as_noun,
    dated,
    items,
)
from gm_assistant.narration.family.predicates import Judge
from gm_assistant.narration.family.recording import Recorder
from gm_assistant.narration.family.relations import PARENT, relations
from gm_assistant.narration.family.renaming import forget, rename
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren.graph import Warren


class Teller:
    """`sure` says that something was said which could hardly be mere narration.

    `unsure_name` says that a word in lower case was taken for a new rabbit's name.
    """

    def __init__(self, warren: Warren, names: Names, context: FamilyContext) -> None:
        self.warren = warren
        self.names = names
        self.recorder = Recorder(warren, context.mint)
        self.select = Judge(warren, names).select
        self.births = Births(self)
        self.facts = Facts(self)
        self.statement = Node("statement", 0, 0)
        self.sure = False
        self.unsure_name = False
        self._last_said: list[Node] = []
        self.subjects: list[RabbitId] = []

    def tell(self, statement: Node) -> None:
        self.recorder.correcting = statement.anywhere("correction") or any(
            n.tag == "instead" for _, n in statement.walk()
        )
        self.statement = statement
        self._last_said = []
        acts: dict[str, Callable[[Teller, Node], list[RabbitId]]] = {"rename": rename, "forget": forget}
        acts |= {"said": Teller._said, "mention": Teller._mention, "ditto": Teller._ditto}
        misreadings.check_joints(self.names, statement)
        for clause in statement.all("clause"):
            subjects = acts[clause.tag](self, dated(clause, statement))
            self.subjects += subjects
            self.names.end_clause(subjects)

    def _said(self, clause: Node) -> list[RabbitId]:
        subject, predicates = as_noun(clause.one("subject")), clause.all("where")
        predicates = [predicates[0].plus("how", *clause.all("how")), *predicates[1:]]
        predicates[0] = predicates[0].plus("chapter", *clause.all("chapter"))
        predicates[0] = predicates[0].plus("with", *clause.all("with"))
        predicates = [self._filled_in(predicate) for predicate in predicates]
        self._last_said = predicates
        misreadings.check_clause(self.names, subject, predicates)
        if subject.tag == "they" and self.births.awaited and (names := _named_complement(predicates[0])):
            self.sure = True
            return self.births.tell([], items(names), born=True)
        predicates.sort(key=lambda predicate: predicate.tag != "instead")
        if subject.tag == "noun" and not subject.has("names") and any(map(_named_complement, predicates)):
            return self._said_backwards(subject, predicates)
        if len(predicates) == 1 and (phrases := self.births.announced(subject, predicates[0])):
            self.sure = True
            return self.births.tell([], phrases, born=True)
        rabbits = self.rabbits(subject, self._want(predicates[-1], subject), introducing=self._introduces(predicates))
        for predicate in predicates:
            self.affirm(rabbits, predicate)
        return rabbits

    def _filled_in(self, node: Node) -> Node:
        """Completes "Tom is Pip's friend, and Pip is Tom's"."""
        heads = [part for said in self._last_said for role, part in said.walk() if role == "head"]
        if node.has("elided") and heads:
            return node.without("head").plus("head", heads[-1])
        return node._replace(slots=tuple((role, self._filled_in(part)) for role, part in node.slots))

    def _ditto(self, clause: Node) -> list[RabbitId]:
        if not self._last_said:
            raise NotFollowedError
        return self._said(clause.plus("where", *self._last_said))

    def _said_backwards(self, noun: Node, predicates: Sequence[Node]) -> list[RabbitId]:
        """ "Lupin's mother is Juniper", where it is the complement that has the name."""
        rabbits: list[RabbitId] = []
        for predicate in predicates:
            complement = _named_complement(predicate)
            if complement is None:
                self.affirm(rabbits or self.rabbits(noun), predicate)
            elif predicate.has("not", "former") or predicate.tag == "instead":
                self.facts.describe(self.rabbits(complement), noun, _denial(predicate))
            elif complement.tag == "noun" or any(item.tag == "noun" for item in items(complement)):
                rabbits = self._with_described(noun, complement)
            else:
                rabbits = self._titled(noun.plus("names", complement))
        return []

    def _with_described(self, noun: Node, complement: Node) -> list[RabbitId]:
        """ "Lupin's mother is a doe called Juniper"."""
        if any(each.offspring for each in relations(noun, self.names.sentence)):
            return self.births.tell([], [noun, *items(complement)], born=False)
        owners = self.facts.owners(noun, relations(noun, self.names.sentence))
        rabbits = self.rabbits(complement)
        self.facts.describe(rabbits, noun, owners=owners)
        return rabbits

    def _want(self, predicate: Node, subject: Node) -> str:
        heads = [node.tag for role, node in predicate.walk() if role == "kin"]
        if predicate.tag == "has" or (heads and heads[0].startswith(("mate", "parent"))):
            return "couple"
        if subject.tag == "they":
            return "kits"
        return (
            "unsexed"
            if (heads and heads[0].startswith("rabbit "))
            or (predicate.anywhere("trait") and not predicate.anywhere("of") and not heads)
            else ""
        )

    def _introduces(self, predicates: Sequence[Node]) -> bool:
        return any(role == "kin" and node.tag.startswith("rabbit ") for role, node in predicates[0].walk())

    def _mention(self, clause: Node) -> list[RabbitId]:
        subject = as_noun(clause.one("subject")).plus("names", *clause.all("names"))
        if clause.has("unknown") or subject.has("unknown"):
            having.unknown_parent(self, subject, [])
            return []
        just_names = subject[1:3] == clause[1:3] and subject.tag in ("named", "group")
        if just_names and self.births.awaited:
            self.sure = True
            return self.births.tell([], items(subject), born=True)
        if (subject.tag == "noun" and not subject.has("names")) or (just_names and not subject.anywhere("where")):
            raise NotFollowedError
        rabbits = self.rabbits(subject, introducing=True)
        for predicate in clause.all("where"):
            self.affirm(rabbits, predicate)
        owned = subject.tag == "noun" and relations(subject, self.names.sentence)[:1]
        return [] if owned and owned[0].kind != "rabbit" else rabbits

    def rabbits(self, node: Node, want: str = "", introducing: bool = False) -> list[RabbitId]:
        """Those that a phrase means. It adds any who are new, and records whatever it says of them in passing."""
        node = as_noun(node)
        if node.tag == "noun":
            return self._titled(node) if node.has("names") else self._described(node)
        if node.tag not in ("named", "group"):
            return self._pronoun(node.tag, want)
        phrases = items(node)
        found: list[list[RabbitId]] = []
        for each in phrases:
            self.names.antecedent = found[-1] if found else []
            found.append([self._named(each, introducing)] if each.tag == "named" else self.rabbits(each))
        self.names.antecedent = []
        named = [(each, rabbits[0]) for each, rabbits in zip(phrases, found, strict=True) if each.tag == "named"]
        self.gloss([each for each, _ in named], [rabbit for _, rabbit in named])
        return list(dict.fromkeys(one for rabbits in found for one in rabbits))

    def owners(self, node: Node, want: str, besides: Sequence[RabbitId] = ()) -> list[RabbitId]:
        """In "Pip is her brother", "her" is someone `besides` Pip."""
        if node.tag in PRONOUN_SEX:
            return self._pronoun(node.tag, want if want == "kits" else "owner", besides)
        return self.rabbits(node, want)

    def _pronoun(self, word: str, want: str, besides: Sequence[RabbitId] = ()) -> list[RabbitId]:
        rabbits = self.names.pronoun(word, want, besides)
        if word in PRONOUN_SEX:
            self.recorder.sex(rabbits[0], PRONOUN_SEX[word])
        return rabbits

    def _named(self, node: Node, introducing: bool, new: bool = False) -> RabbitId:
        candidates = [] if new else self.names.candidates(node)
        whole = self.names.candidates(node, whole=True)
        if introducing and not whole and all(self.warren.rabbit(one).sex for one in candidates):
            candidates = []
        if not candidates:
            self.unsure_name |= not self.names.sentence.words[node.one("name").start].capital
            rabbit = self.recorder.add(self.names.spelling(node))
            self.names.note(rabbit)
            return rabbit
        for predicate in node.all("where") if len(candidates) > 1 else ():
            candidates = self.warren.by_age(self.select.fitting(set(candidates), predicate)) or candidates
        return self.names.pick(node, candidates, same_as_before=True)

    def gloss(self, phrases: Sequence[Node], rabbits: Sequence[RabbitId]) -> None:
        """Records what follows each name. In "Burr and Sedge (bucks)", that goes for both."""
        plain: list[RabbitId] = []
        for phrase, rabbit in zip(phrases, rabbits, strict=True):
            plain.append(rabbit)
            for predicate in phrase.all("where"):
                self.affirm(plain if phrase.has("all") or self._plural(predicate) else [rabbit], predicate)
            plain = [] if phrase.has("where") else plain

    def _plural(self, predicate: Node) -> bool:
        words = self.names.sentence.words
        if predicate.tag == "is_now" and words[predicate.start].key in ("are", "were"):
            return True
        what = as_noun(predicate.one("what")) if predicate.tag == "is" else predicate
        all_of_them = words[predicate.start].key in ("all", "both")
        return all_of_them or (
            what.tag == "noun"
            and any(each.plural or each.kind == "litter" for each in relations(what, self.names.sentence))
        )

    def _titled(self, noun: Node) -> list[RabbitId]:
        kin = relations(noun, self.names.sentence)
        owned = noun.has("of", "with", "sire", "dam") or self.births.awaited
        if kin and kin[0].offspring and (owned or kin[0].kind == "litter" or kin[0].plural):
            self.sure = True
            return self.births.tell([] if owned else self.mates_in_mind(), [noun], born=False)
        phrases = items(noun.one("names"))
        if any(each.tag != "named" for each in phrases):
            raise NotFollowedError
        lone = len(kin) == 1 and not kin[0].plural
        if noun.has("abutting") and (
            any(misreadings.is_mere_word(self.names, each) for each in phrases) or (lone and len(phrases) > 1)
        ):
            raise NotFollowedError
        if (noun.number("number") or 0) > len(phrases) and noun.has("abutting"):
            raise NotFollowedError
        if noun.number("number") not in (None, len(phrases)):
            raise RefusedError(f"You counted {noun.number('number')}, but named {len(phrases)}.")
        owners = self.facts.owners(noun, kin)
        rabbits = [self._named(each, True, new=self._is_another(noun, each)) for each in phrases]
        self.sure = self.sure or noun.has("head")
        self.facts.describe(rabbits, noun, owners=owners)
        self.gloss(phrases, rabbits)
        return rabbits

    def mates_in_mind(self) -> list[RabbitId]:
        """The pair to whom kits belong, when the line has spoken of mates and gives the kits no parents."""
        couple = self.names.couple() if self.subjects else []
        return couple if len(couple) == 2 and couple[0] in self.warren.mates(couple[1]) else []

    def _is_another(self, noun: Node, name: Node) -> bool:
        """Whether "a buck named Comfrey" must be someone other than the Comfreys on record."""
        kin = relations(noun, self.names.sentence)
        if not noun.has("indefinite") or self.recorder.correcting or not kin or kin[0].kind != "rabbit":
            return False
        christened = self.names.sentence.words[name.start - 1].key in ("called", "named")
        if (christened or noun.has("abutting")) and (noun.has("another") or "new" in noun.tags("trait") or kin[0].nth):
            return True
        known = map(self.warren.rabbit, self.names.candidates(name))
        return not any(one.alive and (not kin[0].sex or one.sex in (kin[0].sex, None)) for one in known)

    def _described(self, noun: Node) -> list[RabbitId]:
        kin = relations(noun, self.names.sentence)
        if noun.has("indefinite", "any", "none") or not kin:
            raise NotFollowedError
        if noun.has("of"):
            rabbits = self.select.rabbits(noun)
        elif kin[0].offspring and not noun.has("trait", "where"):
            latest = self.warren.litters()[-1:]
            rabbits = self.names.kits() or [kit for litter in latest for kit in litter.kits]
        elif kin[0].steps == PARENT and noun.has("definite"):
            rabbits = self.select.rabbits(noun)
        else:
            raise NotFollowedError
        if not rabbits:
            raise UnknownKinError("The records do not show who that is yet. Use a name.")
        if len(rabbits) > 1 and not (kin[0].plural or kin[0].kind == "litter" or len(kin) > 1):
            raise RefusedError(f"That could be {listing(map(self.warren.name, rabbits[:6]), 'or')}. Use a name.")
        self.names.note(*rabbits)
        return rabbits

    def affirm(self, rabbits: Sequence[RabbitId], predicate: Node, denial: str = "") -> None:
        match predicate.tag:
            case "is_now" | "negated" | "instead":
                for inner in predicate.all("state", "act"):
                    self.affirm(rabbits, inner, _denial(predicate))
            case "is":
                whats = items(predicate.one("what"))
                respectively = len(whats) == len(rabbits) and all(what.has("indefinite") for what in whats)
                for place, what in enumerate(whats):
                    self.facts.describe(
                        [rabbits[place]] if respectively else rabbits,
                        what.plus("within", *predicate.all("within")).plus("with", *predicate.all("with")),
                        denial,
                    )
            case "has" if denial and not predicate.anywhere("names", "of", "with"):
                lacked = (what.plus("none", what) for what in predicate.all("what"))
                having.have(self, rabbits, predicate.without("what").plus("what", *lacked))
            case "has" if not denial:
                having.have(self, rabbits, predicate)
            case "trait" if predicate.tags("trait") == ["dead"] and not denial:
                happenings.died(self, rabbits, predicate)
            case "trait":
                self.facts.trait(rabbits, predicate.one("trait").tag, denial)
            case "died" if not denial:
                happenings.died(self, rabbits, predicate)
            case "died" if predicate.has("cause", "killer"):
                raise NotFollowedError('Say what did happen, starting with "actually".')
            case "died":
                self.facts.trait(rabbits, "dead", denial)
            case "joined" | "left" | "born" if not denial:
                happenings.moved(self, rabbits, predicate)
            case "parted":
                happenings.parted(self, rabbits, predicate)
            case "renamed" if len(rabbits) == 1 and not denial and rabbits[0] not in self.recorder.added:
                self.recorder.rename(rabbits[0], self.names.spelling(items(predicate.one("names"))[0]))
                self.sure |= predicate.has("now")
            case "nothing" | "here":
                pass
            case _:
                raise NotFollowedError


def _named_complement(predicate: Node) -> Node | None:
    state = predicate.get("state") or predicate
    if state.tag == "renamed" and not state.has("now"):
        return state.one("names")
    what = as_noun(state.one("what")) if state.tag == "is" and not state.has("within") else None
    named = what and all(each.tag == "named" or each.has("names") for each in what.all("item") or [what])
    return what if named else None


def _denial(predicate: Node) -> str:
    """ "ended" for what is no longer so, "mistaken" for what never was, and nothing for what is."""
    if predicate.has("ended", "former"):
        return "ended"
    return "mistaken" if predicate.has("not") or predicate.tag in ("negated", "instead") else ""
