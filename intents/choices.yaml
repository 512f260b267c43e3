# How players word each option, keyed by the option. Each entry is a regular expression, matched as whole words
# against the line in lower case, without accents or punctuation ("don't" is "dont", "-1" is "minus 1").
# `$list` is any word of that list in lexicon.yaml.

# Words that name an option, as its label does. They are common in story too, so they count only where they stand
# alone in a clause or follow a word for choosing: "the panic, I suppose", but not "the kits panic".
named:
  "yes": ["you (pick|choose|decide)|yes|yeah|yep|yup|aye|y|sure|ok|okay|of course|certainly|absolutely|go on|go ahead|do it|they were|we were|there is|it is"]
  "no": ["no|nope|nah|n|never|dont|stop|better not|not really|they werent|we werent|there isnt|it isnt"]
  none: ["(nobody|no one|none of them) (dies|should die|is taken)|none|neither|nothing|no (roll|move|stat|dice)( (yet|needed|here|for (now|that|this)))?|not (just )?yet|just (story|talk|narration|flavou?r)|no|nope|nah"]
  keep: ["^(keep( it| that)?|fine|thats fine|ok|okay|skip|the usual|usual)$"]
  unsaid: ["^(skip|nothing|no|none|leave it)$"]
  passes: ["^(ok|okay|continue|go on|it passes)$"]
  astray: ["lost|somewhere|elsewhere|detour|wrong one|place|location"]
  winded: ["forward|minus (one|1)( forward)?|fatigue|tiredness|exhaustion|spent"]
  shaken: ["(plus )?((one|1) )?(more |extra |point of )?panic|plus (one|1)|stress|fright|scare|fear|close|closer"]
  cover: ["hide|hiding"]
  silent: ["silence|quiet|sounds?|noise"]
  downwind: ["wind|scent|smell"]
  trackless: ["tracks?|traces?|trail|(paw|foot)? ?prints?"]
  cramped: ["small|tiny|tight|narrow|space|size|myself"]
  unstable: ["collapse|cave in"]
  slow: ["time|delay|ages|hours"]
  accept: ["^y$|yes|yeah|yep|ok|okay|fine|sure|deal|done|alright|all right|very well|of course|go on|why not|no (problem|worries)|pay"]
  decline: ["^n$|no|nope|nah|never|no thanks?( you)?|pass"]
  scar: ["scars?( me)?|scarred|wound|injury|(get |break |wriggle )?free|escape"]
  stay: ["stay|stays|staying|remain|remains|held|stuck|caught"]
  stand: ["stays?|fight"]
  sight: ["eyes?|eyesight|vision|seeing|looking|^look$"]
  hearing: ["ears?|sounds?"]
  smell: ["nose|scent"]
  taste: ["tongue"]
  touch: ["whiskers?|feel|feeling|paws"]
  danger: ["threats?"]
  flee: ["escape|way out"]
  truth: ["lying|honesty?"]
  wish: ["what they want"]
  strong: ["strength|strongest|muscle"]
  swift: ["fast|quick|speed"]
  steady: ["calm|brave|nerve"]
  shrewd: ["clever|smart|wits|brains"]
  doe: ["female|girl|she"]
  buck: ["male|boy|he"]
  close: ["^(close|close (it|the chapter)|done|thats (it|all)|finish|end|end (it|the chapter)|no|nope|nobody|nobody retires|no one|skip|next chapter)$"]
  time: ["^(yes|time|(let (some |a little |the )?)?time (goes by|go by|pass)( first)?)$"]
  generation: ["next generation"]
  came-true: ["true"]
  "0": ["^no$|(no|(dont|do not) want( any)?) (kits|litter|babies)|none|nothing|empty( (paw|fist|hand))?|((hide|hold|show) )?(no die|nothing)"]
  "1": ["^(die|yes)$|^(yes )?((i|we) (do )?(want|would like)( some| a)?|lets have( some| a)?|yes) (kits|litter|babies)( please)?$|((hide|hold|show) )?(a|one) die"]
  help: ["help hinder|help or hinder|help|hinder|aid|helping"]
  bolt: ["bolting|running|fleeing|legging it"]
  sneak: ["sneaking|stealth|creeping"]
  pay-attention: ["attention|paying attention|listening|sniffing"]
  speak-plainly: ["speak|speaking( plainly)?|talking"]
  resist-panic: ["resist|resisting( panic)?"]
  ace-in-the-hole: ["ace"]
  circles-of-life: ["circles?( of life)?"]
  dead-eyes: ["dead ?eyes?"]
  greyfur: ["gr[ae]y ?fur"]
  leader-of-rabbits: ["leader"]
  marked-by-the-black-rabbit: ["black rabbit"]
  quite-the-pair: ["pair"]
  storyteller: ["story teller"]
  swift-runner: ["runner"]
  swift-warning: ["warning"]
  tooth-and-claw: ["tooth|claws?"]
  # A GM's offers after a miss, by what they do.
  gm-hold: ["held|pins?|pinned|grabs?|grabbed|caught"]
  gm-trap: ["held|trap|trapped|stuck|cave in"]
  gm-apart: ["separated?|separation|cut off|split( them)? up"]
  gm-panic: ["(plus )?((one|1) )?panic"]
  gm-advance: ["advances?( the threat)?|threat|closer|next step"]
  gm-delay: ["delay|delayed|time passes|time"]
  gm-block: ["no refuge|blocked"]
  gm-spoil: ["loose end"]
  gm-sour: [grudge]
  gm-scar: [scar]

# Phrases that describe an option. They count anywhere in a line that is about whoever chooses.
described:
  solo: ["solo|alone|myself|just me|on my own|gm ?less|no gm|single"]
  table: ["table|gm|gming|group|running|game master|players"]
  family: ["family|tree|trees|genealogy|pedigree|bloodlines?"]

  astray:
    - "(wrong|unexpected|different|strange|another|unplanned|unfamiliar|unknown) (place|spot|side|field|way|hole|direction|end|burrow|turn|turning|path|bank|hedge|ground|territory|part)"
    - "(down|up|into|in|to|at) the wrong \\w+|no (clue|idea) (which|where)|(dont|doesnt) recogni[sz]e|not to the|off (my|his|her) line"
    - "astray|off (course|track|target)|(some|any) ?(where|place) (else|unexpected|strange|new|unplanned|unfamiliar|different|(i|he|she) (didnt|dont|doesnt|never|hadnt))"
    - "oversho\\w+|veer\\w*|misjudge\\w*|turned a?round|too far|(far|other|opposite) (side|end) of"
    - "(im|am|is|shes|hes|youre|gets?|got|getting|being|now|hopelessly|completely|totally) lost|los[et]s? (my|his|her|the) (way|bearings)"
    - "((dont|doesnt|do not|does not) )?(ends?|ended|ending|winds?|wound|fetch\\w*) up(?! (with|tak\\w+|so |very |totally |\\w+ed\\b|out of breath|\\w+ing\\b))"
    - "(not|nowhere near|(far|miles|way) from|isnt|dont|doesnt|didnt)( \\w+){0,3} where (i|he|she|we|they|you|id) (was |were |had )?(meant|intended|wanted|planned|aim\\w+|head\\w+|going|expected|thought|hoped)"
    - "(no idea|(dont|doesnt) know) where (i|he|she|we) (am|is|are)|finds? (my|him|her)self (in|at|by|on|among)|miss(es|ed)? the (gap|hole|turn|entrance|hedge|burrow)"
  winded:
    - "(takes?|took) (it|a lot) out of|los(es?|t|ing) (my|his|her) (breath|wind|puff)"
    - "winded|tired|tiring|tires|exhaust\\w+|weary|(worn|wiped|tuckered|puffed) out|(wears?|wore|wipe[sd]) (me|him|her) (out|down)|on empty|drain\\w+|done in|knackered|shattered|puffed|fatigued|stitch"
    - "(?<!life )(?<!hell )(?<!wits )out of (breath|puff|steam|me|him|her|you)|breathless|pant(s|ing)?|gasp\\w*|wheez\\w*|lungs|heaving|((cant|cannot) )?(catch|catching|short of) (my |his |her )?breath|breathing (hard|heavily)"
    - "(legs|muscles?|paws) (\\w+ ){0,3}(water|hurt\\w*|ach\\w+|burn\\w*|jelly|lead|wobbl\\w+|cramp\\w*|giv\\w+ (out|way)|sore|scream\\w*|shak\\w+)|(pull|twist|sprain|strain)\\w* (a|an|my|his|her) (muscle|ankle|paw|leg)"
    - "minus (one|1)( forward)?|penalty|(im|am|is|shes|hes) (\\w+ )?spent|(no|all (my|his|her)) (energy|strength)|nothing left|everything (ive got|i have|i had)"
  shaken:
    - "(too|so|really|very|much|way|awfully|horribly|uncomfortably|(that|it) was|thats) close(r)?(?! to\\b)|closer than|how close|close (call|shave|one|thing)|near (miss|thing)|narrow (escape|squeak)|narrowly"
    - "(nearly|almost) (gets?|got|caught|catch\\w*|ha[sd]|grab\\w*|bit\\w*|die\\w*|takes?|snatch\\w*)|(barely|only just) (makes?|made|gets?|got|escap\\w+|in time)|by (a|an|the) (whisker|hair|inch|skin)|inches"
    - "(but|if) (only just|barely)|(second|moment|inch|nothing) to spare|(its|his|her|their) (hot )?breath|breath on|(on|at|behind) (my|his|her|our) (tail|heels|neck|scut)|(teeth|jaws|claws|talons) (\\w+ )?(snap|graz|clos|brush|rak|miss)\\w*|tuft of (my |his |her )?fur"
    - "scared|scary|scares|frighten\\w+|terrif\\w+|rattl(ed|es)|shaken|spook(ed|s)|freak\\w* (me )?out|panick(ed|ing|y)|panics|heart (is )?(pound|hammer|rac|thump|in)\\w*|nerves|trembling|(shak|shiver|quiver)\\w+ (with|in|from) (fear|fright|terror)"

  cover:
    - "(behind|under|in|into|take|takes|taking|use|using|keep to|good) (the |some )?cover|hidden|out of (sight|view)|unseen|conceal\\w+|invisible|screen\\w*|camouflag\\w+"
    - "(not|cant|cannot|wont|never|doesnt|dont|nobody|no one|nothing) (can |be |get |even )?(sees?|seen|spots?|spotted)(?! (what|why|how|the|a|any)\\b)"
    - "(^|(im|is|stay|keep|hid|duck|crouch|flat|low|slip|tuck|creep|crawl|get|go|press)\\w* (in )?)(behind|under|beneath|among) (a|the|some) \\w+|(hides?|shields?) (me|us|him|her)|between (us|me|him|her)|(to|in) the (shadows?|long grass|ditch|bushes|undergrowth|bracken)"
  silent:
    - "(im|am|is|shes|hes|stays?|keeps?|remains?|being|go|goes|moves?) (\\w+ )?(quiet|silent|hushed)|(quiet|silent) as|quietly|silently|soundless\\w*|noiseless\\w*|unheard|in silence|softly|tip ?toe\\w*|(soft|light|quiet|silent) (paws|feet|steps)"
    - "(no|not|dont|doesnt|never|without|hardly|barely|wont|cant|nothing)( \\w+){0,4} (sound|noise|peep|rustle|whisper|squeak|twig)s?"
    - "(not|cant|cannot|wont|never|doesnt|dont|nobody|no one|nothing) (can |be |even )?(hears?|heard)(?! (you|what)\\b)"
  downwind:
    - "down ?wind|(wind|breeze)s? (\\w+ ){0,2}(in (my|his|her|our) (face|favou?r)|on (my|his|her|our) side|with (me|us)|towards? (me|us|him|her)|is right)|into the (wind|breeze)"
    - "(my|his|her|our) (scent|smell)|(no|not|cant|cannot|wont|never|doesnt|dont|nobody|nothing)( \\w+){0,3} (smell|scent|sniff|whiff|wind of)s?"
  trackless:
    - "(no|not|dont|doesnt|never|without|wont|cant)( \\w+){0,3} (track|trace|trail|(paw|foot)? ?print|mark|sign)s?"
    - "(cover|hid|eras|brush|wip|sweep|scuff)\\w* (out |away |up )?(my|his|her|our|the) (tracks|trail|(paw|foot)? ?prints)|(nothing|no way) to (follow|track)|untrack\\w+|untrace\\w+"

  cramped:
    - "cramped|wedge|one rabbit|sticks? out|poky|snug|squeez\\w+|tight fit|(too|very|so|bit|really|its|is|pretty|rather) (small|tiny|tight|narrow|shallow)|(little|small|tiny|shallow|narrow) (scrape|hole|burrow|space|tunnel)"
    - "(just|only|barely) (\\w+ ){0,2}(enough|fits?)|(just|only) (for )?(me|myself|one rabbit)$|(no |only |not enough )?(room|space) for|(nobody|no one) else (\\w+ )?fits?|(others|rest) (wont|cant|dont) fit"
  unstable:
    - "unstable|temporary|collaps\\w+|cav(e|es|ing) in|crumbl\\w+|shaky|flimsy|rickety|unsafe|precarious|wobbly|makeshift|sag\\w*|sandy|cracking"
    - "(wont|not|doesnt|isnt)( going to| gonna| very| too)? (hold|last|stay up|stable|safe|sturdy)|(falls?|falling|comes?|coming) (in|down|apart)|(keeps?|is|are) (slipping|sliding|trickling|loose)"
  slow:
    - "(got|have|theres) (the |plenty of )?time|no (hurry|rush)|slowly|slow (going|work)|(its|is|im|too|very|so) slow|(?<!no )longer|long (time|while|job)|(^for|(at it|dig\\w*|work\\w*) for|takes?|took|taking) (me |us |him |her )?(ages|hours|forever|a while|too long|(some|my|more|his|her|a lot of) time)"
    - "(^|(at it|dig\\w*|work\\w*|takes?|took|me|us) )(all|(half|most of) the) (day|night|morning|afternoon|evening)|(lose|loses|costs?|wastes?|needs?)( \\w+){0,3} time|delayed|by the time|(until|till) (dawn|dusk|dark|morning|sunrise|sunset|nightfall)|(hours|ages) later"

  accept:
    - "agreed?|agrees|accepts?|(its a|weve got a|have a|take the|takes the) deal|meets? (the|his|her|their|its|that) (demand|price|terms)|pays? (up|it|him|his|her|them|their|the)"
    - "(ill|i will|i can|shell|hell|well) (do|pay) (it|that|as|what)|(my|his|her) word|i promise|nods?(?! off)|gives? in|(hands?|handing) (\\w+ ){1,2}over|no choice|so be it|works for me|fair enough|(sounds|seems|thats) (good|fair|fine|reasonable)|go(es)? along with|(do|give)s? (\\w+ ){0,4}what (he|she|they|it)( is|s)? (wants?|asks?|asking)"
  decline:
    - "no (deal|way|chance)|refus\\w+|declin\\w+|reject\\w*|(wont|will not|cant|not) (do|doing|pay|paying|give|giving)|walks? away|too (much|high|steep)|not (worth|a chance|happening|on your life)"
    - "shakes? (my|his|her) head|turns? (\\w+ ){1,2}down|(absolutely|certainly) not|get (stuffed|lost)|out of the question|deals off|says? no|rather not|forget it|over my dead body|(gets?|getting|give (him|her|it|them)) nothing"

  scar:
    - "cross(es|ing)? (off|out)|even if it hurts|whatever it (costs|takes)|bleeding|bloodied|wounded|(with|worth) (a|the) scar"
    - "(tear|tears|rip|rips|pulls?|wrench\\w*) (\\w+self )?(free|loose|away)|(lose|loses|losing|leave|leaves|leaving) (\\w+ ){1,3}(ear|fur|tail|skin)"
  stay:
    - "(stays?|staying|remains?) (put|held|caught|stuck|trapped|pinned|still|where|here)|gives? up|go(es)? limp|(stop|stops|quit) (struggling|fighting)"
    - "(keeps?|lies?) still|plays? dead|not worth (it|a scar|the scar)|no scar|(cant|cannot) (get (out|free|loose)|escape)|waits? for (help|rescue|the others)|bide (my|his|her) time"
  run-off: ["flee\\w*|runs?(?! (my|his|her|out of)\\b)|bolts?|backs? (off|away|down)|retreat\\w*|breaks? off|gets? (away|out)"]
  stand: ["(stays?|stands?) (put|firm|and|to|here|where)|fights? on|keeps? fighting|holds? (my|his|her) ground|(a|the) scar"]
  they-flee: ["((the|a) \\w+ |they )?(flees?|runs?|retreats?|backs? (off|away)|slinks?)"]
  they-stay: ["((the|a) \\w+ |they )?(stays?|(is |are )?(scarred|wounded)|takes? (a|the) scar|stands?)"]

  danger:
    - "(what|whats|which|where|wheres|any|anything|something)( \\w+){0,5} (dangers?|dangerous|threats?|predators?|worst|scariest|afraid of|scared of|fear|worr(y|ied) about|(watch|look) out for|risks?|(hurt|kill|eat|harm|to get|hunting|stalking|after) (me|us))"
    - "(greatest|biggest|main|worst) (danger|threat)|(am i|are we) in danger|is there (a )?(danger|threat)"
  still: ["(stay|keep|kept|sit|sat|lie|lay|hold|stand|stood|remain)\\w* (\\w+ )?(still|put|motionless|tight)|(i|we) (just )?(lie low|freeze|froze|do nothing|(dont|didnt) move|stay(ed)? (here|where)|wait here)"]
  flee:
    - "where( \\w+){0,4} (flee|escape|run|bolt|hide|retreat|get away|safe|safest|safety)|where (can|could) (i|we) go|which way( \\w+){0,3} (run|flee|bolt|safe\\w*|out)"
    - "(a|any|the|best|nearest|quickest|safest) (\\w+ )?(way out|cover|shelter|exit|escape|bolt ?hole)s?|(any|some)where (\\w+ ){0,2}(run|hide|flee|bolt|safe)|how (can|could|do) (i|we) (escape|get (away|out))"
  truth: ["(telling|tell|told) (me |us )?the truth|hiding( something| anything| from (me|us))?$|truthful|lying(?! (on|in|down|there|around|under))|a lie|liar|honest|(i|we) (really )?(trust|believe)|trustworthy|be trusted|sincere|bluffing|a trick|(really )?mean (it|that|what)|(being )?straight with"]
  wish: ["what( \\w+){0,4} (?<!you )(?<!\\bi )(?<!we )(wish|wishes|wants?|hop(e|es|ing)|expect\\w*|like (me|us) to)|(what|whats)( \\w+){1,3} after$"]
  sway: ["how (can|could|do|would|might) (i|we) (get(?! (to|out|away|in|past|across|over|there|back|home|rid)\\b)|make|persuade|convince|talk|win|trick)|win (him|her|them|it) (over|round)|what would (it take|make|get|convince|persuade)"]
  humans: ["why (do|does|is|are|would)( \\w+){0,3} (humans?|man|men|woman|people|they|he|she|farmer|child\\w*)"]
  find: ["where (can|could|would|do|might) (i|we) find|where(s| is| are) (there|the|some|a)"]
  who-knows: ["who (would|might|will) know|who knows|who (can|could|should) (i ask|tell)"]

  sight: ["(my|his|her|by) (eyes?|sight)|(look|looks|looking) (a?round|about|at|for|closely|hard|up|out)|(i|he|she) (watch|peer|scan|star|gaz|squint|peek)\\w*|(i|he|she) (can )?sees? it"]
  hearing: ["(my|his|her|by) (ears?|hearing)|listen\\w*|(i|he|she) (can )?hears?(?! you)"]
  smell: ["(my|his|her|by) (nose|nostrils|smell)|sniff\\w*|(i|he|she) (can )?smells?"]
  taste: ["(my|his|her|by) (tongue|taste)|(i|he|she) (can )?(tast|lick|nibbl)\\w*"]
  touch: ["(my|his|her|by) (whiskers?|paws|feet|touch)|vibrations?|(i|he|she) (can )?feels? (the|for|it|my way)"]

  close: ["no time ?skip|(dont|not|no need to) skip|straight on|close (it|the chapter)|wrap (it|that) up|(were|all|thats us) done"]
  time: ["(?<!no )time ?(skip|jump)|(?<!no )time (goes|passes|pass|go by)|skip (ahead|forward|to)(?!.* (family|generation|kits))"]
  dies:
    - "dies?|died|dying|dead|death|killed|ghost|last breath|breathes? (my|his|her) last|perish\\w*|pass(es|ed)? (away|on)|(dont|doesnt|never) wakes?|sacrific\\w*"
    - "(the )?black rabbit|(dont|doesnt|didnt|wont) make it|(taken|caught|carried off) by|eaten|drown\\w*"
  lives: ["lives?|alive|npc|spotlight|settles?|leaves|steps? (back|down|aside)|background|survives?|(becomes?|as) an? (\\w+ )?elder|grows? old|wanders? off"]
  boast: ["boast|brag"]
  came-true: ["(came|comes) true|did it|proved"]
  remind: ["remind|spend"]
  fight: ["fights?|attacks?|lash\\w*|bit(es|ing)|kick(s|ing)|claw(s|ing)|berserk|turns? on"]
  flight: ["flight|flees?|fleeing|runs?|running|bolts?|takes? off|legs? it"]
  fright:
    - "fright|freez\\w*|frozen?|tharn|paralys\\w+|paralyz\\w+|petrified|transfixed|rooted|rigid|motionless|catatonic|statue|(stock|dead) still"
    - "((locks?|seizes?) up|shuts? down|goes (stiff|blank|limp))|(cant|cannot|wont|doesnt|unable to) (even )?(move|budge|stir)"
  fear: ["fear|afraid|intimidat\\w*"]
  lineage: ["lineage|bloodline|birthright|ancestry"]
  reciprocity: ["reciprocity|favou?rs?|debts?"]
  respect: ["respect\\w*"]

  # The move that a scar takes away.
  bolt: ["(cant|cannot|never|no longer|wont)( \\w+){0,2} (run|bolt|sprint)"]
  sneak: ["(cant|cannot|never|no longer|wont)( \\w+){0,2} (sneak|creep|hide)"]
  speak-plainly: ["(cant|cannot|never|no longer|wont)( \\w+){0,2} (speak|talk)|los[et]s? (my|his|her) voice"]
  resist-panic: ["los[et]s? (my|his|her) (nerve|courage)"]

# What each Character move is about. These count only in a line that is plainly picking a move.
moves:
  ace-in-the-hole: ["tunnels?|tight (spaces?|places?|spots?)"]
  charismatic: ["charisma|charming|followers|popular"]
  circles-of-life: ["other (animals?|species)|animal friends?"]
  cocky: ["boast\\w*|brag\\w*"]
  composed: ["calm|relax\\w*"]
  conviction: ["convincing|persuasive|earnest"]
  dead-eyes: ["pain"]
  dominant: ["influence|bossy|alpha"]
  dull-and-keen: ["keen|dull|sharp (sense|nose|ears|eyes)"]
  emissary: ["another warren|ambassador|envoy|guest"]
  engineer: ["dig|digging|digger|building|builder|survey\\w*"]
  fertile: ["litters?|lots of (kits|babies)|fertility"]
  gilded-cage: ["cage|pet"]
  greyfur: ["old|wise|advice|elder"]
  hutchwise: ["hutch|(knows?|understands?) (about )?humans"]
  leader-of-rabbits: ["lead|leading|leader\\w*|orders|in charge"]
  marked-by-the-black-rabbit: ["back from the dead|presumed dead|cheat\\w* death"]
  marked-for-death: ["doomed|ill fated"]
  not-a-fighter: ["lover|romantic"]
  not-scared-of-you: ["fearless|not (afraid|scared) of"]
  nurturer: ["comfort\\w*|nurtur\\w+|caring|sooth\\w+"]
  quite-the-pair: ["(two|second|extra|another) rabbits?|twins?"]
  seer: ["dream\\w*|visions?|prophe\\w*|psychic|future"]
  sense-of-others: ["knows? every\\w*"]
  sense-of-space: ["space|maps?|country|lay of the land|navigat\\w+"]
  squirmy: ["wriggl\\w*|wiggl\\w*|squirm\\w*|slippery"]
  storyteller: ["stor(y|ies)|storytelling|tales"]
  swift-runner: ["fast\\w*|runn\\w+|speed\\w*|quick\\w*|outrun\\w*"]
  swift-warning: ["warn\\w*|alarm|alert\\w*|lookout"]
  thumper: ["thumping|kicking|bully\\w*|cuff\\w*"]
  tooth-and-claw: ["fight\\w*|fierce|biting|combat"]
  worrier: ["worr(y|ied|ying|ies)|anxious"]

# The sorts of thing that are demanded, and how each sort is met without a "yes".
demanded:
  leading: ["go (first|in front|ahead)|lead"]
  food: ["food|eat|grazing|supper|fed"]
  company: ["come (along|too|with)|escort|be taken"]
  confiding: ["told|truth|own up|news|to hear"]
  watching: ["watch|warning|guard"]
  a_gift: ["your (sleeping|softest|own|best|share)|a tuft|credit|first turn|in advance"]
  a_favour: ["favour|owe|debt"]
  labour: ["drawn|dug|fetched|carried|brought|cleared|groom\\w*"]
  humility: ["humbly|politely|nicely|apolog\\w+"]
meeting:
  leading: ["(i|ill|i will|let me) (\\w+ ){0,5}(lead|first|in front|ahead)|(after|behind|follow) me"]
  food: ["(i|ill) (\\w+ )?(point|lead|show|take|bring|fetch|guide|give|offer)|follow me|this way|theres (some |plenty |good )?\\w+ (by|in|at|near|under|behind)"]
  company: ["(glad|happy|welcome) to|merrier|keep (up|close)|(come|tag) (on|along)|can come|(walk|see) you (home|back)"]
  confiding: ["i (tell|confess|admit|explain|own up|whisper)|(im|i am) (\\w+ )?(afraid|scared|terrified|frightened)|the truth is|^(that|being|losing|dying) \\w+"]
  watching: ["(ill|i will|i) (take|keep|stand|warn|watch)|(get some|go to|you) (sleep|rest)|ive got (it|this)"]
  a_gift: ["i (\\w+ )?(give|hand|pluck|pull|offer)|(take|have) it|its yours|help yourself"]
  a_favour: ["i (\\w+ )?owe|in your debt|name it|anything"]
  labour: ["i (\\w+ly |start |begin |set about )?(pull|tug|draw|dig|scrap|fetch|carr|clear|groom|work)\\w*|(hold|keep) still|let me (see|look)"]
  humility: ["please|i (\\w+ )?(beg|bow|grovel|apologi[sz]e)"]

# How an answer is put together, whatever the option.
grammar:
  choosing:
    - "takes?|taking|took|picks?|choose|chooses|go(es|ing)? (with|for)|prefers?|rather|accept|suffer|learns?|claims?|give me"
    - "let (us|me) say|lets say|(would|will|ll|d) have to be|has (got )?to be|must be"
    - "marks?|gains?|adds?|spends?|burns?|pays?|eats?|put (me|him|her) down for|(it|up|through) with|willing to be|scratch|no more"
    - "cross(es|ing)? (off|out)|scar (on|to|for)|scars?|lose|loses|losing|drop|sacrifice|(get )?rid of|gives? up|goodbye( to)?|strike( out)?"
  asking_for: ["($lead_ins )*(can|could|may) (i|we|he|she) (please |just )?(have|take|get|pick|choose|do|go (with|for))|($lead_ins |ooh )*(i (do |really )?(like|love|fancy)|lets (have|do|go (with|for)))"]
  restating: ["(?:(?:no|nope|wait|actually|sorry|hang on|i mean|make (?:it|that)|or rather|scratch that) )+(?=\\w)"]
  likewise: ["(($lead_ins|and|ill (have|take|do)|the) )*(same( again| here| thing| one)?|ditto|likewise|(me|\\w+) (too|as well))( (goes )?for( \\w+){1,3})?( please| too)?|\\w+ (takes|has|does|will (take|have)) the same"]
  around_a_number: ["for (him|them)|(put|mark) (me|him|her) down|give (me|him|her|us)|gimme|it (has|s got) to be|gotta be|((?<=one)s| is| looks| sounds)? (good|fine|best|great|perfect|nice|fun|works|will do)$|^(yeah|yes|ooh|oh)(?= \\w)"]
  losing_it: ["(lose|drop|ditch|scrap|bin|cross( off| out)?|get rid of|scratch) (that|it)|(that|it) (can|has to) go"]
  being_one: ["(im|shes|hes|(i|she|he) ((must|should|could|can|will|would|may) be|am|is)) an?$"]
  demanding: ["wants?( your word that)?"]
  forbidding: ["never|not|nobody|no one|nothing|none"]
  forswearing: ["(will|ll|\\w+ll|shall) (never|not) (?!promise|agree|swear|give)\\w+|(wont|shant) (?!promise|agree|swear|give|do)\\w+|(nobody|no one) (will|shall|need)|not a (word|soul|whisper)"]
  undertaking: ["(ill|i will|i shall) (\\w+ ){1,2}(it|that|one)( then| now| myself)?$|(only|seems|thats) fair"]
  throwing_it_back: ["your own|(do it|go|dig it|get it|find it) yourself|^(no )?(after )?you( go)? first$"]
  saying_no: ["(no )?(of course|certainly|absolutely) not|no(?= (i|you|we|he|she|it|that|sorry|thank)\\w*)(?! i (dont mind|will|can)\\b)"]
  never_doing: ["never (do|agree)"]
  assenting: ["((um|oh|well|ugh|hmm) )*(ok|okay|yes|yeah|sure|fine|alright|all right|very well|of course|you have my word|i (promise|swear))"]
  balking: ["but|unless|only if|instead|no deal|(cant|cannot|wont|will not|never) (promise|agree|swear)|forget it|keep it|(then|so) no"]
  dismissing: ["can go|has to go|goes up.*|goes|rises|is gone|it is"]
  purpose: ["to|if|even|over|as|from"]
  picking_a_move: ["(one|move)( please)?$|(one|move|something) (for|that|with|about|where|who|to)|(want|like|love) to (be|have|tell|learn)|able to|good at|(ill|id) (take|be|like)|give me|whichever|whatever"]
  # Alone, these are for the question in view and never for an older one.
  reply: ["\\d+|yes|yeah|yep|ok|okay|fine|sure|alright|done|no|nope|nah"]
  lower: ["lower|lowest|smaller|smallest|lesser|low one"]
  higher: ["higher|highest|bigger|biggest|larger|high one"]
  own_move: ["(character|special|own) (move|one)"]
  negation: ["(?<!why )(?!(cant|cannot) (stop|help)|hardly)$negations|no|instead of|except|(all|anything|everything) but|apart from|skip|avoid"]
  neither: ["(not|neither) .+ (and not|nor|not) .+"]
  the_rest: ["the (rest|others|other three)"]
  hedging: ["i (think|guess|suppose|reckon)|maybe|perhaps|probably"]
  to_be_told: ["told|tell\\w*|truth|news|own up|story|tale|hear\\w*|know|why|word|name|secret"]
  together: ["(for )?((us |them )?(both|all)|each) of (us|them)|(we|they)(re|ll| are| will)? (both|each|all)|^(both|each|all(?! but| except))",
             "(for ((us |them )?(both|all)|each|every\\w+)|all round|each|apiece)$"]
  pronoun: ["i|im|ill|she|shes|shell|he|hes|hell"]
  listing: ["or|nor|neither"]
  that_one: ["(that|this) one|(take|have|pick|choose|want) (it|that)|^(yes|yeah|ok|okay|perfect|sold|done|go on then)( please)?$|(that|it) (suits|will do|sounds (good|right))"]
  all_but: ["(all|everything|anything|all of them) (but|bar|save|exc?ept|accept|apart from|other than)|the (rest|others|other three)|^(just )?not|leave(?! no)|skip|drop"]
  clause_break: ["and|(?<!all )(?<!thing )(?<!them )but|so|because|since|then|though|while"]
  own_subject: ["(and|so|but) (s?he|shes|hes)|i|im|ive|ill|id|we|weve|me"]
  own_object: ["me|my|i|us|our|her|him|his"]
  # What a line that is about the chooser may open with, besides filler.
  own_opening:
    - "shes|hes|it|its|itll|thats|they|youre|nobody|no one|nothing|not|no|only|something|theres (only|just|barely|no (room|space))"
    - "excavation|roof|ceiling|walls?|sides|tunnel|burrow|hole|scrape|soil|earth|digging|dig|work|job|run|sprint|effort|thing|price|dirt"
    - "legs?|paws?|feet|lungs|heart|chest|ears?|tail|body|muscles|nose|nerves|fur|panic"
  question:
    - "^((so|and|but|ok|wait|um|hmm|sorry) )*(what(?! (a|the)\\b)|whats|wheres?|who|whos|which|why(?! not)|how(?! about)|when (do|does|is|can))"
    - "^((so|and|but|ok|wait|um|hmm|sorry) )*(is|are|does|did|should|would|could|can|do(?! it)|am) (i|we|you|it|he|she|they|that|there|the|any\\w*|some\\w*)"
  # A line with any of these answers nothing.
  aside:
    - "(let me|lemme|i need to|i have to|need to) (think|see|check|look)( about (it|that|this))?$|(not sure|no idea|dont know|dunno|thinking)( yet)?$|cant (decide|choose)|(a|one) (sec|second|minute|moment)( to \\w+( \\w+){0,2}| please| here)?$"
    - "(go|goes|me|you) (first|second|last)|^if(?! (i|we) )|^i (remember|recall|dream|think (about|of|the))|^i (ask|wonder)\\b.* (if|whether)|^(they|he|she) (says?|said)|^suppose|last (time|week|session)|in real life|irl|brb|take five|lol|thanks? (you )?for"
    - "phone|laptop|internet|wifi|muted?|mic|pizza|snacks?|crisps|tea|coffee|beer|toilet|bathroom|loo|pencil|(a|quick|short) break(?! for)|(my|your|whose) turn|(at|from|after) work|tomorrow|bedtime|rulebook|settings"
