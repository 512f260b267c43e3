# Phrases that pick out rabbits. The notation is explained in family_words.yaml.

rabbits:
  _: <one> | <group>

group:
  group:
    - ~.15 [both @both | each of] <item:one> {, <item:one>} [,] <and> <item:one>
    - ~.4 <item:one> (, | <and> | / | x @cross) <item:one> {(, | <and> | /) <item:one> ~.1}
    - ~.2 [either] <item:one> {, <item:one>} [,] or <item:one> @or
    - ~.2 <item:named> (, <item:named> | <item:named> ~1.2) {, <item:named> | <item:named> ~1.2} <and> <item:named>

pair:
  group: ~.1 <item:one> (<and> | x | with | / | , ~.3) <item:one>

one:
  _: <named> | <pronoun> | <described> ~.03 | <introduced>

# A noun phrase with no name of its own.
described:
  _: <noun>
  chain:
    - "[all ~.05] <of:possessor> ('s | ~3) {<step:owned> 's | <step:kind> ~3} <step:owned>"

introduced:
  _: <titled>
  chain: ~0 [<aside:number> [more] of] <of:possessor> ('s | ~3) {<step:owned_titled> 's | <step:owned> 's} (<step:owned_titled> | <step:owned> ~.5)

possessor:
  _: <bare> | <noun> ~1 | <titled> ~.5 | <named> ~.5
  group:
    - ~.08 [both @both] <item:bare> ['s] {, <item:bare>} [,] and <item:bare>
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

prefix: great @great | grand @grand | half @half | double @double | <degree:nth> | <greats:times> great | step @step | foster @foster
suffix: "[,] <removed:times> removed | in law @inlaw | by (marriage | mating) @inlaw | by blood | of the (half @half | whole @full | full @full) blood"

quality: <trait> [,] | <plain> | <flavour> [, | and] @aside ~.2 | <ADJECTIVE> [, | and] @guessed | other @else | only @only | sole @only

core:
  - "{<quality>} <head> {(and | or | / | , [and] ~.2) <head>}"
  - "{<quality>} <trait:sort>"
  - <trait:recent> <head:ancestor_word> ~-.1
  - "{<quality>} <head:litter_word> of (<size:number> [{<quality>} <head>] | {<quality>} <head> ~.1)"
  - "{<quality>} <head:litter_word> [number] <nth:NUMBER>"
  - (both | full) and half <head> | half and full <head> | full or half <head>

recent:
  closest: last | latest

ancestor_word:
  head: <kin:ancestor_kin>

ancestor_kin:
  ancestor: ancestor/s | forebear/s

litter_word:
  head: "[<degree:nth>] <kin:litter_kin>"

litter_kin:
  litter: litter/s | brood | kindle | batch | set

determiner:
  - a @indefinite | an @indefinite | the @definite | <warren> 's | our | that | this | these | those | some @indefinite | several @indefinite
  - the <trait:sameness> (two | 2) ~-.1
  - (another | a different | one more | yet another) @another @indefinite
  - (all | every | each | both) [the | our] [<number>] | (any | either) @any | no @none ~.05
  - "[the | just | only | exactly | <another>] <number> @indefinite"
  - "[all | both | one] [of] <of:owner> [[first @aside] <number>]"
  - <bound> <number> | <number> or (more @atleast | fewer @atmost | less @atmost)
  - "[the] (most | (greatest | highest | largest | biggest) (number | family | line) of) @most | [the] (fewest | least) @fewest"
  - more @more | (fewer | less) @fewer | as many @asmany

sameness:
  common: same

another: another | a further
bound: (more than | over) @over | (fewer than | less than | under) @under | at least @atleast | (at most | no more than) @atmost

after:
  - "[,] [this time | again | also | both | all] (by @by | with | on ~1 @by) [both] <with:one> | [,] to <with:rabbits> @by ~1"
  - "[, | -] [and | with] <parent_named> ~.01 | OPEN <parent_named> {, <parent_named>} CLOSE | [,] with <where:parentless>"
  - "[,] [both | all] (sired | fathered) by <sire:one>"
  - "[,] (out of | ex | mothered by | borne by) <dam:one>"
  - "[,] [sired | fathered] (with | by | to) (an unknown | an unnamed | some [unknown] | a (strange | passing) | unknown) (buck | father | sire | doe | mother | dam) @aside "
  - "[,] [sired | fathered] (by | with | to) <some_buck> @aside ~.5"
  - "[, | -] [all | both] [born] ((in | from | of ~.3 | as) (one | a single | the same | a ~.5) litter !as | (in | from) a (<flavour> | separate) litter | all at once | at the same time | on the same day) @together ~.01"
  - OPEN [all] [born] [in | from] (one | [the] same | [a] single) litter CLOSE @together | [,] [all] (one | same) litter @together | [,] born together @together
  - of <size:number> [{<quality>} <head>] ~.1 | ([which | that] (numbered | numbering) | , with ~-.1) <size:number> [<kits>]
  - (of | with) <where:parentless> | (this time | again | also) @aside | now ~.3 @aside
  - ~0 [,] (in | from | of) (her | his | their | the | a) (<nth> | (latest | last | next) @latest) litter @together | in (her | their) litter @together ~.4 | (in it | into the world) @aside | to (her | his | their) name | (by | with | from) a different ((mother | mum | dam) @paternal | (father | dad | sire) @maternal) @half | here ~.5 | for life
  - together | between them | of (her | his | their) own | in (all | total) | altogether | so far | all told | overall | in <warren> | of <warren>
  - on record | (that | whom | who) we know of | in (her | his) (life | lifetime) | to each other | of each other | with each other | of one another
  - "[born] (in | from | of) (other | different | a different | another) litter/s @apart"
  - "[that | whom | who] (<where:inverse_link> | <where:inverse> ~.2 | <where:preyed_on>) ~.4"
  - "[that | whom] [both] <of:pair> [both] (descend | are descended) from @common"
  - in common @common | <trait:lately> | on (both sides | either side | each side) | [,] <where:whose> ~.15
  - (with | by | from | who (have | has | share/s)) (the same [two] | both [the same]) parents [in common] !as <trait:implied_full>
  - "[,] (full [ones] only | (not (counting | including) | excluding | but (not | no)) half [<aside_kin>]) <trait:implied_full>"
  - "[,] ([going] all the way back | however (far back | distant) | as far back as (we know | possible | [the] records go) | [(in | of | across | over)] all generations)"
  - on (her | his | their | the) ((mother | mum | mom | dam) ['s] @maternal | maternal @maternal | (father | dad | sire) ['s] @paternal | paternal @paternal) side
  - (through | via) <through:bare>
  - (through | via) (her | his) ((mother | dam) @maternal | (father | sire) @paternal)
  - <chapter> ~.1
  - (than | as) <than:one> [<do> | has] ~.1 | than (anyone | anybody | everyone) [else] | than any other [rabbit | doe | buck] | than [all] the (others | rest)
  - (who | that | which) <predicates> ~.1
  - (with | having) <where:having> ~.02 | [that | whom | which] <of:rabbits> {<still>} <owning> ~.3 | without <where:lacking>
  - <where:reduced> ~.3
  - (other than | except [for] | besides | apart from | but not | excluding | not counting) <except:rabbits>
  - "[,] (living or dead | alive or dead | dead or alive | living and dead | past (and | or) present) @ever [,]"
  - "[,] (full or half | half or full | (including | counting) (half | half <aside_kin> | the dead))"
  - "[,] <when> @aside ~.3"
  - <place> ~.5

preyed_on:
  died: <cause> [has | have | had] <prey_on>

lately:
  closest: most recently

some_buck: >
  (a | an | some) {<flavour> | <ADJECTIVE> | unknown | unnamed | other} (buck | stranger | outsider | father | sire | male) !called !named
  [[that | whom | who | whose name] (nobody | no one | we never | she never | we do n't) (know/s | knew | met | saw | named | learned | remembers | can name) | or other | unknown]

parentless:
  has: <what:unknown>

parent_named:
  - "[the] (father | sire | dad) [COLON | = | being] <sire:bare> | <sire:bare> (being | as) [the | their] (father | sire | dad)"
  - "[the] (mother | dam | mum | mom) [COLON | = | being] <dam:bare> | <dam:bare> (being | as) [the | their] (mother | dam | mum | mom)"

aside_kin: sibling/s | sisters | brothers | ones
chapter: (in | during | by the end of @ending | at the end of @ending) (chapter <chapter:number> | the <chapter:nth> chapter) | [in] this chapter @this_chapter | [in the] last chapter @last_chapter
place: ~0 [down | out | up | over] (in | at | under | beneath | near | beside | by | on | down | behind | inside) (the | a | an | her | his | their) <aside:TEXT>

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

of: ~.15 (of | to ~.1 | for ~.5 | from ~2.3 | between @between | (shared (by | between) | common to) @common) <of:rabbits> ['s ~.5] | of <of:qualified> | (by | from) <of:pair> ~.1 | in <of:pair> 's [<nth>] litter @together ~.5

# In "the kits of the doe who died", it is the doe who died.
qualified:
  noun: the <head> ((who | that) <predicates> | [that | whom | who] (<where:inverse_link> | <where:inverse>)) ~.1

noun:
  noun:
    - "[<determiner>] <core> {<after>} [<of> {<after>}]"
    - "(<determiner> {<trait>} | <trait> {<trait>}) (of | among | amongst | out of) <among:rabbits> ~.2"
    - (anyone | anybody | someone | somebody) @any {<after>}
    - (everyone | everybody) {<after>}
    - "[<determiner>] <core> (among | amongst) <among:rabbits> ~.5"
    - "[the | a] [only] [<aside:number>] {<quality>} <head:sex_word> (of | in | among) <the_set> @aside"
    - <warren> ~.2
    - the (others | other <kits> | rest) (in | of | from) <of:bare> 's litter <head:implied_littermate>
    - my {<quality>} <head:stock> {<after>} [<naming>]

sex_word:
  head: <kin:sex_kin>

sex_kin:
  rabbit doe: doe/s | female/s | girl/s
  rabbit buck: buck/s | male/s | boy/s

the_set: (the | that | this | those | these | her | his) (litter | pair | lot | bunch | kits | <aside:number> [kits]) | the <aside:TEXT> | them | those | these

stock:
  head: <kin:stock_kin>

stock_kin:
  rabbit: <rabbit_word>

owned:
  noun: "[<number>] <core> {<after>} | <trait:age_rank> <head:implied_kit> ~.1"

age_rank:
  oldest: oldest | eldest | firstborn
  youngest: youngest

naming: "([,] <called> | [,] (namely | being | viz | consisting of | comprising) | [,] and ([they | she | he | we] (called | named) (them | her | him | it) | (they | she | he | it) <be> (called | named) | (their | her | his) name/s <be>) | COLON | - | = | , ~.02 | ~.05 @abutting) <names> [(, | -) ~.01] | OPEN <names> CLOSE"

titled:
  noun:
    - "[<determiner>] <core> {<after>} [<of> {<after>}] <naming> {<after>}"
    - (a | an | one) @indefinite !litter <head> (, | COLON | -) (a | an) {<flavour>} <trait:sex_mark> <called> <names:named> ~-.1

owned_titled:
  noun:
    - "!female !male [[first @aside] <number>] <core> {<after>} <naming> {<after>}"
    - "{<quality>} <head:litter_word> of <names:name_list> {<after>} ~.3"
    - <core> {<after>} [(was | were) born [<when> @aside]] (COLON | -) (<names:several> | <names> ~.1)

several:
  group: <item:titled> {[,] [and] <item:titled>}

unknown:
  noun: "[the | <of:owner>] <head> [COLON | = | - | <be>] <not_known> @unknown | [an] (unknown | no known | no recorded) <head> @unknown | no <head> (on record | recorded | known) @unknown"

not_known: unknown | unrecorded | not (known | recorded) | n't (known | recorded) | a mystery | unk | uncertain | (nobody | no one) knows | never known | not on record | anyone 's guess
