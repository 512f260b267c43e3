adventure:
  title: Snow-Blind
  setting: deep winter
  shape: escort
  called_by: [winter, peace, few]
  aim: the walk to the warm spring
  about: >-
    The scout has come home snow-blind, and must be led to the warm spring before the eyes seal. But the scout is the one
    who knows the way, and has been steering for the tops, where something was left undone. There is time for only one.

  cast:
    - id: healer
      about: who has licked those eyes all night
      role: healer
      says: I've done what a tongue can do. The rest is walking.
      guarded: What's said in a fever is not mine to hand round.
    - id: scout
      about: who cannot see, and knows exactly where {scout.he} is going
      role: scout
      seasoned: true
      says: It's like a head full of hot sand. Don't be gentle, it makes me nervous.
      guarded: Left a little. It's a short cut. Who's the scout here?
    - id: pupil
      about: who was learning the country from {scout}
      says: "{scout} was going to show me the tops, when I was ready. I've been ready for ages."
    - {id: ewe, about: who sees who goes by, animal: ewe, sex: doe, at: the sheepfold, meet: "One ewe has turned round to face you, and is thinking about it.", says: "Lie on the side away from the wind. I shan't roll. I seldom roll."}
    - {id: stray, about: "who is snowed in on the tops, if anybody is", looks: small brindled doe, sex: doe, says: "I ate the heather, and then I ate the roots. I was just coming to the stones."}

  truths:
    - {id: hay, text: "{scout} found a bale that fell from the shepherd's sledge. It is drifted over, and tonight's snow will lose it for good."}
    - {id: promise, text: "{scout} found a stranger snowed in under a rock, promised to come back, and went blind looking for the place."}
    - {id: overhang, text: "{scout} thinks that {scout.he} saw the snow cracking above the warren, just as {scout.his} eyes failed, and dares not say so unsure."}

  things:
    - {name: sickbed, at: home, also: [bed, bedding, moss], kind: nest, look: "The sickbed is in the darkest corner, and has been kicked to pieces."}
    - {name: blundering trail, at: home, also: [trail, tracks, prints], kind: tracks, look: "The blundering trail comes down to the door in loops, and hits both sides of it."}
    - {name: high branch, at: the drifted hedge, also: [branch, bark], kind: stick, look: "The high branch is hazel, and nobody has had a tooth in it."}
    - {name: hump of snow, at: the drifted hedge, also: [hump, mound, bramble], kind: snow, look: "The hump of snow is the size of a sleeping ewe."}
    - {name: wavering prints, at: the white field, also: [prints, tracks, trail], kind: tracks, when: [alone], look: "The wavering prints are {scout}'s, with a nose mark every few hops."}
    - {name: long drift, at: the white field, also: [drift, snowdrift], kind: snow, look: "The long drift runs the whole way over, as high as a gate."}
    - {name: crust, at: the white field, also: [surface, glare], kind: snow, look: "The crust is so bright that your own eyes run."}
    - {name: hank of wool, at: the sheepfold, also: [wool, hank, fleece], kind: fur, properties: [portable], look: "The hank of wool has come off on the gatepost, low down. It is thick, and nearly black."}
    - {name: rubbed stone, at: the sheepfold, also: [stone, corner, chin mark], kind: stone, look: "The rubbed stone is at the foot of the wall, at the height of a chin."}
    - {name: grey ice, at: the frozen beck, also: [ice], kind: ice, when: [strayed], look: "The grey ice ticks under {scout} whenever {scout.he} breathes."}
    - {name: long reed, at: the frozen beck, also: [reed, reeds, stem], kind: reed, when: [strayed], look: "The long reed leans out from the bank, stiff with frost."}
    - {name: torn coat, at: the frozen beck, also: [coat, fur, ruff], kind: fur, when: [led], look: "{scout}'s torn coat has not been groomed since the tops. It is a thing that needs eyes."}

  clues:
    - id: cure
      fact: "{scout}'s eyes must be bathed at the warm spring by tomorrow night, or they will seal."
      about: [eyes, cure, spring, help, long]
      sources:
        - {ask: healer, text: "Warm water, running, by tomorrow night. After that the lids grow shut. It has to be the warm spring, and it won't come here."}
        - {ask: pupil, text: "{healer} says the warm spring by tomorrow night, or never. And only {scout} knows the way. Isn't that stupid?"}
    - id: thumps
      fact: "{scout} can follow a soft stamp, felt through the feet."
      about: [lead, guide, follow, how, stamp]
      sources:
        - {ask: scout, text: "Don't push me and don't call. Go ahead and stamp, softly. I can put my foot on a stamp at ten hops."}
        - {ask: pupil, text: "We had a game for fog. I'd go ahead and stamp, very small, and {scout} would come straight to it."}
    - id: tops
      fact: "{scout} was blinded on the bare tops, and keeps trying to go back."
      about: [happen, blind, where, fever, night]
      sources:
        - {look: blundering trail, text: "It comes from the bare tops. Three times it turns round and tries to go back up."}
        - {look: sickbed, text: "{scout} has been running in {scout.his} sleep, uphill. It is full of heather from the bare tops."}
        - {press: healer, text: "Three days on the bare tops, staring. No scout does that by mistake. And all night it was: I must go back."}
    - id: bark
      fact: The high branch could be reached from another rabbit's back.
      sources:
        - {look: high branch, text: "It is just two rabbits up, and there are two of you."}
        - {notice: the drifted hedge, text: "Every stem is eaten to the height of one rabbit. Nobody has thought of being two."}
    - id: leaves
      fact: There are green bramble leaves under the hump of snow.
      when: [hedge]
      about: [food, eat, smell, hump]
      sources:
        - {search: hump of snow, text: "Your nose goes in, and is pricked. Bramble, with the leaves still on."}
        - {ask: scout, text: "Bramble, on your right, under the snow. Can't you smell it? What do you do all day, look at things?"}
    - id: veered
      fact: "{scout} has been turned by the wind, and is heading for the frozen beck."
      when: [alone]
      sources:
        - {look: wavering prints, text: "{scout.he} has been steering by the wind on one cheek, and in the night the wind went round. They curve away to the frozen beck."}
        - {notice: the white field, text: "From the frozen beck comes a small stamp, and a wait, and another. Somebody is asking."}
    - id: soft
      fact: The long drift is soft inside, and could be tunnelled.
      sources:
        - {look: long drift, text: "Under its skin it is as soft as a nest. In there it would be dim, and nobody could stray."}
        - {notice: the white field, text: "A mouse goes into the long drift at this end. A good while later, it comes out at that one."}
    - id: crow
      fact: A crow is watching the field for anything that walks oddly.
      about: [danger, crow, hear, sky]
      sources:
        - {look: crust, text: "A small shadow slides over it, and back. A crow is looking for anything that walks oddly."}
        - {ask: scout, when: [field], text: "Hear that? Crow. They go by the walk. If we cross on top I must look like a rabbit who can see."}
    - id: dark
      fact: Something dark over the eyes would ease them.
      when: [fold]
      about: [eyes, pain, light, wool]
      sources:
        - {look: hank of wool, text: "No light comes through it at all. It would just go round a head."}
        - {ask: ewe, text: "The lambs get that. Their mothers stand so as to keep them in the dark. Have some of mine, it's on the gatepost."}
    - id: astray
      fact: The sheepfold is not on the way to the warm spring. It is on the way to the tops.
      when: [fold]
      about: [way, spring, where, road]
      deed: "{hero} found that they had been going the wrong way."
      sources:
        - {ask: ewe, text: "The spring? You've been walking away from it since noon. This is the way to the tops. Your friend knows, {scout.he}'s always through here."}
        - {look: rubbed stone, text: "The mark is {scout}'s own, and it means: this way to the tops. Of warm water there is not a breath on the wind."}
    - id: reed
      fact: The long reed would reach to where the ice is thin.
      when: [strayed]
      sources:
        - {look: long reed, text: "Bent flat, it would just touch {scout}'s whiskers."}
        - {look: grey ice, text: "It will not bear two. But the shadow of the long reed lies right across {scout.his} back."}
    - id: reason
      fact:
        - {text: "A bale of hay lies buried on the tops, and only {scout} can find it.", when: [hay]}
        - {text: "A doe is snowed in on the tops, and {scout} promised to come back.", when: [promise]}
        - {text: "The snow above the warren may be about to fall, and only {scout} can find the crack.", when: [overhang]}
      when: [led]
      about: [why, tops, reason, there]
      sources:
        - ask: scout
          text:
            - {text: "A whole bale, off the sledge. It drifted over while I looked. I know it in hops from the cairn, but only my hops, and there's more snow coming.", when: [hay]}
            - {text: "There's a doe under a rock. I said I'd fetch help, and then it drifted, and I looked for that rock for three days. My feet might know it.", when: [promise]}
            - {text: "There's a crack in the snow, right above home. Or it was my eyes going. I can't turn everybody out to freeze for a thing I may have seen.", when: [overhang]}
        - look: torn coat
          text:
            - {text: "It is full of hay seed. \"A whole bale,\" {scout.he} says. \"Buried. I can only find it by my own hops, and only before it snows.\"", when: [hay]}
            - {text: "There is brindled fur in it. \"She's under a rock,\" {scout.he} says. \"Drifted in. I told her I'd be back by dark.\"", when: [promise]}
            - {text: "It is scraped down one side. \"I put my leg in a crack,\" {scout.he} says. \"Right above home. I must know if it's wider.\"", when: [overhang]}

  beats:
    - id: blind
      at: home
      hour: dawn
      text: >-
        {scout} came home last night at the end of a blundering trail, with both eyes swollen shut. {healer} has been at
        the sickbed ever since, and {pupil} has been in the way. "Somebody will have to walk {scout.him} to water," says {healer}.
      deed: "{hero} undertook to lead {scout}, who was snow-blind, to the warm spring."
      task: Learn what happened to {scout}, what will cure it, and how a blind rabbit is led.
      ways:
        - {id: set-out, do: "lead {scout} out", like: ["stamp for the scout to follow", "set off together", "guide them outside"], needs: [cure, thumps, tops], locked: "First learn how it happened, how long you have, and how the leading is done.", text: "You stamp. A nose arrives in your tail. \"You be the eyes,\" says {scout}, \"and I'll say which way.\"", cast: {scout: you}, to: hedge}
    - id: hedge
      at: the drifted hedge
      text: Ten hops on, {scout}'s legs fold. {scout.he} has not eaten for three days.
      task: Get a meal into {scout} at the drifted hedge.
      scene: Everything low has been gnawed white. There is one high branch with bark on it, and a hump of snow that smells of something.
      ways:
        - {id: stool, do: "make a step for {scout}", like: ["lift them up to the branch", "let them stand on my back", "crouch under the bark", "give a leg up"], needs: [bark], locked: "You would want to know what is up there.", text: "You say up, and left, and bite. Crumbs come down your neck for a long time. Then on, out of the hedge.", go: the white field, hour: day, to: field}
        - {id: unearth, do: "open the hump of snow", like: ["dig out the bramble", "scrape for leaves", "uncover the food"], needs: [leaves], locked: "It might be anything. Have a sniff first.", text: "You bite off the thorns and pass the leaves back one at a time. It is years since anybody fed {scout}, who eats with {scout.his} face turned away, and then says to get on.", favour: [scout], go: the white field, hour: day, to: field}
    - id: field
      at: the white field
      task: Get {scout} across, over the snow or under it.
      scene: The sun is out, and {scout} flinches from it. There is the open crust, and there is a long drift. "Bear left," {scout.he} says.
      ways:
        - {id: under, do: "tunnel through the long drift", like: ["dig under the snow", "burrow across", "go inside the drift"], needs: [soft], locked: "You would want to know what it is like inside.", move: dig, text: "In the blue dark {scout} is as good as you are, and takes a turn in front. You come out under a wall.", sets: [rested], go: the sheepfold, hour: dusk, miss: {text: "Halfway over, the roof comes down, and {scout} bursts up into the light and runs in a ring.", to: mobbed}, to: fold}
        - {id: over, do: "walk {scout} over the crust", like: ["cross in the open", "sneak across the field", "go shoulder to shoulder"], needs: [crow], locked: "You would want to know first who is watching.", move: sneak, text: "You go shoulder to shoulder, and tell {scout} when to sit up and seem to look about. The crow tries elsewhere. You fetch up under a wall.", go: the sheepfold, hour: dusk, miss: {text: "{scout} sits up and keeps a sharp lookout, with {scout.his} nose against a post.", to: mobbed}, to: fold}
    - id: mobbed
      at: the white field
      text: [{text: "A crow lands, and walks round to the side where the eyes are.", gentle: "A crow lands, and walks all round {scout}, with interest."}]
      task: Get the crow away from {scout}.
      ways:
        - {id: aim-kick, do: "tell {scout} when to kick", like: ["stand my ground", "fight the crow", "shout now"], move: resist-panic, text: "You wait, and wait, and say \"Now.\" {scout} is cheerful all the way to the wall.", go: the sheepfold, hour: dusk, miss: {text: "You say it late, and have to get in between. You reach a wall with the crow walking behind.", scar: true, go: the sheepfold, hour: dusk, to: fold}, to: fold}
        - {id: decoy, do: "limp off to draw the crow away", like: ["pretend to be lame", "lure it after me", "run as a decoy"], move: bolt, text: "You are the lamest rabbit that it ever saw, for half a field. Then you go back for {scout}, and find a wall to get under.", go: the sheepfold, hour: dusk, miss: {text: "It believes you too well. You get {scout} to a wall at last, with your heart going like rain.", panic: 2, go: the sheepfold, hour: dusk, to: fold}, to: fold}
    - id: fold
      at: the sheepfold
      task: Ease {scout}'s eyes, make sure of the road, and get some sleep.
      scene: "{scout} goes straight to a rubbed stone, chins it, and sits down shaking. A hank of wool stirs on the gatepost."
      ways:
        - {id: hood, do: "wind the wool over {scout}'s eyes", like: ["make a blindfold", "cover the eyes with wool", "bandage the scout"], things: [hank of wool], needs: [dark], locked: "It is only wool, until you have thought what it is good for.", text: "{scout} lets out a breath that {scout.he} has been holding since the tops. {scout.he} looks like a thistle in seed.", favour: [scout]}
        - {id: sleep, do: "bed down by the ewe", like: ["sleep beside the sheep", "lie down for the night", "settle until morning"], needs: [astray, hood], locked: "{scout} will not sleep with those eyes bare, nor you until you know where you are.", text: "\"In the morning,\" you say, \"I choose the way.\" {scout} agrees at once.", to: alone}
    - id: alone
      at: the white field
      hour: night
      cast: {scout: gone}
      text: You wake with one side cold. {scout} has gone out by the gate, without anybody's eyes.
      task: Pick up {scout}'s trail on the white field.
      scene: The wind is already at work on some wavering prints.
      ways: [{id: tracked, needs: [veered], to: strayed}]
    - id: strayed
      at: the frozen beck
      cast: {scout: the frozen beck}
      task: Find {scout}, and get {scout.him} back on firm ground.
      scene: "{scout} is out in the middle of the grey ice, with one paw lifted. \"This isn't heather,\" {scout.he} says. A long reed rattles on the bank."
      late: {after: 5, warning: "Water has begun to come up over the ice.", text: [{text: "The ice tilts. You get an ear in your teeth, and most of a rabbit follows it.", gentle: "The ice tilts, and {scout} scrambles ashore wet to the neck."}], panic: 2, sets: [soaked], to: led}
      ways:
        - {id: by-stamp, do: "stamp a path for {scout}", like: ["thump on the bank", "guide them back by stamping", "call them in"], move: pay-attention, text: "You find where the ice is white, and stamp there, and then there. {scout} puts a foot on each.", miss: {text: "The last stamp is one too many. {scout} comes ashore through the ice, not over it.", sets: [soaked], to: led}, to: led}
        - {id: by-reed, do: "bend the long reed out to {scout}", like: ["push the reed over", "hold out a stem", "reach them with the reed"], needs: [reed], locked: "You would need something that reaches.", text: "You lie on it until it bows. {scout} takes the tip in {scout.his} teeth, and comes in along it, a joint at a time.", to: led}
    - id: led
      turn: true
      at: the frozen beck
      cast: {scout: you}
      text:
        - {text: "You lick until the shuddering stops.", when: [soaked]}
        - "\"I was never going to the spring,\" says {scout}, from inside {scout.his} torn coat. \"I needed eyes as far as the tops, and nobody would have lent them for that. You haven't been taking me. I've been taking you.\""
      deed: "{hero} learned who had been leading whom."
      task: Find out what is on the tops.
      ways: [{id: told, needs: [reason], to: fork}]
    - id: fork
      at: the frozen beck
      text: Downstream there is a thread of steam. Over the tops the sky has gone the colour of a bruise. Each is a day away, at this pace.
      task: Choose the road.
      ask: "\"I can't make you,\" says {scout}. \"I'll go where the stamp goes.\" What do you do?"
      ways:
        - {id: to-spring, do: "lead {scout} to the spring", like: ["save the eyes", "go downstream", "head for the steam"], price: "what is on the tops stays there", text: "{scout} knows by the slope within three hops, and follows anyway.", go: the warm spring, hour: dusk, to: sighted}
        - {id: to-tops, do: "climb with {scout} to the tops", like: ["go uphill together", "do as the scout wants", "take them to the cairn"], price: "{scout} will not see again", text: "You stamp, uphill. From the cairn {scout} goes in front, counting aloud, and stops, and says, \"Here.\"", go: the bare tops, to: summit}
        - {id: split, do: "send {scout} on, and search alone", like: ["split up", "go up by myself", "do both"], price: "a night in the storm for you, and a blind rabbit left to find the way", text: "You set {scout.his} whiskers against the bank, and tell {scout.him} to keep it there. Then you climb, saying {scout.his} numbers over.", scar: true, cast: {scout: home}, go: the bare tops, to: parted}
    - id: summit
      at: the bare tops
      task: Find what {scout} came for.
      scene: There is nothing here but snow, and {scout} is pointing at it.
      ways:
        - {id: find-hay, do: "dig down to the bale", like: ["dig here", "uncover the hay", "scrape the snow away"], needs: [hay], text: "Two lengths down, your claws go into June.", to: baled}
        - {id: find-doe, do: "dig down to the rock", like: ["dig here", "free the doe", "scrape the snow away"], needs: [promise], text: "Two lengths down there is a rock, and under it {stray}. \"You said by dark,\" she says.", to: kept}
        - {id: find-crack, do: "dig down to the crack", like: ["dig here", "measure the gap", "scrape the snow away"], needs: [overhang], text: "It was a leg wide. Now you could lie across it, and it is creaking.", to: warned}

  subjects:
    - about: [eyes, blind, sight, see again, snow blind]
      say:
        anyone: Both of {scout}'s eyes are swollen shut. Bathed in time, they will be as good as ever. Once they have sealed, nothing will open them.
        anyone after: "{scout} will not see again."
        anyone after sighted|parted: "{scout}'s eyes have been bathed, and are opening."
        healer:
          - It's the sun on the snow that does it. I've done what a tongue can do. The rest is walking.
          - Bathed by tomorrow night, they'll be as good as ever. After that, never.
        healer after: I've done all that can be done. You did the walking.
        scout: Everything is pink, and then it's pink with knives. I used to be able to tell a crow from a rook at three fields.
        scout after: It's dark, and it's going to be. I knew the price. I find that I know the country better than I thought.
        scout after sighted|parted: I saw a crow this morning. Or a rook. It's coming.
        pupil: They will get better, won't they? {scout} hasn't finished showing me things.
        pupil after: I'm going to be shown the tops. And I'm going to keep my eyes half shut.
        ewe: The lambs get that. It is from looking at too much.
        stray after: I'm warm. I keep noticing it.
    - who: scout
      about: [trail]
      say:
        anyone: "{scout} came home last night snow-blind, and is the only one who knows the way to the warm spring."
        anyone if alone: "{scout} has gone off in the night, alone, and blind."
        anyone if strayed: "{scout} is out in the middle of the grey ice."
        anyone if led: "{scout} never meant to go to the spring, and has been steering for the tops."
        anyone after: "{scout} is home."
        scout: I'm a scout who can't see, and I know exactly where I'm going. Don't be gentle, it makes me nervous.
        scout if led: I needed eyes as far as the tops, and nobody would have lent them for that. I'm sorry. I'd do it again.
        healer: The worst patient that I ever had. Keeps getting up, and walking into the same wall.
        pupil: "{scout} knows every stone for five fields. I've never seen {scout.him} bump into anything before."
        ewe: That one is always through here. It used to look where it was going.
        stray: "{scout} said that {scout.he}'d come back. I had stopped believing it, and then I started again, for something to do."
    - about: [spring, way, route, road, direction]
      say:
        anyone: {text: "The warm spring is a day's going for a sound rabbit, and only {scout} has ever been there.", like: "How far is the warm spring? Which way is it?"}
        anyone if astray: The sheepfold is not on the way to the spring. It is on the way to the tops.
        anyone if fork: The spring is a day downstream, and the tops a day the other way. There is one day.
        scout: I know it as I know my own feet. You be the eyes, and I'll say which way. Left a little.
        scout if astray: It's a short cut. It only looks like the wrong way.
        scout if led: It's downstream. I've known all along. I'll go where the stamp goes.
        healer: Warm, running water, by tomorrow night. I've never been. I only know what it does.
        pupil: I was going to be shown it next month.
        ewe: I have heard that there is one. I do not go to things.
    - about: [tops, cairn, go back, hay, bale, crack, up there, worth]
      say:
        scout: The tops? Nothing up there but wind. I was only having a look round.
        scout if reason, hay:
          - A whole bale, and I know it in hops. It would feed us all to the thaw. After tonight's snow, nobody will find it.
          - It's worth two eyes. I've done the sum, and I had time to check it.
        scout if reason, promise:
          - She's under a rock, and I said by dark. That was four darks ago.
          - It's worth two eyes. She has only the one life.
        scout if reason, overhang:
          - If it's there, it's right above home. And I can't say that it is.
          - If it's there, it's worth two eyes. If it isn't, I shall feel a fool in the dark.
        scout if led, not reason: There's something up there that I left undone. Ask me properly, and I'll tell you.
        healer: What's said in a fever is not mine to hand round.
        healer if tops: Something was left undone up there. It mattered more than two eyes, whatever it was.
        pupil: "{scout} was going to show me the tops, when I was ready. I've been ready for ages."
        ewe: Nothing goes up there in this weather, unless it has left something.
    - who: healer
      say:
        healer: I have licked those eyes all night, and I can taste nothing else.
        scout: "{healer} has a tongue like a thistle. I'm very grateful."
        pupil: "{healer} keeps telling me to go and be useful somewhere else."
    - who: pupil
      about: [game, stamp]
      say:
        anyone: "{pupil} was learning the country from {scout}, and has been in the way all night."
        pupil: I'm learning to be a scout. I could come. I'd be hardly any trouble.
        scout: "{pupil} will be good, one day. Don't say that I said so."
        healer: "{pupil} has trodden on me four times. It's love, I suppose."
    - about: [crow]
      when: [field]
      say:
        scout: They go by the walk, and they begin with the eyes. Not that I'm using them.
    - who: ewe
      about: [wool, sheep]
      when: [fold]
      say:
        ewe: I stand here. Lie on the side away from the wind. I shan't roll. I seldom roll.
    - who: stray
      when: [kept]
      say:
        stray: I ate the heather, and then I ate the roots. I was just coming to the stones.
    - about: [branch, bark, hump, food, eat, hungry]
      when: [hedge]
      say:
        scout: I've not eaten for three days. It didn't seem important. You'll have to find it, and I'll chew.
    - about: [drift, crust, field, sun]
      when: [field]
      say:
        scout: I can feel it on my lids. Over the top is quicker, and underneath is kinder. You choose.
    - about: [rubbed stone, sheepfold, fold]
      when: [fold]
      say:
        scout: It's only a stone that I know. I always chin it. It doesn't mean that we're anywhere in particular.
        ewe: Your friend has been rubbing that stone for years, on the way up.
    - about: [ice, reed, beck]
      when: [strayed]
      say:
        scout: This isn't heather. It's making a noise. Tell me where to put my foot.
        scout if led: I went by the wind, and the wind had moved. That's never happened to me before.
    - sort: feelings
      say:
        healer: My tongue's worn through. Never mind me.
        scout: It's like a head full of hot sand. Otherwise, splendid.
        pupil: I'm not crying. It's the cold.
        ewe: Woolly.
        stray: Thawing. It hurts, and I like it.
    - sort: blame
      about: [lie, trick, mislead]
      say:
        healer: I keep what I hear. It's half the trade.
        scout: Left a little. It's a short cut. Who's the scout here?
        scout if led: Yes. From the first hop. You haven't been taking me. I've been taking you.
        pupil: I only got in the way.
        ewe: I have not moved.
        stray: I only sat under a rock.

  answers:
    - {like: "What will cure the eyes? Where must we take {scout}? How long do we have?", clue: cure}
    - {like: "How was {scout} blinded? Where had {scout} been? What happened to your eyes?", clue: tops}
    - {like: "How do I lead somebody blind? How will you follow me?", clue: thumps}
    - {like: "Will {scout} ever see again? Is it for good?", text: "Bathed in time, the eyes will be as good as ever. Once they have sealed, nothing will open them."}
    - {like: "Why do you want to go back? What is on the tops? What are you not telling me?", clue: reason}
    - {like: "Is this the right way? Are we going to the spring?", clue: astray}
    - {like: "Is there anything to eat here?", clue: leaves}
    - {like: "What would ease the eyes? How can we keep off the glare?", clue: dark}
    - {like: "Can we do both? Is there time for the spring and the tops?", text: "Each is a day away, in opposite directions, and there is one day.", when: [fork]}

  chosen_by:
    to-spring: ["head for the spring", "downstream, eyes come first", "get {scout} to the warm water",
      "I stamp towards the steam and guide {scout} along behind me", "I turn us down the valley before those eyelids seal",
      "I choose to save {scout}'s sight, whatever is left undone", "I steer my blind friend to the hot pool, a step at a time",
      "Follow my thumping, {scout}. We are going to bathe those eyes", "You are going to see again, even if you never forgive me",
      "The rest must lie where it is. I am taking you to be healed"]
    to-tops: ["up we go together", "climb with {scout}", "take {scout} to the tops", "I turn uphill and stamp for {scout} to follow",
      "I lead the way to the summit, knowing it will cost {scout}'s sight", "I honour my companion's wish, and we make for the ridge side by side",
      "I guide {scout} up under that bruised sky to finish what was begun", "They are your eyes to spend, {scout}. We climb",
      "If it is worth lifelong darkness, I will take you up the hill", "Keep close to my tail. You and I have business on the heights"]
    split: ["let's split up", "send {scout} ahead, search solo", "we go separate ways", "I point {scout} at the steam and tackle the hill by myself",
      "I part from my companion and brave a night in the blizzard alone", "I trust {scout} to grope along unguided while I do the searching",
      "I divide the errands between us, and take the stormy one", "Go on without me, {scout}. I will look in your place",
      "You follow the sound of the stream, and I will comb the ridge", "We part here. You must feel your own way, and I must weather the night"]

  endings:
    - id: sighted
      result: won
      heard: "I sent you for two eyes, and you have brought them. What is up there was never mine to send you for."
      text:
        - {text: "That blue hour in the drift did half the work.", when: [rested]}
        - You hold {scout.his} face in the water. One lid comes unstuck, and then the other. {scout} looks past you, at the tops, where it has begun to snow.
      deed: "{hero} brought {scout} to the warm spring, and saved {scout.his} sight."
      home:
        - {text: "Supper is bark. {scout} does not mention hay, at some length.", when: [hay]}
        - {text: "{scout} goes up every clear day now, and looks under rocks.", when: [promise]}
        - {text: "{scout} has taken to sleeping by the door, with one ear turned uphill.", when: [overhang]}
      favour: [healer, pupil]
      grudge: [scout]
      thread: "{scout} left something undone on the bare tops."
    - {id: baled, result: won, deed: "{hero} led {scout} to a buried bale, at the cost of {scout.his} sight.", home: "There is hay until the thaw. {pupil} goes out scouting now, and comes back and tells {scout} what everything looked like. {scout} will not see again.", food: 2, safety: -1, roles: {pupil: scout, scout: storyteller}, favour: [scout], grudge: [healer], heard: "Hay until the thaw, for a pair of eyes. {scout} chose it, I know. I shall taste that in every mouthful."}
    - {id: kept, result: won, deed: "{hero} helped {scout} keep a promise to {stray}, at the cost of {scout.his} sight.", home: "{pupil} is the scout now. {stray} goes everywhere a hop ahead of {scout}, stamping softly. {scout} will not see again.", joins: [stray], cast: {stray: you}, roles: {pupil: scout, scout: storyteller}, favour: [scout, stray], grudge: [healer], heard: "A promise to a stranger, and it cost the best eyes on the hill. I would have forbidden it. I am glad that nobody asked me."}
    - {id: warned, result: won, deed: "{hero} and {scout} found the snow cracking above {home}, at the cost of {scout.his} sight.", home: "Everybody is moved to the far burrows, grumbling. In the night the hill sits down on the near ones. {pupil} tells {scout} how it looks.", safety: 2, crowding: 1, roles: {pupil: scout, scout: storyteller}, favour: [scout], grudge: [healer], heard: "Every one of us would be under that. And {scout} will never see what was saved."}
    - id: parted
      result: won
      heard: "Half of each, and you nearly dead of it. Next time, choose. No, I do not know which."
      text:
        - Your hops are not {scout}'s hops. You dig eleven holes, in the dark, in the storm.
        - {text: "The last has one corner of a bale in it. You will never find it twice, so you eat what you can.", when: [hay]}
        - {text: "The last has a rock in it, and a hollow, still warm. Small prints lead away over the far side.", when: [promise]}
        - {text: "The last drops you into the crack. It is real, and it is wide, and you are until dawn getting out.", when: [overhang]}
      deed: "{hero} sent {scout} on to the spring, and searched the tops alone."
      home:
        - "{scout} is back before you. {scout.he} reached the water late, and has one eye to show for it."
        - {text: "You tell them about the crack, and they move, just in time, and without the bedding.", when: [overhang]}
      favour: [scout]
      grudge: [pupil]
    - {id: abandoned, result: lost, text: "It is a long way, and all of it white.", deed: "{hero} gave up leading {scout} to the warm spring.", home: "{scout} is learning the burrows by whisker, and is very polite to you.", cast: {scout: home}, grudge: [healer, pupil], safety: -1, heard: "Then we must all learn to stamp softly."}
