# How other animals talk. The entry with no `animals` is for any that is not listed.
folk:
  creatures:
    - animals: [bird, blackbird, crossbill, cuckoo, dipper, wagtail, finch, kingfisher, lapwing, robin, skylark, sparrow, starling, thrush, woodpecker, wren, swallow]
      fits: [outdoors|indoors]
      bird: true
      verb: pipes
      hello: Rabbit! Rabbit! What? Quick, I'm busy.
      unsure: Didn't see, didn't see. Was it on the ground?
      ways: [flicking its tail, with one bright eye on you, hopping round to face the other way]
      habits: ["Seen it, seen it!", "Any worms?", "Quick, quick."]
      wants: Worms. Scratch up some earth, and we are friends.
      fears: Cat. Cat, cat, cat. And the small hawk.
      home: Up. Third fork along, and never you mind which tree.
    - animals: [crow, rook, raven, jackdaw, magpie, jay, gull, seagull, heron]
      fits: [outdoors|indoors]
      bird: true
      verb: croaks
      hello: Well, well. Feeling quite healthy, are we?
      unsure: I might know. As it happens, I don't.
      ways: [looking you over for later, sidling, and wipes its beak]
      habits: [That one was free., I see a good deal from up there., Do call if you feel poorly.]
      wants: Something bright, or something dead. I am not proud.
      fears: The long stick that bangs. Nothing else.
      home: The tall trees. We have had them for ever.
    - animals: [pigeon, dove, pheasant, partridge, grouse, hen, chicken, cockerel, rooster, turkey, duck, mallard, moorhen, goose, swan]
      fits: [outdoors|indoors]
      bird: true
      verb: clucks
      hello: Oh! Oh. It's only a rabbit. It's only a rabbit, everybody.
      unsure: Ooh, I couldn't say. Nobody tells me.
      ways: [jerking its head, ruffling up, walking in a small circle]
      habits: [Fancy!, I said so at the time., "Is that corn? No."]
      wants: Corn. Is there corn? Somebody said corn.
      fears: Fox! Where? Oh, you were only asking.
      home: Just here, where the food comes.
    - animals: [mouse, dormouse, vole, shrew, hamster, guinea pig, chipmunk, squirrel]
      verb: squeaks
      hello: Hello, big one. Mind your feet, mind your feet.
      unsure: Too big for us. We only know the underneaths of things.
      ways: [whiskers going, wringing its hands, from just inside a crack]
      habits: [We get in everywhere., My cousins all say so., "Small ears, but lots of them."]
      wants: Seeds. One would do. Two would be a feast.
      fears: Everything, thank you. It saves choosing.
      home: In behind, and down a bit, with forty cousins.
    - animals: [sheep, ewe, lamb, cow, bull, bullock, heifer, horse, pony, donkey, mule, goat, pig, deer, stag]
      fits: [outdoors|indoors]
      verb: rumbles
      fenced: true
      hello: Oh. There is somebody down there.
      unsure: I was eating at the time.
      ways: [from a long way up, chewing sideways, on a warm gust of grass]
      habits: [No hurry., The others think so too., Mind where I put my feet.]
      wants: That grass over there. It is always that grass over there.
      fears: The lorry. Some go in it.
      home: Here, between the edges.
    - animals: [hedgehog, mole, toad, frog, newt, lizard, tortoise, turtle]
      verb: grunts
      hello: Hm. Rabbit. You are standing on my supper.
      unsure: Not my line. Ask me about slugs.
      ways: [not looking up, after some thought, blinking]
      habits: [All this rushing about., Hm., It will all be the same by spring.]
      wants: Something soft and slow, and to be let alone with it.
      fears: The road. You can't curl up against that.
      home: Under something damp.
    - animals: [hare]
      fits: [outdoors]
      verb: says
      hello: Little cousin! Still living in a hole?
      unsure: I went past it too fast.
      ways: [staring two ways at once, shadow-boxing, stretching one long leg]
      habits: [You should try running for the joy of it., Holes! I ask you., "The moon knows."]
      wants: Room. And somebody worth racing.
      fears: Long dogs. They are nearly as good as I am.
      home: Wherever I lie down.
    - animals: [bee, wasp, butterfly, moth, ladybird, ladybug, dragonfly]
      bird: true
      verb: hums
      hello: Oh! A mountain that talks. Good day to you.
      unsure: I don't know. Is it a flower?
      ways: [hanging in front of your nose, from the top of a stalk]
      habits: [Busy day., Do mind your feet.]
      wants: Something sweet, and the sun on my back.
      fears: Beaks.
      home: Two fields off, as I fly. Further, as you hop.
    - animals: [beetle, snail, spider, woodlouse, grasshopper, cricket, ant, worm, slug, caterpillar]
      verb: whispers
      hello: Oh! A mountain that talks. Good day to you.
      unsure: That is too far off for me. I only know this yard of it.
      ways: [from very low down, in a voice like a grass seed, climbing a stalk to be heard]
      habits: [Do mind your feet., It is a long way to anywhere.]
      wants: A warm stone, and no beaks.
      fears: Beaks.
      home: The third stalk from the left. It is a good neighbourhood.
    - verb: says
      hello: Good day, rabbit. We don't often get spoken to.
      unsure: That is rabbit business. I wouldn't know.
      ways: [in the hedge talk that all beasts have a little of, carefully, after a pause]
      habits: [So we say., It is different for us.]
      wants: To eat, and not to be eaten. And you?
      fears: Whatever is next size up.
      home: Not far. I never go far.
