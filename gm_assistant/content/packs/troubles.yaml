# One for each setting. The adventure that `faces` it has its other endings.
troubles:
  - name: the pegs
    setting: downland farm
    also: [road, men, surveyors, machines]
    topics: [humans]
    steps:
      - text: A forager has seen pegs on the high down, new wood, in a row. Nobody can think what would eat them.
        stands: Somebody had driven a row of pegs across the high down.
        signs:
          the high down: {name: row of pegs, also: [pegs, peg], kind: post, look: "Each peg has a dab of red. Put your eye to the last, and the row points at home."}
      - text: Two men have been on the down all week, with a thing on three legs. They look through it, and point at the bank.
        stands: Men had followed the pegs, and were pointing at the home bank.
        signs:
          the far field: {name: red peg, also: [pegs, peg], kind: post, look: "The red peg stands in the middle of the field, with boot marks round it. It was not here last season."}
      - text: The hedge along the far field has been pulled up like a weed, and burned. It was the way to half the grazing.
        stands: The men of the pegs had grubbed up a hedge, and half the grazing with it.
        food: -1
        signs:
          the barley: {name: heap of ashes, also: [ashes, ash], kind: earth, look: "The heap of ashes was a hedge. There is a wren's nest at the edge, not quite burnt."}
      - text: Machines have come up the sunken lane, yellow, with their necks folded. They sleep there now, and everything that hunted in the lane has moved nearer.
        stands: Machines had come after the pegs, and slept in the sunken lane.
        safety: -1
        signs:
          the sunken lane: {name: yellow machine, also: [machine, digger], kind: machine, look: "The yellow machine has one hand, bigger than the great burrow. There is chalk under its nails."}
      - text: In the night somebody bumped their nose on the roof of the nursery. It is the point of a peg.
        stands: A peg had come through the nursery roof.
        signs:
          the home bank: {name: point of a peg, also: [peg, point], kind: post, look: "The point of the peg comes a paw's length into the dark. The kits have been chewing it."}
      - text: The machines came at dawn, and by dusk the road was through the bank. What is left of the warren lives in one end of it, under the noise.
        stands: The road came through the home bank, and the warren kept only one end of it.
        food: -2
        safety: -2
        crowding: 2

  - name: the new keeper
    setting: deep winter
    also: [keeper, wires, snares, ferrets]
    topics: [humans, snares]
    steps:
      - text: The old keeper has gone, who never hit anything. There are new boots in the snow, and they stop at every run.
        stands: A new keeper had come, who stopped at every run.
        signs:
          the white field: {name: new boot prints, also: [boot prints, boots], kind: tracks, look: "The new boot prints are long and even. Wherever a rabbit has crossed, they stand a while."}
      - text: There are wires in the drifted hedge, set by somebody who knows just how high a rabbit carries its head.
        stands: The new keeper had wired the drifted hedge.
        signs:
          the drifted hedge: {name: bright wire, also: [wire, snare], kind: trap, look: "The bright wire has been rubbed with earth, to take off the smell of hands. The old keeper never thought of that."}
      - text: The keeper has fenced the turnips, and dug the fence in. He did it in a frost, with a pick.
        stands: The new keeper had fenced the warren off from the turnips.
        food: -1
        signs:
          the turnip clamp: {name: new fence, also: [fence], kind: fence, look: "The new fence goes down further than the frost does."}
      - text: A box has come to the cottage, with air holes. Something long pours up and down inside it all night.
        stands: The new keeper had sent for ferrets.
        safety: -1
        signs:
          the keeper's cottage: {name: ferret box, also: [box, hutch], kind: box, look: "A pink nose comes to each hole of the ferret box in turn. It has already noticed you."}
      - text: The keeper has been to the warren itself. He walked all round it, and put a twig beside each hole, and counted the twigs.
        stands: The new keeper had counted the warren's holes.
        signs:
          the deep burrows: {name: keeper's twig, also: [twig], kind: stick, look: "Somebody has dragged the keeper's twig indoors, as if that might lose him his count."}
      - text:
          text: He came with nets and ferrets on a still morning. Those who got out by the one hole that he had missed do not talk about it.
          gentle: He came with nets on a still morning, and stopped every hole but one. The warren lives behind that one now, and hardly dares use it.
        stands: The new keeper broke the warren, and left it one door.
        food: -1
        safety: -3
        crowding: -2

  - name: the diggers
    setting: town edge
    also: [builders, building, machines, houses]
    topics: [machines]
    steps:
      - text: A board has gone up on the waste ground, with a picture of houses on it. The picture has no brambles in it anywhere.
        stands: A picture of houses had gone up on the waste ground.
        signs:
          the waste ground: {name: painted board, also: [board, picture, sign], kind: post, look: "The painted board shows houses, a pram and a very small tree. Behind them is the embankment, shaved."}
      - text: Men in yellow have been boring holes along the foot of the embankment, and taking the earth away in tubes to look at.
        stands: Men in yellow had been boring holes below the embankment.
        signs:
          the playing field: {name: bore hole, also: [bore], kind: hole, look: "The bore hole goes straight down, as no sane creature would dig. It smells of the warren's own clay."}
      - text: The diggers have scraped half the waste ground bare. The dandelions went in one morning.
        stands: The diggers had scraped away half the warren's grazing.
        food: -1
        signs:
          the building site: {name: heap of turf, also: [turf, heap], kind: earth, look: "The heap of turf is the best grazing that you ever knew, upside down."}
      - text: They have put up lamps, and work at night. Every rat from the waste ground has moved to the embankment.
        stands: The diggers were working by night, and the rats had moved next door.
        safety: -1
        signs:
          the railway cutting: {name: tall lamp, also: [lamp, light], kind: post, look: "The tall lamp hums. There has been no dusk under it since it came."}
      - text: The nearest digger stopped last night one length from the bramble roots. Dust has not stopped falling in the runs.
        stands: The diggers had stopped one length from the warren.
        signs:
          the embankment burrows: {name: fallen clay, also: [fall], kind: earth, look: "The fallen clay has been cleared twice today."}
      - text: The brambles went on a wet morning, and the outer burrows with them. The warren is a strip between a fence and the trains.
        stands: The diggers took the brambles, and left the warren a strip by the rails.
        food: -2
        safety: -1
        crowding: 2
