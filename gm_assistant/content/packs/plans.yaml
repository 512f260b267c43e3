# The first plan that fits is the one that works, so the best come first.
plans:
  - name: bolt-hole
    verbs: [enter]
    needs: narrow
    fits: [hunter]
    earns: escape
    lines:
      - {text: "{threat} gets a nose in, and no more. It blows, scratches, waits, and at last gives up.", fits: [prowler]}
      - {text: "Nothing with wings can follow into {thing}. {threat} goes to look for somebody stupider.", fits: [flier]}
      - {text: "No arm is long enough for {thing}. The boots stand a while, and go away.", fits: [walker]}
  - name: bait
    verbs: [drop, throw]
    needs: tempting
    fits: [predator, prowler]
    earns: escape
    lines: ["{threat} looks at {you}, and at {thing}, which will not run. It takes the sure thing, and goes."]
  - name: water
    verbs: [enter, roll]
    needs: wet
    foils: smell
    fits: [hunter]
    earns: distance
    lines: ["{your} scent stops at {thing}. {threat} casts about, and tries the wrong way."]
  - name: masked scent
    verbs: [roll, enter]
    needs: smelly
    foils: smell
    moves: [sneak]
    lasting: true
    lines: ["Nothing that hunts by nose will find any rabbit under that."]
  - name: din
    verbs: [push, throw, use]
    needs: noisy
    fits: [hunter]
    earns: distance
    lines: ["{threat} whips round at the noise, and backs off to think about it."]
  - name: decoy
    verbs: [throw]
    needs: portable
    fits: [hunter]
    earns: distance
    lines: ["{threat} turns to where {thing} fell, and goes to see."]
  - name: diversion
    verbs: [push, throw, use]
    needs: noisy
    fits: [hunter]
    moves: [sneak]
    lines: ["{threat} has its mind on the noise now, and on the wrong spot."]
  - name: misdirection
    verbs: [throw]
    needs: portable
    fits: [hunter]
    moves: [sneak]
    lines: ["{threat} is looking at where {thing} fell, and not at {you}."]
  - name: roof
    verbs: [enter]
    needs: cover
    fits: [flier]
    earns: distance
    lines: ["From above there is no rabbit now, only {thing}. {threat} swings wide."]
  - name: shelter
    verbs: [enter]
    needs: cover
    fits: [weather]
    moves: [resist-panic]
    lines: ["{thing} take{s} the worst of {threat}."]
  - name: cover
    verbs: [enter]
    needs: cover
    fits: [hunter]
    moves: [sneak]
    lines: ["{threat} has lost sight of {you}, for now."]
  - name: camouflage
    verbs: [roll]
    needs: loose
    foils: sight
    moves: [sneak]
    lasting: true
    lines: ["Anything that hunts by eye will have to look twice."]
  - name: lookout
    verbs: [climb]
    needs: high
    moves: [pay-attention]
    lines:
      - "From up here, every corner of {place} is in view."
  - name: loose ground
    verbs: [push]
    needs: diggable
    moves: [dig]
    lines: ["The ground there is loose now, and half dug."]
  - name: an offering
    verbs: [give]
    needs: portable
    fits: [hunter]
    moves: [speak-plainly]
    lines: ["{threat} has no great use for {thing}, but has never been offered anything before. It might listen now."]
