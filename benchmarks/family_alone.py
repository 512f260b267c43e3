"""The family records alone, without a game around them."""

from dataclasses import replace

import spacy

from gm_assistant.narration.family.hearing import hear
from gm_assistant.narration.family.reader import read
from gm_assistant.text import clean, straighten
from gm_assistant.views.family_reply import family_reply


class Family:
    def __init__(self):
        self.tokenizer = spacy.blank("en").tokenizer
        self.last_named = ()

    def hear(self, line, warren, context):
        def plainly(words, within):
            return read(words, self.tokenizer, warren, within)

        outcome = hear(straighten(clean(line)), warren, replace(context, last_named=self.last_named), plainly)
        reply = family_reply(warren, outcome) if outcome else None
        self.last_named = (reply and reply.named) or self.last_named
        return reply
