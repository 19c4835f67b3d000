import { rampDown, rampUp } from '../castle/crossings';
import { stairsDown } from '../castle/marks';
import { arch, GOLD, STONE, slab, solid, spiked, TEAL, WHITE } from '../castle/paint';
import { INK, type Sheet, type Sprite } from '../kit';
import { halo } from '../reactor/paint';
import { at, sparkle, times } from '../scenes/draw';
import { line, lit, path, rect, shaded } from '../shapes';

const SKY = '#8fdcff';

/** A gilded arch with daylight in it, and a red carpet up its steps. */
const stairsUp =
  solid(slab(2, 30, 96, 68, 10), '#f7d582') +
  solid(arch(3, 90, 94, 98), GOLD, line('M9 40q1-28 24-38', WHITE, 3)) +
  solid(arch(15, 90, 70, 86), SKY, at(50, 40, path(spiked(10, 33, 22), '#fff8d6'))) +
  times(4, (index) => {
    const rise = 3 - index;
    const [x, top] = [7 + rise * 6, 84 - rise * 12];
    const carpet = 19 - rise * 2;
    return solid(
      slab(x, top, 100 - 2 * x, 13, 2),
      lit('#ffe29a', rise * 0.25),
      rect(50 - carpet, top, 2 * carpet, 13, lit('#e8402f', rise * 0.08)),
      rect(x, top + 7, 100 - 2 * x, 6, INK, 0, 'opacity=".2"'),
    );
  }) +
  solid('M43 44h14V30h11L50 9 32 30h11z', GOLD, line('M47 39V27', WHITE, 2.5));

/** Daylight spills all round it, so it shows from whichever side it is reached. */
const inDaylight = (drawing: string): Sprite => ({
  svg:
    at(50, 50, halo('daylight', '#fff3b0', 112, 0.95)) +
    drawing +
    sparkle(2, 4, 12, WHITE) +
    sparkle(100, 18, 9, WHITE),
  box: [-62, -62, 224, 224],
});

/** In a room of the climb, the gold that marks the way on passes from the way down to the way up. */
export const exits: Sheet = {
  'climb-stairs-up': inDaylight(stairsUp),
  'climb-ramp-up': inDaylight(rampUp(GOLD, SKY, GOLD)),
  'climb-stairs-down': { svg: stairsDown(shaded(STONE, 0.1), TEAL, STONE) },
  'climb-ramp-down': { svg: rampDown(shaded(STONE, 0.1), TEAL) },
};
