# The animals that players most often stop for. What they lack, they have from beasts, birds and insects.
kinds:
  - name: mouse
    like: beast
    properties: [alive]
    nouns: [mouse, vole, shrew, dormouse, fieldmouse]
    look: "{thing} {is} mostly eyes and whiskers, and all of {it} is trembling. Nobody knows the small ways of {place} better."
    touch: "{thing} {is} warm, and hum{s} like a wire. One nudge nearly knocks {it} over."
  - name: frog
    like: beast
    properties: [alive]
    nouns: [frog, toad, newt]
    look: "{thing} sit{s} like a wet stone with a pulse in it. The gold eyes look at nothing, and miss no flies."
    smell: "{thing} smell{s} of pond, and of nothing else at all."
    listen: "{thing} say{s} one word, low down, and seem{s} to feel that it covers everything."
    touch: "{thing} {is} cold and damp, and blink{s} by swallowing {its} eyes."
    push: "{thing} go{es} off like a dropped clod, and land{s} facing the other way."
  - name: hedgehog
    like: beast
    properties: [alive]
    nouns: [hedgehog]
    look: "{thing} trundle{s} along with a leaf stuck on top, snorting. It must be restful, never having to run."
    listen: "{thing} make{s} as much noise as a small cow, and do{es} not care who hears."
    touch: "{thing} {is} suddenly a ball, and your nose is sorry."
    push: "{thing} {is} suddenly a ball, and your nose is sorry."
  - name: hare
    like: beast
    properties: [alive]
    nouns: [hare, leveret]
    look: "{thing} {is} like a rabbit drawn by somebody in a hurry: all legs and ears, with mad, far-looking eyes."
    touch: "{thing} {is} somewhere else before the touch arrives."
  - name: squirrel
    like: beast
    properties: [alive]
    nouns: [squirrel]
    look: "{thing} move{s} in jerks, with a tail that has its own opinions. {they} {has} buried something, and suspect{s} you."
  - name: mole
    like: beast
    properties: [alive]
    nouns: [mole]
    look: "{thing} {is} a scrap of black velvet with two pink spades. There is no telling which way {they} {is} looking."
  - name: deer
    like: beast
    properties: [alive]
    nouns: [deer, roebuck, fawn, stag]
    look: "{thing} stand{s} on four twigs, a long way up, with ears as good as yours. {they} {is} afraid of all the same things."
  - name: lizard
    like: beast
    properties: [alive]
    nouns: [lizard, slowworm]
    look: "{thing} lie{s} so still that only the throat gives {it} away."
  - name: fish
    like: beast
    properties: [alive]
    nouns: [fish, minnow, tadpole, trout, stickleback]
    fits: [water]
    look: "{thing} hang{s} in the water without holding on to anything, and {is} gone at the shadow of an ear."
    take: "You get a faceful of water. {thing} {is} a paw's length further off, and not even hurrying."
    touch: "Your paw bends where it goes into the water, and {thing} {is} not where {they} seemed."
  - name: butterfly
    like: insect
    properties: [alive]
    nouns: [butterfly, moth, dragonfly]
    look: "{thing} open{s} and shut{s}, as if thinking. The wings are so thin that the light comes through."
    take: "{thing} lift{s} at the last moment, and settle{s} on your ear instead."
    touch: "{thing} step{s} on to your nose, weigh{s} nothing, and step{s} off."
  - name: bee
    like: insect
    properties: [alive]
    nouns: [bee, bumblebee, wasp, hornet]
    look: "{thing} {is} striped, busy and armed. {they} {has} no quarrel with rabbits, so far."
    listen: "{thing} hum{s} on one note. It is when the note goes up that you should leave."
    touch: "The note of {thing} goes up sharply, and your nose thinks better of it."
    take: "The note of {thing} goes up sharply, and your mouth thinks better of it."
  - name: snail
    like: insect
    properties: [alive]
    nouns: [snail, slug]
    look: "{thing} {is} going somewhere, horns first, and will be there by morning. The road behind is silver."
    touch: "{thing} take{s} in both horns, and wait{s} for you to be over."
  - name: worm
    like: insect
    properties: [alive]
    nouns: [worm, earthworm, grub, caterpillar]
    look: "{thing} get{s} long and thin, then short and fat, and in this way get{s} on."
    touch: "{thing} curl{s} up small, cold against the nose."
  - name: spider
    like: insect
    properties: [alive]
    nouns: [spider]
    topics: [spiders]
    look: "{thing} keep{s} one foot on a thread, and listen{s} with it. It is very like being a rabbit, the other way round."
