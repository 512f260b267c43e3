things:
  town edge:
    the embankment burrows:
      - {name: cinders, look: "The cinders are black and light, and get into everybody's coat. In one corner they have been patted very flat."}
      - {name: bramble roots, also: [roots], look: "The bramble roots are knitted right across the ceiling. They shiver a moment before each train."}
      - {name: bedding, look: "The bedding is grass, thistledown and shredded newspaper."}
      - {name: roof, look: "The roof lets down a little grit with every train, and has never let down more."}
      - {name: entrance, also: [mouth], look: "The entrance looks out through brambles, at an orange sky that is never quite dark."}
      - {name: run behind the buried sleeper, also: [run, buried sleeper, sleeper], kind: hole, properties: [narrow], look: "The run goes in behind a buried sleeper, black and hard as iron. Nothing has ever dug through that."}
      - {name: kits, kind: rabbits, look: "The kits are asleep in a pile, with cinders in their ears. A train goes over, and one of them sighs."}
      - {name: flattened penny, hidden: cinders, look: "A flattened penny, thin as a leaf. The first doe here took it off the rail itself, on a dare."}
    the playing field:
      - {name: grass, look: "The grass is all one kind and all one length."}
      - {name: white lines, also: [lines], kind: mark, look: "The white lines run straight, turn square, and lead nowhere. Men run about between them, shouting.", eat: "The white lines taste of stone."}
      - {name: goals, also: [goalposts, net], look: "The goals are two great doorways with no burrow behind them. A rag of net hangs from one."}
      - {name: gulls, fits: [light], look: "The gulls paddle their feet to bring up worms. They would all go up together at a dog."}
      - {name: hedge, look: "The hedge is clipped square, and stuffed with things that people have finished with."}
      - {name: gap under the pavilion steps, also: [gap, pavilion, steps], properties: [narrow], look: "The gap under the pavilion steps is a missing board. Inside are dry leaves, and stripes of light."}
      - {name: tennis ball, properties: [tempting], hidden: hedge, look: "A tennis ball, bald and grey. No dog alive could think of rabbits with this going by."}
    the railway cutting:
      - {name: rails, also: [track, line], properties: [dangerous], look: "The rails are rusty at the sides and bright on top. Whatever keeps them bright comes often.", listen: "The rails sing before a train, long before. Just now they are only ticking."}
      - {name: sharp stones, also: [stones, ballast], look: "The sharp stones are all of a size, and shift noisily underfoot."}
      - {name: willowherb, properties: [cover], look: "The willowherb stands in pink ranks up both slopes. Something red is lying in among it."}
      - {name: signal, also: [red light], look: "The signal has one red eye. When it turns green, the ground begins to shake."}
      - {name: fence, look: "The fence is meant for children, and does not stop them either."}
      - {name: cable trough, also: [trough], kind: pipe, look: "The cable trough runs beside the line under little concrete lids. One lid is missing."}
      - {name: apple, hidden: willowherb, look: "An apple, thrown from a train with one bite gone."}
    the waste ground:
      - {name: buddleia, look: "The buddleia grows straight out of the rubble, and seems to prefer it."}
      - {name: broken bricks, also: [bricks], look: "The broken bricks lie in a heap, with wallpaper still on some of them."}
      - {name: mattress, look: "The mattress has moss on top and springs coming out of the side.", climb: "The mattress throws {you} gently back into the air. It is hard not to do it again."}
      - {name: doorstep, look: "The doorstep is worn hollow by feet going into a house that is not there. There is a space under one end."}
      - {name: shopping trolley, also: [trolley], look: "The shopping trolley lies on its side, a cage with the door left open."}
      - {name: broken glass, also: [glass], properties: [dangerous], look: "The broken glass glitters along one side. Small feet can go between the pieces; big ones cannot."}
      - {name: heart of the brambles, also: [brambles], kind: thorn, look: "The brambles are higher than a man, and hollow at the heart."}
      - {name: door key, hidden: doorstep, look: "A door key, still waiting for somebody to come home."}
    the allotments:
      - {name: cabbages, look: "The cabbages are blue and tight, and each is sure that it is safe under its net."}
      - {name: nets, also: [netting], properties: [dangerous], look: "The nets are held up on canes and down with bricks. They are meant for pigeons, who do not dig."}
      - {name: discs, look: "The discs spin on their strings and throw bits of rainbow about. They frighten nobody after the first day."}
      - {name: carrots, look: "The carrots are in the third plot along, thinned and weeded."}
      - {name: bean rows, also: [beans], kind: vegetable, properties: [cover], look: "The bean rows make long green tunnels."}
      - {name: compost heap, also: [compost], kind: dung, look: "The compost heap is warm, and wears a piece of carpet. Something has been thrown on it lately."}
      - {name: space behind the water butt, also: [water butt, butt], kind: gap, look: "The water butt stands on bricks against a shed. Behind it is a damp slot, with a toad."}
      - {name: bolted lettuce, hidden: compost heap, look: "A bolted lettuce, thrown out whole for the crime of being tall."}
    the potting shed:
      - {name: clay pots, also: [pots], look: "The clay pots stand inside each other, in towers that do not look steady."}
      - {name: twine, look: "The twine comes out of a hole in a tin, and smells of tar."}
      - {name: tools, also: [sharp things], look: "The tools hang on their nails by size, with their teeth showing."}
      - {name: seed trays, also: [trays, seedlings], kind: vegetable, look: "The seed trays are full of seedlings with two leaves each. It would take a hundred to make a mouthful.", fixed: true, take: "The seed trays have nothing in them big enough to carry."}
      - {name: shelf, look: "The shelf can be reached by way of a sack and a stool. There is a paper bag at the back of it."}
      - {name: door, look: "The door has swollen, and sticks a rabbit's width from shut."}
      - {name: gap behind the sacks, also: [gap, sacks], look: "The sacks lean together like sleeping pigs, and leave a gap along the wall."}
      - {name: cobwebs, kind: web, look: "The cobwebs have been over the window so long that they have a shelf of dead flies. They make the light soft and grey."}
      - {name: dried peas, hidden: shelf, kind: seed, look: "Dried peas, saved for sowing, and the bag has a hole in it."}
    the back gardens:
      - {name: lawn, also: [grass], look: "The lawn is striped, soft, and overlooked by six windows."}
      - {name: fence, look: "The fence is orange boards. Each has rotted a little at the foot, and one has rotted enough."}
      - {name: washing, look: "The washing hangs by its shoulders and kicks. One sock has got away."}
      - {name: flowers, also: [flowerbed, pansies], look: "The flowers are pansies, put out in a row at rabbit height. The soil behind them has been dug by a paw."}
      - {name: window, look: "Behind the window, people sit in a row and look at a light."}
      - {name: dustbin, also: [bin], look: "The dustbin has a loose lid, and a fox's muddy prints up the side."}
      - {name: dark under the decking, also: [decking], kind: gap, properties: [narrow], look: "The decking is a floor with no house on it. Underneath is a whole low country, too low for a dog."}
      - {name: buried bone, properties: [tempting], hidden: flowers, look: "A buried bone. Some dog thinks about this all day."}
    the churchyard:
      - {name: leaning stones, also: [stones, gravestones, graves], kind: rock, look: "The leaning stones have scratches on them in rows. Men dig very good burrows here, and then fill them in."}
      - {name: long grass, also: [grass], properties: [cover], look: "The long grass has never been sprayed, and tastes as grass used to."}
      - {name: fresh flowers, also: [flowers], look: "The fresh flowers stand in jars, already picked. People bring them, and go away without eating any."}
      - {name: jars, look: "The jars are green with old rain, and easily tipped."}
      - {name: tower, also: [church], look: "The tower goes up until it is mostly jackdaws. Every so often it shouts the same word several times."}
      - {name: wall, look: "The wall is more ivy than stone. At one place the ivy moves in and out, as if breathing."}
      - {name: ivy behind the leaning stone, also: [ivy], look: "The ivy has thrown a tent from the stone to the ground. It is dry in there in any weather."}
      - {name: old drain, hidden: wall, kind: pipe, look: "An old drain, square and mossy, that goes clean through the wall."}
    the storm drain:
      - {name: trickle, also: [water], look: "The trickle is a paw wide. It is worth watching: if it gets wider, leave."}
      - {name: old leaves, also: [leaves], kind: leaf litter, look: "The old leaves hang from the roof in a line, to show where the water came to."}
      - {name: grating, look: "The grating is far overhead, and lets down bars of light, and sometimes the sound of shoes."}
      - {name: silt, also: [mud], look: "The silt lies in a smooth bank along one side. Everything that the street drops ends up in it."}
      - {name: far end, also: [end, coin of grey], kind: light, look: "The far end is a small grey coin. If it ever blinks, something has come in."}
      - {name: dry side pipe, also: [side pipe, pipe], look: "The side pipe comes in at shoulder height, and has cobwebs in it, so it never floods."}
      - {name: gold ring, hidden: silt, kind: trinket, look: "A gold ring, too small for a snare. A magpie would do nearly anything."}
    the canal path:
      - {name: canal, also: [water], look: "The canal is black and does not move. Its sides are straight: what goes in does not climb out.", enter: "The canal has no shallow end. One forefoot finds that out, and the rest stays on the path."}
      - {name: wall, look: "The wall goes on for as far as the path does, with big bright letters on it and no holes."}
      - {name: boat, properties: [high], look: "The boat is long and narrow, with a garden in pots on its roof. It is one bold jump from the bank.", climb: "The boat dips, very slightly, under one rabbit.", enter: "The boat dips, very slightly, under one rabbit. There is a dry corner behind the coal."}
      - {name: rope, fixed: true, look: "The rope goes from the boat to an iron ring, and is all that the boat is holding on by.", take: "The rope is tied at both ends."}
      - {name: moorhens, look: "The moorhens jerk about at the edge of the reeds. They shriek at mink, and at nothing, in the same voice."}
      - {name: bench, look: "The bench is where people sit to throw food at ducks. They often miss."}
      - {name: reeds under the footbridge, also: [reeds, footbridge], look: "The reeds under the footbridge are the only soft edge that the canal has."}
      - {name: crust, hidden: bench, look: "A crust, with seeds on it, that the ducks never got."}
    the building site:
      - {name: raw clay, also: [clay, mud], look: "The raw clay is orange, and has never seen daylight before."}
      - {name: yellow machines, also: [machines, diggers], look: "The yellow machines rest their chins on the ground. Each has a mouthful of meadow still in its teeth."}
      - {name: thistle, look: "The thistle stands by itself, in flower, on the last tuft of the old field. The tuft is hollow underneath."}
      - {name: plastic sheeting, also: [sheeting, plastic], look: "The plastic sheeting fills, cracks and falls. Nothing could hear a rabbit near it.", take: "A strip of the plastic sheeting tears off, and crackles at every hop."}
      - {name: sand, look: "The sand is heaped as high as a hedge, and is the best digging that any rabbit ever saw. It will be gone in a week."}
      - {name: trench, look: "The trench is straight, and deeper than a jump. One end has slumped into a ramp."}
      - {name: stack of pipes, also: [pipes], kind: pipe, look: "The pipes are stacked like a warren that somebody has yet to bury."}
      - {name: last burrow, hidden: thistle, kind: hole, look: "The last burrow of the warren that was here. Whoever left it stopped to tidy the bedding."}
    the ring road:
      - {name: road, also: [lanes, tarmac], properties: [dangerous], look: "The road is four lanes wide, with a thin strip of grass down the middle. The gaps come in bunches."}
      - {name: cars, kind: afar, look: "The cars never leave their path, and never seem to catch anything on purpose.", listen: "The cars come in herds. After each herd there is a quiet about twelve breaths long.", smell: "The cars smell of hot stone and burning."}
      - {name: verge, look: "The verge is grey, and grows only what likes salt."}
      - {name: barrier, look: "The barrier is a long steel wave on legs, with dents in it."}
      - {name: litter, look: "The litter has blown into a drift against the bank, higher in one place, as though something were sucking at it."}
      - {name: ditch behind the barrier, also: [ditch], look: "The ditch behind the barrier is below the wind of the lorries."}
      - {name: toad pipe, hidden: litter, kind: pipe, look: "A pipe that men put in for toads, and forgot. It goes right under all four lanes."}
    the roundabout:
      - {name: deep grass, also: [grass], properties: [cover], look: "The deep grass has never known a dog. Something round and bright has rolled into it."}
      - {name: birches, also: [trees], look: "The three birches are white on the inner side, and grey towards the road."}
      - {name: daisies, look: "The daisies are the tall kind, hundreds of them, all rocking in the wind of the cars."}
      - {name: cars, kind: afar, look: "The cars go round, all the same way, and every face in them is looking somewhere else.", listen: "The cars make one unbroken noise. After a while it is a kind of silence."}
      - {name: road sign, also: [sign], kind: post, look: "The road sign stands on two legs, and keeps a strip of ground dry."}
      - {name: thicket between the birches, also: [thicket], look: "The thicket is dogwood and rose, planted by men and never visited since."}
      - {name: hubcap, hidden: deep grass, kind: vessel, properties: [drink], look: "A hubcap, lying on its back, full of clean rain. So the island has water too.", eat: "The rain in the hubcap is cold and clean."}
