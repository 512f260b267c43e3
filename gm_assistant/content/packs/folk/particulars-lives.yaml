# What a rabbit can tell of its own fear, secret, home and family. `of` is how that begins.
folk:
  particulars:
    - of: the open
      why: My brother and I were crossing a bare field, and then I was crossing it.
      what: There is nothing to put my back against. I feel the sky on my neck like a paw.
      who: It was a hawk, they told me. I only saw the shadow.
      where: Anywhere more than ten hops from a hedge. I have measured.
      when: Since my first summer.
      how: It is better with somebody in front of me. I look at their tail, and not up.
    - of: deep water
      why: I went in once, off a soft bank, and there was no bottom where I had left one.
      what: It is the way it closes over, and looks as if nothing had happened.
      who: "{other} got me out by the ear, and has been good enough never to speak of it."
      where: At a drinking place, where I had been a hundred times.
      when: In a wet spring, when I was half grown.
      how: Go first, and show me how deep it comes on you.
    - of: being the last one down the hole
      why: I was last but one, once. I heard what happened to the last.
      what: All those tails in front of you, and nobody hurrying enough, and your own still outside.
      who: An old buck, who had stood aside to let me by.
      where: At the main hole, at the evening feed.
      when: A year ago. I have fed nearest the door ever since.
      how: Let me go in ahead of you. I know how it sounds.
    - of: a roof coming in
      why: One did. I was under it for half a night, with one nostril clear.
      what: It makes hardly any noise. There is a little trickle, and then you can't move your feet.
      who: "{other} dug me out. A cow did it, and never knew."
      where: In a shallow run, in sandy ground. I sleep under a root now.
      when: After the long rain, two autumns back.
      how: Tell me that you have looked at the roof. You need not really.
    - of: the quiet just before something
      why: Because I have heard it three times, and each time we were one fewer after.
      what: The birds stop, and then the grasshoppers, and you can hear yourself chew.
      who: A stoat, the first time. I did not stay to see the others.
      where: Out at the feed, always, a little too far from the holes.
      when: The last was in the spring. I listen for it all day.
      how: Keep talking. It can't come while somebody is talking.
    - of: being forgotten
      why: I had a sister, and last winter I could not think of her name. It took me all night.
      what: Somebody moves into your burrow, and in a month it smells of them, and that is that.
      who: By anybody. I should like there to be one rabbit who says, "that was the kind of thing {npc} did."
      where: It comes on me in the big chamber, when they are all talking.
      when: Since last winter.
      how: Say my name now and then, when I am not there.
    - of: thunder
      why: I was born in a storm, and my mother bolted. I suppose that I took it personally.
      what: It is a stamp, you see. Something that size is stamping, and I can't think what it has seen.
      who: Whoever it is that does it. I have never wanted to know.
      where: I go to the deepest place that there is, and put my head under somebody.
      when: All my life. I can feel one coming a day off.
      how: Lie against me until it is over, and don't tell me that it is only weather.
    - of: going blind
      why: My father did. He sat at the hole with his face to the sun, and asked us what was there.
      what: I try my eyes every morning, one and then the other, on the same thistle.
      who: My father had it, and his mother.
      where: It starts at the edges, he said. So I keep looking at the edges.
      when: It has not begun. He was about my age, that is all.
      how: Promise that somebody would tell me what was there.
    - of: the smell of iron
      why: I smelled it once in a run that I knew, and went round. The rabbit behind me did not.
      what: It is cold, and a little like blood, before there is any.
      who: A man set it. I saw him come for it in the morning, whistling.
      where: In a gap in a hedge, just where anybody would go through.
      when: Two winters ago. I can't pass a gate, even now.
      how: Let me go round. It only takes a little longer.
    - of: waking to find everyone gone
      why: It happened. They moved in the night, for a flood, and I am a heavy sleeper.
      what: All the hollows were still warm. I went from one to another, saying "very funny".
      who: My own family. Each thought that I was with one of the others.
      where: In the burrow where I was born.
      when: When I was a kit. It was two days before I found them.
      how: Wake me, if you go anywhere. Even if it is only to feed.
    - of: shadows that move against the wind
      why: Because everything honest goes with it. What goes the other way has come for something.
      what: All the grass leans one way, and one dark patch slides the other. Then you have about a breath.
      who: A hawk, the time that I learned it. It took the rabbit beside me.
      where: On open ground, with the sun behind it.
      when: Since last summer. Noon is worst.
      how: Watch one half of the sky, and I will watch the other.
    - of: getting old and slow
      why: I have seen how the others look at an old one, when the alarm goes. Kindly, and a little relieved.
      what: I used to be third to the hole. Now I am fifth, and I have not told anyone.
      who: It was {other} who passed me. Quite politely.
      where: I feel it in the left haunch, on cold mornings.
      when: Since the winter.
      how: Race me some time, and lose, and don't let me see you do it.
    - of: the lights on the road
      why: They held me once. I knew that I should run, and I sat there and admired them.
      what: Two of them, side by side, and everything else goes black. They make you want to stay.
      who: "{other} knocked me into the ditch, or I should be there yet, and flatter."
      where: On the hard black ground, just over the crown of it.
      when: One night last autumn.
      how: If we must cross, tell me to shut my eyes, and bite me.
    - of: being laughed at
      why: I tried to tell a story once, in front of everybody, and had a burr on my nose throughout.
      what: It is not the noise. It is afterwards, when they are nice to you.
      who: "{other} began it, and has probably forgotten."
      where: In the big chamber, where it echoes.
      when: When I was a yearling. I go hot even now.
      how: Only don't. You are doing very well so far.
    - of: owls
      why: They make no sound. Everything else has the decency to rustle.
      what: One went over me so low that it parted my fur, and I never heard it at all.
      who: A white one. It had a face like a plate, and no expression.
      where: Along a hedge, where I had thought that I was hidden.
      when: On a still night, last summer.
      how: Keep to the thorns after dark, and let me walk on the inside.
    - of: wire
      why: I have had it round my neck. The peg was rotten, and that is all the reason that I am here.
      what: The harder you pull, the more it has you. Everything that a rabbit knows is wrong.
      who: A man set it. {other} chewed the peg.
      where: In my own run, that I used every day.
      when: A year ago. The fur has never grown back.
      how: Go first at the gaps, and go slowly.
    - of: I saw the danger first
      why: My feet went before I did. I was down the hole before I remembered that I had a duty.
      what: It was a stoat, and there were five of us out. Four came in.
      who: A young doe, who had her back to it. Nobody knows but you.
      where: At the far edge of the feed.
      when: Last summer, on a lovely evening.
      how: Nothing can put it right. But I shall stamp next time, if it kills me.
    - of: I have a second burrow
      why: So that there is one place where nobody wants anything.
      what: It is only a length and a half, with a root to lean on. I keep a feather there.
      who: Nobody knows but you, and a toad.
      where: Under some brambles, a short run off. I go by a different way each time.
      when: I dug it last autumn. I go most afternoons.
      how: Only don't follow me.
    - of: I once took food from a human's hand
      why: I was very hungry, and it kept so still. It seemed rude not to.
      what: It was a piece of apple. The hand shook a little. I think that it was afraid of frightening me.
      who: A small one, in a red skin. It never told, either.
      where: At the bottom of their garden, through the fence.
      when: In the deep of last winter.
      how: Keep it to yourself. They would never let me near the kits.
    - of: I can't smell
      why: I had a cold in the head, and when it went it took the rest along.
      what: Everything is the same. Clover, fox, my own mother. I sniff when the others sniff.
      who: Nobody knows. I keep close to {other}, who has a good nose and a face that shows it.
      where: It is worst underground, where I can't tell whose burrow I am in.
      when: Since the middle of the winter.
      how: If you smell anything, tell me, as if you were only making talk.
    - of: The name I go by
      why: Mother called us both, and only I came, and she looked so glad that I had not the heart.
      what: We were very alike. One of us went out too early, and it was the better one.
      who: My littermate. I was called Runt, and I don't miss it.
      where: In the nest where we were born.
      when: Before I was weaned. I have been {npc} for much longer than {npc} was.
      how: Go on calling me by it. I have tried to do it credit.
    - of: I talk to a rabbit from another warren
      why: It is restful, talking to somebody who does not know anyone that you know.
      what: Grass, mostly, and what our chiefs have said. Nothing that could do harm. I think not.
      who: "{other}. We have never so much as touched noses."
      where: At the boundary, each on our own side.
      when: Since the spring, about moonrise.
      how: Say nothing. If it came out, we should both be called spies.
    - of: I ate the store
      why: I only went to see that it was safe. Then I evened up one side.
      what: It took three nights. I left a few husks about, and said that I had heard squeaking.
      who: Only me. The mice were driven out for it, with their young.
      where: In the dry chamber, at the back.
      when: Last winter, in the second frost.
      how: I have been putting it back, a mouthful at a time. You might help me carry.
    - of: I have never dug a hole
      why: I don't know how to begin. I was away the day that it was shown, and then it was too late to ask.
      what: I find one that somebody has left, throw some earth about, and lie there panting.
      who: The one that I sleep in was a stranger's. {other} has admired my corners.
      where: There are more empty holes about than you would think.
      when: All my life.
      how: You might show me, some time when nobody is about.
    - of: I dream things
      why: I told them once, and it came true, and they looked at me as if I had done it.
      what: Small things, mostly. A branch down, a stranger. Once it was a death, and I knew whose.
      who: You have been in one. You were running, and I woke before the end.
      where: Only when I sleep near the door.
      when: Since I was a kit. It is about three days before, as a rule.
      how: If I ever ask you not to go somewhere, don't ask me why.
    - of: I was followed home once
      why: I was tired, and I came straight back, and did not double. Afterwards I was too ashamed.
      what: I knew that something was behind me. I told myself that it was the wind.
      who: A stoat. It had three of us, before it went.
      where: From the far hedge, right to the top hole.
      when: Two autumns ago.
      how: Never come home in a straight line. That is all the good that can be got from it.
    - of: I can swim
      why: It is not respectable. My mother would have said that I was half rat.
      what: You let go of the bottom, and it holds you up. It is the only time that I weigh nothing.
      who: Nobody taught me. I fell in, and found that I was in no hurry to get out.
      where: In a quiet bit, behind some rushes.
      when: On warm nights, since last summer.
      how: Say nothing, and if I come home wet, it has been raining.
    - of: There is a kit in the warren who is mine
      why: It was a hard season, and another nest had room and milk. It seemed kinder to say nothing.
      what: I see that it gets the good grass. It thinks that I am just somebody who is always about.
      who: No. That is the one part that I will keep. Look at the ears, if you must.
      where: Three burrows from my own. I can hear it turn over.
      when: Since the spring.
      how: If anything happens to me, keep an eye on it. You will know which.
    - of: I was let go
      why: I have thought of nothing else. Perhaps it was not hungry. Perhaps I am being kept for later.
      what: It carried me a good way, quite gently. Then it set me on my feet, and looked at me, and went.
      who: A vixen, grey about the mouth.
      where: On the far side of a field. I had to walk home.
      when: In the spring, just before dawn.
      how: There is nothing to be done. I only feel that I ought to be for something.
    - of: I mean to be gone by the first frost
      why: I can't face another winter of the same faces, being brave.
      what: I shall go out to feed one evening, and keep on feeding in one direction.
      who: By myself, unless somebody asks. Nobody knows but you.
      where: Downhill. I have not got further than that.
      when: I settled it in the spring. The first white morning, I go.
      how: Give me a reason to stay, or else come too.
    - of: I was born in the warren, three runs down
      why: I never saw a reason to be anywhere else.
      what: It was a crowded nest, and a happy one. I used to watch you go by.
      who: My mother, and five others. I was the quiet one.
    - of: The warren, born and bred
      why: She dug it too well to leave.
      what: It has her claw marks in the roof. I have never had the heart to widen it.
      who: My mother. She was small and cross, and could dig through anything.
    - of: I was carried into the warren as a kit
      why: Nobody will tell me. They say "you were very wet", and talk of something else.
      what: I remember teeth in my scruff, and grass going by, and a smell of smoke.
      who: A doe who was not my mother. She put me down inside the hole, and went back for another.
      where: From somewhere downhill. That is all that I have ever got out of them.
    - of: I live in the warren, at the end
      why: Nobody else wanted it, and I like to have something to scratch against.
      what: The roots creak when there is a wind. It is like sleeping inside somebody.
      who: I have it to myself, apart from a beetle.
    - of: I was born in the warren, in a wet spring
      why: It rained for the whole of my first month. I thought that that was what outside was.
      what: We were moved three times, by the scruff, a little higher each time.
      who: There were seven of us, and my mother never lost one.
    - of: I was born in a warren two hills over
      why: The men wanted the field. I don't suppose that they knew we were in it.
      what: It came at dawn, with gulls behind it. By noon you could not have told where the holes had been.
      who: There were forty of us. I have met two since.
      where: Two hills towards the sunset. It is barley now.
      when: The autumn before last.
    - of: I come from a bank beside a railway
      why: They came and burned the brambles, and there was no cover left.
      what: It is a road of iron, and a thing as long as a hedge goes by on it, screaming. It never once stopped for us.
      who: A dozen of us, all a little deaf.
      where: A good many nights from here. I followed the ditch until it gave out.
      when: I left in the spring.
    - of: I live here, if you call it living
      why: I stopped for one night, with a bad foot, and never found a reason to start again.
      what: It is dry on one side. I know every blade, and I talk to some of them.
      who: Nobody. A hedgehog comes through, but he is no talker.
      where: Just over there, under the long grass. You have nearly trodden on it.
    - of: I come from a big warren beyond the wood
      why: I fed out of my turn. There was a rule about turns, and a rule about asking why.
      what: You fed when your run was called, and slept where you were put. Nobody was ever eaten, and nobody ever laughed.
      who: "{other} was captain of our run, and had the marking of ears."
      where: Beyond the wood, and I should like more wood between us.
      when: I got out at the end of the winter.
    - of: I was born in a hutch
      why: The floor was rotten, and I had nothing else to do.
      what: It was dry, and there was always food, and nothing ever happened. I did not know that I could run.
      who: A man kept us, a row of us. Now and then there was one fewer.
      where: In a yard, behind a house. I did not look back to see which.
      when: Last summer. It took me nine nights' gnawing.
    - of: I come from downriver
      why: We had dug too low. It was such easy soil.
      what: It came up through the floor, quite quietly. Those who slept nearest the top got out.
      who: I don't know who else is left. We all swam different ways.
      where: Three nights down, on the inside of a bend.
      when: At the end of the winter, with the thaw.
    - of: There were six of us in the nest
      why: One thing and another. A stoat, the cold, the road. I was never the best of us, only the latest.
      what: We slept in a ring, each with a chin on the next. I still sleep curved.
      who: "{other} was the one that I was closest to, and the last to go."
      when: It was all over by my first winter.
    - of: My mother is a good way off
      why: She knows how everything ought to be done, and so do I.
      what: We are very fond of each other. It is only that we can't be in the same field.
      who: "{other}, she is called. You would hear her before you saw her."
      where: In another warren, two nights off. I send word by anybody who is going.
    - of: I had a sister who was the clever one
      why: She said that there must be more than this, and went to see.
      what: She could open a gate, and count to seven. She asked me to come, and I said that I would think about it.
      who: "{other}. Dark, with one white foot."
      when: Two springs ago. I am still thinking about it.
    - of: No family to speak of
      why: I was found in a furrow, by myself. Nobody came to ask for me.
      what: I sit a little way off from some family at the feed, and after a while they pass me things.
      who: Whoever has room. Just now I was thinking of you.
    - of: Wire. I went under it
      why: There was a dog behind me, and it seemed the smaller of the two troubles.
      what: I felt it catch, and I kept going, and some of me did not.
      who: Nobody, unless you count whoever put it there.
      where: At the bottom of a garden. I have not been back for the rest.
      when: Two winters ago.
    - of: Another rabbit, over a hole
      why: We had both said that it was ours, in front of others. After that there was no way out but through.
      what: It was over in three kicks. The hole fell in, the same winter.
      who: "{other}. We nod, now."
      when: In my second spring, when one is like that.
    - of: There was somebody, one spring
      why: I wanted it to be just right, and it was always a little windy.
      what: We fed side by side for a whole moon. I had my speech ready, and I have it still.
      who: "{other}. Happily settled now, I hear, with more kits than sense."
      when: Two springs ago.
      how: There is nothing to be done. But if you ever have such a speech ready, make it.
    - of: I have had my eye on somebody
      why: It is something about the ears.
      what: So far I have got as far as coughing.
      who: "{other}. Don't look! And don't say anything."
      how: You might mention me, in passing. Favourably.
    - of: Most evenings, about this time
      why: I was cross about something, and thought that it would keep until morning.
      what: We had words at the feed, and I went in first. There was an owl that night.
      who: "{other}. You would have liked each other."
      when: A year ago, at about this season.
    - of: I once came round a tussock
      what: I never found out. It was russet, and it smelled, and one ear moved.
      who: A fox, I have always supposed. I did not stay to be introduced.
      when: In my first autumn.
    - of: I once went back for somebody
      why: I did not decide to. I was half way there before I noticed.
      what: A kit had frozen, out in the open, with a hawk over. I knocked it into the hole, and went in on top.
      who: "{other}, who is grown now, and does not remember."

# For whatever has no particulars of its own, by its topic and then by the question.
tables:
  talk.own.why: ["It goes a long way back, to a bad night when I was small. I have been so ever since.", "I have asked myself. I think it is that I once went without, and have never got over it."]
  talk.own.what: ["It is just as I told you, and I have not told many. It looks smaller, now that it is out.", "There is not much more to it, only that I think of it oftener than I let on."]
  talk.own.who: ["{other} had a part in it. I would not go carrying that about."]
  talk.own.where: ["Not far from where I was born. I could take you to the very spot."]
  talk.own.when: ["A good while now. Since before the last winter."]
  talk.own.how: ["It helps to be asked. Stay by me a little, and don't spread it about."]
  talk.own.sure: ["Quite sure. It is the one thing that I do know about.", "Oh, yes. I have had long enough to think it over.", "Yes. I would not have said it, otherwise."]
  talk.own.again: ["As I told you.", "It is as I said."]
  talk.own.no-more: ["I have put it as well as I know how. Ask me some other way, and I will try again."]
  talk.own.all: ["That is the whole of it. It has done me good to tell.", "You have it all now, which is more than anybody else has."]
