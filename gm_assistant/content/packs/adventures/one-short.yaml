adventure:
  title: One Short
  setting: deep winter
  shape: rescue
  called_by: [hunger, crowding, winter]
  retold:
    downland farm: {the fir plantation: the high down, the fallen ash: the yew wood, the lead mine: the old sett, crossbill: stonechat}
    town edge: {the fir plantation: the waste ground, the fallen ash: the railway cutting, the lead mine: the storm drain, crossbill: starling}
  aim: the missing kit
  about: >-
    A kit is missing, and nobody has noticed that the eldest is missing too. One went out because there were too many
    mouths, and the other followed. They are at the bottom of the same hole, and only one is light enough to lift.

  cast:
    - id: mother
      about: who has counted the nest eleven times
      stays: But there are three more in the nest, and at the door {mother} turns back.
      look: "{mother} has worn the fur off her nose, turning over bedding."
      sex: doe
      role: nurse
      seasoned: true
      says: Don't stand there being sorry for me. Go and look.
    - id: youth
      about: who said something that {youth.he} would give a leg to unsay
      look: "{youth} looks like somebody who has swallowed a stone."
      says: I've looked in all the places. I've looked in them twice.
      guarded: Why would I know? I only said good night.
    - id: kit
      about: who is missing
      age: kit
      kin: mother
      at: gone
      says: I'm not cold. {elder} has been being a wall.
    - id: elder
      about: who is also missing, and has not been missed
      look: "One of {elder}'s legs is lying in a way that legs do not."
      role: elder
      at: gone
      says: Take the child and don't make speeches. I have heard them all.
    - {id: bird, about: who saw them pass, animal: crossbill, at: the fir plantation, meet: "A crossbill is dropping husks on everything.", says: "I look down very little. It's all the same, down."}

  truths:
    - {id: elder-first, text: "{elder} walked out to leave more for the rest, after hearing {youth} count mouths. {kit} followed."}
    - {id: kit-first, text: "{youth} told {kit} that there was one kit too many, and {kit} went. Only {elder} saw, and followed."}

  things:
    - {name: nest, at: home, also: [nursery, bed], kind: nest, look: "The nest has four dents in it, and three kits."}
    - {name: corner by the roots, at: home, also: [corner, sleeping place], kind: hole, look: "The corner by the roots is where {elder} sleeps all day, and nobody looks. The heap in it is very still."}
    - {name: two trails, at: the fir plantation, also: [trails, trail, prints, tracks], kind: tracks, look: "One of the two trails is all bounces. The other drags a foot."}
    - {name: resting place, at: the fallen ash, also: [hollow, form], kind: hole, when: [onward], look: "The resting place has been lain in by one large and one small, close together."}
    - {name: long ivy stem, at: the fallen ash, also: [ivy, stem, creeper], kind: stick, properties: [portable, gnawable], when: [onward], look: "The long ivy stem is dead, tough, and as long as six rabbits."}
    - {name: broken floor, at: the lead mine, also: [floor, hole, shaft, pit], kind: hole, when: [brink], look: "The broken floor has a hole in it, with fresh edges. A warm thread of air comes up.", listen: "Far down, somebody old is telling a story, with long gaps."}
    - {name: old drain, at: the lead mine, also: [drain, side passage, crack], kind: pipe, when: [low-way], look: "The old drain slants down behind the wall, choked with loose earth."}
    - {name: third trail, at: the fir plantation, also: [paired prints, stoat prints], kind: tracks, when: [second-searcher], look: "The third trail goes in pairs, and has joined the other two from the side."}
    - {name: hollow log, at: the fir plantation, also: [log, trunk], kind: log, when: [second-searcher], look: "The hollow log is open at both ends, and has something dark and wet on it."}
    - {name: small door, at: home, also: [door, sill, exit], kind: hole, when: [held-back], look: "The small door is just {mother}'s width, and she is in it."}
    - {name: three kits, at: home, also: [kits, litter, littermates], kind: rabbits, when: [held-back], look: "The three kits have been told not to move, and are doing it very noisily."}
    - {name: sagging lintel, at: the lead mine, also: [lintel, beam, entrance], kind: log, when: [threshold], look: "The sagging lintel lets down a pinch of dust as you look."}
    - {name: tuft of small fur, at: the lead mine, also: [tuft, fur], kind: fur, when: [threshold], look: "The tuft of small fur is {kit}'s."}

  clues:
    - id: direction
      fact: "{kit} went out by the small door, towards the fir plantation."
      about: [where, way, last, see, go]
      sources:
        - {look: nest, text: "A trail of bedding leads from the fourth to the small door, the one that gives on the fir plantation."}
        - {ask: mother, text: "The small door was unstopped. That only goes to the fir plantation. {kit.he}'s never been further than the sill."}
    - id: both
      fact: "{elder} is missing too."
      about: [else, other, anyone, old]
      deed: "{hero} noticed that {elder} was missing as well."
      sources:
        - {look: corner by the roots, text: "It is only bedding, pushed into the shape of a rabbit. {elder} is gone too, and meant it not to be seen."}
        - {ask: youth, text: "I went to ask {elder} what to do, and I couldn't wake {elder.him}. And then it was only bedding. {elder.he}'s gone too."}
        - {look: two trails, text: "You know that drag. It is {elder}'s."}
    - id: said
      fact:
        - {text: "{youth} said, where {elder} could hear, that the old eat and give nothing back.", when: [elder-first]}
        - {text: "{youth} told {kit} that there was one kit too many.", when: [kit-first]}
      about: [why, say, night]
      sources:
        - press: youth
          text:
            - {text: "I was hungry. I said the old ones eat and give nothing back. I thought {elder} was asleep.", when: [elder-first]}
            - {text: "{kit.he} had my mouthful, so I said there was one kit too many, and everybody knew which. It was a joke.", when: [kit-first]}
        - {ask: kit, text: "{youth} said there were too many of us. So we thought we'd be fewer."}
    - id: heading
      fact: They went on together, to the fallen ash.
      sources:
        - search: two trails
          text:
            - {text: "The small prints lie on top of the large, running to keep up. Here the large ones turn, and scold, and give in. Both go on to the fallen ash.", when: [elder-first]}
            - {text: "The large prints lie on top of the small, at a pace that must have hurt. They catch up too late to turn back, and make for the fallen ash.", when: [kit-first]}
        - {ask: bird, text: "An old one and a new one, arguing. Each telling the other to go home. They went to the fallen ash."}
    - id: under
      fact: Something drove them from their shelter, and they ran for the lead mine.
      when: [onward]
      sources:
        - {look: resting place, text: "They left it in one jump. A hunter's prints come in from the side, and theirs go flat out for the lead mine."}
        - {notice: the fallen ash, text: "Fright, a night old, in two sizes. It goes in a straight line to the lead mine."}
    - id: low-way
      fact: An old drain slants down beside the hole.
      when: [brink]
      sources:
        - {search: broken floor, text: "Not all the warm air comes by the hole. Some leaks from an old drain, behind the wall."}
        - {notice: the lead mine, text: "The voice comes twice: once from the hole, and once from an old drain behind the wall."}
    - id: behind-them
      fact: A stoat is on the same trail, but it has stopped to sleep in the hollow log.
      about: [stoat, hunter, third, follow]
      when: [second-searcher]
      sources:
        - {look: third trail, text: "A stoat, last night, casting about. It came back this way with nothing, and went into the hollow log. When it wakes it will try again."}
        - {ask: bird, text: "The long one? Went after them, lost them, came back cross. It's in that log. It gets up about now."}
        - {look: hollow log, text: "It is breathing. A stoat has lain up here, with its nose on their trail, so as not to lose the place."}
    - id: stink
      fact: The resin on the hollow log would drown any scent.
      about: [scent, smell, hide, cover]
      when: [second-searcher]
      sources:
        - {search: hollow log, text: "The wet is resin. One dab, and you cannot smell your own feet. Dragged over a trail, it would be the end of the trail."}
        - {ask: bird, when: [behind-them], text: "Get some of that gum on you, and roll on the prints. I can't smell a thing, and I've never been happier."}
    - id: would-follow
      fact: If {mother} goes out, the other three will follow her.
      about: [other, kits, follow, stay, leave]
      when: [held-back]
      sources:
        - {look: three kits, text: "Each has a mouthful of bedding, for the journey. The moment that she is out of the door, they mean to be."}
        - {ask: youth, text: "Don't let her go. I heard the other three. They've got a plan, and it's just to go after her."}
    - id: call
      fact: "{kit} has been taught to keep still for anybody who does not give two thumps and a cough."
      about: [call, signal, answer, name, find]
      when: [held-back]
      sources:
        - {ask: mother, text: "It has to be me. I've taught them to lie like stones, unless it's two thumps and a cough. {kit.he} won't answer you."}
        - {search: three kits, text: "You say their names, and they turn to stones. Then one explains that you have to do two thumps and a cough, or you might be a fox."}
    - id: dreads
      fact: "{youth} is sure that they are dead, and that it is {youth.his} doing."
      about: [afraid, matter, wrong, come, why]
      when: [threshold]
      sources:
        - {ask: youth, text: "If I stay out here, they're still alive. Do you see? It's only when I go in that I've killed them."}
        - {look: tuft of small fur, text: "It was only brushed off in passing. But {youth} has taken it for all that is left, and for {youth.his} own doing."}
    - id: will-fall
      fact: The lintel will not stand much coming and going, unless it is packed.
      when: [threshold]
      sources:
        - {look: sagging lintel, text: "One end rests on nothing. It would do for going in. For coming out with a load, it wants earth packed under it."}
        - {search: tuft of small fur, text: "There is fresh dust on top of it. The lintel has dropped since they passed, and needs packing."}

  beats:
    - id: count
      at: home
      hour: dawn
      text: >-
        {mother} has counted the nest again, and it still comes to three. {kit} is gone. Everybody has been woken but the
        heap in the corner by the roots, and {youth} is searching the same burrow over and over.
      deed: "{hero} went out after {kit}, who was missing from the nest."
      task: Find out which way {kit} went, and whether alone.
      ways: [{id: out, needs: [direction, both|said], to: held-back}]
    - id: held-back
      at: home
      text: >-
        {mother} has heard enough. She is half way out of the small door, in no state to find anything, and behind her
        the three kits are whispering.
      task: Keep {mother} from going out too, and learn how {kit} is to be called.
      ways:
        - {id: reason, do: "persuade {mother} to stay with the others", like: ["tell her the kits will follow", "beg her to wait here", "promise to bring the kit back"], folk: [mother], needs: [would-follow|call, not stays], locked: "She will not hear you, unless you have a better reason than hers.", move: speak-plainly, demand: "{mother} wants your word that you will not come back without an answer.", text: "She looks round, and counts three, and backs in a hair at a time.", sets: [stays], miss: {text: "\"Get out of my light,\" says {mother}."}}
        - {id: let-loose, do: "let the three kits start after her", like: ["show her that they will follow", "stand aside for the kits"], needs: [would-follow, not stays], text: "They get as far as the sill, in a row, with their bedding. She has them back in the nest before they have finished saying oh, and sits on them.", sets: [stays], grudge: [mother]}
        - {id: sent, needs: [stays, call], text: "You try two thumps and a cough. \"Higher,\" says {mother}.", to: trail}
    - id: trail
      at: the fir plantation
      hour: day
      task: Pick up their trail.
      scene: Out of the wind, the ground has kept two trails.
      ways: [{id: read, needs: [heading], to: second-searcher}]
    - id: second-searcher
      at: the fir plantation
      cast: {youth: you}
      text: >-
        {youth} has come after you, and will not be sent home. It is {youth.he} who sees that further on there is a third
        trail, and that it has to do with a hollow log.
      task: Find out what else is looking for them, and put it off.
      ways:
        - {id: gum-it, do: "smear resin over their trail", like: ["hide the scent", "roll on the prints", "cover the tracks with gum"], needs: [behind-them, stink], locked: "You would need to know what you are hiding it from, and what with.", text: "You and {youth} roll until you are two fir cones. Behind you, something wakes, and sneezes, and goes home.", to: onward}
        - {id: stop-log, do: "block both ends of the hollow log", like: ["stop up the log", "dig earth into the ends", "trap the stoat"], things: [hollow log], needs: [behind-them], locked: "You would want to know first if anybody is in.", move: dig, text: "You take one end and {youth} the other. It will be out by tomorrow, and in no mood.", deed: "{hero} and {youth} shut a stoat in a log.", miss: {text: "It comes out of {youth}'s end. {youth} sits on it, from pure fright, and it leaves with a kink.", panic: 2, favour: [youth], to: onward}, to: onward}
        - {id: lead-off, do: "wake the stoat and lead it away", like: ["run and draw it off", "act as a decoy"], needs: [behind-them], locked: "You do not know yet what there is to lead.", move: bolt, text: "You leave it on the wrong side of a stream, and come back by the stones.", deed: "{hero} led a stoat off {kit}'s trail.", miss: {text: "It hangs on to you for half a field before it is scraped off on a gate.", scar: true, to: onward}, to: onward}
    - id: onward
      at: the fallen ash
      task: Learn where they went next.
      scene: There is a resting place here, under a long ivy stem. It is empty.
      ways:
        - {id: cut-ivy, do: "bite off the long ivy stem", like: ["take the ivy", "gnaw the stem free", "bring the creeper"], things: [long ivy stem], text: "It comes away whole, and follows you like a tail.", gives: long ivy stem}
        - {id: run-on, needs: [under], at: the lead mine, to: threshold}
    - id: threshold
      at: the lead mine
      task: Get {youth} to come in with you, or to be of use outside.
      scene: >-
        The trails go in under a sagging lintel, and {youth} will not. {youth.he} has sat down by a tuft of small fur on
        the doorpost, and is shaking too hard to stand.
      ways:
        - {id: forgive, do: "persuade {youth} to come in and say sorry", like: ["comfort the youngster", "tell them it is not their fault", "coax them inside"], folk: [youth], needs: [dreads], locked: "You would have to know what {youth.he} is afraid of finding.", move: speak-plainly, demand: "{youth} wants your word that you will look first.", text: "You say that it can still be unsaid, but only in there. {youth} takes hold of your tail.", favour: [youth], miss: {text: "{youth} is sick, and after that seems to have nothing left to be afraid with, and follows you.", to: brink}, to: brink}
        - {id: shore-up, do: "have {youth} pack earth under the sagging lintel", like: ["prop up the entrance", "give the youngster a job", "shore the doorway"], things: [sagging lintel], needs: [will-fall], locked: "You would want to see what needs doing.", move: dig, text: "You start it, and {youth} takes over like somebody digging out of a bad dream. When it is sound {youth.he} finds that {youth.he} is inside.", miss: {text: "It drops a paw's breadth, and you both jump the same way, which is in.", panic: 1, to: brink}, to: brink}
    - id: brink
      at: the lead mine
      task: Get down to them.
      scene: Ten hops in, both trails stop at a broken floor. You give two thumps and a cough. From below, a very small voice says, "Is that breakfast?"
      late: {after: 5, warning: "The story down there has stopped.", text: "By the time you are down, only one of them is warm.", to: cold}
      ways:
        - {id: by-ivy, do: "lower the ivy and climb down", like: ["use the stem as a rope", "drop the creeper down"], needs: [cut-ivy], locked: "You would need something long and tough. There was ivy, a stage back.", text: "You wedge one end, and go down the rest like a falling apple, only slower.", sets: [rope], to: bottom}
        - {id: by-drain, do: "dig out the old drain", like: ["clear the side passage", "tunnel down to them"], things: [old drain], needs: [low-way], move: dig, text: "It lets you out at the bottom in a slither of earth, and stays open behind you.", sets: [ramp], miss: {text: "It gives all at once, delivers you, and closes.", panic: 1, to: bottom}, to: bottom}
        - {id: by-nerve, do: "jump down the hole", like: ["climb down", "drop into the shaft", "go in after them"], things: [broken floor], move: resist-panic, text: "You pick a ledge that you cannot see, and it is there. So is the next.", miss: {text: "There is no ledge.", scar: true, to: bottom}, to: bottom}
    - id: bottom
      turn: true
      at: the lead mine
      cast: {kit: the lead mine, elder: the lead mine}
      text:
        - "{kit} is perfectly well, in the curve of {elder}, who is not. One leg is broken, and all the warmth has gone one way."
        - {text: "\"I came out here to be no trouble,\" says {elder}, \"and look at it.\"", when: [elder-first]}
        - {text: "\"Somebody had to,\" says {elder}, \"and I was the one who could be spared.\"", when: [kit-first]}
        - You can get a kit out of here. You cannot lift a grown rabbit.
      deed: "{hero} found {kit} alive at the bottom of a hole, kept warm by {elder}."
      task: Settle who comes home.
      ask: "{kit} has already taken hold of {elder}'s ear, so as not to be moved. What do you do?"
      ways:
        - {id: the-kit, do: "carry {kit} home now", like: ["take the kit and go", "leave the old one", "save the kit"], price: "{elder} stays here", text: "{elder} starts the story again, so that {kit} will be listening to it when you take hold.", to: one-home}
        - {id: dig-both, do: "dig a slope for them both", like: ["save them both", "dig a ramp", "get both out"], price: "a night's digging, and your paws", text: [{text: "The drain is half the work.", when: [ramp]}, {text: "The ivy gives {elder} something to bite on.", when: [rope]}, "You dig until you cannot feel what you are digging with, and then go on by the sound."], scar: true, to: two-home}
        - {id: fetch-all, do: "fetch the whole warren", like: ["go for help", "bring the others", "call everyone"], price: "a beaten road from here to your door, for any hunter to read", text: "{youth} runs for them, and they come in one file. It takes eleven rabbits to move one, and all of them complain.", to: all-home}

  subjects:
    - who: kit
      about: [kit, child, baby, missing, little one, brother, sister, hiding place, upset]
      say:
        anyone: "{kit} is five weeks old, with one ear that won't stay up, and walked out of the nest in the night. A kit alone would not see the morning."
        anyone if heading: "{kit} is with {elder}, and they went on together to the fallen ash."
        anyone if bottom: "{kit} is at the bottom of the hole, perfectly well, in the curve of {elder}."
        anyone after: "{kit} is home, and asking questions."
        anyone after abandoned: "{kit} was never found."
        mother:
          - Small. One ear that won't stay up. Asks questions until you could scream, and I wish {kit.he} would.
          - In the nest at the evening feed, and gone by the middle of the night. There's no blood. {kit.he} walked.
          - "{kit.he} has never been further than the sill. There's no hiding place that I haven't turned out twice."
        mother after: Four. I keep doing it. One, two, three, four.
        youth: I said good night to {kit.him}. That's all. I've looked in all the places, twice.
        youth if said: "{kit.he} believes everything. I knew that. I knew it when I opened my mouth."
        youth after: "{kit.he} follows me about now. I keep giving {kit.him} my mouthful."
        kit: I'm not lost. I'm with {elder}. And I'm not cold, because {elder} has been being a wall.
        kit after: I've been down a mine. Have you been down a mine? Oh, yes. You were there.
        elder: Not a scratch, and has not stopped talking. Take the child, and don't make speeches.
        elder after: That child talked for two nights. It is the only reason that I did not drop off.
        bird: A new one? With an ear? It went by underneath, asking things.
    - who: mother
      about: [nest, other three, three kits, mother, mum]
      say:
        anyone: "{mother} has counted the nest eleven times, and it still comes to three."
        anyone if stays: "{mother} is at home, sitting on the other three."
        mother: I've three, and I ought to have four. Don't stand there being sorry for me. Go and look.
        youth: I can't look at her. She keeps thanking me for searching.
        kit: Is she cross? I left my bedding tidy.
        elder: Tell her that I kept it warm.
    - who: youth
      say:
        anyone: "{youth} has been searching the same burrow over and over, and looks to have swallowed a stone."
        anyone if said: "{youth} said something in hunger, about too many mouths, and would give a leg to unsay it."
        youth: I just want to help. Anybody would. It isn't for any reason.
        youth if said: I was hungry, and it was only a thing to say. And they went and believed me.
        youth after: I don't say things now. I think them through first, and then it's generally too late.
        mother: "{youth} has been so good. Hasn't stopped looking for a moment."
        mother if said: I'll think about {youth} when I can count to four.
        elder: "{youth} only said what everybody had been counting. Tell {youth.him} that I said so."
        kit: "{youth} said there were too many of us. How many is the right number?"
    - who: elder
      about: [leg, corner]
      when: [both|heading]
      say:
        anyone: "{elder} is gone too, and nobody had noticed."
        anyone if bottom: {text: "{elder} has a broken leg, and is very cold, and could be dragged up a slope, but cannot climb.", like: "How is {elder}? Can {elder} walk?"}
        anyone after: "{elder} is home, with a leg that will always point a little aside."
        anyone after one-home|cold|abandoned: "{elder} did not come home."
        elder:
          - One does sums, at my age. I won't say that I got this one right.
          - The leg went under me when we landed. It has been a good leg.
        elder after: I have been fetched back at great expense, so I suppose that I must stay.
        mother: "{elder} too? Then {kit} has something warm. Oh, please let them be together."
        youth: It was only bedding. I'd been saying excuse me to bedding.
        kit: "{elder} is very cold on the outside, and keeps forgetting the story. I'm not going without."
        bird: An old one, yes. Going slowly, and pretending that it was on purpose.
    - about: [story, pike]
      when: [bottom]
      say:
        kit: We've got to the part with the pike. You can't rescue us until after the pike.
        elder: It is a long story. I have been making it longer.
    - about: [stoat, third trail, log]
      when: [second-searcher]
      say:
        anyone if behind-them: A stoat is on the same trail, and has stopped to sleep in the hollow log.
        anyone if onward: The stoat has been dealt with, and is not following.
        youth: There's another trail. It's on top of theirs. Tell me that it's a squirrel.
        bird: The long one? I keep well up, when that's about.
    - about: [mine, hole, lintel, get out, fall, fall in]
      when: [threshold]
      say:
        youth: It's so dark in there, and so quiet. They'd be calling, wouldn't they?
        youth if brink: They're alive. I heard. Tell me what to dig.
        elder: A kit can be carried up. I cannot. It would take all night, and a slope.
        kit: We came in by falling.
    - who: bird
      when: [trail]
      say:
        bird: I open cones. I look down very little. It's all the same, down.
    - about: [trail, tracks, prints, small door]
      say:
        mother: It was unstopped, and there are the little feet going out. I could put my nose over all four.
        youth if second-searcher: The little ones keep running to catch up. I can't look at them.
        bird: Marks in the ground? I don't read. I saw who made them, though.
    - about: [ivy, resting place]
      when: [onward]
      say:
        youth: They lay here. It's still the shape of them. Why would they leave somewhere dry?
    - about: [floor, drain, tuft, fur]
      when: [threshold]
      say:
        youth: That's {kit}'s fur. That's just the height. I can't.
        youth if brink: It goes straight down. There must be a way that's not straight down.
        elder: It looked like a floor. I should like that remembered.
    - sort: feelings
      say:
        mother: Don't. I can keep going so long as nobody is kind.
        mother after: I've slept. With one foot on each.
        youth: I feel sick. It's nothing. It's only the cold.
        kit: I'm not hurt. I landed on {elder}. Is it breakfast?
        elder: One leg is broken, and I have stopped feeling it, which I understand is not good. I shall not be walking anywhere.
        bird: Sticky.
    - sort: blame
      about: [say, send, lie, drive]
      say:
        mother: I slept. I know that I slept. You needn't tell me.
        youth: Why would I know? I only said good night.
        youth if said: Yes. It was me. I'd give a leg to have it back.
        kit: I was only being fewer.
        elder: It seemed sensible at the time. I have heard all the speeches.
        bird: I only dropped a husk.

  answers:
    - {like: "Which way did {kit} go? Where did the kit get out?", clue: direction}
    - {like: "When did {kit} go missing? When was the kit last seen?", text: "{kit} was in the nest at the evening feed, and gone by the middle of the night."}
    - {like: "What does {kit} look like? How old is the kit?", text: "{kit} is five weeks old, and small for it, with one ear that won't stay up."}
    - {like: "How long can a kit last out there? How long do we have?", text: "A kit alone would not see the morning. With something warm to lie against, it might see two."}
    - {like: "Is anybody else missing? Who sleeps in the corner?", clue: both}
    - {like: "Why did {kit} leave? What did you say? Why would a kit run away?", clue: said}
    - {like: "Did something take the kit? Was it a predator?", text: "There is no blood, and no scent of anything but rabbit. {kit} walked."}
    - {like: "Have you seen a kit go by? Where did they go from here?", clue: heading}
    - {like: "Will the kit come if I call? How do I make the kit answer?", clue: call}
    - {like: "Is something following them? What made the third trail?", clue: behind-them}
    - {like: "How deep is the hole? Is there another way down?", clue: low-way}
    - {by: mother, like: "I will find your kit. I promise to bring {kit} home.", text: "Then go. Don't stop to be thanked. I'll do it when I can count to four."}
    - {like: "Why will {youth} not come in? What is the matter with {youth}?", clue: dreads}
    - {like: "Is the entrance safe? Will the roof hold?", clue: will-fall}
    - {like: "Why won't {youth} come in? What are you afraid of?", clue: dreads}
    - {like: "Is the entrance safe? Will the lintel hold?", clue: will-fall}

  chosen_by:
    the-kit: ["grab the kit and go", "just get {kit} home", "save the little one now", "I prise {kit} off that ear and climb out, not looking back",
      "I take the youngster by the scruff and hurry for the burrow", "I bid {elder} farewell and bear the child away through the snow",
      "I lift the only one I can, and leave the old rabbit lying there", "Let go, {kit}. You are coming home with me this minute",
      "Forgive me, {elder}. The baby must live, and you must stay", "Say goodbye and climb on my back, small one. Your mother is waiting"]
    dig-both: ["dig them a ramp", "start digging, both get out", "scrape out a slope",
      "I claw at the frozen side until it is gentle enough to crawl up", "I burrow all night, never mind my bleeding paws",
      "I cut a slanting run so that {elder} can hobble out beside {kit}", "I kick down the wall of the pit and shape an incline for the pair",
      "Keep each other warm while I tunnel you a way up", "If I cannot lift you, {elder}, I will dig until you can walk out",
      "My claws will grow back. You two shall have a ramp by dawn"]
    fetch-all: ["go get everybody", "run back for help", "fetch the whole warren", "I race home and rouse every rabbit who can stand",
      "I summon the entire colony, though we will trample a road for any hunter", "I dash off for reinforcements, and hang the tracks",
      "I round up a rescue party from every burrow in the bank", "Hold on, both of you. I am coming back with all the others",
      "This needs every paw we have, and let the foxes read our trail", "Wake up, everyone! {elder} is down a hole, and we are all going"]

  endings:
    - {id: one-home, result: won, deed: "{hero} brought {kit} home, and left {elder} in the dark.", home: "{mother} washes {kit} from end to end. {kit} wants to know how the story finishes, and nobody else knows it.", cast: {kit: you}, dies: {elder: cold}, favour: [mother], grudge: [kit], food: 1, heard: "One is more than I dared to count on. I never noticed that {elder} had gone. I should like you to know that I know that."}
    - {id: two-home, result: won, deed: "{hero} dug all night, and brought out both {kit} and {elder}.", home: "{youth} has put {youth.his} own supper in the corner by the roots, and is pretending not to have. You leave red prints for a week.", cast: {kit: you, elder: you}, favour: [mother, elder, kit], food: -1, custom: "The oldest and the youngest eat first.", heard: "Both. Show me your feet. No, put them away. Nobody in this warren is to count mouths aloud again."}
    - {id: all-home, result: won, deed: "{hero} brought all {home} out to fetch {kit} and {elder}.", go: home, text: "By dawn everybody is in one heap, with {elder} in the middle. Outside, the trail lies like a pointing paw.", favour: [mother, elder, youth], safety: -2}
    - {id: cold, result: lost, text: "{kit} is asleep in the curve of {elder}, and you lift {kit.him} out without waking either.", deed: "{hero} came in time for {kit}, but not for {elder}.", home: "{mother} has four again. {youth} goes and lies in the corner by the roots.", cast: {kit: you}, dies: {elder: cold}, heard: "You were not too slow. We were, by a night. We thought that {elder} was asleep."}
    - {id: abandoned, result: lost, text: "There is a great deal of outside, and very little kit.", deed: "{hero} gave up the search for {kit}.", home: "{mother} looks behind you, and goes on looking.", leaves: [kit, elder], grudge: [mother], thread: "{kit} was never found.", heard: "Somebody must tell {mother} that you have stopped. I suppose that that is what I am for."}
