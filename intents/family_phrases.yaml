# Phrases that pick out rabbits, and what can be said of them. The notation is explained in family_words.yaml.

rabbits:
  _: <one> | <group>

group:
  group:
    - ~.15 [both @both] <item:one> {, <item:one>} [,] <and> <item:one>
    - ~.4 <item:one> (, | <and> | / | x @cross) <item:one> {(, | <and> | /) <item:one> ~.1}
    - ~.2 [either] <item:one> {, <item:one>} [,] or <item:one> @or
    - ~.2 <item:named> (, <item:named> | <item:named> ~1.2) {, <item:named> | <item:named> ~1.2} <and> <item:named>

pair:
  group: <item:one> (<and> | x | with | / | , ~.3) <item:one>

one:
  _: <named> | <pronoun> | <described> ~.03 | <introduced>

# A noun phrase with no name of its own.
described:
  _: <noun>
  chain:
    - <of:possessor> ('s | ~3) {<step:owned> ('s | ~3)} <step:owned>

introduced:
  _: <titled>
  chain: <of:possessor> ('s | ~3) {<step:owned_titled> 's | <step:owned> 's} (<step:owned_titled> | <step:owned> ~.5)

possessor:
  _: <bare> | <noun> ~1 | <titled> ~.5 | <named> ~.5
  group:
    - ~.1 [both @both] <item:bare> ['s] {, <item:bare>} [,] and <item:bare>
    - ~.1 <item:bare> ['s] or <item:bare> @or
    - ~.1 <item:bare> (x | /) <item:bare> @cross

bare:
  named: <age> <NAME> | <NAME>

age: <flavour> @aside ~2.6 | (poor | dear) [old | little] @aside ~.3 | [the] (old | elder | older) @elder ~.3 | [the] (young | little | younger | baby) @junior ~.3

named:
  named: (<age> <NAME> | <NAME>) [the (elder @elder | younger @junior) ~2.5] {<apposition>}

apposition:
  - OPEN (<where:remark> | <where:colour>) {(, | and | / | ~.5) (<where:remark> | <where:colour>)} CLOSE
  - (, | -) [(all | both) [of them] @all] <where:epithet> [, | -]
  - "(, | ~.6) (who | that ~.2) <predicates> [,] ~.1"
  - ", (who <aside:LOOSE> | <aside:LOOSE> ~1) ,"
  - "[,] <where:whose> [,] ~.1"
  - <where:mark> ~.3

whose:
  has: whose (<what:owned_as> | <what:unknown>)

owned_as:
  noun: <core> <be> <names:names>

mark:
  is: the <what:kind>
  trait: "[COLON | - | =] <trait:sex_mark>"

kind:
  noun: "{<quality>} <head>"

epithet:
  is: <what:described> | <what:linked> ~.1
  trait: <trait> ~.1
  _: <origin> ~.1

# What can follow a name with no verb: "Burr: buck, sire Hazel".
remark:
  _: <plain_state> | <predicate> ~.1
  trait: <trait:sex_mark>
  has: <what:titled> ~.2 | <what:unknown>

colour:
  nothing: <flavour> @aside ~1 | <ADJECTIVE> @aside ~3 | [b | born] <when> @aside

names:
  _: <named> | <name_list>

name_list:
  group:
    - ~.1 <item:named> {, <item:named> | <item:named> ~1.2} [,] <and> <item:named>
    - ~.35 <item:named> (, | <and> | / | ~1.2) <item:named> {(, | <and> | / | ~1.2) <item:named> ~.1}

# A word for kin, with what it takes to make it exact.
head:
  head: "{<prefix>} <kin> {<suffix>}"

prefix: great @great | grand @grand | half @half | double @double | <degree:nth> | <greats:times> great | step @step
suffix: "[,] <removed:times> removed | in law @inlaw | by (marriage | mating) @inlaw | by blood | of the (half @half | whole @full | full @full) blood"

quality: <trait> [,] | <plain> | <flavour> [, | and] @aside ~.2 | <ADJECTIVE> [, | and] @guessed | other @else | only @only | sole @only

core:
  - "{<quality>} <head> {(and | or | / | , [and] ~.2) <head>}"
  - "{<quality>} <trait:sort>"
  - "{<quality>} <head:litter_word> of (<size:number> [{<quality>} <head>] | {<quality>} <head> ~.1)"
  - "{<quality>} <head:litter_word> [number] <nth:NUMBER>"
  - (both | full) and half <head> | half and full <head> | full or half <head>

litter_word:
  head: "[<degree:nth>] <kin:litter_kin>"

litter_kin:
  litter: litter/s | brood | kindle | batch | set

determiner:
  - a @indefinite | an @indefinite | the @definite | our | that | this | these | those | some @indefinite | several @indefinite
  - (another | a different | one more | yet another) @another @indefinite
  - (all | every | each | both) [the | our] [<number>] | (any | either) @any | no @none
  - "[the | just | only | exactly | <another>] <number> @indefinite"
  - "[all | both | one] [of] <of:owner> [<number>]"
  - <bound> <number> | <number> or (more @atleast | fewer @atmost | less @atmost)
  - "[the] (most | (greatest | highest | largest | biggest) number of) @most | [the] (fewest | least) @fewest"
  - more @more | (fewer | less) @fewer | as many @asmany

another: another | a further
bound: (more than | over) @over | (fewer than | less than | under) @under | at least @atleast | (at most | no more than) @atmost

after:
  - "[,] [this time | again | also | both | all] (by @by | with | on ~1 @by) [both] <with:one> | [,] to <with:rabbits> @by ~1"
  - "[, | -] [and | with] <parent_named> ~.01 | OPEN <parent_named> {, <parent_named>} CLOSE | [,] with <where:parentless>"
  - "[,] [both | all] (sired | fathered) by <sire:one>"
  - "[,] (out of | ex | mothered by | borne by) <dam:one>"
  - "[,] (with | by | to) (an unknown | an unnamed | some [unknown] | a (strange | passing) | unknown) (buck | father | sire | doe | mother | dam) @aside | by a (buck | stranger) [that] (nobody | no one) knows @aside"
  - "[, | -] [all | both] [born] ((in | from | of | as) (one | a single | the same | a ~.5) litter | (in | from) a <flavour> litter | all at once | at the same time | on the same day) @together ~.01"
  - OPEN [all] [born] [in | from] (one | [the] same | [a] single) litter CLOSE @together | [,] [all] (one | same) litter @together | [,] born together @together
  - of <size:number> [{<quality>} <head>] ~.1
  - (of | with) <where:parentless> | (this time | again | also) @aside
  - (in | from | of) (her | his | their | the | a) (<nth> | (latest | last | next) @latest) litter @together | here ~.5 | for life
  - together | between them | of (her | his | their) own | in (all | total) | altogether | so far | all told | overall | in <warren> | of <warren>
  - on record | (that | whom | who) we know of | in (her | his) (life | lifetime) | to each other | of each other | with each other | of one another
  - "[born] (in | from | of) (other | different | a different | another) litter/s @apart"
  - "[that | whom | who] (<where:inverse_link> | <where:inverse> ~.2) ~.4"
  - in common @common
  - on (her | his | their | the) ((mother | mum | mom | dam) ['s] @maternal | maternal @maternal | (father | dad | sire) ['s] @paternal | paternal @paternal) side
  - (through | via) <through:bare>
  - (through | via) (her | his) ((mother | dam) @maternal | (father | sire) @paternal)
  - <chapter> ~.1
  - (than | as) <than:one> [<do> | has] ~.1 | than (anyone | anybody | everyone) [else] | than any other [rabbit] | than [all] the (others | rest)
  - (who | that | which) <predicates> ~.1
  - (with | having) <where:having> ~.02 | [that | whom | which] <of:rabbits> {<still>} <owning> ~.3 | without <where:lacking>
  - <where:reduced> ~.3
  - (other than | except [for] | besides | apart from | but not | excluding | not counting) <except:rabbits>
  - "[,] (living or dead | alive or dead | dead or alive | living and dead | past (and | or) present) @ever [,]"
  - "[,] (full or half | half or full | (including | counting) (half | half <aside_kin> | the dead))"
  - "[,] <when> @aside ~.3"
  - <place> ~.5

parentless:
  has: <what:unknown>

parent_named:
  - "[the] (father | sire | dad) [COLON | = | being] <sire:bare> | <sire:bare> (being | as) (the | their) (father | sire | dad)"
  - "[the] (mother | dam | mum | mom) [COLON | = | being] <dam:bare> | <dam:bare> (being | as) (the | their) (mother | dam | mum | mom)"

aside_kin: sibling/s | sisters | brothers | ones
chapter: (in | during | by the end of @ending | at the end of @ending) (chapter <chapter:number> | the <chapter:nth> chapter) | [in] this chapter @this_chapter | [in the] last chapter @last_chapter
place: (in | at | under | beneath | near | beside | by | on | down | behind | inside) (the | a | an | her | his | their) <aside:TEXT>

having:
  has: <what:counted> | <what:noun> ~.3
  trait: the <trait:extreme> (inbreeding [coefficient] | coi | f)

lacking:
  has: <what:noun> @not

reduced:
  _: <origin> | <passing>
  trait: "[still] <trait:state_word> [<chapter>]"
  is: <what:linked>

state_word:
  living: alive | living | left alive
  dead: dead

of: ~.15 (of | to ~.1 | for ~.5 | from ~2.3 | between @between | (shared by | common to) @common) <of:rabbits> ['s ~.5] | of <of:qualified>

# In "the kits of the doe who died", it is the doe who died.
qualified:
  noun: the <head> (who | that) <predicates> ~.1

noun:
  noun:
    - "[<determiner>] <core> {<after>} [<of> {<after>}]"
    - "(<determiner> {<trait>} | <trait> {<trait>}) (of | among | amongst | out of) <among:rabbits> ~.2"
    - (anyone | anybody | someone | somebody) @any {<after>}
    - (everyone | everybody) {<after>}
    - <warren> ~.2
    - the (others | other <kits> | rest) (in | of | from) <of:bare> 's litter <head:implied_littermate>
    - my {<quality>} <head:stock> {<after>} [<naming>]

stock:
  head: <kin:stock_kin>

stock_kin:
  rabbit: <rabbit_word>

owned:
  noun: "[<number>] <core> {<after>} | <trait:age_rank> <head:implied_kit> ~.1"

age_rank:
  oldest: oldest | eldest | firstborn
  youngest: youngest

naming: "([,] <called> | [,] (namely | being | viz | consisting of | comprising) | [,] and ([they | she | he | we] (called | named) (them | her | him | it) | (they | she | he | it) <be> (called | named) | (their | her | his) name/s <be>) | COLON | - | = | , ~.02 | ~.05 @abutting) <names> [, ~.01] | OPEN <names> CLOSE"

titled:
  noun: "[<determiner>] <core> {<after>} [<of> {<after>}] <naming> {<after>}"

owned_titled:
  noun: "[<number>] <core> {<after>} <naming> {<after>}"

unknown:
  noun: "[the | <of:owner>] <head> [COLON | = | - | <be>] <not_known> @unknown | [an] (unknown | no known | no recorded) <head> @unknown"

not_known: unknown | unrecorded | not (known | recorded) | n't (known | recorded) | a mystery | unk | uncertain | (nobody | no one) knows | never known | not on record | anyone 's guess

# Verbs and links become nouns: "descended from Fern" is "a descendant of Fern".
linked:
  noun:
    - <head:link_head> <of:rabbits> @both [by blood | at all | in any way] {<after>}
    - <head:born_head> <of:rabbits> @born {<after>}
    - <head:implied_kit> [born | bred] <breeding> [[,] [and] <breeding>] {<after>}
    - <head:head> with <of:rabbits>
    - (in | of | from) <line>

line: <of:bare> 's (line | bloodline) <head:implied_descendant>

implied_descendant:
  head: <kin:descendant_kin>

descendant_kin:
  descendant: ~0

implied_littermate:
  head: <kin:littermate_kin>

littermate_kin:
  littermate: ~0

breeding: (by | (sired | fathered | begotten) by) <sire:one> | (out of | ex | (mothered | borne) by) <dam:one>

link_head:
  head: <kin:link>

verb_head:
  head: <kin:verb>

born_head:
  head: <kin:born_kin>

born_kin:
  kit: (born | kindled) [<when> @aside | together @together | in (one | the same) litter @together] (to | of | unto | from)

implied_kit:
  head: <kin:kit_kin>

kit_kin:
  kit: ~0

fight_head:
  head: <kin:fight_kin>

fight_kin:
  killer: fought [with] | attacked | challenged | ambushed

killer_head:
  head: <kin:killer_kin>

killer_kin:
  killer: <slay>

acting:
  noun:
    - <head:verb_head> <of:rabbits> {<after>} ~.05
    - (come/s | came | descend/s/ed) from <line> | (has | have) [any | some] [of] <of:bare> 's blood <head:implied_descendant>
    - <head:killer_head> <of:rabbits> {<circumstance>} ~.05
    - <head:fight_head> <of:rabbits> [,] and <slay> (him | her) {<circumstance>}

brood:
  noun: <head:implied_kit> <names> @unsaid {<after>}

sired_brood:
  noun: <head:implied_kit> <names> @unsaid (by | with) <with:bare> @by

numbered:
  noun: <number> <head:implied_kit> {<after>} <naming> {<after>}

counted:
  noun: <determiner> <core> {<after>}

role:
  noun: <names:rabbits> (as | for | to be | ~.02) [a | an | the | her @doe | his @buck | their | my] <core> {<after>}

victims:
  noun: <determiner> <head:implied_victim> [rabbit/s]

implied_victim:
  head: <kin:victim_kin>

victim_kin:
  victim: ~0

# Rabbits from one litter, or related, with nobody else named.
mutual:
  noun: <head:mutual_head> {<after>} ~.02

mutual_head:
  head: <kin:mutual_kin>

mutual_kin:
  littermate: "[born] (in | from | of | out of) (the same | one | a single) (litter | nest | brood) | born (together | at the same time) | one litter"
  relative: "[blood] related [by blood | at all | in any way] [to (each other | one another)] [by blood]"
  stranger: unrelated
  mate: (mated | married | paired [up | off] | bonded) [for life] | together @weak | an item

cause:
  peril: "[the | a | an | some | that | another] {<flavour> | <ADJECTIVE> | same | old | farmer 's} <peril> ~.3"
  text: (the | a | an | some) <TEXT> ~.5

ailment:
  _: <cause>
  text: <TEXT>

drowning:
  manner: drowned | drown/s @weak | starved [to death] | (froze | frozen) [to death] | run over | shot | poisoned | snared @doubt | eaten | stillborn

circumstance:
  - <how:scene> | <chapter> | [,] (<when> | <feeling> | young | (aged | at the age of) <aside:number>) @aside
  - (in (her | his) sleep | [in] the same way | without issue | childless | unmarried | <aside:LOOSE> ~1 @weak) @aside | and (died | [was | were] never seen again | (was | were) (killed | eaten) | eaten | killed | ate (her | him | them)) @fatal

scene:
  text: (in | at | on | during | near | by | under | while | after | over | out in | down by | defending | crossing | fighting) <TEXT> ~.3

passing:
  died:
    - <prey_on> {<circumstance>} by (<cause> | <killer:one>) {<circumstance>}
    - (killed | slain | murdered) @violent {<circumstance>}
    - <cause:drowning> {<circumstance>} ~.1
    - (killed | slain) in a (fight | duel | battle) (with | against) (<killer:one> | <cause>)
    - (caught | trapped) in <cause> and (died | killed)
    - lost to <cause> {<circumstance>}
    - (<cause> 's [next | latest | <aside:nth>] victim | (a | another | the [next | latest]) victim of <cause>) ~.1

origin:
  joined:
    - "[originally] from (<origin:elsewhere> | <origin:somewhere> @bare | <origin:TEXT> ~2 @bare)"
    - of <origin:elsewhere> ~.5
    - new (here | to <warren>)

somewhere:
  text: (the | a | an) <TEXT>

elsewhere:
  elsewhere: (another | a different | some other | the other | (a | the) <TEXT> | <TEXT>) (warren | colony | rabbitry | breeder) | elsewhere | outside [<warren>] | afar | far away | away

# What follows "is".
state:
  _: <plain_state>
  is:
    - <what:rabbits> ~.01
    - (in | from | part of | one of | among) <what:rabbits> @within ~.1
    - <what:whose_kit> ~1 | (responsible | to blame) for <what:blamed>
  renamed: ([now @now] (called | named | known as) | renamed [to | as] @now) <names>

plain_state:
  _: <passing> | <origin>
  is: "[(each other | one another) 's] <what:described> | <what:linked> | <what:mutual>"
  has: (without | with no) <what:lacked> | of <what:unknown>
  nothing: ((not | n't) related | unrelated | no (relation | kin)) to (anyone | anybody | the (others | rest)) [else] [here | in <warren>] @aside
  trait: "[the | an ~1 | a ~1] <trait> [one/s] [<chapter>]"
  died: dead (of | from) <cause:ailment> | dead (OPEN <cause:ailment> CLOSE | (, | - | COLON) <cause>)
  born: born [here | in <warren>] {<chapter> | <when> @aside | <place>} ~.2
  here: (there | here | in <warren> | (recorded | known | listed | on record) @recorded ~.5) ~.1 [in (all | total) | altogether | in <warren>] [<chapter>] | left [alive] ~.2 @living

whose_kit:
  noun: <of:bare> 's <head:implied_kit> @elided

blamed:
  noun: <of:bare> 's <head:death_head>

death_head:
  head: <kin:death_kin>

death_kin:
  killer: death | killing | murder

lacked:
  noun: <core> @none

adverb: <still> | , (<feeling> | <chatter> | <when>) , @aside | (in time | in turn | likewise | himself | herself | themselves | together | first | next | quickly | afterward/s) ~.3 | (just | recently | later | then | soon | once | finally | eventually | sadly | since | long | always | subsequently | duly | too) @aside
negation: <not> @not | no longer @not @ended

predicate:
  _: (has | have | had | 's ~1 | 've | <do>) {<adverb>} <act> ~.05 | <act>
  is_now:
    - (<be> | consist/s/ed of | comprise/s/d | include/s/d | (has | have | had | 's) {<adverb>} been | became | become/s | (has | have) become | remain/s | (grew | grown) (into | up to be) | proved [to be] | happen/s/ed to be | (make/s | made) up | form/s/ed | got ~.8 | get ~.8 | (turned | turns) out to be @correction)
      {<adverb> | actually @correction | really @correction} [<negation> {<adverb>}] <state> [any more @ended | anymore @ended | after all @correction | now @now | yet]
    - used to be <state> @former
  negated: ((<do> | has | have | had) <not> | never) {<adverb>} <act>

act:
  has:
    - <have> {<adverb>} (<what:described> | <what:introduced> | <what:group> ~.1 | <what:unknown>)
    - (had | <have> ~1 @weak) @past <what:brood> ~.1
    - (<have> | <bear>) @past <what:sired_brood> {([,] and | ,) <what:sired_brood>} ~.05
    - (<have> | <bear>) @past (twins | triplets | quads) [by <with:one> | with <with:one>] (COLON | , | - | [,] <called> | ~.1) <what:brood>
    - (welcomed | raised | got | went on to have) @past <what:titled> | went on to have @past <what:brood> | kindled COLON @doe @past <what:brood>
    - <bear> @past (<what:rabbits> ~.1 | <what:brood>)
    - (bore | borne | gave | given) <with:one> @doe @past (<what:rabbits> | <what:brood>) ~.5
    - (<bear> | had) @past <what:numbered> ~.3
    - (fathered | sired | begat | (father | sire) @weak) @buck @past <what:counted>
    - (<have> | <bear> @past) (<what:described> | <what:group>) (COLON | - | ,) <what:rabbits> ~.6
    - (<have> | took | taken | chose | chosen | picked | accepted | won | take/s @weak | choose/s @weak | count/s | consider/s | regard/s | call/s) <what:role> {[,] and <what:role>}
    - (took | taken | take | found | find) <what:noun> ~.3
    - (took | found | chose) <what:titled> ~.1
    - share/s/d <what:described> @common ~.3
    - <slay> <what:victims>
    - (gave | given | give) birth @doe @past @bred ~1 | kindled @doe @past @bred ~1
  is: <what:acting> | <what:mutual_act>
  died:
    - <die> {<circumstance>} [((of | from | to | because of | due to) <cause:ailment> | (, | - | COLON) <cause> | <cause> ~1 | OPEN <cause:ailment> CLOSE) {<circumstance>}]
    - <die> {<circumstance>} ((at | in) the (paws | claws | teeth | jaws | talons | hands) of | fighting | in a (fight | duel) with) (<killer:one> | <cause>)
    - <cause:drowning> {<circumstance>}
    - <die> at <killer:bare> 's (paws | claws | teeth)
    - fell (to | prey to | victim to) (<cause> | <killer:one>) {<circumstance>}
  trait: <trait:lasting> [<chapter>] | <have> the <trait:extreme> (inbreeding [coefficient] | coi | coefficient of inbreeding | f) [value]
  here: founded <warren> | (live/s/d | dwell/s | dwelt) (in <warren> | here | among us) @living
  joined:
    - <join> {<chapter> | <when> @aside | and (joined [us] | stayed) | from <origin:elsewhere> | from <origin:TEXT> ~.5}
  left: <leave> {<chapter> | <when> @aside | for good | (for | to) <aside:TEXT>}
  parted: (split up | broke up | parted [ways] | separated | divorced) [(with | from) <other:one>] @doubt
  renamed: ((changed | changes) (her | his) name to | goes by) <names> @now

extreme:
  most-inbred: highest | most | greatest | worst | largest
  least-inbred: lowest | least | smallest

lasting:
  living: (live/s/d [on] | survive/s/d | remain/s) @lasting

join: >
  (joined | (came | come | moved | returned) [back] (to | into) | arrived (at | in) | (wandered | hopped) into | entered | came to live (in | with | at)
  | (was | were) (taken | welcomed | accepted | admitted | brought) (into | to) | join/s @weak | arrive/s (at | in) @weak) <warren> @doubt
  | (joined | arrived | (turned | showed) up | (moved | wandered | hopped | drifted | came) in | settled here | came here | came [along | back] | returned | appeared | (was | were) (bought | brought | taken) in) @bare
  | (join/s | arrive/s) @weak | (escaped | fled) @bare
leave: >
  (left | departed [from] | quit | (was | were) (exiled | banished | driven | cast out | driven out) from | ran away from | leave/s @weak) <warren> @doubt
  | (left | departed | moved (away | out) | went away | (was | were) (exiled | banished | sold)) @bare | leave/s @weak

mutual_act:
  noun: <head:mutual_verb_head> {<after>} ~.2

mutual_verb_head:
  head: <kin:mutual_verb>

mutual_verb:
  mate: (mated | (bonded | paired [up | off]) [as mates] | (got | were) married | married | bred | got together) @ever @doubt | (mate | marry | breed) @weak @ever
  littermate: (share/d | come from | came from) (a | the same | one) litter
  rival: (hate/d @weak | (ca | could) n't stand) (each other | one another)
  relative: share/d blood

predicates: "{<adverb>} <where:predicate> {([,] (and | but) | , ~.1 | as ~.2) {<adverb> | <when> @aside} (<where:predicate> | <where:more_state> ~.3 | <where:instead>)}"

more_state:
  is_now: "[<negation>] <state:plain_state> | (one of | from | in) <state:among_kin>"

among_kin:
  is: <what:described> @within

instead:
  instead: not <aside:bare> 's | not <state> | rather than <state> | instead of <state>
