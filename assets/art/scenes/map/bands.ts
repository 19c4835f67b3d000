import { INK, type Sprite } from '../../kit';
import { line, outlined, path, rect, shaded } from '../../shapes';
import { at, BARE, bricks, cord, faint, flipped, glow, paired, scatter, sized, times } from '../draw';
import { COPPER, gauge, PLATE, pipe, reactorCore, rivets, tank, valve } from '../machinery';
import { NEON, NIGHT, RED, TEAL } from '../palette';

/** The level of the reactor's floor. */
const FLOOR = 272;

/** A full-height strip, which bleeds past the band so that no seam shows. */
const strip = (x: number, width: number, fill: string, more = '') => rect(x, -4, width, 308, fill, 0, more);

/** A winding stair in its shaft: each turn is a flight across the front of the newel. */
function spiralStair(colour: string) {
  const flight = path(`M-36 0${'h12v9'.repeat(6)}v18Q-6 56-36 18Z`, colour);
  const underside = path('M36 54L-36 91v18L36 72Z', shaded(colour, 0.45));
  return (
    rect(-46, 0, 88, FLOOR, INK, 0, 'opacity=".3"') +
    outlined(
      times(3, (turn) => at(0, turn * 91 - 56, underside)),
      rect(-6, -6, 12, FLOOR + 6, shaded(colour, 0.25)),
      times(3, (turn) => at(0, turn * 91 + 35, flight)),
    )
  );
}

/** The stairs change sides on every floor, starting on the left. */
const onStairSide = (storey: number, drawing: string) => (storey % 2 ? drawing : flipped(drawing, 1000));

const HULL = 'M100-4H900V40l44 40V250l-36 36H92L56 250V80l44-40Z';

/** The reactor in its hull, 1000 by 300. */
export const reactorHall = [
  path(HULL, '#1b3444'),
  bricks(100, 10, 800, 250, '#204052', 60),
  outlined(
    paired(
      pipe('M60 120H180q20 0 20 20V200q0 20 20 20H380', TEAL, 18) +
        pipe('M300 120V70q0-20 20-20H480', COPPER, 12) +
        tank(300, FLOOR, 160, NEON),
      1000,
    ),
    pipe('M500-4V40', TEAL, 22),
    sized(500, FLOOR, 0.96, reactorCore(true)),
  ),
  faint(0.5, path(HULL, '#142232')),
  glow(500, 147, 150, NEON, 0.07),
  onStairSide(10, at(148, 0, spiralStair(shaded(PLATE, 0.3)))),
  paired(cord('M78-4V32L52 66V254l28 30H500', shaded(PLATE), 22) + rivets('M52 80V250M96 285H500', 30), 1000),
  rect(484, 273, 32, 22, shaded(PLATE), 0, BARE),
  paired(line('M72 76V246l16 20H500', NEON, 10, 'opacity=".15"') + line('M72 76V246l16 20H500', NEON, 3), 1000),
].join('');

export const reactorBand: Sprite = { box: [0, 0, 1000, 300], svg: strip(-4, 1008, NIGHT) + reactorHall };

const DECK = 200;

/** One deck of the shaft that leads down to the reactor. Its number decides how it is piped. */
export function deckBand(deck: number): Sprite {
  const bend = 240 + scatter(deck, 160);
  const works = outlined(
    pipe(`M56 60H${bend}q20 0 20 20V${DECK}`, [TEAL, COPPER, RED][deck % 3], 16),
    pipe(`M${bend + 330}-4V130q0 20 20 20H944`, [COPPER, PLATE, TEAL][deck % 3], 20),
    tank(bend + 170, DECK - 16, 110 + scatter(deck, 30), NEON),
    valve(bend - 70, 60) + gauge(800, 150, deck / 12 - 0.3),
  );
  return {
    box: [0, 0, 1000, DECK],
    svg: [
      strip(-4, 1008, NIGHT) + strip(56, 888, '#1b3444'),
      bricks(100, 10, 800, DECK - 20, '#204052', 60),
      onStairSide(deck, works),
      strip(56, 888, '#142232', 'opacity=".6"'),
      paired(cord(`M56-4V${DECK + 4}`, shaded(PLATE), 22) + rivets(`M56 12V${DECK}`, 25), 1000),
      paired(line(`M76-4V${DECK}`, NEON, 10, 'opacity=".15"') + line(`M76-4V${DECK}`, NEON, 3), 1000),
      outlined(rect(40, DECK - 18, 920, 16, shaded(PLATE), 4)) + rivets(`M56 ${DECK - 10}H950`, 37),
    ].join(''),
  };
}
