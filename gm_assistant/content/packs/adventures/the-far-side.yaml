adventure:
  title: The Far Side
  setting: downland farm
  shape: migration
  called_by: [crowding, spring, summer]
  retold:
    town edge: {the far field: the playing field, the dew pond: the churchyard, the water meadow: the canal path, brook: overflow, heron: swan}
    deep winter: {the far field: the white field, the dew pond: the frozen beck, the water meadow: the warm spring, brook: outflow}
  aim: the new warren
  about: >-
    Three settlers are led to a bank that a scout has praised. The scout either never went there, or went and hid what
    was wrong with it. One of the settlers is about to kindle, and cannot make the journey twice.

  cast:
    - {id: chief, about: who is sending them, role: chief, says: "I'm not turning anybody out. I am only standing at the door, looking hopeful."}
    - id: scout
      about: who has promised too much
      look: "{scout} keeps smiling, and swallowing."
      role: scout
      says:
        - {text: "You'll love it. Wait till you see the, the general shape of it.", when: [not lie]}
        - {text: "Everybody was so pleased with me. It had never happened before.", when: [lie]}
      guarded: What sort of trees? Tall ones. Why all these questions?
    - id: doe
      about: who is nearer her time than she has said
      look: "{doe} is a good deal wider than last week, with a bare patch on her chest."
      sex: doe
      says: I want a burrow that nobody else has ever been sick in. That's all I want.
      guarded: I'm just stout. Walk on.
    - {id: digger, about: who has been promised sand, role: digger, says: "Sand, I was told. With a clay cap. I've thought of nothing else."}
    - {id: bird, about: who fishes there, animal: heron, at: the dew pond, meet: "A heron is standing in the way, on one leg.", says: "I do not chat. It disturbs the fish."}
    - id: tagalong
      about: who was told to stay at home
      at: gone
      says: I'm not following you. I'm going the same way, behind.
      guarded: No reason. I like walks.

  truths:
    - {id: never-went, text: "{scout} lost {scout.his} nerve half way and made the rest up. The bank is stone under an inch of turf."}
    - {id: floods, text: "{scout} saw the flood line and said nothing. The bank goes under every year."}

  things:
    - {name: scratched map, at: home, also: [map, scratches], kind: mark, look: "{scout} has scratched the way on the floor. The near half is very detailed."}
    - {name: open stretch, at: the far field, also: [stretch, open, gap], kind: ground, when: [crossing], look: "The open stretch is nothing, for one rabbit. For four it is four times."}
    - {name: long furrow, at: the far field, also: [furrow, rut], kind: ditch, when: [crossing], look: "The long furrow wanders off at a slant."}
    - {name: scout's old camp, at: the dew pond, also: [camp, form, scrape], kind: hole, when: [halt], look: "{scout} lay up here, last time, under a tussock."}
    - {name: brook, at: the dew pond, also: [water, stream, stones], kind: stream, when: [halt], look: "The brook is three jumps wide, with two stones in it."}
    - {name: promised bank, at: the water meadow, also: [bank], kind: slope, when: [arrival], look: "The promised bank faces south, and is really very pretty."}
    - {name: thorn knoll, at: the water meadow, also: [knoll, thorn, mound], kind: slope, when: [arrival], look: "The thorn knoll is steep, dry and small. There are pellets under the thorn, full of small bones."}
    - {name: reed island, at: the dew pond, also: [island, reeds, tussock], kind: reed, when: [stowaway], look: "The reed island is the size of a sleeping sheep, and is slowly turning round."}
    - {name: fallen branch, at: the dew pond, also: [branch, bough], kind: log, when: [stowaway], look: "The fallen branch lies along the bank, with one end in the water."}
    - {name: yellow molehill, at: the water meadow, also: [molehill, spoil], kind: molehill, when: [no-good], look: "The yellow molehill is quite the wrong colour for this ground."}
    - {name: hawk, at: the far field, also: [kestrel, bird], kind: bird, when: [crossing, not halt], look: "The hawk has not moved a feather since you came. It is waiting for somebody slow."}
    - {name: ready-made holes, at: the far field, also: [holes, burrows, doorway], kind: hole, when: [vacancy], look: "The ready-made holes have cobwebs across them, all but the one that {doe} is in."}
    - {name: patch of long grass, at: the far field, also: [grass, patch], kind: plant, when: [vacancy], look: "The patch of long grass is the sweetest that you have seen all day."}

  clues:
    - id: route
      fact: The way is by the far field and the dew pond, to a bank at the water meadow.
      sources:
        - {look: scratched map, text: "The far field, the dew pond, and then a flourish for the water meadow."}
        - {ask: scout, text: "The far field, the dew pond, over the brook, and there's the water meadow. Can't miss it. I didn't."}
        - {arrive: the far field, text: "After this, says {scout}, it is only the dew pond, and then the water meadow."}
    - id: due
      fact: "{doe} will kindle within two days."
      about: [well, kit, tired, stout]
      sources:
        - {ask: digger, text: "Don't set too fast a pace. {doe}'s been pulling her fur when she thinks nobody's looking. Two days, I'd say."}
        - {press: doe, text: "Two days. If I'd said, they'd have kept me at home, and I'd have had them in a corridor."}
        - {arrive: the far field, text: "{doe} is puffing already, and owns up to it: she will kindle within two days."}
    - id: covered
      fact: The long furrow goes right across, and is deep enough to hide in.
      when: [crossing]
      sources:
        - {look: long furrow, text: "It goes the whole way, though, and is just deeper than {doe} is high."}
        - {notice: the far field, text: "A lark drops into the long furrow, and comes up at the far side. It goes the whole way."}
    - id: lie
      fact:
        - {text: "{scout} never went beyond the dew pond.", when: [never-went]}
        - {text: "{scout} knows that the promised bank floods.", when: [floods]}
      about: [bank, meadow, there, really, like]
      when: [halt]
      deed: "{hero} caught {scout} out in a lie about the new bank."
      sources:
        - {look: "scout's old camp", text: [{text: "There are three days' droppings, and no prints beyond. This is as far as {scout.he} ever came.", when: [never-went]}, {text: "{scout.he} spent a long time here cleaning off river silt. It was up to the ears.", when: [floods]}]}
        - {ask: bird, text: [{text: "That one? Sat there three days, looking at the water, and went home.", when: [never-went]}, {text: "That bank? I fish on top of it, every wet season. Your friend asked me the same.", when: [floods]}]}
        - {press: scout, text: [{text: "I couldn't face the brook. I thought, there's bound to be a bank. There's always a bank.", when: [never-went]}, {text: "There was weed in the branches. Above the bank. I thought it might have blown there.", when: [floods]}]}
    - id: why-came
      fact: "{tagalong} has had no place to sleep for a month, and came because nobody would notice."
      about: [why, follow, come, home]
      when: [stowaway]
      sources:
        - {ask: tagalong, text: "I've been sleeping in the doorway since the spring litters. I thought, they won't miss me, they'll just be less draughty."}
        - {ask: doe, text: "That one sleeps in the doorway, and gets walked on. I did say, come with us. I didn't think anybody was listening."}
    - id: reach
      fact: The fallen branch would reach the island, if its dry end were pushed.
      when: [stowaway]
      sources:
        - {look: fallen branch, text: "It is balanced on a stone. Push the dry end, and the wet one would swing right out to the island."}
        - {ask: digger, text: "That branch is on a pivot, look. One shove at this end. It's only levers."}
    - id: owl-hours
      fact: The owl on the thorn knoll is old, and hunts away from its own tree.
      about: [owl, knoll, thorn, safe]
      when: [no-good]
      sources:
        - {search: thorn knoll, text: "The pellets are all vole, and from a long way off. Whatever roosts here is old, and does not hunt under its own bed. Its children might."}
        - {ask: doe, text: "I've been watching that owl. It goes off over the hill, and never looks down. I could live under that. I think I could."}
    - id: sand
      fact: There is real sand somewhere upstream, but it might take days to find.
      about: [sand, else, other, better, where]
      when: [no-good]
      sources:
        - {look: yellow molehill, text: "That is sand, and it has been carried down from somewhere upstream. It might be one field, or ten."}
        - {ask: digger, text: "There's sand in the stream. So there's a bank, up there somewhere. Days off, maybe. It'd take a scout. A real one."}
    - id: sickened
      fact: The last rabbits in the ready-made holes all sickened, and their fleas are still waiting.
      about: [hole, empty, who, live, why]
      when: [vacancy]
      sources:
        - {search: ready-made holes, text: "Two lengths in, the floor is hopping. The fleas have been alone a long while. Whoever lived here went blind first: the walls are worn at the height of a face."}
        - {ask: digger, text: "Lovely work. But look, the last few were dug by somebody who couldn't see. That's the sickness. And it's crawling in there."}
    - id: ungrazed
      fact: No wild thing will feed near the ready-made holes.
      when: [vacancy]
      sources:
        - {look: patch of long grass, text: "And not one blade has been bitten. Hare, vole and deer have all come as far as the edge, and gone round."}
        - {notice: the far field, text: "Every path in the field bends away from this spot. Nothing will feed here."}

  beats:
    - id: muster
      at: home
      hour: dawn
      text: >-
        They are sleeping three deep, and {scout} has found a bank fit for a new warren. {doe} and {digger} will go, if
        somebody will get them there. {chief} says that that is you. They are all standing round a scratched map.
      crowding: 1
      deed: "{hero} led three settlers out of {home}, on {scout}'s word."
      task: Learn the way, and sound out those who are coming.
      ways: [{id: set-off, needs: [route, due], text: "There have been a great many goodbyes, considering the distance.", cast: {scout: you, doe: you, digger: you}, to: crossing}]
    - id: crossing
      at: the far field
      hour: day
      task: Get all four of you across.
      scene: A hawk is hanging over the open stretch. A long furrow starts at your feet.
      ways:
        - {id: furrow, do: "lead them along the long furrow", like: ["use the furrow", "crawl along the rut"], things: [long furrow], needs: [covered], locked: "You do not know yet where it comes out.", text: "Nose to tail, with {doe} scraping both sides. The hawk sees a furrow.", to: vacancy}
        - {id: decoy, do: "run ahead and draw it off", like: ["act as a decoy", "dash across", "distract the hawk"], things: [open stretch], move: bolt, text: "It comes down at you like a dropped stone, and while it is picking itself up three rabbits trundle over.", favour: [doe], miss: {text: "It ignores you, and goes for the slowest. {digger} takes the blow meant for {doe}, and limps from then on.", panic: 1, sets: [lame], to: vacancy}, to: vacancy}
        - {id: by-ones, do: "sneak them over one at a time", like: ["creep across", "cross quietly"], move: sneak, text: "It takes until dusk, a tussock at a time.", hour: dusk, miss: {text: "{scout} breaks and runs, and then everybody does. {digger} turns a foot.", sets: [lame], to: vacancy}, to: vacancy}
    - id: vacancy
      at: the far field
      text: >-
        On the far side, under a hedge, are some ready-made holes, dry and swept, with nobody in them. {doe} has sat down
        in the nearest doorway. "This would do," she says. Outside is a patch of long grass.
      task: Find out why nobody lives here, and get them to go on.
      ways:
        - {id: say-why, do: "tell {doe} what happened to the last tenants", like: ["warn her about the fleas", "explain why it is empty", "say that it is sick"], needs: [sickened], locked: "You have only a feeling, so far.", text: "She is out of the doorway before you have finished, and for the next field everybody scratches.", favour: [doe], to: halt}
        - {id: chivvy, do: "persuade {doe} to get up", like: ["coax her on", "urge them to keep going", "promise her something better"], folk: [doe], needs: [ungrazed], locked: "She will want a reason, and you have not found one.", move: speak-plainly, demand: "{doe} wants your word that the next place will be the last.", text: "You ask her why nobody eats that grass. She looks at it, and heaves herself up.", miss: {text: "She goes in to prove you wrong, and comes out again very fast, and will not say what she trod on.", panic: 1, to: halt}, to: halt}
    - id: halt
      at: the dew pond
      hour: dawn
      task: Get them over the brook. It might be as well to check {scout}'s story first.
      scene: They flop down by the scout's old camp. {scout} is sitting with {scout.his} back to the brook.
      ways:
        - {id: stones, do: "jump the brook and show them how", like: ["cross by the stones", "leap over first", "swim across"], things: [brook], move: resist-panic, text: "Stone, stone, bank. They follow with their eyes shut, which turns out to be the way.", miss: {text: "You show them how to fall in. It does at least prove that it can be waded.", panic: 1, to: stowaway}, to: stowaway}
        - {id: shame, do: "persuade {scout} to go first", like: ["make the scout lead", "tell the scout to cross"], folk: [scout], needs: [lie], move: speak-plainly, demand: "{scout} wants your word that the others will hear it from {scout.him}, and not from you.", text: "{scout} looks at the water for a long time, and goes. On the other side {scout.he} seems to be a size larger.", favour: [scout], sets: [mended], miss: {text: "{scout} will not, and has to be pushed. Then everybody has to be pushed.", grudge: [scout], to: stowaway}, to: stowaway}
    - id: stowaway
      at: the dew pond
      cast: {tagalong: the dew pond}
      text: >-
        You count them on the far side, and there is a splash too many. {tagalong} has followed you all the way from
        home, and is now on a reed island in midstream, being brave. A fallen branch lies on the bank.
      task: Get {tagalong} off the reed island.
      ways:
        - {id: swing, do: "push the fallen branch out to the island", like: ["swing the branch round", "make a bridge", "shove the bough"], things: [fallen branch], needs: [reach], locked: "You would want to see how it lies.", text: "It swings out like an arm. {tagalong} walks down it, and asks if it is much further.", favour: [tagalong], cast: {tagalong: you}, to: arrival}
        - {id: swim-out, do: "swim out and fetch {tagalong}", like: ["wade in after them", "go back into the water", "rescue the youngster"], things: [reed island], move: resist-panic, text: "You come back with {tagalong} standing on your head.", deed: "{hero} swam out for {tagalong}, who had followed the settlers.", favour: [tagalong], cast: {tagalong: you}, miss: {text: "The island comes apart as you reach it. You both land a long way down, on the right side by luck.", panic: 2, cast: {tagalong: you}, to: arrival}, to: arrival}
        - {id: jump-for-it, do: "persuade {tagalong} to jump", like: ["call them over", "tell them they are wanted", "coax them across"], folk: [tagalong], needs: [why-came], locked: "You would need to know what would be worth jumping for.", move: speak-plainly, demand: "{tagalong} wants your word that there will be a burrow with a back to it.", text: "You say that you are one short. It is a tremendous jump.", favour: [tagalong], cast: {tagalong: you}, miss: {text: "It is half of a tremendous jump. {digger} gets hold of an ear.", cast: {tagalong: you}, to: arrival}, to: arrival}
    - id: arrival
      at: the water meadow
      task: Try the ground at the promised bank.
      scene: There is a promised bank, at any rate. Beyond it stands a thorn knoll. {digger} is trembling all over.
      ways:
        - {id: try-it, do: "dig into the promised bank", like: ["test the soil", "start a burrow", "let the digger dig"], things: [promised bank], text: "{digger} is there before you.", to: no-good}
        - {id: warn-off, do: "tell them the truth about the bank", like: ["warn them it is no good", "say that the scout lied", "pass on what I learned"], needs: [lie], text: "{digger} hears you out, and nods, and has to try it anyway.", to: no-good}
    - id: no-good
      turn: true
      at: the water meadow
      text:
        - {text: "One stroke, and a noise like a tooth breaking. It is stone, under an inch of turf.", when: [never-went]}
        - {text: "It digs like a dream. A length in, {digger} turns up a small dead fish.", when: [floods], gentle: "It digs like a dream. A length in, {digger} turns up waterweed."}
        - Everybody looks at {scout}, except {doe}, who has lain down. "I'm sorry," she says, "but it's going to be tonight."
      clues: [lie]
      deed: "{hero} brought the settlers to a bank that was no good, with {doe}'s litter coming."
      scene: There is still the thorn knoll. And by your foot is a yellow molehill.
      task: Find out what else this place has to offer, and quickly.
      ways: [{id: surveyed, needs: [owl-hours, sand], to: deciding}]
    - id: deciding
      at: the water meadow
      task: Settle where they are to live.
      ask: They all turn to you. What do you do?
      ways:
        - {id: knoll, do: "settle them on the thorn knoll", like: ["dig in under the thorn", "use the knoll"], price: "they will live under an owl", text: "It is dug by moonset, with one of you always looking up.", to: owl-warren}
        - {id: back, do: "take them all home again", like: ["turn back", "go back to the warren", "return"], price: "{doe} kindles on the road, and the warren is fuller than ever", text: "She has them in the scout's old camp, without a sound. You carry one each.", to: returned}
        - {id: stay-on, do: "make {scout} stay and put it right", like: ["leave the scout to find a place", "punish the scout"], price: "{scout} can never come home", text: ["You put {doe} in a scrape for the night, and tell {scout} not to be seen again until there is a real bank.", {text: "{scout} nods. Since the brook, {scout.he} has been expecting it, and almost hoping.", when: [mended]}], to: sentenced}

  subjects:
    - about: [bank, meadow, new warren, new home, new place, fox, hunter, water there, get there]
      say:
        anyone: {text: "By {scout}'s account it is a south bank of dry sand, with clover to the door and no hunters.", like: "What did {scout} find? What is the new place supposed to be like?"}
        anyone if lie, never-went: "{scout} never saw the bank. Nobody knows what is there."
        anyone if lie, floods: The promised bank goes under water every year, and {scout} knew it.
        anyone if no-good, never-went: The promised bank is stone, under an inch of turf. Nobody could dig it.
        anyone if no-good, floods: The promised bank digs well, but it floods to the top every wet season.
        anyone after: The promised bank was no good, and nobody lives in it.
        scout:
          - {text: "Oh, it's, there's a slope to it. And grass. It faces the way that you'd want.", like: "What is the new bank like? Tell me about the place that you found. Is the grass good there? Are there foxes there?"}
          - {text: "Seen it! I can see it now, if I shut my eyes. Shall we be getting on?", like: "Have you seen the bank yourself? Have you really been there?"}
          - {text: "Oh, one follows one's nose. I was gone five days. It felt like more.", like: "How did you find it? How long were you away?"}
          - No foxes, and water quite close. Very close, in a way.
        scout if lie, never-went: I never saw it. I sat by the brook for three days and thought what it ought to be like. I'm sorry.
        scout if lie, floods: It floods. I saw the weed in the branches, and I came home and told you about the clover.
        scout after: I've told you a true thing every day since. It gets easier.
        doe: I don't care which way it faces, so long as I'm lying in it soon.
        doe if lie: I was promised a bank. I don't mind for myself. I mind for the passengers.
        doe after: It was a long way to go to be sick in. But they're here, and they're dry.
        digger: South-facing sand, {scout} says. I did ask how deep it went, and was told about the view.
        digger if lie: I've been digging that bank in my sleep for a week. I shall have to see it for myself.
        digger if no-good: It's no good. I've never said that of any ground before. I wouldn't put a beetle in it.
        digger after: It wasn't what I was promised. But I've had my paws in something, and I feel the better for it.
        chief: I have only {scout}'s word, and I was so glad of it that I did not sniff it twice.
        chief after: I sent you off on one rabbit's word, and you made the best of it. I shall sniff the next word twice.
        tagalong: Will there be a bit for me? It needn't be a big bit.
        tagalong after: I've got a bit of my own! Nobody walks on it.
        bird: I know every bank on this water. Nobody asks me, before they set out.
    - about: [map, way, route, journey, road, far field, dew pond, way]
      say:
        anyone: {text: "It is a day and a night, for a party. There is one open field, where a hawk works, and a brook to cross.", like: "How long will the journey take? When should we set off?"}
        anyone if halt: The field is behind you. There is the brook, and then the water meadow.
        anyone if arrival: This is the water meadow, and the end of the road.
        scout:
          - {text: "I know every hop as far as the dew pond. After that I ran out of floor, and it's all much of a muchness.", like: "Why should I trust you? Can you really lead us there? Why is half of your map so bare? Did you go all the way?"}
          - One open field, with a hawk over it, and then the brook. It's quite a small brook, from a distance.
          - I drew it from memory. Some of the memory is better than the rest.
        scout if lie: The map is true as far as the dew pond. After that I drew what I wished.
        doe: A day and a night, they say. I'd take it kindly if it were no more.
        digger: It's a lovely map, up to the dew pond. Then it goes a bit smooth.
        chief: One field, one brook, and a hawk. I have sent rabbits on worse, and had most of them back.
    - who: scout
      about: [my friend]
      say:
        anyone: "{scout} found the bank, was gone five days doing it, and has been made much of ever since."
        anyone if lie: "{scout} promised a bank that is not fit to live in, and has been found out."
        scout:
          - I'm the one who found it. Everybody has been so nice.
          - I was gone five days. It felt like more.
        scout if lie: {text: "Everybody was so pleased with me. It had never happened before.", like: "Why did you lie? Why didn't you tell us?"}
        scout after: It's odd. I sleep much better, now that everybody knows.
        scout after sentenced|owl-warren: I said that there was a place here. I think I had better stay until it's true.
        doe: "{scout} smiles too much. But I'd follow a stoat, if it knew of an empty burrow."
        doe if lie: I shall have something to say to {scout}, when I can spare the breath.
        digger: "{scout} goes on about the view. I've never known a real bank that anybody remembered for the view."
        digger if lie: "{scout} said sand. You don't say sand to a digger unless you mean it."
        chief: "{scout} has never found anything before. I thought that it was time {scout.he} did."
        tagalong: "{scout} gets listened to. It looks tiring."
        bird: I have seen that one before. It did not look at me either.
    - who: doe
      say:
        anyone: "{doe} wants a burrow of her own, and has got a good deal wider lately."
        anyone if due: "{doe} will kindle within two days, and cannot make the journey twice."
        anyone if no-good: "{doe} will kindle tonight. She can manage a hundred hops, or else the way home at a crawl."
        doe:
          - {text: "I want a burrow that nobody else has ever been sick in. That's all I want.", like: "Why do you want to leave? Why are you going?"}
          - {text: "Quite sure. Ask me again, and I shall sit on you.", like: "Are you sure that you want to come? Are you up to the journey?"}
        doe if vacancy, not halt: {text: "Because it's dry, and it's here, and I am the size of a sheep. Give me a reason.", like: "Why do you want to stop here? We cannot stay here."}
        doe if no-good: It's tonight. I can go as far as that knoll, if you don't talk to me. No further.
        doe after: I have a burrow, and I have them. I don't propose to move again.
        scout: "{doe} keeps asking how far it is. I wish that she wouldn't."
        digger: She's slower than she was, and she won't be told. I walk behind her.
        chief: "{doe} asked to go before I had finished speaking. I did wonder what the hurry was."
        tagalong: She's the only one who ever steps over me, and not on.
    - about: [kit, litter, kindle, pregnant, baby, expecting, fur, stout, belly]
      say:
        doe: I'm just stout, and I'm moulting. Walk on.
        doe if due: Two days, and don't you dare send me back.
        doe if no-good: {text: "Tonight, and they won't be talked out of it. The knoll, if it's dry. I'd sooner have an owl upstairs than walk another night.", like: "Where do you want to have your kits? Which place would you choose?"}
        doe after: I keep counting them, for the pleasure of it. I shan't hurry over names until I see what they're like.
        anyone if due: "{doe}'s kits are due within two days."
        anyone if no-good: "{doe}'s kits will be born tonight, wherever she is."
        anyone after owl-warren|returned|sentenced: {text: "All are alive, and feeding, and look like nothing on earth.", like: "How are the new kits? How many did she have?"}
    - about: [father, mate, sire]
      say:
        doe: {text: "A mate who says that he'll come when it's all dug. I shall believe it when I smell it.", like: "Who are you leaving behind? Will you miss anybody?"}
    - who: digger
      say:
        anyone: "{digger} has been promised sand, and has thought of nothing else."
        digger: {text: "Sand, with a clay cap. I've dug other rabbits' chalk all my life.", like: "Why are you going? What do you hope to find?"}
        digger if arrival, not no-good: {text: "Because I'm about to dig! A whole bank, and nobody has ever put a paw in it.", like: "Why are you trembling? Why are you shaking?"}
        scout: "{digger} keeps asking about the soil. I said sand. It seemed to be what was wanted."
        doe: If {digger} says sand once more I shall scream. But I'll want that burrow dug.
        chief: The best I have. I shall notice it, the next time that a roof comes down.
    - about: [sand, soil, clay, ground, molehill, upstream]
      say:
        digger:
          - {text: "Sand, with a clay cap, on a slope. Give me that and a week.", like: "What makes good ground? What do you need to dig a warren?"}
          - You can hear good sand. It says hush.
        digger if sand: It's washed down from somewhere, so there's a real bank upstream. Days off, maybe. Not tonight.
        anyone if sand: There is real sand somewhere upstream, but it might be days off, and {doe} kindles tonight.
        scout if sand: I could look for it. Really look, this time.
    - who: chief
      about: [home, crowded, room]
      say:
        anyone: {text: "They are sleeping three deep at home, and the grass is bitten to the root for a field around.", like: "Why are they leaving? Why do we need a new warren?"}
        chief: We are sleeping three deep, and I cannot make the hill any bigger. I am not turning anybody out. I am only standing at the door, looking hopeful.
        doe: Somebody's foot has been in my ear since spring. I shan't miss it.
        digger: There's nowhere left to dig at home. Every time I start, I come out in somebody.
        scout: They gave me the dry corner, when I came back with the news. I'd never had it before.
    - about: [hawk, open stretch, furrow]
      when: [crossing]
      say:
        anyone: The hawk has seen that somebody is there, and is waiting for one who is slow.
        anyone if vacancy: The hawk is behind you, and keeps to its own field.
        scout: It was there last time. I waited until it rained.
        doe: It's waiting for a slow one. I wonder who that could be.
        digger: I don't hold with sky. Give me something to get down into.
    - about: [holes, grass, doorway]
      when: [vacancy, not halt]
      say:
        doe: They're dry, and they're here, and I am the size of a sheep. Give me a reason.
        scout: I went round these. I couldn't tell you why. My fur did it.
        digger: Good holes don't stand empty. Not with the grass that long at the door.
    - about: [brook, water, stones, cross, camp, jump, deep]
      when: [halt]
      say:
        anyone: The brook is three jumps wide and too deep to wade, but there are two stones in it.
        anyone if stowaway: The brook is crossed, by way of two stones.
        scout: It's wider than it was. I camped here a night or two, to, to get the feel of it.
        scout if lie: I sat and looked at it until I knew every ripple. It doesn't help.
        doe: I'll jump it once. Don't ask me to practise.
        digger: Can't go under it. I've thought about it.
        bird:
          - {text: "There are two stones. I stand on one of them. You may have the loan of it.", like: "How do we get across? Where is it shallow?"}
          - It is deep in the middle, by your standards.
        tagalong: It's much wider from the middle.
    - who: bird
      about: [fish, one leg]
      when: [halt]
      say:
        anyone: The heron is here for fish. It will not trouble grown rabbits who keep a neck's length off.
        bird: I fish. I stand on one leg so that they take me for half a heron, and I want quiet. Go by as if you were weed.
        scout: Don't talk to it. It tells lies. I expect.
    - who: tagalong
      about: [island, branch, mother, follow, jump, all this way, worth the jump]
      when: [stowaway]
      say:
        anyone: {text: "{tagalong} was told to stay at home, followed you instead, and is stuck on the reed island.", like: "Who is {tagalong}? Who is that on the island?"}
        anyone if arrival: {text: "{tagalong} is off the island, and dripping along behind.", like: "Is {tagalong} safe? Did {tagalong} get off the island?"}
        tagalong:
          - I'm not following you. I'm going the same way, behind. And now I'm going the same way on an island.
          - Nobody knows that I've come. I didn't like to wake them.
        tagalong if why-came: Nobody will have noticed that I've gone. They'll only be less draughty.
        tagalong if stowaway, not arrival: I only wanted to be where there was room for me. The water is very near, but I do not think that it is rising.
        doe: Well, don't leave the poor scrap there. One more won't make it any further.
        digger: Small enough to be useful in a tight run. If we can get {tagalong.him} dry.
        scout: Another one. Who heard about it from me.
    - about: [knoll, thorn, owl, pellets]
      when: [arrival]
      say:
        anyone: {text: "The thorn knoll is steep, dry and small, and would dig well enough. An owl roosts in the thorn.", like: "Is the knoll dry? Could we dig in the knoll?"}
        digger: {text: "Small, but it's dry, and it would dig. I don't care for those pellets.", like: "What do you make of the knoll? Would the knoll take a warren?"}
        doe: It's dry, and it's near. I'd sooner have an owl upstairs than walk another night.
        scout: I never noticed it. I don't suppose I could say that it was what I meant?
        tagalong: I've slept in a doorway. I could sleep under an owl.
    - sort: feelings
      say:
        chief: Squashed. And I shall miss every one of you.
        scout: Me? Never better. It's only something I've swallowed.
        scout if lie: Sick. And lighter, which I don't deserve.
        doe: Perfectly well. Ask me again, and I shall sit on you.
        doe if due: Heavy. Not frightened, yet. I'm saving that.
        doe if no-good: It has begun. Don't encourage me. Just tell me where to lie down.
        digger: Itching. My paws keep starting without me.
        digger if no-good: I'd like to be left alone with a molehill for a while.
        digger if lame, not no-good: It's only a back leg. I dig with the front ones. Don't wait for me more than you can help.
        digger if arrival, not no-good: It's only excitement. There's a whole bank there, and nobody has ever put a paw in it.
        tagalong: {text: "Only wet. It's nice to be asked.", like: "Are you all right? Are you hurt?"}
        bird: Hungry, and being talked to.
    - sort: blame
      about: [lie, make it up, made it up, truly go, really go]
      say:
        scout: Why would anybody make up a bank? What a thing to say. Shall we be getting on?
        scout if lie, never-went:
          - I never crossed that brook, and I never saw any bank. Everybody was so pleased with me, and it had never happened before.
          - Don't be kind about it. I could bear anything else.
        scout if lie, floods:
          - The bank floods, and I knew it. Everybody was so pleased with me, and it had never happened before.
          - Don't be kind about it. I could bear anything else.
        doe: I've told you nothing that isn't so. I've just not told you much.
        doe if due: I kept it quiet, yes. They'd have made me stay, and I'd have had them in a corridor.
        doe if no-good: I ought to have said. I know that I ought. It's too late to scold me now.
        digger: I only know about soil, and I've never told a lie about that.
        chief: I have told you all that I was told. If it is wrong, we have both been had.
        tagalong: I didn't mean any harm. I only walked.
        bird: I swallow things. I do not make them up.

  answers:
    - {like: "Where is the new bank? Which way do we go? How far is it? What lies between here and there?", clue: route}
    - {like: "Who are the settlers? How many are going?", text: "There are four of you. {scout} shows the way, {digger} will dig, and {doe} wants a burrow of her own."}
    - {like: "When are her kits due? Is {doe} going to have kits? How long has she got?", clue: due}
    - {like: "Did {scout} really go there? Is the scout lying? Why is half of the map blank? Are you fibbing?", clue: lie}
    - {like: "Where can we cross the brook? Is there a shallow place? How deep is the water?", text: "The brook is three jumps wide and too deep to wade, but there are two stones in it.", when: [halt]}
    - {like: "Why did {tagalong} follow us? Why did you come?", clue: why-came}
    - {like: "How can we reach the island? Would the branch reach?", clue: reach}
    - {like: "Is the thorn knoll safe? Is the knoll dry? Does an owl live there?", clue: owl-hours}
    - {like: "Is there better ground anywhere? Where does the sand come from?", clue: sand}
    - {like: "Will the new bank flood? Does that mean our new home gets flooded?", text: "The promised bank goes under water every year.", when: [lie, floods]}
    - {like: "Can {doe} go any further? Could she walk back?", text: "She can manage a hundred hops, or else the way home at a crawl, with the kits born on the road.", when: [no-good]}
    - {by: chief, like: "Will you miss us? Are you sorry that they are going?", text: "Every one of you. I shall also be able to turn over."}
    - {by: doe, like: "Can you walk a little further? Can you go on?", text: "As far as that knoll, if you don't talk to me. No further.", when: [no-good]}
    - {by: bird, like: "Can you fly us over? Will you carry us across?", text: "I carry things in one way only, and they do not get out again. Jump."}
    - {like: "What dangers are on the way? Is the journey dangerous?", text: "There is one open field, where a hawk works, and a brook to cross."}
    - {like: "Has the hawk seen us? What is the hawk waiting for?", text: "It has seen that somebody is there. It is waiting for one who is slow.", when: [crossing, not halt]}
    - {like: "What is the safest way across the field? Is there any cover?", clue: covered}
    - {like: "Will the heron hurt us? Is the heron dangerous?", text: "It is here for fish. It will not trouble grown rabbits who keep a neck's length off.", when: [halt]}
    - {like: "What is wrong with the bank? Can we dig here?", text: "It is stone, under an inch of turf. Nobody could dig it.", when: [no-good, never-went]}
    - {like: "What is wrong with the bank? Can we dig here?", text: "It digs well, but it floods to the top every wet season.", when: [no-good, floods]}
    - {like: "What left the pellets? Whose are the bones?", text: "An owl left them. It roosts in the thorn.", when: [arrival]}
    - {like: "Could we follow the sand upstream? Is there time to look for a better bank?", text: "It might be days off, and {doe} kindles tonight. One rabbit could go and look, afterwards.", when: [no-good]}
    - {like: "Who is the father of {doe}'s kits?", text: "He is staying at home, and says that he will come when it is all dug.", when: [due]}
    - {by: scout, like: "It is all right. I am not angry. Anybody might have been frightened.", text: "Don't be kind about it. I could bear anything else.", when: [lie]}
    - {by: doe, like: "Hold on. You are doing well. We are nearly there.", text: "Don't encourage me. Just tell me where to lie down."}
    - {by: chief, like: "Why are you sending me? Can I take more rabbits?", text: "Because you bring back as many as you take. And four is all that one hawk can't count."}
    - {by: bird, like: "Why do you stand on one leg?", text: "So that the fish take me for half a heron."}
    - {by: bird, like: "What do you want to let us by? May we pass?", text: "Quiet. I want quiet. Go by as if you were weed."}
    - {like: "Why are these holes empty? Who used to live here? Is it safe to stay here?", clue: sickened}
    - {like: "Why does nobody live in these holes? Are the holes safe? Could we stay here?", clue: sickened}
    - {like: "Why is the grass so long here?", clue: ungrazed}

  chosen_by:
    knoll: ["settle on the knoll", "thorn hill, owl and all", "go for the thorny mound", "I lead the settlers up to the thorns and start a burrow",
      "I pick the hillock, and accept an owl for a neighbour", "I found our new warren on the rise, so {doe} can kindle there",
      "I plant the colony under the hawthorns and teach them to watch the sky", "We dig on the knoll. Keep under cover after dusk",
      "That prickly hump is your home now, hooting or no hooting", "Only a little climb, {doe}. You can nest beneath the thorn trees"]
    back: ["take them all home", "turn round, head back", "call the whole thing off", "I abandon the venture and retrace our steps with everyone",
      "I shepherd the party homeward, though {doe} will give birth on the way", "I give up on the colony and return to our crowded burrows",
      "I admit defeat and begin the long trudge to the old warren", "We are going back, all of us, however tight the squeeze",
      "I am sorry, {doe}. Your litter will have to come on the road", "There is no living here. About turn, everybody"]
    stay-on: ["make {scout} fix it", "{scout} stays and sorts it out", "the liar can mend this",
      "I order {scout} to remain until the bank is fit to live in", "I sentence our guide to repair matters, with no homecoming",
      "I leave {scout} here for good to make the boast come true", "I hold the fibber to account and assign a lifetime's work on this place",
      "You praised this bank, {scout}. Now stay and put it right", "You will live here with those you misled, and make amends",
      "This is your mess to clear up, {scout}, and you are never coming home"]

  endings:
    - {id: owl-warren, result: won, text: "Five kits by morning. {doe}, {digger}, {scout} and {tagalong} will stay. It is a warren, if it lasts.", deed: "{hero} founded a warren on a thorn knoll, under an owl.", home: "There is room to turn over. Everybody asks if it is as lovely as {scout} said.", bears: {doe: 5}, leaves: [doe, digger, scout, tagalong], cast: {doe: the water meadow, digger: the water meadow, scout: the water meadow, tagalong: the water meadow}, favour: [doe], crowding: -3, thread: "{doe}'s new warren at the water meadow lies under an owl's tree.", heard: "Under an owl. Well, it is a warren, and it was not there before. I shall sleep badly for them, in all this room."}
    - {id: returned, result: lost, deed: "{hero} brought the settlers home again, with four more than set out.", home: "{chief} had already given their places away. Everybody moves up, and the kits sleep on top.", bears: {doe: 4}, favour: [doe], grudge: [digger, chief], heard: "All that way, to make us four more. No, you were right. I shall say so as soon as I can breathe out."}
    - {id: sentenced, result: won, text: "It takes {scout.him} nine days. It is sand, with a clay cap, and they all settle there.", deed: "{hero} made {scout} find the bank that {scout.he} had promised.", home: "You tell it so that {scout} comes out of it fairly well. Nobody keeps {scout}'s place.", bears: {doe: 4}, leaves: [doe, digger, scout, tagalong], cast: {doe: the water meadow, digger: the water meadow}, grudge: [scout], crowding: -3, safety: -1, custom: "A scout who praises a place must be the first to live there.", heard: "So there was a bank after all, in the end. I notice that you have left something out, and I think that I shall let you."}
    - {id: abandoned, result: lost, text: "Nobody argues. That is how tired they are.", deed: "{hero} gave up the journey to the new warren.", home: "Everybody moves up.", crowding: 1, heard: "Then we are all still here. I had been so looking forward to missing them."}
