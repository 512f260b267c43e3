tables:
  # Each follows a name, or "They".
  demands:
    - first turn at the best grazing, from now on
    - to come along, wherever it is
    - your sleeping place, which is drier
    - to be told your worst fear, now, out loud
    - the credit, if it works
    - you to go first
    - a promise of one favour, to be named later
    - a thorn drawn from a place that cannot be reached
    - the whole truth of why you are asking
    - you to own up to something in front of everyone
    - an escort home afterwards
    - something good to eat, in advance
    - you to stand the next watch
    - your word that a certain rabbit will never hear of it
  beast-demands:
    - to be shown where there is food, and now
    - you to go first, and to stay in plain sight
    - fair warning whenever you see danger
    - a tuft of your softest fur
    - this patch left alone from now on
    - news, and something worth the hearing
    - to be asked again, more humbly
    - a favour owed, and your name to go with it
  levers:
    - Praise would do it, if it were the right praise.
    - Let it seem their own idea.
    - Show them that you are frightened too.
    - Go first, and they will follow.
    - Ask in front of others. They cannot bear to look mean.
    - Give them something first, however small.
  strangers:
    - A rabbit you do not know is sitting here, pretending to graze.
    - A stranger's ears stand up a little way off, and stay up.
    - Somebody is here before you, a thin rabbit with burrs in their coat.
    - A strange rabbit looks up, and does not run.
    - A young rabbit has been following you, badly.
  face.returns: ["{npc} is here, and has seen you.", "{npc} comes lolloping up.", "Here is {npc}, who seems to have been waiting."]
  face.grudge: ["{npc} is here, and has not forgotten.", "{npc} is here, and turns a shoulder to you."]
  face.fond: ["{npc} is here, and glad of you.", "{npc} comes straight over to touch noses."]
  face.grown: ["{npc} is here, who was a kit last time you looked.", "Here is {npc}, grown now, and keen to have it noticed."]
  legends:
    - Old Mother Underfoot dug the first burrow, looking for somewhere to put the dark. She dug so well that the dark stayed, and has sheltered her children ever since.
    - Thimblewit sold the same hole to a fox, a stoat and a badger, all for the one night. He sat on the bank and listened, and the warren had peace for a year.
    - Long Annis listened so hard for her lost kit that her ears grew. She heard it at last, three hills away, sneezing. We have the ears from her.
    - The Moon was a rabbit who jumped from a hound and forgot to come down. Every month she is nibbled away by homesickness, and every month she thinks better of it.
    - Tuppence Lightfoot raced the rain for a dry burrow, and won by a tail. That is why the tail is white, having been washed and the rest not.
    - When Winter first came, Gammer Sloe invited him in, and talked. She talked until he fell asleep, and he melted. He has never stayed so long again.
    - Nobody-At-All was the best hider there ever was. She is hiding still. When you feel that someone is near and no one is, wish her luck.
    - Brother Backwards walked to the farm tail first, so that his tracks led home. The dog followed them and found the warren. Not all old tricks are good ones.
    - The first stamp was Little Ninth's, who had no voice. She saw the stoat and hit the world until it told the others.
    - King Mouldwarp bet the rabbits that they could not dig to the bottom of the earth. They are winning, slowly. It is why no warren is ever finished.
    - {text: "Marrable the Vain asked the pond who was the handsomest, and stayed for the answer. The heron thought so too.", harsh: true}
    - Two Sisters shared one dandelion through a whole famine, each only pretending to bite. In spring it was still there, and seeded the world.
    - Hob-in-the-Hedge taught the thorn to grow, by telling it what the fox had said about its mother.
    - The Ferry Doe carried nine kits over the flood, one at a time. She went back a tenth time in case she had miscounted. Some say she is counting yet.
  # What becomes of a retired rabbit, in the telling.
  legend.endings:
    - The kits say that the stamp can still be heard, a moment before trouble.
    - It is said that no fox will cross that ground to this day.
    - In the telling, it was three dogs, and uphill.
    - A certain patch of grass comes up sweeter there, and everyone knows why.
    - Mothers use the name to mean "be brave", and sometimes "be careful".
    - Each spring somebody claims to have seen those ears, far off, against the sky.
  # An NPC who has agreed to come along.
  ally.joins: ["{npc} falls in beside you.", "{npc} is coming too.", "From here on, {npc} is of the party."]
  company.comes: ["{npc} comes with you."]
  company.comes.several: ["{npc} come with you."]
  company.stays: ["{npc} stays behind.", "{npc} watches you go."]
  company.stays.several: ["{npc} stay behind.", "{npc} watch you go."]
  company.not-left: ["{npc} will not be left behind, and comes after you."]
  company.not-left.several: ["{npc} will not be left behind, and come after you."]
  company.sent: ["{npc} sets off for {words}, and will be there when you want."]
  company.not-alone: ["{npc} will not go without you, with this still to be seen through."]
  colour.parted: ["You go on from here by yourself, and will be waited for. Which way?"]
  company.alone: ["You go alone."]
  company.rest-stay: ["The rest stay behind."]
  company.goes-home: ["{npc} turns for home."]
  company.goes-home.several: ["{npc} turn for home."]
  company.waited: ["{npc} has waited, as asked."]
  company.waited.several: ["{npc} have waited, as asked."]
  company.missed: ["You look round, and {npc} is no longer with you."]
  company.is-here: ["{npc} is here, right beside you."]
  company.lagged: ["Quite right: {npc} was only lagging, and comes up now.", "So it is. {npc} had dropped behind, and is with you again."]
  company.could-not: ["{npc} could not come."]
  company.needed: ["{npc} will not leave {place} until this is settled."]
  company.sore: ["{npc} will go nowhere with you, as things stand."]
  company.full: ["You are as many as can travel together, so {npc} stays."]
  ally.follows:
    - "{npc} comes up behind, a little out of breath."
    - "{npc} is still with you, and has opinions about the route."
    - "{npc} keeps close, one ear turned backwards."
    - "{npc} has been here once, and did not care for it."
    - "{npc} arrives last, chewing."
  ally.warns: ["{npc} stamps, just in time.", "{npc} freezes, and points with one ear.", '"Wait," breathes {npc}. "There."']
  ally.home:
    - "{npc} is already telling it, and has the best part."
    - "{npc} stays close, and is made room for."
    - '"Next time, ask me sooner," says {npc}.'
