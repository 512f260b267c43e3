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
