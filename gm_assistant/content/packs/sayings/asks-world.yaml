# Questions about men, the country, and how things are done.
sayings:
  questions:
    men:
      means: lore
      like: ["why do humans hate rabbits?", why are people so mean, "what do men want with us?", "why do humans do such things?",
        "what are humans like?", "why do men spoil everything?"]
      lines:
        - They do not hate you, which is the strange part. They want the ground to be one way, and a rabbit makes it another. Mostly they do not look down.
    men-plans:
      means: local
      like: ["what are the men planning?", "what are they building here?", "what are the pegs for?", "why have they put stakes in the ground?",
        "what will the humans do to this place?", "where does the line of pegs lead?"]
      lines:
        - "Men mark ground before they change it: pegs first, then string, then the yellow machines. The marks here run on toward {beyond}. There is a season's grace, as a rule."
    men-habits:
      means: local
      like: ["when does the farmer come out?", "what time do the people go to bed?", "when is it safest to raid the garden?",
        "when is the dog let loose?", "what's the best time to go?"]
      lines:
        - Men are about from full light until dusk, and go in when their windows turn yellow. The grey before sunrise is the rabbit's hour.
    roads:
      means: lore
      like: ["how do I cross the road safely?", "what are cars?", "why do the cars run so fast?", "what is the black path for?",
        "when is it safe to cross?"]
      lines:
        - The things on the road are not hunting, and never leave it. Wait for the hush, do not look at the lights, and go straight over without stopping.
    crossing:
      like: ["how do I get across the water?", "how can we cross the river?", "where is the best place to cross the stream?",
        how do i get over the brook]
      lines:
        - Find where it is widest, for there it is shallowest, or look for something fallen across. Failing that, a rabbit can swim, if the nerve holds.
    getting-in:
      like: ["how do I get through the fence?", "how can I get inside?", "how do we get past the wall?", "where's the way in?", how do i open it,
        "how can I get over the gate?", "what's the best way in?", "how do we get in unseen?",
        "what's the best way into the yard without being seen?"]
      lines:
        - "A rabbit has three ways with anything shut: under it, round it, or through the place where it has gone rotten. Look it over closely, or start digging."
    hauling:
      like: ["how do I carry it all home?", "how can we move something so heavy?", "how much can I carry?", how do i bring it back,
        "how much weight can a rabbit pull?", "how big a thing could I drag?"]
      lines:
        - One thing at a time, in the mouth. Anything bigger is dragged backwards, with rests, or else you fetch a friend.
    burrowing:
      means: lore
      like: ["how do I dig a burrow?", "what makes a good warren site?", "how long does it take to dig a hole?", "how deep should a burrow be?"]
      lines:
        - Choose a dry slope with roots over it, dig upward a little so that the rain stays out, and make a second door before you need one. A night's work hides one rabbit.
    calming:
      like: ["how do I calm down?", "how can I stop being afraid?", how do i be brave, "how do I stop shaking?", "what helps with fear?"]
      lines:
        - Nobody stops being afraid. But somewhere quiet, a wash and a few mouthfuls bring it down to a size that can be carried. Rest when nothing is close.
    sky:
      like: ["what's in the sky?", "what does the moon look like tonight?", "what are the stars?", "how bright is the moon?",
        what do the clouds look like, "why is the sky blue?", "what is the light like?", where's the moon, "what phase is the moon?"]
      lines:
        - {text: "A lopsided moon, and more stars than can be any use. The old ones say that they are the holes of another warren, with the light on inside.", fits: [outdoors, night]}
        - {text: "High, pale and a great deal too wide, with a few clouds going over on business. A rabbit looks at it mainly for wings.", fits: [outdoors, light]}
        - {text: "There is no sky in here, which is the best thing about it.", fits: [under|indoors]}
    wide-world:
      means: lore
      like: ["what's beyond the hills?", "how big is the world?", "what lies past the edge of our country?", "what is the sea?",
        "what's the furthest anyone has been?"]
      lines:
        - More fields, the swallows say, and then a water with no other side. No rabbit believes it. One went to look, years ago, and may be there by now.
    why-me:
      means: lore
      like: ["why was I chosen?", "why did they send me?", why do I have to do it, "why couldn't someone else go?", "why me?",
        "why did they pick me?", "why did the chief choose me for this?"]
      lines:
        - The big ones were needed, the old ones were tired, and you were looking up at the wrong moment. Also, somebody said that you would come back.
    luck:
      like: ["why do I keep failing?", "why is this so hard?", why does nothing go right, "why am I so unlucky?",
        "why does everything bad happen to me?"]
      lines:
        - "It is a hard country for anything your size, and the dice have no manners. Lean on what you are best at, and use what is lying about: a good plan earns +1."
    meaning-of-it:
      like: ["what's the point of it all?", "what is the meaning of life?", "why is the world so cruel?", "what does it all mean?",
        "what is a rabbit for?"]
      lines:
        - Rabbits have gone into this, and the answer so far is clover, and somebody warm on either side. It holds up better than most.
    lament:
      like: ["what have I done?", "how could I have been so foolish?", "what will become of us?", "how will I ever tell them?",
        "what would my mother say?", "how did it come to this?", "who will remember us?", "what would it be like to be safe?",
        "what would life be like without foxes?", "I wonder what he would have thought?", "why did it have to be him?"]
      lines:
        - Nothing answers. The question goes along with you, like a burr, and will come out in its own time.
        - That is one for the burrow, with the dark round you. For now there is only the next hop.
    the-gm:
      like: ["who are you?", "who is telling this story?", what are you, "who am I talking to?", "what's your name, narrator?"]
      lines:
        - "I am the GM: the weather, the hedges, and everybody who is not you. Say what your rabbit does, and I say what comes of it."
    puzzled:
      like: ["what do you mean?", "huh?", "what does that mean?", I don't understand, wait what, "come again?", "what's going on?",
        "what is that supposed to mean?"]
      lines:
        - {text: "Put plainly: you are at {place}, and nothing is after you. The errand is {aim}. Say what you do, or ask for a hint.", fits: [calm]}
        - {text: "Put plainly: you are at {place}, and {threat} is the trouble. You could run for {refuge}, hide, dig, or try something clever.", fits: [far|near|close]}
    my-past:
      means: mine
      like: ["where was I born?", "what was my childhood like?", "what do I remember from when I was little?", "how did I get this scar?",
        "what's my earliest memory?", "how old am I?"]
      lines:
        - Your past is yours to tell. Say how it was, and it will be so; or say "you decide".
    my-heart:
      means: mine
      like: ["what do I want most?", "what do I dream about?", what's my favourite thing, "who do I love?", "what is my secret?",
        "what do I miss most?", "what am I afraid of?", "what is my greatest fear?", "what scares me most, deep down?"]
      lines:
        - Only you know what is in that heart. Tell me, and it will be so; or say "you decide".
    smell-here:
      like: ["what does it smell like here?", "what's on the air?", "what does my nose tell me?", how does the place smell]
      lines:
        - {text: "Crushed grass, cool earth, and a little of {beyond}. A proper sniff might sort out more.", fits: [calm, outdoors, green]}
        - {text: "Snow, mostly, which smells of iron and hides the rest. A proper sniff might sort out more.", fits: [calm, outdoors, winter]}
        - {text: "Earth, roots and old sleep.", fits: [calm, under]}
        - {text: "Dust, oil and mice.", fits: [calm, indoors]}
        - {text: "It is hard to attend to anything but {threat}.", fits: [far|near|close]}
    locals:
      means: local
      like: ["who lives around here?", "what animals live in this place?", "what creatures are nearby?", "who else uses this place?",
        "what birds are about?", "what sort of animals come here?", "what comes to drink here?"]
      lines:
        - {text: "Voles in the roots, a wren who objects to everything, and a hare who passes through. Any of them might talk, if hailed politely.", fits: [away, outdoors]}
        - {text: "Mice, spiders, and a toad who was here before either. The mice might talk, if hailed politely.", fits: [away, under|indoors]}
        - {text: "Everybody you know: the chief, the sentries, the does with their litters, and the old ones in the warm middle. Ask for any of them.", fits: [home]}
    place-history:
      means: local
      like: ["what's the story of this place?", "why is it called that?", "what do the old ones say about this place?", "what used to be here?",
        "how did this place get its name?", "what were we told about this place?", "what have I heard about this spot?",
        "what do I know of this place?"]
      lines:
        - {text: "Rabbits lived at {place} once, the old ones say, and left in one night, with food still in their mouths. {refuge} is the only part of it that they speak well of.", fits: [away]}
        - {text: "They say that a doe once sat out a whole winter's night at {place}, with a fox three lengths off, and that the fox blinked first.", fits: [away]}
        - {text: "Every run at {place} is named for whoever dug it, and most of the names have worn down to a grunt.", fits: [home]}
    way-lookout:
      like: ["how many ways in are there?", "how many exits does the burrow have?", "where's the back door?", "which tunnels are still sound?",
        "which part stays dry?", "which chamber is safest?"]
      lines:
        - {text: "Three ways in that still draw air, and one fallen shut. The upper runs are dry and sound, and the safest of all is {refuge}.", fits: [under]}
        - {text: "One great door for men, and two gaps at the foot of the wall for everybody else. The safest corner is {refuge}.", fits: [indoors]}
        - {text: "Out here every side is a way in, which is the trouble. The one sound, dry place is {refuge}.", fits: [outdoors]}
    nature:
      like: ["why is the grass green?", "how do birds fly?", why does it rain, "how do bees make honey?", why is water wet,
        "what makes the wind blow?", "why do leaves fall?"]
      lines:
        - The old ones say that it was settled on the first morning, while the rabbit was looking the other way. They say that of most things.
    biggest:
      like: ["what's the biggest animal?", "what is the fastest animal in the world?", who is the strongest creature,
        "what's the scariest animal of all?"]
      lines:
        - The biggest that any rabbit has seen is a cow, the fastest is a falcon, and the worst is a stoat. The best is generally agreed to be a rabbit.
    lying:
      like: ["how do I know if he's lying?", "how can I tell whether she is telling the truth?", "how do I know who to trust?"]
      lines:
        - "Watch the ears and not the mouth: a liar's keep turning toward the way out. Say that you study them, and the dice will tell how much you see."
    bait:
      like: ["what could I use as bait?", "what would tempt it?", "what could I leave as a lure?", "what would it want more than me?"]
      lines:
        - "Anything that once had legs, or that men have cooked: a bone, a crust, an egg. Failing that, a tuft of your own fur in the wrong place has fooled many."
    sun:
      like: ["where is the sun?", "which side is the sun on?", "how high is the sun?", "which way do the shadows fall?"]
      lines:
        - {text: "Low down, over toward {beyond}. Keep it at your back, and anything that looks your way will be dazzled.", fits: [outdoors, dawn|dusk]}
        - {text: "High overhead, and no help to anybody. The only shadows are under things.", fits: [outdoors, day]}
        - {text: "Under the world, until dawn. There is only a little moon.", fits: [outdoors, night]}
        - {text: "Somewhere outside, presumably.", fits: [under|indoors]}
