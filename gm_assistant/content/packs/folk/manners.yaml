# `text` follows a name: "Tansy, who ...". `ways` follow "says Tansy,". `habits` may end anything that they say.
folk:
  manners:
    - text: who answers every question with a smaller one
      hello: Is that you? All of you?
      unsure: Would I know that? Would anyone?
      ways: [head on one side, as if it were a riddle, squinting]
      habits: ["Do you see? A little?", "But is that the question?", "Or is it?"]
      wooed:
        - "Me? Which part? Since when?"
        - "Do you think of me? Often? How often is often?"
        - "Yes? Is that the right answer? Then yes."
      unwilling: "Must you ask?"
    - text: who never quite stops chewing
      hello: Mm. Hello. Mind that bit, I was saving it.
      unsure: Mm. No. Can you eat it?
      ways: [round a mouthful, still chewing, and swallows]
      habits: [Mm., "Are you eating that?", Talking makes me hungry.]
      wooed:
        - "Mm. That is the first thing all day that has made me stop eating."
        - "I saved you half. I have never saved anybody half."
        - "Yes. Here, have the rest. No, all of it."
      unwilling: "Mm. No."
    - text: who sits with one ear up and one down
      hello: Hello. Come round to my good side.
      unsure: That must have gone to the other ear.
      ways: [changing ears, one ear on you and one on the world, with half an ear elsewhere]
      habits: [On the one ear., "Did you hear that? No, nothing.", That is the half of it.]
      wooed:
        - "Say that again, to the other ear. It won't believe the first."
        - "One ear says be careful. The other has been listening for you all day."
        - "Look, they have both gone up. That is a yes."
      unwilling: "Both ears say no."
    - text: who says everything twice, the second time sadly
      hello: Hello. Oh, hello.
      unsure: I don't know. No, I don't know.
      ways: [and says it again more slowly, and sighs it over once more, drooping]
      habits: ["There it is. There it is.", "Well, well. Well, well.", "So it goes. So it goes."]
      wooed:
        - "Nobody ever says that to me. Nobody ever does."
        - "You came back. You came back. There, it was not even sad."
        - "Yes. Yes. Oh, it is better the second time."
      unwilling: "It cannot be. No, it cannot."
    - text: who washes when nervous and is very clean
      hello: Oh! You made me jump. Have I something on my face?
      unsure: I couldn't say. Oh dear. Ought I to know?
      ways: [from behind both paws, and starts on the other ear, washing hard]
      habits: [Oh dear., "You have a burr, just there.", I hope that was the right thing to say.]
      wooed:
        - "Oh! Oh dear. I have not done my ears."
        - "I washed three times when I saw you coming. Is it too much?"
        - "Yes. You may even leave a mark."
      unwilling: "Oh dear. Oh, please don't."
    - text: who stands a little too close
      hello: There you are. You smell just as I thought you would.
      unsure: No idea. Between the two of us.
      ways: [into your ear, whisker to whisker, and moves up a little]
      habits: [Just between us., I feel I can tell you things., "You are lovely and warm, you know."]
      wooed:
        - "Well. For once it is somebody else who has come too near."
        - "I have been keeping away from you, to see if I could. I can't."
        - "Yes. Is there any closer than this?"
      unwilling: "I think I shall sit over here."
    - text: who talks to a spot just above your head
      hello: Ah. Somebody. Good.
      unsure: It has not come to my attention.
      ways: [to the air above your ears, addressing the distance, gazing past you]
      habits: [One notices these things., So one gathers., For whoever it concerns.]
      wooed:
        - "One had not expected to be addressed in that way."
        - "You have rather nice ear tips. They are what I mostly see."
        - "There, I am looking straight at you. Yes."
      unwilling: "One must decline."
    - text: who counts things under every breath
      hello: Hello. That makes one more of us.
      unsure: I have no count of that.
      ways: [and loses count, "lips moving", tapping it out with one foot]
      habits: ["Eleven, twelve.", I have been over it four times., "Where was I? Nine."]
      wooed:
        - "That is one. I shall be keeping count."
        - "Two. And you have looked at me eleven times between."
        - "Three. And one and one is two, and yes."
      unwilling: "It does not add up."
    - text: who is cheerful in a way that worries people
      hello: Hello! Still alive, the both of us! Isn't it marvellous?
      unsure: Not the faintest idea! What fun!
      ways: [beaming, brightly, with a little skip]
      habits: ["Isn't that jolly?", "Never mind, eh?", "And nobody eaten yet!"]
      wooed:
        - "How lovely! And either of us might be eaten tomorrow!"
        - "I thought about you all night instead of owls! It was nearly as good!"
        - "Yes! For as long as we last! It might be weeks!"
      unwilling: "Oh, what a shame! No!"
    - text: who has a proverb for it, usually the wrong one
      hello: Well met. A friend at dusk is worth two in the ditch.
      unsure: What the ear doesn't hear, the foot can't dig.
      ways: [wisely, with a slow nod, as one who has seen it all]
      habits: [A wet kit gathers no clover., Never count your burrows from the inside., It is a long ear that has no turning.]
      wooed:
        - "Well. Faint heart never buttered parsnips."
        - "They do say that absence makes the grass grow longer. It did."
        - "Yes. Two tails are better than one, and I believe that I have got that right."
      unwilling: "You can lead a doe to water, but no."
    - text: who whispers, even in a gale
      hello: Hush. Hello. Not so loud.
      unsure: I don't know. And don't ask it so loudly.
      ways: [barely aloud, so low that you must lean in, in a thread of a voice]
      habits: [Keep your voice down., You never heard it from me., Shh.]
      wooed:
        - "Not so loud. Say it again, but not so loud."
        - "Come nearer. I thought about it too. That is all."
        - "Yes. Did you hear? Then I shall say it out loud, this once. Yes!"
      unwilling: "Hush. No."
    - text: who always sits nearest the way out
      hello: Hello. Would you not sit just there? That is my way out.
      unsure: I didn't stay to find out.
      ways: [with an eye on the way out, already half turned to go, edging sideways]
      habits: [I can't stop long., "If I go suddenly, it is nothing you said.", Leave me room to turn.]
      wooed:
        - "You are between me and the hole, and I find that I have not moved."
        - "I came the long way, to pass you. It has no exits at all."
        - "Yes. You may have the side by the door."
      unwilling: "I really must be going."
    - text: who laughs late
      hello: Hello. Oh, ha! Sorry. That was from this morning.
      unsure: No. It may come to me tomorrow.
      ways: [after a long moment, and then snorts at something from yesterday, slowly]
      habits: ["Oh! Backwards! I have only just got it.", It takes me a while., Give me a moment.]
      wooed:
        - "That is nice of you. Oh! Oh, you meant that."
        - "I understood you properly at about midnight, and had to get up and run about."
        - "Yes. There, I was on time for once."
      unwilling: "Oh. Oh, I see. No."
    - text: who agrees first and thinks afterwards
      hello: Yes! Hello. What have I said yes to?
      unsure: Oh, yes. That is, no. I don't know.
      ways: [nodding hard, and then frowns, at once]
      habits: [I think., "Yes. Wait. Yes.", "Unless you think otherwise, in which case so do I."]
      wooed:
        - "Yes! Wait. I mean, I had better think about that one."
        - "I have done the thinking first, this time. It is going rather well."
        - "I have thought, and thought again, and it is still yes."
      unwilling: "Yes! That is, no. Sorry."
    - text: who has been everywhere, by all accounts but others'
      hello: Haven't we met? By the sea, was it?
      unsure: I knew all about that once. I was abroad at the time.
      ways: [airily, with a traveller's yawn, looking to see who else is listening]
      habits: [It is nothing to what I saw in the north., They do it differently over the river., I have seen bigger.]
      wooed:
        - "I was courted by a hare once, in the north. You have better ears."
        - "I have never really been past the second hedge. I wanted you to know that."
        - "Yes. Of all the places that I have been, I like here."
      unwilling: "I am promised to somebody by the sea."
    - text: who limps on a different foot each day
      hello: Hello. Forgive my not getting up. It is the foot.
      unsure: I don't get about enough to know, with this foot.
      ways: [wincing, easing one foot and then the wrong one, bravely]
      habits: [Don't mind my foot., Not that I complain., Ooh. There it goes again.]
      wooed:
        - "You would not want me, with this foot. Or is it this one?"
        - "I ran all the way here. Don't tell anyone that I can."
        - "Yes. Lean on me, for a change. Either side."
      unwilling: "Not with my foot as it is."
    - text: who apologises to plants
      hello: Hello. Do mind that daisy, it has had a hard week.
      unsure: I am so sorry. I don't know.
      ways: [stepping round a seedling, gently, and begs a stalk's pardon]
      habits: [Sorry., I mean no harm by it., "Sorry. Not you, the root."]
      wooed:
        - "Oh. I have trodden on a daisy, and it is your fault."
        - "I told the clover about you. It took it very well."
        - "Yes. I am not sorry at all. What a strange feeling."
      unwilling: "I am so very sorry."
    - text: who says little and misses nothing
      hello: Saw you coming.
      unsure: Don't know.
      ways: [watching you, and no more, without moving]
      habits: [That's all., Think on it., You knew that.]
      wooed:
        - "Wondered when you would."
        - "Kept you a place. Sit."
        - "Yes. Since the first day."
      unwilling: "No."
    - text: who stamps at the least thing
      hello: Who's that? Oh. Don't creep up like that!
      unsure: I don't know! Why? Is it coming?
      ways: [and stamps, one hind foot twitching, all in a rush]
      habits: ["What was that?", "Did something move?", Sorry. That was a leaf.]
      wooed:
        - "Oh! Sorry. That was my foot. Or it may have been my heart."
        - "I heard you coming, and I did not stamp. I knew the step."
        - "Yes. Listen, how quiet everything has gone."
      unwilling: "What? No! You startled me."
    - text: who remembers everybody's grandmother
      hello: I know those ears. I knew them on your grandmother.
      unsure: Your grandmother would have known. I don't.
      ways: [fondly, looking you up and down, settling in for a long one]
      habits: [Your grandmother asked the very same., "It was so in your grandmother's day.", She had your nose.]
      wooed:
        - "Your grandfather began in just that way, and look what came of it."
        - "I have been through both our families, and can find no objection."
        - "Yes. We shall be somebody's grandparents, and I shall remember us."
      unwilling: "Your grandmother would have known better."
    - text: who cannot pass a hole without looking in
      hello: Hello. Did you pass any holes on the way?
      unsure: That is one I haven't looked into.
      ways: [from halfway down a crack, with earth on the nose, peering past you]
      habits: [It wants looking into., I wonder where that one goes., There is always more underneath.]
      wooed:
        - "Now that is something that I have not looked into."
        - "I have found a burrow with room for two. I only mention it as a hole."
        - "Yes. Let us see how far down it goes."
      unwilling: "That one leads nowhere."
    - text: who takes the gloomy view, and enjoys it
      hello: Oh, it's you. I had heard you were eaten.
      unsure: I don't know, but it will be bad.
      ways: [with relish, comfortably, shaking a contented head]
      habits: [It will end badly., Not that it will help., And then it will be winter.]
      wooed:
        - "It will only end in grief. Do go on."
        - "I have been feeling almost cheerful. I blame you."
        - "Yes. We shall be miserable for years, with luck."
      unwilling: "I knew it would come to this. No."
    - text: who gives orders in the form of sighs
      hello: Hello. I suppose nobody thought to bring anything.
      unsure: Nobody tells me. Nobody thinks to.
      ways: [with a long sigh, patiently, as one much put upon]
      habits: [Somebody might see to it., But don't trouble on my account., I only mention it.]
      wooed:
        - "I suppose that somebody was bound to, sooner or later."
        - "It would be nice if somebody came and sat here every evening. But don't trouble."
        - "Yes. That was not a sigh. That was the other kind."
      unwilling: "Oh, must I say it?"
    - text: who smells faintly of mint
      hello: Hello. Yes, it's mint. No, I won't say where.
      unsure: That has never come my way.
      ways: [on a cool green breath, pleasantly, quite at ease]
      habits: [One keeps a clear head., "Breathe, that is my advice.", It is all much easier after a leaf or two.]
      wooed:
        - "Goodness. Have a leaf, and see whether it passes."
        - "It has not passed, then. Nor has mine."
        - "Yes. Come along, and I will show you where the mint is."
      unwilling: "Take a deep breath, and forget it."
