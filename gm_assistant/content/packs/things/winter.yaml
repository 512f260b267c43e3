things:
  deep winter:
    the deep burrows:
      - {name: heap of sleepers, also: [heap, sleepers, rabbits], kind: rabbits, look: "The heap of sleepers rises and falls. There are more ribs in it than there were.", enter: "The heap of sleepers grumbles, and makes room."}
      - {name: frost, look: "The frost has come another paw's length down the entrance since yesterday."}
      - {name: bedding, look: "The bedding is thin, because some of it has been eaten. It is thicker where the oldest doe lies."}
      - {name: roots, look: "The roots have been gnawed back flush with the wall."}
      - {name: open door, also: [door, entrance], kind: hole, look: "The one open door is a blue tube through the snow, glazed by breath."}
      - {name: lowest chamber, also: [chamber], properties: [narrow], look: "The lowest chamber is as warm as the earth ever gets, and the air in it has been used many times."}
      - {name: dried clover, hidden: bedding, look: "Dried clover, one mouthful, put by since summer for whoever should need it most."}
    the white field:
      - {name: snow, also: [crust], look: "The snow has a crust like an eggshell. It will bear a rabbit going gently, and not a fox going fast."}
      - {name: drift, look: "The drift curls over at the top like a wave. Its foot is stained faintly green."}
      - {name: tracks, look: "One line of tracks crosses the field, with blue shadow in each print."}
      - {name: dock stalks, also: [stalks, dock], look: "The dock stalks stick up through the snow, rust red, with a few seeds still on."}
      - {name: fence posts, also: [posts], look: "Only the heads of the fence posts show, each in a white hat."}
      - {name: lee of a buried harrow, also: [harrow, lee], kind: machine, look: "The buried harrow shows a few iron teeth. The wind has scooped out a room behind it."}
      - {name: green grass, hidden: drift, look: "Green grass, pressed flat and alive, where the drift has kept the frost off."}
    the drifted hedge:
      - {name: snow roof, also: [snow, roof], kind: snow, look: "The snow roof lets through a blue light, and no wind at all."}
      - {name: gnawed stems, also: [stems, bark], kind: tree, look: "The gnawed stems are white as high as a rabbit can stretch. Above that, the bark is perfect."}
      - {name: thorns, also: [hedge], look: "The thorns are long and black, and each has a sleeve of ice."}
      - {name: old nest, also: [nest], look: "The old nest is a thrush's, low down, and somebody has roofed it with moss."}
      - {name: thrushes, fits: [light], look: "The thrushes sit puffed up like apples, too cold to be afraid."}
      - {name: blackthorn roots, also: [roots], properties: [narrow], look: "The blackthorn roots make a knot with a hole in it, and thorns all round the hole."}
      - {name: rosehips, hidden: old nest, look: "Rosehips, a nestful, red as robins. A mouse has been using it as a larder."}
    the fir plantation:
      - {name: firs, also: [trunks, trees], look: "The firs stand in rows, so that whichever way a rabbit looks there is a long dark aisle."}
      - {name: needles, properties: [diggable], look: "The needles are dry, and nearly warm. A squirrel has been digging in them, and not finding."}
      - {name: cones, look: "The cones have been stripped to the core, all but a few."}
      - {name: laden branch, also: [branch], kind: tree, properties: [noisy], look: "One laden branch bends nearly to the ground under its snow.", push: "The laden branch springs up, and its whole load comes down with a thump."}
      - {name: resin, kind: strong herb, look: "The resin has run down from a cut, and set in yellow tears.", eat: "The resin glues the teeth together, and is not food.", roll: "The resin pulls out some fur, and leaves the rest smelling like a tree."}
      - {name: heap of cut branches, also: [cut branches, heap, branches], kind: bush, look: "The cut branches have been thrown in a heap, and have kept their needles. It is thatched, in effect."}
      - {name: acorns, hidden: needles, look: "Acorns, five of them, a hop to the left of where the squirrel thinks."}
    the sheepfold:
      - {name: ewes, also: [sheep], look: "The ewes stand packed in the corner, with snow on their backs that does not melt. It is warm among their legs."}
      - {name: hay, look: "The hay has been dragged from the rack and trodden on. There is clean stuff at the edges."}
      - {name: wool, look: "The wool flutters along the wire. A few wisps have blown down within reach."}
      - {name: stone walls, also: [wall], look: "The stone walls are built without mortar, and whistle."}
      - {name: hay rack, also: [rack], look: "The hay rack stands on legs, with a little roof. Things fall through it and are trodden in underneath."}
      - {name: sheep dung, also: [dung], look: "The sheep dung is the only thing here that is not frozen."}
      - {name: hole at the foot of the wall, also: [hole], properties: [narrow], look: "The hole at the foot of the wall was left on purpose, for water or for rabbits. It has a stone lintel."}
      - {name: wire, kind: fence, look: "The wire runs along the top of the wall, barbed, and has combed a little wool off every ewe who tried it."}
      - {name: sheep nuts, hidden: hay rack, kind: seed, look: "Sheep nuts, a good scatter of them, tasting of everything that summer had."}
    the frozen beck:
      - {name: ice, also: [beck, stream], look: "The ice is grey at the sides and black in the middle, where bubbles slide along underneath."}
      - {name: reeds, look: "Each of the reeds wears a collar of ice, and they chime when they touch."}
      - {name: stepping stones, also: [stones], kind: rock, look: "The stepping stones have caps of snow. One cap has a footprint in it."}
      - {name: icicles, properties: [noisy], look: "The icicles hang from the bank in a row, like teeth. It is dark behind them.", push: "The icicles go down one after another, ringing."}
      - {name: open water, also: [water], look: "There is one patch of open water, below a stone, and it smokes."}
      - {name: undercut bank, also: [bank], kind: hole, look: "The undercut bank has a roof of frozen roots and a floor of dry gravel."}
      - {name: vole's tunnel, hidden: icicles, kind: hole, properties: [narrow], look: "A vole's tunnel, widened by the frost. It would just take a thin rabbit, and all rabbits are thin now."}
    the gritted road:
      - {name: road, look: "The road is wet and black, and a rabbit on it can be seen from either end."}
      - {name: slush, look: "The slush is brown, and does not freeze, which is not natural.", eat: "The slush is so salt that it makes the thirst worse."}
      - {name: salt, also: [grit], look: "The salt lies in pink crumbs. Deer come down for it at night.", eat: "One lick of the salt is wonderful. It stings all the way down."}
      - {name: ploughed snow, also: [snow, bank], look: "The ploughed snow is piled in dirty blocks. Whatever falls off a lorry gets rolled up in it."}
      - {name: grit bin, also: [bin], look: "The grit bin is yellow, the only colour for miles."}
      - {name: crack in the ploughed bank, also: [crack], look: "The crack goes in between two blocks of snow, and turns a corner."}
      - {name: sugar beet, hidden: ploughed snow, look: "A sugar beet, fallen from a trailer, as big as a kit and frozen sweet."}
    the turnip clamp:
      - {name: mound, also: [clamp], look: "The mound is as long as ten cows, and frozen hard. In one place the snow on it has melted."}
      - {name: frozen turnip, fixed: true, also: [turnip], properties: [dangerous], look: "The frozen turnip lies by itself on smooth snow. It did not roll there. The snow beside it has been patted down by a glove.", take: "The frozen turnip will not come: it is pegged. Something thin and bright twitches in the snow beside it.", eat: "The near side of the frozen turnip can be nibbled, at full stretch. No foot should go any closer."}
      - {name: boot prints, also: [prints], kind: mark, look: "The boot prints come from the byre and go back to it, one set a day. They always stop by the turnip."}
      - {name: paw prints, also: [tracks], look: "The paw prints are of several kinds, and all give the turnip a wide berth."}
      - {name: fork, look: "The fork has been left standing in the mound, with a robin's mark on the handle."}
      - {name: loose straw at the north end, also: [straw, loose straw], look: "The loose straw has pulled away at the north end, and is dry inside."}
      - {name: snare, hidden: frozen turnip, look: "A snare, set just where a rabbit would sit to eat. Now that it is known, it is only wire."}
    the stone byre:
      - {name: cows, also: [cattle], look: "The cows lie in a row like warm hills. Each is tied by the neck, so the feet stay where they are."}
      - {name: spilled oats, also: [oats], look: "The spilled oats lie all along the gutter, more than a rabbit could eat in a night."}
      - {name: lamp, look: "The lamp hangs on its nail, cold. When it is lit, a man is behind it.", take: "The lamp is far out of reach.", push: "The lamp is far out of reach."}
      - {name: straw, look: "The straw is deep, and clean at the back. Something has been dropped in it."}
      - {name: pail, also: [bucket], look: "The pail stands by the door, where anybody might knock it over."}
      - {name: door, look: "The door is in two halves. The lower has been kicked, and never mended."}
      - {name: gap behind the manger, also: [gap, manger], properties: [narrow], look: "The gap behind the manger is full of everything that the cows have dropped."}
      - {name: gutter, kind: ditch, look: "The gutter runs behind the cows, and is best not thought about. The oats have fallen along its clean edge."}
      - {name: woollen glove, hidden: straw, look: "A woollen glove. Unpicked, it would line a whole nest."}
    the fallen ash:
      - {name: buds, look: "The buds are black and fat, thousands of them, that were meant for the birds and the sky."}
      - {name: trunk, also: [tree, ash, bark], kind: log, properties: [food], look: "The trunk lies along the ground like a wall, with young grey bark on the upper limbs. It sounds hollow near the fork.", eat: "The bark of the trunk comes off in long, wet, wonderful strips."}
      - {name: ivy, properties: [food], look: "The ivy is still green, and has not noticed yet.", eat: "The ivy is tough and bitter, and it is green, and that is enough."}
      - {name: roots, look: "The roots stand on end, higher than a man, with stones still gripped in them."}
      - {name: twigs, look: "The twigs were flung all over the snow when the tree came down."}
      - {name: pit where the roots were, also: [pit], look: "The pit where the roots were is the only unfrozen earth on the hill."}
      - {name: woodpecker's hole, hidden: trunk, kind: hole, properties: [narrow], look: "A woodpecker's hole, split wider by the fall, and now at ground level. It is dry, and lined with chips."}
    the keeper's cottage:
      - {name: window, also: [cottage, house], look: "The window has a shape in it sometimes, that stands and looks out at the snow for tracks."}
      - {name: sprouts, look: "The sprouts stand in a row on their knobbly legs, in full view of the window."}
      - {name: wire loops, also: [loops, snares, wire], kind: trap, look: "The wire loops hang on a nail by the door. There are more nails than loops: the rest are out.", gnaw: "The wire loops are out of reach, and wire is not for teeth.", push: "The wire loops swing on their nail, and chime.", take: "The wire loops hang too high."}
      - {name: swept path, also: [path], look: "The swept path takes no prints. It is the one way to come here and leave no word of it."}
      - {name: ash heap, also: [ashes], kind: earth, properties: [smelly], look: "The ash heap is grey and faintly warm. The kitchen throws other things on it too."}
      - {name: woodpile, properties: [narrow], look: "The woodpile is stacked against the chimney wall, and the gaps at the back are warm.", enter: "The woodpile has a crooked passage in it, and warm bricks at the end."}
      - {name: carrot peelings, hidden: ash heap, kind: vegetable, look: "Carrot peelings, a whole curl of them, hardly singed."}
    the bare tops:
      - {name: heather, properties: [food], look: "The heather is black and flat, and hisses. There are green tips on the side away from the wind."}
      - {name: white hare, also: [hare], look: "The white hare is a lump of snow with an eye. It has been watching for some time."}
      - {name: wind, look: "The wind can be seen up here, in long white ropes."}
      - {name: view, look: "The view is all white, with a few black stitches: walls, the road, the firs, one thread of smoke."}
      - {name: frozen peat, also: [peat], look: "The frozen peat has been scoured bare, and rings like iron."}
      - {name: chinks of the cairn, also: [cairn, chinks], kind: gap, properties: [narrow], look: "The cairn is a heap of stones that men add to, for no reason. It is full of chinks, and one has something bright in it."}
      - {name: tin whistle, hidden: chinks of the cairn, kind: tin, look: "A tin whistle, a shepherd's. When the wind gets into it, every dog for a mile looks up."}
    the warm spring:
      - {name: spring, also: [water, pool], look: "The spring comes up through sand, which dances.", eat: "The spring is as warm as a mouth, and tastes of iron.", touch: "The spring is warm. The paw does not believe it, and goes in again.", enter: "The spring is warm up to the belly. It is coming out again that will cost."}
      - {name: cress, look: "The cress is so green that it hurts to look at. It has been cropped in neat shares."}
      - {name: moss, look: "The moss is deep and dripping. One cushion of it has a pulse."}
      - {name: steam, properties: [cover], look: "The steam stands over the water and turns to frost on every twig. Shapes in it are hard to be sure of.", enter: "In the steam, a rabbit is one more grey shape."}
      - {name: tracks, look: "The tracks come in from every side, like the ribs of a leaf."}
      - {name: ferns under the rock, also: [ferns, rock], look: "The ferns hang down over the rock, and behind them it is always a mild, wet evening."}
      - {name: sleeping frog, hidden: moss, look: "A sleeping frog, who has been here every winter for nine years, and hears everything."}
    the lead mine:
      - {name: bats, look: "The bats hang in rows, wrapped up, with dew on them. They breathe about once in a while.", listen: "The bats make no sound at all.", touch: "The bats are out of reach, and had better not be woken."}
      - {name: props, look: "The props are furred with white mould, and bent at the knee.", push: "The props groan, and a long trickle of grit comes down. Once is enough.", gnaw: "The props are soft as cheese, and they are holding up the hill."}
      - {name: tunnel, also: [dark], look: "The tunnel is as tall as a man stooping, and goes back until even the echo gives up."}
      - {name: iron cart, also: [cart], look: "The iron cart has rusted to its rails. There is a ledge behind it."}
      - {name: pool, also: [water], kind: poison, look: "The pool is clear, and has an orange rim. Nothing lives in it."}
      - {name: crawl behind the fallen prop, also: [crawl], properties: [narrow], look: "The crawl goes in behind a fallen prop, and has dry sand for a floor."}
      - {name: candle end, properties: [tempting], hidden: iron cart, kind: small thing, look: "A candle end, left by the last man out. Rats think very highly of tallow."}
