# Moves for when a threat has shown itself.
moves:
  - effect: advance
    after: [bolt]
    fits: [hunter]
    lines:
      - "{threat} takes the inside of the curve, and gains."
      - "{threat} has guessed where the run must end, and goes straight there."
      - The jink comes a stride too early. {threat} is not fooled.
      - Each time there is a glance to spare, {threat} is bigger.
      - {text: "The ground tilts uphill. It slows {you} more than {threat}.", fits: [outdoors]}
      - {text: "The crust breaks under {you}, and {threat} makes up ten yards.", fits: [outdoors, winter]}
      - {text: "There is no grip on this floor. {threat} gains at every corner.", fits: [indoors]}
      - {text: "A tunnel has no sideways, and {threat} is faster in a straight line.", fits: [under]}
  - effect: advance
    after: [sneak]
    fits: [hunter]
    lines:
      - "{threat} stops short, and turns round."
      - The hiding place is one ear too small. {threat} starts towards it.
      - The careful way round comes out right in front of {threat}.
      - "{threat} was only pretending to look elsewhere."
      - {text: "A magpie points {you} out to {threat} for the fun of it.", fits: [outdoors, light]}
      - {text: "The moon comes out, and {threat} makes use of it.", fits: [outdoors, night]}
      - {text: "{your} breath goes up in a small white flag. {threat} sees it.", fits: [winter, outdoors]}
  - effect: advance
    after: [dig]
    fits: [hunter]
    lines:
      - "{threat} hears the digging, and comes to see."
      - Flying earth shows {threat} exactly where to look.
      - The hole is half a rabbit deep, and {threat} has not been idle.
  - effect: advance
    after: [pay-attention]
    fits: [hunter]
    lines:
      - The watching goes both ways. {threat} starts forward.
      - "{threat} is not where it was. It is a good deal nearer."
      - One long look, and {threat} has used all of it.
  - effect: advance
    after: [resist-panic]
    fits: [hunter]
    lines:
      - "{threat} knows a stuck rabbit when it sees one, and strolls nearer."
      - A stamp rings out before it can be helped. {threat} turns to it.
      - The chance was there for three heartbeats. {threat} fills the gap.
  - effect: advance
    after: [speak-plainly]
    fits: [hunter]
    lines:
      - "{threat} has been coming a step nearer with every word."
      - All that {threat} takes from the speech is where it came from.
      - "{threat} waits politely for the end, and then comes on."
  - effect: advance
    after: [tooth-and-claw]
    fits: [hunter]
    lines:
      - The kick finds air. Now {threat} knows {your} reach.
      - "{threat} takes the blow and is only more interested."
      - "{threat} gives one step, and takes back three."
  - effect: advance
    after: [help, hinder]
    fits: [hunter]
    lines:
      - "{threat} had not noticed {you}. Now it has a choice of rabbits."
      - The signal is meant for a friend, but {threat} reads it first.
  - effect: advance
    after: [ace-in-the-hole]
    fits: [prowler]
    lines:
      - "{threat} knows this squeeze, and goes round to the other end."
      - The gap is wider than it looked. Wide enough for {threat}.
  - effect: advance
    fits: [prowler]
    lines:
      - "{threat} casts left, casts right, and has the line again."
      - "{threat} reaches the spot where the last rest was taken. It is still warm."
      - "{threat} drops out of sight, and is nearer when it shows again."
      - "{threat} has stopped searching. It is simply coming."
  - effect: advance
    fits: [flier]
    lines:
      - "{threat} comes over again, lower."
      - "{threat} moves to a nearer perch, with a better view of {you}."
      - "{threat} makes one pass, to get the range."
  - effect: advance
    fits: [walker]
    lines:
      - The boots stop, turn, and come this way.
      - "{threat} bends down, and looks along the ground at rabbit height."
      - "{threat} covers in three strides what took {you} twenty hops."
  - effect: advance
    fits: [machine]
    lines:
      - The noise doubles. It is coming faster than anything alive.
      - Hot wind and grit go over {you}. The next pass will be nearer.
      - There is no telling where the din is coming from, until it is much closer.
  - effect: advance
    fits: [weather]
    lines:
      - "{threat} comes on faster than a rabbit can think."
      - "{threat} has got round in front."
      - There is a lull, just long enough for hope. Then {threat} redoubles.
      - The way that looked clear leads deeper into {threat}.
  - effect: advance
    fits: [sickness]
    lines:
      - The taint is here too. It is wider than it seemed.
      - There is no going round {threat} without brushing against it.
      - A deep breath, at just the wrong moment.
  - effect: advance
    fits: [rival]
    lines:
      - "{threat} knows every trick a rabbit has, being rabbit."
      - A stamp, hard and near. {threat} wants {you} to hear it.
      - "{threat} chins {your} last footprint, and comes on."
  - effect: hold
    fits: [predator, prowler]
    lines:
      - "{threat} is suddenly on the wrong side, and then on top of {you}."
      - One foot slips. {threat} has {you} by the scruff.
      - A jink too few. The weight of {threat} flattens {you}.
  - effect: hold
    fits: [flier]
    lines:
      - The sky comes down with hooks in it. {threat} has {you}.
  - effect: scar
    fits: [predator, close]
    lines:
      - "{threat} misses its hold, but not by enough. {your} ear will never stand again."
      - "{threat} opens {your} shoulder in passing."
      - Something in {your} hind leg tears, getting out from under {threat}.
  - effect: panic
    fits: [predator]
    lines:
      - {text: "{threat} looks straight at {you}, and there is nothing in the look but supper.", gentle: "{threat} looks straight at {you}, and does not blink."}
      - {text: There is rabbit fur caught at the corner of its mouth., harsh: true}
      - "{threat} has vanished, and that is much worse."
      - The reek of {threat} rolls over {you}, older than any thought.
  - effect: panic
    after: [bolt]
    fits: [hunter]
    lines:
      - A blind corner. {threat} is in the only way out, and it takes a wild leap to pass.
      - "{threat} comes so near that the wind of it parts {your} fur."
  - effect: panic
    fits: [human]
    lines:
      - A bang, a clank, a shout. None of it means anything, and all of it is huge.
      - The smell of hands and iron is on everything here.
  - effect: panic
    fits: [weather]
    lines:
      - "{threat} takes away nose and ears together. Anything could be anywhere."
      - There is no staring down {threat}, and no hiding from it.
  - effect: panic
    fits: [sickness]
    lines:
      - Was that an itch? It was only an itch.
      - The smell of it has got into {your} fur, and will not wash out.
  - effect: panic
    fits: [rival]
    lines:
      - "{threat} knows {your} name, and where {your} family sleeps."
      - "{threat} says, quite softly, what was done to the last one."
  - effect: block
    fits: [hunter, free]
    lines:
      - "{threat} settles between {you} and {refuge}."
      - "{threat} has found {refuge} first, and is keeping an eye on it."
  - effect: apart
    fits: [hunter]
    lines:
      - "{threat} drives in between, and cuts {you} off from the rest."
      - Everyone scatters from {threat}, and nobody scatters {your} way.
      - "{threat} herds {you} away from the others, a yard at a time."
  - effect: apart
    fits: [weather]
    lines:
      - "{threat} closes between {you} and the tail in front."
  - effect: astray
    after: [bolt]
    fits: [hunter]
    lines:
      - "{threat} turns {you} twice, and the only way left open is the wrong one."
      - There is no choosing a direction with {threat} behind.
  - effect: panic
    fits: [held]
    lines:
      - The grip tightens by a hair.
      - There is less room for each breath than for the last.
      - Safety is in plain view, four hops off.
      - Every wriggle only settles the hold more firmly.
  - effect: dilemma
    fits: [hunter, free]
    lines:
      - text: "{threat} is coming. There is one hiding place, and something else is in it."
        choices: {panic: squeeze in beside it, advance: stay out in view}
      - text: The short way passes right by {threat}. The long way leads who knows where.
        choices: {advance: the short way, astray: the long way}
      - text: "{threat} is watching {refuge}. It has not seen {you} yet."
        choices: {block: give up that way out, advance: edge towards it anyway}
      - text: "{threat} could be led off, but only by going the wrong way."
        choices: {astray: lead it off, advance: hold this ground}
