adventure:
  title: The Grey Doe
  setting: downland farm
  shape: haunting
  harsh: true
  called_by: [autumn, peace, few]
  retold:
    town edge: {the high down: the playing field, the yew wood: the churchyard, the chalk pit: the back gardens, old quarry face: old rockery}
    deep winter: {the high down: the fir plantation, the yew wood: the fallen ash, the chalk pit: the keeper's cottage, old quarry face: tall woodpile}
  aim: the grey doe
  about: >-
    A pale doe is seen at dusk, and whoever she looks at is said to die. The one she looked at has stopped eating. She is
    a living rabbit, white with age or with ash, whom the storyteller once left for dead and has since made a legend of.

  cast:
    - id: teller
      seasoned: true
      about: who made the story, to bury a true one
      look: "{teller} has a gap in {teller.his} front teeth, and will not look towards the door."
      role: storyteller
      age: old
      says: She comes for those who are wanted. It's a very old tale. I've always told it so.
      guarded: Who told it to me? One doesn't remember. It's in the air.
    - id: marked
      about: who has been looked at, and is dying of it
      stays: But {marked} gets as far as sitting up, and remembers about dying, and lies down again.
      look: "{marked}'s coat has gone a size too big, and {marked.his} paws are folded ready."
      says: There's no need to save me any. I shan't be needing it.
    - {id: healer, about: who can find nothing wrong, role: healer, says: "Sound as a nut, and sinking like a stone. I've no leaf for it."}
    - id: ghost
      about: who was left in a wire by her mate or brother, and lived
      looks: ash-pale doe
      sex: doe
      says:
        - {text: "I had a litter, when I went into that wire. One of them had just those ears.", when: [mother]}
        - {text: "I wasn't looking at that child. I was looking at {teller}, just behind. I mean to go on looking.", when: [grudge-held]}
    - id: zealot
      about: who is frightened, and calls it duty
      role: sentry
      says: It's {marked} today. Whose turn is it tomorrow? I only ask.
      guarded: Frightened? I've been on watch every dusk for a year. Well, near it.
    - id: hedgehog
      about: who was there when the last one died
      animal: hedgehog
      at: the chalk pit
      meet: Something is snoring under the litter, and turns out to be a hedgehog.
      says: I keep myself to myself. It's the shape.

  truths:
    - {id: mother, text: "{marked} is the image of a kit that {ghost} lost while she was in the wire, and she comes to look."}
    - {id: grudge-held, text: "{ghost} has come to be seen by {teller}, who ran. {marked} was merely in the way."}

  things:
    - {name: untouched food, at: home, also: [food, heap, greens], kind: plant, look: "The untouched food lies in front of {marked}, three days deep."}
    - {name: sitting place, at: the high down, also: [place, spot, form, skyline], kind: hole, when: [vigil], look: "The sitting place is on the skyline, just where she is seen."}
    - {name: old wire, at: the yew wood, also: [wire, snare, peg], kind: string, when: [lair], look: "The old wire has grown into a root. Its loop has been bitten through, which takes about four days."}
    - {name: dark hollow, at: the yew wood, also: [hollow, hole, den], kind: hole, when: [lair], look: "Something pale is at the back of the dark hollow, not breathing as hard as it can."}
    - {name: little store, at: home, also: [store, hoard, treasures], kind: hole, when: [fasting], look: "{marked} has set out a little store, to be shared round afterwards: a snail shell, a blue thread, and one dried apple core."}
    - {name: small grave, at: the chalk pit, also: [grave, mound, scrape, bones], kind: earth, when: [last-time], look: "The small grave is only a scrape, where he lay down and was covered by the autumn."}
    - {name: dented can, at: the chalk pit, also: [can, tin], kind: tin, when: [last-time], look: "The dented can lies on its side, in a ring where nothing grows."}
    - {name: heap of earth, at: the high down, also: [heap, earth, load], kind: earth, when: [wallers], look: "They have been rolling the heap of earth along since home, and it is mostly on them."}
    - {name: heap of keepsakes, at: the yew wood, also: [keepsakes, heap, things], kind: litter, when: [living], look: "The heap of keepsakes is all sweepings from your own door, picked up after dark."}
    - {name: old quarry face, at: the chalk pit, also: [face, top, cliff, ledge], kind: slope, when: [ledge], look: "The old quarry face is five rabbits high, and comes away in the paw."}
    - {name: drift of dead leaves, at: the chalk pit, also: [leaves, drift], kind: leaf litter, when: [ledge], look: "The drift of dead leaves lies a length too far to the left."}
    - {name: badger gate, at: the yew wood, also: [gate, flap, fence], kind: gate, when: [short-cut], look: "The badger gate is a flap of wire, in a fence of the same."}
    - {name: bramble thicket, at: the yew wood, also: [brambles, thicket], kind: thorn, when: [short-cut], look: "The bramble thicket has swallowed one end of the fence."}

  clues:
    - id: seen-at
      fact: The grey doe is seen at dusk, on the high down.
      sources:
        - {ask: marked, text: "On the high down, at dusk. All grey, and the light going through her. She looked and looked."}
        - {ask: teller, text: "She sits on the high down as the light goes. Three days after, you follow her. That's the tale."}
    - id: new-tale
      fact: Nobody had heard of the grey doe before {teller} began telling of her.
      about: [story, tale, old, before]
      sources:
        - {ask: healer, text: "Old tale, my foot. My mother knew every tale there was, and she never had that one. It began with {teller}."}
        - {look: untouched food, text: "Somebody has been adding the very best of their own, at night. It smells of {teller}, who never gives anything away, and who never told this tale until three years ago."}
    - id: solid
      fact: The grey doe eats, and leaves droppings, and lives in the yew wood.
      when: [vigil]
      deed: "{hero} found that the ghost left droppings."
      sources:
        - {look: sitting place, text: "There are droppings in it. The dead have many powers, but not that one. Lame prints go off to the yew wood."}
        - {notice: the high down, text: "You smell for the grave, and get old doe, with a bad foot, from the direction of the yew wood."}
    - id: left
      fact: "{teller} left a doe in a wire three years ago, and said that she had vanished."
      sources:
        - {press: teller, text: "There was a doe. There was a wire. I said I'd fetch help, and I ran, and when I got home I found I was saying something else."}
        - {look: old wire, text: "Two sets of old toothmarks. One gave up after a few bites, and has {teller}'s gap in it. The other went on."}
    - id: fancy
      fact: "{marked} has never been able to leave an apple core alone."
      about: [like, favourite, tempt, eat]
      when: [fasting]
      sources:
        - {look: little store, text: "The core has been put out, and taken back, and put out again. It has been licked nearly white."}
        - {ask: healer, text: "Greens won't do it. But that child would come back from the grave for an apple core."}
    - id: taken-before
      fact: She is said to have taken a young buck last year. He went to the chalk pit to die.
      about: [before, last, other, proof, die]
      when: [fasting]
      sources:
        - {ask: zealot, text: "She had one last year. A young buck. He saw her, and went off to the chalk pit, and she was seen bending over him."}
        - {ask: teller, text: "Proof? There was that young buck, last year, at the chalk pit. I was as surprised as anybody."}
    - id: poisoned
      fact: The young buck died of what he drank from a dented can, before he ever saw her.
      about: [die, buck, kill, can, how]
      when: [last-time]
      deed: "{hero} proved that the grey doe's last victim had only drunk from a can."
      sources:
        - {look: dented can, text: "It smells sweet, and makes your tongue curl. His toothmarks are on the rim. Nobody needed to look at him."}
        - {ask: hedgehog, text: "Him? Drank out of that can. I told him. He'd been poorly two days before she ever came by."}
    - id: tended
      fact: Somebody with grey fur kept him warm until the end.
      about: [doe, grey, her, with, night]
      when: [last-time]
      sources:
        - {look: small grave, text: "It is lined with grey fur, pulled out by the mouthful, as a doe does for a nest. Somebody did not want him to be cold."}
        - {ask: hedgehog, when: [poisoned], text: "She lay down by him, the grey one. Two nights. Pulled out half her own front to cover him."}
    - id: shirked
      fact: "{zealot} has not dared to stand the dusk watch for a year, and would do anything to keep that quiet."
      about: [watch, dusk, afraid, why]
      when: [wallers]
      sources:
        - {press: zealot, text: "I do the dusk watch from inside. With my eyes shut. A whole year! I just want to be able to go out."}
        - {search: heap of earth, text: "{zealot} has done all the pushing from behind, eyes shut. Those are the soft paws of a sentry who has not been out at dusk for a year."}
    - id: gone-out
      fact: "{marked} will have gone to the chalk pit, where the tale says that she comes for them."
      about: [where, gone, go, find, missing]
      when: [living]
      sources:
        - {ask: ghost, text: "The last one dragged himself to the chalk pit, because the tale says I collect from there. Oh, the little fool."}
        - {look: heap of keepsakes, text: "On top is a blue thread, quite fresh. She found it tonight, on the path to the chalk pit, with small prints going on."}
    - id: soft-fall
      fact: The dead leaves are deep enough to break a fall.
      when: [ledge]
      sources:
        - {look: drift of dead leaves, text: "You go in over your ears without touching bottom. Anything that fell in this would only be annoyed."}
        - {ask: hedgehog, text: "I fall off there most nights. Aim for the leaves, is my advice."}
    - id: no-noose
      fact: The badger gate only swings. There is no noose in it.
      when: [short-cut]
      sources:
        - {look: badger gate, text: "It only swings. There are hairs on it from a hundred badgers, and all of them went on their way."}
        - {notice: the yew wood, text: "A hedgehog goes through the badger gate, and it claps behind, and that is all that it does."}
    - id: her-run
      fact: "{ghost} once had a run through the bramble thicket."
      about: [way, round, bramble, other, wire]
      when: [short-cut]
      sources:
        - {look: bramble thicket, text: "Low down there is an arch of old stems, with brown fur on it. It was hers, when she was brown."}
        - {ask: ghost, text: "Not wire. I can't. I had a run through those brambles once, when I had four feet."}

  beats:
    - id: looked-at
      at: home
      text: >-
        The grey doe has looked at {marked}, and everybody knows what that means, because {teller} tells it so well.
        {marked} has lain down behind some untouched food to wait. {healer} gives it two days.
      deed: "{hero} went looking for a ghost, because {marked} was dying of her."
      task: Learn what is known of the grey doe, and how long it has been known.
      ways: [{id: asked, needs: [seen-at, new-tale|left], to: fasting}]
    - id: fasting
      at: home
      text: >-
        "Two days, if {marked.he} eats nothing," says {healer}. "Get one mouthful in, and I'll say three." {marked} is
        laying out a little store. {zealot} is telling everybody that this is just how it went last time.
      task: Get a mouthful into {marked}, and find out about last time.
      ways:
        - {id: tempt, do: "eat the apple core in front of {marked}", like: ["tempt them with the core", "offer the apple", "nibble it loudly"], needs: [fancy, not fed], locked: "You would have to know what {marked} cannot resist.", text: "You get as far as the second bite. \"That's for after I'm dead,\" says {marked}, and takes it away from you, and finishes it.", sets: [fed]}
        - {id: scold, do: "persuade {marked} to eat", like: ["beg them to take a mouthful", "coax them to feed", "tell them to eat"], folk: [marked], needs: [not fed], move: speak-plainly, demand: "{marked} wants your word that you will ask her if it hurts.", text: "{marked} eats one leaf, as a favour to the living.", sets: [fed], favour: [marked], miss: {text: "\"You're very kind,\" says {marked}, and turns to the wall."}}
        - {id: go-and-see, needs: [fed, taken-before], text: "That is a day gained. If she has killed once, there will be something to show for it.", to: last-time}
    - id: last-time
      at: the chalk pit
      task: Find out how the young buck really died, and what she did to him.
      scene: Nobody from the warren has come here since. There is a small grave, and not far off a dented can.
      ways: [{id: no-killer, needs: [poisoned, tended], text: "It is an odd sort of death that brings its own bedding. You would like a look at her.", to: vigil}]
    - id: vigil
      at: the high down
      hour: dusk
      task: Find out what she is.
      scene: Nobody is in the sitting place just now. Your fur is standing up all the same.
      ways:
        - {id: sit-out, do: "keep vigil for her", like: ["wait here until she comes", "wait until dusk", "meet her eye", "sit in her place"], move: resist-panic, hour: dusk, text: "She rises out of the ground, grey as breath, and looks at you. You look back. She sneezes, and limps off towards the yew wood.", clues: [solid], miss: {text: "She rises out of the ground, and you are some way off before you think: she was limping. Towards the yew wood.", hour: dusk, clues: [solid], to: wallers}, to: wallers}
        - {id: track, do: "follow the lame prints", like: ["track her", "go after the ghost"], needs: [solid], text: "For a ghost, she goes round a great many thistles.", to: wallers}
    - id: wallers
      at: the high down
      cast: {zealot: the high down}
      text: >-
        Somebody else has seen which way she went. {zealot} comes over the rise with three more, rolling a heap of earth.
        "We're going to stop her in," says {zealot}. "It can't hurt her. She's dead."
      task: Keep {zealot} from walling her up alive.
      ways:
        - {id: turn-back, do: "persuade {zealot} that she is alive", like: ["show them the droppings", "talk them out of it", "tell them she is no ghost"], folk: [zealot], move: speak-plainly, demand: "{zealot} wants your word that you will go into her hole yourself.", text: "They look at the droppings for a long time. It is hard to go on being awed.", cast: {zealot: home}, miss: {text: "\"She's got at you,\" says {zealot}. But the other three have begun to feel silly, and the earth is heavy.", grudge: [zealot], cast: {zealot: home}, to: lair}, to: lair}
        - {id: whisper, do: "have a quiet word about the dusk watch", like: ["threaten to tell about the watch", "promise to keep the secret", "offer to share the watch"], needs: [shirked], locked: "You would have to know what is really the matter with {zealot}.", text: "You offer to stand it with {zealot.him}, for as long as it takes. {zealot} finds that the earth is the wrong sort.", favour: [zealot], cast: {zealot: home}, to: lair}
        - {id: haunt, do: "creep round behind them and moan", like: ["scare them off", "pretend to be the ghost", "frighten them home"], move: sneak, text: "You had not known that you had it in you. The heap of earth is left rolling by itself.", deed: "{hero} played the ghost, and sent {zealot} home at a run.", cast: {zealot: home}, miss: {text: "They run over you on their way home.", panic: 2, cast: {zealot: home}, to: lair}, to: lair}
    - id: lair
      at: the yew wood
      task: Get her to come out of the dark hollow.
      scene: The prints pass an old wire, and end at a dark hollow.
      ways:
        - {id: go-in, do: "go into the dark hollow", like: ["crawl in", "touch her"], things: [dark hollow], move: resist-panic, text: "You put out your nose, and it meets another. It is warm.", miss: {text: "You both scream. It clears the air.", to: living}, to: living}
        - {id: coax-out, do: "coax her out", like: ["come out", "call to her gently", "promise not to hurt her", "ask her to show herself"], move: speak-plainly, demand: "The dark wants your word that you will not scream.", text: "Nobody has said please to her for three years. A grey nose comes out, to see what does it.", miss: {text: "\"Go away, I'm dead,\" says the dark, and then sneezes again, and gives up.", to: living}, to: living}
        - {id: name-it, do: "say that {teller} is sorry", like: ["tell her I know about the wire", "speak of the storyteller"], needs: [left], locked: "You would need something to say that she has waited to hear.", text: "\"Is that so,\" says the dark. \"I should like to hear it from {teller.him}.\"", to: living}
    - id: living
      turn: true
      at: the yew wood
      cast: {ghost: the yew wood}
      clues: [left]
      text:
        - Her name is {ghost}. She was four days in the wire where {teller} left her, and came out of it this colour.
        - {text: "\"I had one just like that,\" she says. \"I only wanted to look. What do you mean, dying?\"", when: [mother]}
        - {text: "\"I was looking at {teller},\" she says. \"What child? What do you mean, dying?\"", when: [grudge-held]}
      scene: "She has backed on to a heap of keepsakes. A long way off, somebody at home is calling {marked}'s name, and getting no answer."
      deed: "{hero} found the grey doe alive: {ghost}, whom {teller} had left in a wire."
      task: Find out where {marked} would go, to be fetched by a ghost.
      ways: [{id: guessed, needs: [gone-out], cast: {ghost: you, marked: the chalk pit}, to: short-cut}]
    - id: short-cut
      at: the yew wood
      text: >-
        "Then we had better run," says {ghost}, who cannot. By the path it would take her until morning. The short way is
        through a bramble thicket, past a badger gate, and she has stopped dead at the sight of the wire.
      task: Get {ghost} out of the wood by the short way.
      ways:
        - {id: go-first, do: "go through the badger gate and show her", like: ["prove that it is safe", "hold the flap open", "put my own neck through"], things: [badger gate], needs: [no-noose], locked: "It looks like a snare to you too. You would want to be sure.", move: resist-panic, text: "You put your neck in, and stand there, wearing it. She comes through under your chin with her eyes shut.", favour: [ghost], miss: {text: "It drops on your tail, and you scream. She is through before she knows it, to help.", panic: 1, to: ledge}, to: ledge}
        - {id: old-run, do: "open the old run through the bramble thicket", like: ["dig through the brambles", "clear her old path", "go round the wire"], things: [bramble thicket], needs: [her-run], locked: "It is solid thorn, as far as you can see.", move: dig, text: "It is only grown over at the ends. She goes along it ahead of you, remembering the turns.", miss: {text: "You leave a good deal of yourself on it. By the far end you are as grey as she is.", panic: 1, to: ledge}, to: ledge}
    - id: ledge
      at: the chalk pit
      hour: night
      task: Get {marked} down from the old quarry face.
      scene:
        - "{marked} has climbed the old quarry face, to be easy to find, and is swaying on the top with {marked.his} eyes shut. Under it is a drift of dead leaves. {ghost} keeps well out of sight."
        - {text: "That one mouthful is all that is holding {marked.him} up.", when: [fed]}
      late: {after: 6, warning: "{marked} has put one foot out on to nothing, and is trying its weight.", text: "{marked} steps off, quite politely.", to: fell}
      ways:
        - {id: climb-up, do: "climb up and fetch {marked} down", like: ["go up after the youngster", "scramble to the top", "carry them down by the scruff"], things: [old quarry face], move: resist-panic, text: "It weighs no more than a glove. You come down backwards, with your mouth full.", miss: {text: "You get there, and then you both come down by the short way, you underneath.", panic: 2, to: cure}, to: cure}
        - {id: cushion, do: "heap the dead leaves under {marked}", like: ["pile up the drift", "make a soft landing", "push the leaves closer"], things: [drift of dead leaves], needs: [soft-fall], locked: "You would want to know how deep they go, and what is under them.", text: "You have only just finished when {marked} faints. There is a long rustle, and a sneeze.", to: cure}
        - {id: talk-down, do: "persuade {marked} to come down", like: ["tell them how the last one really died", "talk them down", "say there is no curse"], folk: [marked], move: speak-plainly, demand: "{marked} wants your word that you will sit up with {marked.him} until it is over.", text: "\"A can?\" says {marked}. \"He drank out of a can?\" It is too interesting to hear from up there.", miss: {text: "{marked} turns round to tell you to go away, and slides the whole way down on {marked.his} tail.", panic: 1, to: cure}, to: cure}
    - id: cure
      at: the chalk pit
      text: "{marked} is down, and whole, and still quite sure of dying by morning. Behind a bush, {ghost} is waiting to be told."
      task: Settle how {marked} is to be cured.
      ask: She will do whatever will get the young one eating. What do you ask of her?
      ways:
        - {id: by-day, do: "bring her home by daylight", like: ["tell everyone the truth", "show them she is alive"], price: "{teller} will never be listened to again", text: "She is afraid of the open, and of the warren more. She comes.", to: unmasked}
        - {id: last-haunting, do: "have her haunt once more, and lift the curse", like: ["play the ghost", "keep the legend", "pretend"], price: "she must stay dead, and alone", text: "She does it beautifully. She says, not you, child, not for years, and fades behind a bush.", to: legend}
        - {id: fetch-teller, do: "send {teller} to live with her", like: ["make the storyteller face her", "make amends"], price: "the warren loses its stories", text: "{teller} has come out with the searchers, and it takes one sentence in {teller.his} ear. {teller.he} tells {marked} that it was all made up, and walks out.", to: amends}

  subjects:
    - who: ghost
      about: [grey doe, gray doe, ghost, spirit, pale doe, real]
      say:
        anyone: {text: "She is seen at dusk, grey all over and a little lame. The tale is that whoever she looks at follows her in three days.", like: "What does the grey doe look like? What is the story of the grey doe? Who is she? What does her look mean?"}
        anyone if solid: The grey doe eats, and leaves droppings, and lives in the yew wood. She is no ghost.
        anyone if living: {text: "She is {ghost}, once of this warren, who was four days in a wire and came out of it that colour. She never meant anybody harm.", like: "Why is she grey? Why is she lame?"}
        anyone after unmasked: "{ghost} is home, and sits at the door at dusk, where anybody may look at her."
        teller: {text: "She comes for those who are wanted. I don't go up at dusk myself. At my age one needn't.", like: "Have you ever seen her yourself? Are you afraid of her?"}
        teller if left: She had a brown coat, when I knew her. I said that I'd fetch help.
        teller after: She is alive, and I said that she was not. I have no tale for that.
        marked:
          - {text: "She had quite ordinary eyes, only sad. That was the worst of it.", like: "Did she say anything? What were her eyes like? What did she look like?"}
          - She didn't speak. She looked and looked, and then she wasn't there.
        marked if cure: They say that she's only a doe. But she did look, you see.
        marked after: I still look up at dusk. But I take something to eat.
        healer: {text: "I believe in empty stomachs. If it's a ghost, it's the first that I've known to kill by missed meals.", like: "Do you believe in her? Do you think that it is a ghost?"}
        healer after: I said all along that it was an empty stomach. I didn't say whose.
        zealot: She's had one, and she's marked another. Somebody has to stop her before she gets a taste for it.
        zealot if lair: Alive, you say. Well, she's no business being that colour.
        zealot after: I stood the dusk watch last night, outside. Nothing looked at me but a moth.
        hedgehog: Ghosts don't say excuse me. She did.
        ghost: {text: "I was of your warren, once. There was a wire, and somebody went for help. I've been dead three years, I'm told.", like: "Who are you? What happened to you?"}
        ghost after unmasked: They stare, as I said they would. But they move up to make room.
    - about: [tale, story, legend, curse, ending, survive]
      say:
        anyone: {text: "The tale is that she comes for those who are wanted, and it has no way out in it. {healer} says that a meal would do.", like: "Can the curse be lifted? Is there a way to break it?"}
        anyone if left: "{teller} made the tale, to cover a doe left in a wire. There is no curse."
        teller:
          - It's a very old tale. I've always told it so.
          - {text: "It's only a tale. I never meant anybody to go and be in it.", like: "Do you believe it? Your story is killing that child."}
          - A different ending? It doesn't have one. I have tried, and it goes back.
        teller if left: I told it so often that I could see her vanish. It was a great deal easier to look at than the other thing.
        teller after: I told it so often that I could see her vanish. It was a great deal easier to look at than the other thing.
        marked: Three days, and then you follow her. {teller} tells it beautifully. I never thought that I'd be in it.
        healer: It's a tale. It has no teeth, and it is eating that child all the same.
        zealot: It has come true once. How many times do you want?
        ghost: I collect the dying, do I? I can hardly collect my own breakfast.
    - who: marked
      about: [child, dying, die]
      say:
        anyone: {text: "{marked} is hardly more than a kit, and has always believed everything. Nothing is wrong, but for being sure of dying, and so not eating.", like: "Who is {marked}? How old is the child? Who is dying? What is wrong with {marked}? Is {marked} ill? Why won't {marked} eat?"}
        anyone if living: "{marked} has gone from home, to wait for the grey doe somewhere."
        anyone if ledge: "{marked} is on top of the old quarry face, swaying, with {marked.his} eyes shut."
        anyone if cure: "{marked} is down, and whole, and still sure of dying by morning."
        anyone after: "{marked} is eating like three."
        anyone after fell|abandoned: "{marked} is gone."
        marked: I've been looked at, so I'm going to die. It's quite all right. I've put my things in order.
        marked after: I've had three breakfasts. It's odd to think that I shall have to go on having them.
        teller: I never meant it for a child. It's only a tale. I've said so, but it came out in the voice.
        healer: Sound as a nut, and sinking like a stone. Two days, with nothing inside. I've no leaf for believing things.
        zealot: It's {marked} today. Whose turn is it tomorrow? I only ask.
        ghost if mother: {text: "I had one just like that, once. I only wanted to look. And now it's dying of me? Oh, the little fool.", like: "Why did you look at {marked}? Why do you sit on the down?"}
        ghost if grudge-held: {text: "I never noticed any child. I was looking at {teller}. And now it's dying of me? Oh, the little fool.", like: "Why did you look at {marked}? Why do you sit on the down?"}
    - about: [eat, food, hungry, apple, meal, mouthful, store, appetite, herb]
      say:
        anyone: {text: "{marked} will not eat. It is held politely in the cheek, and put out later.", like: "Could we make {marked} eat? Could we force some food down?"}
        anyone if fed: "{marked} has had one mouthful, which is a day gained."
        marked: {text: "It seems such a waste, when it would only have to be carried out again.", like: "Why won't you eat? Please eat something."}
        marked if fed: I did have that one bit. It doesn't count. I was only being polite.
        marked after: Is there any more?
        healer: Get one mouthful in, and I'll give you another day. I've tried. It's held politely in the cheek, and put out later.
    - who: teller
      say:
        anyone: "{teller} is the warren's storyteller, and tells the grey doe better than anybody."
        anyone if left: "{teller} left a doe in a wire three years ago, and made a tale of her."
        anyone after amends: "{teller} has gone to the yew wood, to live with the doe whom {teller.he} left."
        teller: I only tell them. One can't be answerable for what rabbits go and believe.
        teller if left: I ran. I have been a very fine storyteller ever since.
        marked: "{teller} has been so kind. {teller.he} can hardly bear to look at me."
        healer: "{teller} has lost more flesh than my patient. I should like to know why."
        zealot: "{teller} knows how these things go. It's all in the tale."
        ghost:
          - "{teller} said, I'll fetch help. I listened for four days."
          - I did all my hating the first winter. It kept me warm.
    - who: healer
      about: [cure, medicine]
      say:
        healer: I mend what's broken, and there's nothing broken. It makes me cross.
        marked: "{healer} keeps bringing leaves. It's a shame to disappoint {healer.him}."
    - who: zealot
      about: [dusk watch, heap of earth, wall, stop her]
      say:
        anyone: "{zealot} keeps the dusk watch, and is frightened, and calls it duty."
        zealot: {text: "It's {marked} today. Whose turn is it tomorrow? I only want to be able to go out.", like: "What are you so afraid of? Why do you want to stop her in?"}
        zealot if wallers: You stop up the hole with her in it, and stamp it down three times. It's in the tale.
        healer: "{zealot} does more harm at a bedside than a stoat would."
        teller: "{zealot} was always my best listener. I am sorry for it now."
    - about: [wire, snare, gate, leg, lame, foot, stop biting, leave you]
      when: [left|lair]
      say:
        anyone: A doe was left in a wire in the yew wood, three years ago.
        anyone if living: "{ghost} was four days in the wire, and came out of it lame, and that colour."
        ghost:
          - One strand a day. I used to stop, to listen for {teller} coming back.
          - "{teller} tried it with {teller.his} teeth, a few times, and went for help. I don't know why. I've had three years to wonder."
        ghost if short-cut: {text: "It's wire. You go four days in it, and then tell me what it only is.", like: "Why have you stopped? Don't be afraid. It is only a gate."}
        teller if left: It was round her foot, and she was quite calm. She said, go on, then. And I went on, and on.
        teller after left: I bit at it, and it did not give, and I was frightened, and I ran. There has never been more to it than that.
    - about: [young buck, grave, last year, can, poison, chalk pit]
      when: [taken-before]
      say:
        anyone: A young buck saw her last year, and went to the chalk pit, and died there. Nobody says his name now.
        anyone if poisoned: The young buck drank from a dented can, and was dying before he ever saw her.
        zealot: He saw her, and off he went, and she was seen bending over him. What more do you want?
        teller: I had nothing to do with that one. It frightened me more than anybody.
        healer: I never got to look at him. I'd have liked to smell his breath.
        marked: He went to the chalk pit, to save trouble. I think that was nice of him.
        hedgehog: Thirsty lad. I was here for all of it, and nobody has ever asked me.
        ghost: He was so cold. I couldn't mend him, so I lay down by him. And they made that into a story too.
    - about: [come home, come back, home, warren, forgive, want for yourself]
      when: [living]
      say:
        ghost: {text: "And be stared at? I've been dead three years. For the child, I might.", like: "Will you come home? Will you show yourself to the child?"}
        ghost if cure: For myself? I should like to be looked at by somebody who didn't think that they would die of it.
    - who: hedgehog
      say:
        hedgehog: I keep myself to myself. It's the shape. But I see what goes on in this pit.
    - about: [keepsake, heap, sitting on]
      when: [living]
      say:
        ghost: Things from home. A tuft, a shell, the end of a carrot. I pick them up where you drop them.
    - about: [sitting place, high down, dusk, sit on the down, every evening]
      say:
        marked: There's a place where the grass is worn. She sits just there, and the light goes.
        zealot: Every fine dusk, in the same spot. So I hear. From inside.
        ghost: It's the one place that you can see the home bank from. I like to watch you all go in.
    - about: [hollow, yew wood, live]
      when: [living]
      say:
        ghost: It's dry, and nobody comes. I eat at night, and I talk to a wren.
    - about: [quarry, leaves, ledge, climb]
      when: [ledge]
      say:
        marked: I came up here to be easy to find. It's very high. I hadn't thought that I should mind.
        ghost: If I show myself now, that child will step off to meet me. It will have to be you.
    - about: [bramble, thicket]
      when: [short-cut]
      say:
        ghost: I knew every turn of those, when I had four feet.
    - about: [which way, where did she go]
      when: [last-time]
      say:
        hedgehog: She limped off up the hill, when it was over. I don't do hills.
    - sort: feelings
      say:
        teller: Perfectly well. I don't sleep, but one doesn't, at my age.
        marked: Nothing hurts. I was frightened at first. Now I only wish she'd be punctual.
        marked after: Hungry!
        healer: Cross. I can fight a fever.
        zealot: Frightened? I've been on watch every dusk for a year. Well, near it.
        ghost: The foot aches in the wet. Otherwise I'm very well, for a dead doe.
        hedgehog: I was asleep. It was going well.
    - sort: blame
      about: [make it up, made it up, leave her, kill, curse, invent]
      say:
        teller: Made it up? One doesn't make them up. It's in the air.
        teller if left: Yes. I left her, and I said that she had vanished, and then I had to say where to.
        marked: I only looked up. I didn't mean to be seen.
        healer: I've done all that I know, and some that I don't.
        zealot: I'm doing my duty. Somebody has to, while the rest of you go about asking things.
        ghost: I looked. That's all that I ever did to anybody. I didn't know that it had been made into a weapon.
        hedgehog: I only live here.

  answers:
    - {like: "Where was the grey doe seen? When does she appear? What did you see?", clue: seen-at}
    - {like: "Is the tale true? How old is the story? Who first told it?", clue: new-tale}
    - {like: "Is she a ghost? Is she real? Where does she live?", clue: solid}
    - {like: "How long does {marked} have? How long do we have?", text: "Two days, if {marked} eats nothing.", when: [not cure]}
    - {like: "When did she look at {marked}? When did it happen?", text: "It was at dusk, the day before yesterday."}
    - {like: "What would {marked} eat? What is the child's favourite food?", clue: fancy}
    - {like: "Has she taken anybody before? Has anybody died of it?", clue: taken-before}
    - {like: "How did the young buck die? What killed him?", clue: poisoned}
    - {like: "Who left her in the wire? Why did you make up the story?", clue: left}
    - {like: "Where has {marked} gone? Where would the child go?", clue: gone-out}
    - {by: marked, like: "You are not going to die. It is only a story.", text: "That's kind. They said that you'd say that. But she looked, you see."}
    - {like: "Has anybody else seen her? How often does she come?", text: "Several have seen her, far off, on fine evenings, for three years. Everybody has taken care not to be looked at."}
    - {like: "Did she speak? Does she ever say anything? What does she do?", text: "She has never made a sound. She sits, and looks, and then is not there."}
    - {like: "Has anybody gone near her? Has anybody followed her?", text: "Nobody has ever gone a hop nearer than they could help."}
    - {like: "What was the young buck called? Who was he?", text: "Nobody says his name now. He was a yearling, and always hungry.", when: [taken-before]}
    - {by: marked, like: "What is your favourite food?", text: "It was apple core. But I've put all that behind me.", when: [fasting]}
    - {like: "What is in the can? Is it poison?", text: "It is something of men's, sweet and deadly. Nothing grows where it has dripped.", when: [last-time]}
    - {like: "Who is {ghost} to {teller}?", text: "They were as close as rabbits get, until the wire.", when: [living]}
    - {by: marked, like: "I will find her. I won't let her take you.", text: "You mustn't. She might look at you too. But thank you."}
    - {by: teller, like: "Who is leaving the food? Why won't you look at the door?", text: "There's a draught from it. And I have more than I can eat.", when: [not left]}
    - {by: ghost, like: "{marked} is dying because you looked. They think that you are a ghost.", text: "Dying? Of me? Oh, the little fool. And who has been telling them that?", when: [living]}
    - {like: "Is the gate a snare? Is the wire safe?", clue: no-noose}
    - {like: "Is there a way round the fence? Is there another way through?", clue: her-run}
    - {like: "Is there another way through? Is there a way through the brambles?", clue: her-run}

  chosen_by:
    by-day: ["bring her home in daylight", "show everyone she's alive", "walk her in at noon",
      "I escort {ghost} into the warren with the sun full on her", "I let {marked} see she is flesh and blood, though it ruins {teller}",
      "I end the legend by presenting her openly to them all", "I coax her out of hiding to rejoin us in the morning",
      "Come home with me by day, and let them smell a living rabbit", "You have been dead long enough. There is a burrow waiting with us",
      "Step into the sunshine, {ghost}, even if nobody believes {teller} again"]
    last-haunting: ["one last haunting", "have her lift the curse", "get her to play ghost again",
      "I ask her to appear at dusk and take back the doom", "I stage a final apparition to release {marked}",
      "I keep the myth going, though she must remain dead and lonely", "I coach her to drift out of the mist, bless the youngster and vanish",
      "Be a spirit once more, and tell {marked} the spell is broken", "Look at the child again, say you have relented, then fade away for good",
      "I need the phantom tonight, {ghost}. Undo your evil eye"]
    fetch-teller: ["send {teller} to live with her", "the storyteller moves out here", "make {teller} keep her company",
      "I fetch {teller} to share her solitude from now on", "I pack the old yarn-spinner off to her, and we lose our tales",
      "I reunite her with the one who abandoned her, out here for good", "I arrange for {teller} to leave the warren and be her companion",
      "Would you have {teller} share your scrape, if I brought you together?", "You left her once, {teller}. Go and grow old beside her",
      "We can manage without stories. You shall have the storyteller for company"]

  endings:
    - {id: unmasked, result: won, deed: "{hero} brought {ghost} home alive, and ended the tale of the grey doe.", home: "{ghost} treads on {marked}'s foot, and {marked} says ow, and then eats for an hour. {teller} has gone to the back. Nobody asks for a tale, that night or after.", joins: [ghost], cast: {ghost: you, marked: you}, favour: [ghost, marked], grudge: [teller], roles: {teller: forager}, crowding: 1, heard: "Three years we have been frightened of a doe with a bad foot. And told it to the kits. I do not think that I want a story tonight."}
    - {id: legend, result: won, deed: "{hero} had the grey doe lift her curse, and kept her secret.", home: "{marked} is eating, and rather grand about having been spared. {teller} knows that you know. At dusk there is somebody on the skyline, by herself.", cast: {ghost: the yew wood, marked: you}, favour: [marked, teller], thread: "{ghost} is alive and alone at the yew wood.", custom: "A mouthful is left on the skyline for the grey doe.", heard: "Spared, you say. By the grey doe herself. You have the look of a rabbit who is leaving something out, and the child is eating, so leave it."}
    - {id: amends, result: won, deed: "{hero} sent {teller} back to the doe whom {teller.he} had left in a wire.", home: "{marked} is eating. The evenings are very long. There is nobody to tell a story.", leaves: [teller], cast: {ghost: the yew wood, marked: you}, favour: [ghost, marked], crowding: -1, heard: "So that is where the stories came from. I hope that she likes them. She will be hearing them all."}
    - {id: fell, result: lost, text: [{text: "{ghost} lies down beside {marked.him}, and begins pulling out her fur.", gentle: "{marked} picks {marked.himself} up, sees {ghost}, and runs, and does not stop."}], deed: "{hero} found the grey doe, but too late for {marked}.", home: "{teller} has not told a story since, and says that there are none.", cast: {ghost: the yew wood}, dies: {marked: a fall}, heard: "It was a story that did it, then. Only a story. I have sat and enjoyed it with the rest."}
    - {id: abandoned, result: lost, text: "Some things are better not looked into.", deed: "{hero} left {marked} to the grey doe.", home: "{marked} has gone out at dusk, to save her the walk.", leaves: [marked]}
