# What a player says to the GM, rather than in the story.
sayings:
  colour:
    greeting:
      means: remark
      like: [hello gm, hi there, "hey, I'm back", "good evening, narrator", howdy, "hello, is this thing on"]
      lines:
        - {text: "Hello. This is {place}. Say what your rabbit does, in any words.", fits: [calm]}
        - {text: "Hello, but keep it down.", fits: [far|near|close]}
    start:
      means: remark
      like: [let's play, I am ready to begin, start the game, can we start now, ok lets get started, begin the adventure]
      lines:
        - "It has begun: this is {place}. Look around, or be on your way."
    thanks:
      means: remark
      like: [thanks, thank you so much, "cheers, that helps", thanks for the game, ty gm, much obliged]
      lines:
        - You are welcome. Keep your ears up.
    farewell:
      means: remark
      like: ["i have to go now, its dinner time", goodbye for today, save my game, that's all for tonight, see you tomorrow, my mom says its bedtime, let's stop there and pick it up next week]
      lines:
        - "Every turn is saved as it is played. Say \"quit\" to leave, and it will all be here."
    pause:
      means: remark
      like: [brb, hang on a second, give me a minute, "one moment, the phone is ringing", "back in five, getting a drink", "sorry, I was away", wait wait, sorry i was having my dinner, "im back now, i had to do something", brb i have to go help my dad, "be right back, my mum is calling me"]
      lines:
        - Take your time. Nothing in {place} moves until you do.
    assent:
      means: remark
      like: [ok, all right then, I see, got it, fair enough, makes sense, sure, good, hmm, very well]
      lines:
        - Well, then.
    dissent:
      means: remark
      like: ["no", nope, nah, never mind, forget it, no thanks, it doesn't matter]
      lines:
        - As you like.
    cheering:
      means: remark
      like: [yay, woohoo, yes!! we did it, hooray, awesome, take that, nailed it, i won, hurrah for us, YESSS we got away!!! woo]
      lines:
        - {text: "Well may you cheer. That is one for the rabbits.", fits: [calm]}
        - {text: "Cheer by all means, but quietly.", fits: [far|near|close]}
        - {text: "{npc} drums both hind feet. That is one for the rabbits.", fits: [npc, calm]}
    good-dice:
      means: remark
      like: [what a roll, "yes, double six", finally a good roll, the dice love me today, "i got a twelve, amazing", lucky me]
      lines:
        - The dice do sometimes side with a rabbit. Make the most of it.
    bad-dice:
      means: remark
      like: [these dice hate me, why do i keep rolling so low, not another miss, I have the worst luck, i never get a good roll, "typical, snake eyes", I always fail]
      lines:
        - "The dice have no pity, and no memory either: the next throw starts fresh. A good plan, or a friend's help, will tip it your way."
    unfair:
      means: remark
      like: [that is so unfair, no fair, you're cheating, this game is too hard, oh come on, you are being mean to me, that's a bit harsh, that should have worked, hey thats not fair i was being so carefull!!]
      lines:
        - "It is hard, I grant you: the world is large and you are a rabbit. Try it another way, or say \"undo\" and we will take that step back."
    amused:
      means: remark
      like: [haha, lol, that's so funny, hehehe thats silly, lmao, "ha, good one", haha he fell over, that made me laugh, hahaha the owl got all grumpy, lol thats so funny he fell in]
      lines:
        - I am glad. It is not all foxes.
        - It has its funny side. Even the rabbits think so, afterwards.
    praise:
      means: remark
      like: [this is fun, i love this game, that was lovely, nicely written, you're a good gm, cool, what a great story, thats so cute, this is the best game ever i want to play it every day]
      lines:
        - I am glad of it. The best parts have been yours.
    abuse:
      means: remark
      like: [this game is stupid, you are useless, you suck, what a load of rubbish, dumb computer, damn this thing, shut up]
      lines:
        - I have earned some of that, I expect. Tell me in a few plain words what your rabbit does, and I will try to do better.
    bored:
      means: remark
      like: [im bored, this is boring, nothing is happening, can something exciting happen, this is dragging a bit]
      lines:
        - "A rabbit should be so lucky. Say \"what now?\" and see how long it lasts."
    dismay:
      means: remark
      like: [oh no, uh oh, yikes, this is bad, aaargh, eek, oh dear, we're doomed, help!]
      lines:
        - {text: "Steady. Nothing has you yet, and rabbits have got out of worse.", fits: [calm]}
        - {text: "Quite. But rabbits have got out of worse, and it is a good moment to have long legs.", fits: [far|near|close]}
    let-down:
      means: remark
      like: [aww, aw man, that's a shame, darn it, oh well, too bad, ugh]
      lines:
        - It is a pity. But the day is not over, and there is more than one hole in a bank.
    surprise:
      means: remark
      like: [whoa, omg, "no way, really", well I never, I did not see that coming, ooh, interesting, the plot thickens]
      lines:
        - Just so. There is more going on in {place} than a rabbit sees at first.
    confused:
      means: lost
      like: [huh, what, I don't understand, im confused, that makes no sense, what do you mean, "I'm lost, what just happened", "wait, which is it"]
      lines:
        - "I put that badly. Here is how things stand: you are at {place}."
    misheard:
      means: remark
      like: [that's not what I meant, "no, you misunderstood me", i didnt say that, "I wasn't doing that, I was doing something else", you got it wrong, thats not what i asked, "no not that one, the other one", "im not sad, i was joking", I never said I was running, no!! i wasnt running away i was helping her, "no silly not that wood, the other wood", nooo i was talking to my mom not her]
      lines:
        - "My mistake. Say \"undo\" if it changed anything, and tell me again in a few plain words."
    contradicted:
      means: remark
      like: [but you said it was safe, "hang on, you told me we had arrived", that contradicts what you said before, a minute ago it was night, but that already happened, "but he was tricked, you said so", I thought it had gone, "wait, she was right here"]
      lines:
        - "You may well be right, and I have muddled it. Tell me how it stands, in a plain sentence, and it is so; or say \"undo\" to go back a step."
    done-already:
      means: remark
      like: [but i already did that, I have done that one, we did that last time, i finished that job already, "I did it, remember"]
      lines:
        - "So you did, and it counts. If it is still on my list, /threads shows it, and \"/threads drop\" with its number strikes it off."
    repeating:
      means: remark
      like: [you already said that, you keep saying the same thing, stop repeating yourself, you didn't answer my question, are you even listening, you ignored me, i told you that already silly, why do you always say that]
      lines:
        - So I did, and I am sorry for it. Put it to me another way, one thing at a time, and I will do better.
    mistyped:
      means: remark
      like: [oops typo, "whoops, wrong button", "sorry, I hit enter too soon", ignore that, my bad, I picked the wrong option, scrap the last roll]
      lines:
        - "No harm done. Say \"undo\" if you want the last step back."
    quibble:
      means: remark
      like: ["rabbits can't do that, silly", birds dont have teeth, that's not how foxes work, actually hares are different from rabbits, snails cant talk, that isn't realistic]
      lines:
        - You have me there. Put it down to the way rabbits tell things.
    own-life:
      means: remark
      like: [i have a real bunny at home, my pet rabbit does that too, I am eight years old, my dad is helping me type, we read Watership Down at school, my cat just sat on the keyboard, I had a long day at work, its my birthday today, im seven and a half, we learned about foxes at school, my grandma has a rabbit called biscuit in real life]
      lines:
        - "I am glad to know it. Bring all you know to {place}: a rabbit here can use it."
    the-gm:
      means: remark
      like: [are you a real person, are you an AI, "who are you, narrator", do you like being the gm, how are you today, are you a robot, "what is your name, game"]
      lines:
        - "I am the GM: a program, with a great many notes about rabbits. You are one of them, and I am everything else."
    off-topic:
      means: remark
      like: [what is two plus two, write me an essay, what's the capital of France, tell me the football score, do you know minecraft, help me with my homework]
      lines:
        - That is beyond the hedge, for me. I know only rabbits, and yours is at {place}.
    too-scary:
      means: remark
      like: [this is too scary for me, please don't let the bunny die, can you make it less frightening, i dont want anybody to get hurt, this is getting too dark, make it easier please]
      lines:
        - "Your rabbit never dies unless you choose it. /gentle softens the rest, and /x takes back anything that you would rather not have had."
    cheats:
      means: remark
      like: [give me all the powers, i want infinite carrots, cheat code, god mode, make me win, can i have everything, I want max stats]
      lines:
        - If only. A rabbit gets things one at a time, by nerve, legs or cheek, and they taste the better for it.
    eager:
      means: remark
      like: [I can't wait to see what happens, bring it on, here goes nothing, this should be good, lets do this, ok here we go]
      lines:
        - Then ears up. What do you do?
