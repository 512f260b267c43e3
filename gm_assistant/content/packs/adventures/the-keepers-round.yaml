adventure:
  title: The Keeper's Round
  setting: deep winter
  shape: hunting the hunter
  topics: [humans, snares]
  faces: the new keeper
  aim: the new keeper
  about: >-
    The keeper is at war with the warren because something is killing his young firs. While the rabbits are learning his
    round he breaks a leg at the beck, and only they know where he is.

  cast:
    - {id: chief, about: who has seen off two keepers by outliving them, role: chief, says: "Keepers are like weather. But I never knew weather to take it personally."}
    - id: forager
      about: who has stayed suspiciously sleek
      look: "{forager} is the only rabbit in the warren whose ribs cannot be counted."
      role: forager
      says: I go where there's food. I don't ask whose it is.
      guarded: Sleek? It's the way my fur lies.
    - id: robin
      about: who follows the keeper's spade
      animal: robin
      at: the fir plantation
      meet: A robin drops to a low twig, and looks you over for worms.
      says: He's all right. He digs.
    - {id: hound, about: the keeper's old spaniel, animal: spaniel, meet: "His old spaniel is lying along him, and does not even growl.", says: "He told me stay. He keeps saying it. He's saying it slower."}
    - id: caught
      about: who took the usual gap
      look: "There is a red line round {caught}'s neck."
      at: gone
      says: I've been through that gap every day of my life. It's like being bitten by your mother.
    - id: ferret
      about: who has been sent for, and not fed
      animal: ferret
      at: the keeper's cottage
      meet: A pink nose comes to the wire of a hutch, with a ferret behind it.
      says: Nothing personal. I just like the way you all run.
      guarded: Come a bit closer, and I'll whisper it.

  truths:
    - {id: our-own, text: "{forager} has been barking the young firs, and letting the warren pay."}
    - {id: the-deer, text: "A roe deer has been barking the young firs, and the keeper blames the rabbits."}

  things:
    - {name: pulled wire, at: home, also: [wire, snare], kind: string, look: "The pulled wire came home round somebody's foot, peg and all. The peg is sticky."}
    - {name: young firs, at: the fir plantation, also: [firs, saplings, trees, bark], kind: tree, look: "The young firs are knee high to a man, and one in three has been stripped and is dying. He has bandaged some with sacking."}
    - {name: keeper's prints, at: the fir plantation, also: [prints, boots, tracks], kind: tracks, look: "The keeper's prints go from tree to tree, with a kneeling place at each."}
    - {name: red glove, at: the frozen beck, also: [glove], kind: cloth, properties: [portable], when: [fallen], look: "The red glove lies where it was flung. It could be seen from a long way off, and it reeks of him."}
    - {name: tight snare, at: the drifted hedge, also: [snare, noose, loop], kind: string, when: [snared], look: "The tight snare has gone into the fur of {caught}'s neck, and every kick takes in a little more."}
    - {name: snare peg, at: the drifted hedge, also: [peg, stake], kind: post, when: [snared], look: "The snare peg has been driven in with a mallet."}
    - {name: pile of nets, at: the keeper's cottage, also: [nets, net, pile], kind: string, when: [cottage], look: "The pile of nets is on the step, mended and ready. Each is the size of a door."}
    - {name: kitchen window, at: the keeper's cottage, also: [window, sill], kind: window, when: [cottage], look: "The kitchen window can be reached from the log pile."}

  clues:
    - id: resin
      fact: The keeper comes to the wires straight from the fir plantation.
      sources:
        - {look: pulled wire, text: "It is fir resin. He comes to the wires straight from the fir plantation."}
        - {ask: chief, text: "He starts at the fir plantation, every dawn. He comes out of it with a face like a stoat."}
        - {ask: forager, text: "He's always in the fir plantation. Not that I'd know."}
    - id: grievance
      fact: The keeper planted the young firs, and blames the warren for killing them.
      about: [why, hate, angry, keeper]
      deed: "{hero} learned that the keeper's war was over his young firs."
      sources:
        - {look: young firs, text: "Nobody bandages a tree for wages. He planted these, and he thinks he knows who is killing them."}
        - {ask: robin, text: "Planted every one himself. Each time he finds one dead he says a word, and goes and sets a wire."}
    - id: barker
      fact:
        - {text: "It is {forager} who has been barking the firs.", when: [our-own]}
        - {text: "It is a roe deer that has been barking the firs.", when: [the-deer]}
      about: [who, bark, fir, tree, eat]
      sources:
        - search: young firs
          text:
            - {text: "The toothmarks are a rabbit's, with a chip in the left one. You have watched {forager} eat with that tooth.", when: [our-own]}
            - {text: "The bark is torn upward, from higher than any rabbit could stand. Under the new snow is the slot of a roe deer.", when: [the-deer]}
        - press: forager
          text:
            - {text: "They're so sweet, low down. I thought he'd not miss one. Then I thought he'd not miss two.", when: [our-own]}
            - {text: "I only eat what the deer drops! It strips them, and I go along behind. It comes at moonset.", when: [the-deer]}
    - id: round
      fact: The keeper's round ends at the frozen beck, and today he has not come back from it.
      about: [where, round, today, go]
      sources:
        - {look: keeper's prints, text: "Every other day's prints go off to the frozen beck, and come back. Today's only go."}
        - {ask: robin, when: [grievance], text: "He goes on to the frozen beck, and he's back by noon with a crust. He's late. I'm quite put out."}
        - {notice: the fir plantation, text: "From the frozen beck, very small, comes a sound that you have never heard a man make. He should have been back long ago."}
    - id: slack
      fact: The snare loosens if {caught} is pushed towards the peg.
      about: [wire, loose, free, how]
      when: [snared]
      sources:
        - {look: tight snare, text: "It is only the pulling that keeps it shut. If {caught} could be got to go backwards, towards the peg, it would gape."}
        - {ask: caught, text: "It's easier. When I. Lean back. But my legs. Won't hear of it."}
    - id: thawed
      fact: The ground is soft on the hedge side of the peg.
      when: [snared]
      sources:
        - {look: snare peg, text: "The ground is like iron, except on the hedge side, where the leaves have kept off the frost."}
        - {notice: the drifted hedge, text: "You smell unfrozen earth, a paw's breadth of it, on the hedge side of the peg."}
    - id: tomorrow
      fact: The keeper means to net the warren and put the ferret in tomorrow.
      about: [when, plan, net, tomorrow]
      when: [cottage]
      deed: "{hero} learned that the ferret was to be put into {home} next morning."
      sources:
        - {look: pile of nets, text: "You count them, and then count the doors of {home}. It comes out even. On top is tomorrow's lunch, already wrapped."}
        - {ask: ferret, text: "Tomorrow. He's not fed me since Tuesday, so I'll be keen. Which end do you sleep?"}
    - id: alone
      fact: The keeper lives alone, and nobody will miss him before the week's end.
      about: [alone, family, wife, who, miss]
      when: [cottage]
      sources:
        - {look: kitchen window, text: "One chair, one cup, and a fire gone out. All along the sill are tiny firs in jam jars. Nobody is waiting for him."}
        - {ask: ferret, when: [tomorrow], text: "Nobody comes here. The post, Saturdays. If he fell down a hole it'd be just me that noticed, and I'd be thinking of my dinner."}

  beats:
    - id: wire
      at: home
      text: >-
        A pulled wire lies in the great burrow, with fur in it. "He'll have us all by the thaw," says {chief}, "and I
        don't even know what for." Everybody is thin and silent, but for {forager}, who is only silent.
      deed: "{hero} set out to learn why the new keeper hated {home}."
      task: Find out where the keeper's round begins.
      ways: [{id: set-off, needs: [resin], text: "Then a cry comes down the run, from the drifted hedge, and stops short.", cast: {caught: the drifted hedge}, to: snared}]
    - id: snared
      at: the drifted hedge
      task: Get {caught} out of the wire.
      scene: "{caught} is at the end of a tight snare, still running. The other end is a snare peg."
      late: {after: 5, warning: "{caught} has stopped kicking, and that is worse.", text: [{text: "The wire has finished.", gentle: "The peg draws at last, and {caught} goes off with it, too frightened ever to stop."}], dies: {caught: a snare}, to: firs}
      ways:
        - {id: back-up, do: "persuade {caught} to back towards the peg", like: ["calm them down", "tell them to stop pulling", "push them backwards"], folk: [caught], needs: [slack], locked: "You would have to see how the thing works.", move: speak-plainly, demand: "{caught} wants your word that this will be the last wire.", text: "It is against everything that a rabbit is. One step, two, and the loop falls open like a yawn.", deed: "{hero} talked {caught} backwards out of a snare.", favour: [caught], cast: {caught: home}, miss: {text: "{caught} cannot hear you. You get behind the ears and haul, and are kicked for it until the loop gapes.", panic: 2, cast: {caught: home}, to: firs}, to: firs}
        - {id: draw-peg, do: "dig out the snare peg", like: ["pull up the stake", "loosen the peg", "undermine it"], things: [snare peg], needs: [thawed], locked: "The ground is frozen. There might be one soft place.", move: dig, text: "It leans, and draws, and {caught} goes home with it bouncing behind.", deed: "{hero} dug {caught} out of a snare, peg and all.", favour: [caught], cast: {caught: home}, miss: {text: "It takes far too long. {caught} lives, and will never speak above a whisper.", panic: 1, cast: {caught: home}, to: firs}, to: firs}
    - id: firs
      at: the fir plantation
      hour: day
      task: Learn what the keeper has against the warren, and where he goes next.
      scene: Beyond the old trees is a patch of young firs. The keeper's prints are all over it.
      ways: [{id: after-him, needs: [grievance, round], text: "If he is late, his cottage is empty. There will never be a better time to see what he has in store.", to: cottage}]
    - id: cottage
      at: the keeper's cottage
      task: Find out what the keeper means to do next, and who would miss him.
      scene: No smoke. There is a pile of nets on the step, under the kitchen window.
      ways:
        - {id: spoil-nets, do: "gnaw holes in the nets", like: ["chew the nets", "sabotage the netting", "bite through the mesh"], things: [pile of nets], needs: [tomorrow], locked: "You would want to know first what they are for.", move: sneak, text: "One mesh in each, where it will not show. It tastes of other warrens.", safety: 1, miss: {text: "The ferret throws itself at the wire, an inch from your ear, and you forget how to chew.", panic: 1}}
        - {id: go-after, needs: [tomorrow, alone], at: the white field, to: whiteout}
    - id: whiteout
      at: the white field
      text: It has come on to snow, hard, and his prints are filling as you look.
      task: Keep to the keeper's line across the field.
      ways:
        - {id: by-nose, do: "follow the smell of resin", like: ["track him by scent", "sniff out his trail", "follow the prints"], move: pay-attention, text: "Every ten steps he has put a hand on a post, and every post says fir.", go: the frozen beck, miss: {text: "You follow it beautifully, in a ring, twice. The third time you fall down a bank.", panic: 1, go: the frozen beck, to: ice}, to: ice}
        - {id: by-legs, do: "run ahead of the snow", like: ["dash across the field", "race to the beck", "bolt before the prints fill"], move: bolt, text: "You take the last print just as it closes.", go: the frozen beck, miss: {text: "You run into the white until it has an edge, and go over that.", panic: 2, go: the frozen beck, to: ice}, to: ice}
    - id: ice
      at: the frozen beck
      task: Get near enough to see what has become of him.
      scene: There is a hole in the ice, and a long smear up the far bank. Something dark is lying at the end of it.
      ways:
        - {id: cross, do: "cross the ice", like: ["walk straight over", "go up to him", "approach the keeper"], move: resist-panic, text: "The ice ticks under you the whole way. You stop one arm's length from the arm.", miss: {text: "The edge tips, and you arrive wet to the neck, almost in his lap.", panic: 1, to: fallen}, to: fallen}
        - {id: round-about, do: "creep round by the reeds", like: ["sneak closer", "circle along the bank"], move: sneak, text: "You come up behind a tussock, near enough to count his buttons.", miss: {text: "A reed goes off like a gun. He turns his head, and you look at each other.", hour: night, to: fallen}, to: fallen}
    - id: fallen
      turn: true
      at: the frozen beck
      cast: {hound: the frozen beck}
      text:
        - It is the keeper, with one leg pointing the wrong way. He has thrown a red glove at the sky, and that was all he had.
        - {text: "He will not last the night, and nobody knows where he is but you.", gentle: "He cannot get home, and nobody knows where he is but you."}
      deed: "{hero} found the keeper helpless in the snow."
      task: Settle what becomes of the keeper.
      ask: He sees you, and makes a noise that might be a laugh. What do you do?
      ways:
        - id: fetch
          do: carry the red glove to the shepherd
          like: [fetch help, take the glove to the farm, save him, bring men]
          price: men will follow your tracks, and know your ways for ever
          text: You drop it on the shepherd's boot, and sit there, in the open, until he understands. It is the hardest thing that you have ever done.
          to: saved
        - id: show-deer
          do: fetch help, and then show him who barks the firs
          like: [show him the culprit, lead him to the deer, give up the barker]
          needs: [barker, the-deer]
          price: the deer
          text: The shepherd comes for the glove. A week later, on a stick, the keeper follows you to the firs at moonset, and sees.
          to: deer-shown
        - id: show-forager
          do: fetch help, and then show him who barks the firs
          like: [show him the culprit, hand over the thief, give up the barker]
          needs: [barker, our-own]
          price: "{forager}"
          text: The shepherd comes for the glove. A week later, on a stick, the keeper follows you to the firs at moonset, and sees.
          to: given-up
        - id: go-home
          do: leave him to the cold
          like: [walk away, let him freeze, do nothing, laugh]
          price: you will know, and so will the spaniel
          text: You go back over the ice. For a good while you can hear him telling the spaniel to stay.
          to: left

  subjects:
    - about: [keeper, man, master]
      say:
        anyone: The new keeper has been setting wires since the first snow, and has taken four. Nobody knows what for.
        anyone if grievance: The keeper planted the young firs, and blames the warren for killing them.
        anyone if fallen: The keeper is lying by the beck with a broken leg. He will not last the night, unless he is found.
        anyone after: The keeper is on a stick, and has set no wires since.
        anyone after left: The keeper did not come home.
        anyone after abandoned: The keeper still goes his round.
        chief: Keepers are like weather. But I never knew weather to take it personally. He'll have us all by the thaw.
        chief after: I have seen off two keepers by outliving them. I never thought to have had dealings with one.
        forager: I keep out of his way. I know just where his way is.
        forager after: I've gone right off fir.
        robin: He's all right. He digs. He gives me a crust at noon, and tells me about his trees.
        hound: He warms my feet in his hat. He talks to the little trees. He hasn't anybody else.
        caught: He'd rubbed it with grass, so that it wouldn't smell. He took trouble over me.
        caught after: I still go round that gap. It adds a minute, and I enjoy every bit of it.
        ferret: He keeps me hungry, and carries me in his pocket. We're not close.
    - about: [wire, snare, gap]
      say:
        anyone: The wires began at the first snow, and have taken four.
        chief: Four, since the first snow. And always in the best gaps. He has been studying us.
        caught: I've been through that gap every day of my life. It's like being bitten by your mother.
        forager: I go round them. You get to know where he puts them, if you're up that way.
        robin: One for every dead tree. He's very regular.
    - about: [fir, tree, bark, plantation, deer]
      when: [resin]
      say:
        anyone if grievance: Something has been barking the keeper's young firs, and they are dying.
        anyone if barker, our-own: It is {forager} who has been barking the firs.
        anyone if barker, the-deer: It is a roe deer that has been barking the firs.
        chief: I have never touched a fir. They taste like a cold in the head.
        forager: Firs? Nasty, sticky things. So I'm told.
        forager if barker: I never took much. I never thought that he counted them.
        robin: He planted them, and something eats them. I'm asleep when it happens.
        hound: He talks to the little trees. He cried, over one.
    - who: chief
      say:
        chief: I have outlived two keepers, and I had meant to make it three.
        forager: "{chief} keeps looking at my middle."
    - who: forager
      about: [sleek, fat]
      say:
        anyone: "{forager} is the only rabbit in the warren whose ribs cannot be counted."
        forager: I go where there's food, and I don't ask whose it is. Sleek? It's the way my fur lies.
        chief: Everybody is thin but {forager}. I have been meaning to ask for the secret.
    - who: caught
      about: [neck]
      when: [snared]
      say:
        anyone: "{caught} is in a snare at the drifted hedge, and still running."
        anyone if firs: "{caught} is out of the snare, and home, with a red line round the neck."
        caught: Can't. Talk much. Get it. Off.
        caught if firs: I keep swallowing, to see if I can. Thank you.
        chief if firs: That would have been five. I shall not forget it.
    - who: robin
      when: [firs]
      say:
        robin: I follow the spade. It's a living.
    - who: ferret
      about: [net]
      when: [cottage]
      say:
        ferret: I go down holes, and you come out of them. Nothing personal. I just like the way you all run.
        anyone if tomorrow: The keeper means to net the warren and put the ferret in tomorrow.
    - who: hound
      about: [dog, shepherd, glove, fetch, help]
      when: [fallen]
      say:
        anyone: {text: "The shepherd is at the sheepfold, and would know that glove. The spaniel has been told to stay.", like: "Who could help him? Where is the shepherd?"}
        hound:
          - The shepherd would come, for that glove. I'd take it. But he said stay.
          - He told me stay. He keeps saying it. He's saying it slower.
    - sort: feelings
      say:
        chief: Thin, and hunted, and I should like to know what for.
        forager: Very well. I mean, starving. Like everybody.
        robin: Put out. I've had no crust.
        hound: Cold. I'm giving him the warm side.
        caught: Been. Better.
        caught if firs: Sore in the neck, and very fond of air.
        ferret: Keen.
    - sort: blame
      about: [bark, eat, lie]
      say:
        chief: I have done nothing to that man but exist.
        forager: Me? Whatever would I want with a tree?
        forager if barker, our-own: It was me. I didn't think of the wires. Then I did, and I was still hungry.
        forager if barker, the-deer: Only what the deer dropped! I should have said. But then I'd have had to share.
        robin: I eat worms.
        hound: I'm a good dog. He said so. He said it twice.
        caught: I only. Took the gap.
        ferret: Not yet. Tomorrow.

  answers:
    - {like: "Why is the keeper after us? What has he got against rabbits?", clue: grievance}
    - {like: "Where does the keeper come from? Where does he set his wires?", clue: resin}
    - {like: "How many have we lost? When did the snaring start?", text: "The wires began at the first snow, and have taken four."}
    - {like: "Who is barking the firs? Why are you so sleek? What have you been eating?", clue: barker}
    - {like: "Where is the keeper now? Where does his round end?", clue: round}
    - {like: "What does he mean to do? What are the nets for?", clue: tomorrow}
    - {like: "Will anybody come for him? Does he live alone?", clue: alone}
    - {like: "How do I get the snare off? How does the wire loosen?", clue: slack}
    - {like: "How long will he last? Will the keeper die?", text: "He will not last the night, unless he is found.", when: [fallen]}

  chosen_by:
    fetch: ["take the glove to the shepherd", "grab the glove, get help", "just save the man",
      "I seize the red glove in my teeth and race for the shepherd's hut", "I drop the mitten at the shepherd's feet and lead him to the beck",
      "I bring rescuers, though men will trace my prints and learn our ways",
      "I run off with the scarlet thing to raise help, asking nothing in return", "Lie still, keeper. The shepherd will know whose glove this is",
      "Let them track me. I will not have a man freeze", "Lend me that red rag, and I will bring your own kind to you"]
    show-deer: ["get help, then show the deer", "save him, blame the deer", "rescue first, then expose the roe",
      "I bring rescuers, and later lead him to the deer stripping his firs", "I see him saved, then point out the hoofprints round the saplings",
      "I summon aid and clear our name at the herd's expense", "I get him found, then betray the antlered browsers to his gun",
      "When you are mended, keeper, I will show you the deer at your trees",
      "Help is coming. Afterwards you shall see that your bark thief has hooves", "He shall live, and learn that his quarrel is with the deer"]
    show-forager: ["get help, then show him {forager}", "save him, turn in {forager}", "rescue first, then give up {forager}",
      "I bring rescuers, and afterwards lead him to where {forager} gnaws the firs", "I see him saved, then surrender our own bark-nibbler",
      "I summon aid and buy the warren's peace with {forager}'s life", "I get him found, then reveal the one rabbit ruining his saplings",
      "You will live, keeper, and I will show you that it was {forager}", "Help is coming. Only one of us harmed your trees, and you shall see which",
      "Once he is safe, {forager} must answer to him for the plantation"]
    go-home: ["leave him to freeze", "just go home", "walk away, not my problem", "I turn my tail on him and let the frost do its work",
      "I hop off to my burrow, with the spaniel's eyes following me", "I abandon our enemy by the beck, and will live with knowing it",
      "I do nothing at all as the snow covers him", "You showed us no mercy, keeper. Expect none", "The cold can have him. Our war ends tonight",
      "Laugh away, man. Nobody is coming for you"]

  endings:
    - {id: saved, result: won, deed: "{hero} carried the keeper's glove to the shepherd, and saved him.", settles: "The keeper took up his wires, and fenced his firs instead.", home: "{chief} says that it was treason, and a little later, that it was well done. There is a line of boot prints beside your own, all the way to the door.", safety: -1, food: 1, custom: "Nobody from this warren touches a young fir.", heard: "You saved the man who set the wires. I have been trying to find the flaw in it, and all that I can find is that it worked."}
    - {id: deer-shown, result: won, text: "There is no deer on the hill after that, and no more dropped bark to eat.", deed: "{hero} saved the keeper, and gave him the deer that had barked his firs.", settles: "The keeper had his deer, and let {home} alone.", home: "It is very peaceful. No wild thing on the hill will speak to you.", grudge: [forager], safety: 2, food: -1, heard: "We are safe, and a deer has paid for it. I never knew her. I find that I keep wishing I had not heard that part."}
    - {id: given-up, result: won, text: "He does not shoot. He puts {forager} in a sack, and drives a long way, and lets {forager.him} out.", deed: "{hero} saved the keeper, and gave {forager} up to him.", settles: "The keeper had his culprit, and let {home} alone.", home: "It is very peaceful. Some of them look at you as if you might show him something else.", grudge: [forager], leaves: [forager], safety: 2, heard: "One of ours, in a sack. It was just, I suppose. I should not like you to get a taste for justice."}
    - {id: left, result: won, text: [{text: "They find him at the thaw.", gentle: "They find him next day, and he goes to live in a town."}], deed: "{hero} left the keeper in the snow.", settles: "The keeper's cottage stood empty, and the foxes that he had kept down came back.", home: "They ask what you found. You say, wires.", safety: -1, food: 1, thread: "The keeper's spaniel knows {hero}'s scent, and what {hero} did.", heard: "Only wires, was it? Then why is there a spaniel howling on the hill? No. Do not tell me."}
    - {id: abandoned, result: lost, text: "Keepers come and go. You hope that this one will.", deed: "{hero} gave up following the keeper.", trouble: 1, heard: "Then we go on losing one a week, and not knowing why."}
