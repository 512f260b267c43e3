# Whole statements. The notation is explained in family_words.yaml.

statement:
  statement: "{<opening>} <clause> {<joint> {<opening>} <clause>} {<closing>}"

small_talk:
  small_talk: "{<opening>}"

opening:
  - (<chatter> | <feeling> | <when> | <correction> @correction ~.1 | <chapter> | <place> ~.5 | (of | among | out of) (<the_set> | the (new | latest) <kits>) ~-.1 | in (one | a | the | her | their) {<flavour> | single | separate | same | <aside:nth>} litter | only ~1 | as for) [, | COLON | -] ~.05

closing: "[, | -] (<chatter> | <feeling> | <when> | (actually | instead | after all | sorry | really) @correction | <chapter> ~.1) ~.1 | [,] i should (say | add | mention) | , | COLON [-] (OPEN | CLOSE) | OPEN <when> CLOSE | , (both | all | the (pair | two | lot)) of them ~-.5 | [,] [just] (like | unlike) (her | his | their) <aside:head>"
joint: "{<closing>} ([,] (and | but | while | whereas) | , | - | COLON ~.5 | ~4) ~.2"

clause:
  said:
    - <subject:one> [, ~.1] [<when> @aside] <predicates>
    - <subject:bare> 's <where:briefly>
    - <subject:group> !is !'s !was !has <predicates> ~.05
    - <subject:group> <predicates> ~1
    - <subject:bare> COLON <where:lettered> ~-.1
    - <subject:pair> <where:mutually>
    - it (is | was) <subject:rabbits> (who | that) <predicates>
    - together [,] <subject:group> <predicates>
    - (by | with) <with:one> [,] <subject:one> <where:act>
    - "(<subject:names> | <subject:described> ~1 | <subject:pronoun>) ((COLON | = | - | , ~.3) <where:remark> | <where:plain_state> ~.3 | <where:lettered> ~.3) {(, | and | ~.8) <where:remark> | , <where:colour>} ~.7"
    - <where:slaying> <subject:rabbits> [off | away] {<circumstance>}
    - <where:hurting> <subject:rabbits> {<circumstance>} (<fatally> | [,] who [later | then] died) {<circumstance>}
    - <where:slaying> <subject:bare> 's life {<circumstance>} | <where:fought> [,] <subject:bare> (died | was (killed | slain))
    - (we | they | <warren>) ['ve | have | has] {<adverb>} lost <subject:rabbits> <where:lost>
    - <where:mourned> <subject:rabbits>
    - (make | set | mark | record | add | put [down] | note | change @correction) <subject:rabbits> [[down] as | to] <where:more_state>
    - "[([new | <aside:nth>] litter [[number] <aside:NUMBER>] | mating | cross) [, | COLON | - | from | of]] <subject:cross> <where:crossed>"
    - <where:born_to> (<be> [born] | came | COLON | -) <subject:rabbits>
    - <where:arriving> <subject:rabbits>
    - <subject:described> 's name <be> <where:name_given> | <subject:bare> 's (killer | murderer) <be> <where:blaming>
    - <where:blaming> <be> (responsible | to blame) for <subject:bare> 's death
    - <subject:named> 's (name <be> | new name is) {<still>} <where:new_name> [, not <aside:NAME>]
  ditto: (as | so) (<be> | <do> | has | have) <subject:rabbits> | <subject:rabbits> [<be> [one] | <do>] (too | as well | likewise) ~1 | (same (for | with) | ditto | [the] same goes for) <subject:rabbits> | like <subject:names> ~-.5
  mention:
    - (there <be> <a_newcomer> [in <warren>] | <a_newcomer> [has] <join>) (, | COLON | -) <subject:titled> ~-.1
    - <subject:arrival> <where:came> (COLON | - | [,] <called>) <names>
    - (there (<be> | once (was | lived) | lived) | (we | <warren>) ['ve | have] {<still>} (have | has | had | got | gained) | [next | then] came | next [up] <be> | we were joined by | [let 's | (we | i) ['ll] | <warren>] (start/s | begin/s) with | let 's add | (our | the | my) (chief | leader | founder | newcomer) [rabbit] <be> | create | record | register | introduce | enter | include | let me introduce | say hello to | we (started | began) [out] with
      | we (were given | bought | adopted | took in | found | welcomed | acquired | keep | met) | i (have | 've got) | meet | add | this is | here <be> | introducing)
      {<still> | once} <subject:rabbits> {[,] (in <warren> | living in <warren> | <place>)} [[,] <predicates> ~.2]
    - <subject:introduced> ~1 | there <be> <aside:number> <kits> in <subject:introduced>
    - <subject:named> ~2 | <subject:name_list> ~.6
    - <subject:unknown> ~.2
    - OPEN (<subject:introduced> | <subject:unknown>) CLOSE
    - <doubting> who <subject:sired> @unknown
    - <doubting> who <subject:described> <be> @unknown | <doubting> <subject:described> @unknown | <doubting> who <be> <subject:described> @unknown
    - who <subject:described> <be> [,] <not_known> @unknown
    - <subject:described> [<be> {<still>}] <not_known> @unknown ~.3
  rename:
    - (rename | change | respell) <subject:one> ['s name] (to | as | into | = | ~.5) <names>
    - (call | name) <subject:one> [COLON | ,] <names> @calling
    - (let 's | we 'll | we | i | she | they) (call/ed/s | name/d/s) <subject:one> [COLON | ,] <names> @calling
    - <subject:young> (<be> {<still>} (called | named) | 's names are) [COLON] <names> @calling
    - (their names are | (her | his) name is) [COLON] <names> @calling
  forget: (forget [about] @weak | remove | delete | erase | there is no [rabbit <called>] @weak) <subject:names> [from <warren> @sure]

young:
  _: <pronoun>
  noun: the [new | latest] <core>

sired:
  noun: <head:verb_head> <of:rabbits>

a_newcomer: (a | an | another) (newcomer | stranger | outsider | new (arrival | face | rabbit))

arrival:
  noun: (a | an) @indefinite <core>

came:
  joined: ~0 [has] {<adverb>} <join>

fought:
  died: in <a_fight> (<killer:bare> | <cause>)

doubting: (nobody | no one | noone) knows | (we | i) do n't know | (we | i) do not know | it (is | 's) (not known | unknown) | [she | we] (never (found out | knew | learned | said | told [anyone]) | (wo | would | did) n't (say | tell)) | dunno | no idea | idk

lettered:
  trait: <trait:sex_mark>

briefly:
  trait: "!oldest !eldest !firstborn !youngest <trait>"

mutually:
  is_now: (are | were | became | have become) {<adverb>} [<negation>] <state:together> [now | any more @ended | anymore @ended]
  is: <what:mutual_act>

together:
  is: <what:mutual> | [a] <what:kind>

slaying:
  died: <cause> {<adverb> | has | have | had} <prey_on> | (it <be> <cause> (that | which | who) | <cause> <be> (what | the one (that | who))) <prey_on>
    | <cause> [has] (<slay> | struck) again (COLON | - | [,] this time [it <be>])
    | <cause> 's [next | latest | last | <aside:nth>] victim/s <be>

hurting:
  died: <cause> {<adverb> | has | have | had} <hurt>

lost:
  died: ~0 {<circumstance>} (to <cause> {<circumstance>} | @weak ~1)

mourned:
  died: we buried | rip | rest in peace [,] | (died | dead | deceased | deaths) (COLON | -)

cross:
  group: <item:named> (x | and | /) <item:named>

crossed:
  has: "[OPEN <when> CLOSE | [,] <when>] (COLON | = | - | gave) !does !bucks !both @past (<what:brood> | <what:rabbits> ~.1) | [,] @past <what:titled> ~.3"

born_to:
  is: <what:fronted>

fronted:
  noun: <head:implied_kit> (to | unto | of | from | born to) [the union of] <of:rabbits> @born [,] [there]

arriving:
  joined: (along | in) came @bare | <warren> (welcomed | took in | gained) | (new arrival/s | arrived | joined) (COLON | -)

name_given:
  renamed: <names>

blaming:
  died: <cause>

new_name:
  renamed: <names> @now
