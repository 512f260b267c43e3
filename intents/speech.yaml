# The closed words of talk, written as in choices.yaml. What manner of speech a clause is, is learned from corpora/.

# Verbs that report speech, by its manner. They let the lexical reader follow plain talk too.
verbs:
  ask: ["ask(s|ed)?|question(s|ed)?|[ei]nquires? of"]
  greet: ["greet(s|ed)?|hails?|(talk|speak|chat)s? (to|with)|says? (hi|hello|hullo|good \\w+ing) to"]
  thank: ["thank(s|ed)?"]
  apologise: ["apologi[sz]e[sd]? to|says? sorry to"]
  promise: ["promise[sd]?"]
  insult: ["insults?|mocks?|taunts?"]
  court: ["courts?|flirts? with|woos?"]
  farewell: ["says? (goodbye|bye|farewell|goodnight) to"]
  tell: ["tells?|told|warns?|comforts?|compliments?|praises?|reassures?|nuzzles?|grooms?|hugs?|touch(es)? noses with"]

# How the words themselves show their manner.
manners:
  thank: ["thanks|thank you|grateful"]
  apologise: ["sorry|apologi[sz]e|forgive me"]
  promise: ["i (promise|swear)|my word"]
  court: ["i love you|be (mine|my mate)|marry me"]
  insult: ["(youre|you are|you) (an? |so |such an? |really )?(\\w+ )?(?<!not )(stupid|idiot|fool|ugly|useless|coward|liar|smell|stink)|hate you|shut up"]
  farewell: ["goodbye|bye|farewell|goodnight|see you"]
  greet: ["^(hi|hey|hello|hullo|greetings|(good )?(morning|evening|day))"]

# What a question is about, when that is the one who is asked, or the news. The first that fits has it.
asked:
  my-name: ["(know|remember|recogni[sz]e) me|who i am"]
  name: ["your name|who (are you|you are)|(are you|you are) called|(i|they|we) call you|^names?$"]
  secret: ["secrets?|(what|anything|something) (are you|you are|youre) (hiding|not (telling|saying))|hiding (something|anything)|keeping from"]
  honest: ["(you|youre) (\\w+ )?(lying|telling the truth|honest)|(i|we) trust you|(is that|thats) true|you sure|^really$"]
  span: ["how long .*you|when (did you|you) (come|came|get|got|arrive\\w*)"]
  age: ["how old (are you|you are)|your age"]
  fear: ["(you|youre) (\\w+ ){0,2}(afraid|scared|frightened|fears?)( of)?( most)?$|your (\\w+ )?fears?|(scares|frightens) you"]
  kits: ["you (\\w+ ){0,2}(kits|litters?|children|babies)|your (kits|litters?|children)"]
  help: ["^for (some )?help|you help (me|us)$|what can you do"]
  favour: ["^(can|could|may) (i|we) (have|borrow|use|take|stay|sleep)"]
  company: ["(any(one|body)|you|who) (\\w+ ){0,2}(to )?(come|coming|join) (with|along|too|me|us)|any(one|body) wants? to come"]
  want: ["what (\\w+ ){0,2}you (\\w+ )?(wants?|needs?|wish\\w*|like$|after|hop(e|ing))|your (wants?|wish\\w*|dreams?|troubles?|problems?)|(troubl|bother|worry|eat)\\w* you|whats (wrong|the matter)|what is (wrong|the matter)|on your mind|(i|we) (can )?(help|do for)( you)?$|help you|you (need|want) (any|some)\\w*|why (\\w+ ){1,3}(sad|quiet|crying|upset|worried|unhappy)"]
  origin: ["where (\\w+ ){0,2}you(re)? (\\w+ ){0,2}(from|lives?|born|sleeps?)|you (lives?|from) (here|round|around|near\\w*)|(^|about |where is |wheres )your (home|warren|burrow|past|story)|you (\\w+ )?alone"]
  family: ["your (family|mother|father|parents|sisters?|brothers?|mate|kin)|you (\\w+ ){1,2}(family|mate|brothers|sisters|siblings)"]
  role: ["what (do you|you) (do|does)( here| for a living)?$|your (job|work|role)|what (are you|you are|youre) doing|why (are you|you are) (\\w+ )?here|brings you|^(about )?(yourself|you)$|about yourself"]
  health: ["how (are|have) you|how you (are|feels?)|you be (all right|alright|ok|okay)|hows (it going|things|life)|how do you (do|feel)|(are you|you are|youre|^you) (\\w+ )?(ok|okay|alright|all right|well|hurt|ill|sick)|your (leg|foot|ear|health|wound|limp)|happened to you$"]
  me: ["(think|thinks|make|feel) (of|about) (me|us)|you (\\w+ )?(likes?|loves?|trusts?|hates?|miss) me|are we friends|(angry|cross) with me|^(about )?(me|myself)$|be (my )?friends?"]
  likes: ["your favou?rite|what (\\w+ ){0,2}you (likes?|loves?|enjoys?|eats?)"]
  omen: ["omens?|(that|this|the) (\\w+ )?(smell|noise|sound|sign|scent|tracks?|prints|quiet|silence)|you (hear|smell|see|notice) (that|it)"]
  danger: ["dangers?|predators?|threats?|(it|we|here|place) (is |are )?(safe|dangerous)( here)?$|safe here|(watch|look) out for|anything (dangerous|about|around)"]
  others: ["(other|any|more) rabbits|any(one|body) (else|there|here)|who else|who lives (here|round)"]
  refuge: ["(where|somewhere|anywhere|place) (\\w+ ){0,3}(hide|shelter|run to)|way out|bolt ?hole"]
  food: ["(where|somewhere|anywhere|any\\w*|something) (\\w+ ){0,4}(food|eat|graze|grazing)|^(about )?food$"]
  errand: ["errand|mission|quest|task|(which|the) way$|where (\\w+ ){0,2}(i|we) (\\w+ )?(go|going)|what (\\w+ ){0,2}(i|we) (\\w+ ){0,2}do( now| next)?$"]
  advice: ["advice|advise|tips?|suggest\\w*|what (do )?you (thinks?|reckons?)$|what would you do"]
  news: ["news|gossip|rumou?rs?|whats (new|up|happening|going on)|(seen?|saw|heard?|noticed?|knows?) (of )?anything|what (\\w+ )?you (\\w+ )?(know|knows|seen?|saw|heard?)$"]
  weather: ["weather|(going to|will it|it will) (rain|snow)"]
  story: ["(a|any) (story|tale|joke)|stories|legends?"]
  here: ["this place|where (are we|we are|am i)|^(about )?here$"]
  why: ["^(and |but |so )?(why|why not|how so|how come|what do you mean|how do you know)$|why (is that|do you want)"]
  more: ["^(and |but |so )?(go on then|then what|(what|anything) else|(tell me )?more|such as)$"]
  it: ["^(about )?(it|that|this|them)$"]

# What is told, when it calls for more than being heard.
told:
  kept: ["(keep|keeps|kept|honou?rs?) (my|our|your) (promise|word)|as (i )?promised"]
  joke: ["jokes?|riddles?|something funny"]
  death: ["(is|are|hes|shes) dead|died|was killed"]
  my-name: ["my name|introduces? (myself|yourself)|call me"]
  comfort: ["comfort\\w*|reassur\\w*|dont (be (afraid|scared|frightened|sad)|worry|cry)|not to (worry|be afraid)|(be|its|it is) (all right|alright|ok|okay)|(youre|you are) safe|wont hurt"]
  praise: ["compliment\\w*|prais\\w*|well done|i (like|love) (your|ur)|i like you|(youre|you are|you were|you look) (\\w+ ){0,2}(brave|clever|kind|good|wise|lovely|nice|right|friend)"]
  trouble: ["(im|i am|i feel|were|we are) (\\w+ )?(afraid|scared|frightened|cold|hungry|tired|lost|sad|lonely|worried|hurt)|i miss"]
  agreed: ["^(yes|yeah|aye|ok|okay|all right|alright|of course|i see|i know|i agree|me too|fair enough|agreed|true)( \\w+)?$"]
  denied: ["^(no|nope|never|not really|i dont think so|nonsense)( \\w+)?$|dont believe"]
  secret: ["secrets?"]
  touch: ["nuzzl\\w+|groom\\w*|hugs?|noses with"]
  grim: ["dead|blood|bones|killed|body|empty"]
  smalltalk: ["(lovely|nice|fine|beautiful|cold|warm|wet|horrible) (day|morning|evening|night|weather|one)"]
  plan: ["(im|i am|were|we are) (going|off|heading) to|(i|we) (should|must|need to|have to|mean to)|lets"]
  past: ["i (grew up|was born|used to|once|come from|came from|escaped)|when i was|my (past|story|life|childhood)|about myself"]
  view: ["^i (think|reckon|like|love|hate|wish|hope|dont (like|know|think))"]
  report: ["report\\w*|what (i|we) (found|saw|did)|what happened|everything"]

phrases:
  you: ["you|your|youre|yours|yourself|youve"]
  open: ["what|whats|who|whos|whose|why|where|wheres|when|which|how|hows"]
  indirect: ["^(whether|if)"]
  volunteers: ["^(does|will|would|who) (any(one|body) )?(\\w+ ){0,2}(come|coming|join)( with (me|us)| along| too)?$"]
  civility: ["^((im|i am|so|very|oh|ok|many|well) )*(sorry|thanks|thank you|i promise|i love you|hello|hi|goodbye|bye|farewell)( (so|very) much| a lot| again| there)?$"]
  bidding: ["^(please |now |then )?(come|follow|stay|wait|keep|stand|go|scout|watch|distract|run|hide)"]
  request: ["^(please |now |so |to )?tell (me|us)"]
  opinion: ["^(do you (think|suppose|reckon)( that)?|do you know (if|whether)|would you say)"]
  other: ["other( one)?"]
  exacting: ["promise (me|us)"]
  newly_seen: ["^(an?|another|two|three|some|several)"]
  somebody: ["^some(one|body)( \\w+)? (comes?|coming|arrives|appears|approach\\w+|turns up|hops)"]
  attacking: ["attack\\w*|swoop\\w*|div(es|ing)|hunt\\w*|lunges|stab\\w*|peck\\w*|(at|after|for) (me|us)"]
  follow_me: ["^(please )?(follow (me|us)|come (with (me|us)|along))( please)?$"]
  seeking: ["(look for|find|seek) (some|any)(one|body) to (talk|speak|chat) (to|with)$"]
  young: ["kits?|kitten|baby"]
  when: ["when|what time|how often"]
  whereabouts: ["where|wheres|seen|find|way"]
  wholesome: ["safe|good|eat|drink|edible|ok|okay|all right"]
  noxious: ["dangerous|poison\\w*|bad|harm\\w*"]
  everyone: ["every(one|body)|all|others|any(one|body)|some(one|body)|warren|them|rabbits"]
  doe: ["she|her|hers|shes|doe|mother|sister|aunt|grandmother|daughter|lady"]
  buck: ["he|him|his|hes|buck|father|brother|uncle|grandfather|son|fellow"]
  naming: ["(his|her|their|(strangers|rabbits|bucks|does)) names?( is)?|(hes|shes|(he|she|stranger|rabbit|buck|doe) is) (called|named)|(call|name) (him|her|the (stranger|buck|doe))"]
  # Words that come before what is said, or lead into its topic.
  lead: ["^((about|of|on|for|after|that|to|hey|so|well|and|but|please|tell me|what about|do you know( anything)?) )+"]

# Spellings beyond those of inquiries.yaml.
spelt: {ur: your, yer: your, ya: you, pls: please, thx: thanks}

# What a question put to "you" comes to, by its facet in inquiries.yaml, when no wording above has it.
facets: {feeling: health, hurt: health, fear: fear, hate: fear, want: want, love: likes, diet: likes, doing: role,
  presence: role, birth: origin, age: age, name: name, duration: span}

# A yes and a no, by the verb that a question opens with: as said of oneself, and of anything else.
short_answers:
  "is|isnt": [I am, I'm not, It is, It isn't]
  "are|arent": [I am, I'm not, They are, They aren't]
  "was|wasnt|were": [I was, I wasn't, It was so, It wasn't so]
  "do|dont|does|doesnt": [I do, I don't, "Yes", "No"]
  "did|didnt": [I did, I didn't, "Yes", "No"]
  "have|havent|has|hasnt": [I have, I haven't, "Yes", "No"]
  "can|cant|could": [I can, I can't, It can be done, It can't be done]
  "will|wont": [I will, I think not, I expect so, I doubt it]
  "would": [I would, I would rather not, I expect so, I doubt it]
