things:
  downland farm:
    the home bank:
      - {name: roots, look: "The elder's roots come through the roof and go on through the floor. Every kit in the warren has cut its teeth on them."}
      - {name: chalk, also: [wall], look: "The chalk is dry and white, and scored all over by the claws of does long gone. One patch has been stopped up with newer earth."}
      - {name: bedding, look: "The bedding is last summer's grass, with a little of everybody's fur in it."}
      - {name: entrance, also: [mouth, door], look: "The entrance is a ring of grey, with nettles across it. The sill is dark from being chinned."}
      - {name: nursery burrow, also: [nursery, next burrow], look: "The nursery burrow is plugged with earth from outside. Something small is hiccuping behind the plug.", listen: "In the nursery burrow, several very small rabbits are treading on each other.", enter: "The nursery burrow is shut, and the doe who shut it would have views."}
      - {name: deep run under the elder, also: [deep run, run, tunnel], properties: [narrow], look: "The deep run goes down between two roots, and turns twice. No spade has ever found the end of it."}
      - {name: sleepers, kind: rabbits, look: "The sleepers lie in a heap, nose to flank, and it is hard to say how many there are. One hind foot is running somewhere."}
      - {name: blue bead, hidden: chalk, kind: trinket, look: "A blue bead, walled up in a pocket of its own. Somebody's grandmother carried it a long way, and told nobody."}
    the far field:
      - {name: grass, look: "The grass is thin and wiry. The sheep have had the best, and what is left would not hide a vole."}
      - {name: dry ditch, also: [ditch], look: "The dry ditch runs most of the way to the hedge, just deeper than a rabbit's ears. At one spot the leaves in it stir, with no wind."}
      - {name: hedge, kind: thorn, look: "The hedge is old hawthorn, laid once and let go. It is a long way off from almost everywhere."}
      - {name: molehills, look: "Seven molehills, in a line. The last is still dark and damp."}
      - {name: sheep dung, also: [dung, droppings], look: "The sheep dung lies about in little heaps, some of it quite fresh."}
      - {name: wool, look: "A twist of grey wool hangs from a thistle, where a ewe scratched herself."}
      - {name: gap in the hedge, also: [gap], look: "The gap in the hedge is low and round, and polished by generations. Beyond it are thorns on every side."}
      - {name: clay drain, hidden: dry ditch, kind: pipe, look: "A clay drain opens behind the leaves, dry inside and exactly a rabbit wide."}
    the sunken lane:
      - {name: old wall, also: [wall], look: "The old wall is flint and crumbling mortar, and has sat down in the middle. One low stone is looser than the rest."}
      - {name: field gate, also: [gate], look: "The field gate has five grey bars, and is tied shut with orange string. It has not been opened this year."}
      - {name: puddles, look: "The puddles lie in the ruts, the colour of milk. A rabbit leaning over them meets another, leaning up."}
      - {name: flints, look: "The flints are white outside and black within. Where a wheel has split one, it is as sharp as a tooth."}
      - {name: cow parsley, properties: [cover], look: "The cow parsley stands three rabbits high, all lace on top. The young leaves underneath have missed the dust."}
      - {name: ruts, look: "The ruts are ribbed by a tractor's feet. The deeper one would hide a rabbit, until the tractor came back."}
      - {name: hedge, look: "The hedge leans over from the top of the bank, hazel and bramble, with its roots showing."}
      - {name: hollow under the field gate, also: [hollow], look: "The hollow under the gate was dug by rain and improved by a hare. The bottom bar makes it a roof."}
      - {name: banks, kind: slope, look: "The banks go up steeply on both sides, all ivy and old mouse holes. Anything that comes along the lane has to come past you."}
      - {name: bend, kind: path, look: "The lane turns left and takes its secrets with it. Whatever is round there would be heard before it was seen."}
      - {name: hazelnuts, hidden: old wall, look: "Hazelnuts, a dozen of them, packed in behind the loose stone by a mouse with plans."}
    the high down:
      - {name: thyme, look: "The thyme grows in tight purple cushions, warm even when the wind is not."}
      - {name: turf, also: [grass], look: "The turf is as short as a mole's fur, and has twenty kinds of leaf in every mouthful."}
      - {name: anthills, look: "The anthills are old, round and grown over. Each has a few droppings on top, where some rabbit has sat and looked."}
      - {name: barrow, kind: slope, also: [mound], look: "The barrow is a long green mound that no mole made. The turf at one end has slipped."}
      - {name: view, also: [farm], look: "The view has the whole country in it: the field, the lane, the farm with its smoke, and the black smudge of the yews."}
      - {name: lone juniper, also: [juniper], kind: thorn, look: "The lone juniper crouches with its back to the wind. Under its skirts is the only shade on the hill."}
      - {name: flint arrowhead, hidden: barrow, kind: stone, look: "A flint arrowhead, shaped like a leaf. Men were after rabbits here before there was a farm."}
    the barley:
      - {name: barley, also: [stalks, corn, crop], look: "The barley goes up in thousands of clean stalks, with whiskers at the top. Three hops in, every way is the same way."}
      - {name: poppies, look: "The poppies stand about in the barley, red as a warning, which they are."}
      - {name: wheel track, also: [aisle, tramline], kind: path, look: "The wheel track runs quite straight through the crop. Whatever hunts here walks along it."}
      - {name: field drain, also: [drain, pipe], look: "The field drain sticks out of a little bank, with a green tongue of slime. It is dry a short way in."}
      - {name: mouse's nest, also: [nest], look: "A mouse's nest is woven between three stalks, round as an apple, with no door to be seen."}
      - {name: flattened tangle by the drain, also: [tangle], kind: crop, look: "The rain has laid a tangle of barley flat, and it has grown up again at the ends. There is room underneath, and something pale."}
      - {name: partridge's eggs, hidden: flattened tangle by the drain, kind: nest, look: "A partridge's eggs, fourteen of them, the colour of clay. She would do a great deal to keep this quiet."}
    the dew pond:
      - {name: water, also: [pond, reflection], look: "The water is round, shallow and perfectly still. A rabbit looks up out of it, with the sky behind its ears."}
      - {name: footprints, also: [tracks, prints], look: "The footprints go all round the rim, one over another: hoof, claw and pad. One line is newer than the rest."}
      - {name: mud, also: [clay], look: "The mud is grey clay, pocked by hooves, with a little water in each pock. Something glints in one of them."}
      - {name: heron's feather, also: [feather], look: "The heron's feather is grey, and longer than a rabbit. It has drifted in just near enough to reach."}
      - {name: pebbles, look: "The pebbles were put here by men, to keep the cattle from treading through the bottom."}
      - {name: clump of rushes, also: [rushes, reeds], kind: reed, look: "The rushes grow in one dark clump, as stiff as spines. A hare has left a seat in the middle."}
      - {name: sheep bell, hidden: mud, kind: tin, look: "A sheep bell, no bigger than a plum, trodden into the clay. It still has its tongue."}
    the orchard:
      - {name: apple trees, also: [trees, bark], look: "The apple trees are crooked, and shaggy with lichen. The young ones wear wire round their ankles, on account of rabbits."}
      - {name: long grass, also: [grass], properties: [cover], look: "The long grass has fallen over in swathes. There are tunnels under it, and a sweetish smell."}
      - {name: ladder, properties: [noisy], look: "The ladder has leaned on one tree so long that bindweed has climbed it.", push: "The ladder slides along its bough, slowly and then not, and comes down with a crash."}
      - {name: beehives, also: [hives], kind: building, properties: [dangerous], look: "Three white beehives stand on legs along the wall. No dog goes near them twice.", listen: "The beehives hum one note, like a tractor a long way off.", push: "The note of the beehives goes up. That is as far as it is wise to take it.", enter: "Under the beehives the grass is long, and nothing with a bare nose will come looking."}
      - {name: old apples, also: [apples, windfalls], look: "The old apples are brown and wrinkled as toads. There is sweetness in them yet."}
      - {name: wall, look: "The wall is warm red brick, with a pear tree pinned out flat against it."}
      - {name: split trunk of the oldest tree, also: [split trunk, trunk, oldest tree], kind: gap, properties: [narrow], look: "The oldest tree has split to the ground and gone on living. The crack lets in a rabbit, sideways."}
      - {name: farmhouse, kind: building, also: [house], look: "The farmhouse stands with its back to the trees, but it has a window there. A thread of smoke says that it is awake."}
      - {name: sound apple, hidden: long grass, look: "One sound apple, yellow and whole, that the grass has kept all this time."}
    the farmyard:
      - {name: kennel, look: "The kennel is tarred black, with a chewed doorway. It is too dark inside to be sure that it is empty.", enter: "The kennel is dog from floor to roof. No rabbit's legs will go further than the sill."}
      - {name: chain, look: "The chain lies slack on the concrete. It has scraped a half circle, and outside that line a rabbit is safe from whatever wears it."}
      - {name: hens, also: [chickens], fits: [light], look: "The hens pick about, complaining. Anything that startled them would be heard in the next parish."}
      - {name: sheet of tin, also: [tin], kind: tool, look: "The sheet of tin is held by one nail. It lifts, thinks, and drops. Something has been pushed in behind it.", push: "The sheet of tin booms like thunder.", use: "The sheet of tin would make a great noise, if shoved."}
      - {name: muck heap, also: [muck, manure, dung, midden], kind: dung, look: "The muck heap steams in its corner, as high as a cow."}
      - {name: tractor, look: "The tractor is asleep, with mud drying on its great back feet. It drips one black drop at a time."}
      - {name: dark under the feed trough, also: [feed trough, trough], kind: vessel, look: "The feed trough stands on two blocks. The dark under it is a rabbit high, and floored with husks."}
      - {name: dog biscuit, properties: [tempting], hidden: sheet of tin, look: "A dog biscuit, put by for later. Its owner would follow it anywhere."}
    the hay barn:
      - {name: bales, look: "The bales go up like stairs, all the way to the rafters."}
      - {name: loose hay, also: [hay], look: "The loose hay lies in a drift by the wall. One hollow in it is rounder than chance would make it."}
      - {name: door, look: "The door is as big as a field, and runs on a wheel. It has been left open by the width of a cat."}
      - {name: mice, look: "The mice keep to their roads along the wall, and stop to stare. They know everything that comes in here, and when."}
      - {name: rafters, kind: ceiling, look: "The rafters are hung with old cobweb. There is a white splash under one, where an owl sometimes sits."}
      - {name: baler twine, also: [twine, string], look: "The baler twine lies about in orange loops."}
      - {name: crack between two bales, also: [crack], properties: [narrow], look: "The crack between the bales goes back a long way, and is warm at the end."}
      - {name: hen's egg, properties: [tempting], hidden: loose hay, kind: small thing, look: "A hen's egg, laid in secret. A rat, a stoat or a fox would rather have this than a chase."}
    the kitchen garden:
      - {name: lettuces, look: "The lettuces sit in a row, each as big as a doe, and not one has a bite out of it."}
      - {name: carrots, look: "The carrots show only their feathers, and a rim of orange where the rain has washed the soil."}
      - {name: beans, also: [bean poles], properties: [cover], look: "The beans wind up their poles into a green tent. The lowest pods are just in reach."}
      - {name: netting, also: [net], properties: [dangerous], look: "The netting is black and fine, and hard to see until it is round a leg. It is pegged at every corner but one."}
      - {name: scarecrow, also: [coat on a stick, coat, pocket, sleeve], look: "The scarecrow is a coat on a stick, with a turnip's idea of a face. One pocket hangs low, with something in it.", push: "The scarecrow swings round with one sleeve out, exactly like a man, and then goes back to being a coat.", smell: "The scarecrow smells of mildew, and of a man who has not worn it for years."}
      - {name: fence, look: "The fence is wire, on posts, and goes into the ground everywhere except behind the rhubarb."}
      - {name: watering can, look: "The watering can stands with its long nose in the air, sweating."}
      - {name: rhubarb leaves, also: [rhubarb], kind: bane, look: "The rhubarb leaves are as wide as a burrow's roof, and it is green dusk beneath them. They are for hiding under, never for eating.", enter: "Under the rhubarb leaves the rain, the sun and the farmhouse all go away."}
      - {name: packet of seeds, hidden: scarecrow, kind: seed, look: "A packet of seeds, with a lettuce painted on it. Carried home and spilled, who knows?"}
    the chalk pit:
      - {name: chalk face, also: [cliff, face, chalk], kind: slope, look: "The chalk face goes straight up, with a seam of black flints across it. Bits come down by themselves."}
      - {name: rubble, look: "The rubble lies in a long fan, and every piece of it is loose. There is a curled shape in one lump."}
      - {name: rusted bucket, also: [bucket], look: "The rusted bucket lies on its side, with lace for a bottom."}
      - {name: jackdaws, fits: [light], look: "The jackdaws shuffle along their ledges, grey-headed, passing remarks. Nothing enters the pit without their saying so."}
      - {name: ledges, look: "The ledges go up the side like a broken stair. A rabbit could manage the first three."}
      - {name: fallen slab, also: [slab], properties: [narrow], look: "The fallen slab leans on its neighbour, and leaves a wedge of dark that narrows to nothing.", enter: "Under the fallen slab there is stone on both shoulders, and room for nobody else."}
      - {name: stone snail, hidden: rubble, kind: stone, look: "A snail made of stone, ribbed and coiled. A storyteller could live on it for a winter."}
    the yew wood:
      - {name: yews, also: [trees, trunks], properties: [dangerous], look: "The yews are red, fluted and older than the warren's oldest story. Every part of them is poison.", eat: "Not the yews. Even a kit knows that.", gnaw: "Not the yews. Even a kit knows that."}
      - {name: needles, look: "The needles lie deep and brown, and take no print. In one place they have been scraped together."}
      - {name: roots, look: "The roots lie about on top of the ground like sleeping snakes."}
      - {name: toadstools, look: "The toadstools stand in a ring, with nothing in the middle."}
      - {name: white stone, look: "One white stone lies where no stone should be. Somebody carried it here."}
      - {name: cage of low branches, also: [low branches, branches, cage], kind: bush, look: "The low branches have come down and rooted, close as bars. Nothing with wings could open them in there."}
      - {name: antler, hidden: needles, look: "An antler, with three points, dropped by a roebuck and hardly gnawed."}
    the old sett:
      - {name: tunnels, look: "The tunnels are wide and low, with claw marks as far apart as a rabbit's ears."}
      - {name: bracken bedding, also: [bedding, bracken], look: "The bracken bedding has gone to brown dust on top. It has not been changed for a long time, and badgers are particular."}
      - {name: draught, look: "The draught comes from below, steady and cool. There is another way out, behind something."}
      - {name: grey hairs, also: [hairs], look: "The grey hairs are caught on a root, coarse as grass stems. They are old enough to snap."}
      - {name: earth fall, also: [fall], kind: earth, look: "The earth fall blocks one tunnel nearly to the roof. The dust on it moves."}
      - {name: side shaft barely a rabbit wide, also: [side shaft, shaft], kind: hole, properties: [narrow], look: "The side shaft was dug by somebody's rabbit ancestors, who lodged here and kept out of the way."}
      - {name: back door, hidden: earth fall, kind: hole, properties: [narrow], look: "A back door, behind the fall: a rabbit's width of tunnel, with roots and fresh air at the end."}
    the water meadow:
      - {name: grass, look: "The grass is so thick and so green that it squeaks."}
      - {name: brook, also: [stream, water, river], look: "The brook is two long jumps wide, and clear to the gravel. Under the near bank something dark and leafy is waving."}
      - {name: cattle, also: [cows], look: "The cattle stand about up to their ankles, and all turn to look at once. A fox does not care to go among them."}
      - {name: plank, also: [bridge], kind: bridge, look: "The plank goes across the brook, green and bowed. It is one rabbit wide."}
      - {name: cowpats, also: [dung], look: "The cowpats lie like lids, each with its ring of rank grass."}
      - {name: roots of the pollard, also: [pollard, willow, roots], kind: root, look: "The pollard stands on its roots as if on tiptoe. Between them is the only dry room in the meadow."}
      - {name: watercress, hidden: brook, look: "Watercress, a whole bed of it, where the cattle cannot reach."}
