# What follows the oracle's "and" or "but". It must read well after any question of its sort, so it tells of the scene.
tables:
  yes.and:
    - one glance is enough to be sure.
    - there is no mistaking it.
    - {text: "{threat} is looking the other way while you make sure.", fits: [hunter, far|near]}
  yes.but:
    - it takes a long second look to be sure.
    - you would not have guessed it.
    - {text: "{threat} has not been idle while you wondered.", fits: [hunter]}
  no.but:
    - you were right to wonder.
    - it is better to know that now than later.
    - {text: "{threat} is looking the other way, for the moment.", fits: [hunter, far|near], id: ac1a3178}
  no.and:
    - {text: there is no doubt about it., id: 613771d9}
    - that much is certain.
    - {text: "{threat} has not been idle while you wondered.", fits: [hunter]}
  # Whether something could be done.
  possible.yes.and: [easily., with no great trouble.]
  possible.yes.but: [only just., it would take some time.]
  possible.no.but: [it is a near thing., there may be another way to the same end.]
  possible.no.and: [it would be a mistake to try., not by a long way.]
  # Whether something will happen.
  future.yes.and: [there is no doubt of it., you may count on it.]
  future.yes.but: [it will be a near thing., do not lean on that too hard.]
  future.no.but: [it will be a near thing., do not lean on that too hard.]
  future.no.and: [it is no use waiting to see., you may count on that.]
  # Whether something is there.
  there.yes.and: ["only a hop or two from {refuge}.", you need not break cover to get there.]
  there.yes.but: [you would have to cross bare ground to get there., it is a longer dash than you would like.]
  there.no.but: ["you might have better luck at {beyond}.", {text: it might be worth a look round for something else that would do., id: 5fad7be5}]
  there.no.and: ["looking has taken you some way from {refuge}.", you have looked everywhere that a rabbit can.]
  company.yes.and: [they seem glad to see you., they know this place well.]
  company.yes.but: [they saw you first., they look ready to bolt.]
  company.no.but: [somebody was here not long ago., "you might have better luck at {beyond}."]
  company.no.and: [nobody has been here for a long time., nobody would hear a stamp.]
  # Where a yes is bad news.
  ill.yes.and: [there is no mistaking it., your fur knew it before you did.]
  ill.yes.but: [at least you know it now., "you have found out with {refuge} still in reach."]
  ill.no.but: [you were right to wonder., keep one ear on it.]
  ill.no.and: [{text: you can put that out of your mind., id: b529af04}, you breathe a little easier for knowing.]
  # After a yes or a no to a question that cannot be said back.
  bare.yes: [Everything that you can see and smell points that way., It is as you thought.]
  bare.no: [Nothing that you can see or smell points that way., You weigh it up and it will not hold.]
  bare.there.yes: [You had only to look.]
  bare.there.no: ["You give it a good while, with both ears up, and there is no sign.", "You look and listen, and nothing of the kind shows itself."]
