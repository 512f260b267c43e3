# What a rabbit does. `says` and `knows` are in their own words.
folk:
  roles:
    - name: chief
      also: [leader, chief rabbit]
      sole: true
      fits: [home]
      says: I am chief here. That means I am told last and blamed first.
      knows: Bring back what you went for, and I don't ask how. Bring back everyone you took, or I do.
    - name: sentry
      also: [guard, lookout, watchman]
      fits: [home]
      says: I keep the watch. I sit where I can be seen, and hope not to be.
      knows: When the small birds stop, you stop. They are never quiet for nothing.
    - name: digger
      fits: [home]
      says: I dig. Half the runs you sleep in are mine.
      knows: A hole loses anything too big to follow. But be quick, or you have only dug a place to be caught in.
    - name: elder
      also: [old one]
      fits: [home]
      says: I am old. It is a position, in a warren. There is not much competition.
      knows: Fright piles up, like earth behind a digger. Rest when it is quiet, or it will bury you when it is not.
    - name: nurse
      also: [kit minder]
      fits: [home]
      says: I mind the kits, and count them, and count them again.
      knows: If something has you, kick. Kick at once. The ones who wait to be sure are not here to ask.
    - name: healer
      also: [herbalist]
      fits: [home]
      says: I know the herbs. They come to me with their coughs, and complain of the cure.
      knows: Bitter mends and sweet fattens. Leave anything that the slugs have left.
    - name: storyteller
      also: [teller]
      fits: [home]
      says: I keep the stories. Somebody has to remember what we got away with.
      knows: In all the old tales, not one of us wins by being stronger. Find what the other fellow wants.
    - name: forager
      says: I find the good grazing, and then I am asked to share it.
      knows: Never feed further from a hole than you can run on a full stomach.
    - name: scout
      says: I go and look at things, and come back. The second part is the skill.
      knows: A warning never goes away for being walked past. Stop and sniff, and you choose the ground.
    - name: runner
      also: [messenger]
      says: I carry word from one warren to another. Mostly it is complaints.
      knows: Run first and choose where afterwards. But have a look round beforehand, so that your feet know.
    - name: wanderer
      also: [traveller, tramp]
      fits: [away]
      says: I go about. A scrape here, a hedge there. Nobody tells me when to come in.
      knows: Every hunter trusts one sense above the rest. Cheat that one, and never mind the others.
    - name: runaway
      fits: [away]
      says: I lived in a hutch until the catch rusted. I am still finding out what I do.
      knows: Humans look at what moves, and only in front. Keep still, and you are a stone to them.
    - name: outcast
      also: [exile]
      fits: [away]
      says: I had a warren. We disagreed, and there were more of them.
      knows: Strange rabbits will hear you out if you speak first. Creep, and they take you for a spy.
    - name: hermit
      fits: [away]
      says: I keep one hole, for one rabbit. It is very restful.
      knows: Anything that reeks will hide you from a nose. You lose friends, but you keep your skin.
