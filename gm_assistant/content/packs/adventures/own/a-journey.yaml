# The pattern for going a long way to see something. The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Journey
  setting: anywhere
  shape: pilgrimage
  aim: SHORT AIM
  about: The player wants to go further than rabbits go. An old rabbit who claims to have been there comes too, and never has.

  cast:
    - id: teller
      about: who has always said that it was like this, and like that
      age: old
      says:
        - {text: "Oh, I have been. Did I never tell you? Sit down.", when: [not owned]}
        - {text: "I told it so often that I could smell it. I should have liked to know if I was right.", when: [owned]}
      guarded: It was a long time ago, and things get moved.
    - id: chief
      about: who would rather that nobody went anywhere
      role: chief
      says: There is grass here. I have never understood what else there is supposed to be.
    - id: host
      about: whose warren takes its toll in stories
      looks: round, attentive stranger
      says: Nothing ever happens here, you see. We have worked very hard at it.
    - id: bird
      about: who really has been everywhere
      animal: gull
      at: FIRST PLACE
      meet: A gull is standing about, a long way from anything that suits it.
      says: Far? Is nothing far. Is only you have no wings.

  truths:
    - {id: borrowed, text: "{teller} had the story from a littermate, who went and did not come back."}
    - {id: invented, text: "{teller} made it up, one bad winter, to keep some kits alive until morning."}

  things:
    - {name: story wall, at: home, also: [wall, scratches, map], kind: earth, look: "The story wall is where {teller} scratches the journey, whenever it is told."}
    - {name: last mark, at: FIRST PLACE, also: [mark, post, boundary], kind: stone, when: [edge], look: "The last mark is where every rabbit of {home} has chinned, and turned round."}
    - {name: black water, at: SECOND PLACE, also: [water, ditch, channel], kind: ditch, when: [water], look: "The black water is six lengths across, and in no story that you ever heard."}
    - {name: floating board, at: SECOND PLACE, also: [board, plank, raft], kind: ground, when: [water], look: "The floating board is nosing at the edge, like something that wants to be let in."}
    - {name: dry hollow, at: SECOND PLACE, also: [hollow, shelter, bed], kind: hole, when: [night], look: "The dry hollow would hold two. {teller} has been scratching in the floor of it."}
    - {name: long rise, at: LAST PLACE, also: [rise, slope, climb], kind: ground, when: [climb], look: "The long rise has three false tops, that you can see."}
    - {name: sheltered gully, at: LAST PLACE, also: [gully, cleft], kind: ditch, when: [climb], look: "The sheltered gully goes off sideways, and looks as if it had thought better of it."}
    - {name: telling stone, at: SECOND PLACE, also: [stone], kind: stone, when: [strangers], look: "The telling stone has a scratch for every story that has been paid."}
    - {name: disused run, at: SECOND PLACE, also: [run, tunnel], kind: hole, when: [strangers], look: "The disused run has a cobweb over it, and a draught from the far side."}

  clues:
    - id: any-truth
      fact: The strangers will take any story, however small, so long as it happened.
      when: [strangers]
      sources:
        - {look: telling stone, text: "The deepest scratch is for a rabbit who once nearly sneezed. It need not be large. It need only have happened."}
        - {ask: host, text: "Oh, anything. We had a lovely one about a wet foot. It is only the grand ones that we have to send back."}
    - id: road
      fact: The story says to begin at FIRST PLACE, and keep straight on.
      about: [way, where, how, get]
      sources:
        - {ask: teller, text: "You go to FIRST PLACE, and keep straight on, and it is dry underfoot the whole way. You can't miss it."}
        - {look: story wall, text: "It starts at FIRST PLACE, and goes straight on. It has been drawn a great many times, and never twice the same length."}
    - id: bearing
      fact: It can be seen from beyond LAST PLACE, and the way is by SECOND PLACE.
      about: [way, where, far, get]
      when: [edge]
      sources:
        - {ask: bird, text: "Straight on? Who says straight on? Is by SECOND PLACE, then LAST PLACE, then up. From top, you see."}
        - {notice: FIRST PLACE, text: "The wind has something in it that you have no name for. It comes by SECOND PLACE, from beyond LAST PLACE. That is not straight on."}
    - id: stranger-here
      fact: "{teller}'s scent is on the near side of the last mark, and has never been on the far side."
      when: [edge]
      sources:
        - {look: last mark, text: "{teller} has chinned it more than anybody, years deep. All of it is on this side."}
        - {press: teller, text: "I came as far as this very often. To think about the rest. To remember it, I mean."}
    - id: floats
      fact: The floating board would carry two rabbits, and the wind is the right way.
      when: [water]
      sources:
        - {look: floating board, text: "You put a paw on it, and it pushes back. It would carry two, and the wind is blowing across."}
        - {search: black water, text: "Everything that falls in on this side fetches up on that. So would the floating board, with two on it."}
    - id: never
      fact:
        - {text: "{teller} never went. The story was a littermate's, who went again and did not come back.", when: [borrowed]}
        - {text: "{teller} never went, and made it all up to keep some kits awake through a killing frost.", when: [invented]}
      about: [truth, lie, really, been]
      when: [night]
      sources:
        - press: teller
          text:
            - {text: "It was my sister who went. She came back and told me, and went again, and I would not go with her. It was all I had of her, so I wore it.", when: [borrowed]}
            - {text: "It was the great frost. There were six kits, and if they slept they would not wake. I had to say something. Then they asked for it again.", when: [invented]}
        - look: dry hollow
          text:
            - {text: "It is the journey, and the rabbit making it has a bent ear. So had {teller}'s sister, who went away. {teller} never went at all.", when: [borrowed]}
            - {text: "It is six kits in a ring, in a frost, and one rabbit talking. There is no journey in it. There never was one.", when: [invented]}
    - id: easier
      fact: The sheltered gully comes out at the top.
      when: [climb]
      sources:
        - {look: sheltered gully, text: "The air that comes down it has the new smell. It goes all the way, by easy stages."}
        - {notice: LAST PLACE, text: "Things with short legs go up by the sheltered gully. It comes out at the top."}

  answers:
    - {like: "Which way is it? How do I get there? Where do we start?", clue: road}
    - {like: "How far is it? How long will it take?", text: "Three days, in the story. It was two when the story was younger."}
    - {by: teller, like: "What is it like? What did you see there?", when: [not owned], text: "Big. And it shines, and there is a noise like everybody you ever knew, asleep."}
    - {by: bird, like: "What is it like? Have you seen it?", text: "Is all right. Is not much to eat."}
    - {like: "Have you really been there? Did you make it up? Are you lying?", clue: never}
    - {by: teller, like: "Are you tired? Can you go on? Do you want to go back?", when: [edge], text: "I am saving my breath for when we get there."}

  beats:
    - id: hearsay
      at: home
      text: So you mean to THE GOAL. Only one rabbit in {home} has ever claimed to.
      scene: That is {teller}, who is at the story wall, telling it now.
      deed: "{hero} made THE AIM."
      task: "Your goal, 1 of 8: learn the way."
      ways: [{id: heard-it, needs: [road], to: guide}]
    - id: guide
      at: home
      text: "\"But you must take {teller}, to show you!\" says everybody. {teller} has gone rather still. {chief} says that it is too far for old legs."
      task: "Your goal, 2 of 8: set out."
      ways:
        - {id: invite, do: "ask {teller} to come", like: ["invite the old one", "persuade them to guide me", "take them along"], folk: [teller], move: speak-plainly, demand: "{teller} wants your word that you will not laugh, whatever happens.", text: "{teller} looks round at all the faces. \"I should like to see it again,\" {teller.he} says.", miss: {text: "{teller} says no, and is cheered out of the door by kits who have not heard.", to: edge}, favour: [teller], to: edge}
        - {id: go-alone, do: "set out alone", like: ["slip away", "leave without them", "go by myself"], text: "You have gone fifty hops when there is a wheezing behind you. \"You would only get lost,\" says {teller}.", to: edge}
    - id: edge
      at: FIRST PLACE
      cast: {teller: you}
      task: "Your goal, 3 of 8: find the way on from the edge of what is known."
      scene: Here is the last mark. Straight on, there is nothing but a wall of nettles. {teller} says that they are new.
      ways: [{id: steered, needs: [bearing], to: strangers}]
    - id: strangers
      at: SECOND PLACE
      cast: {bird: gone, host: SECOND PLACE}
      task: "Your goal, 4 of 8: get by the warren that holds the way."
      scene: >-
        There are rabbits here who have never heard of {home}. One, {host}, sits in the path by a telling stone. "Travellers
        pay a story," {host.he} says. "A true one. We can tell." {teller} has got behind you. Off to one side is a disused run.
      ways:
        - {id: own-tale, do: "tell {host} a true story", like: ["tell them about home", "pay with a story", "say why I am travelling"], folk: [host], move: speak-plainly, demand: "{host} wants the end of it, on your way back.", text: "You tell them why you came. It is not much of a story, and they listen as if it were rain after drought.", miss: {text: "You improve it a little, and they can tell. You are shown out by the far side, at a run.", panic: 1, to: water}, to: water}
        - {id: small-tale, do: "tell them about breakfast", like: ["tell something small and true", "say something ordinary"], needs: [any-truth], locked: "You would have to know what they count as a story.", text: "There is a hush. \"Clover,\" says {host}, and they all sigh. You are passed through like royalty.", to: water}
        - {id: go-under, do: "creep through the disused run", like: ["sneak past them", "go round by the tunnel"], things: [disused run], move: sneak, text: "You go under the whole warren, with {teller} holding your tail, and hear somebody being born.", miss: {text: "It comes up in their nursery. You leave by the far side, with a doe behind you.", panic: 2, to: water}, to: water}
    - id: water
      at: SECOND PLACE
      deed: "{hero} went beyond the last mark of {home}."
      task: "Your goal, 5 of 8: get the two of you over the black water."
      cast: {host: gone}
      text: Dry underfoot the whole way, the story says. There is black water right across the path, with a floating board in it.
      ways:
        - {id: raft, do: "ride the floating board", like: ["float across", "use the plank as a boat", "get on the board"], things: [floating board], needs: [floats], locked: "You would want to know that it will bear.", text: "It turns round twice, and {teller} keeps {teller.his} eyes shut, and then there is a bump.", deed: "{hero} crossed water on a board.", to: night}
        - {id: swim, do: "swim the black water", like: ["wade across", "paddle over", "jump in"], things: [black water], move: resist-panic, text: "It is so cold that it feels like a noise. You get {teller} over by the scruff.", miss: {text: "You both go under, and come up a good way down, on the right side by luck.", panic: 2, to: night}, to: night}
    - id: night
      at: SECOND PLACE
      hour: night
      text: You lie up in a dry hollow. {teller} has not said a word since the water, and is scratching at the floor.
      task: "Your goal, 6 of 8: find out what is the matter with {teller}."
      ways: [{id: confessed, needs: [never], to: owned}]
    - id: owned
      turn: true
      at: LAST PLACE
      hour: dawn
      text: "\"So now you know,\" says {teller}. \"And every kit in {home} has grown up on it, and you will go back and tell them what it is really like.\" In the morning {teller.he} is lame, and comes on anyway."
      deed: "{hero} learned that {teller} had never made the journey."
      task: Go on, as far as there is.
      ways: [{id: came, at: LAST PLACE, to: climb}]
    - id: climb
      at: LAST PLACE
      text: Two days beyond anywhere, the ground goes up in a long rise, with a sheltered gully to one side. {teller} sits down at the bottom. "You go. Tell me about it."
      task: "Your goal, 7 of 8: get to the top."
      ways:
        - {id: by-gully, do: "take {teller} up the sheltered gully", like: ["go up the gully together", "use the easy way"], things: [sheltered gully], needs: [easier], locked: "It may go nowhere. You would have to look.", text: "It takes all day, ten hops at a time.", sets: [together], favour: [teller], to: sight}
        - {id: by-shoving, do: "push {teller} up the long rise", like: ["carry the old one", "help them climb", "we go together"], move: resist-panic, text: "You get your head under {teller.him} and think about nothing, for three false tops.", sets: [together], favour: [teller], miss: {text: "At the second top {teller.he} can do no more, and you go on alone.", panic: 1, to: sight}, to: sight}
        - {id: by-myself, do: "climb the long rise alone", like: ["go on by myself", "leave them to rest", "run to the top"], text: "It is easy, with only yourself. You wish that it were harder.", to: sight}
    - id: sight
      at: LAST PLACE
      text:
        - You set out to THE GOAL, and here you are. It is nothing like the story. It is greyer, and goes on longer, and takes no notice of you at all. You would not have missed it for your life.
        - {text: "\"Oh,\" says {teller}. \"I had the noise right.\"", when: [together]}
        - {text: "When you come down, {teller} looks at your face, and does not ask.", when: [not together]}
      deed: "{hero} went further than any rabbit of {home}, and made good THE AIM."
      task: "Your goal, 8 of 8: settle what you will tell them at home."
      ask: "\"What shall you say?\" says {teller}."
      ways:
        - {id: truly, do: "tell it as it is", like: ["tell the truth", "say what I really saw"], price: "they will know that {teller} never went", text: "\"Yes,\" says {teller}. \"It deserves that.\"", to: true-tale}
        - {id: kindly, do: "say that it is just as {teller} said", like: ["keep the secret", "lie for them", "back up the story"], price: "you can never tell anybody what you saw", text: "{teller} goes over it with you on the way down, so that you will have it right.", to: old-tale}
        - {id: leave-there, do: "let {teller} stay here", like: ["leave them here", "say that they stayed"], price: "{home} loses {teller}", text: "\"I could, couldn't I?\" says {teller}. \"Say that I liked it too much to leave again.\"", to: stayed}

  chosen_by:
    truly: ["I shall say exactly what I saw", "They deserve the real thing", "No more fibs. I describe it honestly",
      "I will tell them that it is grey and huge", "The truth, even though it shames you", "I give the warren a true account",
      "I cannot lie about something like this", "They must hear how it really is"]
    kindly: ["I will say that you were right about everything", "Your secret is safe with me",
      "I tell them that it shines, just as in the tale", "Nobody need ever know", "I keep the old story alive",
      "I fib, to spare an old rabbit's pride", "It was exactly as you always said", "Let the kits keep their story"]
    leave-there: ["You could stay here, you know", "I go home alone and leave the old one with the view",
      "End your days here, where the story ends", "I shall say that you would not come away",
      "Stay, and I will tell them that you were happy", "We say goodbye on the hilltop", "You need never face them. Remain here",
      "I leave my companion at the journey's end"]

  endings:
    - {id: true-tale, result: won, deed: "{hero} brought home the truth of the journey, and it was the end of {teller}'s story.", home: "They make you tell it every night. {teller} sits at the back, and after a week begins to put you right.", heard: "Grey, and takes no notice. I could have had that here. Tell it again.", custom: "A story is begun by saying whether the teller was there."}
    - {id: old-tale, result: won, deed: "{hero} came home from the journey, and said that it was all just as {teller} had told it.", home: "It shines, you tell them. Sometimes, alone, you try to remember the grey.", heard: "Just as we were always told. Well, that is a comfort. You look as if it were not.", favour: [teller], thread: "{hero} is keeping a secret of {teller}'s."}
    - {id: stayed, result: won, deed: "{hero} left {teller} at the far end of {teller.his} own story.", home: "The kits take it well. They had always supposed that {teller} would go back one day.", heard: "Stayed? At that age? I hope that somebody does as much for me.", leaves: [teller], favour: [teller]}
    - {id: abandoned, result: lost, text: "Not this time. It will still be there.", deed: "{hero} let go of THE AIM.", thread: "{hero} still means to ONES GOAL."}
