import { figure } from '../hero/figure';
import { AKIMBO, BEHIND, feet, ON_TOP, reach, WIDE_STANCE } from '../hero/poses';
import { bothArms, type Outfit, otherArm, type Pose } from '../hero/rig';
import { INK, type Sheet } from '../kit';
import { at, cord, faint, paired, sized, sparkle, starPath, turned } from '../scenes/draw';
import { FLAME, GOLD, IRON, PARCHMENT, RED, STEEL, TEAL, WOOD } from '../scenes/palette';
import { circle, ellipse, line, lit, outlined, path, rect, shaded } from '../shapes';
import { frames } from './fixtures';
import { GOODS } from './goods';
import { cauldron, PLUM, stake, stool, THIN, trunk } from './parts';

/** One moment of a chore. Props are drawn from the ground between his feet. */
interface Moment {
  pose: Pose;
  behind?: string;
  before?: string;
  /** How far a seat or stage lifts him. */
  raised?: number;
}

/** `beat` runs 0, 1, 2 and back again. */
type Chore = (beat: number) => Moment;

/** Larger than in the castle, so that he is the first thing seen. */
const SIZE = 1.5;

const LIMELIGHT = faint(0.16, ellipse(0, 0, 70, 22, FLAME)) + faint(0.16, ellipse(0, 0, 52, 16, FLAME));

const SEATED = { crouch: 8, feet: feet(-20, 92, 20, 92) };

const idle: Chore = (beat) => ({
  pose: { view: 'front', crouch: beat, arms: bothArms({ ...AKIMBO, elbow: [43 + beat, 52] }) },
});

const gather: Chore = (beat) => ({
  pose: {
    view: 'front',
    mood: beat ? 'joy' : 'keen',
    crouch: 4 - beat * 2,
    feet: feet(-14, 87 - beat * 2, 14, 83 + beat * 2),
    arms: [
      otherArm(reach(48, 10, 38, -16)),
      reach(46, 50, 44, 62, { holds: outlined(sized(2, 16, 0.55, GOODS.supplies)) }),
    ],
  },
  behind: turned(-22, -108 - beat * 2, beat * 3 - 14, trunk(58)),
});

const spyglass = outlined(
  rect(-16, -11, 20, 9, shaded(GOLD), 2, THIN),
  rect(0, -13, 26, 13, RED, 2, THIN),
  rect(24, -16, 13, 19, GOLD, 3, THIN),
);

const scout: Chore = (beat) => ({
  pose: {
    view: 'side',
    mood: 'keen',
    lean: beat * 4 - 5,
    feet: feet(13, 86, -13, 88),
    arms: [reach(38, 36, 44, 11, { layer: 'behind' }), reach(-27, 52, -14, 66)],
  },
  before: turned(0, -19, beat * 4 - 5, at(38, -55, spyglass)),
});

const trade: Chore = (beat) => ({
  pose: {
    view: 'side',
    mood: beat === 2 ? 'joy' : 'calm',
    arms: [
      reach(30, 52, 50, 48 - beat * 4, BEHIND),
      reach(-27, 50, -22, 62, { holds: outlined(sized(-2, 14, 0.45, GOODS.supplies)) }),
    ],
  },
  before: at(
    49,
    -56 - [0, 26, 38][beat],
    ellipse(0, 0, [9, 4, 9][beat], 9, GOLD, THIN),
    beat === 2 ? sparkle(14, -10, 7, PARCHMENT) : '',
  ),
});

const mallet = outlined(
  cord('M-6 0H34', WOOD, 4, 3),
  rect(26, -17, 22, 34, IRON, 5),
  line('M32-10V2', lit(IRON, 0.5), 3),
);

const build: Chore = (beat) => {
  const holds = turned(0, 0, [-80, -45, 0][beat], mallet);
  const near = [reach(-24, 8, -22, -14), reach(14, 48, 36, 34), reach(8, 52, 32, 44)][beat];
  return {
    pose: {
      view: 'side',
      mood: beat === 2 ? 'strain' : 'keen',
      lean: beat * 6 - 6,
      feet: feet(14, 86, -17, 88),
      arms: [reach(16, 50, 26, 62, BEHIND), { ...near, holds }],
    },
    behind:
      stake(68, beat === 2 ? 30 : 40) + (beat === 2 ? sparkle(92, -22, 10, FLAME) + sparkle(88, -62, 7, FLAME) : ''),
  };
};

const dream = (x: number, y: number, radius: number) => circle(x, y, radius, '#fff', 'stroke-width="2"');

const rest: Chore = (beat) => ({
  pose: {
    view: 'front',
    mood: 'asleep',
    lean: -12,
    crouch: 16 - beat,
    nod: 4 - beat,
    feet: feet(-18, 93, 24, 91),
    arms: bothArms(reach(40, 52, 13, 55)),
  },
  behind:
    path('M-52-22H56L68 12H-64Z', TEAL) +
    line('M-54 5H58', GOLD, 3, 'stroke-dasharray="6 7"') +
    turned(-26, -52, -20, path('M-36-32Q0-24 36-32Q30 0 36 34H-36Q-28 0-36-32Z', PARCHMENT)),
  before:
    dream(26, -86, 4) +
    dream(40, -98 - beat, 6) +
    (beat ? dream(66, -122 - beat * 2, 22) + sized(66, -121 - beat * 2, 0.36, GOODS.cheese) : ''),
});

const cook: Chore = (beat) => ({
  pose: {
    view: 'side',
    mood: 'joy',
    lean: beat * 2,
    arms: [
      reach(30, 48, 52 + beat * 6, 34, { ...BEHIND, holds: cord(`M0-16L${6 - beat * 3} 30`, WOOD, 4, 3) }),
      reach(-27, 52, -14, 66),
    ],
  },
  behind: sized(62, 8, 0.8, cauldron) + faint(0.6, line(`M82 ${-42 - beat * 5}q-6-7 0-12t0-12`, PARCHMENT, 4)),
});

const sew: Chore = (beat) => {
  const [x, y] = [26 + beat * 14, 46 - beat * 16];
  return {
    pose: {
      view: 'front',
      ...SEATED,
      nod: 2,
      arms: [
        otherArm(reach(42, 54, 22, 60)),
        reach(46 + beat * 3, 52 - beat * 4, x, y, { holds: cord('M2-6L8-22', STEEL, 1.5, 1.5) }),
      ],
    },
    raised: 8,
    behind: stool,
    before:
      path('M-22-30Q0-38 20-28L26-2Q10 4 0-2T-28-2Z', PLUM, THIN) +
      line('M-20-10Q0-16 20-9', GOLD, 2.5, 'stroke-dasharray="3 5"') +
      line(`M8-26Q${x - 4} -30 ${x} ${y - 84}`, PARCHMENT, 2),
  };
};

const read: Chore = (beat) => ({
  pose: {
    view: 'front',
    ...SEATED,
    mood: beat === 2 ? 'joy' : 'calm',
    nod: 1 + beat,
    arms: bothArms(reach(44, 56, 29, 56)),
  },
  raised: 8,
  behind: stool,
  before: at(
    0,
    -16,
    paired(path('M0-24Q10-34 23-31V-10H0Z', PARCHMENT, 'stroke-width="2"')),
    path(`M0-24Q${8 - beat * 8}-36 ${16 - beat * 16}-38V-20H0Z`, '#fff', 'stroke-width="2"'),
    paired(path('M0-22L26-27V-3L0 3Z', TEAL, THIN)),
    at(13, -12, path(starPath(7), GOLD, 'stroke="none"')),
  ),
});

const perform: Chore = (beat) => {
  const lift = [-2, -20, -32][beat];
  const crouch = 4 - beat * 3;
  const bar = Math.round((lift + crouch) * 0.94) - 105;
  const ball = circle(62, 0, 21, IRON) + line('M50-5Q52-12 59-13', lit(IRON, 0.5), 3.5);
  return {
    pose: {
      view: 'front',
      mood: beat === 2 ? 'joy' : 'strain',
      crouch,
      feet: WIDE_STANCE,
      arms: bothArms(reach(54 - beat * 5, 26 - beat * 12, 38 - beat * 3, lift, beat ? {} : ON_TOP)),
    },
    raised: 22,
    behind:
      path('M-40-22L-45 2Q0 18 45 2L40-22Z', RED) +
      line('M-38 0L-26-12L-14 7L0-9L14 7L26-12L38 0', GOLD, 3) +
      ellipse(0, -23, 40, 11, PARCHMENT) +
      at(0, bar, line('M-60 0H60', INK, 10), line('M-60 0H60', STEEL, 4), ball, at(-124, 0, ball)),
    before: beat === 2 ? sparkle(-66, -70, 10, FLAME) + sparkle(68, -84, 8, FLAME) : '',
  };
};

const CHORES = { idle, gather, scout, trade, build, rest, cook, sew, read, perform };

/** Three frames of every chore, in one outfit. */
export function choresIn(outfit: Outfit): Sheet {
  const loops = Object.entries(CHORES).map(([name, chore]) =>
    frames(name, 3, (beat) => {
      const { pose, behind = '', before = '', raised = 0 } = chore(beat);
      const strongman = at(-50, -88 - raised, figure(`${name}-${beat}`, outfit, pose));
      return {
        svg: sized(0, 0, SIZE, LIMELIGHT, outlined(behind), strongman, outlined(before)),
        box: [-136, -264, 296, 300],
      };
    }),
  );
  return Object.assign({}, ...loops);
}
