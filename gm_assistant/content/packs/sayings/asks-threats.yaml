# Questions about whatever threatens. Those that mean `threat` are answered only if it is the one in sight.
sayings:
  questions:
    threat-doing:
      means: threat
      like: ["what is it doing?", "what's the fox doing now?", "what is he up to?", "which way is it facing?", "where is it looking?",
        whats the man doing, "How does the creature carry itself?", "where is it heading?", "what is the hawk doing?", "how is it behaving?",
        "which way is he walking?", "what is it looking at?", "what does it do?", "how does it react?"]
      lines:
        - {text: "{threat} is going along with its nose down, a good way off, trying one smell after another. It has not come to yours.", fits: [prowler, far]}
        - {text: "{threat} is casting to and fro across the way you came, and each cast is shorter.", fits: [prowler, near]}
        - {text: "{threat} is quartering the ground a long way off, a strip at a time.", fits: [flier, far]}
        - {text: "{threat} has stopped wandering. It is going round one patch of ground, and you are in it.", fits: [flier, near]}
        - {text: "{threat} is a good way off: walking, stopping, stooping, and looking mostly at the ground.", fits: [walker, far]}
        - {text: "{threat} is coming slowly this way, and has begun to look at the places where a rabbit might be.", fits: [walker, near]}
        - {text: "{threat} has stopped doing anything else, and is coming straight for you.", fits: [hunter, close]}
        - {text: "{threat} is keeping to its own line, and will not go round anything.", fits: [machine]}
        - {text: "{threat} is spreading, steadily, and this way.", fits: [weather]}
        - {text: "{threat} does nothing that shows. It waits to be touched, breathed or eaten.", fits: [sickness]}
    threat-looks:
      means: threat.looks
      like: ["what does it look like?", "what is he like?", describe the fox, "what sort of creature is it?", "how does the man look?", "what is it?"]
    threat-next:
      means: threat.intent
      like: ["what is it going to do?", "what will the fox do next?", "what's he planning?", "what does it want?", "what is it after?",
        "why is it chasing me?", "what will it do if it catches me?", "what are they here for?", why wont it leave me alone,
        "what is he going to do?", "what's it about to do?", "what does the man intend?", "what is its next move?",
        "what does it mean to do with me?", "why are they so angry?", why is he cross with us, "what does it want with me?",
        "why does it want to eat me?", "what do they want?"]
    threat-where:
      means: threat.where
      like: ["where is it now?", "how close is the fox?", "how far away is he?", "where did it go?", "where has the dog got to?", how near is it now,
        "which side is it coming from?", "where is the danger coming from?", "where did he go?", "where has it gone?", "how far off is it?",
        where's the man now, "where is it hiding?", "where is the stoat?", where's the owl, "what lies between it and me?",
        "what is between us and the fox?"]
    threat-senses:
      means: threat.senses
      like: ["how does it hunt?", "how will it find me?", "what's its sharpest sense?", "how well can it see?", "how good is its nose?",
        "how do I keep it from noticing me?", "how can I sneak past it?"]
    threat-weakness:
      means: threat.weakness
      like: ["what's its weakness?", "how do I get rid of it?", "what is the fox afraid of?", "how can I beat it?", "what would scare it off?",
        how do I make it go away, "how do I stop it?", "what would distract him?", "how do we get past the dog?", "how do I defeat it?",
        "how can I trick it?", "how do I lose him?", "how do we escape the fire?", "what does it hate?", "how could I lure it away?",
        "what would they take as a bribe?", "what could I offer it?", "what would make them let us go?", "how can I get it to leave?"]
    threat-time:
      means: threat
      like: ["how long before it reaches me?", "how long until it gets here?", "how soon will it be on us?", "how fast is it coming?",
        "how much time before the fire arrives?", "when will it catch up?", "how long have I got before it arrives?",
        "how long before the water reaches us?", "how high will the flood rise?"]
      lines:
        - {text: "At this rate, a good while. There is time for one careful thing before {threat} matters, perhaps two.", fits: [far]}
        - {text: "About as long as it takes to wash both ears. One thing, and then {threat} is here.", fits: [near]}
        - {text: "No time at all. {threat} is as good as here.", fits: [close]}
    threat-lasting:
      means: threat
      like: ["how long will it stay?", "when will it give up?", "how long will the storm last?", when will it go away, "how long must I wait it out?",
        "how long before it loses interest?", "when will it get bored?"]
      lines:
        - {text: "Longer than you would like. {threat} has nothing else to do today, and will have to be lost, fooled or talked round.", fits: [hunter]}
        - {text: "It will pass in its own time. Lie up somewhere safe and wait, or set your teeth and go through.", fits: [weather|sickness|machine]}
    threat-speed:
      means: threat
      like: ["how fast is it?", "how quick is the fox?", "who is faster, me or it?", "what are my chances if I run?", how fast can he run]
      lines:
        - {text: "{threat} is faster than you in a straight line, and worse at corners. With a start, and {refuge} to aim for, it is a fair race.", fits: [prowler]}
        - {text: "Nothing on legs is faster than {threat}. But it must choose its spot before it drops, and a rabbit need not be there.", fits: [flier]}
        - {text: "You could run rings round {threat}. It is the reach that matters with men, not the legs.", fits: [walker]}
        - {text: "{threat} never hurries and never tires. Go across its path, not along it.", fits: [machine|weather|sickness]}
    threat-origin:
      means: threat
      like: ["where did it come from?", "where is its den?", "what brought it here?", "where is all this coming from?", "how did it start?",
        "where is the smoke coming from?", "why is it here?", "who started the fire?", "which way did it come from?",
        "which direction did he come from?", "where's all the water from?"]
      lines:
        - {text: "From somewhere past {beyond}. {threat} has a round, as everything has, and this place is on it.", fits: [predator]}
        - {text: "From the houses, as all such things do. {threat} will go back there when it is time to eat.", fits: [human]}
        - {text: "From some other warren, a long way past {beyond}, where things are done differently.", fits: [rival]}
        - {text: "From upwind and uphill, where it has been gathering for some time. {threat} will take the easiest way, and that is through here.", fits: [weather]}
        - {text: "Something left it here, not long ago, and did not know that it had.", fits: [sickness]}
    threat-bad:
      means: threat
      like: ["how dangerous is it?", "how bad is this?", "how much trouble am I in?", "how worried should I be?", how serious is it,
        "how bad is the storm?", "how big is the fire?", "how strong is it?"]
      lines:
        - {text: "Bad enough to respect. But {threat} is a good way off, and you have all your choices still.", fits: [far]}
        - {text: "Bad, and getting no better. One slip will bring {threat} close.", fits: [near]}
        - {text: "As bad as it gets while you can still move. Run, hide, dig or talk, and do it now.", fits: [close]}
    threat-cure:
      like: ["how do I cure it?", "what herb would help?", "how can I make him better?", "what's the medicine for this?", "how do I treat a wound?",
        "what heals a sick rabbit?", how do i fix the poor thing, "how do I help the poor thing?", "what would ease the sickness?",
        "which leaves are good for a bellyache?"]
      lines:
        - Bramble leaf for the belly, plantain chewed soft for a cut, and for everything else warmth, quiet and somebody lying alongside. None of it is quick.
    traps-where:
      like: ["where are the snares?", "where did he set the traps?", "where is the wire?", "how do I spot a snare?", "how can I avoid the traps?",
        "which run has the trap in it?", "where has he put his wires?", "where are the traps laid?"]
      lines:
        - "Wires go where rabbits go: in the gaps, and on the smoothest runs, at just the height of a chin. Look for a peg and a smell of hands, and go through the rough instead."
    traps-how:
      like: ["how does a snare work?", "how do you get out of a snare?", "how could I spring the trap safely?",
        "how do I free someone from the wire?", "what sets the trap off?"]
      lines:
        - A wire tightens the more it is pulled, and no tooth will cut it. But it is only as good as its peg, and a peg can be dug out or gnawed through.
    threat-count:
      means: threat
      like: ["how many of them are there?", "how many are coming?", "how big is the gang?", how many are after us]
      lines:
        - {text: "Fewer than it sounds: {threat} is all that there is, with nobody in reserve. It is quite enough.", fits: [rival]}
        - {text: "Only {threat}, so far as you can see, and that is enough.", fits: [predator|human]}
    threat-leader:
      means: threat
      like: ["who is their leader?", "which one is in charge of them?", "who gives them their orders?", "who sent them?"]
      lines:
        - {text: "Look for the one who never looks round. Whatever is said to {threat} should be said to that one.", fits: [rival]}
        - {text: "{threat} answers to nobody but its own belly.", fits: [predator]}
        - {text: "Somebody in a house, a long way off, who has never seen this place.", fits: [human]}
    threat-why:
      means: threat
      like: ["why is it doing that?", "why did it stop?", "why is it just standing there?", "why hasn't it attacked?", "what is it waiting for?"]
      lines:
        - {text: "{threat} is making sure. Hunters hate to waste a rush, and that is the only reason there are still rabbits.", fits: [hunter]}
        - {text: "There is no why in {threat}. It goes where the going is easiest.", fits: [weather|sickness|machine]}
  whethers:
    noticed:
      means: threat.noticed
      like: ["does the fox know I'm here?", "has he noticed us?", "can it smell me?", "did it hear me?", "is it looking at me?",
        can he see me from there, "am I hidden from it?", "has it caught my scent?", "have I been spotted?", "has he spotted me?",
        "does it know where I am?", did they see us, "is it watching me?", "has the dog got wind of me?", "is he aware of me?",
        "can it hear me from there?", "has the beast caught sight of us?", "did he look?", "is it paying any attention to me?", "has it seen me?"]
    still-there:
      means: threat.where
      like: ["is he still there?", "has it gone?", "is it still following me?", "did I lose it?", "is it getting closer?", did it go away,
        "is the coast clear?", "are they still after us?", "have I shaken him off?", "is it coming this way?", "did we get away?", "has he left?",
        is the fox gone, "is it chasing me?", "has the man followed me?", "is it nearer now?", "has it given up?", "did the dog leave?",
        "is it still around?", "is it right behind me?"]
    hunts-by:
      means: threat.senses
      like: ["does it hunt by smell?", "does it go by sight or by sound?", "has it got a good nose?", "can it see well?", "does it rely on its ears?"]
    outrun:
      means: threat
      like: ["can I outrun it?", "am I faster than the fox?", "could I make it to cover in time?", "would it catch me if I ran?",
        can i get away if i run, "is there time to run?"]
      lines:
        - {text: "With this much start, very likely. {refuge} is a short dash, and {threat} is a long way from it.", fits: [far]}
        - {text: "It would be a fair race to {refuge}, and no better than fair. Say that you run, and we shall see.", fits: [near]}
        - {text: "Perhaps, by a whisker, if you go now. {threat} will not give you a second start.", fits: [close]}
    fight:
      means: threat
      like: ["can I fight it?", "could I beat it in a fight?", "am I strong enough to take him on?", "can a rabbit hurt a fox?", could i kick it]
      lines:
        - {text: "Not as a rule. A rabbit's kick is for getting loose, and {threat} would have to be holding you first. Legs and wits are better.", fits: [predator|human]}
        - {text: "You could try, rabbit against rabbit, but it would cost fur. Talk is cheaper, and so is running.", fits: [rival]}
        - {text: "There is nothing in {threat} to kick. It can only be fled, dug away from or endured.", fits: [weather|sickness]}
    reach:
      means: threat.reach
      like: ["can it get me in here?", "can the fox fit through the gap?", "could it follow me down the hole?", "can he reach me?",
        "am I safe in here from it?", "could it dig me out?"]
    parley:
      means: threat
      like: ["can I talk to it?", "would it listen to reason?", "can it understand me?", "could I bargain with the fox?", "is it friendly?",
        does it speak rabbit, "is he nice?", "does he like me?", "does it want to play?"]
      lines:
        - {text: "{threat} is no friend of yours, but understands plain speech, and has wants like anybody. Make it an offer, from a distance.", fits: [predator|rival]}
        - {text: "{threat} would hear only a rabbit, sitting oddly still. Men can be led, but not told.", fits: [human]}
        - {text: "{threat} has no ears, and no ill will either. That is what makes it so hard to deal with.", fits: [weather|sickness]}
    hungry:
      means: threat
      like: ["is it hungry?", "does it want to eat me?", "is it hunting?", will it hurt me, "does he mean us harm?", "is it dangerous to rabbits?"]
      lines:
        - {text: "{threat} has the look of something that has not eaten lately, and has just thought of rabbit.", fits: [predator]}
        - {text: "{threat} means no good to a rabbit in this place. It would be best not to be found.", fits: [human|rival]}
        - {text: "{threat} means nothing by it, and will harm you just the same.", fits: [weather|sickness]}
    climb-swim:
      means: threat
      like: ["can it climb?", "can foxes swim?", "would it follow me into the water?", "could it get over the wall?", "can it climb trees?",
        "can it jump that high?"]
      lines:
        - {text: "Better than you can, if it must. But water loses your scent, and {threat} would have to find it again.", fits: [prowler]}
        - {text: "It has no need to. Only a roof is any use against {threat}.", fits: [flier]}
        - {text: "Slowly, and with a lot of noise. {threat} would sooner go round, which is time for you.", fits: [walker]}
