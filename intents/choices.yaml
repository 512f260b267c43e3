# How players word each option, keyed by the option. Each is a regular expression, matched as whole words against
# the line in lower case, without accents or punctuation ("don't" is "dont").

"yes": ["yes|yeah|yep|yup|aye|y|sure|ok|okay|of course|certainly|go on|go ahead|do it|they were|we were|there is|it is"]
"no": ["no|nope|nah|n|never|dont|stop|better not|they werent|we werent|there isnt|it isnt"]
none: ["none|neither|nothing|no (roll|move|stat|dice)|just (story|talk|narration|flavou?r)|no"]
keep: ["^(keep( it| that)?|fine|thats fine|ok|okay|skip|the usual|usual)$"]
unsaid: ["^(skip|nothing|no|none|leave it)$"]
passes: ["^(ok|okay|continue|go on|it passes)$"]

solo: ["solo|alone|myself|just me|on my own|gm ?less|no gm|single"]
table: ["table|gm|gming|group|running|game master|players"]
family: ["family|tree|trees|genealogy|pedigree|bloodlines?"]

astray:
  - "(wrong|unexpected|different|strange|other|another|unplanned) (place|spot|side|field|way|hole|direction|end|burrow)"
  - "astray|lost|off course|off track|elsewhere|somewhere|overshoot|overshot|veer\\w*|detour|misjudge\\w*"
  - "(ends?|ended|ending|winds?|wound|fetch\\w*) up|where (i|he|she|we|they) (meant|intended|wanted|planned|aimed)"
winded:
  - "winded|tired|tiring|tires|exhaust\\w*|spent|weary|worn out|wears?|drain\\w*|knackered|puffed|fatigue\\w*|stitch"
  - "out of (breath|puff|me|him|her)|breathless|pant\\w*|gasp\\w*|wheez\\w*|lungs|legs (are|feel|ache|burn|turn)\\w*"
  - "forward|minus (one|1)|penalty|wiped out|heaving"
shaken:
  - "panic\\w*|(too|so|really|very|much|way) close|closer|close (call|shave|one|thing)|near (miss|thing)|narrow\\w*"
  - "(nearly|almost) (gets?|got|caught|catch\\w*|ha[sd]|grabs?)|barely|only just|by a (whisker|hair)|inches"
  - "breath on|(on|at) (my|his|her|our) (tail|heels|neck)|(teeth|jaws) (snap|graze|clos)\\w*"
  - "scar(ed|y|es)|fright\\w*|terrif\\w*|rattl\\w*|shaken|heart (is )?(pound|hammer|rac)\\w*"

cover: ["cover\\w*|hidden|out of (sight|view)|unseen|(not|cant|wont|never) (be )?seen?|behind (a|the|some)\\w*|conceal\\w*"]
silent: ["silen\\w*|quiet\\w*|sounds?|noise\\w*|soundless\\w*|hush\\w*|hears?|heard|unheard|peep|rustle"]
downwind: ["down ?wind|wind|breeze|scent\\w*|smell\\w*"]
trackless: ["track\\w*|traces?|trail|(paw|foot)? ?prints?|marks?"]

cramped: ["cramp\\w*|small|tiny|tight|squeez\\w*|narrow|(just|only) (big |room |space )?(enough|for|fits?|me)|room for|myself"]
unstable: ["unstable|temporary|collaps\\w*|cav(e|es|ing) in|crumbl\\w*|shaky|flimsy|(wont|not) (hold|last)|falls? in|rickety"]
slow: ["slow\\w*|longer|long time|ages|hours|forever|all (day|night)|a while|takes? (some |my )?time|delay\\w*"]

accept: ["yes|yeah|yep|ok|okay|fine|sure|deal|agreed?|agrees|accepts?|alright|all right|very well|meet|pay|ill do (it|that)"]
decline: ["no (deal|way)|no|nope|nah|refuses?|declines?|wont|walks? away|too much|not (paying|doing|worth|a chance)"]

scar: ["scar|scars|scarred|cross (off|out)|crossing off|wound\\w*|injur\\w*|even if it hurts"]
stay: ["stays?|staying|remains?|give up|gives up|go(es)? limp|stop struggling|keep still"]
run-off: ["flee\\w*|runs?|back(s)? (off|away)|retreat\\w*|break(s)? off|get(s)? away"]
stand: ["stays?|stands?|fights? on|keeps? fighting|hold (my|his|her) ground|scars?"]
they-flee: ["flees?|runs?|retreats?|backs? (off|away)|slinks?"]
they-stay: ["stays?|scar\\w*|stands?|wounded"]

danger: ["danger\\w*|threat\\w*|worst|scariest|afraid of|worr(y|ied) about|(watch|look) out for|hurt me|kill me|risk"]
still: ["still|freez\\w*|froze|stay(ed)? (put|here|where)|dont move|motionless|do nothing"]
flee: ["flee|escape|(run|bolt|go|get|retreat) (to|for|away)|way out|exit|bolt ?hole|where (can|could|do|should) (i|we) (run|hide|bolt|go)|safe\\w*"]
truth: ["truth\\w*|lying|lie|lies|liar|honest\\w*|trust|believe|sincere|bluff\\w*"]
wish: ["wish\\w*|wants?|hop(e|es|ing)|expect\\w*"]
sway: ["how (can|could|do|would|might) (i|we) (get|make|persuade|convince|talk)|what would (it take|make|convince|persuade)"]
humans: ["why (do|does|is|are|would) .*(humans?|man|men|woman|people|they|he|she|farmer|child\\w*)"]
find: ["where (can|could|would|do|might) (i|we) find|where(s| is| are) (there|the|some|a)"]
who-knows: ["who (would|might|will) know|who knows|who (can|could|should) (i ask|tell)"]

sight: ["sight|eyes?|eyesight|vision|sees?|seeing|look\\w*|watch\\w*|peer\\w*|scan\\w*|star(e|es|ed|ing)|gaz\\w*|squint\\w*|peek\\w*|peep\\w*"]
hearing: ["hear\\w*|ears?|listen\\w*|sounds?|eavesdrop\\w*"]
smell: ["smell\\w*|nose|nostrils?|sniff\\w*|scent\\w*|snuff\\w*|whiff"]
taste: ["tast\\w*|tongue|licks?|nibbl\\w*"]
touch: ["touch\\w*|whiskers?|feels?|feeling|vibrations?"]

doe: ["doe|female|girl|she"]
buck: ["buck|male|boy|he"]
dies: ["dies?|died|dying|dead|death|killed|ghost|last breath|breathes? (my|his|her) last|perish\\w*|pass(es)? away|(dont|never) wakes?|sacrific\\w*"]
lives: ["lives?|alive|npc|spotlight|settles?|leaves?|steps? (back|down|aside)|background|survives?"]
close: ["^(close|close (it|the chapter)|done|thats (it|all)|finish|end|end (it|the chapter)|no|nope|nobody|nobody retires|no one|skip|next chapter)$"]
time: ["^(yes|time|time goes by)$"]
boast: ["boast|brag"]
came-true: ["true|did it|proved"]
remind: ["remind|spend"]
fight: ["fights?|attacks?|lash\\w*"]
flight: ["flight|flees?|runs?|bolts?"]
fright: ["fright|freez\\w*|frozen"]
"0": ["^(none|no|nothing|empty|no die|empty paw)$"]
"1": ["^(a die|one die|die|yes)$"]

fear: ["fear|afraid|intimidat\\w*"]
lineage: ["lineage|bloodline|birthright|ancestry"]
reciprocity: ["reciprocity|favou?rs?|debts?"]
respect: ["respect\\w*"]

ace-in-the-hole: ["^(the )?(ace|tunnels?|tight (spaces?|places?))( one)?$"]
charismatic: ["charisma|charming|followers"]
circles-of-life: ["circles?|other animals?"]
cocky: ["boast\\w*|brag\\w*"]
composed: ["(calm|relaxed|relaxing) one"]
conviction: ["(convincing|persuasive|earnest) one"]
dead-eyes: ["pain one|dead ?eyes?"]
engineer: ["(digging|digger|building|builder) one"]
greyfur: ["gr[ae]y ?fur|(old|wise|advice) one"]
hutchwise: ["hutch"]
leader-of-rabbits: ["leader\\w*"]
marked-by-the-black-rabbit: ["black rabbit"]
quite-the-pair: ["pair"]
seer: ["visions?|prophe\\w*|psychic|future one"]
sense-of-space: ["(space|map|country) one"]
squirmy: ["wriggl\\w*|wiggl\\w*|squirm\\w*|slippery"]
storyteller: ["stor(y|ies) ?(teller|telling|one)|tales"]
swift-runner: ["runner|(fast|running|speedy|quick) one"]
swift-warning: ["warning|alarm"]
thumper: ["(thumping|kicking|bully|bullying) one"]
tooth-and-claw: ["tooth|claws?|(fighting|fighty|fierce|biting) one"]
worrier: ["(worried|worrying|anxious) one"]
help: ["help|hinder|aid"]

# A GM's offers after a miss, by what they do.
gm-hold: [held, pins?, pinned, grabs?, caught]
gm-trap: [held, trapped, stuck, cave in]
gm-apart: [separated?, cut off, split up]
gm-panic: [the panic, panic]
gm-advance: [advance, advances, closer, next step]
gm-delay: [delay, delayed, time passes]
gm-block: [no refuge, blocked]
gm-spoil: [loose end]
gm-sour: [grudge]
gm-scar: [scar]
