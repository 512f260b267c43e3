# What NPCs are told to do, or asked to join in.
# Each is broad: its lines suit anything of the sort, claim nothing, and may follow its topic, as in "A road?".
sayings:
  gists:
    task:
      like: [Fetch me some dry grass, '"Keep them warm until I get back, {npc}."', '"Dig here."', '"Count the kits as they go by."',
        hold this for me, Block up the back hole., Take the little ones down to the deep run, Bring the others., '"Push from your side."',
        '"Go and get the healer."', Gather everybody at the big root., carry my stick, Look after her for me.,
        '"Stamp twice if he moves."', '"Chew through that string."', '"Meet me by the gate at moonrise, {npc}."',
        '"Look after the little ones until I am back."', "See that she gets something to eat.",
        '"Keep everybody in the top burrows."', "Make sure that he drinks.", "\"Don't let anyone out before dawn.\"",
        "Stay with her, and keep her warm.", '"Give me a paw with this."', "Help me look.", '"Round up the others."',
        "Block that hole behind us.", '"Stamp if anything moves."', "Come and fetch me if I am not back by moonset.",
        '"Call out if you hear it again."']
      means: order
      lines:
        - "{words} I can do that. Leave it with me."
        - "{words} If you think it will help, then yes. I shall do my best."
        - Very well. You can count on me for that much.
    take-care:
      like: [Eat something, Get some sleep, "{npc} eat your dinner", Don't try to get up., Rest that foot, Drink a little,
        Lie still and save your strength, go to bed, Keep warm, '"Have a mouthful, for my sake."', '"Sit down before you fall down."',
        '"Take your time, {npc}."', '"Shut your eyes for a bit, {npc}."', Look after yourself, '"Try to get it down, {npc}."',
        '"Go and lie in the sun."',
        '"Eat a little, for my sake."', "Go and lie down, you have done enough.", '"Get some food inside you."',
        "Come in out of the wet.", '"Try to sleep."', "drink some water", '"Rest that foot while you can."']
      means: kind
      lines:
        - "{words} You sound like my mother. I will try, since it is you."
        - "{words} In a little while. No, you are right. I will try."
        - It is a long time since anybody fussed over me. I don't altogether mind.
    caution:
      like: ['"Keep close to the hedge."', '"Stay behind me, {npc}."', '"Do exactly as I do, {npc}."', be careful, Keep your head down.,
        Don't touch the wire, Mind the edge, Step where I step., shh be quiet, "\"Don't go near the water.\"", '"Keep together."',
        '"Not a sound until I say."', Get behind me, Don't look back, '"Stay out of sight."', '"Watch the sky, {npc}."',
        '"Stay close behind me."', "Keep your head down.", '"Watch where you put your feet."', "Don't touch that wire.",
        '"Lower your voice."', "Keep to the shadow of the hedge.", "everyone stay together", "Don't go near the edge."]
      means: order
      lines:
        - "{words} I will. You won't have to tell me twice."
        - "{words} Understood. I mean to come out of this with both ears."
        - Just as you say. I shall be as careful as I know how.
    stop-it:
      like: [Stop that., "Both of you, behave", '"Get down from there."', '"Leave him alone."', stop being mean,
        '"That is enough, {npc}."', Don't you dare., Stop frightening the kits., Be quiet and let her speak,
        "\"Don't talk like that, {npc}.\"", "{npc} quit copying me", '"Calm down, all of you."', '"No more fighting, {npc}."',
        '"Put that back, {npc}."', '"Stop feeling sorry for yourself, {npc}."', "\"Don't be so silly, {npc}.\""]
      lines:
        - All right. All right. There is no need to take that tone.
        - I have stopped. I don't say that I was wrong, but I have stopped.
        - Hm. I suppose somebody had to say it.
    look-here:
      like: ['"Look at this."', "{npc} watch me", '"Come and smell this, {npc}."', Listen, See what I found., "{npc} look what i can do",
        '"Over there, by the post."', '"Feel how cold it is."', '"Hark at that, {npc}."', Have a sniff of this., check this out, Look up,
        Watch closely, guess what, '"Look at my foot."', '"Listen to me a moment."']
      lines:
        - I am all eyes and ears. Go on.
        - Where? Let me come round your side. Well, now.
        - You have my whole attention, such as it is.
    hurry:
      like: [Run., Hurry up, "{npc} come on quick", '"Go, now, {npc}."', Keep moving, '"Get to the hole."', '"Faster."',
        "\"Don't stop.\"", '"Everybody out."', Make for the hedge., go go go, Move your feet., Get under cover, '"Jump."',
        '"Keep up, {npc}."', '"Scatter."']
      means: order
      lines:
        - Going! Leave it to me!
        - I will, as fast as I have legs for!
    keep-quiet:
      like: [Don't tell anybody, Keep this between us, '"Say nothing to the chief, {npc}."', its a secret ok, Talk to nobody but me,
        '"Not a word to the others, {npc}."', Forget that you saw me, '"This goes no further."', Act as if nothing had happened,
        dont tell my mum, "If anybody asks, I was never here.", '"Keep it to yourself for now."', "\"Don't let on that I know.\"",
        '"Nobody must hear of this, {npc}."', '"Pretend to be asleep."', Play along]
      means: order
      lines:
        - Not a word. I am a very deep hole.
        - Nobody will have it from me.
    carry-word:
      like: ['"Tell the chief that I have gone."', '"Let the others know."', '"Give her my love."', '"Spread the word."',
        tell everyone to come, Warn the does., '"Say that I sent you, {npc}."', Pass it on, '"Tell my mother not to wait up."',
        '"Take a message to the pond warren, {npc}."', Go and tell him that he is wanted, Let me know if anything changes,
        Send word when she wakes, '"Tell them what you told me, {npc}."', Call me if it comes back.,
        '"Put it about that we are leaving."']
      means: order
      lines:
        - "{words} I will see that it gets there, just as you said it."
        - "{words} I shall pass it on. I won't even improve it."
    scheme:
      like: [Let's dress up and frighten her, '"We could dig round behind it, {npc}."', We should split up, lets make a trap,
        '"Suppose we waited until the dog is fed, {npc}."', '"You draw it off and I will slip in."', '"We might try the ditch."',
        '"Let us follow him tonight."', '"We ought to block the other hole first, {npc}."', What if we rolled in the dung.,
        lets build a bridge, I say we go by the hedge., We can hide and see who comes, Here is what we will do,
        "\"Why don't we ask the crow.\"", '"We should take it in turns to watch."',
        '"We could dig in from the back while they watch the front."', "I say we split up and meet at the hedge.",
        '"You make a noise, and I will slip past."', "We ought to post a lookout on the bank.",
        '"Suppose we move the young ones first, and then break it."', "We should go round by the ditch.",
        '"I think we ought to dig another way out."', "If we wait for dark, we can cross unseen.", "lets make a trap for it"]
      lines:
        - "{words} It might work. I have heard worse, from some who are still alive. You lead off, and I will do my part."
        - "{words} I can see two ways for it to go wrong, and that is fewer than usual. Let us try."
        - That is bold. Well, I have nothing better. Say when.
    pastime:
      like: [lets play hide and seek, "\"Let's have a race, {npc}.\"", '"We should have a feast."', lets dance,
        Let us go and watch the sun come up., lets have a sleepover, "\"Let's just sit here a while.\"",
        '"We could go and find some clover."', lets sing a song, Let us rest here until dusk., Shall we have something to eat,
        wanna make a den, "\"Let's talk of something else, {npc}.\"", Do you want to go for a walk., lets be pirates, How about a nap,
        '"Let us sit here a while and get our breath."', "We could have a bite before we go on.", "lets go and roll down the hill",
        "Let's stop until it gets light.", '"Come and lie in the sun with me."']
      lines:
        - "{words} I should like that. We can spare a little while, surely."
        - Why not? It will do us both good. You start.
        - Oh, go on, then. You have talked me into it.
