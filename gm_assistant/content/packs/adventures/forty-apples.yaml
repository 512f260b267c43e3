adventure:
  title: Forty Apples
  setting: deep winter
  shape: trial
  called_by: [hunger, winter]
  aim: the charge of theft
  about: >-
    A rabbit is caught at the warren's last store with an apple, and will not plead. The apple was going in, not out. The
    store has been stones for weeks, and the accused has been keeping it covered, for the sake of whoever emptied it.

  cast:
    - id: chief
      about: who must give judgement
      role: chief
      says: A thief is put out in the snow. I did not make the rule. Find me a reason not to use it.
      guarded: A chief knows a number of things. It is not always a kindness to pass them round.
    - id: accuser
      about: who sleeps across the door of the store, and made the catch
      role: sentry
      says: I've lain a hop from those apples since the first snow, and never had so much as a lick.
      guarded: How I sleep is my own affair. Soundly. Very soundly.
    - id: counter
      about: who gives out the count each evening
      role: nurse
      sex: doe
      seasoned: true
      says: Forty. I say it every night, and the kits say it after me, and then they can sleep.
      guarded: I count what I can see. Nobody ever asked me to count underneath.
    - id: accused
      about: who has been carrying apples all night, and has eaten none
      stays: But {accuser} is still standing on {accused}, and that settles it.
      role: forager
      says: I had it in my mouth. Everybody saw. I wish you would leave it there.
      guarded: You mean it kindly. Please stop.
    - {id: bird, about: who has watched it all, animal: blackbird, at: the keeper's cottage, meet: "A blackbird is standing on the woodpile as if it had stacked it.", says: "My tree. My apples. The man only thinks so."}
    - {id: culprit, about: who emptied the store, same_as: {asleep: accuser, milk: counter, rot: chief}}

  truths:
    - {id: asleep, text: "{accuser} ate the store while sleepwalking, and does not know it."}
    - {id: milk, text: "{counter} ate the store to keep her milk. Every kit in the nursery has lived on it."}
    - {id: rot, text: "{chief} chose a damp chamber against advice, and the store rotted. {chief} hid the loss."}

  things:
    - {name: dropped apple, at: home, also: [apple, evidence], kind: fruit, look: "The dropped apple lies where it fell, with a clear space round it.", eat: "Every eye in the warren is on you. You shut your mouth."}
    - {name: heap, at: home, also: [store, apples, pile], kind: fruit, when: [not stones], look: "The heap is crab apples, as high as your ears. It is for the worst day, and no day has been allowed to be that.", eat: "{accuser} is in the way, and means to be.", search: "{accuser} puts a shoulder between you and it. Nobody touches the heap."}
    - {name: bare stones, at: home, also: [stones, heap, store, pebbles], kind: stone, when: [stones], look: "The bare stones have been chosen with care. Every one is the size of an apple."}
    - {name: worn run, at: the drifted hedge, also: [run, trail, prints, tracks], kind: tracks, look: "The worn run goes along inside the hedge. One rabbit has made it, by going the same way very often."}
    - {name: row of dents, at: the drifted hedge, also: [dents, dent, marks], kind: mark, look: "The row of dents lies beside the run, one to every twenty hops. Each is round, and smells of apple."}
    - {name: windfalls, at: the keeper's cottage, also: [windfall, apples, apple, tree], kind: fruit, look: "The windfalls lie under a crab tree, frozen in, right below the window."}
    - {name: kennel, at: the keeper's cottage, also: [chain, barrel], kind: box, look: "The kennel is a barrel. A chain goes into it, and snoring comes out."}
    - {name: trampled place, at: the fir plantation, also: [place, needles, leavings], kind: earth, when: [stones], look: "The trampled place is behind the first row of trunks. Needles have been scraped over something."}

  clues:
    - id: caught
      fact: "{accuser} woke to find {accused} at the heap with an apple, but did not see it taken."
      about: [see, saw, happen, night, catch]
      sources:
        - {ask: accuser, text: "I woke, and there was {accused} with it in {accused.his} mouth. No, I didn't see it picked up. Where else would it come from?"}
        - {ask: chief, text: "{accuser} woke and saw it in {accused.his} mouth. Nobody saw the moment before. I did ask."}
    - id: none-short
      fact: The heap is not an apple short.
      about: [count, many, missing, short]
      sources:
        - {ask: counter, text: "Forty, by the shape. It's just the shape it was last night. I don't know where that one goes."}
        - {look: heap, text: "You go all round it, and cannot find the gap that an apple came out of."}
    - id: frozen
      fact: The dropped apple had been out in the frost, and came by way of the drifted hedge.
      about: [where, go, out, wet]
      sources:
        - {look: dropped apple, text: "It is frozen to the core, and nothing freezes down here. Stuck in it is a thorn from the drifted hedge."}
        - {ask: counter, text: "It rang when it fell, like ice. And {accused} comes to bed wet, with bits of the drifted hedge in {accused.his} coat."}
    - id: starved
      fact: "{accused} is the thinnest rabbit in the warren."
      about: [thin, eat, hungry]
      sources:
        - {notice: home, text: "When {accused} breathes you can count the ribs. If this is a thief, it is a very bad one."}
        - {press: accused, text: "I don't even like the smell any more. Feel my back, if you want to know how many I've had."}
    - id: nightly
      fact: "{accused} has been going to the keeper's cottage every night."
      sources:
        - {look: worn run, text: "They are {accused}'s prints, twenty nights deep. They go to the keeper's cottage, where no sane rabbit goes once."}
        - {notice: the drifted hedge, text: "{accused}'s scent is on every stem, and woodsmoke with it. There is only one fire: the keeper's cottage."}
    - id: homeward
      fact: The apples were being carried towards the warren.
      about: [apple, carry, rabbit, take]
      deed: "{hero} found that {accused} had been bringing apples in."
      sources:
        - {look: row of dents, text: "Somebody has put a load down here to rest {accused.his} jaw. The dents are only beside the prints that point home."}
        - {search: worn run, text: "Going out, the prints are light. Coming home, the forepaws sink, as they do under a full mouth."}
    - id: seen-it
      fact: The blackbird has watched {accused} take an apple every night, and never eat one.
      about: [apple, carry, rabbit, take, see]
      sources:
        - {ask: bird, text: "The thin one? One a night, and off towards your place with it. Never takes a bite. It's a waste of a theft."}
        - {notice: the keeper's cottage, text: "The blackbird is going over its losses aloud. Twenty, to a thin rabbit, who did not even eat them."}
    - id: reach
      fact: The dog's chain stops short of the far side of the crab tree.
      about: [dog, chain, safe, kennel]
      sources:
        - {look: kennel, text: "The chain has swept a half circle in the snow. It stops a hop short of the far side of the tree."}
        - {look: windfalls, text: "Twenty have been dug out, all on the far side, just beyond where the dog's prints stop."}
    - id: dumped
      fact: What was left of the store was taken to the fir plantation.
      when: [stones]
      about: [store, stones, real, rest]
      sources:
        - {look: bare stones, text: "Fir needles are trodden in among them. Somebody has gone to and fro between here and the fir plantation."}
        - {ask: accused, text: "I only found it so. I took what was left to the fir plantation, and fetched stones. Don't go and look."}
    - id: remains
      fact:
        - {text: "The apples were eaten by somebody who walked into things.", when: [asleep]}
        - {text: "The apples were eaten by a doe in milk.", when: [milk]}
        - {text: "The apples were never eaten. They rotted.", when: [rot]}
      when: [stones]
      sources:
        - look: trampled place
          text:
            - {text: "Cores, bitten anyhow, stalks and all. Whoever ate these was not looking, and has left whiskers on several from walking into the heap.", when: [asleep]}
            - {text: "Cores, nibbled to threads. Belly fur is stuck to them, of the kind that is pulled for a nest.", when: [milk]}
            - {text: "Forty apples, black and furred, without a toothmark. They were kept somewhere damp.", when: [rot]}
        - notice: the fir plantation
          text:
            - {text: "Old cores, under the needles. They smell of a sleeping rabbit, slow and warm, with no fear in it at all.", when: [asleep]}
            - {text: "Old cores, under the needles. They smell of apple, and then of milk.", when: [milk]}
            - {text: "Mould, under the needles, forty apples' worth. Nobody had a mouthful.", when: [rot]}
    - id: who
      fact:
        - {text: "{accuser} ate the store in {accuser.his} sleep, and does not know.", when: [asleep]}
        - {text: "{counter} ate the store, to keep her milk for the kits.", when: [milk]}
        - {text: "{chief} let the store rot in a damp chamber, and hid it.", when: [rot]}
      when: [remains]
      about: [who, cores, ate, rot]
      deed: "{hero} learned what had become of the forty apples."
      sources:
        - ask: accused
          text:
            - {text: "{accuser} gets up in the night, eyes shut, and eats, and lies down again. {accuser.he}'s so proud of never having touched one.", when: [asleep]}
            - {text: "{counter}'s milk was going. It was the apples or the kits. Which would you have counted?", when: [milk]}
            - {text: "{chief} was told that chamber was damp. I found {chief.him} sitting in the mould, and I said that I'd see to it.", when: [rot]}
        - {press: accuser, when: [asleep], text: "I dream that I'm eating. Every night. And I wake with my chin sticky, and I'm never as hungry as... Oh, no."}
        - {press: counter, when: [milk], text: "One, the night my milk stopped. It came back. So then one more. Go and look at those kits: that's where your apples are."}
        - {press: chief, when: [rot], text: "I was told it was damp, and I knew better. They all went in a week. I thought that forty would keep us alive, if only as a number."}

  beats:
    - id: charge
      at: home
      hour: dawn
      text: >-
        {accuser} is standing on {accused}. Beside them is a dropped apple, and behind them the heap: the last food in
        {home}, which {counter} counts every night. "Somebody must speak for the thief," says {chief}. Everybody else has
        been quicker to look at the floor.
      deed: "{hero} was chosen to speak for {accused}, who was charged with theft."
      task: Hear the case against {accused}, and find what does not fit.
      ways: [{id: doubt, needs: [caught, frozen, none-short, starved], text: "{chief} gives you until the hearing, and does not say when that is.", to: hedge}]
    - id: hedge
      at: the drifted hedge
      task: Find out where {accused} goes at night, and what for.
      scene: Under the roof of snow there is a worn run, and beside it a row of dents.
      ways: [{id: traced, needs: [nightly, homeward], to: proof}]
    - id: proof
      at: the keeper's cottage
      task: Get something that the warren will believe, a thing or a witness.
      scene: The run ends at some windfalls. Between you and them is a kennel.
      ways:
        - {id: exhibit, do: "steal a windfall to show them", like: ["sneak past the kennel", "fetch an apple as proof", "take a windfall"], needs: [reach], locked: "You would want to know how long that chain is.", move: sneak, text: "It comes out of the ice with a click. You have carried it ten hops when you learn what it is to have food in your mouth and not bite.", miss: {text: [{text: "The chain is longer when he jumps. You keep the apple, and he keeps some of your ear.", gentle: "The chain is longer when he jumps. You keep the apple, but only because your teeth have locked."}], scar: true, sets: [apple], to: mob}, sets: [apple], to: mob}
        - {id: witness, do: "persuade the blackbird to be a witness", like: ["beg the bird to testify", "get the blackbird to come and tell them", "call a witness"], folk: [bird], needs: [seen-it], locked: "You do not yet know what it could swear to.", move: speak-plainly, demand: "The blackbird wants it said, before everybody, whose tree this is.", text: "\"Underground?\" it says. \"And they'd all have to listen?\" It is already tidying its wings.", cast: {bird: home}, miss: {text: "It goes off over the roof, shouting. You will have only your own word.", sets: [unproved], to: mob}, to: mob}
    - id: mob
      at: the fir plantation
      cast: {accused: the fir plantation, accuser: the fir plantation}
      text: A long way off, among the firs, several rabbits are stamping. It is not the alarm.
      task: Get to the fir plantation. They have not waited for the hearing.
      scene: "{accuser} and five others have {accused} backed against a trunk. They are too hungry to be quick about it."
      ways:
        - {id: shame, do: "shame {accuser} into waiting", like: ["demand a fair hearing", "talk them down", "tell them to stop"], folk: [accuser], move: speak-plainly, demand: "{accuser} wants your word that if you lose, you go out too.", text: "You ask which of them would like to be tried this way. They find that they were only bringing {accused} home.", miss: {text: "They cuff the pair of you all the way to the door.", panic: 1, to: hearing}, to: hearing}
        - {id: shield, do: "stand over {accused}", like: ["get between them", "shield the prisoner", "face the mob"], move: resist-panic, text: "Nobody wants to be the first to bite you. They follow you both home, at a distance.", favour: [accused], miss: {text: "Somebody bites you. It sobers the rest, and they go home.", scar: true, favour: [accused], to: hearing}, to: hearing}
    - id: hearing
      cast: {accused: home, accuser: home}
      at: home
      task: Speak for {accused} at the hearing.
      scene: The whole warren sits round the heap, with {accused} in the middle. Nobody is lying against {accused.him}.
      ways:
        - id: plead
          do: plead for {accused}
          like: ["make my case", "show the proof", "tell them what I found", "call my witness"]
          needs: [not unproved]
          text:
            - {text: "You set your apple by the dropped one. They have the same frost on them, and the same scab.", when: [apple]}
            - {text: "The blackbird tells it twice, with the dog's part.", when: [witness]}
            - "\"Bringing them in?\" says {accuser}. \"Then why is the heap no bigger?\" And {accuser.he} puts a paw on it."
          to: stones
        - {id: topple, do: "kick the heap over", like: ["knock down the pile", "dig into the heap", "push past the guard"], move: resist-panic, text: "If apples go in and it gets no bigger, it is the heap that should be asked. You do what nobody has dared all winter.", grudge: [accuser], miss: {text: "{accuser} meets you halfway, and you hit it together.", panic: 1, grudge: [accuser], to: stones}, to: stones}
    - id: stones
      turn: true
      at: home
      text: >-
        Twenty small apples roll away across the floor. Under them are bare stones. "An apple in, a stone out," says
        {accused}. "I only wanted twenty more nights." Then the growling starts, and {accused.he} says, much too quickly,
        "I ate the others. All forty. Put me out."
      deed: "{hero} cleared {accused} of taking one apple, and showed that forty were gone."
      task: Find out what became of the real store, and whom {accused} is shielding.
      scene: Nobody will look at the bare stones, or at anything else.
      ways: [{id: known, needs: [dumped, who], at: home, to: verdict}]
    - id: verdict
      at: home
      hour: dusk
      text: The door has been unstopped, and the cold is coming down the run. They mean to put somebody through it.
      task: Give the warren its answer.
      ask: "\"You have had the last word all day,\" says {chief}. \"Have it now.\" What do you do?"
      ways:
        - id: name
          do: name {culprit}
          like: ["tell the truth", "say who did it", "accuse the real thief"]
          price: "{culprit} goes out in the snow"
          text:
            - {text: "{accuser} starts to laugh, and licks {accuser.his} chin, and stops. Nobody has to push {accuser.him}.", when: [asleep]}
            - {text: "{counter} tells the nearest doe which kit must be woken to feed, and which one bites.", when: [milk]}
            - {text: "{chief} gives the sentence {chief.himself}, correctly, and walks up the run.", when: [rot]}
          to: named
        - {id: let-stand, do: "let the confession stand", like: ["say nothing", "keep the secret", "stay silent"], price: "{accused} goes out, and you know better", text: "{accused} touches noses with you in passing. \"The far side of the tree,\" {accused.he} says. \"Somebody will need to know.\"", to: silent}
        - {id: carry, do: "promise to bring back all forty", like: ["offer to fill the store myself", "pay the debt", "fetch the apples myself"], price: "twenty nights past the dog, and a path to your door", text: "\"Twenty here,\" you say, \"and twenty to come. Then nothing has been stolen.\" It is bad law. One by one they lie down.", scar: true, to: repaid}

  subjects:
    - about: [apple, store, heap, theft, forty, food, count, stones, have one]
      say:
        anyone: {text: "The heap is the last food in the warren: forty apples, which at one a night were to last until the thaw.", like: "How long will the food last?"}
        anyone if stones: There are twenty small apples, and under them stones. The real store went weeks ago.
        chief: Forty apples, and the thaw forty nights off. It is the only sum that has come out right all winter.
        chief if stones: Twenty, then. And they will want somebody for the rest.
        chief after: We have twenty apples and the truth. I am not sure that I did not prefer the forty.
        accuser: I've lain a hop from those apples since the first snow, and never had so much as a lick.
        accuser if stones: Stones. I have been guarding stones. How did they get past me?
        accuser after: I stood on that rabbit. I think about it, when I can't sleep.
        counter:
          - Forty. I say it every night, and the kits say it after me, and then they can sleep.
          - Nobody has one out of turn. Not you, and not me.
        counter if stones: I counted what I could see. Nobody ever asked me to count underneath.
        counter after: I say the true number now. The kits don't like it so well.
        accused: I had one in my mouth. Everybody saw. I wish you would leave it there.
        accused if stones: An apple in, a stone out. I only wanted twenty more nights.
        accused after: I'd have managed, you know, with twenty more nights. But thank you.
        bird: My tree. My apples. The man only thinks so.
    - who: accused
      about: [thief]
      say:
        anyone: {text: "{accused} was caught at the heap with an apple, and will not plead, and has never been known to take so much as a turn out of order.", like: "Has {accused} ever stolen before? What is {accused} like?"}
        anyone if homeward: "{accused} has been carrying apples towards the warren, every night, and will not say why."
        anyone if stones: "{accused} has been filling the store with windfalls, to hide that it was empty, and now claims to have eaten it."
        accused: I was caught, and that's all there is to it. You mean it kindly. Please stop.
        accused if stones: I ate the others. All forty. Put me out, and let it end there.
        accused after: I sleep all night now. I keep waking up to go and do it.
        chief: The last rabbit that I would have picked. But {accused.he} will not say a word, and I cannot judge a silence.
        accuser: Caught with it in {accused.his} mouth! I don't care how thin {accused.he} is. We're all thin.
        counter: "{accused} always takes the smallest share, and says that it's the nicest. I can't make it fit."
        bird: The thin one? Comes every night, dog or no dog. No appetite, for a thief.
    - about: [punish, rule, law, sentence, hearing, judgement, put out]
      say:
        anyone: {text: "A thief is put out in the snow, and the door stopped behind. It has been done once.", like: "What is the punishment? What will happen to {accused}?"}
        chief: Out, and the door stopped behind. It has been done once, and we found him in March. I did not make the rule. Find me a reason not to use it.
        accuser: The rule's the rule. If one may, we all may, and then there's nothing.
        counter: It's a wicked rule. But the kits have to believe in that heap.
        accused: It's quick, they say, in this weather.
    - who: chief
      say:
        chief: I must give judgement, whatever I may know or feel. It is not always a kindness to pass such things round.
        accuser: "{chief} is dragging it out. I don't know why."
        counter: "{chief} never comes to hear the count now."
        accused: "{chief} has enough to carry. Don't add to it."
    - who: accuser
      about: [guard]
      say:
        anyone: "{accuser} sleeps across the door of the store, and made the catch."
        accuser: I sleep across that door, every night. Soundly. Very soundly. Nothing gets by me.
        chief: "{accuser} is honest, and hungry, and it makes for a hard rabbit."
        counter: So proud of never having had one. It's all that keeps {accuser.him} going.
        accused: "{accuser} was only doing the job. Don't be hard on {accuser.him}."
    - who: counter
      about: [kit, milk]
      say:
        anyone: "{counter} gives out the count each evening, and has every kit in the nursery to feed."
        counter: I count, and I feed the kits. They're doing very well. It's a wonder, everybody says.
        chief: Not one kit lost, in a winter like this. I have not asked {counter} how.
        accuser: "{counter} goes in to count, and comes out again. I've never had to watch her."
        accused: Have you seen those kits? Round as apples. That's worth something.
    - who: culprit
      when: [who]
      say:
        anyone if asleep: "{accuser} ate the store in {accuser.his} sleep, and does not know it."
        anyone if milk: "{counter} ate the store, to keep her milk. Every kit in the nursery has lived on it."
        anyone if rot: "{chief} let the store rot in a damp chamber, and hid it."
        accused: Now you know. Would it feed anybody, to say it aloud?
    - who: bird
      about: [dog, kennel, chain, tree, windfall]
      when: [proof]
      say:
        bird: I keep this tree. There's a dog, but he's on a chain, and has never understood its length.
    - about: [worn run, hedge, dents, tracks]
      when: [nightly]
      say:
        accused: I go for walks. I don't sleep well. Please don't follow it.
        bird: Back and forth, every night, putting it down to rest. I could have flown it there in a minute.
    - sort: feelings
      say:
        chief: Hungry, and I have a rabbit to put out in the snow. Do not ask me again.
        accuser: Well enough. I bear it better than most. It's a matter of character.
        counter: Tired. They pull so, at this age.
        accused: Cold, and I don't even like the smell of food any more. It's restful, in a way, being caught.
        bird: Full of apple.
    - sort: blame
      about: [steal, eat, take, lie]
      say:
        chief: You are to speak for the thief. I do not recall asking you to find another.
        accuser: Me? Who has never had so much as a lick? Say that outside.
        counter: I only count them. Ask anybody.
        counter if stones: I count what I can see. Nobody ever asked me to count underneath.
        accused: I had it in my mouth. Everybody saw.
        accused if stones: I ate them. All of them. There is nobody else in it, and I wish you would stop looking.
        bird: They're mine. I can't steal them.
        culprit if who, asleep: I'd know. Wouldn't I? Why is my chin always sticky?
        culprit if who, milk: Yes. Go and look at those kits. That's where your apples are.
        culprit if who, rot: Yes. I was told that it was damp, and I knew better.

  answers:
    - {like: "What did {accuser} see? What happened last night? How was the thief caught?", clue: caught}
    - {like: "How many apples are there? Are any missing?", clue: none-short}
    - {like: "When is the hearing? How long do I have?", text: "Judgement is at dusk tomorrow.", when: [not hearing]}
    - {like: "Who guards the store? Who can get at the apples?", text: "{accuser} sleeps across the door, {counter} goes in to count, and {chief} goes where a chief likes."}
    - {like: "Did you steal the apple? Why did you do it? Have you been eating them?", clue: starved}
    - {like: "Where did the apple come from? Why is it frozen?", clue: frozen}
    - {like: "What have you seen? Does a rabbit come here for apples?", clue: seen-it}
    - {like: "Can the dog reach us? How long is the chain?", clue: reach}
    - {like: "Who emptied the store? Who ate the apples? Who are you protecting?", clue: who}

  chosen_by:
    name: ["point the finger at {culprit}", "just out the real thief", "{culprit} did it, tell them",
      "I turn to the gathering and denounce {culprit} for emptying the store",
      "I reveal who really ate the fruit, though it means banishment in the snow", "I lay the guilt where it belongs, squarely on {culprit}",
      "I take a breath and unmask the true pilferer", "It was {culprit} who gobbled our hoard and left us pebbles",
      "Stand up, {culprit}. You robbed us, and the cold is waiting", "You want justice, {chief}? Then put {culprit} through that door"]
    let-stand: ["go along with the confession", "keep my mouth shut", "fine, {accused} takes the fall",
      "I lower my eyes and allow the false admission to go unchallenged", "I respect the sacrifice {accused} has chosen, and hold my tongue",
      "I watch an innocent rabbit walk into the drifts, knowing better", "I swallow the truth and let the sentence fall on {accused}",
      "I have nothing to add, {chief}", "{accused} has owned up, and I shall not dispute it",
      "You all heard the confession. Let that be the end of the matter"]
    carry: ["I'll replace the apples", "restock the whole lot myself", "promise them all forty back",
      "I vow to refill the store, however many nights it takes", "I volunteer to sneak past the dog until the loss is made good",
      "I pledge to haul fresh fruit home, even if it wears a path here", "I take the debt on my own shoulders, two apples a trip",
      "Give me twenty nights and your larder will be full again", "Stop up that door. I shall fetch back every last one",
      "What we need is food, {chief}, and I swear I will repay it all"]

  endings:
    - {id: named, result: won, deed: "{hero} cleared {accused}, and {culprit} was put out for the forty apples.", text: "The twenty are shared that night. {accused} will not have any, or look at you.", leaves: [culprit], grudge: [accused], food: 1, custom: "A store is turned over before everybody, each new moon."}
    - {id: silent, result: lost, deed: "{hero} knew that {accused} was no thief, and let {accused.him} be put out.", text: "The door is stopped. Everybody sleeps well but you.", leaves: [accused], favour: [accused], food: 1, thread: "{accused} went into the snow for what {culprit} did."}
    - {id: repaid, result: won, deed: "{hero} took on the debt of the forty apples, and nobody was put out.", text: "On the third night there is somebody on the run behind you. It is {culprit}, who does not say why. By the twentieth, the path to your door could be followed by a man in the dark.", favour: [accused, culprit], food: 1, safety: -2, thread: "A beaten path runs from {home} to the keeper's cottage."}
    - {id: abandoned, result: lost, text: "Nobody speaks for {accused}. It does not take long.", deed: "{hero} gave up the defence of {accused}.", home: "There is a little more room in the sleeping heap, and it is colder.", leaves: [accused]}
