# What a rabbit feels, thinks and remembers. A memory is kept as a fact.
sayings:
  colour:
    crying:
      means: feeling
      like: [I cry, i burst into tears, I hide my face and weep, I sob until there is nothing left, waaah, my eyes fill and I cannot stop them, I break down at last, I had thought that I was past this. I lay my head on my paws and weep.]
      lines:
        - It comes, and you let it. It hurts as much as it should, and after a while it lets you breathe.
        - {text: "{npc} comes and leans against you, and says nothing, and stays until the worst of the grief is over.", fits: [npc]}
    grief:
      means: feeling
      like: [I grieve for my brother, My heart is broken, I cannot believe that she is gone, I will never see him again, The loss is like a stone in my chest, "I always knew he was dead, but it is hard to hear", I mourn them all, I never got to say goodbye, "It is a year now, and still I wake expecting him to be there.", So she is truly gone. I had kept a little hope without knowing it.]
      lines:
        - The grief is the exact size and shape of who is gone. It will come along with you, and some days it will walk behind.
        - {text: "{npc} does not try to mend the grief, but moves round to keep the wind off you.", fits: [npc]}
    sad:
      means: feeling
      like: [im sad, I feel low and heavy, i feel like everything is awful, A great sadness comes over me, I am so unhappy, my ears droop, I am disappointed]
      lines:
        - The sadness settles on you like drizzle. It is allowed to; and like drizzle, it does move on.
        - {text: "{npc} notices your ears, and pushes the best leaf in reach a little toward you.", fits: [npc]}
    despair:
      means: feeling
      like: [It is hopeless, I give up, we are never going to make it, I cannot go on, what is the point of any of it, There is no end to our troubles, "i cant do it, its too hard"]
      lines:
        - It does look that way, from here. But no rabbit ever had to manage more than the next hop, and there is one of those left in you.
        - {text: "\"One more hop,\" says {npc}. \"Then we can give up, if you still want to.\"", fits: [npc]}
    healing:
      means: feeling
      like: [It hurts less than it used to, I think I can let her go now, I have made my peace with it, I forgive myself at last, For the first time I can think of him and smile, Something that was knotted in me comes loose, I feel stronger than I did, I realise that a whole day has gone by without my thinking of it.]
      lines:
        - It has not gone, but it has worn smoother, like a run much used. You find that you can carry it and hop at the same time.
    guilt:
      means: feeling
      like: [I should have done more, I feel terrible about it, it should have been me, I cannot forgive myself for leaving them, i feel bad about what i did, If only I had gone back for her, I am ashamed of myself, My conscience pricks me, I was the one who said it was safe. I do not think I shall ever be done with that.]
      lines:
        - It prickles, like a burr where you cannot reach. Done is done; but a rabbit who minds so much may yet put something right.
        - {text: "{npc} looks at you sidelong. \"You did what there was time for,\" is all that is said.", fits: [npc]}
    embarrassed:
      means: feeling
      like: [I feel such a fool, how embarrassing, i blush, I hope nobody saw that, I go hot to the tips of my ears, im shy, oops clumsy me]
      lines:
        - Your ears go hot. A rabbit's remedy is to wash one paw very thoroughly, as if that had been the plan.
    fear:
      means: feeling
      like: [im scared, I am terribly afraid, My heart is hammering, I tremble from nose to tail, My legs have turned to water, "i dont like this, its scary", I hardly dare to breathe, I am frightened half to death, I do not like this at all. My heart is beating so hard that I am sure it can be heard., eek im so so scared my knees are shaking]
      lines:
        - {text: "Fear is what ears are for. You listen with all of it, and so far nothing comes.", fits: [calm]}
        - {text: "Every rabbit who ever got old felt just this fear, most of the time. It has your legs ready.", fits: [calm]}
        - {text: "The fear is right, and it has your legs ready.", fits: [far|near|close]}
        - {text: "{npc} feels the fear in you, and shifts until your sides touch.", fits: [npc, calm]}
    dread:
      means: feeling
      like: [I have a bad feeling about this, Something is not right here, It is much too quiet, A chill runs down my spine, I don't trust this place, this place is creepy, My fur prickles with unease, I feel as if we are being watched, The thought of it turns my stomach, "It is a pretty place, and that makes it worse. Nothing here is as it should be."]
      lines:
        - "The unease will not be groomed flat. Rabbits who heed that feeling get old: a good sniff or a hard listen might put a name to it."
        - {text: "{npc} feels the unease too, and has stopped chewing. A good sniff or a hard listen might put a name to it.", fits: [npc]}
    worry:
      means: feeling
      like: [I am worried about her, I hope they are all right at home, what if something has happened to him, I fret about the kits, I cannot stop thinking that we are too late, i hope my friend is ok, I am anxious about tomorrow, She should have been back by now. A cold feeling creeps over me.]
      lines:
        - The worry goes round and round, like a kit in a bucket. Only finding out will stop it.
        - {text: "\"Worrying?\" says {npc}. \"So was I. We may as well take turns.\"", fits: [npc]}
    hope:
      means: feeling
      like: [I begin to hope, Perhaps it will all come right, It gives me heart, maybe things will be ok after all, I have a good feeling about this, There may be a chance yet, The thought of the little ones keeps me going, "It is not much to go on, but it is more than I had, and my heart lifts."]
      lines:
        - It is a small green thing, hope, and comes up in the oddest places. Your legs feel the lighter for it.
    relief:
      means: feeling
      like: [phew, that was close, I could faint with relief, At last I can breathe again, thank goodness, "we made it, we are safe", I am so glad that is over, They are alive after all, "Only a hedgehog! I could laugh aloud, I am so relieved."]
      lines:
        - {text: "Your heart slows, a beat at a time. Still here, and all of you.", fits: [calm]}
        - {text: "The relief goes through you like warm rain. The air has never smelled so good.", fits: [calm]}
        - {text: "Take the breath while you can. It is not quite over.", fits: [far|near|close]}
        - {text: "{npc} lets out a breath too, and the pair of you sit there, being alive.", fits: [npc, calm]}
    joy:
      means: feeling
      like: [im so happy, I am filled with gladness, this is the best day ever, My heart is light, I have never been so content, life is good, I am so glad to see her again, im so excited]
      lines:
        - "The gladness goes right out to the whiskers. Keep some: it is good for lean days."
        - {text: "The gladness is catching. {npc} does not know quite what it is about, and is happy too.", fits: [npc]}
    laughing:
      means: feeling
      like: [I laugh, i giggle, I cannot help chuckling, I laugh until my sides ache, I smile to myself, i roll on the floor laughing, "It is so absurd that I laugh out loud, for the first time in days."]
      lines:
        - It does you good. Not much is funny, to a rabbit, so it is well to make the most.
        - {text: "{npc} tries not to laugh too, and fails.", fits: [npc]}
    pride:
      means: feeling
      like: [I am proud of myself, im the hero, i am the bravest bunny ever, "I did that, all by myself", I hold my head high, Mother would be proud of me, im so clever, i saved the day, i did it all by my self!!! im the best bunny in the world]
      lines:
        - You have some right to it. You sit a little taller, ears and all, and it will lose nothing in the telling.
        - {text: "{npc} thinks so too, and will be telling everybody.", fits: [npc]}
    resolve:
      means: feeling
      like: [I will not give up, "Somebody has to do it, and it may as well be me", I am determined to see this through, i can do this, I have not come all this way to turn back, I square my shoulders, I won't go home empty-pawed, There is nothing for it but to try, im not scared of anything, "I am frightened, and it makes no difference. I said that I would do it, and I will."]
      lines:
        - It settles in you, low down, like a stone in a bank. That is the deciding done. What is the first hop?
        - {text: "{npc} sees your mind made up, and gets ready too. What is the first hop?", fits: [npc]}
    doubt:
      means: feeling
      like: [I don't know if I am good enough, I am not cut out for this, Have I done the right thing, I am only a small rabbit, "I am torn, and cannot decide", Part of me wants to turn back, I hesitate]
      lines:
        - No rabbit in the stories felt equal to it either; that gets left out afterwards. You are the one who is here.
        - {text: "\"I don't know either,\" says {npc}. \"But I would sooner it was you than anybody.\"", fits: [npc]}
    anger:
      means: feeling
      like: [I am furious, im so mad, Rage boils up in me, I grind my teeth in anger, grrr, How dare they, I curse the men and all their works, I hate them for what they did, "Now I am no longer afraid, only angry, and it is a relief."]
      lines:
        - The anger goes down to your hind feet, and waits there, hot. It could be put to use.
        - {text: "{npc} sees the anger in your ears, and gives it room.", fits: [npc]}
    envy:
      means: feeling
      like: [I am jealous of her, why does he get all the best clover, I envy them their easy lives, It galls me that they chose him, i wish i had one like hers]
      lines:
        - It is a sour little leaf, envy, and hard to stop chewing. It does tell you what you want.
    lonely:
      means: feeling
      like: [I feel so alone, im lonely, I wish I had some company, i have nobody to play with, No one understands me, It is hard to be the only rabbit for miles, "I am very tired, and I would give a great deal to hear another rabbit breathing."]
      lines:
        - {text: "One rabbit is not really a whole animal. There may be others about, though, for anyone who asks or looks.", fits: [away]}
        - {text: "It can be lonely even in a heap of rabbits. But there is somebody in the next burrow, awake, if you cared to speak.", fits: [home]}
        - {text: "{npc} may have guessed at the loneliness, and moves up until there is no gap between you.", fits: [npc]}
    missing:
      means: feeling
      like: [I miss my sister, i miss my mommy, I wish he were here, I long to see her again, She would have loved this place, I keep turning to tell him things, I think of her and ache, He would have made some foolish joke just here. How I miss him.]
      lines:
        - The missing sits under the ribs, like hunger, and no grass is any good for it. It is a way of keeping them near.
    homesick:
      means: feeling
      like: [I am homesick, I long for my own burrow, i wish i was home in bed, I think of the warm runs at home, Home seems very far away]
      lines:
        - {text: "You can almost smell it: dry earth, and everybody. It is still there, and keeping your place.", fits: [away]}
        - {text: "It is all round you, dry earth and everybody, and you breathe it in.", fits: [home]}
    home-again:
      means: feeling
      like: [It is good to be home, home sweet home, I breathe in the smell of the warren, This is where I belong, I never thought I would see this bank again]
      lines:
        - "There is no smell like it: dry earth, old roots and everybody. Something in your shoulders lets go."
    fondness:
      means: feeling
      like: [I have grown very fond of her, She is like a sister to me, I like him already, "{npc} is the best", I trust him with my life, My heart goes out to the little one, I feel closer to her than ever, I seem to gather waifs wherever I go, "She is a ridiculous creature, and I find that I would not be without her."]
      lines:
        - It has crept up on you, as these things do. That is one more to be careful for, and one more to be glad of.
        - {text: "It shows, a little. {npc} pretends not to have noticed, and is pleased all the way to the tail.", fits: [npc]}
    smitten:
      means: feeling
      like: [I think I am in love, "i have a crush on {npc}", My heart skips when he looks at me, I cannot stop thinking about her eyes, he is so handsome]
      lines:
        - It feels much like being chased, only you do not want to get away. Sooner or later something will have to be said.
    pity:
      means: feeling
      like: [poor little thing, aww the poor mouse, I feel sorry for him, She looks so thin and lost, He seems sad underneath it all, It wrings my heart to see it, "Such a scrap of a thing, and all alone. My heart aches for her."]
      lines:
        - It goes to the heart. The world is hard on small things, and a kind word or a warm side is never wasted.
    suspicion:
      means: feeling
      like: [I don't believe a word of it, I think he is lying, She is hiding something, that sounds fishy, I do not trust that one, It is too good to be true]
      lines:
        - The doubt is worth keeping. Watch closely, or ask straight out, and see what twitches.
    awe:
      means: feeling
      like: [How beautiful it is, wow its so pretty, I have never seen anything like it, I stand and marvel, what a lovely evening, The world is so much bigger than I knew, What a curious thing, I had no idea that there was so much water in the world. I can only stare.]
      lines:
        - It is, and you are the only one who will ever see it just so. You look until you have it by heart.
        - {text: "{npc} has stopped to look as well, with a stalk hanging forgotten from one lip.", fits: [npc]}
    shock:
      means: feeling
      like: [I can't believe it, My heart stops, I am stunned, So it is true, I gasp, "I stand there, unable to take it in"]
      lines:
        - For a moment everything is very clear and a long way off. Then your nose starts again, and it is still so.
    disgust:
      means: feeling
      like: [eww, yuck thats gross, What a foul stink, I wrinkle my nose in disgust, thats so nasty, It makes me want to retch, ewww is that dung]
      lines:
        - It is thoroughly nasty. Your nose tries to leave without you.
    tired:
      means: feeling
      like: [I am so tired, im sleepy, I am weary to the bone, My legs will hardly carry me, yawn, It has been a long road, I am quite out of breath]
      lines:
        - You are tired in all four legs. There is {refuge}, if you want to rest.
    hungry:
      means: feeling
      like: [im hungry, my tummy is rumbling, I am famished, I could eat a whole field, I have had nothing since yesterday, i want a snack]
      lines:
        - {text: "Your belly has a point. There is grazing within a hop or two, if you say so.", fits: [green, outdoors]}
        - {text: "Your belly has a point, and there is little here to answer it. A search might turn something up.", fits: [winter|under|indoors]}
    thirsty:
      means: feeling
      like: [I am thirsty, my mouth is so dry, I would give anything for a drink, i need water]
      lines:
        - {text: "There is water right here, for the drinking.", fits: [water]}
        - A rabbit drinks mostly by eating. Something green and wet would see to the thirst.
    tasty:
      means: feeling
      like: [yum, that was delicious, nom nom nom, I am full up, mmm so tasty, I have never eaten better]
      lines:
        - It was, rather. You go over your whiskers in case any of it is left.
    cold:
      means: feeling
      like: [I am cold, brrr, im freezing and wet, I shiver, The damp has got into my bones, I am soaked through]
      lines:
        - The cold gets in at the ears first. It would be warmer at {refuge}.
    hot:
      means: feeling
      like: [I am too hot, its boiling, I pant in the heat, The sun is baking me]
      lines:
        - A rabbit has only its ears to lose heat by, and yours are doing their best. It would be cooler at {refuge}.
    sore:
      means: feeling
      like: [ouch, ow that hurt, My paw is throbbing, i feel sick, I ache all over, my tummy hurts, I feel dizzy]
      lines:
        - It is a real hurt, but you try each leg and they all answer. A rest somewhere safe would do it good.
        - {text: "{npc} noses you over, anxiously, and finds nothing that a rest will not mend.", fits: [npc]}
    curious:
      means: feeling
      like: [I wonder what is over there, I am curious, I would love to know what it means, It is a puzzle, I cannot make sense of it, I wonder about that, how strange]
      lines:
        - It is worth wondering about. Ask it outright, or go and put your nose to it, and you may get an answer.
    thinking:
      means: feeling
      like: [think, I think it over, hmm let me think, I weigh up what to do, I try to come up with a plan, i have an idea, I turn the matter over in my mind]
      lines:
        - You chew on it, with an empty mouth, as rabbits do. When it comes to something, say what you try.
    philosophy:
      means: feeling
      like: [Such is a rabbit's life, Nothing lasts for ever, The world is a hard place for small things, We all stop running in the end, Men spoil all that they touch, Every hedge has two sides, Things are seldom what they seem]
      lines:
        - Older rabbits than you have come to the same thought, generally at about this hour. The grass goes on growing, whichever way it is.
        - {text: "{npc} considers that, and says that it is very likely so, and is there anything to eat?", fits: [npc]}
    future:
      means: feeling
      like: [Someday I would like kits of my own, when i grow up i want to be chief, I picture us all in the new warren, I daydream about summer, I imagine what they will say when we get back, I look forward to the spring, i want to have babies one day]
      lines:
        - You can almost smell it, the way it will be. It is a long way from {place}, but the way does start here.
    dreaming:
      means: feeling
      like: [I dream of running, i have a dream about carrots, In my sleep I see the old warren, I had a nightmare, That night I dream of my brother, I will be seeing that in my dreams]
      lines:
        - The dream is all smells and running, and everybody in it is somebody else too. A little of it stays with you, like dew on the fur.
    reticence:
      means: feeling
      like: [I keep that to myself, I do not tell her the rest, I say nothing, I bite my tongue, I cannot find the words, I let the matter drop, I hold my peace, "I let the silence be, for I cannot trust myself to speak."]
      lines:
        - It stays behind your teeth, for now. It will keep until there is a right time.
        - {text: "{npc} glances at you, and does not ask.", fits: [npc]}
    refusing:
      means: feeling
      like: [I refuse, no way im not doing that, I won't go, i dont want to, I would rather not, I stay right where I am, you cant make me]
      lines:
        - Nobody can make you, and there is generally another way. What will you do instead?
    memory:
      means: memory
      like: [I remember the old days, It reminds me of something long ago, I think back to that summer, The smell brings it all back, i remember when we went there before, Memories crowd in on me, "The smell of the thyme takes me back, and for a moment I am somewhere else, long ago."]
      lines:
        - The memory comes whole, smell first. Then it is {place} again, and you have it still.
        - {text: "{npc} sees you go a long way off, remembering, and waits for you to come back.", fits: [npc]}
    memory-of-the-nest:
      means: memory
      like: [I remember being a kit in the nest, when i was a baby i slept in a pile, I think of my mother's warm flank, We used to play here when we were small, I recall my first time above ground, "She was young once too, and played like this"]
      lines:
        - The memory is mostly warmth, and somebody's foot in your ear. Everyone was small once, and the world was one burrow wide.
    memory-of-a-saying:
      means: memory
      like: [My mother always said to keep low, "As my father used to say, run first and wonder later", I remember what the old chief taught us, grandma told me never to trust a crow, "I can hear her voice, telling me to be still", My brother always joked about that, "Mother always said that a wet morning is a rabbit's friend, and I smile to think of it."]
      lines:
        - You can hear the very voice, and the sniff that came after. It is good advice still, and it is yours now to pass on.
    memory-of-harm:
      means: memory
      like: [I remember the night the water rose, I still hear the screams from the old warren, I think of the day the dogs came, I cannot forget what I saw in the wire, It brings back the worst night of my life, "I think of all those rabbits, gone"]
      lines:
        - It comes back sharper than you would like, sounds and all. Then it is {place} again, and you are here, and breathing.
        - {text: "{npc} sees the memory cross your face, and stays close until it has gone by.", fits: [npc]}
    mulling:
      means: memory
      like: [I think about what the stranger told us, I turn her words over, I go back over all that has happened today, His warning stays with me, I reflect on how far we have come, "I stand a while, going over what the old buck said. A whole field, and not one rabbit left."]
      lines:
        - You go through it again, slowly, as a rabbit does with anything worth chewing. It has not given up all its meaning yet.
