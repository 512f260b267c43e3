# What NPCs are asked about themselves. docs/content.md says what `means` and the speakers' tags are.
sayings:
  talk:
    name?:
      like: ["\"what is your name?\"", whats ur name, "{npc} who are you?", "\"What do they call you?\"",
        "\"{npc}, might I know whom I am speaking to?\"", "\"do you have a name\"", I ask the stranger her name,
        "\"And who might you be, {npc}?\"", "\"What are you called?\"", "and you are {npc}?", "\"whats your name little guy\"",
        "\"Have you a name?\"", "\"Do you have a name, little one, {npc}?\"", I ask about his name, "\"{npc}, what should I call you?\"",
        "\"How shall I address you, my friend?\""]
      means: ask.name
    name-and-home?:
      like: ["\"{npc}, who are you, and where are you from?\"", "\"what's your name and where do you live\"",
        "\"Tell me about yourself.\"", "{npc} who are you and what are you doing here", "\"What is your story?\"", I ask him about himself,
        "\"Who might you be, and is this your home, my friend?\""]
      means: ask.introduction
    origin?:
      like: ["{npc} where are you from?", where do you live, "do you live around here {npc}?", "\"Where were you born, my friend?\"",
        where is your house, "\"Have you a warren of your own, {npc}?\"", is this your home, I ask her where she comes from,
        "\"where do you sleep\""]
      means: ask.origin
    role?:
      like: ["\"what do you do?\"", what is your job, "\"What is your place in the warren, {npc}?\"", whats your work here,
        I ask him what he does, "\"are you a guard or something\""]
      means: ask.role
    doing?:
      like: ["what are you doing?", "{npc} whatcha doing", "\"What brings you out here?\"", "why are you here {npc}",
        "\"What are you doing so far from home, and all alone, my friend?\"", what are you up to, "{npc} why are you sitting there",
        I ask what she is doing here]
      lines:
        - Thinking, mostly, and eating between thoughts. I had not meant to be so long about it. I am glad of the company.
        - I came for a bit of quiet, and got rather more than I wanted. You can stay.
        - {text: "Waiting for you, though I would not have said so. Come and sit by me.", fits: [kin]}
        - {text: "Looking for my dinner, and seeing that I am not anybody else's. It fills the day.", fits: [creature]}
    going?:
      like: ["where are you going?", "{npc} where are you off to", "\"Which way are you bound?\"", "are you going somewhere {npc}",
        "\"where are you headed\""]
      lines:
        - Nowhere that won't keep. I had thought of {beyond}. Why, where are you going?
        - {text: "Wherever you are, I had supposed.", fits: [fond]}
        - {text: Only round and about. I never go further than I can get back from., fits: [creature]}
    age?:
      like: ["how old are you {npc}?", "\"are you a baby\"", "\"How many winters have you seen?\"", "{npc} are you old",
        when is your birthday, "what age are you {npc}"]
      means: ask.age
      lines: [{text: We don't count. Old enough to know a rabbit when I see one., fits: [creature]}]
    family?:
      like: ["{npc} do you have a family?", have you got brothers or sisters, "where is your mum {npc}",
        "\"Have you no kin living, my friend?\"", tell me about your mother, "{npc} who are your parents", I ask him about his family,
        "do you have a mommy and daddy {npc}", "\"Is any of your family living, my friend?\"", do you have a sister,
        "{npc} where are your parents"]
      means: ask.family
      lines: [{text: "Dozens, somewhere. We are not a kind that visits.", fits: [creature]}]
    kits?:
      like: ["\"do you have kits?\"", have you got any babies, "\"Have you ever had a litter, {npc}?\"", do you want children some day,
        "how are your babies {npc}"]
      means: ask.kits
      lines: [{text: "Every spring. They eat, and then they leave, and I have a sit down.", fits: [creature]}]
    mate?:
      like: ["\"do you have a mate?\"", are you married, "{npc} have you got a boyfriend", "\"Is there anyone special?\"",
        "\"{npc}, have you ever been in love?\"", "\"who do you have a crush on\"", do you have a girlfriend]
      means: own
      lines:
        - There was somebody, one spring. I waited for the right moment, and it went by without stopping.
        - I have had my eye on somebody for two moons. Any day now I shall say good morning.
        - {text: "Ugh. No. Do you?", fits: [kit]}
    friends?:
      like: ["do you have any friends?", "who is your best friend {npc}", "\"Have you nobody to keep you company, my friend?\"",
        are you all by yourself, "{npc} are you lonely", "\"Do you not get lonely out here?\"", "are you alone here {npc}",
        "\"Do you not find it lonely, my friend?\"", don't you have anyone to play with]
      lines:
        - I have been by myself more than I like. It is a long while since anybody sat and talked, as you are doing.
        - {text: "I have you. I was lonely before, and did not know that was what it was.", fits: [fond]}
        - {text: "I keep myself to myself. But it is not bad, being spoken to.", fits: [creature]}
    span?:
      like: ["\"how long have you been here?\"", when did you get here, "\"Have you lived here long, {npc}?\"",
        how long have you been waiting, "have you been out here all night {npc}"]
      means: ask.span
      lines: [{text: "All my life, and I have not seen the whole of it yet.", fits: [creature]}]
    been-here?:
      like: ["\"have you been here before?\"", "\"Do you know this place?\"", "\"You have come this way before, have you not, {npc}?\"",
        is this your first time here, "have you ever been this far {npc}", "\"What befell you in this place, my friend?\"",
        why don't you like it here]
      lines:
        - Once. Something went over, very low, and I spent till dark in {refuge} with my eyes shut. So I know where that is, at least.
        - I have passed through, faster than I meant to. If it comes to that again, make for {refuge}.
        - {text: "All my life, or it feels so. I could find {refuge} in my sleep, and have.", fits: [home]}
        - {text: "I know every crumb of it. If you need to be out of sight, there is {refuge}.", fits: [creature]}
    skill?:
      like: ["what are you good at?", "{npc} do you have any special skills", whats your superpower, "\"{npc}, what is your gift?\"",
        "\"what can you do best\"", "\"Have you any talent that might serve us?\"", "{npc} can you do any tricks",
        "\"What are you best at?\"", "are you good at anything {npc}"]
      means: own
      lines:
        - I can keep still longer than anyone I know. A wren once started a nest on me.
        - I hear things a moment before other rabbits do. Put me on watch, and you will see.
        - I never forget a way, once I have run it. Send me ahead some time.
        - {text: Not being noticed. You would be surprised what gets said in front of me., fits: [creature]}
    swim?:
      like: ["\"can you swim?\"", are you a good swimmer, "{npc} do you like water", "\"Have you ever crossed a river?\"",
        "do you know how to swim {npc}"]
      means: own
      lines:
        - I can, if the other choice is worse. Nose up, and kick as if you were running. I don't say I like it.
        - I can't, or I never have. I should want somebody beside me, the first time.
        - {text: Well enough for my own purposes. I would not ask a rabbit to copy me., fits: [creature]}
    fast?:
      like: ["\"are you fast?\"", can you run fast, "{npc} how high can you jump", are you strong, "can you dig {npc}",
        "\"Are you any good in a fight, my friend?\"", can you keep up]
      means: own
      lines:
        - Well enough to be here still. I am better when something is behind me.
        - Middling, and I don't give up. It comes to the same thing in the end.
        - {text: "In my own way. It is not a rabbit's way, but I am still here.", fits: [creature]}
    fly?:
      like: ["can you fly {npc}?", "\"what is it like to fly\"", how do you fly, "{npc} can you teach me to fly", do you have wings,
        "\"{npc}, what does the world look like from up there?\""]
      lines:
        - Only downwards, and not for long. I have often thought it must be restful, up there.
        - {text: "Of course. You lean on the air, and it leans back. I could go up and scout for you, if you asked.", fits: [bird]}
        - {text: Not I. Those that have wings say that it is mostly hard work., fits: [creature]}
    favourite-food?:
      like: ["\"what is your favourite food?\"", what do you like to eat, "{npc} whats the yummiest thing ever", "\"What do you eat?\"",
        "what's the best thing you ever tasted {npc}", "\"what do you have for breakfast\""]
      means: ask.likes
    likes-food?:
      like: ["do you like carrots?", "{npc} do you like apples", "\"Are you fond of clover?\"", "do you eat lettuce {npc}",
        "\"have you ever tried cake\"", do you like pickles, "{npc} do you like dandelions"]
      lines:
        - I will try anything once, and most things until they are gone. Why, have you got some?
        - {text: "It is not what I was brought up on. But I would have a nibble, to be civil.", fits: [creature]}
    favourite-colour?:
      like: ["{npc} what is your favourite colour?", whats your fav color, "which colour do you like best {npc}", "\"do you like pink\"",
        do you like blue or green]
      means: own
      lines:
        - Green. The wet kind, just after rain. But I have never met a colour that I disliked.
        - Dandelion yellow. It is the only colour that you can see a long way off and then eat.
        - The blue that comes just before dark, when we all go up to feed.
    favourite-place?:
      like: ["where is your favourite place?", "{npc} what is the best place you have been", "\"Where are you happiest?\"",
        "where do you like to go {npc}", "\"whats your favorite spot\""]
      means: own
      lines:
        - There is a root I know, with a dip under it just my shape, where the sun comes first. I might show you one day.
        - Anywhere with a bank behind me and a long view in front.
    favourite-thing?:
      like: ['"What do you love most of all?"', '"What do you like best, {npc}?"',
        "what is your favourite thing to do?", "{npc} what do you do for fun", whats your favorite game,
        "what are your hobbies {npc}", "\"What makes you happy, my friend?\"", what's your favourite animal,
        "{npc} what is your favourite season", what do you like]
      means: own
      lines:
        - Lying flat out on a warm bank in early summer, with other rabbits about and none of them talking. I like that better than anything.
        - Chasing about in long grass on a summer evening, with a friend, for no reason. I am supposed to have grown out of it.
        - {text: A full belly and a dry spot. I have never understood what else there is., fits: [creature]}
    dislikes?:
      like: ["what do you hate {npc}?", "\"what don't you like\"", what is your least favourite thing, "\"What makes you angry, {npc}?\"",
        what annoys you, "is there anything you can't stand {npc}"]
      means: own
      lines: ["Wet feet, and being told that it could be worse.", Thistles that look soft. And rabbits who stamp for a joke.]
    fear?:
      like: ["\"what are you afraid of?\"", what scares you, "{npc} whats your biggest fear", "\"What is it that you dread most?\"",
        "are you scared of anything {npc}", I ask her what she fears, are you scared of the dark]
      means: ask.fear
    want?:
      like: ["\"what do you want?\"", what do you wish for, "\"What would you ask for, if you could have anything, {npc}?\"",
        do you need anything, "what is your dream {npc}", "\"What is it that you long for, my friend?\"", what would you like,
        "{npc} can I help you", "\"Is there anything I can do for you?\"", "what do you want in return {npc}",
        "\"What is your price, my friend?\"", "\"Is there nothing that I can do for you in return?\"",
        "\"What is it that you really want, {npc}?\"", "\"Is there anything we can do in return?\""]
      means: ask.want
    troubled?:
      like: ["what's wrong {npc}?", "\"why are you sad\"", "\"What is weighing on you?\"", "{npc} whats the matter", why are you crying,
        "\"{npc}, you seem out of sorts. What is it?\"", "\"is something bothering you\"", what's on your mind,
        "\"You are very quiet, {npc}.\"", why the long face, "\"{npc}, is anything the matter?\"",
        "\"Is something troubling your mind, my friend?\"", you look sad, "{npc} why are you so grumpy", "\"What is it, dear?\"",
        "what are you worried about {npc}", "\"What keeps you awake, my friend?\""]
      means: ask.want
    secret?:
      like: ["{npc} do you have a secret?", tell me a secret, "\"{npc}, what are you not telling me?\"", "\"are you hiding something\"",
        what are you keeping from me]
      means: ask.secret
    honest?:
      like: ["{npc} are you lying?", is that true, "can I trust you {npc}?", "\"are you sure\"", "\"Do you swear that it is so?\"",
        "{npc} really??", are you telling the truth, "are you tricking me {npc}"]
      means: ask.honest
    past?:
      like: ["\"what happened to you?\"", "\"Why did you leave your warren?\"", "{npc} what was the quarrel about",
        why were you driven out, "why did you run away {npc}", "\"What was your old life like, my friend?\"", how did you end up alone,
        "\"What did you fall out over, {npc}?\"", what happened to your old home, "\"{npc}, what made you leave them?\"",
        "\"What did you and the others differ over, my friend?\"", "\"Who drove you out?\""]
      means: own
      lines:
        - I said that the runs were too near the men's ground, and said it too often. I was right, which they liked even less.
        - There was a hard winter, and not enough, and somebody had to be in the way. I left before I was asked twice.
        - {text: "You know most of it, and the rest was before your time. I was young, and I would not be told.", fits: [kin]}
        - {text: "Nothing that does not happen to all of us. A bad winter, a move, and a worse neighbour.", fits: [creature]}
    scar?:
      like: ["\"what happened to your ear?\"", how did you get that scar, "{npc} why do you limp", "\"Who gave you that wound?\"",
        "how did you hurt your foot {npc}", "\"what happened to your tail\"", who did this to you]
      means: own
      lines:
        - Wire. I went under it in the dark, in a hurry, and it kept a bit. It aches before rain.
        - Another rabbit, over a hole that neither of us wanted by the end. It has healed better than my temper.
        - {text: "Something bigger, and I did not stay to ask its name.", fits: [creature]}
    childhood?:
      like: ['"What is your earliest memory?"', '"What is the very first thing that you can remember, {npc}?"',
        "\"what were you like as a kit?\"", "\"Tell me about when you were young.\"", "{npc} what was it like when you were little",
        what is your earliest memory, "\"{npc}, what is your happiest memory?\"", "\"do you remember the old days\""]
      means: own
      lines:
        - I remember the first time I came up. I had thought the roof was as high as things went. I sat down and sneezed.
        - We lay in a heap, and I was the one at the bottom. I have never been so warm since, or so sure of anything.
    dreams?:
      like: ["{npc} what do you dream about?", did you sleep well, "\"{npc}, do you ever have bad dreams?\"",
        "\"did you have a nightmare\"", do you dream]
      lines: ["I sleep with one ear up, and dream that I am running, and for once it is not from anything. Do you?"]
    regret?:
      like: ["{npc} do you have any regrets?", "\"What is the worst thing you ever did?\"", "\"{npc}, is there anything you would undo?\"",
        "\"what do you miss most\"", "\"Do you miss your old home?\"", "{npc} do you miss them", do you ever think of going back]
      means: own
      lines:
        - Most evenings, about this time. There was somebody I never said goodbye to. You carry it, and after a while it is just your shape.
    frightened-by?:
      like: ["what frightened you {npc}?", "\"What was it that startled you so, my friend?\"", what did you see that scared you,
        "{npc} why did you stamp", why did you run, "what made you jump {npc}"]
      lines:
        - A shape, low down, where there had not been a shape. My feet had decided before I was asked. It may have been nothing, but I could not afford to find out.
    why-follow?:
      like: ["why are you following me?", "{npc} were you spying on me", "\"Why did you come with me?\"", "why are you helping me {npc}",
        "\"Why did you come all this way, my friend?\"", were you waiting for me, "{npc} did you come looking for me"]
      lines:
        - You looked as if you knew where you were going. It is a long time since I saw anybody look like that.
        - {text: Somebody has to see that you get home. And it is dull without you., fits: [fond]}
    ruler?:
      like: ["are you the queen?", "{npc} are you the king", are you the boss here, "are you in charge {npc}",
        "\"Are you somebody important, my friend?\"", are you a princess, "{npc} are you magic"]
      lines:
        - Me? No. I am somebody that things happen to. But it is nice to be asked.
        - {text: "Nothing so grand. But I will do to be going on with, and you may bow if you like.", fits: [creature]}
    what-like?:
      like: ["\"what is it like being you?\"", what's it like to be a frog, "\"Is it hard, being so small, {npc}?\"", why are you so slimy,
        "why do you have spikes {npc}", "\"why are you so big\"", how do you make honey, "{npc} why do you live in the water"]
      lines:
        - It is mostly listening, with meals. I expect you find the same.
        - {text: "It is how we have always been, and it suits us. I have often wondered how you manage, with those ears and no shell or feathers.", fits: [creature]}
    friendly?:
      like: ["are you friendly {npc}?", "\"are you nice\"", "\"Do you mean us any harm?\"", "{npc} will you hurt me", do you bite,
        "are you going to eat me {npc}", "\"Friend or foe, my friend?\"", do you sting]
      lines:
        - I mean no harm, if you don't. I have not the build for it.
        - {text: Not unless I am sat on. I have no quarrel with rabbits., fits: [creature]}
    belief?:
      like: ["{npc} do you believe in the old stories?", "\"What becomes of us when we die?\"", "where do rabbits go when they die {npc}",
        "\"Do you think the dead can hear us, my friend?\"", is there a heaven, "\"Why must such things happen, {npc}?\"",
        "\"What is it all for?\"", "do you think he is watching over us {npc}"]
      lines:
        - My mother said that there is a field with no edges, and nothing in the sky but weather. I don't know. I talk to mine anyway, and it does me good.
        - I think they go into the grass, and the grass goes into us. So nobody is ever very far off.
    stars?:
      like: ["what are the stars?", "{npc} why is the sky blue", what is the moon made of, "where does the sun go at night {npc}",
        "\"where does rain come from\"", "\"What do you suppose lies beyond the hills?\"", "{npc} have you ever seen the sea"]
      lines:
        - I was told that it is all one great burrow, and the sky is the roof, and the lights are where somebody has dug through. I have never been far enough to check.
    humans?:
      like: ["{npc} what do you think of humans?", why do men hate us, "\"{npc}, have you ever seen a man up close?\"",
        "\"are people bad\"", why do humans do such things]
      lines:
        - I don't think they hate us. I think they hardly know that we are here, and that does more damage. They look only in front, so keep to the side.
    can-you?:
      like: ["can you sing?", "can you climb trees {npc}", "\"can you count\"", do you know how to read, "{npc} can you whistle",
        can you dance, "can you see in the dark {npc}", "\"can you do a backflip\"", can you do a cartwheel,
        "\"Could you squeeze through there, {npc}?\"", can you wiggle your ears]
      lines: ["After a fashion, and not with anybody watching. You go first, and I will see how it is done."]
    have-you-ever?:
      like: ["have you ever seen anything like it {npc}?", "\"have you ever done this before\"", "\"Have you ever had an adventure?\"",
        "{npc} have you ever been chased", did you ever get lost, "have you ever been caught {npc}"]
      lines: ["Once, or something very like it, and I came home thinner. It is better with two."]
