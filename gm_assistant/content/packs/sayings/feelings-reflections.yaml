# What goes through a rabbit's mind about itself, its errand and the others.
sayings:
  colour:
    duty:
      means: feeling
      like: [They are all counting on me, It is odd to be the one that others look to, "The warren needs this, whatever I may feel", I cannot let them down, I owe it to the kits to try, So much hangs on one small rabbit, I cannot refuse her]
      lines:
        - It is a weight, being relied on, and it sits just between the shoulders. They chose better than you think.
        - {text: "\"You need not carry all of it,\" says {npc}. \"I have a back too.\"", fits: [npc]}
    changed:
      means: feeling
      like: [I am not the rabbit I used to be, This journey has changed me, A season ago I would never have dared, I feel older than I did this morning, I have learned a good deal about myself, "I have grown wiser, I think"]
      lines:
        - It is true, and it shows in how you sit. The rabbit who set out would hardly know you, and would be a little in awe.
    bad-tidings:
      means: feeling
      like: [I do not know how I will tell them, I shall have to break it to her mother, I dread bringing this news home, The elders will not like what I have to say, "Somebody must tell them, and I suppose it is me"]
      lines:
        - There is no good way to say it, and you have the whole way there to find the least bad. It will come better from you than from anyone.
    smallness:
      means: feeling
      like: [I feel tiny under so much sky, We are such little things in so big a world, The field seems to go on for ever, I have never been so far from home, Everything here is strange to me]
      lines:
        - It is a very large world, and none of it was measured for rabbits. They have got all over it, even so.
    acceptance:
      means: feeling
      like: [There is nothing more to be done, I must carry on without him, So be it, What is done is done, It cannot be helped, I will have to live with that, "I am sorry to lose it, but it served its turn"]
      lines:
        - No. Some things can only be left where they fell. You give it one more breath, and then there is the next thing.
    their-counsel:
      means: memory
      like: [Father would have known what to do, What would my sister say if she could see me, He would have laughed at me for this, I wish I could ask her advice, She would have been braver than I am]
      lines:
        - You can very nearly hear what would be said, and the tone of it. Perhaps you knew all along, and only wanted it in that voice.
    likeness:
      means: memory
      like: [I have my father's ears, She holds her head just as my sister did, He reminds me of my brother, I catch myself doing it the way she used to, There is something of my mother in her]
      lines:
        - The likeness goes through you like a cold drink. Nobody is ever quite gone, in a warren; they turn up in other rabbits' ears.
    their-place:
      means: memory
      like: [So this is where she grew up, He must have sat in this very spot, These are the marks her teeth made, To think that rabbits lived here once, This was his burrow, I stand where my mother stood]
      lines:
        - It is only a place, and it is not only a place. For a moment the seasons lie one on another, and you are both here.
    old-aversion:
      means: fact
      like: ["I have never liked water, since that day", I have kept clear of the road ever since, I cannot bear closed places, I have not slept properly since it happened, Open ground has always made me sick with fear]
      lines:
        - It left its mark, and the body remembers even when you would rather not. One day it may have to be faced.
    others-too:
      means: feeling
      like: [I suppose that foxes have to live as well, Even the hawk has chicks to feed, I feel sorry about the hens, I cannot find it in me to hate it, I have seen sorrow make a rabbit cruel, Perhaps he is only frightened too]
      lines:
        - It is a large thought for a rabbit, and not one that most have room for. It will not stop you running, but it does you credit.
    gratitude:
      means: feeling
      like: [I am thankful to have her with me, I am glad that he came, I could not have done it alone, She has been braver than anyone, How lucky I am in my friends, I owe him more than I can say]
      lines:
        - It is a good thing to know, and better still said aloud some time.
        - {text: "{npc} feels you looking, and flicks an ear. It may be that it does not need saying.", fits: [npc]}
    reading-them:
      means: feeling
      like: [She seems to have something on her mind, He looks worn out, I can tell that she is frightened, "{npc} looks unhappy", He is trying not to show it, She never was one to show her feelings, She must be ashamed]
      lines:
        - You have a good eye for it. A quiet question might be welcome, or just a warm side.
        - {text: "{npc} sees that you have noticed, and looks away, and then back. A quiet question might be welcome.", fits: [npc]}
    their-doings:
      means: feeling
      like: ["{npc} laughs", She nods slowly, "{npc} lies down beside me", He smiles and shakes his head, "{npc} yawns and washes an ear", "{npc} jumps up and down", She leans against me]
      lines:
        - So it goes, and it is good to have somebody by.
        - {text: "{npc} does just that, and then looks to you for what comes next.", fits: [npc]}
    teasing:
      means: feeling
      like: ["{npc} is so silly", he is such a goof, shes so funny, "{npc} is a big scaredy cat", what a grumpy old thing he is, he talks funny]
      lines:
        - There is no denying it. It takes all sorts to fill a warren.
        - {text: "{npc} heard that, and is trying to look dignified.", fits: [npc]}
    friends:
      means: feeling
      like: [we are best friends forever, "me and {npc} are a team", we will always stick together, its us against the world, we make a good pair]
      lines:
        - That is worth more than a field of clover, and keeps better.
        - {text: "\"Always,\" says {npc}, and bumps you with a shoulder.", fits: [npc]}
    savouring:
      means: feeling
      like: [I let myself enjoy the moment, "For now, this is enough", I could stay here for ever, I want to remember this evening, It is good just to be alive, I drink in the stillness]
      lines:
        - For once there is nothing to do but be here. The moment goes on a good deal longer than moments usually do.
        - {text: "{npc} is quiet too, and the moment goes on a good deal longer than moments usually do.", fits: [npc]}
    hurry:
      means: feeling
      like: [I had better be quick, There is no time to lose, We must hurry, I cannot afford to linger, The light will not last, Every moment counts now]
      lines:
        - No, there is not much time to spare. What do you do first?
    caution:
      means: feeling
      like: [I stay alert, I keep an eye on the sky, I keep my wits about me, I take it slowly and carefully, I stay ready to run, "I keep close to cover, just in case", I keep my distance, I take my time, "I go gently, and do not rush"]
      lines:
        - One ear forward and one back, and your weight over your hind feet. If anything comes, it will not find you dreaming.
    satisfied:
      means: remark
      like: [That worked nicely, "Good, that buys us a little time", That should keep it busy, So far so good, just as I planned, That ought to do it, Not bad for a rabbit]
      lines:
        - It was neatly done. What next, while the luck holds?
    rethinking:
      means: remark
      like: ["Right, plan B", That didn't work, Back to the drawing board, Time to try something else, So much for that idea, Let me think again]
      lines:
        - There is always another hole. What will you try?
    deducing:
      means: fact
      like: [So they must have gone north, That means the men will be back, Then it was the water that drove them out, It all fits together now, That explains the smell, "So the marks point toward our bank, which is bad news"]
      lines:
        - It hangs together, and you would be a fool not to act on it. Ask outright, if you want to be certain.
    lore:
      means: fact
      like: [Foxes cannot abide the smell of garlic, Men always come back to their traps at dawn, "Owls hunt by ear, not by eye", Dogs lose a scent in running water, Stoats never give up a trail, Cats hate getting wet]
      lines:
        - So the old rabbits say, and they got old somehow. A plan might be built on that.
    ambition:
      means: feeling
      like: [im going to save everybody, i will be the greatest rabbit ever, I mean to make a name for myself, they will tell stories about me, im gonna be famous, i want to be a hero]
      lines:
        - That is how the stories start. Every one of them went on with a single hop, so what is yours?
    royalty:
      means: remark
      like: [im a princess, can i be the queen, i am the king of all the rabbits, i want a crown and a castle, everybody has to do what i say, make me the boss]
      lines:
        - Rabbits have only chiefs, and those are made by deeds. But you may carry yourself as royally as you like, and some will be taken in.
    craving:
      means: feeling
      like: [i wish i had some cake, I would give my tail for a lettuce, i want ice cream, I think longingly of the kitchen garden, i could really go for a carrot]
      lines:
        - You can very nearly taste it. There is none just here, but it is a thing to keep a nose out for.
    wanting-a-pet:
      means: feeling
      like: [i want a pet, can i keep the snail, i adopt the ladybug, i want a puppy, the caterpillar is my pet now]
      lines:
        - Small creatures come along with a rabbit only if they care to. Find one, say hello, and see.
    uneasy-player:
      means: remark
      like: [i dont like this bit, that was weird, this is strange, thats kind of sad, that was scary, well that was odd, i dont like this part of the story]
      lines:
        - "It was, rather. It is a queer world at rabbit height. If it is ever too much, /x takes it back."
    impatient:
      means: remark
      like: [this is taking ages, hurry up, how much longer, come on already, are we nearly done, get on with it]
      lines:
        - "Then let us be moving. Say \"go on\" to travel, or \"what now?\" to make something happen."
    floating:
      means: deed
      like: [i make a little boat from a leaf, I float a twig down the stream, we play pooh sticks, i blow bubbles, I watch the ripples spread, i skip stones]
      lines:
        - {text: "It goes out across the water, turning slowly, with rings spreading behind. You watch until the rings reach the edge.", fits: [water]}
        - It would go better with more water. You keep the idea for the next pond.
    swimming:
      means: deed
      like: [swim, i go for a swim, i take a bath, i fall in the water, I wade in up to my chest, i do the doggy paddle]
      lines:
        - {text: "Rabbits can swim, though they seldom admit it. You come out half the size and very clean.", fits: [water]}
        - There is not water enough here to wet more than your feet.
    dressing-up:
      means: deed
      like: [i put on my sunglasses, i wear my pajamas, i brush my teeth, i put on my boots and coat, i pack my backpack, i get dressed]
      lines:
        - A rabbit comes with everything already on, and never has to pack. You give your fur a lick, and are ready.
    covering-eyes:
      means: deed
      like: [i cover my eyes, I can't bear to look, i put my paws over my ears, I look away, i hold my nose, I shut my eyes tight]
      lines:
        - You shut it out for a moment. It is all still there afterwards, but you are readier for it.
    cursing:
      means: deed
      like: [swear, I curse under my breath, I mutter something unrepeatable, I grumble to myself, I talk to myself, i whisper a secret to the wind]
      lines:
        - It is said low, and {place} keeps it to itself. You feel a little better.
    tribute:
      means: deed
      like: [I leave a sprig of something green for the dead, "I set a pebble on the spot, in memory", I leave an offering for whoever lived here, I put down a daisy for her, "I leave the best leaf there, for his sake"]
      lines:
        - It lies there, small and green, saying what you cannot. Whoever passes will know that somebody was remembered.
    yielding:
      means: deed
      like: [I let her have the best bit, I give up my place to the old buck, I slow down so that she can keep up, I wait for him to finish, "I let {npc} go first", I make room for her]
      lines:
        - It costs you very little, and it is the sort of thing that is noticed.
        - {text: "{npc} notices, and says nothing, and will remember it.", fits: [npc]}
    showing-round:
      means: deed
      like: [I show her round the warren, "I take {npc} to the empty burrow that will be hers", i give him a tour of my home, I introduce her to the others, I help him settle in, I find her a dry place to sleep]
      lines:
        - {text: "You go from run to run, and there is a great deal of sniffing. By the end it smells a little like everybody's home.", fits: [home]}
        - {text: "That will be for when you are home. You go over it in your mind, run by run.", fits: [away]}
        - {text: "{npc} sniffs every corner, turns round three times, and says that it will do very well.", fits: [npc, home]}
    weather-play:
      means: deed
      like: [i dance in the rain, I catch raindrops on my tongue, i make a snow angel, I stand and let the rain soak me, i run around in the wind]
      lines:
        - You let the weather have you, ears and all. It is not sensible, and it is very good.
    own-weather:
      means: fact
      like: [The wind is in my favour, The breeze is blowing toward me, I have the sun behind me, "The ground is soft here, which suits me", It is dark enough to hide me]
      lines:
        - That is worth something, to a rabbit who uses it. How will you?
    calming:
      means: feeling
      like: [I close my eyes and breathe until I am myself again, For a moment I am back there and cannot move. I make myself breathe., "I tell myself that it is over, and that I am safe", I wait for the shaking to pass, i tell myself its ok]
      lines:
        - It goes out of you slowly, like water out of a rut. Here is {place} again, and here are your four feet.
        - {text: "{npc} sees it take you, and stays pressed against your side until it lets go.", fits: [npc]}
    stirred-up:
      means: memory
      like: ["The sound of the water makes me think of that night, and my chest tightens", The smell brings back the day I lost her, "Nobody came for my sister, so I will come for this one", "I could not save him, but I can do this", Every puddle reminds me of it]
      lines:
        - The old hurt turns over. It cannot be mended, but it can be made to pull, and it is pulling you on.
    full-life:
      means: feeling
      like: [How full my life has become, I have a little band to look after now, I think of all those I have met along the way, Somehow I have become the one who leads, "I am older now, and my joints know it"]
      lines:
        - It came a hop at a time, and you never saw it coming. There are worse things for a rabbit to have to show.
    stung:
      means: feeling
      like: [That hurt me more than I let her see, His words sting, I had hoped for a kinder answer, I try not to mind, that hurt my feelings]
      lines:
        - It goes in like a thorn, small and deep. It may not have been meant the way it landed.
