# Deeds that are no schemes, so that they are not taken for the nearest one.
sayings:
  schemes:
    plain-taking: {like: [I pick up the stone, take the feather, I grab a stick, I collect some wool to take home, I gather flowers, I carry it in my mouth, I drop the apple, put it down]}
    plain-shoving: {like: [push the gate, I kick the bucket, I pull the string, shut the gate, I push a stone into the pond, I turn over a log, I open the door, I poke the heap, I nudge it with my nose]}
    plain-throwing: {like: [I throw a stick, toss the flint at the wall, i chuck mud, I fling it as far as I can, I flick a pebble into the water]}
    plain-eating: {like: [I eat some grass, drink from the stream, I chew the bark, gnaw the stick, I nibble the clover, I have a mouthful of thyme, I share my food, I taste the leaves]}
    plain-climbing: {like: [I climb on the wall, I hop up on the stump, I jump over the ditch, I get down, I sit on top of the mound, I climb the tree]}
    plain-entering: {like: [I get into the hole, I crawl in the pipe, I go under the gate, I squeeze through the gap, I step into the water, I swim across, I wade in]}
    plain-running: {like: [I run away, I zigzag across the field, I bolt for the hedge, I dash between the trees, I flee as fast as I can, I race to the hole]}
    plain-hiding: {like: [I hide in the bushes, I sneak past the fox, I creep up to it quietly, I slip along the ditch out of sight, I crouch low in the grass, I back away slowly, I follow the man at a distance]}
    plain-freezing: {like: [I keep still, I hold my nerve, I freeze, I stay calm and don't move, I sit tight and hope, I grit my teeth and bear it]}
    plain-digging: {like: [I dig a hole, I dig a burrow in the bank, I scrape out a tunnel, I dig under the fence, I start digging, I dig up a carrot]}
    plain-noticing: {like: [I sniff the air, I look around, I keep an eye on the fox, I listen hard, I study the tracks, I watch what it does, sniff the dung, I search the wall, I check for danger]}
    plain-going: {like: [I go back the way we came, I walk away, I head for home, I follow the path, we move on, "I lead {npc} home", I wait, I wait until dark, I follow the tracks]}
    plain-fighting: {like: [I fight the fox, I kick it, I bite its nose, I attack, i punch the bad guy, I struggle free, I charge at it]}
    plain-grooming: {like: [I wash my face, I groom my ears, I shake myself dry, I clean the mud off my feet, I have a good scratch, I lick my fur smooth, I rest a while, I go to sleep]}
    plain-playing: {like: [I roll in the grass, I splash in the puddle for fun, "I play a trick on {npc}", I pretend to be a pirate, I sing a song, we play hide and seek, i do a silly dance, i tickle him, I wear it as a hat]}
    plain-building: {like: [I make a nest, I build a little house, I line the burrow with moss, i make a den out of sticks, I make a bed of leaves, i make a daisy crown, I build a snow rabbit]}
    plain-talking: {like: [I shout hello, "I tell {npc} about the fox", "I warn {npc} about the snare", I ask it to leave us alone, I offer it a deal, I stamp to warn the others, I call for help, I offer him the apple]}
    plain-feeling: {like: [I am hungry, I feel sick, I am so frightened, I think of my mother, I have no appetite, I wish we were home, I don't trust it, I remember the flood]}
    plain-tending: {like: [I help the poor creature, I cover him with leaves and say goodbye, I lick her wound, I keep him warm, "I hug {npc}", I bury the dead bird]}
