# The closed words of talk, written as in choices.yaml. What manner of speech a clause is, is learned from corpora/.

# Verbs that report speech, by its manner. They let the lexical reader follow plain talk too.
verbs:
  ask: ["ask(s|ed)?|question(s|ed)?|[ei]nquires? of"]
  greet: ["greet(s|ed)?|hails?|(talk|speak|chat)s? (to|with)|says? (hi|hello|hullo|good \\w+ing) to|calls? (out |softly |up |down )?to"]
  order: ["(sends?|signals?( to)?|orders?|gets?|have)(?= \\w+( \\w+)? (to|ahead|keep|stand|watch|scout|wait|(up|down|over|into|out) .* to (see|look|find out))\\b)|leaves?(?= \\w+ (here|behind))"]
  bargain: ["offers?(?=.*(bargain|deal|exchange|return| if ))"]
  thank: ["thank(s|ed)?"]
  apologise: ["apologi[sz]e[sd]? to|says? sorry to|begs?(?= \\w+ pardon)"]
  promise: ["promise[sd]?|(offers?|volunteers?)(?= to (go|stay|keep|look|find|fetch|take|stand|watch|scout|help)\\b)"]
  insult: ["insults?|mocks?|taunts?"]
  court: ["courts?|flirts? with|woos?"]
  farewell: ["says? (goodbye|bye|farewell|goodnight) to"]
  tell: ["(explain|reveal|describe|outline)s?(?= (the|my|our) (plan|idea|scheme)| everything)|(announce|reveal|declare|claim|explain|admit|confess|suggest|mention|whisper|remark|add|insist|mutter|murmur|say)s?( to|(?= (that|we|i|s?he|it|they|there)\\b))|repl(y|ies)|accuses?|teases?|reminds?|assures?|(shouts?|calls?) a warning to|points? out|whispers? to|tells?|told|warns?|comforts?|compliments?|praises?|reassures?|nuzzles?|grooms?|hugs?|kiss(es)?|cuddles?|snuggles?( up)?( to| with)?|consoles?|forgives?|touch(es)? noses with"]

# How the words themselves show their manner.
manners:
  thank: ["thanks|thank you|grateful"]
  apologise: ["(?<!not )sorry|apologi[sz]e|forgive (me|us)"]
  promise: ["i (promise|swear|vow)|my word|count on me|cross my heart"]
  court: ["i love you|be (mine|my mate)|marry me"]
  insult: ["(youre|you are|you) (an? |so |such an? |really )?(?!(dear|darling|sweet|lovely) )(\\w+ )?(?<!not )(stupid|idiot|fool|ugly|useless|coward|liar|(smell|stink)(?! of))|hate you|shut up"]
  farewell: ["(we|i) (will|must|had better) be (going|off)|goodbye|bye|farewell|goodnight|see you"]
  greet: ["^(hi|hey|hello|hullo|greetings|(good )?(morning|evening|day))"]

# What a question is about, when that is the one who is asked, or the news. The first that fits has it.
asked:
  my-name: ["(know|remember|recogni[sz]e) me|who i am"]
  name: ["your name|who (are you|you are)|(are you|you are) called|(i|they|we) call you|^(about )?names?$"]
  secret: ["(?<!hear a )(?<!know a )(?<!you a )(?<!keep a )secrets?(?! (way|door|hole|place|burrow|path|run|tunnel|plan|store))|(what|anything|something) (are you|you are|youre) (hiding|not (telling|saying))|what arent you (telling|saying)|hiding (something|anything)|keeping from"]
  honest: ["(you|youre) (\\w+ )?(lying|telling the truth|honest)|(i|we) trust you|(is that|thats) true|you sure( (about|of) (that|it|this))?$|^really$"]
  span: ["how long (have you|you have) (been|lived)|when (did you|you) (come|came|(get|got) here|arrive\\w*)"]
  age: ["how old (are you|you are)|your age"]
  fear: ["(you|youre) (\\w+ ){0,2}(afraid|scared|frightened|fears?)( of)?( most)?$|your (\\w+ )?fears?|(scares|frightens|worries) you|^about fears?$|^what (are you|you are) (\\w+ )?(afraid|scared|frightened) of"]
  kits: ["you (have |got |had |any |many |ever ){1,3}(kits|litters?|children|babies)|your (kits|litters?|children)"]
  help: ["^for (some )?help|you help (me|us)$|what can you do"]
  favour: ["^(can|could|may) (i|we) (have|borrow|use|take|stay|sleep)"]
  company: ["(any(one|body)|you|who) (\\w+ ){0,2}(to )?(come|coming|join) (with|along|too|me|us)|any(one|body) wants? to come|^are you coming( or not)?$|^(so |then )?(youll|you will) come( too| then)?$|^for (a |some |any )?volunteers?"]
  want: ["what (\\w+ ){0,2}you (\\w+ )?(wants?(?! (me|us) to)|needs?|wish\\w*|like$|after|hop(e|ing))|your (wants?|wish\\w*|dreams?|troubles?|problems?)|(troubl|bother|worry|eat)\\w* you|whats (wrong|the matter)|what is (wrong|the matter)|on your mind|(?<!so )(i|we) (can )?(help|do for)( you)?( at all| in any way)?$|(?<!so i can )help you|anything (i|we) can \\w+ (for )?you|you (need|want) (any|some)\\w*|why (are you|you are|youre|do you look|so) (\\w+ ){0,2}(sad|quiet|crying|upset|worried|unhappy|shaking|trembling|shivering)"]
  origin: ["(which|what) warren (are you|you are) from|where (\\w+ ){0,2}you(re)? (\\w+ ){0,2}(from|lives?|born)|you (lives?|from) (here|round|around|near\\w*)|(^|about |where is |wheres )your (home|warren|burrow|past|story)|you (\\w+ )?alone"]
  family: ["your (family|parents|kin)|(who|whos) (is |was |are )?your (mother|father|sisters?|brothers?|mate)|you (\\w+ ){1,2}(family|mate|brothers|sisters|siblings)"]
  role: ["what (do you|you) (do|does)( here| for a living)?$|your (job|work|role)|^about (job|work|role)$|what (are you|you are|youre) doing|why (are you|you are) (\\w+ )?here|brings you|^(about )?(yourself|you|self)$|about yourself"]
  health: ["how (are|have) you|how you (are|feels?)|you be (all right|alright|ok|okay)|hows (it going|things|life)|how do you (do|feel)|what do you feel$|(are you|(?<!when )you are|youre|^you) (\\w+ )?(ok|okay|alright|all right|well|hurt|ill|sick)"]
  me: ["(think|thinks|make|feel) (of|about) (me|us)|you (\\w+ )?(likes?|loves?|trusts?|hates?|miss) me|are (we|you and i) (\\w+ )?friends|(angry|cross) with me|^(about )?(me|myself)$|be (my )?friends?"]
  likes: ["your favou?rite|what (\\w+ ){0,2}you (likes?|loves?|enjoys?|eats?)"]
  omen: ["omens?|(that|this|the) (\\w+ )?(smell|noise|sound|sign|scent|tracks?|prints|quiet|silence)|you (hear|smell|see|notice) (that|it)"]
  danger: ["should (i|we) (be (worried|afraid|scared)|worry)$|dangers?|predators?|threats?|(it|we|here|place) (is |are )?(safe|dangerous)( here)?$|safe here|(watch|look) out for|anything (dangerous|about|around)"]
  others: ["(other|any|more) rabbits|any(one|body) (else|there|here)|who else(?! know)|who lives (here|round)"]
  refuge: ["(where|somewhere|anywhere|place) (\\w+ ){0,3}(hide|shelter|run to)|way out|bolt ?hole"]
  food: ["(where|somewhere|anywhere|any\\w*|something) (\\w+ ){0,4}(food|eat|graze|grazing)|^(about )?food$"]
  safe-way: ["(which|what) (way|route|path|road) (would you|should (i|we))"]
  errand: ["(any|some)thing (that )?(needs? doing|to be done)|errand|directions|mission|quest|task|(which|the) way$|where (\\w+ ){0,2}(i|we) (\\w+ )?(go|going)|what (\\w+ ){0,2}(i|we) (\\w+ ){0,2}do( now| next)?$"]
  advice: ["(whats|what is) (the|your|our) plan|advice|advise|any (ideas?|thoughts)|tips?|suggest\\w*|what (do )?you (thinks?|reckons?)$|what would you do|what (do )?you wants? (me|us) to do"]
  news: ["^anything (stirring|happen\\w*|new|to report)( while .*)?|news|gossip|rumou?rs?|whats (new|up|happening|going on)|(seen?|saw|heard?|noticed?|knows?) (of )?anything|what (\\w+ )?you (\\w+ )?(know|knows|seen?|saw|heard?)(( \\w+){0,3} (lately|today|recently))?$"]
  weather: ["weather|(going to|will it|it will) (rain|snow)"]
  story: ["(a|any) (story|tale|joke)|stories|legends?"]
  here: ["this place|where (are we|we are|am i)|^(about )?here$"]
  why: ["^(and |but |so )?(why|why not|how so|how come|how do you know|says who)$|why (is that|do you want)"]
  meaning: ["^(and |but |so )?(what|what do you mean( by (that|it))?|(whats|what is|what does) that (supposed to )?mean|meaning( what)?|i dont (follow|understand))$"]
  more: ["^(and |but |so )?((do |please )?go on( then)?|then what|(what|anything) else|(tell me )?more|(say )?the rest|say on|finish (what you were saying|it|your \\w+)|what (were you|you were|you was) (going to|about to) (say|add)|such as)$"]
  it: ["^(about )?(it|that|this|them)$"]

# These allow no other telling word in the question, and these any number. The rest allow one.
asked_exactly: [span, kits, role, omen, origin, here, others, favour, me, errand]
asked_loosely: [secret, fear, company, story, name, honest]

# What may be asked of a topic that is answered by what is said of it at large.
at_large:
  any: [see, hear, find, near, nearby, around, round, lately, recently, today, tonight, think, news, word, anyone, anybody, look,
    safe, danger, dangerous, go, come, remember, afraid, true, ask, way, need, want, careful, advice, idea]
  place: [reach, far, further, farther, much, lie, next, direction, path, route, head, visit, long, take, quick, best, good, expect, lead, show, travel, cross]
  threat: [avoid, escape, beat, fool, past, rid, stop, hunt, fear, weak, weakness, worry, watch, sign, catch, often, time, hide, away,
    run, smell, close, bad, outrun, deal, handle, keep, night, day, usually, trouble, warn, follow]
  rabbit: [trust, alive, well, friend, meet, feel, opinion, make, last, right, mother, father, sister, brother, mate, son, daughter,
    kit, happen, become]
  role-holder: [name, call, warren, charge]

# What a question seeks, by its main clause. The first that fits has it.
seeks:
  about: ["^(?!which)(\\w+ )?(about|of)", "^(whats|what is|what was|who is) \\w+ to you$", "^how (do |did )?you knows? (?!(that|it|this|so)\\b)\\w+$", "^what do you know (about|of)"]
  name: ["^whats? .*(names?|called)$", "^what \\w+ \\w+ call"]
  looks: ["^what .*looks? like"]
  sense: ["^what .*(smell|sound|taste|feel)s? (like|of)"]
  nature: ["^what(s| $auxiliaries)(?<!do)(?<!does)(?<!did)(?<!would) .*like( (there|here|then|in|at|as|when|to)\\b.*)?$", "^what (sort|kind) of"]
  price: ["^what (would|will) it take", "^what .*(in return|for it|in exchange)$"]
  view: ["^what (do |did |does |would )?\\w+( \\w+)? (thinks?|makes?|reckons?) (of|about)", "^what (do )?you (think|reckon|say)", "^what does (the )?\\w+ (say|think)$", "^how \\w+ you feel"]
  proposal: ["^(what if (we|i|you)|how about|why dont (we|you)|why not \\w+|shall we|should we|(could|couldnt|cant) we)"]
  supposing: ["^what (\\w+ )?would", "^what (if|will happen|(happens|becomes) .*if)"]
  event: ["^what (\\w+ )?(happen\\w*|became|become)", "^whats (happen\\w*|going on)"]
  count: ["^how many"]
  span: ["^how (long|much (longer|time))"]
  often: ["^how often"]
  state: ["^(hows|how (is|are|was|were|has|have))(?! .*(ed|possible)$)"]
  why: ["^(why|how come|what (makes|made) you)", "^what .* for$"]
  means: ["^how ($auxiliaries|$determiners|$pronouns|to)"]
  amount: ["^how much(?! f[au]rther)"]
  size: ["^how (big|large|heavy|wide|deep|high|tall)"]
  age: ["^how old"]
  distance: ["^how (far|near|close|much f[au]rther)"]
  degree: ["^how \\w+"]
  time: ["^(when|since when|what time)"]
  place: ["^(wheres?|wherever|whereabouts|which way)"]
  identity: ["^(whos|who (is|are|was|were)) (he|she|they|it|that|this|those|these)$", "^who (\\w+ ){1,2}(is|are|was|were)$"]
  who: ["^(whos?|whom|whose)", "^is there (any|some)(one|body) (you|who|that)", "^which (\\w+ )?(rabbit|doe|buck|kit|forager|sentry|yearling|of (you|them|us))"]
  which: ["^which (\\w+ )?(is|was) yours"]
  either: ["^which (.* or|one|is|was|would|do|should)"]
  what: ["^(whats?|which)"]
  whether: ["^($auxiliaries|if|whether|any\\w*)"]

# The subject of a clause, whether it is put as a question or not.
subjects:
  they: ["^(((?:$asking|whether)|how|if)( \\w+){0,2}? )??($auxiliaries |(\\w+ )?about )?(he|she|they|hes|shes|theyre|his|her|their|him|them|(your|the|our|my) (\\w+ )?(mother|father|mum|mom|dad|sisters?|brothers?|mate|sons?|daughters?|kits|friends?|chief|ones|others|parents))"]
  you: ["^(((?:$asking|whether)|how)( \\w+){0,2}? )??($auxiliaries )?(you|u|youre|youve|youd|youll)(?<!who you)", "^whats? .* (youve|you have|you) ever", "^(is|was) it (true (that )?)?you", "^(if|whether|about) (you|youre|youve|youd|youll|yourself)"]
  yours: ["^(((?:$asking|whether)|how|if)( \\w+){0,2}? )??($auxiliaries |(\\w+ )?about )?(your|ur)"]
  me: ["^(((?:$asking|whether)|how|if)( \\w+){0,2}? )??($auxiliaries )?(i|im|ive|id|ill|we|weve|my|our)"]

tenses:
  ever: ["^(whats|what is|have|has|had|did|if|whether) .*(ever|before$)"]
  now: ["^what (are you|you are|youre) (\\w+ly )?(?!going\\b)\\w+ing"]
  future: ["^(\\w+ ){0,3}(will|wont|would|shall|should|could you|going to|gonna|ill|youll|want me to)"]
  past: ["^(i|we|you|he|she|they|it) (\\w+ly |just |never |once )?(\\w+(?<!e)ed|told|said|saw|took|made|went|came|gave|got|found|left|dug|ran|lost|met|heard|kept|stood)", "^(\\w+ ){0,3}(did|didnt|was|were|wasnt|werent|had|been)", "^have you (\\w+ly )?(seen|heard|met|told|\\w+ed)", "^how long .*been", "^since when", "^(who|what) (\\w+(?<!e)ed|became|told|said|saw|took|made|went|came|gave|got|found|left|put|built|dug|bit|taught|sent)"]

# Which of the particulars of a want, a fear or the like a question seeks: by its wording, or else by its type.
follow_ups:
  sure: ["(you|u) (\\w+ )?(sure|certain|serious)( (about|of) (that|it|this))?$|^(really|truly|honestly|seriously)$|is (that|it) (\\w+ )?(true|so)$|you (really )?mean (it|that)$"]
  more: ["^(and |but |so )?((do |please )?go on( then)?|then what|and then|is there (any )?more|is that all|(what|anything) else|(tell me )?more|tell me (more |all )?about (it|that|them))$"]
  how: ["^how to (help|fix|mend)|(i|we) (can |could |might )?(do|help|fix|mend)( |$)|(any|some)thing (i|we|to be done)|what (would|will|could|might) (it take|help|settle|put|mend|make)|what (do )?you need|can be done|(i|we) be of"]
  what: ["what (do |did )?you mean|that (supposed to )?mean|what (\\w+ )?happen\\w*|whats (it|that) like|what (is|was) (it|that) like"]
  when: ["^(has|did|does) (it|that) (\\w+ ){0,2}happen\\w*|^has .*always been"]
  who: ["^who (taught|showed|got|started) you"]
  why: ["^do you (like|enjoy|mind) it$"]
facets_sought: {why: why, who: who, identity: who, name: who, looks: what, either: who, place: where, distance: where, time: when,
  span: when, often: when, age: when, means: how, price: how, what: what, about: what, event: what, nature: what, sense: what,
  degree: what, state: what, size: what}

# What is told, when it calls for more than being heard. All but the first are the plainest forms of sayings.
told:
  kept: ["(keep|keeps|kept|honou?rs?) (my|our|your) (promise|word|side)|(as|like) (i )?promised"]
  joke: ["jokes?|riddles?"]
  story-told: ["^(an?|the|my) (\\w+ )?(story|tale)"]
  death: ["^(?!.*\\b(you|your|if|nearly|almost|my)\\b).*((is|are|hes|shes) dead|died)"]
  introducing: ["^(this is|meet) (?!(an?|the|it|not|so|very|really|bad|good|mad|silly|hopeless|important|serious|where|what|how|why|all|no|our|your|for)\\b)\\w+ (s?hes|s?he is|my|who)\\b"]
  report: ["^(about )?(what|all that|everything)( that)? (i|we|ive|weve) (have )?(found|saw|seen|learned|learnt|know|heard|discovered)( out)?$"]
  secret: ["you keep a secret"]
  plan: ["^about (my|the|our) (plan|idea|scheme)$"]
  my-name: ["my name|introduces? myself"]
  comfort: ["comfort\\w*|reassur\\w*|consol\\w+|(dont|not to) (be afraid|worry|cry|panic)|(stay|keep) calm|calm down|hang in there|chin up"]
  forgive: ["forgives?(?! (me|us)\\b)"]
  gift: ["^(this is |these are |its )?for you$"]
  i-know-it-was-you: ["^(i )?accuses?"]
  warning: ["warns?"]
  praise: ["^(thats a |theres a )?(good|brave|clever) (lad|lass|boy|girl|fellow|rabbit|kit)$|compliment\\w*|prais\\w*|well done"]
  touch: ["nuzzl\\w+|groom\\w*|hugs?|kiss\\w*|cuddl\\w+|snuggl\\w+|noses with"]
# Sayings whose lines are only a stopgap, where an adventure has something to say.
probing: [why-stay?, why-silent?, why-follow?, past?, ran-away?, regret?, doing?, going?, where-were-you?, how-many?, when-seen?,
  which-way-went?, where-they-went?, their-name?, their-looks?, frightened-by?, floods?, about-a-rabbit?, about-a-threat?,
  about-a-place?, about-a-thing?, what-like?, hurt?, better?, scared?, worry?, habit?, scar?, believe-me?, reproach, report, bad-news,
  how-could-you?, why-untold?, why-left?, why-weeping?, why-cross?, why-trust?, how-known?, did-it-hurt?, sorry-for-it?, price?,
  what-for-me?, get-on?, not-speaking?, danger-known?, found-me?, thinking?, gazing?, staring?, apart?, holding?, hoping?,
  talk-about-it?, nothing-to-say?, their-folk?, hiding-something, not-you, it-was-them, i-know-it-was-you, lost-what?, something-to-tell, thief-about, family?]

# These are the narrator's words. In a rabbit's own mouth they may mean anything.
only_reported: [touch, warning, joke]

# The form of a sentence, by how its main clause opens. The first that fits has it, and a question takes one with a "?".
forms:
  request?: ["^(can|could|will|would|wont|cant) (you|u) (?!really\\b)(?!(\\w+ )?(rather|ever|like|say|have|still|want|be|see|hear|smell|tell|remember|know|happen)\\b)\\w+"]
  leave?: ["^(can|could|may|might|shall|should) (i|we)|^(can|may) (?!you\\b)\\w+ (come|stay|go)|^(if|whether) (i|we) (can|may|could|might) (?!(trust|get|reach|find|see|make)\\b)\\w+|^(do you )?(want to|wanna)|^(would you like|how about|why dont|what if we|do you mind if)"]
  open-you?: ["^((?:$asking|whether)|hows?)\\b.* (you|your|youre|yours|yourself|u|ur|me)"]
  open?: ["^($asking|hows?)"]
  whether-you?: ["^($auxiliaries|if|whether)\\b.* (you|your|youre|yours|u|ur)"]
  whether?: ["^($auxiliaries|if|whether|any\\w*)"]
  echo?: ["\\w+"]
  lets: ["^(lets|let us|(we|you and i) (should|could|might|ought|can|had better|must|need|have to)|i say we|suppose we)"]
  will: ["^((i|we) (will|shall|wont|shant|(can|could)(?! (hear|see|smell|feel|tell|remember))|mean to)|ill|(im|i am|we are|were) (going|gonna|off)|let me)"]
  self: ["^(i|im|ive|id|we|weve|my|our|me)"]
  you: ["^(you|your|youre|youve|youd|youll|u|ur)"]
  bid: ["^(do (?=$biddings)|dont|do not|never|no more|nobody move|$biddings)(?! (is|are|was|were|has|of)\\b)"]
  other: ["\\w+"]

phrases:
  clearing_the_throat: ["^((ok|okay|um+|uh|er|well|yeah|yes|no(?! (one|more|way)\\b)|right|alright|all right|now|oh+|ooh|aw+|ew+|omg|lol|wow|yay|hey|hi|so|and|but|then|please|just|also|anyway|guys|every(one|body)(?= (dont|$biddings))|both of you|all of you|of course|you know(?= $)|look(?= $)|listen(?= $)|wait(?= ($|is|are|what|did))|honestly|actually|you (should|ought to) know( that)?(?= \\w+ \\w)|i (must|have to) tell you( that)?(?= \\w+ \\w)|the truth is( that)?|truly(?= $)|come(?= $)|there(?= $)|hush(?= $)|(hang|hold) on(?= ($auxiliaries|(?:$asking|whether)|how))|by the way|btw|excuse me|phew|cmon|go on then|come on|tell me(?= ($asking|how))|i (think|bet|reckon|suppose|guess)( that)?(?= \\w+ \\w+ \\w)) )+"]
  setting_up: ["^((i have|ive|we have)( got)? )?(some )?(good|bad|great|terrible) news$", "^(if|when|for|before|after|since|as|once|whatever|until|in|to be|between)"]
  tag_question: ["^($auxiliaries)( (i|we|you|it|he|she|they|there))( not)?$|^(eh|right|ok|okay|yes|no)$"]
  a_pronoun: ["he|she|him|her|his|they|them|their|it|its|(that|this|those|there)$"]
  one_of_them: ["^(their (leader|chief|captain)|(one|the \\w+est) of them|the (leader|captain|guards?|sentries|patrol))$"]
  open_ended: ["what (has |is )?happen\\w*(?! (to|if|when|between))|going on|(see|saw|seen|hear|heard|know|notice|noticed|remember) (any|some)thing|what (\\w+ )?you (\\w+ )?(see|saw|seen|hear|heard|know|knows|remember)(?! (about|of) )|(your|his|her) side|(what|anything) else|me more|^go on|finish what you|how it (went|happened|all)|tell me (everything|all about)|from the (start|beginning)"]
  a_tie: ["^(is|was|are|whether|if) .*your (\\w+ )?(mother|father|sister|brother|mate|son|daughter|kit|friend|kin)$"]
  another: ["he|she|him|her|his|hes|shes|npc|(your|my|the|our) (\\w+ )?(mother|father|mum|mom|dad|sisters?|brothers?|mate|son|daughter|kits|chief)"]
  insisting: ["(you|youve) (have|got|need) to|you (really |simply )?must|say yes|i beg|the truth|please (?!(tell|dont (cry|worry|be))\\b)\\w+|what do you say|is it a deal|deal$"]
  a_preamble: ["^((i have|ive|we have)( got)? )?(some )?(good|bad|great|terrible) news$", "^(now |just |please )?(listen|look|look at me|look here|hear me out|wait|see here)( to me| carefully| now)?$"]
  not_asking: ["^what an? "]
  promise_sign: ["promis\\w+|sw[eo]a?r|vow|my word|(i|we) (will|wont|shall|shant)|ill|well|(im|were|i am) going to|count on"]
  bargain_sign: ["if|deal|bargain|trade|swap|exchange|return|offer|give|pay|yours|for (it|that|a|some)"]
  a_subject: ["^($determiners|$pronouns|there|theres|thats|hes|shes|nobody|nothing|every\\w+|some\\w+) \\w+ \\w+"]
  reporting: ["^(i )?(\\w+ )?(ask|tell|say|talk|speak|greet|thank)s? (?!me\\b)"]
  talking_on:
    - "^about"
    - "^(\\w+ ){0,3}(he|she|him|her|his|they|them)"
    - "^(are|can) we (\\w+ ){0,2}friends"
    - "^(can|could|may|shall) (we|i) (still )?(be|go|come|have|give|take|stay|see)|^tell me"
    - "^(and|but) (did|was|then|what|why|how)|^(did|was|will|would) (it|that)|^is it (far|true|an?)|^how (many|much|long)$"
  riddance: ["gone|(is|are) dead|left|moved on|driven (off|out)|(got|get) rid"]
  an_offer: ["(and|then|so) (ill|i will|well|we will) (show|give|tell|bring|lead|take|find|fetch)", "^(i )?(offer|promise) \\w+", "in (return|exchange)"]
  or: ["or(?! (not|something|anything|what|so)\\b)"]
  hedge: ["((?<=^what )|(?<=^who )|(?<=^why )|(?<=^where )|(?<=^when )|(?<=^how ))do you (think|suppose|reckon) (?!(of|about)\\b)(?=\\w)"]
  before_a_question: ["^(((can|could|will|would) you )?(please )?tell (me|us)|(do|did|would) you (happen to )?(know|see|remember)(?= ($asking|how|if))|i (wonder|want to know)|do you (think|suppose|reckon)( that)?) "]
  a_task: ["^(can|could|will|would) you (please )?(?!(tell|help|come|join|be|like|say|rather|ever|advise|suggest|see|hear|smell|remember)\\b)\\w+"]
  supposing: ["^what (if|would)|^(may|shall|can|could) (i|we) (?!(get|reach|find|trust|outrun|go)\\b)"]
  your_kin: ["your (\\w+ )?(?P<tie>mother|father|sister|brother|mate|mum|mom|dad|son|daughter)"]
  # Roots that tell nothing of what a remark is about.
  slight: ["^(do|be|have|should|shall|must|may|ought|even|think|suppose|maybe|perhaps|around|round|anything|something|thing|little|bit|bite|oh|ooh|hey|wow|wonder|honestly|seem|most|dear|poor|youre|youve|youd|youll|yourself|myself|my|id|ill|whether|whats|wheres|whos|hows|say|mean|earth|truly|ask|today|tonight|though|after|before|such|way|sort|kind|u|ur|always|usually|lot|is|are|mind|couldnt|wouldnt|havent|from|off|over|back|yes|anyway)$"]
  # Meanings are nearly blind to these: "she is safe" is much like "she is lost".
  negated: ["$negations|no|nobody|nothing|none|havent|hasnt|couldnt|wouldnt|shouldnt|shant"]
  bygone: ["was|were|had|did|didnt|used to|once|ago|\\w{3,}(?<!e)ed|saw|found|heard|went|came|took|got|told|said|lost|left|made|ran|fell"]
  pleasant: ["ready|good|well|better|best|safe|alive|happy|glad|love\\w*|like|fond|kind\\w*|nice|brave\\w*|clever\\w*|wise\\w*|smart|strong\\w*|pretty|beautiful|fine|great|wonderful|lucky|trust|believe|friends?|won|saved|worked|agreed|clear\\w*|right|ok|okay|fun|cute|sweet\\w*|warm|proud|hope|welcome|free|innocent|enough|plenty|excited|relief|cool|awesome|amazing|favourite|honest|fair|gentle|comfort\\w*|cured|mended|fixed|peace\\w*|forgive\\w*|care|help|interesting|healthy|miss(es)? you"]
  unpleasant: ["hopeless|useless|no good|clumsy|bad\\w*|wors[et]|dead|dea?th|die[ds]?|dying|kill\\w*|lost|los[et]|hurt\\w*|sick\\w*|ill(?! \\w)|afraid|scar(ed|y|ing)|frighten\\w*|fear\\w*|terri\\w+|dread\\w*|hate\\w*|mean(ie)?(?! (to|it|no|that|any))|cruel|unkind|rude|stupid|fool\\w*|liar|lied|lying|lies?|stole|steal\\w*|coward\\w*|blame\\w*|fault|wrong|sad|lonely|alone|cold|tired|worn|ashamed|selfish|greedy|broken?|empty|blocked|late|danger\\w*|poison\\w*|blood|starv\\w+|awful|horrible|boring|bossy|regret|worr\\w+|shak\\w+|trouble|fail\\w*|hiding|trap\\w*|drown\\w*|angry|cross|guilty|nasty|smelly|ugly|weak|poor|oh no|unfair|harsh|shame|miserable|flood\\w*|missing"]
  the_speaker: ["i|im|ive|id|ill|me|my|mine"]
  auxiliary: ["^$auxiliaries$"]
  before_a_subject: ["^($auxiliaries|that|if|whether|when|where|why|what|how|think|thought|know|knew|said|hope|wish|glad|sure|certain|sorry|afraid|feel|believe|because|until|while|bet|suppose|mean|before|after|since|maybe|perhaps)$"]
  # What goes before the deed that is asked for.
  asking_it:
    - "((can|could|will|would|wont) (you|u)|(if|whether) (you|it|they|he|she) (would|will|could|can)|(i|we) (need|want) you to)( please| just| maybe| kindly)*(?= (?!(?<=can you )(walk|run|swim|climb|manage|stand up|move|jump|reach|fly|count|read)\\b(?!.* (ahead|for (me|us)|and)\\b)|(and|or|all|both|two|rather|ever|like|say|have (a|an|any) (?!look|word|go|try|sniff)|have (been|done|gone|left|come|\\w+e[dn])|still|want|be (?!(my|our|the|an?|quiet|brave|careful|able)\\b)|see|hear|tell (me|us)|remember|think|mind|believe|forgive|know|really|not|recogni[sz]e|do (if|it again|that again))\\b)\\w+ \\w+|$biddings$)"
    - "(dont|do not|never)(?= (?!(you|we|i|worry|be|cry|mind)\\b)\\w)"
    - "(you (must|need to|have to) |you (?=(scout|follow|stamp|thump|carry|keep|take|go|stay|hold|dig|watch|wait|fetch|lead|push|pull|guard) (?!(on|\\w+ing)\\b))|)(?=(?!(tell (me|us)|let|be|have|think|trust|forget|remember|guess|meet|see|feel|listen|do)\\b)$biddings\\b(?! (is|are|was|were|has|of)\\b))"
  no_topic: ["^(world|life|rest|end|bit|lot|way|thing|place|rabbit|warren|time|day|night|moment|while|one|side|friend|fool|look|run|go|chance)s?$"]
  nosing: ["smell|sniff"]
  a_charge: ["i saw you (go|take|leave|come|creep|\\w+ing)|i know (that )?you (went|were|did|have been|\\w+ed)|you know more|(youre|you are) (not telling|keeping)|you (never (went|saw|did|crossed|were|told)|lied|knew|made (it|that|this) (all )?up|stole|took|were the one)"]
  bidding_another: ["^($lead_ins )*(dont|$biddings) .*(ill be (right )?back|(until|till) (i|we) (get|come|am|are)|for me$|ok$|okay$|will you$)"]
  recalling: ["^(\\w+ )?(do |dont )?you remember (when|how|the (time|day|night)|that (time|day|night))"]
  willing: ["(want|like|care|mind|willing|ready|able) (to|\\w+ing)|wanna|are you coming|any(one|body)|who"]
  naming_a_place: ["^(?!$asking\\b)(\\w+ ){0,4}(call|name) (this|the|our) (new )?(place|warren|home|hill|bank|burrow|field|spot|knoll|yard|wood|pond|lane|meadow) (?!(home|an?|safe|ours|mine)\\b)\\w+"]
  pledging: ["i (promise|swear)(?! (it )?(on|by))|you have my word|count on me|cross my heart"]
  no_call: ["^(my|our|the|an?)( \\w+){1,2}$", "^\\w+ and (i|me)", "roll(ed)? \\w*\\d|\\d and \\d"]
  wanting_to_know: ["(wanted|wants|told|asked) me to ask( you)?(?= (if|whether|$asking|how)\\b)", "^(no,? )?(i meant?|the one)(?= about)", "(i|we)( just| only| really)? (need|want|have|would like|should like|'d like) to know(?= ($asking|how|if))", "i was wondering(?= ($asking|how|if))"]
  a_commitment: ["^(\\w+ )?(i will|ill|i shall|i wont|we will|im going to|i am going to) .*((by|before|until) (the |tomorrow )?(dawn|dusk|morning|nightfall|dark|night|moon|full|sunrise|sunset|spring|winter)|for you|never|always|whatever|no matter|safe|if it kills me)"]
  chatting: ["^(yes|yeah|yep|no(?! (way|chance|doubt)\\b)|nope|nah|because|me too|me neither|same here|exactly|true|of course|i know|i agree|i (dont|didnt) (know|think|believe|care|mind|mean)|i (hope|thought|just meant|feel|miss|think (?!we\\b)\\w+)|(im|i am|ive been) thinking|(just|only|i was( only| just)?) (kidding|joking)|thats (so|not|a|awful|terrible|sad|good|great|ok|okay|fair|true|what)|it (wasnt|isnt)|(im|i am) (\\w+ ){1,2}too)"]
  my_doing: ["(did|have|am|was|since|do) i"]
  of_a_topic: ["^about"]
  seeking_a_name: ["^is there (any|some)(one|body) (you|who|that)"]
  formerly: ["before|after|last|next|used to|old|first"]
  what_they_said: ["(\\w+ )?what (did|was it) (?P<who>(the )?\\w+) (just )?(say|said|tell (me|us))( again| before| earlier| just now)?"]
  with_me: ["(follow|go|walk|come|travel|cross) .*with (me|us)$"]
  its_verb: ["^($auxiliaries|and|or|\\w+ly|\\w+ed|(?!(its|this|lets|yes|thats|whats|thanks)\\b)\\w+s|went|said|told|took|came|saw|got|ate|ran|found|left|made|knew|fell|must|might|should|never|always|with|in|at|to|from|for)"]
  as_a_witness: ["you (\\w+ )?(see|seen|saw|hear|heard|know|notice|noticed|think|reckon|remember|tell)"]
  remedy: ["cures?|stops?|helps?|works?|beats?|avoid|scares?|get (past|rid|away)|deal with|do about"]
  setting_off: ["race you (to|home|back)", "(were|we are) (off|going|heading) (to|home|back)", "^(come on )?(lets|let us) (go|head|run|get) (back |on |up |down |over )?(to|home)"]
  condoling: ["sorry (about|for|to hear)( about| of| that)? (your|you|what happened)"]
  forbidding: ["^(dont|do not|never)"]
  you: ["you|your|youre|yours|yourself|youve|youd|youll"]
  open: ["what|whats|who|whos|whose|why|where|wheres|when|which|how|hows"]
  indirect: ["^(whether|if)"]
  volunteers: ["^(does|will|would|who) (any(one|body) )?(\\w+ ){0,2}(come|coming|join)( with (me|us)| along| too)?$"]
  civility: ["^((im|i am|so|very|oh|ok|many|well) )*(sorry|thanks|thank you|i promise|i love you|hello|hi|goodbye|bye|farewell)( (so|very) much| a lot| again| there)?$"]
  bidding: ["^(you are|youre) coming (with|too)", "^(please |now |then )?(come|follow|stay|wait|keep|stand|go|scout|watch|distract|run|hide)"]
  request: ["^(please |now |so |to )?tell (me|us)(?! (if|when) .*(any|some)(thing|one|body))", "^(do |please )?go on$", "^say (the rest|on)$", "^finish (what you were saying|it|your (sentence|story))$"]
  opinion: ["^(do you (think|suppose|reckon)( that)?|do you know (if|whether)|would you say)"]
  other: ["other( one)?"]
  exacting: ["promise (me|us)"]
  newly_seen: ["^(an?|another|two|three|some|several)"]
  somebody: ["^some(one|body)( \\w+)? (comes?|coming|arrives|appears|approach\\w+|turns up|hops)"]
  attacking: ["attack\\w*|swoop\\w*|div(es|ing)|hunt\\w*|lunges|stab\\w*|peck\\w*|(at|after|for) (me|us)"]
  follow_me: ["^(you are|youre) coming (with (me|us)|too)", "^(please )?(follow (me|us)|come ((home |back )?with (me|us)|along))( please)?$"]
  seeking: ["(look for|find|seek) (some|any)(one|body) to (talk|speak|chat) (to|with)$"]
  young: ["kits?|kitten|baby"]
  no_question: ["^if .* (ill|i will|well|we will|dont|youll|you will)", "^((oh|now|and) )?do (stop|be|come|sit|try|hush|go|eat|tell|let|take|listen)", "^do (exactly|just|as|what i|the same|it|so|nothing)", "^when (i|we) \\w+", "^(dont|do not) (?!you|we|i\\b)\\w+", "^(have a|do your|what an?|how (could|dare)|that)"]
  seldom_a_question: ["^(so \\w+|nor|when|if|dont|do not|have|how (?!(do|did|can|is|are)\\b)\\w+ (it|you|that|the|they))"]
  put_to_you: ["^($lead_ins |so |and )*(can|could|will|would|do|did|are|have) (you|u)"]
  speaking: ["^($lead_ins |and |then )*(i )?(\\w+ly )?(apologi[sz]e|introduce myself|say (hello|hi|sorry|thanks|thank you|goodbye|bye)(?= and mean| again| \\w+ly$|$))"]
  a_phrase: ["(the|an?|this|that|our|my|some|two|three)( (?!($determiners|$joiners|$auxiliaries|$pronouns|to|in|on|at|with|for|from|like|as|who)\\b)\\w+){1,3}"]
  a_likeness: ["(like|as|than|as (if|though) (\\w+ ){1,3})$"]
  a_figure: ["(?<!look )(?<!smell )(?<!sound )(like|as|than) an? (\\w+ )??\\w+", "(?<!the )(?<!human )child(ren)?"]
  a_somebody: ["^(rabbit|bunny|doe|buck|stranger|yearlings?|kit)$"]
  # What narration has just before somebody.
  turning_to: ["(to|only|in front of|meet|towards?|at|on|beside|by|near|before|opposite|against|with|up|for|find|finds|found|face|faces|see|ask|asks|tell|tells|call|calls|draw|take|pull|nudge|touch|wake|stop|join|approach|greet|corner|catch|visit|follow|address|out)( ($titles|my \\w+))?$"]
  facing: ["((turn|bow|say|speak|whisper|call|shout|hop|go|creep|walk|nod)\\w* (\\w+ ){0,2}to|beside|face|faces|ask|asks|tell|tells|greet|address)( $titles)?$"]
  passed_over: ["((away|back|aside|eyes) from|(?<!front )(?<!leave )of|about|without|ignor(e|es|ing)|past|leave|leaves|leaving|behind|(my|his|her) back (to|on)|so( that)?|until|(once|when|while|after|before) |than|like|as|as (if|though)( \\w+){1,3}|remember(ing)?|between \\w+ and|instead of|(eye|ear) on)( $titles)?$"]
  proposal: ["^((will|would|wont) you |please )?(be my mate|marry me|(let us|lets) start a family|share (a|my) burrow( with me)?$)"]
  any_rabbit: ["^(rabbit|bunny|doe|buck|kit|stranger|old|young|little|small|poor|other|new|big|one|the|in|a|she|her|he|him|his)$"]
  to_oneself: ["(tell|ask|to) the (dark|darkness|night|moon|stars|sky|wind|air|empty \\w+)$|to myself|tell myself|under my breath|(to|ask) (nobody|no one)|(mutter|think) aloud|(think of|remember|recall) .*(voice|saying|words)|(used to|would) say|always said"]
  asking_who: ["who are you|your name|call you"]
  if_then: ["if (i|we|you) .*(will|ill|you can|yours)", "(will|ill|can|yours) .*if (i|we|you)", "in (return|exchange)"]
  no_name: ["^($determiners|$joiners|$being|over|back|off|up|down|away|to|here|out|again|later|tomorrow|soon|for|not|very|on|in|me|you|names?)$"]
  a_favour: ["(will|would|wont|can|could) you (please )?(?!(tell|hear|see|smell|eat|hurt|be|like)\\b)\\w+", "let (me|us) (by|pass|go|through|in|past)|if (youll|you will) let (me|us)"]
  suggesting: ["(suggest|propose)s? (that )?we"]
  and_says: ["and (i )?(promise|ask|say|tell|whisper|swear)s?"]
  offering_to: ["(offer|volunteer)s? to"]
  addressing: ["(ask|tell|say|talk|speak|greet|thank|whisper|call|promise|warn)(s|ed)?"]
  # Asked of the hearer, though the player has guessed their sex wrong.
  own_mind: ["^(what|how|if|whether) s?he (trusts|likes|loves|hates|forgives|wants?|thinks?|makes|means|meant|knows|feels|needs|believes|remembers|would do|suggests)"]
  and_asks: ["and ask (\\w+ )?((?:$asking|whether)|if|how|about)|and (tell|warn|thank|promise) \\w+ \\w+"]
  call_it: ["call it"]
  a_plan: ["(heres|here is|this is) (the|my|our) (plan|idea)"]
  rolling: ["roll(ed|s)? \\w*\\d|\\d and \\d|dice"]
  consulting: ["^(so |and |well )?(what (does|did|would) (?P<adviser>\\w+) (think|say|suggest|reckon|want to do)|does (?P<judge>\\w+) (like|love|trust) me)$"]
  says: ["(says|replies) (?P<after>\\w+)$", "(?P<before>\\w+) (says|replies|answers|whispers|asks)"]
  i_say: ["i (\\w+ly )?(say|ask|reply|answer|tell|whisper|call)"]
  hearsay: ["^(have|did) you (\\w+ )?(heard?|noticed?|seen?|come across|found)(?! (me|that|it|my)\\b)"]
  sought: ["^(scout|yearling|rabbit|kit)$"]
  ourselves: ["i|we|lets|us|^(x|l|i|z)"]
  praying: ["(^|i (\\w+ )?)(pray|say an? (\\w+ )?prayer)"]
  meeting: ["hello|good (evening|morning|day)|gentlemen|(which|what) warren|where are you from|who are you|your name|which of you|is any(one|body)"]
  another_rabbit: ["(a|another|new) (rabbit|bunny)"]
  may_somebody: ["^(can|may|could) \\w+ \\w+"]
  a_lure: ["there(s| is| are) .*(fat|plump|easy|loose|lame|dead|hens?|chickens?|food|meat|more|better)|(is|are) (coming|behind you|on (his|her|its|their|the) way)|(i am|im|we are|were) (\\w+ )?(sick|ill|diseased|poison\\w*|not worth|skin and bone)"]
  a_signal: ["^(if|when|once|as soon as) (i|we) (\\w+ )?(thump|stamp|squeal|whistle|signal|call|shout|say|give|run|go|nod|cough|wave|start|move)"]
  demanding_it: ["(you|to) (\\w+ ){0,3}(say|said) (sorry|thanks|thank you)|you (should|must|have to|need to|ought to|had better) (apologi[sz]e|thank)"]
  in_return: ["if you (tell|show|let|help|give|take|come|lead|bring) .* (ill|i will|well|we will) (show|give|tell|bring|leave|get|find|share|owe)", "^(?!i\\b).* and (ill|i will|well|we will) (show|give|tell|bring|leave)"]
  and_i: ["(and|then|while) (i|we)"]
  urging: ["you( have|ve got|ve) to|you (must|need to|cant stay|mustnt)|say (yes|you will|youll)|im (begging|asking) you|do (it|this) for|or (else )?(i|we)( shall| will|ll)|in it for you"]
  pressing: ["ple+a+se|must|let|if|unless|or|need you|(have|got) to|give|come|help|should|(will|would|can|could) you|in return|deal|bargain|listen|believe|trust|stop|leave|go|tell|show|open|stand|move|dont|want"]
  offering: ["^($lead_ins )*(i will|ill|i shall)"]
  proposing: ["lets|let us|we (should|must|can|will)"]
  their_view: ["(thinks?|makes?|knows?|heard?|tell me) (anything )?(of|about)"]
  promising: ["promis\\w+|swear|my word|count on me|cross my heart|i vow"]
  pleading: ["(just|only|please) .*for me$|persuad\\w+|convinc\\w+|plead\\w*|begs?|talks? \\w+ (into|round|out of)|speaks? plainly|threatens?"]
  bargaining: ["bargain|deal|promised|leave (me|us)|go away|back off|shoo"]
  narrating: ["^($lead_ins |and |then )*((i|we) )?(\\w+ly )?(?!(do|did|are|can|will|would|have|love|like|miss|am)\\b)\\w+ (?!you\\b).*(?<!\\byou)$"]
  my_kin: ["my ((little|big|old|lost) )?(mother|father|sister|brother|mate|mum|mom|dad|son|daughter|grandmother|grandma)"]
  naming_it: ["(call|name) (this|it|them|the)"]
  asking_leave_to_name: ["(may|can|shall|could) i call you"]
  ignoring: ["ignore (him|her|them|it)|(take|pay) no (notice|heed|attention)"]
  having_any: ["you (have|got|have got) any\\w*|^have you any\\w*"]
  into_the_dark: ["(hello|hullo|you|whos|who is|anybody|anyone) (in|down|up|out) there|whoever you are|come out"]
  apt_to_be_so: ["you (\\w+ )?(remember|understand|want|know|see|hear|mean|sure|ready|miss)"]
  harking_back: ["(any|one|some|it|there|them|him|her|that)$"]
  a_sigh: ["^(oh|ah|poor|dear) (?!$asking\\b)\\w+( i (breathe|sigh|whisper|murmur|think)\\b|$)"]
  their_case: ["come|coming|join|need you|promise|please|with (me|us)|we need"]
  rhetorical: ["^(did|have) you ever (see|seen|hear|heard|know|known) (anything|such)( \\w+)? ?(so|like|an?)|^did you see ((their|his|her|its) faces?|(them|him|her|it) (go|run|jump)( \\w+)?$)"]
  a_liking: ["^(\\w+ )?(i (really |dont |do not )?(like|love|hate|prefer) (?!(you|this|it|him|her)\\b)\\w+|my favou?rite)"]
  in_jest: ["grin\\w*|jok(e|es|ing|ingly)|teas(e|es|ing|ingly)|wink\\w*|smirk\\w*|chuckl\\w+|straight face|playfully"]
  given_away: ["(gave|to|for) (the|my|him|her|them)"]
  a_clause: ["^(?!i (am sure|know|promise)( of)? it$)(i|im|ive|ill|we|weve|you|youre|youve|youll|he|hes|she|shes|they|theyre|it|its|there|theres|nobody|somebody|every\\w+|$determiners \\w+( \\w+)? ($auxiliaries|\\w+ed)|\\w+ ($auxiliaries)(?! (you|i|we)\\b)) "]
  picking: ["rather|sooner|prefer|should|shall|which|better|would|will"]
  a_relation: ["^the (mother|father|sister|brother|son|daughter)$"]
  good_rabbit: ["^(thats a |theres a )?(good|brave|clever) (lad|lass|boy|girl|fellow|rabbit|kit)$"]
  to_the_listener: ["you|him|her|them|it"]
  demanding:
    - "(tell (me|us)|i (want|need)|out with|give me) the (\\w+ )?truth|own up|admit it|confess|come clean|stop lying|out with it"
    - "^(\\w+ ){0,2}please (let|allow|spare|forgive (?!me|us)\\w+|dont (banish|send|drive|do (it|this)))"
    - "you (have|ve got|need) to (?!(be|eat|rest|sleep|see|know|hear|understand|believe)\\b)\\w+ .* or \\w+"
  meant_for: ["(i (was|am) (talking|speaking) to|i was asking|that was (meant )?for) (?P<who>(the )?\\w+)( not \\w+)?$"]
  reporting_it: ["^($lead_ins |and |then )*(i |we )?(\\w+ ){0,2}?(nuzzl|groom|hug|kiss|cuddl|snuggl|touch|warn|tell|shout|call|crack|make|give)\\w*"]
  only_in_asking: ["^(not|never|ever|really|truly|actually|honestly|please|then|even|perhaps|also)$"]
  unfit_to_own: ["^(think|suppose|reckon|mean|rather|mind|know|tell)(?! (of|about)\\b)|$asking|how|if|whether|at all"]
  pointing_back: ["it|that(?! (i|we|you)\\b)|this|they|(?<!which of )them|he|she|him|her|his|their|(?<!got )there|those|these|so$"]
  offering_help: ["^how to help|(can|could|may|might|shall) (i|we) (\\w+ )?(help|do (any|some)thing)|(any|some)thing (i|we) (can|could) do|what (can|could) (i|we) do|what would (help|it take)|(i|we) (can|could) help"]
  # A question that opens a matter of its own, with nothing but small words.
  afresh: ["who are you|how are you|where (are|am) (we|i)|(what|where) (\\w+ )?(i|we) (\\w+ )?(do|go)$|what (\\w+ )?you (want|do|doing)$|are you (ok|okay|all right|alright)|what now|whats (up|new|going on)"]
  of_anything: ["^(tell|know|go|come|get|make|take|put|give|happen|exactly|really|actually|ever|ago|long|first|last|start|begin|sure|certain|true|right|like|bad|much|many|often|since|still|yet|all|one|want|need|more|else|poor|sorry|please|feel|somebody|someone|anybody|anyone|rabbit|happened|told)$"]
  # Whole forms of address.
  address:
    - "^((my|dear|old|little|young|good|poor|kind|big|sweet|brave|gentle|wise|noble|great) )*(friend|friends|dear|dearest|darlings?|dears|love|sweetheart|(?<=dear )heart|sweetie|buddy|pal|(?<=\\w )ones?|fellow|cousin|sister|brother|grandfather|grandmother|granny|grandma|grandpa|uncle|auntie|sir|madam|maam|mister|mistress|lady|lad|lass|(?<=\\w )(girl|boy|pet|duck|lamb)|child|children|youngster|baby|babies|guy|guys|neighbour|(your )?majesty|everyone|everybody)$"
    - "^(tall|small|tiny|long|grey|dark|bright|clever|silly|feathered|winged|striped) ones?$"
  # These describe somebody new, if nobody is here.
  a_title: ["^((my|dear|old|little|young|good|poor|kind) )*(stranger|traveller|kit|kitten)$", "^you( \\w+){1,2}$"]
  to_a_doe: ["girl|madam|maam|mistress|lady|lass|sister|mother|grandmother|granny|grandma|auntie|doe"]
  to_a_buck: ["boy|sir|mister|lad|fellow|brother|father|grandfather|grandpa|uncle|buck"]
  to_the_young: ["(little|small|young|tiny) \\w+|child|children|youngster|baby|babies|kit|kitten"]
  to_the_old: ["old one|grand\\w+|granny"]
  to_a_stranger: ["stranger|traveller|cousin|neighbour|sister|brother|(tall|long|feathered|winged|striped) ones?"]
  to_a_dear: ["dear|dearest|darling|love|heart"]
  respectful: ["sir|madam|maam|mister|mistress|lady|majesty|(wise|noble|great) \\w+"]
  teasing: ["^you"]
  parent: ["^((my|dear|old) )*(mother|mum|mom|mummy|mommy|mama|father|dad|daddy|papa)$"]
  prayer: ["^(dear |great |lord )*(god|gods|lord|frith|heavens?|sun|moon|stars|feet|legs)$"]
  # What stands around a name that is called.
  before_a_title: ["^($titles|my|dear|sweet|brave|gentle|wise|noble|kind|tall|small|tiny|mister|mistress|madam|queen|king|sir|lady|good|your|baby)$"]
  before_a_name: ["^(?!(can|could|may)$)(($lead_ins|$hesitations|so|and|but|all right|oh no|no|yay|aw+|ooh|omg|wow|wait|look|listen|psst|excuse me|cmon|here|see|oops|come on|hi|hello)( |$))+$"]
  hailing: ["(hi|hello|hullo|hiya|hey|thanks|thank you|bye|goodbye|goodnight|sorry|good (morning|evening|day|night|job)|well done|come on|its (ok|okay|alright|all right)|dont (worry|cry|be \\w+)|with (me|us)|love you|miss(ed)? you|count on me|trust me|believe me|i promise|hang in there)$"]
  after_a_name: ["^(?!(let|put|shut|hang|bite|back|head|fly|guard|scout|watch|stamp|dance|play|look|help|call|rest|run)\\b)$biddings", "^(if (i|im|we|you)|you|your|youre|youve|u|ur|i|im|ill|ive|we|were going|lets|dont|please|what|whats|where|wheres|why|how|hows|who|which|any|wanna|want|guess|knock|come|follow|stay|wait|look|listen|hold|help|tell|keep|watch|go|sit|meet|jump|run|hide|eat|get|give|put|take|say|be|try|show|dig|wake|catch|save|carry|do the|stop|thank|thanks|there you|its|thats|that was|this is)", "^(do|did|can|could|will|would|are|were|have|should|shall|am|may|dont|arent) (you|u|i|we|there)", "^(are (the|they|there|those|these|we|any\\w*)|is (it|that|this|there|every(one|body)|any(one|body|thing))|does (it|that|this|my|your|the))"]
  before_an_object: ["(about|of|to|with|for|(?<!come )(?<!you )from|at|by|and|or|than|is|was|are|were|be|been|being|become|made|the|a|seen?|saw|meet|met|know|knew|like|love|hate|miss|trust|find|found|tell|told|ask|help|remember|call|called|named)$", "(a|an|the|my) \\w+$"]
  a_description: ["(a|an|my|our|his|her|your) (\\w+ )?(brother|sister|mother|father|friend|mate|kit|son|daughter|buck|doe|rabbit|chief)$"]
  # Comings, and going up to somebody.
  coming_too: ["(comes?|coming|came|goes|going|tags?|tagging) (along|too|with (me|us))|(is|are) with (me|us)(?! (only|still|always|in (memory|spirit|my)))|joins? (me|us)|follows? (me|us)"]
  a_friend: ["(i want|i have|ive got|i bring) an? (\\w+ )?(fr[ie]+nd|sidekick|companion|buddy)"]
  looking_for: ["(look(ing|s)? for|finds?|visits?|fetch(es)?|seeks? out|(go|went|pop|nip|hop|run)( down| over| up| round| along| back)? (to |and )?see|(call|calls|shout|shouts)( out)?( for)?|^where ?i?s) (?P<whom>((the|my|our|that|old|little) )*\\w+)(?P<rest>.*)"]
  showing: ["^($lead_ins )*(i )?shows? (?P<rest>.+)"]
  a_hug: ["gives? (?P<whom>(\\w+ ){1,2})an? (\\w+ ){0,2}(hug|kiss|cuddle|nuzzle|pat|high five)"]
  when: ["when|what time|how often"]
  whereabouts: ["where|wheres|seen|find|way"]
  wholesome: ["safe|good|eat|drink|edible|ok|okay|all right"]
  noxious: ["dangerous|poison\\w*|bad|harm\\w*"]
  everyone: ["every(one|body)|all|others|any(one|body)|some(one|body)|warren|them|rabbits"]
  doe: ["she|her|hers|shes|doe|mother|mum|mom|mummy|mommy|mama|sister|aunt|grandmother|daughter|lady"]
  buck: ["he|him|his|hes|buck|father|brother|uncle|grandfather|son|fellow"]
  naming: ["(his|her|their|(strangers|rabbits|bucks|does)) names?( is)?|(hes|shes|(he|she|stranger|rabbit|buck|doe) is) (called|named)|(call|name) (you|him|her|the (\\w+ )?(stranger|buck|doe|rabbit|bunny|kit))"]
  naming_a_creature: ["(call|name) (?P<whom>you|it|him|her|(the|this|my) (little )?\\w+)(?= \\w)|(?P<whose>its|his|her|your|the \\w+s) name is( actually| really| now)?|(?P<who>it|he|she|the \\w+)( is|s) (called|named)"]
  # Words that come before what is said, or lead into its topic.
  lead: ["^((about|of|on|for|after|that|to|hey|so|well|and|but|please|tell me|what about|do you know( anything)?) )+"]

# What sort of work a task is. The first that fits has it.
labours:
  refraining: ["^not"]
  beyond: ["^(fly|kill|fight|attack|eat the (fox|stoat|man|dog|cat|owl|hawk|badger))"]
  tending: ["^(have a look at|take a look at|look at|see to|check|lick|clean|bind|tend)( to)? your (\\w+ )?(paws?|foot|feet|legs?|ears?|claws?|wounds?|cuts?|side|eyes?|back|nose|tail)"]
  leading: ["^(show (you|us) (the way|where)|lead (the way|on|you|us)|take (you|us) (there|to)|guide (you|us))"]
  studying: ["^((have|take) a (\\w+ )?(look|sniff) at|look (at|in|inside|under)|smell|sniff|examine|check|inspect|taste)"]
  fetching: ["^(go (and )?)?(fetch|bring|get|find|gather|pick|collect|lend|hand|pass you|give you)( you| us)? (an?|some|more|the|that|my)"]
  carrying: ["^(carry|hold|take|keep|mind) (the|this|that|it|your)(?! (\\w+ )?(lead|watch|kits?|way|others|first|hint))"]
  keeping: ["(if|when|tonight|tomorrow|later)", "^(go (and )?)?(tell|warn|ask) (?!(him|her|them)\\b)", "^(keep (an eye|watch) (on|over) (?!the (sky|way|path|hedge|door|field))|look after|teach|give|let|keep (?!(an? |your )?(watch|look|eye|guard|ears?))|promise|remember|forgive)"]
  telling: ["^(go (and )?)?(tell|warn|say|ask|explain|apologi[sz]e|talk|speak)"]
  assist: ["^(help|give (you|us) a (hand|paw)|dig|push|pull|lift|drag|gnaw|chew|tunnel)"]

pet_names: {doggy: dog, doggie: dog, kitty: cat, birdie: bird, birdy: bird, froggy: frog, ducky: duck, mousey: mouse,
  horsey: horse, piggy: pig, mum: mother, mom: mother, mummy: mother, mommy: mother, mama: mother, dad: father, daddy: father,
  papa: father, grandma: grandmother, granny: grandmother}

# Spellings beyond those of inquiries.yaml.
spelt: {"how'd": how did, "where'd": where did, "what'd": what did, "why'd": why did, ur: your, yer: your, ya: you, pls: please, thx: thanks}

# What a question put to "you" comes to, by its facet in inquiries.yaml, when no wording above has it.
facets: {feeling: health, hurt: health, fear: fear, hate: fear, want: want, love: likes, diet: likes, doing: role,
  presence: role, birth: origin, age: age, name: name, duration: span}

# A yes and a no to "are you...?", by the verb that it opens with.
short_answers:
  "are|arent": [I am, I'm not]
  "were|werent": [I was, I wasn't]
  "do|dont": [I do, I don't]
  "did|didnt": [I did, I didn't]
  "have|havent": [I have, I haven't]
  "can|cant|could": [I can, I can't]
  "will|wont": [I will, I think not]
  "would": [I would, I would rather not]

owned_to: {are: am, arent: am, were: was, werent: was, do: do, dont: do, did: did, didnt: did, have: have, havent: have, had: had,
  can: can, cant: can, could: could, couldnt: could, will: will, wont: will, would: would, wouldnt: would, must: must}

# Words as they would be put to the one whom they are reported of; as their hearer would say them back; and what either
# change does to a verb.
as_addressed: {he: you, she: you, her: you, him: you, his: your, hes: "you're", shes: "you're", himself: yourself, herself: yourself}
said_back: {i: you, me: you, my: your, mine: yours, myself: yourself, "i'm": you are, im: you are, "i've": you have,
  ive: you have, "i'll": you will, ill: you will, "i'd": "you'd", your: my, ur: my, yours: mine, yourself: myself,
  "you're": I am, youre: I am, "you've": I have, "you'll": I shall, "you'd": "I'd", dont: "don't", cant: "can't",
  didnt: "didn't", isnt: "isn't", arent: "aren't", wont: "won't", doesnt: "doesn't", whats: "what's", thats: "that's",
  wheres: "where's", theres: "there's", whos: "who's", hes: "he's", shes: "she's", wanna: want to, gonna: going to}
said_back_apart: {we: you, us: you, our: your, ours: yours, ourselves: yourselves, "we're": you are, "we've": you have, "we'll": you will}
agreeing: {you am: you are, am you: are you, you is: you are, is you: are you, you was: you were, was you: were you,
  you has: you have, you does: you do, I are: I am, "[Aa]re I": am I, I were: I was, "[Ww]ere I": was I, "I aren't": I am not}
