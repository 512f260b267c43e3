# Questions about how the game works. Each means one of its terms, or a move.
sayings:
  rules:
    oracle: {means: oracle, like: ["what is the oracle?", "who is this oracle", "what do even odds mean?", "why does it say oracle?", "how do yes or no questions work?"]}
    threat: {means: threat, like: ["what does 2/4 mean?", "what happens at the fourth step?", "what are the numbers after the fox?", "why does the stoat say 3/4?", "what is that fraction next to the owl for?", "what is 1/4?", "what if it reaches four?", "how do threats work?", "what do near and close mean?"]}
    errand: {means: errand, like: ["how do I win?", "how do I finish the quest?", "how many successes do I need?", "what is the point of this game?", "how does a chapter work?"]}
    dying: {means: dying, like: ["can my rabbit die?", "could I get killed", "will I die if I fail?", "what happens if it catches me?", "can I lose this game?", "how many lives do I have?", "do I have hit points?"]}
    hold: {means: hold, like: ["what is hold?", "what does hold 1 mean?", "how do I spend my hold?", "do I have any questions left?", "why did that use up my question?"]}
    panic: {means: panic, like: ["what is panic for?", "what if my panic gets too high?", "how do I calm down?", "how do I get rid of panic?"]}
    forward: {means: forward, like: ["what does plus one forward mean?", "what is that bonus for?", "how long does the bonus last?"]}
    roll: {means: roll, like: ["how do the dice work?", "what do I need to roll?", "is seven good or bad?", "what do those numbers mean?", "why did I fail?"]}
    stat: {means: stat, like: ["what does shrewd mean?", "what is steady for?", "what are the stats?", "can I raise my stats?", "can I get faster or stronger?"]}
    advance: {means: advance, like: ["how do I level up?", "can I learn a new ability?", "how do I get another power?", "is there experience in this game?"]}
    sneak: {means: sneak, like: ["what is stealth?", "how do I hide?", "how does sneaking work?"]}
    nerve: {means: resist-panic, like: ["what is nerve?", "how do I be brave?", "what do I roll to face a danger?"]}
    bolt: {means: bolt, like: ["how do I run away?", "what do I roll to escape?"]}
    persuading: {means: speak-plainly, like: ["how do I persuade somebody?", "what do I roll to convince them?"]}
    noticing: {means: pay-attention, like: ["how do I search?", "what do I roll to notice things?"]}
    fighting: {means: tooth-and-claw, like: ["can rabbits fight?", "how does combat work?", "which move is for fighting?", "which one lets me attack?"]}
    befriending: {means: charismatic, like: ["which move is good for being liked?", "which one is best for winning people over?", "is there a move for friendship?"]}
    speed: {means: swift-runner, like: ["which move makes me fast?", "which one is best for running?"]}
    burrowing: {means: engineer, like: ["which move is best for digging?", "is there one for building burrows?"]}
    visions: {means: seer, like: ["is there a magic move?", "which one lets me see the future?"]}
    tales: {means: storyteller, like: ["which move is for telling stories?"]}
    leading: {means: leader-of-rabbits, like: ["which move makes me the boss?", "is there one for leading the others?"]}
    own-move: {means: own move, like: ["what does my move do?", "how do I use my ability?", "what was my power again?", "when can I use the move that I picked?"]}
    best-move: {means: best move, like: ["which move should I pick?", "which move is the best?", "what move do you recommend?"]}
    fortunes: {means: fortunes, like: ["what does safer mean?", "why does it say less food?", "what happens if the warren's safety runs out?"]}
    toolbar: {means: toolbar, like: ["what is the line at the bottom?", "what is all that under the prompt?"]}
    saving: {means: saving, like: ["how do I save my game?", "can I stop and come back later?", "will it remember where I was?", "how do I quit?"]}
    mistakes: {means: mistakes, like: ["can I take back what I typed?", "how do I fix a mistake?", "what if you misunderstand me?"]}
