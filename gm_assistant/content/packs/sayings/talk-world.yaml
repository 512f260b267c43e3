# What NPCs are asked about the world. Those with neither `lines` nor `means` leave it to the words' own topic.
sayings:
  talk:
    advice?:
      like: ["{npc} what should we do?", "\"What do you think we ought to do now?\"", "any ideas {npc}", "\"what would you do\"",
        "got any advice?", "\"What is your counsel, {npc}?\"", what do we do now, "do you have a plan {npc}",
        "\"how do we get out of this\"", I ask her for advice, "{npc} what next", "\"What would you advise?\"", "what now {npc}",
        "\"What do you make of our chances, and what should we try, my friend?\"", how do we get past it, "{npc} how can we get in",
        help me think]
      means: ask.advice
    route?:
      like: ["which way should we go?", "{npc} what do you think of the route", do you know the way,
        "\"{npc}, which road would you take?\"", "\"are we going the right way\"", how much further is it, "{npc} are we nearly there",
        where should we go next, "is there a shortcut {npc}", "\"are we lost\""]
      means: ask.errand
    safe-way?:
      like: ["is there a safer way {npc}?", "\"do you know a way round that avoids the fox\"",
        "\"Is there a path that keeps clear of the men?\"", "{npc} what's the safest way home", how can we get there without being seen,
        "can we go around {npc}", "\"Is there another way round, my friend?\"",
        "\"Do you know a way to the farm that keeps off the road?\"", "{npc} is there a back way",
        "\"Can we get home without crossing the open?\""]
      means: ask.safe-way
    now-or-later?:
      like: ["should we go now or wait?", "\"{npc}, is it better to travel by night or by day?\"", "\"shall we wait until dark\"",
        "\"Ought we to press on, or rest till dawn?\"", "{npc} when is the best time to go", do we stay or go]
      means: ask.timing
    danger?:
      like: ["{npc} is it safe here?", is there anything dangerous around, "\"{npc}, what should I beware of in these parts?\"",
        "\"have you seen any predators\"", "anything hunting nearby?", "{npc} are there any bad guys here", is the coast clear,
        "\"{npc}, what should we watch out for?\""]
      means: ask.danger
    omen?:
      like: ["\"did you hear that?\"", do you smell that, "{npc} what was that noise", "\"What do you make of these tracks?\"",
        "do you smell smoke {npc}", "\"can you see anything\"", what's making that happen, "\"Do you feel it too, {npc}?\"",
        what do you think that means, "\"{npc}, what do you hear?\"", "\"what can you smell\"", "\"Is something behind us?\"",
        "\"What do you make of that path, {npc}?\"", what happened here, "\"{npc}, what has frightened the birds?\"",
        I ask about the noise, "\"What made those marks, do you think?\"", "{npc} who left these prints",
        "\"Why do you think nobody has touched it?\"", "who do you think did this {npc}"]
      means: ask.omen
    refuge?:
      like: ["{npc} where can we hide?", is there anywhere to shelter, "\"{npc}, where might one lie up for the night?\"",
        "\"know a good hiding place\"", where's the nearest hole, "{npc} where can i sleep"]
      means: ask.refuge
    food?:
      like: ["\"where can I find food?\"", is there any good grass near here, "\"Where is the best grazing, {npc}?\"",
        know anywhere to eat, "what is there to eat around here {npc}", I ask about food, do you know where the carrots are]
      means: ask.food
    water?:
      like: ["where can I get a drink?", "{npc} is there water near here", "\"Where is the nearest stream?\"",
        "do you know where there's a pond {npc}"]
      means: ask.water
    news?:
      like: ["\"any news?\"", what's new, "\"Have you seen anything strange lately, {npc}?\"", heard any gossip,
        "what's going on around here {npc}", "\"What has happened while I was away, my friend?\"", what do you know,
        "{npc} did i miss anything", what did you see, "\"{npc}, did anything happen in the night?\"",
        I ask the guard if he has seen anything]
      means: ask.news
    here?:
      like: ["\"what is this place?\"", where are we, "{npc} tell me about this place", "\"What manner of country is this?\"",
        "what's it like here {npc}", "\"What do they say about this place, my friend?\"", "\"Has this place a story?\""]
      means: ask.here
    others?:
      like: ["{npc} are there other rabbits here?", who else lives here, "\"{npc}, is there anybody else?\"", "\"is anyone with you\"",
        where is everybody, "{npc} have you seen any other rabbits"]
      means: ask.others
    where-they-went?:
      like: ["where did they all go?", "\"Do you know what became of the rabbits who lived here, {npc}?\"", why did the others leave,
        "what happened to this warren {npc}", "\"Have you heard where that warren went, my friend?\"", why is it empty,
        "{npc} where did the other bunnies go"]
      means: own
      lines:
        - They went by night, all together, and away from the men. Nobody was chasing them. I only saw the flattened grass, next morning, going on over the hill.
    mens-plans?:
      like: ["what are the men planning?", "{npc} what are the humans doing here", "\"What do the men mean by these stakes?\"",
        "what are those people building {npc}", "\"do you know anything about what I'm looking for\"", where can I find what we came for,
        "\"Have you heard anything of what we are seeking, {npc}?\"", do you know why the men are here,
        "\"{npc}, what have you seen of the men's doings?\"", I ask what it knows about the rabbit we are looking for]
      means: ask.errand
    weather?:
      like: ["will it rain?", "what's the weather going to do {npc}", "\"Do you think there is a storm coming, my friend?\"",
        is it going to snow, "{npc} how cold will it get tonight"]
      means: ask.weather
    floods?:
      like: ["{npc} does it flood here?", "\"How often does the water come up?\"", "what happened in the flood {npc}",
        "\"Do you remember the great storm, my friend?\"", how high did the water get, "{npc} was it a bad winter",
        what happened in the fire]
      means: own
      lines:
        - It was bad once, in my time. It came in the night, faster than you would think, and whoever had kept to the high side was still there in the morning. I have kept to the high side since.
    why?:
      like: ["why {npc}?", "\"why not\"", how come, "\"How do you know that, {npc}?\"", what do you mean, "why is that {npc}",
        "\"But why should that be, my friend?\""]
      means: ask.why
    more?:
      like: ["\"tell me more\"", go on, "{npc} and then what happened?", what else, "\"{npc}, what then?\"", "\"anything else\"",
        is that all]
      means: ask.more
    about-a-rabbit?:
      like: ["what do you think of {npc}?", "have you seen {npc}", "where is {npc}", "Do you know {npc}?",
        "\"{npc}, have you come across my sister?\"", "is {npc} alive", when did you last see him, "{npc} is she safe",
        have you seen my mum, "do you like {npc}", "\"who is the chief\"", "\"Did you ever meet my brother?\"",
        "\"Is he still living, {npc}?\"", "\"Has anyone seen my mother today?\"", "where did {npc} go", "You knew {npc}?",
        "\"Where was she, when you saw her?\"", "is {npc} ok", "\"Have you any word of him?\""]
      means: unnamed
      lines:
        - I wish I could tell you. I have seen nothing myself, and I will not guess at a thing like that. I shall ask everybody I meet.
    about-a-threat?:
      like: ["\"what do you know about the fox?\"", when does the owl hunt, "{npc} is the dog friendly", how do I get past the cat,
        "where does the stoat live {npc}", "\"have you seen the farmer\"", tell me about badgers, "{npc} is the hawk still there",
        "\"How does the fox find us?\"", "what does the cat want {npc}", "\"where did the man go\"", will the owl come back,
        "\"What is the weasel afraid of, {npc}?\"", "\"When does the farmer come round?\""]
    about-a-place?:
      like: ["how do I get to the orchard {npc}?", "\"what's at the farm\"", who lives in the old barn, "{npc} is the wood far",
        tell me about the pond, "do you know the way to the meadow {npc}", "\"is the lane safe\"", "\"How far is the chalk pit?\"",
        "{npc} have you been to the farmyard", "\"What is the marsh like?\"", "which way is the lane {npc}"]
    about-a-thing?:
      like: ["what is that thing {npc}?", "\"is this mushroom safe to eat\"", where can I find a carrot, "{npc} what's in the shed",
        who left this here, "what is the wire for {npc}", "\"is the gate open\"", is the water deep, "{npc} how many holes are there",
        what's that shiny thing, "\"{npc}, do you know what this is?\"", "\"what are those for\"", can we eat these berries,
        "\"What lies under the slab, {npc}?\"", who made this hole]
