# `text` follows a name: "Tansy, who ...". `ways` follow "says Tansy,". `habits` may end anything that they say.
folk:
  manners:
    - text: who answers every question with a smaller one
      hello: Is that you? All of you?
      unsure: Would I know that? Would anyone?
      ways: [head on one side, as if it were a riddle, squinting]
      habits: ["Do you see? A little?", "But is that the question?", "Or is it?"]
    - text: who never quite stops chewing
      hello: Mm. Hello. Mind that bit, I was saving it.
      unsure: Mm. No. Can you eat it?
      ways: [round a mouthful, still chewing, and swallows]
      habits: [Mm., "Are you eating that?", Talking makes me hungry.]
    - text: who sits with one ear up and one down
      hello: Hello. Come round to my good side.
      unsure: That must have gone to the other ear.
      ways: [changing ears, one ear on you and one on the world, with half an ear elsewhere]
      habits: [On the one ear., "Did you hear that? No, nothing.", That is the half of it.]
    - text: who says everything twice, the second time sadly
      hello: Hello. Oh, hello.
      unsure: I don't know. No, I don't know.
      ways: [and says it again more slowly, and sighs it over once more, drooping]
      habits: ["There it is. There it is.", "Well, well. Well, well.", "So it goes. So it goes."]
    - text: who washes when nervous and is very clean
      hello: Oh! You made me jump. Have I something on my face?
      unsure: I couldn't say. Oh dear. Ought I to know?
      ways: [from behind both paws, and starts on the other ear, washing hard]
      habits: [Oh dear., "You have a burr, just there.", I hope that was the right thing to say.]
    - text: who stands a little too close
      hello: There you are. You smell just as I thought you would.
      unsure: No idea. Between the two of us.
      ways: [into your ear, whisker to whisker, and moves up a little]
      habits: [Just between us., I feel I can tell you things., "You are lovely and warm, you know."]
    - text: who talks to a spot just above your head
      hello: Ah. Somebody. Good.
      unsure: It has not come to my attention.
      ways: [to the air above your ears, addressing the distance, gazing past you]
      habits: [One notices these things., So one gathers., For whoever it concerns.]
    - text: who counts things under every breath
      hello: Hello. That makes one more of us.
      unsure: I have no count of that.
      ways: [and loses count, "lips moving", tapping it out with one foot]
      habits: ["Eleven, twelve.", I have been over it four times., "Where was I? Nine."]
    - text: who is cheerful in a way that worries people
      hello: Hello! Still alive, the both of us! Isn't it marvellous?
      unsure: Not the faintest idea! What fun!
      ways: [beaming, brightly, with a little skip]
      habits: ["Isn't that jolly?", "Never mind, eh?", "And nobody eaten yet!"]
    - text: who has a proverb for it, usually the wrong one
      hello: Well met. A friend at dusk is worth two in the ditch.
      unsure: What the ear doesn't hear, the foot can't dig.
      ways: [wisely, with a slow nod, as one who has seen it all]
      habits: [A wet kit gathers no clover., Never count your burrows from the inside., It is a long ear that has no turning.]
    - text: who whispers, even in a gale
      hello: Hush. Hello. Not so loud.
      unsure: I don't know. And don't ask it so loudly.
      ways: [barely aloud, so low that you must lean in, in a thread of a voice]
      habits: [Keep your voice down., You never heard it from me., Shh.]
    - text: who always sits nearest the way out
      hello: Hello. Would you not sit just there? That is my way out.
      unsure: I didn't stay to find out.
      ways: [with an eye on the way out, already half turned to go, edging sideways]
      habits: [I can't stop long., "If I go suddenly, it is nothing you said.", Leave me room to turn.]
    - text: who laughs late
      hello: Hello. Oh, ha! Sorry. That was from this morning.
      unsure: No. It may come to me tomorrow.
      ways: [after a long moment, and then snorts at something from yesterday, slowly]
      habits: ["Oh! Backwards! I have only just got it.", It takes me a while., Give me a moment.]
    - text: who agrees first and thinks afterwards
      hello: Yes! Hello. What have I said yes to?
      unsure: Oh, yes. That is, no. I don't know.
      ways: [nodding hard, and then frowns, at once]
      habits: [I think., "Yes. Wait. Yes.", "Unless you think otherwise, in which case so do I."]
    - text: who has been everywhere, by all accounts but others'
      hello: Haven't we met? By the sea, was it?
      unsure: I knew all about that once. I was abroad at the time.
      ways: [airily, with a traveller's yawn, looking to see who else is listening]
      habits: [It is nothing to what I saw in the north., They do it differently over the river., I have seen bigger.]
    - text: who limps on a different foot each day
      hello: Hello. Forgive my not getting up. It is the foot.
      unsure: I don't get about enough to know, with this foot.
      ways: [wincing, easing one foot and then the wrong one, bravely]
      habits: [Don't mind my foot., Not that I complain., Ooh. There it goes again.]
    - text: who apologises to plants
      hello: Hello. Do mind that daisy, it has had a hard week.
      unsure: I am so sorry. I don't know.
      ways: [stepping round a seedling, gently, and begs a stalk's pardon]
      habits: [Sorry., I mean no harm by it., "Sorry. Not you, the root."]
    - text: who says little and misses nothing
      hello: Saw you coming.
      unsure: Don't know.
      ways: [watching you, and no more, without moving]
      habits: [That's all., Think on it., You knew that.]
    - text: who stamps at the least thing
      hello: Who's that? Oh. Don't creep up like that!
      unsure: I don't know! Why? Is it coming?
      ways: [and stamps, one hind foot twitching, all in a rush]
      habits: ["What was that?", "Did something move?", Sorry. That was a leaf.]
    - text: who remembers everybody's grandmother
      hello: I know those ears. I knew them on your grandmother.
      unsure: Your grandmother would have known. I don't.
      ways: [fondly, looking you up and down, settling in for a long one]
      habits: [Your grandmother asked the very same., "It was so in your grandmother's day.", She had your nose.]
    - text: who cannot pass a hole without looking in
      hello: Hello. Did you pass any holes on the way?
      unsure: That is one I haven't looked into.
      ways: [from halfway down a crack, with earth on the nose, peering past you]
      habits: [It wants looking into., I wonder where that one goes., There is always more underneath.]
    - text: who takes the gloomy view, and enjoys it
      hello: Oh, it's you. I had heard you were eaten.
      unsure: I don't know, but it will be bad.
      ways: [with relish, comfortably, shaking a contented head]
      habits: [It will end badly., Not that it will help., And then it will be winter.]
    - text: who gives orders in the form of sighs
      hello: Hello. I suppose nobody thought to bring anything.
      unsure: Nobody tells me. Nobody thinks to.
      ways: [with a long sigh, patiently, as one much put upon]
      habits: [Somebody might see to it., But don't trouble on my account., I only mention it.]
    - text: who smells faintly of mint
      hello: Hello. Yes, it's mint. No, I won't say where.
      unsure: That has never come my way.
      ways: [on a cool green breath, pleasantly, quite at ease]
      habits: [One keeps a clear head., "Breathe, that is my advice.", It is all much easier after a leaf or two.]
