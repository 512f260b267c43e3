# The pattern for "I want to find my brother". The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Search
  setting: anywhere
  shape: search
  aim: THE AIM
  about: Somebody dear is missing. The trail is good for three stages, and at the end they have a reason for not having come home.

  cast:
    - id: sought
      about: who is looked for
      looks: travel-worn rabbit
      says:
        - {text: "I thought nobody would come. I had got used to thinking it.", when: [lamed]}
        - {text: "I can't come. I gave my word to somebody who kept theirs.", when: [beholden]}
      talk:
        - {about: [happen, why, gone, leg, hurt], when: [lamed], text: "Something had me by the leg, and changed its mind. I came this far on three."}
        - {about: [happen, why, gone, word, promise], when: [beholden], text: "I was three parts dead, and {host} fed me. Now {host.he} can't see to feed."}
    - id: host
      about: who took the lost one in
      looks: old white-eyed hermit
      meet: An old rabbit with white eyes, {host}, turns an ear towards you.
      says:
        - {text: "That leg wants a moon's rest. Or four good friends.", when: [lamed]}
        - {text: "I never asked {sought.him} to stay. I only never asked {sought.him} to go.", when: [beholden]}
    - id: gossip
      about: who sees everybody go by
      animal: wren
      at: FIRST PLACE
      meet: A wren is scolding, in case it should be needed.
      says: Rabbits! You all look like the same rabbit.

  truths:
    - {id: lamed, text: "{sought} is too lame to travel, and too proud to send word."}
    - {id: beholden, text: "{sought} owes a life to {host}, who has gone blind."}

  things:
    - {name: old form, at: FIRST PLACE, also: [form, hollow, bed], kind: hole, look: "Somebody lay up in this old form for a day or two, and did not sleep much."}
    - {name: snagged fur, at: SECOND PLACE, also: [fur, tuft], kind: fur, when: [onward], look: "The snagged fur is a colour that you would know anywhere."}
    - {name: second set of prints, at: SECOND PLACE, also: [prints, tracks, footprints], kind: tracks, when: [onward], look: "The second set of prints is broad, slow and old."}
    - {name: hidden door, at: LAST PLACE, also: [door, hole, burrow, entrance], kind: hole, when: [door], look: "The hidden door has been packed with dead stalks, by somebody who is good at it."}

  clues:
    - id: passed
      fact: "{sought} was alive at FIRST PLACE, and went on towards SECOND PLACE."
      deed: "{hero} found the first trace of {sought}."
      sources:
        - {look: old form, text: "It still smells, very faintly, of {sought}. The way out is towards SECOND PLACE."}
        - {ask: gossip, text: "One like you? Lay there two days, sighing. Then off to SECOND PLACE, and good riddance."}
        - {notice: FIRST PLACE, text: "Under everything else there is one thread of {sought}. It leads towards SECOND PLACE."}
    - id: company
      fact: "{sought} met somebody at SECOND PLACE, and they went to LAST PLACE together."
      when: [onward]
      sources:
        - look: snagged fur
          text:
            - {text: "It was not shed. It was pulled. After it {sought} goes on three legs, leaning on somebody, to LAST PLACE.", when: [lamed]}
            - {text: "It is dull and dry: starved fur. Somebody brought food here, and then led the way to LAST PLACE.", when: [beholden]}
        - {look: second set of prints, text: "They come alone, and leave beside {sought}'s, very close, towards LAST PLACE."}
        - {notice: SECOND PLACE, text: "Two rabbits left here together, slowly, for LAST PLACE. One was {sought}."}

  beats:
    - id: trace
      at: FIRST PLACE
      text: Nobody has seen {sought} for a long time. But everybody who leaves goes by FIRST PLACE.
      deed: "{hero} set out to find {sought}."
      task: "The search, 1 of 4: find some trace of {sought}."
      scene: There is an old form here, out of the wind.
      ways: [{id: traced, needs: [passed], to: onward}]
    - id: onward
      at: SECOND PLACE
      task: "The search, 2 of 4: learn what became of {sought} next."
      scene: Some snagged fur stirs at the height of a shoulder. Beside it is a second set of prints.
      ways: [{id: followed, needs: [company], to: door}]
    - id: door
      at: LAST PLACE
      task: "The search, 3 of 4: get past the hidden door."
      scene: The trail ends at nothing, until you see that the nothing is a hidden door. Behind it, somebody stops chewing.
      ways:
        - id: call
          do: call {sought} out
          like: [shout the name, say who I am, tell them I am a friend, plead to be let in]
          move: speak-plainly
          demand: A cracked voice wants to be told one thing that only {sought} would know about you.
          text: There is a silence, and then a voice that you know says, "Don't be stupid. It can't be."
          miss: {text: "They take you for a stoat's trick, and go out by the back. You run them down in the open.", panic: 1, to: found}
          to: found
        - id: dig-in
          do: dig through the hidden door
          like: [pull out the stalks, force a way in, open the door, go inside]
          things: [hidden door]
          move: dig
          text: The stalks come out in one plug, and you fall in after them, on top of somebody who says your name.
          miss: {text: "You bring the lintel down on three heads. One of them swears in a way that you know.", grudge: [host], to: found}
          to: found
    - id: found
      turn: true
      at: LAST PLACE
      cast: {host: LAST PLACE, sought: LAST PLACE}
      text:
        - It is {sought}, thinner and older, and for a while nobody says anything sensible.
        - {text: "Then you see the leg. It will not carry {sought.him} home, not at any pace that is safe.", when: [lamed]}
        - {text: "Then you ask when {sought.he} can start, and {sought.he} looks at {host}, who is blind, and eats what {sought} brings.", when: [beholden]}
      deed: "{hero} found {sought} alive, at LAST PLACE."
      task: "The search, 4 of 4: settle where {sought} is to live."
      ask: "\"Well,\" says {sought}. \"Now what?\""
      ways:
        - id: both
          do: bring them both home
          like: [take both, everyone comes, bring the hermit too]
          price: two slow mouths for the warren to feed
          text: "{host} says that it is out of the question, and is ready before either of you."
          to: together
        - id: one
          do: take {sought} alone
          like: [leave the hermit, just the two of us, come home now]
          price: "{host} will not last long alone"
          text: "\"Go on,\" says {host}. \"I like the quiet.\" {sought} looks back until there is nothing to look at."
          to: parted
        - id: let-be
          do: let {sought} stay
          like: [leave them in peace, say goodbye, go back without]
          price: you go home as you came
          text: You stay the night, and tell all the news twice. It is easier to leave than you feared, and that is the worst of it.
          to: apart

  endings:
    - {id: together, result: won, deed: "{hero} brought {sought} home, and blind {host} too.", home: "{sought} stands in the doorway and breathes in for a long time.", joins: [sought, host], favour: [sought, host], cast: {sought: you, host: you}, food: -1, crowding: 1}
    - {id: parted, result: won, deed: "{hero} brought {sought} home, and left {host} alone in the dark.", home: "{sought} is made much of, and saves a little from every meal without noticing.", joins: [sought], cast: {sought: you}, thread: "{host} is blind and alone at LAST PLACE."}
    - {id: apart, result: won, deed: "{hero} found {sought}, and let {sought.him} stay at LAST PLACE.", home: "They ask if you found anything. You say that you did.", favour: [sought, host]}
    - {id: abandoned, result: lost, text: "You turn back. The trail will be colder next time.", deed: "{hero} turned back from the search for {sought}.", thread: "{sought} has not been brought home."}
