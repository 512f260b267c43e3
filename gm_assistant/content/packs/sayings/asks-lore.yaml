# Questions about rabbits and their world. An answer that means `lore` is kept for good, and one that means `local` for the place.
sayings:
  questions:
    warren-like:
      means: lore
      like: ["what is the warren like?", tell me about my home, describe our warren, "what's it like where I live?", whats my house like,
        "What manner of place is home?"]
      lines:
        - Thirty-odd holes in a dry bank, joined underneath by more runs than anybody has counted. It is warm, crowded and smells of everyone you know.
    warren-history:
      means: lore
      like: ["who founded the warren?", "how old is our warren?", "what is the history of the warren?", "how did we come to live there?",
        "who dug the first burrow?"]
      lines:
        - It was begun by one doe, heavy with kits, who had walked three nights from somewhere worse. Her burrow is still there, and nobody sleeps in it.
        - Nobody is sure. The deepest runs were there before the first of your line, and the claw marks in them are not quite a rabbit's.
    warren-name:
      means: home.name
      like: ["what is our warren called?", "what's the name of my home?", does the warren have a name, "what do we call our warren?"]
      lines:
        - Those who live there call it Home, and other warrens call it That Lot. If you have a better name for it, say so, and it will stick.
    my-burrow:
      means: lore
      like: ["what's my burrow like?", "where do I sleep?", "where is my own burrow?", what does my bedroom look like,
        "who do I share a burrow with?"]
      lines:
        - Third turning down, with a root across the roof that you have learned to duck. It is dry, and there is room for one more if they are a friend.
    other-warrens:
      means: lore
      like: ["what other warrens are there?", "where is the nearest other warren?", "who are our neighbours?", "where do other rabbits live?",
        "who are our rivals?"]
      lines:
        - There is one two nights' journey off, big and well ordered, whose patrols come further every year. There was another, nearer. It is not talked about.
    belief:
      means: lore
      like: ["what do rabbits believe?", "who do rabbits pray to?", "what gods do we have?", "who made the world?", what is our religion,
        "who made rabbits?"]
      lines:
        - "That the sun made everything in one morning, and the rabbit last, out of what was left: ears, legs and wits. Rabbits thank it at dawn, briefly, with their mouths full."
    afterlife:
      means: lore
      like: ["what happens when a rabbit dies?", "where do dead rabbits go?", "who is the Black Rabbit?", is there a bunny heaven,
        "what comes after death?", "why do we have to die?"]
      lines:
        - They say that the Black Rabbit comes, who is never in a hurry, and calls you by your name. Where the two of you go, nobody has come back to spoil.
    mourning:
      means: lore
      like: ["how do rabbits mourn?", "what do we do for the dead?", "how should I say goodbye to him?", "what is a rabbit funeral like?",
        "what words are said over the lost?"]
      lines:
        - One stamp, all together, and then a silence as long as an answer would take. After that everybody feeds, and the best patch is left uneaten.
    customs:
      means: home.customs
      like: ["what customs does the warren have?", "what are our traditions?", "what laws do rabbits keep?", "what are the rules of the warren?",
        "what festivals do we celebrate?"]
      lines:
        - The youngest goes out first at dusk, and is thanked for it afterwards. And nobody says the name of a rabbit who is out, until they are back.
    greeting:
      means: lore
      like: ["how do rabbits greet each other?", how do bunnies say hello, "what's the polite way to approach a stranger?",
        "how should I address the chief?"]
      lines:
        - Stop a length away, lower your ears, and let them smell you first. Then touch noses. Anything said after that counts as manners.
    friendship:
      like: ["how do I make friends?", "how can I get her to like me?", "how do I win his trust?", "how can I cheer them up?", how do i say sorry,
        "how do I make it up to her?", "how do I cheer {npc} up?", "how can I get {npc} to trust me?", "how do I help {npc}?"]
      lines:
        - Ask what they want, and listen to the answer. After that a gift helps, and so does grooming the place behind the ears. A kept promise is best of all.
    courtship:
      means: lore
      like: ["how do rabbits court?", "how do I find a mate?", how do bunnies get married, "what does a doe look for in a buck?",
        "how do rabbits show love?"]
      lines:
        - There is a good deal of running in circles, and one of you jumps over the other. If you are both still there afterwards, feeding side by side, it is settled.
    kits:
      means: lore
      like: ["where do baby rabbits come from?", "how many kits are in a litter?", "how fast do kits grow?", what are baby bunnies like,
        "when do kits leave the nest?"]
      lines:
        - They come four or five at a time, blind and bare, in a nest of their mother's fur. In a moon they are above ground and underfoot.
    games:
      means: lore
      like: ["what games do rabbits play?", what do bunnies do for fun, "what do the kits play at?", "how do we pass the winter evenings?"]
      lines:
        - Fox-and-freeze, king of the molehill, and a guessing game with pebbles under a paw, at which the old ones cheat. And stories, always.
    songs:
      means: lore
      like: ["what songs do rabbits sing?", sing me a song, "what lullaby did we learn?", "how does the old rhyme go?", say a poem]
      lines:
        - "The one that every kit knows goes: \"Low in the clover, quick in the rye, one for the burrow and one for the sky.\" It is hummed, mostly, with the mouth full."
    joke:
      like: [tell me a joke, say something funny, "do you know any riddles?", make me laugh, give me a riddle]
      lines:
        - What has four legs in the morning, four legs at noon, and none that you can see at dusk? A rabbit who heard something. The kits think it very good.
        - A fox asked a rabbit the way to the warren. "Follow me," said the rabbit, and they are still going.
    diet:
      means: lore
      like: ["what do rabbits eat?", what's a bunny's favourite food, "what do we live on?", "what do rabbits eat in winter?",
        "what is the best thing a rabbit can eat?"]
      lines:
        - Grass, nine mouthfuls in ten. Clover and dandelion when they can be had, bark in a bad winter, and anything at all from a garden.
    lifespan:
      means: lore
      like: ["how long do rabbits live?", "how old can a rabbit get?", "what counts as old for a rabbit?"]
      lines:
        - Two summers is a fair life, and three a long one. A rabbit of four is consulted about everything.
    abilities:
      means: lore
      like: ["how fast can a rabbit run?", "how high can I jump?", "how far can I hop?", how fast am I, "how far can rabbits hear?",
        "what can rabbits do?"]
      lines:
        - For fifty hops you are faster than almost anything, and you can turn in your own length. You can jump three rabbits high, and hear a beetle change its mind.
    ears:
      means: lore
      like: ["why do rabbits have long ears?", "why is my tail white?", why does my nose twitch, "why do bunnies hop?", "why do we have whiskers?"]
      lines:
        - The story is that the first rabbit was last in the line when gifts were given, and took whatever would help with leaving. Every part of you is for noticing, or for going.
    thumping:
      means: lore
      like: ["why do rabbits thump?", "how do I warn the others?", "what does a stamp mean?", "how do rabbits signal danger?"]
      lines:
        - One stamp of the hind foot means look up. Two means get below. It carries through the ground further than any voice.
    enemies:
      means: lore
      like: ["what hunts rabbits?", "who are our enemies?", what animals eat bunnies, "what is the worst enemy a rabbit has?",
        "why does everything want to eat us?"]
      lines:
        - "Fox and stoat on the ground, owl and buzzard above it, and men with their dogs and wires. It is a compliment of a kind: everybody wants a rabbit."
    allies:
      means: lore
      like: ["which animals are friendly?", "what creatures can we trust?", "who are a rabbit's friends?", "which animals are safe to talk to?"]
      lines:
        - Anything that is hunted too. Mice know the ground, blackbirds give the alarm for everybody, and a hare will tell you the truth, rudely.
    warren-faring:
      means: home.fortunes
      like: ["how is the warren doing?", "how are things at home?", "how is everyone getting on?", "what's the mood in the warren?",
        "how are the others?"]
      lines:
        - Well enough, and anxious, which is how a warren likes to be. The talk is mostly of {aim}.
    reward:
      means: lore
      like: ["what's my reward?", "what do I get for this?", what's the prize, "what's in it for me?", "how will they thank me?"]
      lines:
        - First turn at the clover, a place in the warm middle of the heap, and your name in a story. Rabbits have nothing better, and want nothing else.
    my-place:
      means: lore
      like: ["what's my job in the warren?", "what is my rank?", "what do I do all day at home?", "where do I stand among the others?",
        "what do the others think of me?"]
      lines:
        - "You are the one who gets sent: not big enough for the guard, and too handy to waste. They think more of you than they let on."
    nursery:
      means: lore
      like: ["where do the kits sleep?", "where are the babies kept?", where is the nursery, "where does the chief sleep?",
        "where do the elders live?"]
      lines:
        - In the deep, dry middle of the warren, two turns down from any door. The very young and the very important are kept in much the same place.
    healer:
      means: home.healer
      like: ["who looks after the sick?", "who knows about herbs?", who is the warren's doctor, "who do we go to when we're hurt?"]
      lines:
        - There is always one old rabbit who knows which leaf is for what. Ask at home for the healer, and be ready for something bitter.
    calendar:
      like: ["what day is it?", what's the date, "what year is it?", "what day of the week is it?"]
      lines:
        - It is today. Rabbits have also heard of yesterday, and do not count on tomorrow.
    what-to-say:
      like: ["what should I say to her?", "how do I break the news?", "what do I tell the chief?", "how should I put it?",
        "what can I say to convince them?"]
      lines:
        - "The plain truth first, and then what you want of them. If you know what they want, offer that too: it is worth more than any speech."
    telling-apart:
      like: ["how do I tell which is the right one?", "how would I know if it was poisoned?", "how can I tell them apart?",
        "how do I know it's safe?", "how can I be sure?"]
      lines:
        - By nose, and then by the smallest possible taste. Say that you sniff or study it, and the dice will tell how much you make out.
    finding:
      like: ["how do I find her?", "how can we track him down?", "where should I start looking?", "how do I pick up the trail?",
        "how do we search for the lost one?"]
      lines:
        - "Go to where they were last, and put your nose down. Failing that, ask something small that sits still all day: they see everybody go by."
