# Wants for any setting. The goal is some place that fits.
wants:
  - aim: the missing scout
    need: A scout went out two nights ago and has not come back.
    fits: [cover|under|indoors]
    found: A faint stamp, twice. The scout is here somewhere, and cannot get out.
    won: A muddy head appears, then the rest. Lame, famished, and full of news.
    home: The scout tells it all night, and your part grows with each telling.
  - aim: the bitter herb
    need: A cough is going round the burrows. There is a bitter herb for that.
    fits: [outdoors]
    topics: [illness]
    found: The herb grows here, among three things that look just like it.
    won: This one. It is so foul that it can only be right.
    home: Everybody complains of the taste, loudly, with clear lungs.
  - aim: the runaway yearlings
    need: Three yearlings have run off to found a warren. They took no sense with them.
    fits: [outdoors]
    found: Here they are, in a scrape a mole would blush at, too proud to come home.
    won: The smallest gives in first. The others come, they say, to look after her.
    home: Nobody mentions it. Their old sleeping places have been kept warm.
  - aim: the truth of the dream
    need: Four rabbits have dreamed the same dream, of a place none of them has seen.
    found: This is the place, to the last stone. Something was meant to be found here.
    won: "Under the stone: a bolt-hole, very old, and running straight towards home."
    home: The dream does not come again. The bolt-hole is kept swept.
  - aim: a debt to the wren
    need: A wren once gave the warren warning. Now she has come to ask a favour.
    fits: [cover|indoors]
    found: Her mate is here, wound up in a length of twine, and tiring.
    won: The last strand parts. He is gone without a word, as wrens are.
    home: There is a small, furious sentry over the warren now, all day, for nothing.
  - aim: the elder's last outing
    need: The eldest wants news of the place where she was born, and cannot go herself.
    fits: [outdoors]
    found: It has changed. But she spoke of a certain root, and that may be here still.
    won: The root is there, with a kit's toothmarks in it, grown wide with the years.
    home: She has you describe the toothmarks twice. Then she sleeps, well pleased.
  - aim: a second way home
    need: The warren has one safe path, and something has learned it.
    fits: [outdoors]
    found: From here a line of cover seems to run all the way back. It wants proving.
    won: It holds, with one short dash in the middle. It will serve.
    home: Nobody uses the old path now. Whatever watches it goes hungry.
  - aim: the stranger's story
    need: A stranger came by with talk of a warren emptied overnight. Is it so?
    fits: [outdoors]
    found: Holes, a dozen of them, with cobwebs across. The reason is here to be read.
    won: No struggle and no sickness. They left together, for something better.
    home: The warren sleeps easier, though a few lie wondering what was better.
  - aim: the source of the noise
    need: A thudding comes through the ground each night, and nobody can sleep.
    fits: [people|road]
    found: It is loudest here. Somebody will have to go right up to it.
    won: A loose board, a rope, the wind. One bite through the rope, and silence.
    home: You come home a hero to a warren too fast asleep to say so.
