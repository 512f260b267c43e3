adventure:
  title: The Sitter
  setting: deep winter
  shape: siege
  topics: [foxes]
  called_by: [danger, winter, autumn]
  retold:
    downland farm: {the drifted hedge: the sunken lane, the gritted road: the farmyard, the turnip clamp: the orchard, turnip: windfall}
    town edge: {the drifted hedge: the playing field, the gritted road: the back gardens, the turnip clamp: the churchyard, turnip: windfall}
  aim: the fox at the door
  about: >-
    A vixen has lain at the main door for three days, and the warren is starving behind it. It must be kept fed, calm and
    whole until somebody gets out to see her from behind. She is not besieging anybody: she cannot leave.

  cast:
    - {id: chief, about: whose whole plan is to wait, role: chief, says: "Foxes get bored. It is the one thing that can be said for them."}
    - id: sentry
      about: who has watched her for three days, and begun to feel that they are acquainted
      look: "{sentry} has not blinked for some time."
      role: sentry
      says: She breathes about twice as fast as yesterday. I don't know why I mention it.
      guarded: I've told the chief all that a sentry's supposed to notice.
    - id: hothead
      about: who means to lead a charge
      look: "{hothead}'s hind feet will not keep still."
      says: Better one rush than this. Some of us would get through. I've worked out which.
    - {id: elder, about: who remembers the old runs, role: elder, says: "I was besieged once before. We ate the bedding, and then we told stories about the bedding."}
    - id: vixen
      about: the besieger
      animal: vixen
      sex: doe
      says:
        - {text: "Three days I have smelt dinner through a hole. Do not think that I have enjoyed it.", when: [wired]}
        - {text: "They are under the sill of your door. Two. I can hear them stop, and then start again.", when: [cubs]}
    - id: nurse
      about: who has one kit past crying
      role: nurse
      sex: doe
      seasoned: true
      says: It isn't the food. They can do without food. It's that my milk's gone, and there's nothing to make more of.
    - {id: hare, about: who has been studying the same dinner, animal: hare, says: "I don't go under things. It's a principle, and also my legs."}

  truths:
    - {id: wired, text: "The vixen has a hind leg in a wire, pegged just out of sight of the door."}
    - {id: cubs, text: "The vixen's two cubs have fallen into a disused burrow beside the door, too narrow for her."}

  things:
    - {name: main door, at: home, also: [door, entrance, fox, nose], kind: hole, look: "The main door has a black nose in it, a length away. It has been there so long that it has a drip."}
    - {name: stopped run, at: home, also: [run, old run, tunnel, plug], kind: hole, look: "The stopped run was walled up before anybody's time."}
    - {name: root ceiling, at: home, also: [roots, ceiling, roof], kind: root, look: "The root ceiling is out of reach, and has been looked at a good deal lately."}
    - {name: trampled ground, at: the drifted hedge, also: [ground, prints, tracks], kind: tracks, when: [outside], look: "From here you can see the vixen's back, and the trampled ground all round her."}
    - {name: cold stone, at: home, also: [stone, flint], kind: rock, when: [thirst], look: "The cold stone sticks out of the wall in the lowest run, where nobody sleeps."}
    - {name: dark floor, at: home, also: [floor, patch, damp], kind: earth, when: [thirst], look: "The dark floor is at the end of a run that was begun and given up."}
    - {name: fresh scent mark, at: the drifted hedge, also: [mark, scent, post], kind: mark, when: [parley], look: "The fresh scent mark is well beyond her reach."}
    - {name: turnip heap, at: the turnip clamp, also: [heap, food], kind: root vegetable, when: [provisions], look: "One of the turnip heap would feed the warren for a night."}
    - {name: weighted net, at: the turnip clamp, also: [net, corner, bricks], kind: string, when: [provisions], look: "The weighted net has a brick at every corner."}
    - {name: stoat trap, at: the turnip clamp, also: [trap, bait, rind], kind: trap, when: [provisions], look: "The stoat trap is baited with a bacon rind. It is no use to a rabbit, but you know somebody who is hungry."}
    - {name: fallen porch, at: home, also: [porch, heap, fall], kind: earth, when: [porch], look: "The fallen porch has a gap at the top, with {sentry}'s ears in it."}
    - {name: thick root, at: home, also: [root], kind: root, when: [porch], look: "The thick root used to be the lintel."}

  clues:
    - id: odd
      fact: The vixen has not dug, slept or gone to drink in three days.
      about: [fox, vixen, do, watch, strange]
      sources:
        - {ask: sentry, text: "She hasn't dug. Three days, and not one scratch. She hasn't even been for a drink. It's not how I'd do it."}
        - {look: main door, text: "The sill is not even scratched, and the nose is dry and cracked. What sort of fox does not dig, or go to drink?"}
    - id: old-way
      fact: The stopped run once came out at the drifted hedge.
      about: [way, out, run, back, other]
      sources:
        - {ask: elder, text: "There was a back way, out to the drifted hedge. We stopped it for the draught. It's behind where the kits are sick."}
        - {search: stopped run, text: "At the very top, one whisker feels cold. It still goes through, and it smells of the drifted hedge."}
    - id: larder
      fact: The roots in the ceiling can be eaten, if they can be brought down.
      about: [food, eat, hungry]
      sources:
        - {look: root ceiling, text: "They are fat, and white where they are broken. A digger standing on a friend could have them down."}
        - {ask: chief, text: "There's two days' eating in the root ceiling. It's also what holds it up. I've been saving the decision."}
    - id: sound
      fact:
        - {text: "Something clinks whenever the vixen shifts.", when: [wired]}
        - {text: "The vixen whines, and something under the floor answers.", when: [cubs]}
      sources:
        - {press: sentry, text: [{text: "She clinks. When she turns over. And then she cries, a bit. I didn't like to tell on her.", when: [wired]}, {text: "She sings, at night. And something under the old sill sings back. I didn't like to tell on her.", when: [cubs]}]}
        - {notice: home, text: [{text: "Under her breathing there is a tiny clink, each time that she shifts.", when: [wired]}, {text: "She whines, very low. From somewhere in the wall comes a smaller whine.", when: [cubs]}]}
    - id: why
      fact:
        - {text: "The vixen is caught by the leg in a wire.", when: [wired]}
        - {text: "The vixen's cubs are trapped beside the door.", when: [cubs]}
      when: [outside]
      sources:
        - {look: trampled ground, text: [{text: "It is a perfect circle. At the middle is a peg, and from the peg a wire goes to her leg.", when: [wired]}, {text: "It is all on one side, round an old rabbit hole. Two sets of tiny prints go in.", when: [cubs]}]}
        - {notice: the drifted hedge, text: [{text: "The wind brings you fox, and brass, and a leg going bad. She is in a wire.", when: [wired]}, {text: "The wind brings you fox, and sour milk. She has cubs, and they are under the ground in front of her.", when: [cubs]}]}
    - id: sweats
      fact: The cold stone sweats when it is breathed on.
      about: [water, drink, stone, thirst, last]
      when: [thirst]
      sources:
        - {look: cold stone, text: "Where you have breathed on it there is a bead of wet. Twenty rabbits could breathe a good deal."}
        - {ask: elder, text: "Last time, we sat round the cold stone and panted, and took turns to lick. One made friends."}
    - id: seep
      fact: There is water a length under the dark floor.
      about: [water, dig, damp, floor]
      when: [thirst]
      sources:
        - {search: dark floor, text: "This is why the run was given up. Press it, and your print shines. There is water a length down."}
        - {ask: nurse, text: "The kits keep creeping off to suck that dark floor. I've been smacking them for it. You don't suppose it's wet?"}
    - id: terms
      fact: If she is helped, the vixen will hunt elsewhere for a year.
      about: [give, offer, return, deal, want]
      when: [parley]
      sources:
        - {ask: vixen, text: "Get me out of this, and I hunt the other valley for a year. I can't say fairer. I can't say much at all."}
        - {search: trampled ground, text: "She has scraped a line between herself and your door, and lain behind it. Among foxes that is an offer: a year's peace."}
    - id: mate-coming
      fact: Her mate has found her trail, and will be here tonight.
      about: [mate, else, other, fox, alone]
      when: [parley]
      sources:
        - {look: fresh scent mark, text: "It is not hers. A dog fox has cast as far as this, an hour ago, and gone off to try the other side. He will be back tonight."}
        - {ask: vixen, when: [terms], text: "I should be quick. My mate is out looking for me, and he does dig."}
    - id: loose-corner
      fact: One corner of the net is held by half a brick.
      about: [net, in, way, corner]
      when: [provisions]
      sources:
        - {look: weighted net, text: "The far one is only half a brick, and the net there has lifted in the wind."}
        - {ask: hare, text: "Far corner. Half a brick. I've been looking at it for a week, and thinking, if I were a lower sort of animal."}
    - id: bait-safe
      fact: The trap can be sprung from behind with a stick.
      about: [trap, bait, spring]
      when: [provisions]
      sources:
        - {search: stoat trap, text: "It bites only forwards. From behind, with a stick, it could be made to waste itself."}
        - {ask: hare, text: "The crows do it with a stick. From the back. Then they stand about being clever."}
    - id: root-under
      fact: The thick root runs right over {sentry}'s back, and would lift the earth off it.
      about: [root, stuck, hold, back]
      when: [porch]
      sources:
        - {look: thick root, text: "You give it a tug, and {sentry} says that that is better. It lies right over {sentry.his} back, with all the weight on top."}
        - {search: fallen porch, text: "All this earth is resting on the one thick root, and the root on {sentry}. Lift that, and the rest comes too."}
    - id: short-of
      fact: The vixen's nose stops a paw short of {sentry}, and she does not come the last step.
      about: [reach, fox, near, bite, hurt]
      when: [porch]
      sources:
        - {look: fallen porch, text: "Through the gap you can see her nose, a paw short of {sentry}'s. It would be one step. She does not take it."}
        - {ask: sentry, text: "I'm all right. She's just here. She could reach if she took one step, and she doesn't. It's very awkward for us both."}

  beats:
    - id: third-day
      at: home
      hour: day
      text: >-
        It is the third day of the fox. She lies at the main door, and nobody has eaten since she came. {sentry} is
        watching her, {elder} is watching the root ceiling, and {hothead} is going round asking who is for a charge.
      deed: "{hero} took charge when a fox had lain three days at the door of {home}."
      task: "Keep the warren alive: see to its hunger or its temper, and learn what you can of the fox."
      shut_in: There is a fox in the way.
      late: {after: 5, warning: "{hothead} has five behind {hothead.him} now, and they have stopped whispering.", text: "{hothead} does not wait any longer.", to: charge}
      ways:
        - {id: feed, do: "dig down the root ceiling", like: ["pull down the roots", "feed the warren", "get the roots"], things: [root ceiling], needs: [larder], locked: "You would want to be sure first that it is worth a roof.", move: dig, text: "It comes down in white ropes. For a while there is no sound but jaws.", cost: {text: "So does a good deal of the great burrow.", crowding: 1}, miss: {text: "You get earth, mostly, in everybody's eyes.", panic: 1}}
        - {id: steady, do: "talk {hothead} out of the charge", like: ["calm the hothead", "persuade them to wait", "stop the rush"], folk: [hothead], move: speak-plainly, demand: "{hothead} wants your word that if you have no better plan by night, you will run in front.", text: "{hothead} sits down, shaking. \"I only wanted it to be over,\" {hothead.he} says.", favour: [hothead], miss: {text: "\"Coward,\" says {hothead}, and two more go over to that side."}}
        - {id: held, needs: [feed|steady, odd], text: "That has bought a night. But waiting will not shift a fox who does not behave like one.", to: thirst}
    - id: thirst
      at: home
      text: >-
        Then {nurse} comes up from the nursery. The smallest has stopped crying: nobody has had dew for three days. She
        has tried everywhere, from the cold stone to the dark floor, and {elder} is trying to remember something.
      task: Find water, without going out.
      shut_in: The fox is still in the way.
      ways:
        - {id: pant, do: "have everybody breathe on the cold stone", like: ["pant on the stone", "lick the stone", "gather them round the flint"], things: [cold stone], needs: [sweats], locked: "It is only a stone, as far as you know.", text: "Even {hothead} takes a turn. It runs down in a thread, and after a while the smallest begins to complain again.", favour: [nurse], to: porch}
        - {id: sink-well, do: "dig a well in the dark floor", like: ["dig for water", "scrape down to the damp", "sink a hole"], things: [dark floor], needs: [seep], locked: "You could dig all night in the wrong place.", move: dig, text: "A length down, the hole looks back at you. It tastes of roots, and nobody has ever had better.", deed: "{hero} dug a well inside {home}, with a fox at the door.", favour: [nurse], miss: {text: "You get mud. They suck it, and it does, but that run will never be dry again.", crowding: 1, to: porch}, to: porch}
    - id: porch
      at: home
      text: >-
        Towards evening the fox has a fit of throwing herself about, and the roof of the porch comes down. When the dust
        clears, {sentry} is on her side of the fallen porch, held by the hindquarters. A thick root sticks out of the heap.
      task: Get {sentry} back inside.
      shut_in: Not with {sentry} lying there.
      ways:
        - {id: haul-root, do: "haul on the thick root", like: ["pull the root", "lever the earth up", "get everybody to tug"], things: [thick root], needs: [root-under], locked: "You would want to know what is on the other end.", text: "Six of you take hold, and the whole heap lifts its lip. {sentry} comes in backwards. \"She could have had me,\" {sentry.he} says. \"She was too busy crying.\"", favour: [sentry], to: sally}
        - {id: undermine, do: "dig under the fallen porch", like: ["dig the sentry out", "clear the earth", "tunnel beneath"], things: [fallen porch], needs: [short-of], locked: "You might be digging her a way in. You would want to know how far she can reach.", move: dig, text: "You take the floor away, and {sentry} drops through it. \"She never even tried,\" {sentry.he} says, almost hurt.", deed: "{hero} dug {sentry} out from under a fox's nose.", favour: [sentry], miss: {text: "You come up a length too far, beside a great many teeth, and leave again with {sentry} somehow in front.", panic: 2, to: sally}, to: sally}
    - id: sally
      at: home
      hour: night
      task: Get out, and see the fox from behind.
      shut_in: Nobody is going to stroll out of here.
      ways:
        - {id: back-way, do: "dig out the stopped run", like: ["open the old tunnel", "use the back way"], things: [stopped run], needs: [old-way], locked: "It might go anywhere. Somebody old might know.", move: dig, text: "It is twenty lengths of other rabbits' rubbish, and then stars.", go: the drifted hedge, miss: {text: "It falls in behind you as you go, so that you have to go quite fast.", panic: 2, go: the drifted hedge, to: outside}, to: outside}
        - {id: past-her, do: "bolt out of the main door", like: ["run past the fox", "dash out", "make a break for it"], things: [main door], move: bolt, text: "You go out under her chin. She lunges half a length, and stops as if she had been called.", go: the drifted hedge, miss: {text: "She gets a mouthful of your back. She could have had the rest, if she had taken one step.", scar: true, go: the drifted hedge, to: outside}, to: outside}
    - id: outside
      at: the drifted hedge
      task: Find out why she stays.
      scene: You are out, and nothing has followed. Behind you is the warren, and a patch of trampled ground.
      ways: [{id: seen-why, needs: [why], to: parley}]
    - id: parley
      turn: true
      at: the drifted hedge
      cast: {vixen: the drifted hedge}
      text:
        - The vixen turns her head. It takes her some time.
        - {text: "\"I can't leave,\" she says. \"Did you think that I liked you? A rabbit could dig up that peg.\"", when: [wired]}
        - {text: "\"I can't get in to them,\" she says. \"It is a rabbit's hole. A rabbit could.\"", when: [cubs]}
      deed: "{hero} found that the fox at the door was a prisoner there herself."
      scene: Her eye keeps going past you, to a fresh scent mark on a post.
      task: Find out what she would give, and what else there is to fear.
      ways: [{id: warned, needs: [terms, mate-coming], to: provisions}]
    - id: provisions
      at: the turnip clamp
      text: Whatever you do about her, they must eat tonight, and before he comes.
      task: Get some food back to the warren.
      scene: Here is a turnip heap, under a weighted net. A stoat trap has been set beside it, and a hare is walking round both.
      cast: {hare: the turnip clamp}
      ways:
        - {id: under-net, do: "creep under the weighted net", like: ["sneak in at the loose corner", "steal a turnip", "wriggle beneath"], things: [weighted net, turnip heap], needs: [loose-corner], locked: "A net takes a rabbit as well as it keeps one out. You would want to know where it is slack.", move: sneak, text: "You roll the biggest all the way back, and post it down the nearest hole. There is a cheer, with its mouth full.", sets: [victualled], go: the drifted hedge, miss: {text: "The net has you by a foot for a long time. You get back with one small one, and post it down a hole.", panic: 2, go: the drifted hedge, to: dog-fox}, to: dog-fox}
        - {id: take-bait, do: "spring the stoat trap and take the bait", like: ["poke the trap with a stick", "steal the meat for the fox", "rob the trap"], things: [stoat trap], needs: [bait-safe], locked: "You would want to see how it bites first.", move: resist-panic, text: "It jumps, and misses. You carry a bacon rind back at the very end of your teeth, and drop it by the vixen. While she eats, six rabbits feed behind her.", sets: [fed-her], go: the drifted hedge, miss: {text: "It takes the stick, and some whiskers. You get back with half a rind, and she is not impressed.", panic: 2, go: the drifted hedge, to: dog-fox}, to: dog-fox}
    - id: dog-fox
      at: the drifted hedge
      hour: night
      text: A bark, two fields off, and then one field. Her mate has come to look for her, and there is nothing the matter with his legs.
      threat: fox
      task: Keep the dog fox away from the warren.
      ways:
        - {id: draw-off, do: "lead the dog fox away", like: ["run and draw him off", "act as a decoy", "bolt across his nose"], move: bolt, text: "You show him three fields and both sides of a gate, and leave him looking down a hole that you are not in.", deed: "{hero} ran a dog fox three fields from {home}.", miss: {text: "He is better than you, and it is only a passing lorry that makes him remember something else.", scar: true, to: reckoning}, to: reckoning}
        - {id: call-off, do: "persuade the vixen to send him away", like: ["ask her to warn him off", "bargain with the vixen", "beg her to bark"], folk: [vixen], move: speak-plainly, demand: "She wants your word that you will not leave her as she is.", text: [{text: "She licks the last of the rind from her lips.", when: [fed-her]}, "She shrieks one word, of the sort that only a mate would know. There is a silence, going away."], miss: {text: "\"Why should I?\" she says. You spend an hour in a thorn bush, with him going round it, until he tires.", panic: 2, to: reckoning}, to: reckoning}
    - id: reckoning
      at: the drifted hedge
      hour: dawn
      text: ["He will be back tomorrow. The vixen has put her chin on her paws, and is watching you decide.", {text: "\"I have done my half,\" she says. \"I sent him away on the word of a rabbit.\"", when: [call-off]}, {text: "Underground they have eaten, and could hold out.", when: [victualled]}]
      task: Settle what is to be done about the vixen.
      ask:
        - {text: "Two more days would finish her, and perhaps some of the warren. What do you do?", when: [not call-off]}
        - {text: "You have had your side of the bargain, and nothing can make you keep hers. Do you?", when: [call-off]}
      ways:
        - {id: help, do: "help the vixen", like: ["free her", "dig up the peg", "fetch out the cubs", "trust the fox"], move: resist-panic, price: "you must go within reach of her, and there will be foxes next year", text: "You work with her breath on your neck. When it is done she opens her mouth, wide, and yawns, and goes.", miss: {text: "When it is done she snaps, before she can think. She looks sorry, for a fox.", scar: true, to: truce}, to: truce}
        - {id: outlast, do: "wait for her to weaken", like: ["let her starve", "leave her", "sit it out"], price: "two more days of hunger, and of listening", text: [{text: "She says nothing about your word. She only looks at it.", when: [call-off]}, "You go back in, and tell them that it will not be long. It is long."], to: outlasted}
        - {id: dogs, do: "lead a dog here from the gritted road", like: ["fetch the dog", "bring the men", "set a hound on her"], price: "a dog and its man will know your door", text: [{text: "She hears it coming, and says, \"Ah. A rabbit's word.\"", when: [call-off]}, "It is not hard to get a dog to follow you. It is over by noon."], to: hounded}

  subjects:
    - who: vixen
      about: [fox, vixen, siege]
      say:
        anyone: A thin vixen has lain at the main door for three days. She could dig in, in a night, and has not tried.
        anyone if why, wired: The vixen is caught by the leg in a wire, and cannot leave. A rabbit could dig up the peg.
        anyone if why, cubs: The vixen's two cubs are trapped beside the door, in a hole that only a rabbit could get down.
        anyone after: The door is clear, and the fox is gone.
        chief: Foxes get bored. It is the one thing that can be said for them. This one is being slow about it.
        chief after: I said that she would go in the end. I am not pressing the point.
        sentry:
          - {text: "She doesn't sleep. She just shuts one eye at a time. And she breathes twice as fast as yesterday. I don't know why I mention it.", like: "Has she slept? Does she ever move?"}
          - She hasn't gone a length from that door since she came. I've never known a fox so punctual.
        sentry if sally: She could have had me, and she never even tried. I don't know what to do with that.
        sentry after: I keep looking at the place where she was. I'd got used to her.
        hothead: One fox! One mouth! And forty of us, sitting here being polite.
        hothead after: I'd have been dead since Tuesday. It's a funny feeling.
        elder: I never knew a fox to sit. They haven't the character for it.
        elder after: That's two sieges. I shall be unbearable at the third.
        nurse: I don't care what she wants. I want her out of the way of the dew.
        nurse after: My milk's back. I don't care to think about the rest.
        hare: Your fox? I have been going round her by two fields. She does not look well.
        vixen: {text: "I want nothing with you. You happen to be where I am.", like: "What do you want with us? Why are you at our door?"}
        vixen if wired:
          - I have a leg in a wire. Three days I have smelt dinner through a hole. Do not think that I have enjoyed it.
          - {text: "I have pulled until I can see the bone. It only gets tighter.", gentle: "I have pulled for three days. It only gets tighter."}
        vixen if cubs: My two are under the sill of your door. I can hear them stop, and then start again.
    - about: [wire, peg, leg, cub, stuck, trapped, caught]
      when: [why]
      say:
        vixen if wired: It is pegged just out of reach of my teeth. I have tried the other thing, and I am not yet brave enough.
        vixen if cubs: Two. They went down after a beetle. It is a rabbit's hole, and I cannot get in.
        sentry: I knew that there was something. I didn't like to tell on her.
        chief: Then she is as besieged as we are. It does not make her teeth any shorter.
    - about: [promise, word, trust, truce, deal, bargain, eat us, eat me, kill us, kill me, help you]
      when: [parley]
      say:
        vixen:
          - {text: "You can't trust me. But I keep my word for about a year, and that is longer than most foxes.", like: "Can we trust you? How do I know that you won't eat me?"}
          - Of course I eat you. I don't see that it need make things awkward.
    - about: [dog fox, mate, scent mark]
      when: [mate-coming]
      say:
        anyone: Her mate has found her trail, and will be here tonight. He does dig.
        anyone if reckoning: Her mate has gone, and will be back tomorrow.
        vixen: He is looking for me, and there is nothing the matter with his legs. I should be quick.
    - who: chief
      about: [plan, wait]
      say:
        chief: {text: "Waiting is the only plan in which nobody is eaten today. Bring me a better, and I will be delighted.", like: "Waiting is not a plan. What is your plan?"}
        hothead: "{chief} would wait for the hill to wear down."
        elder: "{chief} is right to wait. It's only that there comes a day when it's wrong, and it looks just like the others."
    - who: sentry
      about: [porch]
      say:
        anyone: "{sentry} has watched her for three days, and has begun to feel that they are acquainted."
        anyone if porch: {text: "{sentry} is pinned under the fallen porch by the hindquarters, unhurt, and can be heard apologising.", like: "Is {sentry} hurt? Is {sentry} alive under there?"}
        anyone if sally: "{sentry} has been got out from under the porch, whole."
        sentry: I watch her, and she watches me. I've told the chief all that a sentry's supposed to notice.
        sentry if porch, not sally: I'm quite comfortable. It's only the back half. I'm so sorry about this.
        chief: "{sentry} has started calling her \"she\". I don't like it."
        vixen: The one who stares? We have been a great comfort to each other.
    - who: hothead
      about: [charge, rush, in front]
      say:
        anyone: "{hothead} means to lead a charge. She would get two or three."
        anyone if steady: "{hothead} has been talked out of the charge, and is sitting down."
        hothead:
          - All together, at a word. She can only close her mouth once.
          - Three would die, and I'd be one. I have worked it out, you know. I'm not just shouting.
        hothead if steady: I only wanted it to be over.
        chief: If {hothead} gets six to follow, I cannot stop it. So far it is four.
        elder: There's always one. Ours was called much the same, and was very brave, and was eaten.
        nurse: If they're going to die, they might do it for some water.
    - who: elder
      about: [last time, last siege, happen before]
      say:
        elder: {text: "I was besieged once before, by a man with a ferret. We ate the bedding, and then we told stories about the bedding. We lost two, and both to bad temper.", like: "How did the last siege end? What happened last time?"}
        chief: "{elder} knows runs that I have never heard of. Ask."
    - about: [food, eat, hungry, ceiling, root, turnip]
      say:
        anyone: Nobody has eaten for three days. The grown rabbits can last two more.
        anyone if feed: The root ceiling has been eaten, and has bought a night.
        anyone if victualled|fed-her: They have had something to eat tonight.
        chief: Two more days, for the grown ones. I have been looking at everything in this warren and wondering how it tastes.
        elder: The hunger goes off, after the second day. That's when to worry.
        hothead: I'd sooner be eaten than go on not eating.
        nurse: It isn't the food. They can do without food.
        hare: A whole heap, and a net on it. I have been studying it for a week.
        vixen: Do not talk to me about food. You are doing it with your smell.
    - who: nurse
      about: [kit, water, drink, milk, smallest, thirst, cold stone, dark floor]
      when: [thirst]
      say:
        anyone: {text: "The smallest has stopped crying, which is worse. The kits need water before anything.", like: "How are the kits? How is the smallest?"}
        anyone if porch: The kits have had water, and the smallest is complaining again.
        nurse: My milk's gone, and there's nothing to make more of. The smallest has stopped crying. I'd give anything to hear it.
        nurse if porch: It's crying again. Isn't it a horrible noise? I could listen all day.
        elder: Water. Now, what did we do about water? It'll come to me.
        chief: I had been counting food. I never thought to count dew.
        vixen: I have been thinking about puddles.
    - about: [way out, door, back way, stopped run, dig]
      say:
        anyone: The ground is too hard for a new run, and she lies a length from the main door.
        chief: One door, and she is in it. I always meant to have another dug.
        elder: There were more doors, in my day. We stopped them for the draught.
        sentry: She's a length from the sill. I wouldn't.
        hothead: There's a perfectly good door. It only has a fox in it.
    - who: hare
      about: [net, trap]
      when: [provisions]
      say:
        hare: I don't go under things. It's a principle, and also my legs. But I notice how it might be done.
    - about: [your mate, other foxes]
      when: [parley, not mate-coming]
      say:
        vixen: I have one. We will come to him when we have agreed about me.
    - sort: feelings
      say:
        chief: Calm. I have been calm for three days, and it is making my teeth ache.
        sentry: My eyes are a bit dry.
        hothead: I can't keep my feet still. If I stop, I shall hear myself being frightened.
        elder: Thin. But I've been thinner.
        vixen: I have been better. I have been thinking about puddles.
        nurse: Dry. Don't waste your breath on me.
        hare: Peckish, and above it.
    - sort: blame
      about: [lie, hide, bring]
      say:
        chief: I have kept you all alive for three days. Complain on the fourth.
        sentry: I've told the chief all that a sentry's supposed to notice.
        hothead: At least I want to do something!
        elder: I forget things. It's not the same as hiding them.
        vixen: Of course I eat you. I don't see that it need make things awkward.
        nurse: I've done all that can be done with no milk.
        hare: I have not touched a single turnip. That is my whole complaint.

  answers:
    - {like: "Why is the fox there? Why won't she leave? What does she want?", clue: why}
    - {like: "What has the fox been doing? Have you noticed anything odd about her?", clue: odd}
    - {like: "How long has the fox been there? When did she come?", text: "She came three days ago, at dusk, and has not left the door since."}
    - {like: "How long can we last? How long do we have?", text: "The grown rabbits can last two days more. The kits cannot last one, without water."}
    - {like: "Is there another way out? Is there a back door?", clue: old-way}
    - {like: "Is there anything to eat? Have we any food?", clue: larder}
    - {like: "Where can we get water? Is there anything to drink?", clue: seep}
    - {like: "Has anybody been killed? Has she caught anybody?", text: "She has caught nobody. Nobody has given her the chance."}
    - {like: "How many of us are there? How many would a charge cost?", text: "There are enough for a charge, and she would get two or three of them."}
    - {like: "What will she give us? Will you leave us alone if we help?", clue: terms}
    - {like: "Is another fox coming? Whose is the scent mark?", clue: mate-coming}
    - {like: "How do we get at the turnips? How do I get under the net?", clue: loose-corner}
    - {like: "Can I see the fox? Where is the fox? Is she still there?", text: "She is at the main door, a length from the sill. You can see her nose from the run.", when: [not outside]}
    - {like: "Does she know that we are here? Can she get in?", text: "She knows. She could dig in, in a night, and she has not tried."}
    - {like: "Could we dig a new way out?", text: "The ground is too hard for a new run. It would have to be an old one."}
    - {like: "Could we frighten her off? Could we kill her?", text: "Nothing that a rabbit can do from inside would trouble her."}
    - {by: hothead, like: "How many would die in your charge? Who would go first?", text: "Three. I'd be one. I have worked it out, you know. I'm not just shouting."}
    - {like: "Can the fox reach {sentry}? How near is the fox to the sentry?", clue: short-of}
    - {like: "Is {sentry} hurt? Are you all right? Can the fox reach?", clue: short-of}
    - {like: "How do we get {sentry} out?", clue: root-under}

  chosen_by:
    help: ["help the vixen", "set the fox free", "keep my side of the deal", "I creep within reach of her jaws and work her loose",
      "I honour my promise and release her, cubs next spring or no", "I take pity on the trapped creature and dig at what holds her",
      "I steady my nerves and go to the vixen's aid", "Hold still, fox, and keep your teeth shut. I am getting you out",
      "You did your half. Now I shall do mine", "A rabbit's word is good. You will walk away tonight"]
    outlast: ["wait her out", "let her starve", "sit tight two more days", "I go below and leave hunger to finish her",
      "I bide my time while she weakens, trying not to listen", "I tell the warren to endure until the fox stops moving",
      "I break my word by simply doing nothing", "We can last longer than you can, vixen", "Two more hungry days, friends, and she will be dead",
      "Stay underground and stop your ears. Time will do it for us"]
    dogs: ["fetch a dog", "set a hound on her", "lure a dog from the road", "I run to the gritted lane and tempt a terrier into chasing me",
      "I draw a dog to the vixen, though its master will learn our door", "I make myself bait and bring the barking brute straight to her",
      "I seek out a man walking his hound and lead them here", "There are dogs on the road, vixen, and I am going to get one",
      "Here, you great slobbering cur! Follow me and find a fox!", "A hound will end this quickly, even if its owner discovers us"]

  endings:
    - {id: truce, result: won, text: "At the hedge she looks back, and takes careful note of where you live. It is for next year.", deed: "{hero} went within reach of a fox, and set her free of {home}'s door.", home: "{hothead} says that you should have let her rot. {sentry} asks how she looked.", favour: [sentry], grudge: [hothead], safety: 1, thread: "A vixen owes {hero} a life, and says that her word lasts a year.", heard: "A year. Then we have a year to dig a second door, and I shall think of you kindly for eleven months of it."}
    - {id: outlasted, result: won, text: [{text: "On the fifth morning the drip on the nose has stopped.", gentle: "On the fifth morning a man comes by, and takes her away in a box."}], go: home, deed: "{hero} kept {home} underground until the fox was past harming it.", grudge: [sentry], food: -2, safety: 2}
    - {id: hounded, result: won, deed: "{hero} brought a dog down on the fox at the door.", home: "They pour out to feed, stepping round the place. The man is looking at the holes.", favour: [hothead], safety: -1, trouble: 1, heard: "We are rid of a fox who could not move, and known to a man who can. Still, I have had breakfast. Thank you."}
    - {id: charge, result: lost, text: [{text: "They go out in a bunch, and she has only to open her mouth. The rest get by, since she does not follow. {hothead} was in front.", gentle: "They go out in a bunch, and scatter, and she does not follow. {hothead} is still running."}], deed: "{hothead} led a charge on the fox before {hero} had found a better way.", dies: {hothead: the fox}, food: -1}
    - {id: abandoned, result: lost, text: "You lie down with the rest. In the end she is gone, and nobody ever knows why.", deed: "{hero} left the fox to go in her own time.", food: -2}
