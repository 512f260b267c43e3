adventure:
  title: The Boundary Stone
  setting: town edge
  shape: embassy
  called_by: [hunger, crowding, summer]
  retold:
    downland farm: {the playing field: the high down, the churchyard: the chalk pit}
    deep winter: {the playing field: the white field, the churchyard: the sheepfold}
  aim: the quarrel with the neighbours
  about: >-
    Each warren believes that the other has moved the boundary stone, and the neighbours have taken a hostage. The stone
    was moved by nobody's malice, and the hostage went willingly, to a sweetheart.

  cast:
    - {id: chief, about: who would like to avoid a war, role: chief, says: "Be polite. If that fails, be quick."}
    - {id: captain, about: who would not, role: sentry, says: "They've eleven who can fight, and we've nine, but ours are cross.", guarded: "I've nothing to add. It's a family matter."}
    - {id: hostage, about: who is not struggling, kin: captain, at: gone, says: "I wasn't dragged. I just didn't like to say so, with everybody being so angry for me."}
    - id: their-chief
      about: who has hotheads of her own
      looks: narrow, exact doe
      sex: doe
      says: Four lengths of our grazing, in one night. And you come to me about manners.
      guarded: The prisoner is well. The prisoner is, if anything, underfoot.
    - {id: sweetheart, about: the neighbours' guard, looks: "big, bashful guard", says: "I'm guarding. I have to stay this close. It's the rules."}
    - {id: mole, about: who lives under the frontier, animal: mole, at: the playing field, meet: "A mole has put its nose out, to complain about the stamping.", says: "Up there is all one to me."}

  truths:
    - {id: mole-did, text: "The mole's diggings rolled the stone downhill."}
    - {id: lovers-did, text: "{hostage} and {sweetheart} pushed it, a little each night, to have somewhere to sit that was both sides."}

  things:
    - {name: empty bed, at: home, also: [bed, bedding, burrow], kind: hole, look: "The empty bed is {hostage}'s. {captain} has forbidden anybody to touch it."}
    - {name: boundary stone, at: the playing field, also: [stone, boundary], kind: stone, look: "The boundary stone has been chinned on both sides for so long that it has a waist. It is four lengths from its own hollow."}
    - {name: scene of the struggle, at: the playing field, also: [struggle, grass, prints, tracks], kind: tracks, look: "The scene of the struggle is a patch of flattened grass, out of the wind."}
    - {name: guarded gate, at: the churchyard, also: [gate, entrance, guards], kind: hole, when: [gate], look: "The guarded gate has three large rabbits in it, and room for two."}

  clues:
    - id: charge
      fact: The neighbours at the churchyard have {hostage}, and say that the boundary stone was moved.
      sources:
        - {ask: chief, text: "They say we moved the stone on the playing field. We say they did. And now they have {hostage}, at the churchyard."}
        - {ask: captain, text: "Snatched, at the stone, on the playing field! Dragged off to the churchyard! I've seen the grass."}
    - id: willing
      fact: "{hostage} has been meeting one of the neighbours for a long time, and went willingly."
      sources:
        - {search: empty bed, text: "Under the bedding are nine tufts of somebody else's fur, each from a different night, kept very tidily."}
        - {look: scene of the struggle, text: "If this was a fight, it has been fought every evening for a month, lying down. Two sets of prints leave side by side."}
        - {press: captain, text: "{hostage} has been coming in late, and humming. I thought it was worms. I'd rather it was a kidnapping."}
    - id: mover
      fact:
        - {text: "The stone was rolled by the mole's digging.", when: [mole-did]}
        - {text: "The stone was pushed by two young rabbits, to sit behind.", when: [lovers-did]}
      about: [stone, move, who]
      deed: "{hero} learned how the boundary stone had moved."
      sources:
        - {search: boundary stone, text: [{text: "Its old hollow has a molehill in it. It was tipped from below, and rolled.", when: [mole-did]}, {text: "It has two shoulder marks on the same side, one from each warren. It now keeps the wind off a very snug corner.", when: [lovers-did]}]}
        - {ask: mole, text: [{text: "That thing? It was in my ceiling. I gave it a shove.", when: [mole-did]}, {text: "Two of you, shoving it, night after night, and giggling. One of each.", when: [lovers-did]}]}

  beats:
    - id: outrage
      at: home
      text: >-
        {hostage} has not come home, and the neighbours have sent to say why. {captain} is standing over the empty bed,
        choosing an army. {chief} would like one rabbit to go and talk first, and has chosen one who can run.
      deed: "{hero} was sent to the neighbours, to get {hostage} back without a war."
      task: Learn what the quarrel is.
      ways: [{id: briefed, needs: [charge], to: frontier}]
    - id: frontier
      at: the playing field
      task: Find out what really happened here.
      scene: Here is the boundary stone, and beside it the scene of the struggle.
      ways: [{id: informed, needs: [mover, willing], to: gate}]
    - id: gate
      at: the churchyard
      task: Get a hearing from their chief.
      scene: The neighbours live behind a guarded gate. They have seen you coming, and have been practising their faces.
      ways:
        - {id: formal, do: "ask for a parley", like: ["announce myself as an envoy", "persuade the guards", "demand to see their chief"], move: speak-plainly, demand: "The guards want you to go in backwards, as a sign of peace.", text: "You are marched in, between two of them, with your feet touching now and then.", miss: {text: "They take you prisoner. It gets you in.", panic: 1, to: court}, to: court}
        - {id: back-door, do: "sneak in past the guards", like: ["find a back way", "slip through the gate"], things: [guarded gate], move: sneak, text: "You are sitting in their great burrow when their chief comes in. It makes an impression.", miss: {text: "You come up through the floor of their nursery, and are brought before the chief by six does.", panic: 1, to: court}, to: court}
    - id: court
      turn: true
      at: the churchyard
      cast: {sweetheart: the churchyard, hostage: the churchyard, their-chief: the churchyard}
      text: >-
        Their chief, {their-chief}, hears you out. "I know," she says. "Look at them." {hostage} is being guarded by
        {sweetheart}, at no distance at all. "But I have told my rabbits that we were robbed, and so has yours. That is
        {captain} on the skyline, with eight more. Somebody has to have been wrong."
      deed: "{hero} found {hostage} a willing prisoner, and two warrens too proud to say so."
      task: Give both warrens a way to go home.
      ask: What do you offer?
      ways:
        - {id: concede, do: "say that {home} moved the stone", like: ["apologise", "take the blame", "give them the grazing"], price: "four lengths of grazing, and your good name at home", text: "You say it from the top of the gate, loudly, so that {captain} can hear.", to: conceded}
        - {id: wed, do: "give {hostage} to the neighbours, as a match", like: ["marry them", "announce the wedding", "let the lovers stay together"], price: "{captain} loses {hostage}", text: "It is given out as a treaty. The two of them try to look sacrificed.", to: matched}
        - {id: champion, do: "offer single combat", like: ["fight their champion", "settle it by a duel"], move: resist-panic, price: "your hide, and their friendship", text: "Their champion is {sweetheart}, who looks at {hostage}, and falls over almost before you touch {sweetheart.him}.", miss: {text: "Their champion is not {sweetheart}. But you stay up long enough for honour.", scar: true, to: fought}, to: fought}

  endings:
    - {id: conceded, result: won, deed: "{hero} took the blame for the boundary stone, and there was no war.", home: "{hostage} is home, and goes out every evening. {captain} calls you the Ambassador, and does not mean it kindly.", cast: {hostage: you}, favour: [their-chief, hostage], grudge: [captain], food: -1, safety: 1}
    - {id: matched, result: won, deed: "{hero} made peace with the neighbours by a match between {hostage} and {sweetheart}.", home: "{captain} has made the empty bed, and is lying in it.", leaves: [hostage], favour: [hostage, sweetheart], grudge: [captain], safety: 2, custom: "The boundary stone is for courting at, and belongs to nobody."}
    - {id: fought, result: won, deed: "{hero} fought for {home} at the neighbours' gate, and brought {hostage} back.", home: "They carry you in. {hostage} goes to bed, and faces the wall.", cast: {hostage: you}, favour: [captain], grudge: [hostage, their-chief], food: 1, safety: -1, thread: "{hostage} and {sweetheart} are kept apart by your victory."}
    - {id: abandoned, result: lost, text: "Let {captain} do it {captain.his} way.", deed: "{hero} gave up the embassy, and it came to fighting.", home: "There are a good many torn ears, and nothing has been settled.", leaves: [hostage], safety: -2}
