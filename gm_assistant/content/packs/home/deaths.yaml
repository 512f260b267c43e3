tables:
  # Of a death that nobody saw. Each follows "killed by" if it has an article, and otherwise "died of".
  lives.causes: [a fox, a stoat, an owl, a snare, a dog, a fall of earth, a cat, fever, bad teeth]
  lives.causes.green: [a buzzard, a car, the mower, drowning, bloat, an adder]
  lives.causes.winter: [cold, hunger, a weasel, lung fever, drowning]
  # {npc} grieves for {other}.
  lives.grief.mate:
    - "{npc} goes on leaving room for {other} in the burrow."
    - "{npc} sits at the hole each dusk, at the time when {other} used to come in."
    - "{npc} will not let anyone change the bedding. It still smells of {other}."
    - "{npc} starts to say something to {other}, and turns it into a cough."
    - "{npc} has one ear that nobody washes now. That was the side {other} slept on."
    - "{npc} grazes the two halves of their old patch, and leaves the half that was {other}'s."
  lives.grief.child:
    - "{npc} has begun to sit the way {other} did, and does not know it."
    - "{npc} creeps into {other}'s old place to sleep, though it is years too small."
    - "{npc} keeps thinking of things to ask {other}."
    - "{npc} digs all night, for no reason, in the way that {other} taught."
    - "{npc} asks everybody for a story about {other}, and has heard them all."
    - "{npc} is nobody's kit now, and says so, once, in a small voice."
  lives.grief.parent:
    - "{npc} counts the family, and stops where {other} came, and begins again."
    - "{npc} goes to the old nest where {other} was born, and lies across the mouth of it."
    - "{npc} says that it should have been the other way about."
    - "{npc} calls {other} in at dawn with the rest, and nobody says a word."
    - "{npc} will not eat until somebody brings the first thing that {other} ever liked."
  lives.grief.sibling:
    - "{npc} had never been anywhere that {other} had not been first."
    - "{npc} is furious with {other}, and has nowhere to put it."
    - "{npc} remembers the nest, and {other}'s foot in {their} face, and would give a good deal for it now."
    - "{npc} runs the old race to the thistle, alone, and lets {other} win."
    - "{npc} answers when somebody says {other}'s name by mistake."
  lives.grief.friend:
    - "{npc} stands {other}'s watch as well as {their} own, and will not be relieved."
    - "{npc} tells {other}'s one joke, badly, and everybody is grateful."
    - "{npc} goes out to where the two of them used to sit, and stays until the dew falls."
    - "{npc} had been saving something to tell {other}."
    - "{npc} chins the root where {other}'s scent is fading, to keep it company."
  lives.grief.rival:
    - "{npc}, who never had a good word for {other}, will not hear a bad one."
    - "{npc} has won the quarrel with {other}, and looks ill with it."
    - "{npc} says that {other} was right all along, and dares anyone to repeat it."
    - "{npc} is found tidying {other}'s burrow, and says it was a disgrace."
  lives.grief.afar:
    - Somebody will have to tell {npc} about {other}.
    - "{npc} does not know yet, and is keeping {other}'s place."
    - At home, {npc} will be listening for {other}'s step.
    - You think of {npc}, who will ask where {other} is.
    - It is {npc} who will miss {other} longest.
  # {npc} was waiting at home for {other}.
  lives.waited:
    - "{npc} is at the hole, and looks past you for {other}, and goes on looking."
    - "{npc} counts you in, and asks where {other} is. Your ears answer."
    - "{npc} comes out to meet {other}, and smells the truth on you."
    - "{npc} has a mouthful of clover saved for {other}, and puts it down."
    - You have been practising how to tell {npc} about {other}. In the end you need not say anything.
  lives.grief.stranger:
    - Somewhere there is a warren that will never know what became of {other}.
    - There is nobody else to stamp for {other}, so you do.
    - The grass where {other} sat is already getting up again.
    - You knew little more of {other} than the name. You say it once.
  lives.grief:
    - The warren will stamp once for {other}, all together, and wait as long as an answer would take.
    - The best patch will be left uneaten tonight, for {other}.
    - It turns out that everybody was used to {other}.
    - Nobody had noticed how many small things {other} saw to.
    - There is a cold place in the heap where {other} slept.
    - The kits will ask where {other} is, and be told a story.
  # The one question. {npc} is who has gone.
  lives.question.dear:
    - What did you never get round to telling {npc}?
    - What did {npc} know about you that nobody else does?
    - What is the last thing that {npc} said to you?
    - What will you do differently, because of {npc}?
    - Where will you always think of {npc}?
    - What did you and {npc} mean to do, one day?
    - What habit of {npc}'s have you caught?
    - When was {npc} happiest?
  lives.question.known:
    - What will you remember of {npc}?
    - What did {npc} once teach you?
    - What small kindness did {npc} do you, that nobody saw?
    - What did {npc} always say?
    - What will the warren miss most, without {npc}?
    - What do you wish that you had asked {npc}?
    - What did everybody get wrong about {npc}?
    - What would {npc} want the kits to be told?
    - What did you once see {npc} do, when {they} thought nobody was looking?
    - What did {npc} leave unfinished?
  lives.question.sore:
    - What was {npc} right about?
    - What would you take back, if {npc} could hear it?
    - What did you admire in {npc}, and never admit?
  lives.kept:
    - That is how {npc} will be kept.
    - So much of {npc} stays, then.
    - You put that by, where you keep {npc}.
    - While you remember that, {npc} is not quite gone.
    - It is not much to have left of {npc}, but it will wear well.
    - One day you will tell that to somebody who never met {npc}.
    - "{npc} would have pretended not to be pleased."
    - It goes down with you into sleep, and {npc} with it.
  lives.unsaid: ["Some of {npc} is nobody's business but yours.", "It need not be said. {npc} would understand.", "There are no words yet for {npc}."]
  # The player's answer follows.
  lives.memory:
    - "Something in the smell of the run brings back {npc}, and your own words:"
    - "You catch yourself looking round for {npc}, and remember:"
    - "A kit asks who {npc} was, and is told:"
    - "You dream of {npc}, and wake with this:"
    - "The light is as it was when you last saw {npc}. It comes back to you:"
    - "Passing {npc}'s old place, you think:"
    - "Somebody laughs just as {npc} did, and there it is again:"
    - "They are talking of {npc}, and somebody has it word for word:"
  # {npc} is chief after {other}.
  lives.chief.succeeds:
    - Nobody chooses {npc} to follow {other}. They only find, at the next alarm, that they are all looking at {them}.
    - After {other} there is a day of nobody deciding anything, and then {npc} is chief.
    - "{npc} is chief now, and will not sleep in {other}'s place."
    - The warren sits in a ring until {npc} gets up, sighing, to take on what {other} left.
    - "{npc} becomes chief, and keeps asking what {other} would have done."
  lives.chief.steps-down:
    - "{other} has grown too slow to be chief, and says so first. {npc} is chief now."
    - "{other} leads {npc} to the chief's place, and goes to lie with the old ones."
    - "{other} has been sending everybody to ask {npc}, and one day it is understood that {npc} is chief."
    - "{npc} is chief now. {other} calls it a rest, and gives advice all day."
  # How it was, when nobody saw. {words} is the cause.
  lives.end:
    - With {npc} it was {words}.
    - It was {words} that took {npc}.
    - "{npc} was lost to {words}, on a day like any other."
    - For {npc} it was {words}, and it was quick.
    - They say that what took {npc} was {words}.
    - "{npc} had always been so careful, and in the end it was {words}."
  lives.end.age:
    - It was only old age. {npc} went to sleep in the warm middle, and the others woke.
    - Old age had {npc} in the end, which few rabbits can boast.
    - "{npc} asked to be helped up into the sun, and old age came for {them} there."
    - "{npc} was very old, and stopped in the middle of a story."
    - It was old age. {npc} went down the disused run, as the old do, so as to be no trouble.
    - "{npc} had a last mouthful of clover, and said that it was not what it used to be. It was old age."
  # {npc} was a player's.
  lives.not-in-vain:
    - "{threat} has {npc}, and goes no further. Nobody else is touched."
    - "{threat} gets no one but {npc}. When the grass is still again, it has gone."
    - It is enough. {threat} goes, and it is {npc} who has bought that.
  lives.follows-on:
    - You had followed the trail out from home, and this is where it ends.
    - You came looking, when nobody came back, and here you are.
    - Something made you set out after them. You have come as far as this.
  # In a resident's words. The player's answer follows.
  lives.memory.spoken: ["I have not forgotten what was said of {npc}.", "I often think of those words about {npc}."]
