# The words of the family language. The other family_ files build on them, in the same notation:
#
#   word   kit/s     a word; a word with an optional ending. OPEN, CLOSE and COLON are those marks
#   a | b  (a | b)   a choice. The items of a list are choices too
#   [a]    {a}       optional; any number of times
#   <rule> <role:rule>
#                    another rule. A rule written as a mapping makes a node, tagged with the key that matched, which
#                    fills the slot named by the role, or by the rule. The key _ hands on the node inside it
#   <NAME> <NUMBER> <ORDINAL> <TEXT> <ADJECTIVE>
#                    open classes
#   @flag  ~2  !word set a flag; add a cost (the cheapest reading wins); forbid the next word
#
# Every word of a sentence must be accounted for. Words that fill no slot and set no flag must be ones that change
# nothing. @aside marks colour that a statement may carry but a question may not. @weak marks wording that amid play is
# more likely narration, and @doubt wording that is so when it is about a player's rabbit.

# A relation, and the sex that the word implies.
kin:
  parent: parent/s | folks | parentage
  parent doe: mother/s | mum/s | mom/s | mummy | mommy | mama | mamma | momma | ma | mam | dam/s | mummies
  parent buck: father/s | dad/s | daddy | papa | pa | pops | sire/s | daddies
  kit: >
    kit/s | kitten/s | child | children | kid/s | baby | babies | offspring | young ~.3 | progeny | issue | little one/s
    | youngster/s | young ones | baby (rabbit/s | bunny | bunnies) | kiddie/s | babe/s | newborn/s @together
  kit doe: daughter/s | (baby | little) (girl/s | doe/s) ~.1 | (doe | girl) (kit/s | baby | babies) | doeling/s
  kit buck: son/s | (baby | little) (boy/s | buck/s) ~.1 | (buck | boy) (kit/s | baby | babies) | buckling/s
  litter: litter/s | brood/s | kindle | batch | batches | clutch
  sibling: sibling/s | sib/s
  sibling doe: sister/s | sis
  sibling buck: brother/s | bro/s
  littermate: littermate/s | litter (mate/s | sibling/s) | nestmate/s | nest mate/s | (twin/s | triplet/s) ~.5 | twin sibling/s
  littermate doe: (litter | twin | littermate) sister/s
  littermate buck: (litter | twin | littermate) brother/s
  aunt doe: aunt/s | auntie/s | aunty
  aunt buck: uncle/s
  niece: nibling/s
  niece doe: niece/s
  niece buck: nephew/s
  cousin: cousin/s
  ancestor: ancestor/s | forebear/s | forbear/s | ancestry | forefathers | progenitor/s | antecedent/s | ascendant/s | lineage | pedigree
  ancestor doe: ancestress | foremother/s
  descendant: descendant/s | posterity
  relative: relative/s | relation/s | kin | family [member/s] | kinsfolk | kinfolk
  mate: mate/s | partner/s | life (mate/s | partner/s) | lifemate/s | spouse/s | consort/s | sweetheart/s | lover/s | couple | pair | other half
  mate doe: wife | wives | girlfriend/s
  mate buck: husband/s | boyfriend/s
  best-friend: (best [of] | closest [of] | dearest | bestest | bosom) (friend/s | pal/s | buddy | buddies | mate/s) [forever] | bestie/s | bff/s | bestfriend/s
  friend: friend/s | pal/s | buddy | buddies | companion/s
  rival: rival/s | enemy | enemies | nemesis | foe/s
  killer: killer/s | murderer/s | slayer
  victim: victim/s | kills
  rabbit: <rabbit_word> | one/s ~.5 | member/s | individual/s | animal/s
  rabbit doe: doe/s [rabbit/s] | (female/s | girl/s | lady | ladies) ~.05 [rabbit/s | bunny | bunnies] | matriarch
  rabbit buck: buck/s [rabbit/s] | (male/s | boy/s | lad/s) ~.05 [rabbit/s | bunny | bunnies] | patriarch

rabbit_word: rabbit/s | bunny | bunnies | bun/s

sex_mark:
  doe: f | doe | female | girl | d ~1
  buck: m | buck | male | boy | b ~1

# Nouns that are a rabbit with a trait.
sort:
  outsider: outsider/s | stranger/s | newcomer/s | incomer/s | wanderer/s | hlessi | stray/s | loner
  founder: founder/s
  orphan: orphan/s
  only-kit: only (kit | child | kitten)
  grown: adult/s | grown up/s | grownup/s
  living: survivor/s | population
  dead: (dead | deceased | fallen) ~2.5 | death/s | casualties

trait:
  living: living | alive | surviving | live | alive and (well | kicking) | with us | going @weak ~.5 | around @weak | (among | one of) the living
  dead: dead | found dead | deceased | late | dead and (gone | buried) | no more | gone @weak @doubt
  doe: female | a she
  buck: male | a he
  young: young
  old: old | elderly | aged
  grown: adult | grown [up] | fully grown
  full: full [blood/ed] | whole | full blood ~.1
  maternal: maternal
  paternal: paternal
  former: former | ex | previous | past | earlier
  current: current | present
  common: common | shared | mutual | same
  closest: closest | nearest | most recent common | most recent ~.1 | (last | latest | lowest | youngest) (common | shared)
  oldest: oldest | eldest | firstborn | first born | earliest [known]
  youngest: youngest | lastborn | last born
  older: older | elder | big ~.1
  younger: younger | little ~.1
  latest: latest | last | newest
  biggest: biggest | largest
  prolific: most (prolific | fertile | productive)
  smallest: smallest
  pregnant: pregnant | expecting (!kits !babies | kits | babies | a litter) | in kit | with kit/s
  inbred: inbred
  most-inbred: (most | more) [highly | heavily] inbred
  least-inbred: (least | less) inbred
  played: player ['s] | players 's | played
  outsider: foreign | outside ~.3 | outsider ~.1 | stray ~.1 | newcomer ~.1 | not (from (here | this warren) | born here | born in the warren) | born (elsewhere | outside [the warren])
  founder: founding | original
  orphan: orphaned
  childless: childless | kitless
  unmated: unmated | single ~.2 | unpaired | unattached | unmarried
  mated: mated ~.5 | married ~.5
  new: new

# Adjectives that change nothing.
plain: known | recorded | own | real | biological | natural | blood | direct | entire | complete | lineal | very | actual | true | different | distinct | separate | birth | individual

flavour: >
  fine | healthy | beautiful | lovely | handsome | pretty | tiny | small | little | big | large | great | strong | brave | wise | grey
  | gray | brown | black | white | sandy | fluffy | cute | sweet | gentle | proud | dear | poor | good | bonny | wee | lone | fierce
  | rival ~.5 | sworn | bitter | arch | close | fast | firm | mortal | worst | deadly | lifelong | longtime | long (time | standing) | faithful | steady | devoted | beloved | happy | breeding | mated
  | bonded | brand new | stud | foundation | lawful | wandering | travelling | old ~.2 | young ~.2 | next | further | more | viable | inseparable | loyal | chief | head | newborn | twin @together ~.3 | chosen | later | subsequent | eventual | one time

number:
  _: <NUMBER>
  "0": zero
  "1": one | a single | just one
  "2": two | a (pair | couple) of
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve | a dozen

nth:
  _: <ORDINAL>
  "1": first
  "2": second
  "3": third
  "4": fourth
  "5": fifth
  "6": sixth
  "7": seventh
  "8": eighth
  "9": ninth
  "10": tenth

times:
  _: <number> times
  "1": once
  "2": twice
  "3": thrice

pronoun:
  she: she | her
  he: he | him
  they: they | them | theirs | (both | all) of them | they (both | all) | [the] (two | pair | couple) of them | (the | that | this) [same | happy] (two | pair | couple | parents ~1) | both ~1 | all [<aside:number>] [of them] ~1 | (these | those) [<aside:number>] ~.5
  rest: the (rest | other/s | remainder) [of them | of the litter | <aside:number> | one/s]
  me: i | me | myself
  it: it ~1 @weak

owner:
  she: her
  he: his
  they: their
  me: my ~.1
  it: its

be: is | are | was | were | 's ~2 | 're | am | 'm
have: has | have | had @past | [has | have] left [behind] ~.5 @weak | (has | have | 's ~.5 | 've) {<still>} (had @past | got) | got ~.5 @weak
do: do | does | did
still: still | yet | now ~.01 | currently | ever | all | both ~.05 | each | actually | really | already | since | exactly | also | in fact | indeed
not: not | n't | never
and: and [also] | plus | as well as | along with | and then | and finally
called: "[whom | that | who] (they | she | he | we | i) (call/ed/s | name/d) | who goes by | called | named | too [,] (called | named) | by the name of | known as | name of | christened | whose name/s (is | was | are | were) | who (is | was | are | were) (called | named)"
warren: (the | our | this | my) [whole | entire] (warren | colony | family | herd | burrow @weak | group | tree | family tree | records | rabbitry | pedigree) | warren | us
kits: kit/s | kitten/s | litter/s | babies | baby | child | children | kid/s | young | offspring | progeny

# What the subject is to the object, after "is".
link:
  descendant: ~0 [directly] descended [directly] (from | of) | descending from | in the line of
  ancestor: ancestral to
  relative: >
    [blood] (related | kin | connected | family) [by blood | at all] (to | with) | blood kin of
  stranger: unrelated to
  littermate: >
    [born] (in | from | of | out of | part of) [one and] the same (litter | nest | brood | batch) (as | with) | (born | littered | kindled) (with | alongside | together with | along with)
    | born at the same time as | (in | from) (a | one | the) litter with
  mate: (mated | married | paired [up | off] | bonded | partnered | wed | bred | put) (to | with) | m
  best-friend: closest to
  killer: (responsible | to blame) for (the (death | killing) of | killing)
  elder: older than | born before
  junior: younger than | born after

# What the subject is to the object, as a verb. Present tenses are weak: amid play they are moves.
verb:
  parent buck: fathered | sired | begat | begot | (father | sire | beget) @weak ~1
  parent doe: mothered | mother @weak ~1
  parent: parented | (became | become) parents (to | of)
  descendant: descend/s/ed [directly] from | [can] trace/s/d [(her | his | their) (line | ancestry | descent | blood | family | lineage | bloodline)] [back] to | (go | goes) back to @weak
  kit: belong/s/ed to @weak | (come/s | came) from ~.5
  littermate: (share/s/d | sharing) (a | the same | her | his) (litter | nest) with | (come/s | came) (from | in) the same litter as ~-.1
  mate: >
    (mated | paired [up | off | herself | himself] | bred | partnered [up] | bonded | settled down | got together | coupled) with @doubt @ever
    | (married | wed | mated | got married to | was wed to | covered | served) @ever | left <aside:bare> for | found a mate in | (got | fell | became) pregnant by | ((fell | fallen) in love | (took | taken) up | set up home) with @doubt @ever
    | (mate/s | pair/s [up | off] | breed/s | bond/s) with @weak @ever | (marry | marries) @weak @ever
  best-friend: (has | found) a best friend in
  friend: befriended | made friends with | befriend/s @weak
  rival: (ca | could | can) (n't | not) stand @weak | (hate/s/d | despise/s/d | loathe/s/d) @weak | (feud/s/ed | fell out) with

slay: killed | killing ~.5 | slew | slain | murdered | slaughtered | (kill/s | slay/s | murder/s) @weak
hurt: caught | took | taken | attacked | got | chased | hunted | fought | bit | bitten | wounded | injured | mauled | savaged | cornered | ambushed | grabbed | struck | beat | beaten | trapped | pounced on | got hold of | got to | (came [back] | went) for | caught up with | found
prey_on: >
  <slay> | ate | eaten | devoured | drowned | poisoned | shot | ran over | run over | hit @doubt | eat/s @weak
  | (got | took | taken | claimed | carried off | snatched | did for | finished off | ended | gotten | got to | carried ~1 | grabbed | seized | (carried | dragged | snatched) away | dragged off | snapped up | made a meal of) @doubt @seized
  | (caught | catch | get/s | take/s) @weak @seized | <hurt> and (killed | ate | eaten)
  | (gobbled [up] | (mauled | savaged | torn apart) [to death] | hunted down | struck down | cut down | picked off | (made | ran) off with | ended) @doubt
bear: >
  (gave | given) birth [<when> @aside | again] [,] to @doe | (bore | borne | kindled | delivered | birthed | dropped | threw) @doe | produced | reared @weak | had issue | left issue
  | (welcomed | raised) @weak | (was | were) blessed with | brought forth | (give/s birth to | bear/s | kindle/s) @doe @weak | produce/s @weak
die: >
  died | perished | passed (away | on) | passed ~1 @weak | slipped away in (her | his) sleep | expired | succumbed | stopped running | d !, !CLOSE ~.5
  | lost ((her | his) life | their lives) | met (her | his) (end | death) | breathed (her | his) last | (did n't | did not) (make it [through] | survive | last) [the <aside:TEXT>] @doubt | gave (her | his) life | kicked the bucket
  | (joined | (went | gone) (with | to) | was taken by) the black rabbit
  | (die/s | perish | pass away) @weak

# The predators in the content files are added to these.
peril: >
  man | men | human/s | farmer | hunter/s | poacher | gamekeeper | elil | predator/s | car/s | truck | lorry | tractor | train | hrududu | mower
  | snare/s | trap/s | wire | gun | poison | gas | fire | flood/s | river | storm | frost | cold | snow | winter | drought | famine
  | hunger | starvation | old age | age ~.5 | illness | sickness | disease | fever | plague | myxomatosis | myxi | blindness | pneumonia | bloat

season: >
  spring/s | summer/s | autumn/s | fall | winter/s | year/s | season/s | month/s | week/s | day/s | night/s | morning | evening | moon/s | time
  | dawn | dusk | midnight | midsummer | midwinter | springtime | harvest | thaw | while | january | february | march | april | may | june | july
  | august | september | october | november | december | monday | tuesday | wednesday | thursday | friday | saturday | sunday

when: >
  [in | during | by | at | on | over | come] [early | late] [in] [the | that | this | one | last | next | a]
  [very] [next | following | same | first | second | third | last | previous | <flavour> | <ADJECTIVE> | cold | <aside:number>] <season>
  [later | after [that] | ago | before | on | of <aside:NUMBER> | <aside:NUMBER>]
  | (some | many | a few | several) <season> (later | ago | on) | (after | before | during | since) (that | this | (the | a) <aside:TEXT>)
  | when (the <aside:TEXT> | <season> came) | later [on] | later (that | in the | the same) <season> | then | next | soon [after [that]] | afterward/s | eventually
  | finally | meanwhile | recently | yesterday | today | earlier | once [upon a time] | long ago | long after | at last | in (the end | due course | the beginning)
  | before long | in time | by and by | some time (later | after) | since then | since (they | she | he) (were | was) (kits | a kit | young | little | born) | a while (back | ago) | subsequently | thereafter | previously | overnight | not long after [that] | shortly after/wards | first | at first | as the <season> (passed | turned)
  | [in | on] <aside:NUMBER> ~1 {(point | - | <season>) [<aside:NUMBER>]} | [on] [the] <aside:ORDINAL> [of] <season>

chatter: >
  oh | ok | okay | so | well | um | uh | er | hey | hi | right | alright | yeah | yes | yep | sure | fine , | btw | fyi | lol | haha | anyway/s | and | also | now | but
  | by the way | please | hmm | like | ah | omg | yay | aw/w | cool | thanks | thank you | thx | just | basically | tho | though | quick question

feeling: >
  sadly | unfortunately | alas | happily | tragically | luckily | apparently | of course | for (sure | certain) | naturally | rip | sad | (good | bad | sad | big) news
  | guess what | you know | as (you know | it happens) | for the record | note [that] | record [that] | remember [that] | nb | poor thing
  | it (is | 's) (recorded | known | said | noted) that | the (records | register | book) (show/s | say/s | state/s) [that] | (let it be | be it) (known | recorded | noted) that
  | it (came to pass | happened | so happened) that | likewise | moreover | furthermore | additionally | in addition | however | in turn | too | respectively | of (those | these | them) | among them | to (begin | start) with | in fact | for a start | first (of all | off) | lastly | as well | again
  | on the other hand | meanwhile | for (her | his) part | no relation | peacefully | suddenly | duly | quietly | safely | i forgot [to (say | mention)] | update

correction: >
  actually | no | nope | wait | oops | whoops | sorry | correction | my (bad | mistake) | i was wrong | i meant | i mean | scratch that | on second thought/s
  | in fact | (it | turns) [turns | turned] out [that] | that 's wrong | rather | make that | erratum | retcon | i made a mistake | hang on | fix
