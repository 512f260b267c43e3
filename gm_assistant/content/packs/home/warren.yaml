# A new warren. Its rabbits' names are uncommon, so that they are not those that a player brings in.
tables:
  home.trouble: ["Somebody will have to take on {words}.", "It will only get worse, until somebody takes on {words}."]
  home.names.warren: [
    Elderfoot, Thornhallow, Underbeech, Windlesham, Mossgarth, Hollowdene, Chalkwater, Nethercombe, Sloeberrow, Ashenlow,
    Harrowdown, Coldharbour, Longbarrow, Wychmere, Furzeleigh, Stillbourne, Oxenhope, Larkrise, Emberdown, Yewgarth,
    Overstrand, Deepdene, Fallowby, Rookhope,
  ]
  home.names.doe: [
    Amberseed, Applemint, Bellbine, Codlin, Cressy, Dewcup, Elderbloom, Everbell, Fairmaid, Goldcup, Gillivor,
    Hedgebell, Ivyleaf, Junebell, Kecksy, Kingcup, Ladysmock, Lambsear, Maybud, Moonpenny, Marybud, Nutbloom, Nonsuch,
    Oatbell, Osierbud, Paigle, Pennywort, Peablossom, Rushlight, Sweetgale, Snowberry, Thimbleweed, Tutty, Underleaf,
    Velvetbell, Vinebud, Windflower, Yewberry,
  ]
  home.names.buck: [
    Alecost, Ashkey, Baldmoney, Bugloss, Cammock, Charlock, Dogwood, Eldern, Elmseed, Fluellen, Gorsebeard, Gladdon,
    Hardhead, Hurtsickle, Ironwort, Jackpine, Kedlock, Longroot, Larchcone, Mastwood, Nettleby, Oakapple, Osmund,
    Pollard, Quillwort, Rushwick, Ryecorn, Sainfoin, Stubwood, Setwall, Smallage, Thornback, Tumbledock, Urchin,
    Vetchpod, Whinbush, Yewbole,
  ]
  home.coats: [grey, brown, sandy, black, tawny, russet, dun, speckled, ginger, white]
  # Each follows "with". They run in families.
  home.marks:
    - one white forepaw
    - a blaze down the nose
    - black ear tips
    - very long whiskers
    - a kink in the left ear
    - a pale ring round each eye
    - enormous feet
    - a dark stripe down the back
    - a tuft between the ears
    - a spot under the chin
    - short round ears
    - a tail set crooked
  home.introduction: ["Home is {warren}, where {chief} is chief."]
  noted.warren: ["{warren} it is, and always was."]
  noted.custom: ["So it has always been in {warren}.", "That is the custom, then, and the kits are brought up to it."]
  home.customs:
    - The youngest goes out first at dusk, and is thanked for it afterwards.
    - Nobody says the name of a rabbit who is out, until they are back.
    - The first clover of the year is left uneaten, for those who are gone.
    - Whoever comes home is washed by whoever sees them first, however they stand with each other.
    - The chief feeds last.
    - No quarrel may be carried below ground. It is left at the hole, and picked up in the morning.
    - A stranger is fed for three nights before anyone asks their name.
    - At the full moon everybody changes burrows, so that no one gets to think a place is theirs.
    - Every kit digs a paw's length of the long run, which goes nowhere and is never to be finished.
    - Bad news is told at once, and standing still. Good news may wait until after feeding.
    - Whoever stamps a false alarm is thanked, and stands the next watch.
    - A story may not be told twice the same way.
    - Nobody sleeps alone on the night after a fright.
    - One hole is never used, and is kept clear, and nobody will say for whom.
    - Before a journey, the traveller's chin is rubbed on the oldest root, so that the warren can smell them while they are away.
    - A promise made in the rain cannot be taken back.
    - Each autumn the old ones are asked what they got wrong, and the kits must listen.
    - Whoever finds new grazing may not taste it until they have brought one other.
  # How the fortunes stand, from none to most.
  home.food.0:
    - The warren is starving.
    - Ribs show all through {warren}.
    - They are down to bark, and little of that.
    - There is nothing left to eat within a safe run.
    - The kits have stopped asking when it is time to feed.
  home.food.1:
    - Food is short.
    - The near grazing is bitten to the root.
    - Everybody goes to sleep a little hungry.
    - They are watching each other's mouthfuls.
    - It is a long way out, now, to a full stomach.
    - There is not quite enough to go round.
  home.food.2:
    - There is enough to eat, and no more.
    - Nobody is hungry, and nobody is fat.
    - The grazing will just about do.
    - There is a mouthful for every mouth.
    - Meals are plain, but they come.
    - The grass is keeping pace with the teeth.
  home.food.3:
    - The feeding is good.
    - There is food to spare.
    - Coats are sleek in {warren}.
    - They have begun to be choosy about their clover.
    - Nobody has to go far for supper.
    - Even the last one out finds something sweet.
  home.food.4:
    - There is more food than anyone can eat.
    - The whole warren is fat.
    - Some of the runs have had to be widened, for stomachs.
    - Good grass is going to seed for want of eating.
    - Nobody can remember such plenty.
  home.safety.0:
    - The hunters know every hole.
    - Nobody goes above ground who can help it.
    - Something is outside {warren} every night.
    - They count heads at dawn, and dread it.
    - Not one way in is a secret any more.
  home.safety.1:
    - The warren is uneasy.
    - The sentries are stamping at shadows.
    - Nobody feeds far from a hole.
    - Too much has been sniffing round {warren}.
    - The kits are being kept below.
    - Everyone sleeps with one ear up.
  home.safety.2:
    - It is as safe as warrens are.
    - The usual watch is kept, for the usual reasons.
    - There is no more to fear than there ever was.
    - They feed with their heads up, but they feed.
    - Nothing has come close for some nights.
    - A careful rabbit has little to worry about.
  home.safety.3:
    - The warren is well guarded.
    - Nothing gets near {warren} unseen.
    - The kits are allowed out as far as the thistles.
    - Everybody knows which hole is theirs to run for.
    - The watch is sharp, and the sleep is sound.
    - It has been a good while since the last stamp.
  home.safety.4:
    - It has never been safer.
    - Rabbits have begun to sleep with their feet stretched out behind them.
    - The youngest have never heard an alarm.
    - The hunters seem to have forgotten {warren}.
    - The sentries are bored, and proud of it.
  home.crowding.0:
    - Half the burrows stand empty.
    - There are cobwebs across the outer runs.
    - There are too few to keep each other warm.
    - A call goes a long way in {warren} before it meets anyone.
    - The place has grown too big for those who are left.
  home.crowding.1:
    - The burrows are roomy.
    - Anyone who wants a burrow alone can have one.
    - There are dry chambers with nobody in them.
    - Two can pass in any run.
    - There is space below for another family.
    - One can stretch out, and touch nobody.
  home.crowding.2:
    - The burrows are comfortably full.
    - There is a place for everyone, and everyone is in it.
    - It is snug below, without being a squeeze.
    - Every chamber has its sleeper.
    - There are just enough of them to keep the place warm.
    - Nobody lacks a bed, or a neighbour.
  home.crowding.3:
    - It is getting crowded.
    - Somebody's foot is always in somebody's ear.
    - The young ones are sleeping in the runs.
    - There is a queue at the main hole every dusk.
    - Tempers are short, for want of room.
    - The air below has been breathed before.
  home.crowding.4:
    - The warren is packed to bursting.
    - They are sleeping in turns.
    - There is talk that some will have to leave.
    - Not another whisker would fit into {warren}.
    - The does say that there is nowhere left to nest.
