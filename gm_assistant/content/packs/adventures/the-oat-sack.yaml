adventure:
  title: The Oat Sack
  setting: town edge
  shape: raid
  topics: [cats]
  called_by: [hunger, autumn, winter]
  retold:
    downland farm: {the railway cutting: the sunken lane, the allotments: the farmyard, the potting shed: the hay barn}
    deep winter: {the railway cutting: the drifted hedge, the allotments: the turnip clamp, the potting shed: the stone byre}
  aim: the sack of oats
  about: >-
    A raid on a sack of oats, which needs a way in and a way past a cat. There are two sacks, and one is bait. The good
    one is there to fatten a caged doe, whose day is tomorrow, and there is time to bring out only one or the other.

  cast:
    - {id: chief, about: who has done the sums, role: chief, says: "I don't want heroes. I want oats."}
    - id: forager
      about: who found the oats, and left something out
      look: "The print of a crack is still visible down {forager}'s face."
      role: forager
      says: A whole sack. I've dreamed about it twice, and I was only asleep once.
      guarded: That's all I saw. Oats. What else would there be to see?
    - id: mouse
      about: who lives off the same sack, and has lost family to the other
      animal: mouse
      at: the allotments
      meet: A mouse with a very white muzzle is watching you measure the door.
      says: Amateurs. You'll want to be smaller.
      guarded: I might know which. It's a thing that I paid a good deal to learn.
    - id: captive
      about: who thinks that she is loved
      looks: enormous cream doe
      sex: doe
      says: He does my straw every day. I don't think that he does anybody else's.
    - id: rat
      about: who takes a tenth of whatever goes by
      animal: rat
      at: the railway cutting
      meet: A rat is lying across the narrow place, picking its teeth.
      says: Going for the oats? Everybody goes for the oats. I see fewer coming back.
      guarded: Other way round? There's no other way round. That's what makes it a business.

  truths:
    - {id: near-bad, text: "The open sack by the door is poisoned. The good one is on the shelf."}
    - {id: far-bad, text: "The sack on the shelf is poisoned, to catch climbers. The open one is good."}

  things:
    - {name: three oats, at: home, also: [oats, oat, grain], kind: seed, look: "The three oats came home in {forager}'s fur. They have been passed round to be smelt so often that they shine."}
    - {name: shed door, at: the allotments, also: [door], kind: gate, look: "The shed door is shut with a brick. There is a small flap in it, greasy at the edges."}
    - {name: rotten board, at: the allotments, also: [board, plank, wall], kind: wall, look: "The rotten board is at the back, where the gutter drips."}
    - {name: fish tin, at: the allotments, also: [tin, dish], kind: tin, properties: [portable], look: "The fish tin has been licked, but not finished with."}
    - {name: open sack, at: the potting shed, also: [sack, near sack], kind: cloth, when: [inside], look: "The open sack leans by the door, with oats spilling out of it in the friendliest way."}
    - {name: high sack, at: the potting shed, also: [shelf, far sack], kind: cloth, when: [inside], look: "The high sack is on a shelf, with a scoop in it."}
    - {name: hutch, at: the potting shed, also: [cage, latch, wire], kind: box, when: [sunday], look: "The hutch has a stiff wooden latch. It would take as long to chew as a sack would to drag."}
    - {name: narrow place, at: the railway cutting, also: [gap, narrows, way], kind: gap, when: [toll], look: "The narrow place is the only way through that a sack would fit. There are eyes all along it."}
    - {name: bank of nettles, at: the railway cutting, also: [nettles, stalks], kind: nettle, when: [toll], look: "The bank of nettles comes right down to one side of the narrow place."}
    - {name: chopping board, at: the potting shed, also: [board, knife, onion], kind: tool, when: [sunday], look: "On the chopping board are a knife and an onion."}
    - {name: leaning rake, at: the potting shed, also: [rake, handle], kind: tool, when: [shelving], look: "The leaning rake has its head on the floor and its handle among the rafters."}
    - {name: hanging string, at: the potting shed, also: [string, cord, bell], kind: string, when: [shelving], look: "The hanging string is tied round the neck of the good sack."}
    - {name: garden net, at: the allotments, also: [net, mesh, cabbage], kind: string, when: [netted, not casing], look: "The garden net is so fine that {forager} seems to be hanging in the air out of obstinacy."}
    - {name: tall cane, at: the allotments, also: [cane, pole, lids], kind: post, when: [netted, not casing], look: "The tall cane holds up the net, and the lids. They tremble whenever {forager} breathes."}
    - {name: seed tray, at: the potting shed, also: [tray], kind: box, when: [hauling], look: "The seed tray is empty, and just the size of the bottom of a sack."}
    - {name: spilt canes, at: the potting shed, also: [canes, sticks], kind: stick, when: [hauling], look: "The spilt canes lie side by side, all the way to the door."}

  clues:
    - id: place
      fact: The oats are in the potting shed, beyond the allotments.
      sources:
        - {ask: forager, text: "The potting shed, past the allotments. I saw it through a crack. I put my whole face to that crack."}
        - {ask: chief, text: "{forager} says the potting shed. Have a look at it from the allotments first, and don't just knock."}
    - id: cat
      fact: A cat guards the oats, and goes in and out by a flap.
      about: [guard, danger, cat, else]
      sources:
        - {look: three oats, text: "Stuck to one of them is a ginger hair. {forager} did not mention a cat."}
        - {press: forager, text: "There might be a bit of a cat. It has its own door. I thought if I said, nobody would go."}
        - {look: shed door, text: "The grease is ginger. A cat lives here, and comes and goes as it likes."}
    - id: greedy
      fact: The cat will leave anything for fish.
      about: [cat, like, distract, past]
      sources:
        - {look: fish tin, text: "It has been pushed round and round the yard by a tongue. This cat would follow it off a roof."}
        - {ask: mouse, when: [cat], text: "Ginger? Fish. Move that tin and he'll go after it like a kitten. We'd do it ourselves if we could lift it."}
    - id: soft
      fact: The board at the back is rotten right through.
      about: [way, in, hole, back]
      sources:
        - {look: rotten board, text: "It dents when you breathe on it. A digger could be through in no time."}
        - {ask: mouse, text: "We use the back. That board's cake. You'd have to enlarge it, being what you are."}
    - id: bait
      fact:
        - {text: "The open sack is poisoned.", when: [near-bad]}
        - {text: "The high sack is poisoned.", when: [far-bad]}
      about: [sack, which, poison, safe]
      deed: "{hero} found that one of the sacks was bait."
      sources:
        - {press: mouse, text: [{text: "There's two sacks. Never the open one. I had nine brothers.", when: [near-bad]}, {text: "There's two sacks. Never the high one. He knows we climb. I had nine brothers.", when: [far-bad]}]}
        - {search: open sack, text: [{text: "Under the top layer the grains are blue. This one is meant to be stolen.", when: [near-bad]}, {text: "Sweet all the way down, and his own hands are in it daily. Then the other, which smells of blue, is bait.", when: [far-bad]}]}
        - {search: high sack, text: [{text: "Sweet, and the scoop is worn. Then the other, which has a blue smell, is bait.", when: [near-bad]}, {text: "The scoop has a skull painted on it, and the grains are blue.", when: [far-bad], gentle: "The scoop has a red cross on it, and the grains are blue. This one is bait."}]}
    - id: bypass
      fact: There is an old drain behind the nettles, which the rats keep quiet about.
      about: [other, way, round, nettle]
      when: [toll]
      sources:
        - {search: bank of nettles, text: "They have been planted, in a row, by somebody with small hands. Behind them is a dry drain that goes right past."}
        - {press: rat, text: "All right, there's a drain, behind the nettles. Don't spread it about. I've a family."}
    - id: few-rats
      fact: There is only one rat. The other eyes are bottle tops.
      about: [many, gang, friends, eyes]
      when: [toll]
      sources:
        - {look: narrow place, text: "None of them blinks. They are bottle tops, set out in pairs. There is only the one rat."}
        - {ask: forager, text: "I paid him a whole dandelion last time. It's funny, his friends never say anything. Or move."}
    - id: alarmed
      fact: The good sack is tied to a bell in the man's kitchen.
      about: [string, bell, alarm]
      when: [shelving]
      sources:
        - {look: hanging string, text: "It goes up through the roof, and across the yard, and in at his window. You breathe on it, and a long way off something says ting."}
        - {ask: forager, text: "I wouldn't pull that. I gave it the tiniest tug, last time, through the crack, and a bell rang in the house."}
    - id: lever
      fact: The rake would take the strain off the string, if it were tipped against it.
      when: [shelving]
      sources:
        - {look: leaning rake, text: "Tipped a little, it would pin that string to a rafter, and nothing below could ring anything."}
        - {notice: the potting shed, text: "There is a groove in the rafter, where the rake has slipped before and trapped the string."}
    - id: for-the-pot
      fact: "{captive} is to be eaten tomorrow."
      about: [sunday, tomorrow, man, feed]
      when: [sunday]
      sources:
        - {look: chopping board, text: "There is also a sprig of thyme, and a pot of just her size. Tomorrow is Sunday."}
        - {ask: captive, text: "He's given me double all week. And today he felt my back, and said Sunday. I think it's an outing."}
    - id: will-come
      fact: "{captive} has never been out, but has been working at the latch herself."
      about: [latch, out, want, come]
      when: [sunday]
      sources:
        - {look: hutch, text: "It has been nibbled already, from inside, in a ladylike way, for about a year."}
        - {ask: captive, when: [for-the-pot], text: "I do have a little go at the latch, most evenings. I don't know why. I'm perfectly happy."}
    - id: three-turns
      fact: "{forager} has rolled three times to the right, and is only wound up, not knotted."
      about: [net, stuck, roll, how]
      when: [netted, not casing]
      sources:
        - {look: garden net, text: "There is not a knot in it. {forager} has simply rolled over three times, to the right."}
        - {ask: forager, text: "I thought if I rolled, it would come off. I tried three times. I always go to the right, it's my good side."}
    - id: shallow-cane
      fact: The tall cane is barely in the ground, and could be let down gently.
      when: [netted, not casing]
      sources:
        - {look: tall cane, text: "It is only a paw deep. Dug from this side, it would lean over by degrees, and never ring a lid."}
        - {search: garden net, text: "Every strand goes back to the one cane, and that is hardly in the ground at all."}
    - id: slides
      fact: The seed tray slides at a touch.
      about: [sack, move, carry, heavy]
      when: [hauling]
      sources:
        - {look: seed tray, text: "You put one foot in it, and are on the other side of the shed."}
        - {ask: forager, text: "Mind that tray. I sat in it just now, and went quite a long way."}
    - id: they-roll
      fact: The canes roll under a weight.
      when: [hauling]
      sources:
        - {look: spilt canes, text: "You step on them, and they pass you along to each other. They would do the same for a sack."}
        - {notice: the potting shed, text: "There are ruts in the floor, where the man moves his own sacks. He does it on the canes."}

  beats:
    - id: sums
      at: home
      text: >-
        Three oats lie on the floor of the great burrow. {forager} says that there is a sack of them. {chief} has gone
        round feeling everybody's ribs, and has come back and looked at you.
      deed: "{hero} set out to steal a sack of oats for {home}."
      task: Find out where the oats are, and what is in the way.
      ways: [{id: briefed, needs: [place, cat], text: "{forager} will come and show you, from well behind.", cast: {forager: you}, to: toll}]
    - id: toll
      at: the railway cutting
      task: Get past the rats' toll, by a way that a sack could come back.
      scene: The way goes through a narrow place, beside a bank of nettles. "One oat in three," says a voice, "payable on your return."
      ways:
        - {id: haggle, do: "bargain with the rat", like: ["haggle over the toll", "offer him a share", "agree to pay"], folk: [rat], move: speak-plainly, demand: "The rat wants your word on one oat in five, for ever.", text: "You get him down to the sweepings, and he seems to enjoy it.", miss: {text: "You come away having agreed to half, and thanked him.", food: -1, to: netted}, to: netted}
        - {id: call-bluff, do: "kick over the bottle tops", like: ["call his bluff", "walk straight through", "push past the rat"], things: [narrow place], needs: [few-rats], locked: "There look to be about forty of them.", text: "They go tinkling down the bank. \"Lads!\" cries the rat, and then, \"Oh, go on, then.\"", deed: "{hero} scattered a rat's army of bottle tops.", to: netted}
        - {id: by-drain, do: "go round by the drain behind the nettles", like: ["use the drain", "push through the nettles"], things: [bank of nettles], needs: [bypass], locked: "They are only nettles, as far as you know.", text: "You come out beyond him, stung in the ears, and owing nothing.", to: netted}
    - id: netted
      at: the allotments
      task: Get {forager} out of the garden net, quietly.
      scene: >-
        "I'll just see if that's anything," says {forager}, and it is a garden net, with one cabbage under it. Now it has
        both of them. It hangs from a tall cane, and all along the top somebody has tied tin lids.
      ways:
        - {id: unwind, do: "persuade {forager} to roll the other way", like: ["tell them to keep still", "unwind the forager", "turn them back over"], folk: [forager], needs: [three-turns], locked: "You would want to see how it went on.", move: speak-plainly, demand: "{forager} wants your word that nobody will hear about the cabbage.", text: "Three turns to the left, counting aloud. {forager} comes out in a pattern of small squares.", favour: [forager], miss: {text: "It is the other left. Every lid on the line joins in, and in the end you have to bite {forager.him} out.", panic: 1, sets: [noisy], to: casing}, to: casing}
        - {id: fell-cane, do: "dig up the tall cane", like: ["lower the net", "loosen the pole", "bring the cane down"], things: [tall cane], needs: [shallow-cane], locked: "It might come down with a crash. You would want a look at it.", move: dig, text: "It lies down slowly, and lays the lids on the earth one by one. The net goes slack, and {forager} walks out with the cabbage.", miss: {text: "It goes over like a dropped kitchen. You are both some way off, and free, before it has finished.", panic: 1, sets: [noisy], to: casing}, to: casing}
    - id: casing
      at: the allotments
      task: Find a way into the potting shed, and do something about the cat.
      scene: From here you can see the shed door, a rotten board, and a fish tin.
      ways:
        - {id: lure, do: "drag the fish tin a long way off", like: ["lure the cat away", "move the tin", "distract the cat with fish"], things: [fish tin], needs: [greedy], locked: "It is only a tin, unless you know who cares about it.", text: "You leave it under a far hedge. Soon something ginger goes by, with its eyes shut and its nose out."}
        - {id: back-way, do: "dig through the rotten board", like: ["break in at the back", "gnaw a hole", "tunnel under the wall"], things: [rotten board], needs: [soft], locked: "You would want to look it over first.", move: dig, text: "It comes away in wet mouthfuls, and leaves a hole that a sack would fit.", go: the potting shed, miss: {text: "The board above comes too, and a shelf of pots. You are in, and it is no secret.", go: the potting shed, sets: [noisy], to: inside}, to: inside}
        - {id: front-way, do: "slip in by the cat flap", like: ["sneak through the flap", "creep in at the door", "use the cat's door"], things: [shed door], move: sneak, text: "You let the flap down on your own tail, so that it will not click.", go: the potting shed, miss: {text: "Clack, says the flap. Clack, clack.", go: the potting shed, sets: [noisy], to: inside}, to: inside}
    - id: inside
      at: the potting shed
      hour: night
      task: Find out which sack to take.
      scene: There is an open sack, and there is also a high sack. Nobody said that there would be two.
      ways:
        - {id: cat-home, needs: [not lure], to: ginger}
        - {id: chosen, needs: [bait], to: shelving}
    - id: ginger
      at: the potting shed
      text: [{text: "Something has been woken, and is not sorry.", when: [noisy]}, "A ginger cushion on the top shelf opens one eye, and pours down to the floor."]
      threat: cat
      task: Get rid of the cat.
      ways:
        - {id: kick, do: "face the cat and kick", like: ["fight the cat", "stand my ground", "charge it"], move: resist-panic, text: "It has only ever met mice. It goes out through the flap without touching the sides.", deed: "{hero} kicked a cat through its own door.", miss: {text: "It gets one in first. But it had not known that you would be so big, and it leaves.", scar: true, to: sorting}, to: sorting}
        - {id: pots, do: "run under the stack of pots", like: ["lead it into the pots", "dodge the cat", "dash round the shed"], move: bolt, text: "You fit, and it does not. When the last pot has stopped rolling, the cat has remembered an appointment.", miss: {text: "You bring the pots down on both of you. The cat minds more.", panic: 2, to: sorting}, to: sorting}
    - id: sorting
      at: the potting shed
      task: Find out which sack to take.
      ways: [{id: sorted, needs: [bait], to: shelving}]
    - id: shelving
      at: the potting shed
      text: Now you know which. But the good sack has a hanging string on it, going up past a leaning rake.
      task: Get the sack loose without bringing the man.
      ways:
        - {id: pin-it, do: "tip the leaning rake against the string", like: ["trap the string with the rake", "push the rake", "jam the bell"], things: [leaning rake], needs: [lever, alarmed], locked: "You would want to know what the string does, and what the rake would.", text: "It settles with a click. Below it the string hangs as slack as a worm, and you bite it through.", to: hauling}
        - {id: nibble, do: "gnaw the hanging string very gently", like: ["bite through the cord", "chew the string", "cut the string"], things: [hanging string], needs: [alarmed], locked: "You would want to know first what is on the other end.", move: sneak, text: "{forager} holds the top end, with shut eyes, and you take it a hair at a time.", miss: {text: "Ting, says the house. You both stand like garden ornaments, and it does not say it again.", panic: 2, to: hauling}, to: hauling}
    - id: hauling
      at: the potting shed
      text: >-
        The sack is loose, and weighs as much as the two of you and a friend. On the floor are a seed tray and some
        spilt canes.
      task: Find a way to shift the sack.
      ways:
        - {id: sledge, do: "tip the sack on to the seed tray", like: ["use the tray as a sledge", "load the tray", "slide it on the tray"], things: [seed tray], needs: [slides], locked: "You would want to know that it is good for something.", text: "It goes on with a sigh, and after that a kit could push it. You slide it out from the wall.", to: sunday}
        - {id: rollers, do: "roll the sack along on the spilt canes", like: ["put canes under it", "use the sticks as rollers", "push it over the canes"], things: [spilt canes], needs: [they-roll], locked: "They are only sticks, so far.", move: dig, text: "You push, and {forager} runs round with the cane that comes out behind. It trundles out from the wall.", miss: {text: "It rolls very well, and so do you. You both fetch up in the middle of the floor.", panic: 1, to: sunday}, to: sunday}
    - id: sunday
      turn: true
      at: the potting shed
      cast: {captive: the potting shed}
      text: >-
        "That's my supper," says somebody. Behind the good sack is a hutch, and filling it is {captive}. Some things have
        been put ready on a chopping board.
      deed: "{hero} found what the oats were for: fattening {captive}."
      task: Find out what Sunday means, and what it would take to get her out.
      ways: [{id: sized-up, needs: [for-the-pot, will-come], to: boots}]
    - id: boots
      at: the potting shed
      text: Across the way a window has lit, and boots are being put on.
      task: Settle what leaves the shed.
      ask: There is time to drag a sack, or to chew a latch. What do you do?
      ways:
        - {id: oats, do: "drag the oats out", like: ["take the sack", "grab the food and go"], price: "{captive} stays for Sunday", text: "\"Do come again,\" she calls.", to: fed}
        - {id: latch, do: "free {captive}", like: ["chew the latch", "open the hutch", "rescue the doe"], price: "no oats, and the biggest mouth that you ever saw", text: "The latch parts as the brick is kicked away. She goes between his boots like a bale off a cart.", to: freed}
        - {id: greed, do: "try for both", like: ["take the doe and the oats", "do both"], move: bolt, price: "he will see you, and where you go", text: "She bites the sack, you bite the latch, and the three of you leave as one animal.", miss: {text: "The sack splits in the doorway. You get her out, and nothing else, with a spade ringing behind you.", scar: true, safety: -1, to: freed}, to: everything}

  subjects:
    - about: [oat, sack, food, raid, reward, help]
      say:
        anyone: There is food at home for four days. A sack of oats would see the warren through a month.
        anyone if inside: There are two sacks, an open one and a high one, and nobody said that there would be two.
        anyone if bait, near-bad: The open sack is poisoned. The high one is good, and weighs as much as three rabbits.
        anyone if bait, far-bad: The high sack is poisoned. The open one is good, and weighs as much as three rabbits.
        anyone after: The oats are home, and nobody's ribs are being felt.
        anyone after freed|abandoned: There are no oats. It will be a thin month.
        chief: I have felt every rib in this warren. Four days, if nobody is greedy, and then it is the old ones first. I don't want heroes. I want oats.
        chief after: I have stopped feeling ribs. It was making me unpopular.
        chief after freed: I asked for oats, and you have brought me a mouth. I am sure that you had your reasons.
        forager: {text: "A whole sack. I couldn't get in, so those three are what stuck to my face. I've dreamed about it twice, and I was only asleep once.", like: "Why didn't you bring more?"}
        forager after: I was there, you know. I was well behind, but I was there.
        mouse: We've lived off that sack for nine generations. It's more complicated than it looks.
        rat: Everybody goes for the oats. I see fewer coming back.
        captive: They're mine, actually. I get as many as I like, and then some more.
    - about: [shed, door, board, way in, flap]
      when: [place]
      say:
        anyone: The potting shed is wooden, with a brick against the door. The man comes at first light.
        forager: {text: "Wooden, with a brick against the door. It smells like the first day of the world.", like: "What is the shed like? Describe the shed."}
        mouse: There's the front, if you like cats, and there's the back, if you like work.
        captive: It's all the world that I know. There's a window, with a spider.
        chief: Look at it from the outside first, and don't just knock.
    - about: [cat, ginger, fish, tin]
      when: [cat]
      say:
        anyone: A ginger cat guards the oats, and goes in and out by a flap.
        anyone if lure: The cat has gone off after the fish tin, a long way.
        anyone if sorting: The cat has left, and will not be back tonight.
        forager: It's only a bit of a cat. The front bit, mostly. I thought if I said, nobody would go.
        mouse: {text: "He sleeps on the top shelf, with one ear. He goes out for fish, and for nothing else.", like: "When does the cat sleep? Is the cat at home?"}
        chief: A cat. {forager} did not mention a cat. I shall be mentioning it to {forager}.
        captive: He sits on my roof. We don't speak.
        rat: I have an understanding with the cat. I stay here.
    - about: [man, boots, bell, string, dog]
      say:
        anyone: The oats belong to a man, who comes to the shed at first light. He has no dog.
        forager: {text: "He never saw me. And no dog. Definitely no dog.", like: "Is there a dog? Did the man see you?"}
        mouse: He sets things, and ties things to things. Touch nothing that hangs.
        captive: He does my straw every day. I don't think that he does anybody else's.
    - who: chief
      say:
        chief: I do the sums. I should like, once, to get a different answer.
        forager: "{chief} felt my ribs, and said that I could be spared."
    - who: forager
      about: [net, lids, cane]
      say:
        anyone: "{forager} found the oats, and is to show the way, from well behind."
        anyone if netted: "{forager} is wound up in a garden net, under a row of tin lids that would be heard in the shed."
        anyone if casing: "{forager} is out of the net, in a pattern of small squares."
        forager: I'm a finder, really. I'm not so much of a fetcher.
        forager if netted, not casing: I only went to see if it was anything. It's a cabbage. Could you hurry?
        chief: "{forager} tells the truth, but only the parts that taste nice."
    - who: rat
      about: [toll, narrow place, lads, eyes, pay, nettle]
      when: [toll]
      say:
        anyone: A rat lies across the narrow place, and wants one oat in three.
        anyone if few-rats: There is only one rat. The other eyes are bottle tops.
        rat:
          - {text: "One oat in three, payable on your return. I don't charge those who don't return.", like: "What do you want? What is the toll?"}
          - There's dozens of us. Look at all those eyes. But I might go to one in four, for a talker.
        rat if few-rats: All right, it's only me. You try getting staff.
        forager: I just pay him. It's quicker than being frightened.
    - who: mouse
      about: [brothers, poison, itself, yourself]
      when: [casing]
      say:
        anyone: An old mouse lives off the same sack, and knows the shed.
        mouse: I've outlived nine brothers by being particular. I'll tell you things, for a tenth. I don't do lifting.
    - who: captive
      about: [hutch, latch, sunday, tomorrow, chopping board, eat you, kill, escape, come with, before you, run, both]
      when: [sunday]
      say:
        anyone: "{captive} has lived all her life in that hutch, and has been on double rations all week."
        anyone if for-the-pot: "{captive} is to be eaten tomorrow. She has never run, but is as strong as two."
        anyone after: "{captive} is at home, and is astonished by everything."
        anyone after fed: "{captive} was left in the hutch."
        captive:
          - {text: "I've been here all my life. It's a very good hutch. He calls me Sunday, mostly. I think it's short for something.", like: "Who are you? How long have you been in there? Who are you? What is your name? How long have you been in there?"}
          - Out? Is that the green part? I've seen it when he does my straw.
        captive if for-the-pot:
          - There was another before me. She had double, too. Oh. Oh, I see.
          - Out? Is that the green part? I should like to see it close.
        captive after: Nobody does my straw. And the ceiling goes all the way up! I keep having to sit down.
        forager:
          - She's the biggest rabbit that I ever saw. And she's looking at us. I wish she wouldn't.
          - Her and the sack? With what? I've only the one mouth, and it's shaking.
        mouse: There's always one in there. It's never the same one. I don't get attached.
    - about: [rake, tray, canes]
      when: [shelving]
      say:
        forager: I shouldn't touch anything. Everything in here is tied to something else.
        forager if hauling: It's heavier than it looked through the crack. It wants something under it, and I'd rather that wasn't me.
    - sort: feelings
      say:
        chief: Hungry. I have been giving mine away, and being very short with everybody.
        forager: Hungry, and frightened. They take it in turns.
        forager if netted, not casing: Only squeezed. I've gone into little squares.
        mouse: Alive. It takes attention.
        rat: Business is slow.
        captive: Perfectly happy. I don't know why I keep chewing the latch.
        captive if for-the-pot: I feel rather odd. I don't think that I want my supper.
    - sort: blame
      about: [lie, leave out, hide]
      say:
        chief: I have told you all that I was told, and I don't suppose that it was all.
        forager: That's all I saw. Oats. What else would there be to see?
        forager if cat: It was only one cat. I didn't lie. I just stopped early.
        mouse: I tell the truth, when I'm paid.
        rat: It's a business. Nobody makes you come this way.
        captive: I haven't done anything. I've never had the room.

  answers:
    - {like: "Where are the oats? How do we get to the sack?", clue: place}
    - {like: "How much food is left? How long can we last? Why do we need the oats?", text: "There is food for four days, if nobody is greedy. The sack would see the warren through a month."}
    - {like: "Is it guarded? Is it dangerous? What did you leave out?", clue: cat}
    - {like: "How do we get past the cat? What does the cat like?", clue: greedy}
    - {like: "How do we get into the shed? Is there another way in?", clue: soft}
    - {like: "Which sack is safe? Is it poisoned? Why are there two sacks?", clue: bait}
    - {like: "How many rats are there?", clue: few-rats}
    - {like: "Is there a way round the rat? Must we pay the toll?", clue: bypass}
    - {like: "How will we carry it? How heavy is the sack?", text: "It is about the weight of three rabbits. It can be dragged, backwards, by one who does not have to hurry."}
    - {like: "When does the man come? How long do we have?", text: "The man comes to the shed at first light, every morning."}
    - {like: "What is the string for? Is the sack tied to anything?", clue: alarmed}
    - {like: "What will happen to {captive}? Why is he feeding you? What is the chopping board for?", clue: for-the-pot}
    - {like: "Do you want to come with us? Could she manage outside?", clue: will-come}
    - {like: "What are oats? What do oats taste like?", text: "They are seeds that men keep for their beasts: sweet, dry, and as good as a whole evening's grass in a mouthful."}
    - {like: "Whose oats are they? Who lives there?", text: "They belong to a man who lives across the yard. He has a cat, and no dog.", when: [cat]}
    - {like: "Who is coming with me? How many can I take?", text: "Only {forager} can be spared, to show the way."}
    - {like: "What if we stay at home? Is there no other food?", text: "There is nothing else within reach. In a week the old ones would begin to die, and then the kits."}
    - {like: "Can we save both? Is there time for the sack and the hutch?", text: "There is time for one, for certain. Trying for both might lose both.", when: [sunday]}
    - {like: "Could she live in the wild? Can {captive} run?", text: "She has never run, but she is as strong as two, and would learn.", when: [sunday]}
    - {by: mouse, like: "Will you help us? What do you want in return?", text: "I'll tell you things, for a tenth. I don't do lifting."}
    - {by: captive, like: "He is going to eat you. You are in danger.", text: "There was another before me. She had double, too. Oh. Oh, I see."}
    - {like: "How is {forager} caught? How do I get the net off?", clue: three-turns}
    - {like: "How heavy is the sack? Can we carry the sack?", text: "It is far too heavy to lift or drag. It wants something under it.", when: [hauling, not sunday]}
    - {by: rat, like: "What if we don't pay? That is too much. Will you take less?", text: "Then the lads come down off the bank. I should hate that. I might go to one in four, for a talker."}
    - {by: rat, like: "How many of you are there? Who are your friends?", text: "Dozens. Look at all those eyes."}
    - {like: "How did you get so tangled? How do I get {forager} out of the net?", clue: three-turns}
    - {like: "How do we move the sack? Is there anything to drag it on?", clue: slides}

  chosen_by:
    oats: ["drag the oats out", "grab the sack and go", "stick to the plan, food", "I sink my teeth into the sacking and haul it outside",
      "I make off with the grain, unable to look at the hutch", "I lug the feed home and leave {captive} to her Sunday",
      "I put the hungry warren first and heave the bag towards the gap", "We came for oats, and oats are what we are taking",
      "Forgive me, {captive}. My family needs this grain", "Get hold of a corner and pull, before he has his boots on!"]
    latch: ["set {captive} free", "chew the latch", "get the doe out", "I gnaw through the catch and swing the hutch open",
      "I rescue the prisoner, though we go home hungry", "I spend my last moments biting at the cage fastening",
      "I release {captive}, enormous appetite and all", "Hold still, {captive}. You are nobody's Sunday dinner",
      "A life is worth an empty belly. I am opening that cage", "Push when the peg gives, big girl. You are coming with us"]
    greed: ["try for both", "doe and oats, go", "why not grab everything", "I chew the latch and then dive for the sack as well",
      "I gamble on managing the two jobs, even if he spots me", "I go for prisoner and plunder together",
      "I linger to get the grain and {captive}, though he will see where we run", "We are taking her and her dinner too!",
      "Let him watch us go. I am leaving with both", "I refuse to choose. Cage first, bag second, then run like mad"]

  endings:
    - {id: fed, result: won, text: "You have the oats. Behind you, {captive} is settling down to wait for her outing.", deed: "{hero} brought home the oats, and left {captive} in the hutch.", home: "They eat until they squeak. On Sunday you find that you are not hungry.", food: 2, favour: [chief], thread: "{hero} left {captive} in the hutch.", heard: "I sent you for oats, and you brought oats. Whatever else there was in that shed, it was I who sent you. Let me carry that part."}
    - {id: freed, result: won, text: "You have {captive}, and not one oat.", deed: "{hero} went for oats, and came back with {captive}.", home: "{chief} walks all the way round her. \"I said oats,\" says {chief}. Supper is bark.", joins: [captive], cast: {captive: you}, favour: [captive], grudge: [chief], food: -1, heard: "I cannot feed them on a good deed. But I have seen the size of that pot in your face, and I shall not ask again."}
    - {id: everything, result: won, text: "You have the oats, and you have {captive}. In the doorway the man has stopped shouting, and is looking at the ground.", deed: "{hero} stole a sack of oats and {captive}, under the man's nose.", home: "There is a feast. A thin line of oats runs from your door all the way back to his.", joins: [captive], cast: {captive: you}, favour: [captive, chief], food: 2, safety: -2, heard: "Both! And a trail that a blind mole could follow. Eat up, everybody. We shall be digging a back door tomorrow."}
    - {id: abandoned, result: lost, text: "They were probably mouldy.", deed: "{hero} gave up the raid on the oats.", home: "Somebody has eaten the three oats.", food: -1, heard: "No oats, then. I shall go round and tell them that they were probably mouldy."}
