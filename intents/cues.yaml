# What the words of a move imply for the rules, written as in choices.yaml. Dominant's influences are cues too, and
# are worded there.

from_choices: [fear, lineage, reciprocity, respect]

cues:
  sight: ["sight|eyes?|eyesight|vision|sees?|seeing|look\\w*|watch\\w*|peer\\w*|scan\\w*|star(e|es|ed|ing)|gaz\\w*|squint\\w*|peek\\w*|peep\\w*"]
  hearing: ["hear|hears|heard|hearing|ears?|listen\\w*|sounds?|eavesdrop\\w*"]
  smell: ["smell\\w*|nose|nostrils?|sniff\\w*|scent\\w*|snuff\\w*|whiff|reek\\w*|stink\\w*|stench|musk|(tests?|testing|try|tries|reads?|checks?|sifts?) the (wind|air|breeze)"]
  taste: ["tast\\w*|tongue|licks?|nibbl\\w*"]
  touch: ["touch\\w*|whiskers?|feels?|feeling|vibrations?"]
  insist: ["insists?|anyway|regardless"]
  demanded: ["demanded|demands it|forced|(has|have|got) to|must"]
  decline-forward: ["(no|without|not using|dont use|decline|declines|declining|ignore|ignoring|save|saving|keep|keeping) (the |my |her |his |that )?(scoped |1 |plus one )?(forward|bonus)"]
  keen: ["keen\\w*"]
  hold: ["(spends?|spending|using|with|from) (the |my |a )?(retire )?hold|^hold$|hold$"]
  on-panic: ["panic|talk\\w* \\w+ down(?! (the|to|from|into))|calm\\w*|sooth\\w*|comfort\\w*|reassur\\w*|nuzzl\\w*|groom\\w*|stops? (shaking|trembling|shivering)|(press|snuggl|cuddl|curl)\\w* (up|close|in) (against|to|next|beside)|unnerv\\w*|spook\\w*|rattl\\w*|frighten\\w*"]
  comfort: ["calm\\w*|sooth\\w*|comfort\\w*|reassur\\w*|nuzzl\\w*|groom\\w*|snuggl\\w*|cuddl\\w*|encourag\\w*|steadies|cheer\\w*|whisper\\w*|murmur\\w*"]
  force: ["push\\w*|pull\\w*|shov\\w*|drag\\w*|heav\\w*|haul\\w*|lift\\w*|boost\\w*|dig\\w*|gnaw\\w*|chew\\w*|kick\\w*|block\\w*|tug\\w*|pins?|barg\\w*"]
  speed: ["runs?|running|ran|dash\\w*|rac(e|es|ed|ing)|dart\\w*|sprint\\w*|zigzag\\w*|trips?|(draw|lead)s? \\w+( \\w+)? (off|away)"]
  striking: ["cuff\\w*|kick\\w*|knock\\w*|thump\\w*|hits?|strik\\w*|struck|box\\w*|swat\\w*|shov\\w*|smack\\w*|slap\\w*|rough\\w*"]
  human: ["humans?|man|men|woman|women|people|person|farmer|gardener|child|children|boy|girl|gamekeeper"]
  came-true: ["(came|comes|come|proves|proved|proven) true|^true$|^(confirm|confirmed|proved)$|made good|as (i|she|he) (boasted|promised|said)"]
  come-along: ["com(e|ing) (with|along|too)|join\\w*|guid(e|ing)|escort\\w*|tag along|(show|lead|take|help|with|follow) (me|us)"]
  scout: ["scout\\w*|(go|run) (ahead|on ahead|(and )?(look|see|check))|(have|take) a look|investigat\\w*|check (the|out|on)|find out|send \\w+ .*to see (if|whether|what)"]
  watch: ["(keep|keeps|stand|stands|on) (a )?(watch|guard|look ?out|an eye)|look ?out for|sentry|(to|you) watch|^(\\w+ )?(watch|guard)|cover me"]
  distract: ["distract\\w*|diver(t|sion)|decoy|(draw|lead|lure) (the )?\\w+ (off|away)"]
  stay: ["leaves? \\w+ (here|behind)|(stay|wait|remain) (here|there|behind|put|for)|(stay|wait)$|keep still|dont move"]
  begone: ["go (away|home)|leave me|get lost|clear off|shoo"]
  confide: ["secrets?|confide|confess|the truth|(youre|you are|is) hiding|open up"]
  some-rabbit: ["stranger|(a|another|the|this|that)( \\w+)? rabbit"]
  rummaging: ["for (any|some)(thing| \\w+ thing)s? (useful|interesting|hidden|of use|unusual|odd|i (can|could))|for (treasure|secrets|clues?|useful \\w+|hidden \\w+)|rummag\\w+"]
  legend: ["legends?"]
  remind: ["remind\\w*|^spend( (a )?hold)?$"]

# The question of Pay Attention that a search has put already.
searches:
  flee: ["for (\\w+ ){0,2}(cover|shelter|refuge|escape( routes?)?|exits?|bolt ?holes?|ways? out|hiding (place|spot)s?|(somewhere|places?) (\\w+ )?to (hide|shelter|run)|somewhere safe)"]
  danger: ["for (\\w+ ){0,3}(dangers?|predators?|threats?|trouble|enemies|elil)|(if|whether) (its|it is) safe|coast is clear"]

# What takes a cue back.
unless:
  begone: ["(us|we|lets|me|i|can|will|shall) go home"]
  come-along: ["help (me|us) (to )?(dig|carry|pull|push|lift|open|move|get|with)", "($negations|stop|out of|from) ((?!and )\\w+ ){0,2}(com|join|follow|guid|escort|tag)\\w*|stay (here|behind|put|home)"]

# Words for where one digs that name no particular site.
no_site: [here, there, it, earth, soil, dirt, ground, hole, burrow, spot, site, place, digging, dig, that, this, in,
  surveyed, same, tunnel, scrape, down]

traits:
  strong:
    gift: ["strong\\w*|big|burly|tough|power\\w*|sturdy|brawny|muscl\\w*|hefty|large|huge|stocky|fierce|mighty|strength"]
    flaw: ["weak\\w*|small|tiny|little|frail|scrawny|skinny|puny|runt|slight|feeble|delicate"]
  swift:
    gift: ["swift\\w*|quick|quickest|fast\\w*|speed\\w*|nimble|agile|fleet|lithe|spry"]
    flaw: ["slow\\w*|clumsy|lame|sluggish|plodding|stiff|fat|plump|limping"]
  steady:
    gift: ["stead\\w*|calm\\w*|brave\\w*|bold|fearless|courage\\w*|stoic|patient|level ?headed|unflappable|cool|stubborn"]
    flaw: ["nerv\\w*|anxious|timid|jumpy|skittish|scared|fearful|coward\\w*|twitchy|shy|flighty|jittery|panicky"]
  shrewd:
    gift: ["shrewd\\w*|clever\\w*|smart\\w*|cunning|wise|sly|sharp|crafty|wily|bright|intelligent|observant|sneaky|quick ?witted"]
    flaw: ["dim\\w*|foolish|stupid|dumb|naive|gullible|simple|daft|dense|thick|oblivious"]
