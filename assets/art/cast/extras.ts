// The robot and the ghosts, in the moods that only a scene asks of them.
import { INK, type Sheet } from '../kit';
import { at, sized } from '../scenes/draw';
import { robot } from '../scenes/robot';
import { contactShadow, ellipse, line, outlined, path } from '../shapes';
import { BLUSH, MOUTH } from './body';

const BOX = [-20, -20, 140, 130] as const;
const [SHEET, FOLD] = ['#f4f2ff', '#c9c6e8'];

const standing = (bow: number) => sized(52, 88, 0.8, robot(bow));

const LOW =
  contactShadow(50, 86, 36, 7) +
  outlined(
    path('M10 84Q22 78 23 62C25 32 75 32 77 62Q78 78 90 84Q80 91 70 85Q60 92 50 86Q40 92 30 85Q20 91 10 84Z', SHEET),
  ) +
  path('M68 50Q75 60 75 72Q77 80 82 84L70 82Q71 64 68 50Z', FOLD) +
  path('M37 59l10-3q0 10-5 10t-5-7M63 59l-10-3q0 10 5 10t5-7', INK) +
  line('M44 76Q50 70 56 76', INK, 3);

const LIFTED =
  outlined(
    path(
      'M24 80V52Q8 44 10 28Q20 28 26 36C30 4 70 4 74 36Q80 28 90 28Q92 44 76 52V80Q70 90 63 80Q56 91 50 80Q44 91 37 80Q30 90 24 80Z',
      SHEET,
    ),
  ) +
  path('M66 26Q73 36 73 52V79L68 81Q70 50 66 26Z', FOLD) +
  line('M37 38q4-7 9 0M54 38q5-7 9 0', INK, 3.2) +
  path('M42 46H58Q57 58 50 58T42 46Z', MOUTH) +
  at(50, 45, ellipse(-15, 0, 4, 3, BLUSH), ellipse(15, 0, 4, 3, BLUSH));

export const extras: Sheet = {
  robot: { box: BOX, svg: standing(0) },
  'robot-bowing': { box: BOX, svg: standing(32) },
  'robot-spent': { box: BOX, svg: standing(62) },
  ghost: { box: BOX, svg: LOW },
  'ghost-lifted': { box: BOX, svg: LIFTED },
};
