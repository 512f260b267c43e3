# The pattern for digging a new warren. The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Founding
  setting: anywhere
  shape: founding
  aim: SHORT AIM
  about: The player finds diggers and a site, and breaks into an older warren that was left for a reason. Somebody is still in it.

  cast:
    - id: chief
      about: who cannot spare anybody
      role: chief
      says: Everybody who wants a new warren wants my best digger to go and dig it.
    - id: digger
      about: without whom it is only a scrape
      role: digger
      says:
        - {text: "I've a dry burrow and a good name. Why would I start again?", when: [not site]}
        - {text: "Don't talk to me, I'm listening to the roof.", when: [site]}
      guarded: I've no complaints. None that I'd make.
    - id: keen
      about: who has been ready to leave since birth
      says: I've said goodbye to everybody twice. They've started to ask when.
    - id: neighbour
      about: who is on the ground already
      animal: hare
      sex: doe
      says: Rabbits. Dig, dig, dig, and everything that was on top ends up underneath.
    - id: last
      about: the last of those who lived there
      looks: pale old recluse
      says: Wipe your feet. They'll all be back presently.
      guarded: They've only gone out. I'm minding the place.

  truths:
    - {id: water, text: "The old warren floods from below, one spring in five."}
    - {id: ferrets, text: "A man knows the old warren's holes, and comes with ferrets when he sees fresh earth."}

  things:
    - {name: blind run, at: home, also: [run, tunnel], kind: hole, look: "The blind run goes nowhere, and is the best digging in {home}."}
    - {name: soft bank, at: FIRST PLACE, also: [bank, site], kind: earth, when: [looking], look: "The soft bank could be dug by lunch."}
    - {name: mole heap, at: FIRST PLACE, also: [heap, molehill], kind: earth, when: [looking], look: "The mole heap is a sample of everywhere that the mole has been."}
    - {name: great stone, at: LAST PLACE, also: [stone, rock], kind: stone, when: [site], look: "The great stone sits exactly where the front door ought to be."}
    - {name: thorn root, at: LAST PLACE, also: [root, roots], kind: root, when: [site], look: "The thorn root goes down beside the stone, thick as a leg."}
    - {name: fresh fall, at: LAST PLACE, also: [fall, roof, earth, rubble], kind: earth, when: [cave-in], look: "The fresh fall fills the run, and is still trickling."}
    - {name: old walls, at: LAST PLACE, also: [walls, wall, hall, runs], kind: earth, when: [hall], look: "The old walls were polished by a great many shoulders."}
    - {name: shallow form, at: LAST PLACE, also: [form], kind: hole, when: [claimed], look: "The shallow form is where she sits to be seen. She does not sleep in it."}
    - {name: row of thistles, at: LAST PLACE, also: [thistles, thistle], kind: ground, when: [claimed], look: "The row of thistles is the one thing here that she never looks at."}

  clues:
    - id: leverets
      fact: The hare has two young in the thistles, and is afraid of their being dug over.
      when: [claimed]
      sources:
        - {search: row of thistles, text: "Two clods of earth in there have eyes. She is not keeping the hill. She is keeping those."}
        - {look: shallow form, text: "It smells of milk. One path leads from it, by great sideways leaps, to the thistles. She has young there."}
    - id: longing
      fact: "{digger} has always wanted to dig a great hall, and has never been let."
      about: [want, why, dig, come]
      sources:
        - {look: blind run, text: "It opens into a tiny, perfect hall, with pillars. {digger} has been making a model of what there is no room for."}
        - {press: digger, text: "A hall. With pillars. I've asked every spring, and every spring it's latrines."}
        - {ask: keen, text: "You want {digger}. Say the word hall, and watch {digger.his} feet."}
    - id: sand
      fact: The soft bank at FIRST PLACE would fall in by winter.
      when: [looking]
      sources:
        - {look: soft bank, text: "You put in one paw, and a bucketful comes out. Whatever is easy for you is easy for a fox."}
        - {ask: digger, text: "That? That's cake. It'd be down by the first frost."}
    - id: sound
      fact: There is sound earth at LAST PLACE.
      about: [where, better, site]
      when: [looking]
      sources:
        - {look: mole heap, text: "One streak of it is dry and close, and holds the shape of your claw. That came from LAST PLACE."}
        - {notice: FIRST PLACE, text: "The ground rises and firms towards LAST PLACE. Thorn grows there, and thorn means roots to hold a roof."}
    - id: hollow
      fact: The ground is hollow under the great stone.
      when: [site]
      sources:
        - {look: great stone, text: "You stamp beside it, and the stamp goes on for longer than it should. There is a space down there."}
        - {look: thorn root, text: "A draught comes up alongside it. There is a space down there, and the root would lead you to it."}
    - id: voice
      fact: "{keen} is alive behind the fresh fall, and is talking to somebody."
      when: [cave-in]
      sources:
        - {look: fresh fall, text: "With an ear against it you can hear {keen}, quite well, apologising to somebody. It is thinnest at the top."}
        - {ask: digger, text: "Hush. There. That's {keen}, and there's air. Who is {keen.he} talking to?"}
    - id: reason
      fact:
        - {text: "The old warren floods from below, one spring in five.", when: [water]}
        - {text: "A man knows every hole of the old warren, and comes with ferrets when it looks lived in.", when: [ferrets]}
      about: [why, happened, others, gone, empty]
      when: [hall]
      deed: "{hero} learned why the old warren at LAST PLACE stood empty."
      sources:
        - look: old walls
          text:
            - {text: "Near the roof runs a thin brown line, dead level. Below it are four more. The water comes up from beneath, about one spring in five.", when: [water]}
            - {text: "At every bolt hole there is a peg mark, and a thread of net. A man knows this place, and brings ferrets whenever it looks lived in.", when: [ferrets]}
        - press: last
          text:
            - {text: "It came up through the floor. It does, one spring in five. I was on watch, up top. I had a lovely dry night.", when: [water]}
            - {text: "The man came, with the white ones in a bag. He knows every hole. He comes when he sees fresh earth. I was out. I'd been told not to go out.", when: [ferrets]}

  answers:
    - {like: "Who will come? Whom do we need? Who can dig?", text: "Nobody has dug a whole warren but {digger}, and that only in dreams."}
    - {like: "What makes a good site? What should we look for?", text: "Dry earth that holds a claw mark, roots overhead, and a long view."}
    - {like: "Where should we dig? Is there a better place?", clue: sound}
    - {like: "What happened here? Where are the others? Why is it empty?", clue: reason}
    - {by: last, like: "How long have you been here? Are you alone?", text: "Not long. Two winters. I keep the beds aired."}
    - {by: last, like: "Will you join us? May we stay here?", text: "You can have the beds on the left. Those are the ones I'm surest of."}

  beats:
    - id: diggers
      at: home
      text: So you mean to THE GOAL. It takes more than one pair of paws.
      scene: "{keen} will come, and has said so to everybody. {digger} has said nothing, and gone down the blind run."
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 8: get {digger} to come."
      ways:
        - {id: by-hall, do: "promise {digger} a great hall", like: ["offer the digger a hall", "say there will be pillars", "let them dig what they like"], needs: [longing], locked: "You would have to know what {digger} wants.", text: "\"How many pillars?\" says {digger}, and is already walking.", favour: [digger], to: looking}
        - {id: by-words, do: "persuade {digger} to come", like: ["ask the digger to join us", "talk them round"], folk: [digger], move: speak-plainly, demand: "{digger} wants the last word on where it is dug.", text: "{digger} looks at {digger.his} claws for a while, and says that they want wearing down.", miss: {text: "{digger} comes, but only because {chief} says that otherwise you will all be killed.", grudge: [chief], to: looking}, to: looking}
    - id: looking
      at: FIRST PLACE
      cast: {digger: you, keen: you}
      text: "{keen} knows the very spot, at FIRST PLACE."
      task: "Your goal, 2 of 8: judge {keen}'s site, and find the right one."
      scene: "\"There!\" says {keen}. It is a soft bank, with a mole heap at the foot."
      ways: [{id: judged, needs: [sand, sound], to: crossing}]
    - id: crossing
      at: SECOND PLACE
      text: "{keen} takes it well, after a time."
      task: "Your goal, 3 of 8: bring your diggers through SECOND PLACE."
      scene: Something has hunted here within the hour. {digger} has never been so far from a hole, and has stopped with one foot in the air.
      ways:
        - {id: coax, do: "talk {digger} across", like: ["calm the digger", "encourage them", "tell them it is safe"], folk: [digger], move: speak-plainly, demand: "{digger} wants a bolt hole dug here, before anything else.", text: "You ask about pillars. {digger} is across before {digger.he} has finished explaining.", miss: {text: "{digger} bolts, luckily forwards, and everything for a field round knows it.", panic: 1, to: claimed}, to: claimed}
        - {id: file, do: "lead them through under cover", like: ["sneak across", "creep along the edge", "go quietly"], move: sneak, text: "Nose to tail, and nothing stirs but the three of you.", miss: {text: "{keen} sneezes. You do the rest at a run, with something behind.", panic: 2, to: claimed}, to: claimed}
    - id: claimed
      at: LAST PLACE
      cast: {neighbour: LAST PLACE}
      task: "Your goal, 4 of 8: get the hare's leave to dig."
      scene: It is the very place, and a hare is sitting on it. "No," she says. "Whatever it is." Behind her is a shallow form, and a row of thistles.
      ways:
        - {id: thistles, do: "promise to leave the thistles standing", like: ["offer to keep clear of her young", "say we will guard the thistles", "promise to stamp for her"], needs: [leverets], locked: "You would have to know what she is afraid of.", text: "\"And stamp, if you see anything?\" she says. \"Hm. Neighbours. The last lot were no trouble, at the end.\"", to: site}
        - {id: reason-with, do: "persuade the hare to share the ground", like: ["ask the hare for leave", "talk her round", "bargain with the hare"], folk: [neighbour], move: speak-plainly, demand: "The hare wants the first bite of everything, for a year.", text: "\"You have only to go down,\" she says, \"and I never do. Very well. The last lot went down too.\"", miss: {text: "She boxes your ears, both at once, and then feels better and goes away.", panic: 1, to: site}, to: site}
    - id: site
      at: LAST PLACE
      cast: {neighbour: gone}
      task: "Your goal, 5 of 8: break ground."
      text: "{digger} tastes the earth, and shuts {digger.his} eyes. It is perfect, but for a great stone, and a thorn root beside it."
      ways:
        - {id: under-stone, do: "dig under the great stone", like: ["start digging", "dig the first burrow", "break ground"], things: [great stone], move: dig, text: "It will make a lintel that nothing can dig out. You are three lengths in by dark.", miss: {text: "It settles on your tail, and you have to be dug out yourself. But it is a start.", panic: 1, to: cave-in}, deed: "{hero} broke ground for a new warren at LAST PLACE.", to: cave-in}
        - {id: down-root, do: "follow the thorn root down", like: ["dig along the root", "go down by the draught"], things: [thorn root], needs: [hollow], locked: "You would want to know where it goes.", text: "The earth comes away from it like bark. It is almost as if it had been dug before.", deed: "{hero} broke ground for a new warren at LAST PLACE.", to: cave-in}
    - id: cave-in
      at: LAST PLACE
      text: "{keen} begs for a turn at the face. There is a sigh, and the floor goes, and {keen} with it. A fresh fall closes the place."
      shut_in: Not with {keen} under that.
      task: "Your goal, 6 of 8: get through to {keen}."
      ways:
        - {id: claw, do: "dig through the fresh fall", like: ["dig them out", "clear the rubble"], things: [fresh fall], move: dig, text: "You and {digger} go at it turn about, and break through into cold, still air.", miss: {text: "The rest of the floor goes. It is one way of getting there.", panic: 2, to: hall}, to: hall}
        - {id: over-top, do: "squeeze over the top of the fall", like: ["crawl through the gap", "wriggle in at the top"], needs: [voice], locked: "You would have to know where it is thin.", text: "It is a flat, blind length, and then your front paws are on nothing.", to: hall}
    - id: hall
      turn: true
      at: LAST PLACE
      cast: {last: LAST PLACE}
      text: >-
        It is a hall, with pillars. Forty runs lead off between the old walls, every one swept. {keen} is unhurt, and is
        being shown round by a pale old rabbit, {last}. You need not dig a warren. Here is a better one than {home}.
      deed: "{hero} broke into a great empty warren, with only {last} in it."
      task: "Your goal, 7 of 8: find out why it is empty."
      ways: [{id: told-why, needs: [reason], to: settling}]
    - id: settling
      at: LAST PLACE
      task: "Your goal, 8 of 8: settle where the new warren is to be."
      ask: "{digger} is stroking a pillar. \"It might not happen again,\" says {keen}. What do you do?"
      ways:
        - {id: move-in, do: "settle the old warren", like: ["move in", "take the hall", "live here", "risk it"], price: "one day it will happen again", text: "{last} goes down the runs ahead of you, saying whose bed was whose.", to: inherited}
        - {id: dig-new, do: "stop it up, and dig afresh higher up", like: ["dig a new one", "start again", "seal the old warren"], price: "a season's hungry work, and {last} will not leave", text: "It is small, and crooked, and yours. You leave one hole open below, and a little clover by it.", to: dug}
        - {id: bring-back, do: "take {last} home to {home}", like: ["give up the site", "go back together", "bring the old one with us"], price: "your warren, and another mouth", text: "It takes most of the night to say that they are not coming back. {last} says that {last.he} had wondered.", to: returned}

  chosen_by:
    move-in: ["We will take our chances here", "This is too fine a place to waste", "I claim the great hall for our new home",
      "We move into the empty burrows", "It may never happen again, so we stay", "I say that we live here and keep a good watch",
      "Fetch the others. This is home now", "We fill these old runs with kits again"]
    dig-new: ["We make our own, from scratch", "I will not raise kits in a grave. We dig elsewhere",
      "Block this place up and begin further up the slope", "I choose fresh ground, however hard the work",
      "Safe and small is better than grand and doomed", "We seal the hall and start over", "I set the diggers to work on higher ground",
      "A new warren should be new"]
    bring-back: ["You cannot stay here alone. Come home with us", "I abandon the plan and look after the old rabbit",
      "We all go back to the old warren together", "One lonely rabbit matters more than my warren",
      "I lead the recluse gently out into the daylight", "There will be no new warren. We are taking you with us",
      "I give up the founding", "They are not coming back. Come and live with us"]

  endings:
    - {id: inherited, result: won, text: "You set out to THE GOAL, and there it is. {digger} and {keen} will hold it, and you will go between.", deed: "{hero} settled the old warren at LAST PLACE, knowing why it was empty.", home: "There is room to turn round. Those who have gone over send word that it is very grand, and that they sleep lightly.", heard: "A daughter warren, and ready dug. I won't ask what was wrong with it. Yes, I will.", leaves: [digger, keen], cast: {digger: LAST PLACE, keen: LAST PLACE}, favour: [digger, keen, last], crowding: -2, thread: "What emptied the warren at LAST PLACE will come again."}
    - {id: dug, result: won, text: "You set out to THE GOAL, and there it is. {digger} and {keen} will hold it, and you will go between.", deed: "{hero} founded a new warren at LAST PLACE, and dug every length of it.", home: "Everybody who could dig has been over to help, and nobody has been foraging.", heard: "Dug from nothing. I have always wondered whether I could have.", leaves: [digger, keen], cast: {digger: LAST PLACE, keen: LAST PLACE}, favour: [keen], crowding: -2, food: -1, custom: "Each spring the young ones walk over to LAST PLACE, and dig one length."}
    - {id: returned, result: lost, text: "You stop the hole behind you.", deed: "{hero} gave up a new warren, and brought {last} home out of an empty one.", home: "{last} sleeps in the very middle of the heap, and complains of the noise, and will not be moved.", heard: "You went out with two and came back with three. It is not how it is usually done.", joins: [last], cast: {last: you}, favour: [last], grudge: [keen], crowding: 1}
    - {id: abandoned, result: lost, text: "Not this season. The ground will keep.", deed: "{hero} let go of THE AIM.", thread: "{hero} still means to ONES GOAL."}
