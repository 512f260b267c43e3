# Ways to bring the GM's own prep into play. {npc} is its name, and {words} are the GM's. They suggest, and settle nothing.
tables:
  prep.miss.wanting.here:
    - "{npc} sees a chance in this, and wants {words}"
    - "{npc} will help, at a price, and wants {words}"
  prep.miss.wanting:
    - "{npc} turns up at the worst moment, wanting {words}"
    - "Word of this gets to {npc}, who wants {words}"
  prep.miss.rabbit.here:
    - "{npc} saw that, and will remember it"
    - "It goes worse for {npc} than for {you}"
  prep.miss.rabbit:
    - "{npc} turns up at the worst moment"
    - "Word of this gets to {npc}"
  prep.miss.beast:
    - "{npc} has noticed"
    - "There is fresh sign of {npc}, and it leads this way"
  prep.miss.question:
    - "An unwelcome sign, bearing on this: \"{words}\""
    - "This comes back to bite: \"{words}\""
  prep.miss.custom:
    - "It goes against custom, and somebody saw: \"{words}\""
  prep.idea.next: ["as you planned: \"{words}\""]
  prep.idea.wanting.here: ["{npc} makes a move, wanting {words}", "{npc} asks for help, wanting {words}"]
  prep.idea.wanting: ["{npc} turns up, wanting {words}"]
  prep.idea.rabbit: ["{npc} turns up", "news comes of {npc}"]
  prep.idea.beast: ["a sign of {npc}", "somebody has seen {npc}"]
  prep.idea.question: ["a hint toward this: \"{words}\"", "somebody raises this: \"{words}\""]
  prep.idea.clue: ["they come on a clue: \"{words}\""]
  prep.idea.place: ["a reason to go to {npc}"]
  prep.idea.custom: ["somebody breaks a custom: \"{words}\""]
