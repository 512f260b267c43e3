# What each move sounds like. `sure` phrasings settle a plain clause; `likely` ones are evidence.
#
#   run|dash   either word, in any inflection      away?   an optional word
#   *          up to three words of any kind       $hole   any word from that list in grammar.yaml
#   @pc @npc   a name from the cast                my      any possessive; myself is any reflexive
#
# The longest match wins, so the phrasings under `none` shield words that are used in another sense.
resist-panic:
  sure:
    - resist panic
    - steel|brace|steady myself
    - hold|stand my ground
    - hold|stand firm|fast|steady
    - keep|hold|steady my nerve|cool
    - keep|hold it|myself together
    - swallow|master|face|conquer my fear|terror|panic
    - step|go|hop|walk|venture|head|move out? into|onto|across|over|in the open
    - cross the|that open|bare|busy|empty? $exposed
    - stand up to
  likely:
    - step|go|hop|walk|venture|head|start|edge out? into|onto|across|over the open|bare? $exposed
    - brave the
    - force|make myself
    - grit my teeth
    - stay|keep|remain calm
    - not flinch|panic|budge
    - not|refuse to? back down
    - stare * down
    - gather|summon|screw|pluck up? my courage
    - leave|break the? cover|shelter
pay-attention:
  sure:
    - pay close|careful|full? attention
    - sniff|listen|scan
    - watch|study|observe @npc
    - look|peer|glance around|about|round
    - take|have|get a good|closer|close|careful|quick|long? look|sniff|listen
    - prick|swivel|strain|cock up? my ears
    - test|taste|smell|scent|read the air|wind|breeze
  likely:
    - study|examine|inspect|investigate|scrutinize|scrutinise|observe|search|peer|scout|smell|watch
    - look|check for|out|closely|carefully|over
    - keep a|an|my? watch|lookout|eye
    - size * up
speak-plainly:
  sure:
    - speak plainly
    - persuade|convince|plead|beg|bully|threaten|intimidate|coax|cajole|implore
    - reason|bargain|negotiate|haggle with
    - talk * into|round
  likely:
    - ask|tell|urge|order @npc|him|her|them to
    - ask|tell|urge|order the * to
    - appeal|explain to
    - argue with @npc|the
    - offer @npc|the
    - make my case
    - demand|insist
    - let us through|in|pass|stay
bolt:
  sure:
    - run|bolt|dash|sprint|flee|scarper|skedaddle|hightail
    - leg|peg|book it
    - am gone
    - make a run|break|dash for
    - take to my heels
    - get the? hell|heck? out of here|there
  likely:
    - race|dart|rush|pelt|streak|hurtle|scurry|scamper|zigzag|outrun|hare|gallop
    - take|tear|shoot|speed off|away|across
    - break for
    - turn tail
    - am|is|are outta|off
    - is|are gone
sneak:
  sure:
    - sneak|creep|hide|slink|tiptoe|skulk
    - keep|stay|circle|get downwind|low|hidden
    - keep|stay|stick to|in the shadows
    - avoid notice|detection
  likely:
    - crawl|prowl|lurk|crouch
    - slip|steal|edge|inch past|by|away|along|behind
    - flatten|conceal myself
    - lie low|flat
    - take cover
    - move|go|pad|follow * quietly|silently|stealthily|unseen|unnoticed
    - cover my tracks|scent
    - keep|stay out of sight
help:
  sure:
    - help|aid|assist|comfort|reassure|encourage|soothe|calm @pc|him|her|them
    - give|lend @pc|him|her a boost|paw|hand|leg
    - shout|show|call|point @pc|him|her|them the way
    - stand|hold my ground and|to shout|show|call|help|guide|cover * way|@pc|him|her
  likely:
    - help|assist
    - steady|boost|guide|shield|cover|nudge|pull|haul|drag|support|cheer|urge @pc
    - distract * for|so|from @pc
    - gnaw|chew|dig * free|out|loose @pc
hinder:
  sure:
    - hinder|trip|sabotage|obstruct|impede|rattle|undermine @pc|him|her
    - get|stand in @pc 's way
    - block @pc
  likely:
    - hinder
    - taunt|mock|scare|frighten|unnerve|distract|jostle|discourage|stop|spook @pc
    - hold @pc back
relax:
  sure:
    - relax|groom|doze|nap|snooze|bask|unwind|rest
    - take|have|get a|some nap|rest|breather|sleep
    - play tag|chase
  likely:
    - sleep|lounge|frolic|binky|snuggle|cuddle|laze|romp
    - curl|lie up
    - stretch|flop|sprawl out|down
    - play with|in
struggle:
  sure:
    - struggle|thrash|writhe
    - wriggle|twist|kick|break|pull|fight|squirm|tear|wrench|get|work myself? free|loose
    - free myself
    - kick|twist and kick|twist|squirm|wriggle
  likely:
    - squirm|flail|buck
    - strain|pull|kick|fight|tug against|at the $trap
    - out of * $trap
compete:
  sure:
    - compete
    - challenge|wrestle|race|fight @pc
  likely:
    - argue|wrestle|fight|tussle|vie|contend|squabble with @pc
    - beat @pc to
    - square up|off to|with|against @pc
dig:
  sure:
    - dig|excavate
    - scrape|scratch|hollow|claw|scoop out? a|an * $hole
    - tunnel|burrow under|into|through|down|beneath
  likely:
    - scrape|scratch|claw|scrabble|tear|paw at|into|through|away the * $earth
    - widen|deepen|extend the $hole
best-friend:
  sure:
    - is|are|am|as|be my best|dearest|closest friend
  likely:
    - best friend
littermate:
  sure:
    - is|are|am|as my? littermate
    - born in|to|of the same litter
  likely:
    - same litter
mate:
  sure:
    - mate with
    - take|choose @pc|@npc|him|her as|for my|a mate
  likely:
    - become|be my? mate
    - and @pc|@npc|i mate
birth-a-litter:
  sure:
    - give birth
    - birth|deliver|bear|have my|a|the litter
    - birth|deliver|have my kits|babies|kittens
  likely:
    - kindle
    - go into labour|labor
    - kits are coming
innovate:
  sure:
    - innovate
    - do|try something unheard
    - build|make|fashion|invent a|an * raft|boat|tool|bridge|lever|sled|trap
  likely:
    - invent
    - lift|work|open|flip the latch
    - as|like a raft|boat|tool|lever
    - no rabbit has ever
time-goes-by:
  sure:
    - time|week|month|season|winter|summer|spring|autumn|year go|roll|drift|slip by|past
    - week|month|season|winter|summer|spring|autumn|year pass
    - skip|jump ahead|forward * week|month|season|year|spring|winter|summer|autumn
  likely:
    - week|month|season|year later
    - time pass
    - spring|summer|autumn|winter turn|give
retire:
  sure:
    - retire
    - give up the ghost
    - breathe my last
  likely:
    - die|perish
    - leave * for good
    - leave * forever
    - pass away
advance:
  sure:
    - take|pick|choose|learn|claim|gain a|my|another new|next? character? move
    - take|use|claim|spend my|an advance
  likely:
    - level up
ace-in-the-hole:
  sure:
    - squeeze|worm|wriggle|cram|wedge myself? through|into|under|between
  likely:
    - through|into|down the|a narrow|tight|tiny
cocky:
  sure:
    - boast|brag
  likely:
    - bet i|you
    - just watch me
dead-eyes:
  sure:
    - take a scar to * panic|calm|focus|fear
  likely:
    - focus through|on the pain
engineer:
  sure:
    - survey the * site|bank|ground|slope|hillside|soil
  likely:
    - survey
    - place|spot|where to dig
greyfur:
  sure:
    - advise|counsel @pc|him|her
    - give|offer|share * advice|guidance|counsel|wisdom
leader-of-rabbits:
  sure:
    - take charge|command
    - give|bark|issue|snap out? * orders
  likely:
    - order everyone|everybody|them
    - rally
seer:
  sure:
    - have|get|see a|another vision|premonition
    - fall|slip|go|sink into a trance
  likely:
    - vision come|take|hit|seize
    - foresee
storyteller:
  sure:
    - tell|spin|recount|begin|share * story|tale|legend|yarn
  likely:
    - once upon a time
    - regale
swift-warning:
  sure:
    - warn|alert
    - raise|sound|thump|stamp|drum|shout|give the|a|an|out alarm|warning
  likely:
    - thump|stamp|drum the|my ground|foot|feet|hind
tooth-and-claw:
  sure:
    - attack
    - put up a fight
    - fight back
    - sink my teeth
  likely:
    - fight|bite|rake|slash|claw|kick|scratch the|at|him|it|@npc|its
    - lash out
none:
  sure:
    - dig that|this|your idea|plan|vibe|song|name|move
    - dig it|that
    - dig my claws|heels|teeth|toes
    - run out of|late|low
    - run into @npc|@pc|trouble
    - run the|this|a game|session|campaign|numbers
    - run to the shop|store|bathroom|toilet|loo|kitchen
    - bolt of
    - bolt down my
    - bolt the door|gate
    - creep me|us|him|her out
    - hide my smile|feelings|disappointment|grin
    - not help but|it
    - help myself
    - struggle to remember|understand|think|see|find|hear
    - rest my case|chin|head|paw
    - retire to|for
    - beg your|to pardon|differ
