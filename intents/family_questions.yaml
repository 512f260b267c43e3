# Whole questions. The notation is explained in family_words.yaml.

query:
  _: "{<asking_opener>} <question> {[,] <asking_closer>}"

# A second sentence that asks only for what the answer to the first gives anyway.
follow_up:
  follow_up: "[and] [if so [,]] ((name | list) them | who [<be> (they | he | she | it)] | which [ones] | how [closely | much] | by how much) [please]"

asking_opener: >
  (<chatter> | wait | actually | sorry | question) [, | COLON | -] ~.05 | (can | could | would | will) you [please] | (do (you | we) | does anyone | does anybody) (know | remember) | is it known | i (want | 'd like | would like | need) to (know | see)
  | i wonder | i was wondering | remind me [,] | (explain | describe | show me | work out) ~.1 | tell me [,] ~.1 | kindly | say ~.5 | (can | could | may) i (see | have | get | ask) | any idea | pray | i (forget | forgot) [,] | in family terms [,] | out of (interest | curiosity) [,] | i 'd like | i (want | need)
asking_closer: please | by now | to this day | still | if (known | we know) | (family | kinship | blood) wise | as of (now | today) | and (who | which) | of ([them] all | anyone | anybody) | overall | by blood ~.1 | [and] if so [,] (how | who | which) | and (how | who are they) | again | exactly | then | now | right now | at present | at the moment | these days | today | anyway | thanks | lol | btw | so far | for me | at all | yet | if any | if anyone | in total | altogether | in all | in <warren> ~.1 | [counting | including | both] (living (and | or) dead | (alive | living) or dead | dead or alive | the dead) ~.01

show: >
  ((list | name | show | display | identify | enumerate | state | print | provide | specify | look up | trace | report | recite | read | bring up | pull up | run through | go through) [me | us] | remind me of | let (me | us | 's) (see | have) | (give | tell) (me | us | @weak) | (find | get) [me] @weak) [out]
  [(a | the) (list | names | name) of | who] | (a | the) list of | list of | [the] name/s of | what (<be>) the name/s of | (what | how) about @weak
who: who [all | else @else | exactly | in <warren> | here | (is | was) it (that | who) ~.1] | whom | which one/s | what ~.5
which: which | what | which other @else
how_many: how many [of] | (what (is | 's | was) | give [me] | tell me | state | show [me]) the [total] (number | count) of | [the] [total] (number | count) of | (count | tally) [up] | total | what number of

question:
  story:
    - (who <be> | tell (me | us) [more | all | everything] about | describe | what do (you | we) know (about | of) | what (is | 's) the story (of | with) | info on | about | look up) <who:named>
    - (tell (me | us) [more] about | describe) <who:rabbits> ~.5
    - who <who:bare> <be> | [<show>] <who:bare> 's (story | history | details | record) | <who:bare> ~1 @weak
    - (when | in (which | what) chapter | (which | what) chapter) (<be> <who:one> born [in] | did <who:one> (die | arrive | join [<warren>] | leave [<warren>]) [in])
    - where (<be> <who:one> from | <do> <who:one> come from)
  sex:
    - (what | which) (sex | gender) <be> <who:one> | what <be> (<who:one> 's (sex | gender) | the (sex | gender) of <who:one>)
    - <be> <who:one> [a] <aside:sex_mark> or [a] <aside:sex_mark>
  fate:
    - (who | what | which rabbit) [(was | is) it (that | who)] (<slay> | ate | got @weak | took @weak) <who:rabbits>
    - (who | what | which (rabbit | buck | doe)) <be> <who:rabbits> (killed | slain | eaten) by | by (whom | what) <be> <who:rabbits> (killed | slain) | (who | what) did <who:rabbits> get killed by
    - (how | why) (did <who:rabbits> die | <be> <who:rabbits> killed) | what did <who:rabbits> die (of | from) | how <who:rabbits> died
    - what (happened to | became of) <who:rabbits> @dead | [what <be>] (<who:one> 's cause of death | the cause of <who:one> 's death)
    - <who:rabbits> <be> (killed | slain | eaten) by (whom | who | what) | (who | what) caused (<who:bare> 's death | the death of <who:bare>) | at whose (paws | claws) did <who:one> die
    - <be> <who:one> (alive or dead | dead or alive)
  relate:
    - <how> [<be>] <who:one> [<be>] (<related> (to | with) | a (relative | relation) of) <who:one>
    - ((what [<relation>] | who) <be> | what (would | do) you call) <who:one> (in relation to | relative to | with respect to | compared to) <who:one>
    - <how> [<be>] (<who:pair> | <who:rabbits> ~.2) [<be>] <related> [to (each other | one another)]
    - <how> <do> (<who:one> (relate | connect) to <who:one> | <who:pair> (relate | connect) [to each other])
    - <how> <related> <be> (<who:pair> | <who:one> to <who:one>) | <who:pair> (- | , | COLON) (<how> <be> they <related> | what [<be> (the | their)] <relation> [<be> they])
    - what (would | does | should) <second:one> call <who:one> | (where | how) does <who:one> stand (in relation to | to) <who:one>
    - how close [a <relation>] <be> <who:pair> | <be> <who:pair> <aside:nth> or <aside:nth> cousins
    - (what | who ~.4 | which ~.4) [exactly] [(kind | sort | type | degree) of] [<relation> | cousin/s | ancestor | descendant] (<be> <who:one> | <who:one> <be> | does <who:one> (have | bear) | has <who:one> ~-.3) [exactly] [,] (to | with) <who:one>
    - what [(kind | sort | type) of] [<relation> | cousins] <be> <who:pair> to (each other | one another)
    - what [(kind | sort | type) of] (<relation> | cousins) (<be> <who:pair> | do <who:pair> (have | share))
    - what <be> the <relation> [that] <who:one> has (to | with) <who:one>
    - "[what <be> | <show> | describe | explain | determine | trace | what] [the] [exact | precise | degree of] <relation> [is there | exists] (between | of | for | from | COLON | ~.5) (<who:pair> | <who:one> to <who:one>)"
    - "[what <be> | <show> | describe | explain | how would you describe] (<who:one> | <who:pair>) 's [exact] <relation> [(to | with) <who:one>]"
    - <who:one> <be> (what [<relation>] to <who:one> | <who:one> 's what | related to <who:one> how)
    - relate (<who:pair> | <who:one> to <who:one>) | <who:pair> [<be>] (related how | <relation>) | <who:one> (to | vs) <who:one> [COLON | , | -] [what] <relation>
    - what does that make <who:one> to <who:one> | in what (<relation> | degree) does <who:one> stand to <who:one>
  inbreeding:
    - "{<breeding_word>} <coefficient> {<breeding_word> | <coefficient>} <planned> {<breeding_word> | <coefficient>}"
    - "{<breeding_word>} <planned> {<breeding_word>} <coefficient> {<breeding_word> | <coefficient>}"
  safe:
    - (<who> | <which> <among:described>) (can | could | should | might | may | would) <who:one> [safely] [be] <pair_with> [<safely>]
    - (<who> | <which> <among:described>) (can | could | should | might) [safely] <pair_with> <who:one> [<safely>]
    - (with | to) (whom | <which> <among:described>) (can | could | should | might | may) <who:one> [safely] [be] (mate/d | breed | bred) [<safely>]
    - (<who> | <which> <among:described>) (<be> | would be | would make) [the] (safe | safest) (for <who:one> [to <pair_with>] | to <pair_with> <who:one>)
    - "[(<who> | <which> <among:described>) (<be> | would be | would make) | <show> | suggest] [a | the | some] (safe | safest | good | suitable | unrelated | possible) (mate/s | partner/s | match/es) for <who:one>"
    - (<who> | <which> <among:described>) (can | could | should) (i | we) [safely] (breed | mate | pair | put) <who:one> (with | to) [<safely>]
  safe_pair:
    - (can | could | should | may) (<who:one> [safely] <pair_with> <who:one> | <who:pair> [safely] (mate | breed | have kits)) [<safely>]
    - (is it | would it be) (safe | ok | okay) (for <who:one> to <pair_with> <who:one> | for <who:pair> to (mate | breed | have kits) | to (breed | mate | pair) (<who:pair> | <who:one> to <who:one>))
  generations:
    - how many generations [<be> [there] | lie] (between | separate | from) (<who:pair> | <who:one> (to | from) <who:one>)
    - how many generations (apart <be> <who:pair> | (back | removed) <be> <who:one> from <who:one>)
    - how many generations (<be> there [in <warren>] | does <warren> have | <be> (recorded | in <warren>) | do we have)
  count:
    - <how_many> <who:rabbits> [<predicates>]
    - <how_many> <who:gap> | <who:counted_late> | [what <be>] <who:tallied> | how many <predicates> ~.2
    - <how_many> <who:rabbits> (do (we | i) have | have (we | i) got | does <warren> have | (have | has) there been | live in <warren> @living | exist) [<predicates> | <where:more_state> | left [alive] @living ~-.1]
    - <how_many> [<who:rabbits>] <where:slain>
    - <how_many> <who:rabbits> <be> there {<still>} <where:more_state>
    - (how (big | large) <be> | what <be> the size of | size of) <who:rabbits> @size | what <be> the [current | present | total] (population | headcount | head count) [of <warren>] @living | [what <be>] <warren> 's (population | headcount) @living ~-.1
    - how many times (has | have | did) <who:littered>
  list:
    - <who> <predicates> [<field>] | who (appears | is) in <who:both_lines> ~-.1
    - <chapter> [,] (<who> | <which> <who:rabbits>) <predicates>
    - (<which> <who:rabbits> | (which | who) (of | among | amongst | out of) <who:rabbits>) <predicates> [<field>]
    - which <predicates> (<field> | ~.3) | <where:slaying> (who | whom) | which of <who:rabbits> (<do> | has | have) <where:inverse> ~.1
    - (of | among | between | out of) <who:rabbits> [,] (<who> | which) <predicates>
    - (<which> | <show>) <who:gap> | <who:stranded>
    - <show> <who:rabbits> [<be> | <predicates> ~1]
    - (<who> [(of | among) <who:rabbits>] | <which> [of] <who:rabbits> | <show> [<who:rabbits> [that]]) <where:slain> | [<show> | @fragment] <where:prey> | (whose | which | what) <where:slain>
    - <who:rabbits> (- | , | COLON) (<who> | which [of them]) <predicates> ~.5 | <who:asked_late> | <who:meeting> | (who | which) (in | of | from) <who:in_line> <predicates>
    - <which> <who:rabbits> <be> [the] (closest | nearest | most recent) @closest ~-.1
    - <where:passing> @fragment ~2 | <who:shared> @fragment
    - (<who:described> ~.5 | <who:group> ~2.5) @fragment
    - (who | what) <who:described> <be> [called] | what <be> (<who:described> (called | named) | <who:described> 's name/s)
    - whose <where:unknown_parent>
    - <who:described> <be> (who | whom | called what | @weak ~2) | [<show>] <who:described> 's name/s
  survived: did <who:one> (survive | (live | get | come | make it) through) (<aside:NAME> ~1 | [the] <aside:TEXT>) ~1
  related: <be> there (a | any) <relation> between <who:pair> | <do> <who:pair> have (a | any) <relation>
  check:
    - <be> [n't] <who:rabbits> <asked_state> | <be> <who:pair> {<still>} <where:together>
    - (<do> | has | have | had) [n't] <who:rabbits> {<still>} <where:act> | (has | have) <who:rabbits> {<still>} been <where:more_state>
    - (has | have) <who:bare> <where:having> | can <who:bare> <where:tracing>
    - (<do> | has | have) <who:pair> {<still>} <where:act> ~.05
    - (<be> there | (do | did) we have | any ~.1) {<still>} <who:rabbits> @any [<predicates> | <where:more_state>]
    - (<do> | has | have) <where:slaying> <who:rabbits>
    - (is it (true | the case | so) that | [(tell me | confirm | check | state | say)] (whether | if) | confirm that) <who:rabbits> <predicates>
    - <who:rabbits> <predicates> ~1 [, (right | correct | yes | <be> n't <tag:pronoun>)] @echoed
    - <who:pair> <where:together> ~1 @echoed | <who:one> {<still>} <where:more_state> ~2 @echoed

asked_state: "{<still>} <where:asked> {[,] and {<still>} <where:asked> ~.3} [or not]"

asked:
  is_now: "[<negation>] <state>"

field: "[, | COLON | -] (<among:either> | (among | amongst | out of | of ~.5) <among:rabbits>)"

either:
  group: <item:one> {, <item:one>} [,] or <item:one> @or

how: how [exactly | closely | distantly | precisely] | in what (way | manner | degree)
related: "[exactly | closely] (related | connected | linked | kin | family) [by blood]"
relation: "[blood | family] (relation | relationship | kinship | connection | link | tie/s | kin | relative)"
pair_with: (mate/d | breed | bred | pair/ed [up] | have (kits | a litter | babies)) (with | to) | marry
safely: safely | without ([any | risk of] inbreeding | [the] kits being inbred) | with no inbreeding | to avoid inbreeding

coefficient: >
  how [badly | very] inbred | inbreeding | coi | consanguinity | wright ['s] [f | coefficient] | f (for | of | value | coefficient | if) ~.5 | (what [would | is | 's] | the | its | their) f | (kinship coefficient | coefficient of kinship | coancestry) @planned
  | inbred ~1 @whether

planned: <who:described> | <who:party> | <who:parties> ~.1 | <who:party> {<breeding_word>} <who:party> ~.2 | <who:bare> [were to] (father/ed/s | sire/d/s | had | has | have | bore | bear/s) <who:bare> 's <kits>

parties:
  group: <item:party> (<and> | x | with | / | , ~.3) <item:party>

party:
  _: <bare> | <pronoun> ~1
  chain: <of:bare> 's {<step:owned> 's} <step:owned>

breeding_word: >
  ~.3 (what | 's | is | was | the | a | an | of | for | be | been | coefficient | level | percentage | percent | value | figure | score | degree | amount | rate | number | how | much
  | high | bad | risky | wise | chance | big | likely | exactly | do | so | who | about | were | could | end | kind | sort | expect | can | 'll | there | their | they | it | its | that | this | , | COLON | - | = | calculate | compute | predict | estimate | check | work out | give | me | tell | show | find | get | state | determine
  | have | has | do | does | in | on | any | and | we | i | you | carry | risk | OPEN | CLOSE | are @each | were | to | from | by | out | up | then | like | come | turn
  | (if | would | 'd | will | suppose | supposing | say | imagine | assuming | should | between | with | x | together | had | expected | resulting | result | planned
  | prospective | hypothetical | potential | future | proposed | possible | theoretical | mate/d/s | mating | breed/s | bred | breeding | pair/ed | pairing | cross/ed | crossing
  | put | want/s | plan/ning | thinking | considering | 'm | am | take | father/ed | sire/d | bore | partner/ed | matched | new | her | his | match | union | married | got | produce/d | become | became | make | made | born | took | as | <kits>) @planned)

# A noun whose owner comes later: "(what) daughters does Hazel have".
gap:
  noun:
    - "[of] [the] <core> {<after>} (<do> | has | have | had | 's) <of:rabbits> {<still>} <owning> {<after>} [<where:more_state> ~.3]"
    - <core> {<after>} (has | have) (<of:bare> | <of:rabbits> in common @common)
    - "<kin_ahead> !parents <core> had <of:bare>"
    - "<kin_ahead> <core> has <of:described> ~-.1"
    - <core> {<after>} [that] <of:rabbits> {<still>} <owning> {<after>} ~.1
    - <core> (have | has) there been (for | from | between @between) <of:rabbits>
    - <core> (<be> (recorded | known | listed) | do we (know of | have)) for <of:rabbits>
    - <core> <be> (there (of | for | from | between @between) | born to | shared (by | between) @common | common to @common) [both] <of:rabbits> {<after>}
    - <core> <do> <of:one> (share | have in common) with <of:one> @common
    - <core> (<do> | has | have) <where:inverse>
    - <core> <be> <where:inverse_link>

# In "which doe had Tansy?", it is the doe who had her.
kin_ahead: "!doe !does !buck !bucks !rabbit !rabbits !female !male !mother !father !parent !pair !couple"

owning: >
  [both @every] (have | has | had) | (has | have) {<still>} (had | got | borne | fathered | sired | produced | given birth to | lost @lost) | (bear | bore | borne | give | given) <with:bare> | got | share/d @common | produce/d | (give | given | gave) birth to | bear | borne | bore | father/ed | sire/d | mother/ed | kindle/d | raise/d
  | end up with | leave | left | left behind | leave behind | take | taken | lose @lost | lost @lost

# The question word comes last: "Clover has how many kits?"
counted_late:
  noun: <of:rabbits> <owning> how many <core> {<after>}

tallied:
  noun: <of:bare> 's (<core> (count | total) | (number | count) of <core>)

asked_late:
  noun: <of:rabbits> <owning> (which | what) <core> {<after>} | <where:inverse_late> ((which | what) <core> | who | whom)

inverse_late:
  is: <what:inverse_late_noun>

inverse_late_noun:
  noun: <of:bare> (<be> ([a | an | the] <head> (of | to | with) | <head:link_head> | <head:born_head>) | <head:verb_head> | <head:killer_head>) @inverse

meeting:
  noun: >
    (through whom <be> <of:pair> <related> | where do (the (lines | families) of <of:pair> | <of:pair> 's (lines | families)) (meet | join))
    <head:implied_ancestor> <trait:implied_closest> @common

both_lines:
  noun: both <of:bare> 's and <of:bare> 's (ancestry | ancestries | pedigree/s | lineage/s) <head:implied_ancestor> @common

in_line:
  noun: <line>

tracing:
  is: <what:traced>

traced:
  noun: trace (her | his | their) (line | ancestry | descent | blood | lineage) [back] to <of:rabbits> <head:implied_descendant>

prey:
  died: <cause> ['s] (victim/s | kills) | [the] victim/s of <cause>

unknown_parent:
  has: <what:unknown>

shared:
  noun: <core> [COLON] <of:pair> ~1

littered:
  noun: <of:rabbits> <head:littering> [(with | by) <with:one>]

littering:
  head: <kin:littering_kin>

littering_kin:
  litter: (given | give) birth | kindle/d | (have | had) [a] <kits>

# A question whose object is missing: "who did Flint kill", "whose kit is Nettle".
stranded:
  noun:
    - <who> [<do> | has | have | had | 'd] <where:inverse> | <who> <be> <where:inverse_link>
    - <who> (<do> | would | has | have) <of:rabbits> ((have | got | count | regard | see) (as | for) | call | consider) [a | an | her | his | their] <core>
    - whose <where:inverse_kin> | <where:inverse_whose>
    - (with | to | from | by) (whom | <which> <core>) (<do> | has | <be>) <where:inverse_fronted>

inverse:
  is: <what:inverse_noun>

inverse_noun:
  noun: <of:rabbits> [both @every] {<still>} (<head:verb_head> | <head:killer_head> | <head:object_head>) @inverse [<chapter>]

object_head:
  head: <kin:object_kin>

object_kin:
  parent: have ~1 | (give | gave | given) birth to | bear | bore | borne | produce/d
  co-parent: (have | had | has | got) [a | any | her | his] <kits> (with | by) | (father/ed | sire/d) [a] <kits> (with | on)
  mate: (take | took | taken | choose | chose | chosen | pick/ed) (as | for) [a | her | his] mate | been (mated | bred | paired) (to | with) @ever

inverse_link:
  is: <what:inverse_link_noun>

inverse_link_noun:
  noun: <of:rabbits> [<be> ~.1] [both @every] {<still>} (<head:link_head> | <head:born_head> | [a | an | the] <head> (of | to | with) | <head:bred_head>) @inverse [<chapter>]

bred_head:
  head: <kin:bred_kin>

bred_kin:
  by-sire: "[sired | fathered] by"
  by-dam: out of
  mate: with @weak ~1

inverse_kin:
  is: <what:inverse_kin_noun>

inverse_kin_noun:
  noun: <head> <be> <of:rabbits> @inverse

inverse_whose:
  is: <what:inverse_whose_noun>

inverse_whose_noun:
  noun: <of:rabbits> <be> (whose <head> | [a | the] <head> of (who | whom)) @inverse

inverse_fronted:
  is: <what:inverse_fronted_noun>

inverse_fronted_noun:
  noun: <of:rabbits> {<still>} <head:fronted_head> @inverse

fronted_head:
  head: <kin:fronted_kin>

fronted_kin:
  descendant: descend/ed
  relative: related
  mate: (mate/d | paired | bred | breed | married) @ever
  kit: born
  by-sire: sired | fathered
  littermate: share/d a litter
  co-parent: (have | had) [a] <kits>

slain:
  died:
    - "[<do> | has | have | had | 'd] <cause> {<still>} <prey_on> [off | away] [<chapter>]"
    - <be> (<cause> 's (victim/s | kills) | the victim/s of <cause>)
    - deaths <be> (caused by | down to | due to) <cause>
    - (did | have) we (lose | lost) [to <cause>] [<chapter>]

# What a follow-up may put in the place of part of the last question. family_follow_ups.yaml has the other follow-ups.
fragment:
  pronoun: <pronoun>
  named: <bare> ~.1
  pair: <bare> (<and> | x | with | /) <bare>
  owned: (<possessor> 's | <owner>) {<owned> 's} <owned>
  kin: "[a | an | any] <core> [on (her | his | their | the) (mother | mum | father | dad) 's side] ~.02"
  trait: "[not] {<still>} <trait>"
  cause: (the | a | an) <peril> ~.5
  chapter: <chapter>
