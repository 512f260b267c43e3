# The pattern for ridding the country of a hunter, or being revenged on one. The words in capitals are fitted to the goal.
adventure:
  title: A Foe
  setting: anywhere
  shape: hunt
  aim: SHORT AIM
  about: A rabbit cannot kill a hunter, but the country can. The player learns its round and what it fears, and then what it is keeping off.

  cast:
    - id: chief
      about: who thinks that it cannot be done
      role: chief
      says: Rabbits have been angry with hunters since there were rabbits. I can't recall that one has noticed.
    - id: survivor
      about: who got away from it once, and has not been far since
      seasoned: true
      says: I don't think about it. I do that most of the day.
      guarded: I was lucky, and that is all. Don't make me go back through it.
    - id: hothead
      about: who hates it more than you do
      says:
        - {text: "I don't care how. I only want to be looking at it when it finds out.", when: [not den]}
        - {text: "I don't care what it's got in there, or what it keeps off. I don't. Don't look at me.", when: [den]}
    - id: watcher
      about: who follows it for the leavings
      animal: crow
      at: FIRST PLACE
      meet: A crow is waiting about, like somebody early for a meal.
      says: Nothing personal. It kills, I tidy.

  truths:
    - {id: mother, text: "The FOE has young, and hunts so hard because its mate is dead."}
    - {id: bulwark, text: "The FOE is all that keeps the rats off this side of the country."}

  things:
    - {name: empty places, at: home, also: [places, beds, hollows], kind: hole, look: "The empty places are kept swept. Nobody has said that they should be."}
    - {name: killing ground, at: FIRST PLACE, also: [ground, fur, marks], kind: tracks, when: [round], look: "The killing ground is quite a pleasant spot, which is how it works."}
    - {name: narrow crack, at: FIRST PLACE, also: [crack, gap], kind: hole, when: [caught-out], look: "The narrow crack would take two rabbits, if they were not proud."}
    - {name: rotten lid, at: SECOND PLACE, also: [lid, boards, pit, shaft], kind: ground, when: [means], look: "The rotten lid covers a pit that men dug and forgot. A pebble takes some time to land."}
    - {name: baited cage, at: SECOND PLACE, also: [cage, trap, door], kind: ground, when: [means], look: "The baited cage is a man's, and has been standing open for so long that things grow through it."}
    - {name: dark lair, at: LAST PLACE, also: [lair, den, mouth], kind: hole, when: [den], look: "The dark lair smells like the end of everything."}
    - {name: midden, at: LAST PLACE, also: [bones, leavings, heap], kind: ground, when: [den], look: "The midden is a full account of what it eats."}
    - {name: fresh scuffle, at: FIRST PLACE, also: [scuffle, prints, tracks], kind: tracks, when: [alone], look: "The fresh scuffle is one rabbit standing its ground, and then very much not."}
    - {name: hollow stump, at: FIRST PLACE, also: [stump, log], kind: root, when: [alone], look: "The hollow stump has been clawed at for a long time, by something that then went home."}

  clues:
    - id: holed-up
      fact: "{hothead} is alive, and stuck fast in the hollow stump."
      when: [alone]
      sources:
        - {search: hollow stump, text: "Far up inside it, somebody's teeth are chattering. It is {hothead}, and {hothead.he} cannot get out."}
        - {look: fresh scuffle, text: "There is no blood. The last leap is aimed at the hollow stump, and nothing has come out of it since."}
    - id: haunt
      fact: The FOE does most of its killing at FIRST PLACE.
      about: [where, hunt, taken]
      sources:
        - {look: empty places, text: "They have one thing in common. Every one of them liked to feed at FIRST PLACE."}
        - {ask: chief, text: "FIRST PLACE, nearly always. I tell them, and they say that the feeding is good there. It is. Nobody eats it."}
    - id: flaw
      fact: Once the FOE is after a rabbit, it looks at nothing else.
      about: [weakness, escape, away, how]
      sources:
        - {press: survivor, text: "It hit a gatepost. That's how I got away. Once it has you in its eye, it doesn't see anything else at all."}
        - {ask: hothead, text: "Ask {survivor}, who won't tell you. It went smack into a gatepost, chasing {survivor.him}. It never looks at anything but the rabbit."}
    - id: beat
      fact: It goes home by SECOND PLACE, and lies up at LAST PLACE.
      about: [where, live, go, lair]
      when: [round]
      sources:
        - {look: killing ground, text: "It leaves the same way every time, heavier: by SECOND PLACE, towards LAST PLACE."}
        - {ask: watcher, text: "Here, then SECOND PLACE, then bed at LAST PLACE. You could set your moult by it."}
    - id: pit
      fact: The rotten lid would bear a rabbit, and nothing that came down on it hard.
      when: [means]
      sources:
        - {look: rotten lid, text: "It bears you, just. With the earth dug from under one side, it would not bear anything that pounced."}
        - {notice: SECOND PLACE, text: "Its own track swerves round the rotten lid. It knows, when it is looking."}
    - id: cage
      fact: The baited cage would still shut, and has a gap at the back that would pass a rabbit.
      when: [means]
      sources:
        - {look: baited cage, text: "Only a bramble holds the door up. At the back one wire has rusted out: room for a rabbit, and no more. Men take what they catch a long way off."}
        - {ask: hothead, text: "That door's only held by a bramble. And look, I can get out at the back. Nearly. Pull."}
    - id: cost
      fact:
        - {text: "The FOE has three young at LAST PLACE, and no mate.", when: [mother]}
        - {text: "The FOE kills ten rats for every rabbit, and the rats are waiting for it to go.", when: [bulwark]}
      when: [den]
      deed: "{hero} went to the door of the FOE, and learned what its end would cost."
      sources:
        - look: dark lair
          text:
            - {text: "Three small faces come to see if you are supper. One falls over. There is no second grown scent here, and has not been for a month.", when: [mother]}
            - {text: "All round it, just out of reach, the ground is riddled with rat runs. Every one stops short, on the side towards {home}.", when: [bulwark]}
        - look: midden
          text:
            - {text: "The newest bones have been chewed by very small teeth, three sets. It is feeding young, alone, and eating nothing itself.", when: [mother]}
            - {text: "There are rabbits in it. For each there are ten rats. Nothing else stands between them and {home}.", when: [bulwark]}

  answers:
    - {like: "Where does it hunt? Where were they taken?", clue: haunt}
    - {like: "Has it a weakness? How did you get away? How can it be beaten?", clue: flaw}
    - {like: "Where does it live? Where does it sleep? Which way does it go?", clue: beat}
    - {like: "Can a rabbit kill it? Could we fight it?", text: "Not with teeth. If it is done, the country will have to do it."}
    - {like: "How many has it taken? How long has it been here?", text: "Five, in a year. That is the ones that are known."}
    - {by: hothead, like: "Why do you hate it? Whom did you lose?", text: "We were racing. I won. That's all. I won."}

  beats:
    - id: reckoning
      at: home
      text: So you mean to THE GOAL. It is not a thing that rabbits say.
      scene: "{chief} goes and looks at the empty places. {survivor} has stopped chewing. {hothead} has come to stand beside you."
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 8: learn where the FOE hunts, and how anybody ever got away from it."
      ways: [{id: reckoned, needs: [haunt, flaw], to: round}]
    - id: round
      at: FIRST PLACE
      hour: dawn
      cast: {hothead: you}
      text: "{hothead} is coming, and it is no use saying anything."
      task: "Your goal, 2 of 8: learn its round."
      scene: This is the killing ground. {hothead} has gone quiet.
      ways: [{id: tracked, needs: [beat], to: caught-out}]
    - id: caught-out
      at: FIRST PLACE
      cast: {watcher: gone}
      text: The crow goes up. It is early, and it is coming, and {hothead} has turned to face it with every hair on end. Behind you is a narrow crack.
      shut_in: Not without {hothead}.
      task: "Your goal, 3 of 8: get {hothead} out of sight."
      ways:
        - {id: talk-down, do: "talk {hothead} into hiding", like: ["tell them to hide", "calm my friend", "say not yet"], folk: [hothead], move: speak-plainly, demand: "{hothead} wants your word that it will not be let off.", text: "\"Not yet,\" you say, and it is the yet that does it. It passes so close that you see a burr in its coat.", miss: {text: "{hothead} shouts something. You both get into the crack with a length to spare, and it digs at you for an hour.", panic: 2, to: means}, to: means}
        - {id: shove, do: "shove {hothead} into the narrow crack", like: ["drag them into cover", "hide in the crack", "pull my friend down"], things: [narrow crack], move: sneak, text: "You sit on {hothead.his} head until it has gone by. It never turns.", miss: {text: "A foot is left sticking out, and it is yours. You get it back, most of it unhurt.", panic: 2, to: means}, to: means}
        - {id: draw-off, do: "draw it off", like: ["run to distract it", "lead it away", "make it chase me"], move: bolt, text: "It is true. It sees nothing but you, and goes through a thorn bush that you went round.", miss: {text: "It is faster than it looks from behind. You lose it, and some fur, and all your dignity.", panic: 2, to: means}, deed: "{hero} drew the FOE off {hothead}.", favour: [hothead], to: means}
    - id: means
      at: SECOND PLACE
      task: "Your goal, 4 of 8: find something on its way home that could do what you cannot, and make it ready."
      scene: Its track goes through here, between a rotten lid and a baited cage.
      ways:
        - {id: by-pit, do: "undermine the rotten lid", like: ["dig under the boards", "weaken the lid", "make a pit trap"], things: [rotten lid], needs: [pit], locked: "You would want a good look at it first.", move: dig, text: "You dig until it creaks when a leaf lands on it.", miss: {text: "It nearly has you instead. But it is hanging by a splinter now.", panic: 1, sets: [pitted], to: alone}, sets: [pitted], to: alone}
        - {id: by-cage, do: "gnaw the bramble on the baited cage", like: ["set the cage", "ready the trap", "free the door"], things: [baited cage], needs: [cage], locked: "You would want to know how it works first.", text: "You leave one thread of it. Anything that goes in fast will bring the door down.", to: alone}
    - id: alone
      at: FIRST PLACE
      cast: {hothead: gone}
      text: You sleep beside the trap, and wake alone. {hothead} has gone back to FIRST PLACE, to be first.
      task: "Your goal, 5 of 8: find {hothead} before it does."
      scene: There is a fresh scuffle on the killing ground, and a hollow stump with claw marks all round it.
      ways:
        - {id: call-out, do: "talk {hothead} out of the hollow stump", like: ["call my friend out", "say that it has gone", "coax them out"], needs: [holed-up], locked: "You would have to know where {hothead} is.", move: speak-plainly, demand: "{hothead} wants it never to be mentioned.", text: "{hothead} comes out backwards. \"I ran,\" {hothead.he} says. \"I had it all ready to say, and I ran.\"", miss: {text: "{hothead} comes out in {hothead.his} own time, and will not look at you.", grudge: [hothead], to: den}, to: den}
        - {id: dig-out, do: "dig under the hollow stump", like: ["dig them out", "open the stump"], things: [hollow stump], needs: [holed-up], locked: "You would want a reason.", move: dig, text: "{hothead} is wedged like a cork, and has been crying. Neither of you has noticed.", miss: {text: "The stump goes over, with {hothead} in it. It is one way.", panic: 1, to: den}, to: den}
    - id: den
      turn: true
      at: LAST PLACE
      cast: {hothead: you}
      text: It will not come to a trap by itself. Somebody must go to its door, and be seen.
      task: "Your goal, 6 of 8: go to its door, and see how it lives."
      scene: It is out. There is a dark lair, and a midden, and time to look.
      ways: [{id: seen, needs: [cost], to: chase}]
    - id: chase
      at: LAST PLACE
      text: "\"It makes no difference,\" says {hothead}. Then the light changes behind you, and it has come home."
      shut_in: It has seen you. There is only one way to go now, and that is fast.
      task: "Your goal, 7 of 8: lead it to the trap."
      ways:
        - {id: flat-out, do: "run for the trap", like: ["lead it to the pit", "lure it to the cage", "make it chase me", "bolt"], move: bolt, text: "You have never run so well, and you will never be able to tell anybody how.", go: SECOND PLACE, miss: {text: "It rakes you once, in the last ten hops, and that is what keeps its eyes on you.", panic: 2, go: SECOND PLACE, to: mercy}, to: mercy}
        - {id: lame, do: "sham lame, and keep just ahead", like: ["pretend to be hurt", "limp away", "act as bait"], move: resist-panic, text: "You hop on three legs, the whole way, with its breath on the fourth.", go: SECOND PLACE, miss: {text: "Half way there you stop shamming, and only run. It follows just the same.", panic: 2, go: SECOND PLACE, to: mercy}, to: mercy}
    - id: mercy
      at: SECOND PLACE
      text:
        - {text: "You go over the rotten lid like a leaf. It does not. It is down there now, unhurt, with one board hanging where it could climb, if a rabbit pushed it.", when: [pitted]}
        - {text: "In at the door and out at the back, and the door comes down. It is in there now, with the catch where a rabbit could reach it.", when: [not pitted]}
      deed: "{hero} led the FOE into a trap at SECOND PLACE."
      task: "Your goal, 8 of 8: settle what becomes of it."
      ask: It looks at you. It has never had to before. What do you do?
      ways:
        - {id: leave-it, do: "leave it there", like: ["walk away", "let it die", "finish it", "take my revenge"], price: "what you saw at its door", text: "You look for as long as you need to. It is not as long as you had thought.", to: ended}
        - {id: terms, do: "free it, on its oath to hunt elsewhere", like: ["make a bargain", "let it go if it promises", "offer terms", "spare it"], price: "{hothead} will not forgive you, and some other warren pays", text: "It takes a long time to answer, having never spoken to food. But it swears.", to: sworn}
        - {id: hungry, do: "keep it there three days, and then let it out", like: ["teach it a lesson", "frighten it", "make it wait"], price: "it stays, and it will know you", text: "All {home} comes out to look at it, kits and all. On the third night you let it go.", to: humbled}

  chosen_by:
    leave-it: ["I turn my back and leave it to starve", "You showed us no mercy, and you get none", "It can rot in there",
      "I came for vengeance and I will have it", "I let the trap do its work", "That is for the ones you took",
      "I go home without lifting a paw", "No pity. It stays where it is"]
    terms: ["Swear never to touch my warren and you go free", "I release it, in return for a promise",
      "Leave this country for good and I will let you out", "I show it mercy, on conditions", "I strike a deal with the beast",
      "Your life for your word", "I open the trap once it has vowed to go away", "Hunt somewhere else, and we are quits"]
    hungry: ["It can stew for a few days first", "I let it go hungry a while before I free it",
      "Three nights in there will teach you manners", "I fetch the warren to come and laugh at it", "I want it humbled, not dead",
      "I keep it prisoner for a time", "You will be let out when you have learned to be afraid", "A good fright, and then it may go"]

  endings:
    - id: ended
      result: won
      text: You set out to THE GOAL, and it is done.
      deed: "{hero} made an end of the FOE."
      home:
        - {text: "They feed at FIRST PLACE again. For three nights there is a thin calling from LAST PLACE, and then there is not.", gentle: "They feed at FIRST PLACE again. Three young ones are seen leaving LAST PLACE, much too small for it.", when: [mother]}
        - {text: "They feed at FIRST PLACE again. Within the week there are rat droppings in the store.", when: [bulwark]}
      heard: I said that it could not be done. I did not think to ask whether it should.
      favour: [hothead, survivor]
      safety: 2
      food: -1
    - {id: sworn, result: won, text: "It goes, and does not look round.", deed: "{hero} had the FOE in a trap, and let it go on its oath.", home: "Nobody is taken, that week or the next. {hothead} has moved to the far end of the warren.", heard: "On its oath. Well, it is more than anybody has had from one before.", grudge: [hothead], safety: 1, thread: "The FOE has sworn to {hero} to hunt elsewhere."}
    - {id: humbled, result: won, text: "It is never quite so terrible again.", deed: "{hero} kept the FOE three days in a trap, for all {home} to see.", home: "{survivor} has been out to feed, right to the far edge.", heard: "It will be back. But I saw it scratch a flea, and I shall always have that.", favour: [survivor], custom: "Every kit is taken once to see where the FOE was caught.", thread: "The FOE knows {hero} by smell."}
    - {id: abandoned, result: lost, text: "Not this time. It will never know.", deed: "{hero} let go of THE AIM.", thread: "{hero} still means to ONES GOAL."}
