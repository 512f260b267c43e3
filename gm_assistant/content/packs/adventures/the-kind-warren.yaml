adventure:
  title: The Kind Warren
  setting: downland farm
  shape: too good to be true
  topics: [humans]
  called_by: [hunger, danger, few]
  retold:
    town edge: {the sunken lane: the playing field, the orchard: the back gardens}
    deep winter: {the sunken lane: the fir plantation, the orchard: the keeper's cottage}
  aim: the kind warren
  about: >-
    A sleek stranger invites the warren to a place with no hunger and no hunters, and one young rabbit has already gone.
    It is all true. The place is kept by men, for a purpose, and its rabbits must bring in a newcomer to be spared.

  cast:
    - {id: chief, about: who is tempted, role: chief, says: "If it's half true, I've no right to keep them here. Go and find me the half that isn't."}
    - id: envoy
      about: who needs one more guest
      look: "There is not a scar on {envoy} anywhere, and {envoy.he} keeps counting you."
      looks: glossy, soft-spoken stranger
      at: home
      says: Only come and see. Nobody has ever wanted to leave.
      guarded: What an odd question. Have some more of this.
    - id: truant
      about: who went on ahead, and is happy
      look: "{truant} has a chin, and has stopped turning {truant.his} ears."
      at: the orchard
      says: I've had carrot every day. I've got a chin! You can't ask me to go back to bark.
    - id: oldest
      about: the only one there who is not young
      looks: grizzled, watchful buck
      sex: buck
      at: the orchard
      meet: Apart from the rest sits {oldest}, the only one with a grey hair, eating nothing.
      says: I have been very hospitable. That is how one gets to be my age.
      guarded: We don't count, here. It's thought ill-bred.
    - id: poet
      about: who knows, and has made it beautiful
      looks: dreamy silver doe
      sex: doe
      says: To be chosen, and lifted, and not to have to run. Don't you ever get tired?
      guarded: It's only a poem. One doesn't mean things, in a poem.
    - id: sibling
      about: who ate the truant's share all winter, and was let to
      kin: truant
      says: If you see {truant}, say I've kept the warm side. Say I'm not even using it.

  truths:
    - {id: hawks, text: "A falconer keeps them, to train young hawks on. He takes one whenever the count is over twelve, the longest resident first unless it has brought a guest."}
    - {id: needles, text: "Men in white keep them, to try a sickness on. They take one whenever the count is over twelve, and those who bring a guest are passed over."}

  things:
    - {name: gift carrot, at: home, also: [carrot, gift], kind: root vegetable, look: "The gift carrot is the biggest that anybody has seen."}
    - {name: low fence, at: the sunken lane, also: [fence, wire, flap], kind: fence, when: [road], look: "The low fence begins here, with a neat little door in it, just a rabbit's size."}
    - {name: feeding trough, at: the orchard, also: [trough, food], kind: vessel, when: [guest], look: "The feeding trough is full, at noon, in the open. It has twelve places."}
    - {name: empty burrows, at: the orchard, also: [burrows, burrow, holes], kind: hole, when: [guest], look: "The empty burrows are kept beautifully aired. There are far more of them than rabbits."}
    - {name: green shed, at: the orchard, also: [shed, hut], kind: building, when: [guest], look: "Nobody looks at the green shed. They arrange themselves so that it is always behind them."}
    - {name: row of pebbles, at: the orchard, also: [pebbles, stones, row], kind: stone, when: [supper], look: "The row of pebbles is pressed into the wall of the great burrow. They call it a decoration."}
    - {name: sweet mash, at: the orchard, also: [mash, supper, dish], kind: scraps, when: [supper], look: "The sweet mash is served only on the night after a guest comes."}
    - {name: water tank, at: the orchard, also: [tank, butt], kind: vessel, when: [fence], look: "The water tank stands on bricks, and has been leaking on one fence post for years."}
    - {name: soft flower bed, at: the orchard, also: [bed, flowers, marigolds], kind: earth, when: [fence], look: "The soft flower bed runs right up to the wire. He has planted it so that they will have something to look at."}
    - {name: cold scrape, at: home, also: [scrape, bed, sleeping place], kind: hole, look: "The cold scrape is {truant}'s, and has not been slept in for a week."}
    - {name: bundles of bedding, at: home, also: [bundles, bedding], kind: hay, when: [exodus, not road], look: "The bundles of bedding are all that anybody owns. One of them has a kit in it."}
    - {name: steel pan, at: the orchard, also: [pan, scales], kind: vessel, when: [weighing, not supper], look: "The steel pan hangs from a spring. They get into it by themselves, and hope to have gained."}
    - {name: pot of blue dye, at: the orchard, also: [pot, dye, paint], kind: vessel, when: [weighing, not supper], look: "The pot of blue dye has a brush standing in it."}

  clues:
    - id: where
      fact: The kind warren is at the orchard, by way of the sunken lane, and {truant} is there already.
      sources:
        - {ask: envoy, text: "At the orchard, just along the sunken lane. Your {truant} came last week, and sends love."}
        - {ask: chief, text: "The orchard, by the sunken lane. {truant} went off there a week ago, and hasn't even come back to boast."}
    - id: hands
      fact: The kind warren's food comes from men.
      about: [food, carrot, where, man]
      sources:
        - {look: gift carrot, text: "It has been washed, and its top cut off straight. No rabbit did that."}
        - {press: envoy, text: "Well, yes, there's a man. There's always a man somewhere, isn't there? Ours brings lunch."}
        - {look: feeding trough, text: "Boots come up to it every day, and nobody has bothered to run from them."}
    - id: one-way
      fact: The door in the low fence opens only inwards.
      sources:
        - {look: low fence, text: "It swings in at a touch. You try it the other way, idly, and it does not swing at all."}
        - {notice: the sunken lane, text: "A great many rabbits have gone in by the little door. Only {envoy}'s prints have ever come out, and those begin from a pair of boots."}
    - id: twelve
      fact: There are always twelve rabbits. Whenever a guest comes, somebody goes, but never the one who brought the guest.
      when: [guest]
      about: [many, count, old, go, other]
      deed: "{hero} counted the rabbits of the kind warren, and the burrows."
      sources:
        - {look: empty burrows, text: "You count forty smells in them, all young, none older than a season. Outside there are twelve rabbits. With you, thirteen."}
        - {press: oldest, text: "Twelve. When there's a thirteenth, he takes one: whoever has been longest without bringing a guest. I've brought nineteen."}
        - {ask: truant, text: "There were twelve when I came, and there's twelve now, which is funny. They say I ought to invite somebody soon."}
    - id: purpose
      fact:
        - {text: "The man keeps rabbits to train his hawks on.", when: [hawks]}
        - {text: "The men keep rabbits to try a sickness on.", when: [needles]}
      when: [guest]
      sources:
        - {search: green shed, text: [{text: "Through a crack you see three young hawks in hoods, and a long cord with a rabbit-sized collar.", when: [hawks]}, {text: "Through a crack you see a row of clean cages. In the first the rabbit is only a little ill.", when: [needles]}]}
        - {press: envoy, when: [twelve], text: [{text: "He has young hawks, and they have to learn on something. It's very quick, once they're good at it.", when: [hawks]}, {text: "They give you something, and then they write it down. It's to help rabbits, I believe. Or else to help with them.", when: [needles]}]}
    - id: next-up
      fact: The pebbles are a list, and the one at the end is {truant}'s.
      about: [next, who, turn, pebble, chosen]
      when: [supper]
      sources:
        - {look: row of pebbles, text: "There are thirteen, and each has been chinned by one rabbit. {envoy}'s has just been moved to the safe end. The one at the other is {truant}'s."}
        - {ask: poet, text: "Tonight's is for {truant}. I always do one for whoever's at the end of the pebbles. They think it's a welcome."}
    - id: drugged
      fact: The mash has something in it, so that nobody will run in the morning.
      about: [mash, supper, sleep, eat]
      when: [supper]
      sources:
        - {search: sweet mash, text: "Under the treacle is something like poppies. Whoever eats this will not care what happens at dawn."}
        - {ask: oldest, text: "I never touch the mash. It makes the morning so easy for everybody, and I feel that somebody should be awake."}
    - id: shallow
      fact: The wire is not dug in behind the flower bed.
      about: [out, dig, wire, under, escape]
      when: [fence]
      sources:
        - {search: soft flower bed, text: "Everywhere else the wire goes down a leg's length. Here he stopped short, so as not to hurt the bulbs."}
        - {ask: oldest, text: "Behind the marigolds. It isn't dug in. I found that out my first week, and I go and look at it sometimes."}
    - id: leaning
      fact: The post by the water tank is rotten, and one rabbit's weight would bring the wire down.
      about: [post, tank, over, fence]
      when: [fence]
      sources:
        - {look: water tank, text: "The post is sponge. One rabbit landing on the top wire would bring down the whole panel."}
        - {ask: poet, text: "The post by the tank is quite rotten. One good jump. I have a poem about how nobody ever does."}
    - id: ribs
      fact: "{truant} went hungry for a season, so that {sibling} could eat."
      about: [why, went, leave, hungry]
      sources:
        - {ask: sibling, text: "{truant} always said, I had mine outside. A whole season. And I believed it, and had both. That's why {truant.he} went."}
        - {look: cold scrape, text: "You can count the ribs in it. Beside it, {sibling}'s is nicely rounded. One of them has been having both shares."}
    - id: no-fear
      fact: "{envoy} does not know what a stamp means."
      about: [stamp, alarm, danger, afraid, watch]
      when: [exodus, not road]
      sources:
        - {look: bundles of bedding, text: "Somebody drops one, with a thump, and twelve pairs of ears go flat. {envoy}'s do not stir. {envoy.he} does not know what a thump is."}
        - {ask: sibling, text: "{envoy} says they don't even have a stamp there. Didn't know what I meant! Imagine being that safe."}
    - id: only-one
      fact: "{envoy} wants one guest, and is frightened of getting twelve."
      about: [many, room, all, count, come]
      when: [exodus, not road]
      sources:
        - {ask: envoy, text: "All of them? Oh. How lovely. I had only thought of one. He would have to take, I mean make, such a lot of room."}
        - {notice: home, text: "{envoy} smells of fright for the first time, and it gets stronger with each rabbit who joins the line. One was all that was wanted."}
    - id: by-the-ear
      fact: The man knows his own rabbits only by a blue spot in the ear, and by their not struggling.
      about: [weigh, man, ear, mark, blue]
      when: [weighing, not supper]
      sources:
        - {look: steel pan, text: "He never looks at a face. If it lies still, he does not even turn back the ear for the blue spot."}
        - {ask: truant, text: "Just flop. He only looks for your blue if you wriggle. I've put on two whole marks!"}
    - id: lid-off
      fact: The dye is behind the man, and he turns his back to write.
      when: [weighing, not supper]
      sources:
        - {look: pot of blue dye, text: "It stands behind his heel. Each time that he writes, he has his back to it for nine breaths."}
        - {search: steel pan, text: "After each rabbit he turns away and writes, for nine breaths, with the dye behind him."}

  beats:
    - id: offer
      at: home
      text: >-
        A stranger called {envoy} has come in with a gift carrot and a coat like water. There is a warren, {envoy.he}
        says, where nobody is hungry and nothing hunts, and there is room for all. Half of {home} is ready to go tonight.
        {chief} would like somebody to look first. {sibling} is lying by a cold scrape, where {truant} used to sleep.
      deed: "{hero} went to see a warren where nobody was ever hungry."
      task: Learn where this warren is, what lies behind the gift, and why {truant} went.
      ways: [{id: invited, needs: [where, hands, ribs], text: "{envoy} will be delighted to show you the way.", to: exodus}]
    - id: exodus
      at: home
      text: >-
        So will a dozen others, it seems. They are at the door already with their bundles of bedding, and {sibling} is in
        front. {envoy} has gone quite pale under the gloss, and is counting them.
      task: Keep the others at home until you have seen the place.
      ways:
        - {id: three-days, do: "persuade {sibling} to wait three days", like: ["ask them to stay", "promise to bring word", "talk them out of going"], folk: [sibling], move: speak-plainly, demand: "{sibling} wants your word that you will bring {truant} back to say so.", text: "{sibling} puts down the bedding, and the rest were only following the bedding.", cast: {envoy: you}, miss: {text: "They get as far as the first open ground, and find that they were all waiting for somebody else to go first. They blame you.", grudge: [sibling], cast: {envoy: you}, to: road}, to: road}
        - {id: test-stamp, do: "stamp the alarm, to show them {envoy}", like: ["thump a warning", "raise a false alarm", "see if the stranger runs"], needs: [no-fear], locked: "You would want to know first what it would show.", text: "Every rabbit is underground before the second thump, but one. {envoy} is looking about to see what is being served. Nobody feels like leaving after that.", cast: {envoy: you}, to: road}
        - {id: ask-number, do: "make {envoy} say how many may come", like: ["ask how much room there is", "tell them he wants only one", "ask the stranger to take them all"], needs: [only-one], locked: "You have nothing to go on yet.", text: "\"Perhaps just one, to begin with,\" says {envoy}. \"One at a time is how we do it.\" There is a thoughtful putting down of bedding.", cast: {envoy: you}, to: road}
    - id: road
      at: the sunken lane
      task: Get inside the low fence, and think about getting out again.
      scene: A low fence runs across the way. "After you," says {envoy}.
      ways:
        - {id: wedge, do: "wedge the little door with a stick", like: ["prop the flap open", "jam the door"], needs: [one-way], text: "You drop a twig in the hinge, as if by accident."}
        - {id: go-in, do: "go through the little door", like: ["enter the fence", "follow the envoy in", "step inside"], text: [{text: "It closes behind you with a well-made click.", when: [not wedge]}, {text: "It swings to behind you, and your twig spoils the click.", when: [wedge]}], go: the orchard, to: guest}
        - {id: came-round, at: the orchard, to: guest}
    - id: guest
      at: the orchard
      task: Find out what is wrong with this place.
      scene: >-
        It is all true. Fat rabbits lie about in the open, round a feeding trough, and one of them is {truant}. There are
        empty burrows to choose from, and a green shed.
      ways: [{id: understood, needs: [twelve, purpose], to: weighing}]
    - id: weighing
      at: the orchard
      text: >-
        A bell rings, and they all form a line. The man has set down a steel pan, and is lifting them into it one by one,
        and writing. New rabbits get something from a pot of blue dye. The line is moving, and you are in it.
      task: Get through the weighing without being marked as one of them.
      shut_in: The fence goes all the way round, and he is between you and the door.
      ways:
        - {id: go-limp, do: "lie still and be weighed", like: ["let him weigh me", "go limp", "sit in the steel pan", "act tame"], things: [steel pan], needs: [by-the-ear], locked: "You would want to know how he tells a new one.", move: resist-panic, text: "You lie in his hands with one ear tucked under, like a pudding. He writes you down as somebody else. But he has counted, and he frowns at the number.", miss: {text: "You kick. He says, hullo, and gives you a blue ear, and counts you all over again.", panic: 2, to: supper}, to: supper}
        - {id: self-dye, do: "dip an ear in the pot of blue dye", like: ["mark myself", "rub on some dye", "disguise myself as one of them"], things: [pot of blue dye], needs: [lid-off], locked: "You would want to look it over first.", move: sneak, text: "You join the ones who have been done, dripping slightly. He passes you over. But he counts, at the end, and frowns at the number.", miss: {text: "The pot goes over, and now everybody is blue. It takes him until dusk to count, and he frowns at the number.", panic: 1, to: supper}, to: supper}
    - id: supper
      at: the orchard
      hour: dusk
      cast: {poet: the orchard}
      text: >-
        Before you can say anything, you are carried in to a supper in your honour. There is a sweet mash. {poet} recites,
        in front of a row of pebbles, and everybody is being especially nice to {truant}.
      task: Find out what this supper is for, and get through it with your wits.
      shut_in: They will not hear of it. You are the guest of honour, and there is somebody soft in every doorway.
      ways:
        - {id: upset-it, do: "tip over the sweet mash", like: ["spill the supper", "knock the dish over", "stop them eating"], things: [sweet mash], needs: [drugged, next-up], locked: "It would be very rude, and you do not know enough yet to be rude.", text: "It goes all over the floor. Nobody says a word. For the first time, twelve rabbits lie awake and listen to the night go by.", grudge: [envoy], sets: [awake], to: thirteenth}
        - {id: sham-it, do: "pretend to eat, and keep {truant} from it", like: ["hide the mash in my cheek", "fake it", "swap the portions"], things: [sweet mash], needs: [drugged, next-up], locked: "You do not know yet that there is anything to avoid.", move: sneak, text: "You tell {truant} that it has a hair in it, and sit on both helpings until the others are snoring.", miss: {text: "{envoy} watches you until you swallow. The night is warm and pink, and you only just care when it ends.", panic: 1, to: thirteenth}, to: thirteenth}
        - {id: warn-them, do: "persuade {truant} that the supper is a farewell", like: ["warn the truant", "tell them the truth", "explain about the pebbles"], folk: [truant], needs: [next-up], locked: "You would need to know who it is for.", move: speak-plainly, demand: "{truant} wants your word that there will be carrot at home.", text: "{truant} laughs, and does not believe a word, but somehow leaves the mash.", favour: [truant], miss: {text: "\"You always did spoil things,\" says {truant}, and has yours as well.", to: thirteenth}, to: thirteenth}
    - id: thirteenth
      turn: true
      at: the orchard
      hour: dawn
      text: >-
        Boots, at dawn, and a voice counting. You are the thirteenth. {envoy} is safe, for bringing you, and the only one
        here who has never brought anybody is {truant}, who is sitting up to see if it is carrot.
      deed: "{hero} learned that the kind warren paid for its food in guests, and that {truant} was next."
      task: Get {truant} away from the man.
      threat: human
      late: {after: 3, warning: "He has finished counting, and is pulling on a glove.", text: "{truant} is picked up quite gently.", to: taken}
      ways:
        - {id: hide, do: "hide {truant} in the empty burrows", like: ["sneak them underground", "get down a hole", "spoil the count"], things: [empty burrows], move: sneak, text: "He counts eleven, and then eleven again, and goes off to look for the hole in his fence.", miss: {text: "He gets you by a leg, and it is {truant} who bites him.", scar: true, to: fence}, to: fence}
        - {id: trip, do: "run between his boots", like: ["distract the man", "trip him", "draw him off", "bite the man"], move: bolt, text: "No rabbit here has ever run from him. He sits down in the feeding trough, and goes indoors to change.", miss: {text: "He treads on you, and is so upset that he goes for a box to put you in.", panic: 2, to: fence}, to: fence}
    - id: fence
      at: the orchard
      text: "{truant} has understood at last, and is being sick."
      task: Find a way out that a fat rabbit could use.
      scene: Behind the green shed is a water tank, hard against the wire, and a soft flower bed.
      shut_in: The fence goes all the way round, and the little door opens the other way.
      ways:
        - {id: by-twig, do: "pull the little door open by the twig", like: ["use the wedged door", "go back to the flap", "lift the door"], needs: [wedge], text: "It has kept a crack, just wide enough for a claw. The door comes up as sweetly as it went down.", to: leaving}
        - {id: by-bed, do: "dig out through the soft flower bed", like: ["tunnel under the fence", "dig under the wire", "burrow out"], things: [soft flower bed], needs: [shallow], locked: "The wire is dug in. You would want to know where it is not.", move: dig, text: "You go under in a shower of marigolds, and come back to make it twice as wide.", miss: {text: "It takes until you can hear him whistling. It will do, with pushing.", panic: 1, to: leaving}, to: leaving}
        - {id: by-tank, do: "climb the water tank and jump the wire", like: ["leap over the fence", "go over the top"], things: [water tank], needs: [leaning], locked: "It is a long way up, for no reason that you know of.", move: resist-panic, text: "You land on the top wire, and the whole rotten panel lies down under you like a cow.", miss: {text: "You hit the wire half way up. That brings it down too, but on top of you.", panic: 2, to: leaving}, to: leaving}
    - id: leaving
      at: the orchard
      task: Settle who leaves.
      text: [{text: "The others were awake for it, this time, and saw.", when: [awake]}, "The way is open. Eleven fat faces are watching, and not one of them has ever found its own dinner."]
      ask: He will be back. What do you do?
      ways:
        - {id: two, do: "slip away with {truant}", like: ["escape together", "just the two of us", "leave the others"], price: "{envoy} will go and find two more", text: "Nobody calls out. They have very good manners.", to: escaped}
        - {id: all, do: "lead them all out", like: ["free everyone", "take them all home", "empty the warren", "everybody comes"], price: "eleven helpless mouths, and a man who will come looking", text: "Nine come. They have to be shown what to do about a puddle.", to: emptied}
        - {id: bargain, do: "make a pact with {oldest}", like: ["strike a deal", "bargain for food", "keep their secret"], price: "you will be eating what other warrens pay for", text: "No more guests from {home}, and a carrot under the fence each night, for your silence. He has made this bargain before.", to: pact}

  subjects:
    - about: [kind warren, other warren, your warren, their warren, this place, that place, orchard, offer, invite, invitation, catch, trap, all day]
      say:
        anyone: By {envoy}'s account, nobody there is hungry and nothing hunts, and there is room for all. Half of the warren would go tonight.
        anyone if guest: It is all true. They are fat, and safe from every hunter, and nobody seems to have been here long.
        anyone if twelve: There are always twelve. Whenever a guest comes, somebody goes, but never the one who brought the guest.
        anyone after: Nobody at home speaks of going there now.
        chief: If it's half true, I've no right to keep them here. Go and find me the half that isn't.
        chief if purpose: So that is the half that wasn't true. And I would have sent them all.
        chief after: I came within one carrot of emptying this warren. I think of it whenever I am hungry.
        envoy:
          - {text: "Short grass, dry beds, and carrot every day. Nobody sits sentry. Only come and see.", like: "What is it like there? Tell me about your warren."}
          - No fox has ever got in, nor stoat, nor cat. All that we ask is your company. Is that so strange?
          - One eats, and one lies in the sun, and somebody says a poem. The time goes very quickly.
        envoy if twelve: It is still the nicest place that I have ever lived. That is what is so dreadful about it.
        envoy after: I still wake for the bell. Then I remember that I have to go and find my breakfast.
        truant: {text: "I've had carrot every day, and nobody has chased me once. I didn't know that it could be like this.", like: "Are you happy here? Are you all right?"}
        truant if fence: I thought that they liked me. They did like me. That's the horrible part.
        truant after: I dream about the carrot. Then I dream about the boots.
        oldest: It is the best warren in the world, for a while. I have made the while last.
        poet: It is a place where nothing ever happens but the one thing. I find that very beautiful.
        sibling: If {truant} is there, it can't be worse than here. I've been good for a week, and I'm tired of it.
        sibling after: I was at the door with my bedding. I keep thinking about that.
    - who: envoy
      about: [stranger, coat, fur, shiny, glossy, scar, run from, get out of it, in return]
      say:
        anyone: {text: "{envoy} walked in at dusk, by the front door, with a carrot. Nobody had ever seen {envoy.him} before.", like: "Who is the stranger? When did {envoy} come?"}
        anyone if twelve: "{envoy} brings guests, because whoever brings one is passed over."
        anyone after emptied: "{envoy} lives here now, and is learning what a stamp means."
        envoy:
          - {text: "A neighbour, from the orchard, with more than I can eat. It seemed selfish to keep it quiet.", like: "Who are you? Where do you come from? What brings you here?"}
          - {text: "Good living. Yours would be the same in a week.", like: "Why is your coat so fine? Why are you so sleek?"}
          - {text: "One likes to share. One finds that one sleeps better, afterwards, for a week or so.", like: "Why do you want us to come? Why did you come here? What is in it for you?"}
          - Run? From what? I have never had occasion.
        envoy if twelve: I have brought four. I was a guest myself, and somebody was very nice to me.
        chief: {text: "I believe the carrot. It's the rest that I want looked at. Nobody gets to that age without one scar.", like: "Do you trust the stranger? Do you believe it?"}
        sibling: So soft-spoken. {truant} only talked to {envoy.him} once, and that was that.
        truant: "{envoy} has been ever so good to me. Always asking if I've had enough."
        truant if fence: "{envoy} knew. All the time, passing me the best bits."
        oldest: "{envoy} has a gift for it. I was much the same."
        poet: "{envoy} is always going out, and coming back with somebody. So restless."
    - who: truant
      about: [fat, chin]
      say:
        anyone: "{truant} is young, thin and easily pleased, and went on ahead last week without a goodbye."
        anyone if guest: "{truant} is at the orchard, fat and happy, and has stopped turning {truant.his} ears."
        anyone if fence: "{truant} has understood at last, and wants to go home."
        anyone after: "{truant} is home, and getting thin again."
        anyone after taken|abandoned: "{truant} never came home."
        truant: I've had carrot every day. I've got a chin! You can't ask me to go back to bark.
        truant if fence: I want to go home. I don't care if it's bark.
        truant after: I'm losing the chin. I don't miss it.
        envoy: {text: "Thriving. Quite round already. Everybody is being especially nice.", like: "Is {truant} all right? Have you seen {truant}?"}
        envoy if next-up: I did tell {truant.him} to invite somebody. I told {truant.him} twice.
        sibling:
          - {text: "Thin. Always saying, I had mine outside. I can't get warm.", like: "What is {truant} like? Do you miss {truant}?"}
          - {text: "Last week, at the evening feed. Not a word. I woke up with a cold back.", like: "Did {truant} say anything before going? When did you last see {truant}?"}
        sibling after: I've got my back warm again. I count {truant.his} mouthfuls now.
        sibling after taken|abandoned: I still keep the warm side.
        chief: Went off a week ago, and hasn't even come back to boast. That is what I don't like.
        oldest: A nice young thing. I try not to get to know them.
        poet: So trusting. One hardly has to change a word.
    - who: sibling
      about: [cold scrape, bedding]
      say:
        anyone: {text: "{sibling} has slept back to back with {truant} since they were born, and cannot get warm.", like: "Who is {truant}? Who slept in the cold scrape?"}
        sibling: {text: "Somebody has to be here, in case {truant} comes back. I've kept the warm side. I'm not even using it.", like: "Why didn't you go too? Will you go?"}
        sibling if exodus, not road: "{truant} is there, and I'm going. I've been good for a week, and I'm tired of it."
        truant: I don't see why {sibling} should miss me. There's twice the dinner now. Does {sibling.he} really?
        chief: "{sibling} has not eaten properly since. There is something on that mind besides missing."
        envoy: Oh, {sibling} would be most welcome. Some other time, perhaps. One at a time.
    - who: chief
      about: [lead, leader, in charge]
      say:
        chief: It has been a thin season, and I have nothing to offer them but more of it. I am tempted myself.
        envoy: We don't go in for chiefs. There is never anything to decide. Yours looks so tired.
    - about: [carrot, food, trough, eat, hungry, bark]
      say:
        anyone: It has been a thin season at home, mostly bark. One carrot has gone to everybody's head.
        anyone if hands: The carrots come from a man, who brings them every day.
        envoy: It is simply there, every morning. One doesn't like to ask a carrot where it has been.
        envoy if hands: He brings it in a bucket. He has never once been late.
        chief: No rabbit ever dug that carrot. It has been washed.
        truant: Every day! And you don't even have to look up.
        oldest: I eat very little. It is not good to be the heaviest.
        sibling: I had one bite. I wanted to save it for {truant}, and then I didn't.
    - about: [man, keeper, boots, shed, bell, weigh, dye, blue, pan]
      when: [hands|guest]
      say:
        anyone: {text: "The man comes at dawn, every day, with food, and counts. He has never been seen to hurry.", like: "Is the man kind? What is the man like?"}
        anyone if purpose, hawks: The man keeps rabbits to train his hawks on, and takes one whenever there are thirteen.
        anyone if purpose, needles: The men keep rabbits to try a sickness on, and take one whenever there are thirteen.
        envoy: He is no trouble. One hardly thinks of him, except in the mornings.
        truant: Him? He brings lunch, and he likes to know that we're putting it on. You've always been one for seeing the bad side.
        truant if fence: He had the glove on. He was coming for me, and I sat up for him.
        oldest: He is punctual, and he has warm hands. We don't discuss him.
        poet: He is the Glove. He comes, and one is lifted, and does not have to run.
    - about: [twelve, count, number, thirteen, how many, empty burrows, others, old rabbits, old ones, elder, long time]
      say:
        envoy:
          - {text: "Twelve. It is a very comfortable number. We find that we keep to it.", like: "How many of you are there? How many live in your warren?"}
          - {text: "Do I? One likes to know how many to lay for.", like: "Why do you keep counting? Why have you no scars?"}
          - We are all quite young. It is the air, I think.
        oldest: We don't count, here. It's thought ill-bred.
        oldest if twelve: Twelve. It has always been twelve. I have known about sixty of them.
        truant: There's always a burrow free. I don't know where the last one went. Nobody seems to have known him.
        poet: We are always the same number. It is only the names that pass through it.
    - who: oldest
      when: [guest]
      say:
        anyone: "{oldest} is the only one there with a grey hair, and eats almost nothing."
        oldest: {text: "Three years. I have been very hospitable. That is how one gets to be my age.", like: "How long have you been here? Why do you sit by yourself? Why are you the only old one?"}
        envoy: We all look up to {oldest}. He has been so very hospitable.
        truant: He never eats, and he never asks my name. I think he's shy.
        poet: He has outlived all my best poems.
    - who: poet
      about: [poem, song, glove, pebble]
      when: [supper]
      say:
        anyone: "{poet} makes a poem for each supper, and recites it in front of a row of pebbles."
        poet:
          - {text: "It is about being chosen, and lifted, and not having to run. They're all about that.", like: "What is your poem about? What does the glove mean?"}
          - It's called The Glove. They're all called The Glove.
        truant: It's about me! I didn't follow it, but everybody cried.
        oldest: She makes it bearable. I have never forgiven her.
        envoy: So moving. I generally go and look at the fence.
    - about: [mash, supper]
      when: [supper]
      say:
        envoy: It's a little custom, when there is a new guest. Do have some. One sleeps so well.
        truant: It's sweet! And they've given me the biggest helping.
        oldest: I have no appetite for it. I should think twice, if I were you.
        poet: It is the taste of not minding.
    - about: [fence, wire, door, way out, escape, leave, get out, tank, flower bed, come home again]
      when: [road]
      say:
        anyone: {text: "Men built the fence. It keeps out foxes, and it is just as good in the other direction.", like: "Why is there a fence? Who built the fence?"}
        envoy: It keeps the foxes out. Nobody has ever wanted to leave. I have never known the question come up.
        oldest: Out? I have forgotten what is poisonous.
        truant: Go back to being frightened all day long? You'd have to give me a very good reason.
        truant if fence: Anywhere. Under, over, I don't care. Only I'm not the shape I was.
        poet: One could, I suppose. And then one would have to run, every day, for ever.
    - about: [come home, go home, come back]
      when: [guest]
      say:
        truant: Go back to bark, and being frightened all day long? You'd have to give me a very good reason.
        truant if fence: Yes. Please. Now.
    - sort: feelings
      say:
        chief: Hungry, like everybody. It makes it hard to think straight about carrots.
        envoy: Never better. It is only that I should like to be getting back. With somebody.
        truant: Full! And not frightened of anything. I thought that those were figures of speech.
        truant if fence: Sick. Don't look at me.
        truant after: Hungry, and frightened of everything. It's lovely.
        oldest: Awake. I am always awake.
        poet: Rested. Don't you ever get tired?
        sibling: Cold. It's only my back.
    - sort: blame
      about: [lie, trick, know, lure]
      say:
        chief: If I have been a fool, it was on an empty stomach.
        envoy: What an odd thing to say, to somebody who has brought you a carrot.
        envoy if twelve: {text: "I am sorry. I was sorry every time. It was them or me, and I found that I could always be sorry afterwards.", like: "You should be ashamed. How could you? You lured them there. Say that you are sorry."}
        truant: I only wanted to be full for once. Is that so wicked?
        oldest: Yes, I expect so. One does what it takes to be here in the morning.
        poet: It's only a poem. One doesn't mean things, in a poem.
        sibling: I didn't know. I ought to have known. I had both dinners.

  answers:
    - {like: "Where is the other warren? How far is it? How do we get there?", clue: where}
    - {like: "Where does the food come from? Who cut the top off the carrot? Who feeds you? Where did you get the carrot?", clue: hands}
    - {like: "When did {truant} leave? Why did {truant} go? Who has gone already?", text: "{truant} met {envoy} in the lane last week, and went on ahead without a goodbye. It had been a hungry winter."}
    - {like: "Why is {sibling} so sad? What is the matter?", clue: ribs}
    - {like: "How many rabbits live there? Why are the burrows empty? Where did the others go?", clue: twelve}
    - {like: "How many rabbits are here? Can I count them?", text: "There are twelve, all fat, and you make thirteen.", when: [guest, not fence]}
    - {like: "Who takes them? Why does the man keep rabbits? What is this place for? What is the catch?", clue: purpose}
    - {like: "What are the pebbles for? Who is next?", clue: next-up}
    - {like: "What is in the mash? Why are you not eating? Is the food safe?", clue: drugged}
    - {like: "Is there a way out? How do we escape? Can we dig under the wire?", clue: shallow}
    - {like: "Can we get back through the little door? Does the door open both ways?", clue: one-way}
    - {like: "When does the man come? How long do we have?", text: "The man comes at dawn, every day, and counts.", when: [guest, not fence]}
    - {by: envoy, like: "Is it really safe? Are there no foxes? Does nothing hunt you?", text: "No fox has ever got in, nor stoat, nor cat. I give you my word on all three."}
    - {by: truant, like: "We have found you. There you are! We have come to take you home. {sibling} misses you.", text: "Missed me? With twice the dinner? That's nice of everybody. But look at me, I've got a chin! You can't ask me to go back to bark.", when: [not fence]}
    - {by: chief, like: "It was a trap. The man keeps them to be killed.", text: "So that is the half that wasn't true. And I would have sent them all.", when: [purpose]}
    - {by: sibling, like: "I will find {truant} for you. I promise to bring {truant} home.", text: "Will you? Then say I've kept the warm side. Say I'm not even using it."}
    - {like: "Has anybody else gone? How many want to go?", text: "Only {truant} has gone, so far. Half of the warren would follow tonight."}
    - {like: "Why would anybody leave? Is the warren hungry?", text: "It has been a thin season, mostly bark. One carrot has gone to everybody's head."}
    - {like: "What is in the green shed? Why does nobody look at the shed?", clue: purpose}
    - {like: "Are there any kits here? Are there any old rabbits?", text: "There are no kits, and only {oldest} has a grey hair. Nobody seems to have been here long.", when: [guest]}
    - {like: "Who is their chief? Who is in charge here?", text: "They have no chief. There is never anything to decide.", when: [guest]}
    - {like: "Do they know? Why don't they run away?", text: "All but the newest know. They have agreed not to, and it is a long time since any of them was hungry.", when: [twelve]}
    - {like: "Am I in danger? Who will be taken?", text: "You are the thirteenth, so somebody goes at dawn. It will be whoever has been longest without bringing a guest.", when: [twelve]}
    - {like: "Why is nobody keeping watch? Why are they lying in the open?", text: "Nothing can get in, so nobody has listened for anything in a long time.", when: [guest]}
    - {like: "Why is everybody being so nice to {truant}?", clue: next-up}
    - {like: "What will happen to those who stay?", text: "He will go on counting, and they will go on inviting.", when: [fence]}
    - {like: "Could they live outside? Does anybody want to come with us?", text: "Most would come, if they were led. Not one has ever found its own dinner.", when: [fence]}
    - {by: envoy, like: "Do you have a family? Were you born there?", text: "Oh, nobody is born there. One arrives. We are all one family, while it lasts."}
    - {by: envoy, like: "What is the catch? What do you want in return?", text: "Only your company. Is that so strange?"}
    - {by: envoy, like: "Can we leave if we don't like it? Does anybody ever come back?", text: "Nobody has ever wanted to leave. I have never known the question come up."}
    - {by: envoy, like: "Who is your chief? Are there any kits?", text: "We don't go in for chiefs, or kits. It's all very restful."}
    - {by: chief, like: "What do you want me to do? What should I look for?", text: "Go as a guest. Eat nothing that you can't account for, and see what they don't show you. And bring {truant} home."}
    - {by: chief, like: "I don't trust that stranger. There is something wrong about it.", text: "So do I think, and then I smell the carrot. Find me what it is."}
    - {by: truant, like: "It is a trap. You are in danger. The man is going to take you.", text: "Him? He brings lunch. You've always been one for seeing the bad side.", when: [not fence]}
    - {like: "How many want to go? Who is leaving?", text: "A dozen, mostly the young and the hungry, with {sibling} in front.", when: [exodus, not road]}
    - {like: "Why does the man weigh them? What is the blue dye for?", text: "He likes to know that they are doing well. The blue spot is how he knows his own.", when: [weighing]}
    - {like: "Why has the stranger gone pale? Can all of us come? Is there room for everybody?", clue: only-one}
    - {like: "Do they keep a watch there? Do you have an alarm?", clue: no-fear}
    - {by: sibling, like: "Please stay at home. Let me go and look first. Why do you want to go?", text: "{truant} is there. I've been good for a week, and I'm tired of it.", when: [exodus, not road]}
    - {like: "What is the blue dye for? Why is he weighing them? How do I get past him?", clue: by-the-ear}

  chosen_by:
    two: ["sneak off with {truant}", "grab {truant} and run", "just us two, get out", "I nudge {truant} through the gap and we steal away",
      "I rescue only the youngster I came for", "I escape with our runaway, knowing {envoy} will lure another pair",
      "I creep out quietly with {truant}, leaving the rest behind", "Come on, {truant}. You and I are going home",
      "I came for one rabbit, and I am leaving with one", "Quick, youngster, follow me. Let {envoy} find replacements elsewhere"]
    all: ["lead them all out", "everybody's coming with us", "free all eleven", "I herd every plump rabbit through the opening",
      "I empty the place, though the man is sure to come searching", "I take the whole helpless crowd along, and will teach them to forage",
      "I start a mass breakout and wait until the last one is through", "Follow me, all of you. Nobody is left for him",
      "You saw what he does. On your feet, every one, we are leaving", "Eleven more mouths? We will manage. Bring the lot"]
    bargain: ["make a deal with {oldest}", "strike a pact", "cut a deal for food", "I sit down with {oldest} and hammer out terms",
      "I trade my silence for a share of their feed", "I come to an arrangement with the elder, though other warrens will pay",
      "I agree a treaty that fills our bellies at strangers' expense", "Spare my warren, {oldest}, and send us food, and we are agreed",
      "Let us come to an understanding, you and I, old one", "Recruit somewhere else, share your carrots, and you have a bargain"]

  endings:
    - {id: escaped, result: won, deed: "{hero} got {truant} out of the kind warren, and left it to find other guests.", home: "{truant} tells them. Even so, two or three look wistfully at the carrot. Somewhere, {envoy} is knocking at another door.", cast: {truant: you, envoy: the orchard}, favour: [truant], thread: "{envoy} is still going round the warrens with a carrot.", heard: "So there is a half that is not true. I am almost sorry. I had been looking forward to the carrot."}
    - {id: emptied, result: won, deed: "{hero} emptied the kind warren, and brought its rabbits home.", home: "{envoy} asks when lunch is. {chief} explains. That night there is a torch, two fields off, going along the hedges.", cast: {truant: you}, joins: [envoy], favour: [truant, envoy], crowding: 2, food: -1, safety: -1, custom: "Nobody eats a gift until they know who washed it.", heard: "Nine who cannot tell a stoat from a stick, and a man who can count. You could not have left them. I do see that. I only wish that I did not."}
    - {id: pact, result: won, deed: "{hero} brought {truant} home, and sold silence to the kind warren for carrots.", home: "You say that it did not suit. Nobody asks where the carrots come from, and you notice how quickly they learn not to.", cast: {truant: you, envoy: the orchard}, grudge: [truant], food: 2, thread: "{home} eats the kind warren's carrots, and {hero} knows the price.", heard: "It did not suit. I see. And the carrots just arrive. I find that I have no more questions, and I am ashamed of how easy it is."}
    - {id: taken, result: lost, text: "You are out under the fence before the green shed has shut. There are eleven now, and {envoy} is already grooming for the road.", deed: "{hero} saw {truant} taken from the kind warren, and got away alone.", home: "You tell them. Nobody goes.", cast: {envoy: the orchard}, dies: {truant: a man}, heard: "You went in after one of ours, and you came out to tell us. Nobody else will go now. That is what {truant} bought."}
    - {id: abandoned, result: lost, text: "It is probably just as nice as it sounds.", deed: "{hero} never found out what was wrong with the kind warren.", home: "Three more have gone to join {truant}. They send no word.", cast: {envoy: gone}, leaves: [truant], crowding: -1, heard: "Then I have nothing to tell the ones who are packing."}
