# The pattern for any other goal of the player's own. The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Goal
  setting: anywhere
  shape: vow
  aim: THE AIM
  about: The player has said what they mean to do. Somebody has tried it before, something is in the way, and it has a price.

  cast:
    - id: forerunner
      about: who once tried the same thing
      looks: notch-eared wanderer
      at: FIRST PLACE
      meet: A wanderer with a notched ear, {forerunner}, has stopped eating to look at you.
      says: I got as far as LAST PLACE. I've been not going back ever since.
      guarded: There's a trick to it. It cost me the ear, and I don't give it away.
    - id: rival
      about: who wants the same thing, and needs it more
      looks: lean young stranger
      says:
        - {text: "I've eleven at home who think I can do this. How many have you?", when: [needy]}
        - {text: "I was raised on {forerunner}'s ear. It ought to be one of us.", when: [heir]}

  truths:
    - {id: needy, text: "{rival} is after the same thing for a starving warren."}
    - {id: heir, text: "{rival} is of {forerunner}'s blood, and means to finish what {forerunner} began."}

  things:
    - {name: old trail, at: FIRST PLACE, also: [trail, path, tracks], kind: tracks, look: "The old trail was worn by one rabbit, setting out many times."}
    - {name: bad stretch, at: SECOND PLACE, also: [stretch, crossing, gap], kind: ground, when: [barrier], look: "The bad stretch is forty hops with nothing over it, and there is a feather or two about the middle."}

  clues:
    - id: where
      fact: It can be done at LAST PLACE.
      sources:
        - {ask: forerunner, text: "That? I tried that. It has to be LAST PLACE, and there's a bad stretch on the way."}
        - {look: old trail, text: "Somebody wanted what you want. It makes for LAST PLACE, and never wavers."}
        - {notice: FIRST PLACE, text: "You think it through, with your nose in the wind. If it is anywhere, it is at LAST PLACE."}
    - id: trick
      fact: A shallow gutter runs under the bad stretch at SECOND PLACE.
      sources:
        - {press: forerunner, text: "Oh, very well. At the bad stretch, keep left. There's a gutter, under the dead grass."}
        - {search: bad stretch, text: "On the left the dead grass sags in a line. There is a gutter under it, just deep enough."}

  beats:
    - id: word
      at: FIRST PLACE
      text: So you mean to THE GOAL. Nobody at home knows how. But they say that somebody at FIRST PLACE once tried.
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 4: learn where and how it can be done."
      scene: An old trail sets out from here.
      ways: [{id: learned, needs: [where], to: barrier}]
    - id: barrier
      at: SECOND PLACE
      task: "Your goal, 2 of 4: get past the bad stretch."
      scene: This is where the others turned back. There is a bad stretch ahead, and something patient watches it.
      ways:
        - {id: gutter, do: "crawl along the gutter", like: ["use the gutter", "keep left"], needs: [trick], text: "You go the whole way with your chin on the ground. The watcher goes on watching.", to: attempt}
        - {id: dash, do: "run across the bad stretch", like: ["make a dash for it", "sprint over"], things: [bad stretch], move: bolt, text: "A shadow comes down behind you, and gets a footful of dust.", miss: {text: "It knocks you end over end, and you finish the crossing that way.", panic: 2, to: attempt}, to: attempt}
        - {id: creep, do: "creep round the edge", like: ["sneak past the watcher", "slip by unseen"], move: sneak, text: "It takes an age, a hop at a time, and nothing ever knows that you were there.", miss: {text: "You are seen, and lie pinned under a tussock until dark.", panic: 1, hour: night, to: attempt}, to: attempt}
    - id: attempt
      at: LAST PLACE
      task: "Your goal, 3 of 4: say how you go about it, at LAST PLACE."
      scene: Here, if anywhere, you can THE GOAL. It looks smaller than it did from home, and harder.
      ways:
        - {id: nerve, do: "THE GOAL", like: ["go straight at it", "just do it"], move: resist-panic, text: "There is a moment when every hair says no. You go through it, and the thing is as good as done.", miss: {text: "Your nerve goes, and comes back, and by then you are not alone.", to: contested}, to: contested}
        - {id: guile, do: "go about it by stealth", like: ["sneak up on it", "do it quietly"], move: sneak, text: "Nothing sees you, and nothing is left between you and it.", miss: {text: "You are within a whisker of it when somebody coughs.", panic: 1, to: contested}, to: contested}
        - {id: labour, do: "dig a way to it", like: ["work at it", "clear the way"], move: dig, text: "It comes down to work, as most things do. At last there is one stroke left.", miss: {text: "It takes twice the work, and makes enough noise to fetch company.", panic: 1, to: contested}, to: contested}
    - id: contested
      turn: true
      at: LAST PLACE
      cast: {rival: LAST PLACE}
      text:
        - Somebody else is here, footsore from another direction, and after the very same thing. It is {rival}.
        - {text: "{rival.his} ribs can be counted. A whole warren sent {rival.him}.", when: [needy]}
        - {text: "{rival.he} has {forerunner}'s face, with both ears, and has been brought up on this.", when: [heir]}
      deed: "{hero} came within reach of it at LAST PLACE, and found {rival} there too."
      task: "Your goal, 4 of 4: settle whose it is."
      ask: "\"You were first,\" says {rival}. \"I'm only saying.\" What do you do?"
      ways:
        - {id: claim, do: "finish it alone", like: ["it is mine", "claim it", "take it"], price: "{rival} goes back with nothing", text: "You do what you came to do. {rival} watches to the end, which you had not expected to mind.", to: alone}
        - {id: share, do: "share it with {rival}", like: ["do it together", "work together"], price: "half the credit, and a claim on {home} for ever", text: "It goes better with two. Neither of you says so.", to: shared}
        - {id: give-way, do: "stand aside", like: ["let the stranger have it", "step back", "yield"], price: "your goal", text: "You had not known that you were going to, until you had.", to: yielded}

  endings:
    - {id: alone, result: won, text: "You set out to THE GOAL, and it is done.", deed: "{hero} made good THE AIM.", home: "They have you tell it three times. You leave out {rival}.", grudge: [rival]}
    - {id: shared, result: won, text: "You set out to THE GOAL, and it is done.", deed: "{hero} made good THE AIM, with {rival}'s help.", favour: [rival], thread: "{rival}'s folk may call on {home} in a bad season."}
    - {id: yielded, result: lost, text: "{rival} does it well. That helps, a little.", deed: "{hero} gave up THE AIM, for {rival}'s sake.", favour: [rival, forerunner], safety: 1, home: "Word has got here before you. It seems that you have friends over that way now."}
    - {id: abandoned, result: lost, text: "Not this time. It will still be there.", deed: "{hero} let go of THE AIM.", thread: "You mean to THE GOAL."}
