adventure:
  title: The Low Runs
  setting: town edge
  shape: disaster
  topics: [drowning]
  called_by: [spring, autumn, plenty]
  retold:
    downland farm: {the railway cutting: the far field, the storm drain: the dew pond, the allotments: the barley}
    deep winter: {the railway cutting: the white field, the storm drain: the frozen beck, the allotments: the sheepfold}
  aim: the water in the low runs
  about: >-
    Water is rising in the warren on a dry night. Once the low burrows are cleared, it can be followed back to a dam. The
    dam was built by water voles, whose nests are behind it or below it, and one of the warren showed them where.

  cast:
    - {id: chief, about: who is counting heads, role: chief, says: "It hasn't rained for a week. I should like somebody to tell the water."}
    - id: digger
      about: who gave some neighbourly advice
      look: "There is a strange clay between {digger}'s toes."
      role: digger
      says:
        - {text: "Those runs were dry for nine generations. It's not the digging. I want that understood.", when: [not advice]}
        - {text: "I shouldn't ask me, if I were you. I've rather gone off giving advice.", when: [advice]}
      guarded: I may have been out that way. I go all over. I take an interest in drainage.
    - id: stubborn
      about: who will not leave the burrow where {stubborn.his} mate died
      look: "{stubborn} is wet to the elbows, and has one cheek against the wall."
      role: elder
      single: true
      says: I have slept on this spot since before you were thought of. It is only a little damp.
    - {id: vole, about: who built the dam, animal: vole, meet: "A vole is patting mud into a crack, and does not stop for you.", says: [{text: "Eleven nights' work. Every stick by mouth. And you come here with your big feet.", when: [not won-back]}, {text: "Our own bank! But there's five nests, and I can't lift one.", when: [won-back]}]}
    - id: minder
      about: who has five kits on a shelf, and can carry one
      role: nurse
      sex: doe
      seasoned: true
      says: They think it's a treat. I've told them it's a treat.
    - id: toad
      about: who has watched the rats move in
      animal: toad
      at: the allotments
      meet: A toad is sitting in the mouth of a drainpipe, like a stopper.
      says: They were good neighbours, the voles. Damp.

  truths:
    - {id: below, text: "The voles' nests are below the dam, and would be swept away if it broke."}
    - {id: moat, text: "The voles' nests are on an island in the pool, which is all that keeps a weasel from them."}

  things:
    - {name: rising water, at: home, also: [water, flood, puddle], kind: water, look: "The rising water has reached the second turning. It comes without a sound, a whisker at a time."}
    - {name: low burrow, at: home, also: [burrow, wall, patch], kind: hole, look: "The low burrow is {stubborn}'s. One patch of its wall has been leaned on for years, by two."}
    - {name: new channel, at: the railway cutting, also: [channel, stream, trickle], kind: stream, when: [upstream], look: "The new channel crosses ground that was dry last week, and goes down a mouse hole towards home."}
    - {name: dam, at: the storm drain, also: [sticks, blockage], kind: log, when: [source], look: "The dam is sticks and clay, and beautifully made. One stick holds the rest."}
    - {name: clay bank, at: the storm drain, also: [bank, spillway], kind: earth, when: [source], look: "The clay bank holds one side of the pool. Beyond it the ground falls away to your own best grazing."}
    - {name: flooded dip, at: home, also: [dip, passage], kind: water, when: [nursery], look: "The flooded dip is the only way to the nursery, and it is full to the roof."}
    - {name: root wall, at: home, also: [roots, side wall], kind: root, when: [nursery], look: "The root wall is on the dry side. It is generally thought to be solid."}
    - {name: scratched plan, at: the storm drain, also: [plan, scratches, drawing], kind: mark, when: [source], look: "The scratched plan has a great many arrows."}
    - {name: vole holes, at: the allotments, also: [holes, old bank, runs], kind: hole, when: [old-home], look: "The vole holes are in a snug bank, and have been made wider by somebody careless."}
    - {name: full water butt, at: the allotments, also: [butt, barrel, bung], kind: vessel, when: [old-home], look: "The full water butt stands on the bank, right over the holes."}
    - {name: stolen hoard, at: the allotments, also: [hoard, pile, crusts], kind: scraps, when: [old-home], look: "The stolen hoard is crusts, rinds and half a candle, heaped by the biggest hole."}
    - {name: drifting nest, at: the storm drain, also: [nest, babies], kind: nest, when: [adrift, not old-home], look: "The drifting nest has four noses round the rim."}
    - {name: floating plank, at: the storm drain, also: [plank, board], kind: log, when: [adrift, not old-home], look: "The floating plank was too big for the voles to build with."}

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
        - {look: scratched plan, text: "It shows where to put a dam, and it is signed with a big hind foot. You know that foot. {digger} has the arrows going uphill."}
        - {ask: vole, text: "We had it surveyed! By one of yours. {digger}. Very sure, {digger.he} was."}
    - id: nests
      fact:
        - {text: "The voles' young lie just below the dam.", when: [below]}
        - {text: "The pool is all that keeps a weasel from the voles' young.", when: [moat]}
      when: [source]
      sources:
        - {look: dam, text: [{text: "Tucked in its dry side, right where the water would go, are five grass nests, all squeaking.", when: [below]}, {text: "It has made an island, with five grass nests on it. A weasel's prints go round and round the shore.", when: [moat]}]}
        - {notice: the storm drain, text: [{text: "Squeaking, from the dry side of the dam, just where the water would go. Five nests of it.", when: [below]}, {text: "Squeaking from the island, and weasel all round the shore. The water is their only wall.", when: [moat]}]}
    - id: short-dip
      fact: The flooded dip is only three lengths long, with air beyond.
      about: [dip, long, swim, far, through]
      when: [nursery]
      sources:
        - {look: flooded dip, text: "A straw goes under on this side, and you hear a kit pounce on it almost at once. It cannot be over three lengths."}
        - {ask: minder, text: "It's only three lengths! I'd do it myself, but not five times, with my mouth full."}
    - id: thin-wall
      fact: Behind the root wall, the nursery is only a paw away.
      about: [wall, dig, other, way, nursery]
      when: [nursery]
      sources:
        - {search: root wall, text: "Between two roots it is warm. There is a kit leaning on the other side."}
        - {ask: digger, text: "The root wall! I dug it a bit fine, just there. I've been meaning not to mention it."}
    - id: evicted
      fact: The voles built here because rats took their own bank, at the allotments.
      about: [why, build, before, home, here]
      when: [source]
      sources:
        - {ask: vole, text: "Do you think we like it here? We had a bank, at the allotments. Nine doors. Then the rats came and sat in it."}
        - {search: clay bank, text: "Bedding is drying on it, carried a long way in a hurry. It smells of the allotments, and of rat. They were turned out."}
    - id: bung
      fact: The bung of the water butt is rotten, and the water would go straight down the holes.
      about: [water, butt, rid, out]
      when: [old-home]
      sources:
        - {look: full water butt, text: "Its bung is a rag, and the rag is rotten. Voles would not mind what came out. Rats keep their bedding low."}
        - {ask: toad, text: "One rag holds that butt. I have often sat and thought about it. Rats can't abide a wet bed."}
    - id: one-boss
      fact: The rats stay only for their hoard, and would follow it anywhere.
      about: [rat, want, stay, hoard, food]
      when: [old-home]
      sources:
        - {look: stolen hoard, text: "Every rat's path begins and ends at it. They do not live in a bank. They live near this."}
        - {ask: toad, text: "They don't care for the place. It's where the candle is. Move the candle, and you move the rats."}
    - id: comes-round
      fact: Once in each turn, the nest passes over a shallow place.
      when: [adrift, not old-home]
      sources:
        - {look: drifting nest, text: "It takes the same way each time. Just by the clay bank it slows, over a place where you can see the bottom."}
        - {notice: the storm drain, text: "The water wrinkles by the clay bank, where it is shallow. The nest goes over that spot each time round."}
    - id: spans
      fact: The floating plank is a little longer than the overflow is wide.
      about: [nest, plank, help, save]
      when: [adrift, not old-home]
      sources:
        - {look: floating plank, text: "It is a paw longer than the overflow is wide, and one end is within reach."}
        - {ask: vole, text: "Mmf! The plank! Across the gap! I'd do it if I were a great lump like you!"}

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
        - {id: all-up, needs: [cleared, outside], to: nursery}
    - id: nursery
      at: home
      text: >-
        "That's everybody," says {chief}, and then hears it. {minder} is calling from the nursery, where the kits are up
        on a shelf. Between you is a flooded dip. {digger} is edging towards the root wall.
      task: Get the kits out of the nursery.
      ways:
        - {id: dive, do: "swim through the flooded dip", like: ["dive under", "hold my breath and go", "fetch the kits through the water"], things: [flooded dip], needs: [short-dip], locked: "You would want to know how far it is to the next breath.", move: resist-panic, text: "Under, three kicks, and up. You do it five times each way. The last kit asks if it can go again.", deed: "{hero} swam five kits out of the flooded nursery.", favour: [minder], miss: {text: "You come up under the roof, where there is no up, and {minder} has to pull you in by an ear. Between you, you get them over.", panic: 2, to: upstream}, to: upstream}
        - {id: break-in, do: "dig through the root wall", like: ["break into the nursery", "tunnel to the kits", "make a new way in"], things: [root wall], needs: [thin-wall], locked: "It could be ten lengths thick. You would want to know where to start.", move: dig, text: "Four strokes, and a kit falls through on to your head. The rest form a queue.", deed: "{hero} dug five kits out of the flooded nursery.", favour: [minder], miss: {text: "You get through, and so does the water. Everybody arrives in the great burrow at once, alive and furious.", panic: 1, crowding: 1, to: upstream}, to: upstream}
    - id: upstream
      at: the railway cutting
      task: Follow the water back, beside it or in it.
      scene: A new channel is shining where no water should be. Its edge is bare to the sky, and its bed is deep and cold.
      ways:
        - {id: by-edge, do: "creep along the edge", like: ["sneak beside the channel", "follow the water", "keep to dry ground"], needs: [dammed], locked: "It forks and forks again. You would want to know where it starts.", move: sneak, text: "You come up unheard, and dry.", go: the storm drain, miss: {text: "A stone rolls. Something plops out of sight ahead, and several other things turn to look.", threat: rat pack, go: the storm drain, to: source}, to: source}
        - {id: by-bed, do: "wade up the bed", like: ["swim against the current", "get into the channel", "splash upstream"], needs: [dammed], locked: "It forks and forks again. You would want to know where it starts.", move: resist-panic, text: "Only your nose shows, and nothing hunts a nose. At the top your feet find a place where the clay is thin.", sets: [thin], go: the storm drain, miss: {text: "The bottom goes away. You arrive, some time after you have stopped expecting to.", panic: 2, go: the storm drain, to: source}, to: source}
    - id: source
      at: the storm drain
      cast: {vole: the storm drain}
      task: Find out who built the dam, and why just here.
      scene: There is a pool here now, held by a dam at one end and a clay bank at the side. In the mud is a scratched plan.
      ways: [{id: understood, needs: [nests, advice, evicted], to: adrift}]
    - id: adrift
      at: the storm drain
      text: >-
        The pool gives a lurch, and one drifting nest comes loose, squeaking. It is going round and round, and each time
        nearer to the overflow. The vole has a nest in its mouth already. A floating plank knocks against the side.
      task: Save the drifting nest.
      ways:
        - {id: boom, do: "push the floating plank across the overflow", like: ["block the gap with the plank", "shove the board out", "make a barrier"], things: [floating plank], needs: [spans], locked: "You would want to see what it would reach.", text: "It swings across, and sticks. The nest comes up against it, and is walked ashore. The vole counts them, and looks at you differently.", to: old-home}
        - {id: wade-for-it, do: "wade in and catch the drifting nest", like: ["swim out to it", "grab the nest", "rescue the babies"], things: [drifting nest], needs: [comes-round], locked: "It is out of your depth. You would want to watch where it goes.", move: resist-panic, text: "You stand up to your chin, and it sails into your mouth. The vole counts them, and looks at you differently.", deed: "{hero} fished a nest of voles out of their own pool.", miss: {text: "You go under, and come up wearing it. They are all there, and have enjoyed it.", panic: 1, to: old-home}, to: old-home}
    - id: old-home
      turn: true
      at: the allotments
      text: So it is not a flood. It is somebody's front door, and they have nowhere else.
      deed: "{hero} found that the flood was another people's shelter."
      task: See whether the voles could have their own bank back.
      scene: Here are the vole holes, and they reek of rat. A full water butt stands over them, and a stolen hoard lies outside.
      ways:
        - {id: douse, do: "pull the bung from the water butt", like: ["flood the rats out", "gnaw the rag", "empty the barrel"], things: [full water butt], needs: [bung], locked: "You would want to see what holds it, and where it would go.", move: sneak, text: "Nine rats come out of nine doors, sitting down. They do not come back for their things.", deed: "{hero} washed the rats out of the voles' bank.", sets: [won-back], miss: {text: "The rag comes out sideways, and you get all of it. The rats come to their doors to watch. They are staying.", panic: 1, to: builders}, to: builders}
        - {id: lure-off, do: "run off with the candle", like: ["steal the hoard", "lead the rats away", "grab the candle and bolt"], things: [stolen hoard], needs: [one-boss], locked: "It is only rubbish, unless you know who cares about it.", move: bolt, text: "You drop it down a grating, a long way off, and they pour in after it like gravy.", deed: "{hero} led the rats out of the voles' bank with half a candle.", sets: [won-back], miss: {text: "They have you before the first corner, and take back the candle and some fur. They are staying.", panic: 2, to: builders}, to: builders}
        - {id: let-be, do: "leave the rats where they are", like: ["let the rats keep it", "give up on the bank"], needs: [bung|one-boss], text: "It is not your bank, and there are a great many of them.", to: builders}
    - id: builders
      at: the storm drain
      text: {text: "They can have their own bank back. It only remains to tell them.", when: [won-back]}
      scene:
        - {text: "The pool is a paw higher. The vole has climbed on to the one stick that matters, and folded its arms. Behind it, a good many more are coming.", when: [not won-back]}
        - {text: "The vole has heard, and has its paws on the stick. \"A bargain's a bargain. Out it comes, as soon as the nests are home.\" But that is five journeys, and the pool is a paw higher. By now it will be at the door of the food store.", when: [won-back]}
      task: Settle whose home is to be wet.
      ask:
        - {text: "One pull would do it. What do you do?", when: [not won-back]}
        - {text: "You have won your bargain, if you can afford to wait for it. What do you do?", when: [won-back]}
      ways:
        - {id: pull, do: "pull the stick", like: ["break the dam", "let the water go", "tear it down"], price: "the voles' young", text: [{text: "The vole rides it all the way down, still with its arms folded.", when: [not won-back]}, {text: "\"But we agreed,\" says the vole, and rides it all the way down.", when: [won-back]}], to: broken}
        - {id: spill, do: "cut through the clay bank", like: ["dig a spillway", "drain it sideways"], price: "your best grazing will be a marsh", text: [{text: "At the thin place it takes six strokes.", when: [thin]}, "The water tries the gap, likes it, and goes off to lie on the grass."], to: marsh}
        - {id: carry, do: "carry the nests back to their old bank", like: ["move the babies first", "help the voles move home", "take the young somewhere safe"], needs: [won-back], price: "it takes until morning, and the water will have the food store", text: "Five nests, five journeys, with a vole running under your chin saying careful. Then it pulls the stick itself.", to: rehoused}
        - {id: give-runs, do: "leave the dam alone", like: ["let the voles be", "give up the low runs"], needs: [not won-back], price: "the low runs, for good", text: "The vole unfolds its arms, and does not know what to do with them.", to: yielded}

  subjects:
    - about: [water, flood, flooding, low runs, rising, wet, channel, railway cutting, get in, getting in, how high]
      say:
        anyone: {text: "Cold pond water is rising in the low runs, a paw every hour, and there has been no rain for a week.", like: "Has the water stopped? Are the runs dry now?"}
        anyone if outside: The water is coming in from outside, by way of the railway cutting, a paw every hour.
        anyone if source: The voles' dam has turned the water towards the warren. It will rise until something is done there.
        anyone after: The water has stopped, and is going down. The low runs will be mud for a week.
        anyone after yielded|abandoned|drowned: The low runs are under water, and will stay so.
        chief: {text: "It hasn't rained for a week, and I should like somebody to tell the water. Get everybody up first. Then find where it comes from, and make it stop.", like: "What do you want me to do? What is the plan?"}
        chief if source: Voles! And here I was blaming the sky. Do what you must, but do it before it gets to the store.
        chief after: I shall never trust a dry night again.
        digger:
          - Those runs were dry for nine generations. They were just never meant to be pipes. It's not the digging.
          - I may have been out that way. I go all over. It's only a field, with some water in it.
        digger if advice: It was supposed to go the other way. Water generally does go the other way.
        digger after: They'll dry. They're good runs. I shan't be giving any more advice.
        stubborn: It is only a little damp. I have been colder in this burrow, lately, with no water at all.
        stubborn if cleared: It will be over the place where we slept, by now.
        stubborn after: It took the smell out of the wall, you know. I went down to look.
        minder:
          - It came in under the bedding, without a sound. I had them on the shelf before I was awake.
          - It's up to the shelf, less a paw. It was less two paws when I last looked.
        minder after: They want to know when the next one is. I've said, when they're older.
        vole: Your burrows? We were told that it would all go the other way. I'm sorry for it, but mine can't swim yet.
        toad: I have nothing against it, myself.
    - who: chief
      say:
        chief: I am counting heads. It is all that I can do about water, so I do it often.
        digger: "{chief} keeps looking at me. I expect it's only because I'm a digger."
        stubborn: "{chief} has tried ordering me. I remember {chief} being born."
    - who: stubborn
      about: [mate, wall, low burrow, burrow, come up, come out, drown, everybody, everyone]
      say:
        anyone: "{stubborn} is sitting in the low burrow with the water round {stubborn.his} ankles, and will not come up."
        anyone if cleared: "{stubborn} is up, and dry, and not speaking much."
        anyone after: "{stubborn} has a top burrow now, and complains of the draught."
        anyone after drowned: {text: "{stubborn} never came up.", gentle: "{stubborn} has left the warren, and did not say where for."}
        stubborn:
          - I have slept on this spot since before you were thought of, and not alone. I'm not leaving it for a puddle.
          - {text: "Snored like a wasp in a tin. I complained every night for four years, and now I can't drop off.", like: "Tell me about your mate. What was your mate like?"}
        stubborn if keepsake:
          - It still smells of the two of us, just here, by the wall. When that's gone it's gone.
          - Snored like a wasp in a tin. I complained every night for four years, and now I can't drop off.
        stubborn if cleared: You got me up. I haven't decided whether to thank you. It was the last place that smelt of us both.
        stubborn after: The top burrows are very draughty, and nobody snores. But I am alive to complain of it.
        chief: I have tried ordering. They had that burrow four years, the two of them.
        chief if cleared: Up, and furious. It does me good to hear it.
        digger: That burrow's the lowest we have. It'll be the first to fill. I did say so, when I dug it.
    - who: digger
      about: [clay, toes, feet, plan, advice, levels]
      say:
        anyone: "{digger} is very quiet, and has a strange clay between {digger.his} toes."
        anyone if advice: "{digger} showed the voles where to build, and got the levels backwards."
        anyone after advice: "{digger} showed the voles where to build, and has not been allowed to forget it."
        digger: {text: "One picks things up. I go for walks. I take an interest in drainage.", like: "What is that clay on your feet? Where have you been?"}
        digger if advice: They asked me where I'd put a dam. It's so seldom that anybody asks. I had the levels backwards.
        digger after: I've given up advice. Nobody here had ever asked me anything but when it would be finished, you see.
        chief: "{digger} usually has a great deal to say about water. Tonight, not a word."
        chief if advice: "{digger} did? I shall have something to say, when we are all dry enough to enjoy it."
        chief after advice: "{digger} meant well. I have had to say so to a great many wet rabbits."
        vole: One of yours drew it all out for us in the mud. Very sure, that one was.
    - who: minder
      about: [kit, nursery, shelf, baby, dip]
      say:
        anyone if nursery: "{minder} has five kits up on a shelf in the nursery, beyond the flooded dip. They are too small to swim."
        anyone if upstream: {text: "All five kits are out, and {minder} with them, damp and very pleased with the adventure.", like: "Are the kits all right? How are the kits?"}
        anyone after: All five kits are well, and want to do it again.
        minder:
          - Five. I keep getting four, and then I find that I'm standing on one.
          - They think it's a treat. I've told them it's a treat.
        minder if upstream: All five, and all dry. They want to know when we can do it again.
        chief if nursery: Five, and I said that's everybody. Get them out. I don't care how.
        chief if upstream: All five. I have counted them four times, for pleasure.
        digger if nursery: That shelf's good for an hour. I made it myself. Call it half an hour.
    - who: vole
      about: [voles]
      when: [source]
      say:
        anyone: There are nine grown voles, and five nests of young. They built the dam because they had nowhere else.
        anyone after: The voles' young came to no harm.
        anyone after rehoused: The voles are back in their own bank.
        anyone after broken: The voles' pool went with the dam, and what became of their young, nobody has been to see.
        vole: Nobody has had time for names. I'm the one who does the mud. Eleven nights' work, and you come here with your big feet.
        digger: Very civil little creatures. They listen.
        toad: They were good neighbours, the voles. Damp.
        chief: I have never had a quarrel with a vole. I had not thought that they were big enough.
    - about: [dam, stick, pool, clay bank, move, build, take it down, pull it down]
      when: [source]
      say:
        anyone: Voles built the dam, of sticks and clay, and one stick holds the rest. A rabbit could pull it.
        vole: {text: "Water's a door that only we can open. Get us our own bank back, and the nests moved, and I'll pull that stick myself. Not before.", like: "Why won't you move? Can't you live somewhere else?"}
        vole if won-back:
          - A bargain's a bargain. Out it comes, as soon as the nests are home.
          - Five journeys, and I can't make it fewer. Pull it before then, and you'll have us to answer to, what's left of us.
        digger: It's a lovely dam. It's only pointing the wrong way.
    - about: [nest, young, babies, all there, all right, plank, overflow]
      when: [source]
      say:
        vole: Five nests, and not one of them can swim yet. And I can't lift a nest.
        vole if adrift, not old-home: Mmf! Don't stand there! It's going round!
        vole if old-home: All five nests, and every one squeaking. I shan't forget who went in after them.
        anyone if nests, below: The voles' young lie just below the dam, and would go with it.
        anyone if nests, moat: The pool is all that keeps a weasel from the voles' young.
    - about: [rat, old bank, allotments, holes, hoard, candle, your bank, own bank, drive you out, rubbish, your door, which door]
      when: [evicted]
      say:
        anyone: There are nine rats, all fat, down the holes of the voles' old bank. They would be the end of one rabbit, and will have to be tricked.
        anyone if won-back: The rats have gone, all nine, and left their things.
        vole: We had nine doors, and mine was the end one. Then the rats came and sat in it. Get them out, and we'll talk about this stick.
        vole if won-back:
          - Gone? All nine? Then it only wants somebody with a big mouth, to carry the nests.
          - Our own bank! I keep wanting to go and smell it.
        toad:
          - Nine, and a fortnight here. They came for the rubbish, and they'd go with it. Or with a wetting.
          - They eat anything, and they bite anything. I should not go down those holes.
        toad if won-back: Gone. I watched. It was the best thing that I have ever sat through.
        toad if one-boss: It is all in that heap outside. Move the candle, and they would follow it down a well.
        digger: Rats, in a bank like that! It's a crime against drainage.
        digger if won-back: I saw. Nine of them, sitting down. I shall think of it whenever I'm low.
    - who: toad
      when: [old-home]
      say:
        toad: I live in this pipe, and I watch. I have been told that I do it well.
    - about: [your mate, husband, wife, snore, who was she, who was he]
      say:
        stubborn: We had that burrow for four years. I complained of the snoring every night, and now I can't drop off.
    - about: [dam, vole]
      when: [advice, not source]
      say:
        digger: It's at the storm drain, where the water comes down. Follow the wet, and you can't miss it. It's rather well built.
        chief: Voles, with a dam! Go and see what can be done with them.
    - sort: feelings
      say:
        chief: Wet, and one short every time that I count.
        chief if upstream: Wet. But they are all up.
        digger: Me? Quite well. Only a little quiet. One can be quiet.
        digger if advice: I'd like to be in one of the flooded bits.
        stubborn: Damp, and old, and perfectly in my right mind.
        minder: {text: "We're all having a lovely time. Aren't we? Do hurry.", like: "Are you all right? Hold on, we are coming. Stay calm."}
        minder if upstream: I shall have a little cry presently, when they're asleep.
        vole: Eleven nights without sleep, and a mouth full of mud. How would you be?
        toad: Moist, thank you.
    - sort: blame
      about: [flood, tell the voles, show, cause, dig, dig something, the truth]
      say:
        chief: I have been blamed for weather before. It goes with the burrow.
        digger: Fault is a big word. If it should turn out to be anybody's, I hope it'll be remembered that they meant well.
        digger if advice: It was me. They asked where I'd put a dam, and it's so seldom that anybody asks.
        stubborn: I am doing nothing to anybody. I am sitting down.
        minder: I only put them to bed where I always do.
        vole: We built where we were told, by a rabbit! Take it up with your own side.
        toad: I have not moved since Tuesday.

  answers:
    - {like: "Where are the rats? Are the rats at home?", text: "All nine are in the voles' old bank, down the holes.", when: [evicted, not won-back]}
    - {like: "Are the rats dangerous? Could I fight the rats?", text: "Nine rats would be the end of one rabbit. They will have to be tricked.", when: [old-home, not won-back]}
    - {like: "Where is the water coming from? Why is the warren flooding?", clue: outside}
    - {like: "When did the water start rising? How long has it been flooding?", text: "The floor was damp two nights ago. Tonight it began to come in earnest."}
    - {like: "How fast is it rising? How long do we have? How deep is the water?", text: "It is rising a paw's depth every hour. By tomorrow night it will be at the sleeping burrows.", when: [not broken, not marsh, not rehoused]}
    - {like: "Has it been raining? Could it be the rain?", text: "There has been no rain for a week, and the sky is clear."}
    - {like: "Has it ever flooded before? Has this happened before?", text: "The low runs have been dry for nine generations."}
    - {like: "Is everybody out? Who is still down there? Is anybody trapped?", text: "Everybody is up but {stubborn}, so far as anybody has counted.", when: [not nursery]}
    - {like: "Why won't {stubborn} come up? Why does the old one stay?", clue: keepsake}
    - {like: "How many kits are there? How many are in the nursery?", text: "There are five kits, and {minder} with them.", when: [nursery]}
    - {like: "How far is it through the dip? Can it be swum?", clue: short-dip}
    - {like: "Is there another way into the nursery? Could we dig through to them?", clue: thin-wall}
    - {like: "Why is {digger} so quiet? Who told the voles to build there? Did you tell them where to build?", clue: advice}
    - {like: "Who built the dam? What is holding the water?", text: "Water voles built it, in eleven nights, and it has turned the water towards the warren.", when: [source]}
    - {like: "Why did the voles build here? Why do you need a dam? Where did you live before?", clue: evicted}
    - {like: "How many rats are there? What are the rats like?", text: "There are nine rats, all fat, and they have been in the voles' bank for a fortnight.", when: [evicted, not won-back]}
    - {like: "How do we get rid of the rats? What are the rats afraid of?", clue: bung}
    - {like: "What do the rats want? Why do the rats stay?", clue: one-boss}
    - {like: "What happens if the dam breaks? Where are the voles' young?", clue: nests}
    - {by: vole, like: "If we get rid of the rats, will you take the dam down? What would it take for you to move? Will you take the dam down?", text: "Get us our own bank back, and the nests moved, and I'll pull that stick myself. Not before.", when: [not won-back]}
    - {by: vole, like: "The rats are gone. We have driven out the rats. You can go home now.", text: "Gone? All nine? Oh, our own bank! Then it only wants somebody with a big mouth, to carry five nests.", when: [won-back]}
    - {by: vole, like: "What is your name?", text: "Nobody has had time for names. I'm the one who does the mud."}
    - {like: "Is the water clean? What does the water smell of? Can we drink it?", text: "It is cold, and smells of weed and the open air. It is pond water, and no spring."}
    - {like: "Could we block it? Could we dig a drain? What if we stopped the hole with mud?", text: "It would only come through somewhere else. It has to be stopped where it starts."}
    - {like: "Where can everybody go? Are the top burrows safe? Is there room above?", text: "The top burrows are dry, and will hold everybody for a night or two, sitting on each other."}
    - {like: "Is the food store wet? What will we lose?", text: "The store is on the next level up. It has until about noon."}
    - {like: "Who was {stubborn}'s mate? When did the mate die?", text: "They had that burrow for four years. The other died in it, two winters ago."}
    - {like: "Can the kits swim? How long have the kits got?", text: "They are too small to swim. The shelf will be dry for an hour or so.", when: [nursery, not upstream]}
    - {like: "What is the dam made of? Could I break the dam?", text: "It is sticks and clay, and one stick holds the rest. A rabbit could pull it.", when: [source]}
    - {like: "How many voles are there?", text: "There are nine grown voles, and five nests of young.", when: [source]}
    - {like: "Could the water go somewhere else? What if we cut the bank?", text: "Cut, the clay bank would spill it over the warren's best grazing, and make that a marsh.", when: [source]}
    - {by: chief, like: "It was the voles. They had built a dam. The water will stop now.", text: "Voles! And here I was blaming the sky. You have done well.", when: [source]}
    - {by: digger, like: "How old are these runs? Are the tunnels sound?", text: "Nine generations, and sound as the day they were dug. They were just never meant to be pipes."}
    - {by: stubborn, like: "Aren't you cold? You will drown. Please come up.", text: "It is only a little damp. I have been colder in this burrow, lately, with no water at all."}
    - {by: stubborn, like: "What was your mate's name? How did your mate die?", text: "I don't say it. It's the one thing that I've kept dry."}
    - {by: vole, like: "We mean no harm. I only want to talk.", text: "That's what the rats said. Mind that stick."}
    - {by: toad, like: "How long have the rats been here? When did they come?", text: "A fortnight. One gets used to the smell. No, one doesn't."}
    - {by: toad, like: "Will you help us? Can you do anything?", text: "I can watch. I have been told that I do it well."}
    - {like: "How long before the nest goes over? Can the baby voles swim?", text: "They cannot swim yet. The nest has a few more turns in it, and no more.", when: [adrift, not old-home]}
    - {like: "How do I reach the nest? Is there a shallow place?", clue: comes-round}
    - {like: "Would the plank reach? How do we stop it going over?", clue: spans}

  chosen_by:
    pull: ["pull the stick", "yank it out now", "just break the dam", "I shove the vole aside and wrench the key twig free",
      "I bring the dam down at once, though their babies will drown", "I clamp my jaws on the branch and heave",
      "I tug out the prop and let the pool sweep the nests away", "I cannot wait, vole. Out it comes, now",
      "I am sorry for your young, but this dam is coming down", "Get off that stick, or go downstream with it"]
    spill: ["cut through the clay", "dig a spillway", "drain it on to the grazing", "I gouge a channel in the clay bank to draw off the pool",
      "I divert the water over our best pasture", "I open a side outlet, accepting a marsh where we used to feed",
      "I trench round the end, so the flood runs into the meadow", "We will breach the clay and give the water another way out",
      "Let our finest grass turn to bog. I am digging an overflow", "Stay put, vole. A ditch through this bank will lower the level"]
    carry: ["move the nests first", "carry the baby voles home", "do the five trips", "I ferry each nest gently to the voles' old bank",
      "I honour the bargain and haul their young until morning", "I help rehouse the litters while the water takes our food store",
      "I pick up the first bundle of pups and begin the journeys", "A bargain is a bargain. Pass me a nest",
      "Our larder can soak. Your children are going safely to their old home", "Five journeys, then. We will have your families shifted by sunrise"]
    give-runs: ["leave the dam alone", "give up the low runs", "let the voles keep it", "I step back and allow the pool to go on rising",
      "I abandon our bottom tunnels to the water for good", "I touch nothing, and go to tell the warren we are moving upstairs",
      "I concede the lower burrows and leave the voles in peace", "Keep your dam. We will live higher up", "The deep runs belong to the stream now",
      "Unfold your arms, vole. Everything here stays as it is"]

  endings:
    - {id: broken, result: won, text: [{text: "When the noise has stopped you listen for the squeaking, and there is none.", gentle: "The nests go off down the stream, with the voles running after, and do not come back."}], deed: "{hero} broke the voles' dam, and {home} ran dry.", home: "The low runs are draining. {digger} asks if the voles said anything, and you say no.", safety: -1, thread: "The voles of the storm drain have not forgotten.", heard: "We are dry, and I shall not ask how. No, I shall. It was I who wanted to be dry."}
    - {id: marsh, result: won, deed: "{hero} turned the flood on to the grazing, and spared both warren and voles.", home: "{stubborn} is already back downstairs, sitting in the mud. There are ducks on the best grazing.", food: -2, favour: [stubborn, digger], heard: "Nobody drowned, and nobody will have a decent meal until it drains. It is a very rabbit sort of answer."}
    - {id: yielded, result: lost, deed: "{hero} gave up the low runs to spare the voles.", home: "Everybody is very close together. Each night a vole comes by, to say what is hunting where.", crowding: 2, safety: 2, grudge: [stubborn], heard: "You have given a third of my warren to some voles. I hope that they are good company, for we shall be hearing everything that they say."}
    - {id: drowned, result: lost, text: [{text: "{stubborn} did not call out. By morning the water has found its own way down.", gentle: "{stubborn} is seen far off next day, very wet, walking away."}], deed: "The water took the low runs before {hero} could get {stubborn} out.", dies: {stubborn: drowning}, crowding: 1}
    - {id: rehoused, result: won, deed: "{hero} carried five nests of voles home, and the dam came down by consent.", home: "The runs are draining, and the store is porridge. {digger} has been found to have meant well.", food: -1, safety: 1, favour: [stubborn, digger], custom: "A vole may come in out of the rain.", heard: "Five journeys, for somebody else's babies, while our dinner dissolved. I am very proud, and very hungry."}
    - {id: abandoned, result: lost, text: "Water does what it likes.", deed: "{hero} left the low runs to the water.", crowding: 2, heard: "Then we shall learn to sleep in a pile. Mind my foot."}
