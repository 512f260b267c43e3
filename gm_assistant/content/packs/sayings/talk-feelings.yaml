# What NPCs are asked about how they are, what they think of you, and what they would like to do.
sayings:
  talk:
    health?:
      like: ["{npc} how are you?", are you ok, "\"{npc}, how do you feel?\"", "\"hows it going\"", are you alright,
        "\"Are you bearing up, {npc}?\"", how have you been, I ask if she is well]
      means: ask.health
    hurt?:
      like: ["\"are you hurt?\"", did it get you, "\"Are you wounded? Let me see, {npc}.\"", are you bleeding, "did you get bitten {npc}",
        "\"does it hurt\"", can you walk, "\"Did it catch you, {npc}?\"", is anything broken, "\"{npc}, where does it hurt?\"",
        "\"Are you hurt, my dear, my friend?\""]
      lines:
        - Shaken, and I have left some fur behind, but it all still works. And you? Turn round and let me look.
        - {text: "I have felt better. It will pass, if I can lie quiet a while. It is kind of you to ask.", fits: [creature]}
    better?:
      like: ["{npc} are you feeling better?", is that better, "does your tummy still hurt {npc}", "\"Has the pain eased, my friend?\"",
        are you all better now, "{npc} do you feel sick"]
      lines: ["A little better, thank you. It helps to have somebody by."]
    ate?:
      like: ["what did you eat {npc}?", "\"Was it something you ate, my friend?\"", what made you sick, I ask what it has eaten,
        who poisoned you, "which food was bad {npc}"]
      lines: ["Only what was lying about, and it tasted sweeter than it should. Leave anything that the slugs have left."]
    hungry?:
      like: ["{npc} are you hungry?", do you want something to eat, "want a snack {npc}", "\"Have you eaten today, my friend?\"",
        shall we find some food, "\"When did you last have a proper meal, {npc}?\"", are you thirsty]
      means: then.food
      lines: [I am always a bit hungry., "Now that you mention it, yes."]
    tired?:
      like: ["are you tired?", "{npc} do you need a rest", "\"Shall we stop a while?\"", "are you sleepy {npc}",
        "\"do you want to take a nap\"", "\"Can you go a little further?\""]
      lines:
        - {text: "My feet are. I could go on, but I would not say no to a few minutes in {refuge}.", fits: [calm]}
        - {text: "Ask me when we are clear of {threat}. I can keep going till then.", fits: [far|near|close]}
    cold?:
      like: ["\"are you cold?\"", are you warm enough, "{npc} you're shivering", "\"Are you wet through?\"", "is it too hot for you {npc}"]
      lines: ["I have been more comfortable. Sit on the windy side of me, and I shall do very well."]
    scared?:
      like: ["{npc} are you scared?", are you nervous, "\"{npc}, are you not afraid?\"", "\"aren't you frightened\"", are you worried,
        "{npc} do you feel safe"]
      lines:
        - {text: A bit. I generally am. It is less with you here., fits: [calm]}
        - {text: "Of {threat}? Down to my toes. But I shall go when you go.", fits: [far|near|close]}
    happy?:
      like: ["are you happy?", "\"Are you content here among us, {npc}?\"", do you like it here, "are you having fun {npc}",
        "\"Are you glad that you came, my friend?\"", do you like your new home, "{npc} was that fun",
        "\"Are you sorry that you came away?\"", "do you like it with us {npc}", "\"Have they been kind to you, my friend?\""]
      lines:
        - I think I am. I keep waiting for it to stop, and it keeps not stopping.
        - {text: "Happier than I have been since I was a kit. Don't tell anybody, it is bad luck.", fits: [fond]}
    ready?:
      like: ["are you ready?", "{npc} ready to go?", "\"Shall we be off?\"", "you coming {npc}?", "\"are you with me\"", all set,
        "{npc} shall we"]
      lines:
        - As ready as I get. You lead, and I will watch behind.
        - {text: I am always ready. It is how one gets to be my age., fits: [creature]}
    me?:
      like: ["what do you think of me?", "do you like me {npc}", "\"Do you trust me, my friend?\"", am i your friend,
        "{npc} are we still friends", "\"What do you make of me?\"", "am i your best friend {npc}", I ask what he thinks of me,
        I ask her about me, "{npc} do you think i'm nice"]
      means: ask.me
    love-me?:
      like: ["do you love me?", "\"{npc}, did you ever love me?\"", "\"how much do you love me\"", "\"Do you care for me at all?\"",
        "{npc} do you still love me", "\"Am I dear to you?\"", "\"{npc}, have you ever loved me?\"", "\"do you love me too\""]
      lines:
        - It is early days for that. But I am gladder when you are here than when you are not.
        - {text: "Of course I do, you goose. Why else would I put up with all this walking?", fits: [fond]}
        - {text: "From the first moment, and every one since. I am no good at saying it. Come here.", fits: [kin]}
        - {text: I like you as well as I have ever liked a rabbit., fits: [creature]}
    blame?:
      like: ["do you blame me?", "\"Was it my fault, {npc}?\"", "\"Can you ever forgive me?\"", "\"{npc}, could I have saved him?\"",
        "\"did i do something wrong\"", "\"Should I have gone back for her?\"", "{npc} do you hold it against me",
        "\"Did I do the right thing?\"", "\"{npc}, do you think it was my doing?\"", "\"Was I wrong to run, my friend?\"",
        "\"You do not hate me for it?\""]
      lines:
        - No. You did what a rabbit could, with what you knew then. It is only afterwards that there seems to have been time.
        - {text: "Never, not for one breath. I have only been sorry that you carried it by yourself. Put it down now.", fits: [kin]}
    angry?:
      like: ["are you mad at me?", "{npc} are you cross", "\"Have I offended you?\"", "do you hate me {npc}", "\"why are you being mean\"",
        are you still upset with me]
      lines: ["Not with you. It is just my face, when I am tired."]
    proud?:
      like: ["are you proud of me?", "{npc} did i do good", was i brave, "\"{npc}, did you see what I did?\"", "\"am i a hero\"",
        wasn't that clever, "\"Would he have been proud of me, {npc}?\"", did you see how fast i was]
      lines:
        - I saw, and I could not have done it. You may be pleased with yourself until supper.
        - {text: So proud that I can hardly sit still. I always knew it was in you., fits: [kin]}
    looks?:
      like: ["do i look nice?", "{npc} am i pretty", how do i look, "do you like my ears {npc}", "\"Does it suit me, my friend?\"",
        do you like my hat, "{npc} do i smell funny", am i cute]
      lines:
        - Turn round. Yes. Very fine indeed, and I would tell you if not.
        - {text: "For a rabbit, very well. I am no judge of ears.", fits: [creature]}
    missed-me?:
      like: ["\"did you miss me?\"", "\"Did you think of me while I was gone?\"", "{npc} were you worried about me", will you miss me,
        "\"{npc}, are you glad to see me?\""]
      lines: ["I looked up at every noise, if that is what you mean. It is better with you here."]
    knows-me?:
      like: ["do you know who I am {npc}?", "\"do you remember me\"", "\"Do you not recognise me?\"", "{npc} have we met before",
        have you heard of me]
      means: ask.my-name
      lines: [{text: One rabbit is much like another. But I shall know you next time., fits: [creature]}]
    befriend?:
      like: ["will you be my friend {npc}?", "\"can we be friends\"", wanna be best friends, "\"I should like us to be friends, {npc}.\"",
        lets be friends forever, "please be my friend {npc}", "\"do you want to be my buddy\""]
      means: kind
      lines:
        - I should like that. I have had a place free for some time.
        - {text: "I thought we were already. But yes, and it is nice to have it said.", fits: [fond]}
        - {text: "I have never had a rabbit for a friend. Very well. Mind where you put your feet, and it is a bargain.", fits: [creature]}
    stay-with-me?:
      like: ["will you stay with me?", "\"{npc}, promise you won't leave me.\"", "\"don't go\"", "\"Will you sit with me a while?\"",
        "{npc} can i sit with you", can i stay with you, "may I join you {npc}", "\"can i sleep next to you\""]
      lines: [Of course. Come round out of the draught. We need not even talk.]
    play?:
      like: ["\"do you want to play?\"", wanna play tag, "{npc} lets play hide and seek", can we play a game, "tag you're it {npc}",
        "\"play with me\"", "\"Shall we have a game?\"", "{npc} lets play pretend", what should we play,
        "what game do you want to play {npc}"]
      means: kind
      lines:
        - {text: "Go on, then. But {refuge} is home, and no biting. Ready? You're it!", fits: [calm]}
        - {text: "With {threat} just there? Ask me again when we are clear, and I shall beat you hollow.", fits: [far|near|close]}
        - {text: "I am not built for rabbit games. But I will shut my eyes and count, if you want to hide.", fits: [creature, calm]}
    race?:
      like: ["\"want to race?\"", race you to the tree, "{npc} bet i'm faster than you", last one there is a rotten egg,
        "\"{npc}, I bet you can't catch me\""]
      lines: ["To {refuge} and back, then, and I shall want a start. No, a longer one than that."]
    joke-offered?:
      like: ["want to hear a joke?", "do you know any jokes {npc}", "\"tell me a joke\"", say something funny,
        "{npc} do you want to hear a riddle"]
      lines:
        - I know one. Why did the hedgehog cross the road? Nobody knows, he has not finished. Now yours.
        - Me first. What has long ears and is right behind you? No, don't bolt, it's me. Now yours.
    riddle?:
      like: ["{npc} what do you call a rabbit with no ears?", why did the chicken cross the road,
        "what has four legs and can't walk {npc}", "\"what do you get if you cross a frog and a bunny\"", what do you call a sleepy fox,
        "{npc} where do bunnies go on holiday"]
      means: kind
      lines:
        - What? Oh. Oh! Ha! That is dreadful. I am going to tell it to everybody.
        - Wait, don't tell me. Oh, that is very bad. Don't make me laugh, something will hear.
    story?:
      like: [tell me a story, "{npc} do you know any stories?", "\"Give us one of the old tales.\"", "can i have a bedtime story {npc}",
        I ask for a legend, "\"Will you tell me a tale, to pass the time?\"", "{npc} yes tell me the story"]
      means: ask.story
    story-of?:
      like: ["Tell me about {npc} as a kit.", "\"tell me a story about my brother\"", "\"What was my father like?\"",
        "\"Tell me something of her that I never knew, {npc}.\"", what was i like as a baby, "\"{npc}, what do you remember of him?\"",
        "\"how did you know my grandmother\""]
      lines:
        - Small, and all ears, and forever going the wrong way down a run and calling it exploring. Once got stuck in a flowerpot, and walked it home. I have not thought of that in ages.
        - Always first up, and last in, and always with something stuck to one ear. Gave away the best of the clover and pretended not to like it. You have the same way of sitting.
        - {text: "I can't tell one rabbit's tale from another's. You tell me, and I shall listen.", fits: [creature]}
    sing?:
      like: ["\"sing me a song\"", can you sing something, "\"Will you sing for us, {npc}?\"", do you know any songs,
        "sing it again {npc}", "\"lets sing together\"", what are you singing]
      lines: ["Only the one. Under, under, out of the thunder, nose to tail and the night goes over. It has forty verses, all the same."]
    teach?:
      like: ["can you teach me?", "{npc} show me how you do that", how do you do that, "\"{npc}, will you teach me what you know?\"",
        "\"teach me a trick\""]
      lines: ["Watch my feet, then, and not my face. Slowly first. There: you nearly had it, and the rest is practice."]
    ride?:
      like: ["\"can i ride on your back?\"", will you carry me, "{npc} can you give me a lift", can i have a piggyback,
        "could you fly me there {npc}", "\"Will you bear me across, my friend?\""]
      lines:
        - You would flatten me. But I will go beside you, and you can lean.
        - {text: "Carry a rabbit? We should get about a yard. But I can tell you the way, if you ask.", fits: [creature]}
    may-i?:
      like: ["can i have some?", "{npc} may I have a bite", can i have some of your food please, "will you share {npc}",
        "\"Might I have a little of that, my friend?\"", can i try some, "{npc} can i borrow that", can i have a reward,
        "can i stay up late {npc}", "\"may I go out\"", can i have a turn]
      lines: ["You may, since you asked nicely. Only a little, mind."]
    offer?:
      like: ["do you want some?", "{npc} would you like a bite of mine", want to share my apple, "do you want this {npc}",
        "\"Will you have some of this clover, my friend?\"", here do you want a flower]
      lines: ["That is kind. Hold it out, then, and I shall try to take the smaller half."]
    hug-me?:
      like: ["{npc} can i have a hug?", do you want a hug, "can i pet you {npc}", "\"Would you groom my ears, my friend?\"",
        can i touch your fur, "{npc} do you need a cuddle"]
      means: kind
      lines:
        - Come here, then. There. That is better for both of us.
        - {text: "Gently, then. I am not used to so much fur.", fits: [creature]}
    company?:
      like: ["do you want to come with us?", "would you like to come along {npc}", "\"wanna come on an adventure\"",
        "\"Would you care to travel with me?\"", "{npc} does anyone want to come", want to come live with us, "are you coming too {npc}",
        "\"do you want to join us\"", do you want to come and get it with me, "{npc} can you come too", do you want to live at our house,
        "do you want to come along and help {npc}"]
      means: ask.company
    help?:
      like: ["\"can you help me?\"", will you help us, "\"I need your help, {npc}.\"", "\"Is there anything that you could do for us?\"",
        "could you give me a hand {npc}", "\"help me please\""]
      means: ask.help
    understood?:
      like: ['"Is that clear?"', '"Do I make myself plain, {npc}?"',
        "do you understand?", "{npc} got it?", is that ok with you, "\"{npc}, are we agreed?\"", "\"does that make sense\"",
        you know what i mean, "{npc} what do you say", is that a good plan, "\"{npc}, what do you think?\"",
        I ask what she thinks of the new way]
      lines: ["I follow you. It is as good as anything I had thought of, and I am with you."]
    hear-me?:
      like: ["can you hear me?", "are you there {npc}", "\"are you awake\"", are you listening, "\"Is that you, {npc}?\"",
        hello are you asleep, "can you talk {npc}"]
      lines:
        - Here, and both ears on you. What is it?
        - {text: "I hear you. We all have a little hedge talk, if anybody troubles to try. What is it?", fits: [creature]}
    guess?:
      like: [guess what, "{npc} do you want to know something?", can i tell you something, "can I ask you a question {npc}",
        "\"Can you keep a secret, my friend?\"", "\"May I speak frankly?\"", "{npc} do you have a minute",
        "\"There is something I have been meaning to tell you.\""]
      lines: ["Go on. You have both my ears, and it will go no further."]
    will-we?:
      like: ["will we be ok?", "do you think we'll make it {npc}", "\"Is it going to be all right, my friend?\"", are we going to die,
        "\"Do you think there is any hope, {npc}?\"", will it ever stop hurting, "\"{npc}, will things ever be as they were?\"",
        "\"do you think they will like me\""]
      lines:
        - I don't know, and I won't pretend. But we have got this far, and I would sooner try it with you than with anyone.
        - I think so. Not all at once. One hop, and look round, and then another.
    for-the-gm?:
      like: ["can you repeat that?", what did you say my stats were, can you describe the place again, how do you play this game,
        are you an AI, can you give me a hint, what do you mean by hold, could you roll for me, you said we were there already,
        can you make it easier, why did you make me roll, will you remember my game tomorrow, you said there was no dog,
        why do you keep saying that]
      means: gm
