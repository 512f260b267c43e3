# What NPCs answer, in their own words. {words} is the topic, {npc} the speaker, and {you} the rabbit who asked.
tables:
  talk.name: ["My name is {npc}.", "{npc}. It was my mother's idea.", "I'm {npc}, to those who ask.", "They call me {npc}."]
  talk.name.creature: ["Name? We don't go in for them. I am the one who is here.", "You couldn't say it. It is mostly a smell."]
  talk.fear: ["I am afraid of {words}. I always have been.", "{words}. There, now you know what I am afraid of.", "Don't laugh. I am afraid of {words}."]
  talk.want: ["I want {words}. Is that so much?"]
  talk.want.met: ["I want nothing, thanks to you. It is an odd feeling.", "For once, I can't think of a thing I want."]
  talk.secret.kept:
    - Everybody has something buried. I don't know you well enough to dig.
    - There is a thing. No. Not yet, and not to you.
    - Who has been talking? There is nothing. Nothing I would tell for the asking.
  talk.secret.told: ["You must never tell.", "Come closer, then.", "I have not said this to anyone."]
  talk.honest: ["Every word. I haven't the memory for lying.", "As true as I sit here. Look me in the eye, if you like."]
  talk.dishonest: ["Would I lie? To you? What a thing to ask.", "Of course. Mostly. Is that a hawk? No."]
  talk.health:
    - Well enough. Nothing has eaten me.
    - Oh, getting along. Teeth sound, feet tired.
    - I have been better, and I have been chased.
    - {text: "Cold. But so is everyone, so it hardly counts.", fits: [winter]}
  talk.knows-you: ["Of course I know you. You are {you}.", "{you}. I would know those ears anywhere."]
  talk.knows-you.not: ["I have not had the pleasure until today. Should I have?", "No. You smell of a warren I have never been in."]
  # Of the rabbit who asks. {words} is the last thing that they did.
  talk.me.fond: ["I think the world of you, {you}. You {words}.", "You {words}. I would go a long way for you."]
  talk.me.warm: ["I like you, so far. You {words}, and I noticed.", "You {words}. That counts for something."]
  talk.me.plain: ["I have not made up my mind about you. Do something, and I will.", "You seem all right. You have not cost me anything yet."]
  talk.me.sore: ["You {words}. What do you suppose I think?", "You {words}, and I have not finished minding."]
  talk.me.kin: ["You are my {words}. I don't have to think anything.", "You are my own {words}, whatever else."]
  talk.company.keen: ["Me. I would come. I thought nobody would ever ask.", "I might. If somebody asked me properly."]
  talk.company.loth: ["Out there? With {words} to think of? You would have to talk me into it.", "Not for choice. I am afraid of {words}. But make your case."]
  talk.company.already: ["I am here, aren't I?"]
  # Of another rabbit, who is {words}. {end} is what they are to the speaker.
  talk.rabbit.kin: ["{words} is my {end}. I may say what I like about that, and you may not.", "{words}? My own {end}. I would know that thump anywhere."]
  talk.rabbit.rival: ["Don't talk to me of {words}. One warren is too small for us both."]
  talk.rabbit.dead: ["{words} is gone. I still leave room, at feeding.", "We don't have {words} any more. It is quieter, and I don't like it."]
  talk.rabbit.here: ["{words} is right there. Use your nose."]
  talk.rabbit.home: ["{words} was about the warren, last I saw.", "Try the warren. {words} is never far from a meal."]
  talk.rabbit.lead: ["{words}? I did hear of one like that, over by {place}. It was some nights ago.", "There was a rabbit seen at {place} who might be {words}. I only had it from a vole."]
  talk.rabbit.wants: ["Wants {words}, you know.", "And all because of wanting {words}."]
  talk.rabbit.stranger: ["{words}? I have never met anyone of that name.", "I have not heard of {words}. Somebody of yours?"]
  talk.rabbit.creature: ["{words}? You all look alike to me. Ears, and then gone."]
  talk.holder: ["The {end}? That is {words}.", "You want {words}. Everybody knows who is {end}."]
  talk.holder.self: ["You are looking at the {end}."]
  # Of a place.
  talk.place.far: ["{place}? Go by {beyond}.", "For {place}, you go by way of {beyond}.", "{place} is a fair step. Start at {beyond}."]
  talk.place.near: ["{place} is the very next thing, from here.", "{place}? You can nearly smell it from here.", "{place} is one good run from here."]
  talk.place.here: ["{place} is as you see it.", "This is {place}, for what it is worth."]
  talk.place.refuge: ["If it comes to running, make for {refuge}.", "Remember {refuge}. I have been glad of it.", "The only cover worth the name is {refuge}."]
  talk.place.haunt: ["Mind {threat} there.", "{threat} has been known there.", "It is a bad place for {threat}."]
  talk.place.safe: ["Nothing gets in there but draughts."]
  talk.food: ["Try {words}, at {place}.", "There is always {words}, at {place}."]
  talk.food.here: ["You are nearly sitting on it. Try {words}."]
  talk.errand: ["If it is {aim} you are after, that means {place}.", "{aim}? Everybody says {place}."]
  talk.errand.here: ["{aim}? You have come to the right spot. Getting is another matter than finding."]
  talk.errand.done: ["You have done what you came for. Go home, while it is still a good story."]
  talk.errand.none: ["There is nothing that won't keep. Eat something."]
  # Of a threat. {words} is its name, without "the".
  talk.threat.seen: ["{threat} is right there!", "Don't talk about {threat}, look at it!"]
  talk.threat.lurking: ["That is {threat}, or I never smelled trouble. It is not far.", "{threat}. I have had it in my whiskers since I got here."]
  talk.threat.comes: ["{threat} comes this way, yes. Not just now.", "We do get {threat} here. I have had no sign of it today."]
  talk.threat.never: ["You won't get {threat} here, at this hour.", "No {words} here just now. It is the wrong place, or the wrong time."]
  talk.threat.hours.any: ["{threat} keeps no hours. That is the trouble."]
  talk.threat.hours.light: ["{threat} comes with the light, and is gone by dark."]
  talk.threat.hours.some: ["Look out for {threat} when it is {words}."]
  talk.threat.haunt: ["It favours {place}."]
  talk.threat.smell: ["It goes by its nose. Keep downwind, or smell of something else.", "It is all nose. Get the wind in your face."]
  talk.threat.sight: ["It goes by eye. Get something between you and it.", "What it can't see, it doesn't believe in. Keep to cover."]
  talk.threat.hearing: ["It goes by ear. One dry leaf will do for you.", "It can hear you blink. Go silently."]
  talk.threat.tracks: ["It reads the ground. Leave no tracks.", "It follows where you have been. Keep to hard ground."]
  talk.threat.weather: ["You can't argue with it. Get under something, and wait."]
  talk.threat.sickness: ["Keep apart, keep dry, and don't feed where the sick have fed."]
  talk.threat.rival: ["That is only rabbits, when all is said. They can be talked to."]
  talk.threat.machine: ["It isn't hunting you. It doesn't know you are there, which is worse. Keep your nerve."]
  talk.calm: ["Nothing is about just now, that I can smell.", "It is quiet, and I think it is the good kind."]
  talk.hidden: ["Have a good sniff round {words}. There is more there than shows.", "There is something about {words}. I would search there, if I were nosy."]
  talk.weather:
    - {text: "It will hold until it doesn't. My ears say two days.", fits: [green]}
    - {text: "More snow. There is always more.", fits: [winter]}
    - The wind is going round. I would not be far from a hole tonight.
  talk.more.none: ["That is all I have. Ask me something else.", "There is no more to it than that.", "I have told you what I know."]
  # Of a thing, which is {thing}, by the first of its properties that has a table.
  talk.thing.dangerous: ["Keep away from {thing}. I knew somebody who didn't.", "{thing}? Go round. Go a long way round."]
  talk.thing.food: ["{thing}? Good eating, if you keep your ears up while you do it.", "I have had {thing}, and I would again."]
  talk.thing.drink: ["{thing} will do to drink. But everything else drinks there too, so be quick."]
  talk.thing.smelly: ["{thing}? Roll in that, and no nose will know you for a rabbit."]
  talk.thing.narrow: ["{thing} will take a rabbit, and nothing bigger. Worth remembering."]
  talk.thing.cover: ["I have lain up by {thing} before now, and been walked right past.", "{thing} would hide you, at a pinch."]
  talk.thing.alive: ["{thing}? No harm there. We nod, and keep to our own business."]
  talk.thing.noisy: ["Don't knock {thing}, unless you want everything looking that way."]
  talk.thing.high: ["You can see a long way from {thing}. And be seen."]
  talk.thing.diggable: ["{thing} would dig well, if you needed a hole in a hurry."]
  talk.thing.trail: ["{thing}? Follow, and you will find out. I never cared to."]
  talk.thing.gnawable: ["{thing}? Teeth would get through, given time."]
  talk.thing.portable: ["{thing}? You could carry that off, if you had a use for it."]
  talk.thing.plain: ["{thing}? I have been past a hundred times, and never come to harm by it.", "{thing} was here before I was. I leave well alone."]
  talk.yes: ["I am fairly sure of it.", "You may take that from me.", "I have reason to know.", "And I don't say it lightly."]
  talk.no: ["Not that I ever knew.", "I would have heard.", "Whoever told you so?", "Put it out of your head."]
  talk.yes.self: ["Is that so strange?", "I don't make a song of it.", "Since you ask."]
  talk.no.self: ["I never saw the need.", "Does it show?", "Not so far."]
  talk.either: ["The first, I should say.", "The second, if I must pick.", "A bit of both, most days."]
  talk.heard: ["{words}? Only what you told me yourself."]
  talk.unwelcome: ["I would rather not talk about that."]
