# Yes-or-no questions that the world answers without dice. Those that mean `none` are the oracle's.
sayings:
  whethers:
    done:
      means: progress
      like: ["did I do it?", "have I won?", "is the errand finished?", "are we done here?", "is that everything we came for?", did we succeed,
        "is the job done?", "can I go home now?", "have I got what I came for?", is the quest over, so did we win it, "are we finished?",
        "did I save everybody?", "is that all I had to do?", "have I completed the mission?", "is there anything left to do?", "did we get it?",
        "have we got what the warren needs?"]
    arrived:
      means: arrival
      like: ["are we nearly there?", "have we arrived?", "is it much further?", "is this the right place?", "am I going the right way?", is it far,
        "are we close to where we're going?", "am I lost?", "are we almost home?", "is this the place?", "have we reached it?", "is it a long way?",
        "are we getting close?", "are we there?", aren't we there by now]
    friends:
      means: company
      like: ["is anybody with me?", "do I have any friends here?", "am I on my own?", did anyone come with me, "have I any companions?",
        "are my friends nearby?", "is my friend with me?", "have I got company?", "is somebody with us?", "did anybody from home come along?",
        "is everyone here?", "are we all together?", "is she with us still?", "is anyone missing?"]
    whole:
      means: health
      like: ["am I hurt?", "am I all right?", am i ok, "am I bleeding?", "am I injured?", "am I still in one piece?", am i dead, "am I sick?",
        "am I feeling all right?", "do I feel ill?"]
    should:
      means: advice
      like: ["should I run?", "should I go on or turn back?", "is this a good idea?", "ought I to wait?", should we hide, "would it be wise to stay?",
        "do you have any hints?", "can you give me a clue?", can you help me, "should I hide or run?", "should I eat it?", "shall we go home?",
        should i trust him, "is it worth the risk?", "had I better leave?"]
    useful:
      means: use
      like: ["is there anything here I could use?", "can anything here help me?", "is there something useful lying about?",
        "could I use any of this against it?", "is there anything to distract it with?", "can I use anything here?",
        "is there anything handy nearby?", "anything I could throw?"]
    other-way:
      means: safer
      like: ["is there a safer way?", "is there another way round?", "can I get home without crossing the open?", "is there any cover on the way?",
        "is there a shortcut?", "is the way home safe?", can we go a different way, "can I get there unseen?", "is the road home clear?",
        "is the path ahead open?"]
    way-out:
      means: ways
      like: ["is there a way out?", "are there other paths from here?", "can I go anywhere else?", is there an exit]
    hiding-place:
      means: flee
      like: ["is there anywhere to hide?", "is there cover nearby?", "is there somewhere I could shelter?", "any bolt holes close by?",
        "have I anywhere to run?"]
    edible:
      means: is.food
      like: ["can I eat it?", "is it safe to eat?", "is the clover good to eat?", "are these berries edible?", is it yummy, "can rabbits eat that?",
        "would it make me ill to eat it?", "is this poisonous?", "is the grass safe to eat?", can i eat the apples, "is it tasty?"]
    drinkable:
      means: is.drink
      like: ["can I drink it?", "is the water safe to drink?", "is the puddle fit to drink?"]
    liftable:
      means: is.portable
      like: ["can I carry it?", "is it light enough to lift?", "could I take it with me?", "is the stone too heavy to move?",
        "would it fit in my mouth?"]
    hideable:
      means: is.cover
      like: ["could I hide in it?", "would I fit inside?", "can I get under it?", "is there room for me in there?", "would the hedge hide me?",
        "could I squeeze under it?", "can I fit through?", "is it big enough for me?", "could I hide behind it?"]
    climbable:
      means: is.high
      like: ["could I climb it?", "can I get on top of the wall?", "is there any high ground?", "is there anything to climb?"]
    gnawable:
      means: is.gnawable
      like: ["could I chew through it?", "can the rope be gnawed?", "would my teeth get through that?", can i bite through the string]
    digging:
      means: is.diggable
      like: ["could I dig here?", "is the ground soft enough to dig?", "can I tunnel under it?", "is the soil any good for a burrow?",
        "can I dig in it?", "is it diggable?", "could I burrow into the bank?"]
    story-please:
      means: story
      like: ["can you tell me a story?", "will you tell me a tale?", "can I hear a legend?", do you know any stories]
    daylight:
      means: time
      like: ["is it getting dark?", "is it nearly dawn?", "is there still light enough?", is it late, "will it be night soon?", "is it night or day?",
        is it morning yet]
    wind-side:
      means: facet.wind
      like: ["am I downwind?", "is the wind behind me?", "is the wind in my favour?", "will the breeze carry my scent?", "has the wind shifted?",
        is it windy]
    owing:
      means: facet.owed
      like: ["do I owe anybody anything?", "have I made any promises?", "is there anything I've forgotten to do?", "did I keep my word?"]
    time-enough:
      like: ["is there time to rest?", "do I have time to eat first?", "can I stop for a bit?", "is there any hurry?", can we take a break]
      lines:
        - {text: "There is time, so far as anything shows. Say that you rest, and the hour will go by.", fits: [calm]}
        - {text: "Not with {threat} about. It would make good use of the time.", fits: [far|near|close]}
    swimming:
      like: ["can rabbits swim?", "can I swim?", "could I swim across?", do bunnies know how to swim, "would I drown?"]
      lines:
        - Any rabbit can swim, and none likes to find it out. It takes nerve to go in, and you come out half the size and smelling of nothing.
    climbing:
      like: ["can rabbits climb trees?", can I climb a tree, "could I get up into the branches?", can bunnies climb]
      lines:
        - Not trees. A rabbit can scramble up anything that slopes, and jump about three rabbits high. After that it is a matter for squirrels.
    flying:
      like: ["can I fly?", can rabbits fly, "do I have magic powers?", can i do magic, "can I turn invisible?", do i have superpowers]
      lines:
        - No. You have two long ears, a nose that can read yesterday, and the best back legs in the country. It has been enough so far.
    night-eyes:
      like: ["can I see in the dark?", "can rabbits see at night?", "is it too dark to see?", "do I need a light?"]
      lines:
        - Well enough. Dusk and dawn are your best light, and in the true dark your whiskers and nose do the work.
    animal-talk:
      like: ["can I talk to other animals?", "do birds understand rabbits?", can mice talk, "can rabbits speak with other creatures?",
        "do animals talk here?"]
      lines:
        - Yes, after a fashion. Birds, mice and beetles all have a little hedge-talk, and they know the country. Only men understand nothing.
    men-talk:
      like: ["can I understand humans?", "can rabbits read?", "can I read the writing?", do people understand rabbits,
        "can I tell what the men are saying?"]
      lines:
        - No. Their noises and their black marks mean nothing to a rabbit. But what they do can be watched, and they do it the same way every time.
    mortal:
      like: ["can I die?", "will I die?", "am I going to be eaten?", could my rabbit get killed, "will I survive this?", am i gonna be ok,
        "is she going to die?", is my bunny gonna die]
      lines:
        - You can be frightened, hurt and lost. But your story ends only when you say so, and you have not said so.
    permission:
      like: ["can I do anything I want?", "am I allowed to make things up?", "can I invent a friend?", "may I add something to the story?",
        can i have a pet, "can I bring a friend?", "could I have a best friend along?", can my sister be in the story]
      lines:
        - Yes. Say that a thing is so, and if it could be, it is. Anything risky goes to the dice.
    goodness:
      like: ["am I a good rabbit?", "am I brave?", "did I do the right thing?", "was it my fault?", am i a hero, "was I wrong to do that?",
        "am I a coward?"]
      lines:
        - You came out when you could have stayed below, and you are still asking. Most rabbits would count that in your favour.
        - "The warren will have its opinion. Yours is the one that you have to sleep with: what do you think?"
    looks-well:
      like: ["am I cute?", "do I look nice?", am i fluffy, "am I pretty?", "is my fur a mess?", "does my scar look good?", do I look brave]
      lines:
        - Bright eyes, clean whiskers, and a tail that shows up beautifully at dusk. You would pass in any warren.
    real:
      like: ["are you real?", "are you a person?", are you a robot, "are you a rabbit too?", "are you an AI?", "is anyone listening to me?"]
      lines:
        - I am a program, playing the weather, the hedges and everybody else. You are the only real rabbit here.
    rhetorical:
      like: ["isn't it lovely?", "wasn't that close!", "is this how it ends?", "can things get any worse?", "will this night never end?",
        "could I be more unlucky?", "is there no end to it?", isnt that funny, "must it always be me?", "did you see that?!"]
      lines:
        - {text: "The world, as usual, keeps its answer to itself. The grass moves a little, and the next hop is yours.", fits: [calm]}
        - {text: "There will be time to wonder afterwards. Just now there is {threat}.", fits: [far|near|close]}
    oracles:
      means: none
      like: ["is there a gap in the fence?", "are there any apples left?", "is anyone home?", "is the water deep?", "is it raining?",
        "did the plan work?", "is the hole empty?", "does the farmer have a dog?", "is there a light in the window?", "will the bridge hold?",
        "is it locked?", "are there any other rabbits here?", "is there a fox nearby?", "is it safe here?", "has anyone been here before?",
        "is the ice thick?", "are the tracks fresh?", "is it dead?", "is he telling the truth?", "is the dog asleep?", "is the dog tied up?",
        "did he fall for the trick?", "is there a stick I could use?", "is it moving?", "can I see the farm from here?", "is the mouse all right?",
        "does it have cubs?", "is it alone?", "is there any food here?", "is there water nearby?"]
    oracles-more:
      means: none
      like: ["is anything hiding here?", "is something lurking nearby?", "is it safe now?", "are we safe?", "is he carrying something?",
        "will he come back?", "did anyone see me?", "is there a moon?", "is it too late?", "can I keep it?", "do I recognise the smell?",
        "was that a mistake?", "can I get closer?", "is the wall high?", "does it have a name?", "am I safe here?"]
    oracles-rabbits:
      means: none
      like: ["is {npc} here?", "is {npc} alive?", "did {npc} get away?", "will {npc} forgive me?", "is {npc} hurt?", "does {npc} know the way?",
        "would she help us?", "is my brother still alive?", "are you all right?", "do you want to come?", "is everyone safe?", "can {npc} swim?",
        "is {npc} my cousin?", "is the baby all right?", "is the vole better now?", "is the scout alive?", "are the kits safe?", "can I trust him?"]
    gm-friend:
      like: ["can we be friends?", will you be my friend, "do you like me?", "are you on my side?", do you like bunnies]
      lines:
        - I am on your side, though I have to play the foxes too. Now, what does your rabbit do?
    rabbit-ways:
      like: ["do rabbits have birthdays?", do bunnies go to school, "do rabbits wear clothes?", "do bunnies have toys?", "do rabbits use money?",
        do bunnies have houses and beds]
      lines:
        - Not as men do. A rabbit has grass, a burrow and the others, and counts every morning as an occasion.
    rabbit-tastes:
      like: ["do rabbits like carrots?", do bunnies eat apples, "do rabbits eat meat?", "do rabbits like lettuce?", can bunnies eat cake]
      lines:
        - "Rabbits eat what grows: grass first, and anything from a garden with great joy. What men cook, and anything that once had legs, they leave alone."
    rabbit-sleep:
      like: ["do rabbits sleep at night?", "do rabbits hibernate?", do bunnies dream, "do rabbits sleep all winter?"]
      lines:
        - Rabbits sleep by day, in snatches, all the year round, and dream with their feet. Dusk and dawn are for getting things done.
    wishing:
      like: ["can I have a hat?", can i have a sword, can I have a crown, "could I get a present?", can i have a cake]
      lines:
        - "You can have whatever a rabbit could find or make: a feather, a daisy chain, a good stick. Say that you look for one."
    stinging:
      like: ["do bees sting?", "can wasps hurt me?", "will the nettles sting me?", "will it bite me?", do ants bite]
      lines:
        - Only if you push your nose where it is not wanted. Fur keeps off most things, but a nose has none.
    prize:
      like: ["do I get a prize?", "is there a reward?", do we get a medal, "will they thank me?", do i get points]
      lines:
        - First turn at the clover, the warm middle of the heap, and your name in a story. Rabbits have nothing better, and want nothing else.
    any-smelly:
      means: having.smelly
      like: ["is there anything smelly here?", "anything I could roll in?", "is there something to mask my scent?", "anything that stinks?"]
    any-noisy:
      means: having.noisy
      like: ["is there anything I could knock over?", "anything that would make a noise?", "is there something to push over?",
        "anything here that clatters?"]
    any-food:
      means: having.food
      like: ["is there anything to eat?", "anything worth eating here?", is there something to nibble, "anything tasty about?"]
    liked:
      means: facet.regard
      like: ["does {npc} like me?", "is {npc} my friend?", "is {npc} cross with me?", "does {npc} trust me?", "does {npc} hate me"]
    any-news:
      means: home.news
      like: ["has anything happened since I left?", "is there any news?", "did I miss anything?", "has anything changed at home?"]
    any-cover:
      means: having.cover
      like: ["is there any cover?", "is there cover on the way?", "is there anywhere to hide?", "is there any cover between me and the wood?",
        "is there somewhere we could lie low?", "is there any shelter near us?", anywhere to take cover]
    any-water:
      means: having.drink
      like: ["is there any water?", "is there water near here?", "is there anything to drink?", "is there somewhere to get a drink?"]
    any-height:
      means: having.high
      like: ["is there any higher ground?", "is there anything to climb?", "is there somewhere high to look from?", "is there a rise near by?"]
    masking:
      means: is.smelly
      like: ["would the dung hide my smell?", "would the mint cover our scent from the fox?", "does it smell strong enough to mask me?",
        "would rolling in it put the dog off my trail?", "could the mud disguise our scent?"]
    any-friends:
      means: friends
      like: ["do I have any friends?", "does anybody here like me?", "have I any allies?", "is anyone on my side?", "am I popular?"]
    any-foes:
      means: foes
      like: ["do I have any enemies?", "does anybody dislike me?", "is anyone cross with me?", "does anyone hold a grudge against me?",
        does anyone hate me]
    who-climbs:
      like: ["can a stoat climb?", "can foxes climb trees?", "can cats climb?", "do badgers climb?", "can a dog get up a wall?"]
      lines: ["A cat, a stoat, a rat or a mink can go up nearly anything. A fox will manage a low wall. A dog or a badger stays at the bottom."]
    who-swims:
      like: ["can rabbits swim?", "can a fox swim?", "do stoats swim?", "can cats cross water?", "can badgers swim?"]
      lines: ["Nearly everything can swim, rabbits too, but only a mink, a rat or a dog does it gladly. Water breaks a scent, which is its real use."]
    who-is-faster:
      like: ["is the fox faster than me?", "can I outrun a stoat?", "are dogs quicker than rabbits?", "is it faster than us?", "can a rabbit beat a cat in a race?"]
      lines: ["Over forty hops, a rabbit beats anything on legs. Over four hundred, it does not. So know where you are running to."]
