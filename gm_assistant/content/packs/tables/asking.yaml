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

  # A question that is handed to the player. {words} is two sparks.
  handed:
    - You tell me. Think {words}.
    - That one is yours. Think {words}, and say what is so.
    - Nobody has settled that yet. What do you say? Think {words}.
  handed.self:
    - You would know better than I would. Tell me, and it will be so.
    - That is yours to say. If it helps, think {words}.
  # The player hands it back, or pays for it. {words} is one spark.
  handed.back:
    - It has to do with {words}, and it goes back further than anyone lets on.
    - It comes down to {words}. Somebody over at {beyond} knows the rest.
    - It began with {words}, last winter, and it is not over.
  sparks: [debt, water, hunger, a quarrel, wire, a stranger, pride, frost, a promise, smoke, an old burrow, a lie, a kit, thorns, envy,
    a dog, the moon, a theft, a flood, shame, a song, a mistake, crows, a gift]
