adventure:
  title: Where the Pegs Go
  setting: downland farm
  shape: sabotage
  topics: [humans]
  faces: the pegs
  aim: the pegs
  about: >-
    The pegs mark a road, and it runs through the warren. The men will build wherever the pegs stand, and will go round
    one thing that they prize. But the only other line runs over a second warren.

  cast:
    - {id: chief, about: who would rather not know, role: chief, says: "Men have always been about. I don't see that a few sticks are an argument."}
    - id: elder
      about: who was carried out of a warren as a kit
      look: "{elder} is shivering, and it is not cold."
      role: elder
      says: I've smelt that red before. I wish I could think that I hadn't.
      guarded: It was a long time ago, and I was being carried by the neck.
    - id: jackdaw
      about: who steals the men's lunch, and listens
      animal: jackdaw
      at: the high down
      meet: A jackdaw is walking along the row, looking under each peg for sandwiches.
      says: Lovely men. Crusts everywhere.
    - id: neighbour
      about: who leads the few rabbits of the old sett
      looks: chalk-dusted doe
      sex: doe
      meet: A doe white with chalk, {neighbour}, is sitting on the far side of the pit. She has been there for some time.
      says: There are nine of us in the old sett. We came from a road, too.
    - id: yearling
      about: who brought the peg home, and has a plan
      says: There's only about a hundred. If we each did ten a night.
    - id: mole
      about: who lived where the last road went
      animal: mole
      at: the sunken lane
      meet: A mole has come up against the edge of the tar, and is swearing at it.
      says: Hard as a hoof, and goes on for ever. I've been trying to get round since spring.

  truths:
    - {id: newts, text: "The men may not dig where crested newts live, and the dew pond is full of them."}
    - {id: bones, text: "The men may not dig where there are old bones of their own kind, and the barrow is full of them."}

  things:
    - {name: stolen peg, at: home, also: [peg, stick], kind: stick, look: "A yearling has dragged home the stolen peg, to gnaw. Its point is stained, and its head is red."}
    - {name: row of pegs, at: the high down, also: [pegs, peg, row], kind: post, look: "The row of pegs is two rows, when you are among them, a good run apart."}
    - name: taped square
      at: the high down
      also: [tape, square]
      kind: string
      look: The row goes perfectly straight, except here, where it steps round a taped square of ordinary turf.
    - {name: tin hut, at: the chalk pit, also: [hut, shed], kind: building, when: [hut], look: "The tin hut stands on wheels. Its door is tied with string, and a great sheet of paper is pinned inside."}
    - {name: first peg, at: the chalk pit, also: [peg, master peg, iron peg], kind: post, when: [hut], look: "The first peg is iron, and all the strings begin from it. The chalk round it is loose."}
    - {name: pulled pegs, at: the high down, also: [heap, pile], kind: stick, when: [pulling], look: "{yearling} has the pulled pegs in a heap, and is very proud of the heap."}
    - {name: canvas bag, at: the high down, also: [bag, sack, lunch], kind: cloth, when: [pulling], look: "The canvas bag has been put down by a man who is coming back. It is kicking."}
    - {name: old warren bank, at: the sunken lane, also: [bank, holes, old warren], kind: slope, when: [precedent], look: "The old warren bank has been sliced like a loaf. Half of each burrow is still there, open to the weather."}
    - {name: lone oak, at: the sunken lane, also: [oak, tree, bend], kind: tree, when: [precedent], look: "The lane comes dead straight for the lone oak, and then swerves."}
    - {name: rusty stump, at: the sunken lane, also: [stump, iron, old peg], kind: post, when: [precedent], look: "The rusty stump is all that is left of an iron peg."}
    - {name: long rope, at: the chalk pit, also: [rope, lead, chain], kind: string, when: [hut], look: "The long rope is tied to one wheel. It has worn a ring in the chalk, and the first peg is just inside."}
    - {name: fresh droppings, at: the chalk pit, also: [droppings], kind: dung, when: [neighbours], look: "The fresh droppings go all the way from here to the old sett."}
    - {name: new nursery, at: the old sett, also: [nursery, nest], kind: nest, when: [sett], look: "The new nursery has been scraped out of a badger's bedroom, and is much too big."}
    - {name: wall of scratches, at: the old sett, also: [wall, scratches, marks], kind: mark, when: [sett], look: "The wall of scratches has three rows, each shorter than the last."}

  clues:
    - id: road
      fact: The pegs mark a road, and it is coming through the warren.
      about: [peg, red, before, mean]
      deed: "{hero} learned that the pegs meant a road through {home}."
      sources:
        - {press: elder, text: "First pegs, then men, then the ground gets up and leaves. It's a road. I was born where the lorries turn."}
        - {look: row of pegs, text: "Two rows, always the same width, going over everything alike. You have seen one other thing do that. It is a road."}
        - {ask: jackdaw, text: "Road! Right through your parlour. They've got it all on a paper."}
    - id: from-the-down
      fact: The pegs are thickest on the high down.
      sources:
        - {look: stolen peg, text: "There is thyme crushed into the grain. It came from the high down."}
        - {ask: chief, text: "If you must go and sniff at them, they're thickest on the high down."}
        - {ask: elder, text: "Go up on the high down, and see if there's one row or two."}
    - id: first
      fact: Every morning the men measure afresh from one iron peg, by their hut in the chalk pit.
      about: [start, begin, where, men, morning]
      sources:
        - {ask: jackdaw, when: [road], text: "They start from the iron one, in the chalk pit. Every morning! Can't find their own feet without it."}
        - {search: row of pegs, text: "Each peg has been pulled and reset many times, always from the chalk pit side. They take their bearings from something there."}
        - {notice: the high down, text: "The boots come fresh each day from the chalk pit, and start by looking back at it. Whatever they measure from is there."}
    - id: prized
      fact:
        - {text: "The men will not dig where they find a crested newt, and the dew pond has hundreds.", when: [newts]}
        - {text: "The men will not dig where they find old bones, and the barrow is full of them.", when: [bones]}
      about: [tape, square, stop, round, afraid]
      sources:
        - search: taped square
          text:
            - {text: "In the middle is a wet stone, and under it one crested newt. They have bent a road for it. The dew pond has hundreds.", when: [newts]}
            - {text: "In the middle is one brown tooth, a man's, very old. They have bent a road for it. The barrow is full of such things.", when: [bones]}
        - press: jackdaw
          text:
            - {text: "Newts! One newt, and they all take off their hats and telephone. And your dew pond's stiff with them.", when: [newts]}
            - {text: "Bones! Their own sort, old. One tooth, and they all take off their hats and telephone. Try the barrow.", when: [bones]}
    - id: useless
      fact: Pulling pegs is no use. The men have them all back by noon.
      about: [pull, back, again, use]
      when: [pulling]
      sources:
        - {look: pulled pegs, text: "Some have been gnawed on three different nights. They are the same pegs. The men simply put them back."}
        - {ask: jackdaw, text: "Three nights that one's been at it! They put them back by noon. Only today they hid and waited."}
    - id: drawstring
      fact: The bag is shut with one loop of string.
      about: [bag, open, string]
      when: [pulling]
      sources:
        - {look: canvas bag, text: "It is shut with one loop of string, at the end that is saying {yearling}'s sort of thing."}
        - {notice: the high down, text: "The man is behind the gorse, with his back turned, and will be a while. The bag is held by one loop."}
    - id: swerved
      fact: The last road was meant to go straight. Somebody moved its iron peg, and the men never noticed.
      about: [bend, oak, swerve, move, turn]
      when: [precedent]
      deed: "{hero} learned that a road had once been turned by moving one peg."
      sources:
        - {look: rusty stump, text: "Beside it is the hole where it first stood, three hops off, and a groove between, worn by a shoulder. That is why the lane bends."}
        - {ask: mole, text: "It was to go through the oak. A doe shoved their iron peg, in the night, and they built it crooked and never knew."}
    - id: too-late
      fact: "The doe who moved it was {elder}'s mother. She saved the far half of her warren, and not her own."
      about: [doe, who, warren, mother, half]
      when: [precedent]
      sources:
        - {look: old warren bank, text: "The far half was spared, and is lived in by mice. In the near half is a nest, cut in two, that smells very faintly of {elder}. Whoever moved the peg moved it on to her own."}
        - {ask: elder, text: "Three hops, my mother moved it. It saved forty. She hadn't looked to see where it would go instead. Always look."}
        - {search: lone oak, text: "Under a root is a doe's last scrape, with a kit's beside it: {elder}'s. She had turned the road from forty others, and on to her own nest."}
    - id: nine
      fact: Nine rabbits live in the old sett, and {neighbour} leads them.
      about: [who, many, live, sett]
      when: [neighbours]
      sources:
        - {ask: neighbour, text: "Nine of us. We've only just got the badger out of the bedding."}
        - {look: fresh droppings, text: "Nine rabbits' worth, and the nearest are hers. She has been coming to look at this peg too."}
    - id: too-young
      fact: The old sett has a litter that could be carried as far as {home}, but no further.
      about: [kit, litter, move, carry]
      when: [sett]
      sources:
        - {look: new nursery, text: "In the very middle are four kits, still blind. They might last as far as {home}, in a mouth. They would not last a search for somewhere else."}
        - {ask: neighbour, text: "There's four born on Tuesday. They'd travel as far as your door, if it was open. Not a field further."}
    - id: thrice
      fact: The old sett's rabbits have been turned out three times, and were sixty at first.
      about: [before, road, came, from, scratch]
      when: [sett]
      sources:
        - {look: wall of scratches, text: "It is a count, taken after each move. Sixty, twenty-six, nine. There is room left underneath."}
        - {ask: neighbour, when: [too-young], text: "A road, a reservoir and a road. We were sixty. I'm not telling you to make you feel anything. I just like somebody to know."}

  beats:
    - id: council
      at: home
      text: >-
        A stolen peg lies in the great burrow, and the whole warren is sitting round it. {chief} says that it is a stick.
        {elder} will not come into the same chamber with it.
      deed: "{hero} set out to learn what the pegs were for, and to turn them."
      task: Find out what the pegs mean, and where they start.
      ways: [{id: go-up, needs: [from-the-down], to: row}]
    - id: row
      at: the high down
      hour: day
      task: Learn what the row of pegs is for, and what the men go by.
      scene: The row of pegs comes over the skyline and goes down towards home. Part way along is a taped square.
      ways: [{id: to-the-pit, needs: [road, first], to: pulling}]
    - id: pulling
      at: the high down
      cast: {yearling: gone}
      text: >-
        There is a gap in the row, and a heap of pulled pegs. {yearling} has been here before you, with a plan. There is
        no sign of {yearling.him}, but only a man's canvas bag, and the bag has hiccups.
      task: Get {yearling} out of the canvas bag.
      ways:
        - {id: gnaw-loop, do: "creep up and gnaw the string", like: ["open the bag", "bite through the loop", "sneak to the bag"], things: [canvas bag], needs: [drawstring], locked: "You would want to see how it is shut.", move: sneak, text: "{yearling} pours out, with a sandwich. \"It doesn't work,\" {yearling.he} says. \"They just put them back. {elder} says there's a road that did get turned, at the sunken lane.\" Then {yearling.he} is off home, at a good speed.", deed: "{hero} got {yearling} out of a surveyor's bag.", clues: [useless], favour: [yearling], cast: {yearling: home, elder: the sunken lane}, miss: {text: "The man turns round as the string parts, and throws his flask. \"They just put them back,\" pants {yearling}, two fields on. \"Ask {elder} about the sunken lane.\"", panic: 2, clues: [useless], cast: {yearling: home, elder: the sunken lane}, to: precedent}, to: precedent}
        - {id: upset, do: "run between the three legs of their instrument", like: ["knock over the tripod", "distract the man", "draw him off"], move: bolt, text: "It goes over slowly, and he dives for it. {yearling} leaves, in the bag, and gets out of it further on. \"They just put them back,\" {yearling.he} says. \"{elder} knows a road that did get turned, at the sunken lane.\" Then {yearling.he} is off home, at a good speed.", deed: "{hero} upset the men's instrument, to free {yearling}.", clues: [useless], favour: [yearling], cast: {yearling: home, elder: the sunken lane}, miss: {text: "It comes down on you. In the fuss {yearling} bites a way out. \"It's no good pulling them,\" {yearling.he} says. \"Ask {elder} about the sunken lane.\"", panic: 2, clues: [useless], cast: {yearling: home, elder: the sunken lane}, to: precedent}, to: precedent}
    - id: precedent
      at: the sunken lane
      task: Find out how the last road was turned, and what it cost.
      scene: "{elder} has got here before you, and will not look at the old warren bank. By a lone oak, a rusty stump sticks out of the verge."
      ways: [{id: shown-how, needs: [swerved, too-late], text: "So it can be done. It only needs a shoulder, and a dark night.", cast: {elder: home}, to: hut}]
    - id: hut
      at: the chalk pit
      hour: night
      task: Get past the men's dog to the first peg.
      scene: The first peg stands beside a tin hut. Under the hut, on a long rope, is a dog.
      threat: dog
      ways:
        - {id: creep, do: "creep up to the first peg", like: ["sneak past the dog", "slip round downwind"], things: [first peg], move: sneak, text: "The dog dreams on. You put your shoulder to the iron, and it moves. It would go anywhere you liked.", miss: {text: "The dog gets to the end of its rope a whisker before it gets to you, and hangs there. Behind you the peg rocks. It is loose.", panic: 2, to: neighbours}, to: neighbours}
        - {id: wind, do: "run the dog round the tin hut", like: ["tangle its rope", "lead the dog in circles", "draw the dog off"], move: bolt, text: "Three times round, and the dog is wearing the hut. You stroll to the peg. It is loose.", deed: "{hero} wound the men's dog round their hut.", miss: {text: "Twice round, and it comes back the other way. You get under the peg's strings with less fur than you had. The peg is loose.", scar: true, to: neighbours}, to: neighbours}
    - id: neighbours
      turn: true
      at: the chalk pit
      cast: {neighbour: the chalk pit}
      text: >-
        Three hops to the left, and the road would miss {home} by a field. You sight along the new line to see what it
        would hit instead. It is the old sett, and there are fresh droppings at the door.
      deed: "{hero} found that the road could be turned, but only on to another warren."
      task: See who lives there, before you touch the peg.
      ways: [{id: invited-in, needs: [nine], text: "\"I wondered when you'd think of it,\" says {neighbour}. \"I thought of it two nights ago. Come and see what you'd be hitting.\"", cast: {neighbour: you}, to: sett}]
    - id: sett
      at: the old sett
      task: Learn what the old sett's rabbits could bear to lose.
      scene: Eight rabbits stop talking. They have a new nursery, and a long wall of scratches.
      ways: [{id: weighed, needs: [too-young, thrice], to: deciding}]
    - id: deciding
      at: the chalk pit
      hour: dawn
      task: Settle where the road is to go.
      scene: A van is grinding up the lane. The first peg is just as you left it.
      ask: "{neighbour} has sat down a little way off, so as not to influence you. What do you do?"
      ways:
        - {id: shift, do: "move the first peg", like: ["shift the peg", "turn the road", "push the iron peg"], price: "nine strangers lose their home", text: "It is three hops. {neighbour} watches you make them, and goes to wake her kits.", to: turned}
        - {id: shift-and-ask, do: "invite her rabbits to {home}, and then turn the road", like: ["ask them to join us", "offer them a home", "take them in"], price: "nine more mouths", text: "You ask properly. She takes the other side of the peg.", to: joined}
        - id: salt
          do: lay what the men prize all along the row
          like: [carry newts to the pegs, scatter bones along the line, use the taped square]
          needs: [prized]
          price: men with tape will have the best grazing for ever
          text:
            - {text: "It takes two warrens all night, and nobody ever wants to taste newt again.", when: [newts]}
            - {text: "It takes two warrens all night to dig out the barrow, and nobody likes what looks back at them.", when: [bones]}
          to: fenced
        - {id: leave-it, do: "leave the peg where it is", like: ["let the road come", "do nothing", "dig new burrows"], price: "the old burrows, and everything remembered in them", text: "You tread the chalk firm again. \"We'll help you dig,\" says {neighbour}.", to: moved}

  subjects:
    - about: [peg, stick, row, red, paint]
      say:
        anyone: There are about a hundred pegs, in one row, daubed with red, and more each day. Men knock them in.
        anyone if road: The pegs mark a road, and it is coming through the warren. The digging will begin within days of the last one.
        anyone after: The pegs no longer point at anybody's door.
        anyone after abandoned: The pegs are still standing.
        chief: It is a stick. Men have always been about, and I don't see that a few sticks are an argument.
        chief if road: I have been wrong about the sticks. I'll have them ready to go, and you find me a reason not to.
        chief after: I said that it was a stick. I should like that left out, when it is told.
        elder: {text: "That red. I was very small, and it was the last thing that I saw of home.", like: "What are you afraid of? What have you seen before?"}
        elder after: I have seen it twice now, and the second time somebody looked first. I can go into that chamber again.
        yearling: There's only about a hundred. If we each did ten a night! No pegs, no road. I can't think why nobody old has thought of it.
        yearling if useless: They just put them back. By noon! It would have worked, if they'd played fair.
        yearling after: It was my peg that started it. I'd like that remembered.
        jackdaw: Nothing under them. I've looked under every one.
        mole: First it's pegs. Then one day you come up, and hit your head.
        neighbour: We know pegs. We have been following them about for years, or they us.
        neighbour after: We have stopped packing. It feels very odd.
    - about: [road, lorries, tar]
      when: [road]
      say:
        anyone: {text: "A road is a hard black run for men's machines. Where it goes, the ground is taken away, with whatever is in it.", like: "What is a road? What would a road do to the warren?"}
        chief: Through here. Through the great burrow. I keep trying to see it, and I can't.
        elder: First pegs, then men, then the ground gets up and leaves. I was born where the lorries turn.
        yearling: It can't come if it doesn't know the way, can it?
        jackdaw: Lovely things, roads. Always something flat to eat.
        mole: Hard as a hoof, and goes on for ever. I've been trying to get round since spring.
        neighbour: It has to go somewhere. I have never yet found a somewhere with nobody in it.
    - about: [man, hut, tape, square, three legs, dare, touch]
      say:
        anyone: Two men come by day, and look through a thing on three legs, and knock in pegs. They go home at dusk.
        chief: Men come, and do something, and go away. It has always answered to ignore them.
        elder: They aren't cruel. They don't know that we are there. It's much worse.
        yearling: They're not so big, when they're bending over.
        jackdaw:
          - Lovely men. Crusts everywhere. They do just what their paper tells them, and there's one or two things that they daren't touch.
          - What daren't they touch? Ah, that would be telling. Make it worth a bird's while.
        neighbour: They never look down. You can use that.
    - about: [iron peg, first peg, move, turn, move the pegs]
      when: [first]
      say:
        anyone: Every morning the men measure afresh from one iron peg, by their hut in the chalk pit.
        anyone if swerved: One rabbit's shoulder would shift the iron peg, and the whole road would follow it.
        anyone if neighbours: Three hops to the left, and the road would miss home, and go through the old sett.
        elder: If you move it, look first where it will go instead. Always look.
        mole: It's set in chalk, that one, and I don't do chalk. But it isn't deep. A rabbit's shoulder did the last.
        jackdaw: Can't find their own feet without it!
        neighbour: I had my shoulder to it. Then I thought, there's probably somebody over there as well. And here you are.
        yearling: One? I've been doing them by the dozen!
    - who: chief
      say:
        chief: I was born in this bank, and I had meant to die in it, in my own time.
        elder: "{chief} says that it's a stick. So did ours."
        yearling: "{chief} told me to put it back where I found it."
    - who: elder
      about: [mother, your home]
      say:
        anyone: {text: "{elder} was carried out of another warren as a kit, and has never said what from.", like: "Why is {elder} so frightened? Why won't the old one come in?"}
        anyone if too-late: "{elder}'s mother moved the last road, and saved the far half of her warren, and not her own."
        elder: I was carried out of a warren by the neck. My mother went back for the others. I was put down under a dock leaf, and told to wait.
        chief: "{elder} is not given to fancies. That is what I don't like about it."
        yearling: "{elder} won't come in the same burrow with it. It's only wood. I've chewed it."
    - who: yearling
      about: [plan, bag, pull]
      say:
        anyone: {text: "{yearling} pulled up a peg and dragged it home, and has been looking important ever since.", like: "Who brought the peg? Who found it?"}
        anyone if pulling: {text: "{yearling} has been caught pulling pegs, and is in the canvas bag, with hiccups.", like: "Where is {yearling}? What is in the bag?"}
        anyone if precedent: "{yearling} is out of the bag, only squashed, and has gone home."
        yearling: I brought it home by myself. And I've got a plan, but nobody has asked.
        yearling if precedent: {text: "Only squashed. I'd got eleven out before they pounced. It would have worked, if they'd played fair.", like: "Are you hurt? What were you thinking?"}
        chief: "{yearling} has been bringing things home since {yearling.he} could walk."
        elder: "{yearling} thinks that it can be fought. I'd like to be that age."
        jackdaw: Three nights that one's been at it! Best thing I've seen all year.
    - about: [dog, rope]
      when: [first]
      say:
        anyone if hut: {text: "There is a big dog under the hut, on a long rope. It has no head for circles.", like: "Is there a dog? Who guards the hut?"}
        jackdaw: Big dog, long rope, no head for circles.
    - who: jackdaw
      say:
        jackdaw: I attend the men's lunch. One hears things.
    - who: mole
      about: [oak, bend]
      when: [precedent]
      say:
        mole: I lived where that is. I had a very nice set of runs, and now I have half of them.
    - who: neighbour
      about: [old sett, sett, your rabbits, kit, nursery, scratches]
      when: [neighbours]
      say:
        anyone: "{neighbour} leads the few rabbits of the old sett, which is where the road would go instead."
        neighbour:
          - There are nine of us in the old sett. We came from a road, too.
          - We'd come to you, if we were asked properly. We eat a good deal.
        neighbour after joined: It's a long time since we had a door that somebody else had dug. We are trying to eat less.
        elder: There's always somebody on the other line. My mother didn't look. You have.
    - about: [old warren, bank, stump]
      when: [precedent]
      say:
        elder: That was our bank. The half on this side. Don't ask me to look at it.
        mole: There was an iron peg there once. That's what's left of it.
    - sort: feelings
      say:
        chief: Put out. I like things to be what they look like.
        elder: I can't stop shivering, and it isn't cold. It's that smell.
        yearling: Ready for anything!
        yearling if precedent: Only squashed.
        jackdaw: Peckish!
        mole: Sore in the nose.
        neighbour: Tired of packing.
    - sort: blame
      about: [lie, hide]
      say:
        chief: I have hidden nothing. I have only hoped, and I thought that that was allowed.
        elder: It was a long time ago, and I was being carried by the neck. Let me be.
        yearling: Yes, it was me! And I'd do it again.
        jackdaw: It was lying there! It had hardly been bitten!
        mole: I only live under it.
        neighbour: I had my shoulder to that peg, two nights ago. I didn't push. I'd like that remembered.

  answers:
    - {like: "What are the pegs for? What do the pegs mean? What are the men building? Have you seen pegs before?", clue: road}
    - {like: "Where are the pegs? Where did this peg come from?", clue: from-the-down}
    - {like: "How many pegs are there? When did the pegs appear?", text: "There are about a hundred, in one row. The first were seen at the new moon, and there are more each day."}
    - {like: "How long do we have? When will the men start digging?", text: "The pegs are nearly at the door. The digging will begin within days of the last one.", when: [road]}
    - {like: "What if we pulled the pegs up? Could we just pull them all out?", clue: useless}
    - {like: "Could we move the pegs somewhere else? What if we moved the pegs?", text: "The men put the little pegs back by noon, wherever they are moved to. They measure them all from one that matters.", when: [not swerved]}
    - {like: "Where do the men start from? Which peg matters? Where is the first peg?", clue: first}
    - {like: "Why do the pegs go round the taped square? What is the tape for? What would stop the men?", clue: prized}
    - {like: "How was the last road turned? Why does the lane bend?", clue: swerved}
    - {like: "Who was the doe who moved it? What happened to your mother?", clue: too-late}
    - {like: "Who lives in the old sett? How many of you are there?", clue: nine}
    - {like: "Could they move? Can your kits travel?", clue: too-young}
    - {by: chief, like: "The men are building a road through the warren. We must get ready to move.", text: "A road. Through here. Then I have been wrong about the sticks. I'll have them ready to go, and you find me a reason not to."}
    - {by: mole, like: "Could you tunnel under the iron peg? Will you help us move the peg?", text: "It's set in chalk, that one, and I don't do chalk. But it isn't deep. A rabbit's shoulder did the last."}
    - {like: "Who put the pegs there? What do the men do?", text: "Two men come by day, and look through a thing on three legs, and knock in pegs. They go home at dusk."}
    - {like: "What is the red on the peg?", text: "It is men's paint. It means nothing by itself, but it is never seen without men following."}
    - {like: "How heavy is the iron peg? Could a rabbit move it?", text: "One rabbit's shoulder would shift it. The chalk round it is loose.", when: [swerved]}
    - {like: "Is there a way to save both warrens?", text: "Only if the men could be made to go round both, as they go round what they prize.", when: [neighbours]}
    - {by: jackdaw, like: "Will you help us? Can you steal something for me?", text: "I only take what's edible. Bring me a crust, and I'll shout when they're coming."}
    - {by: neighbour, like: "We will not turn the road on you. I am sorry.", text: "Don't promise. I nearly did it to you, two nights ago."}

  chosen_by:
    shift: ["move the first peg", "just shift the stake", "send the road their way", "I tug up the marker and replant it on the other line",
      "I reroute the road over the neighbours, and nine strangers lose their home", "I drag the peg across without meeting {neighbour}'s eye",
      "I save our own burrows by aiming the builders at theirs", "I am sorry, {neighbour}. It is your warren or mine",
      "This stake is moving, and those nine must fend for themselves", "Help me heave it over. The road can flatten somebody else"]
    shift-and-ask: ["invite them in, then move it", "take in the nine, shift peg", "rehome her lot with us first",
      "I offer {neighbour}'s rabbits a place at {home}, then divert the road", "I welcome all nine into our burrows before resetting the stake",
      "I make room for the neighbours, and only then alter the line", "I turn the road once her people have agreed to join us, crowded or not",
      "Bring your family to {home}, {neighbour}, and then I will move the peg", "The road must go your way, but you shall all live with us",
      "We can feed nine more. Come and share our bank before I turn it"]
    salt: ["salt the row with finds", "plant the treasure along the pegs", "spread what the men prize",
      "I scatter the things men treasure from one end of the line to the other", "I seed the route with precious finds, so they must go round",
      "I lay their valued bits by every stake, and forfeit our best grazing", "I bait the whole row, though men with tape will never leave",
      "They go round what they prize, so let them find it everywhere", "Put a piece beside each peg, and they will not dare build",
      "Let them rope off our pasture. Strew their treasures all down the line"]
    leave-it: ["leave the peg alone", "don't touch it", "let the road come", "I step away from the stake and let the van arrive",
      "I accept the loss of our old burrows and all their memories", "I let the line stand, and go to tell the warren we must leave",
      "I take a last look at our ancestral home, and change nothing", "The peg stays where it is. We can dig again elsewhere",
      "Rest easy, {neighbour}. This trouble is ours, and we will bear it", "Let them build over the old place. It is only earth"]

  endings:
    - {id: turned, result: won, deed: "{hero} moved one peg, and sent the road through the old sett.", settles: "The road went through the old sett, and missed {home} by a field.", home: "They cheer. On still nights you can hear it, just where the sett was.", grudge: [neighbour], safety: 1, thread: "{neighbour} and her eight are homeless, and know why.", heard: "Three hops. And nine of them, you say. I asked you not to tell me things like that, and I am glad that you did not listen."}
    - {id: joined, result: won, deed: "{hero} turned the road, and brought {neighbour}'s rabbits home.", settles: "The road went through an empty sett, and two warrens became one.", home: "{chief} counts them in, and then counts again, hoping.", joins: [neighbour], cast: {neighbour: you}, favour: [neighbour], grudge: [chief], crowding: 2, food: -1, heard: "Nine more. And no road. I keep putting the one against the other, and it keeps coming out that you were right, and I am still hungry."}
    - {id: fenced, result: won, deed: "{hero} stopped the road with the men's own scruples.", settles: "The men pulled up their pegs and fenced the whole down, and no road came.", home: "{elder} asks to be told again that they took the pegs away with them. The best grazing is behind a fence now, with a notice on it.", favour: [neighbour, elder], food: -2, safety: 1, custom: "Nobody harms what the men put tape round.", heard: "Beaten with their own tape! I said all along that they were only sticks."}
    - {id: moved, result: lost, deed: "{hero} would not turn the road on to strangers, and {home} dug itself a new bank.", settles: "The road took the old burrows, but they were empty by then.", home: "The digging starts that night. {elder} has to be carried out, for the second time.", favour: [neighbour], grudge: [elder], safety: -1, crowding: 1, heard: "You could have sent it over somebody else, and you came home to tell me that you had not. Well. Where do we dig?"}
    - {id: abandoned, result: lost, text: "They are only sticks, after all.", deed: "{hero} left the pegs standing.", trouble: 1, heard: "Only sticks. That is what I said. I wish that you had come back and contradicted me."}
