adventure:
  title: The Cough
  setting: deep winter
  shape: sickness
  topics: [illness]
  called_by: [crowding, winter, spring]
  retold:
    downland farm: {the white field: the far field, the frozen beck: the dew pond, the warm spring: the water meadow, dipper: wagtail}
    town edge: {the white field: the playing field, the frozen beck: the churchyard, the warm spring: the canal path, dipper: moorhen}
  aim: the cough
  about: >-
    Three rabbits are coughing, and a stranger is blamed. The cause is something that the three shared. The cure grows a
    long way off, and a hare has been living on it for the same reason: there is not enough for her and for all three.

  cast:
    - {id: healer, about: who has run out of ideas, role: healer, says: "I've tried warm, and I've tried dry, and I've tried shouting."}
    - {id: chief, about: who is being pressed to wall them up, role: chief, says: "If a fourth starts, I stop up that burrow. I'd like not to."}
    - {id: patient, about: the worst of the three, stays: "But {patient} cannot get to the door without two rests, and is put back to bed.", says: "It's nothing. It's only when I breathe.", guarded: "We didn't do anything. We were just all in the same place, not doing it.", look: "{patient}'s sides are going like a bellows with a hole in it."}
    - {id: stranger, about: who is blamed, looks: shabby little wanderer, at: home, says: "I've never coughed in my life. I daren't even clear my throat, now.", look: "{stranger} is breathing as little as possible, so as not to give offence."}
    - {id: bird, about: who knows the banks, animal: dipper, at: the frozen beck, meet: "A dipper is bobbing at the edge, as if agreeing with somebody.", says: "Yes, yes, yes. What?"}
    - {id: hare, about: who has the same cough, animal: hare, sex: doe, says: "One leaf a day keeps me on my feet. I have two leverets, in two places, and it is a long way between."}
    - id: scared
      about: who has a litter next door to the sick burrow
      sex: doe
      role: nurse
      seasoned: true
      says: I've nothing against anybody. I have five against the wall, and I can hear it through.
      guarded: Cough? Mine? It was a hiccup.

  truths:
    - {id: mould, text: "The three found a hoard of mouldy hay, and kept it to themselves."}
    - {id: dust, text: "The three have been rolling in a split bag of white powder, for their fleas."}

  things:
    - {name: sick burrow, at: home, also: [burrow, bedding, sick], kind: hole, look: "The sick burrow has three in it, coughing in turn. A heap of earth has been put ready by the door."}
    - {name: secret hoard, at: the white field, also: [hoard, bag, heap, sack], kind: cloth, when: [cause], look: "The secret hoard is under a sheet of tin, with three paths to it."}
    - {name: steep bank, at: the frozen beck, also: [bank, crossing, water], kind: slope, when: [fetch], look: "The steep bank goes down to black water, and up again. A fallen rail lies across."}
    - {name: bitter herb, at: the warm spring, also: [herb, leaves, plant], kind: plant, when: [patch], look: "The bitter herb has six leaves left. The rest have been taken one at a time, very neatly."}
    - {name: new wall, at: home, also: [wall, earth, plug], kind: earth, when: [walling], look: "The new wall is up to the chin of the sick burrow, and still wet."}
    - {name: smallest kit's bed, at: home, also: [bed, nest, litter], kind: nest, when: [walling], look: "The smallest kit's bed has been moved behind the others, and covered up."}
    - {name: faint runs, at: the warm spring, also: [runs, paths, tracks], kind: tracks, when: [other-patient], look: "The faint runs are each one hare wide, and used once a night."}
    - {name: bare root, at: the warm spring, also: [root, knuckle], kind: root, when: [other-patient], look: "The bare root is as thick as your leg, and older than the warren."}
    - {name: leaning prop, at: the white field, also: [prop, stick, tin], kind: stick, when: [spoiling], look: "The leaning prop is all that holds the tin off the ground."}
    - {name: spoil heap, at: the white field, also: [spoil, earth, soil], kind: earth, when: [spoiling], look: "The spoil heap is what the three dug out, to get in."}
    - {name: spray of thorn, at: the warm spring, also: [spray, thorn, thorns], kind: thorn, when: [crow], look: "The spray of thorn has blown off the hedge, and is about the size of a leveret's bed."}
    - {name: walking crow, at: the warm spring, also: [crow, bird, rings], kind: bird, when: [crow, not sharing], look: "The walking crow has not seen anything yet. Its rings are getting smaller all the same."}

  clues:
    - id: three
      fact: The three who are ill all went to the same place on the white field.
      about: [where, go, together, start]
      sources:
        - {look: sick burrow, text: "They are not kin, and do not sleep together. But all three have the same rust on their backs, from creeping under something on the white field."}
        - {press: patient, text: "There's a place on the white field. Under some tin. We found it, and we didn't see why everybody should have some."}
        - {ask: stranger, text: "I sleep by the door, so I see. Those three go off to the white field every night, separately, at the same time."}
    - id: herb
      fact: A bitter herb at the warm spring would cure it, at two leaves each.
      about: [cure, herb, help, medicine]
      sources:
        - {ask: healer, text: "There's a bitter herb, at the warm spring, past the frozen beck. Two leaves each. I'd go, but I'm all that's holding their heads up."}
        - {ask: chief, text: "{healer} talks of a herb at the warm spring. Two leaves each. It's a long way to go for a maybe."}
    - id: not-catching
      fact: The cough comes from the secret hoard. It is not catching, and {stranger} did not bring it.
      when: [cause]
      deed: "{hero} found the cause of the cough, and cleared {stranger}."
      sources:
        - {look: secret hoard, text: [{text: "It is hay, sweet on top and blue underneath. One sniff, and you cough. Nobody brought this, and nobody can catch it.", when: [mould]}, {text: "It is a split bag of white powder, with three rabbit shapes in it and a ring of dead fleas. One sniff, and you cough. Nobody can catch this.", when: [dust]}]}
        - {notice: the white field, text: "A whiff from under the tin catches in your own chest. That is the cough, and it is a place, not a rabbit."}
    - id: rail
      fact: The fallen rail is rotten in the middle, but there are stones just under the water beside it.
      when: [fetch]
      sources:
        - {ask: bird, text: "Not the rail! No, no, no. Stones, just under, on the left. Yes."}
        - {search: steep bank, text: "The rail is soft as cheese in the middle. But to the left of it the water wrinkles, over stones."}
    - id: fourth
      fact: "{scared}'s smallest has begun to cough too, and she is hiding it. It has been playing in the sick ones' dusty fur."
      about: [kit, afraid, fourth, why, hide]
      when: [walling]
      sources:
        - {look: "smallest kit's bed", text: "Under the cover is a very small cough. The bed is lined with combings from the three, grey with what they brought home. It only needs changing."}
        - {press: scared, text: "It's my smallest. Since noon. I lined the bed with their combings, it was so soft. If {chief} hears, it's a fourth."}
    - id: no-air
      fact: Behind the new wall, the three will not last until morning.
      about: [wall, air, long, last]
      when: [walling]
      sources:
        - {look: new wall, text: "One more mouthful will close it. They are short of breath already, and there is not a night's air in there."}
        - {ask: healer, text: "Wall them up, and you needn't hurry with the herb. They'll be out of air by morning. I've said so. I've been sat on."}
    - id: leverets
      fact: The hare has two leverets, who will be weaned in ten days if she lasts.
      about: [leveret, young, milk, baby]
      when: [other-patient]
      sources:
        - {ask: hare, text: "Two. Ten more days, and they can eat grass, and I can do as I like about breathing."}
        - {look: faint runs, text: "At the end of each, something the size of a pear is keeping perfectly still. They are ten days short of grass."}
    - id: last-plant
      fact: There is no other plant. Its root would cure two more, and would kill it.
      about: [more, other, root, plant, else]
      when: [other-patient]
      sources:
        - {look: bare root, text: "One lick, and your chest opens like a door. It would do for two. But there is no seedling anywhere, and this is the only one."}
        - {ask: hare, when: [leverets], text: "I've been over nine parishes. This is the only one. The root's stronger, but you can only do that once."}
    - id: prop-way
      fact: Pushed from the outside, the prop would drop the tin flat on the hoard.
      when: [spoiling]
      sources:
        - {look: leaning prop, text: "Its foot has nearly slipped already. Pushed from the outside, it would drop the tin flat, and leave you a whisker to spare."}
        - {notice: the white field, text: "The tin ticks in the wind. One push on the prop, from the outside, and it would lie flat for good."}
    - id: upwind
      fact: The spoil heap is upwind of the hoard, and could be kicked over it without breathing any.
      when: [spoiling]
      sources:
        - {look: spoil heap, text: "It lies upwind, and is still loose. A rabbit could kick the lot back in, and never get a breath of what is under there."}
        - {search: secret hoard, text: "All its dust blows one way, away from the spoil heap. That is the side to work from."}
    - id: her-eyes
      fact: The crow is finding the leveret by where the hare looks.
      about: [crow, find, how, look]
      when: [crow]
      sources:
        - {look: walking crow, text: "It is not watching the ground at all. It takes a step, and looks at the hare, and her face tells it warmer or colder."}
        - {ask: hare, text: "It can't smell him. So how does it keep getting nearer? I've not taken my eyes off the spot."}
    - id: hates-thorn
      fact: A crow will not put its eyes in among thorns.
      when: [crow]
      sources:
        - {look: spray of thorn, text: "There is a black feather on it. The crow has met this before, and goes a long way round."}
        - {search: walking crow, text: "One of its eyes has a white scar across it. It gives every thorn a wide berth."}

  beats:
    - id: three-down
      at: home
      text: >-
        Three are coughing in the sick burrow, and {patient} has begun to whistle between coughs. It started the day after
        {stranger} was let in, as everybody keeps saying. {healer} has not slept, and {chief} keeps looking at the door.
      deed: "{hero} went for a cure, when three in {home} were coughing."
      task: Find out what the three have in common, and what might cure them.
      ways: [{id: leads, needs: [three, herb], to: cause}]
    - id: cause
      at: the white field
      task: Find what they found.
      scene: Three small paths, each pretending not to know the others, meet at a secret hoard.
      ways: [{id: known, needs: [not-catching], text: "Then nobody need be walled up, or driven out.", to: spoiling}]
    - id: spoiling
      at: the white field
      text: >-
        But there is a fourth path, only begun, and a very small one. Some kit has been following the others, a little
        further each night. The tin over the hoard rests on a leaning prop, beside a spoil heap.
      task: Put the hoard out of reach, before anybody else finds it.
      ways:
        - {id: drop-tin, do: "knock the leaning prop away", like: ["bring the tin down", "push the stick over", "shut the hoard"], things: [leaning prop], needs: [prop-way], locked: "It would come down like a jaw. You would want to know which side to be on.", move: bolt, text: "One shove, one jump, and a clang that puts up every rook for a mile. When it has died away you can hear digging, from home.", miss: {text: "You get a lungful as it falls, and lie whooping. When you can hear again, it is digging, from home.", panic: 1, to: walling}, to: walling}
        - {id: bury-it, do: "bury the hoard under the spoil heap", like: ["kick earth over it", "cover it up", "fill in the gap"], things: [spoil heap], needs: [upwind], locked: "Stir that, and you will breathe it. You would want to think where to stand.", move: dig, text: "You work with the wind behind you until there is nothing to smell. The scraping goes on after you stop. It is coming from home.", miss: {text: "The wind changes. It gets buried, but you cough all the way to the hedge, and there you hear digging, from home.", panic: 1, to: walling}, to: walling}
    - id: walling
      at: home
      task: Stop them walling up the sick.
      scene: >-
        There is a new wall across the sick burrow, and {scared} is patting it. {stranger} has been backed up to the door.
        {healer} is underneath two cousins. Next door, somebody has hidden the smallest kit's bed.
      ways:
        - {id: explain, do: "persuade {chief} that it is not catching", like: ["tell them about the hoard", "explain the cause", "clear the stranger"], folk: [chief], move: speak-plainly, demand: "{chief} wants your word that if there is a fourth, you will close the wall yourself.", text: "{chief} smells your whiskers, coughs once, and has the wall taken down.", favour: [stranger], miss: {text: "\"Until tomorrow night,\" says {chief}, and leaves one hole in it, the size of a nose.", panic: 1, to: fetch}, to: fetch}
        - {id: lie-with, do: "climb over the new wall and lie down with the sick", like: ["go in with them", "breathe their air", "prove it on myself"], things: [new wall], needs: [no-air], locked: "You would want to see how things stand in there first.", move: resist-panic, text: "You let {patient} cough in your face for an hour, and come out as well as ever. The wall is quietly made into a floor.", deed: "{hero} lay down among the sick, to prove that it was not catching.", favour: [patient], miss: {text: "It is very close in there, and you come out through the wall. At least that is the end of the wall.", panic: 2, to: fetch}, to: fetch}
        - {id: clean-bed, do: "change the smallest kit's bedding", like: ["throw out the combings", "help her kit", "clean the nest"], things: ["smallest kit's bed"], needs: [fourth], locked: "You do not know yet what is the matter there.", text: "In clean grass it stops within the hour. {scared} looks at the wall, and begins taking it down herself.", favour: [scared], to: fetch}
    - id: fetch
      at: the frozen beck
      hour: dawn
      task: Get across the water.
      scene: The way goes down a steep bank, to water.
      ways:
        - {id: ford, do: "cross by the hidden stones", like: ["use the stones", "wade on the left"], needs: [rail], text: "It looks like walking on water, and you are sorry that there is only a bird to see.", to: patch}
        - {id: leap, do: "jump the water", like: ["leap across", "run over the rail", "swim"], things: [steep bank], move: bolt, text: "You touch the rail once, and hear it go behind you.", miss: {text: "The rail goes first. You come out a long way down, and colder than you knew there was.", panic: 2, to: patch}, to: patch}
    - id: patch
      at: the warm spring
      task: Pick the bitter herb.
      scene: There is the bitter herb, in the one sheltered spot.
      ways: [{id: pick, do: "pick the bitter herb", like: ["take the leaves", "gather the herb"], things: [bitter herb], text: "Your teeth are on the first stalk when somebody coughs.", to: other-patient}]
    - id: other-patient
      turn: true
      at: the warm spring
      cast: {hare: the warm spring}
      text: >-
        It is a hare, all bones, and in milk. She has the same whistle as {patient}. She does not threaten you. She only
        counts the leaves, and you see her get to six.
      deed: "{hero} found six leaves of the cure, and a nursing hare who needed them."
      task: Find out who else depends on the leaves, and whether there are more.
      scene: Two faint runs lead away from her, in different directions. Under the plant is a knuckle of bare root.
      ways: [{id: counted, needs: [leverets, last-plant], to: crow}]
    - id: crow
      at: the warm spring
      text: >-
        She has stopped listening to you. A crow has come down by the far run, and is walking in rings. She starts towards
        it, and the cough puts her on her knees. Near you lies a spray of thorn.
      task: Keep the crow from her leveret.
      ways:
        - {id: look-away, do: "persuade the hare to look somewhere else", like: ["tell her not to stare", "ask her to fool the crow", "make her watch the wrong place"], folk: [hare], needs: [her-eyes], locked: "You would have to know how it is finding the way.", move: speak-plainly, demand: "The hare wants your word that you will watch for her, and not spare her.", text: "She turns her back on her own young, and stares in terror at a thistle. The crow goes and has a long look at the thistle.", miss: {text: "She cannot do it. You have to go and sit on the leveret yourself, and be pecked.", panic: 2, to: sharing}, to: sharing}
        - {id: thatch, do: "drag the spray of thorn over the leveret", like: ["cover the young one", "hide it under the thorns", "make a roof"], things: [spray of thorn], needs: [hates-thorn], locked: "It is only a twig, as far as you know.", move: sneak, text: "You let it fall as if you had lost interest. The crow tries one step, says something, and leaves.", miss: {text: "You show it exactly where to look. But it will not put its head in there, and at last it goes.", panic: 1, to: sharing}, to: sharing}
        - {id: rush-it, do: "charge the crow", like: ["chase it off", "run at the bird", "attack the crow"], move: resist-panic, text: "It has never been run at by a rabbit. It goes to a tree, to think about what things are coming to.", deed: "{hero} drove a crow from a sick hare's leveret.", miss: {text: "It stands its ground, and you run into the point. But it has lost its place, and gives up.", panic: 2, to: sharing}, to: sharing}
    - id: sharing
      at: the warm spring
      text: "\"That does not put you under any obligation,\" says the hare, when she can. \"I mention it because I would like it to.\""
      task: Settle who has the leaves.
      ask: Six leaves, and it takes two to cure. What do you do?
      ways:
        - {id: all-six, do: "take all six", like: ["take everything", "take them all", "my own come first"], price: "the hare, and her leverets", text: "She moves aside, to let you reach the last.", gives: bitter herb, to: cured}
        - {id: four, do: "leave her two", like: ["share the leaves", "take only four", "split them"], price: "one of your three goes without", text: "She eats them on the spot, before you can think again.", to: shared}
        - {id: root, do: "dig up the root, and share that too", like: ["pull up the whole plant", "take the root"], price: "it will never grow again, for anybody", text: "The root is twice as foul, and does for two. There is a neat hole where the cure for the cough used to be.", gives: bitter herb, to: uprooted}

  subjects:
    - about: [cough, illness, sickness, disease, sick, ill, sick burrow, the three]
      say:
        anyone: Three have had a dry cough for five days, with a whistle after and no fever. {patient} is the worst, and has two or three nights.
        anyone if not-catching: The cough comes from the secret hoard, and is not catching. It has gone too deep in the three to clear without the herb.
        anyone after: {text: "The coughing has stopped, and the sick have begun to complain about the food.", like: "How are the sick ones now? Are they better? Did the cure work?"}
        anyone after shared: Two are mending, and complain about the food. {patient} went without.
        anyone after abandoned: The cough has had its way.
        healer:
          - {text: "It's not like anything that goes from rabbit to rabbit, or I'd have it. It's more as if they had all breathed something.", like: "What do you think is causing it? What is your opinion?"}
          - {text: "Warm, dry, sitting up, and willow bark. None of it has touched them.", like: "What have you tried? What have you done for them?"}
        healer if not-catching: I knew it wasn't catching! But it's deep in them now, and only the herb will shift it.
        healer after: I heard somebody clear their throat today, and I didn't even get up.
        chief: Three is bad luck, and four is a plague. I'll wait as long as it is three.
        chief if not-catching: Not catching. I believe you. Now make forty frightened rabbits believe it.
        chief after: I was one cough from stopping that door. I shall not forget how easy it had begun to look.
        patient: It's nothing. It came on all at once, for the three of us. It's only when I breathe.
        patient after: I keep breathing, just for the pleasure. And I shan't keep a secret again as long as I live.
        stranger: {text: "No. I've never coughed in my life. I daren't even clear my throat, now.", like: "Were you coughing when you came? Are you ill? Did you bring it?"}
        stranger after: It wasn't me. I keep saying it over. It's never not been me before.
        scared: I can hear it through the wall, all night. In, and whistle. And my five lying there, breathing.
        scared after: I patted that wall with my own paws. They've been very good about it. I wish that they hadn't.
        hare: {text: "I have had it since the autumn. I slept under some tin. One leaf a day keeps me on my feet.", like: "How long have you been ill? How did you catch it?"}
        bird: Coughing, yes. Somebody with long legs, further on. Yes.
    - who: patient
      about: [worst]
      say:
        anyone: "{patient} is the worst of the three, and has begun to whistle between coughs."
        anyone after: "{patient} is mending, and keeps breathing all the way in, to make sure."
        anyone after shared|abandoned: {text: "{patient} did not see the morning.", gentle: "{patient} has gone away, still coughing."}
        patient: I've never been the most anything before. I'd rather it wasn't this.
        healer: Two nights, or three. And won't meet my eye, which isn't a symptom that I know.
        chief: I remember {patient} being born. I do not want to be the one who stops that door.
        stranger: I've never been within ten hops of {patient}. I'd have liked to, only there wasn't time before this.
        scared: I've nothing against {patient}. I'd take {patient.him} food myself, if it could be done from a long way off.
    - who: stranger
      about: [wanderer, newcomer, outsider, other places, other warrens]
      say:
        anyone: "{stranger} came to the door six nights ago, wet through, and the cough began next day. That is the whole of the case."
        anyone if not-catching: "{stranger} did not bring the cough, though most of the warren still thinks so."
        anyone after: {text: "{stranger} is cleared, and may stay. Several rabbits are finding it hard to look that way.", like: "What happens to {stranger} now? Is the stranger cleared?"}
        anyone after abandoned: "{stranger} has been driven out."
        stranger:
          - {text: "Four warrens, now. Something always happens the week I come. I expect something happens every week.", like: "Where did you come from? Why did you leave your old warren?"}
          - {text: "They move along when I sit down. I'd go, only then they'd be sure.", like: "How are they treating you? Are you frightened? Will you stay?"}
        stranger after: {text: "I have never been anywhere long enough to see what happens next. I should like to stay, if I may.", like: "Will you stay with us? What will you do now?"}
        chief: {text: "It was raining, and there was a rabbit in it, so I let it in. Now forty rabbits think that it brought the cough. Bring me something else for them to think.", like: "Do you think that {stranger} brought it? Do you blame the stranger?"}
        chief if not-catching: Then {stranger} has done nothing but be new. I shall say so from the top of the bank.
        healer: That one has the soundest chest in the warren. I've listened to it twice, by request.
        patient: It wasn't {stranger}. I mean, I don't suppose that it was. I wish they'd leave off.
        scared: It came, and the next day they coughed. I can count, can't I?
    - who: healer
      say:
        healer: {text: "I've tried warm, and I've tried dry, and I've tried shouting. Find out what those three have been up to, that nobody else has.", like: "What can I do to help? What do you need?"}
        chief: "{healer} has been five days in that burrow. If it were catching, I should have no healer."
        patient: "{healer} holds my head up, and calls me names. It helps."
    - who: chief
      about: [door]
      say:
        chief: {text: "I am thinking who would have to go out of it. If a fourth starts, {stranger} goes, and that burrow is stopped. I'd like not to.", like: "Why do you keep looking at the door? What are you afraid of? What will you do?"}
        healer: "{chief} is a decent rabbit with forty others leaning on {chief.him}."
        stranger: "{chief} let me in. I keep wanting to apologise for it."
        scared: "{chief} would wait until we were all coughing, to be fair."
    - about: [herb, cure, leaf, medicine, plant, root, warm spring, share]
      when: [herb]
      say:
        anyone: The bitter herb grows at the warm spring, most of a night away. Two leaves cure one rabbit, so three need six.
        anyone if other-patient: There are six leaves. Your three need all six, and the hare needs two.
        anyone if last-plant: There are six leaves, and no other plant. The root would cure two more, and would kill it.
        healer: Low and grey-green, with a leaf like a mouse's ear, and so bitter that you can't mistake it. Two leaves each. Six. Don't chew them on the way.
        healer after: It worked. Nasty stuff always does.
        chief: It's a long way to go for a maybe. But I have nothing nearer.
        patient: Is it nasty? I expect it's nasty. I'll eat it.
        hare: {text: "One a day keeps me on my feet, and two at once would cure me. I can't stop you taking them. I can only count.", like: "Will you share the leaves? How many do you need? Can we have the herb?"}
        bird: {text: "Further on, further on. Somebody with long legs goes there, coughing. Yes.", like: "Have you seen a bitter herb? Is there anything dangerous ahead?"}
    - about: [hoard, tin, white field, hay, powder, secret]
      when: [three]
      say:
        anyone: The three went every night to a place under some tin, on the white field, and told nobody.
        anyone if not-catching: Men left the hoard under a sheet of tin. One sniff does no harm, but the three had several nights of it.
        anyone if walling: The hoard has been put where nobody can get at it.
        patient: We found it, and we didn't see why everybody should have some. It was so nice to have something.
        stranger: I saw them go, and I never said. It's not my place to notice things.
        healer: Under a tin! And not a word to me, in five days of asking.
        hare: Tin? I slept under some, all autumn. I thought it such a dry place.
    - about: [wall, earth, stop up, block, shut in]
      say:
        anyone: If a fourth falls ill, the sick burrow is to be stopped up with the three inside, and {stranger} put out.
        anyone if walling: {text: "{scared} has begun walling up the sick burrow, for fear of her litter, and nobody has dared to stop her.", like: "Why are they walling them up? Who built the wall?"}
        anyone if fetch: The wall has been taken down again.
        chief: If a fourth starts, I stop up that burrow. I'd like not to.
        chief if walling: {text: "There are forty of them, and they are frightened. Give me one thing to tell them, and I will.", like: "Are you going to let them do this? Why don't you stop them?"}
        chief if fetch: It is down, and it will stay down until you are back. Be quick.
        scared: {text: "I have five next door, and I can hear it through the earth. I'd do it to my own sister. I keep thinking that I would.", like: "Why are you building the wall? What are you doing? Why do you want them shut in?"}
        scared if fetch: I've taken it down. I don't know what came over me. Yes, I do.
        patient: {text: "I keep hearing them pat that earth. They won't, will they?", like: "Are you frightened? Are you going to be all right?"}
        healer: They'd have to wall me up too. I've told them. They seemed to be considering it.
    - who: scared
      about: [kit, litter, smallest, bed]
      when: [walling]
      say:
        anyone: "{scared} has a litter of five, next door to the sick burrow."
        anyone if fourth: {text: "{scared}'s smallest has a very small cough, from what is in its bed. It will mend as soon as the bedding is changed.", like: "How is the smallest kit? Will the little one be all right?"}
        anyone if clean-bed: {text: "In clean grass {scared}'s smallest has stopped coughing, and is trying to climb out.", like: "How is the smallest kit? Is the little one better?"}
        anyone after cured|uprooted|shared: {text: "The smallest kit has stopped coughing, and is trying to climb out of the nest.", like: "How is the smallest kit? Is the little one better?"}
        scared: {text: "All five are perfectly well. Why? Who's been saying things?", like: "How are your kits? Are your little ones well?"}
        scared if fourth: It's such a little cough. I put my paw over it, and then I have to take my paw away.
        scared if clean-bed: It's stopped. It was only the bed. I nearly buried three rabbits for a bed.
        chief: "{scared} is not wicked. She has five, and an imagination."
        healer: She won't let me near that nest. Now why is that?
    - who: hare
      about: [leveret, young, runs]
      when: [other-patient]
      say:
        anyone: The hare has the very same cough, and has lived on that plant since autumn. She is in milk.
        anyone if leverets: Without the leaves the hare will be dead in a week, and her two leverets a day or two after.
        anyone after cured: The hare was left with no leaves.
        anyone after shared|uprooted: The hare had her cure, and her leverets will be weaned.
        hare:
          - {text: "Hares don't keep names. I am the one who got here first.", like: "Who are you? What is your name?"}
          - I have two leverets, in two places, and it is a long way between.
        healer: A hare, with the same whistle? And young. I'm glad that it wasn't me who had to count.
        healer after shared: I know why you left her two. I shall still be the one who had to choose which.
    - about: [crow, thorn]
      when: [crow]
      say:
        anyone: One leveret is lying still at the end of the far run, and the crow is hunting for it by eye.
        anyone if sharing: The crow has gone, and the leveret has not moved a hair.
        hare: It is three hops from him. I can't get up. Do something.
        hare if sharing: It has gone. I saw what you did. I wish that it made the sum come out differently.
    - who: bird
      about: [water, cross, rail, bank]
      when: [fetch]
      say:
        anyone: The water is four good jumps across, over a rabbit's head in the middle, and bitterly cold.
        bird: I live here, yes. In it, under it. Cold, yes. Not the rail, no, no.
    - about: [prop, spoil heap, fourth path]
      when: [spoiling]
      say:
        anyone if not walling: A very small kit has begun a fourth path. The hoard could be shut under its tin, or buried.
    - sort: feelings
      say:
        healer: {text: "I dropped off three nights ago, by accident. I'll sleep when somebody else can hold their heads up.", like: "When did you last sleep? You should rest. You look worn out."}
        healer after: I have slept. I had forgotten how little there is to it.
        chief: I have a tickle in my throat, and it is only dread.
        patient: {text: "Like a chest full of chaff. It's only when I breathe.", like: "How do you feel? Does it hurt? Where does it hurt?"}
        patient after: {text: "I breathed all the way in just now, and nothing whistled. I keep doing it, to make sure.", like: "How do you feel now? Are you better?"}
        stranger: Very well, I'm sorry to say. I daren't even clear my throat.
        scared: Frightened out of my fur. Wouldn't you be?
        hare: On my feet. It is as much as I aim at.
        bird: Yes! Very. What?
    - sort: blame
      about: [bring, cause, hide, lie, catch]
      say:
        healer: If it's my fault, tell me how, and I'll be delighted. It would be something to go on.
        chief: I let a wet rabbit in out of the rain. I would do it again.
        patient: We didn't do anything. We were just all in the same place, not doing it.
        patient if three: Yes, we kept it to ourselves. And now look at us.
        stranger: No. I've never coughed in my life. But I quite see how it looks.
        stranger if not-catching: But you know that I didn't. You found it yourself.
        scared: Cough? Mine? It was a hiccup.
        scared if fourth: Yes, I hid it. And I'd have walled up three to keep it hidden.
        hare: I ate what I found, because I was dying. So would you.
        bird: No, no, no. Yes? No.

  answers:
    - {like: "When did the cough start? How long have they been ill? When did they fall sick?", text: "Five days ago, all three within a day of each other. It was the day after {stranger} was let in."}
    - {like: "Who are the three? Who is ill? Which rabbits are coughing? How many are sick?", text: "There are three: {patient}, who is the worst, and two yearlings from the far end. They are no kin, and were never friends."}
    - {like: "How is {patient}? How are the sick ones? How bad is it? Will they die? What are the symptoms?", text: "A dry cough, and then a whistle between coughs, with no fever. {patient} has two or three nights left, as it is going. The other two have a little longer.", when: [not cured, not shared, not uprooted]}
    - {like: "How long do we have? How much time is there? How long will they last?", text: "Two or three nights, for {patient}. The other two may last a little longer.", when: [not cured, not shared, not uprooted]}
    - {like: "Where have the sick ones been feeding? What do the three have in common? Did they eat the same thing? Where did they go before they fell ill? Have you seen them go anywhere?", clue: three}
    - {like: "Do they sleep together? Do the three share a burrow?", text: "They never did until they fell ill. They slept at three different ends of the warren."}
    - {like: "Is there a cure? What would make them better? What medicine do they need? Where does the herb grow?", clue: herb}
    - {like: "What does the herb look like? How will I know the plant?", text: "It is low and grey-green, with a leaf like a mouse's ear. It is so bitter that nobody could mistake it.", when: [herb]}
    - {like: "How many leaves do we need? How much of the herb does it take?", text: "Two leaves cure one rabbit, so three rabbits need six.", when: [herb]}
    - {like: "How far is the herb? How do I get to the warm spring?", text: "It is most of a night's going: over the white field, across the frozen beck, and on to the warm spring.", when: [herb]}
    - {like: "What caused the cough? Is it catching? Can I catch it? Did {stranger} bring the sickness?", clue: not-catching}
    - {like: "Why is {stranger} blamed? Why do they think that it was the stranger?", text: "It began the day after {stranger} came. That is the whole of the case."}
    - {like: "Is {stranger} ill? Has the stranger been coughing?", text: "{stranger} has not coughed once, and has been watched for it."}
    - {like: "Has anybody else fallen ill? Has it spread? Are the kits coughing?", text: "Nobody else has owned to so much as a tickle.", when: [not fourth]}
    - {like: "Has this happened before? Have you seen this sickness before?", text: "Nobody in the warren has met a cough like it. It is not the wheeze, for there is no fever."}
    - {like: "What will happen to the sick? What will the chief do? Why is there earth by the burrow?", text: "If a fourth falls ill, the sick burrow is to be stopped up with the three inside, and {stranger} put out.", when: [not walling]}
    - {like: "How long can they last behind the wall? Can they breathe in there? How much air have they?", clue: no-air}
    - {like: "Why is {scared} so frightened? What is she hiding? Is the smallest kit ill?", clue: fourth}
    - {like: "Where can I cross? Is there a shallow place? Is the rail safe?", clue: rail}
    - {like: "Who depends on the hare? Do you have young? Where are your little ones?", clue: leverets}
    - {like: "Is there another plant? Does it grow anywhere else? Would the root work as well as the leaves?", clue: last-plant}
    - {like: "Will the plant grow back? Could we replant it? Could we take only half of the root?", text: "Picked, it will leaf again in a season. But the root is all one knuckle: bite into it and the plant is dead, however it is put back.", when: [other-patient]}
    - {by: stranger, like: "I don't believe that you brought it. It is not your fault. I will clear your name.", text: "You're the first who has said so. I had begun to wonder, myself."}
    - {by: hare, like: "Keep away from the tin. It is the hoard that made you ill.", text: "The tin! And I thought it such a dry place. I'll not sleep there again."}
    - {like: "What does the cough sound like? Is there blood? Do they have a fever?", text: "It is dry and dusty, with a whistle after. There is no fever and no blood, and their eyes are clear."}
    - {like: "Who fell ill first? Which of them caught it first?", text: "{patient} began at dusk, and the other two before morning."}
    - {like: "Are they eating? Can they drink?", text: "They take a little wet grass, when it is brought. Oddly, none of them was hungry even before."}
    - {like: "Did {stranger} go near them? Has the stranger touched the sick?", text: "{stranger} sleeps by the door, and has never been within ten hops of any of them."}
    - {like: "Could it be the water? Is it the grass? Is it something in the burrow?", text: "The whole warren drinks the same dew, eats the same grass and breathes the same air, and only three are ill."}
    - {like: "Can I go in and see them? Is it safe to go into the sick burrow?", text: "Nobody will stop you. {healer} has been in there five days, and has not coughed once."}
    - {like: "What is under the tin? What is the hoard? Who put it there?", text: "Men left it there, under a sheet of tin, and forgot it. The three found it, and told nobody.", when: [not-catching]}
    - {like: "What is the rust from? Where is there any rust?", text: "There is an old sheet of tin on the white field, and nothing else rusty for a long way.", when: [three]}
    - {like: "Will they get better by themselves? Do they still need the herb?", text: "It has gone too deep to clear by itself. They need the herb, whatever caused it.", when: [not-catching, not cured, not shared, not uprooted]}
    - {like: "How wide is the water? How deep is it? Can I swim it?", text: "It is four good jumps across, over a rabbit's head in the middle, and bitterly cold.", when: [fetch]}
    - {like: "How many leaves are left? Is there enough for everybody?", text: "There are six leaves. Your three need all six, and the hare needs two.", when: [other-patient]}
    - {like: "What will happen to the hare without it? What will become of the leverets?", text: {text: "Without the leaves she will be dead in a week, and the leverets a day or two after.", gentle: "Without the leaves she will not be able to feed her leverets."}, when: [leverets]}
    - {like: "Does the hare have the same cough? Is the hare ill?", text: "It is the very same cough, and she has had it far longer.", when: [other-patient]}
    - {by: healer, like: "I am sorry. I could not bring enough. I left some for the hare.", text: "I know why you did it. I shall still be the one who had to choose which.", when: [shared]}
    - {by: healer, like: "Will you come with me? Can you leave them?", text: "I can't. I'm all that's holding their heads up."}
    - {by: healer, like: "It is not catching. It came from the hoard. I have found the cause.", text: "I knew it wasn't catching! Now tell the ones with the earth.", when: [not-catching]}
    - {by: chief, like: "Please don't wall them up. Give me more time. Wait until I am back.", text: "I'll wait as long as it is three. If it's four, it is out of my paws.", when: [not walling]}
    - {by: chief, like: "{stranger} is innocent. It was not the stranger.", text: "I should like that to be so. Show me what it was instead, and I'll say it from the top of the bank.", when: [not not-catching]}
    - {by: patient, like: "What is your secret? What are you hiding?", text: "Nothing. It's not even a very big one.", when: [not three]}
    - {by: patient, like: "I will find a cure. You are going to get well. Hold on.", text: "All right. I'll try to keep going till then. In, and out. I've nearly got the way of it."}
    - {by: stranger, like: "Are you glad that you came with me? How do you like our warren?", text: "It's the first time that anybody has asked me along to anything. I keep expecting it to turn out to be a mistake."}
    - {by: hare, like: "I am sorry. We need the leaves for our own sick.", text: "I know. I heard you coming, and nobody runs like that for their own sake."}
    - {by: hare, like: "Go well. I hope that your young ones thrive. Will you remember me?", text: "I shall tell them that there was a rabbit. They won't believe the rest."}
    - {like: "Whose is the fourth path? Which kit has been following them? Has the kit been in the hoard?", text: "It is a very small kit, by the prints, and it has not got as far as the hoard yet.", when: [spoiling]}
    - {like: "Has the crow seen the leveret? How is the crow finding it?", clue: her-eyes}
    - {like: "Whose is the fourth path? Which kit has been coming here?", text: "It is a very small one, from the warren, and it has not reached the tin yet.", when: [spoiling, not fourth]}
    - {like: "Should we destroy the hoard? How do we stop anybody else getting at it?", text: "It cannot be carried off without breathing it. It could be shut under its tin, or buried.", when: [spoiling, not walling]}
    - {like: "Is it safe to touch the hoard? Will it make me ill?", text: "One sniff does no harm. It took the three several nights of it.", when: [not-catching]}
    - {like: "How is the crow finding the leveret? Why is it getting nearer?", clue: her-eyes}
    - {like: "What would keep the crow off? What is the crow afraid of?", clue: hates-thorn}
    - {like: "Where is the leveret? What does the crow want?", text: "One leveret is lying still at the end of the far run, and the crow is hunting for it by eye.", when: [crow, not sharing]}
    - {like: "Is there any other way? Can we save everybody?", text: "Only the root would stretch to all of them, and it can be done only once.", when: [sharing]}

  chosen_by:
    all-six: ["take all six", "grab every leaf", "ours need the lot, sorry", "I strip the plant bare and avoid the hare's eye",
      "I gather three full doses, knowing what it means for her leverets", "I harden my heart and pick the whole half-dozen",
      "I put my own sick first and leave her nothing", "I am sorry, hare. I have three to cure, and need every one",
      "You said there was no obligation, so I am having them all", "None of my rabbits will go without, even if your young pay for it"]
    four: ["leave her two", "just take four", "spare the hare a dose", "I nip off four leaves and nudge the remaining pair towards her",
      "I set aside enough to cure the hare, though one of ours goes without", "I carry home only two doses, dreading the choice ahead",
      "I let her keep a couple for her leverets' sake", "Two of these are yours. Eat them and get well",
      "Four will have to do us. Your babies need a mother", "Keep a third of the leaves. One of my patients must take their chance"]
    root: ["dig up the root", "uproot it, enough for everyone", "pull the whole plant up",
      "I scrape down to the root and divide it among all the sick", "I unearth the herb, knowing it will never sprout again",
      "I wrench the thing out of the frozen soil so that everybody has a share", "I sacrifice every future crop to cure all four today",
      "There is more medicine underground. Help me dig, and we will share it", "Nobody dies this winter, even if the plant does",
      "We will split the taproot too, and let nothing grow here after"]

  endings:
    - {id: cured, result: won, deed: "{hero} brought home all six leaves, and left a hare to cough.", home: "All three mend, and are made to apologise to {stranger}. On still nights you listen, in the direction of the warm spring. You hear no coughing, and it is no comfort.", joins: [stranger], favour: [patient, healer, stranger], thread: "Two leverets were left waiting, near the warm spring.", heard: "Three of ours for one of theirs, and hers. I would have told you to. I am glad that I was not there to be asked."}
    - id: shared
      result: won
      text:
        - You carry four leaves home, and {healer} gives them to the two who are likeliest. Nobody speaks of putting {stranger} out now.
        - {text: "{patient} says that that is only sensible, and lasts two nights more.", gentle: "{patient} says that that is only sensible, and goes off to look for a drier country."}
      deed: "{hero} left two leaves for a hare, and {patient} went without."
      go: home
      joins: [stranger]
      dies: {patient: the cough}
      grudge: [healer]
      safety: 1
      thread: "A hare owes {hero} her life, and her leverets'."
    - {id: uprooted, result: won, deed: "{hero} cured everybody, and killed the only bitter herb to do it.", home: "All three mend. {healer} looks at the root for a long time, and asks what you mean to do next year. {stranger} has been given a place away from the door.", joins: [stranger], favour: [patient, stranger], grudge: [healer], safety: -2, heard: "Everybody lives, and the next cough has no answer. Well. We shall have to be careful what we roll in."}
    - {id: abandoned, result: lost, text: "Coughs do sometimes get better.", deed: "{hero} gave up on a cure, and {stranger} was driven out for the cough.", home: "Two of them do get better. {stranger} has been put out, to be on the safe side.", cast: {stranger: gone}, dies: {patient: the cough}, heard: "Then we put out a stranger for nothing, or for something, and we shall never know which."}
