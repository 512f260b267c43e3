# What NPCs are told: news, troubles, plans and small orders.
sayings:
  talk:
    death:
      like: [he is dead, "\"Your sister is dead. I am so sorry, {npc}.\"", she didn't make it, "{npc} died in the night.",
        "\"The fox took him, my friend.\"", "\"He is not coming back.\"", I tell her that her mate has died, "we lost {npc}",
        "\"{npc}, I saw her die.\"", "\"He is gone, and I was with him, my friend.\"", "\"They are all dead.\""]
      lines:
        - No. Oh, no. I think I knew, and I had been not knowing it as hard as I could. Sit with me a moment.
        - {text: "I know. I have known a long while, and kept a place all the same. Thank you for being the one to say it. Stay by me.", fits: [kin]}
        - {text: "It comes to all of us, and it is never the right day. I am sorry, rabbit.", fits: [creature]}
    bad-news:
      like: ["\"{npc}, I have bad news\"", "\"I have something to tell you, and it is not good, my friend.\"", you'd better sit down,
        "\"Something terrible has happened, {npc}.\"", "I bring news of {npc}, and it is hard.", "we need to talk {npc}"]
      lines: ["I can see it in your ears. Say it straight out, then. I would sooner have it all at once."]
    good-news:
      like: ["\"i have good news!\"", "they're alive!", "\"We found what we were looking for, {npc}.\"", i saved everybody,
        "\"{npc}, the warren is safe.\"", "\"we found a new path\"", "\"It is done, and there is nothing to fear.\"", "{npc} i got it!",
        "\"I swam the river, would you believe it?\""]
      lines: ["You never! Oh, that is the best thing I have heard all season. Tell it again, and leave nothing out."]
    grief:
      like: ["\"I lost my brother\"", "\"I had a sister once, and the river took her, {npc}.\"", "\"My mother died last winter.\"",
        "i miss my mom {npc}", "\"I think of him every day, my friend.\"", "\"I still listen for her, at night.\"",
        "{npc} my friend got eaten", "\"I miss him so much.\"", "\"{npc}, I had a brother, and the snare took him.\"",
        "\"She was the last of my litter, my friend.\"", my dad died, "\"I never got to say goodbye to him, {npc}.\"",
        "\"The flood took them all.\""]
      lines:
        - I am sorry. That is a great deal to carry about on four small feet. Tell me what they were like, when you can.
        - {text: "I know. So do I, every day. It is easier with two of us remembering.", fits: [kin]}
    guilt:
      like: [it was my fault, "\"I should have gone back for him, {npc}.\"", "\"I ran, and I left her there.\"",
        "\"{npc}, I have never forgiven myself.\"", "\"It ought to have been me, my friend.\"", i messed everything up,
        "\"I am afraid that you wish I had died instead, {npc}.\"", "\"I could have saved them, and I did nothing.\"",
        "\"{npc}, if only I had been quicker, she would be here.\"", "\"I let him go alone, my friend.\"", "\"I lay safe while he died.\"",
        "{npc} i feel so bad about it"]
      lines:
        - Listen to me. You were frightened, and you lived, and neither is a crime. Nobody who loved you would want it the other way about.
        - {text: "Never think it. Never. I lost enough, and I have been thankful every day that I did not lose you.", fits: [kin]}
    trouble:
      like: [i'm scared, "\"{npc}, I am so afraid.\"", "\"I don't think I can do this, my friend.\"", i'm really nervous,
        "\"My worst fear is being left alone, {npc}.\"", "\"I am not as brave as you think.\"", "i don't like it here {npc}",
        "\"I have a bad feeling about this, my friend.\""]
      lines: ["So am I. Come and lie against me until it goes off a bit. Then we will do the next small thing, and only that."]
    sad:
      like: ["i'm sad {npc}", "\"I feel so lonely, my friend.\"", nobody likes me, "\"I don't know what to do any more, {npc}.\"",
        i want to go home, "\"{npc}, I feel like giving up.\"", "\"I have no one left, my friend.\"", i feel like crying]
      lines:
        - I know. You need not be cheerful for me. You have got me, for what that is worth, and it generally looks smaller after a feed.
    glad:
      like: ["\"i'm so happy\"", "\"This is the best day ever.\"", "\"I have not felt so light in a long while, {npc}.\"", i'm excited,
        "this is fun {npc}", "\"I feel much better now, my friend.\"", i'm fine]
      lines: ["It suits you. Stay like that a moment, I want to remember it."]
    weary:
      like: [i'm tired, "{npc} my feet hurt", "\"I can go no further tonight.\"", "i need a rest {npc}",
        "\"I am cold to the bone, my friend.\"", i'm sleepy, "\"I have not slept in days, {npc}.\"", i don't feel well]
      lines:
        - {text: "Then get into {refuge} and shut your eyes. I will keep an ear up.", fits: [calm]}
        - {text: "I know. Not yet, though, not with {threat} about. A little longer, and then you shall sleep.", fits: [far|near|close]}
    hunger:
      like: ["{npc} i'm hungry", "\"I am starving.\"", "my tummy is rumbling {npc}", "\"I could eat a whole field, my friend.\"",
        lets get something to eat, "{npc} lets have a picnic"]
      means: then.food
      lines: [I can hear that from here.]
    lost:
      like: ["\"i'm lost\"", "\"I don't know the way.\"", "{npc} we are looking for the way to the meadow",
        "\"I have been sent on an errand by my warren.\"", "i'm on a quest {npc}", "\"We have come a long way to find it, my friend.\"",
        I tell her about our errand, "{npc} tell him about the quest"]
      means: then.errand
      lines: [Then you have asked the right one.]
    searching:
      like: ["\"I am looking for my sister, my friend\"", i can't find my friend, "\"My brother is missing, {npc}.\"",
        "\"I am searching for a rabbit who came this way.\"", "we lost one of our party {npc}"]
      means: ask.others
    past:
      like: ["\"I grew up in a hutch, my friend\"", "\"I was born on the far side of the hill.\"",
        "\"When I was small I was afraid of everything, {npc}.\"", "\"I used to live by the river.\"", I tell her about my childhood,
        "\"I have never told anyone this before, my friend.\"", my old warren was destroyed, I tell him about myself, tell her about me]
      lines: [I never knew that of you. It explains the way you sit. I am glad it was me that you told.]
    home:
      like: [I tell her about the warren, "\"We have a dry bank, and good clover, and room to spare.\"", "{npc} my home is really nice",
        "\"You would like it where I live.\"", I describe my home to him, "\"i have six brothers and sisters\""]
      lines: ["It sounds a good place. You tell it as if I had been there. Is there a spot that gets the morning sun?"]
    about-me:
      like: ["i can run really fast {npc}", "\"i have a floppy ear\"", my favourite colour is purple, "\"I am no great fighter, {npc}.\"",
        i like carrots, "i'm the best digger {npc}", "\"I love the smell of rain, my friend.\"", it's my birthday, "{npc} i hate baths"]
      lines: ["Is that so? I shall remember that about you. It is the sort of thing that I like to know."]
    secret:
      like: ["{npc} i have a secret", don't tell anyone, "\"{npc}, this must stay between the two of us.\"", I whisper my secret to her,
        keep this to yourself]
      lines: [It will go no further. I am a very deep hole.]
    warning:
      like: ["watch out!", "be careful {npc}", "\"Don't go that way, it isn't safe, my friend.\"", there's a fox about,
        "\"You should keep away from the meadow, there is something hunting there, {npc}.\"", I warn him about the snares,
        "look out behind you {npc}", "\"Keep an eye on the sky, my friend.\"", danger is coming,
        "\"You ought to know that a stoat has come to the lane, {npc}.\"", "\"There is a mink by the brook, so do not feed there.\"",
        "\"{npc}, stay away from the farm.\"", "\"there's a trap over there\"", "\"Mind the wire.\"",
        "\"I shout a warning to the bird, {npc}\"", "\"Get back from the water!\"", "get away from there, it's dangerous {npc}"]
      means: kind
      lines:
        - Then I shall keep well clear, and feed with my back to a hole. Thank you. I would sooner hear of it than meet it.
        - I am glad you said. I should have walked straight into it. I will pass the word.
    bad-food:
      like: ["don't eat that {npc}!", "\"it might be poison\"", "\"Leave that, it will make you ill.\"", "{npc} spit it out",
        don't touch it, I warn her about the bad food, "\"that's not safe to drink\""]
      means: kind
      lines: ["Ugh! I had my mouth open, too. I shan't go near it. Thank you."]
    pointing-out:
      like: ["look at that!", "\"{npc}, that is a fox's track, see.\"", "\"look what i found\"", come and see this,
        I point out the tracks to her, "\"Do you see, there, by the hedge?\"", "this is where I live {npc}", I describe the sunset to her,
        "\"Look, there is the barn where we met.\"", "\"See how small it looks from here, {npc}.\"", look what i got you,
        "i found a shiny rock {npc}!", "\"i found something\""]
      lines: ["Oh! So it is. I should have gone straight past. You do notice things."]
    introducing:
      like: ["this is my friend {npc}", "I want you to meet {npc}.", "I introduce {npc} to the others", "\"meet my sister\"",
        "{npc} is going to live with us now", "{npc}, meet my friend", say hello to my new friend, "this is my brother {npc}"]
      lines: ["Any friend of yours. Come and be sniffed, then, and we shall soon be used to each other."]
    grim:
      like: ["\"there's blood everywhere\"", "\"The holes were all empty.\"", "\"I found bones, {npc}.\"",
        "\"It was horrible, what I saw there.\"", "the whole warren is gone {npc}",
        "\"The men are coming to dig up the hill, my friend.\""]
      lines: ["Don't. I can see it as you say it. That is bad, and the others will have to know. Stay close, will you?"]
    report:
      like: [I tell the chief what I found, i tell everyone what happened, I give my report, "\"Here is what we saw, my friend.\"",
        I tell them all about our journey, I tell them about the new way home, "I tell everyone the way, and what to beware of"]
      lines: ["Slowly, and from the beginning. Yes. You did well, and the others must hear this."]
    smalltalk:
      like: ["\"lovely evening, isn't it\"", nice weather, "\"What a beautiful night, {npc}.\"", it's cold today,
        "look at the stars {npc}", "\"The clover is good this year, my friend.\"", it's so quiet here, "{npc} looks like rain",
        "\"Look at the moon.\""]
      lines: ["It is that. I was just saying so to myself. One ought to stop and notice, while nothing is chasing one."]
    plan:
      like: ["\"here's the plan\"", "\"I have an idea.\"", "\"We will wait for dark and then slip along the hedge, {npc}.\"",
        i think we should go around, "\"{npc}, I'll go first and you follow.\"", "\"we need to find another way\"",
        "\"I am going to the farm.\"", "{npc} lets go on an adventure", "\"We go round by the ditch and come at it from behind.\"",
        "you go left and i'll go right {npc}", "\"First we find the gap, and then we run, my friend.\"", we should dig under it]
      lines:
        - It might work. I have heard worse ideas, from rabbits who are still alive. Say when.
        - {text: "Sooner you than me. Go by the edges, and look up often.", fits: [creature]}
    lets-go:
      like: [let's go, "come on {npc}", "\"Time we were moving, my friend.\"", lets go home, "{npc} onward!", hurry up, "this way {npc}",
        "\"We had better not linger, my friend.\"", "come on, lets get out of here", "\"Let us go home now, {npc}.\"", off we go,
        "lets keep going {npc}"]
      lines: [Right behind you., {text: "Off you go, then. Mind the open.", fits: [creature]}]
    run:
      like: ["run {npc}!", "\"quick, run for it\"", go go go, "\"Run, and don't look back, {npc}!\"", "hide!", "get down {npc}",
        "\"get in the hole\"", "\"Get down!\"", "{npc} everybody run"]
      lines: ["Going! Don't wait for me!"]
    quiet:
      like: [shh, "{npc} be quiet", keep your head down, "stay close to me {npc}",
        "\"Tread where I tread, and make no sound, my friend.\"", don't move, "{npc} stay behind me", keep still,
        "\"{npc}, I signal to her to freeze\"", I whisper to him to keep low]
      lines: [Not a sound. I am right at your tail.]
    party:
      like: [let's have a party, "{npc} we should celebrate", "\"Let there be a feast tonight.\"", "lets dance {npc}",
        "\"happy birthday!\""]
      lines: ["Oh, let's! I will find something green, and you fetch the others. It is ages since anybody did a really silly jump."]
    view:
      like: ["\"I think the men are up to something, my friend\"", i reckon it's a trap, "\"I wonder what it means, {npc}.\"",
        maybe it was just the wind, "\"{npc}, I don't trust that one.\"", "\"I wish things were different, my friend.\"",
        "\"Life is hard for a rabbit.\""]
      lines: ["You may be right. I had half thought so myself, and did not like to be the one to say it."]
    come-along:
      like: [come with me, "{npc} follow me", "\"Come home with us.\"", "you're coming with me {npc}", "\"join us\"",
        "\"Walk with me a little way.\"", "{npc} come along, we could use you", "\"You could come and live with us.\""]
      means: order.come-along
    keep-watch:
      like: [keep watch, "{npc} you be the lookout", "\"Stand guard while I dig.\"", "thump if you see anything {npc}",
        "\"watch my back\"", tell me if anything comes, "{npc} keeps watch", "{npc} stands guard for me"]
      means: order.watch
    scout:
      like: [scout ahead, "{npc} go and have a look", "\"You go on in front, and see if the way is clear.\"",
        "fly ahead and tell me what you see {npc}", "\"check what's over there\"", "{npc} goes ahead to look", "I send {npc} on ahead"]
      means: order.scout
    wait-here:
      like: ["\"wait here\"", stay here until I come back, "\"You stay put, {npc}.\"", "\"Remain here, where it is safe.\"",
        "i'll be right back {npc}", "I leave {npc} here"]
      means: order.stay
    distract:
      like: ["distract it {npc}", "\"draw it off\"", "\"You lead it away while I slip past.\"", "{npc} make a diversion"]
      means: order.distract
    begone:
      like: ["{npc} go away", leave me alone, "\"{npc}, go home, I will manage by myself.\"", "\"shoo\"", stop following me]
      means: order.begone
    narration:
      like: [I sit in the grass and think about it all., She looks tired and thin., I follow him down the run.,
        He is older than I remembered., i hop around, the wind is getting up, I like her already., that's not what i meant,
        this game is fun, I eat some clover., We walk on in silence., I cry for a long time., "I knew it, I have always known it.",
        She is very old and nearly blind., "I have never met one, only heard of them.", i do a little dance, He seems sad.,
        I look around for a while.]
      means: gm
