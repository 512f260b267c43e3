# What NPCs are told of the speaker.
# Each is broad: its lines suit anything of the sort, claim nothing, and may follow its topic, as in "A road?".
sayings:
  gists:
    sorrow:
      like: ['"We lost six to the sickness that spring, {npc}."', '"My whole litter was gone before the harvest."',
        '"I had a friend like you, and the road took her."', Nobody came back from that field but me., I was the one who found him.,
        My mother never woke up, I have been alone ever since., my best friend died, '"There were nine of us once."',
        '"I still see her face when I shut my eyes."', '"The dogs got my father when I was small."',
        '"I buried two kits last winter, {npc}."', '"I waited at the gap all night, and he never came, {npc}."',
        our old warren was dug out by men, '"It has been a year, and it still hurts."', '"I never knew my parents, {npc}."']
      lines:
        - "{words} I am sorry. I did not know that you were carrying that. Sit by me a moment."
        - "{words} That is a hard thing to have behind you. I won't tell you that it passes. But I am glad you said it."
        - Oh, {you}. And you have kept going all this while. Tell me as much as you want to, and no more.
        - "{words} There is nothing to say to that, and I won't try. I am here, though."
    wronged:
      like: ["They blamed me for it, and I had done nothing", '"Nobody ever listens to me."', '"I was driven out for less."',
        "{npc} they all laughed at me", '"I have always been the one they send."', '"No one stood up for me when it was my turn, {npc}."',
        '"The chief has never liked me."', I know what it is to be called a liar., everyone is mean to me, They left me behind,
        I was never good enough for my father, I did all the work and she got the praise,
        '"They used to shove me off the clover, {npc}."', '"I have been the stranger myself."', nobody wants to play with me,
        '"They said I was bad luck."']
      lines:
        - "{words} That was not fair on you, and I expect nobody has ever said so. Well, I am saying it."
        - "{words} Then you know how it sticks. It is a comfort, somehow, that somebody else does."
        - They were wrong about you. I have not known you for ever, and even I can see that.
    afraid:
      like: [I am frightened of what we will find, My legs won't stop shaking., "\"I don't like the dark.\"", im scared of the fox,
        I keep thinking that something is behind us, '"I have a bad feeling about this."', '"I am afraid I shall get us all killed."',
        '"My heart is going like a mill."', '"This place gives me the creeps, {npc}."', I dread going back there,
        "\"I can't stop thinking about the wire.\"", i dont like it here its spooky, "\"I haven't slept for worrying.\"",
        I am not as brave as they think, '"Open ground terrifies me, {npc}."', '"I fear we are too late."']
      lines:
        - "{words} So am I, if that is any help. We can be frightened and go on at the same time. It is how most things get done."
        - "{words} Anybody with sense would be. Breathe out. I am just here, and I have both ears up."
        - It does not show, you know. Stay close, and we will take it a few hops at a time.
    unequal:
      like: ['"I never asked for this."', "\"I don't think I am the right one to do it.\"",
        '"I only agreed because they were all watching, {npc}."', I have no idea what I am doing, Somebody else should be leading,
        '"I am not clever enough for this."', i dont know what to do, I am only a small rabbit,
        "\"I can't decide, and they are all waiting on me.\"", '"I am no judge of anybody."', I am making it up as I go,
        What I know would fit in an acorn cup, im not good at anything, "\"I don't know whom to believe any more.\"",
        I am so tired of being in charge., I wish they had sent somebody else.,
        '"I have no idea what I am doing."', "I don't know the way, to be honest.", '"I am not sure that I am up to this."']
      lines:
        - "{words} I had guessed as much. But you are here, and the ones who were sure of themselves are not. That will do for me."
        - "{words} Nobody ever feels big enough. I would sooner trust one who says so."
        - You need not see to the end of it. Just do the next thing, and then we will look again.
    at-fault:
      like: [I should not have said that, '"It was I who left the gap open."', '"I lied to you before."', '"I made a mess of it."',
        '"I ought to have come sooner, {npc}."', i broke it by accident, I was too hard on you,
        '"I ran when I should have stayed, {npc}."', '"I took more than my share."', I misjudged you,
        '"I led them straight into it, {npc}."', '"I have not been honest with you."', i ate the last one,
        '"I was wrong about him, {npc}."', '"I pushed you too far."', I let you down]
      lines:
        - Well, it is said now, and that is the worst part over. I don't think the less of you.
        - It is done, and you can't go back up the run for it. What matters is what you do next.
        - Most would have kept that quiet. Thank you for not.
    delight:
      like: ['"I love it up here, {npc}."', '"This is the best day I have had in ages."', "{npc} i am so happy",
        I could sit here for ever., I do like the smell of rain, "{npc} that was so much fun",
        '"I have not laughed like that since I was a kit."', It is good to be home, '"I feel as if I could jump the moon."',
        "{npc} dandelions are my favourite", '"I am glad we came."', yay we did it, '"This clover is wonderful, {npc}."',
        I feel much better now, im so excited, '"What a relief that is, {npc}."']
      lines:
        - "{words} It does me good to hear it. Hold on to that, we don't get many."
        - "{words} I can tell. It has got into your ears."
        - Good. You have earned a bit of that, and I shall have some of it too.
    grumble:
      like: ['"I hate this field."', '"My feet are soaked, {npc}."', "{npc} this is taking forever", '"I am sick of mud."',
        I never could stand that smell, '"It is too cold for this, {npc}."', Everything aches, "{npc} ugh i hate rain",
        '"I have had enough of their squabbling, {npc}."', '"That was a waste of a night."', "{npc} this is so boring",
        "\"I can't abide crows, {npc}.\"", '"There is never anything decent to eat, {npc}."', '"I am worn to the bone."', its not fair,
        We have been going round in circles.]
      lines:
        - "{words} I am not fond of it myself. Grumble away, it keeps the blood moving."
        - "{words} You won't hear me argue. It can't last for ever, though it is having a good try."
        - I know. Say it all now, and then it won't have to be carried.
    longing:
      like: ['"I would give anything to see the sea, {npc}."', I wish I could fly, One day I want a burrow of my own.,
        '"I have always dreamed of going over the hill."', i wish i had a castle, '"If only things were as they used to be."',
        '"I want kits, some day."', '"I should like to be somewhere nobody knows me, {npc}."', when i grow up i want to be chief,
        '"All I want is one quiet summer."', I long to go home., I hope there is clover where we are going.,
        I wish you could have met her, Some day I shall stop running., "{npc} i want to be the fastest bunny ever",
        '"I miss the old bank, {npc}."',
        '"What I would give for a mouthful of clover."', "I'd give my ears for a dry bed.", '"I wish we were home."',
        "One day I should like to see the sea.", "i wish i had a carrot"]
      lines:
        - "{words} That is a good thing to want. I hope you get it, and I hope I am by to see."
        - "{words} I can see it on you as you say it. Don't let anybody talk you out of that."
        - We all keep one like that, for the cold nights. Yours is better than most.
    anecdote:
      like: ['"I once fell in the sheep dip, {npc}."', '"When I was a kit I got stuck in a drainpipe."',
        '"We used to race down that bank every evening, {npc}."', '"My father used to say that rain has a taste."',
        one time i jumped over a whole log, '"I was born under a shed, {npc}."', '"My grandmother told me about this place, {npc}."',
        '"Last summer I got into the bean rows."', '"I came this way once, long ago."', My sister and I would hide in the thistles,
        '"I had a dream about a white field."', There was an old buck at home who talked to stones, '"I got this ear from a bramble."',
        yesterday i saw a rainbow, '"I remember my first snow."', '"I grew up in a hutch, {npc}."',
        '"I knew a buck like that once."', "We had one just the same, in my old warren.", '"My aunt used to say that very thing."',
        "I fell in a ditch myself, when I was small.", '"You remind me of somebody I used to know."']
      lines:
        - "{words} I never knew that. I like hearing where you come from. What happened after?"
        - "{words} You tell it so that I can see it. Go on, if there is more."
        - Well! I shall think of that now, every time I look at you.
    sighting:
      like: [I found tracks by the gate., '"I saw something moving in the barley."', '"There was blood on the wire."',
        '"We came across an empty burrow, {npc}."', "{npc} i heard a weird noise", "I have been to the pond, and there is nobody there",
        '"I smelled smoke on the way here."', '"There is a tuft of grey fur on the thorn."', "{npc} i found a shiny thing",
        '"The men have put pegs all along the top."', Somebody has been digging behind the trough,
        '"I followed the trail as far as the ditch."', I have seen the place myself, '"There are prints all round the hole, {npc}."',
        '"I watched her go out at moonrise, {npc}."', We found where they have been feeding.,
        '"There were prints all round the gate."', "I went as far as the pond, and it has been stopped up.",
        '"The noise comes from the field, not from the warren."', "I found a tuft of fur on the fence.",
        '"Somebody has been digging behind the shed."', "It turns out that mice were at the bottom of it.",
        '"I saw lights moving by the barn."']
      lines:
        - "{words} You saw that for yourself? Then I believe it. What do you make of it?"
        - "{words} That is more than anybody else has troubled to find out. I shall keep it in mind."
        - Hm. That wants thinking about. I am glad it was you that went and looked.
    theory:
      like: ['"I think somebody is doing it on purpose."', It must have been one of our own,
        '"I suspect that the two things are connected."', '"I bet it was the crow."', "\"That can't be a coincidence, {npc}.\"",
        "\"I don't believe it is a ghost at all.\"", '"Perhaps they left of their own accord."', maybe its just the wind,
        Something does not add up, Whoever it was knew the way in, I reckon the water is making them ill,
        '"If it were a fox, there would be fur."', '"I have an idea who is behind it."', i think its a trap,
        '"It seems to me that somebody is lying."', So it was not the stranger after all]
      lines:
        - "{words} It could be. I had not put it together that way. But you will want more than a feeling, before you say it to everybody."
        - "{words} You may be on to something. How would we find out?"
        - I can't say that it is so, and I can't say that it isn't. Follow it, and see where it goes.
    own-news:
      like: [i have a pet beetle, "{npc} my tooth is loose", I can wiggle one ear, "{npc} my favourite colour is purple",
        '"I am two summers old, {npc}."', "{npc} its my birthday", I have three sisters, i got a new stick,
        '"I live under the big root, {npc}."', my fur is really fluffy, '"I am from the warren on the hill."',
        "{npc} i have a secret den", I don't eat thistles, '"I always sleep on my left side."', look i have a white foot,
        I am the youngest of my litter.]
      lines:
        - Is that so? I like knowing that. Tell me another.
        - "{words} Well, I never. I should not have guessed it, and now I shan't forget it."
        - That is a good thing to know about somebody. Thank you for telling me.
    bragging:
      like: [I am the fastest in the warren, '"Nothing frightens me."', i can beat anyone, I have outrun better foxes than that.,
        I am a ninja, "Leave it to me, I never miss", im super strong, I could dig that in a night,
        '"I am cleverer than the lot of them."', '"I have never been caught yet, {npc}."', i am the queen of all the bunnies,
        '"I know every hole between here and the river, {npc}."', '"I fought a weasel once and won, {npc}."', You are talking to a hero,
        im not scared of anything, '"I always get what I want, {npc}."',
        "watch me i can jump so high", "i can do a flip", '"I am the fastest in the warren."', "i can dig better than anyone"]
      lines:
        - "{words} Then I am glad you are on my side. I shall stand behind you, and watch."
        - "{words} I shall believe it when I see it, and I quite hope to."
        - You say it so well that it would be a pity to ask for proof.
    intention:
      like: ['"I am going to have a look at the far field."', '"We leave at dusk."', '"I mean to get to the bottom of this, {npc}."',
        '"I will go and talk to the chief."', im going ghost hunting, '"We start at first light."', '"I shall try the barn next."',
        '"I am off to find the others, {npc}."', We will cross by the stones, '"I am going to follow those tracks."',
        "{npc} ill be right back", I think I will sleep on it, We are going to find a new home, '"I have to go now."',
        I will ask the others what they saw, '"Tomorrow I go to the farm."',
        '"I am going to follow it and see where it comes from."', "I'll be back before sunrise.",
        '"I mean to have a word with her myself."', "I shall go and look, and then we will know.",
        '"I am off to find out who did it."', "im going to go get the berries", '"I will take two of the young ones next time."',
        "I'm setting out as soon as it is dark."]
      lines:
        - "{words} That is as good a course as any. Go carefully, and don't do anything that I should have to tell your mother."
        - "{words} So be it. I shall want to hear how it comes out."
        - If your mind is made up, I won't try to unmake it. Keep your ears up.
    offer:
      like: ['"I will sit with them so that you can rest, {npc}."', '"Let me carry that for you, {npc}."',
        '"You can have my place by the wall."', '"I will take the first watch, {npc}."', ill share my carrot with you,
        I can fetch you something green, '"Lean on me, if it helps."', I will speak to the chief for you,
        '"Take mine, I have already eaten."', '"I will go first at the gaps."', '"I can show you the way, {npc}."', let me help you,
        '"I will look after your kits, {npc}."', "There is room in my burrow, if you want it",
        "\"I'll stay with you until you are asleep.\"", I could dig it wider for you]
      means: kind
      lines:
        - You would do that? Then I shall say yes before you think better of it. Thank you.
        - "{words} That is kind, and I am not too proud. I shan't forget who offered."
        - I was not going to ask. But yes. Thank you, {you}.
    threat:
      like: ['"If you touch her I will make you sorry."', '"Do it, or everybody hears what you did."',
        '"I will never forgive you if you shut them out, {npc}."', You will regret this, ill bite you if you dont,
        One more step and I stamp., '"Tell me, or I go to the chief, {npc}."', '"I can make things very hard for you, {npc}."',
        You had better do as I say., '"Cross me and you will sleep outside."', This is your last warning, '"Give it back or else."',
        I wonder what the others would say if they knew, '"Stand aside, or be moved, {npc}."', '"I will have you driven out."',
        "\"Don't make me ask twice, {npc}.\""]
      means: plea
      lines:
        - There is no need for that. I heard you, and I shall remember how it was put.
        - You mean it, too. I had rather you had simply asked.
    refusal:
      like: ["\"I won't do it, {npc}.\"", "No, I am not going back", I will not leave you here, "\"You can't make me.\"", no way,
        '"I refuse to choose between you."', '"That is not going to happen."', I am not telling you.,
        '"I shall do no such thing, {npc}."', i dont want to, Not while I have breath., I am staying right here,
        '"I want no part of it."', We are not turning back now, "\"I can't promise that, {npc}.\"", I will not lie for you]
      lines:
        - "{words} That is plain enough. I won't press you."
        - "{words} No, I did not really think you would. Very well."
        - Have it your way. I only hope that you are right.
    faith:
      like: [I don't think you did it, '"I believe you."', '"I am on your side."', "Whatever they say, I know you better",
        '"It was not your fault, {npc}."', I trust you., "{npc} i know you didnt mean to", '"Nobody here blames you, {npc}."',
        '"You have a friend in me."', "\"I don't believe you brought this on us, {npc}.\"", I will stand by you,
        '"You did what anybody would have done."', '"I never doubted you, {npc}."', I am not here to accuse you,
        '"Your secret is safe with me."', I won't let them turn you out]
      means: kind
      lines:
        - You mean that? Thank you. It makes more difference than you would think, having one who says so.
        - "{words} That is good to hear out loud. I shall try to deserve it."
        - I did not know how much I wanted somebody to say that. Thank you, {you}.
    hindsight:
      like: ['"We should have left sooner."', "I ought to have listened to you.", '"We should never have come this way."',
        we should have brought a snack, '"If only we had known."', "I wish I had asked her while I could.",
        '"It would have been wiser to wait."', "We might have thought of that before."]
      lines:
        - Very likely. But we are here now, and there is no going back up the run for it.
        - We shall know better next time. Let us see that there is one.
    asking-for:
      like: ['"I need more time than that."', "Give me one more day.", '"I want to take somebody with me."',
        "I shall need two strong diggers.", '"I should like your leave to go."', i need a helper, '"I want a word with you."',
        "I want to hear the whole story.", '"All I ask is a fair hearing."', "I could use the company."]
      lines:
        - "{words} That is not unreasonable. I will do what I can, and don't make me sorry."
        - "{words} You shall have it, so far as it is mine to give."
