# Word lists for the family language. The grammar starts in family_words.

# Amid play, a line with none of these words, and no word for kin, birth or death, is not read any further.
cues: >
  dead died die dies death deaths deceased perished killed kill kills slain slew slaughtered murdered drowned starved
  froze frozen ate eaten devoured got took taken claimed carried passed lost succumbed alive living live lives survived
  survive surviving born birth bore kindled related relation relationship kinship kin blood descended descend descends
  descent inbred inbreeding coi coefficient consanguinity fathered sired mothered parented begat begot mated mating
  married marry wed paired bred breed joined join arrived arrive left warren rename renamed called named name orphan
  orphaned orphans pregnant expecting generation generations oldest youngest eldest older younger population befriended
  hates hate had sex gender couple pair together founders founder killer about forget remove delete out x d feud
  outsider outsiders newcomer newcomers stranger childless welcomed split broke parted produced delivered happened
  stand exiled banished came whose up fell hit shot over us caught wandered put f m

not_cues: run ran running get gets take takes eat eats make it her his we n't not up off down cut give away through last

# A line that cannot be read, but has one of these, was surely about family.
technical: >
  inbred inbreeding coefficient ancestor ancestors descendant descendants littermate littermates sibling siblings cousin
  cousins related descended kinship pedigree

everyday_kin: >
  friend friends pal pals buddy companion companions enemy enemies foe foes rabbit rabbits bunny bunnies young member
  members animal animals killer victim kills pair couple set closest dearest nest family individual lady ladies

question_words: who whos whom whose what whats which how hows is are was were do does did has have list name show tell if can

# These suggest a question about the scene, not about family.
scene_words: at near inside outside behind under here there with from on by to into for about that when if because so

small_words: >
  a an the of is are was were and or to in on by at as for with who what how has had have did do does 's best other half
  ones one little forever old

never_names: >
  i me my we us our you your he him his she her it its they them their this that these those there here who whom whose
  what which where when why how nobody somebody someone anybody anyone everybody everyone nothing something anything
  everything none no not yes and or but if is are was were do does did has have had the an of to in on by at as for with
  sure unknown both all each neither either maybe perhaps suppose unless because

# Words that a lower-case line may well have where a name could stand.
not_names: >
  aka edit update correction retcon ps
  lovely nice kind mean cruel good bad great fine cool cute sweet pretty ugly tired hungry thirsty scared afraid
  angry sad glad sick ill hurt wounded injured missing lost safe ready busy late awake asleep wrong right true false
  awful terrible horrible annoying stupid silly smart brave strong weak fast slow quiet loud funny weird
  strange secret mystery trouble fun luck enough dinner lunch breakfast food doubts fleas nightmares problems second
  quickly slowly quietly safely badly easily nearly probably possibly hopefully supposedly allegedly maybe perhaps
  tomorrow tonight someday coming going running hiding waiting watching sleeping eating fighting dying crying digging
  trapped caught stuck worried furious important adopted foster step fake stillborn lots loads plenty theirs fur ear ears tail paw
  paws eye eyes nose coat whiskers

# Words of the grammar that a lower-case line may use as a new name.
also_names: >
  frost flood storm snow hawk kestrel owl fox badger crow raven rook spring summer autumn winter dawn dusk april june
  march august hazel blossom brown grey silver ginger sandy tiny fluffy smoke sage heron buzzard falcon kite magpie
  midnight honey may will

titles: old young little big wee captain general chief lady lord sir mr mrs miss king queen black white grey red silver
creatures: >
  hedgehog gull seagull mouse vole shrew mole squirrel toad frog hare deer sheep cow pig goat pony horse donkey hen goose
  hound mutt puppy coyote raccoon possum skunk gopher chipmunk groundhog rooster mule lamb calf bull
  duck swan robin sparrow pigeon jackdaw collie terrier spaniel sheepdog tomcat tortoise beetle farmer gardener human
kin_titles: mother father aunt auntie uncle brother sister cousin mama papa
# A rabbit is the same rabbit with or without one of these before its name.
honours: >
  captain capt general chief major colonel sergeant sgt corporal cpl lieutenant lt commander marshal warden admiral officer
  king queen prince princess lord lady sir dame duke duchess baron count countess emperor empress regent thane mayor judge
  mr mrs ms miss mister madam madame master mistress dr doctor doc professor nurse healer seer elder councillor reverend
  abbot abbess prior bishop deacon matron widow granny grandma nana nan gran grandad granddad grandpa grandfather grandmother
  boss scout old poor big
crossings: litter mating pairing cross match kits
supposing: suppose supposing say imagine if assume assuming want wants plan planning thinking considering
handling: had has got threw dropped delivered produced bore
nouns_as_names: buck doe kit kitten bunny bun lady baby boy girl lad buddy sweetheart
name_joiners: the de van von la le o
abbreviations: mr mrs dr st jr sr b d m f no
before_kin: grand great half best first second living dead full eldest oldest youngest real own

# Free text, such as a cause of death, stops at these.
breaks: >
  and but or not never no n't who which whom is are was were had has have did if unless maybe perhaps nearly almost
  name too also while when then so because chapter died killed got took ate adopted foster step fake false pretend imaginary stillborn
  dream dreams nightmare vision joke story way law supposed alleged would could might will he she they i with

# A compound such as "one-eared" is passed over only if it has none of these, and no word for kin.
weighty: >
  not never no n't if unless maybe perhaps nearly almost would could might may will shall should suppose imagine wish
  wished hope hopes hoped think thinks thought guess believe believed reckon say says said claim claims claimed rumour
  rumor rumours heard dream dreamed dreamt dreams nightmare vision joke joking kidding lie lied pretend pretends pretended
  probably possibly supposedly allegedly adopted foster step except whether wonder doubt plan plans planning want wants wanted
  or died dead die dies drowned born birth mated fathered sired joined called named alive survived escaped law tomorrow pregnant

mendable: >
  related relation relationship descended inbred inbreeding coefficient common alive living killed fathered mated joined
  called named unknown between which whose many born died dead what have most same warren closest gave birth actually
  together youngest oldest safely female maternal paternal removed second still were their
not_slips: >
  bother bothers smother mutter matter matters farther fatter feather feathers bitter latter letter letters little listen
  sinister sitter sifter patent patents present presents partner fiend fiends river rivers arrival kitchen mitten
  filled called billed meat team tame male mare mane dame deed dear deal diet bore burn barn moist must host commons
  heather lather rather gather cousins loving loved lining liking lying giving relaxed rotated belated litten bucket
  bunny nanny mummer kidder kippers mates mute mutes fathom sisal spousal victor comfort

# What the left-hand words may be typed as.
spellings:
  who 's: whos whoes
  what 's: whats wats
  how 's: hows
  there 's: theres
  she 's: shes
  he 's: hes
  that 's: thats
  they are: theyre
  is n't: isnt aint
  are n't: arent
  was n't: wasnt
  were n't: werent
  does n't: doesnt
  do n't: dont
  did n't: didnt
  has n't: hasnt
  have n't: havent
  i 'm: im
  the: teh hte da
  and: nd adn n
  are: r
  you: u
  who: hoo woh wh
  what: wat wot wut
  how: hw
  is: iz si
  was: wuz
  had: hda
  with: w wth wiht
  please: pls plz
  give me: gimme
  grand mother: granny grannie grandma gran nan nana grandmama grandmum grandmom grammy mamaw meemaw nanna grandmomma granddam grandam
  grand mothers: grannies grandmas
  grand father: grandpa grandad granddad grampa gramps grandpapa grandaddy granddaddy grandpop pawpaw papaw grampy
  grand fathers: grandpas grandads granddads
  grand daughter: grandaughter
  grand daughters: grandaughters
  descendants: descendents decendants decendents desendants
  descendant: descendent decendant

# Words for any predator. Each kind is named in the content files.
any_predator: predator elil
# Beside a predator, these put a death down to it.
attacks: >
  's attack attacks attacked raid raided bite bites bit got caught took taken struck pounced swooped grabbed snatched ate
  ambush ambushed mauled carried fight fighting fought broke found killed when thanks because due jaws teeth talons claws
# Nobody really dies of these.
figures_of_speech: >
  embarrassment shame laughing laughter boredom envy jealousy curiosity joy happiness delight pride cringe kindness inside
  suspense excitement mortification giggles cuteness look glance stare feet me
# Amid play, a death of anything else is taken for a figure of speech.
mortal: >
  wounds wound injuries injury bite bites fall cold exposure thirst infection cough chill flu shock fright fight attack
  accident collapse cave-in tharn old blood mange worms poisoning drowning burns smoke weakness exhaustion heat
# One word from each of these says that a father is unknown.
anywhere_else: different other elsewhere outside afar far away warren colony our this
natural_deaths: age natural causes sleep illness sickness fever disease childbirth birth kindling grief heart

# Headings within a rabbit's entry, which do not begin another's.
sections: >
  appearance personality biography history background trivia legacy relationships overview summary description notes
  life years career reign quotes stats moves gallery references traits births deaths events recap introduction

# Offered when a line cannot be read. X and Y stand for rabbits.
forms:
  - X is a doe
  - "X and Y had a litter: Burr, Fern and Sedge"
  - X is Y's mother
  - X is the father of Y
  - X is Y's sister
  - X and Y are littermates
  - X and Y are mates
  - X is Y's best friend
  - X and Y are rivals
  - X was killed by the stoat
  - X died of old age
  - A buck named Comfrey joined the warren
  - X left the warren
  - Rename X to Bur
  - Who is X's mother?
  - Who is X's father?
  - Who are X's parents?
  - Who are X's kits?
  - Who are X's littermates?
  - Who are X's brothers and sisters?
  - Who are X's aunts and uncles?
  - Who are X's first cousins?
  - Who are X's grandparents?
  - Who are X's ancestors?
  - Who is descended from X?
  - Who is X's mate?
  - Who is X's best friend?
  - Which of X's kits are still alive?
  - How many kits does X have?
  - How many litters did X have?
  - How many rabbits are alive?
  - Who has the most descendants?
  - How is X related to Y?
  - What ancestors do X and Y have in common?
  - If X and Y had kits, how inbred would they be?
  - Who is the most inbred?
  - Who could X safely mate with?
  - Who killed X?
  - Is X still alive?
  - Who was alive in chapter 2?
  - Tell me about X
