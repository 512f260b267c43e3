tables:
  # Hits.
  bolt.safe: ["You reach {refuge}.", "A last long leap, and {refuge} has you.", "Into {refuge}, with a length to spare.", "The ground goes by in a blur, and here is {refuge}.", "Two jinks, a skid, and {refuge}.", "Ears flat, heels flying, all the way to {refuge}."]
  bolt.clear: [You are out of reach., "There is open ground behind you, and more every moment."]
  bolt.lead: ["{threat} falls behind, but has not given up.", "There is ground between you and {threat} now.", "{threat} is left a good way back, for the moment."]
  bolt.respite: ["You are out of the worst of {threat}, for now.", "{threat} is behind you, but not far."]
  dug: ["There is a hole at {place} now that was not there before.", "Cool, new earth closes out the world.", "It smells of roots and of nobody else. It is yours."]
  dug.safe: ["{threat} cannot follow where you have gone.", "{threat} is left outside.", "{threat} finds only a heap of fresh earth."]
  dug.cramped: ["A scrape for one, with the tail left over.", It fits like a second skin., There is room to breathe in or out but not both.]
  dug.unstable: [Crumbs keep dropping from the roof. It will not see another day., A sneeze would bring it down.]
  dug.slow: ["It is done at last.", "Every pawful has a stone in it, but it gets done."]
  swayed: ["{threat} thinks it over, and lets you be.", "{threat} was not expecting sense, and goes away to recover.", "{threat} gives you a long look, and turns aside."]
  routed: ["{threat} has never been hit by a rabbit before, and leaves to think about it.", "{threat} backs off, and keeps backing."]
  stood: ["{threat} is marked now, and warier."]
  ignored: ["{threat} has not been resting.", "Meanwhile, {threat} has made use of the time."]
  agreed: ["{npc} will do it, and will remember being asked nicely.", "{npc} touches noses on it.", '"Well. Since it is you," says {npc}.', "{npc} grumbles, and gives in."]
  refused: ["{npc} shrugs, and files it away.", '"Then we both know where we are," says {npc}.']
  rest:
    - Nothing happens, for a good long time.
    - Fur lies flat again, a patch at a time.
    - The world goes on without needing to be watched.
    - {text: "A lark goes up, and stays up.", fits: [open, green, light]}
    - {text: The stars turn a little., fits: [open, night]}
    - {text: "Somewhere along the run, a kit is dreaming with its feet.", fits: [home]}
    - {text: "Snow ticks on snow.", fits: [outdoors, winter]}
    - {text: "Far off, the town mutters in its sleep.", fits: [town, night]}
    - {text: "The water goes by, minding its own business.", fits: [water]}
  # Panic past its maximum.
  fight:
    - "Panic comes out as teeth: {your} body flies at the nearest thing, friend or not."
    - "{your} hind legs lash out at everything, until there is nothing left in them."
    - "A growl comes up out of {you} from some old place, and the claws follow it."
    - "The world goes red and small, and {your} teeth are in it."
  flight:
    - "{your} legs take over. They do not ask where."
    - "Everything is running, and it is some time before there is anyone inside it."
    - "The ground tears by under {you}, blind and anyhow."
    - "{your} body bolts, and leaves the rest to catch up."
  fright:
    - "{your} body turns to wood. The eyes stay open, and nothing gets through."
    - "Everything goes far away and very clear, and not one muscle will answer."
    - "The ground takes hold of {you}. Even breathing is somebody else's affair."
    - "Time goes on outside. Inside {you} it has stopped."
  # Between troubles.
  quiet:
    - Nothing here is hunting. It would be a good place to rest.
    - For once, all is as it seems.
    - It is quiet, and the good kind of quiet.
    - There is time here to sit and wash.
  end.returns:
    - There is still {end}, and it will not mend itself.
    - "Something nags, like a burr under the leg: {end}."
    - Sooner or later somebody must see to {end}.
    - "Nobody has yet done anything about {end}."
  end.bites: [Now it has drawn something here., And it has been noticed., It has not gone unseen.]
  foe.returns: ["{threat} has not forgotten you.", "It is {threat} again.", "You were followed, after all."]
  foe.elsewhere: ["Of {end} there is no sign, which leaves room for others.", "You have seen the last of {end}, but not of trouble."]
  braved:
    - It is done, and the sky has not fallen.
    - The moment passes, and you are on the other side of it.
    - It was wider in the thinking than in the doing.
    - {text: The open ground goes by one hop at a time., fits: [open]}
    - {text: Nothing comes out of the sky., fits: [open, light]}
    - {text: "The dark lets you in, and nothing in it bites.", fits: [under|night, calm]}
    - {text: "Nothing clangs, barks or shouts.", fits: [people, calm]}
    - {text: "{threat} has not gone, but the next move is yours.", fits: [far|near|close]}
    - {text: "{threat} expected a rabbit to freeze, and is a beat behind.", fits: [hunter]}
  braved.through: [There is a gap in it and you are through., "It is not hunting you, and that makes it possible.", The moment is well picked.]
  followed: ["{threat} is still on your trail.", "{threat} has come too.", "You have not lost {threat}."]
  errand.lost: ["That is the end of {aim}. There is only home now.", "And with that goes all hope of {aim}."]
  headway:
    - One more effort should see the errand through.
    - What you came for is almost within reach.
    - So far, so good. The hard part is next.
  errand.here: ["This is the place for {aim}. It will take two good efforts: bold, quiet, dug or talked."]
  attempt.sneak: ["The doing is easy enough. Doing it unnoticed is the question.", "It can be done, if it can be done quietly."]
  attempt.resist-panic: ["That takes more nerve than strength.", "It is a matter of making yourself do it."]
  attempt.dig: ["That comes down to claws."]
  attempt.pay-attention: ["That comes down to what you can notice."]
  attempt.speak-plainly: ["That comes down to how you put it."]
  left-behind: ["You slip off while {threat} is still a good way away.", "{threat} is left to its own devices."]
  further: ['Say "go on" for {words}.']
  stages: ["The way to {words} lies through {beyond}.", "You set off for {words}, by way of {beyond}."]
  passing: ["You go by {words}, and nothing stops you.", "The way lies by {words}, and is quiet.", "You pass through {words} without a stop."]
  turning-back: ["What is left to do is at {words}, so you turn back."]
  not-so-fast: [Not so fast., You have not gone ten hops., Something has been waiting for you to move.]
  too-late:
    - {text: It is too late to stroll away., fits: [hunter|machine|predator|rival|human]}
    - {text: "You set off, but {threat} is quicker.", fits: [weather]}
  # With a threat close.
  ways-out:
    - {text: "Run, hide, dig or talk?", fits: [prowler]}
    - {text: "Run, or keep hidden?", fits: [flier|walker]}
    - {text: "Run, or hold your nerve and pick your moment?", fits: [machine]}
    - {text: "Run for it, dig in, or grit your teeth and bear it?", fits: [weather]}
    - {text: "Get clean, find something bitter to chew, or grit your teeth and bear it?", fits: [sickness]}
  looms.baffled: ["{threat} cannot get at you in here, and could be waited out."]
  homeward: [Now for home., It only remains to get home., That leaves the way back.]
  empty-handed: ["Home, and whole, but {aim} must wait.", "Heads come up, and go down again. There is still {aim}."]
  close.away:
    - The way home is a story for another night.
    - It is a long way back, but it ends.
    - You come home by the hedges, thinking how you will tell it.
    - Your feet find the way back without being asked.
    - You smell the warren long before you see it.
    - The last stretch is the longest, and then somebody is treading on you.
    - Nothing hunts you on the way back, which seems almost careless.
    - You go home slowly, and stop twice for no reason.
    - By the time that you get in, the story has a beginning and an end.
    - A sentry sees you coming, and forgets to stamp.
    - The door is just where you left it.
    - You are asleep on your feet for the last part of the way.
  # Where and when a scene is, once the country is familiar.
  heading:
    - {text: "Dawn, {place}.", fits: [dawn]}
    - {text: "First light, at {place}.", fits: [dawn]}
    - {text: "It is barely dawn at {place}.", fits: [dawn]}
    - {text: "Dawn finds you at {place}.", fits: [dawn]}
    - {text: "{place}, at the grey end of the night.", fits: [dawn]}
    - {text: "Morning is just beginning at {place}.", fits: [dawn]}
    - {text: "{place}, before anything is properly awake.", fits: [dawn]}
    - {text: "Daybreak, and {place}.", fits: [dawn]}
    - {text: "The dark is wearing thin at {place}.", fits: [dawn]}
    - {text: "{place}, in the chill of dawn.", fits: [dawn]}
    - {text: "Another dawn has come to {place}.", fits: [dawn]}
    - {text: "{place}, very early.", fits: [dawn]}
    - {text: "Day, {place}.", fits: [day]}
    - {text: "Broad day, at {place}.", fits: [day]}
    - {text: "It is full day at {place}.", fits: [day]}
    - {text: "{place}, at an hour when rabbits should be asleep.", fits: [day]}
    - {text: "Noon finds you at {place}.", fits: [day]}
    - {text: "{place}, in the middle of the day.", fits: [day]}
    - {text: "The morning is well on at {place}.", fits: [day]}
    - {text: "{place}, with half the day gone.", fits: [day]}
    - {text: "Afternoon, and {place}.", fits: [day]}
    - {text: "The day is dragging at {place}.", fits: [day]}
    - {text: "{place}, a long way from dark.", fits: [day]}
    - {text: "It is the slack of the day at {place}.", fits: [day]}
    - {text: "Dusk, {place}.", fits: [dusk]}
    - {text: "Last light, at {place}.", fits: [dusk]}
    - {text: "Dusk is gathering at {place}.", fits: [dusk]}
    - {text: "{place}, with the light going.", fits: [dusk]}
    - {text: "Evening finds you at {place}.", fits: [dusk]}
    - {text: "{place}, at feeding time.", fits: [dusk]}
    - {text: "The day is giving out at {place}.", fits: [dusk]}
    - {text: "Twilight, and {place}.", fits: [dusk]}
    - {text: "{place}, at the rabbits' own hour.", fits: [dusk]}
    - {text: "It is getting on for dark at {place}.", fits: [dusk]}
    - {text: "Evening has come round again at {place}.", fits: [dusk]}
    - {text: "{place}, between day and dark.", fits: [dusk]}
    - {text: "Night, {place}.", fits: [night]}
    - {text: "Full dark, at {place}.", fits: [night]}
    - {text: "Night has settled on {place}.", fits: [night]}
    - {text: "{place}, by nose and whisker.", fits: [night]}
    - {text: "Midnight finds you at {place}.", fits: [night]}
    - {text: "{place}, in the small hours.", fits: [night]}
    - {text: "It is deep night at {place}.", fits: [night]}
    - {text: "{place}, long after dark.", fits: [night]}
    - {text: "Nightfall, and {place}.", fits: [night]}
    - {text: "The night is half gone at {place}.", fits: [night]}
    - {text: "{place}, with a long time to go until morning.", fits: [night]}
    - {text: "It is the pit of the night at {place}.", fits: [night]}
  close.won:
    - They will tell of {aim} in this warren, with improvements.
    - So ends the matter of {aim}. There will be something else; there always is.
    - The kits already have a game about {aim}, and fight over who plays you.
  close.lost:
    - Nothing came of {aim}. The warren makes do, as warrens do.
    - The matter of {aim} is left for braver days.
    - "Nobody speaks of {aim}, but it has not gone away."
  vision: ["Something here is just as it was in the vision: \"{words}\"", "You have seen this before, asleep: \"{words}\""]
  # Character moves.
  vision-words: [wire, feather, smoke, milk, thorn, ice, bell, root, shadow, ladder, salt, lantern, moth, well, ash, thread, door, rain, tooth, nest, mirror, wheel, flood, seed, crow, hollow, red, circle, silence, moon, glove, stair, apple, chain, snow, twin]
  home-questions:
    - What does your home warren do that would shock the rabbits here?
    - Who leads your home warren, and how did they come to?
    - What is the one thing your home warren never runs short of?
    - Why was it you that they sent?
    - What enemy does your home warren fear most?
    - What do the kits of your home warren play at?
    - Who at home is hoping that you never come back?
    - Which run at home is nobody allowed down?
  human-truths:
    - They grow food in rows because they cannot smell where they left it.
    - They do the same things at the same hour because a bell tells them to.
    - They keep dogs because they are nearly deaf and have no noses.
    - They light the night because they are afraid of it.
    - They put up fences mostly against each other.
    - They cut the grass because they like it short, and never eat a blade.
    - {text: "They feed what they mean to keep, and also what they mean to eat.", harsh: true}
    - They shout at the small flat stone because another human is listening.
  human-falsehoods:
    - They shed their skins each night and hang them out to dry.
    - They are the young of cars, and go back inside to be fed.
    - They bury seeds to punish them.
    - They cannot see anything that has its eyes shut.
    - They serve the dogs, and follow behind to collect their tribute.
    - They stand on two legs because the ground hurts them.
    - They leave the lettuces as an apology.
    - They cannot cross a line of droppings laid by moonlight.
