adventure:
  title: The Boundary Stone
  setting: town edge
  shape: embassy
  called_by: [hunger, crowding, summer]
  retold:
    downland farm: {the playing field: the high down, the churchyard: the chalk pit, the back gardens: the yew wood}
    deep winter: {the playing field: the white field, the churchyard: the sheepfold, the back gardens: the frozen beck}
  aim: the quarrel with the neighbours
  about: >-
    Each warren believes that the other has moved the boundary stone, and the neighbours have taken a hostage. The stone
    was moved by nobody's malice, and the hostage went willingly, to a sweetheart.

  cast:
    - {id: chief, about: who would like to avoid a war, role: chief, says: "Be polite. If that fails, be quick."}
    - {id: captain, about: who would not, role: sentry, seasoned: true, says: "They've eleven who can fight, and we've nine, but ours are cross.", guarded: "I've nothing to add. It's a private matter."}
    - {id: hostage, single: true, about: who is not struggling, kin: captain, at: gone, says: "I wasn't dragged. I just didn't like to say so, with everybody being so angry for me.", look: "For a prisoner, {hostage} has been very thoroughly groomed."}
    - id: their-chief
      about: who has hotheads of her own
      looks: narrow, exact doe
      sex: doe
      says: Four lengths of our grazing, in one night. And you come to me about manners.
      guarded: The prisoner is well. The prisoner is, if anything, underfoot.
    - {id: sweetheart, about: the neighbours' guard, looks: "big, bashful guard", says: "I'm guarding. I have to stay this close. It's the rules."}
    - {id: mole, about: who lives under the frontier, animal: mole, at: the playing field, meet: "A mole has put its nose out, to complain about the stamping.", says: "Up there is all one to me."}
    - id: veteran
      about: who fought in the last war, and won it
      look: "{veteran} has one ear and a half."
      role: elder
      says: We won, last time. I'm what winning looks like.
    - id: firebrand
      about: who wants a war, and the high place after it
      looks: bristling young buck
      sex: buck
      says: Envoy, are you? We've had envoys. They leave a taste.
      guarded: Scrapes? We're gardening.

  truths:
    - {id: mole-did, text: "The mole's diggings rolled the stone downhill."}
    - {id: lovers-did, text: "{hostage} and {sweetheart} pushed it, a little each night, to have somewhere to sit that was both sides."}

  things:
    - {name: empty bed, at: home, also: [bed, bedding, burrow], kind: hole, look: "The empty bed is {hostage}'s. {captain} has forbidden anybody to touch it."}
    - {name: boundary stone, at: the playing field, also: [stone, boundary], kind: rock, look: "The boundary stone has been chinned on both sides for so long that it has a waist. It is four lengths from its own hollow."}
    - {name: scene of the struggle, at: the playing field, also: [struggle, grass, prints, tracks], kind: tracks, look: "The scene of the struggle is a patch of flattened grass, out of the wind."}
    - {name: guarded gate, at: the churchyard, also: [gate, entrance, guards], kind: hole, when: [gate], look: "The guarded gate has three large rabbits in it, and room for two."}
    - {name: peace twig, at: home, also: [twig, stick, token], kind: stick, when: [muster], look: "The peace twig has been holding up a corner of the roof since the last war."}
    - {name: row of scrapes, at: the back gardens, also: [scrapes, holes, row], kind: hole, when: [ambush], look: "The row of scrapes lies along the only way that an army could come."}
    - {name: sharpened stakes, at: the back gardens, also: [stakes, thorns], kind: thorn, when: [ambush], look: "The sharpened stakes are blackthorn, laid under leaves, points towards your home."}
    - {name: high seat, at: the churchyard, also: [seat, ledge], kind: rock, when: [court], look: "Their chief's high seat has been chinned lately by somebody who is not their chief."}
    - {name: guest burrow, at: the churchyard, also: [burrow, back wall, wall], kind: hole, when: [detained], look: "The guest burrow is where they have been keeping {hostage}. It is very snug for a prison."}
    - {name: flat stone, at: the churchyard, also: [stone, door], kind: stone, when: [detained], look: "The flat stone fits badly. A good deal of {sweetheart} shows round it."}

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
    - id: manners
      fact: An envoy who carries the peace twig crosswise may not be bitten.
      about: [envoy, safe, twig, custom, advice]
      when: [muster]
      sources:
        - {ask: veteran, text: "Take the twig. Crosswise, mind: endways is an insult. They can't bite you while you have it, and you can't say anything stupid."}
        - {look: peace twig, text: "It has two sets of toothmarks, one from each warren, both crosswise. Whoever carries it so may not be bitten."}
    - id: trap-laid
      fact: Some of the neighbours have laid an ambush for {captain}'s army.
      about: [scrape, ambush, trap, doing]
      when: [ambush]
      sources:
        - {look: row of scrapes, text: "Each holds one rabbit, lying flat. They were dug days before {hostage} went. Somebody has been hoping for this war."}
        - {look: sharpened stakes, text: "They have been here a week, which is longer than the quarrel. Whoever charges this way will be lamed first and beaten after."}
    - id: usurper
      fact: "{firebrand} means to win a war without his chief's leave, and take her place."
      about: [chief, why, want, know]
      when: [ambush]
      deed: "{hero} found that {firebrand} had been planning the war before there was a quarrel."
      sources:
        - {press: firebrand, text: "She doesn't know. She'd talk. One good win, and they'll see who ought to be sitting up there."}
        - {search: row of scrapes, text: "The end one is raised, and lined, like a chief's seat. It is {firebrand}'s size. None of this smells of any doe in authority."}
    - id: shaky
      fact: Their chief cannot be seen to give way, or {firebrand} will have her place.
      about: [need, want, why, proud]
      when: [court]
      sources:
        - {ask: their-chief, text: "If I hand back the prisoner for nothing, {firebrand} is chief by morning, and you will like him less. Give me something to have won."}
        - {look: high seat, text: "It is {firebrand}'s mark, and she has not dared to rub it off. One climb-down would finish her."}
    - id: wishes
      fact: "{hostage} would stay with {sweetheart}, but not at the price of never seeing {captain} again."
      about: [want, home, come, stay]
      when: [court]
      sources:
        - {ask: hostage, text: "I want to stay. And I want {captain} to come on visits, and sit there hating it. Is that so much?"}
        - {ask: sweetheart, text: "{hostage} cries in the night, about {captain}. And then says not to take {hostage.him} home. I just go on guarding."}
    - id: front-rank
      fact: "{firebrand} means to put {hostage} in front of his army, as a shield. {sweetheart} has not been told."
      about: [war, order, plan, army, prisoner]
      when: [detained]
      sources:
        - {look: flat stone, text: "Through the crack you hear {firebrand}, further off. The prisoner is to go in front, where the teeth are. {sweetheart} has both ears down, and has not heard."}
        - {ask: sweetheart, text: "I'm to stay here. And {hostage} is to go along with the army, right at the front. It's an honour, {firebrand} says. Is it?"}
    - id: soft-back
      fact: The back wall of the guest burrow is only loose earth, over a tunnel.
      when: [detained]
      sources:
        - {look: guest burrow, text: "The back wall has been taken down and put up again every night, from both sides. It is only patted."}
        - {notice: the churchyard, text: "There is a draught from the back wall, and it smells of two rabbits being happy. It is only loose earth."}

  beats:
    - id: outrage
      at: home
      text: >-
        {hostage} has not come home, and the neighbours have sent to say why. {captain} is standing over the empty bed,
        choosing an army. {chief} would like one rabbit to go and talk first, and has chosen one who can run.
      deed: "{hero} was sent to the neighbours, to get {hostage} back without a war."
      task: Learn what the quarrel is.
      ways: [{id: briefed, needs: [charge], to: muster}]
    - id: muster
      at: home
      text: >-
        {captain} means to march at noon, envoy or no envoy. In the corner, {veteran} has begun working an old peace twig
        out of the roof.
      task: Get {captain} to give you more time, and learn how an envoy behaves.
      ways:
        - {id: plead, do: "persuade {captain} to wait", like: ["ask for more time", "give me until dusk", "beg the captain to hold off", "talk them out of marching"], folk: [captain], needs: [not grace], move: speak-plainly, demand: "{captain} wants your word that if talking fails, you will fight in front.", text: "\"Dusk the day after tomorrow,\" says {captain}. \"And I shall be counting it as dusk quite early.\"", sets: [grace], miss: {text: "\"Time for what? For them to get comfortable?\" The army stamps its feet."}}
        - {id: show-ear, do: "have {veteran} tell the army about the last war", like: ["show them the old scars", "let the elder speak", "remind them of the war"], needs: [manners, not grace], locked: "You would want a word with {veteran} first.", text: "{veteran} only turns round, slowly, so that they can see both sides. Several remember that they have not had breakfast.", sets: [grace], favour: [veteran]}
        - {id: sent-off, needs: [grace, manners], text: "You set the twig crosswise, and try to look like somebody who is expected.", to: frontier}
    - id: frontier
      at: the playing field
      task: Find out what really happened here.
      scene: Here is the boundary stone, and beside it the scene of the struggle.
      ways: [{id: informed, needs: [mover, willing], text: "There has been no crime, then. But somebody has been busy making it look like one: a line of fresh scrapes goes off towards the back gardens.", to: ambush}]
    - id: ambush
      at: the back gardens
      cast: {firebrand: the back gardens}
      task: Find out what is being got ready here, and on whose orders.
      scene: Here is a row of scrapes, and something under the leaves like sharpened stakes. One of the neighbours, {firebrand}, is pacing it out.
      ways: [{id: seen-through, needs: [trap-laid, usurper], text: "{firebrand} goes off to fetch some friends. It would be as well to see his chief first.", cast: {firebrand: gone}, to: gate}]
    - id: gate
      at: the churchyard
      task: Get a hearing from their chief.
      scene: The neighbours live behind a guarded gate. They have seen you coming, and have been practising their faces.
      ways:
        - {id: formal, do: "ask for a parley", like: ["announce myself as an envoy", "persuade the guards", "demand to see their chief"], move: speak-plainly, demand: "The guards want you to go in backwards, as a sign of peace.", text: "You are marched in, between two of them, with your feet touching now and then.", miss: {text: "They take you prisoner. It gets you in.", panic: 1, to: court}, to: court}
        - {id: by-twig, do: "walk in with the peace twig", like: ["carry the twig crosswise", "show them the twig"], text: "The guards look at it, and at each other. One of them has to go and ask an aunt. Then they stand aside.", to: court}
        - {id: back-door, do: "sneak in past the guards", like: ["find a back way", "slip through the gate"], things: [guarded gate], move: sneak, text: "You are sitting in their great burrow when their chief comes in. It makes an impression.", miss: {text: "You come up through the floor of their nursery, and are brought before the chief by six does.", panic: 1, to: court}, to: court}
    - id: court
      turn: true
      at: the churchyard
      cast: {sweetheart: the churchyard, hostage: the churchyard, their-chief: the churchyard}
      text: >-
        Their chief, {their-chief}, hears you out from her high seat. "I know," she says. "Look at them." {hostage} is being guarded by
        {sweetheart}, at no distance at all. "But I have told my rabbits that we were robbed, and so has yours. And
        there are those here who would like my place. Somebody has to have been wrong."
      deed: "{hero} found {hostage} a willing prisoner, and two warrens too proud to say so."
      task: Find out what their chief needs, and what {hostage} wants.
      ways: [{id: sounded, needs: [shaky, wishes], to: detained}]
    - id: detained
      at: the churchyard
      text: >-
        You are shown to a guest burrow, to wait while she thinks. Then a flat stone is rolled across the door. "Until after
        the war," says {firebrand}, through it. Somebody large is told to sit against it, and sighs. It is {sweetheart}.
      task: Get out of the guest burrow.
      shut_in: The flat stone is in the way, and so is {sweetheart}.
      ways:
        - {id: turn-guard, do: "persuade {sweetheart} to move the stone", like: ["ask the guard to let me out", "tell the guard what a war would mean", "beg to be released"], folk: [sweetheart], needs: [front-rank], locked: "{sweetheart} has orders. You would need something that matters more.", move: speak-plainly, demand: "{sweetheart} wants your word that it will be put down to your great strength.", text: "There is a long, slow noise of somebody thinking. Then the stone is taken away, like a lid off a pot.", favour: [sweetheart], miss: {text: "{sweetheart} begins to cry, and leans so hard that the stone falls in on you. It is open, at any rate.", panic: 1, to: front-line}, to: front-line}
        - {id: lovers-way, do: "dig out the back of the guest burrow", like: ["tunnel out", "open the soft wall", "dig my way free"], things: [guest burrow], needs: [soft-back], locked: "It might be a day's digging. You would want to know where.", move: dig, text: "It is a tunnel just wide enough for two, if they are fond of each other, and it comes out behind the guards.", miss: {text: "It comes down on you, and you are pulled out of the far end by {hostage}, who knew just where to look.", panic: 1, to: front-line}, to: front-line}
    - id: front-line
      at: the playing field
      hour: dusk
      cast: {captain: the playing field, hostage: you, sweetheart: the playing field, their-chief: the playing field}
      text: The whole warren is empty. Time has run out, on both sides.
      task: Get between the two armies before they meet.
      scene: Two lines of rabbits are walking stiffly towards each other, with the boundary stone between. {captain} is in front.
      late: {after: 4, warning: "The lines are three hops apart, and somebody has begun to growl.", text: "Somebody treads on somebody, and that is all it takes.", to: war}
      ways:
        - {id: mount, do: "climb on the boundary stone between them", like: ["stand between the armies", "jump up and shout stop", "get in the middle"], things: [boundary stone], move: resist-panic, text: "It is a very small stone, with a great many teeth on each side. They stop, to see what you will do next.", miss: {text: "You fall off, and are trodden on by both sides. It gives them something in common, and they stop.", panic: 2, to: terms}, to: terms}
        - {id: cry-hawk, do: "stamp the alarm", like: ["cry hawk", "raise a false alarm", "thump a warning"], text: "Twenty rabbits go down the same three holes. When they come up they have been sitting on each other, and it is hard to begin again.", grudge: [captain], to: terms}
        - {id: halt-them, do: "persuade {captain} to halt", like: ["tell the captain the truth", "talk them down", "say the hostage went willingly"], folk: [captain], move: speak-plainly, demand: "{captain} wants your word that nobody will be told it was for nothing.", text: "{captain} looks at {hostage}, who is not chained to anything, and slows down.", miss: {text: "{captain} walks over you. But it breaks the step, and both lines shuffle to a stand.", panic: 1, to: terms}, to: terms}
    - id: terms
      at: the playing field
      task: Give both warrens a way to go home.
      shut_in: Twenty rabbits are waiting to hear what you stopped them for.
      ask: You have about three breaths. What do you offer?
      ways:
        - {id: concede, do: "say that {home} moved the stone", like: ["apologise", "take the blame", "give them the grazing"], price: "four lengths of grazing, and your good name at home", text: "You say it from the top of the stone, loudly, so that {captain} can hear.", to: conceded}
        - {id: wed, do: "give {hostage} to the neighbours, as a match", like: ["marry them", "announce the wedding", "let the lovers stay together"], price: "{captain} loses {hostage}", text: "It is given out as a treaty. The two of them try to look sacrificed.", to: matched}
        - {id: champion, do: "offer single combat", like: ["fight their champion", "settle it by a duel"], move: resist-panic, price: "your hide, and their friendship", text: "Their champion is {sweetheart}, who looks at {hostage}, and falls over almost before you touch {sweetheart.him}.", miss: {text: "Their champion is not {sweetheart}. But you stay up long enough for honour.", scar: true, to: fought}, to: fought}

  subjects:
    - about: [stone, boundary, frontier, grazing, border]
      say:
        anyone: The boundary stone marks where the warren's grazing ends. It is four lengths further on to the neighbours' side than it was, and each warren blames the other.
        anyone if mover, mole-did: The stone was rolled by the mole's digging. Neither warren touched it.
        anyone if mover, lovers-did: The stone was pushed by two young rabbits, to sit behind. Neither warren meant anything by it.
        chief: We did not move it, and they say that they did not. It could be rolled back in a minute, but whoever touched it would be owning up.
        chief after: It is where it is, and everybody is alive. I call that a good boundary.
        captain: They moved it themselves, to have an excuse. It's just what I'd do.
        captain after: I had it all planned. I don't say that I'm sorry. I say that I had it all planned.
        veteran: It's a small stone. I have seen six rabbits buried for a smaller thing.
        veteran after: Nobody lost an ear. It's the best war that I ever saw.
        mole: Great lump. Up there is all one to me, but it makes the ceiling sag.
        mole if mover, mole-did: It was in my ceiling, so I gave it a shove. I didn't know that it was a frontier.
        mole if mover, lovers-did: They shoved it to sit behind. Out of the wind, and out of sight. I'm a mole, and even I could see why.
        their-chief: {text: "Four lengths of our grazing, in one night. I do not now care who did it. Somebody has to have been wrong.", like: "Will you let {hostage} go? What do you want from us?"}
        firebrand: The best thing that ever happened. I'd have moved it myself, if I'd thought.
        hostage: It's a nice stone. It keeps the wind off. I never thought that anybody would mind so.
        hostage after: All that, and I only went for a walk.
        sweetheart: We used to sit by it. I mean, I used to guard it.
    - who: hostage
      about: [prisoner, bed, kidnap, come home, different, last see, offer]
      say:
        anyone: "{hostage} went out at dusk yesterday, as on most evenings lately, and the neighbours have sent to say that they are keeping {hostage.him}."
        anyone if willing: "{hostage} has been meeting one of the neighbours for a long time, and went willingly."
        anyone after: "{hostage} is home."
        anyone after matched|war|abandoned: "{hostage} lives with the neighbours now."
        hostage: {text: "I wasn't dragged. I was going to say so, and then everybody got so angry for me, and it seemed ungrateful.", like: "Why didn't you tell anybody? Everybody is worried about you."}
        chief: I want {hostage} back, and without a war. You may promise anything but grass.
        captain:
          - I have always done the worrying for both of us. And I was on watch, and that bed is empty.
          - Went out at dusk, same as every evening lately. I didn't think anything of it. I made sure not to.
        captain if willing: Humming, every night, and I thought it was worms. I'd rather it was a kidnapping.
        captain after: "{hostage} is happy, they tell me. I am getting used to it."
        veteran: Went out every dusk, with {hostage.his} ears washed. I didn't think that it was for the grass.
        their-chief: The prisoner is well, and is, if anything, underfoot. I cannot hand {hostage.him} back for nothing.
        sweetheart: {text: "I'd guard {hostage} anywhere. There wasn't any carrying. We walked.", like: "Do you love {hostage}? Did you carry {hostage} off?"}
        firebrand: The prisoner will come in useful.
        mole: One of the gigglers? I don't know you apart.
    - about: [war, fight, army, march, attack, battle, peace, fighter, soldier]
      say:
        anyone: The neighbours have eleven who can fight, and the warren nine. {captain} means to march.
        anyone after: There was no war.
        anyone after war|abandoned: It came to fighting.
        chief: I should like very much not to have one. Be polite. If that fails, be quick.
        captain: They've eleven who can fight, and we've nine, but ours are cross. I don't want a war. I only want it over, and us to have won.
        veteran:
          - It was about a dandelion. We lost six, and the dandelion got trodden on.
          - {text: "Talk until they're bored. Nobody was ever buried for being boring.", like: "What should I do? What is your advice?"}
        their-chief: I do not want it. But I have told my rabbits that we were robbed, and they have been enjoying it.
        firebrand: One good war is what this warren needs. It would show who's who.
        hostage: Over me? Oh, they mustn't. I only went for a walk.
        sweetheart: I'm the biggest, so I'd have to go in front. I've never hit anybody.
        mole: More stamping. That's all it means to me.
    - who: chief
      say:
        chief: I am the one who has to be calm. It is very wearing, with {captain} about.
        captain: "{chief} would send a polite message to a stoat."
        veteran: "{chief} was a kit in the last one, and remembers. That's why you're going first."
        their-chief: Your chief and I understand each other. It is our rabbits who are the difficulty.
    - who: captain
      say:
        anyone: {text: "{captain} has always done the worrying for {hostage}, and is choosing an army.", like: "Who is {hostage} to {captain}?"}
        captain: I keep this warren safe. I was on watch, and I let one be taken. I'm going to put that right.
        chief: "{captain} is frightened, and it comes out as arithmetic."
        veteran: I was like {captain}, when I had two ears.
        hostage: Is {captain} very upset? {captain.he} does worry so. I couldn't bear never to be worried at again.
        sweetheart: "{captain} is going to hate me, isn't {captain.he}?"
        firebrand: Let your {captain} come. We'll be ready.
    - who: veteran
      about: [ear, twig, envoy, last war]
      say:
        anyone: "{veteran} fought in the last war, three summers ago, and has one ear and a half."
        veteran:
          - We won, last time. I'm what winning looks like.
          - {text: "The rest of it is in their churchyard. I killed one. We had played together, across the stone.", gentle: "I left the rest of it with a rabbit whom I used to play with, across the stone."}
        chief: Listen to {veteran}. It takes a while, but it is cheaper than finding out.
        captain: "{veteran} is a hero, and I wish {veteran.he} would stop talking about it like that."
    - who: their-chief
      about: [their chief, neighbour, other warren]
      when: [charge]
      say:
        anyone: {text: "The neighbours are a warren much like yours. Their chief is a narrow, exact doe, who has never been known to give back a blade of grass.", like: "Who leads the neighbours? What is their chief like?"}
        their-chief: I have kept this warren for three years by never being seen to give way. There are those here who are watching for it.
        chief: Their chief is narrow, but she is straight. Give her something to have won, and she will take it.
        captain: Thieves, the lot of them. They even look like us, to make it harder.
        veteran: They're us, facing the other way.
        firebrand: She talks. She'd talk while they ate the grass from under her.
        sweetheart: She's all right. She knows, I think. She put me on this duty.
        hostage: She's been very decent. She keeps sighing at us.
    - who: sweetheart
      about: [guard, love, sweetheart, intention]
      when: [court]
      say:
        anyone: "{sweetheart} is the neighbours' biggest rabbit, and is guarding {hostage} at no distance at all."
        sweetheart:
          - I'm guarding. I have to stay this close. It's the rules.
          - I'd guard {hostage} anywhere. I'd guard {hostage.him} for years.
        hostage: "{sweetheart} listens. Do you know, I had never finished a sentence before?"
        their-chief: The best guard that I have. The prisoner has not been out of {sweetheart.his} sight, or reach.
        captain: That great lump? With {hostage}?
        firebrand: Soft as moss. But big, and does as {sweetheart.he} is told.
    - who: firebrand
      about: [scrape, stake, ambush, building, digging]
      when: [ambush]
      say:
        anyone: "{firebrand} is a young buck of the neighbours', who would like a war."
        anyone if usurper: "{firebrand} has laid an ambush without his chief's leave, and means to have her place by it."
        firebrand: Those? I had them dug, and what I dig is my affair. We're gardening.
        firebrand if usurper: Let your army come down this way, and they'll find out. Then we'll see who ought to be on that seat.
        their-chief: He is young, and wants my seat, and has found a grievance to climb on.
        their-chief if usurper: I know what he wants. I did not know about the stakes. It makes it no easier for me to be seen giving way.
        sweetheart: He gives me orders. I don't always see what they're for.
        hostage: He looks at me as if he were measuring.
    - who: mole
      when: [frontier]
      say:
        mole: I live under your frontier, and I wish that you'd take it somewhere else.
    - about: [struggle, grass, blood, fur]
      when: [frontier]
      say:
        anyone: The grass is flattened, but there is no blood, and no torn fur.
        mole: Struggle? There was a good deal of lying about.
        captain: Flattened, all over! What else could have done that?
    - about: [gate, guards, seat]
      when: [gate]
      say:
        their-chief: The guards are for show, and the seat is for my back. It is what is behind the seat that I have to watch.
        sweetheart: We've been practising our faces. Was it frightening?
    - about: [flat stone, guest burrow, let me out, shut in, out there]
      when: [detained]
      say:
        sweetheart: It's me. I'm to sit against this until after the war. I'm very sorry. Are you comfortable?
    - sort: feelings
      say:
        chief: Like a rabbit sitting on a wasp's nest, to keep it quiet.
        captain: Ready. Don't ask me anything else, or I shan't be.
        hostage: {text: "Not a hair. I've never been so well looked after. It's rather awkward.", like: "Are you all right? Have they hurt you?"}
        their-chief: Tired of being robbed. It takes such a lot of keeping up.
        sweetheart: Happy. Is that wrong, in a war?
        mole: Trodden on.
        veteran: The ear aches. It does, before a war.
        firebrand: Never better!
    - sort: blame
      about: [move, take, kidnap, steal, push, lie, tip, roll]
      say:
        chief: I have not touched that stone since I chinned it at midsummer.
        captain: I've nothing to add. It's a private matter.
        hostage: I never meant any of it. I just didn't like to say.
        hostage if lovers-did, mover: It was only a little each night. We wanted somewhere to sit that was both sides.
        their-chief: I have taken nothing that did not walk in by itself.
        sweetheart: There wasn't any carrying. We walked.
        mole: I go where the worms are. What's on top must look after itself.
        mole if mover, mole-did: It was. It was in my ceiling. Tell them what you like, but I'm not coming up.
        veteran: I did my harm three summers ago.
        firebrand: Prove it, envoy.
        firebrand if usurper: And what if I did? Who will she believe, you or me?

  answers:
    - {like: "Why have they taken {hostage}? What do the neighbours want? Where is {hostage}?", clue: charge}
    - {like: "When was {hostage} taken? When did it happen?", text: "{hostage} went out at dusk yesterday, as on most evenings lately, and did not come back."}
    - {like: "Who moved the stone? Did we move it?", clue: mover}
    - {like: "How far was the stone moved? Where is the boundary stone?", text: "It is on the playing field, and it is four lengths further on to their side than it was."}
    - {like: "How many of them are there? Could we win a war? How strong are they?", text: "They have eleven who can fight, and the warren has nine."}
    - {like: "When does the army march? How long do I have?", text: "{captain} means to march at noon.", when: [not grace, not front-line]}
    - {like: "When does the army march? How long do I have?", text: "{captain} will wait until dusk the day after tomorrow, and no longer.", when: [grace, not front-line]}
    - {like: "What happened in the last war? Have we fought them before?", text: "It was three summers ago, over a dandelion. The warren won, and lost six."}
    - {like: "How do I get in safely? What is the twig for? How should an envoy behave?", clue: manners}
    - {like: "Did {hostage} go willingly? Has {hostage} been meeting somebody?", clue: willing}
    - {like: "What does {firebrand} want? Who laid the ambush?", clue: usurper}
    - {like: "Do you want to come home? What do you want to happen?", clue: wishes}
    - {like: "Who took {hostage}? Who are the neighbours?", text: "The neighbours did, from the churchyard. They are a warren much like yours, and say so less often than they might."}
    - {like: "Are the neighbours cruel? Will they hurt {hostage}?", text: "They have sent word that {hostage} is being well kept, and will be until the stone goes back."}
    - {like: "Why must I go? Do I have to go? Why me?", text: "You can run, and you have not yet said anything that you would have to take back."}
    - {like: "What should I say to them? What can I offer?", text: "Find out what really happened at the stone, and get {hostage} back without a war. You may promise anything but grass."}
    - {like: "Could we just move the stone back?", text: "It could be rolled back in a minute. But whoever touched it would be owning to having moved it."}
    - {by: captain, like: "Can I join the army? Who will fight?", text: "Anybody with teeth. But you're to be the envoy, so you can go and be polite first."}
    - {by: captain, like: "Fighting is foolish. A war will get rabbits killed. Calm down.", text: "So will sitting here, and the first will be {hostage}."}
    - {like: "Does their chief know that I am shut in? Who ordered this?", text: "She does not know. It is all {firebrand}'s doing.", when: [detained]}
    - {like: "Is there another way out of the burrow? Can I dig out?", clue: soft-back}
    - {like: "Why are you guarding me? What is {firebrand} planning? What will happen to {hostage}?", clue: front-rank}
    - {like: "Is there another way out of here? Could I dig out?", clue: soft-back}

  chosen_by:
    concede: ["say we moved it", "just take the blame", "apologise and give up the strip", "I falsely confess that our side shifted the marker",
      "I swallow my pride and yield four lengths of grazing", "I own the fault for {home}, though they will despise me there",
      "I buy peace with an apology and a stretch of turf", "It was {home} that moved the stone, and we are sorry",
      "The wrong was ours. Keep the grass you claim", "Let my own folk call me traitor: we tampered with the border"]
    wed: ["marry them off", "let {hostage} stay with the sweetheart", "propose a match", "I suggest a wedding to join the two warrens",
      "I give {hostage} away as a mate, though it grieves {captain}", "I bless the lovers and offer their union as our peace",
      "I ask that the captive remain with them as kin", "These two love each other. Let them pair, and make us family",
      "Let go, {captain}. {hostage}'s heart lives over there now", "Take {hostage} into your burrows, betrothed, with our blessing"]
    champion: ["fight them one on one", "challenge them to a duel", "single combat, bring it on", "I step out and dare their best fighter to meet me",
      "I stake my own hide on a bout to settle the quarrel", "I bare my claws and stand as champion, though we shall never be friends after",
      "I propose a trial by battle, just two of us", "Send out your biggest buck, and the winner sets the border",
      "Only two need bleed today, and I will be one", "Tooth and claw, you and me, here and now!"]

  endings:
    - {id: conceded, result: won, deed: "{hero} took the blame for the boundary stone, and there was no war.", home: "{hostage} is home, and goes out every evening. {captain} calls you the Ambassador, and does not mean it kindly. The neighbours are eating your four lengths, slowly, where you can see.", cast: {hostage: you}, favour: [their-chief, hostage], grudge: [captain], food: -1, safety: 1, heard: "We moved the stone, did we? I had not known. It is the cheapest war that I ever lost."}
    - {id: matched, result: won, deed: "{hero} made peace with the neighbours by a match between {hostage} and {sweetheart}.", home: "{captain} has made the empty bed, and is lying in it.", leaves: [hostage], favour: [hostage, sweetheart], grudge: [captain], safety: 2, custom: "The boundary stone is for courting at, and belongs to nobody.", heard: "One rabbit, and no ears. And going willingly! I have known treaties that cost forty."}
    - {id: fought, result: won, deed: "{hero} fought for {home} at the boundary stone, and brought {hostage} back.", home: "They carry you in. {hostage} goes to bed, and faces the wall. The neighbours have posted a guard at the stone, and it is not for courting.", cast: {hostage: you}, favour: [captain], grudge: [hostage, their-chief], food: 1, safety: -1, thread: "{hostage} and {sweetheart} are kept apart by {hero}'s victory.", heard: "You won, and they will remember it longer than we shall. Go and have that seen to."}
    - {id: war, result: lost, text: "It is over in the time that it takes to eat a dandelion, and nobody can say who won.", deed: "{hero} learned the truth of the boundary stone, but too late to stop the war.", home: "{veteran} goes round looking at the new torn ears, and says nothing at all.", leaves: [hostage], safety: -2, heard: "So it was about nothing. It generally is. I should have liked to know before."}
    - {id: abandoned, result: lost, text: "Let {captain} do it {captain.his} way.", deed: "{hero} gave up the embassy, and it came to fighting.", home: "There are a good many torn ears, and nothing has been settled.", leaves: [hostage], safety: -2, heard: "I sent a rabbit who could run, and you did. I have only myself to blame."}
