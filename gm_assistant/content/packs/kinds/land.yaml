kinds:
  - name: ground
    properties: [diggable]
    nouns: [ground, floor, field, meadow, pasture, clearing, glade, plot, bed, flowerbed, pitch, paddock, heath, moor, common,
      land, garden, park, spot, island, allotment]
    look: "From a rabbit's height {thing} {is} all hummocks and dips. The dips lead, one after another, towards {refuge}."
    smell: "{thing} smell{s} of worms, and of everybody who has crossed since the last rain."
    listen: "With an ear to {thing}: worms, roots, and a heartbeat, which is {your} own."
    eat: "There is a mouthful to be had off {thing} here and there, with grit."
    take: "{thing} {is} what everything else is lying on."
    touch: "{thing} {is} firm on top and would give to claws."
    climb: "{thing} {is} already underfoot."
    push: "{thing} take{s} the thump, and pass{es} it on to anybody who is listening below."
    gnaw: "{thing} fill{s} the mouth with grit."
    enter: "Pressed flat to {thing}, a rabbit is one more lump. To get under {it} would take digging."
    roll: "{thing} scratch{es} just the right place."
    use: "{thing} would take a scrape, or a burrow, if there were time to dig."
    search: "Nose down, a hop at a time across {thing}: worm casts, a snail shell, and nothing that anybody has lost."
  - name: earth
    like: ground
    properties: [diggable, portable, loose]
    nouns: [clod, sod, cinder]
    mass: [earth, soil, dirt, loam, sand, dust, grit, gravel, chalk, peat, spoil, soot, shingle, rubble]
    look: "{thing} {is} dry and crumbling, and would dig easily. Whether {they} would hold a roof is another matter."
    smell: "{thing} smell{s} clean and cold, as a new burrow does."
    eat: "A lick of {thing} is good for the teeth. Two is enough."
    take: "{thing} make{s} a dry, gritty mouthful."
    touch: "{thing} run{s} between the toes."
    climb: "{thing} slide{s} back half a hop for every hop."
    push: "{thing} shift{s} and spill{s}, and a little cloud hangs where {they} lay."
    roll: "{thing} work{s} down to the skin, and the fleas move out. One shake, and a rabbit is the colour of the ground."
  - name: molehill
    like: earth
    properties: [diggable, high, loose]
    nouns: [molehill, anthill, mound, hummock, hillock, tump, clamp]
    look: "{thing} {is} fine, sifted earth, thrown up from below. Whoever made {it} has done half a rabbit's digging already."
    take: "{thing} would have to go a mouthful at a time."
    climb: "{thing} sink{s} a little, and bear{s}."
    push: "{thing} burst{s} into loose earth, and there is a small dark hole where the middle was."
  - name: mud
    like: earth
    properties: [diggable, portable, smelly, wet]
    nouns: [bog, marsh, mire, swamp, wallow]
    mass: [mud, clay, silt, ooze, slime, sludge, muck]
    look: "{thing} {is} soft and shining, and keep{s} a record of every foot that has crossed."
    smell: "{thing} smell{s} of old leaves and bad eggs, strongly enough to drown other things."
    eat: "{thing} coat{s} the tongue, and stay{s} there."
    take: "{thing} make{s} a cold, heavy mouthful."
    touch: "{thing} take{s} a paw to the wrist, and let{s} go with a kiss."
    push: "{thing} squeeze{s} up between the toes."
    enter: "{thing} come{s} up to the belly, cold as a frog."
    roll: "{thing} go{es} on cold and thick, from ears to tail."
    use: "{thing} would cover the smell of any rabbit who rolled in {it}."
  - name: dung
    like: mud
    properties: [portable, smelly]
    nouns: [dropping, cowpat, pat, midden, dunghill, pellet, latrine, dungheap]
    mass: [dung, manure, poo, poop, compost, slurry, scat, guano]
    look: "{thing} {is} crusted outside and busy with small flies. Whoever left {it} was in no hurry."
    smell: "{thing} shout{s} down every other smell for three hops round."
    eat: "{thing} {is} somebody else's, and {has} been eaten once already."
    take: "{thing} can be carried. Nobody will want to talk."
    touch: "{thing} {has} a crust, and the crust is thin."
    roll: "{thing} go{es} well into the fur. It will be a long while coming out."
  - name: stone
    like: small thing
    properties: [portable]
    nouns: [stone, pebble, flint, cobble, slate, tile, fossil, crystal, potsherd]
    mass: [coal, quartz, ore, mortar]
    look: ["{thing} {is} dull on the outside, and bright where chipped. The ground is damp underneath.", "{thing} {has} been lying here since before there were rabbits, and {has} a white vein."]
    smell: "{thing} smell{s} of rain and sparks."
    eat: "{thing} {is} cold on the tongue, and that is all {they} {has} to offer."
    gnaw: "{thing} would win."
    take: "{thing} click{s} against the teeth, cold and heavy for {its} size."
    push: "{thing} roll{s} over with a click, and a woodlouse finds itself outdoors."
    search: "Under {thing}: white roots, a centipede, and a neat hollow of just that shape."
  - name: rock
    properties: [high]
    nouns: [rock, boulder, slab, cairn, ledge, outcrop, crag, gravestone, headstone, tombstone, grave, tomb, brick, block, doorstep,
      step, sill, lintel, kerb, curb, milestone, statue, flagstone]
    look: "{thing} {is} bare on top and mossy at the foot. A white splash shows where a bird likes to stand."
    smell: "{thing} smell{s} of lichen, and of whoever last stopped to mark {it}."
    take: "{thing} would not notice a dozen rabbits pulling."
    touch: "{thing} still hold{s} the cold of the night."
    climb: "Claws skid, then catch, and {thing} {is} underfoot."
    push: "{thing} do{es} not stir. {your} hind feet make two furrows."
    gnaw: "{thing} would win."
    enter: "There is a lee behind {thing}, just deep enough for a rabbit lying flat."
    search: "Under the edge of {thing} there are woodlice, pale roots, and a cold space that one rabbit could lie flat in."
  - name: slope
    like: ground
    properties: [diggable, high]
    nouns: [slope, ramp, bank, hill, ridge, rise, embankment, cliff, hillside, hilltop, riverbank, knoll, dune, summit, scarp, shore, brow]
    look: "{thing} {is} steep enough to favour long back legs. Going up, nothing could catch a rabbit; coming down is another matter."
    climb: "{thing} go{es} by in a few good bounds."
    roll: "Sky, ground, sky, ground, and {thing} {is} above {you}."
  - name: hole
    properties: [cover, diggable]
    nouns: [hole, burrow, tunnel, run, den, chamber, passage, entrance, scrape, hollow, cave, shaft, gallery, bolthole, sett, lair,
      nursery, larder, opening, exit, doorway, warren, pit, nook, space, room, form]
    look: "{thing} go{es} back further than the light does. The edges are worn smooth, and the air in {it} is moving."
    smell: "{thing} smell{s} of cold earth, and of nobody very lately."
    listen: "{thing} breathe{s}, very slightly. There is another end somewhere."
    eat: "There is a root-end to nibble in {thing}, and no more."
    take: "{thing} {is} the one thing that cannot be carried off."
    touch: "The whiskers measure {thing}: it will do."
    climb: "{thing} {is} more a matter of in than up."
    push: "A little earth comes down in {thing}. Making more of {it} would take digging."
    gnaw: "A root in the side of {thing} comes away, and there is that much more room."
    enter: "{thing} take{s} {you} in. Earth on both sides, and the heart slows by itself."
    use: "{thing} would hide a rabbit who got into {it}."
    search: "{thing} go{es} back further than the light does. There are dry leaves in {it}, and a stale smell of mouse. Nobody is home."
  - name: gap
    like: hole
    properties: [cover]
    nouns: [gap, crack, crevice, chink, cranny, slit, split, cleft, crawl, breach]
    look: "{thing} {is} a whisker wider than a rabbit. There is old fur on both edges."
    smell: "{thing} smell{s} of everybody who has squeezed through, mostly rabbit."
    enter: "Head, shoulders, a wriggle for the hips, and {thing} {has} {you}."
  - name: pipe
    like: hole
    properties: [cover, narrow]
    nouns: [pipe, drain, culvert, drainpipe, conduit, duct, outfall, sewer]
    look: "{thing} {is} perfectly round, which no burrow is. A rabbit would fit, and nothing much bigger."
    smell: "{thing} smell{s} of cold stone and old water."
    listen: "{thing} hum{s} one low note."
    push: "{thing} ring{s} dully, and stay{s} put."
    gnaw: "{thing} would win."
    enter: "{thing} fit{s} like a second skin, and every breath comes back loud."
    use: "{thing} would let a rabbit in, and keep a fox out."
  - name: ditch
    like: hole
    properties: [cover, diggable]
    nouns: [ditch, rut, furrow, trench, gully, gutter, dip, channel, dyke, groove]
    look: "{thing} run{s} on below the level of the ground. With ears down, a rabbit could go along {it} unseen."
    smell: "{thing} smell{s} of old leaves and vole."
    listen: "Sound travels well along {thing}. Just now it is only a beetle."
    climb: "One hop clears {thing}."
    enter: "Down in {thing}, the world is a strip of sky."
  - name: ceiling
    properties: [vague]
    nouns: [ceiling, roof, vault, eave, chimney, overhang]
    look: "{thing} {is} sound, overhead, with a few threads of something hanging from {it}. Nothing can stoop through that."
    touch: "At full stretch, the ear-tips just about learn where {thing} {is}."
    climb: "{thing} {is} out of any rabbit's reach."
  - name: path
    like: ground
    nouns: [path, lane, way, route, footpath, towpath, bend, pathway, alley, drive, driveway, ride, crossing, junction, ford, border]
    look: "{thing} {is} beaten hard by feet of every size. It is the easy way to {beyond}, and everything knows it."
    smell: "{thing} smell{s} of boots, dog and distance."
    enter: "On {thing} the going is quick, and there is nothing at all to hide behind."
  - name: road
    like: path
    nouns: [road, street, pavement, highway, motorway, rail, railway, patio, yard, bypass, roundabout, carpark]
    mass: [tarmac, concrete, asphalt, paving, cement]
    fits: [road|people|town]
    look: "{thing} {is} flat, hard and bare. Nothing grows there, and nothing that stops there does well."
    smell: "{thing} smell{s} of tar and burnt air."
    listen: "{thing} carr{ies} a tremor from a long way off, well before there is anything to see."
    eat: "Nothing grows on {thing}."
    touch: "{thing} {is} harder than any ground should be. Claws just slide."
    use: "Nothing can be dug in {thing}. The only thing to do with {it} is to cross."
  - name: bridge
    properties: [cover, high]
    nouns: [bridge, footbridge, jetty, pier, weir, lock, dam, stepping stone]
    fits: [water|road]
    look: "{thing} go{es} from one side to the other with nowhere to turn off. Underneath is dark and dripping."
    climb: "{thing} sound{s} hollow underfoot."
    enter: "Under {thing} there is a dry ledge, and the light wobbles on the roof."
  - name: water
    properties: [drink, wet]
    nouns: [puddle, pool, pond, lake, spring, ripple, wave, bubble, reflection, shallows, well, fountain]
    mass: [water, rainwater, meltwater]
    look: "{thing} hold{s} a piece of whatever is overhead. Lean closer, and a rabbit looks back, with ripples in its ears."
    smell: "{thing} smell{s} of stone and green, and {is} safe to drink."
    listen: "Something plips in {thing}, and the rings spread."
    eat: ["{thing} {is} cold enough to ache. A few laps are plenty.", "{thing} taste{s} of clay and sky. A drop hangs on each whisker afterwards."]
    take: "{thing} run{s} out at the corners of the mouth."
    touch: "{thing} {is} very cold. Rings go out from the paw, and the paw gets a good shaking."
    climb: "{thing} will not bear a rabbit."
    push: "{thing} slop{s} away and come{s} straight back."
    gnaw: "{thing} go{es} up the nose."
    enter: "{thing} close{s} round {your} legs, then {your} belly. A wet rabbit is half the size."
    roll: "{thing} soak{s} through to the skin. A wet rabbit is half the size."
    use: "{thing} would do to drink, or to break a trail in."
    search: "A rabbit looks up out of {thing}, just as interested. Under the rabbit there is only mud, and something small rowing."
  - name: stream
    like: water
    properties: [drink, wet]
    nouns: [stream, brook, river, beck, canal, current, trickle, waterfall, creek, rill, torrent]
    fits: [water]
    look: "{thing} go{es} by, and keep{s} going by. A leaf on {it} travels at about a slow lollop."
    listen: "{thing} talk{s} without stopping, and would cover the sound of feet."
    enter: "{thing} lean{s} on {your} legs, cold and steady, and carr{ies} the smell of rabbit away."
  - name: dew
    like: water
    properties: [drink]
    nouns: [drip, drop, raindrop, dewdrop, droplet, splash]
    mass: [dew, rain, drizzle, damp]
    look: "{thing} gather{s}, and hang{s}, with all of {place} upside down inside."
    eat: "{thing} {is} just enough to wet the tongue."
    touch: "{thing} sit{s} on the fur in beads."
    enter: "{thing} sit{s} on the fur in beads."
  - name: snow
    properties: [drink, diggable, cover, loose]
    nouns: [drift, snowdrift, snowflake, snowball, snowman]
    mass: [snow, slush, frost, sleet, hail, rime]
    fits: [winter]
    look: "{thing} {is} blue in the hollows and glittering on top. Whatever touches {it} leaves a note to say so."
    smell: "{thing} smell{s} of nothing, so hard that it hurts."
    listen: "{thing} swallow{s} every sound but a faint hiss."
    eat: "{thing} shrink{s} to one cold drop on the tongue."
    take: "{thing} {is} gone before the third hop."
    touch: "{thing} ball{s} up between the toes."
    climb: "{thing} bear{s}, bear{s}, and let{s} one leg through."
    push: "{thing} slump{s} with a soft thud."
    enter: "Inside {thing} it is blue, still, and warmer than out."
    roll: "{thing} cling{s} all over, and for a while there is a white rabbit here."
    use: "{thing} would dig as fast as a rabbit can move its feet."
    search: "Under {thing} the grass is flat and yellow, with a vole's road running through it."
  - name: ice
    like: snow
    properties: [drink]
    nouns: [icicle]
    mass: [ice]
    fits: [winter]
    look: "{thing} {is} grey where thick and black where thin, with bubbles stopped inside."
    listen: "{thing} tick{s}, and once, a long way along, groan{s}."
    eat: "{thing} give{s} up a little water to a patient tongue."
    touch: "{thing} burn{s}, and tr{ies} to keep the paw."
    climb: "On {thing}, each foot has its own idea."
    enter: "On {thing}, each foot has its own idea. Anything heavier would go through."
    push: "{thing} creak{s}, and a white line runs across {it}."
    roll: "{thing} slide{s} by underneath."
    use: "{thing} would bear a rabbit, and perhaps nothing heavier."
  - name: fire
    like: afar
    properties: [dangerous, vague]
    nouns: [fire, flame, bonfire, ember, spark, candle]
    fits: [people]
    look: "{thing} eat{s} and eat{s} and get{s} no fatter. It is hard to look away."
    smell: "{thing} smell{s} of one word, and the word is run."
    touch: "A whisker curls up, a full hop short of {thing}."
    enter: "No leg will take a step nearer {thing}."
  - name: tracks
    properties: [trail, vague]
    nouns: [track, footprint, print, pawprint, hoofprint, trail, footstep, spoor, pad, trace, clue]
    look: "{thing} {is} clear in the soft places and lost in the hard ones."
    smell: "A little scent still lies in the bottom of {thing}."
    touch: "The edges of {thing} crumble at a touch."
    take: "{thing} can be followed, but not carried."
    push: "A few scuffs, and {thing} might be anybody's."
    enter: "{your} own feet go into {thing}, one by one, and leave nothing new."
  - name: mark
    properties: [vague]
    nouns: [mark, smudge, pock, scoop, bite, scratch, toothmark, clawmark, stain, smear, scuff, notch, dent, pattern, carving, letter, word, number, picture, vein]
    mass: [writing, graffiti, paint, rust, lettering]
    look: "{thing} {is} old at the edges. Whoever made {it} went over the same place more than once, and meant it."
    smell: "Whatever scent {thing} had is long gone."
    touch: "A claw fits into {thing}, and follows where the maker went."
    take: "{thing} will not come off."
