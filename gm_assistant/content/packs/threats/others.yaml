threats:
  - name: gunman
    also: [hunter, shooter, man with a gun, poacher]
    kind: human
    tags: [walker]
    fits: [outdoors, farm, dawn|day|dusk]
    topics: [guns]
    harsh: true
    intent: to go home with a rabbit for the pot
    finds_by: [sight, hearing, tracks]
    looks: "The man stands very still for a man. He carries a long stick that he is careful where he points."
    omens:
      - {text: "A red tube lies on the ground and smells of burning.", sign: red tube}
      - {text: "The pigeons are flying very high today.", sign: pigeons}
    clue: "It is a man's doing, and one who can do harm from a long way off."
    signs:
      sight: ["a man standing far too still, with a stick that shines.", "a flat cap, moving slowly along the skyline."]
      hearing: ["a click, oiled and exact. A gun being closed.", "boots, trying to be quiet."]
      smell: ["gun oil, tobacco, and a bag that has held rabbits."]
      taste: ["a grey bead in the mouthful, soft and sweetish. Shot."]
      touch: ["a slow tread in the ground, with long waits in it. A man, hunting."]
    steps:
      - - A man comes along with a gun broken over his arm.
        - What seemed a post shifts its feet. It is a man, with a gun.
      - - The man stops, and closes the gun without looking at it.
        - The man feeds two red tubes into the gun, and starts to walk the cover.
      - - The gun comes up, and its two black eyes find {you}.
        - A click. The man has stopped breathing.
      - The air splits. Something hot goes through {your} flank, and the man walks on.
    toll: scar
    still: He sees only what moves. Stillness will serve, unless he walks right onto you.
    sway: He will not shoot towards livestock or a house, and he hates to be cold.
    leaves: [The man looks at the sky and turns for home., "A shot, two fields off. He has found the pigeons."]
  - name: trapper
    also: [keeper, gamekeeper]
    kind: human
    tags: [walker]
    fits: [outdoors, farm]
    topics: [snares]
    intent: to set a wire on every run
    finds_by: [tracks, sight, hearing]
    looks: "The man walks with his eyes on the ground, and reads it nearly as well as a rabbit. His pockets clink."
    omens:
      - {text: "A peg of new white wood stands beside the run.", sign: white peg}
      - {text: "Somebody has been kneeling here.", sign: knee marks}
    clue: "It is a man's doing, and he knows where rabbits run."
    signs:
      sight: ["a thin bright loop, just at the height of your head. Snares.", "twigs stuck in a row, to steer a rabbit one way. A trapper's work."]
      hearing: ["a mallet, tapping in a peg. Then, further on, another."]
      smell: ["brass, and hands rubbed with earth to hide them. A trapper."]
      taste: ["apple, cut with a knife. No apple falls in slices."]
      touch: ["one whisker meets something cold and thin, and it sways. Wire."]
    steps:
      - - A man is working along the runs, stooping every few yards.
        - A man with a sack is walking slowly, reading the ground.
      - - The man finds {your} prints, and takes more wire from his pocket.
        - The man kneels just where {your} path goes, and does something small.
      - - There is a loop on every way out now, and the man is coming back.
        - Brass glints to the left, and to the right. The man stands back to look.
      - The man pegs down his last wire. No run here is safe any more.
    seizes: ["A wire whispers, and draws tight round {you}."]
    toll: ruin
    still: Wires catch only those who move. But he will be back to look at them.
    sway: He sets wires where he sees tracks. Tracks can be made to lie.
    leaves: [The man straightens his back and trudges off. You are past his wires., "The sack goes over the shoulder, and the boots go over the hill."]
  - name: ferreter
    also: [ferret]
    kind: human
    tags: [prowler]
    fits: [under, farm, dawn|day]
    topics: [ferrets]
    intent: to drive every rabbit up into the nets
    finds_by: [smell, hearing]
    looks: "There is a man with nets, and something in his sack is moving by itself, long and pale."
    slim: true
    omens:
      - {text: "There were boots overhead. They have not gone away.", sign: sound of boots}
      - {text: "The draught from one entrance has stopped.", sign: draught}
    clue: "Men are at the holes, and have brought something that fits down them."
    signs:
      sight: ["the daylight at the entrance is cut into little squares. Nets."]
      hearing: ["a box lid, overhead. Then a small bell, underground. Ferret."]
      smell: ["stoat, but tame: straw, milk and men. Ferret."]
      taste: ["tarred string, across the mouth of the run. A net."]
      touch: ["pegs going in above, one thud at each entrance."]
    steps:
      - - Men are moving about overhead, quietly, from hole to hole.
        - A box is set down overhead. Something in it scratches.
      - - A bell tinkles in the run. They have put a ferret down.
        - A musky stink comes down the run, with a bell behind it.
      - - The ferret rounds the bend, white as a root, and sees {you}.
        - Two pink eyes fill the tunnel.
      - Spades break in from above. These runs will never be safe again.
    seizes: ["A purse net closes round {you} and draws shut."]
    toll: ruin
    still: The ferret tries every run. A blind run with a thin wall is the only hope.
    sway: The men net only the holes that they can see.
    leaves: ["The ferret is called up, and the boots go away.", "Pegs are drawn, one by one. The draught comes back."]
  - name: child
    also: [boy, girl]
    kind: human
    tags: [walker]
    fits: [outdoors|indoors, people|town, day|dusk]
    topics: [being picked up]
    intent: to have a rabbit to keep
    finds_by: [sight, hearing]
    looks: "The child is a small human, sticky and quick, with its eyes nearer the ground than most."
    omens:
      - {text: "A small mitten has been dropped here.", sign: mitten}
      - {text: "Somebody is singing the same few notes over and over.", sign: singing}
    clue: "It is a human, but a small one, with nothing to do."
    signs:
      sight: ["a small human, crouching, holding out a leaf."]
      hearing: ["a whisper louder than most shouts: \"Bunny!\""]
      smell: ["jam, soap and rubber boots."]
      taste: ["a carrot, peeled, laid at the end of a string."]
      touch: ["quick, stamping steps, with a skip in them."]
    steps:
      - - A child comes along, poking things with a stick.
        - A child is squatting not far off, explaining something to a snail.
      - - The child sees {you}, and goes quiet with love.
        - "\"Here, bunny,\" says the child, and starts to shuffle forward."
      - - The child creeps up with a coat held out wide.
        - The child's patience runs out. It charges, arms wide.
      - The child carries {you} a long way in a coat before being made to let go.
    seizes: ["A coat comes down over {you}, and two arms after it."]
    toll: astray
    still: The child has all day, and will take stillness for tameness.
    sway: It goes wherever it is called from, on the third call.
    leaves: ["A voice calls a name, three times. The child trails off.", "The child finds a better stick, and forgets."]
  - name: human
    also: [man, woman, farmer, gardener]
    kind: human
    tags: [walker]
    fits: [outdoors|indoors, people, dawn|day|dusk]
    topics: [humans]
    intent: to stop up every gap a rabbit could use
    finds_by: [sight, tracks, hearing]
    looks: "The human goes up and up: boots, legs, coat, and a face too far away to read."
    omens:
      - {text: "A mug stands on a post and is still steaming.", sign: mug}
      - {text: "A roll of new wire leans in the corner.", sign: roll of wire}
    clue: "A human is at work here, and has only stepped away."
    signs:
      sight: ["a pair of boots, and a long way up, somebody frowning."]
      hearing: ["a door, a cough, and a bucket being set down."]
      smell: ["tea, wool and creosote. A human, at work."]
      taste: ["pepper on the leaves. Somebody here is at war with rabbits."]
      touch: ["the bite of a spade comes through the ground."]
    steps:
      - - A human comes out, and stands looking at something nibbled.
        - A human comes round the corner with a barrow, and stops.
      - - The human follows the nibbling, stem by stem, towards {you}.
        - The human has found a dropping, and is taking it personally.
      - - A shout. The human is coming, with a rake.
        - Boots, coming fast, and a long shadow with a spade.
      - Boards, bricks and wire go over every gap. This place is shut to rabbits.
    seizes: ["A bucket comes down over {you}, and a brick goes on top."]
    toll: ruin
    still: Humans look straight at still things and do not see them.
    sway: Any bell that rings indoors will fetch them away.
    leaves: ["Something rings indoors, and the human goes to obey it.", "The human says a short word and goes in for tea."]
  - name: tractor
    also: [mower, harvester, combine, digger, bulldozer]
    kind: human
    tags: [machine]
    fits: [open, farm|people, green, dawn|day|dusk]
    topics: [machines]
    intent: to go over every yard of this ground
    finds_by: []
    looks: "It is as big as a shed, with a man shut in its head. It has no nose, and does not turn aside."
    omens:
      - {text: "There is a blue smell on the wind.", sign: blue smell}
      - {text: "Gulls are gathering as if they had been promised something.", sign: gulls}
    clue: "It is nothing alive. It is hot, heavy, and belongs to men."
    signs:
      sight: ["a smear of smoke, and under it, wheels taller than a thorn bush."]
      hearing: ["an engine, going up and down, one strip nearer each time."]
      smell: ["hot oil and bruised earth."]
      taste: ["soot, settling on everything. An engine is working upwind."]
      touch: ["a shudder in the ground that gets into your teeth."]
    steps:
      - - A tractor coughs, catches, and starts along the far edge.
        - A tractor noses in at the far side, and lowers something that spins.
      - - The tractor turns, and the next strip is much nearer.
        - The standing ground is half what it was. The tractor comes round again.
      - - The tractor fills the sky. Stones jump on the ground.
        - The wheels are overhead, and the noise has become a kind of dark.
      - The tractor goes over everything. What was shelter here is flat.
    toll: ruin
    still: It is not looking for you, and that is the trouble. It will not go round.
    sway: Nothing turns it. But it keeps to straight lines, and never does the edges.
    leaves: [The engine dwindles and stops. The quiet rings., "The tractor finds the gate, and takes its din elsewhere."]
  - name: traffic
    also: [car, lorry, truck, van, train]
    kind: human
    tags: [machine]
    fits: [road, outdoors]
    topics: [roads]
    intent: to get somewhere else, through anything
    finds_by: []
    looks: "Each one has two eyes and no face. They keep to their path, faster than anything can think."
    omens:
      - {text: "A crow walks along the edge of the way and waits.", fits: [light], sign: crow}
      - {text: "The ground has begun to hum.", sign: hum}
    clue: "It is nothing alive. It keeps to the hard ground, and comes very fast."
    signs:
      sight: ["two lights, side by side, growing without seeming to move."]
      hearing: ["a long tearing sound, far off, rising."]
      smell: ["scorched metal and fumes, laid fresh along the way."]
      taste: ["black grit on every blade. Things pass here fast."]
      touch: ["a tremble underfoot, well ahead of the noise."]
    steps:
      - - Something roars by, and the wind of it flattens everything.
        - A hum becomes a howl, goes by, and becomes a hum.
      - - Another, and another. The gaps are getting shorter.
        - They are coming from both ways now.
      - - Lights swing round and fix on {you}. The world goes white.
        - A horn. Something huge is braking, and it will not be enough.
      - {text: "Something clips {you} and is gone, without ever knowing.", gentle: "The wind of it rolls {you} down the bank, a long way from the path."}
    toll: scar
    still: At the edge, you are safe for ever. In the middle, not at all.
    sway: It cannot be turned, but it comes in flocks, with a hush between.
    leaves: ["The last of it dwindles away, and the way lies empty.", "The roar is behind you now, and is nothing to do with you."]
  - name: storm
    also: [thunderstorm, downpour, gale]
    kind: weather
    fits: [outdoors, green]
    topics: [storms]
    intent: to wash out every scent and path
    finds_by: []
    looks: "The storm is a dark wall with a bright edge, and it is leaning this way."
    omens:
      - {text: "The air is thick and the flies are low.", sign: thick air}
      - {text: "The leaves are showing their pale sides.", sign: pale leaves}
      - {text: "The light has gone the colour of a bruise.", sign: light}
    clue: "It is no animal. The weather is about to break."
    signs:
      sight: ["a cloud like an anvil, with a grey skirt of rain."]
      hearing: ["a mutter below the edge of the sky. Thunder."]
      smell: ["wet dust and metal. A storm, and soon."]
      taste: ["the air fizzes on your tongue. Thunder coming."]
      touch: ["your fur lifts by itself. One fat drop hits your nose."]
    steps:
      - - Thunder walks along the edge of the sky.
        - The far hills go out behind a grey curtain. A storm is coming.
      - - The wind turns cold, and the first drops hit like thrown gravel.
        - Lightning shows everything at once, and takes it away.
      - - The rain comes down in a wall. There is no smelling or hearing anything.
        - Hail. The ground is jumping with it.
      - The storm breaks right overhead. When it has passed, every path is gone.
    toll: astray
    still: You will be soaked to the skin, and a wet rabbit is a cold one.
    sway: There is no turning it. Anything with a roof will do.
    leaves: ["The storm grumbles off elsewhere, and everything drips.", "The rain thins to a glitter, and the smells come back one by one."]
  - name: flood
    also: [floodwater, rising water]
    kind: weather
    fits: [water|under]
    topics: [drowning]
    intent: to fill every low place
    finds_by: []
    looks: "The water is brown, and carries sticks. It is a little further up each time you look."
    omens:
      - {text: "The worms are all on the move.", fits: [green], sign: worms}
      - {text: "The beetles are climbing.", fits: [green], sign: beetles}
      - {text: "The ground is wetter than it was.", sign: wet ground}
    clue: "It is no animal. Water is on its way, and low ground is the wrong place."
    signs:
      sight: ["a bright thread of water, feeling its way along the ground."]
      hearing: ["a gurgle, where there has never been one. Water, rising."]
      smell: ["cold mud, from somewhere else. Floodwater."]
      taste: ["the wet here is brown and gritty. It has come a long way, fast."]
      touch: ["your prints fill with water as you lift your feet."]
    steps:
      - - Water is creeping in along the lowest ground.
        - A tongue of brown water slides into view, carrying a straw.
      - - The water is over {your} feet, and has begun to pull.
        - The water has joined up behind {you}.
      - - The dry ground is down to a strip, and the strip is crumbling.
        - The water is at {your} chest, and full of sticks.
      - The water lifts {you} like a leaf, and sets {them} down somewhere else.
    toll: astray
    still: It will come up to meet you, a whisker at a time.
    sway: It always takes the lowest way. Dig it a lower one.
    leaves: [The water stops climbing. It leaves a line of straws to show how far it got., "The water loses heart, and starts to find its way back down."]
  - name: fog
    also: [mist]
    kind: weather
    fits: [outdoors, dawn|dusk|night]
    topics: [getting lost]
    intent: to make every direction the same
    finds_by: []
    looks: "The fog has no edge to look at. Things just stop being there."
    omens:
      - {text: "The far things have gone soft at the edges.", sign: haze}
      - {text: "Every cobweb is hung with beads.", sign: cobwebs}
    clue: "It is no animal. The air is thickening, and soon eyes will be no use."
    signs:
      sight: ["the low ground is filling up with white."]
      hearing: ["far sounds seem near and near ones far. Fog is coming."]
      smell: ["wet wool and nothing else. Fog is smothering the scents."]
      taste: ["the air has a flat, cold wetness."]
      touch: ["tiny drops are gathering on your whiskers."]
    steps:
      - - Fog is rising out of the low ground.
        - A white wall is coming over the ground, without a sound.
      - - The fog takes the landmarks, one at a time.
        - Near things loom and far things are gone. The fog has {you}.
      - - The world is one hop wide, and things are moving just outside it.
        - There is no behind or before. Even {your} own trail has been licked away.
      - When the fog thins at last, this is not the place it was.
    toll: astray
    still: You will not get lost. You will not see what is coming, either.
    sway: It lies low. Any rise in the ground will lift you out.
    leaves: ["A breath of wind, and the fog comes apart like old wool.", "The fog lifts its skirts. Everything is just where it was."]
  - name: blizzard
    also: [snowstorm, whiteout]
    kind: weather
    fits: [outdoors, winter]
    topics: [freezing]
    intent: to bury every hole and track
    finds_by: []
    looks: "The snow is coming sideways, and there is no more sky or ground in it."
    omens:
      - {text: "The sky is low and yellow.", sign: yellow sky}
      - {text: "The sheep have all turned their backs to the north.", sign: sheep}
    clue: "It is no animal. There is a great weight of snow on the way."
    signs:
      sight: ["the next hill has been rubbed out. Snow, coming fast."]
      hearing: ["a hiss, miles wide."]
      smell: ["a clean, iron nothing. Heavy snow."]
      taste: ["one flake, dry as chaff. There are more behind it."]
      touch: ["the wind has gone round, and finds the skin under your fur."]
    steps:
      - - A few dry flakes go by, sideways.
        - The wind gets up, and there is snow in its teeth.
      - - The snow thickens. {your} tracks fill as fast as they are made.
        - The snow is coming flat now, and packs {your} ears.
      - - There is no ground and no sky, only a white roar.
        - The drifts are walking. One has nearly reached {you}.
      - The wind drops. Everything known is under a drift, and this is somewhere else.
    seizes: ["A drift slumps over {you}, soft and very heavy."]
    toll: astray
    still: It will bury you. Under snow is warmer than on it, for a while.
    sway: Everything has a lee side.
    leaves: [The snow thins to a few stragglers and stops., "The wind drops, and the world is very clean."]
  - name: black frost
    also: [hard frost, bitter cold]
    kind: weather
    fits: [winter, dusk|night|dawn]
    topics: [freezing]
    intent: to get into everything that is warm
    finds_by: []
    looks: "There is nothing to see. The stars are very sharp, and the twigs have begun to tick."
    omens:
      - {text: "It is very still and getting stiller.", sign: stillness}
      - {text: "Breath hangs where it was left.", sign: breath}
    clue: "It is no animal. A worse cold is coming than any so far."
    signs:
      sight: ["needles of ice, growing as you watch."]
      hearing: ["somewhere a tree cracks like a whip. The frost is deepening."]
      smell: ["nothing at all. It is too cold for smells."]
      taste: ["your tongue sticks to what it touches."]
      touch: ["the ground burns. Your ears have stopped reporting."]
    steps:
      - - The cold tightens by a notch.
        - Everything creaks. A black frost is coming down.
      - - Frost forms on {your} whiskers, and does not melt.
        - "{your} feet have begun to stick to the ground."
      - - The cold has got under {your} fur, and has begun to feel like warmth.
        - Sleep is being offered, very softly, from all sides.
      - {text: "The frost takes the tips of {your} ears before it lets go.", gentle: "The frost makes a long white blur of things. It clears somewhere else."}
    toll: scar
    still: You will grow sleepy, and that is how it wins.
    sway: It cannot get between two rabbits, or under a foot of snow.
    leaves: ["The air softens, very slightly. The worst of the cold is over.", "Somewhere, something drips. The frost has let go."]
  - name: grass fire
    also: [fire, wildfire]
    kind: weather
    fits: [outdoors, green, day|dusk]
    topics: [fire]
    intent: to eat everything downwind
    finds_by: []
    looks: "The fire is a low, ragged line, brighter than it should be, with black behind it."
    omens:
      - {text: "A black flake drifts down and comes apart.", sign: black flake}
      - {text: "The grasshoppers are all going one way.", sign: grasshoppers}
    clue: "It is no animal. Something upwind is burning."
    signs:
      sight: ["a low brown smoke, with an orange hem."]
      hearing: ["a crackle like a thousand rabbits in dry leaves."]
      smell: ["smoke, and not from any chimney."]
      taste: ["ash on the leaves, still warm."]
      touch: ["one side of you is warmer than the other, and it is the windward."]
    steps:
      - - Smoke is leaning over from upwind.
        - A thread of smoke stands up from the dry grass, and thickens.
      - - Mice and beetles stream past {you}, not caring who sees.
        - Sparks are landing ahead of the fire, and taking root.
      - - The fire jumps, and now it is on two sides.
        - The heat arrives like a wall. {your} whiskers curl.
      - The fire goes through, and leaves nothing here to eat or hide under.
    toll: ruin
    still: Above ground it will reach you. A foot of earth would be enough.
    sway: It cannot cross bare earth, nor go against the wind.
    leaves: ["The fire comes to bare ground, sulks, and goes out.", "The wind turns, and sends the fire back over its own black leavings."]
  - name: swelling sickness
    also: [myxomatosis, sickness, plague, disease, sick rabbit]
    kind: sickness
    fits: [outdoors|under, away]
    topics: [illness]
    harsh: true
    intent: to be carried home to the warren
    finds_by: []
    looks: "It shows in the eyes first, and then the ears. The rabbit who has it does not know you are there."
    omens:
      - {text: "A rabbit has sat here a long time, and for no reason.", sign: flattened patch}
      - {text: "The fleas are bad here.", fits: [green], sign: fleas}
    clue: "A rabbit has been here who was not well. It would be wise to touch nothing."
    signs:
      sight: ["a strange rabbit, hunched, with its eyes swollen shut."]
      hearing: ["thick, slow breathing, from a rabbit that should have run."]
      smell: ["rabbit, but sweetish and wrong."]
      taste: ["this was grazed by a mouth with a fever in it."]
      touch: ["a flea lands on you. It has just left somebody cold."]
    steps:
      - - A strange rabbit sits in the way, blind and swollen, turning its head.
        - A rabbit blunders by with a face too big for it. It has the swelling sickness.
      - - The sick rabbit hears {you}, and comes stumbling over for company.
        - "\"Is somebody there?\" says the sick rabbit, and turns towards {you}."
      - - The sick rabbit is near enough to touch. Its fleas are leaving it.
        - The sick rabbit leans on {you}. Small things begin to cross over.
      - The sick rabbit lies down for good. The sickness is in this ground now.
    toll: ruin
    still: It will find you by your warmth. It only wants not to be alone.
    sway: It will go where a kind voice tells it to.
    demands: ["The sick rabbit wants somebody to stay within earshot until it sleeps."]
    leaves: [The slow breathing falls behind. No flea has made the jump., "The sick rabbit wanders on, asking the air for directions."]
  - name: gut-gripe
    also: [blight]
    kind: sickness
    fits: [outdoors|indoors]
    topics: [illness]
    intent: to spoil everything good to eat here
    finds_by: []
    looks: "It is only a greyness on the leaves, hardly there."
    omens:
      - {text: "There is food here that nothing has touched.", sign: untouched food}
      - {text: "Even the slugs have left this patch alone.", fits: [green], sign: untouched patch}
    clue: "Something is wrong with the food here."
    signs:
      sight: ["a grey bloom on everything eatable. It means gut-gripe."]
      hearing: ["no chewing anywhere, not so much as a beetle. The food is bad."]
      smell: ["a musty sweetness on the food."]
      taste: ["sweet, then soapy, then numb. Spit it out: gut-gripe."]
      touch: ["what should be crisp is slimy underneath."]
    steps:
      - - There is a grey bloom on the food here, the kind that gripes.
        - A vole lies groaning beside a half-eaten meal. The food here is bad.
      - - The grey is on {your} paws now, and paws get washed.
        - The musty taste has got into {your} mouth somehow.
      - - Something turns over, low in {your} belly.
        - A cramp takes {you} like a hand.
      - The gripe wrings {you} out and passes. Nothing here is fit to eat.
    toll: ruin
    still: It cannot come to you. Only hunger can take you to it.
    sway: Bramble leaf and dry bark will settle it.
    leaves: [The food is clean from here on. The gripe is left behind., "A mouthful of something bitter and honest takes the taste away."]
  - name: wheeze
    also: [snuffles]
    kind: sickness
    fits: [under|indoors]
    topics: [illness]
    intent: to pass from nose to nose
    finds_by: []
    looks: "It shows as a wet nose, and forepaws matted from wiping it."
    omens:
      - {text: "The air in here has been breathed too often.", sign: stale air}
      - {text: "The bedding is damp.", sign: damp bedding}
    clue: "There is illness in the air of this place."
    signs:
      sight: ["black mould, spreading in the damp. It brings the wheeze."]
      hearing: ["a small wet sneeze, somewhere in the dark."]
      smell: ["stale air and sour bedding. The wheeze breeds in this."]
      taste: ["mould at the back of your throat. It brings the wheeze."]
      touch: ["the walls are sweating, and no draught moves your whiskers."]
    steps:
      - - Somewhere in the stale dark, something sneezes.
        - The air is thick and sour, and whistles in the nose. The wheeze is here.
      - - A tickle has started at the back of {your} nose.
        - A sneeze. It was {your} own.
      - - Every breath whistles. {your} nose is no more use than a stone.
        - "{your} eyes are streaming, and each breath has to be fetched."
      - The wheeze has settled in. Nobody can sleep here until it is aired.
    toll: ruin
    still: The longer you breathe this air, the surer it is.
    sway: It cannot abide a draught. One new hole would do it.
    leaves: ["Clean air, at last. The tickle fades.", "A draught gets in, and the sour air goes out."]
  - name: patrol
    also: [rival rabbit, raider]
    kind: rival
    tags: [prowler]
    fits: [outdoors|under, away]
    topics: [bullying]
    intent: to march trespassers off for questioning
    finds_by: [tracks, smell, hearing, sight]
    looks: "They are big, well-fed rabbits, all with the same nick in one ear. They move as if somebody had told them how."
    slim: true
    omens:
      - {text: "Every stone here has been chinned by the same strange buck.", sign: chin marks}
      - {text: "Droppings, in a neat line, like a border.", sign: line of droppings}
    clue: "It is rabbits' work: several, strangers, and under orders."
    signs:
      sight: ["three strange rabbits, evenly spaced, and none of them grazing."]
      hearing: ["a stamp, answered by a stamp. It is not your warren's signal."]
      smell: ["strange rabbits, well fed, all smelling of the same burrow."]
      taste: ["another warren's chin-mark, renewed this morning."]
      touch: ["heavy rabbits, moving in step."]
    steps:
      - - Three big strangers come along in file, checking the marks.
        - A strange sentry sits up, and then two more.
      - - The patrol halts at {your} prints. Two of them peel off to the sides.
        - "\"You, there. Whose are you?\" The patrol fans out."
      - - The patrol closes from three sides. "You will come with us."
        - The patrol's leader lays back his ears. The others have got behind {you}.
      - The patrol marches {you} a long way off, and promises worse next time.
    seizes: ["Two of the patrol sit on {you}, with the ease of practice."]
    toll: astray
    still: They know every hiding place here. They grew up in them.
    sway: They fear their own chief more than they dislike you.
    demands: ["The patrol wants to know how many you are at home.", "The patrol wants your word never to graze here."]
    leaves: [The patrol reaches the end of its ground and turns back as one., "The patrol agrees among itself that there was nobody there."]
  - name: rogue buck
    also: [rival buck, strange buck, big buck, rival, bully]
    kind: rival
    tags: [prowler]
    fits: [outdoors|under]
    topics: [bullying]
    intent: to beat somebody and take what is theirs
    finds_by: [sight, smell, hearing]
    looks: "He is a big, yellowish buck with both ears in ribbons, and he has not been groomed by anybody for a long time."
    slim: true
    omens:
      - {text: "Tufts of rabbit fur lie about. There has been a fight.", sign: tufts of fur}
      - {text: "Somebody has scraped long angry furrows here.", sign: furrows}
    clue: "It is a rabbit's work: one, big, and in a temper."
    signs:
      sight: ["a big buck with half an ear, walking on stiff legs."]
      hearing: ["a low growl. Few rabbits ever make that sound."]
      smell: ["a lone buck, unwashed, who has slept in the open for a month."]
      taste: ["a stranger has chinned this, right over your warren's mark."]
      touch: ["a stamp that is no warning. It is a challenge."]
    steps:
      - - A buck with half an ear is tearing up the ground, and looking to see who minds.
        - A big scarred buck is sitting in the way, on purpose.
      - - The buck runs stiff-legged past {you}, close enough to brush fur.
        - The buck scrapes, sprays, and looks at {you} to see how that went down.
      - - The buck rears, and his hind claws come round.
        - The buck leaps clean over {you}, kicking as he goes.
      - {text: "The buck rakes {you} from rib to hip, and swaggers off satisfied.", gentle: "The buck chases {you} right off his ground, and well beyond it."}
    seizes: ["The buck gets a mouthful of {your} scruff and bears down."]
    toll: scar
    still: He will take it for surrender, and want to make sure.
    sway: He was driven out of somewhere. He would give a lot to be asked in.
    demands: ["The buck wants a place in your warren, and no questions."]
    leaves: [The buck declares that he has won and goes away., "The buck finds a tussock to fight instead."]
  - name: outcast doe
    also: [rival doe, strange doe]
    kind: rival
    tags: [prowler]
    fits: [outdoors|under|indoors]
    topics: [bullying]
    intent: to take the best shelter here for herself
    finds_by: [hearing, smell, sight]
    looks: "She is thin, with a bare patch on her chest, and her eyes go everywhere."
    slim: true
    omens:
      - {text: "Somebody has begun three burrows here and finished none.", sign: half-dug burrows}
      - {text: "A mouthful of dry grass has been dropped in haste.", sign: dropped grass}
    clue: "It is a rabbit's work: a doe, alone, and in a hurry."
    signs:
      sight: ["a gaunt doe, ears flat, measuring the place with her eyes."]
      hearing: ["a stranger's teeth, grinding. A doe, and desperate."]
      smell: ["a strange doe, far from any warren, with nest-grass on her breath."]
      taste: ["everything has been cropped to the root by one hungry stranger."]
      touch: ["fresh scrapes, dug in a fury. A strange doe's."]
    steps:
      - - A gaunt doe is going from shelter to shelter, trying each.
        - A strange doe comes by at a driven trot, with grass in her mouth.
      - - The doe plants herself between {you} and {refuge}.
        - "\"Mine,\" says the doe. She means everything."
      - - The doe comes in low and grunting, forepaws going.
        - The doe's teeth snap a whisker from {your} nose.
      - The doe takes the only good shelter here, and will hold it against anyone.
    toll: ruin
    still: She will leave you alone, and take everything else.
    sway: She needs one dry hole. Dig it for her and she is a friend for life.
    demands: ["The doe wants a burrow dug for her before dark comes again."]
    leaves: [The doe gives you one long look and moves on., "The doe has no time for this. She has a nest to find."]
