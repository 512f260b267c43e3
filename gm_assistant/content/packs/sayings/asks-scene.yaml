# Open questions about the scene and the errand. gm/knowing.py answers each by what it `means`.
sayings:
  questions:
    advice:
      means: advice
      like: ["what should I do?", hint, give me a clue, "I'm stuck, any ideas?", what do i do now i dont know,
        "What would a wise rabbit do in my place?", "what are my options?", "what do you suggest?", "how do I get out of this?",
        "what's my best move here?", what can i do here, help me think of something, "what's the plan?", "what would you do?", "any advice?",
        what's the smart thing to do, "what should we try next?", "how should I handle this?", I have no idea what to do, "suggestions?",
        what choices have I got, "what ought I to do first?", what am i allowed to do, "what's the smartest play?", wat shud we do]
    use:
      means: use
      like: ["what could I use here?", "what is there that might help me?", "what's useful around here?",
        "What is to hand that I could turn against it?", "what can I make use of?", "what have I got to work with?", "what could give me an edge?",
        "what could I distract it with?", what here would make a good trick, "what can I use against it?", "what could I use to my advantage?",
        "what is lying around that's handy?", "what tools or objects could help?", "what could I block it with?", "how could I use the things here?",
        what resources do I have nearby, "what could serve as a decoy or bait?", "what could help me get it open?", "what here might help free him?",
        "what can I exploit?"]
    here:
      means: here
      like: ["where am I?", "what's around me?", "what can I see from here?", "what does this place look like?", describe my surroundings,
        what is there here, "What lies about me, as far as I can see?", "what's in this place?", "what else is here?", "what do I see?",
        "what's over there?", what is nearby, "where are we now?", "what things are in sight?", "what else do I notice?", "how far can I see?",
        "what's the view like?"]
    company:
      means: company
      like: ["who is here?", "who's with me?", "who else is around?", who came along with me, "who can I talk to here?",
        "Who is there to keep me company?", which of my friends are here, "who is nearby?", "who's still with us?", who is in my party,
        "where are my friends?", where is everybody, "who is missing?", "who came with me?", who's not here]
    ways:
      means: ways
      like: ["which ways can I go?", "what are the ways out of here?", "where can I go from here?", "which paths lead away from this place?",
        what exits are there, "where do the paths go?", "which way now?", where do we go next, "which direction should I head?",
        "which ways lead out of the field?", "what places are next to this one?", "what routes are open to me?", "where else could we travel?",
        which way do I go, "how many ways out of here are there?", "what's the best way out?", "how do I get out of this place?"]
    route:
      means: route
      like: ["how do I get to the orchard?", "how far is it to the barn?", "what lies between here and the warren?", "what's the quickest way back?",
        "how much further is it?", "how long will it take to get there?", "what's the shortest route to the pond?", how far have we still to go,
        "Where does the way to the wood lie?", "where is the farm from here?", "how far away is the warren?", "what's in between us and home?",
        "how many stops until we arrive?", "how do we reach the meadow?", which way to the garden, "what's the best way to get there?",
        "how many stages is it to the farm?", "how many places must we cross?", "what's in our way?", "what is blocking the way?",
        "which way is home?", "what lies along the way?"]
    safer:
      means: safer
      like: ["which way is safer?", "what's the safest route home?", "which is less dangerous, the lane or the field?", "which path has more cover?",
        "how can I get there without crossing open ground?", "which road is the better one to take?", "what other way round is there?",
        whats the least scary way, "which is the least risky way?", "which route avoids the fox?", "which is the safer path, the wood or the hill?",
        "which way has less danger?", "how can we get home unseen?", "which way would you choose?", "what's the quietest way?",
        "which route would keep us out of sight?", "what cover is there along the way?"]
    goal:
      means: goal
      like: ["what am I supposed to be doing?", "what's the errand?", "why did I come here?", what's my mission, "what are we looking for?",
        remind me what I came for, "What was it that the warren sent me to do?", what is the quest, "where am I meant to be going?",
        "where are we going?", "what was I doing?", "what do I need to fetch?", what's my job, what am i trying to find,
        "what is the objective again?", "what were we told to bring back?"]
    progress:
      means: progress
      like: ["what's left to do?", "how much more is there to do?", "what is the rest of the job?", "how do I finish the errand?", how do i win,
        "how close am I to being done?", "what's the hard part?", "what do I need to do to get it?", "how am I getting on with the task?",
        "how do I get what I came for?", "what's the other part?", "what remains to be done?", "what else do I have to do?",
        "what is the second half?", "how do I complete it?", "how many more tries will it take?", "what's the next step?",
        "how do I get the scout out?", "what stands between me and finishing?", "what must I still do to free her?", "what have I still got to do?"]
    recap:
      means: recap
      like: ["what has happened so far?", recap, remind me where we left off, "what's the story so far?", "what did I do last time?",
        sum up my adventure, catch me up, "what have I done today?", "what happened earlier?", "what did we do before?", "where had we got to?",
        summary please, remind me what happened yesterday, "what have I learned so far?", "what do we know so far?", "what have we found out?"]
    time:
      means: time
      like: ["how late is it?", what hour of the day is it, "how long until dark?", "when will the sun come up?", "how much daylight is left?",
        how long till morning, "when does it get light?", "how long until nightfall?", "how long before dawn?", "when is sunset?", how dark is it,
        "how long have I been out?", what time is it now, "what's the time?", "how long will the night be?", "how much of the night is left?"]
    carrying:
      means: carrying
      like: ["what do I have?", what's in my mouth, what things have i got, "what did I pick up?", "What have I about me?", "what am I holding?",
        "what is it that I'm carrying?"]
    self:
      means: self
      like: ["who am I?", what's my name, "what kind of rabbit am I?", tell me about myself, "what am I good at?", what am I bad at, describe me,
        "what are my strengths?", "what am I?", what sort of bunny am i, "what am I like?", "what can I do well?"]
    health:
      means: health
      like: ["how am I doing?", "how badly am I hurt?", "how scared am I?", "what shape am I in?", "how do I feel?", how tired am I,
        "what's wrong with me?"]
    story:
      means: story
      like: [tell me a story, tell me one of the old tales, i want a bedtime story, "what legends do rabbits tell?", "can you tell me a legend?",
        Let me hear a tale of the old days, story please]
    danger:
      means: danger
      like: ["what's dangerous here?", "what should I be afraid of?", "what is out there?", "what's watching me?", "who is following me?",
        "what should I watch out for?", "what predators are about?", who was that watching us, "what's lurking nearby?", "what was that?",
        "what's the biggest threat?", "what is hunting me?", what's after me, "who's there?", "what could go wrong?",
        "what dangers lie in this place?", "what's coming?", "what is hiding there?", "what kind of danger are we in?",
        "where would a hunter lie in wait?", "what is the worst that might happen?", "what did I just hear?", "what should I be worried about?"]
    flee:
      means: flee
      like: ["where can I hide?", "where could I run to?", "where's the nearest cover?", "what's the closest bolt hole?", where is safe,
        "where can I shelter?", "what could I hide under?", "how do I escape?", "where's the best place to hide?", "where is the closest hole?",
        "where can I take cover?", "where should I run?", "what's the quickest escape?", "where would it not look for me?",
        "what hiding spots are there?"]
    still:
      means: still
      like: ["what happens if I stay still?", "what if I just wait here?", what if i dont move, "What would come of lying quiet?",
        "what if I freeze?", "what happens if I do nothing?"]
    sign:
      means: sign
      like: ["what happened here?", "who has been here?", "what made these marks?", "what does that sign mean?", "who left this?",
        "what has been through here lately?", "what's causing that?", "what could have done this?", "why are they acting like that?", who did that,
        "what scared them?", "whose tracks are these?", "who left those?", "who was here before me?", "what made the prints?",
        "why have the birds gone quiet?", "why did they fly off?", "what do the marks tell me?", "what kind of animal did this?", "who dropped it?",
        "what's been going on here?", "what does the omen mean?", "where are they all going?", "what is wrong with the food?",
        "what left that smell?", "who put that there?"]
    hidden:
      means: hidden
      like: ["what's hidden here?", "what am I missing?", "where should I look?", "what is worth a closer look?", wheres the treasure,
        "what secrets does this place have?", "what looks out of place?", "what's interesting here?", "what have I overlooked?",
        "what should I search?", "what else is there to find?", "what should I examine?"]
    exposure:
      means: exposure
      like: ["how much open ground is there?", "how exposed am I?", "how much cover is there here?", "how far is it across the open?",
        "how easily could I be seen here?", "how well hidden am I?", "how wide is the open stretch?", "how far to the nearest cover?",
        "how visible am I?"]
    high-ground:
      means: having.high
      like: ["where is the high ground?", "what could I climb?", "where can I get a better view?", "what's the highest spot here?",
        "where could I get up off the ground?", "what would make a good lookout?", "where's the nearest high place?", "where is higher ground?",
        "what can I stand on?", "where's the best spot to keep watch?", "where should the lookout sit?"]
    food:
      means: having.food
      like: ["what is there to eat?", "where can I find food?", what's good to eat here, im hungry what can i eat, "where's the best grazing?",
        "What grows here that a rabbit might care for?", "what plants are edible?", "what food is there?", what kind of food is around,
        "what can I nibble?", what's for dinner, "what's for breakfast?", "what shall we have for supper?"]
    water:
      means: having.drink
      like: ["where can I drink?", "where's the nearest water?", what is there to drink, "where can I wash?", "how far is it to water?",
        "where might I find some water?"]
    narrow:
      means: having.narrow
      like: ["what could I squeeze into?", "where is too small for it to follow?", "which hole would keep a fox out?", "what tight spaces are there?",
        "where could I go that it can't?"]
    smelly:
      means: having.smelly
      like: ["what could mask my scent?", "what can I roll in?", "how do I hide my smell?", "what smells strong here?",
        "how can I throw it off my scent?"]
    noisy:
      means: having.noisy
      like: ["what would make a noise?", "what could I knock over?", "how can I make a racket?", "what here would clatter?"]
    soft:
      means: having.soft
      like: ["what could I use for bedding?", "what's soft here?", "what can I line a nest with?", "where can I find something warm to lie on?"]
    diggable:
      means: having.diggable
      like: ["where could I dig?", "what's the ground like?", "how soft is the soil?", "where is the earth loosest?",
        "what's the best spot for a burrow?", "how hard would it be to dig here?"]
    portable:
      means: having.portable
      like: ["what can I pick up?", "what could I carry?", "what's small enough to take?", "what could I throw?", "what would make a good present?"]
    baneful:
      means: having.dangerous
      like: ["which plants are poisonous?", "what shouldn't I eat here?", "what must I not touch?", "which of these things could hurt me?"]
    weather:
      means: facet.weather
      like: ["what's the weather like?", "how is the sky looking?", "what sort of night is it?", how cold is it, "what weather is coming?"]
    wind:
      means: facet.wind
      like: ["where's the wind coming from?", "which way is downwind?", "how strong is the breeze?", "where will my scent carry?",
        "what way does the wind blow?"]
    season:
      means: facet.season
      like: ["what season is it?", "what time of year is it?", what month is this, "how long until winter?"]
    leader:
      means: facet.leader
      like: ["who's in charge of the warren?", "who is our chief?", who is the boss bunny, "who rules us?", "whom do I answer to?",
        "who looks after the warren?"]
    population:
      means: facet.population
      like: ["how many rabbits live in the warren?", "how big is our warren?", how many of us are there, "how many bunnies live at home?"]
    news:
      means: home.news
      like: ["what's the gossip?", "what's new at the warren?", "what is everybody talking about?", "what did I miss while I was away?"]
    owed:
      means: facet.owed
      like: ["what have I promised?", "what do I owe?", "who am I in debt to?", "what unfinished business do I have?", what did I swear to do]
    need:
      means: facet.need
      like: ["why does the warren need it?", "why does this errand matter?", "why do we have to go there?", "what's so important about it?",
        why are we doing this]
    sleeping-place:
      like: ["where can I sleep?", "where's a good place to rest?", "where should we spend the night?", "where could I lie up till dusk?",
        where can i take a nap]
      lines:
        - {text: "In {refuge}, with your back to something solid. It is not home, but it would do for a sleep.", fits: [calm, away]}
        - {text: "In your own burrow, third turning down, where the hollow is already your shape.", fits: [calm, home]}
        - {text: "Nowhere, while {threat} is about. Afterwards, {refuge} would do.", fits: [far|near|close]}
    hearing:
      like: ["what can I hear?", "what sounds are there?", what do my ears tell me, "what does it sound like here?", "how quiet is it?"]
      lines:
        - {text: "Wind in the grass, something small chewing, and a long way off a gate. Sit up and listen hard, and there may be more.", fits: [calm, outdoors, green]}
        - {text: "Very little. Snow swallows sound, and gives back only the creak of a branch. Listen hard, and there may be more.", fits: [calm, outdoors, winter]}
        - {text: "A trickle of dust, a beetle walking, and your own heart. Listen hard, and there may be more.", fits: [calm, under|indoors]}
        - {text: "Mostly {threat}, and your own heart keeping time with it.", fits: [far|near|close]}
    ahead:
      means: route
      like: ["what's up ahead?", "what will I find when I get there?", "what's further along the path?", "what comes after this place?",
        "what is round the bend?", "what do I know about the place we are going to?", "what have I heard about where we're headed?",
        "what should I expect there?"]
    lost-way:
      means: route
      like: ["how do I get back?", "where is the warren from here?", "which way did I come?", im lost where is home, "how far from home am I?"]
    failure:
      like: ["what happens if I fail?", "what if we go home without it?", "what if I give up?", "what's at stake?", what if i cant do it,
        "What becomes of the warren if I turn back?"]
      lines:
        - "The warren goes without {aim}, and makes do, and remembers. You can always go home: nobody is turned away for coming back alive."
    hurry:
      like: ["how much time do I have?", "how urgent is this?", "when do I have to be back?", "how long can I stay here?", how long have we got]
      lines:
        - {text: "Nobody is counting, yet. But the light moves on each time you do, and every hour has its own hunters.", fits: [calm]}
        - {text: "A little while. {threat} is still a good way off: time for one careful thing, perhaps two.", fits: [far]}
        - {text: "Not long. There is time for one thing before {threat} is on you, so make it a good one.", fits: [near]}
        - {text: "None. It is {threat} or you, now.", fits: [close]}
    whom-to-ask:
      means: who-knows
      like: ["who would know about this?", "who could help me?", "who should I ask?", who can tell me more, "where could I find help?"]
    next:
      means: next
      like: ["what happens next?", "what now?", and then what, "what happens then?", so what happens, "what is going to happen?"]
    eating-it:
      means: is.food
      like: ["what would happen if I ate it?", "what if I eat the berries?", what happens if i taste the mushroom, "how safe is it to eat?"]
    other-things:
      means: none
      like: ["what is under the stone?", "how deep is the ditch?", "how tall is the fence?", "what colour is the door?", "what's behind the hedge?",
        "how old is the tree?", "who built the wall?", "what is the bucket for?", "how many eggs are there?", "what does the clover taste like?",
        "how wide is the stream?", "what is on the other side?", "where does the pipe lead?", "who lives in that hole?",
        "what does the post look like?", "how far is the gate?", "what kind of tree is it?", "what do hedgehogs eat?", "what do foxes eat?",
        "how many foxes are there?", "what's the dog called?", "what kind of bird is that?", "what is that thing?", "what's in his pocket?",
        "where do the tracks go?", "why is the water warm?", "when did the sheep leave?", "why did the others leave?", "what's that smell?",
        "what's making that noise?", "what is it made of?"]
    other-rabbits:
      means: none
      like: ["who is {npc}?", "where is {npc}?", "what does {npc} want?", "what is {npc} doing?", "how is {npc} feeling?",
        "what does {npc} look like?", "who is my mother?", "who are {npc}'s kits?", "how old is {npc}?", "what is {npc} afraid of?",
        "where did {npc} go?", "what's your name?", "how are you?", "where do you live?", "what do you want?", "where is my brother?",
        "who is that old buck?", "where is the doe?", "what did she say?", "what colour am I?", "what's your favourite colour?"]
    other-rules:
      means: none
      like: ["how does Sneak work?", "what does hold mean?", "what do I roll?", "what is my Panic?", "how do the dice work?", "which move is that?",
        "what does +1 forward do?", "what are my stats?", "how do I save the game?", "what does the 2/4 mean?", "how do I level up?"]
    bare:
      means: none
      like: ["why?", "how?", "who?", "where?", "really?", "which one?", "why not?", "when?"]
