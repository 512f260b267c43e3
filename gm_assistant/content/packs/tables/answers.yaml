# Answers to open questions, as `answer.FACET.SORT` or else `answer.FACET`. Each is kept once it has been given, and an NPC
# may be the one to say it. {thing} is what was asked about, and {npc} a rabbit whom the answer brings into the warren.
tables:
  answer.weather.dry:
    - {text: "Dry and mild, with high cloud going over. Scent will carry.", fits: [green]}
    - {text: "Warm and close, with cloud building. There will be rain before long.", fits: [green]}
    - {text: "Cool and clear. Every sound comes a long way.", fits: [green]}
    - {text: "Hard frost under a clear sky. The cold has a smell, like iron.", fits: [winter]}
  answer.weather.rain: ["A thin rain, hardly falling. It keeps the hawks at home.", "Steady rain, which washes out every scent, yours included."]
  answer.weather.snow: ["Low grey cloud, and a few grains of snow coming out of it."]
  answer.weather.fog: ["Raw and still, with fog lying in the low places."]
  answer.wind:
    - The wind is light, and comes from {beyond}. Whatever is that way, you will smell it first.
    - The wind is at your back, and is taking your scent to {beyond}.
    - There is hardly any wind. Scent is lying where it fell.
    - The wind is gusty, and will not keep to one side of a rabbit.
  answer.season:
    - {text: "Late spring. The grass is growing faster than it can be eaten.", fits: [green]}
    - {text: "High summer, with short nights and hard ground.", fits: [green]}
    - {text: "Deep winter, with the thaw a long way off.", fits: [winter]}
  answer.leader:
    - "{npc} is chief: grey about the nose, slow to speak, and seldom argued with twice."
    - "{npc} is chief, and has been since the wet spring, when nobody else knew what to do."
    - "{npc} is chief, by being the last of the old ones left. Some of the young ones are counting."
  answer.population:
    - About thirty, if the kits would keep still to be counted.
    - Two dozen or so. There were more last autumn.
    - Forty at the least, and it is beginning to tell on the grass.
  answer.news:
    - The talk is all of {aim}, and of who was sent, and why not somebody else.
    - "{npc} has dug into a neighbour's burrow, and both say that it was the other's fault."
    - Something was heard two nights ago, out toward {beyond}. Everyone heard a different thing.
  answer.food:
    - {text: "Grass, mostly, with clover and dandelion for those who look.", fits: [green, outdoors]}
    - {text: "Plantain and sow thistle are growing round {refuge}.", fits: [green, outdoors]}
    - {text: "Bark, bramble leaves, and whatever grass can be scraped down to.", fits: [winter, outdoors]}
    - {text: "Only roots, down here. The grazing is out toward {beyond}.", fits: [under]}
    - {text: "Spilt seed and a wisp of old hay. Nothing grows indoors.", fits: [indoors]}
  answer.name.beast:
    - In the warren they call {thing} Old Patience, and not loudly.
    - The kits call {thing} Comes-Back. The old ones do not call it anything.
    - "{thing} goes by Softly, among those who have got away."
  answer.name.human:
    - Men do not seem to have names. The warren calls this one Boots.
    - The warren calls {thing} Cough, for the obvious reason.
  answer.name.folk: ["{npc}, if the others have it right."]
  answer.birth.folk:
    - "{thing} was born in the home warren, in the damp end, and has been bettering it ever since."
    - "{thing} came from a warren beyond {beyond}, which is not there any more."
    - "{thing} was born in a scrape in the open, and does not like it mentioned."
  answer.fear.folk:
    - "{thing} is afraid of open sky, and goes the long way round every field."
    - "{thing} is afraid of being left behind."
    - "{thing} is afraid of water, even dew."
  answer.fear.beast:
    - Men, and dogs, and anything that smells of either.
    - Very little. A sudden noise, perhaps, and anything bigger than {they} {is}.
  answer.hate.folk: ["{thing} cannot abide being hurried.", "{thing} hates crows, for a reason never given.", "{thing} hates to be thanked."]
  answer.love.folk: ["{thing} loves the first sun on the bank, and will shove for it.", "{thing} would cross two fields for parsley.", "{thing} is fond of kits, so long as they are somebody else's."]
  answer.want.beast: ["{thing} want{s} a full belly and no trouble getting it."]
  answer.want.human: ["The place to themselves. It is what men always want."]
  answer.want.folk: ["To be let alone, and to be asked first."]
  answer.feeling.folk:
    - "{thing} {is} uneasy, and hiding it by washing."
    - "{thing} {is} tired, and glad of the company."
    - "{thing} keep{s} one ear on you, and {has} not decided what to think."
  answer.feeling.beast: ["{thing} {is} hungry, by the look of {it}, and in no hurry."]
  answer.hurt:
    - Wire did it. The mark goes all the way round.
    - Teeth did it, and small ones. It was not long ago.
    - It came on in the wet weather, and nobody knew the herb for it.
  answer.hurt.folk:
    - "{thing} met a strand of wire in the dark. It will mend, crooked."
    - "{thing} had a difference with a stoat, and does not tell it the same way twice."
    - "{thing} went through a thorn hedge faster than it allows."
  answer.colour:
    - "{thing} {is} a weathered grey, going green where the damp gets in."
    - "{thing} {is} the brown of old bracken, as near as a rabbit can tell."
  answer.colour.beast: ["{thing} {is} just the colour of whatever is behind {it}, which is the trouble."]
  answer.colour.folk: ["{thing} {is} sandy brown, and paler underneath.", "{thing} {is} dark, almost black along the back."]
  answer.colour.machine: ["{thing} {is} red, under the mud.", "{thing} {is} a blue that nothing alive would choose."]
  answer.colour.food: ["{thing} {is} green, and the right green."]
  answer.smell:
    - "{thing} smell{s} of damp earth, with a thread of mouse through it."
    - "{thing} smell{s} of weather, and faintly of men's hands."
  answer.smell.folk: ["{thing} smell{s} of dry earth and crushed grass, and a little of worry."]
  answer.smell.beast: ["{thing} smell{s} hot and rank, of old meals."]
  answer.smell.place:
    - {text: "Wet grass, cold earth, and a little of {beyond}.", fits: [outdoors]}
    - {text: "Earth, roots and old sleep.", fits: [under]}
    - {text: "Dust, oil and mice.", fits: [indoors]}
  answer.taste: ["{thing} would taste of grit, and nothing that a rabbit needs."]
  answer.taste.food: ["{thing} {is} sweet at first, and peppery after.", "{thing} {is} cool and bitter, in a way that asks for another bite."]
  answer.looks.folk:
    - "{thing} {is} lean and sandy, with a nick out of one ear."
    - "{thing} {is} small and dark, with very clean paws."
    - "{thing} {is} heavy in the shoulder, with a grey coat that never lies flat."
    - "{thing} {is} long in the leg and plain brown, with one white whisker."
  answer.looks.beast: ["{thing} {is} thinner than {they} should be, and misses nothing.", "{thing} {is} sleek and bright-eyed, and has been eating well."]
  answer.looks.human: ["Tall as a gatepost, in a loose outer skin, with great numb feet."]
  answer.diet.beast: ["{thing} will eat whatever is nearest and slowest. It is best not to be either."]
  answer.diet.human: ["Everything, and they burn it first."]
  answer.diet.self: ["Grass, clover, dandelion, bark in a bad winter, and anything at all from a garden."]
  answer.diet.folk: ["Grass, clover, dandelion, and anything at all from a garden."]
  answer.hunting.prowler: ["By nose first, then by ear, and last by a short rush. The rush is the only part that can be outrun."]
  answer.hunting.flier: ["From above, by whatever moves. Under a hedge, or quite still, a rabbit is not there at all."]
  answer.hunting.human: ["With wire, dogs and noise. By themselves they could not catch a snail."]
  answer.material.gnawable: ["{thing} {is} something that once grew, and teeth would get through {it} in time."]
  answer.material.wall: ["{thing} {is} stone on stone, with moss for mortar."]
  answer.material.made:
    - "{thing} {is} wood, mostly, held together with the cold stuff that breaks teeth."
    - "{thing} {is} something that men make, which never grew and will not rot."
  answer.behind:
    - Beyond {thing} there is a strip of nettles, and then open ground, all the way to {beyond}.
    - {text: "On the far side of {thing} the grass is long and nobody has grazed it. There is generally a reason.", fits: [green, outdoors]}
    - Behind {thing} is a dry gap, two rabbits wide, that something has slept in.
    - {text: "Beyond {thing} the snow lies smooth, with one line of prints across it.", fits: [winter, outdoors]}
  answer.under:
    - Under {thing} there are woodlice, pale roots, and a space that one rabbit could lie flat in.
    - Under {thing} is cold wet earth, and a mouse's store of husks.
    - Beneath {thing} somebody once began to dig, and thought better of it.
  answer.under.drink: ["Under {thing} there is soft black mud, and whatever has been dropped in it."]
  answer.upon:
    - On {thing} there is moss, and a white streak where some bird likes to sit.
    - There is a wisp of fur caught on {thing}. Rabbit, and not from your warren.
  answer.upon.made: ["On {thing} are some of the black marks that men stop and stare at. They smell of nothing."]
  answer.inside:
    - In {thing} there is a little rainwater, a brown leaf and a snail.
    - "{thing} {is} dry and dark inside, and something small has made a bed there."
  answer.inside.building:
    - "Inside {thing}: stacked pots, a spade, and a sack of something that the mice have already found."
    - Inside {thing} are straw, coils of wire, and a machine asleep under a cloth. A cat comes here.
    - Inside {thing} it is all dust and oil, with apples laid out on a shelf just too high.
  answer.inside.hole:
    - Inside {thing} there is old bedding, and a draught that means another way out.
    - "{thing} go{es} in three lengths and turn{s}. Past the turn, something has been gnawing a root."
  answer.inside.drink: ["In {thing} there are beetles, weed, and a frog pretending to be weed."]
  answer.inside.vessel:
    - In {thing} there is a little rainwater, with a beetle rowing across it.
    - "{thing} {is} empty but for some husks, and there is room in {it} for one rabbit."
  answer.inside.machine: ["Inside {thing} it is all oil and cold iron, and a seat that smells of dog."]
  answer.inside.plant: ["In among {thing} something has flattened a small bed, and left it not long ago."]
  answer.inside.bush: ["In among {thing} there is a worn place where somebody lies up by day, and a wren who objects."]
  answer.tied: ["{thing} {is} made fast to a peg, driven in hard. Wood can be gnawed."]
  answer.carrying: ["{thing} {has} something limp and brown. It is a relief to see feathers on it.", "{thing} {has} a crust, stolen from somewhere."]
  answer.carrying.human: ["{thing} {has} a sack, which is empty so far.", "{thing} {has} a bucket, and a stick of the kind that does not bang."]
  answer.carrying.folk: ["{thing} {has} a mouthful of dry grass, and nothing else."]
  answer.leads:
    - "{thing} run{s} on toward {beyond}."
    - "{thing} wander{s} about, and come{s} out near {refuge}."
  answer.depth:
    - "{thing} {is} about two rabbits deep, and dry at the bottom."
    - "{thing} {is} shallow: deep enough to hide a back, but not the ears."
  answer.depth.drink:
    - "{thing} {is} paw-deep for a hop or two. After that the bottom goes, and it is swimming."
    - "{thing} {is} shallow at the edge, and deep enough in the middle to wet a heron's knees."
  answer.depth.hole: ["{thing} {is} deeper than a fox can reach, or a spade would care to.", "{thing} {is} only four lengths deep. A dog could dig that."]
  answer.height.beast: ["{thing} {is} about as high as a rabbit can reach, standing up."]
  answer.height:
    - "{thing} {is} three rabbits high, and could be scrambled, with something behind you."
    - "{thing} {is} too high to jump. Under or round is the rabbit's way."
  answer.height.high: ["{thing} {is} several rabbits high, and could be scrambled. There would be a view."]
  answer.size:
    - "{thing} {is} about four rabbits long, nose to tail, and two across."
    - "{thing} {is} bigger than a rabbit, and smaller than a sheep."
  answer.size.portable: ["{thing} {is} small enough to carry in the mouth."]
  answer.size.hole: ["{thing} {is} just wide enough for a rabbit with its ears down. A fox would stick."]
  answer.size.narrow: ["{thing} {is} just wide enough for a rabbit with its ears down. A fox would stick."]
  answer.size.vessel: ["{thing} would hold a rabbit or two, if they were friends."]
  answer.size.path: ["{thing} {is} eight hops across, with nothing to hide behind for any of them."]
  answer.size.stream: ["{thing} {is} too wide to jump, and narrow enough to be tempted."]
  answer.size.machine: ["{thing} {is} bigger than a cow, and less careful."]
  answer.size.tree: ["{thing} {is} six hops round, and go{es} up further than a rabbit cares to look."]
  answer.size.place: ["{thing} {is} two hundred hops across, and feel{s} like more.", "{thing} {is} small enough to cross on one breath, running."]
  answer.size.building: ["{thing} {is} as big as a whole warren, and all of it above ground."]
  answer.size.beast: ["{thing} {is} as big as {they} need{s} to be, and look{s} bigger from down here."]
  answer.size.folk: ["{thing} {is} a little bigger than you, and knows it.", "{thing} {is} on the small side, and quick with it."]
  answer.haunt.folk:
    - "{thing} keep{s} to a dry corner off one of the side runs, and does not like it known."
    - "Near the main door, in the draught. {thing} say{s} that it is by choice."
  answer.haunt.beast: ["Somewhere out toward {beyond}, dry, and with a view of the way in."]
  answer.distance:
    - "{thing} {is} twenty hops off: one good dash."
    - "{thing} {is} forty hops away, and the middle ten have no cover at all."
    - "{thing} {is} close. Six bounds would do it."
  answer.speed: ["{thing} {is} faster than a rabbit in a straight line, and no good at corners.", "{thing} {is} slower than a rabbit, but {they} never need{s} to stop."]
  answer.warmth:
    - {text: "{thing} {is} cool, with a little of the day's warmth left on top.", fits: [green]}
    - {text: "{thing} {is} cold enough to hurt.", fits: [winter]}
  answer.freshness: ["{thing} {is} fresh: since the last dew, and not by much.", "{thing} {is} a day old at least. A slug has been across."]
  answer.age:
    - "{thing} {is} older than any rabbit, which means three years or more."
    - "{thing} {is} new since the winter. The old ones still go round {it}."
  answer.age.folk: ["{thing} {has} seen two winters, which is one more than most.", "{thing} {is} a yearling, and hoping that it does not show."]
  answer.age.beast: ["{thing} {is} old enough to have seen most tricks.", "{thing} {is} young, and still make{s} mistakes."]
  answer.age.trail: ["{thing} {is} from last night, no older."]
  answer.duration: ["It goes back to the last full moon, or a little before.", "It goes back two winters. Hardly anyone remembers it otherwise.", "Only a few days back."]
  answer.until: ["Not long: before the light changes, most likely.", "A good while yet. There is time, if none is wasted."]
  answer.often: ["{thing}? Twice a day, at first light and last, and never quite by the same way.", "{thing}? Every few days, and always when it is least convenient."]
  answer.count:
    - More than four, which is where a rabbit's counting stops.
    - Six or seven, as near as a rabbit can count.
  answer.count.beast: ["Three, and there may be a fourth.", "Two, that anyone can be sure of."]
  answer.count.hole: ["Three, and there may be a fourth."]
  answer.count.food: ["More than a rabbit can count, which is anything over four.", "A dozen or so, and some of them worth having."]
