# What players say and do between the larger things.
sayings:
  colour:
    guessing:
      means: remark
      like: [i bet its a fox, Could be a stoat, I think it must be the farmer, maybe its a monster, my guess is an owl, its probably just a hedgehog]
      lines:
        - It might be, at that. A good sniff or a hard look would settle it.
    knew-it:
      means: remark
      like: [i knew it, told you so, I thought as much, called it, just as I suspected, see i was right]
      lines:
        - So you did. A rabbit who guesses right gets old.
    prize:
      means: remark
      like: [do i get a prize, what do i win, i want a medal, can i have a gold star, where is my reward, do we get a treat now]
      lines:
        - A rabbit's prize is the warm middle of the burrow, and being talked about. You shall have both.
    parley:
      means: remark
      like: [talk, I try talking, lets talk to it, speak, I will reason with them, negotiate]
      lines:
        - Then say your piece. Who is it for, and what do you want of them?
    club:
      means: deed
      like: [lets start a club, we are a gang now and im the leader, our team is called the clover crew, we make up a secret handshake, you can all be in my club, we need a password]
      lines:
        - It is founded on the spot, with a thump for a password. No warren ever had a more select one.
        - {text: "{npc} asks what the rules are, and is delighted to hear that there are none yet.", fits: [npc]}
    sleepover:
      means: deed
      like: [can we have a sleepover, lets camp out tonight, we stay up late and tell secrets, slumber party, we make a camp and have a midnight feast]
      lines:
        - There is much more whispering than sleeping, and somebody's foot in everybody's ear. It is a great success.
    waking-others:
      means: deed
      like: [wake the others, "I nudge {npc} awake", wake up sleepyhead, wake everyone, I rouse the sleeping kits, i jump on my brother to wake him up]
      lines:
        - There is a groan, and an ear comes up, and then the rest. You have their attention, more or less.
        - {text: "{npc} comes awake all at once, as rabbits do, and claims not to have been asleep.", fits: [npc]}
    crossing:
      means: deed
      like: [cross the bridge, walk along the log, I go over the plank, cross stream, i balance along the top of the wall, I pick my way across the stones]
      lines:
        - You go over low and quick, one foot before another, and do not look down. The other side is much like this one, but it is the other side.
    keeping-word:
      means: deed
      like: ["I keep the watch, as I said I would", "I leave the seeds there, just as I promised", I do my part of the bargain, I am as good as my word, i keep my promise, I hold up my end of the deal]
      lines:
        - It is done as you said it would be. Word gets about, of a rabbit whose word is good.
    keepsake:
      means: deed
      like: [i keep it for my mommy, I will take it home as a present, im going to treasure it forever, I save it to show the others, i add it to my collection]
      lines:
        - It will be made much of at home. Mind that it does not get swallowed on the way.
    headcount:
      means: deed
      like: [i count everybody to make sure, I count ears, I make sure that nobody has been left behind, roll call, I check that we are all together]
      lines:
        - You count ears and halve it. Everybody who should be with you is.
    cutting-free:
      means: deed
      like: [I bite through the string round its leg, I nibble carefully at the twine until it parts, i chew the net so he can get out, I gnaw the last strand away from her neck, I snip the cord with my teeth]
      lines:
        - It is fine work, a thread at a time, with a heart hammering just beyond your teeth. Then the last strand parts.
    grazing-together:
      means: deed
      like: ["We graze side by side, and it is the best grass I ever tasted", "{npc} and I feed together in the dusk", "Before we go on, we both eat our fill", we all munch together]
      lines:
        - Chew, look up, chew. With two to share the looking up, the grass is twice as sweet.
        - {text: "You and {npc} work along the grass together, taking turns to look up. It is twice as sweet that way.", fits: [npc]}
    spooked:
      means: remark
      like: [ooh creepy, thats spooky, yikes that gives me the shivers, this is getting tense, dun dun dunnn, gulp]
      lines:
        - It is, a little. Keep your ears up and your feet under you.
    noted:
      means: remark
      like: [noted, good to know, I stand corrected, point taken, "fair, I had that coming", that changes matters, "useful, thanks", duly warned]
      lines:
        - Then you know what you know. What will you do with it?
    prudence:
      means: remark
      like: [Let's not tempt fate, Too risky for my liking, Better safe than sorry, It is not worth the danger, We should quit while we are ahead, No heroics]
      lines:
        - That is how rabbits get to be grandmothers. What is the careful way, then?
    stuck:
      means: lost
      like: [i dont know what to do now, im stuck, I am at a loss, I have no idea where to start, i forgot what we are doing, I am getting muddled]
      lines:
        - One hop at a time, then.
    hopeful:
      means: remark
      like: [That ought to hold them for a bit, This will give us a head start, That might just do the trick]
      lines: ["It should, for a while. What will you do with the advantage?"]
    next-step:
      means: remark
      like: [On to the next stage, Time for the second part of the plan, Everything is going as I planned]
      lines: ["So far, so good. What is the next step?"]
    planning:
      means: remark
      like: ["First water, then shelter, then a way out", Here is the plan, My priorities are food and a safe hole, "Step one, find cover. Step two, wait.", The plan is to go in quietly and come out fast]
      lines:
        - It is a sound plan, as plans go. Tell me the first thing that you do.
    adventure:
      means: remark
      like: [this is going to be a great adventure, "an adventure, yay", i love adventures, we are explorers, off on a quest]
      lines:
        - "So it is, and the best ones start just like this. Say \"go on\" when your feet are ready."
    readying:
      means: deed
      like: [i get ready, I gather my legs under me, i wiggle my tail and crouch like a cat, I straighten my ears and try to look confident, I brace myself, I put on a brave face, "ready, set"]
      lines:
        - Feet under you, whiskers straight. You look a good deal readier than you feel, and that is half of it.
        - {text: "{npc} takes one look at you, and gets ready too.", fits: [npc]}
    mapping:
      means: deed
      like: [i draw a map in the mud, I scratch out the route with a claw, I lay out pebbles to show where everything is, make a map, I picture the way in my head]
      lines:
        - "A scrape for home, a pebble for {place}, and a wavy line between. It is clear enough to any rabbit; /map has the fair copy."
    letting-sleep:
      means: feeling
      like: ["She has dropped off, and I have not the heart to rouse her", I watch him sleep, "{npc} is fast asleep beside me", I lie awake and listen to them breathing, I let the little one sleep on]
      lines:
        - The small flank rises and falls. Somebody has to keep an ear up, and you find that you do not mind its being you.
        - {text: "{npc} twitches, running somewhere in a dream. Somebody has to keep an ear up, and you do not mind its being you.", fits: [npc]}
    mortality:
      means: feeling
      like: ["If I do not return, I hope that they remember me kindly", This may be the last time that I see the bank, I know that I might not come back from this, I will not always be here, Who will see to the kits if I am gone]
      lines:
        - Every rabbit has that thought, at the mouth of the hole, and every rabbit goes out anyway. You are not gone yet.
    silent-oath:
      means: feeling
      like: [I promise myself that I will not cry, I tell myself never again, I make up my mind not to look back, I resolve to do better, Next time I will be quicker]
      lines:
        - It is said only inside, and those are the ones that hold.
    back:
      means: lost
      like: [ok im back, "back again, where were we", "i am here now, what did i miss", "sorry about that, remind me what was going on", "right, I have returned", "hi again, what were we doing"]
      lines:
        - "Welcome back. Nothing has stirred: you are at {place}."
    rudeness:
      means: remark
      like: [how rude, he didnt even say goodbye, what a meanie, she never said thanks, well that wasnt very nice of him, some people have no manners]
      lines:
        - No manners at all. Not everybody was brought up in a good warren.
    silly-me:
      means: remark
      like: [haha now im all muddy like a brownie, i look so silly, now im a soggy bunny lol, im covered in it hehe, i must look a sight, im a stinky bunny now]
      lines:
        - You are a sight, from ears to tail. Your own mother would have to sniff twice.
        - {text: "{npc} looks you up and down, and has to turn away and cough.", fits: [npc]}
    gloating:
      means: remark
      like: ["bye bye fox, dont come back", and stay out, good riddance, "ha, he ran away", "see you never, stinky", That is the last of him]
      lines:
        - And good riddance. That is one for the rabbits.
    scarred:
      means: feeling
      like: [does my scar look cool, I shall carry this mark all my life, I will always limp now, i want my scar to be shaped like a star, My ear will never stand straight again, I am not as quick as I was before the wound]
      lines:
        - "It is a mark worth having: it says that something tried, and did not manage it. Kits will ask to see."
    small-deaths:
      means: feeling
      like: [I lie beside the kits who did not live, "I give the dead little ones names, so that they have them", "They were so small, and they never opened their eyes", I grieve for my lost babies, I go to their grave and tell them the news, I nose the cold little bodies]
      lines:
        - They were here, and they were yours, and somebody knows it. You stay as long as you need, and nothing hurries you.
    expecting:
      means: feeling
      like: [I am going to be a mother, I can feel the kits moving inside me, im having babies, I think about the litter that is coming, Soon there will be kits in this burrow]
      lines:
        - Everything smells different already. There will be a nest to think of, and names.
    lightness:
      means: feeling
      like: [I can hardly wait to see her face when I tell her, The good news sings in me, I feel light whenever I think of it, It is a weight off my heart, "I have kept my word, and I am glad"]
      lines:
        - It puts a spring in all four legs. Some things are even better to carry than clover.
    coaxing:
      means: deed
      like: [here kitty kitty, "come out little mouse, its safe", i try to coax it out, i make little kissy noises so it comes, "dont be shy, come on out", I keep very gentle and wait for it to show itself]
      lines:
        - You make yourself small and harmless, which is not hard. If anybody is there, they are thinking it over.
    foraging-for:
      means: deed
      like: [i dig up a worm for the bird, "I find a nice leaf for {npc}", i get some seeds for my mouse friend, I fetch her something good to eat, i go get a snack for him]
      lines:
        - It takes a little scratching about, and you come back with a very good one. It is gratefully received.
