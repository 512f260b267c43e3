# What comes of the schemes in sayings/things-*.yaml. The first that fits is the one that is told.
plans:
  - {name: no time, schemes: [trail, mask, block, decoy, trap, prepare, warn, lookout], fits: [hunter, close], moves: [bolt, sneak],
     lines: ["{threat} is too close for it to be done properly, but half a trick is worth a moment's doubt."]}
  - {name: a noise elsewhere, schemes: [noise], fits: [hunter], earns: distance, lines: ["{threat} swings round to the sound, and goes to see.", "{threat} stops dead, listens, and sets off the wrong way."]}
  - {name: looking the wrong way, schemes: [noise, decoy, draw, feint, alarm], fits: [hunter, far], moves: [sneak], lines: ["{threat} is giving its whole mind to the wrong spot."]}
  - {name: led into trouble, schemes: [lure], fits: [hunter], earns: distance, lines: ["{threat} follows, finds the trouble at the last moment, and backs off a good way with its dignity in rags."]}
  - {name: a trap laid, schemes: [lure, trap], fits: [hunter], moves: [bolt, sneak], lines: ["If {threat} comes that way, it will have something else to think about."]}
  - {name: false trail, schemes: [trail], fits: [prowler|walker], earns: distance, lines: ["{threat} comes to the place, considers, and follows the lie."]}
  - {name: a muddled trail, schemes: [trail], fits: [prowler|walker|calm], moves: [sneak], lasting: true, lines: ["Whatever tries to follow that will lose a good deal of time."]}
  - {name: no trail wanted, schemes: [trail, wind], fits: [flier], earns: nothing, lines: ["But {threat} is not following anything on the ground. It has only to look down."]}
  - {name: hidden scent, schemes: [mask], fits: [hunter|calm], foils: smell, moves: [sneak], lasting: true, lines: ["Nothing that hunts by nose will find a rabbit under that."]}
  - {name: disguise, schemes: [camouflage], fits: [hunter|calm], foils: sight, moves: [sneak], lasting: true, lines: ["Anything that hunts by eye will have to look twice."]}
  - {name: broken scent, schemes: [water], fits: [hunter], foils: smell, earns: distance, lines: ["{threat} comes to where the scent stops, and casts about the wrong way."]}
  - {name: wet feet, schemes: [water], fits: [hunter|calm], foils: smell, moves: [sneak], lines: ["There is a gap in your trail now that no nose can cross."]}
  - {name: the wind, schemes: [wind], fits: [hunter|calm], foils: smell, moves: [sneak], lines: ["You will smell anything that is coming long before it smells you."]}
  - {name: a stopped hole, schemes: [block], fits: [prowler|walker], earns: distance, lines: ["{threat} tries it, gets a faceful of earth, and goes to look for another way."]}
  - {name: snug, schemes: [block, shelter, dam], fits: [weather], moves: [resist-panic, dig], lines: ["It will keep the worst of {threat} off, for a while."]}
  - {name: a barricade, schemes: [block], fits: [hunter|calm], moves: [dig, sneak], lines: ["Nothing will come that way quickly, or quietly."]}
  - {name: a false rabbit, schemes: [decoy], fits: [hunter], earns: distance, lines: ["{threat} stalks it with great care, which takes it well out of the way."]}
  - {name: drawn off, schemes: [draw, feint], fits: [hunter], moves: [bolt], lines: ["{threat} takes it for the truth, and commits itself. Now it is a matter of legs."]}
  - {name: an easier meal, schemes: [bait], fits: [predator], earns: distance, lines: ["{threat} turns aside to see about the dinner that does not run."]}
  - {name: a distraction, schemes: [bait], fits: [hunter], moves: [sneak], lines: ["{threat} has one eye on that now, which leaves only one for you."]}
  - {name: a false alarm, schemes: [alarm], fits: [rival], earns: distance, lines: ["No rabbit can help it. {threat} is in cover before thinking, and a good way off."]}
  - {name: an uproar, schemes: [mob], fits: [hunter], earns: distance, lines: ["Every voice in {place} takes it up. {threat} cannot hunt in that, and draws off."]}
  - {name: sentries, schemes: [mob, lookout], fits: [hunter|calm], moves: [pay-attention, sneak], lines: ["Nothing will get near now without your knowing."]}
  - {name: a bold front, schemes: [bluff], fits: [hunter], moves: [speak-plainly, resist-panic], lines: ["{threat} checks. Supper does not usually do that, and it is no longer quite sure."]}
  - {name: a screen, schemes: [screen], fits: [hunter|calm], moves: [sneak], lines: ["There is always something between you and any pair of eyes."]}
  - {name: out of reach, schemes: [taunt], fits: [hunter], moves: [bolt], lines: ["{threat} loses its temper, and with it a good deal of its judgement."]}
  - {name: hampered, schemes: [hamper], fits: [prowler|walker], earns: distance, lines: ["{threat} has its own troubles for a while, and you use the time."]}
  - {name: put off, schemes: [hamper], fits: [hunter], moves: [bolt], lines: ["{threat} checks, and has lost its rhythm."]}
  - {name: a ruse, schemes: [ruse, alarm], fits: [hunter], moves: [sneak, bolt], lines: ["{threat} checks, and is no longer sure what it is dealing with.", "It works well enough: {threat} flinches, and loses track of you for a moment.", "{threat} had not bargained for that, and stops to think again."]}
  - {name: good sense, schemes: [care], fits: [weather|sickness|machine], moves: [resist-panic], lines: ["Against {threat}, every little counts."]}
  - {name: forethought, schemes: [care, groundwork], earns: nothing, lines: ["It should serve, when the time comes.", "Not every rabbit would have thought of it."]}
  - {name: height, schemes: [height], fits: [weather], moves: [resist-panic], lines: ["From here {threat} is something to look at, more than something to be in."]}
  - {name: too high, schemes: [height], fits: [flier], earns: nothing, lines: ["But height is where {threat} lives. Under something would be better."]}
  - {name: a view, schemes: [height, probe], moves: [pay-attention], lines: ["Whatever there is to notice, you are well placed to notice it."]}
  - {name: a way out ready, schemes: [prepare], moves: [bolt], lines: ["If it comes to running, your legs already know the way."]}
  - {name: the rhythm of it, schemes: [timing], fits: [machine|walker|prowler|flier|weather], moves: [resist-panic, sneak, bolt], lines: ["{threat} has a pattern, and the pattern has a gap in it."]}
  - {name: two targets, schemes: [split], fits: [hunter, npc|company], moves: [bolt], lines: ["{threat} looks from one to the other, and loses a stride in choosing."]}
  - {name: one target, schemes: [split], fits: [hunter], earns: nothing, lines: ["But there is only one of you here, and {threat} knows which."]}
  - {name: a landmark, schemes: [bearings], moves: [resist-panic, pay-attention], lines: ["So long as you have that, you cannot be quite lost."]}
  - {name: leverage, schemes: [tool], moves: [dig, resist-panic], lines: ["It is not how rabbits do things, and it very nearly works already."]}
  - {name: a harmless wire, schemes: [disarm], fits: [human], moves: [sneak, bolt], lines: ["That is one place where a rabbit can now run without looking."]}
  - {name: clean away, schemes: [wash, abstain, remedy], fits: [sickness, far], earns: escape, lines: ["That does it. {threat} has nothing left to get hold of."]}
  - {name: getting clean, schemes: [wash], fits: [sickness], earns: distance, lines: ["The taint goes with it, or most of the taint. {threat} has less of a hold."]}
  - {name: going without, schemes: [abstain], fits: [sickness], earns: distance, lines: ["{threat} cannot follow a rabbit who will have nothing to do with it."]}
  - {name: physic, schemes: [remedy], fits: [sickness], earns: distance, lines: ["It goes down like a thorn, and things begin to settle. {threat} loosens its grip."]}
  # Why not.
  - {name: nothing to fool, schemes: [noise, lure, trail, mask, camouflage, water, wind, decoy, draw, feint, bait, alarm, mob, bluff, trap, split, taunt, hamper, screen, ruse],
     fits: [weather|sickness|machine], earns: nothing, lines: ["But {threat} is not looking for you, and cannot be fooled. It can only be got away from, or borne."]}
  - {name: nobody to fool, schemes: [noise, draw, feint, bluff, split, taunt, hamper, ruse, alarm], fits: [calm], earns: nothing,
     lines: ["It is a good trick, though nothing rises to it yet. It will keep until its moment comes."]}
  - {name: laid ready, schemes: [lure, decoy, bait, trap], fits: [calm], moves: [sneak, bolt], lines: ["Nothing has come for it yet. Whatever does will be looking the wrong way."]}
