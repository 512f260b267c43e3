adventure:
  title: The Far Side
  setting: downland farm
  shape: migration
  called_by: [crowding, spring, summer]
  retold:
    town edge: {the far field: the playing field, the dew pond: the churchyard, the water meadow: the canal path, brook: overflow, heron: swan}
    deep winter: {the far field: the white field, the dew pond: the frozen beck, the water meadow: the warm spring, brook: outflow}
  aim: the new warren
  about: >-
    Three settlers are led to a bank that a scout has praised. The scout either never went there, or went and hid what
    was wrong with it. One of the settlers is about to kindle, and cannot make the journey twice.

  cast:
    - {id: chief, about: who is sending them, role: chief, says: "I'm not turning anybody out. I am only standing at the door, looking hopeful."}
    - id: scout
      about: who has promised too much
      role: scout
      says:
        - {text: "You'll love it. Wait till you see the, the general shape of it.", when: [not arrival]}
        - {text: "Everybody was so pleased with me. It had never happened before.", when: [arrival]}
      guarded: What sort of trees? Tall ones. Why all these questions?
    - id: doe
      about: who is nearer her time than she has said
      sex: doe
      says: I want a burrow that nobody else has ever been sick in. That's all I want.
      guarded: I'm just stout. Walk on.
    - {id: digger, about: who has been promised sand, role: digger, says: "Sand, I was told. With a clay cap. I've thought of nothing else."}
    - {id: bird, about: who fishes there, animal: heron, at: the dew pond, meet: "A heron is standing in the way, on one leg.", says: "I do not chat. It disturbs the fish."}

  truths:
    - {id: never-went, text: "{scout} lost {scout.his} nerve half way and made the rest up. The bank is stone under an inch of turf."}
    - {id: floods, text: "{scout} saw the flood line and said nothing. The bank goes under every year."}

  things:
    - {name: scratched map, at: home, also: [map, scratches], kind: mark, look: "{scout} has scratched the way on the floor. The near half is very detailed."}
    - {name: open stretch, at: the far field, also: [stretch, open, gap], kind: ground, when: [crossing], look: "The open stretch is nothing, for one rabbit. For four it is four times."}
    - {name: long furrow, at: the far field, also: [furrow, rut], kind: ditch, when: [crossing], look: "The long furrow wanders off at a slant."}
    - {name: scout's old camp, at: the dew pond, also: [camp, form, scrape], kind: hole, when: [halt], look: "{scout} lay up here, last time, under a tussock."}
    - {name: brook, at: the dew pond, also: [water, stream, stones], kind: stream, when: [halt], look: "The brook is three jumps wide, with two stones in it."}
    - {name: promised bank, at: the water meadow, also: [bank], kind: slope, when: [arrival], look: "The promised bank faces south, and is really very pretty."}
    - {name: thorn knoll, at: the water meadow, also: [knoll, thorn, mound], kind: slope, when: [arrival], look: "The thorn knoll is steep, dry and small. There are owl pellets under the thorn."}

  clues:
    - id: route
      fact: The way is by the far field and the dew pond, to a bank at the water meadow.
      sources:
        - {look: scratched map, text: "The far field, the dew pond, and then a flourish for the water meadow."}
        - {ask: scout, text: "The far field, the dew pond, over the brook, and there's the water meadow. Can't miss it. I didn't."}
    - id: due
      fact: "{doe} will kindle within two days."
      about: [well, kit, tired, stout]
      sources:
        - {ask: digger, text: "Don't set too fast a pace. {doe}'s been pulling her fur when she thinks nobody's looking. Two days, I'd say."}
        - {press: doe, text: "Two days. If I'd said, they'd have kept me at home, and I'd have had them in a corridor."}
    - id: covered
      fact: The long furrow goes right across, and is deep enough to hide in.
      when: [crossing]
      sources:
        - {look: long furrow, text: "It goes the whole way, though, and is just deeper than {doe} is high."}
        - {notice: the far field, text: "A lark drops into the long furrow, and comes up at the far side. It goes the whole way."}
    - id: lie
      fact:
        - {text: "{scout} never went beyond the dew pond.", when: [never-went]}
        - {text: "{scout} knows that the promised bank floods.", when: [floods]}
      about: [bank, meadow, there, really, like]
      when: [halt]
      deed: "{hero} caught {scout} out in a lie about the new bank."
      sources:
        - {look: "scout's old camp", text: [{text: "There are three days' droppings, and no prints beyond. This is as far as {scout.he} ever came.", when: [never-went]}, {text: "{scout.he} spent a long time here cleaning off river silt. It was up to the ears.", when: [floods]}]}
        - {ask: bird, text: [{text: "That one? Sat there three days, looking at the water, and went home.", when: [never-went]}, {text: "That bank? I fish on top of it, every wet season. Your friend asked me the same.", when: [floods]}]}
        - {press: scout, text: [{text: "I couldn't face the brook. I thought, there's bound to be a bank. There's always a bank.", when: [never-went]}, {text: "There was weed in the branches. Above the bank. I thought it might have blown there.", when: [floods]}]}

  beats:
    - id: muster
      at: home
      hour: dawn
      text: >-
        They are sleeping three deep, and {scout} has found a bank fit for a new warren. {doe} and {digger} will go, if
        somebody will get them there. {chief} says that that is you. They are all standing round a scratched map.
      deed: "{hero} led three settlers out of {home}, on {scout}'s word."
      task: Learn the way, and sound out those who are coming.
      ways: [{id: set-off, needs: [route, due], text: "There are a great many goodbyes, considering the distance.", cast: {scout: you, doe: you, digger: you}, to: crossing}]
    - id: crossing
      at: the far field
      task: Get all four of you across.
      scene: Something is hanging in the sky over the open stretch. A long furrow starts at your feet.
      ways:
        - {id: furrow, do: "lead them along the long furrow", like: ["use the furrow", "crawl along the rut"], things: [long furrow], needs: [covered], locked: "You do not know yet where it comes out.", text: "Nose to tail, with {doe} scraping both sides. The thing in the sky sees a furrow.", to: halt}
        - {id: decoy, do: "run ahead and draw it off", like: ["act as a decoy", "dash across", "distract the hawk"], things: [open stretch], move: bolt, text: "It comes down at you like a dropped stone, and while it is picking itself up three rabbits trundle over.", favour: [doe], miss: {text: "It ignores you, and goes for the slowest. {digger} takes the blow meant for {doe}, and limps from then on.", panic: 1, sets: [lame], to: halt}, to: halt}
        - {id: by-ones, do: "sneak them over one at a time", like: ["creep across", "cross quietly"], move: sneak, text: "It takes until dusk, a tussock at a time.", hour: dusk, miss: {text: "{scout} breaks and runs, and then everybody does. {digger} turns a foot.", sets: [lame], to: halt}, to: halt}
    - id: halt
      at: the dew pond
      task: Get them over the brook. It might be as well to check {scout}'s story first.
      scene: They flop down by the scout's old camp. {scout} is sitting with {scout.his} back to the brook.
      ways:
        - {id: stones, do: "jump the brook and show them how", like: ["cross by the stones", "leap over first", "swim across"], things: [brook], move: resist-panic, text: "Stone, stone, bank. They follow with their eyes shut, which turns out to be the way.", miss: {text: "You show them how to fall in. It does at least prove that it can be waded.", panic: 1, to: arrival}, to: arrival}
        - {id: shame, do: "persuade {scout} to go first", like: ["make the scout lead", "tell the scout to cross"], folk: [scout], needs: [lie], move: speak-plainly, demand: "{scout} wants your word that the others will hear it from {scout.him}, and not from you.", text: "{scout} looks at the water for a long time, and goes. On the other side {scout.he} seems to be a size larger.", favour: [scout], sets: [mended], miss: {text: "{scout} will not, and has to be pushed. Then everybody has to be pushed.", grudge: [scout], to: arrival}, to: arrival}
    - id: arrival
      at: the water meadow
      task: Try the ground at the promised bank.
      scene: There is a promised bank, at any rate. Beyond it stands a thorn knoll. {digger} is trembling all over.
      ways:
        - {id: try-it, do: "dig into the promised bank", like: ["test the soil", "start a burrow", "let the digger dig"], things: [promised bank], text: "{digger} is there before you.", to: no-good}
    - id: no-good
      turn: true
      at: the water meadow
      text:
        - {text: "One stroke, and a noise like a tooth breaking. It is stone, under an inch of turf.", when: [never-went]}
        - {text: "It digs like a dream. A length in, {digger} turns up a small dead fish.", when: [floods], gentle: "It digs like a dream. A length in, {digger} turns up waterweed."}
        - Everybody looks at {scout}, except {doe}, who has lain down. "I'm sorry," she says, "but it's going to be tonight."
      clues: [lie]
      deed: "{hero} brought the settlers to a bank that was no good, with {doe}'s litter coming."
      task: Settle where they are to live.
      ask: They all turn to you. What do you do?
      ways:
        - {id: knoll, do: "settle them on the thorn knoll", like: ["dig in under the thorn", "use the knoll"], price: "they will live under an owl", text: "It is dug by moonset, with one of you always looking up.", to: owl-warren}
        - {id: back, do: "take them all home again", like: ["turn back", "go back to the warren", "return"], price: "{doe} kindles on the road, and the warren is fuller than ever", text: "She has them in the scout's old camp, without a sound. You carry one each.", to: returned}
        - {id: stay-on, do: "make {scout} stay and put it right", like: ["leave the scout to find a place", "punish the scout"], price: "{scout} can never come home", text: ["You put {doe} in a scrape for the night, and tell {scout} not to be seen again until there is a real bank.", {text: "{scout} nods. Since the brook, {scout.he} has been expecting it, and almost hoping.", when: [mended]}], to: sentenced}

  endings:
    - {id: owl-warren, result: won, text: "Five kits by morning. It is a warren, if it lasts.", deed: "{hero} founded a warren on a thorn knoll, under an owl.", home: "There is room to turn over. Everybody asks if it is as lovely as {scout} said.", leaves: [doe, digger, scout], favour: [doe], crowding: -2, thread: "{doe}'s new warren at the water meadow lies under an owl's tree."}
    - {id: returned, result: lost, deed: "{hero} brought the settlers home again, with four more than set out.", home: "{chief} had already given their places away.", favour: [doe], grudge: [digger, chief], crowding: 1}
    - {id: sentenced, result: won, text: "It takes {scout.him} nine days. It is sand, with a clay cap.", deed: "{hero} made {scout} find the bank that {scout.he} had promised.", home: "You tell it so that {scout} comes out of it fairly well.", leaves: [doe, digger, scout], grudge: [scout], crowding: -2, safety: -1, custom: "A scout who praises a place must be the first to live there."}
    - {id: abandoned, result: lost, text: "Nobody argues. That is how tired they are.", deed: "{hero} gave up the journey to the new warren.", home: "Everybody moves up.", crowding: 1}
