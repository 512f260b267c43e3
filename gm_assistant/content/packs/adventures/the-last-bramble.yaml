adventure:
  title: The Last Bramble
  setting: town edge
  shape: last stand
  topics: [machines]
  faces: the diggers
  aim: the diggers
  about: >-
    The diggers can be stopped by water or by people. A rat knows how to bring the water; a woman at a window could bring
    the people. Either way the warren gives up something that it has always had.

  cast:
    - {id: chief, about: who has started sleeping by the back door, role: chief, says: "We could bite them. I've thought about where."}
    - id: digger
      about: who admires the machines, against all decency
      look: "{digger} is blue with mud to the elbows."
      role: digger
      says: You have to admit it's a lovely action. All from the shoulder.
      guarded: I've not been near them. Not very near.
    - id: rat
      about: who has been turned out of three building sites
      animal: rat
      at: the waste ground
      meet: A grey rat is sitting on its luggage, which is a crust.
      says: Three sites I've been moved on from. You get an eye for them.
      guarded: Information's food, friend. What've you got?
    - {id: gull, about: who sees it all from above, animal: gull, at: the building site, meet: "A gull stands on the tallest machine, under the lamps, as if it had shot it.", says: "Mine. All this. Mine."}
    - id: sleeper
      about: who was having a lie-in when the roof came down
      at: gone
      says: I thought, that's a heavy blanket. And then I thought, we haven't got blankets.
    - id: vixen
      about: who lost her earth to the same machines, and knows the fence
      animal: vixen
      sex: doe
      says: Don't flatter yourself. I've had chips.
      guarded: I might know a way in. I had four cubs under where their toilet is.

  truths:
    - {id: spring, text: "There is a buried stream under the site, held back by one clay plug."}
    - {id: main, text: "An old water main runs under the site, propped on one rotten sleeper."}

  things:
    - {name: muddy bedding, at: home, also: [bedding, mud], kind: hay, look: "The muddy bedding is {digger}'s. The mud is blue, and there is no blue mud in the embankment."}
    - {name: old doorstep, at: the waste ground, also: [doorstep, step], kind: rock, look: "Somebody has left carrot tops on the old doorstep, in a neat row. There are older ones beneath."}
    - {name: deep trench, at: the building site, also: [trench, ditch], kind: ditch, when: [site], look: "The deep trench is where the houses will stand. One wall of it is darker than the other."}
    - {name: sleeping digger, at: the building site, also: [digger, machine], kind: machine, when: [site], look: "The sleeping digger stands at the very lip of the trench, with its hand in its lap."}
    - {name: roof fall, at: home, also: [fall, earth, rubble], kind: earth, when: [cave-in], look: "The roof fall has shut the whole north run. It is still trickling."}
    - {name: old clay pipe, at: home, also: [pipe, drain], kind: pipe, when: [cave-in], look: "The old clay pipe has always been there, in the side of the run. Kits are told not to."}
    - {name: greasy paper, at: the canal path, also: [paper, wrapper, chips], kind: litter, when: [guide], look: "The greasy paper is one of dozens, all licked clean, outside a hole under the bridge."}
    - {name: steel fence, at: the building site, also: [fence, panel, mesh], kind: fence, when: [fenced], look: "The steel fence went up this morning. It stands in concrete shoes, and the mesh would not pass a mouse."}
    - {name: stack of pipes, at: the building site, also: [pipes, stack, pipe], kind: pipe, when: [fenced], look: "The stack of pipes is half outside the fence. There are twelve, and they all look like the way in."}
    - {name: steaming flask, at: the building site, also: [flask, tea, chair], kind: vessel, when: [site], look: "The steaming flask stands by a folding chair."}

  clues:
    - id: stopped-once
      fact: The diggers stopped for two days when their trench was wet. The rat on the waste ground saw it.
      sources:
        - {ask: digger, text: "They don't like wet, you know. Stopped two days for a puddle. There's a rat on the waste ground who saw it."}
        - {look: muddy bedding, text: "{digger} has been down their trench, and it was wet, the same two days that they stopped. The prints come back by the waste ground, with a rat's."}
    - id: watcher
      fact: An old woman leaves food on the doorstep and watches for rabbits. When she shouts, other people come.
      about: [people, woman, carrot, who, stop]
      deed: "{hero} learned that somebody in the town was on the rabbits' side."
      sources:
        - {look: old doorstep, text: "They smell of one old woman. Across the road a curtain is held back, and she is looking through two black tubes for a rabbit to show people."}
        - {ask: rat, text: "Two things stop a site. One's old women. That one with the carrots has forty friends and a banner, and all she lacks is a rabbit to point at."}
    - id: water
      fact:
        - {text: "A buried stream runs behind the trench wall, held by one plug of clay.", when: [spring]}
        - {text: "A great water pipe runs behind the trench wall, resting on one rotten sleeper.", when: [main]}
      about: [water, wet, other, second, trench]
      sources:
        - press: rat
          text:
            - {text: "The other's water. There's a stream they buried, behind the dark wall of the trench. One plug of clay.", when: [spring]}
            - {text: "The other's water. There's a pipe as fat as a cow behind the dark wall of the trench, on one rotten sleeper.", when: [main]}
        - look: deep trench
          text:
            - {text: "Behind the dark wall something is running, and has been for longer than the town. One plug of clay holds it.", when: [spring]}
            - {text: "Behind the dark wall something iron hums. All its weight is on one rotten sleeper.", when: [main]}
        - {ask: gull, text: "Wet wall! Dark wall! One good scratch, and it's all sea. Mine."}
    - id: breathing
      fact: "{sleeper} is alive under the fall, on the left, near the far end of the old clay pipe."
      about: [where, alive, under, sleep, who]
      when: [cave-in]
      sources:
        - {search: roof fall, text: "With your ear in it you can hear snoring, low on the left. It has a ring to it, as if it were near the end of the old clay pipe."}
        - {ask: digger, text: "Not the middle, you'll have the rest down! {sleeper} sleeps on the left, by the end of that old clay pipe."}
        - {look: old clay pipe, text: "A small voice comes down it, asking what time it is. The far end is right by {sleeper}, on the left of the fall."}
    - id: fox-knows
      fact: The site has a new fence, and only a vixen at the canal path still gets in.
      about: [fence, in, way, site]
      when: [dug-out]
      sources:
        - {ask: sleeper, text: "I could hear them through the ground. Banging in a fence, all round. And a fox laughing, from the canal path way. She still gets in."}
        - {ask: digger, text: "They've fenced it, since this morning. Steel. But there's fox prints inside, and they come from the canal path."}
    - id: third-pipe
      fact: The third pipe in the bottom row goes right through the fence.
      about: [way, in, fence, pipe, how]
      when: [guide]
      sources:
        - {press: vixen, text: "The stack of pipes. Bottom row, third along. The rest are stopped. If you do stop them, I should like to watch."}
        - {search: greasy paper, text: "It has the watchman's thumb on it, and rings of rust from being dragged through a pipe. One has a 3 printed on it backwards, from the bottom row."}
        - {search: stack of pipes, text: "Only one of them smells of fox: bottom row, third along. There is a coin of lamplight at the end."}
    - id: tea
      fact: The watchman sits down to his flask every hour, and his glasses steam up.
      about: [watchman, man, torch, guard]
      when: [guide]
      sources:
        - {ask: vixen, text: "There's one man, with a torch. Every hour he has tea, and his glasses go white. I've had the sandwich off his knee."}
        - {look: steaming flask, text: "He comes back to it every hour. Each time, he has to take off his glasses and wipe them, and it takes him an age."}

  beats:
    - id: dust
      at: home
      text: >-
        The roof has been coming down in pinches all day. "Nothing stops them," says {chief}. {digger}, who is sitting
        on some very muddy bedding, begins to say something, and thinks better of it.
      deed: "{hero} set out to stop the diggers."
      task: Find out whether anything has ever stopped the diggers.
      ways: [{id: a-lead, needs: [stopped-once], to: waste}]
    - id: waste
      at: the waste ground
      task: Learn what can stop a building site.
      scene: Half of it is bare clay now. The old doorstep is still here, with something green on it.
      ways: [{id: two-ways, needs: [watcher|water], text: "The ground jumps. That was nearer than yesterday, and it came from home.", to: cave-in}]
    - id: cave-in
      at: home
      task: Get home, and see what has fallen.
      scene: >-
        The north run is a roof fall, with an old clay pipe sticking out beside it. {chief} has counted twice, and
        {sleeper} is not in the count. {digger} is begging everybody not to touch anything.
      ways:
        - {id: dig-left, do: "dig into the left of the roof fall", like: ["dig them out", "clear the earth", "tunnel to the sleeper"], things: [roof fall], needs: [breathing], locked: "Dig in the wrong place, and the rest will come down. You need to know where.", move: dig, text: "You find an ear, and follow it.", deed: "{hero} dug {sleeper} out from under the diggers' first blow.", favour: [sleeper], miss: {text: "The rest comes down. {digger} gets you both out, in the end, by the feet.", panic: 2, crowding: 1, to: dug-out}, to: dug-out}
        - {id: by-pipe, do: "crawl down the old clay pipe", like: ["squeeze through the drain", "go in by the pipe"], things: [old clay pipe], needs: [breathing], locked: "It might go anywhere.", move: resist-panic, text: "It fits like a swallow. You come out backwards, with {sleeper} holding on to your face.", deed: "{hero} crawled down a drain for {sleeper}.", favour: [sleeper], miss: {text: "You stick. It is {sleeper} who pushes you out, and comes after.", panic: 2, to: dug-out}, to: dug-out}
    - id: dug-out
      at: home
      cast: {sleeper: home}
      text: "\"One more like that,\" says {chief}. \"It has to be tonight.\" {sleeper} is spitting out clay, and has been listening to the site all day from underneath."
      task: Find out how the site can be got into.
      ways: [{id: a-guide, needs: [fox-knows], to: guide}]
    - id: guide
      at: the canal path
      hour: dusk
      cast: {vixen: the canal path}
      task: Learn the vixen's way in, or do without.
      scene: Under the bridge is a litter of greasy paper. The vixen is lying in it, too full to get up.
      ways:
        - {id: told-how, needs: [third-pipe], to: fenced}
        - {id: do-without, at: the building site, to: fenced}
    - id: fenced
      at: the building site
      hour: night
      task: Get through the steel fence.
      scene: Lamps, and a steel fence all round. A stack of pipes has been dumped across the line of it.
      ways:
        - {id: through-pipe, do: "go through the third pipe", like: ["crawl along the pipe", "use the fox's way"], things: [stack of pipes], needs: [third-pipe], locked: "Eleven of them are dead ends, and too narrow to turn in.", text: "It smells so strongly of fox that your legs try to go the other way. Then there is lamplight.", to: site}
        - {id: under-shoes, do: "dig under the steel fence", like: ["tunnel between the concrete shoes", "burrow in"], things: [steel fence], move: dig, text: "It is broken brick all the way, and you leave some claws in it.", miss: {text: "A panel leans, thinks, and goes over with a noise like the end of the world. It is one way in.", panic: 2, to: site}, to: site}
    - id: site
      at: the building site
      hour: night
      text: The whole site is yours, but for one man.
      task: Get down into the deep trench, past the night watchman.
      scene: A sleeping digger hangs over a deep trench. A watchman's torch goes round and round it, and comes back to a steaming flask.
      ways:
        - {id: slip-in, do: "creep into the deep trench", like: ["sneak past the watchman", "dodge the torch", "climb down"], things: [deep trench], move: sneak, text: "You go down between two sweeps of the torch, and put your ear to the dark wall.", clues: [water], miss: {text: "The torch finds you, and you go over the edge blind. You fetch up against the dark wall, and hear it.", panic: 2, clues: [water], to: downhill}, to: downhill}
        - {id: tea-time, do: "wait for the watchman's tea", like: ["go when he sits down", "stroll in while he drinks"], things: [steaming flask], needs: [tea], locked: "You would have to know his habits.", text: "He unscrews the flask, and his glasses go white. You walk down the ramp like an inspector, and put your ear to the dark wall.", clues: [water], to: downhill}
        - {id: tunnel, do: "dig in behind the torch", like: ["tunnel to the trench", "burrow through"], move: dig, text: "You come out half way down the dark wall, with your whiskers dripping.", clues: [water], miss: {text: "The side gives way, and delivers you to the bottom with a good deal of it. The dark wall is sweating.", panic: 1, clues: [water], to: downhill}, to: downhill}
    - id: downhill
      turn: true
      at: the building site
      text: >-
        Ten strokes would let it out, and no house would ever stand here. A trickle has started already. You watch where
        it goes: along the trench, under the fence, and downhill, to the low burrows of {home}.
      deed: "{hero} found that the water which would stop the diggers would flood {home} too."
      task: Settle how the diggers are to be stopped.
      ask: It is getting light, and the first van is at the gate. What do you do?
      ways:
        - {id: flood, do: "let the water out", like: ["flood the site", "dig out the plug", "gnaw the sleeper", "break the wall"], price: "the low burrows, and the winter's bedding", text: "Nine strokes. You ride out of the trench on the tenth, and behind you the digger kneels down in it.", to: drowned-out}
        - {id: be-seen, do: "sit on the sleeping digger where the old woman can see", like: ["show myself", "climb the machine", "let her see me"], needs: [watcher], price: "the warren will never be secret again", text: "You sit up on its yellow hand in the sunrise, with every hair screaming. Across the road, a door bangs open.", to: famous}
        - {id: give-ground, do: "stop the leak and give up the brambles", like: ["plug the trickle", "let them build", "move the warren"], price: "half the grazing, for good", text: "You tread the clay back. There is room along the rails, for rabbits who can sleep through anything.", to: narrowed}

  subjects:
    - about: [machine, diggers, site, building, men, bramble]
      say:
        anyone: The machines take a length of bramble a day, to make burrows for men, and will be at the door in three. They sleep from dusk until dawn.
        anyone after: The machines have stopped.
        anyone after narrowed|abandoned: The machines have had the brambles.
        chief: Nothing stops them. We could bite them. I've thought about where.
        chief if dug-out: One more like that, and there will be no warren to save. It has to be tonight.
        chief after: I have moved back from the back door. It is very quiet, and I keep waking up to listen to it.
        digger: A year's digging in one mouthful. I know it's wicked. I just want to see it once from underneath.
        digger after: I do miss them. I know that I shouldn't.
        rat: Three sites I've been moved on from. They can be stopped, friend. I've seen it done twice, and it wasn't by biting.
        gull: Big yellow ones! They dig, and up come the worms. Mine.
        sleeper: I could feel every mouthful that they took. They chew on the left.
        sleeper after: I sleep in the open run now. I don't trust a blanket.
        vixen: They came for my earth on a Monday. I'd like to see one of them on its back.
    - who: chief
      say:
        chief: I have started sleeping by the back door. I tell them that it's for the air.
        digger: "{chief} thinks that I'm on their side. I'm not. I only appreciate them."
    - who: digger
      about: [mud, bedding]
      say:
        anyone: "{digger} is blue with mud to the elbows, and knows more about the machines than is decent."
        digger: I've been to look, once or twice. From a distance. It's a very splashy sort of mud.
        chief: "{digger} talks about those things in {digger.his} sleep. Fondly."
        sleeper: "{digger} said that roof would see me out. It very nearly did."
    - about: [woman, carrot, doorstep, people, banner]
      when: [waste]
      say:
        anyone if watcher: An old woman leaves food on the doorstep and watches for rabbits. When she shouts, other people come.
        rat: She puts out carrot, and looks through a window. Not for rats. There's a use for her, if you've the nerve.
        chief if watcher: Be seen? On purpose? It goes against everything that my mother told me.
    - about: [water, trench, wet, stream, pipe, flood]
      when: [stopped-once]
      say:
        anyone: The diggers stopped for two days, once, when their trench was wet.
        anyone if downhill: {text: "Let out, the water would end the building for good, and take the low burrows with it.", like: "What happens if we let the water out? Will it flood the warren?"}
        digger: They can't abide wet. They just stand there, with their chins on the ground.
        rat: Water, now. That's information, and information's food.
        rat if water: One good scratch at the dark wall. Only stand uphill of it.
        gull: Wet down there! Wetter behind!
    - who: sleeper
      about: [roof, fall, cave in]
      when: [cave-in]
      say:
        anyone: The north run has come down, and {sleeper} is not in the count.
        anyone if dug-out: "{sleeper} has been dug out of the roof fall, whole, and is spitting clay."
        sleeper: I was having a lie-in. I thought, that's a heavy blanket. And then I thought, we haven't got blankets.
        chief: I have counted twice. Get {sleeper} out.
        chief if dug-out: We got one back. I do not expect to be so lucky twice.
        digger: Don't anybody touch the middle! It's only staying up from habit.
        digger if dug-out: It was a good roof. It was never meant to be stood on by a house.
    - about: [fence, way in, watchman, torch, flask]
      when: [fox-knows]
      say:
        anyone: The site has a steel fence now, and one man with a torch inside it.
        vixen: There's a way, and there's a man, and I'm in and out past both every night. What is it worth to a rabbit?
        digger: Steel, and well dug in. It's a lovely job, I'm sorry to say.
        sleeper: I heard them banging it in, all round.
        gull: Fence? I go over.
    - who: rat
      about: [crust]
      when: [stopped-once]
      say:
        anyone: A grey rat on the waste ground has been turned out of three building sites, and knows their ways.
        rat: I travel light, and I keep my eyes open. When you're turned out, I get first look at the burrows.
        digger: He's not nice, but he's been about.
    - who: vixen
      about: [fox, cub, earth, paper, chips]
      when: [fox-knows]
      say:
        anyone: A vixen at the canal path still gets into the site. She lives on what men drop, and is seldom hungry.
        vixen: I had four cubs under where their toilet is. I got three out. I go back most nights, and look at the place.
        sleeper: She was laughing. I didn't know that they could.
        digger: I've only seen the prints. They go in as if there were no fence at all.
        chief: Ask a fox. Well, we have tried everything sensible.
    - who: gull
      when: [fenced]
      say:
        gull: I stand on things, and then they're mine.
    - sort: feelings
      say:
        chief: I have grit in my teeth, and it used to be my ceiling.
        digger: Torn. It's a terrible thing, and it's so well done.
        rat: Between homes.
        gull: Splendid! Mine.
        sleeper: Flat. But I'm filling out again.
        vixen: Full. Don't flatter yourself. I've had chips.
    - sort: blame
      about: [lie, help them]
      say:
        chief: I did not invite them.
        digger: I've not been near them. Not very near.
        rat: Would I? Well, yes. But not this time.
        gull: It was mine anyway!
        sleeper: I was asleep. I generally am.
        vixen: I have eaten a good many of you, and I have never lied to one.

  answers:
    - {like: "Have the diggers ever stopped? What would stop the machines?", clue: stopped-once}
    - {like: "How long do we have? When will they reach the warren?", text: "They take a length of bramble a day. They will be at the door in three."}
    - {like: "What are the men building? Why are they digging?", text: "They are making burrows for men, the kind that stand on top of the ground."}
    - {like: "Who leaves the food? Who is the old woman?", clue: watcher}
    - {like: "Where is the water? How do we flood the trench?", clue: water}
    - {like: "Is {sleeper} alive? Where should we dig?", clue: breathing}
    - {like: "How do we get into the site? Who knows a way through the fence?", clue: fox-knows}
    - {like: "Which pipe goes through? How do you get in?", clue: third-pipe}
    - {like: "How do we get past the watchman? When does he rest?", clue: tea}
    - {like: "Do the machines work at night?", text: "They sleep from dusk until dawn, with one man to watch them."}

  chosen_by:
    flood: ["let the water out", "flood the site", "ten strokes, let it rip", "I tear the breach wide and send the torrent down the trench",
      "I swamp the building ground, though our low burrows go under too", "I scrabble at the trickle until it becomes a gush",
      "I unleash the deluge and write off the winter's bedding", "Stand clear! I am drowning their machines",
      "We can gather more bedding. Let it pour", "No house will stand on a bog. Open it up!"]
    be-seen: ["sit on the digger", "let the old woman see me", "pose for the window", "I hop on to the sleeping machine, in full view of her house",
      "I perch on the yellow bucket until the lady notices", "I show myself in the dawn light, and give up our secrecy for ever",
      "I climb the excavator and wash my ears where she cannot miss me", "Look out of your window, grandmother. Rabbits live here!",
      "We have hidden long enough. I am going up there to be seen", "Once she spots me on that monster, she will bring the people"]
    give-ground: ["plug the leak", "let them have the brambles", "block it and give up", "I pack earth into the trickle and surrender the thicket",
      "I seal the hole, accepting that half our grazing is gone", "I stem the seepage and retreat from the blackberry patch",
      "I patch the breach and yield the land to the builders", "Let them build. We will live on half the grass",
      "Help me stop this up, and say goodbye to the briars", "The brambles are lost, friends. Bung the gap and fall back"]

  endings:
    - {id: drowned-out, result: won, deed: "{hero} let the water into the diggers' trench.", settles: "The building site became a pond, and the diggers were towed away.", home: "Everybody is in the top burrows, wet and furious. {digger} asks what it looked like when it knelt.", crowding: 2, food: 1, grudge: [chief], heard: "You have saved the warren by drowning the bottom half of it. I shall thank you when my ears have drained."}
    - {id: famous, result: won, deed: "{hero} sat on a digger at sunrise, and the town came out to stop the work.", settles: "The people put a fence round the brambles, with a picture of a rabbit on it.", home: "There are already three children at the entrance, being quiet very loudly.", safety: -1, food: 2, custom: "One rabbit sits out each evening to be looked at, and it goes by turns.", heard: "Nobody will ever dig here. Nobody will ever leave us alone, either. Which is my good side?"}
    - {id: narrowed, result: lost, deed: "{hero} would not flood {home} to save it, and moved the warren along the rails.", settles: "The houses were built, and the warren lived on behind them.", home: "It is done in good order, with nobody lost. {chief} says that there will at least be gardens. Where you used to feed, there is a kerb.", food: -1, safety: 1, favour: [chief], heard: "Half the grazing, and every rabbit alive. I have known chiefs who were remembered for less."}
    - {id: abandoned, result: lost, text: "Perhaps they will get tired.", deed: "{hero} left the diggers to their work.", trouble: 1, heard: "Then I shall go on sleeping by the back door."}
