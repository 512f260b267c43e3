# What NPCs are told of others, and of the world.
# Each is broad: its lines suit anything of the sort, claim nothing, and may follow its topic, as in "A road?".
sayings:
  gists:
    ill-word:
      like: ["{npc} is planning something", '"The chief has been lying to you."', '"She has been saying things behind your back."',
        "\"I don't trust that sentry, {npc}.\"", he is a big meanie, '"{npc} has been seen near the wire."',
        '"They mean to turn you out, {npc}."', '"He only wants the high place for himself."', '"{npc} offered me a bribe."',
        She took more than her share., That buck is a coward, '"{npc} is hiding something."', '"He says that you started it, {npc}."',
        They are all against you, "{npc} was not where he claims", '"She would sell us all for a lettuce."',
        "\"I don't trust him.\"", "There is something sly about that doe.", '"She is not telling us everything."',
        "He only cares for his own skin.", '"I think the stranger is lying."', "That one will make trouble.", "he is a big bully"]
      lines:
        - "{words} That is a serious thing to say of anybody. I shall keep my eyes open, and my mouth shut."
        - "{words} I should not like to think so. But I shan't be able to help watching, now."
        - Who else have you told? Then go softly, until you are sure.
    good-word:
      like: ["{npc} means well.", '"She is braver than she looks, {npc}."', '"He did it to save the kits."',
        '"{npc} speaks highly of you."', she is really nice, They are only frightened., '"He is not to blame."',
        '"{npc} has worked harder than anybody."', She misses you, '"The chief is doing her best, {npc}."',
        '"He would have come if he could."', "{npc} is innocent", They are good rabbits at heart, She never meant any harm,
        "{npc} saved my life", He is sorry for what he said,
        '"She misses you, you know."', "He is sorrier than he lets on.", '"She speaks very well of you."',
        "He did not mean any harm by it.", '"They are decent enough, once you know them."', "She is only frightened.",
        '"He feels dreadful about the whole thing."']
      lines:
        - "{words} It is like you to say so. I shall try to see it that way."
        - "{words} I am glad to be told. One hears the other sort of thing so much oftener."
        - Perhaps so. I shall bear it in mind, next time it comes up.
    danger:
      like: [There is a stoat on its way here, The water is rising., '"It is not safe to stay."', a monster is coming,
        The men will be back with dogs, That field is full of wires, Something has been following us, The roof is going to come down,
        '"There is a hawk over the down."', '"That grass has been poisoned."', We are being watched, '"The ice will not hold."',
        '"They are going to plough the bank."', the fox knows where we live, If we stay here we shall all die., A storm is coming.]
      lines:
        - "{words} I don't like the sound of that at all. Thank you for telling me. What do you want done?"
        - "{words} Then we had better not sit here with our ears down. I shall be ready to move."
        - That has gone right down my back. I would sooner know, though.
    ill-news:
      like: [The kits are getting worse, There is no food left, The pond warren is empty., '"She has not come back."', its all broken,
        '"We were too late."', '"The way is blocked."', "\"He won't last the night.\"", The chief said no,
        '"There was nobody left alive, {npc}."', '"It did not work."', '"The others have gone without us."', i couldnt find it anywhere,
        Two more have started coughing, '"The burrow has fallen in."', We have lost the trail.,
        '"We lost one of ours on the way."', "The store is empty.", '"Your stream is flooding our burrows."',
        "The men have ploughed up the good grass.", '"She did not make it."', "There is nothing left of the other warren.",
        '"The sickness has spread."', "It cost us more than I hoped."]
      lines:
        - "{words} Oh, that is bad. I had been hoping so hard for the other thing. What do we do now?"
        - "{words} I was afraid of that. Give me a moment, and then we will think."
        - That is heavy news, and you have had to carry it here. Thank you for not wrapping it up.
    glad-news:
      like: ['"They are all safe."', '"I have found the herb."', The fox has gone, '"She is going to live."', we won,
        '"The chief has agreed."', There is enough for everybody, It worked, The way is clear, Your kits are alive., i fixed it,
        It is over at last, '"We found a dry bank with room for all, {npc}."', Nobody was hurt, Your name is cleared,
        '"The fever has broken, {npc}."',
        '"Your little ones are safe."', "I found her, and she is well.", '"There is grazing enough for everybody over the hill."',
        "It is done, and the water is going down.", '"They have agreed to leave us in peace."', "The fox has gone for good.",
        "we did it we got the carrots"]
      lines:
        - Truly? Oh, that is good. I had not dared to hope it.
        - "{words} That is the best thing I have heard in a long while. Well done, {you}."
        - Say it again, slowly. I want to enjoy it.
    scenery:
      like: ['"It is so quiet tonight, {npc}."', '"Look at the light on the hill, {npc}."',
        '"The wind has gone round to the north, {npc}."', what a big moon, '"It smells like rain, {npc}."',
        '"The may is out early this year, {npc}."', '"It is very open here."', '"The nights are drawing in, {npc}."',
        "{npc} this place is pretty", You can see the whole valley from here., It is colder than yesterday.,
        The grass is thin on this side, '"Those clouds look like sheep."', It is a long way down, '"The swallows have gone."',
        '"It is dark in here."']
      lines:
        - "{words} So it is. I go about with my nose down, and miss things, until somebody says."
        - "{words} I was thinking much the same. It is better, having somebody to say it to."
        - Yes. Let us stop a moment and take it in, while nothing wants us.
    reflection:
      like: ['"Nothing stays the same for long."', A warren is only the rabbits in it, '"Fear makes fools of us all, {npc}."',
        '"It is a hard world for small things, {npc}."', '"Everybody has to die some time, {npc}."', '"The truth comes out in the end."',
        "{npc} being nice is important", One can't save everybody., '"Home is wherever you stop running, {npc}."',
        '"Blame does not wash off quickly."', '"Some things are worth the risk."', '"It is always the quiet ones who pay."',
        A story is not true just because it is old., "\"We are all somebody's dinner.\"", '"Winter makes everybody honest."',
        '"Strange, how one gets used to things, {npc}."']
      lines:
        - "{words} There is something in that. I shall be chewing on it for the rest of the day."
        - "{words} I have thought so myself, in the small hours. It sounds less lonely when you say it."
        - That may be so. All the same, one gets up and feeds.
    reasoning:
      like: ['"We have to cross quickly because of the hawks."', '"If we wait, the water will be over the stones, {npc}."',
        '"It is safer by night, since the dog is shut in."', '"There are too many of us for one bank, {npc}."',
        "{npc} we need to be really quiet so it doesnt hear", '"The only way in is under the gate."', That is why I came to you,
        '"It will take two of us to shift it."', "The longer we leave it, the worse it gets",
        "\"We can't go round, it is too far, {npc}.\"", '"I was sent to find out what happened."', We need the herb by tomorrow.,
        The trick is to keep the wind in your face, I am only asking because the chief told me to., '"We have two days, and no more."',
        '"First the kits, and then the old ones."']
      lines:
        - "{words} I follow you. Put like that, it makes sense."
        - "{words} Yes, I see. I had not thought it through so far."
        - That is clear enough, even for me. Go on.
    silly:
      like: [boop, you are a potato, i am a dinosaur rawr, poop, bunnies go boing boing, "{npc} lets go to the moon", banana banana,
        your bum is on fire, "{npc} i have laser eyes", "{npc} wheee", '"I am secretly a turnip."', beep boop im a robot,
        the sky is made of cheese, "{npc} na na na na", my ears are helicopters, "{npc} blah blah blah"]
      lines:
        - I have no idea what that means, but it has cheered me up.
        - You are a very odd rabbit. Don't stop on my account.
        - Ha! Where do you get them from?
    assent:
      like: ['"You are right, {npc}."', '"Yes, I think so too, {npc}."', That makes sense., ok sure, '"Fair enough, {npc}."',
        I suppose so, good idea, "Very well, then", That is just what I thought, Me too, '"Quite so."', yeah i guess, '"I see, {npc}."',
        '"So it would seem."', '"That settles it."', I can't argue with that,
        '"I will bear that in mind."', "That makes sense.", '"Point taken."', "I see what you mean.", '"Very well, then."',
        "I shall remember that.", "ok got it", "That is good to know.", '"So do I."', "I thought as much."]
      lines:
        - Good. That is one thing settled, at least.
        - I am glad we see it alike.
        - Well, then. What next?
    dissent:
      like: [I don't think that is right., '"You are wrong about that."', That is not what I meant, no its not, I am not so sure,
        '"That makes no sense, {npc}."', It is not as simple as that, thats not true, '"I see it differently, {npc}."',
        '"That is no answer."', '"You have not understood me."', '"Nonsense, {npc}."', That can't be all there is to it, I doubt it,
        '"That is not what I asked, {npc}."', "{npc} thats silly",
        '"That is nonsense."', "I don't believe a word of it.", "\"That can't be right.\"", "It will never work.",
        "\"I can't agree with you there.\"", "no it isnt"]
      lines:
        - No? I may have got hold of the wrong end. Put it to me another way.
        - Well, I have been wrong before. Tell me how you see it.
        - We shall have to differ, then, until one of us finds out.
    narration:
      like: [I hop over and sit down., She looks away., I nibble some grass., The light goes off the hill., we walk on in silence,
        I groom my ears., He does not answer., i jump up and down, I follow the trail., For a while nobody speaks., I look around.,
        Rain begins to fall., I wait for her to finish., i run to the hedge, I lie down beside him., I turn to go.]
      means: gm
