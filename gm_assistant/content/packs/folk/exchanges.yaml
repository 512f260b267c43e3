# What NPCs say to anything but a question. {words} is the topic, {npc} the speaker, and {you} the rabbit who spoke.
tables:
  talk.greet.again: ["Yes, still here. What is it?", "Hello again. Was there something?", "Go on, then. I am listening."]
  talk.greet.fond: ["{you}! Come and sit on the warm side.", "There you are, {you}. I was hoping it would be."]
  talk.greet.confiding: ["You catch me brooding.", "I have something on my mind, as it happens.", "I was hoping for somebody to tell."]
  talk.greet.hushed: ["But softly.", "Only keep your head down."]
  talk.greet.parent: ["There you are! Come here and let me look at you. Have you eaten?"]
  talk.greet.sore: ["Oh. You.", "I was having a nice day."]
  talk.sulk: ["You {words}. And now you want to chat?", "Ask somebody you have been civil to.", "I have nothing to say to you. You might try being sorry."]
  talk.pressed: ["Not now! {threat}!", "Tell me after! Look at {threat}!", "Talk later. Run now."]
  talk.farewell: ["Go safely, {you}. Keep to the edges.", "Off you go, then. Come back with both ears.", "Good grass to you.", "Mind the sky."]
  talk.thank: ["It was nothing. Well, it was a little.", "You would do the same. I hope.", "Nobody ever says that. Say it again some time.", "You are very welcome."]
  talk.apologise: ["There is nothing to be sorry for, that I noticed.", "Already forgotten. I have a small head.", "That is handsome of you. Think no more of it."]
  talk.apologise.taken: ["Well. It did sting. But that is said now, and done.", "Hm. All right. Come here and touch noses."]
  talk.apologise.refused: ["You have said so. Now let me see it."]
  talk.insult: ["I shall remember that, {you}.", "Is that so? Then find your own way.", "My mother said there would be rabbits like you.", "Say that again when you need something."]
  talk.insult.creature: ["Rude! And from somebody's dinner, too.", "I shall tell everything with teeth where you live."]
  talk.promise: ["I shall hold you to that.", "That is a promise, then. I have a long memory, for a rabbit.", "Say it once more, so that I can keep it. There."]
  talk.promise.creature: ["Rabbits promise. We shall see."]
  talk.kept: ["You remembered. I did not think you would.", "Then we are square, and better than square."]
  talk.kept.none: ["So you have, and I never doubted it. Thank you."]
  talk.tempted: ["You would? You really would?", "Oh, that is not fair. You know I can't say no to that.", "Now you have my attention."]
  talk.bargain: ["That is not what I am short of.", "A trade? There is only one thing that would move me."]
  talk.shown: ["Let me see. Well, I never!", "Hold it still, and let me have a sniff. That is worth having."]
  talk.tell.threat: ["{threat}? Then I shall feed with my back to a hole, and tell the others.", "{threat}. Thank you. I would sooner hear of it than meet it."]
  talk.tell.place: ["So that is {place}. You tell it as if I had been there.", "{place}! And you came back with both ears."]
  talk.tell.rabbit: ["I did not know that about {words}. Thank you for telling me.", "Tell me more about {words}, when you have a mind to."]
  talk.tell.name-of: ["{words}. I shall keep an ear up for that name."]
  talk.gift: ["For me? Nobody brings me things.", "Well, that is kind. I shall find a place for {thing}."]
  talk.gift.food: ["For me? I shall just try a corner. Oh, it has all gone.", "You could have eaten that yourself. I shan't forget it."]
  talk.gift.foul: ["Take {thing} away from me, please. Further."]
  # Orders.
  talk.agreed.creature: ["Done, and no going back.", "That is fair. It is a bargain."]
  talk.order.sore: ["Do it yourself."]
  talk.order.again: ["I have done that once. Let me get my breath."]
  talk.stay: ["I shall be here. Don't be long.", "Here I stay, then. Do come back."]
  talk.begone: ["I know when I am not wanted.", "I was going anyway."]
  talk.following: ["Of course. Where you go, I go.", "Just try leaving me behind."]
  talk.assist: ["Move over, then. Say when.", "Both together, then. I am ready when you are."]
  talk.watch: ["I'll watch. If I stamp, don't ask why.", "Go on. Nothing will get by me."]
  talk.distract.nothing: ["Distract what? There is only us."]
  talk.distract.useless: ["{threat} doesn't look at anybody. I can't draw that off."]
  talk.scout.threat: ["{threat}. I saw it, and it did not see me.", "It is {threat}, a good way off. We have a little time."]
  talk.scout.clear: ["Nothing near us. I went as far as {place}.", "All clear here, and I had a look at {place}."]
  # The rest are told by the GM.
  talk.explains: ["{npc} puts you right.", "{npc} is glad to be asked.", "{npc} goes over it with you."]
  talk.scouts: ["{npc} slips off, low to the ground, and is back before you have begun to worry.", "{npc} is gone a long minute, and comes back from the other side."]
  talk.distracts: ["{npc} breaks cover, tail flashing, and {threat} swings away after it.", "{npc} puts on a limp, and trails it under the nose of {threat}, which follows."]
  talk.comes: ["{npc} is here now, and turns both ears to you.", "{npc} comes up, and settles within talking distance."]
  talk.comes.stranger: ["{npc} watches you, and does not run.", "{npc} has seen you, and waits to hear what you will say."]
  talk.comes.creature: ["{npc} stops, and looks you over. It might have something to say, if asked.", "{npc} takes note of you, and stays within hail."]
  talk.goes: ["{npc} goes, and does not look back.", "{npc} is gone, and the place is a little larger."]
  talk.found:
    - {text: "You find {npc} along one of the runs.", fits: [home]}
    - {text: "{npc} comes up out of a side run, shaking off the chalk.", fits: [home]}
    - {text: "{npc} was only a few hops behind you.", fits: [away]}
    - {text: "{npc} comes up beside you, a little out of breath.", fits: [away]}
  talk.tags-along: ["{npc} is coming too, at its own pace.", "{npc} is of the party now."]
  talk.fenced: ["{npc} comes as far as the fence, and no further."]
  talk.named.creature: ["{npc} tries it over, and seems pleased. {words} it is.", "{words} it is. {npc} has never had a name before, and sits up a little straighter."]
  talk.to.dead:
    - No answer comes, and you did not look for one. But for a moment {npc} does not seem very far off.
    - You say it to the place where {npc} would have been. It is a little easier, for being said.
  talk.to.lost: ["Wherever {npc} is, it is too far to hear. You hold your ears up a long while, all the same."]
  talk.to.absent: ["It is too far for anyone to hear. But it is said, and you feel a little less alone."]
  talk.to.prayer: ["If anything hears, it gives no sign. You feel a little steadier for having asked."]
  talk.to.oneself: ["You say it under your breath, and nothing hears but you. It helps, a little."]
  talk.to.anyone:
    - You wait, ears up, but nobody answers. For now you have {place} to yourself.
    - Nobody is near enough to answer. There may be company at {beyond}.
  talk.to.thing: ["No answer comes from {npc}.", "You have had worse listeners than {npc}, but none quieter."]
  talk.to.predator:
    - '"Do go on," says {threat}. "I like to know where you are."'
    - '"Supper that talks," says {threat}. "Come closer, I did not quite catch it."'
    - '{threat} listens, with its head on one side. "And why should I care, little one?"'
  talk.to.predator.greet: ['"Good day to you," says {threat}, very softly. "Do stay just where you are."']
  talk.to.predator.name: ['"My name?" says {threat}. "Nobody I have told it to has had much use for it after."']
  talk.to.predator.want: ['"My dinner," says {threat}. "Unless you know of an easier one. Do you?"']
  talk.to.predator.insult: ['{threat} goes very still. "Say that again," it says, "a little nearer."']
  talk.to.predator.farewell: ['"Oh, not goodbye," says {threat}. "Not just yet."']
  talk.to.predator.ask: ['"Questions," says {threat}, and shifts its feet. "Make me an offer, little one, and I might answer."']
  talk.to.rival.greet: ['{threat} does not return the greeting. "You are on our ground. Say why, and say it well."']
  talk.to.rival.insult: ['{threat} lays both ears flat. "You will want to take that back."']
  talk.to.rival.ask: ['{threat} is taken aback, and for a moment looks merely tired. "What is it to you? Say what you want, and say it well."']
  talk.to.rival.origin: ['"From beyond {beyond}, and that is all you need to know," says {threat}. "The question is what you are doing here."']
  talk.to.rival.name: ['"Names are for friends," says {threat}. "Are you one? Then say why."']
  talk.to.rival.why: ['"Because we have mouths to feed, the same as you," says {threat}. "If you have a better answer to that, let us hear it."']
  talk.to.rival.what: ['"Grass, and room, and you gone," says {threat}. "Unless you have something better to offer."']
  talk.to.rival.proposal: ['{threat} does not say no. "Go on. But it had better be worth it to us."']
  talk.to.predator.why: ['"Because I am hungry, little one," says {threat}. "Is there ever another reason?"']
  talk.to.rival: ['"You are on our ground," says {threat}. "Say why, and say it well."', '"Talk is cheap," says {threat}. "What do you want?"']
  talk.to.deaf: ["{threat} has no ears for rabbit talk."]
