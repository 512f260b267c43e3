# Starting a family, and handing on to it.
tables:
  lives.kits.gentle: ['Here kits come only with the seasons: say "weeks go by". Or say "I adopt an orphan".']
  lives.kits.single: ["Kits take a mate, and a mate takes courting."]
  lives.kits.ready: ['You have {npc}. Say "we start a family".']
  lives.kits.yours: ['They are on the way. Say "I give birth" when you are ready.']
  lives.kits.theirs: ['{npc} is carrying them now. They will come when "a few days pass" at home.']
  lives.kits.both-does: ['You and {npc} are both does. Say "we start a family", and choose between an orphan and a passing buck.']
  lives.kits.both-bucks: ['You and {npc} are both bucks. You could take in a kit who needs it: say "we adopt an orphan".']
  lives.expecting:
    - "{npc} has taken to walking on the outside of you, whichever side that is."
    - There is a stop to be dug, and {npc} has views on where.
    - "{npc} tells nobody, and by dusk everybody knows."
    - You and {npc} are caught looking at a patch of moss, for the nest.
  # In a mate's words.
  lives.family.asked:
    - I thought you would never ask. I have been looking at moss for a week.
    - Kits? With your ears and my sense? The warren is not ready. Yes.
    - I shall be frightened every day for the rest of my life. Yes, of course.
    - I have picked out the place for the nest. I was going to let you think that you had.
  lives.family.alike:
    - I should like that more than anything. It will take a little arranging, with us.
    - So would I. There is more than one way to fill a nest, {you}.
  lives.family.sire:
    - A wandering buck called {npc} stops for three nights, is very civil to you both, and wanders on.
    - The two of you look over every buck who passes, like turnips, and settle on one {npc}. He is gone by the new moon.
  lives.family.foundling:
    - That very week the sentries bring in a kit from a ploughed-out nest, who can say that {their} name is {npc}, and nothing else.
    - There is a kit under the outermost bramble, who has been told to keep still and has kept still for two days. This is {npc}.
    - A stranger leaves a kit at the door, and is not seen again. The kit is called {npc}, and is trying not to be any trouble.
  lives.family.fostered:
    - You wash {npc} until {they} smells of you. By morning {they} has the middle of the bed.
    - "{npc} asks how long {they} may stay. You say that that is not how it works, and {they} goes to sleep on your foot."
    - "{npc} says nothing, and follows you so closely that you tread on {them} twice. {they} is yours now."
  lives.skip: ["The warren has a long, quiet spell, and you are at home for all of it.", "For once nothing happens, and it goes on happening for weeks."]
  lives.skip.mate:
    - It takes {npc} three evenings to say yes, and {they} claims afterwards to have meant to from the first.
    - You and {npc} begin by sharing a watch, and go on to share a burrow.
  lives.skip.litter: ["Then there is a nest, and no more sleep.", "Before long there is something in the moss that squeaks."]
  # What might come next. {npc} is the sweetheart, the mate or a kit.
  lives.next.single: ['If you would like a family, there is time now to "look for a mate".']
  lives.next.courting: ["{npc} is still waiting to be courted."]
  lives.next.family: ['You and {npc} could "start a family".']
  lives.next.birth: ['Say "I give birth" when you are ready.']
  lives.next.waiting: ['Your kits will come when "a few days pass".']
  lives.next.heir: ['Whenever you like, you can "play the next generation".']
  # The same, as a choice at a chapter's end.
  lives.linger.single: ["stay at home a while, and look for a mate"]
  lives.linger.courting: ["stay at home a while, and court {npc}"]
  lives.linger.family: ["stay at home, and start a family with {npc}"]
  lives.linger.birth: ["stay at home, and give birth"]
  lives.linger.waiting: ["stay at home until the kits come"]
  lives.linger.heir: ["hand on to the next generation, and play a kit of yours"]
  lives.linger.skip: ["skip ahead to a family, and play the next generation"]
  # In the other parent's words, when some of a litter have been lost.
  lives.stillborn.shared:
    - It was nothing that you did. I was there, and I was watching for something to blame, and there was nothing.
    - I know. I had names for them too.
    - They were warm, and they were washed, and they were ours. That is not nothing, {you}.
    - Lean on me. I am not going anywhere, and I have no more idea what to say than you have.
  lives.newborn.shared:
    - I keep counting. It keeps coming out the same, and I keep being astonished.
    - I have never seen anything so like a slug, and I would fight a badger for it.
    - Hush. That one yawned. Did you see? With its whole face.
    - We made that, {you}. Out of grass.
