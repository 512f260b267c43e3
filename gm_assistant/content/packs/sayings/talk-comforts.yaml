# Kind and unkind things that are said or done to NPCs.
sayings:
  talk:
    hello:
      like: [hello, "{npc} hi there!", "\"Good evening to you.\"", "hey {npc}", "\"Well met, stranger, my friend.\"", good morning,
        I say hello, hiya, "nice to meet you {npc}", "\"excuse me\""]
      means: greet
    reunion:
      like: ["there you are!", "i missed you {npc}", "\"I am so glad to see you, my friend.\"",
        "\"I have been looking for you everywhere.\"", "\"It is good to see your face again, {npc}.\"", "i found you!",
        "\"{npc}, I thought I had lost you.\"", "\"you came back!\"", "\"I have missed you so.\"",
        "\"You came all this way to meet me, {npc}!\"", i was looking for you, "\"{npc}, it has been so long.\""]
      means: kind
      lines:
        - And I you! I kept turning round to tell you things. Now, where have you been, and what have you got in your fur?
        - {text: "There you are. Let me smell you. Yes, all there. I have not had an easy hour since you went.", fits: [kin]}
        - {text: So it is you again. I had wondered if you had been eaten., fits: [creature]}
    home-again:
      like: ["i'm home!", "{npc} we're back", "\"I have come home at last.\"", "we made it back everyone {npc}",
        "\"I'm back safe, my friend\""]
      lines:
        - So you are, and with both ears! Come in out of the wind, and tell it from the beginning.
        - {text: "Back, and in one piece! Get your breath, and then tell me all of it.", fits: [away]}
    goodbye:
      like: [goodbye, "bye bye {npc}", "\"Farewell, and good luck to you, my friend.\"", see you later, "\"I must be going, {npc}.\"",
        take care of yourself, "gotta go {npc}", "\"Until we meet again, my friend.\""]
      means: farewell
    goodnight:
      like: ["\"goodnight\"", sleep well, "{npc} sweet dreams", night night, "\"{npc}, rest now. I will wake you.\"", "\"time for bed\"",
        go to sleep]
      lines: ["Goodnight, {you}. Wake me if it has teeth.", Sleep soft. I shall be just here.]
    thanks:
      like: ["{npc} thank you", thanks so much, "\"{npc}, I am in your debt.\"", "\"That was kind of you, my friend.\"",
        "\"I could not have done it without you.\"", "{npc} you saved my life", cheers for the help,
        "\"{npc}, thank you for being honest with me.\"", "\"You are kind to listen, my friend.\"",
        "\"I am more grateful than I can say.\"", "{npc} thanks for waiting", "\"I never thanked you properly.\""]
      means: thank
    welcome:
      like: [you're welcome, "no problem {npc}", "\"Think nothing of it, my friend.\"", any time, "{npc} it was the least I could do",
        don't mention it]
      lines: ["All the same, I shall remember it."]
    sorry:
      like: ["\"I'm sorry\"", "{npc} sorry about that", "\"Forgive me, I spoke in haste.\"", "i didn't mean it {npc}",
        "\"I should never have said that, my friend.\"", oops my bad, "\"I owe you an apology, {npc}.\""]
      means: apologise
    my-name:
      like: [my name is Hazel, "i'm Clover {npc}", "\"They call me Sorrel, of the home bank, my friend.\"", hi im bramble,
        I introduce myself, "\"It is only me.\""]
      lines:
        - I shall remember it, {you}. I am {npc}.
        - {text: "I know who you are, {you}. I would know that thump anywhere.", fits: [fond]}
        - {text: "A rabbit with a name! Very well, {you}. I shall try to tell you from the others.", fits: [creature]}
    no-harm:
      like: ["\"I won't hurt you\"", "don't be scared, i'm a friend {npc}", "\"You can come out now, my friend.\"",
        "\"We mean you no harm.\"", "{npc} i come in peace", "\"Easy, now. I am only passing.\"", "it's ok i'm nice {npc}",
        "\"don't run away\"", "\"I shan't harm you.\"", "\"Come out, little one, {npc}.\"", "\"I am a friend.\"",
        "\"{npc}, we want no trouble.\""]
      means: kind
      lines: ["No. No, I can see that you won't. You gave me a turn, that is all. I shall come a bit nearer."]
    comfort:
      like: ['"Keep calm, {npc}."', "calm down", '"Steady, now. Don''t panic."',
        don't worry, "it's going to be ok {npc}", "\"Hush, now. You are safe, my friend.\"", don't cry, "{npc} there there",
        "\"There is nothing to be afraid of.\"", "i'm here {npc}", I comfort her, "it's only thunder, it can't hurt you", "{npc} cheer up",
        "calm down, breathe", I reassure him, "\"The dark can't hurt you, my friend.\"", "\"It is over now.\"",
        "{npc} you're ok, i've got you", "\"Hush, it was only a dream.\"", "don't be sad {npc}", "\"It will pass, my friend.\"",
        "\"The sky is frightening at first, but I am beside you.\"", "{npc} calm down, we're friends"]
      means: kind
      lines:
        - You think so? Say it once more. Yes. It is going off a bit, now. Stay close a moment longer.
        - I know. I do know. It is only that my feet don't. It helps, having you say it.
    protect:
      like: ["\"I will protect you\"", "i'll keep you safe {npc}", "\"I won't let anything happen to you, my friend.\"",
        "\"I will never leave you.\"", "{npc} i will save you", "\"We will face it together.\"", "\"{npc}, you are not alone any more.\"",
        "\"I will stand by you, whatever they say, my friend.\"", i got you]
      means: kind
      lines: [I believe you would. Nobody has said that to me before. Then I shall try to be worth the trouble.]
    encourage:
      like: ["\"you can do it\"", be brave, "\"I believe in you, {npc}.\"", don't give up, "\"{npc}, you are stronger than you know.\"",
        "\"i'll teach you to be brave\"", just a little further, "{npc} keep going, nearly there"]
      means: kind
      lines: ["If you think so, I shall have to try. Go first, and don't look round too often."]
    forgive:
      like: ["\"I forgive you\"", "it wasn't your fault {npc}", "\"You must not blame yourself, my friend.\"", everybody makes mistakes,
        "\"Nobody holds it against you, {npc}.\"", "\"You did the best you could.\"", "it's ok, i'm not mad {npc}",
        "\"There is nothing to forgive, my friend.\"", "\"Anyone would have done the same.\"", "\"I don't blame you, {npc}.\"",
        "\"You were right to stamp.\""]
      means: kind
      lines: ["You mean that? I have been going over and over it. I think I might sleep, tonight."]
    condole:
      like: ["\"I'm sorry for your loss\"", "that's so sad {npc}", "\"That must have been very hard, my friend.\"", poor you,
        "\"I am sorry that happened to you, {npc}.\"", "\"I know how that feels.\"", "aww that's awful {npc}"]
      means: kind
      lines: ["It was. It is, some days. Thank you for not telling me that it was all for the best."]
    patience:
      like: ["take your time {npc}", "\"you don't have to tell me\"", "\"There is no hurry.\"", "{npc} never mind", it doesn't matter,
        "\"{npc}, only if you want to.\"", "\"forget i asked\""]
      lines: ["Thank you. It will come out when it is ready, and it will be you that I tell."]
    praise:
      like: ["{npc} well done!", you were so brave, "\"{npc}, that was cleverly done.\"", "\"good job\"", you're the best,
        "\"I am proud of you, {npc}.\"", "you did it!", "you're amazing {npc}", I praise her, "\"You have a good heart.\"",
        "{npc} you are so smart", "\"You were very brave.\"", "nice one {npc}", "\"You have done so well, my friend.\"",
        you're a good friend, "{npc} you are so good at digging", "\"That was quick thinking.\""]
      means: kind
      lines:
        - Was I? I had my eyes shut for most of it. But go on, I could get used to this.
        - Oh, stop. No, don't stop. Nobody has said such a thing since I was a kit.
    admire:
      like: ["{npc} you're so cute", i like your ears, "\"{npc}, what a handsome coat you have.\"", "\"you have pretty eyes\"",
        i love your name, "{npc} you're so fluffy", you have a lovely voice, "you look nice today {npc}"]
      means: kind
      lines:
        - Do you think so? I did wash. I shall be impossible for the rest of the day.
        - {text: "We are thought rather fine, among ourselves. It is good to meet a rabbit with taste.", fits: [creature]}
    funny:
      like: [you're funny, "{npc} haha you are so silly", "\"You do make me laugh.\"", "you're weird {npc}", "\"that's silly\"",
        "frogs don't do that, silly", "\"What an odd creature you are, {npc}.\"", lol good one]
      lines: ["So I am told. I don't do it on purpose, which they say is the best kind."]
    fondness:
      like: ["you're my best friend {npc}", "\"i like you\"", "\"You are like a sister to me.\"",
        "\"I am glad that you are here, {npc}.\"", you are my friend now, "\"{npc}, I don't know what I would do without you.\"",
        "\"we make a good team\"", "\"I trust you.\"", "\"You are family now, {npc}.\"",
        "\"You seem lonely, and I could do with a friend.\""]
      means: kind
      lines:
        - And I am glad of you, {you}. I don't say such things well, so I shall just sit a bit closer.
        - {text: "A rabbit for a friend! They will never believe it at home. But so be it.", fits: [creature]}
    love:
      like: ["\"I love you, my friend\"", "will you be my mate?", "{npc} marry me", "\"My heart has been yours since the spring.\"",
        "i have a crush on you {npc}", "\"I want to spend my life with you, my friend.\"", I flirt with her]
      means: court
      lines: [{text: "And I love you, {you}. I always have, even when you were being impossible.", fits: [kin]}]
    home-offered:
      like: [you can live with us, "\"{npc}, this burrow is yours now.\"", "\"welcome to the warren\"", "\"Make yourself at home.\"",
        "{npc} you can sleep in my burrow", "\"There will always be a place for you here.\"", "this is your home now {npc}",
        "\"you can keep it, it's yours\"", "\"This one is for you, and nobody will turn you out.\"", "\"It is yours now, {npc}.\"",
        "\"There is a dry burrow waiting for you.\"", "\"{npc}, you belong with us.\""]
      means: kind
      lines: ["Mine? Truly? I have not had anything that was mine for a long while. I shall take great care of it."]
    touch:
      like: [I nuzzle her, i give him a big hug, "I groom {npc}'s ears", "I touch noses with {npc}", "cuddle {npc}", "kiss {npc}",
        I lean against her side, i snuggle up to my mom, I lick the top of his head, "\"hold my paw\"", i pat him on the head]
      means: kind
      lines:
        - Oh. That is nice. A little to the left.
        - What is that for? No, don't stop.
        - {text: "There, now. You always did fit just there.", fits: [kin]}
        - {text: "Oh! Fur. Well, it is warm, I will say that.", fits: [creature]}
    high-five:
      like: ["\"high five!\"", hooray we did it, "{npc} yay us", "we won!", "\"{npc}, we made it, and both alive!\"",
        "\"that was awesome\"", woohoo go team, "{npc} that was close", "phew, we got away"]
      means: kind
      lines: ["We did! We really did! My legs have gone to water. Let us never do it again, and tell everybody."]
    tend:
      like: ["\"let me look at that\"", "\"I'll make you better\"", "\"Lie still, and let me help, {npc}.\"", i rub his tummy,
        I clean her wound, "\"here, this will help\"", "hold still, there's a burr", I keep him warm]
      means: kind
      lines: ["Gently. Oh, that is easier. You have good paws for this."]
    insult:
      like: ["{npc} you're stupid", i hate you, "\"{npc}, you miserable coward.\"", "\"shut up\"", you stink,
        "{npc} you're ugly and useless", "\"You are a liar and a fool.\"", "nobody likes you {npc}", "\"meanie\""]
      means: insult
    reproach:
      like: ["you ate it all {npc}!", "\"that was mine\"", "\"How could you do such a thing?\"", "{npc} you left me behind",
        that wasn't nice, "\"{npc}, you should have told me.\"", "\"why did you do that?!\"", you lied to me,
        "\"You might have got us both eaten, {npc}.\"", we had a deal, "you ate my apple {npc}!", "\"hey that's mine\"", "you scared me!",
        "\"You promised, {npc}!\"", that was for my mom]
      lines: ["I know. I am sorry. I did not think, and then it was done. I will make it up to you, if you will let me."]
    tease:
      like: [slowpoke, "{npc} you're such a scaredy cat", "\"You do fuss so.\"", "you snore {npc}", "\"Greedy thing, my friend.\"",
        told you so, "{npc} stop complaining", you worry too much]
      lines: ["I have been called worse, by better. And I notice that you keep me about."]
    joke:
      like: [I tell a joke, i tell her a funny joke, I pull a silly face to make him laugh, just kidding, "boo {npc}!",
        I tell him a riddle, "gotcha, only joking", i tell him a joke about a hedgehog, I try to make her laugh]
      means: kind
      lines: ["Ha! Oh, that is dreadful. Do it again.", "Don't make me laugh, something will hear. Oh, too late."]
    story-told:
      like: [I tell them a story, i tell the kits a bedtime story, "\"Once upon a time there was a rabbit who outran the wind.\"",
        I tell her the tale of my brother's courage, "\"let me tell you a story\"", I sing her a lullaby, i sing him my song]
      means: kind
      lines: ["Oh, that was a good one. Do the middle part again, and slower. I want to be able to tell it myself."]
    promise:
      like: ["\"I promise\"", "i promise i'll come back {npc}", "\"You have my word, my friend.\"", cross my heart,
        "\"I swear I will bring you one, {npc}.\"", pinky swear, "\"{npc}, I will do it for you tomorrow.\"", "\"i won't tell anyone\""]
      means: promise
    kept:
      like: ["\"I kept my promise, my friend\"", i did it like i said i would, "\"There, I have been as good as my word, {npc}.\"",
        i did what you asked, "\"{npc}, I brought what I promised you.\"", "\"we're even now\"", i already did that for you,
        "\"That is my side of the bargain done, {npc}.\"", i got you the carrot like i said, "\"{npc}, I said I would, and I have.\"",
        "\"i did the watch for you\"", "\"As promised, here it is.\""]
      means: tell.kept
    agreed:
      like: ["{npc} yes", ok, "\"{npc}, I agree.\"", "\"you're right\"", good idea, "\"Very well, {npc}.\"", me too, "fair enough {npc}",
        "\"That is true, my friend.\"", i know]
      lines: ["Good. I like it when we think the same, it saves time.", I thought you would see it.]
    denied:
      like: ["{npc} no", "\"I don't think so\"", "\"{npc}, you are wrong there.\"", "\"no way\"", "\"I don't believe you.\"",
        "{npc} that's not true", that's a bad idea, "no thanks {npc}"]
      lines: ["Have it your own way. I only say what I think, and I have been wrong before."]
    plea:
      like: ["\"please let us through\"", "\"You must listen to me, and leave this place tonight.\"",
        "{npc} let me pass and I'll give you my apple", give me that or else, "\"{npc}, I beg you, let us stay.\"",
        "\"please don't eat me\"", i'll give you a carrot if you show me the way, "\"You have to believe me, everyone must move, {npc}.\"",
        let my friend go, "here's the deal: you help us and we help you {npc}",
        "\"I need you to do this for me, however hard, my friend.\"", I try to convince him, "{npc} leave us alone",
        "\"Tell me what you know, or it will go badly for you.\"", "open the gate for us, please {npc}",
        "\"Let us by, and I will tell you where the hens are, my friend.\"", "\"If you leave us be, you shall have something better.\"",
        "\"Give us shelter, only for one night, {npc}.\"", i'll be your best friend if you let me in,
        "\"{npc}, you must move the warren before it is too late.\"", "\"Stand aside, my friend.\"", pleeease can we have it,
        "\"Here is my offer, {npc}.\""]
      means: plea
