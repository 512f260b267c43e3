# The pattern for bringing home somebody whose whereabouts are known. LAST PLACE is where they were last seen.
adventure:
  title: A Return
  setting: anywhere
  shape: homecoming
  aim: SHORT AIM
  about: Somebody is living outside the warren. It must be talked into having them, and they must be talked into coming, and one of the two has a reason.

  cast:
    - id: sought
      about: who is to be brought home
      looks: thin outsider
      says:
        - {text: "I have managed. I would like that noticed, before anybody is kind.", when: [not road]}
        - {text: "I keep thinking that I ought to be looking behind me.", when: [road]}
      guarded: I like it here. The air is very fresh, especially at night.
    - id: chief
      about: who will not have it said that it was forced on anybody
      role: chief
      says: I have nothing against it. But a warren is a heap, and I can't put a rabbit in it that the heap won't lie next to.
    - id: objector
      about: who is loudest against it
      seasoned: true
      says:
        - {text: "There is no room. I have said so to everybody, and I shall go on saying so.", when: [not wrong]}
        - {text: "So you have heard. I suppose that you will do as you like with it.", when: [wrong]}
      guarded: I have my reasons, and they are the warren's reasons.
    - id: gossip
      about: who sees what is left out at night
      animal: robin
      at: FIRST PLACE
      meet: A robin comes to see whether you are going to dig anything up.
      says: I don't take sides. I take worms.

  truths:
    - {id: refused, text: "{sought} came to the door one bad night, and {objector}, on watch, turned {sought.him} away."}
    - {id: robbed, text: "{objector} has been taking the food that others leave out for {sought}."}

  things:
    - {name: choked burrow, at: home, also: [burrow, chamber, room], kind: hole, look: "The choked burrow has been full of old bedding for as long as anybody has said that there is no room."}
    - {name: flat stone, at: FIRST PLACE, also: [stone], kind: stone, when: [halfway], look: "The flat stone is as far as anybody comes, from either side."}
    - {name: torn scrape, at: LAST PLACE, also: [scrape, bed, nest], kind: hole, when: [gone], look: "The torn scrape was where {sought} slept. Something has dug it open like a turnip."}
    - {name: thorn tangle, at: LAST PLACE, also: [tangle, thorns, thicket], kind: ground, when: [gone], look: "The thorn tangle is no place for anybody, which is its attraction."}
    - {name: open ground, at: SECOND PLACE, also: [ground, open, crossing], kind: ground, when: [road], look: "The open ground is the short way, and whatever dug out the scrape is quartering it."}
    - {name: wet ditch, at: SECOND PLACE, also: [ditch, drain], kind: ditch, when: [road], look: "The wet ditch goes the long way round, and smells of nothing but itself."}

  clues:
    - id: room
      fact: The choked burrow would house {sought}, if it were cleared.
      about: [room, where, sleep]
      sources:
        - {look: choked burrow, text: "Behind the rubbish it is dry and sound, and bigger than the chief's."}
        - {ask: chief, text: "If there were a burrow that was nobody's, now. There is the choked one. It would be hard to say no room, then."}
    - id: kindness
      fact: Some of the warren have been leaving food for {sought} on the flat stone, in secret.
      when: [halfway]
      sources:
        - {look: flat stone, text: "It is green with the juice of things left on it. You count five different rabbits of {home}, each coming alone, each thinking that it is the only one."}
        - {ask: gossip, text: "Five of your lot, one at a time, all looking over their shoulders. They leave greens on that stone, for the thin one."}
    - id: hiding
      fact: "{sought} is alive, in the thorn tangle."
      when: [gone]
      sources:
        - {search: torn scrape, text: "There is no blood. There was a back way, and it was used. It points at the thorn tangle."}
        - {search: thorn tangle, text: "In the very middle, something is taking care not to breathe."}
    - id: wrong
      fact:
        - {text: "{sought} came to the door in a hard frost, and {objector} sent {sought.him} away, and told nobody.", when: [refused]}
        - {text: "{objector} has been eating the food that was left out for {sought}.", when: [robbed]}
      about: [why, come, refuse, afraid]
      when: [reluctant]
      deed: "{hero} learned why {objector} was so set against {sought}."
      sources:
        - press: sought
          text:
            - {text: "I did come. In the frost. {objector} had the watch, and said that the whole warren had agreed. I thought that you all knew.", when: [refused]}
            - {text: "Food? On the stone? I've seen {objector} there, most nights, with a full mouth. I never had a leaf. I thought that nobody had tried.", when: [robbed]}
        - search: thorn tangle
          text:
            - {text: "{sought} has kept one thing: a tuft of {objector}'s fur, pulled out in a doorway. So {sought.he} did come home once, and was put out by the watch.", when: [refused]}
            - {text: "There is nothing in here but bark. Not one leaf from the flat stone ever came this far, and the last scent on that stone was {objector}'s.", when: [robbed]}
    - id: scentless
      fact: Nothing could follow a scent along the wet ditch.
      when: [road]
      sources:
        - {look: wet ditch, text: "There is a paw's depth of water the whole way. Nothing could follow you along it."}
        - {notice: SECOND PLACE, text: "The hunter casts about everywhere but the wet ditch, where its nose is no use."}

  answers:
    - {like: "Is there room? Where would they sleep?", clue: room}
    - {like: "Who is against it? Who would object?", text: "{objector}, chiefly. The rest say that they would not mind, if it were not for the rest."}
    - {like: "Where are they now? Where do they live?", text: "At LAST PLACE, when last heard of."}
    - {like: "Who leaves the food? What is the stone for?", clue: kindness}
    - {like: "Why will you not come? What are you afraid of? What happened?", clue: wrong}
    - {by: sought, like: "Are you hurt? What dug up your bed?", text: "I didn't stay to be introduced."}

  beats:
    - id: no-room
      at: home
      text: So you mean to THE GOAL. It is no use going until there is somewhere to come to.
      scene: "{chief} would not mind. {objector} says that there is no room, and is sitting in front of a choked burrow to say it."
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 7: get the warren to have {sought}."
      ways:
        - {id: clear-it, do: "dig out the choked burrow", like: ["clear the burrow", "make room", "get a bed ready"], things: [choked burrow], needs: [room], locked: "You would want to see whether it is worth clearing.", move: dig, text: "It takes all day. \"Well,\" says {chief}, looking in, \"that seems to be room.\"", miss: {text: "Most of it comes down on {objector}. But there is room.", grudge: [objector], to: halfway}, to: halfway}
        - {id: ask-leave, do: "persuade {chief} to have {sought} back", like: ["ask the chief to let them come", "plead their case", "beg for a welcome"], folk: [chief], move: speak-plainly, demand: "{chief} wants your word that you will answer for {sought}.", text: "\"Fetch {sought.him}, then,\" says {chief}, \"and we shall see who says what to {sought.his} face.\"", miss: {text: "{chief} will promise nothing. You will have to bring {sought.him} to the door, and chance it.", to: halfway}, to: halfway}
    - id: halfway
      at: FIRST PLACE
      hour: dawn
      task: "Your goal, 2 of 7: find some sign that {sought} would be welcome."
      scene: There is a flat stone by the path, with a wilted leaf on it.
      ways: [{id: heartened, needs: [kindness], to: gone}]
    - id: gone
      at: LAST PLACE
      task: "Your goal, 3 of 7: find {sought}."
      scene: You are too late for something. There is a torn scrape, and a silence, and beyond them a thorn tangle.
      ways:
        - {id: call, do: "call {sought} out", like: ["shout their name", "say that it is me", "say that I have come to take them home"], move: speak-plainly, demand: "A voice wants your word that you have come alone.", text: "The thorns think about it, and then produce an ear.", miss: {text: "You call until you are hoarse, and turn to go, and {sought} is sitting behind you.", panic: 1, to: reluctant}, to: reluctant}
        - {id: crawl-in, do: "crawl into the thorn tangle", like: ["go in after them", "push through the thorns"], things: [thorn tangle], needs: [hiding], locked: "It would cost you a good deal of fur, for a guess.", text: "You leave a little of yourself on every twig. In the middle, there is just room for two.", favour: [sought], to: reluctant}
    - id: reluctant
      turn: true
      at: LAST PLACE
      cast: {sought: LAST PLACE}
      text: You tell {sought} that {sought.he} can come home. "No," {sought.he} says. "Thank you. I know what they think of me there, and I had it from one of themselves."
      task: "Your goal, 4 of 7: learn why {sought} will not come."
      ways: [{id: understood, needs: [wrong], to: coaxing}]
    - id: coaxing
      at: LAST PLACE
      text: So it was never the warren. It was one rabbit, with something to hide.
      task: "Your goal, 5 of 7: get {sought} to come."
      ways:
        - {id: by-the-stone, do: "tell {sought} about the flat stone", like: ["say that five rabbits left food", "tell them that they are wanted", "say that the warren cares"], text: "\"Five?\" says {sought}. \"Which five?\" You are well on the way before {sought.he} has finished guessing.", favour: [sought], to: road}
        - {id: by-words, do: "persuade {sought} to come home", like: ["beg them to come with me", "promise to stand by them"], folk: [sought], move: speak-plainly, demand: "{sought} wants your word that you will go in at the door first.", text: "{sought} looks at what is left of the scrape. \"I was thinking of moving,\" {sought.he} says.", miss: {text: "{sought} is still saying no when something coughs, not far off. That settles it.", panic: 1, to: road}, to: road}
    - id: road
      at: SECOND PLACE
      cast: {sought: you}
      task: "Your goal, 6 of 7: get {sought} through SECOND PLACE."
      scene: "{sought} cannot go fast, and what dug out the scrape has not given up. There is open ground ahead, and a wet ditch."
      ways:
        - {id: wade, do: "lead {sought} along the wet ditch", like: ["wade through the water", "go the long way round"], things: [wet ditch], needs: [scentless], locked: "It might only be a longer way of being caught.", text: "You arrive the colour of the ditch, and entirely unfollowed.", to: door}
        - {id: decoy, do: "draw the hunter off", like: ["run across the open ground", "make it chase me", "distract it"], things: [open ground], move: bolt, text: "You give it the run of its life, and come back to find {sought} across, and cross with you for it.", miss: {text: "It has a mouthful of your tail to remember you by. {sought} gets over.", panic: 2, to: door}, deed: "{hero} drew a hunter off {sought}, on the way home.", to: door}
        - {id: steal-by, do: "creep across together", like: ["sneak past the hunter", "keep low and go quietly"], move: sneak, text: "{sought} is much better at it than you are.", miss: {text: "The last twenty hops are not creeping.", panic: 2, to: door}, to: door}
    - id: door
      at: home
      task: "Your goal, 7 of 7: settle it at the door."
      scene: They have all come out. {objector} is in front, and has seen by your face that you know.
      ask: "\"Has anybody anything to say against it?\" says {chief}. What do you do?"
      ways:
        - {id: tell-all, do: "tell them what {objector} did", like: ["expose the objector", "tell the truth", "accuse them"], price: "{objector} will not be able to stay", text: "Nobody shouts. They only move, a little, until {objector} is sitting alone.", to: shamed}
        - {id: keep-quiet, do: "say nothing, and look at {objector}", like: ["keep the secret", "let it pass", "stare them down"], price: "{sought} must live beside it, unrighted", text: "{objector} opens {objector.his} mouth, and meets your eye, and says that {objector.he} has always been for it.", to: hushed}
        - {id: amends, do: "ask {objector} to give up {objector.his} own burrow to {sought}", like: ["make them make amends", "have them pay for it", "give them the best bed"], price: "a feud, for as long as they both live", text: "It is the warmest in {home}. Everybody says how handsome it is of {objector}, who has to sit and hear it.", to: paid}

  chosen_by:
    tell-all: ["I tell the whole warren the truth about it", "Ask the one who is so against it what really happened", "I name the culprit before them all",
      "They should all know what was done in their name", "I will not cover for you", "I have something to say, and it is about you", "I bring it all into the open"]
    keep-quiet: ["I hold my tongue", "Nobody has anything to say. Have they?", "I give a long, meaning look and keep silent", "Let it stay buried",
      "I spare the old fool the shame", "What is past is past", "I let sleeping dogs lie"]
    amends: ["You will give up your bed, and we will say no more", "I make the wrongdoer pay, quietly", "I suggest that somebody donates a burrow",
      "I am sure that you would like to offer your own place", "There must be amends", "I demand a penance", "The best burrow should go to the newcomer"]

  endings:
    - {id: shamed, result: won, text: "You set out to THE GOAL, and it is done. {objector} goes that night, by the back run.", deed: "{hero} brought {sought} home, and {objector} left in shame.", heard: "One in and one out. I wish that I could think it came out even.", joins: [sought], leaves: [objector], favour: [sought]}
    - {id: hushed, result: won, text: "You set out to THE GOAL, and it is done. {sought} goes in past {objector}, close enough to touch.", deed: "{hero} brought {sought} home, and kept {objector}'s secret.", heard: "That went off more quietly than I had feared. I shall not ask why.", joins: [sought], favour: [objector], crowding: 1, thread: "{sought} has never had an apology from {objector}."}
    - {id: paid, result: won, text: "You set out to THE GOAL, and it is done. {sought} sleeps for two days.", deed: "{hero} brought {sought} home, to the warmest burrow in {home}.", heard: "Very handsome of {objector}. Most unlike {objector.him}.", joins: [sought], favour: [sought], grudge: [objector], crowding: 1}
    - {id: abandoned, result: lost, text: "Not this time. It is not getting any warmer out there.", deed: "{hero} let go of THE AIM.", thread: "{hero} still means to ONES GOAL."}
