# What a rabbit can tell of its own want and work. `of` is how that begins, and {other} is a rabbit whom it keeps to.
folk:
  particulars:
    - of: a burrow that does not drip
      what: One drop, then nothing, and then just as I doze, another. My bedding has begun to grow.
      who: I dug it myself, worse luck. {other} told me not to go under that root.
      where: The low end of the warren, last turning but one. Follow the sound.
      when: Since the thaw before last. It is worst an hour after rain, when you think it is over.
      how: Dig the roof back past the root, and give the wet a way out. I would do it, but I bring down more than I mean to.
    - of: to be asked along
      what: Nobody is unkind. They just get up and go, and I am still finishing my mouthful.
      who: "{other} does the counting, mostly. I don't think it is meant."
      where: Anywhere. The next field would do. I am not particular, so long as it is with somebody.
      when: Since I was a kit. The last time was only the other evening.
      how: Say "come with me". That is all there is to it. I have had my answer ready for a year.
    - of: news of a friend who went over the hill
      what: We had shared a scrape since we were weaned. I said a thing about greed, and that was the last that I said.
      who: "{other}. Sandy, with the left ear torn, and a walk like a hen in long grass."
      where: Over the hill, towards the sunrise. The tracks went as far as the top, and then it rained.
      when: It will be a year, come the blackberries.
      how: If you meet such a rabbit, or hear of one, come and tell me. Good or bad, I would sooner have it.
    - of: to taste a carrot, just once
      what: It is a root, the colour of a fox, and sweet all the way through. It snaps, she said.
      who: My mother. She went under the garden wire for it, and left half her tail.
      where: The humans keep them in rows, in their garden. You see only the green, and have to take the rest on trust.
      when: All my life. I have been as far as the wire twice.
      how: Bring me one. A small one would do, or an end.
    - of: to be forgiven for a false alarm
      what: It was red, and it moved, and it was just the height. I had stamped before I had looked twice.
      who: "{other} took it hardest, and still says 'fern' when I go by."
      where: At the edge of the best clover, with the whole warren out.
      when: Eleven evenings ago. I have not stamped since, and that frightens me more.
      how: If one rabbit said that it was not my fault, I think the rest might come round.
    - of: a place nearer the warm middle of the warren
      what: The wind comes in at the hole, and I am the first thing that it meets.
      who: "{other} has the place that I should like, and does not even feel the cold."
      where: I am at the very end of the north run. The middle is where you can't tell whose feet are whose.
      when: Three seasons. I was told that it was only until things settled.
      how: Speak up for me, or offer me your own place for a night. They would not shift me, once I was in.
    - of: somebody to take the night watch
      what: You sit at the hole and listen, and every leaf is something. Then it is dawn, and they all come up rested.
      who: It should be turn about with {other}, who always has a cough when it comes round.
      where: At the top hole, on the cold side.
      when: Nine nights, and tonight will be ten.
      how: Say that you will take my watch. I shall be asleep before you have finished saying it.
    - of: to see the far side of the water
      what: There is a bank there that gets the last of the sun. I have never seen a rabbit on it, and I can't think why.
      who: Nobody put it in my head. {other} says that it is only more grass, but has never been either.
      where: Wherever the water is widest. I have only ever looked from this side.
      when: Since the first time I went down to drink, and looked up.
      how: Let me come with you, and go by the water. I could do it with somebody in front.
    - of: an old rival made to look foolish
      what: Nothing cruel. A fall in something soft, with everybody watching.
      who: "{other}. You will have noticed the walk."
      where: It was at the evening feed, in front of the whole bank.
      when: Two springs ago, and I hear it yet from kits who were not born.
      how: Think of a trick, or only tell a good story of one. It need not be true, if it is funny.
    - of: a safe path for the kits to the good grass
      what: There is nothing over them the whole way but sky. I go with them, and I die at every hop.
      who: The spring litters. The smallest stops for every beetle.
      where: From the nursery hole to the clover. There is a furrow that goes half way, and then gives up.
      when: Every dusk, since they were weaned.
      how: Creep along it yourself and find the cover, or dig them a run. I would be grateful for either.
    - of: to be believed about the thing in the dark
      what: It was as high as a gate, and made no sound. The eyes did not blink. Then it was further off, without having turned round.
      who: I told {other}, who asked what I had been eating.
      where: Just beyond the last hole, where the grass gets long.
      when: At the last dark of the moon. I have sat up twice since, and it has not come back.
      how: Only say that you believe me. I don't ask you to go and look.
    - of: to leave, and not to leave alone
      what: Nothing is wrong. That is what is wrong. I know what everybody will say before they have swallowed.
      who: I asked {other} once, who thought that I was joking, and so I said that I was.
      where: I don't mind where. Somewhere that I should have to ask the way.
      when: Since last spring, when the wind came from a new side. I could start now.
      how: Ask me to come with you. I have nothing to fetch.
    - of: a certain doe to notice
      what: She has a way of shaking the dew off one foot. I can't explain it.
      who: No. I could not say her name without going hot to the ears. She sleeps near the top run, and that is all you get.
      where: She feeds at the far end, of an evening. I happen to feed near there.
      when: Since the primroses. I have nearly spoken four times.
      how: Put in a word for me. Say that I am steady. Don't say that I asked.
    - of: the warren to dig a second back door
      what: Something came in at the front, and there was nowhere for anybody to be. I will not tell you the rest.
      who: I have asked {other} three times. It is always going to be after the next rain.
      where: From the deep chamber, out under the nettles. I have it all paced.
      when: It was two winters ago. I still sleep facing the way out.
      how: Dig it with me. It is six lengths, and the soil is kind.
    - of: to learn how to stop being afraid
      what: It is not of any one thing. It is there when I wake, and goes looking for something to be about.
      who: Nobody did it to me. My littermates were all as bold as wasps, and I am the one who is left.
      where: Anywhere without a roof. It is worst half way between two holes.
      when: Always, I think. It has been worse since the winter.
      how: Let me be by you, next time that you are frightened and keep your nerve. I want to see how it is done.
    - of: to be left in peace with one patch of dandelions
      what: I only want to eat one from the stalk to the flower without somebody starting at the other end.
      who: My cousins. {other} is the worst, and brings the rest.
      where: There was a good patch behind the nettles. There is a bare place there now.
      when: Every spring of my life.
      how: Bring me a dandelion, and then go and stand somewhere else. I mean it kindly.
    - of: a debt paid that everyone else has forgotten
      what: It was the last green thing that I had, and I gave it up. "I'll pay you back at the thaw." Those were the words.
      who: "{other} had it of me, and looks me in the face as if it had never happened."
      where: Under a thorn bush, in the snow, with nobody else to see.
      when: In the hard frost, the winter before last.
      how: Bring me one good mouthful, and say that it is for the clover. I don't care who pays, so long as it is paid.
    - of: to have a story told about them
      what: It was dark, and I took it for a tussock. I cleared the bank in one jump, which has never been done since.
      who: "{other} saw it, but tells it as if it were about the hedgehog."
      where: Just by the main hole. There ought to be a mark.
      when: Last autumn. It will be forgotten by next.
      how: Tell it, some evening, with me as the hero. You may make the hedgehog bigger.
    - of: someone to look at a sore foot and not make a fuss
      what: It is the left hind. It is nothing while I sit, and like a wasp when I run.
      who: Nobody has seen it. {other} would tell the whole warren that I was dying.
      where: Between the middle toes. I picked it up going under a hedge.
      when: Four days. It is no better, and I have stopped saying that it is.
      how: Just look at the foot, and if you see anything, pull. Don't tell me first.
    - of: to know what the humans keep in the shed
      what: It smells of oil and old apples, and something in it clanks. Once a man came out with a whole sack.
      who: The big slow one goes in most. He whistles, so it can't be anything that bites.
      where: Behind their house. There is a gap under the door, and I have had my nose in it.
      when: Every morning, and again before dark. I have been watching since the spring.
      how: Find out what is in the shed, and tell me. I would go myself, but then I should know, and be inside.
    - of: a say in the warren's councils
      what: I think that we feed too long in one place, and post the watch on the wrong side. There, I have never got so far before.
      who: "{other} mostly, who has a voice like a gate."
      where: In the big chamber, when everybody is called. I am generally behind somebody.
      when: At every council since I was grown.
      how: Say that you will back me. If one rabbit says "let us hear this", they will.
    - of: to put right a lie told long ago
      what: Something got in among us that night. They asked who had the watch, and I heard myself say another name.
      who: "{other}, who never denied it, and has never been trusted since."
      where: At the top hole. I go round by the other way now.
      when: Two summers ago. It gets heavier, which I had not expected.
      how: Stand beside me when I own up. You need not speak.
    - of: a quiet life
      what: Grass, a dry hole, and nobody running in with news.
      who: It is nobody's fault. Things will keep happening.
      where: Here would do, if it would only settle.
      when: I had one, for most of an afternoon, last summer.
      how: Put right whatever is wrong, and don't tell me about it.
    - of: chief
      why: The last one died, and everybody looked at me. I was too slow in looking at somebody else.
      what: Mostly I listen to two rabbits who are both right, and disappoint one. Today it has been who sleeps where.
      who: I learned it from the chief before me, largely by seeing what did not work.
      where: Wherever I can be found. That is the drawback.
      when: Long enough to have gone grey under the chin, and I sleep about as well as you would think.
      how: Tell me the truth, and tell it early. That is all the help that a chief can use.
    - of: sentry
      why: I could never sleep anyway. It seemed a pity to waste it.
      what: I watch the edges, and listen for what has stopped. Today it has been one rook and a good deal of wind.
      who: An old buck with one eye taught me. He said that it halved the work.
      where: On the highest bit of the bank, with a hole just behind me.
      when: Dawn and dusk, and any night when it is too quiet. I have done it since I was a yearling.
      how: If you see anything, stamp. I would sooner run for ten ferns than sit for one fox.
    - of: digger
      why: It is the only work where you can see what you have done, and then sleep in it.
      what: I am putting a new run through just now, and have met a flint that has other ideas.
      who: My mother taught me. She could tell good soil by leaning on it.
      where: At the deep end, mostly. You will know me by the heap.
      when: Since I had claws. Mornings are best, while the ground is soft.
      how: Kick the loose earth clear behind me, and don't talk about roofs.
    - of: elder
      why: I kept not being eaten. There is no more to it than that.
      what: I remember things, and am asked about them too late. Today I have been remembering a dry summer.
      who: Everybody who taught me is gone. I say their sayings, and get the credit.
      where: In the warm chamber, or just outside it if there is sun.
      when: More winters than anyone else here. I stopped counting at the bad one.
      how: Come and tell me what you have seen. I don't get far, now.
    - of: nurse
      why: I lost a litter of my own, and could not get out of the way of counting.
      what: I keep them warm, keep them in, and take things out of their mouths. Today it was a snail.
      who: Nobody taught me. The kits do that, very quickly.
      where: In the nursery, across the door.
      when: Since two springs ago, day and night.
      how: Sit with them for as long as it takes me to eat. I ask no more of life.
    - of: healer
      why: I was a sickly kit, and ate everything in the hedge to see what helped.
      what: I am drying yarrow just now, and keeping an eye on a cough that I don't like.
      who: An old doe taught me, who made me taste every one. I was ill for most of a summer.
      where: The best herbs grow on the poorest ground. I go a long way for them.
      when: Three seasons. They are best picked with the dew on.
      how: If you pass anything bitter with a grey leaf, bring me some. And come to me early, not bravely.
    - of: storyteller
      why: I was no good at anything else, and explained why so well that they asked for more.
      what: I am working on the one about the rabbit who sold the fox his own tail. The middle sags.
      who: I had them from my grandmother, who had them from hers, and we have all improved them.
      where: In the big chamber, where the echo does the fox.
      when: On wet nights, and whenever somebody has died. I began as a kit.
      how: Go and do something worth the telling, and come back.
    - of: forager
      why: I have a good nose and I am always hungry. It chose itself.
      what: I go ahead and taste things. Just now I have my eye on some sow thistle that nobody else has noticed.
      who: My father showed me the rounds. He was eaten on one of them, so I have changed the order.
      where: Along the hedge bottoms, and wherever the ground has been turned.
      when: Before light, mostly. I have done it since my first summer.
      how: Keep a lookout while my head is down, and you shall have first bite.
    - of: scout
      why: I want to know what is over there. It is a fault, but they have found a use for it.
      what: I go out by one way and home by another, and notice what has changed. Lately, more than I like.
      who: "{other} took me out the first time, and left me to find my own way back."
      where: As far as I can get and be home by light. I know every gap between here and {beyond}.
      when: Most nights. I have been at it for a year, which is long, for a scout.
      how: Tell me where you want looked at. And believe me, when I get back.
    - of: runner
      why: I am fast, and I forget nothing, and I don't much like staying for the answer.
      what: I learn it by heart, run, and say it. The last was about a boundary, and took longer to say than to bring.
      who: Whoever is chief sends me. Whoever is chief at the other end shouts at me.
      where: Two warrens, a night's run each way. I keep to the ditches.
      when: Whenever there is a quarrel or a wedding of burrows. Since last spring.
      how: Keep it short, if you ever give me one.
    - of: wanderer
      why: I tried stopping, once. After three days I knew what every morning would be.
      what: I eat what is there, sleep where it is dry, and go on when I have heard all the talk.
      who: I go by myself. I had a companion for a summer, who found somewhere nice.
      where: I came by way of {beyond}, and I shall see where tomorrow goes.
      when: Two summers now, and the winter between, which I don't recommend.
      how: Tell me where there is a dry hole, and I will tell you where there is a fox.
    - of: runaway
      why: The door was open, and I had always wondered. I was half across the lawn before I thought.
      what: There was a bowl that filled by itself, and wire on one side. I could take three hops, and then I took them back.
      who: A child kept me. She was kind, but she held on too tight.
      where: Behind a house, a long way back. I could not find it now.
      when: Less than a year ago. I still wake at bowl time.
      how: Show me what is safe to eat. I have been going by colour.
    - of: outcast
      why: I said that the chief was wrong, and then he was. That is never forgiven.
      what: They stood in all the holes, one evening, and looked through me. Nobody bit. I wish that they had.
      who: "{other} was chief there, and my own littermates stood with the rest."
      where: A big warren, two nights off. I don't go that way.
      when: Last autumn, just as it turned cold.
      how: I don't want to go back. I should like to be let in somewhere, that is all.
    - of: hermit
      why: I was one of fourteen. I have been resting ever since.
      what: I get up, I eat, and nobody remarks on it. Today I watched a snail go all the way across.
      who: Nobody. That is the idea.
      where: Not far, and I would sooner not say.
      when: Three winters. You are the second rabbit this year.
      how: Call again, but not soon.
