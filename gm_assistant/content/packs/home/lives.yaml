tables:
  # Each follows "over".
  lives.quarrel.over:
    - the dry burrow under the big root
    - an alarm that was never stamped
    - a patch of sow thistle
    - a run that was dug through a bedroom
    - a story that should not have been told
    - a watch that was slept through
    - a plan to move the warren
    - the choice of the next chief
    - a secret that got out
    - the bringing up of kits
    - a wager that was never paid
    - something said in the winter
    - the sunny place by the top hole
    - a stranger who was turned away
    - a cure that did not work
    - a rescue that each of them claims
    - snoring
    - a short cut that was not one
  # {npc} and {other} quarrel over {words}.
  lives.quarrel.begins:
    - "{npc} and {other} have fallen out over {words}."
    - There are words between {npc} and {other}, about {words}.
    - "{npc} has stopped speaking to {other}. It is said to be about {words}."
    - "{npc} and {other} now feed at opposite ends of the bank, because of {words}."
    - "{npc} brought up {words}, and {other} has not put it down since."
    - A coolness has come between {npc} and {other}, over {words}.
  lives.quarrel.flares:
    - "{npc} and {other} came to blows over {words}, and there is fur on the brambles."
    - "{npc} has kicked earth into {other}'s burrow. It is still about {words}."
    - The whole warren was woken by {npc} and {other}, going over {words} again.
    - "{npc} and {other} met in a narrow run, and neither would back up. They were there till noon."
    - Rabbits are taking sides between {npc} and {other}, even those who never cared about {words}.
    - "{npc} has chinned every root that {other} had chinned, and {other} has done them all again."
    - "{npc} let {other} go on feeding through a false alarm, and is not sorry."
    - "{npc} has been telling the kits {their} side of {words}, and {other} has found out."
    - "{npc} offered to forgive {other}, which has made it much worse."
    - "{npc} does an imitation of {other} now, and it is unkindly good."
  lives.quarrel.mends:
    - "{npc} and {other} have made it up. Neither can say who began it."
    - "{npc} was seen washing {other}'s ears, and nobody is to mention {words}."
    - A fright put {npc} and {other} down the same hole for a night, and they came out friends.
    - "{npc} left a dandelion outside {other}'s burrow, and it was eaten. That is the end of it."
    - "{npc} and {other} have agreed that they were both right about {words}."
    - "{npc} laughed at something that {other} said, before remembering, and then it was too late."
    - "{npc} and {other} are feeding side by side, a little stiffly."
    - "{npc} has said sorry to {other}, very fast, while looking at something else."
  # In a resident's words.
  lives.quarrel.gossip:
    - Don't get between {npc} and {other}. It is about {words}.
    - "{npc} and {other} are still at it, over {words}. Somebody ought to make peace."
    - If {npc} asks you about {words}, have no opinion. {other} will hear of it.
    - I am tired of {npc} and {other}, and I am very tired of {words}.
  lives.quarrel.own:
    - Don't talk to me about {npc}. Ask {them} about {words}, and watch {their} ears.
    - I have nothing against {npc}, apart from {words}.
    - "{npc} knows perfectly well what it is about. It is about {words}."
    - I would make it up with {npc} tomorrow, if it were not for {words}.
  lives.quarrel.yours: ["You are still at odds with {npc}, over {words}."]
  lives.pairs:
    - "{npc} and {other} have been seen leaping over each other at dusk, and are mates."
    - "{other} has followed {npc} about for a month, and she has at last slowed down. They are mates."
    - "{npc} and {other} are mates, to the surprise of nobody but themselves."
    - "{npc} has dug a burrow that is too big for one, and {other} has taken the hint."
    - "{npc} boxed {other}'s ears three nights running, and now they are mates."
    - "{npc} and {other} went out to look at the weather, and came back a pair."
    - "{other} smells of {npc} these days, and does not deny it."
  lives.fails:
    - {text: "{npc} has stopped coming up to feed, and the others are bringing grass down.", gentle: "{npc} has begun to talk of going to see where {they} was born."}
    - {text: "{npc} is failing, and has begun giving advice as if it were to be kept.", gentle: "{npc} means to go travelling, and is giving advice to last."}
    - {text: "{npc} slept through a stamp, and knows what that means.", gentle: "{npc} says that {they} has one more journey in {them}."}
    - {text: "{npc} has grown very light. The young ones lie on the windward side.", gentle: "{npc} keeps looking at the far hills."}
    - {text: "{npc} takes the slope in three stages now, and admires the view at each.", gentle: "{npc} has been asking the birds about other places."}
    - {text: "{npc} has started calling the kits by their grandmothers' names.", gentle: "{npc} has had word from a cousin, and thinks of going there to live."}
  lives.arrives:
    - A stranger called {npc} came in out of the rain, and has not been asked to leave.
    - "{npc}, who has walked from somewhere that is not there any more, has been given a burrow."
    - A thin wanderer, {npc}, sat outside for three nights, and on the fourth was let in.
    - There is a new rabbit, {npc}, who says little and digs well.
    - "{npc} came to {warren} to deliver a message, forgot it, and has stayed."
    - The sentries found {npc} asleep in an empty run, and it seemed a pity to wake {them}.
  lives.leaves:
    - "{npc} has gone off to find a warren with more in it for {them}."
    - "{npc} left before dawn, so as not to be argued with."
    - "{npc} said that it would be one mouth fewer, and went, and did not look round."
    - "{npc} has gone over the hill, to start somewhere new."
  # Small doings of {npc} and {other}.
  lives.doings:
    - "{npc} got stuck in the new run, and {other} had to push."
    - "{npc} is teaching {other} to tell a crow from a rook, and is wrong."
    - "{npc} ate something blue, and {other} sat up all night in case."
    - "{npc} and {other} raced to the thistle, and each has told everyone who won."
    - "{npc} dreamed of a white door, and {other} wishes that {they} would stop telling it."
    - "{npc} stamped at a paper bag. {other} has been very nice about it, often."
    - A mole came up in {npc}'s burrow, and {npc} has moved in with {other} until it goes.
    - "{npc} has found a view, and takes {other} to look at it."
    - "{npc} lost a night to a hedgehog who wanted to talk. {other} thought it the funniest thing."
    - "{npc} swears that the big root has moved. {other} has been set to watch it."
    - "{npc} drew a thorn from {other}'s foot, and has kept it."
    - "{npc} went missing for a day, and {other} found {them} asleep in the wrong burrow."
    - "{npc} has made up a song about {other}. It has one line."
    - "{npc} and {other} began digging from opposite ends, and have missed."
    - "{npc} saw a human fall over, and {other} has had it acted out four times."
    - "{npc} is moulting, and {other} is lining a burrow with it."
    - "{npc} stood {other}'s watch, and has not said why."
    - A wren has taken against {npc}. {other} is trying to act as go-between.
    - "{npc} told {other} a secret, and now they both look ill."
    - "{npc} has discovered a new way to sit, and {other} has taken it up."
    - "{npc} and {other} spent a whole dusk watching one snail."
    - The roof dripped on {npc} until {other} changed places, unasked.
  # A litter. One of them has {words}, from {npc}.
  lives.takes-after:
    - The firstborn has {words}, just like {npc}.
    - "There is no doubt whose the eldest is: {npc} all over again, down to {words}."
    - Everybody who looks at the eldest sees {words}, and says {npc}'s name.
    - The eldest gets {words} from {npc}.
    - There is already a sign of {words}, which is {npc}'s doing.
    - "{npc} has handed on {words}, and is unbearable about it."
  lives.gift.strong: [a digger's shoulders]
  lives.gift.swift: [a runner's legs]
  lives.gift.steady: [a way of keeping still]
  lives.gift.shrewd: [a considering look]
  # {npc} is their parent {other}'s.
  lives.inherits.rival:
    - "{npc} does not come to see them. They are {other}'s, and will inherit that."
    - They will be taught to keep clear of {npc} before they are taught why.
    - "{npc} has looked into the nest, and sees only more of {other}."
  lives.inherits.friend:
    - "{npc} is first to see them, and will be their friend for {other}'s sake."
    - They have a friend already in {npc}, who lies across the mouth of the nest.
    - "{npc} has promised {other} to look out for them, and means it."
  lives.named:
    - "{npc} sneezes, which is taken for agreement."
    - You say each name into the fur, so that it will stick.
    - By dusk the whole warren has got them wrong.
    - "{npc} sleeps through it."
    - They are big names, but there is time.
  lives.namesake: ["So there is a {npc} in {warren} again.", "The old ones go quiet at the name of {npc}, and then come closer to look."]
  # {npc} hears of {other}, who is their {words}. The deed follows.
  lives.tale:
    - "{npc} has been told what {their} {words} {other} did, and tells it to anyone who keeps still:"
    - "{npc} will not sleep without the story of {their} {words}:"
    - "{npc} has asked whether it is true about {their} {words}, and it is:"
    - "The old ones tell {npc} that {they} has a look of {other}, and then they tell the rest:"
    - "{npc} plays at being {their} {words} {other}, and always the same part:"
    - "{npc} knows one thing about {their} {words} by heart:"
  lives.age.kit: ["{npc} is still a kit."]
  lives.age.young: ["{npc} is young, and hoping that it does not show."]
  lives.age.grown: ["{npc} is in the prime of life."]
  lives.age.greying: ["{npc} is going grey about the nose."]
  lives.age.old: ["{npc} is very old, as rabbits go."]
  # In their own words.
  lives.age.kit.own: [Nearly big.]
  lives.age.young.own: ["Old enough. Everybody keeps saying that I am not.", "This is my first year of being asked that."]
  lives.age.grown.own: ["Old enough to know the holes, and young enough to reach them.", "Two winters. I don't recommend the second."]
  lives.age.greying.own: ["Three winters, and I have the ears to show for it.", "Old enough to have stopped racing, and to call it wisdom."]
  lives.age.old.own: ["Older than any rabbit has a right to be.", "I have stopped counting winters. It only encourages them."]
  # Around a deed that you tell to your kits, of whom {npc} is one.
  lives.told.before: ["You wait until the last ear has stopped moving, and tell it.", "They get into a heap, and you begin where it matters.", "You tell it plainly, as it was."]
  lives.told.after:
    - "{npc} wants to know what happened next, and will not take now for an answer."
    - By evening they are playing it, and {npc} has to be the weather.
    - "{npc} says nothing, and is found later telling it to a beetle."
  lives.told.nothing: ["There is no great deed of {other}'s to tell, so you tell them the small things. {npc} likes those better."]
  # When a litter is lost, in part or whole. {npc} is the other parent.
  lives.stillborn.some: ["You wash them all, and some do not answer. You wash those longest.", "The still ones are carried out at dusk, and put under a leaf each."]
  lives.stillborn.all: ["You wash them all, and go on washing. The nest is very well made.", "It is so quiet that you keep listening to it."]
  lives.stillborn.mate: ["{npc} lies down across the door, so that nobody will come and be kind.", "{npc} brings a mouthful of something, and stands there holding it."]
  # The player's own rabbit has grown up on it. {other} is their {words}.
  lives.tale.own: ["You were brought up on one story of your {words}:", "You cannot remember not knowing this about your {words}:"]
  # A resident's words, on each side of some deeds: their own, those of {npc}, or those of an old adventure.
  lives.old-times.own.before: ["Lie down, then, and I will tell you.", "It has grown in the telling, so you had better have it from me.", "That takes me back."]
  lives.old-times.own.after:
    - I was frightened the whole time. They leave that out.
    - I have been over it on a good many nights since, and I don't know that I would do otherwise.
    - You will have one of your own to tell, {you}. I wish that I could spare you it.
    - It did not feel like a story while it was going on.
  lives.old-times.life.before: ["{npc}? I can tell you about {npc}.", "I was here for all of it.", "Everybody will tell you something different about {npc}. This much is so."]
  lives.old-times.life.after: ["There have not been many like {them}.", "And {they} never would be thanked.", "We did not all think it wise at the time."]
  lives.old-times.matter.before: ["Nobody in {warren} is likely to forget it.", "Oh, that. It was like this.", "I still wake up thinking of it."]
  lives.old-times.matter.after: ["And we have lived with it ever since.", "That is why things are as they are.", "There are some who will tell you that it could have been done better. They were underground at the time."]
  lives.old-times.courting.before: ["There was less to it than the songs make out.", "Who has been talking to you?"]
  lives.old-times.courting.after: ["I said a great many foolish things, and I meant them all.", "It is the one thing that I have never gone over afterwards."]
  # How an adventure ended follows.
  lives.old-times.echo:
    - "The young ones have made a game of it, and quarrel over the parts:"
    - "It comes up again on the bank, and there are still two opinions:"
    - "A passing stranger has heard of {warren}, and for just one thing:"
    - "The storyteller has got it into shape at last, and it begins at the end:"
