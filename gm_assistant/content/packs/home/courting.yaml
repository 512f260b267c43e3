# In the words of whoever is courted. A manner has its own for the three steps, and these stand in for any that has not.
tables:
  lives.court.1: ["Oh! Well. We have hardly shared a dandelion.", "You are very quick. Let me see what you are like in a wet week."]
  lives.court.2: ["You do say things. Say some more, another evening.", "I had noticed you, as it happens. Don't look so pleased."]
  lives.court.3: ["I thought you would never get round to it. Yes.", "Yes. Oh, do catch up, I said yes."]
  lives.court.again:
    - You have said that once today. Let me have it to myself for a while.
    - Not all at once. Come and find me another time.
    - I heard you. I am still hearing you. Give it a night.
    - Hush, now. Ask me when the light is different.
    - If you go on I shall have to answer, and I am enjoying not having to. Tomorrow.
  lives.court.later: ['Let some time pass first, as in "I wait until {words}".']
  lives.court.later.home: ['Go to {them} again when you like, in any words, and it will be another day.']
  # Their next meeting.
  lives.court.tryst.dusk:
    - The next evening {npc} happens to be feeding where you always feed, and has been for some time.
    - Two dusks later you find {npc} above the top hole, with the sun going down behind {their} ears.
    - It rains all the next day. At dusk you and {npc} run for the same root, and there is only just room.
    - You let a day go by, which is hard. At dusk {npc} is on watch, alone, and moves over.
  lives.court.tryst.dawn:
    - "{npc} will not answer then. But at dawn there is a nose in your burrow, and the two of you go up into the dew."
    - "{npc} asks for a night to think. At first light {they} is outside your door, and has plainly not slept."
    - That night nothing more is said. At dawn {npc} leads you out beyond the last hole, and turns round.
  lives.court.mate:
    - You have me already, you great fool. But go on.
    - Still? After all this time in one burrow?
    - I know. Move over.
    - And I you, even when you kick.
    - Say it again when you are back from wherever you are about to tell me you are going.
  lives.court.friends: ["I am very fond of you too. Race you to the thistle?", "You are a dear, and we shall stay just as we are."]
  lives.court.kin: ["We are family, {you}. Go and look further off than your own nest.", "I am your own kin. I love you, and not like that."]
  lives.court.sore: ["You {words}, and now this? Go and chase your own tail.", "You {words}. Mend that first."]
  lives.court.taken: ["It is kindly meant. But there is {npc}.", "I have {npc}, and I mean to go on having {them}."]
  lives.court.yours: ["And what would {npc} say? Go home to {them}.", "You have {npc}. I will not be anybody's other burrow."]
  lives.court.old: ["Three springs ago I would have led you a dance. Find somebody with knees.", "I am past all that, but thank you for not noticing."]
  lives.court.proof:
    - No, not on words alone. I want {words}, and you have done nothing about it.
    - You talk well, and it is not enough. Show me. You know that I want {words}.
  lives.court.unsure: ["No, not yet. Be good to me when you are not asking for anything, and we shall see."]
  # What is seen afterwards.
  lives.court.after.1:
    - "{npc} moves off, but not far. This will take more than one evening."
    - "{npc} goes back to grazing, with one ear turned your way. Try another day."
    - It is not a no. {npc} will want asking again, another time.
    - "{npc} looks back once. It is a beginning, and will keep until you next meet."
  lives.court.after.2:
    - "{npc} lets your flanks touch, and does not seem to notice. Another evening might do it."
    - "{npc} leaps clean over you, for no reason, and is gone. Next time, ask."
    - The two of you finish the same stalk. One more such evening would settle it.
    - "{npc} washes one of your ears, and leaves the other for next time."
  lives.court.after.3:
    - "{npc} puts {their} chin on your head, and you are mates."
    - You and {npc} are mates, and the whole warren will claim to have seen it coming.
    - From now on you smell of {npc}, and {npc} of you. You are mates.
  # Looking for somebody. {npc} is found.
  lives.suitor:
    - You take a look along the bank, with new eyes, and find that {npc} is looking back.
    - You have fed beside {npc} a dozen times. Today you notice that {they} always leaves you the clover.
    - Somebody has been keeping pace with you, a few hops off, and pretending not to. It is {npc}.
    - You turn a corner too fast, and it is {npc} that you fall over. Neither of you hurries to get up.
  lives.suitor.says:
    - There is a good patch by the thistle. It is really too big for one.
    - Were you looking for somebody? Only, I could be somebody.
    - I had something ready to say, {you}, if you ever stopped. It has gone.
    - You have a bit of grass on your ear. No, leave it. It suits you.
  lives.suitor.how: ["Court {them} in your own words, or look for somebody else."]
  lives.suitor.seek: ['Or say "I look for a mate", and see who turns up.']
  lives.suitor.later: ["That is for home, and a quiet hour. You can still court anybody who is with you."]
  lives.suitor.unwelcome: ['Nobody courts in this story. You could still say "I adopt an orphan".']
  # The GM's answers, when asked how things stand.
  lives.suit.0: ["{npc} is free, and has not been asked. It takes three evenings of courting, and there is no promise at the end."]
  lives.suit.1: ["You have made a beginning with {npc}, and no more. Court {them} again, another time, and then once after that."]
  lives.suit.2: ["{npc} is as good as waiting to be asked. Let a little time pass, and ask."]
  lives.suit.proof: ["{npc} wants more than words. Bring {them} a gift or do {them} a kindness, and then ask again."]
  lives.suit.mate: ["{npc} is your mate."]
  lives.suit.friends: ["You and {npc} are not that to each other, and will not be."]
  lives.suit.kin: ["{npc} is your own close kin, and loves you as that."]
  lives.suit.sore: ["{npc} has something against you. That would have to be mended first."]
  lives.suit.taken: ["{npc} has a mate already: {other}."]
  lives.suit.yours: ["{npc} will not hear of it while you have {other}."]
  lives.suit.old: ["{npc} is fond of you, and is past all that."]
