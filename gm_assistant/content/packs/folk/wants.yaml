# `text` follows "wants". `says`, `why` and `thanks` are in the rabbit's own words.
folk:
  wants:
    - text: a burrow that does not drip
      says: I want a dry burrow. Mine drips, just behind the left ear.
      why: There is a root in the roof, and every rain comes down it. Anyone who could dig would mend it in a morning.
      about: [dry, drip, roof, leak]
      met_by: [dig]
      thanks: Dry! I shall sleep for a week.
    - text: to be asked along
      says: I wish somebody would ask me along, just once.
      why: They always count heads, and stop at the one before mine.
      about: [along, come with, join, together]
      met_by: [company]
      thanks: Me? You did mean me?
    - text: news of a friend who went over the hill
      says: I want news of a friend who went over the hill. A torn ear, and a silly walk.
      why: We quarrelled over a thistle, and in the morning the scrape was cold. I only want to know.
      about: [friend, torn ear, over the hill]
      met_by: [news]
      thanks: So that is how it was. Now I can stop looking at that hill.
    - text: to taste a carrot, just once
      says: I want to taste a carrot. Just once.
      why: My mother had one. She talked of nothing else, and she had nine of us to talk about.
      about: [carrot]
      met_by: [gift]
      thanks: Oh. Oh, she didn't tell the half of it.
    - text: to be forgiven for a false alarm
      says: I wish they would forgive me. I stamped for a fox, and it was a fern.
      why: Everyone bolted, and an old doe lost her place at the clover. Nobody has looked at me since.
      about: [forgive, forgiven, alarm, not your fault, wasnt your fault, dont blame, fern]
      met_by: [words]
      thanks: You are the first to say so. It was a very foxy fern.
    - text: a place nearer the warm middle of the warren
      says: I want to sleep nearer the middle, where it is warm.
      why: I have had the draughty end three seasons running. One word from somebody who counts would do it.
      about: [middle, my place, my burrow]
      met_by: [words]
      thanks: Warm on both sides! I shan't know which way to lie.
    - text: somebody to take the night watch
      says: I want somebody else to take the night watch. One night would do.
      why: Nine nights now. I have begun to see stoats in my own whiskers.
      about: [your watch, night watch, take the watch, stand watch]
      met_by: [words]
      thanks: Wake me if it has teeth. Not otherwise.
    - text: to see the far side of the water
      says: I want to see the far side of the water.
      why: The grass looks bluer over there. I daren't go alone, and I can't stop looking.
      about: [far side, other side]
      met_by: [arrival]
      fits: [water]
      thanks: So this is it. And look, from here it is our side that is blue.
    - text: an old rival made to look foolish
      says: There is somebody I should like to see look a fool.
      why: Called me Dropping-Ears in front of everyone, two springs ago. It stuck. A good story would stick better.
      about: [rival, fool, foolish, trick, prank]
      met_by: [words, storyteller]
      thanks: Oh, that will be all round the warren by dawn. I am quite healed.
    - text: a safe path for the kits to the good grass
      says: I want a safe way for the kits to reach the good grass.
      why: It is forty hops with no cover, and they stop to look at things. Somebody quiet could find a better line.
      about: [safe path, safe way, good grass, route]
      met_by: [sneak, dig]
      thanks: That way! Of course. They can all go that way.
    - text: to be believed about the thing in the dark
      says: I want somebody to believe me about the thing in the dark.
      why: Two eyes, too far apart, and no smell at all. It looked at me and went backwards. They say I dreamed it.
      about: [believe, thing in the dark]
      met_by: [words]
      thanks: You do? Then I am not cracked. That is worse, really, but thank you.
    - text: to leave, and not to leave alone
      says: I want to leave. But not by myself.
      why: I know every blade here, and every one knows me. I have got as far as the edge four times.
      about: [leave, come with, together, come home, come away]
      met_by: [company]
      thanks: Then that is that. I shan't even look round.
    - text: a certain doe to notice
      says: I want a certain doe to notice me. Never mind which.
      why: She said "excuse me" once, in the top run. If somebody would only put in a word.
      about: [notice, good word, put in a word, certain doe, likes you]
      met_by: [words]
      thanks: Do you think so? I must go and wash.
    - text: the warren to dig a second back door
      says: I want a second back door dug. One is not enough.
      why: I was in a warren with one, once. I am the one who was nearest to it.
      about: [back door, second door, way out, bolt hole]
      met_by: [dig]
      thanks: Now there is a hole. I may use it just for pleasure.
    - text: to learn how to stop being afraid
      says: I want to stop being afraid. I am so tired of it.
      why: It starts in the feet. If I could once see somebody feel it and go on anyway, I think I could.
      about: [brave, courage, afraid, go first, protect]
      met_by: [resist-panic]
      thanks: You were frightened. I saw. And you went on. Is that all it is?
    - text: to be left in peace with one patch of dandelions
      says: I want one patch of dandelions, and nobody else in it.
      why: I find one, I turn round, and there are six cousins.
      about: [dandelion, peace]
      met_by: [gift]
      thanks: All mine? Then you won't mind if I turn my back.
    - text: a debt paid that everyone else has forgotten
      says: I want what I am owed. A mouthful of clover, lent in the hard frost.
      why: It isn't the clover. Any good mouthful would do. It is that nobody remembers.
      about: [debt, owe, repay, clover]
      met_by: [food]
      thanks: Paid. There. I hardly know what I shall think about now.
    - text: to have a story told about them
      says: I should like to be in a story. Even a short one.
      why: I did once sit on a hedgehog. It only wants telling properly.
      about: [story, tale, legend, famous]
      met_by: [words, storyteller]
      thanks: Was that me? Tell the middle again.
    - text: someone to look at a sore foot and not make a fuss
      says: I want somebody to look at this foot, and not make a fuss.
      why: There is something in it, between the toes, where I can't get my teeth.
      about: [foot, paw, thorn, toe]
      met_by: [care]
      thanks: A thorn! That little thing? Oh, that is better.
    - text: to know what the humans keep in the shed
      says: I want to know what the humans keep in the shed.
      why: They go in with nothing and come out with something. Every time. It can't go on for ever.
      about: [shed]
      met_by: [words]
      thanks: Is that what it is? All this time. I shall have to find something else to wonder.
    - text: a say in the warren's councils
      says: I want a say in things. I have thoughts, you know.
      why: I open my mouth, and somebody bigger is already talking. I only need one rabbit to back me.
      about: [council, speak for you, speak up, back you, your opinion, your advice]
      met_by: [words]
      thanks: Then I shall speak, next time. I had better think what about.
    - text: to put right a lie told long ago
      says: I want to put right a lie. It is an old one.
      why: I said a friend had slept on watch. It was I who slept. I need somebody beside me when I say so.
      about: [the lie, your lie, what lie, truth, confess, own up, beside you]
      met_by: [words]
      thanks: Then I will say it tonight. It is lighter already.
