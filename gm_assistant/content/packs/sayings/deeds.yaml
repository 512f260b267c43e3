# What a rabbit does by itself that is no move.
sayings:
  colour:
    nest:
      means: deed
      like: [I build a nest, line the burrow with moss, make a bed of dry grass, i make a cozy little bed out of leaves, I pull fur from my chest to line the nest, make bed, I rake the bracken into a soft place to lie, "I spend a while dragging dry bracken into the hollow, so that she will have somewhere soft to lie.", "ok now i make a realy comfy bed for me and {npc}!!", "I pluck my own fur for the nest, singing to myself as I work."]
      lines:
        - A mouthful at a time, and three turns round to try it. It makes a very decent bed.
        - {text: "{npc} brings a wisp for the bed, and then lies in it to see whether it works.", fits: [npc]}
    den:
      means: deed
      like: [i build a fort, lets make a secret clubhouse, I put together a little shelter of sticks, build shelter, we make a den to be our base, i make a tiny house for us]
      lines:
        - It leans, and the roof is mostly hope, but there is an inside to it. A rabbit could call that a den.
        - {text: "{npc} holds up one end. The den leans a little, and has room for two who like each other.", fits: [npc]}
    tidy:
      means: deed
      like: [I tidy up the burrow, i clean my room, sweep out the old bedding, I set the place to rights, we clear away the mess, I kick the stale litter out of the run]
      lines:
        - Out go the husks and the stale bits, backward, between the hind legs. It smells better already.
    decorate:
      means: deed
      like: [i make a flower crown, I tuck a daisy behind my ear, i decorate the burrow with petals, we make necklaces out of berries, i put on a leaf as a hat, I dress myself up with a feather, i wear it like a cape]
      lines:
        - It sits a little crooked, and looks very fine. No rabbit in these parts has anything like it.
        - {text: "{npc} walks all round the finery, admires it, and is plainly wondering whether it can be eaten.", fits: [npc]}
    making:
      means: deed
      like: [I arrange some pebbles in a circle, i draw a picture in the dirt, I stack up a little pile of stones, i make a mud pie, we build a snow bunny, i make a sandcastle, I weave some grasses together, i make a present for my mom]
      lines:
        - It takes nose, teeth and both forepaws, and comes out nearly as you meant it. Whoever sees it will wonder.
        - {text: "{npc} studies your work from two sides, and says that it is very like.", fits: [npc]}
    claim:
      means: deed
      like: [I chin everything in reach, mark my territory, I claim this place for the warren, this is my spot now, I rub my scent about so they know it is ours, i plant a flag]
      lines:
        - You chin it, high and low. To any nose that passes, this much of {place} is spoken for.
    cache:
      means: deed
      like: [I bury some food for later, hide my treasure where nobody will find it, I stash it away for the winter, i save some for later, I put a little by for the journey home, cache the food]
      lines:
        - It is put by, with a leaf pulled over. A squirrel would forget where; you will not.
    planting:
      means: deed
      like: [plant the seed, i plant a little garden, I press the pips into the soil and pat it down, sow seeds, i water the flower so it grows, I bury an acorn so that a tree will come]
      lines:
        - A scrape, a pat, and the rest is up to the rain. Something may be growing here by another spring.
    grooming:
      means: deed
      like: [I wash my face, groom, I lick my paws and pull each ear down to clean it, i clean myself up, I comb the burrs out of my coat, wash paws, i scratch behind my ear, I scrub the dirt from my feet, i brush my fur so i look nice, "My coat is in a dreadful state. I sit and put it to rights, slowly, a patch at a time.", eww im all dirty i lick myself clean]
      lines:
        - Face, then ears, one at a time, then the awkward bit. You feel more like somebody.
        - Lick, rub, lick, until the fur is clean and lies the right way.
        - {text: "You wash, and {npc} gets the place behind your ears that you cannot.", fits: [npc, calm]}
    shaking:
      means: deed
      like: [I shake myself dry, shake off the water, i shake like a wet dog, I shake the dust out of my coat, dry off, I fluff up my fur]
      lines:
        - It starts at the nose and goes off the end of the tail. You come out of it twice the size, and lighter.
    stretching:
      means: deed
      like: [I stretch, I have a long stretch and a yawn, stretch my legs, i do my morning exercises, I ease the stiffness out of my back, i warm up my legs]
      lines:
        - Forepaws out, back hollow, and a yawn with all four teeth in it. Everything is still attached.
    resting:
      means: deed
      like: [I sit down, lie down, I flop over on my side, I settle in the grass for a moment, i curl up in a ball, I tuck my paws under me and sit quiet, I close my eyes a moment, sit, I lie there until my breathing slows]
      lines:
        - You settle, and the ground takes your shape. One ear stays up.
        - {text: "You settle, and {npc} does too, facing the other way, as rabbits do.", fits: [npc]}
    basking:
      means: deed
      like: [I bask in the sun, i sunbathe, I stretch out where the ground is warm, I turn my face up to the warmth, I let the breeze blow through my fur, I enjoy the peace and quiet]
      lines:
        - {text: "The light soaks in as far as the skin. For a little while nothing wants anything of you.", fits: [light, outdoors]}
        - For a little while nothing wants anything of you, and {place} is a good place to be.
    waking:
      means: deed
      like: [I wake up, wake, i get up and rub my eyes, I come slowly out of sleep, good morning world, stand up, I rouse myself and get to my feet]
      lines:
        - You are up, ears first. It is still {place}, and everything is where you left it.
    hopping:
      means: deed
      like: [hop, jump, i bounce up and down, I hop about a bit, i spin around in circles, jump up and down, I lollop to and fro, i roll around on the ground]
      lines:
        - Up, round and down again. All four legs are in order.
        - From the top of the hop you can see {refuge}, and then you cannot.
    binky:
      means: deed
      like: [binky, I leap and twist in the air for sheer joy, i do a happy dance, I kick up my heels like a youngster, i do zoomies all over, we dance around together, I caper in the moonlight, victory dance, I give a little skip of delight, "I cannot help it. I spring straight into the air, like a fool, and do not care who sees.", yay!! i jump and spin becuase im so happy]
      lines:
        - Straight up, a twist at the top, and down facing somewhere else. For a moment it is very good to be a rabbit.
        - {text: "It is catching. {npc} kicks up both heels too, and then looks to see who saw.", fits: [npc]}
    tricks:
      means: deed
      like: [i do a backflip, watch me do a cartwheel, I stand on my head, i show off my best trick, i do a somersault, I strike a heroic pose, i juggle, i climb up high and do a flip off the top]
      lines:
        - It is three parts trick and one part falling over, and you finish as though all four were meant.
        - {text: "{npc} watches the whole performance, and drums one foot for more.", fits: [npc]}
    leaping:
      means: deed
      like: [jump over the ditch, i hop across the puddle, I spring over the log, leap the stream, I step carefully round it, i jump from rock to rock]
      lines:
        - A gather, a spring, and you are past it with a whisker to spare.
    splashing:
      means: deed
      like: [i jump in the puddles, splash about, i make a big splash, I paddle at the edge, we have a water fight, i play in the mud, "i stomp in the puddle and splash {npc} hehe"]
      lines:
        - {text: "Water goes everywhere, and a good deal of it stays on you. It is cold, and worth it.", fits: [water]}
        - You find the wettest spot there is, and make the most of it. You are spattered to the ears.
    sliding:
      means: deed
      like: [i roll down the hill, wheee i slide down the slope, we go sledging on our tummies, i jump in the pile of leaves, I tumble head over tail down the bank, i throw snowballs]
      lines:
        - Sky, ground, sky, ground. You end in a heap, with bits in your fur and the world still going round.
    stamping:
      means: deed
      like: [thump, I stamp my hind foot, i thump the alarm so everyone hears, I drum a warning on the ground, stamp twice, i stomp really loud to warn them, "There is no time for words, so I strike the ground with my hind foot, again and again.", "i go THUMP THUMP so {npc} knows theres danger"]
      lines:
        - {text: "The thump goes out through the ground. Everything small stops chewing, and any rabbit in earshot is warned.", fits: [away]}
        - {text: "The thump runs through the whole warren. All down the runs, ears go up and kits are pulled back from the holes.", fits: [home]}
        - {text: "The thump goes through the ground, and {npc} is up and ready before it has faded.", fits: [npc]}
    shouting:
      means: deed
      like: [scream, I yell as loud as I can, i shout my head off, I let out a squeal, i roar like a lion, I howl at the sky, make a loud noise]
      lines:
        - It is a great noise, from a rabbit. Afterwards {place} is very quiet, and listening.
    calling:
      means: deed
      like: [I call out to see if anyone is there, hellooo is anybody there, call for help, I call their names into the dark, i shout for my friends, I hail whoever may be about, yoo hoo, "i shout for {npc} to come back here right now"]
      lines:
        - {text: "The call goes out over {place}. You listen until your ears ache, and nobody calls back.", fits: [away]}
        - {text: "The call goes down the runs. A few heads come up, and somebody says that they are coming, in a minute.", fits: [home]}
    noises:
      means: deed
      like: [i make a funny noise, quack, i go ribbit ribbit, I try to hoot like an owl, i bark like a dog, I mimic the bird's call, moo, i blow a raspberry]
      lines:
        - It is not a sound that rabbits were built for, but it is surprisingly like. Something small goes quiet, puzzled.
        - {text: "{npc} looks round for whatever made that noise, and then, slowly, at you.", fits: [npc]}
    singing:
      means: deed
      like: [sing, I hum an old tune, i sing a silly song, I sing the lullaby my mother sang, la la la, we sing a marching song as we go, I whistle to keep my spirits up, I croon softly under my breath, "To pass the time I sing, very low, the one about the hare and the moon.", "me and {npc} sing our song realy loud lalala"]
      lines:
        - {text: "The tune goes a little way into {place}. Something small stops to listen.", fits: [away]}
        - {text: "Somebody down the run takes up the tune, with the wrong words.", fits: [home]}
        - {text: "{npc} picks up the tune the second time round, and comes in on the low part.", fits: [npc]}
    verse:
      means: deed
      like: [I recite a poem, I make up a rhyme about today, i say a little verse, I compose a few lines in my head, I chant the old counting rhyme, i make up a rap]
      lines:
        - The rhyme has a good thump to it, like feet on dry ground. It may be said in the warren after you are gone.
        - {text: "{npc} says the last line of the rhyme over again, to keep it.", fits: [npc]}
    praying:
      means: deed
      like: [pray, I say a prayer to the sun, I ask the Black Rabbit to pass us by, Frith keep us safe, I give thanks for our deliverance, please let them be all right, I murmur a blessing, it was just a prayer, "oh please, let it not be so", "I am not much given to prayer, but I bow my head and ask that they be spared.", "I ask the Black Rabbit, very quietly, to be kind to them."]
      lines:
        - Nothing answers the prayer, but nothing ever does straight away. Your breath comes steadier for it.
        - The words of the prayer are worn smooth, and go up easily. Whoever listens to rabbits has heard.
    wishing:
      means: deed
      like: [i make a wish, I wish on the first star, i blow a dandelion and wish, I cross my paws for luck, wish me luck, fingers crossed]
      lines:
        - The wish goes off on the air, like thistledown. Some of those do come up.
    sky:
      means: deed
      like: [I watch the clouds go by, i look for shapes in the clouds, I lie and gaze at the sky, I watch the birds wheel overhead, I stare into the distance for a while, I take in the view]
      lines:
        - {text: "The sky goes over, very large and in no hurry. It makes your troubles feel about the size of a rabbit.", fits: [outdoors]}
        - {text: "There is no sky in here, but you know just where it is, and that will do.", fits: [under|indoors]}
    sunset:
      means: deed
      like: [I watch the sun go down, we sit and watch the sunset together, I watch the dawn come up, I stay to see the last of the light, i look at the pretty sunrise, I describe the colours of the evening sky, "There is a little light left, and I stay where I am to watch it go."]
      lines:
        - The light moves along the edge of the world, gold and then the colour of clover. It is worth the stopping.
        - {text: "{npc} stays close beside you while the light changes. Neither of you spoils it by saying so.", fits: [npc]}
    stars:
      means: deed
      like: [I look up at the stars, i count the stars, I gaze at the moon, we lie under the night sky, I pick out the old shapes among the stars, stargaze]
      lines:
        - {text: "The stars come out by ones, and then by warrens. The old does say that each is a rabbit who got away.", fits: [night|dusk, outdoors]}
        - {text: "The stars are not to be seen just now, but they are up there, keeping their places.", fits: [dawn|day|under|indoors]}
    reflection:
      means: deed
      like: [I look at my reflection, i look at myself in the water, I study my own face in the pool, do i look nice, I see my mother's face in my own, i admire myself]
      lines:
        - Two ears, a nose that will not keep still, and somebody of your family about the eyes. It is a good face, and has been places.
    droppings:
      means: deed
      like: [poop, i do a wee, I leave a few pellets, i fart, burp, i need the toilet, I pass hraka, i do a big stinky toot]
      lines:
        - That is better. Now everyone will know that you were here.
    sneezing:
      means: deed
      like: [achoo, i sneeze, I cough, i have the hiccups, The dust makes my nose tickle]
      lines:
        - It shakes you from nose to tail. You hold still afterwards, but nothing seems to have noticed.
    spitting:
      means: deed
      like: [spit it out, I spit the stuff out at once, bleh i spit it on the ground, I make myself sick, I wipe my tongue on the grass, cough it up]
      lines:
        - You spit, and scrub your mouth with both paws, until you can taste nothing but rabbit.
    fasting:
      means: deed
      like: [I don't eat it, I leave the food well alone, i am not eating that, I am hungry but I will not touch it, eat nothing, I turn up my nose at it, don't touch the bait, I know better than to taste it, I keep away from the tainted stuff, "It smells wonderful, and that is just what is wrong with it. I let it lie.", no way im not eating the yucky stuff its poison]
      lines:
        - You leave it be. Your belly complains, but no rabbit ever came to harm by what it did not eat.
        - {text: "You leave it be, and {npc}, who had been thinking about it, does the same.", fits: [npc]}
    breathing:
      means: deed
      like: [I take a deep breath, breathe, I let out a long sigh, sigh, I count slowly to ten, I stop to collect myself, huff puff]
      lines:
        - In, and out, down to the bottom of the ribs. The world comes back to its proper size.
    gesture:
      means: deed
      like: [I twitch my nose, wiggle ears, I nod, shrug, i wag my tail, I flick one ear, wink, I tilt my head, I lay my ears back]
      lines:
        - {text: "It is a small thing, and says a good deal, in rabbit.", fits: [away]}
        - {text: "Half the run sees it, and each takes it differently.", fits: [home]}
        - {text: "{npc} sees, and answers with one ear.", fits: [npc]}
    bowing:
      means: deed
      like: [I bow, i curtsy, I dip my head respectfully, wave, i wave my paw, I salute, I lower my ears in deference]
      lines:
        - It is handsomely done. Somebody brought you up properly.
        - {text: "{npc} returns the courtesy, a little flustered.", fits: [npc]}
    faces:
      means: deed
      like: [i stick out my tongue, i make a silly face, I roll my eyes, i make a mean face at him, I bare my teeth, i do puppy eyes]
      lines:
        - A rabbit has only so much face to work with, and you use all of it.
        - {text: "You put your whole face into it. {threat} is not much moved, but you feel the better for it.", fits: [far|near|close]}
        - {text: "{npc} stares, and then pulls a worse face back.", fits: [npc]}
    pacing:
      means: deed
      like: [I pace up and down, I wander about aimlessly, I potter around for a bit, walk in a circle, I fidget, "I take a little stroll, only walking", I am just walking along]
      lines:
        - You go a little way and come a little way back. Your legs are glad of it, and {place} has no objection.
    counting:
      means: deed
      like: [count the flowers, I count my steps, i count how many there are, count the holes, I try to tally them up]
      lines:
        - "One, two, three, four, and after that a rabbit says \"many\". There are many."
    practising:
      means: deed
      like: [I practise my zigzags, i train to get stronger, I rehearse what I am going to say, practice kicking, I go over the route until I have it by heart, I try it a few times to get the knack]
      lines:
        - The first try is poor and the fifth is better. The real thing will be the test.
    noting:
      means: deed
      like: [I make a note of that, I fix the place in my memory, remember this spot, I will keep that in mind, I take one last look before leaving, I commit the smell to memory, I store that away for later, "Before we go I stand and look for a long time, so that I can describe it to her."]
      lines:
        - You take it in, smell and shape and all. You will know it again.
    chasing:
      means: deed
      like: [i chase a butterfly, I chase my own tail, i try to catch the falling leaves, I pounce on a grasshopper, i catch snowflakes on my tongue, i chase fireflies]
      lines:
        - It is always just ahead of your nose, and then it is behind you. Nobody wins, and it is a very good game.
    fighting:
      means: deed
      like: [i kick him really hard, attack, I box its ears, i karate chop the bad guy, punch it, I lash out with my hind feet, kill it, i bite him on the nose, fight, ugh go away!! i kick the big meanie with my back feet POW, I sink my teeth into its leg as hard as I can, I claw and bite at the thing that holds me]
      lines:
        - {text: "You lash out, and the air has the worst of it. Keep that for something that needs it.", fits: [calm]}
        - {text: "You lash out, but a kick alone will not stop {threat}. If you mean to fight free of it, say that you struggle.", fits: [far|near|close]}
    taunting:
      means: deed
      like: [nyah nyah you cant catch me, I jeer at it from a safe distance, go away you big meanie, i call him a stinky head, I shout insults at the brute, come and get me then]
      lines:
        - {text: "It is a fine piece of cheek, and there is nothing near enough to resent it.", fits: [calm]}
        - {text: "It is a fine piece of cheek, and {threat} will remember who said it. Have your legs ready.", fits: [far|near|close]}
    flying:
      means: deed
      like: [I fly away, i flap my ears and fly, I grow wings, i fly to the moon, I soar up over the trees, teleport home, i turn invisible]
      lines:
        - You get about as high as a thistle, and the ground takes you back. A rabbit goes by legs, and they are good ones.
    magic:
      means: deed
      like: [I cast a spell, i use my magic powers, abracadabra, i shoot lasers from my eyes, cast fireball, i turn him into a frog, I wave my wand, i use my super powers, plugh]
      lines:
        - Your whiskers tingle, and that is all. A rabbit's only magic is ears, legs and a good trick, so which will it be?
    gadgets:
      means: deed
      like: [I draw my sword, i shoot it with my gun, I call the police on my phone, i drive the car, I light a fire, i watch tv, I write a letter, i order a pizza, turn on the flashlight, I throw a grenade]
      lines:
        - That is men's business, and wants hands. You have teeth, ears, four good legs and a trick or two, which has always been enough.
    transforming:
      means: deed
      like: [I am a dragon, i turn into a wolf, im actually a unicorn, I am secretly a human, i become a giant, I am a robot with laser eyes, im a superhero, i am a wizard, I'm a dinosaur rawr]
      lines:
        - In your heart, perhaps, and a fierce one. From the outside you are a rabbit, with long ears and a good turn of speed. What does the rabbit do?
    pretending:
      means: deed
      like: [lets pretend we are pirates, i pretend to be a ninja, I make believe that I am the chief, we play knights and castles, i act like a spy, we play house]
      lines:
        - For a while {place} is somewhere else entirely, and you are somebody to be reckoned with.
        - {text: "{npc} is not sure of the rules of the game, and throws everything into it anyway.", fits: [npc]}
