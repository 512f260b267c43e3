# Home, lives and the shape of the story, where the words alone do not show it. Those that mean `none` draw off the rest.
sayings:
  home:
    confessing-love:
      means: court
      like: ["I tell {npc} that I am in love", "\"{npc}, I have feelings for you.\"", "I admit to {npc} that I am sweet on her",
        "\"I think about you all the time, {npc}.\"", "I let {npc} know how much I fancy him", "\"{npc}, you make my heart thump.\"",
        "I have fallen in love with {npc}", "I pour out my heart to {npc}", "\"There is nobody but you for me, {npc}.\"",
        "I am smitten with {npc}, and I tell her", "\"{npc}, I like you, as more than a friend.\"", "I tell {npc} that I adore her"]
    proposing:
      means: court
      like: ["I ask {npc} to be mine", "\"{npc}, will you share my burrow for good?\"", "I would like {npc} for my mate",
        "\"Let us be mates, {npc}.\"", "I ask {npc} whether she will have me", "I pop the question to {npc}",
        "\"Will you spend your life with me, {npc}?\"", "I ask {npc} to move in with me", "I hope to make {npc} my partner",
        "I ask {npc} to settle down with me", "\"Have you an answer for me, {npc}? Will you be my doe?\""]
    wooing:
      means: court
      like: ["I try to charm {npc}", "I make advances to {npc}", "I pay court to {npc}", "I ask {npc} on a date", "I seduce {npc}",
        "I ask {npc} to watch the stars with me, alone", "I take {npc} for a romantic stroll", "I hit on {npc}", "I sweet talk {npc}",
        "I do a mating dance for {npc}", "I leap about to impress {npc}", "I bring {npc} a flower as a token of my love",
        "I gaze into {npc}'s eyes", "I tell {npc} how beautiful she is", "\"You have the handsomest whiskers in the warren, {npc}.\"",
        "I invite {npc} to graze with me by moonlight, only us", "I start a romance with {npc}", "I try to catch {npc}'s eye",
        "I kiss {npc} on the nose, blushing", "I bring {npc} up the hill to watch the sun come up together",
        "I show {npc} my favourite spot at sunset", "I go walking out with {npc}", "\"Would you come and see the dawn with me, {npc}? Just us.\""]
    yearning:
      means: court
      like: ["\"Nobody has ever made me feel this way, {npc}.\"", "I am losing my heart to {npc}", "{npc} is on my mind day and night",
        "\"I want to grow old beside you.\"", "\"I am yours, if you will have me.\"", "I blush whenever {npc} is near, and shuffle closer",
        "\"It was the thought of you that kept me going out there.\"", "I shyly touch noses with {npc}, my heart thumping",
        "\"I like you very much, {npc}. Very much.\"", "I show off in front of {npc}, hoping to be admired",
        "I lay a love gift before {npc} and wait, trembling", "\"Could you ever care for a rabbit like me?\"",
        "\"I feel at home when I am with you.\"", "I work up the courage to tell {npc} my feelings"]
    trysting:
      means: court
      like: ["I ask {npc} whether she would care to feed with me at dusk", "\"Will you meet me tonight, {npc}? Only you.\"",
        "{npc} and I slip off alone together for the evening", "\"Come and look at the moon with me.\"",
        "I invite {npc} for a twilight walk", "\"Might I sit with you this evening, {npc}?\"", "\"There is room in my burrow for two.\"",
        "\"Have you ever thought that you and I might make a pair?\""]
    seeking-a-mate:
      means: courting
      like: [I want to find a mate, "is there anybody here I might fall for?", "how do I get a mate?", I am ready for love,
        I look about for an eligible buck, "which does are unattached?", "I should like a sweetheart", "who would make a good mate for me?",
        "can my rabbit have a romance?", "how does courting work in this game?", I want to settle down with somebody, "does anybody fancy me?",
        "are there any handsome single bucks?", it is time that I found somebody to love, I am lonely and want a partner,
        my burrow feels empty with only me in it, I think about marrying and making a home]
    standing:
      means: suit
      like: ["are {npc} and I mates yet?", "how is my courtship of {npc} going?", "does {npc} love me?", "where do I stand with {npc}?",
        "is {npc} interested in me?", "are we a couple now?", "has {npc} said yes?", "what more will it take to win {npc}?",
        "do I have a chance with {npc}?", "do I have a mate?", "is {npc} my mate?", "how are things between me and {npc}?"]
    wanting-kits:
      means: kits
      like: [I want to be a mother, "I should like to be a father", let us have a litter of our own, "I ask {npc} whether she would like babies",
        "\"{npc}, I want to have your kits.\"", we try to get pregnant, "{npc} and I start a family", it is time that we bred,
        "\"How would you feel about little ones, {npc}?\"", "I talk to {npc} about having children", we make baby bunnies, I am feeling broody,
        "I ask my mate if he wants a litter with me", "\"What about some kits of our own, {npc}?\"", "I ask {npc} if she wants kits too"]
    how-to-have-kits:
      means: how-kits
      like: ["how can I have a litter?", "how do I get pregnant?", "can my rabbit have babies?", "what must I do to start a family?",
        "when will the kits be born?", "how do we breed?", "how long until I give birth?", "who could father my kits?", "when is my litter due?",
        "how much longer until the babies arrive?"]
    kindling:
      means: birth
      like: [the babies arrive, my litter is born, "my time has come, and I kindle", I wait for the birth, the kits come in the night,
        I make a nest of my fur and settle down to have them, I deliver the litter, skip ahead to the birth, "{npc} has her kits",
        "I stay by {npc} until the babies come"]
    a-while:
      means: days
      like: [let a little time go by at home, life in the warren carries on for a time, I lie low at home and let things happen,
        I settle back into the daily round, we have a quiet spell, I take some time off, I recuperate at home for a while,
        some time passes in the warren, we stay in until the weather improves, I live my ordinary life for a bit, we enjoy some downtime,
        the days go by peacefully]
    a-season:
      means: season
      like: [skip ahead to next spring, the summer passes, I spend the whole winter at home, jump forward a season, the seasons turn,
        fast forward until the kits are grown, let the rest of the year go by, skip to autumn, wait until my kits have grown up]
    foraging:
      means: foraging
      like: [I organise the warren to gather food, I lead foragers out to stock the larder, we lay in stores for the cold months,
        I set everybody to collecting food for the warren, I work on building up our food supply]
    watching:
      means: watching
      like: [I double the sentries, I organise a proper watch for the warren, I post more lookouts round the burrows,
        I work on the warren's defences, I draw up a guard rota]
    digging:
      means: digging
      like: [I organise the digging of more burrows, we enlarge the warren to ease the crowding, I set everybody to making new chambers]
    ask-food:
      means: food
      like: ["how are our stores?", "will the food hold out?", "is the warren well fed?", "what is left in the larder?", "are we going hungry at home?",
        "can we feed everybody this season?", "how is the warren's food supply?", "have we enough put by for the winter?"]
    ask-crowding:
      means: crowding
      like: ["are there too many of us in the warren?", "have we room for more rabbits?", "is the warren overpopulated?", "are the burrows full?",
        "is the warren outgrowing its burrows?"]
    ask-customs:
      means: customs
      like: ["what laws do we live by?", "what rules does the warren have?", "how are things done in our warren?", "what traditions do we keep?",
        "is anything forbidden in the warren?"]
    ask-residents:
      means: residents
      like: [tell me who the other rabbits in the warren are, "who are my warren mates?", "who makes up our warren?", "who does what in the warren?",
        introduce the rabbits that I live with]
    ask-quarrels:
      means: quarrels
      like: ["who has fallen out with whom?", "is there bad blood in the warren?", "which rabbits cannot stand each other?", "are there any grudges at home?",
        "what tensions are there in the warren?", "who does not get on with each other?", "who is not on speaking terms?"]
    ask-ties:
      means: friends
      like: ["who are my friends in the warren?", "who has a grudge against me?", "who likes me?", "have I made any enemies in the warren?",
        "who are my rivals?", "what do the others think of me?", "who is on my side at home?", "did I inherit any feuds?"]
    ask-trouble:
      means: trouble
      like: ["what hangs over the warren?", "what is the big danger to our home?", "how long does the warren have left?", "what is the long-term threat?",
        "how far has the long trouble got?", "what doom is coming to the warren?", "what is threatening our warren?",
        "what menaces our home in the long run?", "how much time have we before the men get here?"]
    progress:
      means: progress
      like: ["how near am I to my goal?", "what is my goal again?", "how much of the quest is left?", show my progress, "how is the mission going?",
        "what am I trying to achieve?", "how far along are we with this adventure?", "what is my current objective?"]
    giving-up:
      means: give-up
      like: [I refuse this errand, I wash my paws of the whole business, "it is no use, we call off the quest", I want no part in this adventure,
        "somebody else can do this job, not me", I turn my back on the mission, "we admit defeat", I am done with this quest,
        "I tell the chief to find somebody else for it", "I decline the mission", "we have failed, and I stop trying", "this is not my problem, I am out",
        I walk out on the entire business, I leave them all to whatever is coming]
    another-story:
      means: another
      like: [give me another adventure, "can I have a different quest?", "I do not like this story, start another", "skip this adventure",
        "let us play a different plot", "I would like a new mission", "what other adventures are there?", "start the next adventure"]
    handing-on:
      means: hand-over
      like: [I want to play the next generation, let one of my kits take over the story, I pass the torch to my children,
        "I am getting old, and my daughter should carry on", "I would like to switch to playing my son", it is time for my heir to take my place,
        I step back and leave adventuring to the young, "can I play one of my kits?", "I am past it, and hand the story to one of my sons"]
    dying:
      means: die
      like: [I lie down for the last time, "my old heart stops, with my family round me", "I slip away in my sleep and do not wake",
        "the fox has me this time, and that is the end of my life", "my life ends here", "I draw my final breath", "death takes me",
        "my wounds are too much, and everything goes dark for good", "I go to my rest at last, and am no more"]

    friendliness:
      means: none
      like: ["I thank {npc} warmly", "I comfort {npc}", "\"You are a good friend, {npc}.\"", "I ask {npc} to come with me", "I hug {npc}", "I greet {npc}",
        "I chat with {npc}", "I tell {npc} how brave she was", "I give {npc} a dandelion", "\"I am proud of you, {npc}.\"", "I apologise to {npc}",
        "I ask {npc} to help me", "\"I trust you, {npc}.\"", "I play tag with {npc}", "I tease {npc}", "I sit by {npc}", "I tell {npc} a story",
        "\"Will you be my friend, {npc}?\"", "I promise {npc} that I will come back", "I look at {npc}", "\"{npc}, you can stay in our warren.\"",
        "I lick {npc}'s wound", "I miss {npc}", "\"Well done, {npc}.\"", "I show {npc} the way", "I cheer {npc} up", "I follow {npc}",
        "I ask {npc} to keep watch with me", "I try to persuade {npc}", "I try to calm {npc}", "I tell {npc} my secret", "\"You are my best friend, {npc}.\"", "I distract {npc}"]
    confiding:
      means: none
      like: ["\"Come and see what I have found.\"", "\"Will you go with me in the morning?\"", "\"Can you spare me a moment? I need to talk.\"",
        "\"I have never been so tired.\"", "\"I feel dreadful about it.\"", "\"I love the smell of rain.\"", "\"It is good to be home. I missed everybody.\"",
        "\"Do you ever get sad?\"", "\"I never want to leave this place.\"", "\"Come with me, {npc}, there is work to do.\"",
        "{npc} and I watch the clouds", "I sit with {npc} and look at the view", "\"Will you keep me company on watch?\"", "\"I feel so alone sometimes.\""]
    of-others:
      means: none
      like: ["\"{npc}, do you have a mate?\"", "\"{npc}, are you in love with her?\"", "I ask {npc} about her kits", "who is {npc}'s mate?",
        "\"How many kits have you, {npc}?\"", "is {npc} pregnant?", "where is {npc}?", "is {npc} all right?", "is {npc} lying?", "does {npc} know the way?",
        "I ask {npc} what she wants", "{npc} is in love with somebody", "is {npc} my brother?", "can I trust {npc}?", "is {npc} with me?",
        "what does {npc} think?", "I ask {npc} who he loves", "my mate died last winter", "I once loved a buck", "who is my mother?"]
    nursery:
      means: none
      like: [I nurse the kits, I count the kits, I carry the kits to safety, I play with the babies, I look into the nest, I tell the kits a tale,
        "where are the kits?", "are the kits safe?", I dig the kits out, I want to save the kits, "how many kits are there?", I teach my kit to hide,
        I was born in a hutch, I love my kits]
    pausing:
      means: none
      like: [I wait a moment, I rest, I go to sleep, I wait and see what it does, I lie still until it has gone, I wait until dark, I take a nap,
        I lie down in the grass, I close my eyes, I catch my breath, I keep watch, I graze for a while, I hide and wait, I play dead, I faint,
        I am tired to death, I go home, I stay where I am, I listen for a while, I sleep in the burrow, I go to the spring, I collapse exhausted]
    feeding:
      means: none
      like: [I look for something to eat, I am hungry, "is there any food here?", "can I eat this?", I share my food, I gather some clover, I dig a hole,
        I talk to the sentry, I sneak past the sentries, I stamp the alarm, I warn the warren, I block the entrance, "where can we find food?"]
    declining:
      means: none
      like: [I refuse, I refuse to move, no thank you, I walk away, I leave it alone, I turn back, I give up the carrot, I try another way, "we should go",
        I change my mind, I do not want to die, I will not give up, I refuse his offer, I leave him to it, I back away, "let us try something else"]
    wondering:
      means: none
      like: ["what should I do?", "what is here?", "is it safe?", "who is here?", "what are the rules of the game?", "how do dice work?", "how am I feeling?",
        "what is the danger?", "where is the fox?", "how far is it?", "how long will it take?", "what animals hunt rabbits?", "what time is it?",
        "how big is the hole?", "what is happening?", "who did it?", "what do I see?", "how do I get out?", "what is my name?", "are there other warrens?",
        "how do rabbits live?", "what did the chief say?", "who is the chief?", "why is the water rising?", "how close is it?"]
    looking-back:
      means: none
      like: ["what have I done so far?", "what have I accomplished?", "what has happened?", "what am I known for?", "what did I promise?",
        "what have we found out?", end the chapter, "let us stop here for tonight"]
