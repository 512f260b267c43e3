# Schemes that look ahead, or are against weather, machines and sickness.
sayings:
  schemes:
    warning-mark:
      means: warn
      like: [I scratch a warning sign for the others, mark the spot so nobody else goes near it, I leave droppings round the bad patch as a warning, i make a danger sign,
        I put sticks across the run to show that it is not safe, I leave a mark to warn any rabbit who comes after, flag the snare so others avoid it,
        mark danger, i put a big X so nobody eats it, "I score the ground beside the wire and dung on it, so that the next rabbit will know"]
      lines: ["Three deep scratches, and droppings where no rabbit would leave them by chance. Anybody from home will read that, and go round."]
    waymarks:
      means: bearings
      like: [I mark the way so we can find it again, leave a trail of pebbles to follow back, I chin a stone every few hops so as not to get lost, I fix the landmarks in my mind,
        I keep the hedge on my left so I don't lose my way in the fog, I feel my way along the wall, memorise the route,
        I mark the safe route so the others can follow it, I blaze a trail for those behind, I scent this stone so we can find the spot again,
        mark trail, I leave a line of droppings so the others know which way we went, i drop petals so we dont get lost, "I note each tree as we pass, to be sure of the way back"]
      lines: ["One sure thing, and then the next, each tied to the last."]
    escape-route:
      means: prepare
      like: [I plan an escape route, I pick out the nearest hole in case I have to run, work out where to run if it goes wrong, I clear the twigs from my line of retreat,
        I make sure there are two ways out before going in, I practise the dash to cover, I stay within a jump of the hedge just in case,
        plan retreat, i find a hole to run to if something scary comes, "Before I feed I make sure of two bolt-holes, and the distance to each"]
      lines: ["So many hops, one jink, and in. You go over it until it is dull."]
    tripwire:
      means: lookout
      like: [I scatter dry leaves so I'll hear anything coming, set up an alarm with twigs across the entrance, I feed near the birds so they'll warn me, we take turns keeping watch,
        I use the sheep as sentries, I hang the tin where it will rattle if something passes,
        rig alarm, I lay dry sticks by the gap so I will hear if anything follows, i put crunchy leaves there so we know if he comes, "I settle close to the pheasant, who will go off like a gun if anything stirs"]
      lines: ["It is the next best thing to a second pair of ears."]
    vantage:
      means: height
      like: [I get to higher ground, find a high spot to see from, I go up the slope to be above the water, I get up where it can't reach me, I make for the highest point for a better view, climb above the flood,
        I head up the hill away from the water, get uphill,
        seek high ground, i go up high so the water cant get me, "I work my way up to the crown of the bank, out of its reach"]
      lines: ["You take the highest bit of {place} that a rabbit can get on to."]
    raft:
      means: height
      like: [I use a plank as a raft, float on a log, i make a boat out of bark, I heap up the bedding and ride on top of it, I cling to something that floats, build a raft,
        I grab hold of a branch as it floats by,
        float on plank, i get on the stick like a boat, I scramble on to a drifting board and let it carry me]
      lines: ["It tips, settles, and more or less bears a rabbit."]
    probe:
      means: probe
      like: [I poke it with a stick first to see if it is safe, I roll a pebble in to see if anything comes out, test the ground ahead with one paw, I drop a stone down the hole to hear how deep it is,
        I try the ice before trusting it, I toss a twig into the open to see whether anything pounces, I let the birds eat first and watch what happens to them,
        test it with stick, i throw a rock in first to see if somebody is in there, "I send a pebble down ahead of me, and wait to hear what it wakes"]
      lines: [{text: "You let it go first, and keep very still. Nothing rises to it, this time.", fits: [calm]}, {text: "You let it go first, and watch what {threat} makes of it.", fits: [far|near|close]}]
    counting:
      means: timing
      like: [I count the gaps between the cars, time its rounds so I can go when its back is turned, I learn the pattern of its passes, I wait for the tractor to turn at the far end before I move,
        I move only when the noise covers me, I wait for a cloud to cover the moon before crossing,
        time the gaps, i count how long till the next car, I watch three of its circuits to learn when it is furthest off]
      lines: ["You let it go by once, and again, and count heartbeats in between."]
    spring-trap:
      means: disarm
      like: [I spring the snare with a stick, disarm the trap, I pull up the peg so the wire is useless, I push the noose shut so it can't catch anyone, i break the trap so no bunnys get hurt,
        I move the guide twigs so they lead away from the wire, sabotage his snares,
        spring trap, i poke the trap with a stick so it goes snap, "I nose the loop aside and draw it closed, so that it will never take anyone"]
      lines: ["From the side, at the full stretch of the neck. It jumps shut on nothing, and is only a bit of wire."]
    pull-pegs:
      means: sabotage
      like: [I pull up the stakes and hide them so the men lose their place, sabotage the machine, I move the markers to confuse the men, I chew through the cable so it won't start, spoil the men's work,
        remove stakes, i hide the mans pegs so he cant build, "I work each peg loose and drag it off, so that they will have to begin again"]
      lines: ["It is quickly undone, for something that took men all day. They will stand about tomorrow, scratching their heads."]
    lever:
      means: tool
      like: [I use a stick as a lever, prise it up with a branch, I wedge it open with a stone, I pile things up to make a step, lay a plank across as a bridge, I use the flint to cut through it, prop the roof with a stick,
        lever it with stick, i stack up rocks so i can reach, "I work the end of a stout twig under the edge, and put my weight on the other end"]
      lines: ["It takes teeth, both forepaws and several tries to get it placed."]
    windbreak:
      means: shelter
      like: [I make a shelter from the storm, get out of the wind behind something, we huddle together against the cold, I heap up snow as a windbreak, i make a umbrella out of a leaf, I pack leaves round us to keep the frost out,
        build shelter, i make a little roof so we dont get wet, "We press together in the lee of the wall, smallest in the middle, to wait out the worst"]
      lines: ["It is not a burrow, but it has a lee side, and you are on it."]
    dam:
      means: dam
      like: [I build a dam to hold the water back, pile up mud to turn the flood aside, I bank earth across the entrance to keep the water out, scrape a firebreak, I clear a strip of bare earth so the fire can't cross, I soak my fur against the sparks,
        build dam, I heap turf round the hole so the water stays out, i make a wall of mud to stop the water, "I bank up the earth on the upper side, to turn it past the entrances"]
      lines: ["Pawful by pawful, there gets to be a line, with you on the right side of it."]
    scrub:
      means: wash
      like: [I wash the taint off my paws, rinse my mouth out, I scrub my feet clean in the dust without licking them, wash paws in the water, i wash off the germs, I wipe the grey stuff off on the grass, spit it out and rinse,
        I clean the poison off my fur,
        wash paws, I dip my face in the water to get the germs off, i wipe the yucky stuff off my feet, "I scour my pads on the wet turf, taking care not to lick them"]
      lines: [{text: "Scrub, wipe, and scrub again, with the tongue kept well out of it.", fits: [sickness]}, {text: "A rinse, a wipe and a good shake. Whatever was on you is on {place} now.", fits: [calm|hunter|weather|machine]}]
    go-hungry:
      means: abstain
      like: [I don't eat any of it, I leave the bad food alone, I won't touch a thing that grows here, im not eating that its yucky, I go hungry rather than risk it, avoid the tainted patch, I eat nothing here,
        don't eat, no way am i eating that, "Hungry as I am, I let it be, and keep my mouth shut until we are past"]
      lines: ["Your belly argues, and is overruled. It stays where it is, uneaten."]
    keep-apart:
      means: abstain
      like: [I keep well away from the sick one, hold my breath and give it a wide berth, we keep the sick rabbits apart from the rest, quarantine them, I stay out of the burrow where the coughing is, I keep to the clean air,
        I hold a leaf over my nose so as not to breathe it, i stay away so i dont catch it,
        avoid sick rabbit, i dont go near him incase its catching, I stay upwind of the poor thing and touch nothing that it has touched]
      lines: ["It feels unkind, and it is sense. You keep a good stretch of clean air in between."]
    physic:
      means: remedy
      like: [I chew bitter herbs to settle my stomach, eat some medicine, I look for a healing plant to cure the sickness, I eat bramble leaves and bark as a remedy, i find medicine to make it better, I make myself sick to get it out, I lick chalk for the gripes,
        I nibble sage for my cough, I try a herb that my mother used for fevers,
        eat healing herb, i eat the special leaf to make my tummy better, "I seek out yarrow and chew it, as the old does taught us, against the sickness"]
      lines: ["Something bitter, chewed slowly: it is what every doe gives every kit. There is enough within a few hops, and it is just as nasty as ever."]
    larder:
      means: store
      like: [I store some food for later, make a cache of food for the way back, I put some by for the winter, i save some for later, stash supplies here in case we need them,
        cache food, i hide some snacks for later, "I put a few by under the root, against the journey home"]
      lines: ["It goes under a root, with a leaf on top. It is a squirrel's trick, but nobody is looking."]
    groundwork:
      means: groundwork
      like: [I lay the groundwork, I set things up beforehand, I put my scheme in motion]
      lines: ["So far, so good."]
    precaution:
      means: care
      like: [I take precautions, I get everything ready just in case, I make preparations, i get ready for danger, I do what I can to make it safer, I think ahead and arrange things]
      lines: ["It takes a little while, and is carefully done.", "It is soon done, and it is good sense.", "You see to it, and go back once to make sure."]
