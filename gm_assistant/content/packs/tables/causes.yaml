# As answers.yaml, for who made a thing, what somebody is doing, and why.
tables:
  answer.maker:
    - Men, most likely. There is a smell of hands about {thing}, under the weather.
    - Some animal, working by night. There are claw marks beside {thing}, wider than a rabbit's.
  answer.maker.made:
    - Men. They came with {thing} one morning, made a great noise, and have hardly looked at {it} since.
    - A man who is long gone. The ones here now only mend {thing}, and not often.
  answer.maker.building: ["Men built {thing}, before anybody's grandmother. They cannot dig, poor things."]
  answer.maker.rut: ["The tractor made {thing}, going up and down for no reason that a rabbit can see. It comes by day."]
  answer.maker.hole:
    - Rabbits dug {thing}, long ago, and better than anybody digs now.
    - A badger began {thing}, and others have made do with {it} since.
  answer.maker.trail: ["A hedgehog left {thing}, going nowhere in particular.", "A rabbit left {thing}: a stranger, and lame in one foot."]
  answer.maker.food:
    - {text: "Men put {thing} there, and will want to know where {they} went.", fits: [people]}
    - {text: "Nobody but the rain. Or if somebody did leave {thing}, it would be well to wonder why.", fits: [away]}
  answer.maker.fur: ["{thing} came off a rabbit, in a hurry. It is nobody from your warren."]
  answer.maker.beast: ["Nobody knows what brought {thing}. Hunger, at a guess."]
  answer.owner: ["The men think that {thing} {is} theirs. They think so of most things."]
  answer.owner.hole: ["{thing} {is} {npc}'s, by right of having got there first."]
  answer.dweller:
    - {text: "{npc} lives there: an old rabbit who sleeps badly, and digs when awake.", fits: [home]}
    - {text: "{npc} sleeps there, alone since the winter, and is making the place bigger for somebody.", fits: [home]}
    - {text: "Mice live there, and a toad who was there before the mice.", fits: [away]}
    - {text: "A wren lives there now. Something larger did, and its smell has not quite moved out.", fits: [away]}
    - {text: "Voles, dozens of them, all in a hurry. Where there are voles there is an owl.", fits: [away, outdoors]}
  answer.dweller.drink: ["Frogs, beetles, and a newt who never moves.", "Small fish, and the heron's hopes."]
  answer.visitor:
    - {text: "Sheep by day, and deer at dusk. A fox comes last, to see who is still drinking.", fits: [water, farm]}
    - {text: "Birds, mostly: pigeons, a wagtail, and a heron who stays too long.", fits: [water]}
    - {text: "Pigeons and a hare by day. After dark, a badger, who keeps to its own path.", fits: [away, outdoors]}
    - {text: "A man, most days, and a cat on the others.", fits: [people]}
    - {text: "Only rabbits, and now and then a mole by mistake.", fits: [under]}
  answer.doing.beast: ["{thing} {is} feeding, with a look round between mouthfuls.", "{thing} {is} working along toward {beyond}, on business of {its} own."]
  answer.doing.prowler:
    - "{thing} {is} casting to and fro, nose down, working out where you have been."
    - "{thing} {is} standing with one foot up, listening."
  answer.doing.flier: ["{thing} {is} going round in slow circles, and watching the ground."]
  answer.doing.machine: ["{thing} {is} going up and down, eating the ground a strip at a time."]
  answer.doing.human: ["{thing} {is} walking, stopping, and looking at the ground. Men do a lot of that.", "{thing} {is} doing something to a post, and talking to it."]
  answer.doing.folk:
    - "{thing} {is} working a burr out of one flank, and making a long job of it."
    - "{thing} {is} watching you, between mouthfuls, to see what you will do."
    - "{thing} sit{s} up, test{s} the air, and settle{s} again."
  answer.reaction.folk:
    - "{thing} come{s} a little closer, sit{s} down against you, and say{s} nothing for a while."
    - "{thing} look{s} at you for a long moment, and then wash{es} an ear."
  answer.reaction.beast: ["{thing} stop{s}, and look{s} your way."]
  answer.reaction.human: ["{thing} look{s} round, at quite the wrong height."]
  answer.custom:
    - The youngest goes out first at dusk, and is thanked for it afterwards.
    - Nobody says the name of a rabbit who is out, until they are back.
  answer.why.human:
    - Men cannot leave a place as it is. Somebody has told {thing} to, most likely.
    - It will be about food in the end, though men go a long way round to it.
  answer.why.beast: ["Hunger, or young to feed. With {thing} it is always one or the other."]
  answer.purpose:
    - Men put {thing} there to say that the ground is theirs. They have no other way of marking it.
    - "{thing} {is} for keeping something in, or something out. With men it is always one of the two."
    - Nobody has ever seen the men use {thing}. They look at {it} sometimes, and seem comforted.
  answer.purpose.scarecrow: ["Men put it there to frighten the birds off. The crows use it to sit on."]
  answer.purpose.dangerous: ["{thing} {is} for rabbits. There is no kinder way to put it."]
  answer.purpose.hole: ["{thing} {is} for leaving by, when something has come in at the front."]
  answer.startled:
    - Something startled {thing}, low down, over toward {beyond}. It has gone quiet there since.
    - A shadow went over and startled {thing}. It was only a heron, this time.
  answer.departure.beast: ["Something bigger was coming, and {thing} knew it first.", "There was an easier meal somewhere else."]
  answer.shunning:
    - Somebody went missing that way in the spring, and nothing was ever found.
    - It goes back to something that happened before you were born. Everybody keeps to it, and no two agree why.
  answer.presence.folk:
    - "{thing} came out after a quarrel, and is too proud to go back before being missed."
    - "{thing} {is} waiting for somebody, who is two days late."
    - "{thing} came for the grazing, and because nobody here asks questions."
  answer.presence.beast: ["{thing} came because rabbits do. There is nothing personal in it.", "{thing} {has} young to feed, not far off."]
  answer.presence.human: ["{thing} came to look at the ground. Something generally happens to ground that men have looked at."]
  answer.presence.made: ["Men left {thing} here, and forgot. Half the world is things that men forgot."]
  answer.fate.folk:
    - "{thing} went off toward {beyond}, in a hurry, by the length of the stride."
  answer.happened:
    - There was a chase. The ground is scuffed in a long curve, and whoever was in front got to {refuge}.
    - Men came, did something loud, and left. The small creatures are only now coming back.
    - Two rabbits fell out, over a doe or a burrow. There is fur of two colours, and neither will speak of it.
  answer.tale:
    - They say that {thing} came when the first rabbit boasted, and will go when the last one stops.
    - The stories say never to speak of {thing} above ground. They do not say what happens.
  answer.kind.tree: ["Ash, by the taste of the bark.", "An oak, and an old one.", "Elder, which is hardly a tree at all."]
  answer.kind.beast: ["The lean, rough-coated kind that works for its living.", "The small, quick kind, which is worse."]
  answer.where.folk:
    - {text: "Not here. The freshest rabbit-scent goes off toward {beyond}.", fits: [away]}
    - {text: "Somewhere down the runs, not far off. Call, and somebody will pass it along.", fits: [home]}
  answer.where.beast: ["Gone to ground, not far off. Small creatures come back to a rabbit who sits quietly, or calls."]
  answer.fate.beast: ["Gone to ground, not far off. Small creatures come back to a rabbit who sits quietly, or calls."]
  answer.departure.folk:
    - The ground went sour, and the kits stopped thriving. They went a few at a time.
    - Men came with pegs and string. The oldest doe had seen that before, and would not wait.
  answer.who.folk:
    - That is {npc}, who knows everybody's business and is generally wrong about it.
    - That is {npc}, who came in from outside last autumn and still sleeps near the door.
  answer.who.human: ["One of the men from the farm. He comes most days, and has never yet looked down."]
  answer.what.scent:
    - "{thing} {is} something of men's: oil and old smoke, coming from {beyond}."
    - "{thing} {is} crushed elder, where something heavy has pushed through."
  answer.what.sound:
    - "{thing} {is} a hedgehog, which makes more noise than anything ten times its size."
    - "{thing} {is} two branches rubbing. Probably."
  answer.talent.folk:
    - "{thing} is a fine digger, and can hear a hollow through a length of earth."
    - "{thing} has the best nose of anybody, and is tired of being asked to use it."
    - "{thing} can sit so still that birds have made mistakes."
    - "{thing} never forgets a path, having once been down it."
  answer.foremost: ["{npc}, by common consent, and nobody is allowed to forget it.", "Most would say {npc}. {npc} certainly would."]
  answer.choice: ["The one nearest {refuge}, by a little.", "The furthest, on the side toward {beyond}."]
  answer.degree: ["Enough to notice, but a rabbit has managed worse."]
  answer.why.made: ["Men would have it so, and men do not give reasons. Most likely it saved them trouble."]
  answer.source: ["From low down, on the side toward {beyond}, and not very far off."]
  answer.intent.folk: ["{thing} {is} waiting to see what you do, and will most likely do the same."]
  answer.bearing: ["Toward {beyond}, a little. You can feel it in your hind legs."]
  answer.unseen:
    - A toad, as it turns out, sitting very still and hoping that you will go away.
    - A young hedgehog, as it turns out, with its nose tucked in.
    - A wood mouse, as it turns out, all eyes and whiskers, and more frightened than you are.
