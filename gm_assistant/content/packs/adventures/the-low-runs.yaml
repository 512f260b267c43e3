adventure:
  title: The Low Runs
  setting: town edge
  shape: disaster
  topics: [drowning]
  called_by: [spring, autumn, plenty]
  retold:
    downland farm: {the railway cutting: the far field, the storm drain: the dew pond}
    deep winter: {the railway cutting: the white field, the storm drain: the frozen beck}
  aim: the water in the low runs
  about: >-
    Water is rising in the warren on a dry night. Once the low burrows are cleared, it can be followed back to a dam. The
    dam was built by water voles, whose nests are behind it or below it, and one of the warren showed them where.

  cast:
    - {id: chief, about: who is counting heads, role: chief, says: "It hasn't rained for a week. I should like somebody to tell the water."}
    - id: digger
      about: who gave some neighbourly advice
      role: digger
      says: Those runs were dry for nine generations. It's not the digging. I want that understood.
      guarded: I may have been out that way. I go all over. I take an interest in drainage.
    - id: stubborn
      about: who will not leave the burrow where {stubborn.his} mate died
      role: elder
      says: I have slept on this spot since before you were thought of. It is only a little damp.
      talk: [{about: [why, stay, mate, leave], text: "It still smells of the two of us, just here, by the wall. When that's gone it's gone."}]
    - {id: vole, about: who built the dam, animal: vole, says: "Eleven nights' work. Every stick by mouth. And you come here with your big feet."}

  truths:
    - {id: below, text: "The voles' nests are below the dam, and would be swept away if it broke."}
    - {id: moat, text: "The voles' nests are on an island in the pool, which is all that keeps a weasel from them."}

  things:
    - {name: rising water, at: home, also: [water, flood, puddle], kind: water, look: "The rising water has reached the second turning. It comes without a sound, a whisker at a time."}
    - {name: low burrow, at: home, also: [burrow, wall, patch], kind: hole, look: "The low burrow is {stubborn}'s. One patch of its wall has been leaned on for years, by two."}
    - {name: new channel, at: the railway cutting, also: [channel, stream, trickle], kind: stream, when: [upstream], look: "The new channel crosses ground that was dry last week, and goes down a mouse hole towards home."}
    - {name: dam, at: the storm drain, also: [sticks, blockage], kind: log, when: [source], look: "The dam is sticks and clay, and beautifully made. One stick holds the rest."}
    - {name: clay bank, at: the storm drain, also: [bank, spillway], kind: earth, when: [source], look: "The clay bank holds one side of the pool. Beyond it the ground falls away to your own best grazing."}

  clues:
    - id: outside
      fact: The water comes from outside, by way of the railway cutting.
      sources:
        - {look: rising water, text: "There is duckweed on it. This has not come up from below. It has come in, from the side of the railway cutting."}
        - {ask: digger, text: "It's coming in on the side of the railway cutting. Through the wall, sideways. Water's not supposed to know about sideways."}
    - id: keepsake
      fact: "{stubborn} stays for a patch of wall that still smells of {stubborn.his} mate."
      sources:
        - {look: low burrow, text: "It still smells, faintly, of somebody long dead. That is what {stubborn} will not leave. It is only clay, and would come away in a piece."}
        - {ask: chief, text: "{stubborn} won't come up. It's that patch of wall, where the two of them slept. I've tried ordering."}
    - id: dammed
      fact: Something has been built across the water at the storm drain.
      when: [upstream]
      sources:
        - {look: new channel, text: "It is full of chips, cut by small teeth. Somebody is building, up at the storm drain."}
        - {notice: the railway cutting, text: "You have always been able to hear water running at the storm drain. Now you cannot. Something is across it."}
    - id: advice
      fact: It was {digger} who showed the voles where to build.
      sources:
        - {press: digger, text: "Some voles asked me where I'd put a dam. It's so seldom that anybody asks. I may have got the levels backwards."}
        - {ask: vole, text: "We had it surveyed! By one of yours. {digger}. Very sure, {digger.he} was."}
    - id: nests
      fact:
        - {text: "The voles' young lie just below the dam.", when: [below]}
        - {text: "The pool is all that keeps a weasel from the voles' young.", when: [moat]}
      when: [source]
      sources:
        - {look: dam, text: [{text: "Tucked in its dry side, right where the water would go, are five grass nests, all squeaking.", when: [below]}, {text: "It has made an island, with five grass nests on it. A weasel's prints go round and round the shore.", when: [moat]}]}
        - {notice: the storm drain, text: [{text: "Squeaking, from the dry side of the dam, just where the water would go. Five nests of it.", when: [below]}, {text: "Squeaking from the island, and weasel all round the shore. The water is their only wall.", when: [moat]}]}

  beats:
    - id: wet-feet
      at: home
      hour: night
      text: >-
        You wake with a wet belly. There is rising water in the low runs, under a clear sky. {chief} has got everybody up
        but {stubborn}, who is sitting in the low burrow with it round {stubborn.his} ankles. {digger} is very quiet.
      deed: "{hero} woke to find water rising in {home}."
      task: Get {stubborn} out of the low burrow, and find where the water comes from.
      late: {after: 5, warning: "The water has reached the roof of the first turning.", text: "The low burrow fills, quite gently.", to: drowned}
      ways:
        - {id: bring-wall, do: "dig out the patch of wall and carry it up", like: ["bring the clay", "take the wall with us"], things: [low burrow], needs: [keepsake], locked: "You would have to know what it is that keeps {stubborn.him} there.", text: "It comes away whole. {stubborn} follows it up the run, with {stubborn.his} nose against it.", favour: [stubborn], sets: [cleared]}
        - {id: talk-up, do: "persuade {stubborn} to come up", like: ["beg the elder to leave", "talk them out", "coax them up"], folk: [stubborn], needs: [not cleared], move: speak-plainly, demand: "{stubborn} wants your word that the burrow will be dry again.", text: "{stubborn} takes one long breath of the wall, and holds it all the way up.", sets: [cleared], miss: {text: "\"Go away,\" says {stubborn}. The water is at {stubborn.his} chest."}}
        - {id: drag-up, do: "wade in and drag {stubborn} out", like: ["pull them out by the scruff", "swim down and fetch them"], needs: [not cleared], move: resist-panic, text: "You are bitten twice. It is nice to know that {stubborn.he} has the strength.", grudge: [stubborn], sets: [cleared], miss: {text: "The water closes over your ears, and you come back up without {stubborn.him}.", panic: 1}}
        - {id: all-up, needs: [cleared, outside], text: "That is everybody. But there is only so much up.", to: upstream}
    - id: upstream
      at: the railway cutting
      task: Follow the water back, beside it or in it.
      scene: A new channel is shining where no water should be. Its edge is bare to the sky, and its bed is deep and cold.
      ways:
        - {id: by-edge, do: "creep along the edge", like: ["sneak beside the channel", "follow the water", "keep to dry ground"], needs: [dammed], locked: "It forks and forks again. You would want to know where it starts.", move: sneak, text: "You come up unheard. Small voices ahead are saying how kind it was of {digger} to show them where to build.", clues: [advice], go: the storm drain, miss: {text: "A stone rolls. Something plops out of sight ahead, and several other things turn to look.", threat: rat pack, go: the storm drain, to: source}, to: source}
        - {id: by-bed, do: "wade up the bed", like: ["swim against the current", "get into the channel", "splash upstream"], needs: [dammed], locked: "It forks and forks again. You would want to know where it starts.", move: resist-panic, text: "Only your nose shows, and nothing hunts a nose. At the top your feet find a place where the clay is thin.", sets: [thin], go: the storm drain, miss: {text: "The bottom goes away. You arrive, some time after you have stopped expecting to.", panic: 2, go: the storm drain, to: source}, to: source}
    - id: source
      at: the storm drain
      task: See what it would take to let the water go.
      scene: There is a pool here now, held by a dam at one end and a clay bank at the side.
      ways: [{id: understood, needs: [nests], to: builders}]
    - id: builders
      turn: true
      at: the storm drain
      cast: {vole: the storm drain}
      text: A vole has climbed on to the one stick that matters, and folded its arms. Behind it, a good many more are coming.
      deed: "{hero} found that the flood was another people's shelter."
      task: Settle whose home is to be wet.
      ask: One pull would do it. What do you do?
      ways:
        - {id: pull, do: "pull the stick", like: ["break the dam", "let the water go", "tear it down"], price: "the voles' young", text: "The vole rides it all the way down, still with its arms folded.", to: broken}
        - {id: spill, do: "cut through the clay bank", like: ["dig a spillway", "drain it sideways"], price: "your best grazing will be a marsh", text: [{text: "At the thin place it takes six strokes.", when: [thin]}, "The water tries the gap, likes it, and goes off to lie on the grass."], to: marsh}
        - {id: give-runs, do: "leave the dam alone", like: ["let the voles be", "give up the low runs"], price: "the low runs, for good", text: "The vole unfolds its arms, and does not know what to do with them.", to: yielded}

  endings:
    - {id: broken, result: won, deed: "{hero} broke the voles' dam, and {home} ran dry.", home: "The low runs are draining. {digger} asks if the voles said anything, and you say no.", safety: -1, thread: "The voles of the storm drain have not forgotten."}
    - {id: marsh, result: won, deed: "{hero} turned the flood on to the grazing, and spared both warren and voles.", home: "{stubborn} is already back downstairs, sitting in the mud.", food: -2, favour: [stubborn, digger]}
    - {id: yielded, result: lost, deed: "{hero} gave up the low runs to spare the voles.", home: "Everybody is very close together. Each night a vole comes by, to say what is hunting where.", crowding: 2, safety: 2, grudge: [stubborn]}
    - {id: drowned, result: lost, text: [{text: "{stubborn} did not call out. By morning the water has found its own way down.", gentle: "{stubborn} is seen far off next day, very wet, walking away."}], deed: "The water took the low runs before {hero} could get {stubborn} out.", dies: {stubborn: drowning}, crowding: 1}
    - {id: abandoned, result: lost, text: "Water does what it likes.", deed: "{hero} left the low runs to the water.", crowding: 2}
