# What is avowed to NPCs, or urged on them: comfort, teasing, doubt and resolve.
sayings:
  talk:
    lean-on-me:
      like: ['"Lean on me."', '"Put your weight on me, {npc}."', '"Take my shoulder."', '"I have got you."', "Hold on to me.",
        '"Walk close beside me, and I will hold you up, {npc}."', i will carry you, '"We will go at your pace."',
        '"Only a little further now."']
      means: kind
      lines:
        - Thank you. Just until my legs remember whose they are.
    not-without-you:
      like: ["\"I won't leave you behind.\"", '"I am not going anywhere without you, {npc}."', '"We go together or not at all."',
        '"Nobody gets left."', i wont leave you, '"I shall stay with you, whatever comes, {npc}."', '"You are not alone in this."',
        '"I am right here."', '"I will not abandon you."']
      means: kind
      lines:
        - Then I had better keep up, hadn't I? I shan't forget that you said it.
    would-miss-you:
      like: ['"I should have been lost without you."', '"I would miss you dreadfully, {npc}."', '"You matter to us."',
        '"You are wanted here."', "The warren would be poorer without you.", i would be so sad if you died,
        '"You will never be left out in the cold again."', '"There will always be a place for you."', '"You are one of us now."']
      means: kind
      lines:
        - I did not know that. I truly did not. Say it again some time, when I am less likely to make a fool of myself.
    glad-safe:
      like: ['"Thank goodness that you are safe."', '"I am so relieved to see you whole, {npc}."', '"I thought that I had lost you."',
        '"You gave me such a fright."', im so glad youre ok, '"Oh, you are alive, {npc}!"', '"I feared the worst."',
        '"Never frighten me like that again."']
      means: kind
      lines:
        - So did I, for a moment. I am all here, and very glad to see your face.
        - All in one piece. Let me get my breath, and then you may scold me.
    confiding:
      like: ['"I have never told anyone this."', '"Between ourselves, I am terrified of water, {npc}."',
        "\"The truth is that I don't know what I am doing.\"", '"I only pretend to be brave."',
        "i have a secret, im scared of the dark", '"I have always felt like an outsider, {npc}."',
        '"Nobody knows this, but I ran away once."', '"I have never felt that I belonged."']
      means: kind
      lines:
        - I would never have guessed it, and it will go no further. I think the better of you, if anything.
    ribbing:
      like: ['"You will be too fat for the door at this rate."', '"You snore like a hedgehog, {npc}."', '"You eat enough for three."',
        '"Save some grass for the rest of us."', you have a leaf on your head lol, '"You look like a drowned thistle, {npc}."',
        '"A snail could outrun you."', '"That had better not be my dinner."', '"You are the muddiest rabbit that I ever saw."',
        "Your ears are on crooked, {npc}."]
      lines:
        - I shall treat that with the silence it deserves, as soon as I have swallowed.
        - Hark at you! Have you seen yourself in a puddle lately?
    great-things:
      like: ['"We shall make a fine warren of it."', '"One day they will tell stories about us, {npc}."',
        '"You and I are going to do great things."', '"Next spring this bank will be full of kits."',
        we are gonna be the best team ever, '"We will build something that lasts, {npc}."', '"Better days are coming."',
        '"We shall look back on this and laugh."']
      lines:
        - When you say it, I can very nearly smell it. Count me in.
    admirer:
      like: ['"I think that somebody is sweet on you."', '"She is in love with you, you know, {npc}."',
        '"He never takes his eyes off you."', '"You have an admirer."', i think she likes you,
        '"He talks of nothing but you, {npc}."', '"You two would make a fine pair."']
      lines:
        - No! Truly? What was said? No, don't tell me. Yes, do.
    old-saying:
      like: ['"My mother always said that the wind tells no lies."', '"My grandmother had a saying about that, {npc}."',
        '"They say that a wet spring makes a fat rabbit."', '"As the old ones say, look twice and hop once."',
        my dad always says never trust a crow, '"There is an old proverb about foxes, {npc}."',
        '"I was always told that the stars are rabbits."']
      lines:
        - I like that. Mine used to say something of the kind, only crosser. I shall pass it on as my own.
    show-me-the-hurt:
      like: ['"Let me look at that foot."', '"Show me where it hurts, {npc}."', '"Hold still while I clean it."',
        '"You are bleeding; let me see."', let me see your paw, '"That wound wants licking, {npc}."', '"Give me your leg."',
        '"This will sting a little."']
      means: kind
      lines:
        - Gently, then. Ow. No, go on, that is better already.
    poor-plan:
      like: ['"That is a terrible idea."', '"I never heard such nonsense, {npc}."', '"That will never work."', '"That is madness."',
        thats a dumb plan, "\"You can't be serious, {npc}.\"", '"That would get us all killed."',
        "\"I don't like that plan at all.\""]
      lines:
        - Very likely. I am not wedded to it. Give me a better, and I will say that it was mine.
    hiding-something:
      like: ['"You are keeping something back."', '"I think that you know more than you say, {npc}."',
        '"There is something that you are not telling me."', '"You are a poor liar."', youre hiding something,
        '"That is not the whole story, {npc}."', '"I can tell when you are lying."', "\"I don't believe a word of it.\"",
        '"You are acting very strangely."']
      lines:
        - Everybody keeps something back. If you mean to have it out of me, you will have to ask harder than that.
    not-angry:
      like: ['"I am not angry with you."', '"Nobody is going to punish you, {npc}."', '"You are not in trouble."',
        '"I only want to understand."', im not mad at you, '"I have not come to blame you, {npc}."', '"You can tell me anything."',
        '"Take your time."', '"I am listening."', "There is no need to be afraid of me, {npc}."]
      means: kind
      lines:
        - That makes it easier. Ask me what you want to know, and I will try.
    speak-for-you:
      like: ['"I will speak up for you."', '"I shall tell the chief that you are not to blame, {npc}."',
        '"I will not let them hurt you."', '"I am on your side."', i will stick up for you,
        '"They will have to go through me first, {npc}."', '"I mean to clear your name."',
        '"I believe you, even if nobody else does."']
      means: kind
      lines:
        - You would do that? Nobody has, before. I will try to be worth it.
    wont-tell:
      like: ["\"I won't tell a soul.\"", '"Your secret is safe with me, {npc}."', '"It will go no further."',
        '"Nobody will hear it from me."', i wont tell anyone, '"This stays between us, {npc}."', '"My mouth is shut."']
      means: kind
      lines:
        - Thank you. It is lighter already, for there being two of us.
    you-were-right:
      like: ['"You were right all along."', '"I ought to have listened to you, {npc}."', '"I was wrong about you."',
        '"I misjudged you."', ok you were right, '"I should never have doubted you, {npc}."', '"You saw it before any of us."']
      means: kind
      lines:
        - I take no pleasure in it. Well, a very little. It is handsome of you to say so.
    you-are-wrong:
      like: ['"You are wrong about this."', "\"I can't agree with you, {npc}.\"", '"You are making a mistake."',
        '"That is not fair, and you know it."', no youre wrong, '"You are being unjust, {npc}."', '"There must be another way."',
        '"You will be sorry if you do this."']
      lines:
        - Perhaps I am. Then show me. I would sooner be put right than be sorry afterwards.
    you-did-right:
      like: ['"You did the right thing."', '"That took courage, {npc}."', '"You did all that anybody could."', '"I am proud of you."',
        you did great, '"You have done more than enough, {npc}."', '"It was brave of you to own up."',
        '"We could not have done it without you."']
      means: kind
      lines:
        - Do you think so? I have been going back and forth about it. Thank you. That settles it a good deal.
    in-peace:
      like: ['"We mean no harm."', '"We are only passing through, {npc}."', '"We come as friends."', '"I have not come to fight."',
        i come in peace, '"We want nothing of yours, {npc}."', '"We are travellers, and a long way from home."',
        '"Forgive us for disturbing you."']
      lines:
        - Then you are welcome enough, so long as it stays so. What is it that you are after?
    dream-told:
      like: ['"I had such a strange dream."', '"Last night I dreamed that the warren was empty, {npc}."',
        '"I dreamt of water rising."', '"I keep seeing it in my sleep."', i had a bad dream,
        '"I have had a vision, and it frightens me, {npc}."', '"I have a bad feeling about tonight."',
        '"Something is coming; I can feel it."']
      lines:
        - I don't laugh at such things. Tell me if it comes again, and meanwhile I shall sleep nearer the door.
    we-will-find:
      like: ['"We will find him."', '"We shall get her back, {npc}."', '"It will all come right in the end."',
        '"We will think of something."', dont worry we will fix it, '"I will get to the bottom of this, {npc}."', '"Leave it to me."',
        '"There is still time."']
      means: kind
      lines:
        - I want to believe it, and it is easier with you saying so. Tell me what I can do.
    it-is-over:
      like: ['"It is over now."', '"The danger has passed, {npc}."', '"You are safe now."', "\"It can't hurt you any more.\"",
        its all over, '"We are out of it at last, {npc}."', '"We made it."', '"We are home."', '"We did it!"']
      lines:
        - Is it? Is it really? Then I think I shall sit down, all at once, just here.
    think-it-over:
      like: ['"I need time to think."', '"Let me sleep on it, {npc}."', '"I have not made up my mind."',
        "\"I don't know what to do.\"", hmm let me think, '"I am torn, {npc}."', "\"I can't decide.\"",
        '"There is no good choice here."']
      lines:
        - Take a little time, then, but only a little. Whichever it is, I would sooner you chose it than somebody who found it easy.
    hands-off:
      like: ['"If you touch her, you will answer to me."', '"Leave him alone, {npc}."', "\"Don't you dare lay a claw on that kit.\"",
        '"Back away from her."', stop being mean to him, '"Pick on somebody of your own size, {npc}."', '"I am warning you."',
        '"Do that again and you will regret it."']
      lines:
        - There is no need for that. I hear you. But I have my reasons, and you might ask what they are.
    how-dreadful:
      like: ['"Anybody would be shaken by that."', '"That is enough to scare anyone, {npc}."',
        '"How dreadful for you."', '"That must have been terrible, {npc}."', '"Oh, you poor thing."', '"I had no idea."',
        thats so sad, '"What a thing to carry all this time, {npc}."', '"No wonder you are frightened."',
        '"That is a hard thing to live with."', '"I am sorry that that happened to you."']
      means: kind
      lines:
        - It was. It is odd how much it helps, to hear somebody else say so.
    same-here:
      like: ['"I know just how you feel."', '"It is the same with me, {npc}."', '"I have been through it myself."',
        '"So am I, to tell the truth."', me too, '"We are two of a kind, {npc}."', '"I lost somebody too."',
        '"I used to be just the same."']
      lines:
        - You too? I thought that I was the only one. Then we had better keep an eye on each other.
    fair-point:
      like: ['"That is a fair point."', '"I had not thought of that, {npc}."', '"You may be right."', '"That makes sense."',
        good point, '"I see what you mean, {npc}."', '"Now I understand."', '"That explains a great deal."', '"How interesting."']
      lines:
        - I have my moments. Make what use of it you can.
    cheerless:
      like: ['"Well, that is a comfort."', '"Thank you, that is most reassuring, {npc}."', '"You are a great help, I must say."',
        '"Oh, wonderful."', wow thanks a lot, '"That is not much to go on, {npc}."', '"That tells me nothing."',
        '"You are no use at all."', '"That is not what I asked."']
      lines:
        - I know, and I am sorry. Put it to me another way, and I will try to do better.
    make-peace:
      like: ['"You two must make it up."', '"This quarrel has gone on long enough, {npc}."', '"Go and say that you are sorry."',
        "\"We can't afford to fight among ourselves.\"", you guys should be friends again, '"She misses you, you know, {npc}."',
        '"Life is too short for grudges."', '"Give him another chance."']
      lines:
        - I know it. I have known for days. It is only the first hop that I can't seem to take.
    thief-about:
      like: ['"Somebody has been at the store."', '"One of us is lying, {npc}."', '"There is a thief in the warren."',
        '"Someone here knows more than they say."', i think someone did it on purpose, '"This was no accident, {npc}."',
        '"Somebody has betrayed us."', '"Something here does not add up."']
      lines:
        - One of our own? I hate to think it. Be sure, before you say a name, for it can't be unsaid.
    eat-something:
      like: ['"You must eat something."', '"Have a mouthful, for my sake, {npc}."', '"You need your strength."',
        '"Go and feed while you can."', you should eat, '"You are nothing but fur and bone, {npc}."', '"Try a little clover."']
      means: kind
      lines:
        - A little, then, since you are watching. I had not noticed that I was hungry.
    stay-close:
      like: ['"Down, everybody!"', '"Get down, all of you."',
        '"Keep close to me."', '"Stay behind me, {npc}."', "\"Don't wander off.\"", '"Tread where I tread."', stick with me,
        '"Keep your head down, {npc}."', '"Do exactly as I do."', "\"Don't let me out of your sight.\""]
      lines:
        - Right at your tail. If you stop suddenly, you will know.
    nothing-to-give:
      like: ['"We have nothing to give you."', '"I can only offer my thanks, {npc}."', '"I have no way to repay you."',
        '"We are poor, and tired."', i dont have anything, '"I wish that I had something for you, {npc}."', '"I am in your debt."',
        '"I shall not forget this kindness."']
      lines:
        - Thanks will do to be going on with. Remember me, when I am the one who is asking.
    lovely-kits:
      like: ['"What beautiful kits."', '"They have your ears, {npc}."', '"They are so tiny!"', '"You will be a wonderful mother."',
        aww theyre so cute, '"You must be very proud of them, {npc}."', '"Congratulations."', '"I am so happy for you."']
      means: kind
      lines:
        - Thank you. I keep looking, in case it should turn out not to be true.
    quiet-together:
      like: ['"Let us just sit here a while."', '"We need not talk, {npc}."', '"It is good to be still."', '"This is nice."',
        lets just hang out, '"I like being here with you, {npc}."', '"I could stay like this all night."', '"Look at those stars."']
      lines:
        - Yes. Move up a little, and I will keep the wind off.
    farewell-long:
      like: ['"I must be going."', '"It is time that I was off, {npc}."', '"Look after yourself."',
        '"Take care of them while I am away."', i gotta go, '"Until we meet again, {npc}."', '"Go well."', '"Wish me luck."',
        '"May your grass be sweet."']
      means: farewell
