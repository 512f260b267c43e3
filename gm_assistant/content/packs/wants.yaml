# Wants for any setting. The goal is some place that fits.
wants:
  - aim: the missing scout
    need: A scout went out two nights ago and has not come back.
    fits: [cover|under|indoors]
    found: A faint stamp, twice. The scout is here somewhere, and cannot get out.
    won: A muddy head appears, then the rest. Lame, famished, and full of news.
    home: The scout tells it all night, and your part grows with each telling.
    task: "The scout is shut in behind a fall of earth, and somebody must dig through without bringing down more."
    rest: "There is a hole the size of a nose, with a nose in it. It must be made big enough for the rest."
    by: [dig]
    things: [scout, earth, fall, rubble, stamp, stamping]
  - aim: the bitter herb
    need: A cough is going round the burrows. There is a bitter herb for that.
    fits: [outdoors]
    topics: [illness]
    found: The herb grows here, among three things that look just like it.
    won: This one. It is so foul that it can only be right.
    home: Everybody complains of the taste, loudly, with clear lungs.
    task: "The herb must be told from its three look-alikes, by nose or by a very small taste."
    rest: "Two of the four are ruled out. One more careful test will settle it."
    by: [pay-attention]
    things: [herb, plant, leaf, sprig]
    prize: sprig of bitter herb
    sights:
      herb: "Four low plants with grey, toothed leaves, as alike as a litter. Only one of them will make the tongue curl."
      plant: "Four low plants with grey, toothed leaves, as alike as a litter. The nose might tell them apart."
  - aim: the runaway yearlings
    need: Three yearlings have run off to found a warren. They took no sense with them.
    fits: [outdoors]
    found: Here they are, in a scrape a mole would blush at, too proud to come home.
    won: The smallest gives in first. The others come, they say, to look after her.
    home: Nobody mentions it. Their old sleeping places have been kept warm.
    task: "The yearlings must be got home, and their pride is in the way. They might be talked round, or shown up."
    rest: "The smallest is wavering. One more push, and the others will have their excuse."
    by: [speak-plainly]
    things: [yearling]
    sights:
      yearling: "Three yearlings, thin and burry, sitting very upright. The smallest keeps glancing the way home."
      scrape: "The scrape goes in about as far as a rabbit does. It has already fallen in once."
  - aim: the truth of the dream
    need: Four rabbits have dreamed the same dream, of a place none of them has seen.
    found: This is the place, to the last stone. Something was meant to be found here.
    won: "Under the stone: a bolt-hole, very old, and running straight towards home."
    home: The dream does not come again. The bolt-hole is kept swept.
    task: "The dream always ended at one flat stone. Somebody must find out what is under it."
    rest: "One edge of the stone is clear, and cold air is coming up. It wants one more effort."
    by: [dig, pay-attention]
    things: [stone]
    sights:
      stone: "One stone is flat, and lies a little apart, just as all four dreamers said. The grass round its edge stirs when there is no wind."
  - aim: a debt to the wren
    need: A wren once gave the warren warning. Now she has come to ask a favour.
    fits: [cover|indoors]
    found: Her mate is here, wound up in a length of twine, and tiring.
    won: The last strand parts. He is gone without a word, as wrens are.
    home: There is a small, furious sentry over the warren now, all day, for nothing.
    task: "The twine must be bitten through, a whisker from a beak that is too frightened to keep still."
    rest: "One wing is free. The last strand is the one round his neck, and wants a steady jaw."
    by: [resist-panic]
    things: [twine, wren, mate, strand, string, knot]
    sights:
      twine: "The twine goes twice round a wing and once round the neck. Every flutter draws it tighter."
      wren: "He is no bigger than a paw, upside down, and swearing in a thread of a voice."
  - aim: the elder's last outing
    need: The eldest wants news of the place where she was born, and cannot go herself.
    fits: [outdoors]
    found: It has changed. But she spoke of a certain root, and that may be here still.
    won: The root is there, with a kit's toothmarks in it, grown wide with the years.
    home: She has you describe the toothmarks twice. Then she sleeps, well pleased.
    task: "Her root is somewhere under years of growth. It must be searched out, or dug for."
    rest: "This is the right tree, by her account. It remains to uncover the root itself."
    by: [pay-attention, dig]
    things: [root, toothmark]
    sights:
      root: "There are a great many roots, mostly under moss and old leaves. Hers had a bend in it, she said, like a hind leg."
  - aim: a second way home
    need: The warren has one safe path, and something has learned it.
    fits: [outdoors]
    found: From here a line of cover seems to run all the way back. It wants proving.
    won: It holds, with one short dash in the middle. It will serve.
    home: Nobody uses the old path now. Whatever watches it goes hungry.
    task: "The line of cover must be tried from end to end, to see if a rabbit can go along it unseen."
    rest: "The first stretch is sound. There is still the thin part in the middle to prove."
    by: [sneak]
    things: [line, cover, route, path]
    sights:
      cover: "Hedge, nettles, a ditch, more hedge. It looks whole from here, but there is a thin place about half way."
  - aim: the stranger's story
    need: A stranger came by with talk of a warren emptied overnight. Is it so?
    fits: [outdoors]
    found: Holes, a dozen of them, with cobwebs across. The reason is here to be read.
    won: No struggle and no sickness. They left together, for something better.
    home: The warren sleeps easier, though a few lie wondering what was better.
    task: "Somebody must go down the empty holes and read what happened there, and they are very dark."
    rest: "The upper runs show no sign of a fight. The answer will be in the deep chambers."
    by: [pay-attention]
    things: [hole, cobweb, burrow]
    sights:
      hole: "The holes are well dug and not long left. No earth is torn up, and no fur has flown. The dark inside smells only of dust."
      cobweb: "The cobwebs are whole, and have had time to get dusty. Nothing has gone in or out for many days."
  - aim: the source of the noise
    need: A thudding comes through the ground each night, and nobody can sleep.
    fits: [people|road]
    found: It is loudest here. Somebody will have to go right up to it.
    won: A loose board, a rope, the wind. One bite through the rope, and silence.
    home: You come home a hero to a warren too fast asleep to say so.
    task: "Somebody must go right up to the thudding and see what makes it, with every hair saying not to."
    rest: "It is no animal: something is swinging. It remains to get close enough to stop it."
    by: [resist-panic]
    things: [noise, thudding, board, rope]
    sights:
      noise: "The noise comes from just out of sight, round one corner: thud, and a wait, and thud. It is too regular for anything alive."
      thudding: "The thudding comes from just out of sight, round one corner, and up through all four feet. It is too regular for anything alive."
