adventure:
  title: Three False Alarms
  setting: downland farm
  shape: mystery
  topics: [stoats]
  called_by: [peace, spring, summer, old-chief]
  retold:
    town edge:
      the far field: the playing field
      the barley: the churchyard
      the dew pond: the canal path
      barley stalks: ivy stems
      field drain: old gutter
      sheep trough: iron roller
      the cattle: the geese
      hoofmarks: boot marks
      lapwing: magpie
  aim: the false alarms
  about: >-
    Somebody stamps the alarm each night, and a yearling is blamed. It is done to clear the grazing for a banished doe
    with kits. Her nightly path has led a stoat towards a warren that has stopped heeding alarms.

  cast:
    - id: chief
      about: who banished the exile last autumn, and must judge the yearling
      role: chief
      says:
        - {text: "I have a warren that cannot sleep, and one name. Bring me a better.", when: [not stoat]}
        - {text: "A stoat. Last week I would have believed it.", when: [stoat, not hearing]}
        - {text: "They are all listening. Say what you have to say.", when: [hearing]}
      guarded: I was asleep, like everybody. Why do you look at my feet?
    - id: yearling
      about: who is blamed, and is hiding a small shame of {yearling.his} own
      stays: But {yearling} is not allowed past the door until this is settled.
      look: "{yearling} has very small feet, and something orange on one whisker."
      says:
        - {text: "I never. I can't even stamp properly. It comes out as a sort of pat.", when: [not stoat]}
        - {text: "If I stamp now they'll kill me before the stoat can.", gentle: "If I stamp now they'll never speak to me again.", when: [stoat]}
      guarded: Where was I? Nowhere. Just out. It's nothing to do with it.
    - id: sentry
      seasoned: true
      about: who keeps the night watch, and drove the exile out under orders
      role: sentry
      says: Three nights, three stamps, no enemy. Next time they'll roll over and go back to sleep.
      guarded: I watch the sky side. I can't have eyes everywhere.
    - id: exile
      about: banished for biting the chief; she has four kits in a drain, and no milk without good grass
      looks: thin grey doe
      sex: doe
      meet: Far back in the field drain, two eyes, and a set of teeth held ready. It is {exile}.
      says:
        - {text: "Come one hop nearer and I'll give you what I gave {chief}.", when: [not stoat]}
        - {text: "Four kits. I can carry one. You tell me which.", when: [stoat]}
      guarded: I hear a stamp, I go and eat. I've never asked whose foot it is.
    - id: bird
      about: who is up all night and resents it
      animal: lapwing
      at: the far field
      meet: A lapwing stalks about, red-eyed from want of sleep.
      says: Thump, thump, thump! Some of us have eggs.
    - id: stamper
      about: whoever it really is
      same_as: {by-sentry: sentry, by-chief: chief}
    - id: mother
      about: whose kit was lamed at the second alarm, and who cannot wait two days
      seasoned: true
      sex: doe
      says:
        - {text: "Two days! I could do it in two bites.", when: [not stoat]}
        - {text: "I'll not run for another stamp as long as I live.", when: [stoat]}
      guarded: Never mind what I lost. Ask that one what was so funny.

  truths:
    - {id: by-sentry, text: "{sentry} stamps. {sentry.he} drove {exile} out under orders, and has not slept well since."}
    - {id: by-chief, text: "{chief} stamps. {chief.he} cannot be seen to unsay a banishment, and would sooner lose {yearling}."}

  things:
    - name: yearling's scrape
      at: home
      also: [scrape, sleeping place, bed]
      kind: hole
      look: "{yearling} sleeps in a scrape by the draughty door. Something has been pushed down behind the bedding."
    - name: cracked roof
      at: home
      also: [roof, crack, ceiling, dust]
      kind: ceiling
      look: A crack runs along the roof, and has let down three little ridges of dust.
    - name: sheep trough
      at: the far field
      also: [trough, roller, drum]
      kind: vessel
      climb: From the top of the sheep trough you can see every hole in the warren. So could the stamper.
      look: The sheep trough lies on its side, hollow as a nut. One patch of its rust has been beaten bright.
      push: It booms. Far off, under the ground, you can feel the whole warren turn over and swear.
    - name: clover patch
      at: the far field
      also: [clover, patch, grazing]
      kind: plant
      properties: [food, portable]
      look: The clover patch is the best feed for a long way, and by custom it is kept for the warren's nursing does.
    - name: narrow trail
      at: the far field
      also: [trail, path, tracks, prints, run]
      kind: tracks
      when: [stranger]
      look: A narrow trail, one rabbit wide and used every night, leaves the clover and keeps to the low ground.
    - name: field drain
      at: the barley
      also: [drain, pipe, gutter, hole]
      kind: pipe
      when: [hideout]
      look: The field drain has been stopped half shut with barley stalks, from inside. Belly fur is caught on the rim.
      listen: Something in there is very small, and there are several of it.
    - name: small prints
      at: the barley
      also: [prints, tracks, footprints]
      kind: tracks
      when: [stoat]
      look: The small prints go in pairs, in bounds, exactly on top of {exile}'s own.
    - name: ditch mouth
      at: the far field
      also: [ditch, culvert, mouth, bank]
      kind: hole
      when: [stoat]
      look: All the low ground drains to one ditch mouth, under a loose bank. Anything that keeps out of sight must pass it.
    - name: trampled nest
      at: home
      also: [nest, nursery]
      kind: nest
      when: [rough-justice]
      look: The trampled nest lies just inside the main run, where everybody goes by in a hurry.
    - name: rolled bale
      at: the barley
      also: [bale, straw]
      kind: bale
      when: [doubling-back]
      look: The rolled bale was missed by the cart, and is wrapped in something slippery.
    - name: wild garlic
      at: the barley
      also: [garlic, ramsons]
      kind: strong herb
      when: [doubling-back]
      look: The wild garlic grows where the drain drips.
    - {name: trodden ring, at: the barley, also: [ring, circle], kind: tracks, when: [dry-trail, not hideout], look: "The trodden ring has one way in, and no way out."}
    - {name: leaning post, at: the barley, also: [post], kind: post, when: [dry-trail, not hideout], look: "The leaning post is all that is left of a fence."}

  clues:
    - id: outside
      fact: The stamps come from outside, from the direction of the far field.
      about: [stamp, alarm, hear, where, night, sound]
      sources:
        - {look: cracked roof, text: "All three ridges lie on the same side. Whatever shook them down was outside, towards the far field."}
        - {ask: sentry, text: "It wasn't in the runs at all. It came through the ground from the far field, with a ring to it."}
        - {notice: home, text: "You lay your jaw to the floor and remember it. It came from a long way off, from the far field, and it rang."}
    - id: innocent
      fact: "{yearling} did not do it. {yearling.he} was out stealing carrots on all three nights."
      about: [where, night, bed, out, do, alibi]
      deed: "{hero} found that {yearling} was guilty of nothing but carrots."
      sources:
        - {search: "yearling's scrape", text: "Three carrot tops, each a day staler than the last. No rabbit could fetch those and be back in time to stamp."}
        - {press: yearling, text: "Carrots! All right? I've a way in to some. Three nights running, and I never shared one."}
    - id: banished
      fact: Last autumn {chief} banished a doe called {exile}, and {sentry} drove her out.
      about: [before, once, banish, grudge, enemy, who, why]
      sources:
        - {ask: yearling, text: "They'll do me like they did {exile} last autumn. {chief} said the word, {sentry} did the chasing, and nobody's said her name since."}
        - {ask: chief, text: "I have shut the holes on one rabbit, and that was {exile}. {sentry} saw her off. The winter will have finished it."}
    - id: drum
      fact: The alarm is beaten on the sheep trough, by a grown rabbit who knows the warren's own signal.
      about: [stamp, thump, noise, night]
      sources:
        - {look: sheep trough, text: "The bright patch is the size of a grown hind foot. This is the drum, and the drummer knew the warren's own signal."}
        - {ask: bird, text: "On the sheep trough! A big one, from your own holes. Thump, and all the rest run home."}
    - id: stranger
      fact: While the warren hides, a nursing doe comes and eats the clover. She has worn a trail.
      about: [who, after, then, eat, else, see, why]
      deed: "{hero} learned that each alarm cleared the grazing for a stranger."
      sources:
        - {look: clover patch, text: "Yet it has been eaten to the root, on three nights when every rabbit was underground. A narrow trail leads away."}
        - {ask: bird, when: [drum], text: "Then the thin one comes and stuffs herself. Full of milk, she is. There's her narrow trail, look."}
        - {notice: the far field, text: "Under the smell of fright is another: a doe in milk, and none of yours. She comes by a narrow trail, after the rest have run."}
    - id: who
      fact: The stamper is {stamper}.
      about: [who, stamp, foot, rust]
      deed: "{hero} found out that the stamper was {stamper}."
      sources:
        - search: sheep trough
          text:
            - {text: "Inside, where the drummer waited, the grass is pressed flat facing outward, ears to the wind. Only one rabbit sits like that: {sentry}.", when: [by-sentry]}
            - {text: "The rim has been chinned, from sheer habit, by somebody who chins everything {chief.he} owns. It is {chief}'s mark.", when: [by-chief]}
        - {press: exile, text: "I looked back once. It was {stamper}, sitting by the sheep trough, keeping watch for me. I'd sooner not have known."}
        - {press: stamper, when: [stranger], text: "Yes. It's my foot. I found her in the thaw, all ribs, and I couldn't bring her in and I couldn't leave it."}
    - id: hooves
      fact: This stoat was once trodden on, and will not go among the cattle at the dew pond.
      about: [stoat, afraid, fear, weak, stop]
      when: [stoat]
      sources:
        - {look: small prints, text: "One forefoot is crooked, from an old crush. Wherever there are hoofmarks the prints go a long way round. It fears the cattle at the dew pond."}
        - {ask: exile, text: "It's lame. It got in among the cattle at the dew pond once, and it won't follow a scent there now."}
        - {ask: bird, text: "Old Crookfoot? Trodden on, at the dew pond. Faints at the sight of the cattle!"}
    - id: crush
      fact: "{mother}'s smallest kit was lamed in the rush at the second alarm. She had left it alone, to go and feed."
      about: [kit, nest, angry, why, hurt]
      when: [rough-justice]
      sources:
        - {look: trampled nest, text: "The whole warren went over it at the second alarm, and the smallest has not walked since. {mother}'s own prints are on top. She was out, and came last."}
        - {ask: mother, text: "They all went over my smallest, the second night. It drags a leg now. I'd only slipped out for a mouthful. I'd only just slipped out."}
    - id: thin-milk
      fact: The nursing does are short of milk, because their clover is always eaten before they get to it.
      about: [milk, clover, feed, hungry, mouthful]
      when: [crush]
      sources:
        - {ask: mother, text: "I'd not have had to go out, if there were any clover. It's kept for us, and every morning it's gone. After every alarm, now I think of it."}
        - {search: trampled nest, text: "The kits are thin, and there is not a scrap of the clover that is kept for nursing does. Somebody has been getting to it first."}
    - id: high-and-dry
      fact: A rabbit can jump on to the rolled bale, and a lame stoat cannot climb it.
      about: [bale, climb, high, safe]
      when: [doubling-back]
      sources:
        - {look: rolled bale, text: "It is one good jump for a rabbit. There are old scratches all round the bottom, where something lame has tried to climb and slid."}
        - {ask: exile, text: "It can't climb, with that foot. I've sat on the bale and watched it try. But I can't jump with four."}
    - id: masking
      fact: The stoat cannot smell anything near wild garlic.
      about: [garlic, smell, scent, hide]
      when: [doubling-back]
      sources:
        - {look: wild garlic, text: "Last night's prints come as far as this, and go round in a ring, and leave. It is the only reason why it went the wrong way."}
        - {notice: the barley, text: "You lose your own scent, and then hers. It is the garlic. It would do the same to anybody."}
    - id: doubled
      fact: She came back along her own prints, and jumped aside.
      when: [dry-trail]
      sources:
        - {look: trodden ring, text: "The last ten prints have toes at both ends. She has come back in her own feet, and jumped."}
        - {notice: the barley, text: "The scent is twice as strong for the last ten hops. She has come back along it, and jumped aside."}
    - id: crop-stirs
      fact: From the top of the leaning post, anything that moves among the stalks can be seen.
      when: [dry-trail]
      sources:
        - {look: leaning post, text: "There are kestrel pellets under it. From the top, nothing could move among the stalks without showing."}
        - {search: trodden ring, text: "All the way in, she has kept the leaning post behind a thistle. She does not like what can be seen from there."}

  beats:
    - id: accused
      at: home
      hour: dawn
      text: >-
        Three nights running, somebody has stamped the alarm, and three times there was nothing there. {yearling} was
        out of {yearling.his} scrape each time. "Two days," says {chief}, "and then the holes are shut against
        {yearling.him}." {sentry}, who had the watch, is staring at the cracked roof. {yearling} is staring at you.
      deed: "{hero} set out to learn who was stamping false alarms, before {yearling} was banished for it."
      task: Find out where the stamping came from, and hear what {yearling} has to say.
      ways:
        - {id: to-the-field, needs: [outside|drum, innocent|banished], to: rough-justice}

    - id: rough-justice
      at: home
      text: >-
        Not everybody means to wait two days. {mother} has come out from a trampled nest with three friends, and they have
        {yearling} in a corner.
      task: Find out what {mother} has against {yearling}, and get her off {yearling.him}.
      ways:
        - id: talk-round
          do: persuade {mother} to give you the two days
          like: [calm her down, tell her it was not her fault, ask her to wait, comfort her]
          folk: [mother]
          needs: [crush]
          locked: She will hear nothing until somebody has asked what she lost.
          move: speak-plainly
          demand: "{mother} wants your word that she will be told the name, whoever it is."
          text: You say that anybody might have slipped out. She stands a moment longer, and then all her fur lies down.
          favour: [mother]
          miss: {text: "She takes a piece out of {yearling}'s ear, and is so sick at the taste that it ends there.", to: field}
          to: field
        - id: shield
          do: stand in front of {yearling}
          like: [get between them, protect the yearling, block their way, face them down]
          needs: [crush]
          locked: You would be standing in front of something that you do not understand. Find out what she lost.
          move: resist-panic
          text: She comes on until your whiskers cross. It turns out that she cannot do it to somebody who is looking at her.
          favour: [yearling]
          miss: {text: "You get what was meant for {yearling}. It seems to do instead.", panic: 2, favour: [yearling], to: field}
          to: field
        - id: show-carrots
          do: tell them about the carrots
          like: [give the alibi, show the carrot tops, prove the yearling was elsewhere]
          needs: [innocent]
          locked: You would need to know where {yearling} really was.
          text: They are still going to bite {yearling.him}, but now it is about carrots, and nobody's heart is in it.
          grudge: [yearling]
          to: field

    - id: field
      at: the far field
      hour: day
      task: Learn what the alarms are for, and who gains by them.
      scene: Nobody has dared feed here for three nights. A sheep trough lies by the clover patch.
      ways:
        - id: follow
          do: follow the narrow trail
          like: [track the doe, see where the trail goes, go after her]
          things: [narrow trail]
          move: pay-attention
          needs: [stranger, drum]
          locked: You know of a thief, but not yet of a stamper. This field has more to tell.
          text: She has doubled twice and crossed water once, and it is not enough. The trail goes into the barley, and does not come out.
          cost: {text: "It takes until the light is going.", hour: dusk}
          miss: {text: "You lose it, cast about, and blunder on to it again with a noise like a cow. It goes into the barley. She will have heard.", sets: [heard], to: dry-trail}
          to: dry-trail
        - id: watch
          do: hide and watch the field tonight
          like: [lie in wait, keep watch until dark, stake out the trough, wait for the stamper]
          move: sneak
          needs: [drum]
          hour: night
          text: >-
            At moonrise a shape climbs on to the sheep trough, and the ground rings. The field empties. Then a thin doe
            creeps out, eats as if it were work, and slips off into the barley. The shape turns its head. It is {stamper}.
          clues: [drum, stranger, who]
          cost: {text: "A stalk cracks under you, and the doe looks back.", sets: [heard]}
          miss: {text: "You sneeze. Something heavy jumps off the sheep trough and is gone, and a thin doe bolts for the barley.", hour: night, clues: [drum, stranger], sets: [heard], to: dry-trail}
          to: dry-trail

    - id: dry-trail
      at: the barley
      task: Find where she goes to ground.
      scene: >-
        The trail goes in among the barley stalks, and there it stops, at a trodden ring. She has been chased before, and
        has learned something. To one side is a leaning post.
      ways:
        - {id: unravel, do: "work back from the trodden ring", like: ["follow her back along her own prints", "look for where she jumped", "cast back"], things: [trodden ring], needs: [doubled], locked: "You would want to see how the trick was done.", text: "Ten hops back, and one great leap to the left, and there are her feet again, quite pleased with themselves.", to: hideout}
        - {id: overlook, do: "climb the leaning post and watch", like: ["look from the top of the post", "get up high", "spy from above"], things: [leaning post], needs: [crop-stirs], locked: "It is a long way up, and in full view. You would want a reason.", move: resist-panic, text: "You sit against the sky with your skin crawling, until a line of stalks nods, one after another, and stops.", miss: {text: "You see where the stalks part, and fall off with a yell. She will have heard that.", sets: [heard], to: hideout}, to: hideout}
    - id: hideout
      at: the barley
      task: Get the doe in the field drain to talk.
      cast: {exile: the barley}
      scene:
        - The trail ends at a field drain.
        - {text: "It has been freshly stopped with stalks. You are expected.", when: [heard]}
      clues: [banished]
      ways:
        - id: coax
          do: coax {exile} out
          like: [persuade her that I mean no harm, reassure her, ask her to trust me, promise not to tell, calm her down]
          folk: [exile]
          move: speak-plainly
          demand: "{exile} wants your word that nobody at home will hear of her kits from you."
          text: The teeth go away. {exile} shifts, and behind her are four blind kits in a nest of her own fur.
          favour: [exile]
          cost: {sets: [sworn], thread: "{hero} swore to {exile} not to tell of her kits."}
          miss: {text: "She comes out like a thrown stone and bowls you over. Behind her, uncovered, four blind kits begin to squeak. She stops dead.", panic: 1, to: stoat}
          to: stoat
        - id: go-in
          do: crawl into the field drain
          like: [go in after her, squeeze into the pipe, push past the stalks]
          things: [field drain]
          move: resist-panic
          text: You go in with your ears flat and your throat showing. She does not bite. Past her shoulder are four blind kits.
          miss: {text: "She bites. You back out with a torn lip, but you have seen what she is guarding: four blind kits.", grudge: [exile], to: stoat}
          to: stoat
        - id: feed
          do: bring {exile} some clover
          like: [give her the clover, offer her food, leave clover at the drain]
          needs: [stranger, not heard]
          locked: She heard you coming, and will take nothing from you. It will need words, or nerve.
          text: You lay it at the rim and look the other way. After a while, chewing. After another, she lets you see four blind kits.
          favour: [exile]
          to: stoat

    - id: stoat
      turn: true
      at: the barley
      hour: dusk
      text: >-
        "You came by my trail," says {exile}. "Then you'll have seen what else has." Small prints, in pairs. A stoat
        found her path last night, and went the wrong way along it: towards {home}. It will be back at dark, and
        nobody there will stir for an alarm again.
      deed: "{hero} found {exile} alive with four kits, and a stoat on its way to a warren that no longer heeded alarms."
      task: Stop the stoat on its way, or get home and make them believe you.
      late:
        after: 6
        warning: The light is nearly gone. Whatever you mean to do about the stoat, it must be now.
        text: Far off, somebody stamps, and stamps, and nobody comes up. By the time it stops you are running.
        go: home
        to: too-late
      ways:
        - id: false-trail
          do: lay a false trail to the dew pond
          like: [lead the stoat to the cattle, lure the stoat away, draw it off with my scent]
          at: the far field
          move: sneak
          needs: [hooves]
          locked: It would need leading somewhere that it will not come back from. Those prints, or somebody who knows it, might say where.
          text: >-
            You drag your belly across {exile}'s path and away, in among the cattle. Behind you something small comes
            flowing, too eager to look up. There is a stamp a good deal bigger than any rabbit's, and a thin shriek going away.
          deed: "{hero} led the stoat in among the cattle."
          safety: 1
          cost: {text: "It was closer behind than you knew.", panic: 1}
          miss: {text: "It checks at your trail, sits up, and prefers the old one. You will have to beat it home.", to: deaf}
          to: doubling-back
        - id: stop-ditch
          do: dig down the bank over the ditch mouth
          like: [block the ditch, collapse the bank, bury the trail, stop up the culvert]
          at: the far field
          things: [ditch mouth]
          move: dig
          text: The bank comes down and takes the scent with it. At dark you hear the stoat on the far side, casting about, and then giving up.
          deed: "{hero} brought down a bank in the stoat's path."
          cost: {text: "Half the clover patch went under with it.", food: -1}
          miss: {text: "The bank holds. Something pours over the top of it, not a length from you, and on towards home.", panic: 1, to: deaf}
          to: doubling-back
        - {id: run-home, at: home, to: deaf}

    - id: deaf
      at: home
      hour: night
      task: Get the warren awake and behind one entrance before the stoat comes.
      scene: You stamp until your leg aches. "Very funny," says somebody in the dark, and turns over. There is musk on the air.
      late: {after: 4, warning: "The musk is thicker. It is in the outer run.", text: "There is a cry from the outer burrow, and then everybody believes you.", to: too-late}
      ways:
        - id: own-up
          do: make {stamper} confess
          like: [tell the stamper to own up, expose the stamper, say who stamped]
          needs: [who]
          locked: They might heed the real stamper. You would have to know who that is.
          text: >-
            "Three were mine," says {stamper}, in a voice that reaches the lowest burrow. "This one is not." They move.
            The stoat finds one hole open, and six sets of hind claws in it, and goes elsewhere.
          deed: "{stamper} owned to the false alarms, so that the true one was believed."
          sets: [confessed]
          to: doubling-back
        - id: convince
          do: convince {chief} that the stoat is real
          like: [warn everybody, wake the warren, raise the alarm, tell them a stoat is coming]
          folk: [chief]
          move: speak-plainly
          demand: "{chief} wants your word that if this is a fourth, you will go out with {yearling}."
          text: "{chief} smells your fur, and goes rigid. The holes are plugged with a breath to spare, and all night something scratches at the plugs."
          deed: "{hero} roused {home} just ahead of the stoat."
          miss: {text: "\"Not you as well,\" says {chief}. You are still arguing when the cry comes.", to: too-late}
          to: doubling-back
        - id: hold-door
          do: block the entrance and face the stoat
          like: [guard the door, fight the stoat, stand in the entrance, kick it]
          move: resist-panic
          text: You back into the entrance and fill it. When the whiskers touch your heels you kick, once, with three nights' temper. That wakes them.
          deed: "{hero} held the door of {home} against a stoat, alone."
          safety: 1
          cost: {text: "It takes some of your heel away with it."}
          miss: {text: [{text: "It has you by the haunch before the others come, and they come only because it is you who screams.", gentle: "It bowls you down the run, and your yell brings the others at last."}], scar: true, to: doubling-back}
          to: doubling-back

    - id: doubling-back
      at: the barley
      hour: night
      text: >-
        {home} is safe. But it has gone off hungry, and a trail has two ends. At the other are four blind kits.
      task: Get {exile}'s kits out of the field drain before the stoat thinks of them.
      scene: >-
        {exile} has one kit in her mouth, and keeps putting it down to pick up another. Close by are a rolled bale and a
        patch of wild garlic.
      ways:
        - id: lift-them
          do: carry the kits up on to the rolled bale
          like: [move the kits to the bale, lift them out of reach, help her carry them]
          things: [rolled bale]
          needs: [high-and-dry]
          locked: You would want to be sure that it could not follow.
          text: Two journeys each. It comes, and goes round and round underneath on its bad foot, and at last goes away to be sick on a beetle.
          favour: [exile]
          to: hearing
        - id: reek
          do: rub the kits with wild garlic
          like: [hide their scent, stop the drain with garlic, roll them in the leaves]
          things: [wild garlic]
          needs: [masking]
          locked: It is only a smell, as far as you know.
          move: sneak
          text: It puts its head into the drain, a whisker from six rabbits, and takes it out again with streaming eyes.
          favour: [exile]
          miss: {text: "One kit sneezes. You and {exile} meet it in the mouth of the drain, side by side, and it has had enough for one night.", panic: 2, to: hearing}
          to: hearing

    - id: hearing
      at: home
      task: Go before the warren, and settle who answers for the alarms.
      scene:
        - Morning, and everybody is alive to be cross about it. {chief} calls them together, with {yearling} in the middle.
        - {text: "Nobody will look at {stamper}. But nobody has asked yet what the stamping was for.", when: [confessed]}
        - {text: "You gave {exile} your word.", when: [sworn]}
      hour: dawn
      ask: "\"Three false alarms nearly finished us,\" says {chief}. \"Somebody answers for it.\" What do you say?"
      ways:
        - id: name-them
          do: name {stamper}
          like: [accuse the stamper, say who did it, blame the stamper]
          needs: [who]
          price: "{stamper} is ruined, and {exile}'s kits go hungry"
          text: You say the name. {stamper} is asked why, and looks at you, and says, "For a joke."
          to: named
        - id: bring-her-in
          do: tell them about {exile} and her kits
          like: [tell the whole truth, ask them to take her back, bring her home, plead for the exile]
          price: five more mouths, and {chief} shamed before everybody
          text: You tell it all, down to the ribs. It is the nursing does who settle it, by getting up and going to fetch her.
          to: taken-in
        - id: take-blame
          do: take the blame
          like: [say it was me, confess, lie and say I stamped]
          needs: [not confessed]
          price: nobody will trust your warning again
          text: "\"It was me,\" you say. You saved them last night, so they cannot banish you. They find that they can do other things."
          to: blamed
        - id: keep-silent
          do: say nothing
          like: [keep quiet, stay silent, let it happen]
          needs: [not confessed]
          price: "{yearling} is driven out"
          text: The silence goes on until it is an answer. {yearling} looks for you in the crowd, and finds you.
          to: silent

  subjects:
    - about: [alarm, stamp, stamping, stamper, thump, drum, signal, those nights, that night, last night, culprit, false alarm, noise, rabbit who, asleep, awake]
      say:
        anyone: Three nights running, a little after moonrise, and nothing there. It was the warren's own signal, perfectly made.
        anyone if drum: It is beaten on the sheep trough, by a grown rabbit who knows the warren's own signal.
        anyone if who, stranger: "{stamper} beat it on the sheep trough, to empty the field for a doe in milk."
        anyone after: There have been no more false alarms. The nights are quiet.
        chief:
          - Three times I have sent the whole warren underground for nothing. A fourth, and they will stop going.
          - I was awake for all three. I am generally awake. One walks about.
        chief after: I came within a day of shutting the holes on the wrong rabbit. I find that I listen more carefully now.
        sentry:
          - Three stamps, properly done, and nothing in the sky or the grass. I was out on the bank by myself, looking outward. That's what a watch is.
          - Whoever it is knows the signal as well as I do.
        sentry after: Quiet nights. I stand out there and listen to nobody stamping, and it's the best sound that I know.
        yearling:
          - {text: "I don't know. It wasn't anybody in the runs, though. I felt it come through the ground, and I was, well, quite far out.", like: "Who do you think did it? Did you see anything?"}
          - I can't even stamp properly. It comes out as a sort of pat.
        yearling after: They've all been very nice. It's nearly worse. But I'm in, and the holes are open.
        mother: Three nights of being run over in the dark, for somebody's joke. I want that foot.
        mother after: It's over, they tell me. The leg isn't over. But I sleep.
        exile:
          - I hear a stamp, the field empties, and I eat. I never asked for it.
          - It's the only kindness I've had since autumn, and it frightens me silly.
        exile if who: So now you know whose foot it is. I never asked for it, and I'd be dead without it.
        exile after: All that noise, so that I could have a mouthful of clover. I shall never live it down.
        bird:
          - {text: "Three nights! Thump, thump, thump, right by my eggs.", like: "Did you have a rough night? Why can't you sleep?"}
          - A big one, and too dark for faces. You all look alike from above.
          - A big grown one, from your own holes. Ears, and feet. It was dark!
        stamper if who: It was the only way I knew to empty that field. I thought that a fright hurt nobody.
        stamper after who: I stamped, and a kit was lamed for it, and another nearly banished. I know what I did.
    - about: [banish, banishment, punish, punishment, two days, exile, driven out, drive out, satisfy, happen to]
      say:
        anyone: The holes are shut against whoever is banished, for good. Few last a month outside.
        chief:
          - The holes are shut against {yearling.him}. I have done it once before, and I know what it costs.
          - Bring me the foot that did it, or a reason that will let them sleep. Either will do.
        chief if banished: I have done it once, to {exile}, and I know what it costs. A chief cannot unsay a thing. I have often thought what a pity that is.
        chief if hearing: Whoever did it has let a yearling take the blame, and lamed a kit. I do not see how they are ever trusted again.
        sentry: The chief says the word, and I do the chasing. I have done it once. I don't want to be good at it.
        yearling: {text: "I've never been further than the garden. I'd last till about teatime.", like: "Are you frightened? What will you do if they banish you?"}
        mother: It's better than the little wretch deserves.
        exile:
          - "{chief} gave my burrow to a favourite. I said what I thought, and then I said it with my teeth."
          - "{chief} said the word, and {sentry} ran me to the hedge. It was raining."
    - who: yearling
      about: [innocent, someone is being blamed, blamed]
      say:
        anyone: "{yearling} is blamed for the alarms, for being out of {yearling.his} scrape all three nights. Nobody saw {yearling.him} stamp."
        anyone if innocent: "{yearling} is blamed for the alarms, and is guilty of nothing but carrots."
        anyone after: "{yearling} is cleared, and has taken to sleeping a little further from the door."
        anyone after silent|abandoned|too-late: "{yearling} is gone. Nobody has taken the scrape by the door."
        yearling: {text: "Because you're the only one who hasn't looked away. I didn't do it, and I need somebody to say so.", like: "Why are you staring at me? What do you want from me?"}
        yearling if stoat: I'm the one that nobody will believe. So it's no use my stamping, is it?
        yearling after: I'm still here! I keep going in and out of the holes, just to feel them not be shut.
        chief: "{yearling} was out all three nights, and will not say where. It is one name, and I do not much like it. Bring me a better."
        chief if innocent: Carrots. Very well, then it was not {yearling}. But I must give them somebody. Whose foot was it?
        chief after: I came very near to a wrong thing there. I do not need reminding.
        sentry: {text: "With those feet? I don't say who did. I just wouldn't shut any holes yet.", like: "Do you think that {yearling} did it? Who do you suspect?"}
        mother: Out all three nights, and won't say where. What more do you want?
        mother if innocent: Carrots, they say now. Then who was it? Somebody did this.
        mother if field: I'll leave that one alone, for two days. I'm not proud of the corner.
        exile: A yearling, blamed? For my dinners? Nobody told me that. I wish that you hadn't.
    - who: chief
      say:
        anyone: "{chief} has a warren that cannot sleep, and has given it two days."
        anyone if hearing: "{chief} has called them all together, and is waiting to hear who answers for it."
        chief: I am the one who has to say it, whatever is said. I would give a good deal for somebody else's name to say, or none.
        sentry: "{chief} gives an order once, and then lies awake with it. I only have to carry it out."
        yearling: "{chief} didn't even look at me. Just said it to the wall, over my head."
        mother: Two days! A chief who'd ever had a litter wouldn't need two breaths.
        exile:
          - "{chief} gave my burrow to a favourite, and I bit. I'd like to say that I'm sorry."
          - {text: "Tell that to {chief}. I'll come when I'm asked by the mouth that sent me off, and not before.", like: "You should come and live with us. Come back to the warren. It is safer at home."}
        exile after: We pass in the runs. One of us always finds something to sniff.
    - who: sentry
      about: [watch, lookout, fall asleep, fell asleep]
      say:
        anyone: "{sentry} had the watch on all three nights, alone, and saw no enemy."
        sentry:
          - {text: "Out on the bank, same as always. By myself. It's a job that is done by yourself.", like: "Where were you when it happened? Where do you keep watch?"}
          - I keep the night watch, and I do as I am told. It has not always let me sleep.
          - I have never slept on watch in my life. I don't sleep much off it.
        chief: "{sentry} has never once refused an order of mine. I have sometimes wished otherwise."
        yearling: "{sentry} keeps not looking at me. It's worse than the ones who do."
        mother: Up there all night with two good ears, and saw nothing. What is a watch for?
        exile: "{sentry} chased me to the hedge, and cried the whole way, and still did it."
    - who: stamper
      about: [rust]
      when: [who]
      say:
        anyone: It was {stamper} who stamped, and let a yearling take the blame.
        anyone after: It was {stamper} who stamped, to get a banished doe her dinner.
        yearling: "{stamper}? And stood there, and let them say it was me?"
        yearling after: "{stamper} stood there, and let them say that it was me. And then left me half a dandelion. I ate it."
        mother: "{stamper}. I'd got all my hating pointed the other way."
        mother after: "{stamper}. I had got all my hating pointed the other way. I don't know yet what I shall do with it."
        exile: "{stamper} sat by the sheep trough and kept watch while I ate. I don't know where to put that."
        chief if by-sentry: "{sentry}. Who has never disobeyed me in anything. I should like to know what it was for, before I say a word."
        chief if by-chief: You know, then. I would take it kindly if you found out the rest before you spoke.
    - who: exile
      about: [thin doe, grey doe, stranger, bite, bit, forgive, winter, alone]
      when: [banished]
      say:
        anyone: "{exile} bit {chief}, who had given her burrow to a favourite, and was banished last autumn. Everybody supposes that the winter finished her."
        anyone if hideout: "{exile} was banished last autumn for biting {chief}, and has been living rough in the field drain ever since."
        anyone after: "{exile} is still out in the barley, with four kits."
        anyone after taken-in: "{exile} is home, with four kits and the burrow nearest the clover."
        chief:
          - She bit me before the whole warren, and I shut the holes on her. I would rather not hear that name.
          - {text: "A chief cannot unsay a thing. I have often thought what a pity that is.", like: "Will you let {exile} come home? Do you regret banishing her?"}
        chief if stoat: Alive. And with kits. I said a thing last autumn, and I do not know how a chief unsays it.
        chief after: She is out there, and I know it, and a chief cannot unsay a thing. Not yet. Ask me when the frosts come.
        chief after taken-in: She is back, and I am told that it is a good thing. I am working at it.
        chief if who, by-chief: I put her out, and then I found her in the thaw, all ribs. I could not unsay it, and I could not leave it.
        sentry: I ran her to the hedge, because I was told to. She didn't look back. I did.
        sentry after: I go up on the bank, and I look towards the barley. That's all that I do now.
        sentry after taken-in: She's home. She hasn't spoken to me, and I don't ask it.
        sentry if who, by-sentry: I ran her to the hedge last autumn. Then I found her in the thaw, all ribs, and I couldn't bring her in and I couldn't leave it.
        yearling: She used to let me have the ends of her dandelions. Then one day nobody said her name.
        mother: She had a temper, and a good burrow. I didn't speak up for her. Nobody did.
        exile:
          - {text: "Because the holes were shut against me, and a drain has no chief. Ask {chief} about the bite.", like: "Why are you living in a drain? Why are you out here alone? Why don't you come home?"}
          - "{chief} gave my burrow to a favourite. I said what I thought, and then I said it with my teeth."
          - It's none of your business who is in here. I got through the winter, and I did it without any of you.
        exile after taken-in: I have a roof that doesn't drip. Don't expect me to be nice about it.
        bird:
          - The thin one? Comes low, eats fast, goes home by the ditch. Never a good evening.
          - She goes off by the low ground, towards the barley. I don't follow rabbits about.
    - about: [come home, come back with, home, warren]
      when: [hideout]
      say:
        exile: Tell that to {chief}. I'll come when I'm asked by the mouth that sent me off, and not before.
    - who: mother
      about: [nest, smallest, little one, kit, leg]
      when: [rough-justice]
      say:
        anyone: "{mother} has a litter in the trampled nest, and is angrier than anybody."
        anyone if crush: "{mother}'s smallest was lamed in the rush at the second alarm. The leg is wrenched, and the kit will walk again, with a hitch in it."
        mother: They went through my nest like a flood, and somebody is going to be sorry for it.
        mother if crush: It drags the leg, and looks round to see what is holding it. I'd only slipped out for a mouthful.
        mother after: It is walking, after a fashion. It goes round corners very well.
        chief: "{mother} has cause. That is what makes her dangerous."
        sentry: Don't ask me about that nest. I heard it from the bank.
        yearling: She thinks I hurt her baby. I'd bite me too, if I thought that.
    - about: [kit, litter, baby, milk, young, carry]
      when: [stoat]
      say:
        mother: Hers too? Then there are two of us that know what the nights are like. Mine still drags its leg.
        anyone: "{exile} has four, nine days old and still blind, in the field drain."
        anyone if doubling-back: "{exile}'s four are in the field drain, at the other end of the stoat's trail. She can carry only one."
        anyone if hearing: All four of {exile}'s kits came through the night, and the stoat has gone. They are still hungry.
        anyone after: "{exile}'s four have their eyes open now."
        exile:
          - Nine days old. Their eyes open tomorrow, if there is one.
          - No names yet. I'm waiting to see whether they'll need them.
        exile if hearing: All four. I keep counting. Now they only have to be fed.
        exile after: Eyes open, all four, and not thinking much of what they see.
        exile if doubling-back: Four kits, and one mouth. I can carry one. You tell me which.
    - about: [roof, crack, dust]
      say:
        anyone: The roof cracked on the first night, and has let down dust at every alarm since.
        sentry: {text: "It cracked on the first night, and it has let down dust at every alarm since. I keep thinking that it's trying to tell me something.", like: "Why are you staring at the roof? What is wrong with the roof?"}
    - about: [carrot, whisker, orange, scrape, bed, way in]
      say:
        yearling: {text: "Pollen, that is. It's a very orange sort of pollen. And I sleep badly, so I go for walks.", like: "What is that on your whisker? Why is your whisker orange?"}
        yearling if innocent: There's a gap under the garden fence. Three nights, and I never shared one. I'd sooner have been banished than say.
        yearling after: Under the garden fence, behind the water butt. I'll show you. I suppose that I'll have to share.
    - about: [trough, rust, far field]
      when: [drum]
      say:
        anyone: The sheep trough lies at the far field, hollow as a nut. Beaten, it can be felt in every burrow.
        chief: An old iron thing. I have not been near it in I do not know how long.
        sentry: It would carry, that would. You can see every hole in the warren from the top. So I'm told.
        bird: Boom, it goes, right by my eggs! Sit on something soft, can't you?
        exile: It booms, and I come out. I keep my head down and don't look at it.
        stamper if who: It carries so well. I had only to climb up, and think of her ribs.
    - about: [clover, grazing, food, eat]
      when: [field|thin-milk]
      say:
        anyone: The clover is the best feed for a long way, and is kept by custom for the nursing does.
        mother: It's kept for us, and every morning it's gone. I've hardly the milk for three.
        exile:
          - Yes, I ate it. It's kept for nursing does, isn't it? Well, then.
          - {text: "Bark, and spite. Lately, clover.", like: "How have you lived all winter? What do you eat?"}
        chief: It is for does in milk. The custom does not say whose.
        bird: Nasty green stuff. It goes down every night, and not into your lot.
    - about: [drain, trail, path, barley]
      when: [hideout]
      say:
        exile: It's dry at the back, and it has one door. I go out by the low ground, the same way every night. That was stupid.
    - about: [stoat, prints, musk]
      when: [stoat]
      say:
        anyone: The stoat is lying up somewhere on {exile}'s trail, and will come on to the warren at dark.
        anyone if deaf: The stoat is at the warren, and nobody will get up for a stamp.
        anyone if doubling-back: The stoat was turned from the warren, and has gone back along the trail, hungry, towards the field drain.
        anyone if hearing: The stoat has gone, with nothing. It will not try here again soon.
        anyone after: The stoat has not been smelt since.
        exile: It found my path last night and took the wrong end. I made that path. It goes straight to your door.
        exile if doubling-back: It's coming back, isn't it? Four kits, and one mouth.
        exile if hearing: Gone. I can still smell it on the rim.
        chief: A stoat. Last week I would have believed it.
        chief if doubling-back: I smelt it myself. We were one breath from sleeping through it.
        sentry: I said that they'd roll over and go back to sleep. I did not want to be right.
        yearling: A real one? And nobody will run, because of me. Because of not me.
    - about: [egg, your nest, nest]
      say:
        bird: {text: "Four, and never you mind where. Not there! Other foot!", like: "Where is your nest? How many eggs have you?"}
    - who: bird
      about: [awake, keeping you up, sleep]
      say:
        anyone: The lapwing nests at the far field, and has been awake for all three alarms.
        bird: I am a bird who has not slept for three nights, that's who! Mind your feet.
    - about: [garlic, bale]
      when: [stoat]
      say:
        exile: There's garlic where the drain drips, and a bale that the cart missed. I've had time to get to know the place.
    - about: [ditch, bank]
      when: [stoat]
      say:
        exile: Everything that keeps low has to go by that ditch mouth. I do. So does it.
    - about: [trodden ring, post]
      when: [hideout]
      say:
        exile: I've been chased by experts. I go back in my own feet, and jump. It has never not worked before.
    - sort: feelings
      say:
        chief: Tired. So is everybody, and they all bring it to me.
        chief after: I am not angry. I was shown something that I had rather not have seen, that is all.
        sentry: I don't sleep in the day as I used to. It's nothing. It has been going on since autumn.
        yearling: Frightened. I've never been further than the garden, and I'd last till about teatime.
        yearling after: Better than I've ever been. I had no idea that holes were so nice.
        yearling if hearing: They're all looking at me. You will say something, won't you?
        mother: Angry. It's that or the other thing, and I can't feed a litter on the other thing.
        exile: Hungry, and four mouths are pulling at it. How do I look?
        bird: Awake!
    - sort: blame
      about: [stamp, drum, thump, alarm, lie, speak up]
      say:
        chief: A chief, creeping out at night to frighten {chief.his} own warren? Be very sure, before you say that aloud.
        sentry: Me? I'm the one who is there to stop it. You'd want more than a feeling, to say that.
        yearling: I never! Look at my feet. Look at them!
        mother: With a litter under me? Say that again, and come closer to say it.
        exile: I've done nothing but eat. It isn't my foot.
        bird: With these feet? I couldn't stamp on a gnat.
        stamper if who:
          - Yes. It's my foot. I found her in the thaw, all ribs, and I couldn't bring her in and I couldn't leave it.
          - I meant to speak up for {yearling}. Every morning I meant to.
          - Her? She has done nothing but go hungry. Be angry with me.
        stamper after: {text: "It was. She had four kits coming and no grass, and it was on account of me. I thought that a fright hurt nobody.", like: "Was it you who stamped? Why did you do it?"}
        stamper if who, hearing: Say it, if you're going to. I shan't contradict you.

  answers:
    - {like: "When did the alarms start? What time does the stamping come? How often has it happened?", text: "Three nights running, each time a little after moonrise, when the grazing is best."}
    - {like: "Where did the stamping come from? What did you hear? What did it sound like?", clue: outside}
    - {like: "Why is {yearling} blamed? What is the evidence? Why do they think so?", text: "{yearling} was out of {yearling.his} scrape all three nights, and will not say where. Nobody saw {yearling.him} stamp."}
    - {like: "Where was {yearling} on those nights? Where were you? Did you stamp the alarm?", clue: innocent}
    - {like: "How long do we have? When will {yearling} be banished?", text: "Two days from the morning of the charge. Then the holes are shut against {yearling}.", when: [not hearing]}
    - {like: "What will happen to {yearling}? What is the punishment?", text: "The holes are shut against {yearling}, for good. Few last a month outside."}
    - {like: "Who was on watch? Who kept the watch on those nights?", text: "{sentry} had the watch on all three nights, and saw no enemy."}
    - {like: "Was there any enemy? Was there really nothing there?", text: "There was no fox, no stoat and no scent of either. Everybody lay underground until dawn for nothing.", when: [not stoat]}
    - {like: "Has anybody been banished before? Has this happened before? Who has a grudge against the warren?", clue: banished}
    - {like: "Who is stamping? Who did it? Who do you think is behind the alarms?", clue: who}
    - {like: "What did the stamper look like? Did you see who it was?", text: "It was too dark for faces. It was a big grown rabbit, from the warren's own holes, and so no yearling.", when: [drum]}
    - {like: "What makes the noise? How is the alarm made? What did you see in the field?", clue: drum}
    - {like: "Who eats the clover? Who gains by the alarms? Why would anybody stamp a false alarm?", clue: stranger}
    - {like: "Was anybody hurt? What has {mother} got against {yearling}? Why are you so angry? What is your problem with her?", clue: crush}
    - {like: "Will the little one be all right? How is the lamed kit? Will it walk again?", text: "The leg is wrenched, and not broken. The kit will walk again, with a hitch in it.", when: [rough-justice]}
    - {like: "Who is the doe in the drain? What doe? Who is {exile}?", text: "She is {exile}, who was banished last autumn for biting {chief}, and has been living rough ever since.", when: [hideout]}
    - {like: "How many kits has she? How old are her kits? What are the kits called?", text: "There are four, nine days old and still blind. They have no names yet. She is waiting to see whether they will need them.", when: [stoat]}
    - {like: "Who is the father of her kits? Who is their dad?", text: "A wandering buck, who did not stay to be told.", when: [stoat]}
    - {like: "When will the stoat come? How long until it is back? Where is the stoat now?", text: "It is lying up somewhere on the trail, and will come on to the warren at dark.", when: [stoat, not doubling-back]}
    - {like: "What is the stoat afraid of? How can we stop the stoat? Has it any weakness?", clue: hooves}
    - {like: "Where are the carrots? Where did {yearling} get the carrots?", text: "{yearling} has a way in under the garden fence, and can be got to show it.", when: [innocent]}
    - {by: yearling, like: "I believe you. I know that you didn't do it. I am going to help you.", text: "You do? Say it louder, then. Say it where {chief} can hear."}
    - {by: chief, like: "Do you believe that {yearling} did it? Are you sure of it?", text: "I believe that I have one name, and a warren that cannot sleep. Bring me a better."}
    - {like: "What is an alarm? What happens when somebody stamps?", text: "One hard stamp means danger, and everybody goes underground until dawn. It has never been done for nothing before."}
    - {like: "How loud was it? How many stamps were there?", text: "Three stamps each time, properly done, and loud enough to crack the roof."}
    - {like: "Could it be another animal? Could it have been a mole, or a sheep?", text: "It was the warren's own signal, perfectly made. Only a rabbit who grew up here could know it."}
    - {like: "Who else was out at night? Was anybody else missing from bed?", text: "Nobody counted, but for {yearling}'s scrape, which is by the door. The watch is always out, and a chief goes where a chief likes."}
    - {like: "Does {yearling} have enemies? Has {yearling} been in trouble before?", text: "{yearling} has never been thought important enough for enemies, or trouble."}
    - {like: "Is {yearling} big enough to stamp like that?", text: "{yearling} has very small feet. Nobody has wanted to think about that."}
    - {like: "Why was {exile} banished? What did she do?", text: "She bit {chief}, who had given her burrow to a favourite. That was last autumn.", when: [banished]}
    - {like: "Is {exile} still alive? Where did she go?", text: "Everybody supposes that the winter finished her. Nobody has been to look.", when: [banished, not hideout]}
    - {like: "Whose clover is it? Who is allowed to eat the clover?", text: "By custom it is kept for the warren's nursing does.", when: [field]}
    - {like: "Why are the kits so thin? Why did you leave the nest?", clue: thin-milk}
    - {like: "Why would {stamper} do it? Why did the stamper do it?", text: "It empties the field, so that {exile} can eat the clover and keep her milk.", when: [who, stranger]}
    - {like: "Can the stoat climb? Where would the kits be safe?", clue: high-and-dry}
    - {like: "What would hide their scent? Why did the stoat go the wrong way?", clue: masking}
    - {like: "What happens if I name the stamper? Why would they be shamed?", text: "Whoever stamped let a yearling take the blame, and lamed a kit. They would never be trusted again.", when: [hearing]}
    - {by: sentry, like: "Did you see anybody outside? Who did you see that night?", text: "Nobody that shouldn't have been there. I was looking outward. That's what a watch is."}
    - {by: chief, like: "Where were you on those nights? Did you hear it yourself?", text: "I was awake. I am generally awake. One walks about."}
    - {by: chief, like: "Give me the two days. Let me look into it. I will find out who did it.", text: "You have them. I hope that you use them better than I have."}
    - {by: mother, like: "Hurting {yearling} won't mend your kit. I am sorry about your little one.", text: "Nothing will mend it. That's why somebody has to pay.", when: [rough-justice]}
    - {by: exile, like: "I won't hurt you. I am a friend. I have not come to drive you off.", text: "That's what the last one said. The last one cried, too, and still did it."}
    - {by: exile, like: "Stay hidden. I will come back for you. I will keep your secret.", text: "I've nowhere else to be. See that you do."}

  chosen_by:
    name-them: ["just name {stamper}", "it was {stamper}", "point out the real stamper", "I identify {stamper} as the one who thumped each night",
      "I denounce the true culprit, ruinous though it will be", "I turn and accuse {stamper} before the whole assembly",
      "I give {chief} the guilty name, even if those kits go hungry", "The rabbit you want is {stamper}",
      "Own up, {stamper}. Those were your feet we heard", "{stamper} raised all three alarms, and should answer for them"]
    bring-her-in: ["tell them about {exile}", "explain about the doe and kits", "ask to bring {exile} back",
      "I reveal that a banished mother has been feeding here by night", "I plead for {exile} and her litter to be taken in",
      "I explain what the stamping was for, though it shames {chief}", "I tell of the outcast's starving family, five more mouths or not",
      "It was done so {exile} could graze. She has kits out there", "You cast out a doe, {chief}, and her babies are going hungry",
      "Ask why it happened! There is a mother in the hedge who belongs with us"]
    take-blame: ["say it was me", "take the blame", "I'll take the rap", "I step into the middle and confess to something I never did",
      "I claim the alarms as my own doing", "I shoulder the guilt, though my warnings will never be trusted again",
      "I lie and offer myself up for punishment", "It was I who stamped, all three nights", "Punish me, {chief}. The fault is mine alone",
      "If somebody must answer, I will. Never heed my foot again"]
    keep-silent: ["just say nothing", "keep my head down", "stay quiet, let {yearling} go", "I hold my peace while {yearling} is driven out",
      "I stare at my paws and let the hearing run its course", "I keep my promise by keeping my mouth shut",
      "I stand dumb as the youngster is condemned", "I have nothing to say, {chief}", "Do as you see fit. You will hear no more from me",
      "Do not look to me. I cannot speak of it"]

  endings:
    - id: named
      result: won
      text: "{yearling} goes free. {stamper} sleeps by the draughty door now, and the nights are perfectly quiet."
      deed: "{hero} cleared {yearling} by naming {stamper}, and kept {exile}'s secret."
      favour: [yearling]
      grudge: [stamper]
      roles: {stamper: digger}
      safety: 1
      thread: "{exile} and four kits are going hungry in the barley."
    - id: taken-in
      result: won
      text:
        - Four kits come home by the scruff, and {exile} walks in behind them, past {chief}, without turning her head.
        - {text: "She does not look at you either. You swore.", when: [sworn]}
        - {text: "{chief} will never forgive you for doing what {chief.he} could not.", when: [by-chief]}
      deed: "{hero} told the whole truth, and {exile} came home with her kits."
      joins: [exile]
      bears: {exile: 4}
      favour: [yearling]
      grudge: [chief]
      crowding: 1
      food: -1
      custom: No doe in milk is turned from the clover, whoever she is.
    - id: blamed
      result: won
      text: "{yearling} goes free. That night a mouthful of clover is left at your burrow, with rust on it."
      deed: "{hero} took the blame for the false alarms, to shield {yearling} and {exile} both."
      favour: [yearling, stamper, exile]
      safety: -1
      thread: "{home} believes that {hero} stamped the false alarms."
    - id: silent
      result: lost
      text: "{yearling} goes at noon, with nobody chasing very hard. You notice that {yearling.he} takes the way to the barley."
      deed: "{hero} kept silent, and {yearling} was banished for another's stamping."
      grudge: [yearling]
      leaves: [yearling]
      crowding: -1
      thread: "{yearling} was banished, and {hero} could have stopped it."
    - id: too-late
      result: lost
      text:
        - text: It was {yearling}, by the draughty door, who met it first. {yearling.he} stamped, properly, for the first time. The rest are alive because of that.
          gentle: It was {yearling}, by the draughty door, who met it first, and led it off into the night. {yearling.he} has not come back yet.
      deed: "The stoat came to {home} before {hero} could make anybody listen."
      dies: {yearling: the stoat}
      safety: -1
      custom: Every stamp is answered, however many were false.
    - id: abandoned
      result: lost
      text: You let it lie. There will be other alarms, and some of them will be true.
      home: Nobody has spoken for {yearling}, and the holes are shut against {yearling.him}.
      deed: "{hero} gave up on the false alarms, and {yearling} was banished for them."
      leaves: [yearling]
      safety: -1
