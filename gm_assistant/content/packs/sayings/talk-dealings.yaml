# What is said to NPCs in the course of some business: offers, charges and defences.
sayings:
  talk:
    story-offered?:
      like: ['"Shall I tell you a story?"', '"Would you like to hear a tale, {npc}?"', '"Do you want me to tell you about it?"',
        wanna hear a story, "Shall I sing to you?", '"Would a story help, {npc}?"', '"Do you want to hear what happened?"']
      lines:
        - Yes, please. Begin at the beginning, and don't leave out the frightening part.
    when-better:
      like: ['"When you are well again, we shall go to the clover together."',
        '"As soon as this is over I will take you to see the river, {npc}."', '"Next summer I will show you the hills."',
        '"When we get home you shall have the warmest place."', when your better we can play,
        '"One day I will teach you to swim, {npc}."', '"After this we will have a feast."']
      means: kind
      lines:
        - I should like that. I shall think about it, when things are bad.
    fooled-you:
      like: ['"Only joking!"', '"I was teasing, {npc}."', '"Got you!"', haha fooled you, just kidding,
        '"You should have seen your face, {npc}."', '"I did not mean it seriously."']
      lines:
        - Oh, you wretch. I believed every word. I shall get you back when you least expect it.
    lie-down:
      like: ['"You ought to lie down."', '"You will wear yourself out, {npc}."', "\"You can't go on like this without sleep.\"",
        '"Go and rest, and let me watch."', you should take a nap, '"You have done enough for one night, {npc}."',
        '"You look worn to a thread."', '"You must think of yourself too."']
      means: kind
      lines:
        - I know. In a little while. It is a comfort that somebody has noticed.
    bring-back?:
      like: ['"Shall I bring you something back?"', '"Is there anything that I can fetch for you, {npc}?"',
        '"What would you like me to bring?"', do you want me to get you anything,
        '"Is there anything that you want me to tell her, {npc}?"']
      lines:
        - Only yourself, with all four feet. And a bit of something green, if it is on the way.
    what-to-bring?:
      like: ['"What should we take with us?"', '"What shall I need, {npc}?"', what should we bring,
        '"Is there anything that we ought to carry?"', "How should I prepare?", '"Have you any advice for the road, {npc}?"']
      lines:
        - A full belly, and nothing else. You will want your mouth free, and your ears up.
    get-on?:
      like: ['"Do you get on with him?"', '"Does she listen to you, {npc}?"', '"Are you two friends?"', '"How do you know her?"',
        "What is he to you?", do you like him, '"Have you known each other long?"', '"Do you trust her?"']
      lines:
        - We go back a good way, and it has not all been easy. I will say no more than that, behind a rabbit's back.
    nothing-to-say?:
      like: ['"Have you anything to say for yourself?"', '"Is there anything that you would like to say, {npc}?"',
        '"Well, what have you to say?"', '"Will you not speak up?"', do you wanna say something, '"Have you nothing to add, {npc}?"',
        '"Do you want to tell them, or shall I?"']
      lines:
        - I have a good deal to say, and I can't get it past my teeth. You go on. I will not contradict you.
    i-am-envoy:
      like: ['"I have been sent by my chief."', '"I come from the warren over the hill, {npc}."', '"I bring a message."',
        '"I am here to speak for my people."', im from the other warren, '"I have come a long way to find you, {npc}."',
        '"I have come about the trouble."', '"I am here to help."']
      lines:
        - Then you had better say it. I am listening, though I promise nothing.
    wont-regret:
      like: ["\"You won't be sorry.\"", '"You will not regret this, {npc}."', "\"I won't let you down.\"", '"You can rely on me."',
        i wont mess up, '"I shall do my very best, {npc}."', '"I will be back before you know it."', '"I shall be careful."']
      lines:
        - See that you do. No, I know that you will. Off with you.
    made-it-through:
      like: ['"I had that once, and I got over it."', '"I have known worse cases mend, {npc}."',
        '"My sister came through the same thing."', '"It looks worse than it is."', i was sick once and i got better,
        '"You will be up and about in no time, {npc}."', '"You look a little better today."']
      lines:
        - Truly? Then I shall hold on to that. It is the first cheerful thing that I have heard.
    stand-aside:
      like: ['"This is none of your business."', '"Keep out of this, {npc}."', '"That is for me to decide."',
        '"I did not ask for your opinion."', mind your own business, '"You are not my mother, {npc}."', '"I know what I am doing."',
        "\"Don't tell me what to do.\""]
      lines:
        - Very well. I have said my piece, and I shall try not to say it again afterwards.
    not-you:
      like: ["\"I don't think that she did it.\"", '"He is innocent, {npc}."', '"It was not her fault."',
        '"You have got the wrong rabbit."', he didnt do it, '"There is no proof of that, {npc}."',
        '"She would never do such a thing."', '"You are blaming him for nothing."']
      lines:
        - I should be glad to think so. But then who? Bring me that, and I will listen to the rest.
    it-was-them:
      like: ['"It was the sentry who did it."', '"I know who is behind it, {npc}."', '"I have found out the truth."',
        '"She has been lying to all of us."', it was him all along, '"He did it on purpose, {npc}."', '"I know who the culprit is."',
        '"He has been plotting against you."']
      lines:
        - You are sure? I would not have believed it from anybody else. That will take some getting used to.
    i-know-it-was-you:
      like: ['"I know that it was you."', '"I know what you did, {npc}."', "\"It was you all along, wasn't it?\"", '"You did this."',
        i know you did it, '"There is no use denying it, {npc}."', '"I saw you there."', '"You have been found out."']
      lines:
        - Keep your voice down. There is more to it than you think, and I will not go into it just for the asking.
    their-young?:
      like: ['"What are your kits called?"', '"What are their names, {npc}?"', '"Have you named them yet?"',
        what are the babies names, "What will you call them?", '"Have the little ones got names, {npc}?"']
      lines:
        - I have not dared to name them yet. It makes it worse, if anything happens. You might help me, when it is safe.
    safe-here?:
      like: ['"Will you be safe here?"', '"Will you be all right here tonight, {npc}?"', '"Is it safe for you to stay?"',
        are you gonna be ok here, "Are the kits safe here?", '"Can anything get at you here, {npc}?"']
      means: ask.danger
    heard-of-it?:
      like: ['"Have you ever heard of such a thing?"', '"Have you ever known anything like it, {npc}?"',
        '"Has anybody seen the like before?"', '"Have you ever come across a creature like that?"',
        have you heard of anything like that, '"Does that mean anything to you, {npc}?"', '"Does that sound familiar?"']
      lines:
        - Never quite that, and I have heard a good deal. I don't like it. If you learn more, I should want to know.
    catch?:
      like: ['"What is the catch?"', '"Where is the snag, {npc}?"', '"What are you not telling me about this job?"', whats the catch,
        "That sounds too easy.", '"If it is so simple, why has nobody done it, {npc}?"']
      lines:
        - If there were none, I should have gone myself. Keep your eyes open, and you will meet it soon enough.
    for-me?:
      like: ['"What is in it for me?"', '"What do I get for my trouble, {npc}?"', what do i get out of this, '"Why should I bother?"',
        "What if I refuse?", "\"And if I won't, {npc}?\"", do i have to]
      lines:
        - Nobody can make you. There would be our thanks, and first turn at the clover, and being able to sleep afterwards.
    any-questions?:
      like: ['"Any questions?"', '"Is that clear, {npc}?"', '"Does that sound all right?"', sound good, "Are we agreed?",
        '"Does everybody know what to do, {npc}?"', '"Any objections?"', '"What do you say to that?"']
      lines:
        - Only one, and it is "must we?" No, it is clear enough. I am with you.
    silliest?:
      like: ['"What is the silliest thing that you ever did?"',
        '"What is the most embarrassing thing that has happened to you, {npc}?"', whats the dumbest thing you ever did,
        '"What is the funniest thing that you have seen?"', "What was your worst mistake?",
        '"Have you ever made a fool of yourself, {npc}?"']
      means: own
      lines:
        - I once hid from a cow behind a dandelion. For most of an afternoon. The cow ate the dandelion.
    still-to-do?:
      like: ['"Is there nothing that you still want to do?"', '"Is there nothing worth living for, {npc}?"',
        '"Have you given up altogether?"', "\"Don't your friends mean anything to you?\"", dont you wanna live,
        '"Will you not even try, {npc}?"', '"Is this really how you want it to end?"']
      lines:
        - There were things. I had not let myself think of them. You are very tiresome, do you know that?
    one-bite:
      like: ['"Just one mouthful, for me."', '"Come on, try a little, {npc}."', '"Only a nibble."', '"Open up."', just one bite,
        '"Drink a little, at least, {npc}."', '"Please eat."']
      means: kind
      lines:
        - Oh, very well. One. There, are you happy? It is rather good, as it happens.
    not-to-blame:
      like: ['"You are a good mother."', '"You must not blame yourself, {npc}."', '"Put that out of your mind."',
        '"Nobody could have known."', "You did nothing wrong.", its not your fault at all, "\"Don't be so hard on yourself.\"",
        '"You are not a bad rabbit."']
      means: kind
      lines:
        - I keep telling myself so, and it never sounds true. It does a little, from you.
    mind-if?:
      like: ['"Mind if I sit down?"', '"Do you mind if I keep you company, {npc}?"', '"Mind if I join you?"', mind if i stay,
        "Is it all right if I stay with you?", '"Shall I stay with you a while, {npc}?"', '"Would you like some company?"']
      lines:
        - I should like that. You need not say anything clever.
    hard-bargain:
      like: ['"You drive a hard bargain."', '"You are a stubborn one, {npc}."', "\"You don't give an inch, do you?\"",
        '"You are impossible."', youre so stubborn, '"There is no arguing with you, {npc}."', '"You are a tough old thing."']
      lines:
        - So I have been told. It is how I come to be still here.
    come-live:
      like: ['"There is room for you at our warren."', '"You could come and live with us, {npc}."',
        "\"You can't stay out here by yourself.\"", '"Our burrows are dry, and you would be welcome."', you can live with us,
        '"You need never sleep in a hedge again, {npc}."', '"Why not make your home with us?"']
      means: kind
      lines:
        - Do you mean it? I have got out of the way of being wanted. Ask me to come along, and I think that I shall.
    no-mind:
      like: ['"Take no notice of him."', "\"Don't listen to her, {npc}.\"", '"Pay them no heed."', '"He means nothing by it."',
        ignore him, '"She is always like that, {npc}."', '"Never mind what they say."']
      lines:
        - I shall try not to. It is easier, with you here to roll your eyes.
    only-meant:
      like: ['"I only meant that they will ask."', '"That is not what I meant, {npc}."', '"I put that badly."', '"You mistake me."',
        i didnt mean it like that, '"I did not mean to pry, {npc}."', '"Forget that I asked."', '"I meant no offence."']
      lines:
        - No, I see that now. No harm done. Go on.
    up-there?:
      like: ['"What is it like up there?"', '"What is it like to fly, {npc}?"', '"What can you see from the sky?"',
        '"How does it feel, flying?"', whats it like in the air, '"Do we look very small from above, {npc}?"']
      lines:
        - {text: "Wide. Everything is somewhere, and you can see where. You look like a row of moving molehills.", fits: [bird]}
        - I have never been higher than an anthill. I expect that it is draughty.
    ask-me?:
      like: ['"Is there anything that you would like to ask me?"', '"Have you any questions for me, {npc}?"',
        "\"Don't you want to know who I am?\"", do you wanna ask me anything, "Are you not curious about us?",
        '"What would you like to know, {npc}?"']
      lines:
        - "Only this: what is it that you are really after? Everybody is after something."
    lost-what?:
      like: ['"What do you miss most?"', '"What became of your kits, {npc}?"', '"What happened to your family?"',
        '"Whom did you lose?"', what happened to your parents, '"Where are the others now, {npc}?"',
        '"Is anybody left of your warren?"']
      means: own
      lines:
        - They went, one way and another, and I stayed. It is the noise that I miss. You would not think that you could miss being trodden on.
    promise-me:
      like: ['"Promise me that you will be careful."', '"Swear that you will not go there, {npc}."', '"Give me your word."',
        '"Promise me."', promise you wont tell, '"I want you to promise me something, {npc}."', '"Will you swear to it?"',
        '"Do you promise?"']
      lines:
        - I promise. There, and I don't say it lightly.
    heed-me:
      like: ['"Look at me."', '"Listen to me, {npc}."', '"Say something."', '"Speak to me."', talk to me, '"Answer me, {npc}."',
        '"Look me in the eye."', '"Pay attention, now."']
      lines:
        - I am here. I am listening. It is only that I don't know what to say.
    take-me-for?:
      like: ['"What do you take me for?"', '"Do you think that I am a fool, {npc}?"', '"What sort of rabbit do you think I am?"',
        '"Do I look as if I were born yesterday?"', do you think im stupid, '"Who do you think you are talking to, {npc}?"']
      lines:
        - No, no. I spoke without thinking. I know very well what you are worth.
    walk-with-me:
      like: ['"Walk with me a little."', '"Come and sit by me, {npc}."', '"Let us take a turn along the hedge."',
        '"Come aside a moment."', come sit with me, '"Graze with me a while, {npc}."',
        "\"Come over here, where they can't hear us.\""]
      lines:
        - Gladly. There. Now, what is it?
    not-funny:
      like: ['"That is not funny."', '"That was a dreadful joke, {npc}."', "\"Don't joke about it.\"", '"This is no time for jokes."',
        that wasnt even funny, '"Be serious, {npc}."', '"I am not laughing."']
      lines:
        - No. Sorry. It sounded better before it came out.
    marvelling:
      like: ["\"Isn't it wonderful?\"", "\"Aren't they lovely, {npc}?\"", '"Was there ever such a sight?"', '"Did you see them run?"',
        "Wasn't that splendid?", isnt it so cool, '"Can you believe it?"']
      lines:
        - I know! I shall remember it as long as I live.
    owed-thanks:
      like: ['"A word of thanks would be nice."', '"You could at least be grateful, {npc}."', '"Is that all the thanks that I get?"',
        arent you gonna say thanks, "Aren't you going to thank me?", '"There is gratitude for you, {npc}."']
      lines:
        - Thank you, then. There. I do mean it; it only sticks on the way up.
    owed-sorry:
      like: ['"You owe me an apology."', '"I am waiting for you to say that you are sorry, {npc}."',
        '"The least that you could do is apologise."', you should say sorry, "Aren't you going to apologise?"]
      lines:
        - I am sorry, then. I ought not to have needed telling.
    message?:
      like: ['"Have you any message for her?"', '"Is there anything that I should tell him from you, {npc}?"', "What shall I say from you?",
        '"Do you want me to take word to them?"', do you have a message for him]
      lines: ["Only that I am alive, and have not forgotten. Say it in just those words."]
    something-to-tell:
      like: ['"Was there not something that you meant to tell them?"',
        '"I think that there is something you ought to tell them."', '"It is time that you told everybody, {npc}."',
        '"You had better tell them yourself."', '"They deserve to hear it from you."', you have to tell them,
        '"I would sooner hear it from your own mouth, {npc}."', '"If you did it, now is the time to say."']
      lines:
        - I know. I know that I must. Only stand by me while I find the words.
    i-mean-it:
      like: ['"I mean it."', '"I am quite serious, {npc}."', '"I insist."', '"No arguments."', im serious,
        "\"I won't take no for an answer, {npc}.\"", '"That is an order."', '"Do as I say."']
      lines:
        - I can see that you do. Very well, then.
    worn-out:
      like: ['"You must be exhausted."', '"You must be dropping with tiredness, {npc}."', '"You must be starving."',
        '"You look as if you had not slept for days."', you look really tired, '"You are shaking like a leaf, {npc}."',
        '"You must be frozen."']
      means: kind
      lines:
        - I have been better. I had not let myself notice, until you said.
    speak-up:
      like: ['"They need to hear it from you."', '"They look to you, you know, {npc}."',
        '"You are the only one that they will listen to."', '"You are stronger than you think."', you can do it i know you can,
        '"It only has to be honest, {npc}."', '"They need you."']
      lines:
        - Do they? I had begun to think otherwise. Well. I can try.
    you-are-troubled:
      like: ['"Something is troubling you."', '"I can tell that something is wrong, {npc}."', '"You have something on your mind."',
        '"There is more bothering you than that."', somethings wrong i can tell, '"You are not yourself today, {npc}."']
      means: ask.want
    born-so?:
      like: ['"How did you come by those markings?"', '"Were you born with that patch, {npc}?"',
        '"Where did you get that white foot?"', '"Why is your fur that colour?"', how come your ears are like that,
        '"Has your tail always been so, {npc}?"']
      lines:
        - I was born with it. My mother said that it was so that she could tell which one to blame.
