import { bulbs } from '../camp/big-top';
import { objects } from '../castle/objects';
import { INK, type Sheets } from '../kit';
import { pedestal } from '../scenes/castle';
import { at, BARE, cord, paired, scatter, sized, starPath, times } from '../scenes/draw';
import { FLAME, GOLD, NIGHT, PARCHMENT, RED, SKIN, TEAL } from '../scenes/palette';
import { circle, ellipse, line, mix, outlined, path, rect, shaded } from '../shapes';

const GLOOM = '#2b1838';
const COATS = [TEAL, '#8a56a0', GOLD, '#3f86e0', RED, '#6cb850'];
const HAIR = ['#5a3428', '#d8d0c8', '#c97b2d', INK];

const dim = (colour: string, share: number) => mix(colour, GLOOM, share);

/** The roof from inside: its panels meet above the picture, and end in scallops. */
const canvas = [
  times(20, (panel) => rect(panel * 60, 200, 61, 320, dim(panel % 2 ? PARCHMENT : RED, 0.74))),
  times(16, (panel) => {
    const [left, right] = [panel, panel + 1].map((seam) => [seam * 100 - 200, 310 - (seam - 8) ** 2 * 1.3]);
    const hem = `${left[0]} ${left[1]}Q${left[0] + 50} ${left[1] + 46} ${right[0]} ${right[1]}`;
    return outlined(path(`M600-150L${hem}Z`, dim(panel % 2 ? PARCHMENT : RED, 0.56)));
  }),
].join('');

function spectator(seat: number, depth: number) {
  const coat = dim(COATS[scatter(seat, COATS.length)], depth);
  const skin = dim(shaded(SKIN, scatter(seat, 4) * 0.16), depth);
  const cheer = paired(cord('M15-20 25-52', coat, 6, 3) + circle(25, -54, 5, skin, 'stroke-width="3"'));
  return outlined(
    scatter(seat, 3) === 0 ? cheer : '',
    path('M-19 4q0-34 19-34T19 4z', coat),
    circle(0, -38, 14, skin),
    path('M-14-40a14 14 0 0 1 28 0q-14-8-28 0z', dim(HAIR[scatter(seat + 9, HAIR.length)], depth), 'stroke-width="2"'),
    line('M-5-38h0m10 0h0M-4-32q4 3 8 0', INK, 2.5),
  );
}

const stand = (row: number) => {
  const [y, depth] = [408 + row * 50, 0.6 - row * 0.17];
  const seats = times(22, (seat) => {
    const x = seat * 56 + (row % 2) * 28;
    const isGhost = scatter(seat + row * 40, 11) === 0;
    const sitter = isGhost ? sized(-34, -60, 0.68, objects.ghost.svg) : spectator(seat + row * 31, depth);
    return at(x, y - scatter(seat + row, 7), sitter);
  });
  return seats + outlined(rect(-8, y - 4, 1216, 60, dim('#b9783f', depth + 0.15)));
};

const ring = [
  rect(-4, 530, 1208, 280, dim('#b9783f', 0.55)),
  outlined(
    ellipse(600, 660, 640, 150, RED),
    ellipse(600, 648, 640, 138, PARCHMENT, BARE),
    ellipse(600, 664, 610, 134, RED),
  ),
  outlined(ellipse(600, 684, 600, 128, '#d9a866')),
  ellipse(600, 650, 300, 62, FLAME, 'opacity=".55"'),
  times(9, (star) => at(160 + star * 110, 546 + (star - 4) ** 2 * 2.5, path(starPath(9), GOLD))),
].join('');

const pole = outlined(rect(64, -10, 26, 600, GOLD, 6)) + line('M77 10V580', RED, 20, 'stroke-dasharray="2 56"');

const FESTOON = 'M188 140Q400 220 600 95';

const tent = [
  rect(-4, -4, 1208, 708, NIGHT),
  canvas,
  times(3, stand),
  ring,
  paired(at(110, 0, pole) + line(FESTOON, INK, 2) + bulbs(FESTOON, 30), 1200),
  paired(path('M150-4H230L800 660H420Z', FLAME, 'opacity=".13"'), 1200),
  sized(600, 632, 0.34, pedestal),
].join('');

/** The big top from inside, nine cells by seven: the scenery of the show. */
export default {
  circus: {
    tent: {
      svg: at(-150, -100, tent) + path('M3 3H897V697H3z', 'none', `stroke="${INK}" stroke-width="8"`),
      box: [0, 0, 900, 700],
    },
  },
} satisfies Sheets;
