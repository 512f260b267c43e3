# Attempts on what was come for. Each means the aim of its want.
sayings:
  errands:
    finish: {means: any, like: [I finish the job, get what we came for, do the errand, I get on with the task, one more try to finish it, lets do the mission, I do the rest of it, complete the quest, I get to work]}
    scout: {means: the missing scout, like: [I get the scout out, rescue the scout, I clear the earth away from the trapped rabbit, i save him, I make the hole wider so she can get through, pull the scout free]}
    herb: {means: the bitter herb, like: [I pick the right herb, compare the plants to find the bitter one, I taste a tiny bit of each, i get the medicine, gather the herb, I work out which one is the cure]}
    yearlings: {means: the runaway yearlings, like: [I bring the yearlings home, round up the runaways, I coax the youngsters out of their scrape, i make them come back, I show them how poor their burrow is]}
    dream: {means: the truth of the dream, like: [I look for what the dream showed, shift the stone from the dream, I find what we were meant to find, i lift up the rock, I scrape round the stone]}
    wren: {means: a debt to the wren, like: [I free the wren, bite through the twine, I untangle the little bird, i save the birdy, I pick the knot loose with my teeth, cut him loose]}
    root: {means: "the elder's last outing", like: [I look for the root she spoke of, find the old root, I clear the growth from the foot of the tree, I search for where she was born, I uncover the root]}
    way: {means: a second way home, like: [I try the line of cover, test the new path, I follow the cover to see if it goes all the way, prove the route, i check if the new way is safe, I walk the hedge line from end to end]}
    empty: {means: "the stranger's story", like: [I go down the empty holes, explore the deserted warren, I look for clues to why they left, i find out what happened to the rabbits, I push on into the deepest chamber]}
    noise: {means: the source of the noise, like: [I go right up to the thudding, find what is making the noise, I stop the banging, i see what the noise is, bite through the rope]}
    grazing: {means: new grazing, like: [I find a safe way to feed here, scout the edges of the meadow for a way in, I test a route to the grass, i check the grass is safe for everyone, I work out a way in and a way out, look for a second exit, I search the edges for an escape route]}
    parsley: {means: parsley for the nursing does, like: [I get the parsley, cross the bare soil to the parsley, I pull up a mouthful of parsley, i grab the herbs for the mums, steal the parsley]}
    sett: {means: a second warren, like: [I explore the sett, check every tunnel to see that it is empty, I go deeper into the old runs, i look in all the rooms, I survey the chambers, make sure nothing lives here]}
    hutch: {means: the hutch rabbit, like: [I open the hutch, work the peg out of the latch, I free the caged rabbit, i let the bunny out, I tug at the catch with my teeth, break open the cage]}
    stakes: {means: the meaning of the stakes, like: [I work out what the stakes are for, study the men's things by the hut, I sight along the line of pegs, i find out what the men are doing, I poke about in the heap of iron]}
    prunings: {means: apple bark for the old ones, like: [I pull a bough out of the heap, get the apple wood, I drag a branch away from under the window, i take some sticks for the old rabbits, I tug one of the prunings free]}
    island: {means: the island no dog can reach, like: [I find a way on to the island, try the crossing, I test the way over and back, i go across to the island, I learn the safe way off]}
    diggers: {means: word of the diggers, like: [I follow the string, trace the pegs to the end, I see where the line goes, i find out where they will dig, I pace out the marked ground]}
    greens: {means: clean greens, like: [I get under the fence, find a way through the wire, I lift the netting with my nose, i get in to the dandelions, I work at the loose corner]}
    box: {means: the kit in the box, like: [I push the lid off, open the box, I get the kit out, i rescue the baby, I chew through the cardboard, tip the box over]}
    drain: {means: the blocked drain, like: [I pull out the stick, unblock the drain, I clear the pipe, i get the rubbish out, I tug at the one that holds the rest]}
    peace: {means: peace with the churchyard rabbits, like: [I make peace with them, I go forward with my ears down to show I mean no harm, I offer them amends, i make friends with the other rabbits, I put the wrong right]}
    turnips: {means: a way into the turnips, like: [I break into the clamp, find the weak place in the frozen earth, I scrape at the crust, i get the turnips, I claw through the shell]}
    cress: {means: the green place, like: [I ask for our turn at the cress, get a share of the green stuff, I wait my turn and learn the order, i get some cress, I bargain for a place]}
    wool: {means: wool for the early litter, like: [I jump for the wool, pull the wool off the wire, I stretch up and tug a hank down, i get the fluff for the babies, gather wool]}
    shelter: {means: shelter from the great cold, like: [I look for a dry corner, explore the galleries, I go further into the dark to find a safe place, i find a warm spot for everyone, I try the side passage]}
    tree: {means: the fallen tree, like: [I find a covered way to the tree, go along under the trunk, I get to the buds, i get the bark, I try a route through the branches]}
    keeper: {means: "the keeper's round", like: [I follow the keeper's prints, read his tracks, I note each place where he stopped, i find all the traps, I trace his round]}
    feeding: {like: [I eat some grass, I nibble a leaf, I have a drink, I rest a while, I wash my ears, I go to sleep]}
    leaving: {like: [I go home, I run away, I give up, we go back, I head for the lane, I hide, I wait]}
    looking: {like: [I look around, I sniff the air, I look at it, I listen, I watch the sky, I examine the wall]}
    company: {like: ["I talk to {npc}", "I follow {npc}", "I hug {npc}", I say hello, I call out softly, I thank her]}
    feeling: {like: [I feel afraid, I think of home, I am so tired, I remember my brother, i do a happy dance, I take a deep breath]}
    fiddling: {like: [I pick up a stone, I climb the wall, I throw a stick, I drop it, I roll in the mud, I get into the hole]}
