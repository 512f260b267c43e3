# Animals, and what they leave. Every creature and predator that is not named here is a beast.
kinds:
  - name: beast
    properties: [alive]
    nouns: [animal, creature, beast, cub, bat]
    look:
      - {text: "{thing} {has} seen {you} already, and {has} decided that a rabbit is no trouble.", fits: [calm]}
      - "{thing} stop{s}, look{s} back, and go{es} on with {its} own affairs, keeping one way out in view."
    smell: "{thing} smell{s} warm and busy, and not of meat."
    listen: "{thing} {is} making the small, steady noises of something that is not afraid."
    eat: "{thing} {is} not a plant, and point{s} this out by leaving."
    gnaw: "{thing} {is} out of reach before the teeth arrive, and much offended."
    take: "{thing} {has} other plans, and legs."
    touch: "{thing} allow{s} one touch of the nose, and then would rather not."
    climb: "{thing} will not stand for it."
    push: "{thing} move{s} off a little way, with a look."
    enter: "{thing} will not keep still to be hidden behind."
    roll: "{thing} will not stand for it."
    use: "{thing} watch{es} all this with interest. {they} might answer, if spoken to."
    search: "{thing} will not be searched, and move{s} off a little."
  - name: bird
    like: beast
    properties: [alive]
    nouns: [bird, blackbird, cuckoo, finch, grouse, jackdaw, jay, kingfisher, lapwing, mallard, moorhen, partridge, pheasant, pigeon,
      robin, seagull, skylark, lark, sparrow, starling, swan, thrush, woodpecker, wren, crow, rook, raven, magpie, gull, heron, dove,
      duck, goose, hen, chicken, cockerel, rooster, turkey, chick, swallow, tit, coot, curlew, fieldfare, linnet, warbler, flock]
    look:
      - "{thing} look{s} at {you} with one eye, and then with the other. Birds see trouble first, and are worth watching."
      - {text: "{thing} peck{s}, look{s} up, and peck{s}. Whatever makes that stop will be worth knowing about.", fits: [calm]}
    smell: "{thing} smell{s} of dust and warm feathers."
    listen: "{thing} {is} saying the usual things: mine, mine, and go away."
    take: "{thing} {has} other plans, and wings."
    touch: "{thing} {is} suddenly three hops further off."
    push: "{thing} go{es} up with a clatter, telling everybody."
  - name: livestock
    like: beast
    properties: [alive, cover, smelly]
    nouns: [cow, cattle, bull, bullock, heifer, calf, sheep, ewe, ram, lamb, horse, pony, donkey, mule, goat, pig, sow, herd, hoof]
    fits: [farm]
    look: "{thing} {is} mostly legs, from here, and breath. There is no harm in {it} but the feet."
    smell: "{thing} smell{s} of grass, twice over, and strongly enough to lose a rabbit in."
    listen: "{thing} tear{s}, chew{s} and sigh{s}."
    take: "{thing} {is} somewhat large for that."
    touch: "{thing} lower{s} a great wet nose, and blow{s} {your} ears flat."
    push: "{thing} shift{s} one foot, and never know{s} why."
    enter: "Among the legs of {thing}, a rabbit is nobody at all."
    roll: "A good rub against {thing} leaves the fur smelling of farm."
  - name: insect
    like: beast
    properties: [alive]
    nouns: [insect, bug, beetle, ant, fly, woodlouse, woodlice,
      earwig, ladybird, grasshopper, cricket, midge, gnat, flea, tick, centipede, glowworm]
    look: "{thing} {is} on an errand, and go{es} over whatever is in the way rather than round."
    smell: "{thing} very nearly go{es} up the nose."
    listen: "{thing} make{s} a noise so small that it takes both ears."
    take: "{thing} tickle{s} unbearably, and {is} put down again."
    touch: "{thing} stop{s}, feel{s} {your} whisker all over, and go{es} on."
    push: "{thing} tumble{s}, get{s} right way up, and carr{ies} on as before."
  - name: rabbits
    like: beast
    properties: [alive]
    nouns: [rabbit, kit, doe, buck, yearling, bunny, kitten, neighbour, sleeper]
    fits: [home]
    look: "{thing} {is} half asleep, with one ear up for the rest. Anybody here would talk, if spoken to."
    smell: "{thing} smell{s} of home."
    listen: "{thing} {is} breathing slowly, and now and then grinding a tooth in content."
    touch: "{thing} lean{s} back, warm, and put{s} a head down to be groomed."
    take: "{thing} would rather walk."
    eat: "That is no way to treat {thing}."
  # Any creature that a sickness has been seen to take.
  - name: sufferer
    like: beast
    properties: [alive]
    topics: [illness]
    look: "{thing} {is} hunched and dull-eyed, with quick, shallow sides. Whatever did this is still here, and would do the same for a rabbit."
    smell: "{thing} smell{s} sour, and faintly sweet."
    listen: "{thing} {is} breathing in small, careful sips."
    touch: "{thing} {is} too warm, and lean{s} into the touch. It seems to ease things a little."
    push: "{thing} {is} in no state to be moved."
    take: "{thing} {is} in no state to be moved."
    use: "{thing} {is} past being any help, but seem{s} glad of the company."
  - name: fur
    like: small thing
    properties: [portable, soft]
    nouns: [hair, fleece, bristle, pelt, skin]
    mass: [fur, wool, fluff, thistledown]
    look: "{thing} stir{s} when nothing else does. {they} came off somebody in passing, and not by choice."
    smell: "{thing} still smell{s} of {its} owner, warm and greasy."
    eat: "{thing} stick{s} to the tongue, and take{s} a long time to get rid of."
    take: "{thing} weigh{s} nothing, and tickle{s}. It is the very thing for a nest."
    touch: "{thing} {is} so soft that the paw is not sure it has arrived."
    push: "{thing} drift{s} a little way, and catch{es} again."
    use: "{thing} would line a nest, or lay a false scent."
  - name: feather
    like: fur
    properties: [portable, soft]
    nouns: [feather, quill, plume, wing]
    look: "{thing} {is} perfect, every barb hooked to the next. {they} {was} dropped, not torn out."
    smell: "{thing} smell{s} of dust and high air."
    take: "{thing} stick{s} out to one side, and tug{s} at every breath of air."
    use: "{thing} would line a nest, or make a handsome present."
  - name: bone
    like: small thing
    properties: [portable, gnawable, tempting]
    nouns: [bone, skull, antler, horn, jawbone, rib, skeleton]
    mass: [remains]
    look: "{thing} {is} clean and white, and {has} been so for a long time. Mice have been sharpening their teeth on {it}."
    smell: "{thing} smell{s} only of chalk now."
    gnaw: "{thing} {is} chalky, and oddly what the teeth wanted."
    use: "{thing} would interest a dog far more than a rabbit does."
  - name: nest
    properties: [soft]
    nouns: [nest, drey, roost, perch, egg]
    look: "{thing} took somebody a great deal of trouble. That somebody is probably watching."
    smell: "{thing} smell{s} close and warm, and private."
    take: "{thing} would not survive the journey."
    touch: "{thing} {is} not quite cold."
    push: "{thing} rock{s}, and somebody nearby begins to scold."
    search: "Inside {thing} there is a lining of hair, a scrap of shell, and nobody at home."
  - name: web
    nouns: [web, cobweb]
    mass: [gossamer]
    look: "{thing} {is} whole, and dusty. Nothing has been through here for days."
    touch: "{thing} come{s} away on the whiskers, and must be wiped off with both paws."
    take: "{thing} shrink{s} to a grey smear on the lip."
    push: "{thing} tear{s} without a sound."
    enter: "{thing} come{s} along too, across the face."
