threats:
  - name: fox
    also: [vixen]
    kind: predator
    tags: [prowler]
    fits: [outdoors]
    topics: [foxes]
    intent: {text: to carry a rabbit home to its cubs, gentle: to chase every rabbit off its ground}
    finds_by: [smell, hearing, tracks, sight]
    looks: "A long red fox, thinner than its fur. It has black legs, a torn ear, and yellow eyes that have already counted you."
    omens:
      - {text: "The crows have gone quiet.", sign: crows}
      - {text: "A blackbird is scolding something, low down.", fits: [light], sign: blackbird}
      - {text: "A tuft of red hair is caught on a stem.", sign: red hair}
    clue: "Whatever is about goes on four light feet, low down, and eats meat. It has not gone far."
    signs:
      sight: ["two black ear-tips, where there were none before.", "a fox, sitting like a dog, looking at nothing too carefully."]
      hearing: [{text: "small birds passing an alarm along, at a fox's pace.", fits: [light]}, "four light feet that stop whenever you do."]
      smell: ["fox, fresh, and low to the ground.", "a rank, sweet reek. Fox, and not an hour old."]
      taste: ["this stem has been sprayed. Fox, today."]
      touch: ["a neat, narrow print under your paw, its edges still sharp."]
    steps:
      - - A fox comes trotting, nose down, in no hurry at all.
        - Part of the ground gets up, and is a fox.
        - A fox stands in plain sight, tasting the air.
      - - The fox stops with one paw lifted. It has found {your} line.
        - The fox puts its nose in {your} last footprint, and its ears come forward.
        - The fox stops pretending to look for beetles.
      - - The fox drops flat and comes on, all shoulders.
        - The fox is creeping now, one foot at a time, with its chin on the ground.
      - {text: "The fox's teeth close, shake once, and lose their grip. It goes off with fur.", gentle: "The fox bowls {you} over and over, a long way from the path."}
    seizes: ["The fox cuts across {your} path and pins {them} under both forepaws.", "The fox goes up, hangs, and comes down on {you} like a lid."]
    toll: scar
    still: It hunts by nose. Keep still and it will simply take longer to arrive.
    sway: It is lazy. Offer it something easier than you.
    demands: ["The fox wants to be told where the pheasant sits.", "The fox wants a head start on you, some other night."]
    leaves: ["The fox loses you, but now it knows this ground.", "The fox yawns, as if it had never been trying, and trots off."]
  - name: stoat
    also: [weasel, ermine]
    kind: predator
    tags: [prowler]
    fits: [dawn|day|dusk|under]
    topics: [stoats]
    intent: {text: to pick one rabbit and follow until it drops, gentle: to pick one rabbit and never stop following}
    finds_by: [smell, tracks, hearing, sight]
    looks: "The stoat is no thicker than a rabbit's leg: brown back, white bib, black tip. Its eyes never blink."
    slim: true
    omens:
      - {text: "The mice have all gone somewhere else.", sign: mice}
      - {text: "There is a thread of musk on the air.", sign: musk}
      - {text: "Something thin crossed here, in pairs of prints.", sign: prints}
    clue: "Whatever is about is small, quick and thin enough to go down any hole."
    signs:
      sight: ["a black-tipped tail, pouring itself between two stones.", "a stick that was not there before. It has a white bib."]
      hearing: ["a dry little chitter. A stoat, talking to itself.", "a patter, a pause, a patter, much too quick for a mouse."]
      smell: ["musk, sharp as a thorn.", "stoat, on every hole and crack, one after another."]
      taste: ["an oily bitterness where a stoat has rubbed its chin."]
      touch: ["your whiskers find a gap worn smooth by something thin."]
    steps:
      - - A stoat stands up like a candle, looks about, and is down again.
        - A stoat ripples out of one crack and into the next.
        - A small flat head pops up, looks, and pops up again somewhere nearer.
      - - The stoat has chosen. It passes every other scent and keeps to {your} trail.
        - The stoat finds {your} trail and settles to it, like a thread through cloth.
        - The stoat chatters. It has stopped looking in other holes.
      - - The stoat begins to dance, and each tumble lands it nearer.
        - The stoat is near enough to show its whiskers, and it is not even running.
      - {text: "The stoat bites deep behind {your} ear before a kick throws it off for good.", gentle: "The stoat harries {you} on and on, until nothing looks familiar."}
    seizes: ["The stoat lands on {your} back and locks on.", {text: "The stoat winds round {your} neck like wire.", gentle: "The stoat winds round {you} like string."}]
    toll: scar
    still: Keeping still is what it hopes for. It has never lost a rabbit that way.
    sway: It cannot leave a new hole unexplored, nor keep a scent through water.
    demands: ["The stoat wants to be shown a rat's nest instead."]
    leaves: ["The stoat crosses a vole's trail, and is somebody else's trouble.", "The stoat pours itself into a crack and does not come out."]
  - name: owl
    also: [barn owl, tawny owl]
    kind: predator
    tags: [flier]
    fits: [outdoors, dusk|night]
    topics: [owls]
    intent: {text: to take whatever rustles next, gentle: to pounce on whatever rustles next}
    finds_by: [hearing, sight]
    looks: "The owl is mostly feather, with a face like a dish and two feet that it keeps out of sight."
    omens:
      - {text: "A grey pellet lies here with tiny bones in it.", gentle: "A grey pellet of fur and fluff lies here.", sign: grey pellet}
      - {text: "The voles have stopped their squeaking.", sign: voles}
      - {text: "One soft barred feather lies on the ground.", sign: barred feather}
    clue: "Whatever is about sits high, hunts in poor light, and makes no sound at all."
    signs:
      sight: ["the top of a post turns its face to you.", "a pale, heart-shaped face, with nothing in it but listening."]
      hearing: ["one hoot, and then a silence that is moving.", "claws shifting on a perch, above and behind."]
      smell: ["old pellets, damp and sour. An owl sits here nightly."]
      taste: ["a chalky splash on the leaves. An owl's perch is overhead."]
      touch: ["a breath of air on your ears, from above, and no wind."]
    steps:
      - - An owl settles on a perch, and folds itself up to listen.
        - An owl drifts in, pale as breath, and pitches on something tall.
        - What seemed a stump swivels its head.
      - - The owl's face swings round, tilts, and stays on {you}.
        - The owl bobs its head, measuring {you}.
        - The owl leans forward until it is all face.
      - - The perch is empty. The owl is somewhere in the air.
        - The owl opens, and tips off its perch without a sound.
      - {text: "Talons rake the length of {your} back. Too heavy; the owl lets go and is gone.", gentle: "The owl swoops and swoops, and drives {you} far off the path."}
    seizes: ["Eight talons close on {you} out of perfect silence.", "The owl drops on {you} and spreads its wings like a tent."]
    toll: scar
    still: It hunts by ear. If you make no sound at all, you are not there.
    sway: It will go to any rustle. The rustle need not be yours.
    demands: ["The owl wants the mice driven out into the open."]
    leaves: [The owl tips off downwind to try the mice., "A hoot, a long way off. The owl has moved its business."]
  - name: buzzard
    also: [hawk, kite, falcon, eagle, kestrel]
    kind: predator
    tags: [flier]
    fits: [open, dawn|day]
    topics: [hawks]
    intent: to catch a rabbit too far from cover
    finds_by: [sight, hearing]
    looks: "The buzzard is brown and broad, with ragged wingtips. Its head stays still while the rest of it turns."
    omens:
      - {text: "The small birds have all dropped out of the sky.", sign: small birds}
      - {text: "A shadow slides over the ground and is gone.", sign: shadow}
      - {text: "The pigeons go up all at once.", sign: pigeons}
    clue: "The trouble is overhead, and it hunts by eye."
    signs:
      sight: ["a speck, very high, going round and round.", "broad wings, fingers spread, leaning on the wind."]
      hearing: ["a thin mew from overhead, like a cat in the clouds.", "rooks, mobbing something big and slow."]
      smell: [{text: "plucked feathers, where a buzzard had its breakfast.", gentle: "a big dusty feather, dropped not long ago."}]
      taste: ["pigeon down in the mouthful. A buzzard feeds here."]
      touch: ["the light goes off your back for one heartbeat. Wings."]
    steps:
      - - A buzzard is drawing slow circles, and this ground is inside them.
        - A buzzard slides over the skyline and hangs there.
        - A mew drops out of the sky. A buzzard is up.
      - - The circles tighten. The middle of them is {you}.
        - The buzzard comes down a ring, and then another.
        - The buzzard stops circling, and stands on the wind right over {you}.
      - - The buzzard shuts its wings.
        - The buzzard's shadow is getting smaller and darker, very fast.
      - {text: "The buzzard strikes, drags {you} a yard, and labours off with only fur.", gentle: "The buzzard's wings buffet {you} head over heels, far from the path."}
    seizes: ["The buzzard hits like a thrown sack, and one foot closes on {you}."]
    toll: scar
    still: It sees movement. A still rabbit is a stone, for as long as it stays one.
    sway: It hates crows, and will not hunt with them about.
    demands: ["The buzzard wants to know where the moles come up."]
    leaves: [The buzzard slides away down the wind., "Two crows get up under the buzzard and see it off."]
  - name: cat
    also: [tomcat, tom cat]
    kind: predator
    tags: [prowler]
    fits: [outdoors|indoors, people|town]
    topics: [cats]
    intent: to have something to play with
    finds_by: [sight, hearing, smell]
    looks: "The cat is well fed, which makes no difference. Its eyes are wide, and only the end of its tail is moving."
    omens:
      - {text: "The sparrows are all up high and swearing.", fits: [light], sign: sparrows}
      - {text: "A small bell sounds once and is stifled.", sign: sound of a bell}
      - {text: "Something has been sharpening its claws here.", sign: claw marks}
    clue: "Whatever is about lives with humans, and hunts without being hungry."
    signs:
      sight: ["the tip of a tail, twitching, attached to a shadow.", "a cat, folded up neatly, with its eyes not quite shut."]
      hearing: ["a tiny bell, being carried very carefully.", "teeth, chattering softly with longing."]
      smell: ["cat: fish, carpet and spite.", "tomcat, sprayed at nose height."]
      taste: ["a fine hair on your tongue. Cat, and lately."]
      touch: ["a round patch of ground, still warm. A cat was lying here."]
    steps:
      - - A cat has arrived, without seeming to have come from anywhere.
        - A cat pours itself down from somewhere and sits.
        - Two ears and a pair of eyes rise slowly into view.
      - - The cat sinks until it is all eyes, and they are on {you}.
        - The cat is nearer, though it has not been seen to move.
        - The cat's pupils open like holes.
      - - The cat's haunches begin to tread.
        - The cat runs three low steps, and freezes with one paw up.
      - {text: "The cat lays {your} ear open, loses interest, and goes in for its supper.", gentle: "The cat bats {you} this way and that, and leaves {them} thoroughly lost."}
    seizes: ["One paw comes down on {you}, almost kindly. Then the claws come out."]
    toll: scar
    still: It can outwait you, but it is easily bored by things that do not run.
    sway: It is vain, and cannot bear to be laughed at or got wet.
    demands: ["The cat wants to be told, at length, that it could have caught you."]
    leaves: [The cat sits down and washes. It never wanted a rabbit., "Far off, a spoon taps a dish. The cat is gone."]
  - name: dog
    also: [hound, terrier, lurcher, collie, sheepdog, spaniel, labrador, greyhound, whippet]
    kind: predator
    tags: [prowler]
    fits: [outdoors|indoors, dawn|day|dusk]
    topics: [dogs]
    intent: to run something down, for the joy of it
    finds_by: [smell, sight, tracks, hearing]
    looks: "The dog is all legs and tongue, with a collar and muddy ears. It has never been quiet in its life."
    omens:
      - {text: "Far off, somebody is whistling, and not being obeyed.", sign: whistling}
      - {text: "A gate has been left open somewhere.", sign: open gate}
      - {text: "Big, careless prints go everywhere at once.", sign: big prints}
    clue: "Whatever is about is big and careless, and belongs to somebody."
    signs:
      sight: ["a tail, going like a flag. A dog, and no lead on it.", "a dog, quartering the ground with its tongue out."]
      hearing: ["panting, and the clink of a collar.", "one bark, and a man's voice much further off."]
      smell: ["wet dog, coming in gusts.", "dog, biscuit and excitement."]
      taste: ["slobber on the stems, still wet."]
      touch: ["a gallop in the ground, heavy and uneven."]
    steps:
      - - A dog comes blundering along, loose and delighted.
        - A dog bursts into view, going three ways at once.
        - A collar jingles, and there is a dog in it.
      - - The dog's head snaps up. It gives one high, cracked yelp.
        - The dog hits {your} scent and spins round on it, whining.
        - The dog goes rigid, all but the tail.
      - - The dog is coming flat out, and does not care what it goes through.
        - The dog gives tongue, and the ground shakes with its coming.
      - {text: "The dog tosses {you} like a rag before a whistle calls it off.", gentle: "The dog chases {you} clean out of known country before it is called off."}
    seizes: ["The dog overruns, spins, and flattens {you} under its chest."]
    toll: scar
    still: It may well blunder past. If it treads on you, it will be as surprised as you.
    sway: It will chase whatever moved last, and it dreads its master's voice.
    demands: ["The dog wants one good chase, just as far as the corner."]
    leaves: ["A whistle, and a name, shouted twice. The dog goes, looking back.", The dog finds something dreadful to roll in.]
  - name: badger
    also: [brock]
    kind: predator
    tags: [prowler]
    fits: [outdoors|under, dusk|night]
    topics: [badgers]
    intent: to dig out whatever is hidden here
    finds_by: [smell, hearing]
    looks: "The badger is as wide as a gate, grey, with a striped face and small, bad eyes. The claws are the thing."
    omens:
      - {text: "The ground has been turned over in great rude scoops.", sign: scoops}
      - {text: "Something heavy has a path through here.", sign: heavy path}
      - {text: "A wasps' nest lies dug out and licked clean.", fits: [green, outdoors], sign: wasps' nest}
    clue: "Whatever is about is heavy, digs for its dinner, and hides from nobody."
    signs:
      sight: ["a white stripe, swinging from side to side."]
      hearing: ["snuffling and grumbling, from something that fears nobody.", "long claws, raking earth."]
      smell: ["earth, worms and old musk."]
      taste: ["a coarse grey hair in the mouthful."]
      touch: ["a slow, rolling tread that shakes down crumbs of soil."]
    steps:
      - - A badger shoulders into view, grumbling to itself.
        - A badger comes trundling along its usual road, which is this one.
      - - The badger's snout comes round to {you} and stays there, working.
        - The badger blows the dust from its nose and takes a good long pull of {you}.
      - - The badger comes straight on, through whatever is in the way.
        - The badger's claws go in, and the ground comes up in slabs.
      - The badger tears the place apart, and leaves no shelter worth the name.
    seizes: ["A forepaw like a spade comes down across {you}."]
    toll: ruin
    still: It is half blind but its nose is not. It will get to you in its own time.
    sway: It would rather have worms, and no fuss.
    demands: ["The badger wants to be told where the ground is soft and wormy."]
    leaves: [The badger finds a worm and forgets everything else., "The badger has an appointment with a rotten log, and keeps it."]
  - name: rat pack
    also: [rat]
    kind: predator
    tags: [prowler]
    fits: [under|indoors|water|people, away]
    topics: [rats]
    intent: to have this place to itself
    finds_by: [smell, hearing, tracks]
    looks: "The rats are brown and greasy, with yellow teeth and nicked ears. No two are looking the same way."
    slim: true
    omens:
      - {text: "Everything here has been gnawed a little.", sign: toothmarks}
      - {text: "There is a greasy smear along the edge of things.", sign: greasy smear}
    clue: "Whatever is about has teeth, keeps to the edges, and is more than one."
    signs:
      sight: ["eyes, in pairs, low down. More each time you count."]
      hearing: ["claws and squabbling, on three sides.", "the drag of bare tails."]
      smell: ["stale grease and droppings. Rats, and many."]
      taste: ["whatever you nibble, a rat has been at it first."]
      touch: ["something bald and cold slides over your foot. A rat's tail."]
    steps:
      - - A rat sits up in plain view and does not trouble to hide.
        - A rat strolls out and looks {you} up and down. Others are listening.
      - - There are six rats now, and they have spread out.
        - There are rats behind as well as in front.
      - - The rats come on together, like spilled water.
        - One rat squeals, and they all start forward.
      - The rats swarm over everything, and foul what they cannot eat.
    seizes: ["Rats hang from {your} legs and ears, and more are coming."]
    toll: ruin
    still: They take stillness for weakness, and will send one to find out.
    sway: They are traders at heart, and each is a coward by itself.
    demands: ["The rats want to be told of a food store, and no lies."]
    leaves: [The rats fall out among themselves and take the quarrel elsewhere., "One rat sneers, for the look of the thing. Then there are no rats."]
  - name: mink
    also: [otter, polecat]
    kind: predator
    tags: [prowler]
    fits: [water, outdoors]
    topics: [mink]
    intent: to get between a rabbit and dry land
    finds_by: [smell, sight, hearing]
    looks: "The mink is nearly black, with wet fur in points and a white chin. It moves like something poured."
    slim: true
    omens:
      - {text: "There ought to be moorhens here.", sign: silence}
      - {text: "An eggshell lies at the water's edge.", sign: eggshell}
    clue: "Whatever is about comes out of the water, and the birds know it."
    signs:
      sight: ["something dark and sleek along the water's edge."]
      hearing: ["a small splash, with no duck to account for it."]
      smell: ["fish and burnt musk."]
      taste: ["fish scales on the stems, where a mink has dined."]
      touch: ["a wet slide worn in the bank, as wide as a mink."]
    steps:
      - - A mink humps along the water's edge, glossy as a slug.
        - A wet black head comes up at the water's edge.
      - - The mink vanishes, and comes up again on {your} other side.
        - The mink stands up to stare, and shows the white on its chin.
      - - The mink closes in, and leaves {you} only the water.
        - The mink comes up the bank in three long loops.
      - {text: "The mink's teeth meet in {your} haunch before the bank gives way under it.", gentle: "The mink hustles {you} along the water, far out of {their} way."}
    seizes: ["The mink takes {you} by the scruff and backs towards the water."]
    toll: scar
    still: It searches every hollow in turn, and yours is the fourth.
    sway: It will not go far from the water for anything.
    demands: ["The mink wants to know where the ducks roost."]
    leaves: [The mink slips away along the water and leaves hardly a mark., "A moorhen calls somewhere, and the mink goes to see about it."]
