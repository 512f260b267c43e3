# Practical answers. They change nothing.
tables:
  counsel.held: ["There is only one thing for it: kick, twist and bite. Say that you struggle."]
  counsel.threat:
    - {text: "{threat} has a way to come yet. You could creep off while there is room, or lie up in {refuge}.", fits: [hunter, far]}
    - {text: "I would not stay in sight of {threat}. Run for {refuge}, or hide and let it go by.", fits: [hunter, near]}
    - {text: "There is no time to be clever with {threat}. Run for {refuge}, or dig for your life.", fits: [hunter, close]}
    - {text: "{threat} is not hunting you. Run clear, dig in, or take a deep breath and go through at the right moment.", fits: [weather|machine]}
    - {text: "{threat} cannot chase you. Get well away from here, or steel yourself and go through, touching nothing.", fits: [sickness]}
    - {text: "They are rabbits, and can be talked to: find out what {threat} would take. Failing that, there is {refuge}.", fits: [rival]}
  counsel.cut-off: ["You are cut off from {refuge}, so it is a long run to {beyond}, or else dig where you are."]
  counsel.sign: ["I would have a good sniff at {thing} first, and learn what is about before it learns of you."]
  counsel.look: ["{thing} would repay a closer look. Try searching there.", "Your eye keeps going back to {thing}. It might be worth a search."]
  counsel.nothing-hidden: ["So far as you can tell, this place has shown you all that it has."]
  counsel.no-use: ["Nothing here is much of a tool. There is {refuge}, and there are your own four feet."]

  # What a thing would be good for, by the name of the plan.
  ploy.bolt-hole: ["{thing} {is} too tight for {threat}: get in there, and it must give up."]
  ploy.bait: ["{threat} might well settle for {thing}, if you dropped {it} in its way."]
  ploy.water: ["Your scent would stop at {thing}, if you went in."]
  ploy.masked scent: ["A good roll in {thing} would hide your scent."]
  ploy.din: ["A shove at {thing} would make enough noise to put {threat} off."]
  ploy.diversion: ["A shove at {thing} would give {threat} something else to listen to."]
  ploy.decoy: ["Toss {thing} to one side, and {threat} may go to see."]
  ploy.misdirection: ["Toss {thing} to one side, and {threat} will look the wrong way."]
  ploy.roof: ["Under {thing}, you could not be seen from above."]
  ploy.shelter: ["{thing} would take the worst of {threat}, if you got in."]
  ploy.cover: ["{thing} would put you out of sight of {threat}."]
  ploy.camouflage: ["A roll in {thing} would make you the colour of the ground."]
  ploy.lookout: ["From the top of {thing} you could see the whole place."]
  ploy.loose ground: ["{thing} would be easy digging, with a shove to start."]

  # The things here that have a property, as {words}; and whether one {thing} has it.
  regard.friends: ["You can count on {words}."]
  regard.friends.none: ["Nobody wishes you ill, but nobody is close yet. Listen to what a rabbit wants, and help with it, and that will change."]
  regard.foes: ["There is a grudge against you, with {words}. An apology might do something."]
  regard.foes.none: ["Nobody has anything against you, so far."]
  being.smelly: ["Yes. A good roll in {thing}, and nothing that hunts by nose would know you for a rabbit."]
  being.smelly.not: ["No, {thing} would not cover a rabbit. It wants something that reeks: dung, mud or wild garlic."]
  unknown.declared: ["That is all that is known. If there is more to it, say so."]
  handed.memory: ["You knew {npc} better than anybody. Tell me, and it will be so."]
  having.elsewhere: ["The nearest is {words}, at {beyond}."]
  having.food: ["You could make a meal of {words}."]
  having.food.none: ["There is nothing here worth a rabbit's teeth."]
  having.drink: ["There is water here: try {words}."]
  having.drink.none: ["There is no water here, beyond the damp on things."]
  having.high: ["You could get up on {words}, and see a good deal more."]
  having.high.none: ["Nothing here stands much higher than your ears."]
  having.cover: ["You could get out of sight in {words}."]
  having.cover.none: ["There is nothing here that would hide more than your feet."]
  having.narrow: ["Nothing bigger than a rabbit could follow you into {words}."]
  having.narrow.none: ["Nothing here is tight enough to keep a hunter out. The best that there is, is {refuge}."]
  having.smelly: ["A roll in {words} would cover any amount of rabbit."]
  having.smelly.none: ["Nothing here smells stronger than you do. Keep the wind in your face instead."]
  having.noisy: ["A good shove at {words} would be heard all over {place}."]
  having.noisy.none: ["Nothing here would clatter. There is always your own hind foot."]
  having.soft: ["You could make a fair bed of {words}."]
  having.soft.none: ["Nothing here is softer than you are."]
  having.diggable: ["The ground will take a claw. The easiest digging is at {words}."]
  having.diggable.none: ["The ground here is firm, but a rabbit could dig it, given time. Say that you dig, and we shall see."]
  having.portable: ["You could get a mouthful of {words}. One thing at a time is the rule."]
  having.portable.none: ["Everything here is too big, or fastened down."]
  having.gnawable: ["Your teeth would get through {words}, in time."]
  having.gnawable.none: ["There is nothing here that teeth would make much of."]
  having.dangerous: ["I would keep well clear of {words}."]
  having.dangerous.none: ["Nothing that lies or grows here looks harmful. When in doubt, sniff first."]
  being.harmful: ["Your nose says no, and says it twice. Leave {thing} alone."]
  being.food: ["{thing} {is} good eating, and will do you no harm."]
  being.food.not: ["{thing} {is} no food for a rabbit."]
  being.drink: ["{thing} will do to drink. You have had worse."]
  being.drink.not: ["There is no drink to be had from {thing}."]
  being.portable: ["{thing} would go in your mouth, so long as nothing else is there."]
  being.portable.not: ["{thing} {is} more than a rabbit can carry."]
  being.cover: ["There is room for a rabbit in {thing}, ears and all."]
  being.cover.not: ["{thing} would not hide you. Better try {refuge}."]
  being.high: ["One good jump would put you on top of {thing}, with a view."]
  being.high.not: ["There is no getting any height out of {thing}."]
  being.gnawable: ["Your teeth would get through {thing}, given a little time."]
  being.gnawable.not: ["Teeth would make nothing of {thing}. Under or round is the rabbit's way."]
  being.diggable: ["{thing} would dig well. Say the word."]
  being.diggable.not: ["Not through {thing}, but the ground beside {it} would take a claw. Say that you dig, and we shall see."]

  # What a place, {words}, is like to cross.
  going.home: ["Once there, you are safe."]
  going.people: ["Men use {words}, so go by the edges."]
  going.road: ["Wheels come along {words}, so listen before you cross."]
  going.open: ["{words} is open ground, with nothing between you and the sky."]
  going.cover: ["There is good cover at {words}, for you and for anything else."]
  going.under: ["{words} is underground, and safe from anything with wings."]
  going.indoors: ["{words} has a roof, and few ways out."]
  going.one-way: ["There is only the one way, so the safety is in how you go: at a creep, with the wind in your face."]
  going.safer: ["{words} is the safer way."]
  going.alike: ["There is little to choose between {words} and {beyond}."]

  # How the errand stands. {words} is where it is to be done.
  progress.seeking: ["It is all still to do: {aim}, at {words}."]
  progress.won: ["The hard part is done, and {aim} is seen to. It only remains to get home."]
  progress.home: ["It is done, and well done: {aim} is seen to, and you are home."]
  progress.lost: ["There is no hope of {aim} now. But you are alive, which is the chief thing."]
  recap.seeking: ["The warren has sent you to {words}, about {aim}."]
  recap.found: ["The warren sent you about {aim}, and you have found the place."]
  recap.won: ["The warren sent you about {aim}, and that is seen to, all but the getting home."]
  recap.home: ["The warren sent you about {aim}, and you saw to it and came home."]
  recap.lost: ["The warren sent you about {aim}, and nothing came of it."]

  # What anybody could tell of a threat.
  watch.gone: ["There is no sign of any {words} now. Wherever it is, it is not after you."]
  watch.went: ["The {words} made off, away from {beyond}, and has not come back. It is not after you now."]
  watch.unseen: ["No {words} has shown itself. But something left its sign here, and a good sniff would tell you what, and where."]
  watch.count.patrol: ["Three in front, and one hanging back to watch the way that you would run."]
  watch.count.rat pack: ["Six that you can see, and the grass is moving behind them."]
  watch.noticed: ["{threat} knows that you are here."]
  watch.unaware: ["{threat} has not found you yet."]
  watch.by-smell: ["It goes by its nose, so keep downwind, or smell of something else."]
  watch.by-sight: ["It is eyes that you have to fear, so keep something between you."]
  watch.by-hearing: ["It goes by ear, so make no sound."]
  watch.by-tracks: ["It is your tracks that will give you away, so leave none."]
  watch.blind: ["{threat} is not looking for you, and cannot be fooled. It can be fled, dug away from or endured."]
  watch.next:
    - {text: "If nothing changes, it will work this way, a little at a time, until it comes on your trail.", fits: [far]}
    - {text: "One more slip from you, and it will close in.", fits: [near]}
    - {text: "And it is about to make a grab for you.", fits: [close]}
  watch.anywhere:
    - {text: "{threat} can get in wherever you can. No hole here is proof against it.", fits: [hunter|rival]}
    - {text: "You are not clear of {threat} yet. It will have to be outrun, dug away from or endured.", fits: [weather|sickness|machine]}
  watch.too-big: ["{threat} could never follow you into {words}. Anything wider is only a hiding place."]
  watch.reach: ["Nothing here is tight enough to keep {threat} out for long. Cover will hide you, but it will not stop it."]

  # The player's own rabbit.
  self.strong.max: [strong in the shoulder]
  self.swift.max: [very quick on your feet]
  self.steady.max: [hard to frighten]
  self.shrewd.max: [sharper than most]
  self.strong.min: [and no fighter]
  self.swift.min: [and no great runner]
  self.steady.min: [and a little jumpy]
  self.shrewd.min: [and no deep thinker]
  self.whole: ["You are all there, from whiskers to tail."]
  self.scarred: ["You carry a scar, and feel it in the cold, but everything works."]
  self.held: ["You are held fast, and must struggle."]
  self.calm: ["Your heart is going at its ordinary gallop."]
  self.shaken: ["You are a little shaken, and a rest would mend it."]
  self.frayed: ["Your nerve is nearly gone. Rest as soon as it is safe."]
