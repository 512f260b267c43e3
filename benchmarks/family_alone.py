"""The family records alone, without a game around them."""

from dataclasses import replace

import spacy

from gm_assistant.narration.family.reader import read
from gm_assistant.text import clean, straighten
from gm_assistant.views.family_reply import family_reply


class Family:
    def __init__(self):
        self.tokenizer = spacy.blank("en").tokenizer
        self.last_named = ()

    def hear(self, line, warren, context):
        outcome = read(straighten(clean(line)), self.tokenizer, warren, replace(context, last_named=self.last_named))
        reply = family_reply(warren, outcome) if outcome else None
        self.last_named = (reply and reply.named) or self.last_named
        return reply
