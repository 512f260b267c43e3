# What NPCs are told of themselves.
# Each is broad: its lines suit anything of the sort, claim nothing, and may follow its topic, as in "A road?".
sayings:
  gists:
    accusing:
      like: [I know what you did, '"You were there that night, {npc}."', "It was you, all along",
        '"You have been lying to everybody, {npc}."', you stole it, I saw you creeping out, '"You know more than you are saying."',
        I don't believe a word of that, '"You planned the whole thing."', Your story does not hold together,
        '"You wanted him out of the way."', '"That is not what you told the chief."', I don't trust you., you are the ghost,
        You led them into it on purpose, Your scent was all over it,
        '"I know what you did."', "You were seen, so don't deny it.", '"It was you who told them where to come."',
        "You have been lying to all of us from the start.", '"I know it was you that moved it."', "You left her there on purpose.",
        '"You never went there at all, did you."', "I found your fur on the wire.", '"Your story does not hold together."',
        "You knew, and you said nothing."]
      means: accuse
      lines:
        - "{words} That is a hard thing to say to anybody. You had better be sure of it, before you say it again."
        - "{words} Is that what you think of me? Then say what you have seen, and let us have it in the open."
        - Be careful, {you}. A thing like that does not go back in the mouth.
    rebuke:
      like: ['"That was unkind of you."', you are mean for scaring him, You ought to be ashamed, '"You should have told me."',
        You nearly got us killed, "{npc} that wasnt very nice", '"You had no right."', You think of nobody but yourself,
        '"I expected better of you."', '"You are behaving like a kit."', You left her out there alone, youre so bossy, You never listen,
        '"You have frightened the little ones, {npc}."', You are making it worse, '"A chief should know better."',
        '"That was a cruel thing to tell a kit."', "You had no business sending him out alone.", '"You might have warned me."',
        "With respect, you are wrong about this.", '"You could have got us both killed."', "That is not how a chief behaves.",
        '"You should be ashamed of yourself."', "You have been very unfair to her.", "that was mean",
        "You never think of anyone else."]
      lines:
        - "{words} That stings, and I suppose it is meant to. I did not see it that way at the time."
        - "{words} Perhaps I deserve that. I don't have to like it."
        - I have been told now. I shall think about it when my ears have cooled.
    praise:
      like: [You are doing well., That was bravely done, you are so smart, Most would have turned back by now,
        '"You have the best nose in the warren."', '"I could not have done it without you."', '"You are wiser than they know."', good job,
        '"Nobody digs like you, {npc}."', You have a fine coat, "{npc} that was a great story", You are stronger than you think,
        The warren is lucky to have you, You have always been a good chief, you are really pretty, '"That was quick thinking, {npc}."',
        '"That was quick thinking."', "You did that beautifully.", '"It is fine work, and I have seen a good deal."',
        "Nobody else could have managed it.", '"You have more nerve than you give yourself credit for."',
        "What a splendid burrow you have made.", "you are so good at digging", "That was well said.",
        '"You held them together when it mattered."']
      means: kind
      lines:
        - Do you think so? I shall try not to let it go to my head, but I make no promises.
        - "{words} That is good of you. I shall take it out and look at it, later on."
        - Oh, get along. No, say it again first.
    worried-for:
      like: [You look worn out, '"You sound dreadful."', '"You are shaking, {npc}."', '"You have not touched your food."',
        "{npc} you look sad", '"You have been very quiet."', '"You are limping."', Something is on your mind,
        '"You look as if you had not slept."', '"You are nothing but bones."', "\"You don't seem yourself.\"",
        '"You are no good to anybody if you drop, {npc}."', '"I am worried about you."', '"That leg wants seeing to, {npc}."',
        "{npc} you seem scared", I just wanted to see how you were.,
        '"You look worn out."', "You have not been eating.", '"You are shaking all over."', "You seem very low tonight.",
        '"That paw looks sore to me."', "You have hardly said a word since we left.", "you look sad",
        "I don't like the sound of that cough."]
      means: mind
      lines:
        - Does it show so much? I have been better. It helps, that somebody noticed.
        - "{words} I shall do. Don't fuss. Well, fuss a little."
        - I had hoped that nobody could tell. Stay a moment, and I shall be all right.
    reassuring:
      like: [It is going to be all right, dont be sad, There is nothing to be afraid of, "{npc} ghosts arent real", You are safe now,
        '"Hang on, help is coming, {npc}."', '"We will get through this, {npc}."', "\"Don't lose heart.\"", '"It is only me."',
        '"Nothing will hurt you while I am here, {npc}."', cheer up, '"The worst is over."', We will find her, You are not going to die,
        '"It is only the wind."', '"Take a breath, there is no hurry, {npc}."',
        '"Nobody is going to hurt you."', "It will all look better in the morning.", '"You are not going to die."',
        "They are quite safe now.", "\"It is only a story, and stories can't bite.\"", "We will find her, you'll see.",
        '"Nobody is angry with you."', "its ok the fox is gone", '"There is still plenty of time."', "I mean you no harm."]
      means: kind
      lines:
        - "{words} I should like to believe that. When you say it, I very nearly do."
        - You think so? Then I shall try to think so too. Don't go far.
        - Thank you. It is a little easier, with you saying it.
    sympathy:
      like: ['"That must have been terrible."', '"I am so sorry that happened to you."', You have been through so much, "{npc} poor you",
        No one should have to bear that alone, '"That sounds lonely."', "\"It can't have been easy.\"", "{npc} thats so sad",
        '"You must miss her very much."', I had no idea it was so bad., '"You deserved better, {npc}."',
        '"What a thing to live with, {npc}."', I can't imagine it, You have carried that a long time, '"It was cruel of them, {npc}."',
        I understand,
        '"I can see how angry you are, and no wonder."', "I would feel just the same in your place.",
        '"That must have been dreadful for you."', "It can't be easy, with so many to feed.", '"I know how much he meant to you."',
        "You have had a rotten time of it.", '"I understand why you did it."', "poor you that sounds horrible",
        '"Anybody would be upset."']
      means: kind
      lines:
        - Thank you. Most hurry on to something else. It is a help, just to have it heard.
        - One gets along. But it is kind of you to stop and say so.
        - Yes. Well. Don't be too nice to me, or I shall go to pieces.
    advice:
      like: ['"If I were you I would step down."', '"You should tell her how you feel."', You ought to talk to the chief.,
        It would be wiser to wait, you should say sorry, You had better keep out of his way,
        '"It would do you no harm to be seen helping."', '"You might try the other side of the hedge, {npc}."',
        '"You need to let it go."', You could always ask for help, Think of what the others will say., You must stop blaming yourself,
        '"The sooner you own up, the better."', maybe you should try again, You would be happier somewhere else.,
        "\"You can't hide for ever, {npc}.\"",
        '"You ought to tell her yourself."', "If I were you I would sleep on it.", '"You should go and make it up with him."',
        "It might help to talk to the chief.", '"You had better keep off that leg."', "you should say sorry to her",
        '"Try thinking of something else."', "You would do better to wait for the thaw."]
      lines:
        - "{words} You may be right. I don't say that I will, but I shall think about it properly."
        - "{words} That is easier said than done. Still, you are the first to say it to my face."
        - I have told myself the same. It sounds more like sense, coming from you.
    affection:
      like: [you are my best friend, '"I am glad you are here, {npc}."', "\"I don't know what I would do without you.\"",
        '"I like being with you, {npc}."', You are like a sister to me, I have grown very fond of you, i like you,
        '"I missed you, {npc}."', '"It is easier when you are by."', You make me laugh., I would not want anybody else beside me.,
        '"We make a good pair."', '"I think about you all the time."', you can be in my family, '"I am happy that we met."',
        '"You mean a great deal to me."']
      means: kind
      lines:
        - "{words} And I am glad of you, {you}. I am no good at saying it, so you will have to take it as said."
        - "{words} Well. That has warmed me right through. The same to you, and I mean it."
        - I had hoped so. I did not like to ask.
    noticing:
      like: [You are a long way from any warren, You remind me of somebody., '"You are not from round here."', you have big ears,
        You have only just come home., '"You are up early."', You must be the one they talk about, '"You are younger than I expected."',
        '"You smell of the farm, {npc}."', '"You know this country well."', you are very small, So you are the new sentry,
        '"You have a burr on your tail."', You were here before any of us., "\"You don't say much.\"", '"You seem to know everybody."',
        '"You have a leaf stuck on your back."', "There is mud on your nose.", '"You keep looking at the door."',
        "Your whiskers are all frosted.", '"You smell of thyme."']
      lines:
        - "{words} You notice things, don't you? I shall have to be careful round you."
        - "{words} I suppose that is so. One does not see it, from inside."
        - It has been said before. I hope you don't hold it against me.
    inviting:
      like: [Come and sit by me, '"You could come back with us."', come play at my house, '"Come and graze with me."',
        '"You are welcome to share our burrow."', Walk with me a little, '"Stay here tonight."',
        '"There is a place for you at our warren, {npc}."', '"Come in out of the rain."', you can come to my party,
        Come and see the sunset, '"Join us, if you like, {npc}."', "Sit down, there is plenty", Come and meet the others,
        '"Keep me company."', '"Have some of this clover with me, {npc}."']
      lines:
        - "{words} I should like that. It is a while since anybody asked."
        - "{words} If you are sure that I shan't be in the way. Then yes, gladly."
        - That is the best offer I have had all day.
    need:
      like: [I need your help, '"Give me two days, that is all I ask, {npc}."', '"Please, you have to let us through."',
        We can't do it without you, pleeease let me, '"You must call it off."', I am begging you, Let them stay until spring.,
        '"You have got to believe me."', All I ask is a fair hearing, "Spare him, for my sake",
        '"I need you to tell the chief what you saw."', '"Let us have a share of the field."', Just give her one more chance,
        You have to trust me, '"Lend us three of your diggers."']
      means: plea
      lines:
        - When you put it like that, I can hardly say no. I will do what I can.
        - For you, yes. Don't tell everybody, or they will all be asking.
