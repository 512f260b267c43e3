kinds:
  - name: plant
    properties: [food, portable]
    nouns: [plant, weed, herb, leaf, shoot, stem, stalk, bud, seedling, dandelion, plantain, dock, frond, sowthistle, tendril,
      rosette, green, runner]
    mass: [clover, sorrel, chickweed, groundsel, vetch, trefoil, yarrow, burnet, sainfoin, cress, watercress, parsley, cow parsley,
      hogweed, willowherb, comfrey, chicory, lucerne, alfalfa, cleavers, goosegrass, mallow, samphire, bindweed, food, greenery,
      foliage, forage, vegetation, coltsfoot, silverweed, speedwell, purslane, salad]
    look:
      - "{thing} {is} young at the tips and tough lower down. A slug has had first bite."
      - "{thing} {has} come up where nothing treads. No other rabbit has found {it} yet."
    smell: "{thing} smell{s} green and clean, with no taint of spray or dog."
    listen: "Something very small is eating {thing} from underneath."
    eat: ["{thing} go{es} in from the tip down, cool and a little bitter.", "{thing} {is} all juice. There is a wet chin afterwards."]
    gnaw: "{thing} part{s} at the first bite, and weep{s} green."
    take: "One bite, low down, and {thing} come{s} away, sticking out on both sides like whiskers."
    touch: "{thing} bend{s}, and stroke{s} {your} chin on the way back."
    climb: "{thing} lie{s} down under {you}, and get{s} up slowly afterwards."
    push: "{thing} lean{s} over and spring{s} back."
    enter: "{thing} hide{s} everything but the ears."
    roll: "{thing} leave{s} green stains, and a smell of nothing worse than salad."
    use: "{thing} {is} good for eating, or for carrying to somebody who needs it more."
    search: "Down among the stems of {thing} it is green and damp, with a slug asleep in it. Nothing worse."
  - name: grass
    like: plant
    properties: [food, portable, soft]
    nouns: [tussock, lawn, verge, sward]
    mass: [grass, turf, grazing, fescue, timothy, sedge, marram, ryegrass]
    look:
      - {text: "{thing} {is} cropped short in some spots and rank in others. The short is sweeter, and further from cover.", fits: [green]}
      - {text: "{thing} {is} flat, yellow and stiff with cold. There is a little green at the very bottom.", fits: [winter]}
    eat:
      - {text: "{thing} {is} sweet at the root. Chew, look up, chew, look up.", fits: [green]}
      - {text: "{thing} still {has} the dew on, and {is} food and drink together.", fits: [green, outdoors, dawn|night]}
      - {text: "{thing} {is} frozen, stringy, and the best thing in days.", fits: [winter]}
    roll: "{thing} take{s} the print of a whole rabbit, upside down, and keep{s} it a while."
  - name: strong herb
    like: plant
    properties: [food, portable, smelly]
    nouns: [onion, leek, chive, shallot, ramson, geranium, marigold]
    mass: [thyme, mint, sage, rosemary, lavender, garlic, wild garlic, fennel, marjoram, basil, tansy, wormwood, chamomile, camomile,
      catmint, dill, coriander, feverfew, meadowsweet]
    look: "{thing} keep{s} low and close, and can be smelt a hop before {they} can be seen."
    smell: "{thing} fill{s} the nose to the brim. For a moment there is no other smell in the world, not even rabbit."
    eat: "{thing} {is} hot on the tongue. A little clears the head; more would be medicine."
    roll: "{thing} bruise{s}, and the scent goes right down into the underfur."
    use: "{thing} would cover the smell of any rabbit who rolled in {it}."
  - name: flower
    like: plant
    properties: [food, portable]
    nouns: [flower, blossom, petal, daisy, primrose, cowslip, violet, rose, pansy, tulip, harebell, cornflower, orchid, bloom,
      sunflower, nasturtium, wildflower, bouquet, wreath, catkin, carnation, dahlia, aster, scabious, knapweed]
    look: ["{thing} nod{s} at about the height of an ear. Something with wings is busy inside.", "{thing} {is} the brightest thing for a long way, and {has} no fear of being seen."]
    smell: "{thing} smell{s} of honey, and leave{s} yellow dust on the nose."
    eat: "{thing} go{es} in stalk first, so that the petals are the last of {it} to be seen."
    take: "{thing} nip{s} off cleanly, and nod{s} beside {your} cheek at every hop."
  - name: bane
    like: plant
    properties: [dangerous, portable]
    nouns: [foxglove, poppy, buttercup, bluebell, daffodil, snowdrop, crocus, lily, iris, lupin, laburnum, rhododendron, yew berry]
    mass: [hemlock, nightshade, ragwort, bryony, spurge, henbane, arum, privet, laurel, rhubarb, mistletoe]
    look: "{thing} {is} whole and glossy, without one bite gone. Every kit is taught what that means."
    smell: "{thing} smell{s} sweetish and wrong, like a mouse shut in a box."
    eat: "The first touch of {thing} numbs the lip, and the mouth spits by itself. Not food, ever."
    gnaw: "The first touch of {thing} numbs the lip, and the mouth spits by itself."
    take: "{thing} can be carried, just, with the lips drawn well back."
    use: "{thing} would do no good to anything that ate {it}."
  - name: fungus
    like: bane
    properties: [dangerous, portable]
    nouns: [mushroom, toadstool, fungus, fungi, puffball, bracket]
    mass: [mould, mold, mildew]
    look: "{thing} came up in a night, cold and pale. Slugs can eat {it}, which proves nothing."
    push: "{thing} break{s} softly, and let{s} out a breath of brown dust."
  - name: nettle
    like: plant
    properties: [cover]
    nouns: [nettle, thistle, teasel, burdock, burr, cactus]
    look: "{thing} stand{s} close and armed. Down at the roots there is a way through for anything with fur on its nose."
    eat: "{thing} bite{s} back. Wilted, {they} would be good."
    take: "{thing} sting{s} the lip, and {is} let go."
    touch: "{thing} find{s} the one bare spot on a rabbit, which is the nose."
    enter: "Ears flat, eyes shut, and {thing} {is} overhead. Nothing bare-skinned will follow."
    roll: "{thing} get{s} through the fur in three places."
    use: "{thing} would make good cover: nothing with a soft nose likes to follow."
  - name: bush
    properties: [cover, gnawable]
    nouns: [bush, shrub, hedge, hedgerow, thicket, juniper, elder, buddleia, fern, vine, creeper, copse, spinney, shrubbery, broom]
    mass: [undergrowth, scrub, bracken, heather, ivy, brush, honeysuckle, brushwood, bilberry]
    look:
      - "{thing} {is} thick above and hollow below, with a floor of dry leaves. Small feet have a road through."
      - "{thing} look{s} solid from here. From ground level there are three ways in."
    smell: "{thing} smell{s} of leaf mould, wren and old rain."
    listen: "Something the size of a wren is going about its business inside {thing}."
    eat: "The lowest tips of {thing} are tender enough. The rest is wood."
    take: "{thing} {is} rooted deep. A twig or a leaf would come away."
    touch: "{thing} comb{s} {your} back, and let{s} fall a few bits."
    climb: "{thing} sag{s}, and tip{s} {you} gently out again. Under is the rabbit's way."
    push: "{thing} shiver{s} from end to end, which can be seen a long way off."
    gnaw: "A strip of bark comes off {thing}, green and bitter underneath."
    enter: "{thing} close{s} behind {your} tail. From in here the world is all chinks."
    use: "{thing} would hide a rabbit who got in under {it}."
    search: "Under {thing} there is a floor of dry leaves, with a shallow dip where somebody once slept."
  - name: thorn
    like: bush
    properties: [cover, gnawable]
    nouns: [thorn, spine, bramble, briar, brier, hawthorn, blackthorn, buckthorn, rosebush, prickle, quickthorn]
    mass: [gorse, holly, furze]
    look: "{thing} {is} all hooks, and some have other animals' hair on them. The way in is a rabbit high."
    touch: "{thing} take{s} a pinch of fur as toll."
    enter: "{thing} rake{s} {your} back and let{s} {them} by. Anything bigger would pay more."
  - name: tree
    properties: [gnawable]
    nouns: [tree, oak, ash, beech, birch, elm, yew, fir, pine, spruce, larch, willow, alder, hazel, maple, sycamore, chestnut,
      rowan, poplar, lime, pollard, sapling, trunk, limb, treetop, canopy, conifer, cedar, wood, forest, grove]
    mass: [bark]
    fits: [outdoors]
    look:
      - "{thing} go{es} up further than a rabbit's neck will follow. Low down, the bark is scarred by old teeth."
      - "{thing} {is} green with damp on one side. Anything might be sitting up there, and it is worth remembering."
    smell: "{thing} smell{s} of sap and squirrel."
    listen: "{thing} creak{s}, high up, and something shifts its feet."
    eat: "Under the rough, {thing} {has} a thin wet layer that is nearly sweet."
    gnaw: "A pale patch opens on {thing}, at just the height that says rabbit."
    take: "{thing} {is} staying. There are twigs underneath for the taking."
    touch: "{thing} {is} rough, and just right for an itch."
    climb: "Two feet go up {thing}, and two stay on the ground. That is as far as rabbits go, but it adds an ear's height to the view."
    push: "{thing} do{es} not notice."
    enter: "Tucked against {thing}, a rabbit is hidden from one side, and from straight above."
    search: "Round the foot of {thing} there are gnawed husks, and a hollow between two roots that would take half a rabbit."
  - name: log
    like: tree
    properties: [gnawable, high, cover]
    nouns: [log, stump, woodpile, plank, board, beam, railway sleeper, pallet, prop, pruning, rafter]
    mass: [timber, firewood, driftwood, deadwood, decking]
    look: "{thing} {has} gone grey on top and soft underneath, where the woodlice are."
    smell: "{thing} smell{s} of rot and beetles."
    listen: "A grub is ticking, deep inside {thing}."
    eat: "{thing} {is} dry as a bone: good for the teeth and nothing to the stomach."
    take: "{thing} {is} far too heavy. A splinter would come away."
    climb: "One jump, and {thing} {is} a lookout."
    push: "{thing} rock{s} once, and woodlice run in all directions."
    search: "Under {thing}: woodlice by the hundred, white threads of mould, and a smell like mushrooms."
  - name: stick
    like: small thing
    properties: [portable, gnawable]
    nouns: [bough, branch, stick, twig, splinter, cane, cone, pinecone, fircone, chip, peg, dowel, switch]
    mass: [kindling]
    look: "{thing} {is} dry and light, and would crack loudly if trodden on."
    smell: "{thing} smell{s} of sap, a long time ago."
    eat: "{thing} {is} more exercise than dinner."
    gnaw: "{thing} peel{s} white under the teeth, and the teeth are the better for it."
    take: "{thing} balance{s} crosswise in the mouth. Narrow places will want thought."
  - name: root
    like: tree
    properties: [gnawable]
    nouns: [root, rootlet, taproot]
    look: "{thing} twist{s} in and out of the earth, polished where backs have rubbed under {it}."
    smell: "{thing} smell{s} of wet earth and, faintly, of leaves far above."
    listen: "{thing} tick{s} when the wind moves the top of the plant."
    eat: "{thing} {is} woody outside and peppery within."
    gnaw: "{thing} fray{s} into bitter strings. It is very good for the teeth."
    take: "{thing} {has} hold of the whole ground, and keep{s} it."
    climb: "{thing} make{s} a step, worn smooth by others who thought so."
    push: "{thing} flex{es}, and a little soil comes down."
  - name: leaf litter
    like: small thing
    properties: [portable, soft, noisy]
    nouns: [needle, dry leaf, fallen leaf, old leaf, husk, shell, eggshell]
    mass: [leaf litter, chaff, mulch, sawdust]
    look: "{thing} {is} dry on top and damp beneath. Nothing could cross {it} quietly."
    smell: "{thing} smell{s} of last year."
    push: "{thing} rustle{s}, far louder than seems fair."
    roll: "{thing} cling{s} all over, and break{s} up a rabbit's outline nicely."
  - name: moss
    like: plant
    properties: [portable, soft]
    mass: [moss, lichen, liverwort, algae, duckweed, pondweed]
    look: "Close to, {thing} {is} a whole wood, with its own small cattle walking about in it."
    smell: "{thing} smell{s} of rain."
    eat: "{thing} {is} mostly water, and the rest is grit."
    touch: "{thing} take{s} a paw without a sound, and slowly fill{s} the print."
    take: "{thing} peel{s} up in one damp mat. It would line a nest."
    use: "{thing} would line a nest, or cool a sore foot."
  - name: crop
    like: plant
    properties: [food, portable, cover]
    nouns: [crop, sheaf, cornstalk, aisle]
    mass: [barley, wheat, corn, maize, rye, rapeseed, flax, stubble]
    fits: [outdoors|indoors]
    look: "{thing} stand{s} in ranks, and every gap is a run. The tops give away whatever moves below."
    listen: "{thing} whisper{s} all the time. It would cover a footfall, anybody's."
    eat: "Bitten at the foot, {thing} come{s} down to mouth level, milky and sweet."
    enter: "{thing} shut{s} overhead, and there is no more sky."
  - name: reed
    like: crop
    properties: [portable, cover]
    nouns: [reed, rush, bulrush, reedbed, osier, flag]
    fits: [outdoors]
    look: "{thing} stand{s} stiff and close, with wet feet. There is one dry seat in the middle."
    smell: "{thing} smell{s} of mud and frog."
    eat: "{thing} {is} tough outside and white pith within, like eating a dry sponge."
    use: "{thing} would hide a rabbit who did not mind a wet seat."
  - name: vegetable
    like: plant
    properties: [food, portable]
    nouns: [vegetable, lettuce, cabbage, sprout, bean, pea, pod, cauliflower, cucumber, marrow, courgette, pumpkin, tomato, endive, veggie]
    mass: [kale, chard, spinach, broccoli, celery, veg]
    fits: [people|home|town]
    look: "{thing} {is} fatter and softer than anything wild. Somebody has taken trouble over {it}, and will be back."
    smell: "{thing} smell{s} so good that it is hard to smell anything else. Under that: hands."
    eat: ["{thing} {is} crisp, cold and running with juice. It is very hard to keep an ear up while eating this.", "{thing} squeak{s} between the teeth. This is what the stories are about."]
    take: "{thing} come{s} away with a snap: a prize to be seen carrying."
  - name: root vegetable
    like: vegetable
    properties: [food, portable, diggable]
    nouns: [carrot, turnip, swede, parsnip, radish, beet, beetroot, potato, mangold, bulb, tuber]
    fits: [people|home|town]
    look: "{thing} show{s} a fat shoulder, with earth still on it. The best is further down."
    eat: "{thing} crack{s} like a twig, and {is} sweet all the way through."
    push: "{thing} hold{s}, hold{s}, and come{s} all at once in a shower of soil."
    take: "{thing} come{s} free with a jerk, heavy enough to pull the head to one side."
  - name: fruit
    like: small thing
    properties: [food, portable]
    nouns: [fruit, apple, pear, plum, cherry, berry, blackberry, raspberry, strawberry, gooseberry, currant, sloe, haw, hip,
      rosehip, windfall, core, crab apple, damson, elderberry, grape, banana, orange, peel, peach, quince, melon]
    look: "{thing} {is} sound on one side. Something has been at the other."
    smell: "{thing} smell{s} sweet, and just on the turn."
    eat: "{thing} {is} so sweet that it makes the tail twitch."
    gnaw: "{thing} give{s} up a sweet, wet shaving."
    take: "The teeth go into {thing} just far enough to carry {it}. Not swallowing is the hard part."
    push: "{thing} wobble{s} off, and settle{s} bruise down."
  - name: seed
    like: fruit
    properties: [food, portable]
    nouns: [seed, nut, acorn, hazelnut, beechnut, conker, walnut, oat, kernel, pip, peanut, cobnut, hoard]
    mass: [grain, mast, feed, meal, bran, birdseed]
    look: "{thing} {is} small, hard and full of winter. A mouse would call it wealth."
    smell: "{thing} smell{s} dry and floury."
    eat: "{thing} take{s} a lot of grinding, and lie{s} warm in the stomach."
    gnaw: "{thing} split{s} with a crack."
    push: "{thing} roll{s} away into the nearest crevice."
  - name: hay
    like: plant
    properties: [food, portable, soft, cover]
    nouns: [haystack, rick]
    mass: [hay, straw, bedding, fodder, silage, thatch]
    look: "{thing} {is} dry and deep, and hold{s} the shape of the last one to lie there."
    smell: "{thing} smell{s} of an old summer, and of sleep."
    listen: "{thing} settle{s}, a stalk at a time."
    eat: "{thing} take{s} a long time to chew, and taste{s} of June."
    gnaw: "{thing} snap{s} into short, dusty lengths."
    take: "{thing} make{s} a great moustache of a mouthful."
    touch: "{thing} {is} prickly at first, and then warm."
    push: "{thing} heap{s} up into something more like a bed."
    enter: "{thing} fall{s} in behind {you}. It is warm almost at once."
    roll: "{thing} get{s} into everything, and it is worth it."
    use: "{thing} would make a bed, a meal or a hiding place."
    search: "Deep in {thing} it is warm and dusty, and a mouse is keeping very still."
  - name: bale
    like: hay
    properties: [food, cover, high]
    nouns: [bale, haybale]
    fits: [farm]
    look: "{thing} {is} a whole field, squared off and tied with string."
    take: "{thing} weigh{s} as much as ten rabbits. A mouthful of hay would pull out."
    climb: "{thing} give{s} good clawhold, all the way to the top."
    push: "{thing} stay{s} exactly where {they} {is}."
