# The grammar of what a rabbit does: its verbs by family, and how a purpose is put. Phrases are written as in choices.yaml.

# The first family to list a verb has it.
verbs:
  # These work on a thing, and are ruled on by tables/rulings.yaml.
  fetch: [take, cup, grab, pick, gather, fetch, collect, pluck, scoop, snatch, seize, get, harvest, pocket, steal, pinch, nick, forage, retrieve, salvage,
    choose, select, carry, hold, bring, keep, save, uproot, catch, fish, extract, remove, find]
  make: [make, mix, stir, knead, twine, sculpt, build, weave, plait, braid, fashion, craft, shape, construct, rig, knit, twist, fold, form, mould, mold, create, assemble, improvise,
    bundle, carve, whittle, erect, devise, prepare]
  place: [put, dangle, suspend, stow, store, station, ferry, transfer, transport, steer, angle, aim, tether, lay, set, place, prop, rearrange, lean, hang, wedge, stick, leave, drop, balance, tuck, slot, insert, position, arrange, rest, lodge, stand, plant,
    slip, slide, hook, drape, perch, lower, return, replace, replant, swap, deposit, dump, anchor, pin, weigh, float, sail, launch]
  heap: [pile, heap, stack, mound, bank, line, pad, bed, cushion]
  scatter: [scatter, sprinkle, strew, spread, spill, pour, sow, drip, dribble, trickle, crumble]
  stop: [block, plug, stuff, pack, fill, seal, barricade, jam, stop, dam, bung, cram, wall, patch, clog, caulk]
  shut: [shut, close]
  prop: [brace, shore, reinforce, strengthen, support]
  turn: [turn, flip, upend, overturn, rummage, sift, sort]
  shake: [shake, rock, jostle]
  cover: [cover, smother, muffle, shield, shelter, bury, hide, conceal, camouflage, disguise, screen, roof, thatch, shade, stash, cache, mask]
  bind: [wrap, tie, bind, fasten, knot, loop, wind, attach, lash, thread, tangle, strap]
  coat: [smear, rub, plaster, daub, coat, paint, dab, slather, cake, smudge, dust, grease]
  wet: [soak, dip, rinse, wet, dampen, moisten, dunk, water, drench, douse, sponge]
  clean: [clean, scour, freshen, renew, muck, wash, wipe, scrub, sweep, tidy, brush, dry, polish, change, air, mop, rake, smooth]
  clear: [bail, empty, drain, erase, scuff]
  open: [open, unroll, unfold, unwind, unravel, unhook, unfasten, unearth, expose, melt, thaw, pierce, bore, lengthen, widen, clear, unblock, loosen, uncover, enlarge, unplug, unwrap, undo, untie, untangle, unpick, free, part, deepen, hollow, release]
  break: [break, chip, hack, pound, shatter, slice, gouge, tatter, smash, snap, crush, crack, split, shred, destroy, wreck, trample, flatten, mash, grind, squash, bend, stomp, dismantle, squeeze, wring]
  mark: [scratch, draw, mark, scrape, score, trace, notch, chin, sketch]
  mend: [mend, sharpen, fix, repair, rebuild, firm, tamp, pat, tread, straighten, tighten, secure]
  throw: [throw, toss, fling, flick, hurl, chuck, lob, skim, spit, bowl]
  probe: [poke, prod, test, measure, probe, feel, touch, jab, wiggle, jiggle, compare, match, try, weigh]
  sound: [bang, tap, rattle, drum, ring, thump, stamp, beat, clatter, rap, hammer, rustle, wave, waggle, flap, swing]
  give: [give, offer, hand, pass, present, feed, share, lend, show]
  # What these come to depends on the words that follow. See `turns`.
  pull: [herd, shepherd, usher, pull, drag, haul, lug, tow, tug, yank, tear, rip, bite, nip, peel, strip, cut, gnaw, chew, snip, wrench, tease, work, ease, trim]
  push: [push, kick, knock, shove, roll, nudge, tip, lever, prise, pry, heave, lift, move, nose, topple, tilt, butt, shift, press,
    force, barge, cuff, tackle, ram, raise, hoist, bump, dislodge, hit, whack, bash, strike, send, swat, tumble, shoulder, use]
  # These need no thing.
  tend: [lick, groom, bandage, nurse, tend, treat, dress, splint, soothe, warm, massage, comb]
  fond: [hug, nuzzle, cuddle, snuggle, stroke, kiss, comfort, embrace, huddle, nestle, cradle, boop]
  play: [splash, tickle, dance, binky, frolic, prance, skip, spin, somersault, tag, juggle, twirl, caper, bounce, romp, wrestle]
  sign: [nod, bow, wink, smile, grin, shrug, point, beckon, signal, gesture, frown, glare, sigh, laugh, giggle, blush, salute, twitch, puff, bare, pretend, act, mimic, imitate]
  still: [sit, lie, crouch, settle, curl, stretch, yawn, pause, stay, remain, bask, kneel, breathe, linger, flop, sprawl, guard, position, station]
  step: [hop, step, edge, circle, skirt, pace, wade, tiptoe, shuffle, backtrack, back, retrace, stroll, wander, scramble, clamber, duck, crawl, reach, lope, trot, inch, sidle, approach]
  # No rabbit can.
  fire: [light, burn, ignite, cook, boil, roast, bake, smoke]
  letters: [write, spell, type, phone, text, email, telephone]
  wings: [fly, soar, hover, levitate, teleport, vanish, cast, conjure, transform, summon]
  hands: [shoot, drive, sew, saw, nail, screw, unscrew, stab, buy, pay]
  # These are for other recognisers, and only tell where a clause begins.
  other: [go, head, walk, run, dash, bolt, race, sprint, flee, rush, hurry, sneak, creep, dig, tunnel, burrow, sniff, smell, listen, look, watch, search, examine,
    inspect, study, check, survey, scan, peer, peek, see, wait, sleep, nap, doze, relax, say, tell, ask, shout, call, whisper, explain, warn, promise, thank, beg, talk,
    speak, want, mean, know, persuade, convince, greet, yell, cry, sing, hum, eat, drink, lap, sip, nibble, graze, taste, climb, jump, leap, swim, cross, enter, follow, lead, chase, attack, fight,
    help, let, count, freeze, struggle, think, hope, wonder, decide, remember, come, travel, separate, continue, dive, play, apologise, apologize, announce, suggest, order,
    invite, admit, mention, remind, urge, assure, reassure, agree, refuse, accept, zigzag, dart, slink, wriggle, squirm, ride, scout, lure, distract, trick, taunt]

# A step with one of these is said, and not done.
speaking: [say, tell, ask, shout, call, whisper, explain, warn, promise, thank, beg, talk, speak, persuade, convince, greet, yell, apologise, apologize, announce, suggest,
  order, invite, admit, mention, remind, urge, assure, reassure, agree, accept, press, get, send, let, see, want, know, like, think, hope, wonder, decide, remember, care, mean, have]

# The families of work that may be told as what one is doing meanwhile.
wrought: [fetch, make, heap, scatter, stop, cover, coat, clean, open, break, mend, pull, push, place, fell]
# These only take notice of a thing, or try it.
attending: [look, watch, listen, sniff, smell, search, examine, inspect, study, check, survey, scan, peer, peek, see, count, eat, drink, lap, sip, nibble, graze, taste, lick, wave, refuse, think]
# The tables that answer verbs of the last family, when no other recogniser has.
otherwise:
  taste: [taste, lap, sip, eat, nibble, graze, drink]
  doze: [sleep, nap, doze, relax]
  wait: [wait]
  watch: [watch, look, peer, peek, scan, listen, sniff, smell, check]
  step: [turn, return, squeeze, slip, slide, go, head, walk, creep, sneak, slink, enter, cross, come, wriggle, squirm, climb, continue]
  spring: [run, dash, race, sprint, rush, hurry, jump, leap, dart, zigzag, chase, practise, practice]
  follow: [follow]
  sing: [sing, hum]
  still: [bend, stand, lie, lean, rest, keep, hold, flatten, stop, hide, lay, tuck, lower]

# Verbs that only ever say what a deed is for.
aims: [be, have, do, prevent, protect, ward, deter, scare, frighten, confuse, fool, slow, trip, trap, cheer, calm, cool, heal, cure, prove, learn, discover, tempt, attract,
  divert, muffle, deaden, support, steady, shelter, shield, wake, amuse, impress, please, honour, honor, celebrate, guide, mislead, startle, alert, kill, win, reduce, avoid,
  ensure, bait, know, judge, gauge, bribe, trade, appease, serve, stem, direct, channel, grow, stanch, staunch, numb, quiet, hush, lighten, bridge, wear]

# A purpose that opens with one of these is something that the deed can be said to do. Any other is only said back.
effects: [keep, stop, block, make, hide, hold, cover, mark, mask, catch, slow, protect, prevent, deter, ward, scare, frighten, confuse, fool, trip, trap, calm, cool, warm,
  ease, soothe, heal, tempt, attract, divert, muffle, deaden, support, steady, shelter, shield, wake, guide, mislead, startle, alert, reduce, bait, stem, channel, stanch,
  staunch, numb, quiet, lighten, bridge, lure, distract, draw, disguise, soften, cushion, plug, seal, prop, wedge, spoil, loosen, widen, dry, clean, help, let, give]
rough: [knock, barge, shove, jostle, cuff, tackle, kick, bite, hit, whack, bash, strike, swat, butt, pin, slap, punch, trip, elbow]
# A verb of the first family, followed by one of the words, is of the second. The first row to fit counts.
turns:
  - [stop place fetch, open ajar, prop]
  - [pull push, open apart aside, open]
  - [pull push, shut closed, shut]
  - [turn, over up, turn]
  - [turn, into onto against to towards round, place]
  - [shake, off out from, fell]
  - [bind, in, wrap]
  - [pull, into onto across against under behind to towards, place]
  - [pull break, off from out up loose free, fetch]
  - [push probe, off loose free out, fell]
  - [pull push, into onto over across against under beneath behind to towards toward in on beside between along round around inside, place]
  - [push, through, place]
  - [pull, through, break]
  - [push pull, down, fell]
  - [push, up, place]
  - [fetch, to into onto across over under, place]
  - [coat, out away, clear]
  - [break, into onto over, scatter]
  - [clean, out away, clear]
  - [mark, off from, fetch]
  - [mark, over into onto, place]

# Families and verbs that would do as well as each other, for an adventure's way.
work:
  undoing: [fetch, turn, shake, fell, push, pull, break, open, clear, throw, use, dig, tunnel, drag, haul, carry, roll, nose]
  building: [place, wrap, shut, prop, heap, stop, cover, make, mend, bind, coat, use]
  cleaning: [clean, clear, wet, heap, replace, swap, drag]
  slight: [mark, probe, sound, scatter]
  passing: [cross, swim, jump, leap, dive, climb, enter, go, wade, hop, step, creep, sneak, crawl, run, bolt, dash, wriggle, follow, walk]
  eating: [lap, sip, eat, drink, nibble, taste, graze, bite]
  giving: [give, bring, lay, leave, put, drop]
  herding: [herding]
  kindly: [tend, fond, play, sign, still]

# What a family comes to when it is done to somebody.
to_somebody:
  herd: [place, fetch, heap, pull]
  tend: [clean, wet, mend]
  coat: [coat]
  rouse: [probe, push, shake, fell, throw, sound, turn]
  tuck: [cover, bind]

# To give something one of these is to do it.
strokes: [thump, bang, knock, whack, rattle, shove, push, kick, tug, pull, nudge, poke, prod, shake, lick, hug, nuzzle, cuddle, kiss, nod, wink, pat, wash, wipe, scratch, nip, bite, tap, yank, heave, smile, squeeze]

# A question about a deed that has only these words besides the deed's own asks whether it was done.
results: [did, does, do, has, is, are, will, it, now, still, work, fall, come, hold, stay, land, fit, help, done, manage, succeed, enough, there, really, block, shut]

take_in_and_on: [fill, put, tuck, rub, press, push, pull, tug, tap, drum, bang, stamp, tread, bring, drag, kick, wall, block, gnaw, chew, bite, knock]
# A thing that is put so is on somebody, and a rabbit that goes so is inside something.
worn: ["on", onto, round, around, over, behind]
inward: [in, into, inside, under, underneath, beneath, behind]
# Families and verbs that there is time for, with a hunter close.
quick: [throw, sound, sign, still, step, kick, drop, knock]
# Kinds that can be dragged, but not carried.
bulky: [log, vessel, box, bale, tool, post, furniture, rock]

# Whatever these are done to is a thing, though its name is not known.
never_figurative: [gather, fetch, collect, pluck, scoop, grab, weave, plait, build, fashion, wedge, prop, stuff, plug, smear, rub, soak, wrap, tie, bury, gnaw, chew, nose,
  shove, drag, haul, prise, lever, peel, scatter, unroll, kick, poke, prod, wash, scrub, pile, heap, stack, tug, yank]

particles: [up, down, "off", out, over, away, back, aside, apart, together, loose, free, open, ajar, shut, closed, flat, about, around, round, along, in, "on", through, across, home, upright, clean, dry]
prepositions: [in, into, inside, "on", onto, upon, over, under, underneath, beneath, behind, against, across, along, around, round, through, between, beside, by, near, next, at, to,
  towards, toward, from, "off", out, up, down, with, using, among, above, below, outside, past, like, where, until, without, before, after, while, for, as]

# Kinds of thing that are not to be had just anywhere.
scarce: [marvel, snow, ice, fire, vegetable, root vegetable, scraps, poison, fish, bale, stream]
# Kinds that no rabbit shifts.
immovable: [building, machine, livestock, sky, afar, road, slope]
# Likewise, by their nouns.
fixed: [wall, tree, oak, yew, elder, trunk, boulder, bridge, fence, hedge, pond, river, brook, stream, gate, trough, gravestone, field, warren, burrow]

phrases:
  subject: ["(?:(?:[\\w']+,? ){1,3}and )?(?:i|we)|me and \\w+|(?:the )?(?:two|three|four|both|all) of us|let'?s"]
  # Between the subject and the verb.
  leading: ["\\w{3,}(?<!app)(?<!rep)(?<!supp)(?<!ral)ly|(?:make|let) myself(?= (?!(?:an?|some|the|as|small|big\\w*|comfortable|at|down|in|into|out|be|look)\\b))|(?:force|bring) myself to|only|still|even|then|just|also|now|first|all|both|each|next|quick|will|(?:try|attempt|decide|start|begin|proceed|manage|want|would like|am going|are going|do my best) (?:to|and)|wanna|gonna|go and|go(?= (?:get|fetch|grab|pick|find)\\b)"]
  about_to: ["(?<!that I)(?:(?<=\\bI)|(?<=\\bwe))(?:'ll|'d like to|'?m going to|'re going to|'?m gonna)|(?<=^i)ll"]
  aside: [",(?: and| but| though| although| while| which| then)? (?:[\\w']+ ){1,4}(?:is|are|was|were|I)\\b.*|, (?:and|but|though|although|while|which|close|careful|not|too|half|glad|as|like|with my|(?:a little|all|very|suddenly|rather) \\w+|\\w{3,}ing(?<!thing)|\\w+ now$|\\w+$)\\b.*"]
  refraining: ["^leave .*(alone|be|where)|^(keep|stay|steer) (well )?(clear|away)", "^(avoid|ignore|refuse (the|a|an|to|it|them))", "^(dont|do not|wont|refuse to) (touch|eat|take|drink|go near|disturb|pick)"]
  a_foretaste: ["^(dip|put|stick) (a|one|my) (paw|toe|foot|nose)", "looking for"]
  another_deed: ["^(keep|hold|warm|dry|clean|hide|calm|steady|shelter) (watch|guard|still|up|down|in|$)", "while|and (then|you)|^(give|help|let) (to|it to)"]
  a_message: ["^(show|tell|signal|let) (\\w+ ){0,2}(that |respect|i |im |we |(know|see) )", "^show (respect|\\w+ness)", "^(he|she|they|\\w+) (can see|sees|knows|will know|understands) (that )?(i|im|we)"]
  of_another: ["him|his|her"]
  presenting: ["in front of|at \\w+ (feet|paws)"]
  signing: ["^(catch|meet|hold) \\w+ (eye|gaze)|^(jerk|tilt|cock|dip|bow|shake|flick|flatten|lower|raise) my (head|ears?|tail)(?! (until|to get|dry))"]
  a_wound: ["wounds?|cuts?|sores?|gash|bite"]
  a_few_hops: ["^(take|go|hop|walk|move) (a|one|two|three|a few|a couple of) (\\w+ )?(hops?|steps?|paces?)"]
  not_doing: ["^(can|dont|cant|cannot|wont|couldnt|didnt|am|was|have|had|feel|could|would|should|must|never|neither|might|envy|hate|love|miss|wish|dread|fear|doubt|suppose|believe|regret|pity|realise|understand|forget|worry|keep \\w+ing (to|about|of))"]
  cut_short: ["(as|even|only|not|the|an?|of|and)$"]
  homeward: ["home\\w*|back|warren|on to|onwards?"]
  a_knock: ["^knock (on|at)"]
  finding_out: ["^(see|hear|feel|test|check|find out|learn|judge|gauge|discover) (if|whether|how|what|who|which|where)|^test"]
  stinging: ["(bees?|wasps?|hornets?) nest|(bee)?hives?|nest of (bees|wasps|hornets)"]
  searching_for: ["(search|look|hunt|sniff|check|scan|root|nose|listen|forage|cast|rummage|examin|inspect|stud)\\w* .*?\\bfor (?P<what>.+)"]
  signs_of: ["(any |a |the |some |more )?(signs?|traces?|tracks|marks|smell|scent|sound) (of|that)"]
  anything: ["^(any|some)(thing|where|one|body)|^(\\w+ ){0,2}(clues?|evidence|ways?|it|them|him|her|a (while|moment|bit|time|long)|what\\w*|where|how|answers?)"]
  a_burrow: ["burrow|den|scrape|shelter|tunnel|run|nest|warren|home|chamber|hide|sleep|bolt ?hole|room"]
  what_cost: ["^(?:$lead_ins )*(and |so )?(what|whats) (is |was |does |did |will )?(the |that |it |this )(cost|price|catch|drawback)( me| us)?$|^(at )?what (cost|price)$"]
  feeler: ["^(run|put|press|dip|stick|lay|rub|push|poke|dab|slide|plunge|thrust|bury|shove) (my|a|one) (\\w+ )?(paws?|foot|toes?|nose|whiskers?|chin|claws?)$"]
  addressed: ["you|your|youre"]
  minding_others: ["the others|everyone|everybody|(nobody|no one) (\\w+ )?(falls|gets|is|strays)"]
  calming: ["calm (down|myself)|settle my nerves|get my breath back"]
  at_large: ["^(\\w+ ){0,6}((keep|stand) (a )?(watch|guard|look ?out)|(listen|look|sniff|watch|scan)( (hard|carefully|closely|about|around|round|the (air|wind|sky)|for (danger|trouble)))*|ear to the ground|pay attention)$"]
  dangling: ["(in|on|with|under|from)$", "^(carry|take|keep|eat|use|bring|give) (to|home|back|with|later|as|for)"]
  able: ["^(\\w+ ){1,4}(can|cant|cannot|wont)"]
  "off": ["off|from|out of"]
  a_direction: ["north|south|east|west|left|right|ahead|back|behind|(up|down)(stream|hill|wind)"]
  turning_over: ["^(flip|upend|overturn|rummage|sift)|over"]
  chuckle: ["lol|(?:ha|he){2,}h?|lmao|xd"]
  hailing: ["^(shout|yell|call|whistle) (into|down the|up the)"]
  own_fur: ["^my (own )?fur$"]
  hereabouts: ["^turn (a?round|about)$", "^(back(track)?|retrace|go back|step back)\\b.*(\\w+ (hops?|lengths?|paces?)|a (little|bit))", "^back (\\w+ly )?(away|off|out)", "^(go|walk|hop|head|come) (back |over |down |up )*to (the others|everyone|the rest|them)\\b(?! (at|in|on))"]
  about_the_warren: ["^(go|head|hop|return|come|walk|climb|creep) (back |up |down |off )*(outside|inside|out$|in$|deeper|underground|above ground|below|(to|into) (my (own )?(burrow|scrape|bed|nest)|the (surface|open air)|bed))"]
  going_up: ["outside|out$|surface|open air|above ground"]
  several: ["^(all )?(the )?(\\w+ )?(kits|babies|ones|others|everyone|everybody)$"]
  in_the_mouth: ["teeth|mouth|jaws"]
  scenting: ["^(lay|leave|put|rub|spread) (down )?(my|our) (own )?(scent|smell)"]
  opening: ["$lead_ins|then|so|and|but|now|\\w{3,}ly"]
  # A subject after one of these does nothing now.
  subordinate: ["(?:if|when|whenever|before|after|while|whilst|as|because|since|that|what|where|how|why|until|unless|think|hope|wish|once|like|whether|though|although|can|could|should|shall|may|do|did|would|will|time|way|thing|said|say|says|so(?<=\\w so)(?<!, so)) $"]
  # Words that look like a verb and its thing, and are neither.
  idiom:
    - "(take|get|have) (an? |another |one |some |my |our )?(\\w+ )?(look|peek|glance|sniff|breath|breather|rest|nap|moment|break|step|turn|watch|cover|shelter|time|lead|chance|risk|stock|care|charge|heart|bearings|sleep|bite|nibble|sip|drink|leave|seat|jump|leap|run|dip|bath|bow|stand|guess|stroll|walk|hop|swim|path|road|way|route|option|deal|offer|blame|scar|hit|note|word|side)"
    - "get (up|down|out|in|into|inside|on|onto|off|away|back|to|going|moving|ready|closer|close|near|under|behind|between|through|past|over|across|home|rid|lost|\\w+( \\w+)? to \\w+)"
    - "make (for|my way|our way|a (run|dash|break|bolt|deal|promise|plan|note|speech|joke|face|noise|sound|wish|vow|fuss|point|move|start|offer|bargain|distraction|diversion)|sure|friends|up|peace|amends|it|off|haste|myself|ourselves|him|her|them|every\\w+|camp)"
    - "give \\w+( \\w+)? an? (\\w+ )?(look|glance|wide berth|chance|moment)"
    - "press (him|her|them|the \\w+|\\w+)( (for|to|about|on it|harder|again|gently)\\b| $)|break it to|take (it|things) (easy|slow\\w*|that|upon|back|in)|(take|pick|choose) (the )?(other|first|second|third|last|rest)( \\w+)? $|spit it out"
    - "take on|(toss|flip) a coin|\\w+ (my|her|his) (strong|swift|steady|shrewd|stats?|panic|move)"
    - "work (down|along|up) (the|this) (row|line|hedge|bank|field)|return (to|home)|(bend|stoop|lean) (down|over|low|closer?|forward)"
    - "keep|hold (my|our|still|on|back|\\w+ly|very|tight|the line)|set (off|out|about|to)|(push|press|carry|move) (on|ahead|forward|onwards?|past|closer|away|along|quietly|slowly)"
    - "(give|pass) (up|in|chase|thanks|the time|my word|by|through)|leave .*\\b(alone|be|where (it is|they are))|leave (them|him|her) to|make the (best|most)|leave (?!(half|the|an?|some|my|it|them|\\w+s) ?.*\\b(at|by|on|in|under|beside|for|near|outside|behind|along|across|as|where|next|to|so)\\b)"
    - "(turn|roll) (back|round|around|to|towards?|tail|left|right|in|on|about|over $|myself|\\d|an? \\d|for|dice|the dice)|pick (a fight|my way|our way|up the (scent|trail|pace))|break (cover|for|into|free|away|out|the news)"
    - "(stand|lie|lean|rest|slip|slide|drop|hide|squeeze|press|flatten|wedge|tuck|line|bed|stop|close|work|back|feel|cut|fall|hang|stick) (up |down )?($|(my|our)sel\\w+|my way|our way|and|still|guard|watch|ground|my ground|firm|low|flat|back|close|together|there|here|in|into|on|under|behind|against|through|between|beside|by|near|next|at|to|with|among|inside|past|away|out $|across|for|like|very|\\w+ly)"
    - "(catch|find) (up|out|my breath|a way|him|her|them|some\\w+)|change (my|our|the subject)|save (the game|him|her|them)|draw (it|him|her|them|the \\w+) (off|away)|try (it |that )?(again|to|my|once more)|pay attention|light out|fly at|drive (it|him|her|them|the \\w+) (off|away)|cast about|show (me|us)|act|use (my|our) (move|hold)"
  # What Innovate is for: a contraption, or a deed that is said to be new.
  novel: ["no rabbit|never (been|before)|invent\\w*|innovat\\w+|first rabbit|new move|raft|boat|sledge|sled|catapult|glider|parachute|pulley|seesaw|stilts|ride|contraption|bridge"]
  a_craft: ["(as|like|make|build|into) an? (\\w+ )?(raft|boat|sledge|sled|catapult|glider|parachute)"]
  manner: ["(?:very |really |as )?\\w{3,}(?<!bel)(?<!hol)(?<!jel)(?<!fami)(?<!ear)(?<!woo)(?<!wool)(?<!prick)(?<!smel)(?<!cur)(?<!love)(?<!crumb)(?<!wobb)ly|a (?:little )?bit(?! of)|a little$|an? (?:few|couple of) (?:hops|lengths|inches|feet|steps)|(?:higher|further|closer|nearer)(?= (?:up|down|in|to|off|away)\\b|$)|again|afresh|twice|once more|\\w+ times|too|first|as well|(?:far|well|a (?:long|good|little) way) (?:off|away)|off(?= (?:into|to|towards))|as \\w+ as (?:I|we) (?:can|dare)|one at a time|instead|in turn|(?<=\\w )(?:my|our)sel(?:f|ves)$"]
  own: ["^(my|our) (own )?(\\w+ ){0,2}(fur|coats?|faces?|noses?|ears?|paws?|feet|foot|legs?|backs?|heads?|necks?|tail|whiskers|body|chest|belly|mouth|teeth|eyes?|tongue|chin|cheeks|shoulders?|sides?|flanks?|claws?|weight|wounds?|cuts?|scent|might|strength)$", "^(my|our)sel(f|ves)$", "^(me|us|(both|all) of us)$"]
  others: ["^(the |all the |all |a couple of |a few |some )?(\\w+ )?(kits?|babies|babys|little ones?|(sick|young|small\\w*|weak\\w*|tired) ones?|others|sleepers|patients|followers|helpers|volunteers|friends|rabbits|sentries|does|bucks|everyone|everybody)$"]
  hurt: ["wound\\w*|cuts?|sore|hurt|injur\\w+|bleed\\w*|blood|bandage|splint|poultice|broken (\\w+ )?(leg|paw|foot|claws?)|thorn (out of|from)|bite mark|gash|fever\\w*|limp\\w*|swollen"]
  # A thing that is called one of these is not the one that is here by another name.
  contrast: ["top|upper|high(er|est)?|low(er|est)?|bottom|other|another|new|next|far|fresh|clean|dry|spare|empty|different"]
  # Between the verb and whoever is gone to.
  making_for: ["^(?:go|head|return|walk|hurry|travel|run|hop|trot|set (?:off|out)|make (?:my|our) way|get)(?: (?:back|off|over|on|straight|up|down|out|round|along|all the way))* (?:to (?:see|find|visit|meet)|and (?:see|find|visit)|to|towards?|find|see|visit)(?: (?:the place )?where)?"]
  whereabouts: ["(?:i|we) (?:left|met|saw|found|put|hid|buried|dropped)|(?:is|are|was|were|lives?|lived)\\b.*"]
  # With no danger about, these make a move of going quietly, of running, or of standing fast.
  sneak: ["sneak\\w*|unseen|unnoticed|without (being|any\\w+|\\w+ (see|notic|hear)\\w+|wak\\w+|a sound)|(nobody|no one|nothing|cant|wont|doesnt|dont) (\\w+ )?(sees?|hears?|notices?|spots?)|hid(e|ing)|stealth\\w*|past (the|him|her|them|it)|spy|eavesdrop|steal"]
  bolt: ["run\\w*|bolt\\w*|flee|dash|sprint|flat out|as fast as|leg it|escape"]
  resist-panic: ["panic|fear|afraid|scared|terrif\\w+|nerves?|courage|brave\\w*|steel|trembl\\w+|heart|force myself|make myself go|dare|even though|despite"]
  denial: ["$negations|nobody|nothing|no one|none"]
  too_much: ["kills?|dies?|dead|drowns?|wins?|cures?|cured|for ?ever|never again|solves?|explodes?|destroys?"]

# How a purpose is put. What follows the match is said back in the table of that name.
forms:
  in-case: ["(?:just )?in case\\b"]
  so: ["so that|so(?! (?:many|much|far|hard|fast|very|as|long|high|\\w+ly)\\b)|that way|in the hope that|hoping(?! to)(?: that)?"]
  to: ["in order to|so as to|hoping to|trying to|meaning to|(?<!not )(?<!pretend )(?<!used )(?<!have )(?<!has )(?<!had )(?<!going )(?<!need )(?<!likes )(?<!liked )(?<!how )(?<!able )(?<!learn )(?<!offer )(?<!refuse )(?<!forget )(?<!seem )(?<!takes )to"]
  as: ["(?:to (?:use|serve|act) )?as(?= (?:an?|some|my|our|bait|proof|evidence|bedding|cover|food|medicine|payment|thanks)\\b)|to use (?:for|as)"]
  for: ["(?<!ing )(?<!wait )(?<!look )(?<!head )for(?! (?:each|every|it|that|this|(?:us|me|him|her|them) (?:out|from|with|in)|a (?:look|rest|drink|change|while|bit|moment|minute|long)|now|ages|hours|all I))"]
  against: ["against(?= (?:the )?(?:cold|wind|rain|wet|damp|stings?|bees|wasps|fleas|flies|frost|draughts?|sun|heat|smell|smoke|fumes|snow|weather)\\b)"]
  because: ["because|since|so as not to|as (?:though|if)"]

# What a purpose is about, where that has an answer of its own. The first to fit counts.
topics:
  beneath: ["(see|check|find out|look) (if |whether )?(what|whats|anything|something|theres).* (under|underneath|beneath|behind|inside|hid\\w+|in it|in there)", "look (under|underneath|behind|inside)"]
  depth: ["how (deep|far (down|in|back))|the depth"]
  fit: ["how (wide|narrow)|(if|whether) (i|we|it|a rabbit) (\\w+ )?fits?"]
  firm: ["(see|test|check|sure|find out).* (holds?|bears?|takes? (my|our)|safe|solid|firm|steady|strong|loose|moves?)"]
  flow: ["which way .*(flow|go|run|drift|blow|mov)\\w*"]
  feel: ["how (cold|warm|hot|wet|dry|soft|hard|sharp|damp)|what it feels like|(if|whether) (it|its|they|theyre) (is |are )?(still )?(cold|warm|hot|wet|dry|damp)"]
  speed: ["how (fast|quick\\w*|strong) the (current|water|stream|brook|river)"]
  sound: ["(if|whether) (it|its|they|theyre) (is |are )?(still )?(good|ripe|fresh|sound|all right|ok)"]
  telltale: ["(see|tell|know|find out|show|check|learn) (later |tomorrow )?(if|whether|who|when|what) .*(ris\\w+|comes?|came|been|pass\\w*|goes|went|uses?|steps?|walks?|visits?|tak\\w+|steal\\w*|disturb\\w*|falls?|grow\\w*|changes?|leaves)", "(catch|show|take|leave)s? .*(prints|tracks|footprints)"]
  alarm: ["(hear|warn|wake|alert)s? .*(if|when|coming|comes)|an? (alarm|tripwire|early warning)"]
  learn: ["^(see|find out|check|test|learn|discover) (if|whether|how|what|who|which|where)"]
  thought: ["^(work|figure|puzzle) out|^think|^help (me|us) (think|remember)"]
  way: ["find (it|(the|our|my|their|his|her) way|us|me|the (spot|place))|(others|they|he|she|\\w+) can follow|an? (marker|sign|landmark|signpost)|mark (the|our|my|where)|which way we|where we (went|are|have)|get lost"]
  air: ["let (some |the |a little |more )?(fresh )?air|can breathe|ventilat\\w+"]
  warm: ["(keep|get|stay|be|is|are)s? (\\w+ ){0,3}warm(er)?|warmth"]
  draught: ["(keep|keeps|stop) (out )?the (cold|draught|wind|frost|snow)|^the (cold|wind|frost|draughts?)"]
  dry: ["(keep|stay)s? (\\w+ ){0,3}dry|keeps? (off |out )?the (rain|wet|damp)|^the (rain|wet|damp)"]
  bed: ["bedding|(lie|sleep|rest) on|an? (\\w+ )?(bed|pillow|nest)$|comfortable|comfy"]
  laugh: ["laugh\\w*|giggle|smile|amuse|cheer|feels? better|for fun|a joke"]
  memory: ["remember|in memory|honou?r|memorial|grave|bury the (dead|body)|died|was (killed|taken|buried)"]
  gift: ["gift|present|offering|thank you|to give|a treat|surprise"]
  proof: ["proof|evidence|prove|^show (the|them|him|her|every\\w+|\\w+$)"]
  food: ["^(later|the (journey|road|way|trip|winter)|supper|dinner|breakfast|lunch|a snack)$|eat later"]
  growth: ["grows?|takes? root|sprouts?"]
