# Lines that are none of the GM's colour. They keep the other sayings from being stretched to fit.
sayings:
  colour:
    looking:
      means: none
      like: [look at the gate, x stone, I examine the hedge closely, i look at the big tree, inspect feather, I take a good look at the wall, "I look at {npc}", "I look {npc} up and down", I go up close and have a proper look at the thing]
    looking-round:
      means: none
      like: [look around, what do I see, I look about me, describe this place, I survey the field, what does it look like here]
    searching:
      means: none
      like: [I peer into the hole, search the grass, look under the leaves, i look for some herbs, I hunt about for tracks, look inside the shed, find the others, search the stream, find a way out]
    smelling:
      means: none
      like: [smell the roses, I sniff the air for danger, sniff the post, I listen carefully, listen at the door, I test the wind]
    taking:
      means: none
      like: [take the stick, I pick up the flower, get stone, i grab the shiny thing, I carry the twig in my mouth, I gather some berries to take along]
    dropping:
      means: none
      like: [drop the feather, I set the stone down, put down stick, throw the pebble, i toss it in the pond, I put the leaf in the hole]
    eating:
      means: none
      like: [I eat some clover, I nibble the dandelions, eat apple, I drink from the stream, gnaw the bark, i munch the carrots, I graze for a while]
    shoving:
      means: none
      like: [push the stone, open the door, I tug at the string, knock over the bucket, move the branch, touch the fence, I poke it with my paw, I put one paw in the water, I nose at the edge of it, "I work the branch loose with my teeth, very slowly", I drag the stick out]
    climbing:
      means: none
      like: [climb the wall, get into the drain, I hop up on the stump, enter hole, I squeeze under the gate, i go inside the box, roll in the dung]
    giving:
      means: none
      like: ["I give the apple to {npc}", give her the flower, i offer him some of my clover, "show the feather to {npc}", "I bring {npc} a dandelion"]
    asking-somebody:
      means: none
      like: ["ask {npc} about the fox", I ask her where she comes from, "{npc}, have you seen my sister", what is your name, do you know the way, talk to the bird]
    hailing:
      means: none
      like: ["hello {npc}, how are you", hi mister owl, "good morning, friend", "I greet {npc}", "I say goodbye to {npc}", bye bye little mouse]
    telling-somebody:
      means: none
      like: [tell her about the pond, "I warn {npc} about the dog", I explain to him why we came, "I tell {npc} my name", I let her know what I saw]
    kind-words:
      means: none
      like: ["thank you, {npc}", "I am sorry, {npc}", I love you, you were very brave, you are my best friend, I promise I will come back for you, I forgive you]
    ordering:
      means: none
      like: [come with me, "wait here, {npc}", "{npc}, keep watch", stay close to me, please let us pass, "follow me, everyone"]
    fleeing:
      means: none
      like: [I run for the hedge, bolt, i run away as fast as i can, I make a dash for the hole, we race for cover]
    hiding:
      means: none
      like: [I sneak past the dog, I hide in the long grass, i tiptoe quietly, I creep along the ditch, I freeze and keep low]
    digging:
      means: none
      like: [dig a burrow, I dig under the fence, i dig a big tunnel, I scrape out a hole to shelter in]
    sleeping:
      means: none
      like: [I go to sleep, i take a nap, I relax and calm down, We rest until we feel better, I wait until dark, wait]
    going:
      means: none
      like: [I go to the orchard, we head home, go north, lets go to the pond, I carry on down the lane, I set off again, leave]
    scheming:
      means: none
      like: [I lay a false trail to fool the dog, i trick the fox into the pond, I use the plank as a bridge, I make a noise to draw it away, I block the hole with a stone, I spring the snare with a twig, i shout look behind you to trick him]
    asking-where:
      means: none
      like: [where am I, which way is the farm, how far is it, where did it go, can I see it from here, which way is the wind blowing]
    asking-whether:
      means: none
      like: [is there anyone here, is it safe, are there any carrots, has it seen me, is she all right, can I get through, is it raining]
    asking-what:
      means: none
      like: [what should I do now, who made these tracks, what is in the box, why did they leave, what is that thing, what happened here, how does that move work]
    a-thing-is:
      means: none
      like: [There is a bucket by the wall, The gate is open, The trough is full of water, An old boot lies in the ditch, The bridge is broken, The door is shut tight]
    a-name-is:
      means: none
      like: ["Our chief is called {npc}", "her name is {npc}", "{npc} is my sister", "I call him {npc}", "my dad is named {npc}", let's call this place Long Acre]
    looks-are:
      means: none
      like: [I have one white ear, "{npc} has a black tail", my fur is brown with spots, She has a scar across her nose, he is big and grey, I have a torn ear and a short tail]
    tastes-are:
      means: none
      like: [My favourite food is parsley, I am afraid of owls, i love carrots, I have always hated dogs, "{npc} likes dandelions best", She is scared of water]
    comings:
      means: none
      like: [A mouse comes out of the hedge, "{npc} hops up", a fox appears, The dog wanders off, An old doe limps toward us, the owl flies away]
    locals:
      means: none
      like: [The farmer keeps two dogs, Badgers live in the wood, The men come every Tuesday, That fox has cubs to feed, Nobody has lived there for years]
    birthplace:
      means: none
      like: [I was born in the old quarry, I grew up by the river, i was born on a farm, I was raised under a garden shed, "{npc} was born last spring"]
