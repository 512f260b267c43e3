# {npc} meets you, and is {words}: "a sentry".
tables:
  home.met.plain:
    - "{npc}, {words}, sees you first, and stamps the all-clear."
    - "{npc}, {words}, is at the hole, and backs down it to let you in."
    - "{npc}, {words}, counts your ears aloud, and seems satisfied."
    - "{npc}, {words}, smells where you have been, and sneezes."
    - "{npc}, {words}, drops a mouthful and runs to tell the others."
    - "{npc}, {words}, picks a burr out of your ruff before saying hello."
    - "{npc}, {words}, had a wager on when you would be back, and has lost it."
    - "{npc}, {words}, is lying in your place, and says it was to keep it warm."
    - "{npc}, {words}, meets you in the run, and there is some trouble about passing."
    - "{npc}, {words}, looks behind you before looking at you."
    - "{npc}, {words}, wakes with a start, and claims to have been listening for you."
    - "{npc}, {words}, has come some way out, and pretends it was for the grass."
    - "{npc}, {words}, shoulders a way for you through the curious."
    - "{npc}, {words}, says that you have got thinner, and that it suits you."
  home.met.fond:
    - "{npc} knows your step, and is up the run before anyone."
    - "{npc} has worn a bare patch by the hole, waiting."
    - "{npc} goes over you from nose to tail, and only then breathes out."
    - "{npc} has saved you something green, and has eaten only half."
    - "{npc} bowls you clean over, and blames the slope."
    - "{npc} says nothing, and leans."
    - "{npc} had not been worrying, and tells you so three times."
    - "{npc} washes the journey off one of your ears, and starts on the other."
    - "{npc} is calling your name down the run before you are properly in it."
    - "{npc} has put fresh bedding in your place, and will not discuss it."
    - "{npc} falls in at your shoulder as if you had never been away."
  home.met.mate:
    - "{npc} is at the hole, and has plainly been there since you left."
    - "{npc} puts {their} chin on your neck, and keeps it there."
    - "{npc} has slept on your side of the burrow, and does not mind who knows."
    - "{npc} calls you several kinds of fool, between licks."
    - "{npc} finds the one scratch that you had hoped to hide."
    - "{npc} looks at you for a long moment, as if learning you again."
    - "{npc} pushes through the others without seeing any of them."
    - "{npc} says that the burrow was too big, and leaves it at that."
  home.met.sore:
    - "{npc} sees who it is, and goes on grazing."
    - "{npc} is in the hole, and takes {their} time about moving."
    - "{npc} remarks to nobody that it has been very peaceful."
    - "{npc} looks you over for damage, and seems let down."
    - "{npc} announces you to the warren in the voice kept for rain."
    - "{npc} lets you by, with not a whisker to spare."
    - "{npc} has had time to think of some more things to say to you."
  # The chief's words.
  home.asks:
    - Well, {you}? How did it go?
    - Get your breath, {you}. Then tell me what happened out there.
    - I have heard three accounts already, from rabbits who were here. What is yours?
    - You have the look of news. Which sort?
    - Begin at the end, {you}. What came of it?
    - They are all listening, so choose your words. What have you to tell us?
    - Come where I can see your face. What should I know?
    - I sent you, so I had better hear it. How was it?
    - No need to make a story of it. What did you find?
    - I have not slept since you went. Was I right not to?
    - There is mud on you that I don't know. What have you been through?
    - Before the kits get hold of you. What do I tell the warren?
    - So you are back, and in one piece. What else is there to say?
    - Quietly, now, and just to me. How do we stand?
  home.asks.early:
    - Back so soon, {you}? What has happened?
    - I had not looked for you yet. Is something wrong?
    - That was quick. Too quick, I think?
    - You have not finished, by your ears. What brings you in?
    - Home already? Tell me why.
    - Either it was easy or it is not done. Which?
    - I hope you have only come back for your breath. What is it like out there?
    - Something has turned you round, {you}. What was it?
    - We had hardly begun to miss you. What news?
    - Half a journey is still a journey. What did you see on it?
  # Somebody else's, when you are the chief.
  home.asks.own:
    - Well, chief? What am I to tell the others?
    - They have been asking me things, {you}, and I have been making it up. How did it go?
    - We kept the place standing for you. What is the news?
    - A chief ought not to go running off. Was it worth it?
    - Everybody is waiting to be told how to feel. How do we stand?
    - I have your orders by heart, and none of them covered this long. What happened?
  # Somebody else's, when the chief came with you.
  home.asks.anybody:
    - Well, {you}? The chief will only say that it was in hand. What really happened?
    - We have had nobody to ask things for days. How did it go?
    - You tell it, {you}. You leave in the interesting parts.
    - Somebody had to stay and mind the place. What did I miss?
  home.shared:
    - You put down {words}, and a ring of noses closes on it.
    - The youngest get first bite of {words}.
    - Everybody has a taste of {words}, and wants to know where there is more.
    - There is a hush, and then there is no more of {words}.
    - The old ones are brought up specially to see {words}.
    - By morning a party has followed your tracks to where you got {words}.
    - Somebody is put in charge of dividing {words}, and makes enemies.
    - The nursing does have most of {words}, and nobody grudges it.
  home.followed:
    - Behind you, {threat} has stopped, and is learning the holes.
    - You did not lose {threat}, and now it knows where you live.
    - A sentry stamps. You have brought {threat} home with you.
    - Your trail runs straight to the door, and {threat} is reading it.
    - By morning there are signs of {threat} at three of the holes.
  home.coveted:
    - Every nose in the run turns towards {words}. You could share it.
    - A kit has its eyes fixed on {words}, in case you mean to share.
    - Nobody asks you to share {words}. They only look at it.
    - There would be takers for {words}, if you cared to share.
  # The chief's answers.
  home.heard.won:
    - Then it was well done, {you}. I shall say so where the others can hear.
    - Good. I had a speech ready for the other thing, and I am glad to waste it.
    - That is more than I hoped for, and I hoped for a good deal. Go and sleep.
    - So that is how it was. The storyteller will improve it, but I shall remember this one.
    - You have not made it sound braver than it was. That is how I know that it was brave.
    - Thank you, {you}. A chief does not get to say that often.
    - There are kits who will grow up because of this, and never know. I know.
    - I was right to send you. Let me enjoy that for a moment.
    - Well. That is one thing fewer to lie awake over.
    - You shall have the warm place tonight, and no argument.
    - I shall ask you again, you know. That is all the reward there is.
  home.heard.lost:
    - That was hard to say, and you said it. We can plan on the truth.
    - Then we do without. I would sooner have you back than have had it.
    - I sent you, so some of that is mine. Leave it with me.
    - It is bad, but now I know how bad. That is worth the journey.
    - Another would have brought me a story. Go and wash, {you}.
    - We have had worse news than that, and we are still here to remember it.
    - Don't hang your ears. You went, which is more than the ones who will talk.
    - So be it. I will tell the others, and you need not be there.
  home.heard.unfinished:
    - Then it is not over. Rest, and go again when you can.
    - I see. Take what time you need, but there is not much of it.
    - That is something, at least. I shall want the rest.
    - Better to come back and say so than not to come back.
    - Half an answer. Well, I have made do with less.
    - Eat something, {you}. It will all still be out there afterwards.
  # To news of an adventure that is still in hand.
  home.heard.progress:
    - If that is so, it changes a good deal. But I cannot put half of it before the warren. Find me the rest, {you}.
    - I had hoped that it was not that. Say nothing to the others yet, and see it through.
    - That is more than anybody here has found out by sitting. I believe you. Now finish it, and I will stand behind you.
    - Say it again, slowly. Yes. I was afraid that I had heard it right. You had better go on as you have begun.
  home.heard.warning:
    - "{threat}, and so near? Then the watch is doubled from tonight."
    - Say where. We shall stop the holes on that side, and let {threat} find nothing.
    - I thought that I smelt {threat} on you. The kits stay below until I say.
    - You may have saved somebody, and we shall never know who. Everyone is to hear about {threat}.
    - We feed on the other side, then, until {threat} tires of us.
    - Tell the sentries about {threat} just as you have told me. Frighten them a little.
    - So it is {threat} now. I will have a new bolt hole dug by dawn.
    - Nobody goes out alone while there is {threat} to think of. That includes you.
    - My mother had a way of dealing with {threat}. It was mostly not being there, and we shall use it.
    - I would sooner hear of {threat} from you than from a gap in the count. We shall be ready.
  home.heard.hearsay:
    - Did you see {threat} yourself? I will pass it on, but I can't keep them all below for a perhaps.
    - There is always talk of {threat}. I shall keep an ear up.
    - Nobody else has had a whiff of {threat}. Still, I have heard you.
  home.heard.unease:
    - A feeling is not nothing. But bring me something that I can point a sentry at.
    - Of what, exactly? I can't have them afraid of everything at once.
    - I will tell them to be careful. They will say that they always are.
  home.heard.lie:
    - Is that so? Then I shall tell the others, and they will be glad of it.
    - Good. I shall plan on that, {you}, since it comes from you.
    - That is a weight off. You are sure? Of course you are.
    - Then we need think no more about it. How restful.
    - I had feared otherwise. It shows how little I know.
    - Just like that? Well, I have never had cause to doubt you.
  home.heard.silence:
    - Nothing? Then I must guess, and I guess badly.
    - Keep it, then. I hope that it is only yours to keep.
    - As you like. You know where I sleep.
    - That bad, or that private? No, don't tell me that either.
    - I can't guard against what I am not told, {you}.
    - Very well. The others will make something up, and it will be worse.
  home.heard.confession:
    - I had begun to wonder. It is better from you than from the hedge, and we will say no more.
    - That was a poor thing to do, and this is a good one. Now help me put it right.
    - So I must go and untell them all. You can stand beside me while I do.
  home.free: ['Rest a while, or say "end the chapter".']
  # {npc} was lied to.
  home.found-out:
    - The truth about {aim} has come home by itself, and {npc} knows that {you} lied.
    - Somebody went to see about {aim}. {npc} has not spoken to {you} since.
    - A magpie has told the whole warren how it really went with {aim}, and {npc} heard it last.
    - "{npc} acted on what {you} said about {aim}, and was made a fool of before everyone."
    - "{you}'s story about {aim} has come apart, and {npc} is keeping the pieces."
  # {npc} met what nobody was warned of.
  home.unwarned:
    - Nobody had been told about {threat}, and {npc} got home with a torn ear.
    - "{npc} went out knowing nothing of {threat}, and has not stopped shaking."
    - "{npc} has had a near thing with {threat}, and is asking why nobody knew."
    - No watch was set for {threat}. {npc} was lucky, by about a whisker.
    - "{npc} took the kits out, never having heard of {threat}. They all got back, just."
    - It was left to {npc} to find out about {threat}, the hard way.
    - "{npc} lay out all night in a ditch, with {threat} between there and home. A word would have spared it."
    - "{npc} has lost a tuft of tail to {threat}, of which there had been no warning."
  home.gossip: [Have you heard?, You will not have heard., "It is all over the warren.", "I don't carry tales, as a rule.", "Here is a thing.", "You have missed some goings-on.", "They will tell you it wrong, so have it from me.", "Come closer."]
