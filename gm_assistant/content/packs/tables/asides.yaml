# Answers to narration that is no move. They change nothing, and never say what a player's rabbit feels or does.
tables:
  aside.grazing:
    - It is not much, but it is a mouthful.
    - There is a little more, just behind that.
    - A bit gritty, and none the worse for it.
    - Somebody has been at it already, and left the best part.
    - {text: "It is wet, cold and sweet at the root.", fits: [green, outdoors]}
    - {text: A beetle walks off the next bite with dignity., fits: [green]}
    - {text: "The dew is still on it.", fits: [green, outdoors, dawn]}
    - {text: "It tastes of the whole warm day.", fits: [green, outdoors, dusk]}
    - {text: "Frozen, stringy, and the best thing in days.", fits: [winter]}
    - {text: "There is less of it than there looked to be.", fits: [winter]}
    - {text: "It tastes faintly of cars.", fits: [town, outdoors]}
    - {text: "Down here it is mostly root, and mostly earth.", fits: [under]}
    - {text: "Dusty, and meant for somebody else.", fits: [indoors]}
  aside.waiting:
    - A little time goes by, and takes nothing with it.
    - The small noises start up again, one by one.
    - Nothing comes. Then nothing comes again.
    - The ground is slowly getting warm in one spot.
    - A crumb of earth rolls, and stops.
    - {text: "A cloud's shadow crosses, and is only a cloud's.", fits: [open, day]}
    - {text: The wind tries one way and then another., fits: [outdoors]}
    - {text: "The dark settles in closer, like a littermate.", fits: [night]}
    - {text: "The cold works inward from the ears.", fits: [winter, away]}
    - {text: "A door shuts, a long way off.", fits: [people|town, away]}
    - {text: "Somebody turns over in the next burrow, and sighs.", fits: [home]}
  aside.declared:
    - So it is.
    - That is how it is, then.
  aside.talking:
    - {text: "The words go a little way, and lie down.", fits: [away]}
    - {text: "Nobody else seems to have heard.", fits: [away]}
    - {text: "It sounds louder here than it would at home.", fits: [away]}
    - {text: "The wind takes the end off it.", fits: [outdoors]}
    - {text: "The walls keep it to themselves.", fits: [under|indoors]}
    - {text: "Ears turn all down the run. It will be everywhere by morning.", fits: [home]}
    - {text: "Somebody says that their grandmother always said the same.", fits: [home]}
    - {text: "A kit repeats it, wrongly, to another kit.", fits: [home]}
  aside.idle:
    - Nothing takes any notice.
    - "{place} goes on with its own affairs."
    - It makes a very small sound, and the quiet closes over it.
    - A mouse looks out, sees only rabbit, and carries on.
    - The air shifts, and brings a little of {beyond}.
    - {text: "The grass leans over, and stands up again.", fits: [green, outdoors]}
    - {text: "A blackbird turns over a leaf, and then the same leaf.", fits: [cover, light]}
    - {text: "A moth blunders by on some errand of its own.", fits: [green, outdoors, dusk|night]}
    - {text: "A little snow slides off something.", fits: [winter, outdoors]}
    - {text: "A scrap of paper goes by, end over end.", fits: [town, outdoors]}
    - {text: "Something plops, and the rings spread.", fits: [water, green]}
    - {text: "A root ticks in the roof.", fits: [under]}
    - {text: "Dust comes down, in no hurry.", fits: [indoors]}
    - {text: "Somebody squeezes past, warm and smelling of sleep.", fits: [home]}
  aside.uneasy:
    - Something is still not right here.
    - The quiet has an edge to it.
    - That warning has not gone away.
    - It might be as well to look, listen or sniff.
    - Whatever left that sign cannot be far.
  # A threat that has shown itself, while the rabbits do something else.
  looms.far:
    - "{threat} is a good way off, and no further than it was."
    - "There is still room between you and {threat}."
    - {text: "{threat} has other business, so far.", fits: [hunter]}
  looms.near:
    - "{threat} has not gone anywhere."
    - "There is not long left before {threat} matters very much."
    - {text: "{threat} stops, and starts again.", fits: [hunter]}
    - {text: "{threat} is working this way, a little at a time.", fits: [hunter]}
    - {text: "{threat} is in no hurry. It does not need to be.", fits: [weather|sickness]}
  looms.close:
    - "{threat} is very close now."
    - "{threat} leaves no room for anything else."
    - {text: "{threat} is near enough to hear a heartbeat.", fits: [prowler|walker]}
    - {text: "{threat} is one bad moment away.", fits: [hunter]}
    - {text: "{threat} is on every side now.", fits: [weather]}
