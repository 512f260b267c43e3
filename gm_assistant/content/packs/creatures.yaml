# Animals that have no threat entry, in the singular. A name that is mostly another word (fly, swallow, seal) is left out.

predators: [adder, bear, bobcat, coyote, crow, dingo, ferret, gull, harrier, heron, lynx, magpie, marten, raccoon, raven,
  rook, snake, wildcat, wolf]

creatures: [
  # field, wood and water
  beaver, boar, chipmunk, deer, dormouse, frog, gopher, groundhog, hare, hedgehog, lizard, mole, mouse, newt, opossum,
  pike, possum, shrew, skunk, squirrel, stag, toad, tortoise, trout, turtle, vole,
  # birds
  bird, blackbird, cuckoo, finch, grouse, jackdaw, jay, kingfisher, lapwing, mallard, moorhen, partridge, pheasant,
  pigeon, robin, seagull, skylark, sparrow, starling, swan, thrush, woodpecker, wren,
  # farm and town
  bull, bullock, chicken, cockerel, cow, donkey, duck, ewe, goat, goose, guinea pig, hamster, heifer, hen, horse, lamb,
  mule, pig, pony, puppy, rooster, sheep, turkey,
  # small things
  bee, beetle, butterfly, moth, snail, spider, wasp,
]
