adventure:
  title: The Long Way Home
  setting: town edge
  shape: escape
  topics: [humans, being picked up]
  called_by: [peace, danger, spring, summer]
  aim: the way out of the pen
  about: >-
    The rabbit wakes in a wire pen in a shut garden, with one of the warren. Getting out is a little too easy: the man
    has glued a tag between its shoulders, and means to follow it home. He may be a clearer, a netter or only a counter.

  cast:
    - id: fellow
      about: who went into the trap first, and was awake for what followed
      at: the back gardens
      meet: "{fellow} is pressed into the far corner, trying to be straw."
      says: It was such a good piece of apple. I keep thinking about that.
      guarded: I had my eyes shut. Most of the time.
    - id: scout
      about: who has been out looking for two nights
      role: scout
      says: I'd been down every drain in the parish. I had started on what I would say to the others.
    - {id: chief, about: who has the whole warren to think of, role: chief, says: "I am glad to see you. I should like to be sure that it is only you I am seeing."}
    - id: tortoise
      about: who has escaped eleven times, and been carried back
      animal: tortoise
      at: the back gardens
      meet: On the other side of the wire, a stone puts out its head. It is a tortoise.
      says: I have escaped eleven times. The getting out is nothing. It is the getting far.
      guarded: I have seen others in there. I don't care to spoil your morning.
    - id: magpie
      about: who looks into vans
      animal: magpie
      meet: A magpie is walking about on the van, trying the aerial.
      says: Nice bit of shine you've got there. Let me know when you've finished with it.

  truths:
    - {id: clearer, text: "The man is paid to clear the railway bank, and will gas whatever holes he is led to. Worn home, the tag is a disaster."}
    - {id: netter, text: "The man sells rabbits, and will net whatever holes he is led to. He takes a few, and comes back."}
    - {id: counter, text: "The man counts rabbits, and a bank that he has counted is fenced against dogs. Worn home, the tag does good."}

  things:
    - {name: wire pen, at: the back gardens, also: [pen, cage, wire, lid, run], kind: box, look: "The wire pen is four hops by two, with a lid. The wire goes under the grass as well.", gnaw: "It hurts your teeth, and keeps its shape.", push: "The lid lifts by a whisker, and a catch stops it."}
    - {name: water bottle, at: the back gardens, also: [bottle, drip, corner, rust], kind: vessel, look: "The water bottle hangs upside down in one corner, and lets go a drop at a time."}
    - {name: old straw, at: the back gardens, also: [straw, bedding], kind: hay, look: "The old straw has been slept in by strangers."}
    - {name: compost heap, at: the back gardens, also: [compost, heap, gap], kind: earth, when: [lawn], look: "The compost heap leans on the fence, and steams."}
    - {name: side gate, at: the back gardens, also: [gate, bin], kind: gate, when: [lawn], look: "The side gate fits down to the concrete. A tall bin stands by it."}
    - {name: grey burr, at: the playing field, also: [burr, tag, lump, my back], kind: trinket, when: [tagged], look: "You can just see the grey burr by turning until it hurts. It has one long whisker."}
    - {name: boot prints, at: the playing field, also: [prints, tracks, boots], kind: tracks, when: [tagged], look: "The boot prints are dark in the dew."}
    - {name: iron roller, at: the playing field, also: [roller, drum], kind: tool, when: [hunted], look: "The iron roller is hollow, and has not rolled for years."}
    - {name: gang mower, at: the playing field, also: [mower, blades], kind: machine, when: [hunted], look: "The gang mower is as wide as a hedge is high, and does not stop for anybody."}
    - {name: white van, at: the churchyard, also: [van, car, door], kind: machine, when: [tagged], look: "The white van stands by the wall, with its back door ajar."}
    - {name: strange burrows, at: the churchyard, also: [burrows, holes], kind: hole, when: [tagged], look: "The strange burrows go in under the oldest stones. There are very small droppings at the door."}
    - {name: "doll's pram", at: the back gardens, also: [pram, brake], kind: box, when: [next-door], look: "Over the edge of the doll's pram, {fellow}'s eyes are asking you never to speak of this."}
    - {name: tea set, at: the back gardens, also: [cups, tea, table], kind: vessel, when: [next-door], look: "The tea set is laid for three, with a daisy on each plate."}
    - {name: door handle, at: the churchyard, also: [handle, latch], kind: tool, when: [spying], look: "The door handle is three rabbits up."}
    - {name: window, at: the churchyard, also: [gap, glass], kind: window, when: [spying], look: "The window has {fellow}'s nose going to and fro behind it."}

  clues:
    - id: rust
      fact: The wire floor has rusted through under the water bottle.
      about: [floor, dig, wire, weak, under]
      sources:
        - {look: water bottle, text: "It has dripped on the same spot for years. The wire under it is brown, and flakes when you breathe."}
        - {ask: fellow, text: "Don't sit under the bottle. It's wet, and the floor's all gone to brown crumbs. I nearly put my foot through."}
    - id: limp
      fact: The man opens the lid wide for a rabbit that lies as if dead.
      about: [man, lid, open, out, escape]
      sources:
        - {ask: tortoise, text: "One of you lay on her side with her feet out. He had that lid right off, and went for his gloves. She was a lovely mover."}
        - {search: old straw, text: "One stranger lay here flat, a long while, in no pain at all. Then comes the smell of the man bending close, and two deep kicks. It was a sham, and he opened the lid."}
    - id: handled
      fact: The man did something to your back while you slept, and none of his rabbits stays long.
      about: [back, shoulders, asleep, happen, others]
      sources:
        - {press: fellow, text: "He took you out. You were all loose. He did something to your back, and blew on it, and put you in again. He didn't want me."}
        - {press: tortoise, text: "They all itch where you itch, and they all get out. He has never once mended that pen. I have wondered about it."}
    - id: gap
      when: [lawn]
      fact: There is a gap in the fence behind the compost heap.
      about: [fence, garden, gap, way]
      sources:
        - {look: compost heap, text: "A groove as wide as a tortoise goes round behind it, to where a board has rotted short."}
        - {ask: tortoise, text: "Behind the compost heap. It is in full view of his window, but then you have the legs. Allow a day."}
    - id: bins
      when: [lawn]
      fact: The side gate is opened at dusk, for as long as it takes to wheel out a bin.
      about: [gate, bin, when]
      sources:
        - {look: side gate, text: "Two wheel marks go under it. The bin is full, so it goes out this dusk, and the gate must open for it."}
        - {ask: fellow, text: "That gate opened last dusk, for one of the bins. I counted six breaths. There's another bin to go."}
    - id: followed
      when: [tagged]
      fact: The man can tell where the burr is. He stops when you stop, and keeps his van at the churchyard.
      about: [man, follow, burr, behind]
      deed: "{hero} found that the man was following the burr."
      sources:
        - {look: boot prints, text: "They cast about, and then point straight at wherever you last sat. He cannot have seen you. They start from the churchyard."}
        - {ask: scout, text: "I watched you come. He was a field behind, holding up a thing like a dead branch. When you turned, it turned. He's left a van at the churchyard."}
    - id: iron
      when: [hunted]
      fact: The man loses the burr when there is iron all round it.
      about: [hide, lose, iron, roller]
      sources:
        - {look: iron roller, text: "You put your shoulders in. Across the field the man stops, and turns right round. He cannot hear the burr through iron."}
        - {ask: scout, text: "He lost you once. You were passing behind the iron roller, and he stood there like a calf."}
    - id: trade
      when: [tagged]
      fact:
        - {text: "The man stops up warrens, and gasses them.", gentle: "The man stops up warrens, and drives everybody out.", when: [clearer]}
        - {text: "The man nets rabbits at their own doors, a few at a time.", when: [netter]}
        - {text: "The man only counts rabbits, and fences them against dogs.", when: [counter]}
      about: [man, van, want, do]
      sources:
        - {search: white van, text: [{text: "Spades, a mask, and tins that make your eyes run. There is earth on the spades from three different warrens.", when: [clearer]}, {text: "Little nets, each the size of a door, and a box that smells of ferret. There is room for about six rabbits.", when: [netter]}, {text: "Paper, sandwiches, and a roll of dog fence. Scores of rabbits have been in here, and you cannot smell that one came to harm.", when: [counter]}]}
        - {ask: magpie, text: [{text: "Him? He did the gasworks bank. Stopped every hole. Very quiet there now.", when: [clearer]}, {text: "Him? Nets. Takes half a dozen, and leaves the rest to make more. He's a sort of gardener.", when: [netter]}, {text: "Him? Sits on a stool and counts you. Then up goes a fence, and no more dogs. No scraps in it for anybody.", when: [counter]}]}
    - id: slope
      fact: Only a small brake keeps the pram from rolling down to the hedge.
      about: [pram, out, brake, help]
      when: [next-door]
      sources:
        - {look: "doll's pram", text: "The path slopes to the hedge, and all that holds the wheels is one red lever, at the height of a nose."}
        - {ask: fellow, text: "Don't look at me. There's a red thing by the wheel. When she trod on it, I stopped rolling."}
    - id: wants-guest
      fact: The girl is one guest short, and runs indoors to tell of anything wonderful.
      when: [next-door]
      sources:
        - {look: tea set, text: "One place is empty. There is a worn track from here to the kitchen: whenever anything wonderful happens, she runs to tell."}
        - {notice: the back gardens, text: "She has run indoors three times already, to report a snail. And she is one guest short."}
    - id: pulls-down
      fact: The door handle goes down under a very small weight.
      about: [door, open, handle, van]
      when: [spying]
      sources:
        - {look: door handle, text: "It droops already. Anything that hung on it for one breath would open the door."}
        - {ask: magpie, text: "Sit on the handle. I do, every lunch time. He thinks he's getting forgetful."}
    - id: wide-enough
      fact: The gap at the top of the window is wider than {fellow}'s head.
      when: [spying]
      sources:
        - {look: window, text: "The gap is a whisker wider than that head, and the seat goes right up to it. It only wants believing."}
        - {notice: the churchyard, text: "You measure the gap in the window against {fellow}'s skull, twice. It would do."}

  beats:
    - id: penned
      at: the back gardens
      hour: dawn
      text: >-
        There was a slice of apple in a tunnel, and a click. Now it is morning, and the sky is cut into squares. You are
        in a wire pen, with a water bottle and some old straw. Your mouth tastes of sleep, and you itch between the shoulders.
      deed: "{hero} woke in a wire pen, with {fellow}."
      task: Find a way out of the pen.
      shut_in: You go three hops, and there is the wire.
      ways:
        - {id: under, do: "dig through the rusted corner", like: ["tunnel under the wire", "break the rotten floor", "scrape beneath the bottle"], things: [water bottle, wire pen], needs: [rust], locked: "There is wire under the grass. It would have to be weak somewhere.", move: dig, text: "The wire goes like dead bracken. You come up on the lawn, and pull {fellow} after you.", cost: {text: "One strand combs you to the skin."}, miss: {text: "One strand holds, and has you by the neck until {fellow} shoves. You both come out in a heap.", panic: 2, to: lawn}, to: lawn}
        - {id: sham, do: "play dead", like: ["lie still and sham", "pretend to be ill", "trick him into opening the lid"], needs: [limp], locked: "You do not know yet what he would do about it.", move: resist-panic, text: "You lie with one eye open while a fly walks on it. The lid comes off. He turns for his gloves, and you are both under the rhubarb.", deed: "{hero} shammed dead until a man opened the lid.", miss: {text: "You bear it until he touches you. Then you go up his arm, and {fellow} goes after.", panic: 2, to: lawn}, to: lawn}
    - id: lawn
      at: the back gardens
      cast: {fellow: you}
      text: >-
        It is only a bigger pen. The fence goes all the way round, past a compost heap and a side gate. The man is
        indoors, at the window, finishing his tea.
      task: Find a way out of the garden.
      shut_in: You follow the fence, and it brings you back to where you began.
      ways:
        - {id: creep, do: "creep through the gap behind the compost heap", like: ["sneak under the fence", "squeeze past the short board", "use the tortoise's way"], things: [compost heap], needs: [gap], locked: "You would want to know first that it leads anywhere.", move: sneak, text: "You go from shadow to shadow, and under. Behind you a cup is put down, in no hurry.", miss: {text: "A flowerpot goes over. He looks straight at you, and then at his wrist. You go under with your heart in your ears.", panic: 1, to: next-door}, to: next-door}
        - {id: dash, do: "bolt through the side gate when it opens", like: ["run out with the bin", "dash between his legs", "rush the gate"], things: [side gate], needs: [bins], locked: "It is shut. You would need to know when it is not.", move: bolt, hour: dusk, text: "At dusk the bin rumbles, and you go out between its wheels. He holds the gate a moment longer than the bin needs.", miss: {text: "You meet the bin, and then the gatepost. He could pick you up with one hand. He waits until you have gone.", panic: 2, hour: dusk, to: next-door}, to: next-door}
    - id: next-door
      at: the back gardens
      text: >-
        It is another garden. You are half way over when {fellow} is not there any more. A very small girl has put
        {fellow.him} in a doll's pram, and is tucking {fellow.him} in. She has laid out a tea set.
      task: Get {fellow} out of the doll's pram.
      shut_in: You could. But you would have to explain about {fellow}.
      ways:
        - {id: brake-off, do: "knock the brake off the doll's pram", like: ["push the pram down the path", "set the pram rolling", "kick the lever"], things: ["doll's pram"], needs: [slope], locked: "You would want to see what holds it, and where it would go.", move: sneak, text: "It goes down the path with great dignity, meets the hedge, and posts {fellow} through it, in a bonnet.", miss: {text: "She sees you, and there is room for two. It is a long while before she is called in, and you can both climb out.", panic: 2, to: away}, to: away}
        - {id: take-tea, do: "sit down at the tea set", like: ["join the tea party", "distract the girl", "let her see me"], things: [tea set], needs: [wants-guest], locked: "You would want to know what she is after.", move: resist-panic, text: "You sit up behind a cup. She is so overcome that she runs to fetch her mother, and by then there is only a bonnet.", deed: "{hero} took tea with a child, to get {fellow} out of a pram.", miss: {text: "You last until she pours. Then you leave through the table, and it takes the pram with it.", panic: 2, to: away}, to: away}
    - id: away
      at: the playing field
      hour: dawn
      cast: {scout: the playing field}
      task: Make for home.
      ways: [{id: met, at: the playing field, to: tagged}]
    - id: tagged
      turn: true
      at: the playing field
      text:
        - >-
          {scout} comes out of the hedge, and knocks you over, and begins washing the man off you. Between your shoulders
          the tongue stops. "There's a grey burr here. It's stuck on. It's singing, very high."
        - {text: "So that is what he did to your back.", when: [handled]}
        - Home is one field away. Along the far touchline there are boot prints.
      deed: "{hero} got out of the pen, and found that the man had meant it."
      task: Find out what the burr is for, before you take it home.
      late: {after: 8, warning: "Boots, not far off. Each time that you move, he learns a little more.", text: "You have gone to and fro once too often. All your paths point one way, and he has seen which.", to: traced}
      ways: [{id: understood, needs: [followed], text: "You are still in the pen. It has only been made the size of the town.", cast: {scout: you}, to: hunted}]
    - id: hunted
      at: the playing field
      text: He has come through the hedge, and is walking slowly your way. There is an iron roller by the pavilion, and a gang mower is going up and down.
      task: Give the man the slip, for long enough to learn what he is.
      ways:
        - {id: hush, do: "hide inside the iron roller", like: ["crawl into the drum", "shelter under the iron", "lie low until he passes"], things: [iron roller], needs: [iron], locked: "He finds you through hedges. You would want to know that this is any better.", move: resist-panic, text: "His boots stop by your ear. He shakes his branch, and knocks it on his knee, and goes off to try the far corner.", miss: {text: "He sits down on the roller, and eats a whole sandwich. You have bitten through your lip before he goes.", panic: 2, to: his-trade}, to: his-trade}
        - {id: outrun, do: "run across in front of the gang mower", like: ["dodge past the blades", "put the machine between us", "outrun the man"], things: [gang mower], move: bolt, text: "You cross in a green spray. He follows, and the driver gets down to talk to him about it.", miss: {text: "It takes the tip of your tail. But he has to go round, and then he has to apologise.", panic: 2, to: his-trade}, to: his-trade}
    - id: his-trade
      at: the churchyard
      hour: day
      cast: {magpie: the churchyard}
      task: Go round behind the man, and find out what he does with a warren.
      scene: You have a little time. Here is his white van. Beyond it are some strange burrows, and they are lived in.
      ways: [{id: judged, needs: [trade], to: spying}]
    - id: spying
      at: the churchyard
      text: >-
        The van door swings to, with {fellow} inside, who had only been looking at the sandwiches. There is a window left
        down a little, and a door handle, and a long way off there are boots.
      task: Get {fellow} out of the white van.
      ways:
        - {id: hang-on, do: "jump and hang on the door handle", like: ["pull the handle down", "leap for the latch", "open the van door"], things: [door handle], needs: [pulls-down], locked: "You would want to see how it works.", move: bolt, text: "At the third jump you stay up. It clicks, and you and the door and {fellow} all come round together.", miss: {text: "You hit it with your chin. That works too.", panic: 1, to: shedding}, to: shedding}
        - {id: talk-out, do: "persuade {fellow} to squeeze out of the window", like: ["tell them to climb the seat", "coax them through the gap", "talk them up to the window"], things: [window], needs: [wide-enough], locked: "You would want to be sure that it is wide enough.", move: speak-plainly, demand: "{fellow} wants your word that you will be underneath.", text: "{fellow} comes through like a letter, and you are underneath.", favour: [fellow], miss: {text: "{fellow} treads on the horn on the way. It does get {fellow.him} through the gap.", panic: 2, to: shedding}, to: shedding}
    - id: shedding
      at: the churchyard
      text: >-
        The churchyard gate clicks. "I could bite it out," says {scout}. "It's glued to the skin." {fellow} is looking
        at the strange burrows. "Or you could sleep there, a night or two, until he's sure."
      task: Settle where you lead the man.
      ask: Wherever you lie down next, he will call it your home. What do you do?
      ways:
        - {id: bite, do: "let {scout} bite the burr out", like: ["tear off the tag", "chew it off", "get rid of the burr"], price: "it takes the skin with it, and he will set his trap again", text: [{text: "It takes three bites, and you are quiet for two. The magpie carries it up the tower, fur and all.", gentle: "It takes a long time, and a good deal of fur. The magpie carries it up the tower."}], scar: true, to: shed}
        - {id: mislead, do: "lie up in the strange burrows", like: ["lead him to the churchyard rabbits", "sleep with the strangers", "give him the wrong warren"], price: "whatever he brings, he brings to strangers", text: "They make room for you, and ask nothing. On the third day the burr comes off against their roof, and you leave early.", to: passed-on}
        - {id: wander, do: "stay away until the moult", like: ["lead him round the town", "sleep rough", "keep away from the warren"], price: "weeks alone, and the warren short of a forager", text: "You send the others home. You sleep in a pipe, a skip and a boat, and never twice. One wet morning the burr is lying beside you.", panic: 2, to: outwalked}
        - {id: wear, do: "wear the burr home", like: ["lead him to our warren", "trust the man", "let him follow"], price: "men will know your door for ever", text: "You go slowly, so as not to lose him.", to: doorstep}
    - id: doorstep
      at: home
      task: Go home, with the man behind you.
      ways:
        - {id: harmless, at: home, needs: [counter], to: counted}
        - {id: harmful, at: home, needs: [not counter], to: found}

  subjects:
    - about: [man, he want, van, boots]
      say:
        anyone: The man set a slice of apple in a tunnel, and has kept you two nights. He is in no hurry about anything.
        anyone if followed: The man can tell where the burr is, and means to follow it home.
        anyone if trade, clearer: The man stops up warrens, and gasses them. He is following the burr to find yours.
        anyone if trade, netter: The man nets rabbits at their own doors, a few at a time. He is following the burr to find yours.
        anyone if trade, counter: The man only counts rabbits, and fences them against dogs.
        fellow: He has soft gloves, and he hums. I'd feel better if he were nastier.
        fellow after: I haven't touched apple since. I've looked at some.
        tortoise: He is not a keeper of rabbits. He has them, and then he does not, and he never seems put out.
        scout: He walks as if he knew where we were going. I don't like a man who never runs.
        scout after: I still look behind, when I come in. It'll wear off.
        magpie: I've been in that van. I know what he keeps in the back.
        chief: A man who lets rabbits go. I have never heard of such a thing, and I do not like new things.
        chief after: You were followed, and you thought of us. I shall not ask more than that of anybody.
    - about: [pen, cage, wire, trap, apple, bottle, straw, get out, escape, other rabbits, get here]
      say:
        anyone: You are in a wire pen in a man's garden, some fields from home. The apple in the tunnel was a trap.
        anyone if lawn: The pen is behind you. It was not very hard to get out of.
        fellow: It was such a good piece of apple. Then it went click, and it's been squares ever since. Two nights.
        fellow if lawn: We're out! That was easy. Was it meant to be so easy?
        tortoise:
          - It is not a good pen. I have often wondered that he does not get a better.
          - There have been a good many in there before you. None of them stays.
    - about: [garden, fence, gate, compost, lawn]
      when: [lawn, not away]
      say:
        fellow: It goes all the way round. I've looked, with one eye.
        tortoise: I have tried every yard of that fence. The getting out is nothing. It is the getting far.
    - about: [itch, shoulder, my back]
      say:
        anyone: Something itches between your shoulders, just where you cannot reach.
        anyone if tagged: A grey burr is glued between your shoulders, and sings, very high.
        fellow: Does it itch? I shouldn't scratch it. I had my eyes shut. Most of the time.
        fellow if handled: He did something there, and blew on it. He didn't want me.
        tortoise: You have the itch, I see. I don't care to spoil your morning.
    - about: [burr, tag, sing, get it off, take it off, bite it]
      when: [tagged]
      say:
        anyone: {text: "The burr is glued to the skin, and sings. It could be bitten out, with some of you, or it will drop at the moult.", like: "Can the burr be got off? Will it fall off by itself?"}
        anyone after: The burr is gone, and the fur is growing back.
        anyone after counted|found|traced|abandoned: The burr came home with you, and so did the man.
        scout: It's glued to the skin, and it never stops for breath. I could bite it out. You wouldn't thank me.
        fellow: I saw him put it on. I thought that if I didn't mention it, it might be a flea.
        magpie: Nice bit of shine you've got there. Let me know when you've finished with it.
        chief: I am glad to see you. I should like to be sure that it is only you I am seeing.
    - who: fellow
      about: [pram, girl, bonnet, tea set]
      say:
        anyone: "{fellow} went into the trap first, and was awake for what followed."
        anyone if next-door, not away: {text: "A very small girl has {fellow} in a doll's pram. She means nothing but good, and could keep it up for days.", like: "Is the girl dangerous? Will she hurt {fellow}?"}
        anyone if spying, not shedding: "{fellow} is shut in the van."
        fellow: I go first into things. I don't mean to. I just smell something, and then there's a click.
        fellow if next-door, not away: She's tucked me in. I can't move my arms. Don't tell anybody at home.
        scout: Two nights I looked for the pair of you, and I knew whose fault it would be.
        tortoise: Your friend has said the word apple forty times.
    - who: scout
      about: [home, warren]
      when: [tagged]
      say:
        anyone: {text: "All is well at home, and {scout} has been out looking for two nights.", like: "Is everybody all right at home? Have they been looking for us?"}
        scout: They're all well at home, and one field away. I'd been down every drain in the parish. I had started on what I would say to them.
        fellow: "{scout} came looking! For us!"
    - about: [strange burrows, strangers]
      when: [his-trade]
      say:
        anyone: The strange burrows are lived in, by rabbits who know nothing of any of this.
        scout: They've done us no harm. I only mention it.
        fellow: It would only be a night or two. And it wouldn't be us.
    - who: tortoise
      say:
        tortoise: I have escaped eleven times, and been carried back eleven. I am resting before the twelfth.
        fellow: I thought it was a stone. Then it gave me advice.
    - who: magpie
      when: [his-trade]
      say:
        magpie: I look into vans. Somebody has to.
    - who: chief
      say:
        chief: I have the whole warren to think of. It makes me a poor welcome.
    - about: [roller, mower]
      when: [hunted]
      say:
        scout: That thing with the blades goes up and down all day. The big iron one never moves. I know which I like.
        fellow: I don't like either of them. Is there a third thing?
    - about: [door, handle, window]
      when: [spying]
      say:
        fellow: I was only looking at the sandwiches. It shut by itself. Are those boots?
        scout: Again? Again!
        magpie: It's not much of a door. I'm in and out of it daily.
    - sort: feelings
      say:
        fellow: I'm trying to be straw. It's not going well.
        fellow if lawn: Better, now that the sky's in one piece.
        scout: Footsore, and so glad that I could bite you.
        chief: Relieved, with reservations.
        tortoise: Much as I was last year.
        magpie: Sharp, thanks.
    - sort: blame
      about: [lie, hide, know]
      say:
        fellow: I only went in for the apple. I didn't ask you to follow. I had my eyes shut, most of the time.
        scout: I came to find you. That's all that I've done, for two nights.
        chief: I sent out everybody that I could spare.
        tortoise: I have not told you everything. I have not had time.
        magpie: It fell off the van.

  answers:
    - {like: "Where are we? How did we get here?", text: "You are in a man's garden, some fields from home. There was a slice of apple in a tunnel, and it was a trap.", when: [not away]}
    - {like: "How long have we been here? How long was I asleep?", text: "It has been two nights, and you slept through most of them."}
    - {like: "How do we get out of the pen? Is there a weak place in the wire?", clue: rust}
    - {like: "What did the man do to me? Why does my back itch?", clue: handled}
    - {like: "How do we get out of the garden? Is there a gap in the fence?", clue: gap}
    - {like: "When is the gate opened?", clue: bins}
    - {like: "What is the burr? Is the man following us?", clue: followed}
    - {like: "How can we lose him? How do I stop it singing?", clue: iron}
    - {like: "What does the man want? What is in his van?", clue: trade}
    - {like: "How do we get {fellow} out of the pram? Will the pram roll?", clue: slope}
    - {like: "What does the girl want? Is the child dangerous?", clue: wants-guest}

  chosen_by:
    bite: ["bite it out", "get this thing off me", "go on {scout}, chew it off", "I crouch and let {scout} rip the burr from my shoulders",
      "I grit my teeth while the tag comes away, skin and all", "I offer my back to {scout}'s incisors and try not to squeal",
      "I have the device gnawed loose, though he will only trap again", "Do it, {scout}, and be quick. Fur grows back",
      "Tear it off. I can stand a wound", "Use your teeth, friend, and never mind the blood"]
    mislead: ["sleep in the strange burrows", "lead him to the wrong warren", "kip here a couple of nights",
      "I bed down in the unfamiliar holes until he is convinced", "I lay a false trail to somebody else's door",
      "I lodge among the churchyard rabbits, and let them suffer whatever follows", "I fool the man by pretending this other warren is mine",
      "You are right, {fellow}. Let him think I live here", "Whatever he brings can fall on strangers",
      "A night or two in those holes, and he will mark the wrong place"]
    wander: ["stay away till the moult", "roam until it drops off", "live rough for a few weeks", "I take to the hedges alone until I shed my coat",
      "I go into exile and wait for the glue to fall out with my fur", "I keep moving, never lying twice in the same spot",
      "I choose lonely weeks of drifting, though the warren will be a forager short", "Go on without me. I will be back when I have moulted",
      "Let him trail a vagabond until my new coat comes in", "Somebody else must do my foraging. I shall keep my distance this season"]
    wear: ["just wear it home", "go home, tag and all", "keep the burr, head back", "I lope straight to my own burrow with the thing still on",
      "I let him follow me to our door, hoping he only counts", "I return to my family tagged, and accept that men will know us",
      "I carry his gadget back to the warren and sleep in my own bed", "Leave it where it is. I am going home",
      "Let him learn where we live. Perhaps he means no harm", "I want my own nest tonight, whoever is following"]

  endings:
    - {id: shed, result: won, deed: "{hero} escaped from a pen, and left a piece of skin to keep {home} secret.", home: "{chief} looks at your back for some time. For a week a man stands in the churchyard, pointing a branch at the tower. In the gardens, there is a fresh slice of apple in the tunnel.", favour: [scout, fellow], thread: "The man has baited his trap again.", custom: "Whoever has been handled is washed before coming in.", heard: "You left a piece of yourself up a tower sooner than bring him here. We shall give apples a wide berth."}
    - id: passed-on
      result: won
      heard: "They took you in. Well, we are safe, and I am the chief, and I must say that that is good. Do not ask me to say it twice."
      deed: "{hero} escaped from a pen, and led the man to the churchyard rabbits."
      home:
        - {text: "Nobody comes to {home}. Nobody comes from the churchyard either, ever again.", gentle: "Nobody comes to {home}. The churchyard rabbits are seen on the road, carrying their kits.", when: [clearer]}
        - {text: "Nobody comes to {home}. The churchyard is six short, and they have worked out why.", when: [netter]}
        - {text: "Nobody comes to {home}. The churchyard gets a fine fence, and all its dogs come here.", when: [counter]}
      grudge: [scout]
      thread: "The churchyard rabbits took {hero} in, and {hero} brought the man."
    - {id: outwalked, result: won, deed: "{hero} escaped from a pen, and walked a man round the town until the moult.", home: "They are thinner, and somebody has your bed. A kit asks who you are.", food: -1, favour: [chief, fellow], heard: "All that time, and never two nights in one place. We had your speech made. You shall hear it, it is very handsome."}
    - {id: counted, result: won, text: "He sits down on a stool, and stays until he has seen everybody. Then comes a fence that no dog can pass, and people, to look over it. {chief} never feeds in daylight again.", deed: "{hero} escaped from a pen, and brought home a man who counted {home} and fenced it.", safety: 2, food: -1, grudge: [chief]}
    - {id: found, result: lost, text: [{text: "He pushes a stick in by the door, and goes for his tins. You have one night to dig everybody through to the far end of the bank.", when: [clearer]}, {text: "He counts the doors, and goes for his nets. From now on somebody must always be awake.", when: [netter]}], deed: "{hero} escaped from a pen, and led the man to {home}.", safety: -3, crowding: 1, grudge: [chief, scout]}
    - {id: traced, result: lost, deed: "{hero} escaped from a pen, but the man found {home} by it.", home: "There is a stick by the door, with a rag on it. Nobody knows what it means.", safety: -2, thread: "The man who penned {hero} knows where the warren is.", heard: "Then it is not just a stick. Thank you for telling me. I shall have a second door begun tonight."}
    - {id: abandoned, result: lost, text: "You stop trying. In time you are let go, and never learn why.", deed: "{hero} was caught by a man, and came home without knowing what for.", home: "They smell you all over, and sleep a little way off.", safety: -1}
