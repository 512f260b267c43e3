"""Looking up manners, wants, roles and the talk of other animals. Later entries replace earlier ones."""

from collections.abc import Sequence

from gm_assistant.content.schema import Folk, Manner, Role, Tongue, Wish


class Census:
    def __init__(self, written: Sequence[Folk]) -> None:
        self.written = written
        self.manners = {manner.text: manner for folk in written for manner in folk.manners}
        self.wants = {want.text: want for folk in written for want in folk.wants}
        self.roles = {role.name: role for folk in written for role in folk.roles}
        tongues = (tongue for folk in written for tongue in folk.creatures)
        self.tongues = {animal.lower(): tongue for tongue in tongues for animal in tongue.animals or ("",)}

    def manner(self, text: str) -> Manner:
        return self.manners.get(text) or Manner(text=text)

    def want(self, text: str) -> Wish:
        return self.wants.get(text) or Wish(text)

    def role(self, name: str) -> Role:
        return self.roles.get(name) or Role(name, "I do what wants doing.", "Keep your ears up.")

    def tongue(self, animal: str) -> Tongue:
        return self.tongues.get(animal) or self.tongues[""]
