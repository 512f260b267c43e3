# What NPCs are asked of their own thoughts, motives and feelings. The lines claim nothing that an adventure could belie.
sayings:
  talk:
    thinking?:
      like: ['"What are you thinking?"', '"What is going on in that head of yours, {npc}?"', '"A dandelion for your thoughts?"',
        '"You are a long way off; where have you got to?"', what are you thinking about, '"What are you brooding over, {npc}?"',
        '"What is that look for?"', '"Is something on your mind?"']
      lines:
        - That it is a good while since anybody asked me that. And about how all this will end, if you want the rest.
        - I was thinking how quickly things change, and how I never notice until they have.
        - {text: "Dinner. It is generally dinner.", fits: [creature]}
    gazing?:
      like: ['"What are you staring at?"', '"What can you see over there, {npc}?"', '"What has caught your eye?"',
        what are you looking at, "What are you watching for?", '"What are you listening to, {npc}?"',
        '"Why do you keep looking behind you?"', '"What is so interesting out there?"']
      lines:
        - I thought that something moved, over towards {beyond}. It has not done it again.
        - Nothing, I hope. I look at a place until I am sure of it, and then I start on the next.
    staring?:
      like: ['"Why are you staring at me?"', '"Why do you look at me so, {npc}?"', '"Have I got something on my face?"',
        why are you looking at me funny, "What is that face for?", "\"Why won't you look at me, {npc}?\"",
        "\"Why can't you meet my eye?\""]
      lines:
        - Was I? I was trying to make out what you will do. A good deal hangs on it.
        - I am sorry. I had something to say, and I was looking for the place to begin.
    holding?:
      like: ['"What is that in your mouth?"', '"What are you carrying, {npc}?"', what have you got, '"What is that you are eating?"',
        "What are you sitting on?", '"What are you chewing, {npc}?"', '"What have you found there?"']
      lines:
        - Only a stalk. It gives my mouth something to do while I worry. You may have the other end.
    apart?:
      like: ['"Why do you keep to yourself so much?"', '"Why are you sitting all alone, {npc}?"', why are you by yourself,
        "\"Why don't you feed with the others?\"", "Why do you never join in?", '"Why are you out here on your own, {npc}?"',
        "\"Don't you get lonely, off by yourself?\""]
      lines:
        - It is easier than being in the middle and not spoken to. I don't mind you, though.
        - I can hear myself think, here. It is not always a treat, so I am glad that you came over.
    unmated?:
      like: ['"Why have you never found a mate?"', '"Did you never want a mate, {npc}?"', '"Was there never anybody for you?"',
        '"Have you ever been in love?"', why dont you have a girlfriend, '"Is there anyone that you are sweet on, {npc}?"',
        '"Did you ever love anybody?"', do you have a crush on anyone]
      means: own
      lines:
        - There was somebody, one spring. I was so long about it that somebody else spoke first.
        - {text: "Ugh. No.", fits: [kit]}
    why-trust?:
      like: ['"Why should I trust you?"', '"Why should I believe you, {npc}?"', '"How do I know that you are not lying?"',
        '"What is your word worth?"', why should i listen to you, '"Give me one reason to believe that, {npc}."',
        '"How can I be sure of you, after that?"', '"Why should anybody rely on you now?"']
      lines:
        - You need not. Watch what I do next, and judge by that.
        - I can't make you. But I have more to lose by it than you have, and I am still here saying it.
    how-could-you?:
      like: ['"How could you do such a thing?"', '"How can you be so heartless, {npc}?"', '"How can you say that?"',
        '"Have you no shame?"', how could you, '"What were you thinking of, {npc}?"', '"How do you sleep at night?"',
        '"Was it worth it?"', '"Do you know what you have done?"']
      lines:
        - Don't. I have said all that to myself, and louder.
        - I did what I thought I must. It does not look the same now, with you standing there.
    slept?:
      like: ['"Did you get any sleep?"', '"When did you last close your eyes, {npc}?"', '"Have you slept?"', '"How did you sleep?"',
        did you sleep ok, '"Have you been up all night, {npc}?"', '"How long is it since you rested?"']
      lines:
        - A little, towards morning. I keep waking to listen.
        - Not properly, these two nights. I shall sleep when this is over.
    last-meal?:
      like: ['"When did you last have a proper feed?"', '"Have you had anything to eat today, {npc}?"',
        '"How long is it since you ate?"', did you have breakfast, "Has anybody fed you?", '"Are you getting enough to eat, {npc}?"']
      lines:
        - A few mouthfuls, at dawn. I keep meaning to, and then something happens.
    looked-after?:
      like: ['"Who takes care of you?"', '"Who looks after you, {npc}?"', '"Is there nobody to help you?"',
        '"Have you anybody to turn to?"', "Will anybody miss you at home?", '"Is there no one waiting for you, {npc}?"',
        does anyone look after you, '"Who sits up with you?"']
      lines:
        - I do, mostly. There is nobody who would sit up for me, that I know of. It is kind of you to wonder.
        - {text: "Everybody, a bit. That is not the same as somebody.", fits: [kit]}
    talk-of-me?:
      like: ['"What do they say about me?"', '"What do the others think of me, {npc}?"', '"Do they talk about me behind my back?"',
        does everyone hate me, "Am I liked here?", '"What is being said of me in the warren, {npc}?"', '"Do the others trust me?"',
        '"Do they blame me?"']
      lines:
        - That you ask a great many questions, and that you turn up when it counts. I have heard worse said of chiefs.
        - They are waiting to see. But they have begun to look round for you when something goes wrong.
    winter-plans?:
      like: ['"What will you do when the cold comes?"', '"How will you get through the winter, {npc}?"', '"What will become of you?"',
        '"Where will you go now?"', what are you gonna do now, '"What will you do after all this, {npc}?"',
        '"Where will you go from here?"', '"What are your plans?"']
      lines:
        - Find somewhere dry, and somebody to be warm against. I have not dared to think further than that.
        - Get through tomorrow, first. After that I should like to be some use, if anybody will have me.
    at-work?:
      like: ['"What are you working at?"', '"What are you busy with, {npc}?"', '"How is the work going?"',
        '"What do you do all day?"', "What is your work like?", whats your job like, '"What does that work involve?"',
        '"What keeps you so busy?"']
      means: ask.role
    like-work?:
      like: ['"Do you like what you do?"', '"Are you happy in your work, {npc}?"', do you like your job, '"Is it hard, being chief?"',
        "Is it difficult work?", "\"Don't you ever tire of it, {npc}?\"", '"Would you not rather do something else?"',
        '"Is it a heavy thing to carry?"']
      lines:
        - On the good days I would not change with anybody. On the others I think of being a hedgehog.
        - It wears on me. But I should be lost without it, and I know that.
    being-old?:
      like: ['"What is it like to be old?"', '"Is it hard, growing old, {npc}?"', '"Do you mind being old?"',
        '"Do you feel your age?"', are you really old, '"Does it frighten you, getting older, {npc}?"']
      lines:
        - Everything is further off than it was, and I mind less. It is not a bad exchange.
        - {text: "I'm not old! I am nearly a month.", fits: [kit]}
    hoping?:
      like: ['"What do you hope for?"', '"What are you hoping will happen, {npc}?"', '"How would you like this to end?"',
        '"What would be the best that could come of it?"', "What are you looking forward to?", what do you wish would happen]
      lines:
        - That we all come through it, and that it makes a dull story.
        - A morning when nobody has any news. I should like that very much.
    talk-about-it?:
      like: ['"Do you want to talk about it?"', '"Would it help to tell me, {npc}?"',
        '"Is there something that you want to tell me?"', wanna talk about it, "Will you tell me what is wrong?",
        '"Is there anything that you want to get off your chest, {npc}?"', "\"Won't you confide in me?\""]
      lines:
        - I think I do, if you have the time. It is only that I don't know which end to begin at. Ask me, and I will answer.
    sure-to-come?:
      like: ['"Are you certain that you want to do this?"', '"Do you truly wish to go, {npc}?"', '"Are you sure about coming?"',
        '"You can still turn back; do you want to?"', "Have you changed your mind?", are you sure you wanna come,
        '"Do you regret coming?"', '"Would you sooner have stayed at home?"', '"Are you having doubts?"']
      lines:
        - I am frightened, and I am sure. I find that one can be both.
        - I have changed my mind four times, and it keeps coming back to yes.
    remember-me?:
      like: ['"Will you remember me?"', '"Will you miss me when I am gone, {npc}?"', "\"You won't forget us, will you?\"",
        '"Will you think of me, now and then?"', will you miss me, '"Will you tell your young ones about me, {npc}?"',
        "\"What will you say of me, if I don't come back?\""]
      lines:
        - Every time that somebody comes in at the hole, I shall look up.
        - I shall, and I shall tell it so that you come out well.
    wait-for-me?:
      like: ['"Will you wait for me?"', '"Will you be here when I get back, {npc}?"', '"Will I see you again?"',
        '"Shall we meet again?"', will you still be here later, '"Will you come and visit, {npc}?"',
        '"Will you be all right without me?"', '"Can you manage on your own?"']
      lines:
        - I shall manage, and I shall be looking out for you. Only don't be too long about it.
    in-my-place?:
      like: ['"Would you have done any differently?"', '"What would you have done, in my place, {npc}?"',
        '"Would you have done the same?"', '"Could I have done more?"', what would you have done,
        '"Would you have chosen as I did, {npc}?"']
      lines:
        - The same, I hope, and not so well. It is easy to be wise from inside a hole.
    forgive-me?:
      like: ['"Can you forgive me?"', '"Will you ever forgive me, {npc}?"', '"Do you forgive me?"', '"Am I forgiven?"',
        "Are we all right, you and I?", do you forgive me, '"Can we start again?"', '"Do you hold it against me?"']
      lines:
        - It did hurt. But I am tired of carrying it, and you have asked. Yes.
        - Give me a day or two to be sore in. Then yes, I expect so.
    need-anything?:
      like: ['"Is there anything that you need?"', '"Can I get you anything, {npc}?"', '"What can I bring you?"',
        '"Would you like some water?"', do you need anything, '"Are you comfortable, {npc}?"', '"Are you warm enough?"',
        '"What would make it easier?"']
      lines:
        - Only a bit of company, and I seem to have that. Thank you.
    how-known?:
      like: ['"How do you know that?"', '"Who told you so, {npc}?"', '"Where did you hear that?"', '"How did you find out?"',
        says who, "Who says?", '"Did you see it for yourself, {npc}?"', '"How can you tell?"', '"Who did you have that from?"']
      lines:
        - Part I saw, and part I was told, and the two fit. That is as near to knowing as a rabbit gets.
        - {text: "I keep my eyes open, and nobody minds what they do in front of me.", fits: [creature]}
    why-untold?:
      like: ["\"Why didn't you tell me?\"", '"Why did you keep it from me, {npc}?"', '"Why did you not say anything sooner?"',
        '"Why have you told nobody?"', why didnt you say so, '"Why did you hide it from us, {npc}?"', '"Why did you not come to me?"',
        '"How long were you going to keep that quiet?"']
      lines:
        - I meant to, every day. Then it was a day later, and harder. I was afraid of what you would do.
        - Because once it was said it would be so. I am sorry. You ought to have had it from me.
    sorry-for-it?:
      like: ['"Are you sorry?"', '"Do you regret it, {npc}?"', '"Are you not ashamed?"', '"Would you undo it, if you could?"',
        do you feel bad about it, '"Does it weigh on you, {npc}?"', '"Do you feel guilty?"']
      lines:
        - Yes. More than I know how to show, and it mends nothing.
    did-it-hurt?:
      like: ['"Did it hurt?"', '"Was it very painful, {npc}?"', '"Does it hurt much?"', '"How bad is it?"', "Where does it hurt?",
        does it hurt a lot, '"How is that foot?"', '"Can you walk on it?"', '"Can you put your weight on it?"',
        "Is the pain any less, {npc}?"]
      lines:
        - It hurts, but it will bear me if we go gently. Don't let me hold you up.
        - Less than it did. It helps to be asked.
    what-to-say?:
      like: ['"What shall I tell them?"', '"What am I to say to the chief, {npc}?"', '"How do I break it to her?"',
        what should i tell everyone, "How can I face them?", '"Should I tell them the truth, {npc}?"',
        '"Ought I to tell the others?"', '"How do I explain this at home?"']
      lines:
        - The truth, and the worst part first. They will take it better from you than from the wind.
    whats-funny?:
      like: ['"What is so funny?"', '"Why are you laughing, {npc}?"', '"What are you grinning at?"', whats so funny,
        "Are you making fun of me?", '"Are you laughing at me, {npc}?"', '"Do you find this amusing?"',
        '"Do you think that I am being foolish?"']
      lines:
        - Not you. Well, a little. It is only that you look so fierce, and I am so glad of it.
    why-help?:
      like: ['"Why are you helping us?"', '"Why are you being so kind, {npc}?"', '"Why would you do that for me?"',
        '"What is in it for you?"', why are you being nice to me, '"Why do you care what happens to us, {npc}?"',
        '"Why risk your neck for strangers?"']
      lines:
        - Somebody did as much for me once, and was gone before I could thank them. You are getting theirs.
    why-me-chosen?:
      like: ['"Why choose me?"', '"Why must it be me, {npc}?"', '"Why not send somebody stronger?"', why do i have to go,
        "Is there nobody else who could do it?", '"What makes you think that I can, {npc}?"', '"Why did you pick me?"',
        '"Am I really the right rabbit for this?"']
      lines:
        - Because you ask that. The ones who don't ask never come back.
        - Because you notice things, and you don't leave others behind. I can find strong ones anywhere.
    dying?:
      like: ['"Are you afraid to die?"', '"What happens when we die, {npc}?"', '"Where do dead rabbits go?"',
        '"Do you think about death?"', is he in heaven, '"Do you believe that there is anything after, {npc}?"',
        '"Does it hurt to die?"', '"Shall we see them again, do you think?"']
      lines:
        - My mother said that it is a field with no sky over it, and everybody there already. I don't know. I find that I act as if it were so.
    good-chief?:
      like: ['"Would I make a good chief?"', '"Am I doing well enough, {npc}?"', '"Am I a good leader?"',
        '"Do you think that I am up to it?"', am i doing a good job, '"Have I let you all down, {npc}?"', '"Am I a coward?"',
        '"Do you think that I am brave?"', '"Do I belong here?"']
      lines:
        - You are frightened and you go on, and you look round to see who is behind. I don't know what else there is to it.
        - You are one of us, and better at this than you think. I would follow you, and I am particular.
    their-folk?:
      like: ['"How is your mother?"', '"How are your kits, {npc}?"', '"How are the little ones doing?"', '"Is your family well?"',
        hows your mum, '"Is your father still living, {npc}?"', '"Are your people safe?"', '"How is everybody at home?"']
      lines:
        - Well enough, the last that I knew, and no less trouble. I shall say that you asked.
    love-advice?:
      like: ['"How do you know when you are in love?"', '"How do I tell her how I feel, {npc}?"', '"Do you think that he likes me?"',
        '"What should I say to win her?"', does she like me, '"How did you win your mate, {npc}?"', '"Should I speak to him?"',
        '"Have I any chance with her?"']
      lines:
        - Feed near, say something simple, and do it again tomorrow. More have been won by turning up than by speeches.
    trust-me?:
      like: ['"Do you trust me?"', '"Have you any faith in me, {npc}?"', '"Will you trust me, just this once?"', do you trust me,
        "Have I ever let you down?", "\"Don't you believe in me, {npc}?\"", '"Have I ever lied to you?"']
      lines:
        - I find that I do. I could not tell you when it started.
        - So far, yes. You have not given me cause to do otherwise.
    whose-side?:
      like: ['"Whose side are you on?"', '"Are you with me or against me, {npc}?"', '"Can I count on you?"',
        '"Will you stand by me?"', are you on my side, '"Will you back me up, {npc}?"', '"Can I rely on you, if it goes badly?"',
        '"Are you with me?"']
      lines:
        - With you, so long as it is for the good of all of us. If I stop thinking so, I will tell you to your face.
    missed-what?:
      like: ['"What have I missed?"', '"What happened while I was away, {npc}?"', '"Has anything changed since I left?"',
        did anything happen while i was gone, "How have things been here?", '"What is the talk in the warren, {npc}?"',
        '"Anything new since yesterday?"']
      means: ask.news
    found-me?:
      like: ['"How did you find me?"', '"How did you get here, {npc}?"', '"Have you been following me?"', '"Were you spying on us?"',
        how did you get here, '"How long have you been standing there, {npc}?"', '"Were you listening?"',
        '"Where did you spring from?"']
      lines:
        - I came by the way that you did, a little after. You leave a very plain trail when you are thinking.
    why-weeping?:
      like: ['"Why are you crying?"', '"Why are you trembling, {npc}?"', '"What has upset you so?"', '"Why do you look so sad?"',
        why are you sad, '"What has frightened you, {npc}?"', '"Who has hurt you?"', '"What have they done to you?"']
      lines:
        - It is all of it together. I was doing well enough until somebody was kind.
    why-cross?:
      like: ['"Why are you so angry?"', '"What have I done to offend you, {npc}?"', '"Why are you cross with me?"',
        why are you so mean, "What have you got against me?", '"Why do you dislike me so, {npc}?"', '"What is your quarrel with us?"',
        why are you so grumpy]
      lines:
        - It is not you, or not mostly. I am frightened, and it comes out with teeth on.
    why-left?:
      like: ['"Why did you leave?"', '"What made you run away, {npc}?"', '"Why did you leave your warren?"',
        '"What drove you from home?"', why did you run away, "\"Why can't you go back, {npc}?\"",
        '"Do you ever think of going back?"', "\"Why don't you go home?\""]
      means: own
      lines:
        - It had got so that staying was the harder thing. I think of it most nights, but I have not yet thought of a way back.
    calm-how?:
      like: ['"How are you so calm?"', '"Are you never afraid, {npc}?"', '"How do you keep your nerve?"', arent you scared,
        "Does nothing frighten you?", '"How can you eat at a time like this, {npc}?"', '"How do you keep so cheerful?"']
      lines:
        - I am frightened nearly all the time. I have only found that it does not show if I keep chewing.
    favourite-tale?:
      like: ['"Which story do you like best?"', '"What is your favourite tale, {npc}?"', whats your favourite story,
        '"Which of the old tales is the best?"', "Do you like stories?", '"Who is your hero, {npc}?"']
      lines:
        - The one where the rabbit talks the fox into guarding the hole. I know that it never happened. That is why I like it.
    liked-best?:
      like: ['"Who is your dearest friend?"', '"Who are you closest to, {npc}?"', '"Who do you get on with?"',
        '"Which of the others do you like most?"', whos your best friend, '"Whom do you confide in, {npc}?"',
        '"Have you any friends here?"']
      means: own
      lines:
        - I get on with most, and am close to none. You are doing well, as it happens.
    never-told?:
      like: ['"Tell me something that you have never told anyone."', '"What is it that nobody knows about you, {npc}?"',
        '"Is there something that you are keeping from me?"', '"What are you not telling me?"', tell me a secret,
        '"What are you holding back, {npc}?"', '"Is that the whole truth?"']
      means: ask.secret
    home-like?:
      like: ['"Do you like it here?"', '"Are you happy in this warren, {npc}?"', '"Is this a good place to live?"',
        do you like living here, "Have you settled in?", '"Are they treating you well, {npc}?"', '"Does it feel like home yet?"',
        '"How do you like your new burrow?"']
      lines:
        - It is dry, and I know where everything is, and somebody would notice if I were late. I call that home.
    old-days?:
      like: ['"Do you miss the old days?"', '"Were things better before, {npc}?"', '"What was the warren like when you were young?"',
        '"Do you ever wish that things were as they used to be?"', what was it like in the olden days,
        '"Has it changed much, in your time, {npc}?"']
      lines:
        - The grass was longer, or I was shorter. I miss who was in them more than the days.
    elsewhere?:
      like: ['"Do you ever wish that you lived somewhere else?"', '"Have you never wanted to see the world, {npc}?"',
        '"Would you like to be something other than a rabbit?"', '"Do you ever want a different life?"', do you wish you could fly,
        '"Have you ever thought of leaving, {npc}?"', "\"Don't you wonder what is over the hill?\""]
      lines:
        - On some evenings, when the wind smells of somewhere. Then it is time to eat, and it goes off.
    will-it-work?:
      like: ['"Do you think that it will work?"', '"Have we any chance, {npc}?"', '"Can it be done?"', '"Is there any hope?"',
        do you think we can do it, '"Shall we be in time, {npc}?"', '"Will it be enough?"', '"Are we going to make it?"']
      lines:
        - I think that it may, if we don't stop to be clever. I have seen worse chances come off.
    price?:
      like: ['"What do you want in return?"', '"What is your price, {npc}?"', '"What would you take for it?"',
        '"What would you ask of us?"', what do you want for it, '"What must we do to earn it, {npc}?"', '"How can I repay you?"',
        '"What can we offer you?"']
      lines:
        - A civil word, and a good turn when I come asking. Make me an offer, and we shall see.
        - {text: "Something that I can eat, or something that I don't know. Make me an offer.", fits: [creature]}
    objection?:
      like: ['"Do you mind if I sit with you?"', '"May I join you, {npc}?"', '"Is there room for one more?"', can i sit here,
        "May I stay a while?", '"Am I disturbing you, {npc}?"', '"Have you a moment?"', '"May I have a word?"',
        '"Could I ask you something?"', can i ask you a question]
      lines:
        - Of course. Come in out of the wind, and tell me what it is.
    what-else?:
      like: ['"Is that all?"', '"Is there anything more, {npc}?"', '"What else should I know?"', '"Have you left anything out?"',
        anything else, '"And what happened then, {npc}?"', '"What came next?"', '"Is there more to it?"']
      means: ask.more
    proud-of?:
      like: ['"What are you proudest of?"', '"What is the best thing that you ever did, {npc}?"',
        '"What is the bravest thing that you have done?"', whats the coolest thing you ever did, "Have you ever saved anybody?",
        '"What would you like to be remembered for, {npc}?"']
      means: own
      lines:
        - I once went back for somebody. It was only three hops, and nobody saw, but I have lived on it ever since.
    lesson?:
      like: ['"What has life taught you?"', '"What is the best advice that you ever had, {npc}?"',
        '"What do you wish that you had known when you were young?"', '"Have you any wisdom for a young rabbit?"',
        "What would you tell your younger self?", whats the meaning of life, '"What matters most, in the end?"']
      means: own
      lines:
        - Know where the hole is, and be nice to whoever is nearest it. The rest is grass.
    danger-known?:
      like: ['"Do you know how dangerous that was?"', '"Do you realise that you might have been killed, {npc}?"',
        '"What possessed you?"', '"Whatever did you do that for?"', are you crazy, '"Have you lost your wits, {npc}?"',
        '"Why did you take such a risk?"', '"What did you think would happen?"']
      lines:
        - I know. I knew about half way through. It seemed a smaller thing before I started.
    not-speaking?:
      like: ['"Why have you two fallen out?"', '"Why are you not speaking to each other, {npc}?"', '"What did you quarrel about?"',
        '"What is it between you and him?"', why are you two fighting, "\"Can't you make it up, {npc}?\"",
        '"Why do you dislike her so?"', '"What has he ever done to you?"']
      lines:
        - It began over almost nothing, and then things were said. I would make it up, if I did not have to go first.
    ready-when?:
      like: ['"When can you be ready?"', '"How soon can you start, {npc}?"', '"How long do you need?"', '"Can you be ready by dusk?"',
        are you ready to go yet, '"Have you said your goodbyes, {npc}?"', '"Is there anything that you must do first?"']
      lines:
        - As soon as I have had one more mouthful and one more look round. Call it now.
    keep-up?:
      like: ['"Can you keep up?"', '"Can you go any further, {npc}?"', '"Do you need to rest?"', '"Shall we stop a while?"',
        "Am I going too fast for you?", do you need a break, '"Can you manage a little more?"', '"How are you bearing up?"']
      lines:
        - I can go on a bit yet. If I stop, I shall find out how tired I am.
    what-for-me?:
      like: ['"What do you want from me?"', '"What do you need me to do, {npc}?"', '"What is it that you are asking of me?"',
        '"How can I be of use?"', what do you want me to do, '"What would you have of me, {npc}?"', '"Where do you want me?"']
      lines:
        - Find out how things really stand, and then do what you think is right. I will not ask more than that.
