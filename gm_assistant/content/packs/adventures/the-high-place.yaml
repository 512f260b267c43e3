adventure:
  title: The High Place
  setting: town edge
  shape: quarrel over who leads
  called_by: [plenty, peace, crowding, autumn, old-chief]
  retold:
    downland farm: {the playing field: the far field, the churchyard: the barley, the back gardens: the dew pond}
    deep winter: {the playing field: the white field, the churchyard: the sheepfold, the back gardens: the frozen beck}
  aim: the challenge to the chief
  about: >-
    The chief led a foraging party into danger, and a challenger who saved them wants the high place. Both are hiding
    something about that night: the chief a failing sense, and the challenger a part in what went wrong.

  cast:
    - id: chief
      about: who is losing a sense, and has told nobody
      look: "{chief} sits very straight, and turns towards things a moment late."
      role: chief
      says: I have been wrong twice in my life, and been told of it once too often.
      guarded: There is nothing the matter with me. Who says so?
    - id: rival
      about: who is abler than the chief, and knows it
      seasoned: true
      look: "{rival} has not a scratch, and has not slept."
      says: I don't want it for myself. I just notice that when I say run, they live.
      guarded: I was where I was needed. Isn't that the point?
    - id: hurt
      about: who was lamed that night
      stays: But {hurt} puts the foot down once, and thinks better of it.
      look: "One hind foot is twice its size, with a groove all round it."
      role: forager
      says: I don't care who's chief. I'd like my foot back.
    - id: friend
      about: who is never far from the chief's shoulder
      look: "{friend}'s shoulder is worn smooth on the chief's side."
      role: elder
      says: We go back a long way. I like to sit near, that's all.
      guarded: I mutter. It's my age. It isn't to anybody.
    - {id: bird, about: who saw the whole thing, animal: pigeon, at: the churchyard, meet: "A pigeon is walking round and round the spot, as if it had been appointed.", says: "Terrible. Terrible. Was there any food left?"}
    - id: nurse
      about: who passed on a message, and has been wondering about it
      role: nurse
      says: I only pass things on. If people want them true, they should say.
    - id: witness
      about: the fifth forager, who carried the false message and has not dared come home
      at: gone
      says: I thought it was a surprise for somebody. I like surprises. I did.
      guarded: I'm not hiding. I'm foraging, very slowly, in one place.

  truths:
    - {id: blind, text: "{chief} is going blind, and {friend} whispers the way. {rival} guessed, and drew {friend} off that night to prove it."}
    - {id: deaf, text: "{chief} is going deaf, and {friend} nudges for each alarm. {rival} guessed, and stamped too softly that night, to prove it."}

  things:
    - {name: high place, at: home, also: [ledge, seat, mound], kind: rock, look: "The high place is a lump in the floor of the great burrow, worn by chiefs. There are two hollows in it, side by side."}
    - {name: party's trail, at: the playing field, also: [trail, tracks, prints], kind: tracks, when: [retrace], look: "The party's trail is five rabbits wide, with the chief's prints in front."}
    - {name: torn netting, at: the churchyard, also: [netting, net, wire], kind: fence, when: [spot], look: "The torn netting still has some of {hurt} in it."}
    - {name: lookout stone, at: the churchyard, also: [stone, lookout], kind: rock, when: [spot], look: "The lookout stone has a view of everything. Somebody sat here that night."}
    - {name: nursery bedding, at: home, also: [bedding, nursery, nest], kind: hay, when: [summons], look: "The nursery bedding has six kits in it, all in rude health."}
    - {name: heap of presents, at: home, also: [presents, gifts, heap], kind: plant, when: [summons], look: "A heap of presents has been left at your sleeping place, since you were made judge."}
    - {name: upturned bucket, at: the back gardens, also: [bucket, pail], kind: vessel, when: [fifth], look: "The upturned bucket has one ear sticking out from under it."}
    - {name: clover sprig, at: the back gardens, also: [clover, sprig], kind: plant, when: [fifth], look: "The clover sprig has been carried a long way, and not eaten."}
    - {name: open culvert, at: the playing field, also: [culvert, drain, edge], kind: ditch, when: [blundering], look: "The open culvert had a lid until yesterday."}
    - {name: loose rail, at: the playing field, also: [rail, pole], kind: log, when: [blundering], look: "The loose rail is round, and light with rot."}
    - {name: chewed netting, at: home, also: [netting, net, evidence], kind: string, when: [eve], look: "The chewed netting has been brought as evidence."}

  clues:
    - id: night
      fact: "{chief} led five foragers straight into a net at the churchyard, with a man coming. {rival} got them out."
      about: [night, happen, foot, net]
      sources:
        - {ask: hurt, text: "The churchyard, by the playing field. {chief} walked us into a net, with a man coming, and never turned a hair. {rival} bit us out."}
        - {ask: rival, text: "Go and look. The churchyard, by the playing field. A net, and a man, and {chief} strolling on. I was there in three bounds."}
    - id: pair
      fact: "{friend} is always at {chief}'s shoulder, and was not that night."
      about: [friend, always, with, where]
      sources:
        - {look: high place, text: "The second is {friend}'s shape. Now that you think of it, you have not seen them a length apart all year, until that night."}
        - {ask: friend, text: "I always go along. But that night I was called away, about some kit with a cough. There wasn't any cough."}
    - id: failing
      fact:
        - {text: "{chief} is nearly blind, and {friend} has been hiding it.", when: [blind]}
        - {text: "{chief} is nearly deaf, and {friend} has been hiding it.", when: [deaf]}
      deed: "{hero} learned what {chief} had been hiding."
      sources:
        - {look: "party's trail", text: [{text: "They keep one flank against the hedge the whole way, and walk into a thistle. {chief} cannot see.", when: [blind]}, {text: "At one place four rabbits have leapt aside from some noise, and the chief's go calmly on. {chief} cannot hear.", when: [deaf]}]}
        - {press: friend, text: [{text: "Since the spring. Light and dark, no more. I say left, I say stone. We were managing.", when: [blind]}, {text: "Since the spring. Not a thing. I lean, when there's a stamp. We were managing.", when: [deaf]}]}
        - {notice: the playing field, text: [{text: "You follow the chief's line with your eyes shut, and it makes sense. {chief} is blind.", when: [blind]}, {text: "You follow the chief's line with your ears flat, and it makes sense. {chief} is deaf.", when: [deaf]}]}
    - id: staged
      fact: "{rival} knew of the net and of {chief}'s weakness, and arranged that night to show it."
      when: [spot]
      about: [see, night, before, who]
      sources:
        - {look: lookout stone, text: "The droppings are {rival}'s, and of two nights. {rival.he} had found the net the night before, and sat here, and waited."}
        - {search: torn netting, text: "Three strands were bitten through a day before the rest, ready. {rival} had prepared the rescue before there was anybody to save."}
        - {ask: bird, text: "The brave one? Came the night before, and had a practice. I thought that showed keenness."}
    - id: no-cough
      fact: Somebody young brought word of a coughing kit, to keep {friend} at home. No kit was ill.
      about: [cough, message, kit, call, who]
      when: [summons]
      sources:
        - {ask: nurse, text: "One of the young foragers put a head in, and said fetch {friend}, there's a kit coughing. So I did. And then I thought, but I'm the one who'd know."}
        - {look: nursery bedding, text: "Not one has coughed this season. By the door are the prints of a young forager, who came no further than it takes to give a message."}
    - id: bribes
      fact: Both sides have tried to buy you. {friend} sent a whole winter's savings.
      about: [present, gift, bribe]
      when: [summons]
      sources:
        - {look: heap of presents, text: "One crisp lettuce heart smells of {rival}. The rest is old, dry and carefully kept, and is everything that {friend} owns."}
        - {press: friend, text: "It's only a few things I had by. I don't ask you to say anything false. Just not to go and look."}
    - id: messenger
      fact: "{rival} paid {witness} to carry the false message, and said that it was a joke."
      about: [message, cough, who, told, why]
      when: [fifth]
      deed: "{hero} found {witness}, who had carried the false message."
      sources:
        - {press: witness, text: "{rival} gave me clover, to say that a kit was coughing. It was to be a joke on {friend}. And then there was the net, and I saw {rival} not being surprised."}
        - {look: clover sprig, text: "It is from {rival}'s own patch: wages, for carrying a message. {witness} has not been able to swallow it."}
    - id: sheer
      fact: Nothing that went into the culvert would climb out unhelped.
      when: [blundering]
      sources:
        - {look: open culvert, text: "It is sheer, and roaring at the bottom. {chief} is too taken up with walking like a chief to have noticed."}
        - {notice: the playing field, text: "The culvert is deep, and running hard. At that pace, {chief} has about twenty hops."}
    - id: follows-edges
      fact: "{chief} has come to steer by edges, and will follow any that is met."
      when: [blundering]
      sources:
        - {look: loose rail, text: "{chief}'s fur is all along one side. These days {chief.he} trusts nothing but an edge, and will follow one anywhere."}
        - {search: "party's trail", text: "Today's prints go from edge to edge, and turn wherever the edge does. {chief} would follow a rail round a corner."}
    - id: wrong-teeth
      fact: "{friend} chewed the netting last night, to have something to confess with."
      when: [eve]
      sources:
        - {look: chewed netting, text: "It is still wet, and has only been gummed. {friend} could not bite through a net in a month."}
        - {ask: nurse, text: "{friend}? Up all night, sucking a bit of net. I asked if it was for the teeth, and was told that it was for the chief."}
    - id: real-fear
      fact: "{friend} does not care who leads, but only that {chief} should not be put out alone."
      about: [why, confess, afraid, chief]
      when: [eve]
      sources:
        - {ask: friend, text: "What do they do with a chief who is no use? They find a quiet burrow, a long way off. And who'll be there to lean on?"}
        - {search: chewed netting, text: "Under it are two bundles of bedding, packed. Wherever {chief} is sent, {friend} means to be allowed to go too."}

  beats:
    - id: challenge
      at: home
      text: >-
        {hurt} was carried home last night with a ruined foot. Now {rival} has put both forepaws on the high place, with
        {chief} still on it and {friend} pressed close. They will not fight if a third rabbit will judge. It is you.
      deed: "{hero} was made judge between {chief} and {rival}."
      task: Hear what happened that night, from more than one side.
      ways: [{id: heard, needs: [night, pair], to: summons}]
    - id: summons
      at: home
      text: >-
        So the one night that {friend} stayed at home was the night that it happened. {nurse} is turning the nursery
        bedding, and listening hard. Somebody has left you a heap of presents.
      task: Find out who kept {friend} at home, and who is trying to buy the judge.
      ways:
        - {id: send-back, do: "send the presents back", like: ["refuse the gifts", "return the bribes", "give it all back"], things: [heap of presents], needs: [bribes, no-cough], locked: "You would want to know first whose they are, and what else is being hidden.", text: "You do it in front of everybody. It is noticed that you are not to be had, and two rabbits sleep the worse.", favour: [hurt], to: retrace}
        - {id: pass-on, do: "give the presents to {hurt}", like: ["share the gifts with the lame one", "feed the injured forager"], needs: [bribes, no-cough], locked: "You would want to know first whose they are, and what else is being hidden.", text: "{hurt} eats both sides of the argument, and says that {rival}'s is fresher but {friend}'s goes further.", favour: [hurt], grudge: [friend], to: retrace}
    - id: retrace
      at: the playing field
      task: Go over the ground, and see how a chief came to make such a mistake.
      scene: The party's trail is still plain.
      ways: [{id: traced, needs: [failing], text: "That seems to settle it, though you have not seen the place itself.", to: blundering}]
    - id: blundering
      at: the playing field
      cast: {chief: the playing field}
      text: >-
        Somebody else is going over the ground. {chief} has slipped out alone, to prove that it can be done, and is walking
        steadily towards an open culvert. A loose rail lies along the near side.
      task: Stop {chief}, without letting on that you know, if you can.
      ways:
        - {id: lay-rail, do: "roll the loose rail into the way", like: ["block the path", "push the rail across", "put something in front"], things: [loose rail], needs: [follows-edges], locked: "You would want to know what {chief} goes by.", move: sneak, text: "{chief} meets it with a whisker, and follows it round, and goes home well satisfied. You do not move until then.", favour: [friend], cast: {chief: home}, miss: {text: "It rolls over your foot. \"How long have you known?\" says {chief}, and goes home without waiting to hear.", grudge: [chief], cast: {chief: home}, to: spot}, to: spot}
        - {id: bowl-over, do: "run and knock {chief} aside", like: ["tackle the chief", "pull them back from the edge", "get in the way"], things: [open culvert], needs: [sheer], locked: "One does not knock down a chief without being sure of the need.", move: bolt, text: "You both lie looking at the sky. \"I was just going to stop,\" says {chief}, and a good deal later, \"Thank you.\"", deed: "{hero} knocked {chief} back from the edge of a culvert.", favour: [chief], cast: {chief: home}, miss: {text: "You arrive in time to go in together. {chief} climbs out over you, and says that it was your idea.", panic: 2, cast: {chief: home}, to: spot}, to: spot}
    - id: spot
      at: the churchyard
      hour: day
      task: See the place where it happened.
      scene: Here is the torn netting, and above it a lookout stone.
      ways: [{id: caught-out, needs: [staged], text: "Five went out that night, and you have heard of only four coming home. One set of prints leaves the net the wrong way, towards the back gardens.", cast: {witness: the back gardens}, to: fifth}]
    - id: fifth
      at: the back gardens
      task: Find the fifth forager, and get them to come and speak.
      scene: The prints end at an upturned bucket, which is trembling. It is {witness}. Outside lies a clover sprig.
      ways:
        - {id: reassure, do: "persuade {witness} to come home and speak", like: ["coax them out", "promise to protect them", "ask them to testify"], folk: [witness], needs: [messenger], locked: "You do not know yet what {witness} has to tell.", move: speak-plainly, demand: "{witness} wants your word that you will be the one to tell {hurt}.", text: "The bucket walks a little way, and then {witness} comes out of it.", favour: [witness], cast: {witness: you}, miss: {text: "{witness} bolts out of the other side, and straight into somebody's chest.", cast: {witness: you}, to: waylaid}, to: waylaid}
        - {id: tip-it, do: "tip the bucket over", like: ["drag them out", "push the pail off"], things: [upturned bucket], needs: [messenger], locked: "You would want to know first what {witness} is hiding from.", text: "It goes over with a clang that can be heard for two fields. {witness} will come, but will not forgive it.", grudge: [witness], cast: {witness: you}, to: waylaid}
    - id: waylaid
      turn: true
      at: the back gardens
      cast: {rival: the back gardens}
      text: >-
        "Nobody was meant to be hurt," says {rival}, behind you. "I told them for a whole season, and they said I was
        ambitious. Next time it would have been a road." {rival.he} is between you and home, and is a good deal bigger.
      deed: "{hero} found that {rival} had staged the night that shamed {chief}."
      task: Get past {rival}, and home.
      ways:
        - {id: reason, do: "persuade {rival} to own up", like: ["reason with the rival", "tell them to confess", "promise a fair hearing"], folk: [rival], move: speak-plainly, demand: "{rival} wants your word that you will tell the chief's secret, if you tell the other.", text: "{rival}'s ears come down by degrees. \"I keep seeing the foot,\" {rival.he} says, and walks home behind you.", sets: [sorry], go: home, cast: {rival: home}, miss: {text: "\"Then I'd better get there first,\" says {rival}, and does.", grudge: [rival], cast: {rival: home}, to: eve}, to: eve}
        - {id: stare, do: "walk straight at {rival}", like: ["push past", "stand my ground", "face them down", "fight"], move: resist-panic, text: "You do not slow down. At the last whisker, {rival} finds that {rival.he} is not that sort of rabbit after all.", cast: {rival: home}, miss: {text: "{rival} knocks you flat, and stands appalled, and runs.", panic: 2, cast: {rival: home}, to: eve}, to: eve}
        - {id: outrun, do: "race {rival} home", like: ["run for it", "dodge past", "bolt for the warren"], move: bolt, text: "Big is not fast.", go: home, cast: {rival: home}, miss: {text: "Big is quite fast. By the time that you get in, {rival} will have told it another way.", grudge: [hurt], cast: {rival: home}, to: eve}, to: eve}
    - id: eve
      at: home
      task: Get into the great burrow, where they are waiting for you.
      scene: >-
        {friend} is sitting in the door of the great burrow, on some chewed netting. "It was me," {friend.he} says. "I set
        it all up. You can tell them that, and leave the other two out of it."
      ways:
        - {id: refute, do: "show {friend} that the story will not hold", like: ["point out the toothmarks", "say that it is a lie", "refuse the confession"], needs: [wrong-teeth], locked: "You would need something to show that it is false.", text: "{friend} looks at the netting, and at you. \"It took me all night,\" {friend.he} says, and moves aside.", to: verdict}
        - {id: console, do: "persuade {friend} that {chief} will not be left alone", like: ["comfort the old one", "promise to look after the chief", "reassure them"], folk: [friend], needs: [real-fear], locked: "You do not know yet what {friend} is so afraid of.", move: speak-plainly, demand: "{friend} wants your word that the two of them may keep the same burrow.", text: "You say that nobody is going to be parted from anybody. {friend} has to wash both ears before going in.", favour: [friend], miss: {text: "{friend} will not hear it, and has to be stepped over.", grudge: [friend], to: verdict}, to: verdict}
    - id: verdict
      at: home
      task: Give your judgement.
      scene: ["The great burrow is packed to the roof. {chief} is facing not quite towards you.", {text: "{rival} has lain down beside {hurt}.", when: [sorry]}]
      ask: One is unfit, and one is not to be trusted. Who leads?
      ways:
        - {id: keep, do: "uphold {chief}", like: ["keep the old chief", "expose the rival", "tell them about the net"], price: "a chief who cannot guard them, and the ablest rabbit driven out", text: "You tell about the net, and nothing else, and {witness} bears you out. {hurt} is the first to turn {hurt.his} back.", to: kept}
        - {id: raise, do: "choose {rival}", like: ["make the rival chief", "tell the chief's secret", "side with the challenger"], price: "{hurt} never learns who did it", text: "You tell about the chief, and nothing else. {friend} has to pass it on.", to: raised}
        - {id: neither, do: "tell everything, and propose {hurt}", like: ["choose neither", "tell both secrets", "the whole truth"], price: "both of them your enemies, and a chief who never wanted it", text: "It takes some time. At the end, the only rabbit whom nobody is ashamed to look at is {hurt}.", to: third}

  subjects:
    - about: [that night, last night, net, netting, raid, forage, party, churchyard, so fast, went wrong]
      say:
        anyone: It was an ordinary forage, and {hurt} was carried home from it with a ruined foot.
        anyone if night: "{chief} led five foragers straight into a net at the churchyard, with a man coming. {rival} got them out."
        anyone if staged: "{chief} led five foragers into a net. {rival} knew that it was there, and had arranged the night to show {chief} up."
        chief: {text: "I took them by a way that I have taken a hundred times. There was a net in it. I had no warning, and I say no more than that.", like: "What happened that night? What is your side of it? Is that how you remember it?"}
        chief if failing: {text: "I did not know that it was there until I was told, next morning, by the smell of blood. Now you have it.", gentle: "I did not know that it was there until I was told, next morning. Now you have it."}
        chief after: It has been judged. I do not propose to go over it again, except at night.
        rival: {text: "I was at the back, where I had been put. Then it was three bounds and three bites. One keeps oneself ready.", like: "Where were you when it happened? Did you know about the net? Swear that you did not know. How did you get them out? How were you so quick?"}
        rival if staged: I thought that they'd get a fright, and a tangle, and I'd have them out. I had practised. I had not practised the foot.
        rival after: {text: "I was right, and I did wrong to prove it. I keep seeing the foot.", like: "Was it worth it? You knew about the net. You let them walk into it."}
        hurt: It was like being grabbed by the air. And {chief} just walked on, as if I hadn't made a sound.
        hurt after: They've all settled who sits where. I'd still like my foot back.
        friend: I wasn't there. The one night in four years, and I wasn't there.
        friend after: We are together, at any rate. I say left, and I say stone.
        nurse: I was here with six asleep. I only know what came home.
        nurse after: I ask who says so, now, before I pass anything on.
        witness: It came up out of the grass, and {hurt} screamed. I ran the wrong way, and I've been running it since.
        witness after: I walked past {hurt} today. {hurt.he} said good morning. I had to go and lie down.
        bird: Terrible. In they all walked, and the old one just kept going. Was there any food left?
    - about: [high place, challenge, judge, lead, leader, fight, step down, resign, who should be chief, be chief]
      say:
        anyone: {text: "The high place is where the chief sits. You are to hear both and say who shall sit there, by tomorrow night, or they fight.", like: "What is the high place? What does a judge do?"}
        anyone after: It has been judged, and the warren abides by it.
        chief: {text: "I have sat there four years. Step down, and be what? I don't even know what I like to eat.", like: "Will you step down? Would you give it up?"}
        chief after kept: I am still up here. I know what it cost, and who paid.
        chief after raised|third|abandoned: You did what you were asked to. I shall need some time to stop wishing that you had not been asked.
        rival:
          - {text: "I don't want it for myself. I just notice that when I say run, they live.", like: "Why do you want to be chief? Why did you challenge?"}
          - {text: "Scout every way before we take it, and listen when somebody says wait.", like: "What would you do as chief? How would you be better?"}
        rival after raised: I have it. It is not so high as it looked.
        hurt:
          - {text: "I don't care who's chief. One walked me into it, and the other was very ready to get me out.", like: "Who do you think should be chief? Whom do you blame?"}
          - {text: "Me? I should hate it. I'd keep having to be fair.", like: "Do you want to be chief? Would you lead us?"}
        hurt after third: I said that I should hate it, and I do. I keep having to be fair.
        friend: Let it be {chief}. I don't say that it's wise. I only ask.
        nurse: Whichever of them lets the kits sleep. They've been shouting since dawn.
        witness: Don't ask me. I've helped enough.
    - who: chief
      about: [eyes, ears, blind, deaf]
      say:
        anyone: {text: "{chief} has been chief for four years, and until this season never lost a rabbit by bad judgement.", like: "How long has {chief} been chief? Has the chief been a good one?"}
        anyone if failing, blind: "{chief} is nearly blind, and {friend} has been hiding it."
        anyone if failing, deaf: "{chief} is nearly deaf, and {friend} has been hiding it."
        chief: {text: "I am perfectly well. I hear what is worth hearing, and I see what I need to.", like: "Is something wrong with your eyes? Can you hear me properly? Are you well?"}
        chief if failing: {text: "I told nobody, because then it would have been true. I have been chief so long that I don't know what else I am.", like: "Why didn't you tell anybody? Why did you hide it?"}
        rival: {text: "A great chief, once. I'd give {chief.him} a dry corner, and nobody's life depending on it. I am not vindictive.", like: "What will happen to the chief if you win?"}
        hurt: {text: "I screamed, and {chief} walked on. It isn't like {chief.him}. That's what I can't get round.", like: "What do you think of the chief? Are you angry with {chief}?"}
        friend: The best that we ever had. A little tired, that's all. Anybody might be tired.
        friend if failing: We were managing. Nobody need ever have known, if I had been there.
        nurse: Walked straight past me on Tuesday, and I'd said good morning. I thought that it was pride.
        witness: "{chief} always used to know my name."
        bird: The old one? Never turned a feather. Walked on as if there were nothing to turn it for.
    - who: rival
      about: [challenger]
      say:
        anyone: {text: "{rival} is quick, able and generally right, and has been telling the warren so for a year.", like: "Have they always been enemies? What is {rival} like?"}
        anyone if staged: "{rival} knew of the net and of {chief}'s weakness, and arranged that night to show it."
        rival: Eleven times this year I've said wait, and been right. Do you know how tiring that is?
        rival if staged: I told them for a whole season, and they said that I was ambitious. Next time it would have been a road.
        chief: "{rival} is right very often, and has never learned to be sorry for it."
        hurt: {text: "{rival} bit me out, and I'm grateful. It was very quick. I keep thinking how quick it was.", like: "What do you think of {rival}? Are you grateful to {rival}?"}
        hurt if messenger: Bit me out of a net that {rival.he} walked me into. And I said thank you.
        friend: {text: "{rival} is very able, and has never once been kind. I don't ask you to say anything false.", like: "What do you think of {rival}? Who should I choose?"}
        nurse: Very clever. Never stops to look at a kit.
        witness: "{rival} has always been nice to me. That's what I can't get over."
        bird: The brave one! Very quick. Knew just where to bite.
    - who: hurt
      about: [foot, leg, injury]
      say:
        anyone: The net cut {hurt}'s foot to the bone. It may bear weight by spring, and it will never run.
        hurt: {text: "It only hurts when I'm awake. It'll bear weight by spring, they say, looking at the wall.", like: "Does it hurt? How is your foot?"}
        chief: I led {hurt} into that. Whatever else is said, I shall not say otherwise.
        rival: I got there as fast as any rabbit could have. I keep seeing the foot.
        friend: I take {hurt} something every day. I leave it outside.
        nurse: That foot will never run. Somebody ought to be sorrier than they look.
        witness: Is it very bad? No, don't tell me. I can't walk past that every day.
    - who: friend
      about: [shoulder]
      say:
        anyone: "{friend} was a kit with {chief}, and is never far from {chief.his} shoulder."
        friend: {text: "We were kits together. I like to sit near, that's all.", like: "Why do you sit so close? How long have you known the chief?"}
        friend if eve: It was me. I set it all up. You can tell them that, and leave the other two out of it.
        friend if verdict: I only want to be wherever {chief} is put.
        chief: "{friend} likes to sit near. I have never had the heart to mention it."
        rival: Have you ever seen {chief} without {friend}? Think about that. I did.
        hurt: "{friend} always comes, and mutters. I never thought I'd miss the muttering."
        nurse: Came running the moment I sent, and there was no kit ill at all. I've never seen anybody go so grey.
        witness: "{friend} believed me straight off. That was the worst part."
    - who: nurse
      about: [message, cough, kit, bedding]
      when: [summons]
      say:
        anyone: Somebody brought word of a coughing kit that night, and {friend} stayed at home for it.
        nurse: {text: "I only pass things on. It was one of the young ones, all ears, and it was dark. Whichever hasn't come home, I should think.", like: "Which forager was it? What did the messenger look like?"}
        friend: A kit with a cough, they said. What could I do? And there wasn't any cough.
        rival: A good many messages go round a warren. I can't answer for all of them.
        rival if messenger: Yes, I sent it. It had to be a night without {friend}, or nobody would have seen.
        witness: I thought it was a surprise for somebody. I like surprises. I did.
    - about: [present, gift, bribe]
      when: [summons]
      say:
        friend: It's only a few things that I had by. I don't ask you to say anything false.
        rival: A judge should not have to forage. I thought nothing more of it than that.
        chief: I sent nothing. I would not know what to send.
        hurt: Nobody's bribed me. I only lost a foot.
    - who: witness
      about: [fifth, forager, bucket, clover, come home]
      when: [fifth]
      say:
        anyone: "{witness} is the fifth forager, and has been under a bucket since that night."
        anyone if waylaid: "{witness} carried the false message, and is coming home to say so."
        witness: {text: "I'm not hiding. I've been here since that night. I have some clover, but it won't go down.", like: "How long have you been here? Have you eaten?"}
        witness if messenger: It was my mouth that it came out of. And now I have to walk past {hurt}, every day, with that foot.
        rival: "{witness} knew nothing. Leave the child out of it."
        hurt: That child? For a joke. Give me a day or two, and I expect that I'll be able to look at {witness.him}.
    - who: bird
      when: [spot]
      say:
        bird: I saw it all. I am generally about, when there is something spilt.
    - about: [lookout stone, stone]
      when: [spot]
      say:
        bird: Good view from there. Somebody sat on it a long while, the night before.
    - about: [culvert, rail, out here]
      when: [blundering]
      say:
        chief: I am taking a walk, by myself, as I have always been able to.
        chief if spot: I was just going to stop. We need not speak of it.
    - sort: feelings
      say:
        chief: Perfectly well. I wish that rabbits would stop asking.
        chief if failing: Frightened. I have been since the spring. It is a relief to have somebody to tell.
        rival: I haven't slept. One doesn't, with so much to put right.
        hurt: Like a rabbit with three feet, and a turnip.
        friend: Sick with it. Don't tell {chief}.
        nurse: Uneasy. I passed something on, and I don't like where it went.
        witness: I can't stop shaking. It makes the bucket ring.
        bird: Shaken. And peckish.
    - sort: blame
      about: [plan, arrange, set it up, send, lie, know]
      say:
        chief: I led, and a rabbit was hurt. That much is mine. There is nothing else the matter with me.
        chief if failing: Yes. I knew what I was, and I took them out all the same.
        rival: I saved five rabbits. It is an odd thing to be tried for. Bring me somebody who says otherwise.
        rival if staged:
          - Yes. Nobody was meant to be hurt. I keep seeing the foot.
          - I told myself that it was for the warren. I still think that it was. It does not help.
        hurt: Oh, yes. I did it for the attention.
        friend: I mutter. It's my age. It isn't to anybody.
        friend if failing: I hid it, yes. I'd hide it again.
        friend if eve, not verdict: Yes! That's right. It was all me.
        nurse: I only pass things on. If people want them true, they should say.
        witness: I didn't know! It was only meant to be a joke.
        bird: I only ate what was dropped.

  answers:
    - {like: "What happened that night? How was {hurt} hurt? Tell me about the net.", clue: night}
    - {like: "When must I judge? How long do I have?", text: "The warren will wait until tomorrow night. After that they fight."}
    - {like: "Why was I chosen to judge? Why me?", text: "You were not there that night, and are no creature of either."}
    - {like: "What happens if they fight? Who would win a fight?", text: "{rival} would win, and one of them would not get up. Half of the warren would never forgive it."}
    - {like: "Who went on the raid? Who was in the party?", text: "{chief} led, with {rival}, {hurt} and three more. One of those, a young one, has not come home."}
    - {like: "Why did {friend} stay at home? Why were you not there?", clue: pair}
    - {like: "What is wrong with the chief? Why did the chief not see the net?", clue: failing}
    - {like: "Who brought the message? Who called {friend} away? Was a kit really ill?", clue: no-cough}
    - {like: "Who sent the messenger? Who put you up to it?", clue: messenger}
    - {like: "Did {rival} plan it? Did the challenger know about the net?", clue: staged}
    - {like: "Who left the presents? Who is trying to bribe me?", clue: bribes}
    - {like: "What was the net for? Was the net easy to see? Could anybody have missed it?", text: "It was a man's net, put up over his crop, and plain enough to any rabbit with all their wits."}
    - {like: "Why did they go out that night? What were they after?", text: "It was an ordinary forage, by a way that {chief} has led a hundred times."}
    - {like: "Who does the warren want? Who do the others support?", text: "The young are for {rival}, and the old are for {chief}. Most would just like it to be over."}
    - {like: "Whose scent is on the presents?", clue: bribes}
    - {like: "Which forager was it? Who is the missing one? Who has not come home?", text: "It is one of the youngest, who went out with the party and has not been seen since.", when: [not fifth]}
    - {like: "Why is {witness} hiding? Why are you hiding?", clue: messenger}
    - {like: "Can a chief go on like that? Could {chief} still lead?", text: "At home, with {friend} alongside, perhaps. Never again in front of a party.", when: [failing]}
    - {by: chief, like: "I am sorry. Can you forgive me? You were a good chief.", text: "Not yet. You did what you were asked to, and I shall need some time to stop wishing that you had not been asked.", when: [raised|third]}
    - {like: "Can somebody else judge? What are the rules of the judgement?", text: "It has to be one whom both will have, and you are the only such. Hear what you like, and then say who leads."}
    - {by: witness, like: "It is not your fault. Nobody will hurt you.", text: "It was my mouth that it came out of, though."}
    - {like: "How deep is the culvert? Would the fall be dangerous?", clue: sheer}
    - {like: "How deep is the culvert? What happens if the chief falls in?", clue: sheer}
    - {like: "How could I turn the chief aside? How does the chief find the way?", clue: follows-edges}
    - {by: chief, like: "What are you doing out here? Where are you going?", text: "Taking a walk, by myself, as I have always been able to.", when: [blundering, not verdict]}

  chosen_by:
    keep: ["stick with {chief}", "back the old chief", "no change of leader", "I take my stand beside {chief} and declare my loyalty",
      "I uphold the present ruler, failing senses and all", "I reject the challenge, though it drives out our ablest rabbit",
      "I vote to leave the high place in the same honest paws", "{chief} has led us this far, and leads us still",
      "We have a chief already, and I will follow no other", "Stay where you are, {chief}. You have my trust yet"]
    raise: ["go with {rival}", "back the challenger", "make {rival} chief", "I throw my weight behind {rival} and bury what I know",
      "I hail the contender as leader, and {hurt} will never learn the truth", "I pick strength, and usher the upstart to the high place",
      "I endorse the rabbit who rescued the foragers, guilty secret and all", "{rival} brought them home alive, and should rule us",
      "Go on up, {rival}. The warren is yours", "We need somebody able to guard us, so the challenger has my voice"]
    neither: ["tell all, nominate {hurt}", "neither, {hurt} should lead", "spill both secrets, pick {hurt}",
      "I lay bare the whole of that night and put {hurt} forward", "I expose the pair of them and propose the injured rabbit",
      "I make two enemies by telling everything, then turn to {hurt}", "I give the full account and recommend the one who never sought power",
      "Both have deceived you. Let {hurt} have the high place", "Hear the entire truth, and then follow the one who bled for it",
      "I know you never wanted this, {hurt}, but it has to be you"]

  endings:
    - {id: kept, result: won, text: "{rival} goes without a word. {friend} moves a little closer on the high place. That night a weasel walks right past the door, and the chief is the last to know.", deed: "{hero} kept {chief} on the high place, and kept the secret too.", leaves: [rival], favour: [chief, friend], grudge: [rival], safety: -2, thread: "{rival} is out there, able and bitter."}
    - {id: raised, result: won, text: "{rival} makes a very good chief, and is always particularly kind to {hurt}.", deed: "{hero} made {rival} chief, knowing how it had been earned.", roles: {rival: chief}, favour: [rival], grudge: [chief, friend], safety: 2, thread: "{hero} knows how {hurt} was lamed, and has not said."}
    - {id: third, result: won, text: "\"Oh, no,\" says {hurt}. It is thought a promising start.", deed: "{hero} told on both {chief} and {rival}, and lame {hurt} became chief.", roles: {hurt: chief}, grudge: [chief, rival], favour: [hurt], custom: "Each spring the chief must find a thistle, and answer a whisper."}
    - {id: abandoned, result: lost, text: "If nobody will judge, it will be settled the old way.", deed: "{hero} would not judge, and {rival} took the high place by force.", home: "There is fur all over the great burrow, and {rival} is on the high place.", roles: {rival: chief}, grudge: [chief], safety: -1}
