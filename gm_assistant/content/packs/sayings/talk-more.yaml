# More that NPCs are asked: of their lives, of others, and of what may come.
sayings:
  talk:
    sex?:
      like: ["are you a boy or a girl {npc}?", "\"are you a girl\"", are you a boy bunny, "\"Are you a buck or a doe, {npc}?\""]
      means: ask.sex
      lines: [{text: That is a thing we only trouble about in the spring., fits: [creature]}]
    their-name?:
      like: ["what was her name?", "\"What was he called, {npc}?\"", whats your sisters name, "\"{npc}, what is your friend's name?\"",
        "\"what are your babies called\"", "\"Who was she?\""]
      means: own
      lines:
        - Vervain. I have not said it aloud in a long while. Thank you for asking.
        - Tormentil, though nobody ever had the breath for all of it.
        - {text: We don't go in for names. I know them by the smell., fits: [creature]}
    their-looks?:
      like: ["{npc} what does he look like?", "\"What was she like?\"", "\"{npc}, how should I know her, if I met her?\"",
        "\"what did your friend look like\"", "\"Tell me about her.\"", "{npc} were you close"]
      lines: ["Brown, and quick, and never where you had left them. You would know by the laugh. I should like you to have met."]
    bear-it?:
      like: ["\"How do you bear it?\"", "how do you manage all alone {npc}", "\"How have you kept alive out here, my friend?\"",
        how do you stay so calm, "\"Does it ever get easier, {npc}?\"", how are you so brave,
        "\"{npc}, how does one go on, after such a thing?\"", "\"how do you cope\""]
      lines: ["One mouthful at a time, and I don't look far ahead. It does not get smaller, but you grow round it, like a tree round wire."]
    best-sight?:
      like: ["\"What is the finest thing you ever saw?\"", "{npc} whats the coolest thing you've seen", what's the best day you ever had,
        "\"{npc}, what is the strangest thing you have come across?\"", "\"what's the furthest you have been\"",
        "\"What was your greatest adventure?\""]
      means: own
      lines:
        - A whole field of frost, once, with the sun coming up through it, and not a footprint anywhere. I hardly liked to start.
        - Hares, boxing by moonlight, twenty of them. I lay in the hedge all night and forgot to be afraid.
    worst-sight?:
      like: ["{npc} whats the scariest thing that ever happened to you", "\"What is the worst that you have seen?\"",
        "have you ever nearly died {npc}", "\"What was your narrowest escape, my friend?\"", have you ever seen a fox up close]
      means: own
      lines:
        - I once came round a tussock nose to nose with something asleep. I went backwards the whole way home. I still go wide round tussocks.
    future?:
      like: ["{npc} what will you do now?", "\"What will you do when this is over?\"", "what do you want to be when you grow up {npc}",
        "\"Where will you go after, my friend?\"", what are your plans, "\"Will you stay with us, afterwards, {npc}?\"",
        "\"Will you ever go back?\""]
      means: own
      lines:
        - Dig somewhere dry, with two ways out, and get slowly fatter. Near you, if you have no objection.
        - {text: The same as yesterday. It has worked so far., fits: [creature]}
    why-stay?:
      like: ["\"{npc}, why did you never go back?\"", "\"why don't you just leave\"", "\"Why do you stay here?\"",
        "{npc} why didn't you go with the others", "\"Why did you stay behind?\"", "why do you live alone {npc}",
        "\"why haven't you done it yet\""]
      lines: ["I meant to. Then it was tomorrow, and then it was winter. It is easier to be frightened somewhere that you know."]
    why-silent?:
      like: ["why didn't you tell me?", "\"Why did you never say so, {npc}?\"", "\"Why did you not come to me?\"",
        "why didn't you say something {npc}", "\"How long have you known, my friend?\""]
      lines: ["I was afraid of how you would look at me. And the longer I left it, the bigger it got."]
    habit?:
      like: ["why do you keep doing that?", "{npc} why do you talk like that", "\"Why are you always washing?\"",
        "why are you whispering {npc}", "\"why do you say everything twice\"", "\"What are you counting?\"",
        "{npc} why are you looking at me like that"]
      lines: ["Do I? I suppose I do. It started in a bad winter, and it seemed to help, and now it does it by itself."]
    believe-us?:
      like: ["\"Do you think they will believe us?\"", "{npc} will the chief be angry", "\"What will the others say?\"",
        "will i get in trouble {npc}", "\"Will they take me in, do you think, my friend?\"", do you think my mom will be mad]
      lines: ["They will grumble, and sniff us all over, and come round by morning. I shall be beside you when you tell it."]
    believe-me?:
      like: ["do you believe me?", "\"You do believe me, don't you, {npc}?\"", do you think i'm crazy, "\"{npc}, am I being foolish?\"",
        "\"am i wrong\"", "\"Do you think me a coward?\""]
      lines: ["I believe you, and I don't think you a fool. You have been right oftener than I have."]
    we-can?:
      like: ["{npc} do you think we can do it?", can we beat it, "\"{npc}, have we any chance?\"", "\"will this work\"",
        "\"Do you think it can be done?\"", "{npc} is it worth the risk"]
      lines: [If we are quick and a bit lucky. I have seen worse chances come off.]
    which?:
      like: ["which one do you like better?", "{npc} would you rather be a bird or a fish", "left or right?",
        "\"{npc}, which would you choose?\"", "\"do you prefer summer or winter\"", you pick]
      lines: ["The first, I think. No, yes, the first. Which would you?"]
    day?:
      like: ["how was your day {npc}?", "\"what did you do today\"", "\"What have you been doing with yourself?\"",
        "{npc} what did you do while i was gone", "\"How have things been at home?\"", "\"{npc}, how are the kits getting on?\"",
        "\"is everyone ok at home\""]
      lines:
        - Ate, listened, ate again. Nobody has been taken and nobody has been civil, so all is much as usual. Yours will be the better story.
        - {text: "Much like the last. I found something to eat, and nothing found me.", fits: [creature]}
    pet?:
      like: ["can i keep you {npc}?", "\"will you be my pet\"", do you want to be my sidekick, "{npc} can i take you home",
        will you be my little sister, "want to be in my club {npc}"]
      lines:
        - I should like to belong to somebody. So long as I may do some of the keeping.
        - {text: "I am nobody's to keep. But I might happen to go the same way as you, if you asked me along.", fits: [creature]}
    will-you-come?:
      like: ["\"{npc}, will you come with me?\"", "\"Would you walk with me as far as the wood, my friend?\"", can you come with us please,
        "\"Will you be our guide, {npc}?\"", could you show us the way there, "will you come home with me {npc}",
        "\"will you come along and be my lookout\""]
      means: order.come-along
    will-you-scout?:
      like: ["\"can you go and look?\"", "\"Would you scout ahead for us?\"", "{npc} can you fly up and see if it's safe",
        "\"Could you go on ahead, and call if you see the man?\"", "will you check for foxes {npc}",
        "\"can you fly up high and look for the way\"", "\"Will you go up and find the wood for us?\""]
      means: order.scout
    will-you-watch?:
      like: ["\"will you keep watch?\"", "\"Could you keep an eye out while I dig?\"", "{npc} can you be the lookout",
        "\"Will you warn me if anything comes?\""]
      means: order.watch
    will-you-distract?:
      like: ["can you distract it?", "\"{npc}, would you lead it away from us?\"", "\"could you draw the dog off\"",
        "\"What would you take to lure it away?\""]
      means: order.distract
    small-favour?:
      like: ["can you hold this?", "\"{npc}, would you carry this for me?\"", "\"can you pass me that\"",
        "\"Will you give her a message from me?\"", "{npc} could you move over", will you wake me at dawn,
        "can you look after this for me {npc}", "\"Will you tell the others, my friend?\"", could you carry this feather for me,
        "\"Will you take this in your beak, {npc}?\""]
      lines: [Of course. Leave it with me.]
    ahead?:
      like: ["\"What lies ahead?\"", "{npc} what's over the hill", "\"What do you know of the country beyond?\"",
        "what can you see from up there {npc}", I ask what he knows of the road ahead, what's the next place like,
        "\"What shall we find there, {npc}?\"", I ask for directions, "\"{npc}, have you noticed any good ground, further on?\"",
        "\"What did you see over there, my friend?\"", I ask about the route]
      means: ask.ahead
    how-many?:
      like: ["how many were there {npc}?", "\"How many men did you see, my friend?\"", how many of them are there,
        "\"Were there many of them, {npc}?\"", did they have dogs]
      means: own
      lines: ["Two that I saw, and I heard something else behind them. I did not stay to make it three."]
    when-seen?:
      like: ["\"when did you see it?\"", "\"How long ago was that?\"", "{npc} when did they leave", "\"When do they usually come?\"",
        "what time does he come round {npc}"]
      means: own
      lines: ["About dusk, two nights since. It is generally about dusk."]
    found-what?:
      like: ["did you find anything?", "\"What did you find out, {npc}?\"", "see anything?", "\"{npc}, anything to report?\"",
        "\"well, what's out there\""]
      means: ask.news
    owe?:
      like: ["what do I owe you {npc}?", "\"How can I ever repay you, my friend?\"", how can i make it up to you,
        "\"What can I give you for your trouble, {npc}?\"", are we even, "what do you want for it {npc}"]
      lines: ["Nothing. Come and sit with me some evening, and we will call it square."]
    name-meaning?:
      like: ["why are you called that?", "\"{npc}, who gave you your name?\"", "\"how did you get your name\"", what does your name mean,
        "{npc} can i call you something else"]
      lines: [It was what my mother could see from the mouth of the burrow. I am only glad that she was not facing the dung heap.]
    talk-how?:
      like: ["how can you talk {npc}?", "\"do you speak rabbit\"", "\"How is it that I understand you?\"", "{npc} can all animals talk"]
      lines:
        - "The same way you do: mostly with the ears."
        - {text: Hedge talk. Everything that lives in a hedge has a little. It is only that rabbits so seldom ask., fits: [creature]}
    would-like?:
      like: ["\"Do you think he would have liked it?\"", "\"Would she have minded, {npc}?\"", do you think my mom will like it,
        "\"{npc}, would he have forgiven me?\"", "\"is that a good name\"", "\"Do you think she knew that I loved her?\""]
      lines: ["I am sure of it. From all that you have told me, I am quite sure."]
    first-ever?:
      like: ["\"Have you ever run on grass?\"", "{npc} is this the first time you've seen the sky", "\"Have you never tasted clover?\"",
        "have you ever been outside {npc}", "\"have you ever had a friend before\""]
      lines: ["Never, till now. It is a great deal bigger than I expected. Stay where I can see you."]
    miss-it?:
      like: ["\"Do you ever miss the hutch?\"", "are you homesick {npc}", "\"Do you wish you had stayed, my friend?\"",
        do you miss your old friends, "\"Was it better there, {npc}?\""]
      lines: ["Bits of it, on wet nights. Then I wake up and can go wherever I like, and I stop."]
    worry?:
      like: ["\"Which of the kits is the most trouble?\"", "{npc} who is the naughtiest", "\"Which of them is hardest to mind?\"",
        "which one is your favourite {npc}"]
      lines: [Whichever one I can't see. It is the quiet that I listen for.]
    bargain-stands?:
      like: ["\"does our deal still stand?\"", "\"Are we still agreed?\"", "{npc} you haven't forgotten your promise, have you",
        "\"Will you keep your side of it?\"", "deal {npc}?"]
      lines: ["It stands. I said that I would, and I will."]
    reward?:
      like: ["{npc} do I get a reward?", I ask for a reward, "\"{npc}, what is it worth to you?\"", "\"what do i get for that\"",
        can i have a prize]
      lines: ["First go at the clover, and the warm place tonight. It is all that we have, and you have earned it."]
    join-in?:
      like: ["do you want to join our club?", I ask if she wants to join in, "\"want to help me\"", do you want to do it with me,
        "\"Would you like to try, {npc}?\"", wanna see]
      lines: ["Oh, yes. Yes, please. Show me where to stand."]
    may-stay?:
      like: ["can {npc} live with us?", "\"can my friend stay the night\"", "\"May she have a burrow here?\"",
        "\"Is there room for one more, {npc}?\"", can we keep him, "can they come to the party {npc}", "can {npc} sleep over please"]
      lines: ["I don't see why not. There is always room for one more, if everybody breathes in."]
    eating-again?:
      like: ["\"Are you still eating?\"", "are you eating again {npc}", "\"Do you never stop chewing, my friend?\"",
        what have you got in your mouth, "{npc} what are you eating"]
      lines: ["Mm? Only a little something, to keep my teeth down. There is a corner left, if you want it."]
    likes-whatever?:
      like: ["\"do you like football?\"", do you like video games, "{npc} do you like unicorns", "\"Do you care for music?\"",
        "do you like school {npc}", "\"do you like snow\"", do you like the rain]
      lines: ["I don't know that I have had the chance to. If you like it, I expect I should. Tell me the best part."]
    trusts?:
      like: ["{npc} do you trust him?", I ask whether she trusts the chief, "\"{npc}, can he be relied on?\"",
        "\"do you think she is lying\"", is he a good rabbit]
      lines: ["About as far as the next hedge. Watch what they do, and never mind what they say."]
    why-slow?:
      like: ["why are you so slow {npc}?", "\"can't you go any faster\"", "\"What is keeping you?\"", "{npc} why did you stop",
        what are you waiting for]
      lines: ["I have shorter legs than you, and more to think about. I am coming."]
    knock-knock?:
      like: ["{npc} knock knock", "knock knock!", "hey knock knock {npc}"]
      lines: ["Who's there? And why don't they stamp, like anybody else?"]
    which-way-went?:
      like: ["\"Which way did they go, my friend?\"", which way did he run, "\"In what direction was she heading, {npc}?\"",
        where did it go, "did you see where they went {npc}"]
      means: own
      lines: ["Towards {beyond}, and not dawdling. That is as far as I could see."]
    right-thing?:
      like: ["\"Are we doing the right thing, {npc}?\"", is this a good idea, "any objections {npc}?",
        "\"Have I forgotten anything, my friend?\"", what could go wrong, "{npc} what's the catch?"]
      lines: ["Plenty could go wrong, but I can't think of anything better, and I have tried. I say we do it."]
    who-will?:
      like: ["\"{npc}, who will tell his mother?\"", "\"who's going to go first\"", "\"Which of us should do it?\"",
        "{npc} who wants to try"]
      lines: ["I will, if you come with me. It is not a thing for one rabbit alone."]
    cheer-me?:
      like: ["\"{npc}, tell me something cheerful.\"", "\"say something nice\"", cheer me up, "\"Talk to me, about anything, {npc}.\""]
      lines: ["Somewhere, at this very moment, there is a whole row of young lettuces, and the gate has been left open."]
    wonder?:
      like: ["\"Do you ever wonder what it is like to be a fox, {npc}?\"", "\"What would your mother say, if she could see you?\"",
        "\"{npc}, what do you suppose they are doing at home?\"", "\"what if we could fly\"", do you ever think about the future]
      lines: ["I have wondered that, lying awake. I never get to the end of it, but it passes the night. What do you think?"]
    shall-we?:
      like: ["can we build a fort {npc}?", "\"shall we make a den\"", can we go exploring, "\"Might we stop and look, {npc}?\"",
        can we have a sleepover, "should we try it {npc}"]
      lines: ["Oh, let's. You start, and I will do whatever you do."]
    where-were-you?:
      like: ["\"where did you go?\"", "\"Where have you been?\"", "{npc} where were you hiding", what took you so long]
      lines: ["Only just behind. I stopped to smell something, and when I looked up you had gone on. I am here now."]
    ran-away?:
      like: ["\"{npc}, why did you run off?\"", "\"why did you run away from home\"", "\"What possessed you to go?\"",
        "{npc} why won't you come home", "\"Why did you not tell anyone where you were going?\""]
      means: own
      lines:
        - Nobody listened to us there. We thought that if we had a place of our own, they would have to. It has been colder than we expected.
    who-lives-there?:
      like: ["\"Does anyone live there?\"", "{npc} who lives there now", "\"Is it empty?\"", "what's it like there {npc}",
        "\"Is it safe there, my friend?\"", "\"Have you ever been over it?\""]
      means: ask.haunt
    kit-names?:
      like: ["\"What will you name the kits, my friend?\"", have you picked any names, "\"What shall we call them, {npc}?\"",
        what should i name it]
      lines: ["I have thought of Sloe, and Little Sloe, and there I stick. You had better help."]
    remember-them?:
      like: ["\"{npc}, do you remember Father?\"", "\"do you remember mum\"", "\"Can you still recall his face?\"",
        "\"Do you ever think of her, {npc}?\""]
      lines: ["A smell, mostly, and being shoved over in the night. I remember more when you talk of it."]
    share-burrow?:
      like: ["\"Would you share my burrow this winter?\"", "want to be roommates {npc}",
        "\"Will you sleep beside me, from now on, my friend?\"", can we share a room]
      means: kind
      lines: ["I should like that more than I can say. I warn you, I kick."]
    nickname?:
      like: ["can i call you beans for short {npc}?", "\"May I call you by a shorter name, my friend?\"", do you have a nickname,
        "{npc} can i give you a nickname"]
      lines: ["You may, so long as nobody else starts. I shall know who is calling."]
    in-charge?:
      like: ["\"Which of you is the leader, my friend?\"", who's the boss of you lot, "\"Whose idea was this, {npc}?\"",
        who is in charge here]
      lines:
        - Me, I suppose. Nobody else would. Say what you have come to say.
        - {text: "The chief, in name. Ask for the chief, and somebody will point.", fits: [home]}
