# Ploys against a hunter. The lines tell the doing; what a saying means picks the plan, in schemes.yaml, that tells the result.
sayings:
  schemes:
    clatter:
      means: noise
      like: [I kick a pebble off to one side so it looks the wrong way, knock something over to make a noise somewhere else, I send a stone clattering down the bank to distract him,
        make a distraction, I flick a stick into the bushes so the fox thinks I am over there, create a diversion, i make a noise far away so he goes there, distract the dog,
        I dislodge some gravel to draw its attention from where I really am,
        throw rock to distract fox, I bounce a clod off the post so that it goes to investigate, i chuck a stick way over there so he looks at that, "With a flick of my hind foot I send a flint rolling, hoping it will chase the sound"]
      lines: ["Off it goes, and makes a fine rabbit-sized stir a long way from any rabbit.", "One good push, and something is moving on its own, well off to the side."]
    rustle:
      means: noise
      like: [I shake a bush and then slip away from it, rustle the leaves over there to fool it, I tug a long stem so that the far end waves, I thump on one side and move to the other so it goes to the wrong place,
        I set the branches swaying to make it think we went that way, I use the echo to make it seem I am somewhere else,
        shake bush to mislead it, i wiggle the grass over there so he thinks thats me, I pull on a trailing bramble so that the hedge stirs ten hops away]
      lines: ["For a moment there is plainly a rabbit over there, where there is none."]
    din:
      means: noise
      like: [I rattle it as loudly as I can to scare them off, ring the bell to frighten the rats, bang on the tin to startle the fox, I make a terrible racket to drive it away,
        i make a big loud noise to scare him, I drum on the bucket so that the din sends it running,
        bang bucket to scare cat, i make lots and lots of noise so they get scared and run off, "I shake the thing for all I am worth, meaning to frighten them out of their wits"]
      lines: ["The noise is far bigger than you are."]
    stings:
      means: lure
      like: [I lead the fox past the wasps' nest so they go for it, lure it into the bees, I get it to chase me by the hives so it gets stung, i trick them so they run into the beehive,
        I kick the hive as it passes and let the bees do the rest, I draw him through the nettles to sting his nose,
        lure fox to hive, i make him chase me into the wasps haha, My plan is to run it straight through the bees and duck aside at the last moment]
      lines: ["You show just enough tail, and take a line that shaves past the stings."]
    snared:
      means: lure
      like: [I lure the dog into the snare, lead it into the man's own trap, I run by the wire so that the stoat gets caught in it instead, trick the fox into stepping in the trap,
        I draw it toward the netting so it tangles itself, I want him to blunder into his own noose,
        lure stoat into snare, i trick him so he steps in the trap, I put the wire between us and let it come straight at me]
      lines: ["You pick a line that a rabbit can take and nothing bigger can, and make it look easy."]
    mired:
      means: lure
      like: [I lead it onto the thin ice, lure it into the bog where it will sink, I get it to follow me to the edge so it goes over, trick it into falling in the pond,
        I draw the fox out on to the road, I lead him over the loose ground that won't take his weight, lure it into the thorns,
        lure dog onto ice, i make him run in the mud so he gets stuck, I get it to chase me across the rough ground where it will break a leg, "I run for the brink and swerve, so that it goes straight on"]
      lines: ["You go lightly over the bad place, as if it were the best going in the world."]
    two-enemies:
      means: lure
      like: [I lead the fox toward the dog so they fight each other, set one enemy against the other, I draw the stoat to where the owl is hunting, lure the patrol into the badger,
        I wake the farm dog so that it goes after the cat, I bring it close to the farmer so he chases it off, play them off against each other, I lead it in among the cattle to get trampled,
        lead fox to dog, i get the big dog to chase the cat away, "If I can bring the two of them face to face, they will forget about me, so I run between them"]
      lines: ["It is an old trick, from the stories: two troubles, and one rabbit stepping out from between them."]
    false-trail:
      means: trail
      like: [I lay a false trail, make fake tracks going the other way, I leave a scent trail toward the wood and then come back along it, i make footprints the wrong way to trick him,
        I double back on my own line and leap off sideways, I run in loops to tangle my scent, I walk backwards in my own prints, I leave droppings along the wrong path to mislead it,
        I wet the ground on the far side so it thinks I went that way, I rub my scent along the wrong path,
        lay false trail, I make two trails so it has to guess, i go one way and then jump back so he follows the wrong smell, "I lay a line of scent off toward the lane, in case anything comes after us"]
      lines: ["Out, back along the same prints, and one long jump sideways. The trail now goes somewhere that you do not."]
    sweep:
      means: trail
      like: [I brush out our tracks, cover my tracks, I sweep away my footprints with a branch, wipe out the trail behind us, I scuff snow over the prints so nobody can follow,
        I hop from stone to stone so as to leave no marks,
        erase tracks, I tread only in the sheep's prints so as to leave none of my own, i rub out my footprints so he cant find us, As we go I drag a fir sprig behind to smooth the snow]
      lines: ["It is slow work, done backwards. Afterwards the ground has nothing to say about you."]
    reek:
      means: mask
      like: [I mask my scent, I rub wild garlic into my fur so it can't smell me, cover my smell with something strong, I smear myself with muck to hide my scent,
        i make myself stinky so the fox cant find me, I go through the sheep to pick up their smell, disguise our scent with crushed herbs,
        I run in among the cattle so my smell is lost in theirs, I spread muck over the place where I lay, I roll in something rotten so nothing can scent me,
        mask scent with dung, I rub against the fleece so I smell like a sheep, i put stinky mud all over me so he cant smell me, "I work crushed mint into my coat, so that no nose will know me for a rabbit"]
      lines: ["You work it well into the fur, until you would not know yourself in the dark."]
    disguise:
      means: camouflage
      like: [I camouflage myself, I stick leaves all over my back to look like a bush, I cover myself in dust until I match the ground, i dress up as a rock, disguise myself,
        I coat my fur in chalk so I won't show against the white, I rub dirt on my white tail so it doesn't flash, I pull grass over myself to blend in,
        camouflage with leaves, i put grass on my head so i look like a plant, I roll in the white dust until I am the same colour as the pit]
      lines: ["A little work, and the edges have gone. What was a rabbit looks like a piece of {place}."]
    wade:
      means: water
      like: [I wade along the stream to break my scent, go through the water so it loses the trail, I splash through every puddle to wash out my smell, I cross the brook so the dog can't track me,
        I keep to the wet ditch so that no scent will lie, i walk in the water so he cant sniff me,
        wade stream to lose dog, i go splash splash through the river so he loses my smell, "I step into the shallows and go a good way downstream before coming out, to break the line"]
      lines: ["You take the wettest line there is. It is horribly cold, and keeps no record."]
    downwind:
      means: wind
      like: [I get downwind of it, keep the wind in my face, I work round until the breeze blows from it to me, use the wind to carry my scent away,
        I wait for the wind to shift so it won't smell us, I position myself so my scent blows the other way,
        move downwind, i go where the wind blows my smell away from him, "I circle until the air comes from it to me, so that I have the advantage of the nose"]
      lines: ["A few hops round, and the wind is on your nose instead of your tail."]
    stop-hole:
      means: block
      like: [I block the hole behind me, plug the entrance with earth, I wedge a stone in the tunnel mouth so it can't follow, seal up the burrow, i stuff the hole with sticks so he cant get in,
        I kick the roof down between us, collapse the tunnel behind us,
        I stuff the pipe with grass after me, I back in and stop up the opening,
        block hole, I stuff wool into the drain behind me, i fill up the door with dirt so nobody can get in, Once we are all inside I kick earth into the mouth of the run until no light shows]
      lines: ["Hind feet do most of it. The opening shrinks to a crack, and then to a smell of fresh earth."]
    barricade:
      means: block
      like: [I drag thorny branches across the gap, build a barricade, I pile sticks in the way to slow it down, block the path with brambles, I push the gate shut so the dog can't get through,
        i make a wall to keep the bad guys out,
        barricade gap, I pull a thistle into the gap so it gets a noseful, i put spiky sticks in the way so he cant come, I haul a dead bramble across the opening to hold it up]
      lines: ["It is not handsome, but it is in the way, and all the sharp ends point outward."]
    dummy:
      means: decoy
      like: [I make a decoy, I leave a tuft of my fur on a thorn to fool it, I heap up grass in the shape of a rabbit, build a fake rabbit out of wool and leaves,
        i make a pretend bunny so he chases that, I prop up two leaves like ears where it will see them, I leave my scent on a bundle and put it in the open,
        I hang a wisp of wool on the bush so that it searches there, I leave something that smells of me for it to find,
        make decoy, I push a ball of fluff along with a straw so it looks alive, i make a fake me out of grass, "I arrange some fur on a tussock, so that from a distance it will pass for a crouching rabbit"]
      lines: ["A little fur and a little arranging. From ten hops off, it would fool its own mother."]
    lame:
      means: draw
      like: [I pretend to be lame to draw it off, fake a limp so it follows me, I act injured to lead it away from the kits, i pretend im hurt so he chases me instead,
        I show myself on purpose to draw it away from the others, I make myself the bait, "I flash my tail to get it to come after me and not {npc}",
        feign injury, i go ow ow my leg so he follows me and not my friend, "I drag one hind leg like a plover, to tempt it away from the burrow"]
      lines: ["You make yourself the easiest thing in {place}. It is alarming how little acting it takes."]
    feint:
      means: feint
      like: [I feint left and go right, fake one way then dodge the other, I make as if to run for the hedge but don't, I wait till it commits and then sidestep, I let it think I am heading for the hole,
        I dart one way and drop flat so that it overshoots,
        feint, i pretend to go that way but then i go this way, "I act as though I have not seen it, to make it careless", "I let it see me start for the gap, meaning to turn the moment it springs"]
      lines: ["Ears, eyes and shoulders all say one way. The hind feet keep their own counsel."]
    bait:
      means: bait
      like: [I leave food out to lure it away, put some bait down for it, I drop scraps in a line leading away from us, i give the fox something else to eat so he forgets me,
        I set out an egg where it will find it first, I tempt it off with the leftovers,
        bait it with the bone, i put a yummy thing over there so he eats that instead, "I leave the crust in the open as a lure, well away from our path"]
      lines: ["It is left where the wind will do the advertising."]
    cry-wolf:
      means: alarm
      like: [I shout that there's a hawk to make them scatter, I stamp a false alarm so they all bolt, i yell look behind you to trick them, pretend to see a dog coming so they run away,
        I stare at the sky in terror as if an owl were there, cry wolf to scare the patrol off,
        fake an alarm, i shout FOX FOX so the bad rabbits run away, "I thump as though a stoat were behind them, to send them to ground"]
      lines: ["You give it everything: the voice, the stare, the white of the tail."]
    mobbing:
      means: mob
      like: [I stir up the crows so they mob it, get the birds to raise the alarm, I set the blackbirds scolding to give it away, startle the pheasants so they go up in its face,
        I get the geese honking to bring the farmer out, I stampede the sheep between us and it,
        rouse the rooks, I drive a sheep toward it, i make all the birds go crazy at him, "I flush the pigeons on purpose, so that the whole wood knows where it is"]
      lines: ["It takes only one to start it."]
    big:
      means: bluff
      like: [I make myself look big and growl, puff up my fur to look fierce, i roar like a lion to scare him, I bark like a dog to frighten it, bluff it,
        I stand tall and act as if I had a dozen friends behind me, I imitate a bigger animal,
        intimidate it, i go RAAAR and make a scary face, "I rear up and throw my shadow on the wall, so that I seem twice the size"]
      lines: ["Up on the toes, every hair out, and a noise that you did not know you had."]
    plague:
      means: bluff
      like: [I pretend to be sick so it won't want to eat me, act diseased and foam at the mouth, I stagger about as if poisoned to put it off, I act completely mad to confuse it, i act like i taste bad,
        feign sickness, i act all poorly so he thinks im gross, "I let my eyes run and my head loll, so that it will take me for diseased meat"]
      lines: ["You lurch, dribble, and let one ear hang. You would not eat you."]
    pitfall:
      means: trap
      like: [I set a trap for it, make a pit and cover it with leaves, I stretch the string across the path to trip him, i build a trap to catch the fox, rig a stone to fall on it,
        I loosen the bank so it gives way under anything heavy, I scatter thorns where it will tread, prepare an ambush,
        I knot the long grass across the path to catch its feet, I dig a pit for it to fall in,
        set tripwire, I tie grass over the run to trip it, i dig a hole and hide it so he falls in, "I balance a flint above the gap, to come down on whatever pushes through"]
      lines: ["It takes some arranging, and when it is done it looks like nothing at all."]
    scatter:
      means: split
      like: [we split up to confuse it, we scatter in different directions, we take turns showing ourselves so it can't choose, "I cross paths with {npc} to muddle the chase", we go opposite ways round and meet behind it,
        split up, you go left and i go right so he gets confused, "We break three ways at once, so that it must choose"]
      lines: ["It is the oldest plan that rabbits have."]
    screen:
      means: screen
      like: [I keep the heap between me and it, use the sheep as cover, I move round the trunk as it moves so it never sees me, I stay in among the hens where I won't stand out,
        I keep to its blind side, i hide behind the cows legs and walk when it walks, I put the wall between us, I keep the sun behind me so it is dazzled,
        use cow as cover, i stay behind the big thing so he cant see, I keep the barrow always between me and his eyes, I get the flock between us]
      lines: ["When it shifts, you shift. It is like a very slow dance."]
    tether:
      means: hamper
      like: [I run round the post so the dog winds up its own chain, get it to tangle its lead, I stay just past the end of its chain, I dodge between his legs to trip him up, i run in circles so he gets dizzy,
        I lead it through a gap that is too small so it gets stuck,
        tangle its chain, i run round and round the pole so the doggy gets all wound up, "I dart under the bar, where it will have to stop or crack its head"]
      lines: ["Round, and round again, and a sharp turn where a bigger animal cannot make one."]
    shut-in:
      means: hamper
      like: [I nudge the gate so it swings shut on it, lure it inside and shut the door, I trap it in the shed, i lock the fox in, I knock the prop away so the lid drops, I tip the bucket over its head, I drop the net on it,
        trap it inside, i shut the door on him so hes stuck, As soon as it is through I put my shoulder to the gate to pen it in]
      lines: ["It is all in the timing. You wait, and wait, and shove."]
    dust:
      means: hamper
      like: [I kick dirt in its eyes, throw sand in his face to blind him, I spray it with gravel from my hind feet, i splash water at him so he cant see, I let a bramble whip back in its face,
        I roll a rock down on it, I start a little landslide on top of it, I shake the snow off the branch onto it,
        kick sand at it, i flick mud in his eyes so he cant see me, I set the loose scree moving so that it comes down round its ears]
      lines: ["Hind feet were made for this. It goes just where it will be least welcome."]
    taunt:
      means: taunt
      like: [I taunt it to make it angry and careless, tease it from just out of reach, i stick my tongue out at the fox so he gets mad, I wiggle my tail at it to provoke it, I tire it out by making it lunge again and again,
        taunt it, i go nah nah you cant catch me, "I sit just out of reach and wash my face at it, to make it lose its temper"]
      lines: ["It is astonishing how rude a rabbit's back view can be."]
    keep-busy:
      means: bait
      like: [I drag the bone off to the far corner to keep it busy, I push the biscuit out where the dog will find it, I leave something interesting for it to sniff while we get by, I steer it toward the hens instead of us,
        I scatter seed so the mice come out and it hunts them, I leave my food behind for it,
        distract it with food, i give him the biscuit so hes busy eating, "I leave the eggshell where it must stop and sniff, to buy us a moment"]
      lines: ["You put temptation where it will do most good, and leave it to work."]
    doze:
      means: timing
      like: [I wait for it to fall asleep, wait until its back is turned, I let it get bored and look away first, i wait till hes not looking, I watch for the moment when it is busy eating, I bide my time until it is distracted,
        I wait until it looks the other way before I stir,
        wait for it to look away, i wait till he goes to sleep and then go, "I hold off until its head is down, and only then make my move"]
      lines: ["You do nothing, extremely attentively."]
    second-door:
      means: prepare
      like: [I go in at one hole and come out at another, I let it watch the front while I use the back way, I find a back door, I make sure it sees me go in here so it waits at the wrong hole, I keep a second exit in reserve,
        use other exit, i go in this hole and sneak out the other one, I show myself at one mouth of the burrow so that it settles down to wait there]
      lines: ["Every hole has two ends, to a rabbit. It is surprising how few others think of that."]
    host:
      means: bluff
      like: [I make it think there are lots of us, we thump from several places to sound like an army, I pop up at one hole after another so it counts a dozen rabbits, I call out to friends who aren't there, we pretend to be a whole patrol,
        pretend to be many, i make it sound like theres a hundred bunnys, "I drum here and then there, so it will think a whole warren is up"]
      lines: ["A thump here, a scuffle there, an ear somewhere else. It comes to a good many rabbits."]
    mimic:
      means: noise
      like: [I mimic the farmer's whistle to call the dog off, I imitate an owl's hoot, I squeak like a mouse from the other side, i make a noise like a dog, I copy its own call to confuse it, I throw my voice,
        imitate whistle, i go woof woof so he thinks a dog is coming, "I give the blackbird's alarm as nearly as I can, to make it look round"]
      lines: ["It is not a good likeness, but nobody expects it of a rabbit."]
    ruse:
      means: ruse
      like: [I trick it, I outwit the fox, I try a cunning ruse to throw it off, i fool him, I play a trick to confuse it, I use my wits to get rid of it]
      lines: ["It is a sly thought, and neatly done.", "It is just the sort of thing that they do in the stories.", "You set about it quickly, before you can see what is wrong with it."]
