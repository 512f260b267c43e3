"""Doing beforehand what the first lines of a session would otherwise wait for."""

from gm_assistant.content.library import library
from gm_assistant.narration import home_words
from gm_assistant.narration.family import hearing
from gm_assistant.narration.inquiries import facet_of
from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.phrases import cues_in
from gm_assistant.narration.prep import wording
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.sayings.likeness import groups_of
from gm_assistant.narration.sayings.nearest_question import wordings_of
from gm_assistant.narration.sayings.shared_words import concordance_of
from gm_assistant.narration.speech.small_talk import traits_in
from gm_assistant.narration.table.script import pattern
from gm_assistant.narration.wider_nouns import kind_by_meaning
from gm_assistant.world.remarks import GISTS, TALK

_PHRASED = "adventure choices cues deeds fiction inquiries memories plain_wording scene speech things"


def _compile_phrasings() -> None:
    for file in _PHRASED.split():
        for section, entries in intents(file).items():
            for key, entry in entries.items() if isinstance(entries, dict) else ():
                if isinstance(entry, list) and all(isinstance(one, str) for one in entry):
                    phrasing(file, section, key)
    for key in intents("table")["patterns"]:
        pattern(key)
    facet_of("what is it?")
    wording.compile_all()


def warm_up(reader: Reader) -> None:
    content = library()
    _ = content.nouns, content.things, content.plans, content.tables, content.folk, kind_by_meaning("gazebo")
    _compile_phrasings()
    home_words.compile_all()
    hearing.compile_all()
    concordance_of(groups_of(content, TALK))
    _ = wordings_of(content, "questions"), wordings_of(content, "whethers"), content.moves, cues_in("")
    _ = traits_in(content, TALK), traits_in(content, GISTS)
    for among in content.sayings if reader.has_encoder else ():
        reader.meanings.sorter(groups_of(content, among))
