# What words mean, as `meaning.WORD`: in the singular, with no spaces or hyphens.
tables:
  meaning.warren: ["A warren is a rabbits' town: many burrows, joined underground, and everybody who lives in them. Yours is where this began, and where you hope to end up."]
  meaning.burrow: ["A burrow is one rabbit's room underground, and the tunnel that leads to it."]
  meaning.run: ["A run is a rabbit's road: a tunnel below ground, or a worn line through the grass above it."]
  meaning.scrape: ["A scrape is a hurried hollow, just deep enough for one rabbit to lie in."]
  meaning.sett: ["A sett is a badger's burrow: wide, deep and very old. Rabbits sometimes move in when the badgers have gone."]
  meaning.doe: ["A doe is a female rabbit. Does dig the burrows, and mostly decide things."]
  meaning.buck: ["A buck is a male rabbit. Bucks keep watch, and have opinions."]
  meaning.kit: &kit ["A kit is a baby rabbit."]
  meaning.kitten: *kit
  meaning.yearling: ["A yearling is a rabbit in its first year: full grown, and not yet listened to."]
  meaning.litter: ["A litter is all the kits who are born together, four or five as a rule."]
  meaning.chief: ["The chief is the rabbit whom the others look at when something has to be decided."]
  meaning.elder: ["An elder is an old rabbit who has been right often enough. It is also a bush, with flat white flowers."]
  meaning.sentry: &sentry ["That is the rabbit who sits up and listens while the others feed or sleep, and stamps if anything comes. It is cold, dull work, and the warren lives by it."]
  meaning.lookout: *sentry
  meaning.nightwatch: *sentry
  meaning.watch: *sentry
  meaning.guard: *sentry
  meaning.scout: ["A scout goes ahead to look at things, and comes back to tell. The second part is the skill."]
  meaning.patrol: &patrol ["A patrol is a band of big rabbits who guard another warren's ground, and march off anyone they find on it. They can be talked to."]
  meaning.owsla: *patrol
  meaning.errand: ["An errand is the job that the warren has sent you out to do. Ask \"what is my errand?\" whenever you lose hold of it."]
  meaning.omen: &omen ["An omen is a small wrong thing that shows trouble is near: a silence, a smell, a print. Look at it closely, and it may tell you what."]
  meaning.sign: *omen
  meaning.refuge: &refuge ["Cover is anything that a rabbit can get under or into. Here the best of it is {refuge}."]
  meaning.cover: *refuge
  meaning.downwind: &downwind ["Smells travel with the wind. If it blows from the hunter to you, you are downwind: you can smell it, and it cannot smell you."]
  meaning.upwind: *downwind
  meaning.stealth: &stealth ["Stealth is going quietly, so that nobody notices. Say that you creep or hide, and the dice will tell how well."]
  meaning.sneaking: *stealth
  meaning.nerve: ["Nerve is doing a thing although it frightens you. Say that you steel yourself and go, and the dice will tell how well."]
  meaning.oracle: ["The oracle is how I settle a yes-or-no question that nothing else has settled: by dice. Ask anything, and its answer is so from then on."]
  meaning.thread: ["A thread is unfinished business of your own: a promise, a debt, somebody missing. It comes back until it is seen to."]
  meaning.looseend: ["A loose end is a trouble that has been left for later. Later generally comes."]
  meaning.binky: ["A binky is the leap and twist that a rabbit does when it is too pleased to keep still."]
  meaning.silflay: &silflay ["That is feeding above ground, at dawn or dusk, with one ear up."]
  meaning.grazing: *silflay
  meaning.hutch: ["A hutch is a wooden box with a wire front, where men keep a rabbit. There is always food, and nowhere to go."]
  meaning.snare: &snare ["A snare is a loop of thin wire that men peg across a run. It tightens when pulled, so never pull: dig out the peg."]
  meaning.wire: *snare
  meaning.trap: ["A trap is anything that men leave behind to catch an animal for them. It smells of hands, and is always on the easiest path."]
  meaning.trapper: &trapper ["That is a man who sets wires on rabbit runs, and comes back at dawn to look at them. Keep off the smooth paths."]
  meaning.gamekeeper: *trapper
  meaning.keeper: *trapper
  meaning.gunman: &gunman ["That is a man with a stick that bangs, and can hurt from right across a field. He sees only what moves."]
  meaning.poacher: *gunman
  meaning.ferreter: ["A ferreter is a man who nets the holes of a warren, and then puts a ferret down to drive the rabbits out. The holes that he cannot see are the hope."]
  meaning.ferret: ["A ferret is a long pale cousin of the stoat, that works for men. It is put down burrows to drive the rabbits up."]
  meaning.fox: &fox ["A fox is a red, sharp-faced hunter, like a thin clever dog. It goes by its nose, and cannot follow down a narrow hole."]
  meaning.vixen: *fox
  meaning.stoat: &stoat ["That is a small, thin, very quick hunter, which can go down any hole that a rabbit can. It loses a scent in water."]
  meaning.weasel: *stoat
  meaning.ermine: *stoat
  meaning.mink: ["A mink is a dark, sleek hunter of the waterside, like a big stoat that swims. It will not go far from the bank."]
  meaning.badger: ["A badger is a big grey digger with a striped face. It would rather have worms than rabbits, but it does not go round things."]
  meaning.buzzard: &buzzard ["That is a hunting bird, which hangs in the sky by day and drops on whatever moves. Keep still, or keep under something."]
  meaning.hawk: *buzzard
  meaning.kestrel: *buzzard
  meaning.falcon: *buzzard
  meaning.kite: *buzzard
  meaning.owl: ["An owl hunts at night, by ear, on wings that make no sound. If you make none either, you are not there."]
  meaning.cat: ["A cat is a hunter that men keep, and feed, so that it hunts only for pleasure. It is patient, vain, and hates the wet."]
  meaning.dog: &dog ["A dog is a loud hunter that belongs to a man. It has a fine nose and very little plan."]
  meaning.terrier: *dog
  meaning.rat: &rat ["Rats are clever, sharp-toothed and always in company. They would sooner trade than fight."]
  meaning.ratpack: *rat
  meaning.human: &human ["Men are the tall ones on two legs. They are slow, half deaf and have no noses, and get round that with dogs and wire."]
  meaning.man: *human
  meaning.people: *human
  meaning.farmer: *human
  meaning.vole: ["A vole is like a mouse, but rounder, with a blunt nose and a short tail. It eats grass, is hunted by everything, and is no harm to you."]
  meaning.mouse: ["A mouse is a very small neighbour with a long tail, who knows every hole in the place and is no harm to you."]
  meaning.shrew: ["A shrew is smaller than a mouse, with a long nose and a short temper. It eats beetles."]
  meaning.mole: ["A mole is a blind, velvety digger who lives on worms, and leaves heaps of fine earth behind."]
  meaning.hare: ["A hare is a rabbit's big, long-legged cousin, who sleeps in the open and thinks burrows unhealthy."]
  meaning.hedgehog: ["A hedgehog is a slow, snuffling ball of prickles, who eats slugs and fears almost nothing."]
  meaning.toad: &toad ["That is a small, cool, damp creature, who eats flies and sits very still. It is no harm to you, and notices a great deal."]
  meaning.frog: *toad
  meaning.newt: *toad
  meaning.heron: ["A heron is a tall grey bird that stands in water, waiting for fish. It would take a kit, but not you."]
  meaning.crow: &crow ["That is one of the clever black birds. They see everything, and tell it, for a price."]
  meaning.rook: *crow
  meaning.raven: *crow
  meaning.magpie: *crow
  meaning.jackdaw: *crow
  meaning.wren: ["A wren is a tiny brown bird with an enormous voice, who lives low in the hedge."]
  meaning.lark: &lark ["A lark is a small brown bird that sings while it climbs. While it is singing, there is no hawk."]
  meaning.skylark: *lark
  meaning.pheasant: &pheasant ["That is a plump, foolish ground bird, which waits until you are on top of it and then explodes."]
  meaning.partridge: *pheasant
  meaning.adder: &adder ["That is a long, legless hunter that lies in the sun. Leave it room, and it will do the same."]
  meaning.snake: *adder
  meaning.gutgripe: &gutgripe ["Gut-gripe is a bad bellyache that comes of eating spoiled or poisoned food. It cannot chase you: leave the food alone, and wash your paws."]
  meaning.gripe: *gutgripe
  meaning.wheeze: ["The wheeze is a cough that goes from nose to nose in stale air. A draught clears it."]
  meaning.swellingsickness: &swellingsickness ["That is the sickness that swells the eyes shut. It goes from rabbit to rabbit, so be kind from a distance."]
  meaning.myxomatosis: *swellingsickness
  meaning.blackfrost: ["A black frost is cold so hard and dry that it leaves no white. Get underground, or close to somebody."]
  meaning.blizzard: ["A blizzard is snow and wind together, so thick that you cannot see your own feet."]
  meaning.tractor: ["A tractor is a great roaring thing that men ride up and down the fields. It is not hunting, but it will not go round you."]
  meaning.scarecrow: ["A scarecrow is a man's coat on a stick, put up to frighten birds. It never moves."]
  meaning.peg: &peg ["That is a stick that men drive into the ground, to hold a wire or to mark a place that they mean to change."]
  meaning.stake: *peg
  meaning.down: &down ["A down is a high, round chalk hill, with short grass and a great deal of sky."]
  meaning.downland: *down
  meaning.barrow: ["A barrow is a grassy mound that men heaped up very long ago. It is also the one-wheeled tub that they push about gardens."]
  meaning.orchard: ["An orchard is a field where men grow fruit trees in rows. The windfalls are anybody's."]
  meaning.meadow: &meadow ["A meadow is a field of long, rich grass. A water meadow lies by a stream, and is the richest and wettest of all."]
  meaning.watermeadow: *meadow
  meaning.dewpond: ["A dew pond is a round, shallow pond that men made on high ground, for sheep to drink from."]
  meaning.chalk: &chalk ["Chalk is the soft white rock under these hills, and a chalk pit is where men have bitten some out. It is dry, and good to dig."]
  meaning.chalkpit: *chalk
  meaning.flint: ["A flint is a hard, sharp, blue-black stone with a white rind. It is what stops a burrow going straight."]
  meaning.barley: ["Barley is a tall grass with whiskers, which men grow by the fieldful. It is good cover until harvest."]
  meaning.yew: ["A yew is a dark evergreen tree that lives almost for ever. Every part of it is poison to a rabbit."]
  meaning.juniper: ["A juniper is a low, prickly evergreen bush, and very good to hide under."]
  meaning.thyme: ["Thyme is a tiny creeping herb with a strong, warm smell. Roll in it, and you stop smelling of rabbit."]
  meaning.cowparsley: ["Cow parsley is a tall roadside plant with lacy white flowers. It is good eating."]
  meaning.clover: ["Clover is a low plant with three round leaves and a sweet flower. It is what rabbits dream of."]
  meaning.bracken: ["Bracken is a tall, coarse fern: poor eating, and excellent hiding."]
  meaning.bramble: ["A bramble is a blackberry bush. The thorns keep out everything bigger than you."]
  meaning.nettle: ["A nettle is a tall weed that stings bare skin. Fur does not mind it, so it makes good cover."]
  meaning.rut: ["A rut is the long groove that a wheel leaves in mud."]
  meaning.trough: ["A trough is a long box that farm animals eat or drink from. There is generally room underneath."]
  meaning.culvert: &culvert ["That is a pipe that takes water under a road or a field. When it is dry, it is a ready-made burrow."]
  meaning.drain: *culvert
  meaning.pruning: ["Prunings are the twigs and branches that men cut off their fruit trees. The bark is sweet."]
  meaning.allotment: ["Allotments are small gardens, all side by side, where town men grow vegetables for rabbits to steal."]
  meaning.embankment: &embankment ["That is the long steep bank beside a railway. Men hardly ever walk on it."]
  meaning.cutting: *embankment
  meaning.beck: &beck ["That is a small, quick stream."]
  meaning.brook: *beck
  meaning.byre: ["A byre is a stone shed for cows, and the warmest place for miles."]
  meaning.clamp: &clamp ["A clamp is a long heap of turnips, covered with straw and earth against the frost."]
  meaning.turnipclamp: *clamp
  meaning.sheepfold: &sheepfold ["A fold is a ring of stone wall that sheep are kept in."]
  meaning.fold: *sheepfold
  meaning.copse: &copse ["That is a small, tangled wood."]
  meaning.thicket: *copse
  meaning.dusk: &dusk ["Dusk is the grey time after sunset and before dark. It is when rabbits come out to feed."]
  meaning.twilight: *dusk
  meaning.dawn: ["Dawn is the first grey of morning, when the night hunters go home."]
  meaning.musk: ["Musk is the thick, sour smell that stoats and their kind leave behind them."]
  meaning.pellet: ["A pellet is the dry lump of fur and small bones that an owl coughs up. It means that an owl sits above."]
  meaning.dropping: ["Droppings are what an animal leaves behind after eating. To a nose they say who, when, and how well fed."]
  meaning.predator: ["A predator is any animal that hunts others for food. A rabbit knows a good many."]
  meaning.rabbit: &rabbit ["A rabbit is what you are: small, quick, good to eat, and very hard to catch."]
  meaning.bunny: *rabbit
  meaning.squirrel: ["A squirrel is a sort of rabbit of the treetops, with short ears and far too much tail. It is no harm to you."]
  meaning.deer: ["A deer is a tall, shy grazer, and every bit as nervous as you are."]
  meaning.sheep: ["A sheep is a big, woolly grazer that belongs to men. It is harmless, and eats all the best grass."]
  meaning.cow: ["A cow is an enormous, slow grazer. It means no harm, but does not look where it treads."]
  meaning.pigeon: ["A pigeon is a fat grey bird, which goes up with a clatter when anything is wrong."]
  meaning.blackbird: ["A blackbird sings at dusk, and scolds when a hunter is about. It is worth listening to."]
  meaning.gull: ["A gull is a big, loud white bird from the sea, which has been everywhere and says so."]
  meaning.beetle: ["A beetle is a small, shiny, six-legged thing, always on its way somewhere."]
  meaning.woodlouse: ["A woodlouse is a tiny grey creature that lives under stones, and rolls up when noticed."]
  meaning.slug: ["A slug is a snail with no house. It likes the same lettuces as you do."]
  meaning.grasshopper: ["A grasshopper is a green insect that sings with its legs, and jumps better than you do."]
  meaning.hedge: ["A hedge is a long wall of living bushes between two fields. To a rabbit it is a road with a roof."]
  meaning.ditch: ["A ditch is a long hollow that men dig to carry off water. A dry one is a good way to go unseen."]
  meaning.molehill: ["A molehill is the heap of fine earth that a mole pushes up."]
  meaning.dandelion: ["A dandelion is a yellow flower with toothed leaves, and one of the best things that there is to eat."]
  meaning.parsley: ["Parsley is a curly green herb that men grow. Rabbits will take foolish risks for it."]
  meaning.lichen: ["Lichen is the grey-green crust that grows on old bark and stone."]
  meaning.windfall: ["A windfall is an apple that has dropped off the tree by itself."]
  meaning.rush: ["Rushes are stiff, grass-like plants that grow in wet ground."]
  meaning.kennel: ["A kennel is the little house that a dog is kept in."]
  meaning.netting: ["Netting is string knotted into a wall of holes. Men hang it over crops, and it catches legs."]
  meaning.haunch: ["Your haunches are your big back legs, which you sit up on."]
  meaning.scent: ["A scent is the smell that something leaves behind it. Hunters follow yours, and you can read theirs."]
  meaning.outcast: ["An outcast is a rabbit who has been driven out of a warren, and has to manage alone. It makes them sharp, and lonely."]
  meaning.rogue: ["A rogue is a buck with no warren, who takes what he wants from smaller rabbits."]
  meaning.monster: ["Rabbits have no need of monsters. They have stoats."]
  meaning.chin: ["To chin a thing is to rub your chin on it, which leaves your scent and says \"mine\"."]
  meaning.prey: ["Prey is whatever is being hunted. Try not to be."]
  meaning.burr: ["A burr is a prickly seed that hooks itself into fur, to get a ride."]
  meaning.bough: ["A bough is a big branch of a tree."]
  meaning.latch: ["A latch is the little bar that keeps a door shut. It lifts, if nosed from below."]
  meaning.twine: ["Twine is rough string. Teeth go through it nicely."]
  meaning.mate: ["A mate is the one that a creature has chosen to nest with, and raise young."]
  meaning.vigil: ["A vigil is sitting up all night, keeping still, and watching for something."]
  meaning.envoy: ["An envoy is one who is sent to talk to the other side, and is not supposed to be bitten."]
  meaning.hostage: ["A hostage is somebody who is kept by the other side until they get what they want."]
  meaning.parley: ["A parley is a talk between enemies, with no fighting while it lasts."]
  meaning.surety: ["To stand surety is to promise yourself in somebody's place, if the debt is not paid."]
  meaning.kindle: ["For a doe, to kindle is to have her kits."]
  meaning.leveret: ["A leveret is a baby hare."]
  meaning.knoll: ["A knoll is a small round hill."]
  meaning.hoard: ["A hoard is a store of something, kept hidden."]
  meaning.lintel: ["A lintel is the beam across the top of a doorway."]
  meaning.tussock: ["A tussock is a thick clump of grass."]
  meaning.bung: ["A bung is the plug in the side of a barrel."]
  meaning.waterbutt: ["A water butt is a barrel in which men catch the rain."]
  meaning.mash: ["Mash is grain, soaked soft, that men give to their animals."]
  meaning.bale: ["A bale is hay, tied up by men into a great block or roll."]
  meaning.furrow: ["A furrow is the long groove that a plough leaves."]
  meaning.dam: ["A dam is a wall across running water, which holds it back."]
  meaning.banish: ["To banish a rabbit is to shut the warren against them for good."]
  meaning.forager: ["A forager is a rabbit who finds food, and leads others to it."]
  meaning.healer: ["A healer is the rabbit who knows which leaves help, and sits with the sick."]
  meaning.settler: ["A settler is one who goes off to dig a new warren."]
  meaning.siege: ["A siege is when an enemy sits at the door until you starve."]
  meaning.ambush: ["An ambush is when somebody hides, to jump out at you."]
  meaning.toll: ["A toll is what somebody makes you pay to get past."]
  meaning.combing: ["Combings are loose fur that has been groomed out."]
  meaning.keepsake: ["A keepsake is a small thing that is kept to remember somebody by."]
  meaning.quarry: ["A quarry is a great hole where men have cut out stone or chalk."]
  meaning.shaft: ["A shaft is a hole that goes straight up, to let air into a burrow."]
  meaning.moult: ["The moult is when the old fur falls out, and new grows."]
  meaning.oat: ["Oats are a grain that men keep for their beasts, and the best thing that a rabbit ever tasted."]
  meaning.road: ["A road is a hard, bare run that men make for their machines."]
  meaning.wanderer: ["A wanderer is a rabbit with no warren."]
  meaning.curse: ["A curse is bad luck that somebody is supposed to have put on you."]
