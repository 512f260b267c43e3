adventure:
  title: The Grey Doe
  setting: downland farm
  shape: haunting
  called_by: [autumn, peace, few]
  retold:
    town edge: {the high down: the playing field, the yew wood: the churchyard}
    deep winter: {the high down: the fir plantation, the yew wood: the fallen ash}
  aim: the grey doe
  about: >-
    A pale doe is seen at dusk, and whoever she looks at is said to die. The one she looked at has stopped eating. She is
    a living rabbit, white with age or with ash, whom the storyteller once left for dead and has since made a legend of.

  cast:
    - id: teller
      about: who made the story, to bury a true one
      role: storyteller
      says: She comes for those who are wanted. It's a very old tale. I've always told it so.
      guarded: Who told it to me? One doesn't remember. It's in the air.
    - id: marked
      about: who has been looked at, and is dying of it
      says: There's no need to save me any. I shan't be needing it.
    - {id: healer, about: who can find nothing wrong, role: healer, says: "Sound as a nut, and sinking like a stone. I've no leaf for it."}
    - id: ghost
      about: who was left in a wire by her mate or brother, and lived
      looks: ash-pale doe
      sex: doe
      says:
        - {text: "I only wanted to see how my kit had turned out. I've been three years getting up the nerve.", when: [mother]}
        - {text: "I wasn't looking at that child. I was looking at {teller}, just behind. I mean to go on looking.", when: [grudge-held]}

  truths:
    - {id: mother, text: "{ghost} bore {marked}, and has come to look at her kit."}
    - {id: grudge-held, text: "{ghost} has come to be seen by {teller}, who ran. {marked} was merely in the way."}

  things:
    - {name: untouched food, at: home, also: [food, heap, greens], kind: plant, look: "The untouched food lies in front of {marked}, three days deep."}
    - {name: sitting place, at: the high down, also: [place, spot, form, skyline], kind: hole, when: [vigil], look: "The sitting place is on the skyline, just where she is seen."}
    - {name: old wire, at: the yew wood, also: [wire, snare, peg], kind: string, when: [lair], look: "The old wire has grown into a root. Its loop has been bitten through, which takes about four days."}
    - {name: dark hollow, at: the yew wood, also: [hollow, hole, den], kind: hole, when: [lair], look: "Something pale is at the back of the dark hollow, not breathing as hard as it can."}

  clues:
    - id: seen-at
      fact: The grey doe is seen at dusk, on the high down.
      sources:
        - {ask: marked, text: "On the high down, at dusk. All grey, and the light going through her. She looked and looked."}
        - {ask: teller, text: "She sits on the high down as the light goes. Three days after, you follow her. That's the tale."}
    - id: new-tale
      fact: Nobody had heard of the grey doe before {teller} began telling of her.
      about: [story, tale, old, before]
      sources:
        - {ask: healer, text: "Old tale, my foot. My mother knew every tale there was, and she never had that one. It began with {teller}."}
        - {look: untouched food, text: "Somebody has been adding the very best of their own, at night. It smells of {teller}, who never gives anything away, and who never told this tale until three years ago."}
    - id: solid
      fact: The grey doe eats, and leaves droppings, and lives in the yew wood.
      when: [vigil]
      deed: "{hero} found that the ghost left droppings."
      sources:
        - {look: sitting place, text: "There are droppings in it. The dead have many powers, but not that one. Lame prints go off to the yew wood."}
        - {notice: the high down, text: "You smell for the grave, and get old doe, with a bad foot, from the direction of the yew wood."}
    - id: left
      fact: "{teller} left a doe in a wire three years ago, and said that she had vanished."
      sources:
        - {press: teller, text: "There was a doe. There was a wire. I said I'd fetch help, and I ran, and when I got home I found I was saying something else."}
        - {look: old wire, text: "Two sets of old toothmarks. One gave up after a few bites, and has {teller}'s gap in it. The other went on."}

  beats:
    - id: looked-at
      at: home
      text: >-
        The grey doe has looked at {marked}, and everybody knows what that means, because {teller} tells it so well.
        {marked} has lain down behind some untouched food to wait. {healer} gives it two days.
      deed: "{hero} went looking for a ghost, because {marked} was dying of her."
      task: Learn what is known of the grey doe, and how long it has been known.
      ways: [{id: asked, needs: [seen-at, new-tale|left], to: vigil}]
    - id: vigil
      at: the high down
      task: Find out what she is.
      scene: Nobody is in the sitting place just now. Your fur is standing up all the same.
      ways:
        - {id: sit-out, do: "wait here for her until dusk", like: ["keep vigil", "meet her eye", "sit in her place"], move: resist-panic, hour: dusk, text: "She rises out of the ground, grey as breath, and looks at you. You look back. She sneezes, and limps off towards the yew wood.", clues: [solid], miss: {text: "She rises out of the ground, and you are some way off before you think: she was limping. Towards the yew wood.", hour: dusk, clues: [solid], to: lair}, to: lair}
        - {id: track, do: "follow the lame prints", like: ["track her", "go after the ghost"], needs: [solid], text: "For a ghost, she goes round a great many thistles.", to: lair}
    - id: lair
      at: the yew wood
      task: Get her to come out of the dark hollow.
      scene: The prints pass an old wire, and end at a dark hollow.
      ways:
        - {id: go-in, do: "go into the dark hollow", like: ["crawl in", "touch her"], things: [dark hollow], move: resist-panic, text: "You put out your nose, and it meets another. It is warm.", miss: {text: "You both scream. It clears the air.", to: living}, to: living}
        - {id: name-it, do: "say that {teller} is sorry", like: ["tell her I know about the wire", "speak of the storyteller"], needs: [left], locked: "You would need something to say that she has waited to hear.", text: "\"Is that so,\" says the dark. \"I should like to hear it from {teller.him}.\"", to: living}
    - id: living
      turn: true
      at: the yew wood
      cast: {ghost: the yew wood}
      clues: [left]
      text:
        - Her name is {ghost}. She was four days in the wire where {teller} left her, and came out of it this colour.
        - {text: "\"That's my kit,\" she says. \"I only wanted to look. What do you mean, dying?\"", when: [mother]}
        - {text: "\"I was looking at {teller},\" she says. \"What child? What do you mean, dying?\"", when: [grudge-held]}
      deed: "{hero} found the grey doe alive: {ghost}, whom {teller} had left in a wire."
      task: Settle how {marked} is to be cured.
      ask: She will do whatever will get the young one eating. What do you ask of her?
      ways:
        - {id: by-day, do: "bring her home by daylight", like: ["tell everyone the truth", "show them she is alive"], price: "{teller} will never be listened to again", text: "She is afraid of the open, and of the warren more. She comes.", to: unmasked}
        - {id: last-haunting, do: "have her haunt once more, and lift the curse", like: ["play the ghost", "keep the legend", "pretend"], price: "she must stay dead, and alone", text: "She does it beautifully. She says, not you, child, not for years, and fades behind a bush.", to: legend}
        - {id: fetch-teller, do: "send {teller} to live here with her", like: ["make the storyteller face her", "make amends"], price: "the warren loses its stories", text: "It takes one sentence, in {teller}'s ear. {teller.he} tells {marked} that it was all made up, and walks out.", to: amends}

  endings:
    - {id: unmasked, result: won, deed: "{hero} brought {ghost} home alive, and ended the tale of the grey doe.", home: "{ghost} treads on {marked}'s foot, and {marked} says ow, and then eats for an hour. {teller} has gone to the back.", joins: [ghost], cast: {ghost: you}, favour: [ghost, marked], grudge: [teller], roles: {teller: forager}, crowding: 1}
    - {id: legend, result: won, deed: "{hero} had the grey doe lift her curse, and kept her secret.", home: "{marked} is eating, and rather grand about having been spared. {teller} knows that you know.", favour: [marked, teller], thread: "{ghost} is alive and alone at the yew wood.", custom: "A mouthful is left on the skyline for the grey doe."}
    - {id: amends, result: won, deed: "{hero} sent {teller} back to the doe whom {teller.he} had left in a wire.", home: "{marked} is eating. The evenings are very long.", leaves: [teller], favour: [ghost, marked], crowding: -1}
    - {id: abandoned, result: lost, text: "Some things are better not looked into.", deed: "{hero} left {marked} to the grey doe.", home: "{marked} has gone out at dusk, to save her the walk.", leaves: [marked]}
