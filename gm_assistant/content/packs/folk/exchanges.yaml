# What NPCs say to anything but a question. {words} is the topic, {npc} the speaker, and {you} the rabbit who spoke.
tables:
  talk.greet.again: ["Yes, still here. What is it?", "Hello again. Was there something?", "Go on, then. I am listening."]
  talk.greet.fond: ["{you}! Come and sit on the warm side.", "There you are, {you}. I was hoping it would be."]
  talk.greet.sore: ["Oh. You.", "I was having a nice day."]
  talk.sulk: ["You {words}. And now you want to chat?", "Ask somebody you have been civil to.", "I have nothing to say to you. You might try being sorry."]
  talk.pressed: ["Not now! {threat}!", "Tell me after! Look at {threat}!", "Talk later. Run now."]
  talk.farewell: ["Go safely, {you}. Keep to the edges.", "Off you go, then. Come back with both ears.", "Good grass to you.", "Mind the sky."]
  talk.thank: ["It was nothing. Well, it was a little.", "You would do the same. I hope.", "Nobody ever says that. Say it again some time.", "Don't. You will make my ears hot."]
  talk.apologise: ["There is nothing to be sorry for, that I noticed.", "Already forgotten. I have a small head.", "That is handsome of you. Think no more of it."]
  talk.apologise.taken: ["Well. It did sting. But that is said now, and done.", "Hm. All right. Come here and touch noses."]
  talk.apologise.refused: ["You have said so. Now let me see it."]
  talk.insult: ["I shall remember that, {you}.", "Is that so? Then find your own way.", "My mother said there would be rabbits like you.", "Say that again when you need something."]
  talk.insult.creature: ["Rude! And from somebody's dinner, too.", "I shall tell everything with teeth where you live."]
  talk.court.sore: ["After what you did? Go and chase your own tail."]
  talk.court.plain: ["Oh! Well. We have hardly shared a dandelion.", "You are very quick. Let me see what you are like in a wet week."]
  talk.court.warm: ["You do say things. Say some more, another evening.", "I had noticed you, as it happens. Don't look so pleased."]
  talk.court.fond: ["I thought you would never get round to it.", "Yes. Oh, do catch up, I said yes."]
  talk.court.mate: ["You have me already, you great fool. But go on."]
  talk.court.taken: ["That is kindly meant. But there is {words}."]
  talk.court.friends: ["I am very fond of you too. Race you to the thistle?", "You are a dear, and we shall stay just as we are."]
  talk.promise: ["I shall hold you to that.", "That is a promise, then. I have a long memory, for a rabbit.", "Say it once more, so that I can keep it. There."]
  talk.promise.creature: ["Rabbits promise. We shall see."]
  talk.kept: ["You remembered. I did not think you would.", "Then we are square, and better than square."]
  talk.kept.none: ["Did you promise me something? I wish I had known."]
  talk.tempted: ["You would? You really would?", "Oh, that is not fair. You know I can't say no to that.", "Now you have my attention."]
  talk.bargain: ["That is not what I am short of.", "A trade? There is only one thing that would move me."]
  talk.tell:
    - Is that so? I shall think about that tonight.
    - I am glad you told me. Nobody tells me anything.
    - Well, I never. And what will you do about it?
    - That is worth knowing. I shall keep it by me.
    - I had wondered. It is different, hearing it said.
  talk.tell.topic:
    - "{words}? I did not know that. I shall remember."
    - "{words}, you say. That explains a thing or two."
    - So that is how it is with {words}. I am glad to have it from you.
  talk.tell.threat: ["{threat}? Then I shall feed with my back to a hole, and tell the others.", "{threat}. Thank you. I would sooner hear of it than meet it."]
  talk.tell.place: ["So that is {place}. You tell it as if I had been there.", "{place}! And you came back with both ears."]
  talk.tell.rabbit: ["{words}? Well. I shall look at {words} differently now.", "That sounds like {words}."]
  talk.tell.name-of: ["{words}. I shall keep an ear up for that name."]
  talk.tell.joke: ["Ha! That is a dreadful joke. Tell it again.", "I don't get it. Oh! Oh, that is funny. That is very bad.", "Don't make me laugh, something will hear."]
  talk.tell.death: ["No. Oh, no. Sit with me a moment.", "Gone? But I only just... Were you there? I am glad somebody was."]
  talk.tell.my-name: ["{you}. I shall remember it.", "{you}, is it? It suits you."]
  talk.tell.comfort: ["You think so? It does help, having it said.", "I am all right. I am nearly all right. Stay a moment."]
  talk.tell.praise: ["Do you think so? Nobody has said that before.", "Oh, go on. No, do go on."]
  talk.tell.trouble: ["I know. Come and lie against me a while. It passes.", "So am I, most days. We manage, you and I."]
  talk.tell.agreed: ["Good. That is settled, then.", "I thought you would see it."]
  talk.tell.denied: ["Have it your own way.", "Well, I know what I know."]
  talk.tell.secret: ["It will go no further. I am a very deep hole.", "A secret? Come round to this ear, it leaks less."]
  talk.tell.touch: ["Oh. That is nice. A little to the left.", "What is that for? No, don't stop."]
  talk.tell.grim: ["Don't. I can see it as you say it.", "That is bad. That is very bad. Stay close, will you?"]
  talk.tell.smalltalk: ["Isn't it? It won't last.", "It is that. I was just saying so to myself."]
  talk.tell.plan: ["Then go by the edges, and look up often.", "It might work. I have heard worse ideas, from rabbits who are still alive."]
  talk.tell.past: ["I never knew that of you. It explains the way you sit.", "You have come a long way, then. I am glad you told me."]
  talk.tell.view: ["Do you? I had not looked at it that way.", "You may be right. You have the look of somebody who is."]
  talk.tell.report: ["Slowly, and from the beginning. Yes. The others must hear this.", "You did right to come to me. I shall have to think."]
  talk.gift: ["For me? Nobody brings me things.", "Well, that is kind. I shall find a place for {thing}."]
  talk.gift.food: ["For me? I shall just try a corner. Oh, it has all gone.", "You could have eaten that yourself. I shan't forget it."]
  talk.gift.foul: ["Take {thing} away from me, please. Further."]
  # Orders.
  talk.order: ["If you say so.", "All right. But I shall say it was your idea.", "I can do that."]
  talk.order.sore: ["Do it yourself."]
  talk.order.creature: ["I don't take orders from rabbits. Ask me things, if you like."]
  talk.order.again: ["I have done that once. Let me get my breath."]
  talk.stay: ["I shall be here. Don't be long.", "Here I stay, then. Do come back."]
  talk.begone: ["I know when I am not wanted.", "I was going anyway."]
  talk.following: ["Where you go, I go. I said so.", "Right behind you."]
  talk.nowhere: ["Gladly, when you are going somewhere."]
  talk.watch: ["I'll watch. If I stamp, don't ask why.", "Go on. Nothing will get by me."]
  talk.distract.nothing: ["Distract what? There is only us."]
  talk.distract.useless: ["{threat} doesn't look at anybody. I can't draw that off."]
  talk.scout.threat: ["{threat}. I saw it, and it did not see me.", "It is {threat}, a good way off. We have a little time."]
  talk.scout.clear: ["Nothing near us. I went as far as {place}.", "All clear here, and I had a look at {place}."]
  # The rest are told by the GM.
  talk.scouts: ["{npc} slips off, low to the ground, and is back before you have begun to worry.", "{npc} is gone a long minute, and comes back from the other side."]
  talk.distracts: ["{npc} breaks cover, tail flashing, and {threat} swings away after it.", "{npc} puts on a limp, and trails it under the nose of {threat}, which follows."]
  talk.comes: ["{npc} is here now, and turns both ears to you.", "{npc} comes up, and settles within talking distance."]
  talk.comes.stranger: ["{npc} watches you, and does not run.", "{npc} has seen you, and waits to hear what you will say."]
  talk.comes.creature: ["{npc} stops, and looks you over. It might have something to say, if asked.", "{npc} takes note of you, and stays within hail."]
  talk.goes: ["{npc} goes, and does not look back.", "{npc} is gone, and the place is a little larger."]
  talk.found: ["You find {npc} along one of the runs.", "{npc} is not far to seek."]
  talk.to.thing: ["{npc} keeps its own counsel.", "{npc} is a good listener, and that is all."]
  talk.to.predator:
    - '"Do go on," says {threat}. "I like to know where you are."'
    - '"Supper that talks," says {threat}. "Come closer, I did not quite catch it."'
    - '{threat} listens, with its head on one side. "And why should I care, little one?"'
  talk.to.rival: ['"You are on our ground," says {threat}. "Say why, and say it well."', '"Talk is cheap," says {threat}. "What do you want?"']
  talk.to.deaf: ["{threat} has no ears for rabbit talk."]
