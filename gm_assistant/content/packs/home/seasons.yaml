tables:
  home.season.spring:
    - Winter comes, and is got through, and it is spring.
    - The winter is long and mostly slept. Then one morning the ground smells again, and it is spring.
    - Frost, bark, darkness; and then celandines. Spring has come to {warren}.
    - They come up thin and blinking from the winter into another spring.
    - The snow lies, and greys, and goes, and the spring grass is under it.
    - Winter takes what it takes. The spring finds {warren} still there.
  home.season.summer:
    - The nights shorten into summer.
    - Summer comes, and the grass goes over everybody's ears.
    - The may turns brown, the ground turns hard, and it is summer.
    - It is summer, and the burrows are the only cool place in the world.
    - The cuckoo changes its tune, and summer settles on {warren}.
    - Swifts arrive, dragging the summer behind them.
  home.season.autumn:
    - Autumn comes, and the cover is cut.
    - The mornings are all cobweb now. It is autumn.
    - The leaves come down, so that every step can be heard. Autumn is here.
    - It is autumn, and this year's hunters are learning their trade.
    - The swallows go. Autumn thins the hedges round {warren}.
    - There is smoke on the air, and a new coat coming. Summer has turned to autumn.
  home.season.winter:
    - The winter goes on.
    - There is a thaw for one day, and then the winter shuts again.
    - New snow covers the old.
    - The wind goes round to the north, and stays there.
    - The days are a little longer, and no warmer.
    - Ice has grown across the upper holes.
    - The oldest say that they have known worse winters, but cannot say when.
    - Another moon goes by, very bright and very cold.
    - The drifts have moved, and all the paths must be learned again.
    - Even the crows have stopped talking about the cold.
    - The frost has got down as far as the sleeping chambers.
  home.days.one:
    - A day goes by, in feeding and dozing.
    - You sleep the sun across the sky.
    - Dawn, and dusk again, and nothing needed running from.
    - One day is much like a rest, if nobody stamps.
    - You let the light come and go without you.
    - A day passes, and your feet stop aching.
    - There is a day of small errands, none of them yours.
    - You wake twice, eat twice, and it is evening.
  home.days.many:
    - The days go by, each the shape of the last.
    - You feed, and sleep, and are got used to again.
    - Dusk follows dusk. Your own smell comes back into your bedding.
    - For some days the farthest that you go is the second thistle.
    - It rains, and clears, and the days run together.
    - The moon changes shape a little, and you let it.
    - There are days of nothing much, and you find that you had missed it.
    - You learn again who snores, and who kicks.
    - The days pass underground, in the long murmur of the warren.
    - You are one more pair of ears on the bank, for a while.
    - Your claws grow, and your startle fades.
    - Several sunsets are watched from the same spot.
  home.days.foraging:
    - You spend the days finding what is good to eat, and showing others the way.
    - Out at dusk and back at dawn, you learn every green thing within a run of home.
    - You turn up a bank of sow thistle that everybody had forgotten.
    - Day after day you come in green to the eyes, with a line of followers.
  home.days.watching:
    - You spend the days on watch, and teach the young ones what to stamp for.
    - You sit up on the mound until you know every shadow by name.
    - Watch after watch, you learn what passes, and when.
    - You walk the bounds each dusk, and have two weak places stopped.
  home.days.digging:
    - You spend the days digging, and a new run creeps out under the roots.
    - There is earth in your ears for days, and at the end of it three new chambers.
    - You dig, and others turn up to say how, and then to help.
    - The spoil heap grows, and somebody has moved in before you have finished.
  home.idled:
    - All this while, nobody has seen to {aim}.
    - They have begun to look at you, and then at the way out. There is still {aim}.
    - The matter of {aim} has not improved with keeping.
  home.bettering: ['A few days of foraging bring in food, a few on watch make it safer, and a few of digging make room: say "I spend a few days foraging". Each helps once a chapter, and so do food carried home and a true warning.']
