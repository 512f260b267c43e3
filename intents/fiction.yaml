# What a player says is so, and what is only colour. These match anywhere in a sentence.

# The open questions that a statement answers. The first that fits chooses how it is acknowledged.
facets:
  leader: ["(our|the|my) (warrens )?(chief|leader)( rabbit)?( of the warren| here)? (is|was)|is (our|the) (new )?(chief|leader)|(leads|rules|runs) (the warren|our warren|us)|is in charge"]
  population: ["(\\d+|\\w+teen|\\w+ty|dozen|hundred) (rabbits (live )?(in|at)|of us)"]
  name: ["(called|named|known as)|(call|calls|name|names) (this|that|it|her|him|them|the \\w+)|names? is"]
  birth: ["born|grew up|raised|(come|came|am|im) from|(escaped|got out) (from|of)|used to live"]
  fear: ["afraid|scared|terrified|frightened|fears?|dreads?|terror|phobia|nightmares?"]
  ill-will: ["(never|doesnt|dont|didnt) (much )?(liked?|trusted|trust|got on|get on)|fell out|rivals?|used to (bully|tease)"]
  closeness: ["(is|was) my (\\w+ )?(cousin|friend|aunt|uncle|neighbour|teacher)|grew up together|known each other|taught me"]
  hate: ["hate[sd]?|loathe[sd]?|detests?|despises?|cant (stand|bear|abide)|never forg[ia]ven?"]
  love: ["love[sd]?|adores?|fond of|favou?rite|crush on"]
  want: ["wants?|longs? (to|for)|dreams? of|hopes? to"]
  weather: ["rain(s|n?ing|y)?|drizzl\\w+|downpour|pouring|snow(s|ing)|to snow|sleet\\w*|hail\\w*|fog\\w*|mist[sy]?|thunder\\w*|sunny|overcast|cloud\\w*|frost\\w*|weather|(its|it is|it turns|its getting) (\\w+ )?(cold|warm|hot|freezing)"]
  wind: ["wind (is|has|blows|comes|shifts|changes|drops|turns)"]
  hurt: ["lame|limp\\w*|wounded|injured|hurt|blind|deaf|sick|ill|bleeding"]
  looks: ["(has|have|with|got) (\\w+ ){0,4}(ears?|eyes?|fur|coat|tail|scars?|whiskers?|nose|paws?|patch)|(fur|coat|ears?|eyes?|tail) (is|are)|(is|am|im|(?<!as )(?<!was )an?) (\\w+ )?(lean|thin|fat|plump|big|huge|small|tiny|grey|black|white|brown|old|young|scarred|lame|scruffy)"]
  colour: ["grey|black|white|brown|red|blue|green|yellow|orange|ginger|sandy"]
  dweller: ["lives?|sleeps?|nests?"]
  inside: ["full of|inside|contains?|holds|keeps? .* in|empty"]
  behind: ["behind|beyond|other side"]
  under: ["under|beneath|underneath"]
  leads: ["leads?|comes out|runs (to|under|into)"]
  depth: ["deep|shallow"]
  height: ["high|tall|low|steep"]
  size: ["big|huge|small|tiny|wide|narrow"]
  age: ["old|young|ancient"]
  material: ["made (of|from)"]
  maker: ["made|built|dug|planted|left by"]
  owner: ["belongs?|owns?"]
  fate: ["vanished|disappeared|went missing|died|killed|taken|took|left|went"]
  why: ["because|since|thats why|so that"]
  when: ["ago|last (spring|summer|autumn|winter|night|year|moon)|yesterday|every \\w+"]
  count: ["\\d+|two|three|four|five|six|seven|eight|nine|ten|dozen"]
  where: ["(is|are|lives?|lies|lying|stands?|hidden|still) (in|at|on|by|under|behind|near|beyond)"]

# A statement that leaves business unfinished.
threads:
  search: ["(?<!go )(?<!goes )(looking|searching|hunting) for (my|our|her|his) (\\w+ ){0,2}KIN", "(my|our|her|his) (long )?(lost|missing) (\\w+ )?KIN", "KIN (\\w+ ){0,9}(never (came (back|home)|returned)|been missing)", "KIN (\\w+ ){0,14}((not|never|hasnt) been (seen|heard (of|from))|ran (away|off)|(nobody|no one) (has seen|knows where))", "KIN (\\w+ ){0,5}(vanished|disappeared|missing|still (in|out)|(is|was|got) (trapped|captured|caged|kept|shut (up|in))|left behind|(is|got|was) lost|(was|got) (taken|caught|carried off) by (an? |the |some )?(m[ae]n|humans?|people|boy|girl|child|farmer)|didnt( get out| make it out| escape)?$)"]
  debt: ["(?<!not )(?<!dont )owes?|in \\w+ debt"]
  vow: ["(whatever (else )?(happens|it takes)|come what may|if it kills (me|her|him)) (i|we|she|he) (will|shall)", "(i|we) (\\w+ly )?(swear|vow|have sworn|swore)|ive sworn|(has|have) (sworn|vowed)", "(i will|ill|going to|must|mean to|have to|wants? to) (\\w+ )?(avenge|find out (who|what|why)|get (my )?revenge)", "(one day|someday|some day) (i will|ill|im going to|i am going to|i shall)"]
  promise: ["(i|we) promise(?= (i|ill|to|that|myself)\\b|$)|(?<!as )(?<!like )(?<!that )(?<!what )(i|we|she|he) (have |has |once )?promised|ive promised|gave (\\w+ )?my word"]
  past: ["(i was|im|i am|i got|ive been|have been|me) (an? )?((driven|thrown|cast|kicked) out|exiled?|banished|outcast)|(my|her|his) fault|never told|(have|has|keep|keeps) a (\\w+ )?secret|blames? (me|myself|herself|himself)|(is|are) (still )?(hunting|after) me"]

phrases:
  kin: ["brothers?|sisters?|mother|father|mum|mom|dad|sons?|daughters?|mate|friend|littermates?|twin|kits?|uncle|aunt|cousin|grandmother|grandfather|rival|family"]
  # A question whose "she" or "their" the family records cannot know.
  of_no_kin: ["^(\\w+ )?(is|was) (he|she) (?!(an?|my|the|his|her|our|related|alive|dead|inbred|older|younger)\\b)\\w+$", "^(\\w+ )?(whos|who is|who was) their"]
  a_guess: ["^(\\w+ )?(maybe|perhaps|possibly|what if)(?! (i|we)\\b)"]
  at_a_loss: ["what (should|ought|must) \\w+ (be doing|do|to do)( now| next| here)?$", "(have|need|want|give me|get) (a|any|another) (hint|clue|nudge)", "^(\\w+ )?(im|i am) (\\w+ )?(stuck|confused)(?! (in|on|under|between|to|at)\\b)"]
  my_kin: ["^(my|i have an?) (\\w+ )?(brother|sister|mother|father|mum|mom|dad|son|daughter|mate|friend|uncle|aunt|cousin|grand\\w+)"]
  # Kin whom the family records work out, and cannot be told.
  far_kin: ["my (\\w+ )?(uncle|aunt|cousin|grand\\w+|nephew|niece)"]
  placed: ["^(is|are|stands?|lies?|lying|sits?|leans?|hangs?|grows?|blocks?|rests?)"]
  # A sentence, rather than an order or a fragment, has one of these after its first word.
  a_verb: ["(?<= )(is|are|was|were|has|have|had|will|can|cant|wont|isnt|arent|doesnt|dont|did|didnt|must|used to)", "^(its|theres|hes|shes|theyre|thats)"]
  an_order: ["^($lead_ins )*($everyday|$calling|$claiming|go|get|give|show|tell|say|put|let|keep|stop|start|check|count|find|change|add|set|see|dont)"]
  theory: ["^(\\w+ ){0,2}(i (think|bet|reckon|suspect|suppose|believe)|it (seems|looks like|occurs to me|sounds like)|maybe|perhaps) \\w+ \\w+", "^if .* then", "(that|which|this) (means|proves|explains|suggests) \\w+ \\w+", "my (theory|guess|hunch|suspicion|bet) is", "(some(body|one|thing)) (is|has been|must be|was) \\w+ing (them|him|her|us|it|this)", "(is|are) (\\w+ )?(too \\w+ to be|lying|hiding something|up to something)", "^so (the|it|he|she|they|that)", "(must|cant|might) have (been|\\w+ed)", "add up"]
  intention: ["^(\\w+ ){0,2}((i|we) (need|want|mean|have|ought|must)( to)?|time to) (find out|get to the bottom|work out|learn|discover|know|do something|help|stop|save|put)"]
  unease: ["(feels?|seems?|smells?|looks?|sounds?|is|thats|its) (\\w+ ){0,2}(wrong|off|odd|fishy|suspicious|creepy|weird|strange|not right)(?= to me| about|$| though)", "the creeps|bad feeling|uneasy|(doesnt|does not|dont) (feel|seem|sit|smell) right"]
  # Followed by what is proposed.
  a_proposal: ["(we (should|could|ought to|had better|might)|(i (suggest|propose|say|vote)( that)?|(idea|plan)( is)?( that)?) we|(idea|plan) is to)( all| just| probably| really)* (?!(have|be|not|never)\\b)(?=\\w)"]
  # Followed by a deed that is only thought of. The rest are for the oracle.
  could_i: ["^((ok|so|and|but|or|well|then|maybe) )*(can|could|might) (i|we) (just |maybe |somehow )?(?!(play as|(pick|make|choose|take|start) (an? |my )?(new|another|different)|change|use (my )?hold|roll (an?|for|again)|see|hear|smell|tell|get(?! (the )?\\w+ to )|reach|fit|make it|make out|find|trust|be|have|feel|sense|remember|recall|out\\w+|squeeze|jump|leap|cross|swim|run|escape|still|spot|recogni[sz]e|understand|survive|beat|win|catch|hide|slip|pass|go|safely|really|ever|possibly)\\b)(?=\\w+ \\w+ \\w+)"]
  could_i_tell: ["^(\\w+ )?(can|could) (i|we) (tell|make out|work out) (if|whether|from|by|(?:$asking|whether)|how)"]
  what_if: ["^(\\w+ )?(what if|how about if|suppose|supposing) (i|we) (just |simply )?(?!(am|are|were|was|get|got|die|died|fail|failed|miss|roll an?|rolled an?|lose|lost|dont|cant|didnt|do|did|had|have|never)\\b)(?=\\w+ \\w+ \\w+)"]
  a_plan: ["(tonight|tomorrow|first|at (dawn|dusk)) (ill|i will|we will|(im|i am|were) going to) (?!be\\b)\\w+( \\w+){3}", "(i have|ive got|i got|heres|here is|this is) (an?|the|my|our) (\\w+ )?(plan|idea|scheme)( \\w+){4}", "^(my|the|our|new) (plan|idea)( \\w+){4}"]
  a_contingency: ["^(and |so |then )?(if|when|once|as soon as) (the|it|he|she|they|that|this|any\\w+) .*\\b(we|i|ill) (will |all )?(run|bolt|go|make|hide|scatter|head|dash|slip|move|jump|follow|meet|grab|take|stamp|thump|split|dig)"]
  did_it_work: ["(did|has|is) (it|that|this|my \\w+|the \\w+) (work|worked|working)|(fall|falls|fallen|falling) for (it|that)|(take|takes|taken) the bait|(is|was) \\w+( \\w+)? fooled"]
  an_inference: ["(does|doesnt|would) (that|this) mean|^so (is|was|did|does) "]
  organising: ["^(i|we) (\\w+ly )?(recruit|ration|drill|send (somebody|someone|(an?|the|our) (\\w+ )?(runner|scout|messenger))|assign|organi[sz]e|post (a |two |some )?(guards?|sentries|sentry|lookouts?)|appoint|muster|round up|rally|draw up a|call (a|the) (meeting|council|warren)|divide|set (everyone|the others|the does|the kits) to)"]
  all_the_way: ["(all|rest of) the way|the whole way|straight (back |on )?(home|to|there)|without (stopping|a stop)|non ?stop"]
  waiting_for: ["^(i|we) (\\w+ly )?wait (\\w+ )?(until|till|for) (the|he|she|they|it|every\\w+|no\\w+) (?!(tracks?|morning|night|dark)\\b)\\w+ \\w+"]
  needing: ["^(\\w+ )?(i|we|ill|well) (will )?need (an?|some|something|more) \\w+"]
  any_way: ["is there (an?|any|some|another|no) (\\w+ )?way (to|of|we can|i can) (do|doing|make|making|stop|save|help|solve|fix|win|avoid|beat|trick)"]
  which_stat: ["(use|add|roll( with)?) (my )?(strong|swift|steady|shrewd)"]
  of_the_game: ["(can|could|may) (i|we) (play as|(make|have|start|be|pick|choose|get|learn) (an?|another|my) (\\w+ )?((?<=new )rabbit|(?<=another )rabbit|character|move|power|skill|ability|game))"]
  a_thought: ["^(i|we) (\\w+ly )?(remember|recall|decide|resolve|wonder|realise|realize|consider|worry|doubt|imagine|picture|ponder|reflect|rack|make up my mind|make a (mental )?(note|list)|tell myself|weigh|trust|suspect)"]
  a_purpose: ["(?<=\\w )(so (that|as|i|ill|we|it|they|he|she|the|our|my|nobody|no one|everyone|whoever|whatever|any\\w+)|as bait|in case|in order to|as an? (signal|marker|test|decoy|warning|sign|trap)|to (see (if|who|what|whether)|catch|test|mark|check|make (sure|it|them|him|her)|keep|stop|hide|show|prove|take|throw|slow|warn|lure|send|cause|create|draw|lead|cover|block|distract|confuse|fool|trick))", "work out|figure out|calculate|trap|signal|rumou?r|spread the word|bluff|trick|disguise|decoy|fake|ambush|pretend\\w*"]
  a_verdict: ["^((oh|no|ooh|aw+|ugh|well|wow|yay|ha) )*(thats|that|this|how|what an?|poor|good|oh no)", "^i (dont |do not )?(like|trust|hate|love) (him|her|them|it|this|that|the)"]
  a_remark: ["^($lead_ins )*(that (was|wasnt|is|isnt|went)|thats|this is)"]
  of_oneself: ["i|im|ive|ill|id|me|my|we|our|us|lets"]
  of_another: ["^($lead_ins |but |and )*(the|an?|s?hes?|its?|they|there|theres|that|thats|this|you|your|his|her|nothing|nobody|something)"]
  a_deed: ["^(i|we) have (every(one|body)|them( all)?|the others) (?!(in|on|at|to|with|here|now)\\b)\\w+", "^(i|we) (?!(am|are|was|were|have|had|love|hate|won|got|rolled|wasnt|thought|meant|said|knew|told|forgot|saw|heard|caught|keep rolling|already|finished|will|shall|must|cannot|wish|think|hope|seem|would|could|should|can|cant|never|always|dont|do not|did|didnt|know|feel|guess|suppose|like|need|want|really|still|just|used)\\b)"]
  settled: ["(kept|fulfilled|made good( on)?) (my|our|the|that) (promise|word|vow|oath)|(paid|repaid|settled) (my|our|the|that) debt|(paid|repaid) \\w+ back|(as|like) (i |we )?promised|(keep|do|did|kept) .*(that|what) (i|we) promised|keep (my|our) (promise|word)|(promise|vow|debt) (has been|is|was) (kept|paid|fulfilled)|are (even|quits)|no longer owe|dont owe|give up (on |the )?(search|looking|vow)\\w*"]
  changed: ["now|no longer|any ?more|again|has been|have been|swings?|blows?|starts?|stops?|begins?|turns?|becomes?|suddenly"]
  past: ["was|were|had|did|once|ago|used to|always|never|born|ever since"]
  existence: ["^(there (is|are|stands|lies)|theres|(i|we) (see|spot|notice))"]
  hello: ["^((hi|hello|hey|hiya|howdy|ok|okay|so|um|well|no|wait|actually|sorry)( there)?\\b[,.! ]*)+"]
  introduction: ["^(i am|im|my name is|my names|call me|i play|ill play|ill be|((i want|id like|i would like) to|i wanna) (be|play(?= (as|an?) (?!game)))|can i be|my (rabbit|bunny|character)s? (name )?is|once upon a time .* (called|named))"]
  renaming: ["(change|switch|set) (my|my rabbits) name (to|into)|rename (me|my rabbit)( to| as)?|(want|like) to be called|(want|like) my name to be"]
  own_name: ["my (real |rabbits )?name(s| is| should be)( actually| really| now)?|(?<!they )(?<!dont )call me"]
  their_name: ["(his|her|the) name(s| is| should be)( actually| really)?|im|i am|its|it is"]
  asking_aloud: ["^($lead_ins |hi |hello |hey |wait |so |but )*(wh(at|o|ere|y|en|ich)s?|how|(can|do|should|am|does|is|are) (i|we|you|it|there|this))"]
  nerve: ["afraid|fear\\w*|scar(ed|y)|terrif\\w+|frighten\\w+|dread\\w*|brave\\w*|courage|steel\\w*|nerves?|dar(e|es|ing)|(force|make)s? (my|him|her)self|heart|trembl\\w+|shak\\w+|panic\\w*|expos\\w+|in the open|open (ground|sky)|no cover|resist\\w*|steady|risk\\w*|danger\\w*"]
  stealth: ["sn(eak|uck)\\w*|cre(ep|pt)\\w*|slink\\w*|slip\\w*|steal\\w*|tiptoe\\w*|crawl\\w*|inch\\w*|edg(e|ing) (along|my|past|towards?)|hid(e|ing|den)|unseen|un(noticed|heard|observed)|(out of|from) (sight|view)|notic\\w+|seen|sees? (me|us)|hears? (me|us)|quiet\\w*|silent\\w*|sound|low|flat|belly|cover|downwind|shadows?|softly|careful\\w*|cautious\\w*"]
  a_grip: ["free|loose|stuck|trap\\w*|snare\\w*|wire|noose|net\\w*|jaws?|teeth|grip|grasp|clutch\\w*|talons?|claws?|hands?|hold\\w*|held|pinn?\\w*|caught|tangl\\w+|struggl\\w+|mud|sack|cage"]
  of_the_rules: ["rules?|dice|die|roll\\w*|play\\w*|game|works?|moves?|stats?|sheet|character|turn|win|lose|numbers?|commands?|type|score|points?|levels?|this (thing|program)"]
  a_pet: ["^my bunny"]
  a_description: ["^(\\w+ ){0,3}(an?|the) (\\w+ ){0,4}(doe|buck)"]
  a_greeting: ["^(hi|hello|hey|hiya|howdy)"]
  a_telling: ["^((?!(who|that|which|and|but|she|he|with) )\\w+ )*(is|was|are|were|has|had|theres|lived|died)|^\\w+s an?|mate|mother|father|sister|brother|daughter|son|litter|kits"]
  describes_further: ["^(who|with|from|but)"]
  any_rabbit: ["^((you )?(pick|choose|make|give|roll)( me| up)? (one|a rabbit|a character)( for me)?|you (pick|choose|decide)|surprise me|dunno|(i )?dont know|random|any(one|thing)?)$"]
  a_state: ["(is|are|has|have)(?! \\w+ing)"]
  a_trait: ["^(i|we) (was|were|had|once|used to|have always|always|never)|^(ive|i have) (always|never)|ago|^(im|i am) (an?|the|good at|bad at|from)|^my (rabbits?|bunny|bun|character)|born|grew up|(i|ive|have) (always |never )?(love|loved|hate|hated) (?!(it|this|that|you)\\b)\\w+|(afraid|scared|terrified) of|favou?rite|(i have|ive got) (an?|one) .*(ear|eye|paw|tail|scar|patch|limp)|my (fur|coat|eyes?) (is|are) (?!wet|cold|soaked)\\w+"]
  has_died: ["^(\\w+ ){0,8}(on|in) (his|her) last (night|day|breath|hours?|winter)|^(\\w+ ){0,6}(before|when|as|until) s?he died", "^((?!(not|never|nearly|almost|but|and|when|because|if|thinks?|says?|said)\\b)\\w+ ){0,4}(died|drowned|(is|are|was|were|got|been) (long |already )?(dead|killed|eaten|shot|gassed|run over)|(was|were|got) (taken|caught|carried off|swept away) (by|in) (?!(the |a |some )?(m[ae]n|boy|girl|child|farmer|humans?|people|farmer|boy|girl|child|patrol)\\b)\\w+)"]
  late: ["my (late|dead)", "lost (my|our) (\\w+ ){1,4}(to|in) (?!(the |a |some )?(m[ae]n|humans?|people|dark|fog|mist|woods?|crowd)\\b)\\w+"]
  kin_named: ["my (\\w+ )?(brother|sister|cousin|friend|mate) \\w+"]
  praying: ["pray\\w*|frith|black rabbit"]
  to_somebody: ["(?<= )(you|your|youre)"]
  choosing_a_setting: ["setting|(set|play|playing|start|begin|game|story|solo) (it )?(in|on|at)|^in the"]
  pondering: ["(work|figure|puzzle)\\w* (it|this|that|things) out|think\\w*|ponder\\w*|count\\w*|wonder\\w*|remember\\w*|recall\\w*|make sense"]
  sensing: ["(look|watch|peer|scan|stud|search|listen|sniff|scent|smell|examin|inspect|check|notic)\\w*|attention"]
  resting: ["relax\\w*|rest\\w*|sleep|sleeps|nap\\w*|doz\\w+|calm\\w*|unwind\\w*|groom\\w*|wash\\w*|graz\\w+|bask\\w*"]
  is_by: ["^(\\w+ ){0,3}((is|comes|coming|has come|travels|travell?ing|goes|going|sits|hops) (along|here|(with|beside|next to) (me|us)))"]
  no_name: ["^(never|always|also|still|once|just|who|that|which|then|here|there|too|rabbit|bunny)$"]
  present: ["theres|there is|now|here|stuck|trapped|(is|hes|shes|its) \\w+ing"]
  going_on: ["^($lead_ins )*(lets |i |we )?((go|carry|press|push|move) on|keep (going|moving)|onwards?|(?<=lets )(go|move|get going)|off we go)( then| now| please)?$"]
  setting_off: ["(i|we|lets) (\\w+ly |then |will |shall )?(set (off|out)|(move|press|push|carry|go|head|travel) on(wards?)?|continue( on)?|get going|resume (my|our|the) \\w+|take to the road|am on my way)( again| once more| (my|our|the) (way|journey)| at \\w+| in the \\w+)*$"]
  going_out: ["^($lead_ins )*(lets |i |we )?((go|get|hop) (back )?(out|outside)|leave|out)( of here| again| now)?$"]
  shrug: ["^(i )?(dont know|dunno|idk|no idea|not sure|have no idea)|you (decide|tell me|choose|pick|say)|up to you|surprise me|^pass$"]
  # What a move or the oracle should decide.
  beats_a_threat: ["dead|dies|died|drops|killed|kill|slay|explodes?|vanish\\w+|harmless|tame|friend\\w*|asleep|(afraid|scared|terrified) of (me|us)|(cant|cannot|wont|will never|doesnt|does not) (see|smell|hear|catch|find|hurt|reach|notice)|there is no|theres no"]
  sways: ["agrees?|obeys?|gives me(?! (the creeps|the shivers|an? (\\w+ )?(look|feeling|idea)))|does (what|as|whatever) i|will do (anything|whatever)|makes me chief"]
  has_won: ["(i|we) (already |now )?(have|ve|got|have got|found|have found|win|won)|(ive|weve) (already )?(got|found)"]
  unbeatable: ["invincible|immortal|invisible|bulletproof|(nothing|nobody|no one) can (ever )?(hurt|catch|kill|see) (me|us)|(i am|im) (now )?the (chief|king|queen)|(i|we) win( the game)?$"]

# A question about one of the options on offer. The group is the option.
options:
  asking:
    - "(?:$lead_ins |wait |sorry |and |so )*(?:what (?:does|do|would) (.+?) (?:mean|do)(?: to me| exactly)?|what happens (?:if i (?:pick|choose|take)|with) (.+)|what do you mean(?: by)? (.+)|(?:whats|what is|explain) ((?:the )?(?:option|number|choice) \\w+|the \\w+ (?:one|option|choice)|\\d))"
  all: ["^($lead_ins )*((whats|what is) the difference( between (them|these|those))?|what do (they|these|those|the (options|choices)) (do|mean)|explain (them|these|those|the (options|choices))|what does (it|that) mean)$"]
  idle: [the, option, number, choice, one, being, picking, choosing]
  numerals: [[1, one, first, 1st], [2, two, second, 2nd], [3, three, third, 3rd], [4, four, fourth, 4th], [5, five, fifth, 5th], [6, six, sixth, 6th]]

# These match the words as they were written, from the start of a sentence.
written:
  preamble: '(?:(?:.{0,50}\b(?:should know|to know|for the record)\b[^:.]{0,30}|(?:\w+ )?(?:backstory|fact|note|detail|retcon)):\s*|(?:btw|by the way|actually|also|oo?h|um+|uh+|hm+|then|maybe|ok|okay|and|but|so|well|let''?s say|say that|i think|i reckon|it turns out|turns out|apparently|in fact|in my backstory|for the record)(?: that)?\b[,:]?\s*)+'
  named_after: '(?:^[^.!?]*\b)?(mom|mum|mother|dad|father|sister|brother)[.!,]+ (?:her|his) name is'
  my_rabbit: 'my (?:rabbit|bunny|bun|character)\b(''s)?'
  somebody: 's?he\b(''s)?'
  perfect: ' (?:never|always|been|got|had|lost)\b'
  owned: ' (?:\w+ ){1,2}(?:is|was|are)\b'
  # What cannot safely be turned from "I" to "you".
  knotty: '["!?:*]|\b(?:you|your|youre|u|hes|shes|dont|cant|didnt|isnt|mine)\b|^(?:no|yes|not|because|please)\b|\bI (?!was|am)(?:\w+,? )+?(?:and|but|never|once|always) (?:was|am)\b|\bI \w+ (?:was|am)\b|\b(?:and (?:I|me)|me and)\b(?! am| was| have)'
  unturnable: '["!?*()\d]|\b(?:you|your|youre|u|lol|haha)\b|\b(?:and (?:I|me)$|me and\b)|\bI (?!was|am)\w+ (?:was|am)\b|\b(?:the|a|to|and|of|that)$'
  last_phrase: '.*\b(?:of|in|under|on|at|by|near|from|is|are|loves?|hates?|adores?|fears?|has|have|got|with) ((?:(?:an?|the|one|two) )?(?:[a-z-]+ ){0,2}?[a-z]+)$'
  no_phrase: '\b(?:i|me|my|our|us|we|you|your|his|her|its|their|it|them|not|no|and|or|to|of|in|on|at|by|is|are|was|very|too|so|that|this|all|being|getting)\b|. (?:an?|the) '
  name_given: '\b(?:called|named|known as|name is) ((?:the )?[\w"''-]+(?: (?!and\b|but\b|now\b|who\b)[\w"''-]+){0,2})(?:$|,| and| but| now| who)'
  calling: '(?:(?:let''?s|i|we|will|shall|i''ll|we''ll|they) )*(?:call|name) (?P<what>it|him|her|(?:the|this|that|our) (?:new |little |old )?\w+|this) (?P<name>[\w"''-]+(?: [\w"''-]+){0,2})'
  called: '(?P<what>the \w+(?: \w+)?)(?:''s name is| (?:is|should be|shall be) (?:called|named)) (?P<name>[\w"''-]+(?: [\w"''-]+){0,2})'

# What marks a line as one of these sayings, though the rest of it is about something else.
remarks:
  farewell: ["(mum|mom|dad) (says|is calling)\\b.*(go|bye|bed|dinner|tea|stop)|^(gtg|g2g)|(have|got|need) to stop (playing|for (now|today|tonight))"]
  pause: ["^(brb|afk|be right back)"]
  repeating: ["^(but )?i (already|just) (said|told you)"]
  own-life: ["(a|my|our) real (live )?(rabbit|bunny|pet|dog|cat)|in real life|irl|at school|my teacher"]
  contradicted: ["^($lead_ins |but |hey |wait )*you (just )?(said|told me)", "^but (s?he|it|they|that|the \\w+) (was|were|had|already)", "^(what|huh) (but|no|s?he|they) \\w+", "^(hey |wait |no )+but (i|we)|^but (i|we) (already|just)"]
  misheard: ["^(no |hey |but )*(i|we) (wasnt|werent|didnt (say|mean|ask)|never said|meant?|said)", "^not (that|this|the|there)|^no+ (silly |no )*(the|not)", "^you (got|mis\\w+|didnt|forgot|took)"]
  mistyped: ["^(whoops|oops)|typo|wrong (place|one|way|move|rabbit|name|word|button)|options?|rerolls?|(the|that|my|last) (last )?roll"]
  amused: ["^(a?ha(ha)+h?|he(he)+|lol|lmao|teehee)"]

# The plainest forms of some sayings of the set "colour", for play without the encoder.
moods:
  greeting: ["^(hi|hello|hey|hiya|howdy|yo|greetings|good (morning|evening|afternoon|day))( there| again| gm| everyone| all)?$"]
  start: ["^(lets |i want to |id like to |can we |ready to )?(start|play|begin|go)( playing| a game| the game| now)?$|^(im )?ready$|^new game$"]
  thanks: ["^(thanks|thank you|thx|ty|cheers)( \\w+)?$"]
  farewell: ["^(bye|goodbye|good night|goodnight|see you|save( (the |my )?(game|progress))?)( now| later| gm| please)?$"]
  next-step: ["^(ok |so |right |and )*((now|time) for|on to|onto) (the )?(next |second )?(phase|step|stage|part|plan)( \\w+)?$|according to plan$"]
  hopeful: ["^(there )?(that|this) (should|ought to|will|might) (buy|do|keep|hold|fool|slow|work|give|teach|stop)( \\w+){0,6}$"]
  assent: ["^(ok|okay|k|yes|yeah|yep|sure|right|fine|alright|cool|nice|good|great|i see|hm+|oh)$"]
  dissent: ["^(no|nope|nah)$"]

# A Character move that a new rabbit's description suggests.
suggests:
  hutchwise: ["hutch\\w*|pet|cage\\w*"]
  seer: ["visions?|dream\\w*|seer|fey"]
  storyteller: ["stor(y|ies)\\w*|tales"]
  engineer: ["digg\\w+|tunnel\\w*"]
  tooth-and-claw: ["scrappy|fierce|brawl\\w*"]
  nurturer: ["motherly|kind\\w*|caring"]
  worrier: ["worr\\w+|anxious|nervous"]
  greyfur: ["old|elderly|grizzled"]

sexes:
  doe: [doe, sister, mother, mum, mom, daughter, aunt, grandmother]
  buck: [buck, brother, father, dad, son, uncle, grandfather]
ties: {brother: sibling, sister: sibling, littermate: sibling, twin: sibling, mother: parent, mum: parent, mom: parent, father: parent,
  dad: parent, son: child, daughter: child, friend: friend, rival: rival}

# A player's words, as the GM gives them back.
turned: {i swear: you have sworn, i vow: you have vowed, i am: you are, i was: you were, i wasn't: you weren't, i'm: you are, im: you are, i've: you have, ive: you have, i'll: you will, i'd: you'd,
  i: you, me: you, my: your, mine: yours, myself: yourself, we're: you are, we've: you have, we'll: you will, we: you, us: you, our: your,
  ours: yours, ourselves: yourselves, am: are, theres: there is}
