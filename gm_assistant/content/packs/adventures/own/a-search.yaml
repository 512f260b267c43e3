# The pattern for "I want to find my brother". The words in capitals are fitted to the goal and the setting.
adventure:
  title: A Search
  setting: anywhere
  shape: search
  aim: SHORT AIM
  about: Somebody dear is missing. The trail is good for three stages, and at the end they have a reason for not having come home.

  cast:
    - id: sought
      about: who is looked for
      looks: travel-worn rabbit
      says:
        - {text: "I thought nobody would come. I had got used to thinking it.", when: [lamed]}
        - {text: "I can't come. I gave my word to somebody who kept theirs.", when: [beholden]}
    - id: host
      about: who took the lost one in
      looks: old white-eyed hermit
      meet: An old rabbit with white eyes, {host}, turns an ear towards you.
      says:
        - {text: "That leg wants a moon's rest. Or four good friends.", when: [lamed]}
        - {text: "I never asked {sought.him} to stay. I only never asked {sought.him} to go.", when: [beholden]}
    - id: witness
      about: who saw them go, and has never said
      seasoned: true
      says: I hardly knew {sought}. I don't know why you ask me.
      guarded: It was dark, and it was a long time ago, and it would not bring anybody back.
    - id: toller
      about: who holds the way, and robbed them
      animal: rat
      says: Everybody pays. It's what makes it fair.
    - id: gossip
      about: who sees everybody go by
      animal: wren
      at: FIRST PLACE
      meet: A wren is scolding, in case it should be needed.
      says: Rabbits! You all look like the same rabbit.

  truths:
    - {id: lamed, text: "{sought} is too lame to travel, and too proud to send word."}
    - {id: beholden, text: "{sought} owes a life to {host}, who has gone blind."}

  things:
    - {name: old bed, at: home, also: [bed, bedding, burrow], kind: hole, look: "The old bed has been left as it was."}
    - {name: rubbish heap, at: SECOND PLACE, also: [heap, rubbish, takings], kind: ground, when: [toll], look: "The rubbish heap is everything that anybody has paid."}
    - {name: trodden paths, at: LAST PLACE, also: [paths, path, trails], kind: tracks, when: [casting], look: "The trodden paths go every way, and all come back to the middle."}
    - {name: nibbled patch, at: LAST PLACE, also: [patch, stalks], kind: ground, when: [casting], look: "The nibbled patch has been cut, and not eaten."}
    - {name: old form, at: FIRST PLACE, also: [form, hollow, bed], kind: hole, look: "Somebody lay up in this old form for a day or two, and did not sleep much."}
    - {name: snagged fur, at: SECOND PLACE, also: [fur, tuft], kind: fur, when: [onward], look: "The snagged fur is a colour that you would know anywhere."}
    - {name: second set of prints, at: SECOND PLACE, also: [prints, tracks, footprints], kind: tracks, when: [onward], look: "The second set of prints is broad, slow and old."}
    - {name: hidden door, at: LAST PLACE, also: [door, hole, burrow, entrance], kind: hole, when: [door], look: "The hidden door has been packed with dead stalks, by somebody who is good at it."}
    - {name: small bones, at: FIRST PLACE, also: [bones, skull], kind: ground, when: [false-trail], look: "The small bones are clean, and have been here for some time."}
    - {name: rusted wire, at: FIRST PLACE, also: [wire, snare], kind: ground, when: [false-trail], look: "The rusted wire was a snare once."}

  clues:
    - id: not-theirs
      fact: The bones at FIRST PLACE are not {sought}'s.
      when: [false-trail]
      sources:
        - {search: small bones, text: "You make yourself turn the skull over. It has a squirrel's teeth. {witness} sits down."}
        - {search: rusted wire, text: "It is bitten through, and the fur in the break is {sought}'s. Whoever died here, {sought.he} got away."}
    - id: meant-back
      fact: "{sought} meant to be back by morning."
      sources:
        - {look: old bed, text: "There is a dry dandelion tucked under it, put by for breakfast. {sought} did not mean to be long."}
        - {ask: witness, text: "Not run away. Never that. {sought.he} meant to be back by morning. So I should think, I mean."}
    - id: errand
      fact: "{sought} went to FIRST PLACE in {witness}'s stead, and {witness} has never told."
      about: [why, where, go, night, saw]
      deed: "{hero} learned that {sought} had gone out in {witness}'s place."
      sources:
        - {press: witness, text: "It was my turn to scout FIRST PLACE. I said that I had a thorn in my foot. I had no thorn."}
        - {search: old bed, text: "Under the old scent is a newer one, many nights of it: {witness} comes here. Scratched in the floor is the turn for scouting FIRST PLACE, with {witness.his} mark rubbed out, and {sought}'s put in."}
    - id: sore-point
      fact: The rat has no pack. It does all the voices itself.
      when: [toll]
      sources:
        - {look: rubbish heap, text: "There is one bed in it, and one set of tooth marks. The rest of the lads are a tin that it squeaks into."}
        - {notice: SECOND PLACE, text: "The other rats only ever squeak when this one has its head down. There is nobody else."}
    - id: carried
      fact: Somebody at LAST PLACE gathers food for two, and takes it to a hidden door.
      when: [casting]
      sources:
        - {look: nibbled patch, text: "It is taken away by the mouthful, enough for two, and a stalk has been dropped every few hops."}
        - {search: trodden paths, text: "All but one are for show. That one has been walked by somebody carrying food for two."}
    - id: why-stay
      fact:
        - {text: "{sought}'s leg will never be right, and {sought.he} would not be a burden on {home}.", when: [lamed]}
        - {text: "{host} saved {sought}'s life, and would starve alone.", when: [beholden]}
      about: [why, stay, home, happened, word]
      when: [found]
      sources:
        - ask: sought
          text:
            - {text: "I got as far as the door, twice. Then I thought of them all slowing down for me, for ever, and being nice about it.", when: [lamed]}
            - {text: "I was three parts gone, and {host} fed me all one winter. Then {host.his} eyes went. What would you have done?", when: [beholden]}
        - ask: host
          text:
            - {text: "That leg is as good as it will get. {sought} would sooner be missed than be waited for.", when: [lamed]}
            - {text: "I fed {sought.him} for a winter, and {sought.he} has fed me ever since. I'd not last a week. I have never said so.", when: [beholden]}
    - id: passed
      fact: "{sought} was alive at FIRST PLACE, and went on towards SECOND PLACE."
      deed: "{hero} found the first trace of {sought}."
      sources:
        - {look: old form, text: "It still smells, very faintly, of {sought}. The way out is towards SECOND PLACE."}
        - {ask: gossip, text: "One like you? Lay there two days, sighing. Then off to SECOND PLACE, and good riddance."}
        - {notice: FIRST PLACE, text: "Under everything else there is one thread of {sought}. It leads towards SECOND PLACE."}
    - id: company
      fact: "{sought} met somebody at SECOND PLACE, and they went to LAST PLACE together."
      when: [onward]
      sources:
        - look: snagged fur
          text:
            - {text: "It was not shed. It was pulled. After it {sought} goes on three legs, leaning on somebody, to LAST PLACE.", when: [lamed]}
            - {text: "It is dull and dry: starved fur. Somebody brought food here, and then led the way to LAST PLACE.", when: [beholden]}
        - {look: second set of prints, text: "They come alone, and leave beside {sought}'s, very close, towards LAST PLACE."}
        - {notice: SECOND PLACE, text: "Two rabbits left here together, slowly, for LAST PLACE. One was {sought}."}

  answers:
    - {like: "Why did they go? Where were they going? Who saw them last?", clue: errand}
    - {like: "When did they go? How long has it been?", text: "Two seasons ago, on a night with no moon."}
    - {like: "Did anybody search? Has nobody looked?", text: "For three days, in the wrong direction."}
    - {by: toller, like: "Have you seen a rabbit? Did two rabbits come this way?", text: "Might have. Information's extra."}
    - {by: witness, like: "Why did you not say? Will you come with me?", when: [errand], text: "I meant to, the first day. Then it was the second day. Tell {sought.him} that I had no thorn."}
    - {by: sought, like: "I have missed you. I came to find you. Do you know me?", text: "You have got so big. Or I have got small. Come here."}
    - {like: "Why did you never come home? What happened to you?", clue: why-stay}

  beats:
    - id: last-seen
      at: home
      text: Nobody has seen {sought} for a long time, and nobody has ever said why {sought.he} went.
      scene: There is still the old bed. {witness} has heard what you mean to do, and has dropped a mouthful.
      deed: "{hero} set out to find {sought}."
      task: "The search, 1 of 8: learn where {sought} was going."
      ways: [{id: learned, needs: [errand], to: trace}]
    - id: trace
      at: FIRST PLACE
      task: "The search, 2 of 8: find some trace of {sought}."
      scene: There is an old form here, out of the wind.
      ways: [{id: traced, needs: [passed], to: false-trail}]
    - id: false-trail
      at: FIRST PLACE
      cast: {witness: you}
      text: >-
        There is a panting behind you. It is {witness}, who has never been this far, and who stops dead. Just off the path, by
        a rusted wire, are some small bones. "That's {sought.him}," says {witness}. "I knew. Let us go home."
      task: "The search, 3 of 8: find out whose bones they are."
      ways: [{id: not-so, needs: [not-theirs], to: onward}]
    - id: onward
      at: SECOND PLACE
      text: "{witness} will go back and say that there is hope. It is as far as {witness.he} can manage."
      cast: {witness: home}
      task: "The search, 4 of 8: learn what became of {sought} next."
      scene: Some snagged fur stirs at the height of a shoulder. Beside it is a second set of prints.
      ways: [{id: followed, needs: [company], to: toll}]
    - id: toll
      at: SECOND PLACE
      cast: {toller: SECOND PLACE}
      text: The trail goes on through one narrow place, and a rat is sitting in it, on a rubbish heap. "Toll," it says. "Or I call the lads."
      task: "The search, 5 of 8: get past the rat."
      ways:
        - {id: call-bluff, do: "tell the rat to call the lads", like: ["call its bluff", "say that it is alone", "say there are no lads"], needs: [sore-point], locked: "You would want to be sure of that first.", text: "There is a long pause. \"They're out,\" says the rat, and moves its tail.", to: casting}
        - {id: plead, do: "tell the rat about the search", like: ["persuade the rat", "ask to be let by", "pay the toll", "bargain with it"], folk: [toller], move: speak-plainly, demand: "The rat wants a mouthful of the best, on your way back.", text: "\"Nobody ever came looking for me,\" says the rat, and is busy with its whiskers while you go by.", miss: {text: "It takes its toll out of your ear, as you go past.", panic: 1, to: casting}, to: casting}
        - {id: rush, do: "rush past the rat", like: ["jump over it", "run through", "make a dash"], move: bolt, text: "You go over it like a gate. No lads come.", miss: {text: "It hangs on for twenty hops.", panic: 2, to: casting}, to: casting}
    - id: casting
      at: LAST PLACE
      task: "The search, 6 of 8: find where they live."
      scene: The scent is everywhere, and days old at most. There are trodden paths, and a nibbled patch, and no hole at all.
      ways: [{id: narrowed, needs: [carried], to: door}]
    - id: door
      at: LAST PLACE
      task: "The search, 7 of 8: get past the hidden door."
      text: The trail ends at nothing, until you see that the nothing is a hidden door. Behind it, somebody stops chewing.
      ways:
        - id: call
          do: call {sought} out
          like: [shout the name, say who I am, tell them I am a friend, plead to be let in]
          move: speak-plainly
          demand: A cracked voice wants to be told one thing that only {sought} would know about you.
          text: There is a silence, and then a voice that you know says, "Don't be stupid. It can't be."
          miss: {text: "They take you for a stoat's trick, and go out by the back. You run them down in the open.", panic: 1, to: found}
          to: found
        - id: dig-in
          do: dig through the hidden door
          like: [pull out the stalks, force a way in, open the door, go inside]
          things: [hidden door]
          move: dig
          text: The stalks come out in one plug, and you fall in after them, on top of somebody who says your name.
          miss: {text: "You bring the lintel down on three heads. One of them swears in a way that you know.", grudge: [host], to: found}
          to: found
    - id: found
      turn: true
      at: LAST PLACE
      cast: {host: LAST PLACE, sought: LAST PLACE}
      text:
        - It is {sought}, thinner and older, and for a while nobody says anything sensible.
        - {text: "Then you see the leg. It will not carry {sought.him} home, not at any pace that is safe.", when: [lamed]}
        - {text: "Then you ask when {sought.he} can start, and {sought.he} looks at {host}, who is blind, and eats what {sought} brings.", when: [beholden]}
      deed: "{hero} found {sought} alive, at LAST PLACE."
      task: Hear why {sought} never came home.
      ways: [{id: heard-out, needs: [why-stay], to: settling}]
    - id: settling
      at: LAST PLACE
      task: "The search, 8 of 8: settle where {sought} is to live."
      ask: "\"Well,\" says {sought}. \"Now what?\""
      ways:
        - id: both
          do: bring them both home
          like: [take both, everyone comes, bring the hermit too]
          price: two slow mouths for the warren to feed
          text: "{host} says that it is out of the question, and is ready before either of you."
          to: together
        - id: one
          do: take {sought} alone
          like: [leave the hermit, just the two of us, come home now]
          price: "{host} will not last long alone"
          text: "\"Go on,\" says {host}. \"I like the quiet.\" {sought} looks back until there is nothing to look at."
          to: parted
        - id: let-be
          do: let {sought} stay
          like: [leave them in peace, say goodbye, go back without]
          price: you go home as you came
          text: You stay the night, and tell all the news twice. It is easier to leave than you feared, and that is the worst of it.
          to: apart

  chosen_by:
    both: ["You are both coming with me", "There is room at home for two", "Nobody gets left behind",
      "We will take the old hermit along as well", "I lead the pair of them back, however slowly", "The warren can feed one more",
      "Pack up, the two of you", "I will not part them"]
    one: ["Only you. The hermit must manage", "I came for you and I am not leaving without you", "We leave the blind one behind",
      "Your family needs you more than this stranger does", "I take my own kin home and nobody else", "We cannot feed another. Come away",
      "Say your goodbyes to the hermit", "Just you and me, now"]
    let-be: ["Stay, if you are happy here", "It is enough to know that you are alive", "I go home by myself", "You belong here now",
      "I will not drag you away", "I leave the two of them as I found them", "I shall come and visit",
      "I nuzzle them farewell and turn for home"]

  endings:
    - {id: together, result: won, deed: "{hero} brought {sought} home, and blind {host} too.", home: "{sought} stands in the doorway and breathes in for a long time. Then {sought.he} asks {witness} how the foot is.", joins: [sought, host], favour: [sought, host], cast: {sought: you, host: you}, food: -1, crowding: 1}
    - {id: parted, result: won, deed: "{hero} brought {sought} home, and left {host} alone in the dark.", home: "{sought} is made much of, and saves a little from every meal without noticing.", joins: [sought], cast: {sought: you}, thread: "{host} is blind and alone at LAST PLACE."}
    - {id: apart, result: won, deed: "{hero} found {sought}, and let {sought.him} stay at LAST PLACE.", home: "They ask if you found anything. You say that you did. You tell {witness} the rest, who sleeps that night.", favour: [sought, host]}
    - {id: abandoned, result: lost, text: "You turn back. The trail will be colder next time.", deed: "{hero} turned back from the search for {sought}.", thread: "{sought} has not been brought home."}
