# What is done to things, written as in choices.yaml. Which clause is a look or a handling is mostly learned; these
# name the verbs that the labels lump together, and let a plain order ("push gate") work on any reader.

verbs:
  search: ["(looks?|peers?|peeks?|checks?) (under|underneath|beneath|behind|inside|into|in|among)", "search(es)?(?! for)"]
  look: ["x|examines?|(looks?|glances?|gazes?|stares?) (up |down )?(at|into|down|along)|describe|reads?|admires?", "(takes?|has|have) a (quick |little )?(look|glance|peek) at"]
  seek: ["finds?|(looks?|hunts?|casts?) (about |around |round )?for|go(es)? looking for|seeks?( out)?"]
  leave: ["(gets?|climbs?|hops?|jumps?|comes?|crawls?|wriggles?) (back )?(down )?(off( of)?|out of|out from( under| behind)?|down from)|exits?|leaves?(?= (the )?\\w+( \\w+)?$)"]
  jump: ["(jumps?|leaps?|hops?|vaults?|springs?|bounds?) (over|across)(?! to)|jumps?(?= the)"]
  bury: ["bury|buries"]
  plant: ["(plants?|sows?)(?= (the|it|them|an?|some|my|\\w+s)\\b)"]
  hide: ["(hides?|stash(es)?|caches?)(?= (the|it|them|my|(?!in|under|behind|from|among|beneath|inside|and|there|here)\\w+ (in|under|behind))\\b)"]
  drag: ["drags?|hauls?|lugs?"]
  uproot: ["(digs?|pulls?|tugs?) (up|out)"]
  wear: ["wears?|puts? on|puts?(?= .* (on|round|around|over|behind) my (head|neck|back|ears?))"]
  knock: ["(knocks?|taps?|raps?|drums?|bangs?) (on|at)|rings?(?= (the )?bell)"]
  count: ["counts?(?! on)"]
  unlock: ["unlocks?|unlatch(es)?|unbolts?|locks?(?= (the )?(gate|door))"]
  tie: ["(ties?|knots?|fastens?|attach(es)?|wraps?)( up)?"]
  fill: ["fills?( up| in)?"]
  empty: ["empty|empties|pours?( out)?"]
  burn: ["burns?|lights?(?= (the|an?) )|sets? (fire|light) to"]
  wave: ["waves?(?= (the|it|my|an?)\\b)|swings?(?= (the|it)\\b)"]
  mend: ["mends?|fix(es)?|repairs?"]
  scratch: ["(scratch(es)?|paws?|claws?) at"]
  rest: ["(sits?|lies?|leans?|settles?|rests?)( down)? (by|beside|against|near|next to)"]
  wash: ["(wash(es)?|cleans?|rinses?|polish(es)?|wipes?)(?! (my|her|his|our|up))"]
  break: ["breaks?(?! (cover|for|into|free|away|out))|smash(es)?|snaps?(?= the)|destroys?|tears?( up)?(?= the)|crush(es)?"]
  wake: ["wakes?( up)?(?= \\w)|rouses?"]
  cross: ["cross(es)?(?! the (pond|brook|stream|water|ice))|(walks?|go|goes|hops?) (along|over|across)(?= the (plank|bridge|log))"]
  show: ["shows?(?! me)"]
  roll: ["(rolls?|wallows?|rubs? (my|her|him|our)sel(f|ves)) (about |around |over (and over )?)?(in|on|against|through|with)", "(covers?|smears?|coats?) (my|her|him|our)sel(f|ves) (in|with)"]
  throw: ["throws?|toss(es)?|flings?|flicks?|hurls?|chucks?|lobs?"]
  mark: ["chins?(?= (the|it|a))|rubs? (my|her|his) chin (on|along|against|over)|scent.?marks?"]
  follow: ["follows?|tracks?(?= (the|it|them))|traces?(?= (the|it|them))"]
  drink: ["drinks?( from| some| at)?|laps? (at|up)|sips?( from| at)?"]
  eat: ["eats?|nibbles?( on| at)?|munch(es)?( on)?|grazes?( on)?|gobbles?|devours?|tucks? into|feasts? on|stuffs? \\w+( face)? with"]
  gnaw: ["(gnaws?|chews?|bites?|cuts?(?! (across|through|back))|unties?)( on| at| through)?"]
  enter: ["enters?|(gets?|crawls?|squeezes?|hops?|climbs?|go|goes|wades?|jumps?) (in|into|inside|under|behind|through)", "(sits?|lies?|shelters?|ducks?|crouch(es)?|curls? up) (under|behind|inside|in)", "(swims?|paddles?|splash(es)?)( in| across)?|cross(es)?(?= the (pond|brook|stream|water|ice))", "(walks?|steps?) (out )?(on|onto)(?= the)"]
  climb: ["climbs?( up| on| onto)?|(hops?|jumps?|gets?|stands?|sits?) (up )?(on|onto)"]
  drop: ["drops?(?! (flat|low|down|back|into|to|behind))|(puts?|sets?|lays?) down|spits? out|let go of"]
  put: ["leaves?(?= (the|it|them|my|some|an?) .*\\b(at|by|on|in|under|beside|for) )|(puts?|places?|lays?|sets?)(?= (the|an?|it|them|some|\\w+ (in|into|on|under))\\b)"]
  take: ["takes?( hold of)?|seizes?|gets?|grabs?|picks?( up)?|collects?|carry|carries"]
  push: ["(push(es)?|pulls?|shoves?|kicks?|knocks?|tips?|tugs?|turns?)( over| at| on| up)?|opens?|shuts?|closes?|moves?(?= the)|shakes?|lifts?"]
  touch: ["(dips?|dabs?|sticks?|puts?) (a|my|one) (\\w+ )?(paw|foot|toe|nose|whisker) (in|into|on|to)|touch(es)?|pats?|pokes?|prods?|licks?|feels?(?= the)|strokes?|rubs?(?= the)"]
  use: ["uses?"]
  sense: ["(sniffs?|smells?|listens?|search(es)?|stud(y|ies)|inspects?|tastes?|investigates?)( at| to| along| round| around| through| in| under)?"]

# These verbs have no label, or are easily taken for a move or a journey, so their wording settles it.
sure: [roll, throw, mark, follow, uproot]
# These have no label either, but give way to a move.
unlabelled: [leave, jump, bury, plant, hide, drag, show, wear, knock, count, unlock, tie, fill, empty, burn, wave, mend, scratch, rest, put, wash, break, wake, cross]

# Whole lines. Most are a verb with its thing left unsaid.
habits:
  wait: [z]
  sheet: ["score|diagnose|health|hp"]
  climb: ["u|(go |climb )?up|climb"]
  leave: ["d|(go |get |climb |jump |hop |come )?(back )?(down|off|out)|exit|dismount|stand( up)?"]
  enter: ["(go |get )?(in|inside)|enter"]
  drop: ["drop (it|that|all|everything)"]
  roam: ["explore|wander( about| around)?|(look|hop|walk) about"]
  all: ["(get|take|grab|pick up) (all|everything|it all)"]
  compass: ["(go |head |walk |hop )?(n|s|e|w|ne|nw|se|sw|(north|south) ?(east|west)?|east|west|left|right(?<!^right))"]
  magic: ["xyzzy|plugh|plover|frotz( \\w+)?|abracadabra|open sesame"]

# Words that say outright what a scheme is for, by what its sayings mean.
designs:
  lure: ["(lure|lead|draw|entice)s? .*\\b(into|onto|on to|among|towards?|past) the (\\w+ )?(bees?|wasps?|hives?|snare|wire|trap|nett?(ing)?|ice|bog|mud|road|thorns|cattle|cows|dog|fox|badger)", "lure"]
  decoy: ["decoys?|(fake|dummy|pretend) (rabbit|bunny|me)"]
  trail: ["(false|fake) (trail|tracks|scent)|(cover|hide|sweep (out|away)|brush (out|away)|rub out|erase) (my|our|the) (tracks|trail|\\w*prints)"]
  mask: ["(mask|cover|hide|disguise|drown) (up )?(my|our|her|his) (own )?(scent|smell)|so (i|we) (smell|stink) (of|like)|so .* (cant|wont|cannot) (smell|scent|sniff)"]
  camouflage: ["camouflag\\w+|to blend in|(hide|cover|dull) (the|my|her|his) white|so (i|we) look like"]
  noise: ["distraction|diversion|to distract|draws? (its|his|her|their|the \\w+) (eye|attention)|looks? the other way"]
  probe: ["to see (if|whether) (any|some)(thing|one|body)"]
  block: ["(block|plug|stop|seal)( up)? (all )?(the|our|my) (\\w+ )?(holes?|entrances?|gaps?|tunnels?)"]
  bluff: ["(roar|growl|bark|snarl) .*to (scare|frighten)"]
  alarm: ["false alarm|(yell|shout)s? .*(look|behind you)"]
  bait: ["(leave|put|drop|set|lay) .* as bait"]
  abstain: ["leaves? .*\\b(alone|be|uneaten)$|($negations|refuses? to) (\\w+ )?(eat|touch|taste)|eats? nothing"]
  wash: ["(wash|scrub|rinse|wipe)\\w* .*(paws?|feet|mouth|off)"]

phrases:
  my_own: ["^(my|our) "]
  carrying: ["^(i|inv|inventory)$"]
  pronoun: ["^(it|them|that|this|those|these|one|some|one of them)( up| down| again| back)?$"]
  refers: ["it|them"]
  food: ["^(some |any |more )?(food|grazing|(something|anything) (\\w+ )?to (eat|nibble)|a (snack|meal))"]
  drink: ["^(some |any )?(water|(something|anything) to drink|a drink)"]
  cover: ["^(some |any |a )?(good |safe )?(cover|shelter|hiding (place|spot)|(somewhere|place) (\\w+ )?to (hide|shelter))"]
  all_round: ["^(the |this |my |our )?(surroundings|area|place|scene|room|everything|here|around)"]
  everything: ["^(all|everything|something|anything|nothing|none|enough|both|either|neither|few|other|others|same|little|lot)( else)?$"]
  # A deed that has a design in it, and a sentence that is no deed.
  scheming:
    - "(?<=\\w )so (that|as|it|its|he|hes|she|they|the|i|ill|we|nobody|nothing|no one)|in case|trick|fool|fake|pretend"
    - "to (trick|fool|draw|confuse|mislead|scare|frighten|slow|stop|block|trip|buy|break|make (it|him|them|the)|keep (it|him|them|the))"
    - "(make|lead|draw) (it|him|them|the \\w+) \\w+|get (it|him|them|the \\w+) (to|\\w+ed)"
  # What is done to the thing that was come for.
  working: ["one more (pull|tug|shove|heave|bite)", "(?<!to )(pull|tug|eas|slid|wiggl|wriggl|cut|wrench|yank|bit|gnaw|chew|nibbl|push|shov|drag|haul|heav|work|lift|pris|fre|snap|tear|open)(e|s|es|ed|ing)?",
    "follow|try|test|help|save|rescue|explore|search|looks? (in|under)|go (through|down|into|towards?)"]
  creeping: ["(creep|sneak|slip|steal|crawl|slink|tiptoe)\\w*|(hide|crouch) (in|under|behind)"]
  no_verb: ["(the|an?|of|some|my|his|its|our) \\w+"]  # "the empty hutch" is not emptied
  studying: ["search\\w*|look\\w*|stud\\w+|survey\\w*|check\\w*|find|examin\\w+|read"]
  no_place: ["(down|off) the (hill|slope)", "(apple|fire|some|of) ?wood", "(a|nearest|another|empty) (burrow|warren)"]
  no_deed: ["^(so|the|an?|it|its|he|hes|she|they|there|theres|that|this|but (he|it|she|they))"]
  nothing: ["nothing|none|not|dont|wont|never"]
  # Going that is no journey.
  roaming: ["(wander|stroll|amble|potter|mooch|roam|explor)\\w*(?! (on|off|away|home))|(go|walk|hop|circle) a?round|the (other|far) (side|end)$|for a walk"]
  back_to_it: ["(drop|hang|fall|step|lie|sit) back", "go back and(?! (go|head|tell|report|sleep|rest))"]
  keeping_to: ["(keep|stick|stay)(ing)? (close )?to"]
  an_outing: ["go (?!looking)\\w+ing$"]
  any_sign: ["signs?|omens?"]
  # Why it is done is part of doing it.
  purpose: ["(so|to)\\b[^.;:!]*"]
  no_name: ["^(an?|the|some|seven|eight|nine|ten|eleven|twelve)$", "^(what|whats|whatever|who|where)", "^(to|into|onto|in|on|off|out|down|over|from|for|with|by|under|behind|through|inside|at|up|myself|herself|himself)", "^($determiners|$pronouns|$joiners|$being)$"]
  to_carry: ["to (carry|hold|keep|mind|guard|look after|take( home)?)|for safe ?keeping"]
  carry_this: ["^(?P<whom>(\\w+ ){1,2}?)(please |(can|could|will|would) you (please )?)?(carry|hold|mind|look after|hang on ?to) (?!still|on\\b|back|my paw|your|tight)(?P<thing>.+?)( for (me|us))?( please)?$"]
  carried_to: ["(?<!to carry )(?<!to take )(?<!to bring )(home|(?<=to )the \\w+( \\w+)?)$"]
  own_deed: ["i|we|ill|lets|me and"]
  somebody: ["(strangers?|person|somebody|someone|anybody|anyone)$"]
  any_of_it: ["any(thing)?( of (this|it|these|that))?( here)?$"]
  behind_me: ["(behind|around|round|about) (me|us|myself)|over my shoulder"]
  myself: ["^(me|myself|self|herself|himself)$"]
  up: ["up|upwards?|overhead|above"]
  down: ["down|downwards?|underfoot"]
  onto: ["at|in|into|on|onto|to|towards?|with|under|behind|against|over|across|down|by|beside|near"]
  # What follows the name of a thing, and is no part of it.
  after: ["(and|or|then|but|so|to|for|one|each|like|through|across|along|past|towards?|while|until|as|that|which|who|i|ive|we|again|too|now|first|instead|up|down|over|out|off|away|back|here|there|home|without|with|from|at|into|onto|near|by|beside|a (bit|little)|(careful|gent|slow|quick|quiet|close|cautious|soft|happi|greedi|hungri|firm|light|thorough|proper)ly)\\b.*"]
  before: ["^(the|a|an|some|that|this|those|these|my|his|her|their|our|your|its|another|any|\\d+|one|two|three|four|five|six|few|couple|several|own|or|of|all|more|up|at|teh|nearest|best) ", "^(\\w+ )?(bite|nibble|taste|sip|lick) (of|from|at) (?=\\w)", "^(it|him|them)(?= (the|an?|some|my)\\b) "]
