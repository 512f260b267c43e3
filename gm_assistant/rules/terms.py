"""The game's terms, explained."""

TERMS = {
    "scar": "A scar crosses off one of your basic or Character moves, for good. You choose which.",
    "panic": "Panic runs from 0 to 5 + Steady. Go past that and the GM picks fight, flight or fright. Relax lowers it.",
    "forward": "Forward adds to your next roll, once. If it is for acting on something, 'no forward' declines it.",
    "ongoing": "An ongoing +1 adds to every roll that it fits. Bonds give one, to Help or Hinder that rabbit.",
    "hold": "Hold is a count kept for one move, and spent on that move's benefits. /hold shows yours.",
    "bond": "Best Friend, Littermate and Mate share one slot: +1 to Help or Hinder that rabbit, until replaced.",
    "stat": "Strong is for digging and struggling, Swift for running, Steady for nerve, and Shrewd for noticing, "
    "sneaking and talking. They get +2, +1, 0 and -1 between them.",
    "roll": "Roll two dice and add a stat. 10+ is a strong hit, 7-9 comes at a cost, and 6 or less is a miss.",
    "miss": "A miss is 6 or less. It brings the move's own result, and a GM move.",
    "tied fate": "Help or Hinder on 7-9 ties your fate: you share their miss, or the Panic or -1 forward of their 7-9.",
    "chapter": "A chapter is one stretch of story. /chapter end runs the checklist: Advances, births, Time Goes By.",
    "oracle": "The oracle is a throw of the dice for a yes or a no. The odds are even, unless you say that a yes is "
    "likely or unlikely.",
    "threat": "A threat has a distance (far, near, close, upon you) and four steps. A miss may bring its next step. "
    "At the fourth it takes its toll: a scar, being lost, or the place ruined.",
    "errand": "What the chapter is about. Look, ask and try things. /adventure shows what you know, and what is next.",
    "dying": "Your rabbit dies only when you say so, by Retire. Short of that it can be scarred, lost or panicked.",
    "own move": "Each rabbit has a Character move, and may gain one more a chapter. /moves lists them all.",
    "best move": "No move is best: take the one that sounds most like your rabbit. You can gain another each chapter.",
    "fortunes": "The warren's food, safety and crowding move with what you do, and with the seasons. The worst of them "
    "brings the next trouble. /home shows how they stand.",
    "toolbar": "The line at the bottom shows your Panic beside the most that you can stand, any hold or forward, any "
    "threat with its distance and its step of four, and the hour and the place.",
    "saving": "Every turn is saved as it is played. /quit leaves, and the next launch goes on from here.",
    "mistakes": 'Say "undo" to take back a line. If I misheard, say so: "that was Sneak", or "no roll".',
    "renaming": 'Say so at any time, as in "call me Bracken".',
    "own goal": 'You need not. Say "I give up on this" to drop it, or set a goal of your own with /goal.',
    "comfort": "/x withdraws the last thing told, /avoid keeps a topic out, and /gentle suits the game to children.",
    "held": "A held rabbit cannot Bolt, Sneak or Relax until it has won free with Struggle.",
}

# What comes of choosing an option, by its key.
OPTIONS = {
    "astray": "you get away, but end up somewhere else.",
    "winded": "you get away, and take 1 off your next roll.",
    "shaken": "you get away, and your Panic goes up by 1.",
    "cover": "you cannot be seen. What you do not choose can give you away.",
    "silent": "you cannot be heard. What you do not choose can give you away.",
    "downwind": "you cannot be smelled. What you do not choose can give you away.",
    "trackless": "you cannot be followed. What you do not choose can give you away.",
    "cramped": "nobody else fits in what you have dug.",
    "unstable": "what you have dug will soon fall in.",
    "slow": "the digging is sound, but time passes.",
}
