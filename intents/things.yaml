# What is done to things, written as in choices.yaml. Which clause is a look or a handling is mostly learned; these
# name the verbs that the labels lump together, and let a plain order ("push gate") work on any reader.

verbs:
  search: ["(looks?|peers?|peeks?|checks?) (under|underneath|beneath|behind|inside|into|in|among)"]
  look: ["x|examines?|(looks?|glances?|gazes?|stares?) (up |down )?(at|into|down|along)|describe|reads?|admires?", "(takes?|has|have) a (quick |little )?(look|glance|peek) at"]
  seek: ["finds?|(looks?|hunts?|casts?) (about |around |round )?for|go(es)? looking for|seeks?( out)?"]
  leave: ["(gets?|climbs?|hops?|jumps?|comes?|crawls?|wriggles?) (back )?(down )?(off( of)?|out of|out from( under| behind)?|down from)|exits?|leaves?(?= (the )?\\w+( \\w+)?$)"]
  jump: ["(jumps?|leaps?|hops?|vaults?|springs?|bounds?) (over|across)(?! to)|jumps?(?= the)"]
  bury: ["bury|buries"]
  plant: ["(plants?|sows?)(?= (the|it|them|an?|some|my|\\w+s)\\b)"]
  hide: ["(hides?|stash(es)?|caches?)(?= (the|it|them|my|(?!in|under|behind|from|among|beneath|inside|and|there|here)\\w+ (in|under|behind))\\b)"]
  drag: ["drags?|hauls?|lugs?"]
  show: ["shows?(?! me)"]
  roll: ["(rolls?|wallows?|rubs? (my|her|him|our)sel(f|ves)) (about |around |over )?(in|on|against|through|with)", "(covers?|smears?|coats?) (my|her|him|our)sel(f|ves) (in|with)"]
  throw: ["throws?|toss(es)?|flings?|flicks?|hurls?|chucks?|lobs?"]
  mark: ["chins?(?= (the|it|a))|rubs? (my|her|his) chin (on|along|against|over)|scent.?marks?"]
  follow: ["follows?|tracks?(?= (the|it|them))|traces?(?= (the|it|them))"]
  drink: ["drinks?( from| some| at)?|laps? (at|up)|sips?( from| at)?"]
  eat: ["eats?|nibbles?( on| at)?|munch(es)?( on)?|grazes?( on)?|gobbles?|devours?|tucks? into|feasts? on|stuffs? \\w+( face)? with"]
  gnaw: ["(gnaws?|chews?|bites?)( on| at| through)?"]
  enter: ["enters?|(gets?|crawls?|squeezes?|hops?|climbs?|go|goes|wades?|jumps?) (in|into|inside|under|behind|through)", "(sits?|lies?|shelters?|ducks?|crouch(es)?|curls? up) (under|behind|inside|in)", "(swims?|paddles?|splash(es)?)( in| across)?", "(walks?|steps?) (out )?(on|onto)(?= the)"]
  climb: ["climbs?( up| on| onto)?|(hops?|jumps?|gets?|stands?|sits?) (up )?(on|onto)"]
  drop: ["drops?|(puts?|sets?|lays?) down|spits? out|let go of|(puts?|places?|lays?)(?= (the|an?|it|them|some|\\w+ (in|into|on|under))\\b)"]
  take: ["takes?|gets?|grabs?|picks?( up)?|collects?|carry|carries"]
  push: ["(push(es)?|pulls?|shoves?|kicks?|knocks?|tips?|tugs?|turns?)( over| at| on| up)?|opens?|shuts?|closes?|moves?(?= the)|breaks?|shakes?|lifts?"]
  touch: ["touch(es)?|pats?|pokes?|prods?|licks?"]
  use: ["uses?"]
  sense: ["(sniffs?|smells?|listens?|search(es)?|stud(y|ies)|inspects?|tastes?|investigates?)( at| to| along| round| around| through| in| under)?"]

# These verbs have no label, or are easily taken for a move or a journey, so their wording settles it.
sure: [roll, throw, mark, follow]
# These have no label either, but give way to a move.
unlabelled: [leave, jump, bury, plant, hide, drag, show]

# Whole lines. Most are a verb with its thing left unsaid.
habits:
  wait: [z]
  sheet: ["diagnose|health|hp"]
  climb: ["u|(go |climb )?up|climb"]
  leave: ["d|(go |get |climb |jump |hop |come )?(back )?(down|off|out)|exit|dismount|stand( up)?"]
  enter: ["(go |get )?(in|inside)|enter"]
  drop: ["drop (it|that|all|everything)"]
  all: ["(get|take|grab|pick up) (all|everything|it all)"]
  compass: ["(go |head |walk |hop )?(n|s|e|w|ne|nw|se|sw|(north|south) ?(east|west)?|east|west|left|right(?<!^right))"]
  magic: ["xyzzy|plugh|plover|frotz( \\w+)?|abracadabra|open sesame"]

phrases:
  carrying: ["^(i|inv|inventory)$"]
  pronoun: ["^(it|them|that|this|those|these|one|some|one of them)( up| down| again| back)?$"]
  refers: ["it|them"]
  food: ["^(some |any |more )?(food|grazing|(something|anything) (\\w+ )?to (eat|nibble)|a (snack|meal))"]
  drink: ["^(some |any )?(water|(something|anything) to drink|a drink)"]
  cover: ["^(some |any |a )?(good |safe )?(cover|shelter|hiding (place|spot)|(somewhere|place) (\\w+ )?to (hide|shelter))"]
  all_round: ["^(the |this |my |our )?(surroundings|area|place|scene|room|everything|here|around)"]
  everything: ["^(all|everything|something|anything|nothing|none|enough|both|either|neither|few|other|others|same|little|lot)( else)?$"]
  any_sign: ["signs?|omens?"]
  # Why it is done is part of doing it.
  purpose: ["(so|to)\\b[^.;:!]*"]
  no_name: ["^(an?|the|some)$", "^(to|into|onto|in|on|off|out|down|over|from|for|with|by|under|behind|through|inside|at|up|myself|herself|himself)", "^($determiners|$pronouns|$joiners|$being)$"]
  homeward: ["(?<!to carry )(?<!to take )(?<!to bring )home$"]
  somebody: ["(strangers?|person|somebody|someone|anybody|anyone)$"]
  myself: ["^(me|myself|self|herself|himself)$"]
  up: ["up|upwards?|overhead|above"]
  down: ["down|downwards?|underfoot"]
  onto: ["at|in|into|on|onto|to|towards?|with|under|behind|against|over|across|down"]
  # What follows the name of a thing, and is no part of it.
  after: ["(and|then|but|so|to|for|while|until|as|that|which|who|i|ive|we|again|too|now|first|instead|up|down|over|out|off|away|back|here|there|home|without|with|from|at|into|onto|near|by|beside|a (bit|little)|(careful|gent|slow|quick|quiet|close|cautious|soft|happi|greedi|hungri|firm|light|thorough|proper)ly)\\b.*"]
  before: ["^(the|a|an|some|that|this|those|these|my|his|her|their|our|your|its|another|any|one|two|three|of|all|more|up|at|teh|nearest|best) ", "^(it|him|them)(?= (the|an?|some|my)\\b) "]
