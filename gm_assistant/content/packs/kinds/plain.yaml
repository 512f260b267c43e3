# The kinds that others fall back on. Every line names its thing, and suits one, many or stuff.
kinds:
  - name: thing
    nouns: [thing, object, shape]
    mass: [stuff]
    look:
      - "{thing} {has} been here some time, by the dust, and nothing has made a home of {it} yet."
      - "{thing} look{s} much the same from the other side. No rabbit has chinned {it}."
    smell: "{thing} smell{s} of weather, and a little of mouse."
    listen: "{thing} make{s} no sound of {its} own. Behind {it}, {place} goes on ticking."
    eat: "One try settles it: {thing} {is} not food."
    take: "{thing} {is} more than a rabbit's mouth can manage."
    touch: "{thing} {is} cool against the whiskers, and {they} do{es} not flinch."
    climb: "A scrabble, and {thing} {is} underfoot. It is not much of a height, but it is all yours."
    push: "{thing} give{s} a whisker's width, and take{s} it back."
    gnaw: "{thing} now {has} two neat grooves in {it}."
    enter: "There is no getting inside {thing}, but there is room to crouch against {it}."
    roll: "A little of {thing} comes off on {your} fur, and a little fur on {it}."
    use: "{thing} put{s} up with it. Something might be made of {it} yet: shoved, gnawed, or hidden behind."
    search: ["Round the back of {thing} there is a dry strip, an earwig, and a spider's larder. Nobody has hidden anything here.", "A nose goes all round {thing}, and finds some old husks where a mouse once ate its dinner."]
  - name: small thing
    properties: [portable]
    nouns: [bead, knob, cork, plug, lid, cap, token, gift, present, treasure, keepsake, charm, stub, stopper]
    mass: [resin, tallow, wax, soap]
    look: "{thing} would just about go in a mouth. One side is clean, and the other has been lying on the ground."
    take: ["{thing} sit{s} well enough behind the front teeth.", "{thing} come{s} up with a little grit, and {is} no weight at all."]
    climb: "{thing} vanish{es} under one forefoot. The view is the same."
    push: "{thing} skitter{s} a hop's length, and lie{s} still."
    enter: "{thing} would hide one paw."
    use: "{thing} turn{s} over, and turn{s} back. {they} could be carried, or flung to make a noise somewhere else."
    search: "Under {thing} there is a damp patch of just the same shape, and one surprised earwig."
  - name: portion
    like: small thing
    properties: [portable]
    nouns: [bit, piece, lump, tuft, scrap, mouthful, bunch, sprig, wisp, chunk, shred, strand, length, heap, pile, patch, clump,
      row, line, stack, bundle, hank, blade, slice, crumb, shard, sliver, flake, speck, sheet, roll, coil, ring, round, mass,
      layer, strip, handful, pawful, pair, couple, few, lot, rest, part, top, bottom, side, edge, end, middle, base, back,
      front, corner, surface, tip, rim, inside, outside, tangle, band, thread, fragment, cluster, load, collar,
      twist, curl, scatter, rank, swathe, fan, heart, circle, wedge, slot, point, skirt, seam, square, stripe, half, armful, beakful, wad, dollop, pinch, dab, sprinkling, section]
    look: "{thing} {is} of a piece with the rest of {place}, only nearer."
  - name: afar
    properties: [vague]
    nouns: [view, distance, horizon, skyline, country, countryside, landscape, world, scenery, north, south, east, west, valley,
      village, town, city, sea, mountain]
    fits: [outdoors]
    look:
      - {text: "{thing} {is} mostly guesswork from this height. The nearest sure thing is {beyond}.", fits: [light]}
      - {text: "The dark has most of {thing}. {beyond} is a blacker patch, that way.", fits: [night]}
    smell: "The air brings nothing of {thing} but cold."
    listen: "Nothing comes from {thing} but the sound of a great deal of room."
    eat: "The jaws shut, with none of {thing} between them."
    take: "There is no getting teeth into {thing}."
    touch: "A paw goes out towards {thing}, and comes back with nothing on it."
    climb: "There is no foothold on {thing}."
    push: "There is nothing of {thing} to put a shoulder to."
    gnaw: "The jaws shut, with none of {thing} between them."
    enter: "{thing} {is} no nearer for a hop or two, and would hide nobody."
    roll: "None of {thing} comes off on fur."
    use: "{thing} {is} not to be made use of by rabbits."
    search: "There is nothing in {thing} but more of the same."
  - name: sky
    like: afar
    properties: [vague]
    fits: [outdoors]
    nouns: [sky, cloud, sun, moon, star, rainbow, sunset, sunrise, heaven, dawn, dusk]
    mass: [weather, lightning]
    look:
      - {text: "{thing} {is} pale with the dawn. It is the hour for low, slow wings, and is worth another glance soon.", fits: [dawn]}
      - {text: "{thing} {is} very high, in a great deal of daylight. Anything up there can see anything down here.", fits: [day]}
      - {text: "{thing} {has} the last of the light. The hawks' time is ending, and the owls' beginning.", fits: [dusk]}
      - {text: "Cloud comes and goes across the night, and {thing} with it. A rabbit's shadow is there, and then is not.", fits: [night]}
  - name: air
    like: afar
    properties: [vague]
    nouns: [wind, breeze, draught, draft, gust, breath]
    mass: [air, steam, smoke, haze, cold, warmth, heat, fog, mist]
    look: "{thing} move{s} slowly across {place}, coming from the direction of {beyond}."
    smell: "{thing} {has} come by way of {beyond}, and tell{s} a little about it."
    touch: "{thing} part{s} the fur on one side only. That way is upwind."
    listen: "{thing} rise{s} and drop{s}. In the drops, a rabbit can hear a long way."
  - name: shade
    like: afar
    properties: [vague, cover]
    nouns: [shadow, lee]
    mass: [shade, dark, darkness, gloom, cover, shelter]
    look: "After a moment the eyes get the measure of {thing}. There is room in {it} for a rabbit to be nothing much."
    enter: "{thing} close{s} over {your} back, and a brown rabbit is no colour at all."
  - name: light
    like: afar
    properties: [vague]
    nouns: [light, glow, gleam, glint, sunbeam, flicker, glimmer, flash]
    mass: [sunlight, moonlight, daylight, sunshine]
    look: "{thing} pick{s} out every whisker of whatever crosses {it}. Better to go round."
    enter: "In {thing}, a rabbit has a very sharp edge."
  - name: smell
    like: afar
    properties: [vague]
    nouns: [smell, scent, stink, reek, odour, odor, whiff, stench, perfume]
    mass: [musk]
    look: "There is nothing of {thing} to see. {they} {is} strongest low down, and come{s} and go{es} with the air."
    smell: "{thing} {is} thin at the edges and thick in the middle, like a path."
  - name: sound
    like: afar
    properties: [vague]
    nouns: [sound, noise, hum, roar, rustle, thud, cry, call, song, whistle, echo, voice, whisper, rumble, squeak, hush, note]
    mass: [stillness, silence, quiet, singing, scratching, whistling, thudding, rustling, birdsong, music]
    look: "There is nothing of {thing} to see, but both ears agree on where {they} {is}: off towards {beyond}."
    listen: "{thing} come{s} and go{es}, and get{s} no nearer."
  - name: body
    nouns: [paw, foot, toe, ear, nose, whisker, tail, scut, tooth, claw, leg, eye, chin, belly, flank, face, self, forepaw,
      knee, haunch, hock, head, neck, shoulder, ankle, mouth, tongue, wound, scar]
    properties: [vague]
    look: "All present: {thing}, and the rest of the rabbit, with a little of {place} on it."
    smell: "{thing} smell{s} of home, under a layer of {place}."
    take: "{thing} will be coming along in any case."
    touch: "A few licks, and {thing} {is} fit to be seen again."
    use: "A few licks, and {thing} {is} fit to be seen again."
    push: "A good shake, and {thing} {is} ready for anything."
    eat: "A few licks, and {thing} {is} fit to be seen again."
    gnaw: "A nibble finds the itch, and {thing} {is} at peace."
    search: "A thorough going-over of {thing} turns up one flea, which leaves."
  # Words that sound like things and are not.
  - name: notion
    like: afar
    properties: [vague]
    nouns: [colour, color, watch, night watch, place, way, time, moment, while, turn, chance, idea, plan, story, tale, promise, word, name,
      joke, game, look, glance, step, hop, nap, break, risk, lead, deal, bargain, job, errand, question, answer, reason, secret, lesson,
      trick, move, guard, lookout, duty, life, mind, memory, dream, feeling, hug, kiss, bite, sip, drink, taste,
      party, picnic, race, fight, power, favour, escort, route, direction, opinion, problem, matter]
    mass: [care, courage, fear, luck, help, advice, news, fun, stock, aim, charge, hold, notice, comfort, pity, peace]
  # Nowhere is both under and open, so these are never found.
  - name: marvel
    fits: [under, open]
    nouns: [sword, dagger, shield, spear, wand, spell, potion, scroll, dragon, troll, goblin, wizard, witch, ghost, unicorn, robot,
      spaceship, rocket, laser, pistol, gun, rifle, bomb, grenade, crossbow, castle, throne, portal, dinosaur, elephant, lion,
      tiger, monkey, computer, helicopter, map, compass, backpack, weapon, armour, armor]
