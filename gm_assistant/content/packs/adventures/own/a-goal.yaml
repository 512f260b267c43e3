# The pattern for any other goal of the player's own. The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Goal
  setting: anywhere
  shape: vow
  aim: SHORT AIM
  about: The player has said what they mean to do. Somebody has tried it before, much is in the way, and somebody else needs it more.

  cast:
    - id: chief
      about: who has let one rabbit go after this already
      role: chief
      says: I am not forbidding it. I am only remembering the last one, and counting how many I can spare.
      guarded: It was tried once. That is all that you need to know about it.
    - id: friend
      about: who comes along, and is braver than is useful
      says:
        - {text: "I have never wanted anything that much. I thought I would come and see what it is like.", when: [not snagged]}
        - {text: "Don't stop on my account. That is, do.", when: [snagged, not survey]}
        - {text: "You came back for me, so I am for whatever you are for.", when: [survey]}
    - id: forerunner
      about: who once tried the same thing
      looks: notch-eared wanderer
      at: FIRST PLACE
      meet: A wanderer with a notched ear, {forerunner}, has stopped eating to look at you.
      says: I got as far as LAST PLACE. I've been not going back ever since.
      guarded: There's a trick to it. It cost me the ear, and I don't give it away.
    - id: thief
      about: who has the one thing that the wanderer cares about
      animal: magpie
      says: Mine. I found it. It was just lying there, in somebody's bed.
    - id: rival
      about: who wants the same thing, and needs it more
      looks: lean young stranger
      says: You were first. I know that you were first. I am only standing here.
      guarded: It's no business of yours why. You'd only be sorry for me.

  truths:
    - {id: needy, text: "{rival} was sent by a failing warren, which has staked everything on it."}
    - {id: heir, text: "{rival} is {forerunner}'s own kit, and means to finish it so that {forerunner} can come home."}

  things:
    - {name: stopped burrow, at: home, also: [burrow, plug], kind: hole, look: "The stopped burrow was closed from outside, neatly, by somebody who meant to be back."}
    - {name: old trail, at: FIRST PLACE, also: [trail, path], kind: tracks, when: [word], look: "The old trail was worn by one rabbit, setting out many times."}
    - {name: untidy hoard, at: FIRST PLACE, also: [hoard, nest, heap], kind: ground, when: [favour], look: "The untidy hoard is foil, glass and string, a jump above your head. On top is one blue bead."}
    - {name: bad stretch, at: SECOND PLACE, also: [stretch, crossing, gap], kind: ground, when: [barrier], look: "The bad stretch is forty hops with nowhere to hide, and there is a tuft or two of fur about the middle."}
    - {name: orange twine, at: SECOND PLACE, also: [twine, string, tangle], kind: ground, when: [snagged], look: "The orange twine has gone three times round {friend}'s leg, and tightens with every kick."}
    - {name: worn lookout, at: LAST PLACE, also: [lookout, hummock], kind: ground, when: [survey], look: "The worn lookout is the one spot from which the whole business can be seen."}
    - {name: heavy prints, at: LAST PLACE, also: [prints, tracks, round], kind: tracks, when: [survey], look: "The heavy prints go round and round the very place where you need to be."}
    - {name: thin bed, at: LAST PLACE, also: [bed, scrape], kind: hole, when: [contested], look: "The thin bed has been slept in for a good many nights, and not much."}

  clues:
    - id: tried
      fact: A rabbit called {forerunner} once set out to do the same, and lives at FIRST PLACE.
      about: [who, before, tried, last, burrow]
      sources:
        - {look: stopped burrow, text: "The name is still in the earth of it: {forerunner}, who went after the same thing. The scent leads off towards FIRST PLACE."}
        - {press: chief, text: "{forerunner}, then. Went off just as you are going, and sits at FIRST PLACE to this day, too ashamed to come in."}
        - {ask: friend, text: "My mother says that {forerunner} wanted that too. That's the stopped burrow. They say {forerunner.he} is at FIRST PLACE, and bites."}
    - id: where
      fact: It can be done at LAST PLACE, and the way is by SECOND PLACE.
      about: [where, how, way]
      when: [word]
      sources:
        - {ask: forerunner, text: "That? I tried that. It has to be LAST PLACE, and there's a bad stretch at SECOND PLACE that I won't talk about."}
        - {look: old trail, text: "It makes for LAST PLACE, by way of SECOND PLACE, and every time it turns back a little sooner."}
    - id: vanity
      fact: The magpie cannot bear to be told of a better hoard than its own.
      when: [favour]
      sources:
        - {ask: thief, text: "Finest hoard there is. Why? Have you heard of a finer? Where? No, don't tell me. Where?"}
        - {look: untidy hoard, text: "The best pieces have all been turned outwards. This is a bird that minds very much what people think."}
    - id: trick
      fact: A shallow gutter runs under the bad stretch at SECOND PLACE.
      when: [barrier]
      sources:
        - {search: bad stretch, text: "On the left the ground sags in a line. There is a gutter there, just deep enough."}
        - {notice: SECOND PLACE, text: "A beetle sets off across, on the left, and is not seen again until the far side. There is a gutter."}
    - id: another
      fact: Another rabbit has come this way lately, going where you are going.
      when: [snagged]
      sources:
        - {look: orange twine, text: "One strand is gnawed half through already, and still wet. Another rabbit was caught here, and went on the way that you are going."}
        - {ask: friend, text: "There's somebody else's fur in it. New fur. Somebody's ahead of us."}
    - id: guard
      fact: An old dog makes a round of the place, and goes by its nose.
      when: [survey]
      sources:
        - {look: heavy prints, text: "They are a dog's, an old one's. They stop at every corner, with a nose mark between them. It trusts its nose, and hardly looks up."}
        - {ask: friend, text: "It's a dog. It walks round and round here, sniffing. I don't think it can see much. I'd rather not ask it."}
    - id: moment
      fact: There is a gap in the dog's round, about sixty breaths long.
      when: [survey]
      sources:
        - {look: worn lookout, text: "You lie there and count. An old dog plods by, and each time round it is out of sight for sixty breaths. Somebody else has lain here, counting."}
        - {notice: LAST PLACE, text: "An old dog walks here, and it has a habit. At the far corner it stops to scratch, for about sixty breaths."}
    - id: claim
      fact:
        - {text: "{rival}'s warren is failing, and has staked everything on this.", when: [needy]}
        - {text: "{rival} is {forerunner}'s kit, and is doing it so that {forerunner} can go home.", when: [heir]}
      about: [why, want, who, need]
      when: [contested]
      sources:
        - press: rival
          text:
            - {text: "There are eleven of us left. They've decided that if I can do this, our luck will turn. They gave me their suppers for it.", when: [needy]}
            - {text: "{forerunner} bore that ear for it, and won't go home until it's done. I'm {forerunner.his} kit. We have never met.", when: [heir]}
        - look: thin bed
          text:
            - {text: "There are eleven tufts of fur in it, all different, all dull with hunger. A whole warren sent {rival}, and is waiting.", when: [needy]}
            - {text: "Under the bedding is a blue bead, the twin of {forerunner}'s. This is {forerunner.his} kit, come to finish it so that {forerunner.he} can go home.", when: [heir]}

  answers:
    - {like: "Has anybody done it before? Who tried it? Who would know how?", clue: tried}
    - {like: "Where can it be done? Which way do I go? How do I get there?", clue: where}
    - {by: forerunner, like: "What happened to your ear? Why did you turn back?", text: "Half way over, something took the ear. I found that I could do without the rest of it too."}
    - {by: forerunner, like: "Why do you not go home? Come back to the warren.", text: "I told them all that I would do it. I made a speech."}
    - {by: forerunner, like: "What is the bead? Why does it matter?", when: [favour], text: "There were two. I left the other with somebody. That is all."}
    - {by: friend, like: "Are you hurt? Can you walk? How is the leg?", when: [snagged], text: "It's still on. I keep checking."}
    - {like: "What is watching us? What is the watcher?", when: [barrier, not survey], text: "Something with a hooked beak, that has found that it pays to wait here."}
    - {like: "What guards it? What made the prints? Is it dangerous?", clue: guard}
    - {like: "Why do you want it? Who sent you? Who are you?", clue: claim}

  beats:
    - id: asking
      at: home
      text: So you mean to THE GOAL. Nobody laughs, which is worse.
      scene: "{chief} looks at a stopped burrow, and looks away. {friend} is already asking when you start."
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 8: learn who has tried it before."
      ways: [{id: asked, needs: [tried], to: leave}]
    - id: leave
      at: home
      text: "\"One was enough,\" says {chief}, and sits down in the doorway."
      task: "Your goal, 2 of 8: get out of {home}, with leave or without."
      ways:
        - {id: with-leave, do: "ask {chief} for leave to go", like: ["persuade the chief", "ask for a blessing", "promise to come back", "beg to be let go"], folk: [chief], move: speak-plainly, demand: "{chief} wants your word that you will come home, whether you have done it or not.", text: "{chief} gets up, slowly. \"Take {friend}. Somebody should be able to tell me about it.\"", miss: {text: "{chief} says no, in front of everybody. So you go in front of everybody, and {friend} runs after you.", grudge: [chief], to: word}, to: word}
        - {id: defy, do: "defy {chief}, and go anyway", like: ["tell the chief I am going regardless", "push past the chief", "say that nobody can stop me", "walk out"], text: "{chief} does not move, so you climb over. {friend} follows, apologising.", grudge: [chief], to: word}
        - {id: by-night, do: "slip out by the back run", like: ["sneak out", "creep away unseen", "leave without telling anybody"], move: sneak, text: "Nobody sees you go but {friend}, who has been waiting there since supper.", miss: {text: "You tread on the sentry. Half the warren turns out to watch you leave, with {friend} behind you.", safety: -1, to: word}, to: word}
    - id: word
      at: FIRST PLACE
      hour: dawn
      cast: {friend: you}
      task: "Your goal, 3 of 8: find {forerunner}, and learn where it can be done."
      scene: An old trail sets out from here.
      ways: [{id: learned, needs: [where], to: favour}]
    - id: favour
      at: FIRST PLACE
      hour: dawn
      cast: {thief: FIRST PLACE}
      text: >-
        "There's a trick to the crossing," says {forerunner}, "and it's yours for my bead." A magpie, on top of an untidy
        hoard, moves one foot to cover something blue.
      task: "Your goal, 4 of 8: get the bead back from the magpie, or do without the trick."
      ways:
        - {id: fib, do: "tell the magpie of a finer hoard", like: ["trick the magpie", "lure the bird away", "say there is better treasure elsewhere"], needs: [vanity], locked: "You would have to know what it minds about.", text: "It is gone before you have finished saying where. The bead rolls off by itself.", sets: [repaid], to: barrier}
        - {id: bargain, do: "talk the magpie out of the bead", like: ["ask for the bead", "persuade the magpie", "offer it a trade"], folk: [thief], move: speak-plainly, demand: "The magpie wants a tuft of your tail, the white part.", text: "It says that it was tired of blue anyway, and drops the bead on your head.", sets: [repaid], miss: {text: "It swallows the bead, looking at you. {forerunner} turns {forerunner.his} back on you both.", to: barrier}, to: barrier}
        - {id: snatch, do: "jump for the bead", like: ["steal the bead", "grab the bead", "knock the hoard down", "take the bead"], things: [untidy hoard], move: bolt, text: "You go up like a cork and come down like a turnip, with the bead in your teeth.", sets: [repaid], miss: {text: "You bring down the whole hoard, and the bead is never found. The magpie gets you twice behind the ear.", panic: 1, to: barrier}, to: barrier}
        - {id: do-without, do: "tell {forerunner} to keep the trick", like: ["forget the bead", "manage without the trick", "say that I need no trick"], text: "\"That's what I said,\" says {forerunner}.", to: barrier}
    - id: barrier
      at: SECOND PLACE
      text: [{text: "{forerunner} puts one paw on the bead, and keeps it there. \"Keep left,\" {forerunner.he} says. \"There's a gutter.\"", when: [repaid]}]
      task: "Your goal, 5 of 8: get past the bad stretch."
      scene: This is where {forerunner} turned back. There is a bad stretch ahead, and something patient watches it.
      ways:
        - {id: gutter, do: "crawl along the gutter", like: ["use the gutter", "keep left"], needs: [trick|repaid], locked: "If there is a hidden way, you have not found it.", text: "You go the whole way with your chin on the ground. The watcher goes on watching.", to: snagged}
        - {id: dash, do: "run across the bad stretch", like: ["make a dash for it", "sprint over"], things: [bad stretch], move: bolt, text: "Something comes down behind you, and gets a footful of nothing.", miss: {text: "It knocks you end over end, and you finish the crossing that way.", panic: 2, to: snagged}, to: snagged}
        - {id: creep, do: "creep round the edge", like: ["sneak past the watcher", "slip by unseen"], move: sneak, text: "It takes an age, a hop at a time, and nothing ever knows that you were there.", miss: {text: "You are seen, and lie pinned in a crack until it tires of you.", panic: 1, to: snagged}, to: snagged}
    - id: snagged
      at: SECOND PLACE
      text: You are over, and {friend} is not. Ten hops back {friend.he} has put a leg through some orange twine, and is being very quiet about it.
      shut_in: Not without {friend}.
      task: Get {friend} out of the orange twine.
      ways:
        - {id: gnaw-free, do: "gnaw through the orange twine", like: ["bite the string", "go back for my friend", "chew the leg free"], things: [orange twine], move: resist-panic, text: "You lie in the open, with your back to the watcher, and chew. It parts.", miss: {text: "You are still chewing when it strikes. It gets twine, and that is what breaks it.", panic: 1, to: survey}, deed: "{hero} went back into the open for {friend}.", favour: [friend], to: survey}
        - {id: talk-free, do: "tell {friend} to stop kicking and back out", like: ["calm my friend", "talk them through it", "say keep still"], folk: [friend], move: speak-plainly, demand: "{friend} wants your word that nobody at home will hear of this.", text: "{friend} shuts {friend.his} eyes, goes limp, and walks out of it backwards.", miss: {text: "{friend} gives one tremendous kick, and arrives wearing most of it.", panic: 1, to: survey}, to: survey}
    - id: survey
      at: LAST PLACE
      task: "Your goal, 6 of 8: learn what stands in the way, and when it does not."
      scene: Here, if anywhere, you can THE GOAL. It looks smaller than it did from home, and harder. There are heavy prints all about, and a worn lookout.
      ways: [{id: surveyed, needs: [guard, moment], to: attempt}]
    - id: attempt
      at: LAST PLACE
      text: The dog goes by, breathing. Then it is round the corner, and {friend} begins to count.
      task: "Your goal, 7 of 8: you have sixty breaths. Say how you go about it."
      ways:
        - {id: nerve, do: "go straight at it", like: ["THE GOAL", "just do it", "go for it"], move: resist-panic, text: "There is a moment when every hair says no. You go through it, and the thing is as good as done.", miss: {text: "Your nerve goes, and comes back, and by then you are not alone.", to: contested}, to: contested}
        - {id: guile, do: "go about it by stealth", like: ["sneak up on it", "do it quietly", "keep downwind"], move: sneak, text: "Nothing smells you, and nothing is left between you and it.", miss: {text: "You are within a whisker of it when somebody coughs.", panic: 1, to: contested}, to: contested}
        - {id: labour, do: "dig a way to it", like: ["work at it", "clear the way"], move: dig, text: "It comes down to work, as most things do. At last there is one stroke left.", miss: {text: "It takes twice the work, and makes enough noise to fetch company.", panic: 1, to: contested}, to: contested}
    - id: contested
      turn: true
      at: LAST PLACE
      cast: {rival: LAST PLACE}
      text: >-
        Somebody gets up from a thin bed, with twine still round one foot. It is {rival}, who is after the very same
        thing, and has been here for days getting up the nerve. There will be one chance at it, and not two.
      deed: "{hero} came within reach of it at LAST PLACE, and found {rival} there too."
      task: Find out what it is to {rival}.
      ways: [{id: understood, needs: [claim], to: whose}]
    - id: whose
      at: LAST PLACE
      task: "Your goal, 8 of 8: settle whose it is."
      ask: "\"You were first,\" says {rival}. \"I'm only saying.\" What do you do?"
      ways:
        - {id: claim-it, do: "finish it alone", like: ["it is mine", "claim it", "take it", "do it myself"], price: "{rival} goes back with nothing", text: "You do what you came to do. {rival} watches to the end, which you had not expected to mind.", to: alone}
        - {id: share, do: "share it with {rival}", like: ["do it together", "work together"], price: "half the credit, and a claim on {home} for ever", text: "It goes better with two. Neither of you says so.", to: shared}
        - {id: give-way, do: "stand aside", like: ["let the stranger have it", "step back", "yield"], price: "your goal", text: "You had not known that you were going to, until you had.", to: yielded}

  chosen_by:
    claim-it: ["I came all this way and I am having it", "Sorry, but I was here first", "I finish what I started, by myself",
      "I harden my heart and take my prize", "Your troubles are not mine. Stand back", "I made a vow, and I keep it alone",
      "I shoulder the stranger aside", "This one is mine"]
    share: ["There is enough for both of us", "We go halves", "Come on, we will do it side by side", "I offer to split it",
      "Let us join forces", "I hold out a paw and say we can both have it", "Two can manage it better than one",
      "You take one end and I will take the other"]
    give-way: ["You need it more than I do", "It is yours. Go on", "I give up my claim",
      "I step out of the way and let the stranger finish", "Take it, and good luck to your people",
      "I let the other rabbit have the glory", "I would sooner go home empty than rob you", "I back off and wish them well"]

  endings:
    - {id: alone, result: won, text: "You set out to THE GOAL, and it is done.", deed: "{hero} made good THE AIM, and {rival} went home with nothing.", home: "They have you tell it three times. You leave out {rival}, and {friend} lets you.", heard: "So it can be done. I shall have to stop saying that it can't.", grudge: [rival]}
    - {id: shared, result: won, text: "You set out to THE GOAL, and it is done.", deed: "{hero} made good THE AIM, with {rival}'s help.", home: "It is a harder story to tell with two heroes, and {friend} makes it three.", heard: "Done, and you have brought back an obligation as well. They keep better than most things.", favour: [rival], thread: "{rival}'s folk may call on {home} in a bad season."}
    - id: yielded
      result: lost
      text: "{rival} does it well. That helps, a little."
      deed: "{hero} gave up THE AIM, for {rival}'s sake."
      home:
        - {text: "Word has got here before you. It seems that you have eleven friends over that way, who will pass on any alarm.", when: [needy]}
        - {text: "Somebody has unstopped the stopped burrow. There are two blue beads outside it.", when: [heir]}
      heard: You had it, and you gave it away, and you came home to say so. That is the part that the last one could not do.
      favour: [rival, forerunner]
      safety: 1
    - {id: abandoned, result: lost, text: "Not this time. It will still be there.", deed: "{hero} let go of THE AIM.", thread: "{hero} still means to ONES GOAL."}
