# What NPCs are asked.
# Each is broad: its lines suit anything of the sort, claim nothing, and may follow its topic, as in "A road?".
sayings:
  gists:
    motive?:
      like: ['"Why do you want to go?"', why are you lying down, '"What made you say that?"', '"Why did you come here, {npc}?"',
        '"What are you waiting for?"', "\"Why won't you eat, {npc}?\"", "{npc} why are you so grumpy", '"What makes you so sure, {npc}?"',
        '"Why do you care?"', "What keeps you here?", '"Why did you not say so before, {npc}?"', how come you live here,
        "Why are you helping me?", "What do you hope to find?", "Why does it matter so much to you?", '"Why do you put up with it?"']
      means: mind
      lines:
        - "{words} I have asked myself that. It seemed the only thing to do at the time, and I have not thought of a better since."
        - "{words} Partly habit, and partly being afraid of the other thing. That is as honest as I can be."
        - Because somebody had to, I suppose, and I was standing nearest.
    feeling?:
      like: ["How do you feel about all this?", '"Are you sure about this?"', '"When did you last sleep, {npc}?"',
        '"Has anybody brought you anything to eat?"', '"Does it trouble you?"', are you sad, '"How are you holding up, {npc}?"',
        "Is there anything you need?", '"Are you having second thoughts, {npc}?"', '"Do you mind?"', "Is it very bad?",
        "{npc} does that make you cross", "Are you lonely here?", '"How is the leg today?"', "What is on your mind?",
        '"Can you bear it?"']
      means: mind
      lines:
        - "{words} Up and down. Better for being asked, to tell the truth."
        - "{words} I am managing. Don't look at me too kindly, or I shall stop."
        - I have had easier days. But I am still here, and so are you.
    history?:
      like: ['"What was your old warren like?"', "How did you two meet?", '"What were you like as a kit, {npc}?"', "Who taught you that?",
        where did you grow up, "What was your mother like?", '"How did you come to be chief?"', '"What did you do before this?"',
        '"How did you get out?"', '"Who was your first friend?"', '"What was it like in the old days?"',
        "How did you live through the winter?", '"What happened after that?"', "Who did you leave behind?",
        '"How did you learn to swim?"', '"What do you remember of it?"']
      lines:
        - "{words} It is a long while since anybody asked. There was good and bad in it, and it is the small things that I have kept: who slept where, and how the mornings smelled."
        - "{words} It seemed quite ordinary while it was going on. It is only now that I see it was the making of me."
        - Harder than I let on, and better than I knew. Ask me on a long night, and you shall have the whole of it.
    supposing?:
      like: ['"What would you do if it were your own kit, {npc}?"', "What would you do differently?",
        '"If you could be any animal, which would you be, {npc}?"', would you rather be big or fast,
        '"Suppose I said no, what then, {npc}?"', "What if we never find it?", '"Would you have gone back for me?"',
        '"If you were chief, what would you change?"', "What would you wish for?", what if the sky fell down, '"Would you do it again?"',
        '"Where would you go, if you could go anywhere?"', "What will you do if they refuse?", '"What would your mother have said?"',
        '"Would you still like me if I were a stoat, {npc}?"', '"What happens if I fail?"']
      lines:
        - "{words} I should like to think that I know. The truth is that one never does, until it comes. What would you say?"
        - "{words} I have lain awake over that very thing, and I get a different answer every night."
        - Ask me when it happens. I hope I should be braver than I feel.
    taste?:
      like: [do you like my snail, "Do you like it here?", "What do you think of my ears?", "\"Isn't it lovely?\"", do you like dancing,
        '"Do you care for the rain?"', "How do you like the new burrow?", is my hat nice, '"Do you enjoy being a sentry?"',
        '"What do you make of this clover?"', "{npc} do you like my name", '"Are you fond of stories?"', '"Did you like the song?"',
        isnt he cute, '"Does this suit me?"', "Do you like mud?"]
      lines:
        - "{words} I do, rather. More than I expected to."
        - "{words} It is growing on me. I can see why you ask."
        - Yes, I think I do. You have an eye for such things.
    guilty?:
      like: ['"Did you do it?"', '"Was it you who stamped, {npc}?"', '"Why did you lie to me?"', did you take my carrot,
        '"Have you been stealing from the store?"', "Whose side are you on?", '"How could you?"', "Were you in on it?",
        "Did you push him?", "What have you done with her?", '"Is that why you wanted him gone, {npc}?"', are you the bad guy,
        '"Did you know about this all along, {npc}?"', '"Who put you up to it, {npc}?"', '"Are you making this up, {npc}?"',
        '"What do you stand to gain, {npc}?"']
      means: accuse
      lines:
        - "{words} What a thing to ask. If you have something to lay at my door, lay it there, and let us look at it."
        - "{words} I don't care for that question, {you}. What have you been hearing?"
    witness?:
      like: ['"What did you see that night, {npc}?"', "Where were you when it happened?", '"What have you seen here after dark?"',
        did you see anything weird, "Who else was there?", '"Did you hear anything?"', '"What can you tell me about it, {npc}?"',
        "When did it start?", "Has anybody come this way?", "What is your side of it?", "Who told you that?", what happened,
        '"Did you notice anything odd?"', '"Have you anything else to say, {npc}?"', "What do you know about all this?",
        '"Has this ever happened before?"']
      means: witness
    trick?:
      like: [can you roll into a ball, "Will you show me how you do that?", "Can you do a somersault?", "Would you scratch my ear?",
        can you make a funny face, "Could you move over a bit?", '"Will you hold this?"', "Can you whistle?",
        '"Would you wake me at dawn, {npc}?"', "{npc} can you reach that for me", "Will you save me some?", '"Could you say that again?"',
        "Can you keep an eye on my things?", "{npc} will you plait my fur", '"Would you mind the kits a moment?"',
        '"Can you stand on your head, {npc}?"']
      lines:
        - "{words} For you, I will have a try. Don't laugh."
        - "{words} I don't see why not. Give me a moment."
    leave?:
      like: [can i be the chief, '"May I sit here?"', '"Can I come too, {npc}?"', can i touch your tail, '"Could we stay the night?"',
        '"May I ask you something?"', '"Do you mind if I look inside?"', can i have a go, '"Might I have a word, {npc}?"',
        '"Is it all right if I bring a friend, {npc}?"', "Can I see?", can i keep it, "May we feed here?", '"Would you let me try?"',
        "Can I tell the others?", '"Shall I go first?"']
      lines:
        - "{words} So far as it is up to me, you may. It is not always up to me."
        - "{words} I shan't stop you. Go gently, that is all."
        - You are the first who has ever troubled to ask. For my part, yes.
    why-me?:
      like: ['"Why me?"', '"Why should I be the one?"', why do i have to go, "\"Couldn't somebody else do it, {npc}?\"",
        '"What do you want from me?"', '"Why did you choose me?"', '"What am I supposed to do about it?"', '"Do you really think I can?"',
        "What makes you think I know?", "Why are you telling me this?", do i have to, '"What do you expect of me?"',
        "Am I the only one who cares?", '"Why does it always fall to me, {npc}?"', "Is there nobody older?", '"What use am I, {npc}?"']
      means: mind
      lines:
        - "{words} Because you stop and ask, and most don't. It is not much of a reason, but I have not found a better."
        - "{words} You are here, and you have not said no yet. That puts you ahead of everybody else."
    really?:
      like: ['"Men did that, {npc}?"', '"And they turned you out?"', '"All by yourself?"', '"A whole winter?"', no way really,
        '"With a wire?"', '"You saw it with your own eyes, {npc}?"', "So nobody came?", "Three nights running?", '"Her own brother?"',
        for real, '"And you never told anybody?"', '"As bad as that, {npc}?"', '"Not even once?"', "You mean it is still there?",
        '"So that is all, {npc}?"']
      lines:
        - Just so. I hardly believe it myself, when I hear it said back.
        - It is as I say. I would not make up a thing like that.
        - Yes. It sounds stranger out loud, doesn't it?
    right?:
      like: ["\"I said I would be back, didn't I, {npc}?\"", "\"We will be all right, won't we?\"",
        '"It was not my fault, was it, {npc}?"', you still like me right, "I did the right thing, didn't I?",
        "\"You won't leave me, will you?\"", "\"That was fun, wasn't it?\"", "\"We are nearly there, aren't we, {npc}?\"",
        "You understand, don't you?", im brave arent i, "\"It is a fine evening, isn't it?\"", "\"You do believe me, don't you?\"",
        '"We make a good team, eh?"', "\"It could be worse, couldn't it?\"", '"Was I too hard on him, {npc}?"', '"Did I do well?"']
      lines:
        - You need not ask me that. Put your mind at rest.
        - I am with you there, for what it is worth.
    wondering?:
      like: ["Do you think the dead can hear us?", '"Where does the sun go at night, {npc}?"', why is the sky blue,
        '"Do you ever wonder what it is all for?"', '"Why do men hate us?"', "What do you suppose is beyond the hills?",
        "{npc} do worms have dreams", '"Is it wrong to be glad that it was not me?"', '"Does it ever get easier?"',
        '"Why must everything eat us, {npc}?"', '"What makes a good chief, {npc}?"', "{npc} who made the moon",
        '"Can anybody really change?"', '"Do foxes love their cubs, {npc}?"', '"Is there such a thing as luck?"',
        '"Will anybody remember us, {npc}?"']
      lines:
        - "{words} I have wondered that, lying awake. I never get to the end of it. What do you think?"
        - "{words} That is too big for me. But I like being with somebody who asks it."
        - My mother had an answer to that, and I was not listening. I have been sorry ever since.
    stake?:
      like: ["What would be in it for me?", "What will you give me if I do?", '"What is it worth to you?"', whats my reward,
        '"What would it take to change your mind?"', "Can we come to some arrangement?", "What is your price?",
        '"Would a share of the clover persuade you?"', '"What do I get out of it?"', "Is there anything that you would take in exchange?",
        '"What can you offer?"', '"How much do you want for it?"', '"Suppose I found in your favour, what then, {npc}?"',
        "{npc} will you trade", "What are your terms?", "Shall we make a bargain?"]
      means: plea
      lines:
        - I have not much to bargain with. I should remember it, and I have a long memory. Name what you had in mind.
        - So it is to be a trade. Say what you are after, and I will say if I can bear it.
    curious?:
      like: ["{npc} do your spikes hurt", '"How do you breathe under water, {npc}?"', why are your ears so long,
        '"What is it like to have wings, {npc}?"', do you get dizzy up there, '"How do you see in the dark, {npc}?"', is your shell heavy,
        '"Do you sleep standing up?"', why do you walk like that, '"What do worms taste like?"', "Does your tail get in the way?",
        how do you carry things, '"Is it cold, having no fur, {npc}?"', "\"Don't you get stuck, {npc}?\"", do you have teeth,
        "How do you make that noise?"]
      lines:
        - "{words} Do you know, I have never thought about it. It is just how I am made, and it suits me. I might ask you the same."
        - "{words} One gets used to it, being born that way. Nobody has ever been curious before."
    practical?:
      like: ['"What should we bring?"', "How do we get across?", '"What do you think we ought to do?"', "{npc} where should i start",
        '"How would you go about it?"', '"Who should I talk to?"', '"What is the best way to do it?"', '"Should we wait or go?"',
        "{npc} how do i fix it", '"Have you any ideas?"', '"What do we do first?"', '"How can I help them, {npc}?"',
        '"Is there another way?"', '"What would you advise?"', "Where do we go from here?", '"How do I make them listen?"']
      means: ask.advice
    fact?:
      like: ['"What does the herb look like?"', "How far is it to the river?", "Who lives in that burrow?", "{npc} is the water deep",
        '"When do the men come, {npc}?"', "How many of them are there?", "Where does that path go?", '"What is that thing by the gate?"',
        "Is the dog tied up?", who is she, "How long will it take?", "What is the new place like?",
        '"Are there any other rabbits there, {npc}?"', "Which way did they go?", "Why did the chief send her away?", is it a ghost,
        '"Who has been banging on the trough?"', '"What happened to the kits, {npc}?"', "Is there food there?",
        '"Whose tracks are these, {npc}?"']
      means: world
