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
    - {id: gull, about: who sees it all from above, animal: gull, at: the building site, meet: "A gull stands on the tallest machine, as if it had shot it.", says: "Mine. All this. Mine."}

  truths:
    - {id: spring, text: "There is a buried stream under the site, held back by one clay plug."}
    - {id: main, text: "An old water main runs under the site, propped on one rotten sleeper."}

  things:
    - {name: muddy bedding, at: home, also: [bedding, mud], kind: hay, look: "The muddy bedding is {digger}'s. The mud is blue, and there is no blue mud in the embankment."}
    - {name: old doorstep, at: the waste ground, also: [doorstep, step], kind: stone, look: "Somebody has left carrot tops on the old doorstep, in a neat row. There are older ones beneath."}
    - {name: deep trench, at: the building site, also: [trench, ditch], kind: ditch, when: [site], look: "The deep trench is where the houses will stand. One wall of it is darker than the other."}
    - {name: sleeping digger, at: the building site, also: [digger, machine], kind: machine, when: [site], look: "The sleeping digger stands at the very lip of the trench, with its hand in its lap."}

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
      ways: [{id: two-ways, needs: [watcher|water], to: site}]
    - id: site
      at: the building site
      hour: night
      task: Get down into the deep trench, past the night watchman.
      scene: A sleeping digger hangs over a deep trench. A watchman's torch goes round and round it.
      ways:
        - {id: slip-in, do: "creep into the deep trench", like: ["sneak past the watchman", "dodge the torch", "climb down"], things: [deep trench], move: sneak, text: "You go down between two sweeps of the torch, and put your ear to the dark wall.", clues: [water], miss: {text: "The torch finds you, and you go over the edge blind. You fetch up against the dark wall, and hear it.", panic: 2, clues: [water], to: downhill}, to: downhill}
        - {id: tunnel, do: "dig in under the fence", like: ["tunnel to the trench", "burrow through"], move: dig, text: "You come out half way down the dark wall, with your whiskers dripping.", clues: [water], miss: {text: "The side gives way, and delivers you to the bottom with a good deal of it. The dark wall is sweating.", panic: 1, clues: [water], to: downhill}, to: downhill}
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

  endings:
    - {id: drowned-out, result: won, deed: "{hero} let the water into the diggers' trench.", settles: "The building site became a pond, and the diggers were towed away.", home: "Everybody is in the top burrows, wet and furious. {digger} asks what it looked like when it knelt.", crowding: 2, food: 1, grudge: [chief]}
    - {id: famous, result: won, deed: "{hero} sat on a digger at sunrise, and the town came out to stop the work.", settles: "The people put a fence round the brambles, with a picture of a rabbit on it.", home: "There are already three children at the entrance, being quiet very loudly.", safety: -1, food: 2, custom: "One rabbit sits out each evening to be looked at, and it goes by turns."}
    - {id: narrowed, result: lost, deed: "{hero} would not flood {home} to save it, and moved the warren along the rails.", settles: "The houses were built, and the warren lived on behind them.", home: "It is done in good order, with nobody lost. {chief} says that there will at least be gardens.", food: -1, safety: 1, favour: [chief]}
    - {id: abandoned, result: lost, text: "Perhaps they will get tired.", deed: "{hero} left the diggers to their work.", trouble: 1}
