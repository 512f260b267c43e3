# Moves made by the country itself.
moves:
  - effect: trap
    after: [dig]
    topics: [cave-ins]
    lines:
      - The roof sags, sighs, and closes over {you}.
      - A stone shifts, and the earth behind it comes down on {you}.
      - The floor gives way into an old mole run, and the walls follow {you} in.
      - The spoil slides back and packs {you} in to the shoulders.
  - effect: trap
    after: [dig]
    lines:
      - A root springs back across {your} neck like a bar.
  - effect: trap
    after: [ace-in-the-hole]
    topics: [tight spaces]
    lines:
      - The gap takes {your} head and shoulders, and declines the rest.
      - The way narrows, turns, and grips {you} by the ribs.
  - effect: trap
    after: [bolt, sneak]
    lines:
      - {text: "A loop of bramble takes {you} round the middle and holds on.", fits: [cover|hedge]}
      - {text: "Green netting, all but invisible, winds itself round {your} legs.", fits: [people, green]}
      - {text: "A loop of old twine snaps tight on {your} hind foot.", fits: [people|road]}
      - {text: "The mud takes {you} to the belly and does not give back.", fits: [water, green]}
      - {text: "The snow has nothing under it. It drops {you} in a shaft, ears down.", fits: [outdoors, winter]}
      - {text: "A forgotten snare, rusty but willing, closes on {you}.", fits: [outdoors, farm], topics: [snares]}
      - {text: "A crate tips over and lands on {you} like a lid.", fits: [indoors]}
      - {text: "The tunnel pinches in and wedges {you} fast.", fits: [under], topics: [tight spaces]}
      - {text: "A plastic ring from some human's drink has {you} by the neck.", fits: [town, outdoors]}
  - effect: delay
    after: [dig]
    lines:
      - Roots, and behind them more roots. It takes an age to get nowhere.
      - A hand's depth down is a stone the size of a sheep.
      - The soil runs back in as fast as it comes out.
      - The tunnel curves, and after long labour comes up beside its own mouth.
      - {text: The ground is frozen as hard as a road. Hours go into a saucer of a hole., fits: [winter]}
      - {text: "Brick, glass, brick. Somebody has buried a whole house here.", fits: [town]}
  - effect: spoil
    after: [dig]
    lines:
      - {text: The hole fills from below with cold brown water., end: "the seep at {place}"}
      - {text: The digging breaks into an ants' nest. They have the place now., end: "the ants at {place}", fits: [green], topics: [insects]}
      - {text: A crack runs off through the earth towards somewhere that matters., end: "the cracked ground at {place}", topics: [cave-ins]}
      - {text: "The wall breaks through into a bigger tunnel, lately used.", end: "the strange tunnel at {place}"}
      - {text: The new run lets a draught into the nursery., end: the cold nursery, fits: [home]}
  - effect: panic
    after: [dig]
    lines:
      - {text: "{your} claws turn up a small skull, with long front teeth.", harsh: true}
      - Something on the other side of the earth is digging too.
      - The air in the hole goes bad all at once.
      - Something cold and soft moves away from {your} paw.
  - effect: block
    after: [dig]
    lines:
      - The spoil heap slumps, and buries the way to {refuge}.
  - effect: astray
    after: [bolt]
    lines:
      - The run goes on too long, and ends somewhere unplanned.
      - One wrong swerve, and then every swerve is wrong.
      - {text: "The slope takes over from {your} legs.", fits: [outdoors]}
      - {text: "Left, left, right, and this is no tunnel anybody meant.", fits: [under]}
      - {text: In the dark one gap is much like another. This was the other., fits: [night]}
  - effect: panic
    after: [bolt]
    lines:
      - A foot goes into a hole, and the world turns over twice.
      - Something is keeping pace alongside. It is some time before it is a shadow.
      - "{your} legs turn to wet grass, halfway there."
      - {text: "A pheasant goes off under {your} nose like a thunderclap.", fits: [outdoors, farm]}
      - {text: "There is a wall where there should be a way, and it arrives very fast.", fits: [indoors|under|people]}
      - {text: "The ice booms under {you} from bank to bank.", fits: [water, winter, open]}
  - effect: block
    after: [bolt]
    lines:
      - The way to {refuge} has been stopped up since anyone last used it.
      - "{your} run overshoots {refuge}, and there is no way back to it."
      - {text: "New wire gleams across the way to {refuge}.", fits: [outdoors]}
      - {text: "A drift has swallowed the way to {refuge}.", fits: [outdoors, winter]}
  - effect: delay
    after: [bolt]
    lines:
      - A stitch like a thorn stops {you} short. It is a long while easing.
      - The run goes in a wide ring, and ends where it began.
  - effect: apart
    after: [bolt]
    lines:
      - The others go left of something. {your} way goes right.
      - When the running stops, no other feet stop with it.
      - The gap lets everyone through but {you}.
  - effect: delay
    after: [sneak]
    lines:
      - The only hidden way is the long way, and it is very long.
      - Something stirs, and there is nothing for it but to wait it out.
      - {text: A human sits down right by the path and unwraps a lunch., fits: [people|road, day]}
      - {text: A cow lies down across the only cover and starts to chew., fits: [farm, outdoors, green]}
  - effect: spoil
    after: [sneak]
    lines:
      - {text: "A tuft of {your} fur stays behind, for anyone to read.", end: "the fur left at {place}"}
      - {text: "{your} prints run back, clear as a path, all the way to the warren.", end: the trail that leads home, fits: [away, outdoors]}
      - {text: A jay has watched the whole thing. Jays sell what they know., end: what the jay saw, fits: [outdoors, light]}
      - {text: Something goes over with a smash. The humans will want to know why., end: "the breakage at {place}", fits: [people]}
  - effect: panic
    after: [sneak]
    lines:
      - The hiding place is already full of somebody's breathing.
      - A nose, not {your} own, sniffs twice in the dark and withdraws.
      - {text: "A light snaps on by itself and pins {your} shadow to the ground.", fits: [people, night|dusk]}
      - {text: "The stick under {your} chin opens an eye and slides away.", fits: [outdoors, green, light], topics: [snakes]}
      - {text: "A web drapes itself over {your} face, with its owner in it.", fits: [cover|indoors|under, green], topics: [spiders]}
  - effect: astray
    after: [sneak]
    lines:
      - Cover leads to cover, and none of it leads the right way.
      - With nose to the ground, the turning goes by unseen.
  - effect: apart
    after: [sneak]
    lines:
      - It is so well done that the others lose {you} too.
      - The tail in front turns out to be a tuft of something else.
  - effect: block
    after: [sneak, pay-attention]
    lines:
      - Something has been using {refuge}, and may be there now.
      - {text: "Wasps are going in and out of {refuge}.", fits: [outdoors, green, light], topics: [insects]}
  - effect: panic
    after: [pay-attention]
    lines:
      - Listened to hard enough, everything is footsteps.
      - There is a gap in the small noises, just the shape of something waiting.
      - {text: Under all the other smells is an old one. A rabbit died here., harsh: true}
      - Something was standing right here a moment ago, watching the same thing.
      - {text: Two green sparks hang in the dark. They blink., fits: [night|under]}
      - {text: The sky is very large and has nothing in it yet., fits: [open, light]}
  - effect: delay
    after: [pay-attention]
    lines:
      - There is always one more thing to be sure of. The time goes.
      - The faint sound, tracked down at great length, is a beetle.
      - A stone is stared at for a long time, in case it is not one.
  - effect: apart
    after: [pay-attention]
    lines:
      - The others did not notice {you} stopping.
  - effect: delay
    after: [resist-panic]
    lines:
      - The moment stretches. When it lets go, it is much later.
      - Three starts, three stops, and the best of the time is gone.
      - "{your} legs take a long while to come back."
  - effect: block
    after: [resist-panic]
    lines:
      - The way to {refuge} was open for a moment. It is not now.
      - From here, {refuge} might as well be in another country.
  - effect: apart
    after: [resist-panic]
    lines:
      - The others are across, and looking back at {you}.
      - Everyone goes on the signal, but the signal never reaches {your} legs.
  - effect: astray
    after: [resist-panic]
    lines:
      - "{your} legs settle the matter by themselves, and not forwards."
  - effect: dilemma
    after: [resist-panic]
    fits: [free]
    lines:
      - text: Not this way, not now. It can be waited out, or gone round.
        choices: {delay: wait it out, astray: go round}
      - text: There is a moment to get back to {refuge}, and it will not come again.
        choices: {delay: go back and lie low, block: let it go}
      - text: A ditch leads off out of all this, to somewhere unknown.
        fits: [outdoors]
        choices: {astray: take the ditch, block: stay out in the open}
  - effect: panic
    after: [ace-in-the-hole]
    topics: [tight spaces]
    lines:
      - The passage ends. It has to be done backwards, all of it, in the dark.
      - Halfway through, something brushes past going the other way.
  - effect: astray
    after: [ace-in-the-hole]
    lines:
      - The twists and turns lose {you} as well.
      - It comes out, but not where it ought to.
  - effect: panic
    after: [innovate]
    lines:
      - For a moment it nearly works, and that is the frightening part.
      - The thing turns on {you} with a noise no rabbit has heard before.
      - Now it is clear why no story tells of this.
  - effect: spoil
    after: [innovate]
    lines:
      - {text: It leaves a mess that anyone could tell a rabbit made., end: "the mess at {place}"}
      - {text: Word of this will get home first. The elders will have views., end: the elders' views}
  - effect: delay
    after: [innovate]
    lines:
      - It takes a very long time to be sure that it cannot be done.
  - effect: panic
    after: [tooth-and-claw]
    lines:
      - The blow lands, with everything behind it, and nothing happens.
      - {text: "Teeth click shut where {your} throat just was.", gentle: "Teeth click shut on the air by {your} ear."}
      - The ground hits {you} before the fight has properly begun.
  - effect: block
    after: [tooth-and-claw]
    lines:
      - The scuffle rolls {you} a long way from {refuge}.
  - effect: panic
    lines:
      - Every small noise stops at once.
      - A stamp comes through the ground, far off, and is cut short.
      - {text: Something screams in the distance. It might not have been a rabbit., harsh: true, fits: [outdoors]}
      - {text: A shadow goes over. It is only a crow. This time., fits: [open, light]}
      - {text: A door bangs., fits: [people]}
      - {text: Earth patters from the roof. Something heavy is standing on it., fits: [under]}
      - {text: A siren starts up and comes wailing nearer., fits: [town]}
      - {text: "A whole branchful of snow lands on {you} from nowhere.", fits: [trees, winter]}
  - effect: spoil
    lines:
      - {text: The grazing here has been sprayed. It burns the lips., end: "the sprayed grass at {place}", fits: [outdoors, green]}
      - {text: A dog has fouled the only sheltered corner., end: "the fouled shelter at {place}", fits: [outdoors, away]}
      - {text: Deer have been here first. The bark is stripped higher than any rabbit can reach., end: the hungry deer, fits: [winter, cover]}
      - {text: Damp has got into the bedding., end: the damp bedding, fits: [home]}
      - {text: One of the entrances has fallen in., end: the fallen entrance, fits: [home], topics: [cave-ins]}
      - {text: Blue pellets have been scattered over everything worth eating., end: "the blue pellets at {place}", fits: [people], topics: [poison]}
      - {text: The water has a rainbow on it and smells of engines., end: "the foul water at {place}", fits: [water]}
      - {text: Another warren's chin-mark is on top of yours., end: the strangers' mark, fits: [outdoors]}
      - {text: Somebody has painted a red cross on every tree., end: "the marked trees at {place}", fits: [trees]}
  - effect: delay
    lines:
      - Everything takes longer than it should.
      - {text: A shower sets in and has to be sat out., fits: [outdoors, green]}
      - {text: "Snow balls up between {your} toes and must be bitten out.", fits: [outdoors, winter]}
      - {text: The door swings shut. It is a long time before the wind opens it., fits: [indoors]}
      - {text: A line of cars goes by that seems to have no other end., fits: [road, town]}
      - {text: "A thorn has to be got out of {your} pad before anything else.", fits: [hedge|cover]}
  - effect: block
    lines:
      - {text: "A branch comes down across the way to {refuge}.", fits: [trees]}
      - {text: "Somebody has left something big in front of {refuge}.", fits: [people]}
      - {text: "Water has spread across the way to {refuge}.", fits: [water]}
      - {text: "A slip of earth closes the way to {refuge}.", fits: [under], topics: [cave-ins]}
      - A hedgehog has wedged itself in the way to {refuge}, and gone to sleep.
  - effect: apart
    lines:
      - The others were here a moment ago.
      - {text: "A flock of sheep pours between {you} and the rest.", fits: [open, farm]}
      - {text: "The tunnel forks, and the others' scent goes down both.", fits: [under]}
      - {text: "Bicycles come through, one after another, with {you} on the wrong side.", fits: [town, open, light]}
  - effect: dilemma
    fits: [free]
    lines:
      - text: The way on lies through a place that stinks of old fear.
        choices: {panic: go through, delay: go round}
      - text: The path forks. One way is known and nasty, the other is not known.
        choices: {panic: the known way, astray: the other}
      - text: A hedgehog will point out a short cut, in return for sole use of {refuge}.
        fits: [outdoors, green]
        choices: {block: agree, delay: find the way alone}
      - text: The only crossing is a pipe, wet and round and high.
        fits: [water, outdoors]
        choices: {panic: cross it, delay: look for better}
