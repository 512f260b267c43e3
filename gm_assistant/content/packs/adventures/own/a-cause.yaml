# The pattern for a goal that needs the warren's consent. The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Cause
  setting: anywhere
  shape: canvass
  aim: THE AIM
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
    - id: backer
      about: who is for it, and no help
      says: I'm with you! I've told everybody. Some of them were for it until then.

  truths:
    - {id: lost-one, text: "{doubter} once talked the warren into something, and a friend died of it."}
    - {id: ran-once, text: "{doubter} once set out to do the very same, ran away, and has let it be thought impossible ever since."}

  things:
    - {name: meeting floor, at: home, also: [floor, hollows, places], kind: earth, look: "The meeting floor has a hollow for each rabbit who ever comes to a meeting."}
    - {name: old scrape, at: FIRST PLACE, also: [scrape, hole], kind: hole, when: [proving], look: "The old scrape is kept tidy by somebody who never sleeps in it."}
    - {name: steep gully, at: FIRST PLACE, also: [gully, ditch, side], kind: ditch, when: [stuck], look: "The steep gully has {doubter} at the bottom, being dignified."}
    - {name: trailing root, at: FIRST PLACE, also: [root], kind: root, when: [stuck], look: "The trailing root hangs over the edge."}

  clues:
    - id: sway
      fact: The warren will go whichever way {doubter} goes.
      about: [who, against, listen, vote, support]
      sources:
        - {look: meeting floor, text: "They do not face the high place. Every one is turned a little towards {doubter}'s."}
        - {ask: chief, text: "It is not me that you need. They watch {doubter}'s ears, and then they agree with me."}
    - id: haunt
      fact: "{doubter} goes alone to FIRST PLACE, most evenings."
      about: [where, go, evening, why]
      sources:
        - {ask: backer, text: "You'll never shift {doubter}. Goes off to FIRST PLACE every evening, alone, and comes back worse."}
        - {press: doubter, text: "If you must have reasons, they are at FIRST PLACE. I go and look at them most evenings."}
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

  beats:
    - id: sounding
      at: home
      text: >-
        So you mean to THE GOAL. That is not a thing that one rabbit does alone. {backer} is for it already, {chief} will
        put it to the warren, and {doubter} has gone and sat down on the meeting floor, with {doubter.his} back to you.
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 4: find out whose word would carry it, and where that rabbit can be had alone."
      ways: [{id: sounded, needs: [sway, haunt], to: proving}]
    - id: proving
      at: FIRST PLACE
      hour: dusk
      task: "Your goal, 2 of 4: learn why {doubter} is against it."
      scene: Nobody is here yet. There is an old scrape, just off the path.
      ways: [{id: seen, needs: [past], to: stuck}]
    - id: stuck
      at: FIRST PLACE
      cast: {doubter: FIRST PLACE}
      text: >-
        There is a gasp behind you. {doubter} has seen where you are standing, and stepped backwards into a steep gully.
        A trailing root is still swinging.
      task: "Your goal, 3 of 4: get {doubter} out of the steep gully."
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
      task: "Your goal, 4 of 4: carry the warren."
      scene: Every hollow in the meeting floor is full. {chief} says that you have something to put to them, and everybody looks at {doubter}.
      ask: "{doubter} has not moved an ear. What do you do?"
      ways:
        - {id: expose, do: "tell them about the old scrape", like: ["expose the doubter", "tell the secret", "say why they are against it"], price: "{doubter} will never be listened to again", text: "It does not take long. One by one the hollows turn, until they are facing you.", to: carried}
        - {id: on-merit, do: "make my case, and keep the secret", like: ["persuade the warren", "give a speech", "ask for their support"], move: speak-plainly, price: "you may lose, and you will be held to every word", demand: "They want your word that if it goes badly, you will be the first to say so.", text: "You say what you want, and what it may cost. There is a long quiet. Then {doubter} puts both ears up.", miss: {text: "It comes out in the wrong order. {doubter} looks sorry, and keeps still, and so do the rest.", to: outvoted}, to: pledged}
        - {id: in-harness, do: "offer {doubter} a say in all of it", like: ["share it with the doubter", "make a deal", "ask them to advise me"], price: "nothing will ever be done quickly", text: "\"In everything?\" says {doubter}, and begins at once.", to: yoked}

  endings:
    - {id: carried, result: won, text: "You set out to THE GOAL, and the warren is with you. {doubter} has gone to sit by the door.", deed: "{hero} made good THE AIM, by telling {doubter}'s secret.", roles: {hero: THE ROLE}, grudge: [doubter], favour: [backer]}
    - {id: pledged, result: won, text: "You set out to THE GOAL, and the warren is with you. Several of them have your promises by heart.", deed: "{hero} made good THE AIM, and kept {doubter}'s secret.", roles: {hero: THE ROLE}, favour: [doubter, backer], thread: "{home} is holding {hero} to every word of that speech."}
    - {id: yoked, result: won, text: "You set out to THE GOAL, and the warren is with you. There is to be a meeting about it every evening, in feeding time.", deed: "{hero} made good THE AIM, in harness with {doubter}.", roles: {hero: THE ROLE}, favour: [doubter], food: -1}
    - {id: outvoted, result: lost, text: "Not this season. But {doubter} walks out beside you, and that is noticed.", deed: "{hero} lost THE AIM, sooner than tell {doubter}'s secret.", favour: [doubter], thread: "You mean to THE GOAL."}
    - {id: abandoned, result: lost, text: "Not this time. They will still be there.", deed: "{hero} let go of THE AIM.", thread: "You mean to THE GOAL."}
