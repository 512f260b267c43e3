adventure:
  title: The Badger's Due
  setting: downland farm
  shape: bargain
  topics: [badgers]
  called_by: [peace, plenty, summer, autumn]
  aim: the debt to the badger
  about: >-
    A badger dug seven kits out of a fall, and was promised one of them. She can be brought to take food or labour
    instead. But the rabbit who promised has tried to pay already, by telling her where a friendly hare keeps her young.

  cast:
    - id: chief
      about: who had seven under the ground and nobody strong enough
      role: chief
      says: We have always paid what we owe. It was easier when we didn't owe anything.
      guarded: I was in a great many places that night. That is what a chief is for.
    - id: nurse
      about: who could hear them through the chalk
      role: nurse
      says: She can't have one. I've been along the row, and there isn't a spare.
      guarded: I don't talk about that night. I have them to wash.
    - id: digger
      about: who dug the roof that fell
      role: digger
      says: Four lengths of chalk, and she went through it like wet moss. I have never been so ashamed or so glad.
      guarded: I was digging. You don't hear much, digging.
    - {id: kit, about: the last one out, age: kit, stays: "But {nurse} has {kit} by the scruff before the second hop.", says: "She carried me in her mouth. It was quite warm."}
    - {id: debtor, about: who promised, same_as: {by-chief: chief, by-nurse: nurse, by-digger: digger}}
    - id: hare
      about: who helps for nothing, and is sold for it
      animal: hare
      sex: doe
      at: the high down
      meet: A tussock puts up two black-tipped ears, and is a hare.
      says: No, you owe me nothing. I have two of my own up here. I know what it is to count.
    - id: badger
      about: who is exact, and not cruel
      animal: badger
      sex: doe
      at: the old sett
      meet: A white stripe comes up the tunnel, and then the rest of the badger.
      says:
        - {text: "I broke two claws on your chalk. I did not ask to be asked.", when: [not twice]}
        - {text: "I have been told a thing. I cannot be untold it. I can be made a better offer.", when: [twice]}
      guarded: What I lack is my own affair.

  truths:
    - {id: by-chief, text: "The chief promised, and sold the hare to keep it quiet. The badger's teeth are gone, and she wants soft apples."}
    - {id: by-nurse, text: "The nurse promised, and sold the hare's young to save the warren's. The badger is in milk, and wants bee grubs."}
    - {id: by-digger, text: "The digger promised, having dug the roof too thin, and sold the hare out of shame. The badger is in milk, and wants bee grubs."}

  things:
    - {name: claw marks, at: home, also: [marks, scratches, doorpost], kind: mark, look: "The claw marks are cut in the chalk by the door, side by side, as neat as ribs."}
    - {name: old fall, at: home, also: [fall, nursery, rubble], kind: earth, look: "The old fall has a badger-sized hole through it. Nobody has liked to fill it in."}
    - {name: sleeping places, at: home, also: [beds, bedding, nests], kind: nest, when: [twice], look: "The sleeping places are all in a row, and each keeps the smell of wherever its owner has been."}
    - {name: juniper scrape, at: the high down, also: [scrape, form, leverets], kind: nest, when: [twice], look: "In the juniper scrape are two brown stones. One of them blinks."}
    - {name: dung pit, at: the old sett, also: [pit, dung, latrine], kind: dung, look: "The dung pit is square, and well away from the door. It tells anybody what she has been eating."}
    - {name: choked shaft, at: the old sett, also: [shaft, flint, air hole], kind: hole, look: "The choked shaft goes up from her bedchamber. It is scored with claw marks as far as a badger's arm will reach."}
    - {name: hollow yew, at: the yew wood, also: [yew, tree, trunk], kind: tree, look: "The hollow yew stands right over the sett, with a floor of dead needles."}
    - {name: apple crate, at: the orchard, also: [crate, apples, prop], kind: box, look: "The apple crate was forgotten on the wall, in full view of the house. What is in it has gone brown and soft."}
    - {name: mossy ledge, at: the chalk pit, also: [ledge, bees, comb, bees' nest], kind: nest, look: "The mossy ledge hums. The path to it is as wide as one rabbit."}

  clues:
    - id: terms
      fact: The badger dug out seven kits, and was promised one of them.
      about: [promise, owe, debt, want, terms]
      sources:
        - {look: claw marks, text: "There are seven, for the seven that she dug out. The last has been scored across. That one is hers."}
        - {ask: chief, text: "Seven dug out, and one of them to be hers. That is what she says she was promised. Nobody here said it, of course."}
        - {ask: nurse, text: "One in seven. She says that we offered. She has let it fatten, you notice."}
    - id: lair
      fact: The badger lives in the old sett, beyond the high down.
      about: [where, live, find]
      sources:
        - {ask: digger, text: "She went off over the high down afterwards, to the old sett. She was limping."}
        - {look: old fall, text: "Yew needles and old bracken came off her coat as she worked. She lives in the old sett, over the high down."}
    - id: fair
      fact: The badger will take one thing for another, if it is asked to her face and the weight is the same.
      about: [badger, instead, bargain, else, advice]
      sources:
        - {ask: hare, text: "She isn't wicked, only exact. Ask to her face, and don't run, and she'll take one thing for another. It must weigh the same."}
        - {ask: badger, text: "I was promised a weight. I do not much care what shape it is. But I will be asked properly."}
    - id: hunger
      fact:
        - {text: "The badger's teeth are worn out. She longs for the soft apples in the orchard.", when: [by-chief]}
        - {text: "The badger is feeding cubs. She longs for the bee grubs on a ledge in the chalk pit.", when: [not by-chief]}
      about: [eat, food, like, hungry]
      sources:
        - {look: dung pit, text: [{text: "Beetles, swallowed whole, and half a tooth. She cannot chew. The only thing that has agreed with her is rotten apple, from the orchard.", when: [by-chief]}, {text: "There are three small pits beside it. She has cubs, and has been licking up dead bees for them, white with dust from the chalk pit.", when: [not by-chief]}]}
        - {ask: hare, when: [fair], text: [{text: "She stands under the orchard wall and looks at a crate of bad apples. It's her teeth. They're down to the gum.", when: [by-chief]}, {text: "She has cubs dragging at her. Every night she goes to the chalk pit and looks up at a bees' nest, and every night it's too high.", when: [not by-chief]}]}
    - id: stifled
      fact: A flint has stopped the badger's air shaft, too far up for her to reach.
      about: [shaft, air, work, need, sleep]
      sources:
        - {look: choked shaft, text: "Beyond the last scratch sits one flint, and no air gets by it. She has been sleeping in her own breath. It could only be drawn from above, somewhere in the yew wood."}
        - {press: badger, text: "There is a flint in my air shaft. I wake with a head like a hive. It wants drawing from the top, in the yew wood, and I am too wide."}
    - id: vent
      when: [stifled]
      fact: The air shaft comes out inside the hollow yew, in the yew wood.
      about: [top, where, yew, above]
      sources:
        - {look: hollow yew, text: "One spot in the needles is warm, and smells of badger. The shaft comes out here, by a crack that would just take a rabbit."}
        - {notice: the yew wood, text: "Something is snoring, very faintly, inside the hollow yew. That is the top of the shaft."}
    - id: teller
      when: [twice]
      fact: "It was {debtor} who promised a kit, and {debtor} who sold the hare's young."
      about: [who, told, sold, night, hare]
      deed: "{hero} found that {debtor} had tried to pay the badger with a hare's young."
      sources:
        - {search: sleeping places, text: "One bed has yew needles in it, and a sprig of juniper. It is {debtor}'s."}
        - {ask: kit, text: "{debtor} went out in the night, and came back, and washed me. I was clean already. {debtor.he} kept saying that it was all seen to."}
        - {press: debtor, text: "Yes. Both times. I saw her go to them at dusk, and I thought: they aren't ours. That's all that I thought."}

  beats:
    - id: called-in
      at: home
      hour: dawn
      text: >-
        In the great rain the nursery fell in, and a passing badger dug out all seven kits. Nobody asked why. Last night
        she came back, left claw marks by the door, and said that she would collect at the full moon. {chief}, {nurse}
        and {digger} sit by the old fall, not looking at each other. {kit} was the last one out.
      deed: "{hero} took up the matter of what {home} owed a badger."
      task: Find out what the badger was promised, and where she lives.
      ways: [{id: told, needs: [terms, lair], text: "You will have to go and talk to her. Nobody offers to come.", to: uphill}]
    - id: uphill
      at: the high down
      task: Ask on the high down how a badger is dealt with.
      ways:
        - {id: advised, needs: [fair], to: hearing}
    - id: hearing
      at: the old sett
      task: Get the badger to take something other than a kit.
      scene: Fresh bracken has been dragged in. There is a dung pit outside, and a choked shaft within, and the air is very thick.
      ways:
        - {id: plead, do: "ask the badger to take something else", like: ["bargain with the badger", "offer her a trade", "persuade her to spare the kit"], folk: [badger], move: speak-plainly, demand: "She wants it said aloud that the debt is a true one.", text: "She thinks it through from one end to the other. \"The same weight,\" she says. \"By the same moon.\"", miss: {text: "You say that it was hardly a promise. She stands up. \"The same weight, then,\" she says, \"and now I shall weigh it carefully.\"", panic: 1, to: paying}, to: paying}
        - {id: pledge, do: "stand surety for the kit", like: ["offer myself instead", "pledge my own life", "let her sniff me"], move: resist-panic, text: "She smells you from ears to tail, and you let her. \"Bring me something as good,\" she says, \"or bring me this.\"", deed: "{hero} stood surety to a badger for a kit.", miss: {text: "Your legs leave without you, and she puts a paw on them. \"It was well meant,\" she says. \"Bring me something as good.\"", panic: 1, to: paying}, to: paying}
    - id: paying
      at: the old sett
      task: Find what the badger needs more than a kit, and get it for her.
      late: {after: 14, warning: "The moon lacks only a paring.", text: "The moon comes up round.", to: collected}
      ways:
        - {id: apples, at: the orchard, do: "tip the apple crate off the wall", like: ["push the crate over", "knock down the apples", "steal the soft fruit"], things: [apple crate], needs: [hunger, by-chief], locked: "You have no reason to think that she wants apples.", move: sneak, text: "You lean on it between one bark and the next. It lands on the wild side, with a sound like a cow sitting down.", miss: {text: "It goes over, and you with it, and the whole farm hears. But the apples are on the wild side.", panic: 2, to: reckoning}, to: reckoning}
        - {id: grubs, at: the chalk pit, do: "kick the nest off the mossy ledge", like: ["knock down the bees", "get the comb", "fetch the grubs"], things: [mossy ledge], needs: [hunger, not by-chief], locked: "You have no reason to think that she wants bees.", move: bolt, text: "One kick, and you are back along the path with the hum behind you. The comb lies at the bottom, fat with grubs.", miss: {text: "The comb goes down. The bees stay with you as far as the top of the pit.", panic: 2, to: reckoning}, to: reckoning}
        - {id: labour, at: the yew wood, do: "dig the flint out of the shaft", like: ["clear the air hole", "unblock the shaft", "work off the debt"], things: [hollow yew], needs: [stifled, vent], locked: "You would want to know what is wrong with the shaft, and where it comes out.", move: dig, text: "You work head down, with roots for ribs. The flint comes up like a tooth, and the whole hill breathes in.", deed: "{hero} paid a badger a digging for a digging.", cost: {text: "You leave a claw down there."}, miss: {text: "The flint turns, and settles tighter. You have to come out backwards, and breathe.", panic: 1}, to: reckoning}
    - id: reckoning
      at: the old sett
      task: Go back to the badger, and hear her call it square.
      ways: [{id: square, at: the old sett, text: "The badger considers what you have done. \"That is the weight,\" she says. \"Keep your kit.\"", to: twice}]
    - id: twice
      turn: true
      at: home
      text: >-
        "You are a generous people. The one who promised came too, in the night, and told me where the hare keeps her
        two. I said that it was not what I was owed. But I know it now, and at the full moon I shall go up." She
        scratches. "Bring me that one, on the high down, and we might deal."
      deed: "{hero} paid the badger, and learned that somebody had already offered her the hare's young."
      task: Find out who at home sold the hare.
      scene: "{kit} comes to meet you, and the others have heard already. Behind them are the sleeping places, all empty for once."
      ways: [{id: owned, needs: [teller], at: home, text: "{debtor} does not deny it. \"It was ours or hers,\" {debtor.he} says, and turns to the wall.", to: fetching}]
    - id: fetching
      at: home
      task: "Get {debtor} to come and face the badger."
      ways:
        - {id: coax, do: "talk {debtor} into coming", like: ["persuade the culprit to own up", "reason with them quietly", "ask them to put it right"], folk: [debtor], move: speak-plainly, demand: "{debtor} wants your word that the kits will never be told.", text: "You say what the hare did for you, and what she asked for it. After a time {debtor} gets up.", miss: {text: "\"You weren't there,\" says {debtor}. \"You didn't hear them.\" But {debtor.he} comes, a long way behind.", panic: 1, to: moonrise}, to: moonrise}
        - {id: shame, do: "shame {debtor} before the warren", like: ["denounce the culprit", "expose them in public", "call a meeting"], text: "Nobody says anything. They only move, a little at a time, until the one clear path is to the door.", grudge: [debtor], to: moonrise}
    - id: moonrise
      at: the high down
      cast: {badger: the high down, debtor: you}
      task: Settle who pays for the hare's young.
      scene: >-
        The hare is feeding a long way from the juniper scrape, so as not to draw eyes to it. She lifts an ear to you,
        kindly. The badger has come early, and sat down. "Well?" she says. "What do they weigh?"
      ask: The warren owes nothing now. What do you do?
      ways:
        - {id: lodge, do: "give the badger the dry end of the bank", like: ["offer her our burrows", "let her move in", "pay with our home"], price: "less room, and a badger through the wall", text: "\"South-facing?\" she says, and turns round.", to: lodger}
        - {id: serve, do: "hand {debtor} over to work it off", like: ["make the culprit pay", "send the guilty one to serve her", "give her a servant"], price: "the warren loses {debtor}", text: "\"Bedding, and shafts,\" says the badger. \"I do not eat what works.\" {debtor} goes down the hill behind her, very small.", to: bound}
        - {id: warn, do: "run to rouse the hare", like: ["stamp the alarm", "warn the hare", "move the leverets", "cheat the badger"], move: bolt, price: "the badger will never deal with rabbits again", text: "You reach her first. She takes one by the scruff and drives the other. The badger smells the warm place where they were, and then your tracks.", miss: {text: "You run across the badger's nose, and she takes it out of your flank. It is just long enough. The scrape is empty.", scar: true, to: cheated}, to: cheated}
        - {id: silent, do: "say nothing", like: ["let her pass", "stand aside", "keep quiet"], price: "the hare's two, and she helped you", text: [{text: "It takes very little time. Afterwards the hare comes to feed them, and goes round and round the juniper.", gentle: "The hare gets them away by a whisker, over the hill for good. She has seen you sitting there."}], to: quits}

  subjects:
    - about: [debt, promise, bargain, owe, deal, price, full moon, collect, claw marks]
      say:
        anyone: The badger dug seven kits out of the fall, and will collect for it at the full moon. Nobody will own to having asked her.
        anyone if terms: The badger was promised one kit of the seven, and will collect at the full moon. Nobody will own to having said it.
        anyone if twice: The debt is paid. But somebody has told the badger where the hare keeps her young, and the moon is full tonight.
        anyone after: The moon has been and gone, and the badger has not been to the door since.
        chief:
          - We have always paid what we owe. I knew that nobody digs for nothing, and I had been hoping that she had a bad memory.
          - {text: "I don't know. I have lain awake being each of the seven mothers in turn.", like: "Will you give her a kit? What will you do if I fail?"}
        chief if twice: You have paid it, and I am grateful. I wish that that were the end of it.
        chief after: It is paid, and paid again. I shall never let anybody do me a kindness without asking the price.
        nurse: Whatever was said that night, it was said with seven of them under the chalk. She still can't have one.
        nurse after: Seven. I still count, but it's only habit now.
        digger: It's owed because of my roof. If she'd take a digger, I'd go tomorrow.
        digger after: I've dug the new roof three paws thick. Nobody will ever have to be asked again.
        kit: Everybody keeps picking me up and putting me down again. Is it because of the moon?
        kit after: The moon went all round, and nothing happened! Everybody had a cry.
        hare: She never forgets a sum. But she has never asked for more than the sum, either.
        badger:
          - {text: "I was offered one in seven, and I broke two claws on the strength of it. I did not want a kit. I want what I was promised.", like: "Why do you want a kit? Why did you dig them out?"}
          - {text: "Something that weighs the same. I shall not tell you what. I should like to see whether you can notice.", like: "What would you take instead? What do you want?"}
        badger if twice: Your debt is paid. This is another matter. I have been told a thing, and I cannot be untold it. I can be made a better offer.
        debtor if teller: {text: "I could hear them through the chalk, getting quieter. I would have promised her the moon.", like: "Why did you make the promise? Why did you do it?"}
        debtor after teller: I promised what wasn't mine, twice. You needn't say any more about it. I say it for you.
    - who: badger
      about: [sett, stripy, eat me]
      say:
        anyone: The badger has lived over the hill for years. She is exact, and not cruel, and will not touch one who comes to talk and does not run.
        anyone after lodger: The badger has the dry end of the bank, for the sake of a hare's young. She is a quiet neighbour, and no fox has been near.
        chief: She dug for an hour without being thanked. I have never been so glad of anybody, or so afraid of them.
        nurse: She brought them out one by one, as gently as I could have. And she was counting.
        digger: Four lengths of chalk, and she went through it like wet moss. No door of mine would keep her out.
        kit:
          - {text: "She said, seven. And then she said, hm. She smelt of worms.", like: "Did the badger talk to you? What did she say?"}
          - She carried me in her mouth. It was quite warm.
        hare:
          - {text: "We have shared this hill for four years. She is not wicked, and she never forgets a sum.", like: "Do you know the badger? What is she like?"}
          - I'm not afraid of her, for myself. I have the legs.
          - She won't touch one who comes to her door to talk. Only don't run.
        badger: {text: "I am the one who is owed. I dig, I keep my accounts, and I do not chase.", like: "Who are you? What is your name?"}
    - about: [fall, nursery, roof, rain, that night, chalk, rescue]
      say:
        anyone: The nursery fell in a month ago, in the great rain, on seven kits. {chief}, {nurse} and {digger} were all there in the dark, and each was alone for a while.
        chief: I was in a great many places that night, and no use in any of them. And then there was a stripe in the dark.
        nurse: I could hear them through the chalk. I knew which was which. I don't talk about it.
        nurse after: They're back in it, and asleep. I lie with one ear against the roof.
        digger: {text: "I dug it a paw too thin, and it rained for nine days. You needn't say anything. I've said it all.", like: "It was your roof that fell. Why did the roof fall in?"}
        digger after: The new roof is three paws thick, and I have jumped on it. Nobody will ever have to be asked again.
        kit: It went dark, and it was in my ears. Somebody was whispering, up top. Then there were claws.
        badger: I was passing. Somebody spoke to me out of the dark, and I dug for an hour.
    - who: kit
      about: [seven, baby, little one]
      say:
        anyone: {text: "All seven kits are fat and well, and think that the badger was a treat. {kit} was the last one out.", like: "How are the kits? Are the seven all right?"}
        anyone after: All seven kits are safe, and know nothing about it.
        anyone after collected: There are six now. The badger took {kit}.
        chief: Seven, and I have been trying not to learn their names.
        nurse: {text: "Don't ask me which. I've been along the row, and there isn't a spare.", like: "Which kit would you give? What are the kits like?"}
        nurse after: Seven, and nobody is coming for any of them. I keep having to sit down.
        digger: They play at being dug out. They ask me to be the roof.
        kit: I was the last one out. That makes me the bravest, because I waited longest.
        badger: Seven, and all sound. I have not chosen. I should go by weight.
        badger if twice: Keep them. They are paid for.
        hare: Seven! And you'd miss any one of them. I know.
    - who: chief
      say:
        chief: I had seven under the ground, and nobody strong enough. I am supposed to know what to do, and I stood in the rain.
        nurse: "{chief} was everywhere that night. I lost sight of {chief.him} for a bit. I lost sight of everybody."
        digger: "{chief} has never said a word to me about the roof. I wish {chief.he} would."
        kit: "{chief} looks at us and then goes and looks at a wall."
    - who: nurse
      say:
        nurse: I wash them, and I count them. I used to count them once a night.
        chief: "{nurse} would do anything for those seven. I have always thought it her best point."
        digger: "{nurse} tore {nurse.his} paws open on that chalk before the badger came."
        kit: "{nurse} washes too hard now."
    - who: digger
      say:
        digger: I dug the roof that fell. I have never been so ashamed, or so glad of a badger.
        chief: "{digger} has punished {digger.himself} more than I would know how to."
        nurse: I don't blame {digger}. I have to say that to myself quite often.
        kit: "{digger} made the roof. It was a nice roof, when it was up."
    - who: debtor
      when: [teller]
      say:
        anyone: It was {debtor} who promised a kit, and then sold the hare's young to be quit of it. {debtor} was frightened. That is all there was to it.
        debtor: "I said it, and then I tried to pay for it with somebody else's. I thought: they aren't ours. That's all that I thought."
        debtor after: I think of the juniper most nights. I don't ask to be let off.
        badger: That one spoke to me twice in the dark. I should like to see it by moonlight.
    - who: hare
      about: [leveret, young, juniper, scrape]
      say:
        anyone if uphill: The hare lives on the high down, and helps for nothing. She has two leverets hidden somewhere.
        anyone if twice: The hare has two leverets in a juniper scrape on the high down, and the badger has been told where.
        anyone after: The hare still has her two, and does not know how near it was.
        anyone after quits: The hare goes round and round the juniper.
        hare:
          - {text: "I have two of my own, somewhere on this hill, keeping still. I know what it is to count.", like: "Where do your babies sleep? Where are your young?"}
          - They have no smell yet, and they never move. Nothing could find them that had not been told.
        hare if twice: Does somebody know where they are? There's no moving them far enough, not two of them, with her nose. You must stop her.
        badger: The hare and I have shared this hill for four years. I have never known where she keeps them.
        badger if twice: Two, in a juniper. I did not ask to know it. One of yours told me, and at the full moon I shall go up.
        chief if twice: She did us a kindness, and one of us has sold her for it. I have no words for that.
        nurse if twice: Two of them, and no burrow at all. I can't stop thinking how still they keep.
        digger if twice: Out on the open ground, with no roof. Not even one of mine.
    - about: [claw, paw, foot, limp]
      say:
        badger: {text: "I broke two claws on your chalk. They are growing back. I think of your warren at every step.", like: "How are your claws? Does your paw hurt?"}
    - about: [air, shaft, flint]
      say:
        badger: It is close in here. I have noticed. What I lack is my own affair.
        badger if stifled: There is a flint in it, too far up for me. It wants drawing from the top, in the yew wood.
        badger if labour: I slept last night. I had forgotten what it was.
        digger if stifled: A stopped shaft? That's a job from the top, head down. You'd want to find where it comes out.
    - about: [food, eat, apple, honey, bee, grub, cub, teeth, young of your own, children, babies of your own]
      say:
        badger:
          - I have been known to like things. I do not say what they weigh until they are in front of me.
          - Whether I have young is my own affair, and does not alter the weight.
        badger if reckoning: It was the weight. I do not say more than that of anything.
        hare: Watch where she stands at night, and what she looks at. She never asks for anything.
        anyone if hunger, by-chief: The badger's teeth are worn out, and she longs for the soft apples in the orchard.
        anyone if hunger, not by-chief: The badger has three cubs, and longs for the bee grubs on a ledge in the chalk pit.
    - about: [yew, who told, who promised, which rabbit, who was it]
      say:
        badger: A rabbit. You come in one kind, so far as I can tell.
        badger if twice: {text: "A rabbit. You come in one kind, so far as I can tell. It had been sleeping under a yew.", like: "Who was it? Who told you? What did that rabbit look like? Can you describe the one who came?"}
    - about: [sleeping places, bed, last night]
      when: [twice]
      say:
        chief: I sleep where I always sleep. Search it, if that is what we have come to.
        nurse: I sleep across the nursery door. When I sleep.
        digger: Mine's the one with the chalk in it. Look where you like.
        kit: I don't go to sleep as soon as they think.
    - sort: feelings
      say:
        chief: I have lain awake being each of the seven mothers in turn.
        nurse: I'm all right while they're awake. There's no time not to be.
        digger: Like something that ought to be under four lengths of chalk.
        kit: I'm very well. I wasn't frightened of her, only of the roof.
        hare: Well enough. I keep one ear on the hill, that's all.
        badger: I have a head like a hive, and two short claws. It does not alter the sum.
    - sort: blame
      about: [promise, offer, sell, tell the badger, tell her]
      say:
        chief: I was in a great many places that night, and said a great many things. Have a care which you hang on me.
        nurse: I? Who have washed every one of them? Go away. I have them to see to.
        digger: It was my roof. Isn't that enough for you? I was digging. You don't hear much, digging.
        kit: I didn't do anything. I was under it.
        hare: I? I have told you only what I'd want told to me.
        hare if twice: I told you what I knew, for nothing. I hope that I shall not be sorry.
        badger: I have never said a thing that was not so. It is what makes me disliked.
        debtor if teller: Yes. Both times. It was ours or hers, and I would have said anything.

  answers:
    - {like: "What was the badger promised? What does she want? What do we owe her?", clue: terms}
    - {like: "When will she come to collect? How many nights until the full moon? How long do we have?", text: "The moon is full in three nights, and she will come when it rises.", when: [not twice]}
    - {like: "When will she come to collect? How long until the full moon? How long do we have?", text: "The moon is full tonight.", when: [twice]}
    - {like: "Where does the badger live? Which way did she go?", clue: lair}
    - {like: "When did the nursery fall in? What happened in the great rain? How did she save the kits?", text: "It was a month ago, in the great rain. The nursery roof came down on seven kits, and she dug through four lengths of chalk and had them all out alive."}
    - {like: "Who made the promise? Who spoke to the badger? Who told her about the hare? Who sold the leverets?", clue: teller}
    - {like: "Who dug the nursery? Whose roof was it that fell?", text: "{digger} dug that roof, and has not held {digger.his} head up since."}
    - {like: "Who was there that night? Who was at the fall?", text: "{chief}, {nurse} and {digger} were all at the fall, in the dark, and each was alone there for a while."}
    - {like: "Which kit does she want? Is it {kit} that she is coming for?", text: "She has not said which. It is one in seven, and she will choose by weight."}
    - {like: "What will she do with the kit? Will she eat it?", text: {text: "She will eat it. There is no malice in it, and no doubt.", gentle: "She will carry it off, and it will not be seen again."}}
    - {like: "What happens if we refuse? Can we fight her? Could we hide the kits?", text: "She dug through four lengths of chalk to get them out, and she can do it again. No door will keep her from what she is owed."}
    - {like: "Would she take something else? How do I bargain with a badger?", clue: fair}
    - {like: "What does this badger like to eat? What is she hungry for? What could we offer her?", clue: hunger}
    - {like: "What can the warren spare? What have we got to pay with?", text: "There is no food that a badger would thank anybody for. All that the warren has to spare is digging, and the dry end of the bank."}
    - {like: "Why is the badger limping? Is she hurt?", text: "She broke two claws on the warren's chalk, digging out the kits.", when: [lair]}
    - {like: "Why is the air so thick? What is wrong with the shaft? What does she need?", clue: stifled}
    - {like: "Where does the shaft come out? Where is the top of the shaft?", clue: vent}
    - {like: "Where is the bees' nest? What is holding the nest up? How can I get the nest down?", text: "It is stuck to the lip of the mossy ledge in the chalk pit, by its own wax. One good kick from the ledge would bring it down.", when: [hunger, not by-chief]}
    - {like: "Where are the hare's young? How many leverets has she?", text: "There are two, in a juniper scrape on the high down.", when: [twice]}
    - {by: badger, like: "Do you eat rabbits? Would you eat a kit?", text: "When they are small, and it is owed or easy. I do not chase."}
    - {by: badger, like: "Thank you for saving the kits. We are grateful to you.", text: "I was not thanked at the time. I was promised. It is pleasant to have both."}
    - {by: badger, like: "I have brought you a present. Here is a gift for you.", text: "I will take it, and it is civil of you. It does not weigh a kit."}
    - {by: hare, like: "Move your leverets. The badger knows where your young are. They are in danger.", text: "She knows? Then there's no moving them far enough, not two of them, with her nose. You must stop her, or be there at moonrise.", when: [twice]}
    - {by: kit, like: "Were you frightened? What was the badger like? What do you remember of that night?", text: "It was the roof that frightened me. She carried me in her mouth. It was quite warm."}
    - {like: "What do the claw marks mean? Why are there seven marks?", clue: terms}
    - {like: "Did anybody ask her to dig? Why did she help?", text: "Somebody must have spoken to her, in the dark. Nobody will own to it.", when: [not teller]}
    - {like: "Has a badger ever come before? Do we know this badger?", text: "She has lived over the hill for years, and never troubled the warren before."}
    - {like: "Do the kits know? Have the mothers been told?", text: "The kits think that she was a treat. The mothers know, and have not slept."}
    - {like: "Is it safe to go and see her? Will she attack me?", text: "She will not touch one who comes to her door to talk, so long as they do not run.", when: [lair]}
    - {like: "How far is the old sett? How long will it take to get there?", text: "It is half a night's going, over the high down.", when: [lair]}
    - {like: "Does the badger have cubs? Has she young of her own?", text: "She has three cubs, and they are eating her alive.", when: [hunger, not by-chief]}
    - {like: "Why did {debtor} do it? Why would anybody sell the hare?", text: "It was the warren's young or a stranger's, and {debtor} was frightened. That is all there was to it.", when: [teller]}
    - {like: "What does the badger want now? What will save the leverets?", text: "She wants something of the same weight as two leverets, and the one who told her brought to the high down.", when: [twice]}
    - {like: "Would honey do? Would she take the grubs instead of a kit?", text: "A whole comb of grubs would weigh as much to her as any kit.", when: [hunger, not by-chief]}
    - {like: "Will the bees sting? Is the ledge safe?", text: "The path is one rabbit wide, and the bees will come out fast. It wants one kick and a quick retreat.", when: [hunger, not by-chief]}
    - {by: chief, like: "Why didn't you tell the warren? Did you know about the promise?", text: "I knew that nobody digs for nothing. I had been hoping that she had a bad memory."}
    - {by: chief, like: "We could move the warren. We could all run away.", text: "With seven kits, and her nose? We should only be paying further from home."}
    - {by: digger, like: "Nobody blames you. It was not your fault.", text: "It's good of you. It was, though."}
    - {by: kit, like: "Did you hear anybody promise? Did you hear who spoke to her?", text: "There was somebody whispering, up top. I had earth in my ears.", when: [not twice]}
    - {by: hare, like: "Why are you helping us? What do you want in return?", text: "Nothing. I have two of my own up here. I know what it is to count."}
    - {by: hare, like: "Is the badger dangerous? Are you afraid of her?", text: "Not for myself. I have the legs. I shouldn't like her to know where I go at dusk."}
    - {by: badger, like: "Have you cubs of your own? Do you have children?", text: "That is my own affair, and does not alter the weight."}
    - {like: "Why is it so stuffy in here?", clue: stifled}
    - {by: hare, like: "What do I owe you? How can I thank you?", text: "Nothing at all. Mind my two, if you are ever passing."}
    - {by: badger, like: "Who made you that promise? Who spoke to you that night?", text: "A rabbit, in the dark, and very frightened. One of the three who sit by the fall."}
    - {by: badger, like: "Have you no pity? It is only a baby.", text: "I had a great deal. I dug for an hour on it. Then somebody made it a matter of business."}
    - {by: badger, like: "Do you like honey? Do you like apples? Would you like some grubs?", text: "I have been known to. I do not say what a thing weighs until it is in front of me."}

  chosen_by:
    lodge: ["give her the dry end", "let the badger move in", "offer her part of the bank", "I offer the badger our snuggest burrows for a sett",
      "I settle the matter with lodgings, though we shall all be cramped", "I invite her to be our neighbour, just through the wall",
      "I cede the well-drained side of the warren to the old digger", "Come and live beside us, badger. The dry end is yours",
      "How would you like a home that never gets damp?", "We can squeeze up. Take a share of our bank as payment"]
    serve: ["hand over {debtor}", "{debtor} can work it off", "pay her in labour", "I push {debtor} forward to be the badger's servant",
      "I bind the one who made the promise to toil for her", "I offer her a drudge, though the warren will be a rabbit short",
      "I send {debtor} off to haul bedding until the account is cleared", "Take {debtor}, who will dig and fetch for you as long as you require",
      "You made this bargain, {debtor}. Go and earn it out", "Have a worker, madam. This one owes you years of service"]
    warn: ["run and warn the hare", "raise the alarm", "tip off the mother, quick",
      "I bolt across the field to tell the hare her leverets are in danger", "I drum the ground and scream until she looks up",
      "I sprint to alert our friend, though the badger will never trust rabbits again", "I wreck the deal and rouse the hare in time",
      "Hare! Get back to the juniper, she is after your babies!", "Move your young, quickly! They have been betrayed!",
      "Hate us for ever, badger. Their mother is going to hear of this"]
    silent: ["just say nothing", "stay out of it", "keep quiet, let it happen", "I hold my tongue and study the grass",
      "I sit still while the badger ambles off towards the juniper", "I look away from that kindly ear and leave the leverets to their fate",
      "I stay mute, ashamed, because our own kits are safe", "It is no affair of ours any more", "I have nothing to tell you, badger. We are quits",
      "She was good to me, but I will not breathe a word"]

  endings:
    - {id: lodger, result: won, deed: "{hero} gave a badger the dry end of {home}, to save the young of a hare.", home: "They sleep three deep, and the wall snores. The hare never hears of it.", crowding: 2, favour: [debtor, kit], custom: "Nobody promises what is not theirs.", heard: "A badger. Through the wall. For a hare's sake. I shall say one thing for it: no stoat will ever call again."}
    - {id: bound, result: won, deed: "{hero} bound {debtor} to a badger's service, for selling a hare's young.", home: "{kit} asks when {debtor} is coming back, and asks again the next day.", leaves: [debtor], grudge: [debtor], thread: "{debtor} is carrying bedding for the badger in the old sett.", heard: "It was ours to pay, and one of ours is paying. I cannot fault it, and I have been trying."}
    - {id: cheated, result: won, deed: "{hero} paid a badger, and then robbed her of a hare's young.", home: "In the morning there are new claw marks by the door. There is one for each of you.", safety: -2, favour: [kit], thread: "The badger counts herself cheated, and knows how thin the roofs are.", heard: "So we have robbed the one creature on the down who keeps accounts. It was well done. Have the roofs thickened."}
    - {id: quits, result: won, deed: "{hero} cleared the warren's debt, and let the badger go on to the hare's young.", home: "All seven are asleep in a heap. {debtor} sits down next to you, as if you had something in common. Up on the down, something is still going round a juniper.", favour: [debtor], thread: "{hero} let the badger go by to the hare's young.", heard: "We owe nothing, then. I had thought that it would feel better than this."}
    - {id: collected, result: lost, text: [{text: "She comes when she said, and takes one, and touches nothing else.", gentle: "She comes when she said, and leads one away to carry her bedding."}], deed: "The moon was full before {hero} had paid, and the badger took {kit}.", home: "{nurse} still counts to seven.", dies: {kit: the badger}}
    - {id: abandoned, result: lost, text: "Perhaps she will forget.", deed: "{hero} left the badger unpaid.", home: "The kits are moved to the deepest run, and nobody sleeps.", safety: -2, thread: "The badger has not been paid.", heard: "She will not forget. It is the whole of what a badger is."}
