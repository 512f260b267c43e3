# What is told of any thing, whatever its kind.
tables:
  thing.absent: ["There is no sign of any {words} here."]
  thing.elsewhere: ["There is no sign of any {words} here. The place for that is {beyond}."]
  thing.as-told: ["{words} A longer look adds nothing to that.", "{words} Close to, there is no more to it than that."]
  thing.already: ["{thing} {is} in {your} mouth already."]
  thing.swapped: ["A mouth holds one thing, so {thing} {is} put down."]
  thing.not-carried: ["{thing} {is} not in {your} mouth, and can stay where {they} {is}."]
  thing.drop:
    - "{thing} {is} set down, a little damp."
    - "{thing} drop{s} between {your} forefeet, and the jaw is glad of it."
  thing.left: ["{thing} {is} left lying, for whoever comes next."]
  thing.drop.onto: ["{thing} end{s} up against {words}, and stay{s} there."]
  thing.drop.into: ["{thing} {is} nosed into {words}, and stay{s} there."]
  thing.throw.into: ["A toss of the head, and {thing} vanish{es} into {words}."]
  thing.throw: ["A toss of the head, and {thing} land{s} several hops away."]
  thing.throw.onto: ["A toss of the head, and {thing} bounce{s} off {words}."]
  thing.sunk: ["{thing} go{es} into {words} with a plop. The rings spread to the edge, and come back."]
  thing.spent: ["{thing} {has} been shoved once, and {has} no more noise to give."]
  thing.mark: ["{thing} take{s} the scent of {your} chin. Any rabbit who passes will know whose {they} {is}."]
  thing.prize: ["{thing} {is} fresh and whole, and just what the warren sent you for. {they} smell{s} of a job done."]
  thing.seek: ["That takes no finding.", "A short cast about, and there {they} {is}.", "The nose finds {thing} before the eyes do."]
  thing.bury: ["A scrape, a shove of the nose, and the earth is patted down over {thing}. You will know the spot again."]
  thing.plant: ["A scrape, and {thing} go{es} in, with the earth trodden firm on top. The rest is up to the rain."]
  thing.hide: ["{thing} {is} nosed well in out of sight, and will be there when wanted."]
  thing.drag: ["{thing} come{s} along backwards, a tug at a time, and leave{s} a furrow."]
  thing.drag.onto: ["Backwards, a tug at a time, {thing} {is} got as far as {words}."]
  thing.jump.portable: ["One hop clears {thing}, with room to spare."]
  thing.jump.diggable: ["A gather, a kick, and {thing} {is} behind you."]
  thing.jump.wet: ["A run, a kick, and you are on the far side of {thing}, with one wet hind foot."]
  thing.jump.alive: ["Up and over. {thing} will be talking about it for days."]
  thing.jump.high: ["It takes a run, and a scrabble at the top, but you come down on the far side of {thing}."]
  thing.jump: ["{thing} {is} more than one jump's worth. Rabbits mostly go under, or round."]
  thing.wear: ["{thing} {is} not a thing that a rabbit could get into and still be a rabbit."]
  thing.wear.portable: ["{thing} stay{s} on for as long as you keep quite still, and look{s} magnificent. Then an ear twitches."]
  thing.wear.alive: ["{thing} decline{s}."]
  thing.knock: ["Three knocks with a hind foot. {thing} take{s} them without remark, and nobody answers."]
  thing.knock.noisy: ["{thing} ring{s} out over the whole of {place}. Every small noise stops, and then starts again."]
  thing.count: ["One, two, three, four: and after four, rabbits say lots. That is {thing} counted."]
  thing.count.alive: ["{thing} will not keep still for it. You get a different answer each time."]
  thing.unlock: ["Whatever fastens {thing} was made for fingers. Rabbits go under, or gnaw."]
  thing.tie: ["Knots take fingers. The most that a mouth can do with {thing} is make a tangle."]
  thing.fill: ["A mouthful at a time, {thing} would take until autumn. A little earth goes in, for a start."]
  thing.empty: ["There is no emptying {thing}, with paws."]
  thing.empty.noisy: ["{thing} tilt{s}, and let{s} go a dribble of old rain and one beetle."]
  thing.burn: ["Fire is something that happens to rabbits, and not something that they do. {thing} {is} safe from you."]
  thing.wave: ["{thing} {is} too much for a rabbit to flourish."]
  thing.wave.portable: ["{thing} wag{s} from side to side, and your whole head with {it}. Anybody watching has seen."]
  thing.wash: ["{thing} get{s} a lick and a rub, and {has} one clean patch to show for it."]
  thing.wash.alive: ["{thing} put{s} up with a few licks, and look{s} the better for it."]
  thing.break: ["You give {thing} both hind feet. {they} {is} much as before, and your heels ring."]
  thing.break.portable: ["Teeth at one end and a foot on the other, and a bit of {thing} comes away. It is oddly satisfying."]
  thing.break.wet: ["{thing} fl{ies} to pieces, and {is} whole again before your paw is dry."]
  thing.break.alive: ["{thing} {is} out of the way well before the foot arrives."]
  thing.cross: ["You go across {thing} at a steady hop, and look back from the other side. It is a way, if one is wanted."]
  thing.cross.wet: ["You go through {thing} with your chin up, and shake yourself on the other side."]
  thing.wake: ["{thing} {is} beyond waking, never having been asleep."]
  thing.wake.alive: ["{thing} stir{s}, and open{s} one eye. Is it a fox? It is not a fox. The eye shuts again."]
  thing.mend: ["You nose {thing} a little straighter, and pat {it} down. That is all the mending that paws can do."]
  thing.scratch: ["Claws leave a few pale lines on {thing}, and learn that {they} will outlast claws."]
  thing.scratch.diggable: ["A few strokes, and {thing} crumble{s} nicely. A proper dig would get somewhere."]
  thing.rest: ["You settle against {thing}, feet tucked in. It is one side that need not be watched."]
  thing.rest.wet: ["You settle by {thing}, just where the ground stops being damp. Another rabbit settles too, upside down."]
  thing.rest.alive: ["You settle beside {thing}. After a moment {they} stop{s} minding, and it is almost company."]
  thing.fed: ["{thing} consider{s} {words}, and you, and then fall{s} to. You have been noted as a friend."]
  thing.fed.no-food: ["{thing} look{s} {words} over politely, and leave{s} the gift lying."]
  thing.show: ["{words} goes over {thing} with nose and whiskers, and then looks at you with a new respect.", "{words} has a good long sniff at {thing}, and wants to know where {they} came from."]
  thing.show.alone: ["{thing} would be worth showing, if there were anybody here to see."]
  thing.leave: ["{thing} {is} left to {its} own affairs. The rest of {place} is all round you."]
  thing.leave.out: ["Nose first, then a long wait, then the rest. You are out of {thing}, and {place} is all round you again."]
  thing.leave.down: ["Down from {thing}, forefeet first, and the world goes back to its usual size."]
  # A verb with no thing. {words} are some that are here.
  thing.bare: ["Nothing here quite answers to that. You might try {words}."]
  thing.bare.roam:
    - "A slow circuit of {place}, a few hops and a stop. If anything would repay a closer look, it is {words}."
    - "You go about {place} with your nose down, getting it by heart. You could start with {words}."
  thing.bare.all: ["A rabbit has one mouth and no pockets. It could manage {words}."]
  thing.bare.take: ["A mouth could manage {words}. Which?"]
  thing.bare.drink: ["There is no open water here, but there is enough wet in a few leaves to be going on with."]
  thing.bare.climb: ["Nothing here is worth the climb. Sitting up on the hind legs is as high as it gets."]
  thing.bare.leave: ["You have all four feet on the ground already, with nothing to get out of."]
  thing.bare.enter: ["There is nothing here to get inside, short of digging it."]
  thing.bare.compass: ["Rabbits steer by places, and have never heard of a compass."]
  thing.bare.magic: ["A hollow voice, a long way underground, says that you are a rabbit.", "Nothing happens, though a beetle looks briefly impressed."]
  thing.follow: ["{thing} keep{s} a few hops ahead, all round the edge of {place}, and {is} plainly going nowhere else."]
  thing.along: ["{thing} go{es} on towards {beyond}, for anybody who means to go that far."]
  thing.too-close: ["{threat} is too close for that. It would have to be a dash for {thing}, or a creep."]
  thing.on-a-threat: ["Nobody does that to {threat} without a fight, or a great deal of nerve. Which is it?"]
  thing.on-a-rabbit:
    - "{words} leans into it, and puts a head down for more."
    - "{words} allows it, with eyes half shut and one ear still on duty."
  thing.against-a-rabbit: ["{words} is a whole rabbit, and braces all four feet. Asking might work better."]
  thing.noticed: ["Your eye goes to {words}.", "You make out {words}."]
  thing.found: ["And something is tucked away there.", "Something comes to light."]
  thing.offered: ["You hold out {thing}."]
  thing.hint: ["Something about {thing} would bear a closer look."]
  thing.marks.nibbled: ["Some has been eaten, and you know by whom."]
  thing.marks.gnawed: ["The fresh toothmarks are your own."]
  thing.marks.moved: ["{they} {is} still as you left {it}, shoved out of true."]
  thing.marks.chinned: ["{they} smell{s} of your chin."]
  thing.marks.bury: ["{they} {is} under a paw's depth of earth, where you put {it}."]
  thing.marks.plant: ["{they} {is} in the ground where you planted {it}, and nothing shows yet."]
  thing.marks.hide: ["Only somebody who knew would have found {it}."]
  thing.plan.enough: ["But you have two tricks in hand already, and a third would only get in their way."]
  thing.plan.stale: ["But that trick has done all that it is going to do here."]
  thing.plan.too-slim: ["That will not stop {threat}, who can go wherever a rabbit can."]
  thing.plan.not-by-smell: ["But {threat} does not hunt by nose."]
  thing.plan.not-by-sight: ["But {threat} does not hunt by eye."]
  thing.plan.not-by-hearing: ["But {threat} does not hunt by ear."]
  thing.plan.not-by-tracks: ["But {threat} does not go by tracks."]
  thing.sign.clue: ["Whatever is behind it is not far off."]
  thing.sign.again: ["The eyes have had all they can of {thing}. A good sniff might tell more, and so might following."]
  thing.sign.read: ["{thing} give{s} it away."]
  thing.sign.followed: ["One sign leads to the next, from {thing} onward, and you see it before it sees you."]
  thing.sign.plain: ["There is no puzzle about {thing} now: {they} meant {threat}, and there it is."]
  thing.sign.stale: ["{thing} {is} old news. {they} meant {threat}, and that has passed."]
  thing.trail.read: ["The newest marks are {words}'s, and go off towards {beyond}."]
  thing.trail.followed: ["{thing} lead{s} towards {words}."]
  thing.trail.ends: ["And there, at the end of its own tracks, is {thing}."]
  thing.makers:
    - hare
    - pheasant
    - vole
    - squirrel
    - {text: hedgehog, fits: [green]}
    - {text: deer, fits: [farm, outdoors]}
  thing.threat: ["{threat} is just what it seems, and no better."]
  thing.stranger: ["The stranger is travel-stained and thin in the flank, and keeps one eye on the way out. A word might help."]
  # {words} is the rabbit.
  thing.coats:
    - "{words} is lean and sandy, with one ear that never quite stands up."
    - "{words} is small and dark, with very long whiskers."
    - "{words} is grizzled, with a white fleck between the eyes."
    - "{words} is round and brown, with earth on the nose, as usual."
    - "{words} is long in the leg, with a nick out of the left ear."
    - "{words} is reddish at the nape, with fur that will not lie flat."
    - "{words} is neat and grey, and has spotless paws."
    - "{words} is big-boned and loose-coated, with sleepy eyes that miss little."
    - "{words} is brown, with black-tipped ears and a burr behind one of them."
    - "{words} is the colour of dry bracken, with an old scar across the nose."
    - "{words} is short in the ear and broad in the chest, with a digger's claws."
    - "{words} is pale as a mushroom underneath, with a tail that gives away every thought."
