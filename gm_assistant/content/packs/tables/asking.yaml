# Replies to open questions that settle nothing by themselves.
tables:
  # Pay Attention's questions, asked with no hold: what anybody could tell.
  glance.time:
    - {text: "It is dawn, and the dew is down. The night hunters are going home.", fits: [dawn]}
    - {text: "It is broad day, when sensible rabbits are underground.", fits: [day]}
    - {text: "It is dusk, the best hour for feeding, and the light is going.", fits: [dusk]}
    - {text: "It is night, and a long way from dawn.", fits: [night]}
  glance.nobody: ["Nobody that you can see, hear or smell. Which did you mean?"]
  glance.danger:
    - Nothing that shows. That is as safe as a rabbit gets.
    - Nothing is moving but what should be.
  glance.danger.lurking:
    - Nothing shows, but that sign did not make itself. A good sniff might put a name to it.
    - Whatever left that sign. It has not shown itself, though sharp ears might find it.
  glance.still: ["Keep still, and the world will go on without you for a while."]
  glance.still.threat: ["It might pass you by, and it might not. You would have to watch {threat} closely to know."]
  glance.truth: ["{npc} holds your eye, which proves nothing. Watch the ears closely, and they may say more."]
  glance.wish: ["{npc} wants something, that is plain. Ask, or watch closely."]
  glance.sway: ["Everybody wants something. Find out what, and offer it."]
  glance.who-knows: ["Somebody old, who gets about. It would be worth asking at home."]

  either: ["{words}, so far as you can tell.", "{words}, unless you are much mistaken."]
  regard.warm: ["{npc} thinks a good deal of you, and sits nearer than there is any need to."]
  regard.open: ["{npc} has not made up their mind about you. A kindness would go a long way."]
  regard.cold: [{text: "{npc} has not forgiven you, and is making sure that it shows.", id: b6d24e7}]
  glance.fresh: ["Very fresh. Whatever is behind it has not had time to go far."]
  glance.exposure:
    - {text: "It is nearly all open here: anything with eyes could see a rabbit move.", fits: [open]}
    - {text: "There is cover almost everywhere, with a bare hop or two between.", fits: [cover]}
    - {text: "There is a roof over you, and no sky to be seen from.", fits: [under|indoors]}

  # What nothing can answer, by facet. {thing} is a rabbit's name in `unknown.rabbit`, and is not to be used in the others.
  unknown.about:
    - That is more than a rabbit can tell from here. A closer look might say, or somebody who knows the place.
    - Nothing here gives that away. If you have a notion of it, say so, and it may well be right.
  unknown.more: ["That is all that shows. A good sniff at it might tell more."]
  unknown.why:
    - Nothing here says why. There will be a reason, and somebody old at home will have three.
    - You can see that it is so, but not why. If you have a guess, say it, and it may well be right.
  unknown.who:
    - Nobody whose name you know. A good sniff round might turn up something of them, or somebody here may have seen.
  unknown.where:
    - Not anywhere that you can see from here. Somebody who gets about might know, or you could cast round for a scent.
  unknown.fate: ["Out of sight, and that is all that shows. You could cast round for a scent, or ask somebody who was here."]
  unknown.supposing: ["There is only one way to find out. Say that you do it, and if there is any risk in it, the dice will tell."]
  unknown.fearing: ["Then you will meet it as it comes, and it will be as well to know the way to {refuge}."]
  unknown.method: ["There is more than one way, and none that is sure. Say what you try, and we shall see."]
  unknown.when: ["There is no telling, to the hour. Rabbits reckon by dusk and dawn, and keep one ear up in between."]
  unknown.count: ["More than four, which is where a rabbit's counting stops."]
  unknown.name: ["If there is a name, you have not heard it. Ask, or give one yourself, and it will stick."]
  unknown.rabbit:
    - Only {thing} could tell you that. You might ask.
    - "{thing} has never said. It would be a thing to ask, in a quiet moment."

  # The player's own rabbit is theirs to tell of, unless they hand the question back.
  handed.self:
    - You would know that better than I would. Tell me, and it will be so; or say "you decide".
  handed.back:
    - Then it is one of those things that you have never been sure of. It may come back to you on the way.
