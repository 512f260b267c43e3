# What humans make and leave about.
kinds:
  - name: wall
    properties: [high]
    nouns: [wall, parapet, buttress, foundation, ruin, tower, arch, pillar]
    mass: [brickwork, stonework]
    look: "{thing} {is} sheer to a rabbit, but old at the foot. Anything going along {it} has only one side to watch."
    smell: "{thing} smell{s} of damp stone, and at one corner, of dog."
    listen: "{thing} hand{s} back every sound from behind {you}."
    take: "{thing} {is} staying. There are loose bits at the foot."
    touch: "{thing} {is} cold and gritty, and comfortable to have at one's back."
    climb: "A low place, a scramble, and the top of {thing} is underfoot."
    push: "{thing} let{s} fall a pinch of dust, and that is all."
    gnaw: "{thing} would win."
    enter: "Pressed to the foot of {thing}, a rabbit is in a thin strip of shadow."
    search: "Along the foot of {thing} there are snail shells and a mouse's doorway. On the far side is more of {place}."
  - name: fence
    properties: [gnawable]
    nouns: [fence, railing, paling, hurdle, barrier, trellis, grating, grille, grate, bar, net, slat, cage, hutch, coop, pen]
    mass: [netting, mesh, chicken wire, barbed wire, fencing]
    look: "{thing} can be seen through and smelt through, but not walked through. As ever, the weak place is at the bottom."
    smell: "{thing} smell{s} of rust and hands."
    listen: "{thing} sing{s} thinly when the air moves."
    take: "{thing} {is} fixed at both ends."
    touch: "{thing} shiver{s} along {its} whole length."
    climb: "{thing} sway{s}, and drop{s} {you} back on the same side. Under is the rabbit's way."
    push: "{thing} bulge{s}, and lift{s} a little at the bottom."
    gnaw: "One strand of {thing} parts with a ping. That is a nose's worth of hole."
    enter: "The bottom of {thing} scrapes {your} back from ears to tail, and lets {them} through."
    use: "A rabbit could get under {thing}, where something taller would have to go round."
    search: "Under {thing} the ground is worn smooth, with a few hairs caught above. Others have gone through here, towards {beyond}."
  - name: gate
    like: fence
    properties: [noisy, gnawable]
    nouns: [gate, door, hatch, stile, latch, hinge, flap, shutter, gateway, catflap, trapdoor, handle]
    look: "{thing} {is} made to stop bigger animals than rabbits. The catch is a long way up; the gap beneath is not."
    listen: "{thing} knock{s} a little, whenever the air moves."
    push: "{thing} swing{s} a paw's width, and the hinge cries out."
    gnaw: "The bottom corner of {thing} comes away in splinters."
  - name: building
    properties: [cover]
    nouns: [building, house, cottage, farmhouse, barn, shed, hut, stable, byre, greenhouse, garage, church, pavilion, kennel, henhouse,
      sty, outhouse, cabin, tent, caravan, silo, mill, farm, porch, kitchen, shop, school, beehive, hive]
    fits: [people|town|road]
    look: "{thing} {is} all straight lines and shut places. Where {they} meet{s} the ground, something has been going in and out."
    smell: "{thing} smell{s} of tar, dust and whoever lives there."
    listen: "Something shifts inside {thing}, and settles."
    take: "{thing} {is} a good deal bigger than a mouth."
    climb: "{thing} go{es} straight up, with nothing for claws."
    push: "{thing} give{s} one hollow knock."
    enter: "There is a way in at the foot of {thing}, as far as a dry, dark corner."
    search: "Through a crack in {thing}: dusty dark, a smell of oil and mice, and nothing moving."
  - name: post
    properties: [gnawable]
    nouns: [post, stake, pole, sign, signpost, lamppost, pylon, signal, goal, goalpost, marker, notice, bollard,
      beanpole, tripod, aerial]
    look: "{thing} {was} put here on purpose, upright, by something with hands. Hawks like such places."
    smell: "{thing} {has} been read and signed by every dog that passes."
    take: "{thing} {is} driven in hard."
    climb: "{thing} {is} for birds."
    push: "{thing} waggle{s} in {its} socket, and stay{s} up."
    gnaw: "{thing} taste{s} of tar, and now {has} a waist."
    enter: "{thing} hide{s} the middle of a rabbit, and neither end."
  - name: scarecrow
    like: post
    nouns: [scarecrow]
    fits: [people]
    look: "{thing} {has} the shape of a man and none of the smell. The birds stopped believing long ago."
  - name: machine
    properties: [cover]
    nouns: [machine, engine, tractor, car, van, lorry, truck, trailer, cart, wagon, plough, harrow, mower, digger, bulldozer,
      bicycle, bike, wheel, tyre, tire, pump, generator, train, bus, trolley, pram, wheelbarrow, barrow, boat, barge, roller, mixer,
      vehicle, crane, sledge, motorbike]
    look: "{thing} {is} asleep, or seem{s} so. There is dry ground underneath, and weeds have begun to trust {it}."
    smell: "{thing} smell{s} of oil, rust and other places."
    listen: "{thing} tick{s} once. There is no heartbeat."
    take: "{thing} would take a horse to move."
    touch: "{thing} {is} cold, and leave{s} a black smudge on the fur."
    climb: "{thing} {is} slippery, and ring{s} under the claws."
    push: "{thing} do{es} not wake."
    gnaw: "The one soft part of {thing} tastes horrible, and hisses."
    enter: "Under {thing} it is dry and dark, and smells too strong to think."
    search: "Under {thing} the ground is dry and black, and stinks. A rabbit could lie there unseen."
  - name: tool
    properties: [noisy]
    nouns: [tool, spade, shovel, fork, rake, hoe, trowel, scythe, sickle, axe, saw, hammer, knife, shears, pitchfork, broomstick,
      chain, hook, pick, pickaxe, crowbar, lamp, lantern, torch, hose, hosepipe, umbrella, horseshoe, billhook]
    mass: [iron, metal, steel, scrap iron]
    look: "{thing} {is} worn bright where a hand goes. Whoever left {it} means to come back."
    smell: "{thing} smell{s} of iron and sweat."
    take: "{thing} drag{s} a paw's length, and {is} too much for the neck."
    push: "{thing} slide{s}, and go{es} down with a clang."
    gnaw: "{thing} taste{s} of salt where the hand goes, and the rest is too hard."
    use: "{thing} want{s} hands. Knocked over, though, {they} would make a fine noise."
  - name: vessel
    properties: [noisy, cover, high]
    nouns: [bucket, pail, pot, flowerpot, watering can, tub, trough, barrel, butt, drum, bin, dustbin, churn, tank, bath, basin,
      hubcap, bowl, dish, pan, kettle, tray, manger, urn, vase, cloche, birdbath]
    look: "{thing} {is} hollow, with a little old rain in the bottom and a snail under the rim."
    smell: "{thing} smell{s} of stale water and whatever was kept there last."
    listen: "{thing} hold{s} a small, steady boom."
    eat: "There is a lick of old rain in {thing}, tasting of the sides."
    take: "There is no part of {thing} that a mouth can lift."
    touch: "{thing} ring{s} faintly under a claw."
    climb: "{thing} wobble{s}, and hold{s}. There is just room on top for four feet."
    push: "{thing} tip{s}, think{s} about it, and go{es} over with a clatter."
    enter: "Inside {thing}, {your} own breathing is enormous."
    use: "{thing} could be hidden in, stood on, or knocked over for the noise."
    search: "In {thing} there is a little old rain, with a beetle rowing across it."
  - name: box
    like: vessel
    properties: [cover, high, gnawable]
    nouns: [box, crate, sack, basket, chest, carton, shoebox, hamper, case, suitcase, parcel, mattress]
    look: "{thing} {has} gone soft at one corner, where a mouse has made a door."
    smell: "{thing} smell{s} of damp, and of something that was once to eat."
    listen: "Something inside {thing} stops moving, to listen back."
    eat: "{thing} taste{s} of dust, and turn{s} to pulp."
    touch: "{thing} give{s} a little under the paw."
    push: "{thing} scrape{s} along a little way, and leave{s} a pale patch behind."
    gnaw: "The corner of {thing} comes away in shreds. Now it is a rabbit's door."
    enter: "{thing} {is} a burrow with corners."
    use: "{thing} could be hidden in, stood on, or gnawed open."
    search: "In {thing} there are some husks, a cobweb, and room for one rabbit."
  - name: furniture
    properties: [high, cover]
    nouns: [bench, table, chair, shelf, stool, ladder, stair, seat, swing, slide, platform, cupboard, rack, sofa, workbench, trampoline]
    fits: [people|town]
    look: "{thing} {is} for keeping humans, or their things, off the ground. The underneath has been left for others."
    climb: "One good jump, a skid, and {thing} {is} underfoot."
    enter: "Under {thing} there are cobwebs, and a roof."
  - name: tin
    like: small thing
    properties: [portable, noisy]
    nouns: [tin, can, bottle, jar, mug, cup, bell, spoon, plate, disc, tube, cartridge, ball, rattle]
    look: "{thing} {is} hard, hollow-sounding and no use to anybody. A nudge would set {it} off."
    smell: "{thing} smell{s} of hands, and something sharp that has dried up."
    take: "{thing} clack{s} against the teeth at every hop."
    push: "{thing} go{es} off across the ground with a rattle that seems to last all day."
    gnaw: "{thing} set{s} the teeth on edge."
  - name: trinket
    like: small thing
    properties: [portable]
    nouns: [coin, key, button, marble, nail, screw, buckle, thimble, wristwatch, mirror, jewel, necklace, bracelet, earring, brooch, badge,
      toy, doll, pencil, comb, pin, clip, tag, penny, phone, spectacles, bottletop, washer, trinket, gem, diamond, medal, teddy]
    mass: [glass, foil, gold, silver, money]
    look: "{thing} catch{es} the light and throw{s} it back. A jackdaw would give a good deal for {it}."
    smell: "{thing} smell{s} of pockets."
    take: "{thing} {is} cold on the tongue, and had better not be swallowed."
    use: "{thing} {is} no use to a rabbit, but might be to somebody who likes bright things."
  - name: cloth
    like: small thing
    properties: [portable, soft, gnawable, smelly]
    nouns: [cloth, rag, glove, mitten, sock, scarf, hat, coat, sleeve, shirt, jacket, blanket, ribbon, handkerchief, boot, shoe,
      wellington, towel, apron, pocket, tarpaulin, tarp, trouser, jumper, cushion, hem]
    mass: [washing, sacking, canvas, leather, laundry, clothing, carpet]
    look: "{thing} {is} a kind of skin that humans shed. {they} still {has} some of the shape."
    smell: "{thing} reek{s} of human, enough to make a fox think twice."
    eat: "{thing} go{es} round and round in the mouth, and never get{s} any smaller."
    take: "{thing} drag{s} between the forefeet, and must be carried with the head up."
    touch: "{thing} {is} soft and clammy."
    push: "{thing} stretch{es}, flap{s} once, and hang{s} limp again."
    gnaw: "{thing} come{s} apart in threads. It is deeply satisfying."
    enter: "Under {thing} it is warm, dim and thick with the smell of human."
    roll: "{thing} leave{s} the smell of human all through the fur."
    search: "The folds of {thing} hold earwigs, and the ghost of a human."
  - name: string
    like: small thing
    properties: [portable, gnawable]
    nouns: [rope, cord, lace, strap, cable, lead, leash, knot, tether]
    mass: [string, twine, wire, tape, yarn]
    look: "{thing} {is} like a root with no plant at either end. Legs get caught in such things."
    take: "{thing} trail{s} along behind, and seem{s} to be following."
    push: "{thing} tighten{s}, and something twitches at the far end."
    gnaw: "Strand by strand, and then all at once, {thing} part{s}."
  - name: litter
    like: small thing
    properties: [portable, noisy]
    nouns: [wrapper, packet, bag, newspaper, ticket, label, page, book, balloon, envelope]
    mass: [litter, rubbish, paper, plastic, cardboard, sheeting, trash, junk, polythene, debris]
    look: "{thing} twitch{es} whenever the air does, and look{s} alive every time."
    smell: "{thing} smell{s} of salt and fingers."
    take: "{thing} crackle{s} right beside the ears."
    push: "{thing} crackle{s} like a fire."
    gnaw: "{thing} tear{s} into pleasing strips."
  - name: scraps
    like: small thing
    properties: [portable, food, tempting]
    nouns: [crust, biscuit, sandwich, cake, crisp, sweet, bun, cookie, cracker, pie, pizza, peeling]
    mass: [bread, cheese, chocolate, sugar, salt, honey, milk, toast, jam]
    fits: [people|town|road|home]
    look: "{thing} did not grow anywhere. Ants have found {it} first."
    smell: "{thing} smell{s} far too much, of far too many things."
    eat: "{thing} {is} wonderful for one mouthful, and then sit{s} in the stomach like a stone."
  - name: trap
    properties: [dangerous, gnawable]
    nouns: [trap, snare, noose, loop, gin, mousetrap]
    fits: [away]
    look: "{thing} wait{s} at just the height of a rabbit's head. The weak part is the peg: it is only wood."
    smell: "{thing} {has} been rubbed with earth to hide the smell of hands. It has not quite worked."
    eat: "No mouth goes near {thing}."
    take: "{thing} {is} pegged down. That is the whole idea."
    touch: "One whisker touches {thing}, and the whole rabbit goes backwards."
    push: "Nudged from the side, {thing} snap{s} shut on nothing."
    gnaw: "The peg of {thing} goes in six bites. It will hold nobody now."
    enter: "Every hair says no. {thing} {is} there to be gone round."
    climb: "A high, careful hop clears {thing}."
    roll: "Every hair says no. {thing} {is} there to be gone round."
    use: "{thing} would catch any foot, not only a rabbit's."
  - name: poison
    properties: [dangerous, smelly]
    nouns: [slug pellet, chemical, spill, slick]
    mass: [poison, bait, oil, diesel, petrol, tar, spray, creosote, weedkiller, grease, fertiliser, gas]
    fits: [people|road|town]
    look: "{thing} {is} a colour that nothing wholesome is. Even the flies keep off."
    smell: "{thing} scour{s} the nose, and for a while it is good for nothing else."
    eat: "The nose will not let the mouth near {thing}."
    take: "The nose will not let the mouth near {thing}."
    touch: "A dab of {thing} gets on one paw, and must be wiped off, not licked."
    roll: "A smear of {thing} on the back is as much as can be borne."
  - name: window
    nouns: [window, pane, windowsill, skylight]
    fits: [people|indoors|town]
    look: "{thing} {is} a square of hard water, high up, with the sky in it. Now and then something tall moves behind."
    search: "On tiptoe, {thing} show{s} the top of a room, a hanging light, and no face. Not just now."
    touch: "{thing} {is} cold, and a nose leaves a smudge."
    enter: "{thing} look{s} like a way in, and {is} as solid as a wall."
