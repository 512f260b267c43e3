# What can be said of rabbits. The notation is explained in family_words.yaml.

# Verbs and links become nouns: "descended from Fern" is "a descendant of Fern".
linked:
  noun:
    - <head:link_head> <of:rabbits> @both [by blood | at all | in any way] {<after>}
    - <head:born_head> <of:rabbits> @born {<after>}
    - <head:implied_kit> [born | bred] <breeding> [[,] [and] <breeding>] {<after>}
    - <head:head> with <of:rabbits>
    - (in | of | from) <line>

line: <of:bare> 's ((line | bloodline | descendants ~.3) <head:implied_descendant> | (ancestors ~.3 | ancestry ~.3 | pedigree ~.3 | lineage ~.3 | line of ancestors) <head:implied_ancestor>)

implied_descendant:
  head: <kin:descendant_kin>

descendant_kin:
  descendant: ~0

implied_littermate:
  head: <kin:littermate_kin>

littermate_kin:
  littermate: ~0

breeding: (sired | fathered) by (an unknown | some | an unnamed) (buck | father) @aside ~-.1 | (by | (sired | fathered | begotten) by) <sire:one> | (out of | ex | (mothered | borne) by) <dam:one>

link_head:
  head: <kin:link>

verb_head:
  head: <kin:verb>

born_head:
  head: <kin:born_kin>

born_kin:
  kit: (born | kindled) [<when> @aside | together @together | in (one | the same) litter @together] (to | of | unto | from) | (came | arrived) (together | in (one | the same) litter) @together to

implied_kit:
  head: <kin:kit_kin>

kit_kin:
  kit: ~0

fight_head:
  head: <kin:fight_kin>

fight_kin:
  killer: fought with | challenged | <hurt>

killer_head:
  head: <kin:killer_kin>

killer_kin:
  killer: ~0 [<hurt> and] <slay>

acting:
  noun:
    - <head:verb_head> <of:rabbits> {<after>} ~.05
    - (come/s | came | descend/s/ed) from <line> | (has | have) [any | some] [of] <of:bare> 's blood <head:implied_descendant>
    - <head:killer_head> <of:rabbits> {<circumstance>} ~.05
    - <head:fight_head> <of:rabbits> [,] and <slay> (him | her) {<circumstance>}
    - <head:fight_head> <of:rabbits> [,] who [later | then] died {<circumstance>}
    - (got | made) <of:bare> pregnant <head:implied_mate> | <be> (chosen | taken | picked) by <of:bare> (as | for | to be) [a | her | his] <head>
    - ((took | taken | ended | claimed) <of:bare> 's life | struck <of:bare> (dead | down)) <head:implied_killer> {<circumstance>} | count/s among <line>
    - (has | have | share/s) the same (mother | father) and [the same] (father | mother) (as | with) <of:bare> <head:implied_sibling> <trait:implied_full>
    - <one_parent> (as | with) <of:bare> [,] (but | and) <other_parent> <head:implied_half>
    - <one_parent> [,] (but | and) <other_parent> (as | with | from | to) <of:bare> <head:implied_half>

one_parent: (has | have | share/s) (the same | a) ((father | dad | sire) @paternal | (mother | mum | mom | dam) @maternal)
other_parent: ([has | have] a different | not (a | the same | the)) (father | dad | sire | mother | mum | mom | dam)

brood:
  noun: <head:implied_kit> <names> @unsaid {<after>}

sired_brood:
  noun: <head:implied_kit> <names> @unsaid (by | with) <with:bare> @by

numbered:
  noun: "[another] <number> [more] <head:implied_kit> {<after>} <naming> {<after>}"

birth:
  noun: <head:implied_kit> {<after>} (COLON | -) <names> @unsaid {<after>}

most_kits:
  noun: "[the] most @most <head:implied_kit> [<kits> | rabbits]"

most_descendants:
  noun: "[the] most @most <head:implied_descendant> (<kits> | rabbits)"

counted:
  noun: <determiner> <core> {<after>}

role:
  noun: <names:rabbits> (as | for | to be | to ~1 | among | as one of | in ~.5 | ~.7) [a | an | the !father !mother !sire !dam !dad | her @doe | his @buck | their | my] <core> {<after>}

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
  littermate: "[born] (in | from | of | out of) ([one and] the [very] same | one | a single) (litter | nest | brood) | (born | kindled | littered) (together | at the same time | on the same (day | night | morning)) ~-.1 | one litter"
  relative: "[blood] (related | connected by blood) [by blood | at all | in any way] [to (each other | one another)] [by blood] | of (the same | one) (blood | family)"
  stranger: unrelated
  mate: (mated | married | paired [up | off] | bonded) [for life] | together @weak | together [,] as mates | an item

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
  - (in (her | his) sleep | [in] the same way [as <aside:bare>] | without issue | childless | unmarried) @aside | <fatally>
  - "[in a <aside:TEXT>] (over | defending | protecting | saving | trying to (save | protect)) (<aside:bare> | (a | her | his) <aside:head>) @aside ~.5"

fatally: "[,] and ([he | she] [later | then | soon] (died | [was | were] never seen again | (was | were) (killed | eaten)) | eaten | killed | (ate | killed) (her | him | them)) @fatal | [,] killing (her | him | them) @fatal"

scene:
  text: (in | at | on | during | near | by | under | while | after | over | out in | down by | defending | crossing | fighting) <TEXT> ~.3

passing:
  died:
    - <prey_on> {<circumstance>} by (<cause> | <killer:one>) {<circumstance>}
    - (killed | slain | murdered) @violent {<circumstance>}
    - <cause:drowning> {<circumstance>} ~.1
    - (killed | slain) (in <a_fight> | fighting [with] | when (he | she) fought [with]) (<killer:one> | <cause>) {<circumstance>}
    - <hurt> {<circumstance>} by (<cause> | <killer:one>) {<circumstance>} <fatally> {<circumstance>}
    - (caught | trapped) in <cause> and (died | killed)
    - lost to <cause> {<circumstance>}
    - (<cause> 's [next | latest | <aside:nth>] victim | (a | another | the [next | latest | <aside:nth>]) victim of <cause>) ~.1

a_fight: a {<flavour> | <ADJECTIVE>} (fight | duel | battle | brawl | quarrel | struggle | scuffle) (with | against)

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
    - ([born] (in | from) | part of | (one | another) of | among) <what:rabbits> @within ~.1
    - <what:whose_kit> ~1 | (responsible | to blame) for <what:blamed>
  renamed: ([now @now] (called | named | known as) | renamed [to | as] @now) <names>

plain_state:
  _: <passing> | <origin>
  is: "[(each other | one another) 's] <what:described> | <what:linked> | <what:mutual>"
  has: (without | with no) <what:lacked> | of <what:unknown>
  nothing: ((not | n't) related | unrelated | no (relation | kin)) to (anyone | anybody | the (others | rest)) [else] [here | in <warren>] @aside | from [around] here @aside
  trait: "[the | an ~1 | a ~1] <trait> [one/s] [<chapter>]"
  died: dead (of | from) <cause:ailment> | dead (OPEN <cause:ailment> CLOSE | (, | - | COLON) <cause>)
  born: born [here | in <warren>] {<chapter> | <when> @aside | <place>} ~.2
  here: (there | here | in <warren> | (recorded | known | listed | on record) @recorded ~.5) ~.1 [in (all | total) | altogether | in <warren>] [<chapter>] | left [alive] ~.2 @living

whose_kit:
  noun: <of:bare> 's <head:implied_kit> @elided | <of:theirs> <head:implied_kit> ~-1.1 | <of:pair> 's <head:implied_kit> ~.5

theirs:
  they: theirs

blamed:
  noun: <of:bare> 's <head:death_head>

death_head:
  head: <kin:death_kin>

death_kin:
  killer: death | killing | murder

lacked:
  noun: <core> @none

adverb: <still> | , ((like | unlike) <aside:bare> | (both | all) of them) , ~-.1 | (both | all | each) of them ~.1 | , (<feeling> | <chatter> | <when>) , @aside | (in time | in turn | likewise | himself | herself | themselves | together | first | next | quickly | afterward/s) ~.3 | (just | recently | later | then | soon | once | finally | eventually | sadly | long | always | subsequently | duly | too) @aside
negation: <not> @not | no longer @not @ended

predicate:
  _: (has | have | had | 's ~1 | 've | <do>) {<adverb>} <act> ~.05 | <act> | (went | (has | have) gone) on to <act> ~.1
  is_now:
    - (<be> | consist/s/ed of | <be> made up of | comprise/s/d | include/s/d | (has | have | had | 's) {<adverb>} been | became | become/s | (has | have) become | remain/s | (grew | grown) (into | up to be) | proved [to be] | (agreed | came) to be | (share a burrow | settled [down]) as | happen/s/ed to be | ended up [as] | count/s as | make ~.5 | (make/s | made) up | form/s/ed | got ~.8 | get ~.8 | (turned | turns) out [to be] @correction)
      {<adverb> | actually @correction | really @correction} [<negation> {<adverb>}] <state> [any more @ended | anymore @ended | after all @correction | now @now | yet]
    - used to be <state> @former
  negated: ((<do> | has | have | had) <not> | never) {<adverb>} <act>

act:
  has:
    - <have> {<adverb>} (<what:described> | <what:introduced> | <what:group> ~.1 | <what:unknown>)
    - (had | <have> ~1 @weak) @past <what:brood> ~.1
    - (<have> | <bear>) @past <what:sired_brood> {([,] and | ,) <what:sired_brood>} ~.05
    - (<have> | <bear>) @past (twins | triplets | quads) [too | as well | together] [by <with:one> | with <with:one>] (COLON | , | - | [,] <called> | ~.1) <what:brood>
    - (welcomed | raised | got | added | brought | (named | called) !a !the ~.3 | reared | went on to have) @past <what:titled> | went on to have @past <what:brood> | kindled COLON @doe @past <what:brood>
    - <bear> @past (<what:rabbits> ~.1 | <what:brood>)
    - ((bore | borne | bear/s @weak) @doe <with:one> | (gave | given) <with:one> | presented <with:one> with) @past (<what:rabbits> | <what:brood> | <what:numbered> ~.3) ~.5
    - (kindled | littered | (gave | given) birth) @doe @past <what:birth> ~.2
    - started a family with @past <what:titled>
    - <be> [the] ((mother | mum | dam) @doe [,] and <with:bare> [<be>] [the] (father | dad | sire) | (father | dad | sire) @buck [,] and <with:bare> [<be>] [the] (mother | mum | dam))
      (of | to) (<what:titled> | <what:brood> ~.1)
    - (<be> [the | a] (parent | father @buck | mother @doe) (of | to) | (sired | fathered) @buck | (borne | bore) @doe | (sired | fathered) or (borne | mothered) | parented) <what:most_kits> ~-.1
    - <be> [the | an] ancestor (of | to) <what:most_descendants> ~-.1 | hold/s the record for <what:counted>
    - (<bear> | had) @past <what:numbered> ~.3
    - (fathered | sired | begat | (father | sire) @weak) @buck @past <what:counted>
    - (<have> | <bear> @past) (<what:described> | <what:group>) (COLON | - | ,) <what:rabbits> ~.6
    - (<have> | took | taken | chose | chosen | picked | accepted | won | made | settled on | think/s of | see/s | named | claimed | selected | picked out | ended up with | take/s @weak | choose/s @weak | count/s | consider/s | regard/s | call/s) <what:role> {[,] and <what:role>}
    - (took | taken | take | found | find) <what:noun> ~.3
    - (took | taken | found | chose | chosen | picked) <what:titled> ~.1
    - share/s/d <what:described> @common ~.3
    - <slay> <what:victims>
    - (gave | given | give) birth @doe @past @bred ~1 | kindled @doe @past @bred ~1
  is: <what:acting> | <what:mutual_act> | ((came [along] | arrived | followed) in | belong/s/ed to) <what:described> @within ~.3
  died:
    - <die> {<circumstance>} [([,] (of | from | to | because of | due to) <cause:ailment> | (, | - | COLON) <cause> | <cause> ~1 | OPEN <cause:ailment> CLOSE) {<circumstance>}]
    - <die> {<circumstance>} ((at | in) the (paws | claws | teeth | jaws | talons | hands) of | fighting [with] | (in | after) <a_fight>) (<killer:one> | <cause>) {<circumstance>}
    - (lost <a_fight> | fought [with] ~.2) (<killer:one> | <cause>) <fatally> {<circumstance>}
    - <cause:drowning> {<circumstance>}
    - <die> at <killer:bare> 's (paws | claws | teeth)
    - (fell | fallen | fall) (to | prey to | victim to) (<cause> | <killer:one>) {<circumstance>}
  trait: <trait:lasting> [<chapter>] | <have> the <trait:extreme> (inbreeding [coefficient] | coi | coefficient of inbreeding | f) [value]
  here: founded <warren> | (live/s/d | dwell/s | dwelt) (in <warren> | here | among us) @living
  joined:
    - (come/s | came [over] | hail/s) from <origin:elsewhere>
    - <join> {<chapter> | <when> @aside | and (joined [us] | stayed) | from <origin:elsewhere> | from <origin:TEXT> ~.5}
  left: <leave> {<chapter> | <when> @aside | for good | (for | to) <aside:TEXT>}
  parted: (split up | broke up | parted [ways] | separated | divorced) [(with | from) <other:one>] @doubt
  renamed: (changed | changes) (her | his) name to <names> @now

extreme:
  most-inbred: highest | most | greatest | worst | largest
  least-inbred: lowest | least | smallest

lasting:
  living: (live/s/d [on] | survive/s/d | remain/s) @lasting

join: >
  (joined | (came | come | moved | returned) [back] (to | into) | arrived (at | in) | (wandered | hopped) into | entered | (came | come) to (live | stay) (in | with | at)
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
  mate: >
    (mated | (bonded | paired [up | off]) [as mates] | (got | were) married | married | bred | got together | settled down together) @ever @doubt | (mate | marry | breed | pair (up | off)) @weak @ever
    | (chose | chosen | took | taken | picked) (each other | one another) (as | for) mates
  littermate: (share/d | (come | came | arrived) (from | in) | belong/ed to) (a | the same | one) litter
  rival: (hate/d @weak | (ca | could) n't stand) (each other | one another)
  relative: share/d [any | the same] blood | have [any] blood in common

predicates: "{<adverb>} <where:predicate> {([,] (and | but) | , ~.1 | as ~.2) {<adverb> | <when> @aside} (<where:predicate> | <where:more_state> ~.3 | <where:instead>)}"

more_state:
  is_now: "[<negation> [yet]] <state:plain_state> | <state:colour> ~1 | (one of | from | in) <state:among_kin>"

among_kin:
  is: <what:described> @within

instead:
  instead: not <aside:bare> 's | not <state> | rather than <state> | instead of <state>

# These read no word. They supply what a wording implies.
implied_mate:
  head: <kin:mate_kin>

mate_kin:
  mate: ~0

implied_half:
  head: "@half <kin:sibling_kin>"

sibling_kin:
  sibling: ~0

implied_ancestor:
  head: <kin:forebear_kin>

forebear_kin:
  ancestor: ~0

implied_full:
  full: ~0

implied_closest:
  closest: ~0

implied_sibling:
  head: <kin:sibling_kin>

implied_killer:
  head: <kin:slayer_kin>

slayer_kin:
  killer: ~0
