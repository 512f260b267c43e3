# The pattern for a goal that needs the warren's consent. The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Cause
  setting: anywhere
  shape: canvass
  aim: SHORT AIM
  about: The player wants something of the warren itself. One rabbit's word would carry it, and that rabbit has a price and a secret.

  cast:
    - id: chief
      about: who will go with the warren, once it is clear where that is
      role: chief
      says: I am not against it. I am not against anything, until I have counted ears.
    - id: doubter
      about: who is listened to, and is against it
      seasoned: true
      says:
        - {text: "I have heard young rabbits want things before. I have helped to look for them afterwards.", when: [not owned]}
        - {text: "You know what I am, now. It is for you to say what the others know.", when: [owned]}
      guarded: My reasons are old ones, and have worn well.
    - id: worrier
      about: who speaks for the mothers, and has one small thing wrong
      role: nurse
      says: I have no time for what anybody wants. Ask me when I have slept.
      guarded: It's nothing. Nobody has ever thought it was anything.
    - id: rival
      about: who has been saying things
      says: I only pass on what I hear. I hear a good deal, when I am talking.
      guarded: I can't think what you mean. Who told you?
    - id: backer
      about: who is for it, and no help
      says: I'm with you! I've told everybody. Some of them were for it until then.

  truths:
    - {id: lost-one, text: "{doubter} once talked the warren into something, and a friend died of it."}
    - {id: ran-once, text: "{doubter} once set out to do the very same, ran away, and has let it be thought impossible ever since."}

  things:
    - {name: nursery wall, at: home, also: [wall, nursery, crack, draught], kind: earth, when: [mothers], look: "The nursery wall has a row of kits along it, all sneezing."}
    - {name: spoiled store, at: home, also: [store, stores, larder], kind: ground, when: [slander], look: "The spoiled store has been trampled and wetted, and a tuft of your fur left on top."}
    - {name: meeting floor, at: home, also: [floor, hollows, places], kind: earth, look: "The meeting floor has a hollow for each rabbit who ever comes to a meeting."}
    - {name: old scrape, at: FIRST PLACE, also: [scrape, hole], kind: hole, when: [proving], look: "The old scrape is kept tidy by somebody who never sleeps in it."}
    - {name: steep gully, at: FIRST PLACE, also: [gully, ditch, side], kind: ditch, when: [stuck], look: "The steep gully has {doubter} at the bottom, being dignified."}
    - {name: trailing root, at: FIRST PLACE, also: [root], kind: root, when: [stuck], look: "The trailing root hangs over the edge."}
    - {name: dry leaves, at: FIRST PLACE, also: [leaves], kind: ground, when: [tailing], look: "The dry leaves have been carried here from somewhere else, to crackle."}
    - {name: low branch, at: FIRST PLACE, also: [branch], kind: root, when: [tailing], look: "The low branch lies along the ground, as wide as a rabbit."}

  clues:
    - id: own-way
      fact: "{doubter} gets past the dry leaves by the low branch."
      when: [tailing]
      sources:
        - {look: low branch, text: "The moss is worn off the top of it, in one narrow line. This is {doubter}'s own way in."}
        - {search: dry leaves, text: "Not one is broken, so {doubter} never treads on them. The prints stop at the low branch."}
    - id: sway
      fact: The warren will go whichever way {doubter} goes.
      about: [who, against, listen, vote, support]
      sources:
        - {look: meeting floor, text: "They do not face the high place. Every one is turned a little towards {doubter}'s."}
        - {ask: chief, text: "It is not me that you need. They watch {doubter}'s ears, and then they agree with me."}
    - id: draught
      fact: A draught comes through the nursery wall, and {worrier} has been lying against it every night.
      when: [mothers]
      sources:
        - {look: nursery wall, text: "There is a crack behind them, with a knife of cold in it. The earth beside it is worn to the shape of {worrier}'s back."}
        - {press: worrier, text: "There's a crack in that wall. I've told three chiefs. I sleep against it, so that they don't have to."}
    - id: planted
      fact: "{rival} spoiled the store, and put your fur there."
      about: [who, store, fur, spoiled]
      when: [slander]
      sources:
        - {look: spoiled store, text: "The fur is old moult, out of your bedding. The prints under it turn in at the toes, as only {rival}'s do."}
        - {press: rival, text: "It was only the mouldy end. Nobody ever asked what I might want to do. You might have asked."}
    - id: haunt
      fact: "{doubter} goes alone to FIRST PLACE, most evenings."
      about: [where, go, evening, why]
      when: [elusive]
      sources:
        - {ask: backer, text: "You'll never shift {doubter}. Goes off to FIRST PLACE every evening, alone, and comes back worse."}
        - {ask: chief, text: "At FIRST PLACE, I expect. It is most evenings. I have taken care never to ask."}
        - {search: meeting floor, text: "{doubter}'s has mud in it from FIRST PLACE, one layer for each evening."}
    - id: past
      fact:
        - {text: "{doubter} once led a friend to death at FIRST PLACE.", gentle: "{doubter} once lost a friend at FIRST PLACE.", when: [lost-one]}
        - {text: "{doubter} once set out to do the same as you, and hid at FIRST PLACE instead.", when: [ran-once]}
      when: [proving]
      sources:
        - {look: old scrape, text: [{text: "It was dug for two. {doubter} has been bringing clover to it for years, for whoever did not come home.", when: [lost-one]}, {text: "It was dug in a great hurry, and lain in for nine days. That is as far as {doubter} ever got.", when: [ran-once]}]}
        - {notice: FIRST PLACE, text: [{text: "Two rabbits came here once, with a fine idea, and only {doubter} went home.", when: [lost-one]}, {text: "It smells of {doubter}, and of a fright years old. This is where somebody gave up, and hid.", when: [ran-once]}]}
    - id: holds
      fact: The trailing root would bear a rabbit.
      when: [stuck]
      sources:
        - {look: trailing root, text: "It is as tough as a strap, and would reach, if somebody lay on the other end."}
        - {search: steep gully, text: "The sides are all crumbs. The only sound thing in them is the trailing root."}

  answers:
    - {like: "Who must be persuaded? Whom do they listen to? Who is against it?", clue: sway}
    - {like: "When is the meeting? How long have I got?", text: "At the new moon, which is three nights off."}
    - {like: "Do you support me? Are you on my side? Will you vote for me?", by: chief, text: "I am on the side that there turns out to be."}
    - {like: "What do you need? What is wrong? How can I help?", by: worrier, text: "Nobody has asked me that since the spring before last. Look at those kits, and you tell me."}
    - {like: "Who spoiled the store? Who is spreading it?", clue: planted}
    - {like: "Where does the doubter go? Where can I find them alone?", clue: haunt}

  beats:
    - id: sounding
      at: home
      text: >-
        So you mean to THE GOAL. That is not a thing that one rabbit does alone.
      scene: >-
        {backer} is for it already, and {chief} will put it to the warren. {doubter} has gone and sat down on the meeting
        floor, with {doubter.his} back to you.
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 8: find out whose word would carry it."
      ways: [{id: sounded, needs: [sway], to: mothers}]
    - id: mothers
      at: home
      text: "{doubter} will not so much as turn round for one rabbit and {backer}. You need the mothers, and that means {worrier}, who is by the nursery wall, and has not slept."
      task: "Your goal, 2 of 8: win over {worrier}."
      ways:
        - {id: mend, do: "stop the crack in the nursery wall", like: ["fix the draught", "block the crack", "mend the wall"], things: [nursery wall], needs: [draught], locked: "You would have to know what is wrong with it.", move: dig, text: "It takes nine mouthfuls of earth. {worrier} looks at it, and lies down in the middle of the floor, and is asleep.", miss: {text: "You make it a window before you make it a wall. But it is done, and you were seen to do it.", panic: 1, to: slander}, favour: [worrier], deed: "{hero} stopped the draught in the nursery.", to: slander}
        - {id: canvass, do: "ask {worrier} for support", like: ["persuade the nurse", "win the mothers over", "make my case"], folk: [worrier], move: speak-plainly, demand: "{worrier} wants you to take the kits for one whole night.", text: "{worrier} listens with one ear. \"You can't be worse,\" {worrier.he} says, and from {worrier.him} it is a speech.", miss: {text: "You wake the kits. {worrier} says that {worrier.he} will agree to anything if you go away.", grudge: [worrier], to: slander}, to: slander}
    - id: slander
      at: home
      text: By morning nobody will meet your eye. There is a spoiled store, with your fur on it, and {rival} is being sorry about it to everybody.
      task: "Your goal, 3 of 8: clear your name."
      ways:
        - {id: show-up, do: "show them whose prints are in the store", like: ["accuse the rival", "expose the trick", "tell everybody who did it"], needs: [planted], locked: "You would need to know who.", text: "{rival} is asked to walk across some soft earth, and would rather not.", grudge: [rival], to: elusive}
        - {id: win-round, do: "offer {rival} a part in it, for owning up", like: ["forgive the rival", "ask them to join me", "let them confess"], needs: [planted], locked: "You would need to know who.", text: "{rival} owns up so handsomely that it is nearly a credit to you both.", favour: [rival], to: elusive}
        - {id: make-good, do: "fill the store again", like: ["gather more food", "replace the food", "make it good"], move: resist-panic, text: "Forty journeys, past everybody, saying nothing. By the thirtieth some of them are carrying too.", miss: {text: "You drop from weariness in the doorway, which convinces more of them than the food does.", panic: 1, to: elusive}, to: elusive}
    - id: elusive
      at: home
      cast: {doubter: gone}
      text: That is half the warren. The other half is waiting for {doubter}, whose place on the meeting floor is empty. {backer} is bursting to tell you something.
      task: "Your goal, 4 of 8: learn where {doubter} can be had alone."
      ways: [{id: located, needs: [haunt], to: tailing}]
    - id: tailing
      at: FIRST PLACE
      hour: dusk
      cast: {backer: you}
      text: "{backer} is coming too, and has promised to be quiet, at some length."
      task: "Your goal, 5 of 8: get to {doubter}'s place without being heard."
      scene: There are dry leaves all across the path, laid there on purpose. {backer} has one foot over them. A low branch runs alongside.
      ways:
        - {id: by-branch, do: "walk along the low branch", like: ["go the way the doubter goes", "use the branch"], things: [low branch], needs: [own-way], locked: "It may not lead anywhere.", text: "You leave {backer} to guard the leaves, which {backer.he} takes very seriously.", to: proving}
        - {id: tiptoe, do: "creep over the dry leaves", like: ["sneak across", "tread softly"], things: [dry leaves], move: sneak, text: "Not one of them speaks. {backer} stays behind, holding {backer.his} breath for you.", miss: {text: "{backer} follows, like a cart. You send {backer.him} home, and lie still until your heart stops.", panic: 1, to: proving}, to: proving}
        - {id: send-back, do: "tell {backer} to go home", like: ["send my supporter back", "ask them to wait"], folk: [backer], move: speak-plainly, demand: "{backer} wants to be told everything afterwards.", text: "{backer} goes, on tiptoe, the whole way. Alone, it is easy.", miss: {text: "{backer} goes, with ears like wet leaves.", grudge: [backer], to: proving}, to: proving}
    - id: proving
      at: FIRST PLACE
      cast: {backer: home}
      task: "Your goal, 6 of 8: learn why {doubter} is against it."
      text: Nobody is here yet. There is an old scrape, just off the path.
      ways: [{id: seen, needs: [past], to: stuck}]
    - id: stuck
      at: FIRST PLACE
      cast: {doubter: FIRST PLACE}
      text: >-
        There is a gasp behind you. {doubter} has seen where you are standing, and stepped backwards into a steep gully.
        A trailing root is still swinging.
      task: "Your goal, 7 of 8: get {doubter} out of the steep gully."
      ways:
        - {id: by-root, do: "lower the trailing root", like: ["hold the root for them", "pull them up with the root"], things: [trailing root], needs: [holds], locked: "You would want to know that it will bear.", text: "You lie on your end until your eyes bulge, and {doubter} comes up it by the teeth.", to: owned}
        - {id: by-steps, do: "dig steps in the steep gully", like: ["dig a ramp", "break the side down"], things: [steep gully], move: dig, text: "It takes eleven. {doubter} criticises the first ten.", miss: {text: "The side goes, and you with it. You get out in the end by standing on each other.", panic: 1, to: owned}, to: owned}
    - id: owned
      turn: true
      at: FIRST PLACE
      cast: {doubter: you}
      text:
        - {text: "\"I had a way with words too,\" says {doubter}. \"I was believed. I would sooner that nobody ever was again.\"", when: [lost-one]}
        - {text: "\"I told them that it could not be done,\" says {doubter}. \"I never got far enough to find out.\"", when: [ran-once]}
        - So it was never you that {doubter.he} was against.
      deed: "{hero} learned why {doubter} was against it."
      task: Go home, where the warren is waiting to hear you.
      ways: [{id: back, at: home, to: meeting}]
    - id: meeting
      at: home
      cast: {doubter: home}
      task: "Your goal, 8 of 8: carry the warren."
      scene: Every hollow in the meeting floor is full. {chief} says that you have something to put to them, and everybody looks at {doubter}.
      ask: "{doubter} has not moved an ear. What do you do?"
      ways:
        - {id: expose, do: "tell them about the old scrape", like: ["expose the doubter", "tell the secret", "say why they are against it"], price: "{doubter} will never be listened to again", text: "It does not take long. One by one the hollows turn, until they are facing you.", to: carried}
        - {id: on-merit, do: "make the case, and keep the secret", like: ["persuade the warren", "give a speech", "ask for their support"], move: speak-plainly, price: "you may lose, and you will be held to every word", demand: "They want your word that if it goes badly, you will be the first to say so.", text: "You say what you want, and what it may cost. There is a long quiet. Then {doubter} puts both ears up.", miss: {text: "It comes out in the wrong order. {doubter} looks sorry, and keeps still, and so do the rest.", to: outvoted}, to: pledged}
        - {id: in-harness, do: "offer {doubter} a say in all of it", like: ["share it with the doubter", "make a deal", "ask them to advise me"], price: "nothing will ever be done quickly", text: "\"In everything?\" says {doubter}, and begins at once.", to: yoked}

  chosen_by:
    expose: ["I tell everybody what I found out there", "I reveal why the doubter is so afraid", "Ask them where they go every evening",
      "I let the secret out", "The warren has a right to know about the past", "I use what I learned against my opponent",
      "Shall I tell them, or will you?", "I shame the old naysayer before them all"]
    on-merit: ["I speak from the heart, and say nothing of what I know", "I argue for it fairly", "Hear me out, all of you",
      "I trust them to judge it on its merits", "I plead my cause and betray nobody", "I stand up and give my reasons",
      "The secret stays with me. I make my speech", "I appeal to the whole warren"]
    in-harness: ["We will do it together, you and I", "I ask my opponent to be my counsellor", "I need your caution. Help me with it",
      "I propose that we share the work and the say", "Nothing will be done without your advice", "I make the doubter my partner",
      "Be my second, and tell me when I am wrong", "I offer a compromise"]

  endings:
    - {id: carried, result: won, text: "You set out to THE GOAL, and the warren is with you. {doubter} has gone to sit by the door.", deed: "{hero} made good THE AIM, by telling {doubter}'s secret.", roles: {hero: THE ROLE}, grudge: [doubter], favour: [backer]}
    - {id: pledged, result: won, text: "You set out to THE GOAL, and the warren is with you. Several of them have your promises by heart.", deed: "{hero} made good THE AIM, and kept {doubter}'s secret.", roles: {hero: THE ROLE}, favour: [doubter, backer], thread: "{home} is holding {hero} to every word of that speech."}
    - {id: yoked, result: won, text: "You set out to THE GOAL, and the warren is with you. There is to be a meeting about it every evening, in feeding time.", deed: "{hero} made good THE AIM, in harness with {doubter}.", roles: {hero: THE ROLE}, favour: [doubter], food: -1}
    - {id: outvoted, result: lost, text: "Not this season. But {doubter} walks out beside you, and that is noticed.", deed: "{hero} lost THE AIM, sooner than tell {doubter}'s secret.", favour: [doubter], thread: "{hero} still means to ONES GOAL."}
    - {id: abandoned, result: lost, text: "Not this time. They will still be there.", deed: "{hero} let go of THE AIM.", thread: "{hero} still means to ONES GOAL."}
