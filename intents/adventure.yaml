# What is said of an adventure as a whole, written as in choices.yaml. Its ways are heard by their own words.

phrases:
  review:
    - "what (do|did|have) (i|we) (already |actually |really )?(know|got(?= so far)|learn(ed|t)?|f(ou|i)nd( out)?|discover(ed)?|work(ed)? out)( so far| now| already| about (it|this|all this))?$"
    - "^(((show|list|review|check|read|go over|recap|what are)( me)? )?(my |the |our )?(clues|leads|evidence|notes|journal|quest log))( so far| again)?$"
    - "^((my|our|the) )?(progress|goal|objective|quest)$"
    - "(what|which) (clues|leads|evidence) (do|have) (i|we)|how (am i|are we) (doing|getting on) with|^how (am i|are we) getting on$"
  giving_up:
    - "^(?:$lead_ins )*(i |we |lets |ill |im going to |i want to )?(just )?(give|giving) (it )?up(?! (the|my|a|her|him)\\b)"
    - "(abandon|quit|drop|give up( on)?|forget( about)?|call off) (the|this|my|our) (whole )?(quest|errand|adventure|mission|search|task|business|story)"
  homeward: ["home|back to the (warren|burrows?)"]
  instead: ["instead|never mind th|forget (about )?th|rather"]
  # Followed by the goal.
  resolving:
    - "(my|our) (new |own |real |only )?(goal|quest|aim|mission|purpose|errand|ambition)( now| for this chapter| this chapter)? is( now)? to"
    - "(i|we) (set|give) (myself|ourselves) (a|the) (new )?(goal|quest|task)( to| of)?|^(new |my )?(goal|quest)(?=:)"
    - "my (\\w+ )?(dream|hearts desire|heart's desire|life's work) is to"
    - "(new )?(goal|quest) to|(i|we) (set out|set off on a quest|make it my (goal|business|mission)) to"
  # What comes before a wish that is to take the adventure's place, or beside one that is as large as a chapter.
  disowning: ["this (isn'?t|is not) (for me|my (thing|business|problem))|(i |we )?((dont|do not) care about|(am |im )?not interested in) (any of |all )?(this|that)|(never mind|forget( about)?|enough of) (all (this|that)|(the|this) (quest|adventure|errand|mission))|some(one|body) else (can )?(deal with|see to|do) (it|this|that)"]
  for_the_chapter: ["(this|next) chapter|my (own |new |real )?(ambition|goal|quest|dream)|own (story|adventure)"]
  how_to_set_a_goal: ["^(can|could|how (do|can|would)) i (ever )?(become|be|get to be) (the )?chief", "^(can|could|may|how (do|can|would)) (i|we) (set|have|choose|pick|follow|make( up)?) (my|our|an?) (own |different )?(goal|quest|aim|ambition|objective)s?"]
  bringing_home: ["(bring|fetch|get|take|invite|lead|welcome) .*(home|back|into the warren)|rescue|find|look for"]
  getting: ["(steal|fetch|get|bring( home| back)?|find|take|win|raid) (?P<prize>.+?)(?= (from|in|at|for|out|to|home|back)\\b|$)"]
  personal: ["^(win|court|woo|marry|befriend|impress|help|protect|comfort|forgive|cheer|teach|apologi[sz]e|look after|(make|be) (peace|friends|it up|up)|earn|get \\w+ to|make \\w+ (my|love|like|proud|forgive|trust))"]
  a_vow: ["vow|goal|quest|ambition|oath"]
  resuming: ["(take up|resume|return to|go back to|pursue|get on with|keep|another go at|try again (at|with)) (my|the|that) (old )?(vow|goal|quest|ambition|oath)|another (go|try) at|try again to"]
  a_chief: ["(become|be|be made|be chosen|be elected|replace|overthrow|depose|challenge)( as)?( the| our)?( next| new)? (chief|leader)(?! (runner|scout|sentry|digger))|(lead|rule) (the|our|this) warren$"]
  a_cause: ["(persuade|convince|get|win over|unite|rally|make) (the warren|everyone|everybody|the others)|(change|end|abolish) .*(custom|law|rule)|join the (owsla|council)|(become|be made) (the |an? |our )?(\\w+ )?(storyteller|healer|captain|sentry|scout|elder|seer)"]
  a_foe: ["kill|slay|destroy|defeat|beat|trap|outwit|hunt( down)?|(get )?rid|drive \\w*( \\w+)? ?(off|away|out)|put an end to|avenge|revenge|vengeance|make the \\w+ pay|get (even|my own back)"]
  avenging: ["avenge"]
  a_founding: ["(found|start|dig|build|establish|make|set up|begin)( us| myself)? (an?|my|our)( \\w+){0,2} (warren|colony|settlement)|(find|dig|make) (us )?a new home|warren of (my|our) own"]
  a_journey: ["(see|reach|visit|find|(travel|go|journey|get|walk) (all the way )?to) (the|a) (sea|ocean|coast|mountains?|city|great river|(end|edge) of the world|world)|(see|find out|learn|know) what(s| is| lies) (beyond|over|on the other side)|travel|pilgrimage|explore (the world|beyond)|further than any"]
  an_ambition: ["^ ?(become|be) (the (best|greatest|fastest|bravest|finest|first)|an? (great|famous|legend|hero))|^ ?(find|discover) a cure|^ ?prove myself|make a name for myself|one day|some ?day|before i die"]
  announcing: ["(?<!not )(?<!never )(?<!cant )(?<!wont )take on"]
  urging: ["(pull|tug|dig|drag)\\w* (up|out|down)", "(must|have to|got to|need to|time to|time we|ought to|lets|want to|going to) (act|go after|fight|find out|learn|do something|get to the bottom|do about|beat|end|drive)"]
  wishing: ["i (swear|vow)( that)?( i will| i'll| i shall| to)|i('ve| have) always (wanted|longed) to|i long to|what (i|we) (really )?want( to do)? is to", "(i|we) (really |just |only )?(want|mean|intend|have decided|decide|resolve|am going|need|must|have|have got|wanna)( to)?|(i'?d|i would) (rather|like to)|i'?m going to"]
  seeking: ["(go (and |to )?)?(find out what (happened to|became of)|find|look for|search for|rescue|track down|bring (back|home)|free|save)"]
  taking_on: ["take on|deal with|do something about|stop|tackle|face|confront|put an end to|see to|sort out|investigate|get rid of|look into"]
  pressing:
    - "press(?! (up|against|close|on|forward|ahead|my)\\b)|push(?! past)|lean on(?! (me|us)\\b)|confront|bluff|accuse|interrogate|grill|challenge|insist|demand|make \\w+ (talk|tell)|get (it|the truth) out of"
    - "(tell me|i want|give me) the truth|(youre|you are) (lying|hiding|holding|not telling)|out with it|spit it out|come clean|own up|what are you hiding|stop lying"
  # To one of the cast, of themselves.
  accusing:
    - "(was|wasnt) (it|that) (really )?you|(is|isnt) it (really )?you(?! (out|in|up|down|there))|(it|that) (was|is) you|its you|(did|didnt) you (really )?do (it|this|that)|you (did|done) (it|this|that)|^(\\w+ )?you (\\w+ ){1,6}to do (this|that)$|(why|whyd) (did |would |have )?you (do|did|done) (it|this|that|such)"
    - "(youre|you are|are you|you have been|youve been|were you|you were) (\\w+ )?(lying|a liar|hiding (any|some)thing|behind (it|this|all)|to blame|guilty|the one|telling (me |us )?the truth)|(did|do) you lie|you lied?|is it true (that )?you|did you know( about (it|this|that))?$|who are you (protecting|shielding|covering for)|did you (make (\\w+ ){1,2}up|invent)|liar|you (look|seem|sound) (\\w+ )?(guilty|shifty|suspicious)|(?<!not )(?<!nt )your fault|what (are you|you are) (hiding|not telling)|what arent you telling|why (didnt|did not|havent) you (tell|say|told|said)|you have something to (tell|confess)|hear it from you|thing (youre|you are|you arent) (hiding|not telling|telling)|how could you( do (this|that|it))?( to \\w+)?$"
    - "^(\\w+ )?(i )?(accuse|blame|suspect) you|i dont (believe|trust) you|admit it|confess|own up|tell (me|us) the truth"
  feeling:
    - "how (are you|you are)(?! (going|getting|able|so))|how does it feel|(how|what) (do )?you feel(?! about)|whats (wrong|the matter)(?! with (?!you))|what is (wrong|the matter)(?! with (?!you))|can you (walk|move|stand|run|breathe|manage|go on)|(frighten|scare|bother|worry|trouble) you|does (it|that) hurt|in pain|whats (troubling|worrying|bothering)"
    - "(are you|arent you|you are|youre|you look|you seem|do you feel) (\\w+ ){0,2}(all right|alright|ok|okay|well|hurt|afraid|scared|frightened|worried|nervous|sad|upset|angry|cross|happy|tired|quiet|shaking|trembling|crying|coping|holding up|bearing up|feeling|better|hungry|starving|thirsty|cold|ill|sick|injured|lonely)(?! (of|about|with|that|for|to)\\b)"
  their_whereabouts: ["where were you|where you were|what were you doing"]
  prompting:
    - "(say|tell (me|us)) the rest|tell (me|us) (all )?about (it|that)$|(what|anything|something) else|(is there|theres|tell (me|us)) more$|on your mind|what arent you telling|out with it"
    - "(were|was) (you )?(saying|(going|about) to (add|say))|(finish|carry on|keep going|continue)( (then|please))?$|^(\\w+ )?go on( then)?$|im (asking|listening)"
  seeking_advice: ["(we|i) (should|ought to|must) do|(should|shall|must) (we|i) do"]
  a_share: ["(have|take|eat|share|borrow|try) (one|some|it|them)"]
  their_own: ["your own|of yours"]
  going_back: ["he|she|him|her|his|they|them|their|its|(?<!would )(?<!will )it(?! (take|matter|true))|(that|this|those|one|some)$"]
  this_business: ["(do|doing|allow|stop|about|for|with|of) (all )?this$"]
  asking_on: ["^((and|but|so|oh|well) )?(why|how come|how so|really|what for|why not|what do you mean|are you sure|is that all|such as|like what)( then| is that| not)?$"]
  the_whole_matter: ["who (\\w+ ){0,3}(did|done|doing|behind|responsible for) (it|this|that|all)|suspect|who (\\w+ ){0,2}blame|whose fault|what (went wrong|caused|started)|(make|think) (of|about) (all )?(this|it all)$"]
  who_they_are: ["^(\\w+ )?(who|what)(s| is| was) (this |that |the )?\\w+( again| exactly| anyway)?$|(alive|dead)$|tell me about"]
  of_yourself: ["want to (come|go|leave|stay)$", "(who|what) (are you|you are)( doing( (out |up |down |in )?here)?)?$", "about (yourself|you)$", "what (do )?you (want|need)$", "what brings you", "your (story|trouble|problem|part)", "happened to you$", "where (do )?you come from|where (are )?you (are )?from"]
  speaking: ["ask|asks|talk|speak|question|greet|call|hail|say|tell|hello"]
  searching: ["search\\w*|rummag\\w+|investigat\\w+|inspect\\w*|root\\w* (about|through|around)|(look|peer|check)\\w* (in|inside|under|behind|through|closer|closely)"]
  # Done to a thing, or near it, with no design on it.
  idly: ["eat|nibble|graze|sit|lie|rest|wait|approach|touch|pat|smell|sniff|listen|taste|lick|drop|leave|avoid|ignore|(up|over|back|closer|go|hop|walk) to|towards?|away from|near|beside"]
  suspecting: ["i (think(?! (of|about|back))|bet|reckon|suspect|guess|believe)|must (be|have)|did it|behind (it|this|all)|culprit|guilty|to blame|it (was|is)"]
  # A question about one of the cast that is not of who did it.
  how_they_are: ["^(\\w+ )?(hows|how is|how does) \\w+( (doing|looking|look|seem|feeling|holding up|now))*$"]
  how_they_fare: ["safe|all right|alright|ok|okay|hurt|well"]
  how_they_look: ["^(\\w+ )?(how )?(does|do) (?!it|you|i\\b)\\w+ (look|seem)(?! like)"]
  a_deadline: ["until|till|left|before|(do|have) (i|we)|how (long|many)"]
  momentous: ["^(move|leave|abandon|evacuate|empty) the (\\w+ )?warren", "^(banish|kill|step down|resign|confess|own up|call (it |the \\w+ )?off|surrender|give up)"]
  of_myself: ["^(do|am) i (believe|like|feel|remember|afraid|scared|brave|hungry|tired)", "my (family|mother|father|past)"]
  how_it_stands: ["^(\\w+ ){0,2}(whats|what is) (happening|going on|the situation|the problem|the trouble)( here| now)?$"]
  what_next: ["anything (more|else) (that )?((i|we) (need|have|ought) )?to (learn|do|find)", "what (should|must) (i|we) (be doing|do) (now|next)", "^(\\w+ )?who (should|can|could|do|shall|must) (i|we) (talk|speak|ask|see|question)", "^(\\w+ )?who (would |might |else )?knows?( (anything|more|about (it|this|that)))*$"]
  its_own_story: ["(the|that|this|your) (\\w+ )?(story|tale)"]
  # Words to somebody that want an answer of their own, however fond they sound.
  other_business: ["^if", "(have you|do you have) (no |any |a )?(family|friends|kin)", "^(do|dont) you (ever )?want kits(?! with)", "ask (\\w+ )?(how|what|why|where|when|who|about)"]
  fond: ["lov\\w+|mates?|marry|kits|heart|beautiful|lovely|handsome|together|always|fond|dear\\w*|(like|miss|missed|of|about|for|with|without|beside|than) you|mine|yours|share|eyes"]
  lasting: ["still (there|in place|in|holding|open|shut|working)"]
  no_guess: ["looks?|seems?|sounds?|here|near|nearby|around|about|alive|dead|with (me|us)|awake|asleep", "^(?:$lead_ins )*(can|may|will|shall|should|would)"]
  of_the_trouble: ["(did|has|does) (it|this|all this) (all )?(start|begin|happen|been|go)"]
  of_it: ["about (it|this|that|all this|the matter)$"]
  weighing: ["(if|can|could|should|shall|may|might|suppose) (i|we)|would|possible to|safe to"]
  no_attempt: ["^((yay|hooray|phew|wow|oh|ooh|ha|good|great|so|ok|look) )*(she|he|they|it|that) (\\w+ed|ate|did|went|came|got|took|ran|made|left|is|was|has)"]
  somebody: ["him|her|them"]
  ends_looking: ["((have|take) an? (\\w+ )?(look|peek|sniff)|(looking|searching|hunting) for|just to see)( (?!and\\b|then\\b)\\w+){0,6}$"]
  only_looking: ["^(i )?(x|examine|look|glance|inspect|(have|take) an?( \\w+)? look)( (?!and\\b|then\\b)\\w+){1,5}$"]
  studying: ["^(i )?study this place$"]
  refusing: ["(i|we) (wont|will not|cant|cannot|shant|shall not|am not going to|refuse to)|^ ?(and )?(no|not|forget|rather than|instead of)"]
  undone:
    - "^(?:$lead_ins )*(i|we) (\\w+ )?($negations|$refusals(?! (up|the|them|him|her|it)\\b)|$unreal)|^($conditions|$negations)"
    - "(tell|assure|explain to|say to) (\\w+ ){1,3}(ill|(im|i am|were|we are) going to|(i|we) (will|shall|mean to|intend to))"
  # Questions that any witness will answer with what they know.
  open_ended: ["happen\\w*|going on|(see|saw|seen|hear|heard|know|notice|noticed) (any|some)\\w+|(did|do) you (see|hear|know|think)|about (it|this|that|last night)|your side|else|more|go on"]

# What somebody is to the player, and its sex.
ties:
  brother: [sibling, buck]
  sister: [sibling, doe]
  littermate: [sibling, ""]
  mother: [parent, doe]
  father: [parent, buck]
  son: [child, buck]
  daughter: [child, doe]
  kit: [child, ""]
  friend: ["", ""]
  mate: ["", ""]

# Verbs that stand for each other at the head of a way.
alike:
  - [say, tell, explain, announce]
  - [persuade, convince, coax, beg, urge, plead, implore, encourage]
  - [dig, tunnel, excavate, scrape, claw]
  - [creep, sneak, slip, crawl, slink, squeeze, wriggle]
  - [run, dash, bolt, race, sprint, rush]
  - [jump, leap, spring, vault]
  - [pull, tug, yank, drag, haul, heave]
  - [push, shove, tip, knock, topple, nudge]
  - [gnaw, chew, bite, nibble]
  - [carry, bring, lift, fetch, ferry]
  - [climb, scramble, clamber]
  - [swim, wade, dive, paddle]
  - [block, plug, seal, barricade, jam]
  - [lead, guide, lure, draw]
  - [heap, pile, stack]
  - [watch, wait, hide]

# A way's verb that is one of these tells little by itself.
light_verbs: [ask, tell, say, go, get, make, take, look, see, talk, speak, give, keep, let, wait, try, put, come, use, find, show, be, do, have, head, walk]
# Words that tell nothing of which way is meant.
unimportant: [him, her, them, she, he, they, his, their, you, your, up, down, into, onto, over, about, all, what, who, where, why, how, when, carefully, slowly, quietly, quickly, myself, want, let, lets, ill, im, try, go, back, 'off', as, if, or, before, after, than, very, some, own]
# What NPCs are asked that is of themselves or of the country, and no part of an adventure.
personal: [name, introduction, sex, role, want, health, fear, origin, span, family, kits, age, likes, company, me, my-name, weather, food, water, story, refuge, safe-way, ahead, timing, haunt, role-holder, name-of, kin, favour]

# What a question seeks, as speech.yaml names it, where one type of answer will do for several.
types: {span: time, often: time, age: time, identity: who, name: who, amount: count, distance: place, event: what, sense: looks,
  nature: looks, size: looks, price: what, view: what, degree: state, tag: whether, denial: whether}
# Words that show an answer to be of a type.
gives:
  time: ["ago|since|until|nights?|days?|moon|dusk|dawn|noon|morning|spring|summer|autumn|winter|years?|weeks?|tomorrow|yesterday"]
  count: ["two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozens?|\\w+teen|\\w+ty|hundreds?"]
  why: ["because|so that|so as|reason"]
  place: ["behind|under|beyond|beside|left|inside"]

# Words that a question and its answer may use for the same thing.
akin:
  - ill sick poorly unwell ailing sickness illness disease infect symptom patient invalid
  - catch contagious infectious spread
  - cure remedy medicine heal mend recover treat treatment
  - die dead death survive kill fatal perish
  - start begin first origin since
  - kit baby child young little litter leveret cub kitten pup
  - den lair sett home live dwell stay
  - lame limp hurt injure wound injury foot leg paw
  - eat feed food supper dinner meal graze hungry starve diet
  - stranger newcomer outsider visitor wanderer guest
  - blame accuse suspect fault guilty hate evidence proof
  - banish exile expel outcast punish punishment banishment
  - stamp thump alarm drum signal noise sound bang
  - leave depart quit escape flee away exit
  - far distance near close route journey trip road direction
  - stone pebble rock
  - peg stick stake post
  - plant herb leaf flower
  - water brook stream river pond flood wet
  - cross across ford shallow bridge
  - afraid fear scare scared frighten frightened terrify worry tremble shake
  - angry cross furious upset mad grudge problem
  - sad cry unhappy miserable grieve
  - man men human people farmer keeper
  - promise owe debt bargain deal agree offer swear
  - instead else alternative trade swap exchange
  - danger dangerous safe risk risky harm unsafe
  - poison drug poisonous toxic
  - trap trick catch secret
  - lie fib liar truth true honest really
  - name call
  - father dad daddy sire
  - mother mum mom mummy
  - kin related relate family relative
  - night evening dark dusk tonight moon
  - day deadline time hour
  - guard watch sentry lookout
  - hide conceal protect shield
  - steal thief take rob theft
  - hole burrow tunnel run entrance door
  - fence wire netting net
  - block stop stuck choke plug trap shut
  - build make construct
  - want need wish demand require
  - chief leader boss lead
  - fight war battle attack army
  - enemy predator fox hunter hunt
  - colour shape appearance recognise describe
  - ghost spirit haunt real
  - story tale legend rumour
  - missing lose lost vanish disappear
  - pregnant kindle due expect
