# Moves about other rabbits, and other talkers.
moves:
  - effect: sour
    after: [speak-plainly]
    lines:
      - "{npc} hears an insult in it, and will be hearing it for a long time."
      - "{npc} turns round and grooms, slowly, with great attention."
      - '"Your mother talked like that," says {npc}. It is not a compliment.'
      - "{npc} had been going to offer. Not now that it has been asked for."
      - '"And when I needed something," says {npc}, "where were you?"'
      - "{npc} agrees with every word, in a voice that means to do the opposite."
      - "{npc}'s ears go flat. That was the one thing not to mention."
      - "{npc} decides that this is a trick, and feels clever for seeing it."
      - '"I will be telling the others you said that," says {npc}.'
      - "{npc} laughs, and then sees that it was not a joke, and stops."
      - "{npc} kicks a little earth in {your} direction. Only a little."
      - '"So that is what you think of me," says {npc}.'
  - effect: sour
    after: [storyteller]
    lines:
      - "{npc} was there, and says that it did not happen like that."
      - The fool in the story is a great deal like {npc}, who has noticed.
  - effect: sour
    after: [tooth-and-claw]
    lines:
      - "{npc} steps out of the way of it, and will never forget that it was tried."
      - "{npc} sits on {you} until it is over, and tells everyone."
  - effect: sour
    after: [sneak, pay-attention]
    lines:
      - '"Looking for something?" says {npc}, from just behind {you}.'
      - "{npc} catches {you} at it, and draws the worst conclusion."
  - effect: sour
    after: [dig]
    lines:
      - Every pawful has landed on {npc}.
  - effect: sour
    after: [bolt]
    lines:
      - "{npc} is bowled flat, and takes it personally."
      - "{npc} sees how quickly a friend can be left behind."
  - effect: sour
    lines:
      - "{npc} has seen enough, and moves off a little way."
      - "{npc} was counting on {you}, and is now counting on somebody else."
      - "{npc} says nothing, in a marked manner."
  - effect: spoil
    after: [speak-plainly]
    lines:
      - {text: "It slips out: where the warren is, and how poorly it is guarded.", end: the secret that slipped}
      - {text: "The answer is no, and by tomorrow the asking will be all over the country.", end: the gossip}
      - {text: Somehow it ends with a promise made and nothing got for it., end: a rash promise}
      - {text: The words are taken for a challenge. It will be taken up another day., end: the challenge}
  - effect: delay
    after: [speak-plainly]
    lines:
      - The answer begins with somebody's grandmother and never gets to yes.
      - It goes round three times, and ends where it began.
      - There is a silence, and it is allowed to go on for a very long time.
  - effect: panic
    after: [speak-plainly]
    lines:
      - The answer is a long, measuring look.
      - '"The last rabbit said that too," comes the reply.'
      - Halfway through, {your} voice goes up into a squeak and stays there.
  - effect: panic
    after: [help, hinder]
    lines:
      - Fear is catching, and it goes the wrong way.
      - A hind foot, meant for nobody, catches {you} under the chin.
      - From close up, it is plain how bad things really are.
      - The right words were there a moment ago. What comes out is a whimper.
  - effect: apart
    after: [help, hinder]
    lines:
      - The shove goes wide, and carries {you} off down the wrong side.
      - Going back for a friend leaves {you} behind everyone.
      - The others take the signal to mean "go on without me".
  - effect: delay
    after: [help, hinder]
    lines:
      - Both go the same way, then both go the other. It takes some sorting out.
      - It turns into an argument about who was helping whom.
  - effect: block
    after: [help, hinder]
    lines:
      - Two rabbits reach {refuge} at once, and the way in collapses.
  - effect: panic
    after: [storyteller]
    lines:
      - The tale takes a turn of its own, towards the part that nobody tells.
      - The ending has gone. In its place is a silence with something in it.
      - Just as the enemy in the story draws breath, so does something outside.
  - effect: delay
    after: [storyteller]
    lines:
      - The tale sprouts three more, and none of them ends.
  - effect: spoil
    after: [storyteller]
    lines:
      - {text: A youngster takes the story for instructions., end: the youngster who believed it}
  - effect: spoil
    after: [birth-a-litter]
    lines:
      - {text: The nest is damp right through. Another must be found., end: a dry nest}
      - {text: "The smell of the birth has gone up the run, out into the air.", end: the scent of the nest}
      - {text: "It has taken all the strength that there was, and that will need better grazing than this.", end: grazing for the mother}
      - {text: Another doe has her eye on this nest., end: the other doe}
  - effect: delay
    after: [birth-a-litter]
    lines:
      - It goes on far longer than it should, and afterwards there is only sleep.
