// The strongman in pieces, for the game to joint together. Limbs point right, from the joint that they turn on.
import { INK, type Sheet, type Sprite } from '../kit';
import { contactShadow, line, lit, path, placed, rect } from '../shapes';
import { SIZE, torso } from './figure';
import { head } from './head';
import { boot, fist, muscles } from './limbs';
import { type Mood, type Outfit, SKIN, shadowOf, type View } from './rig';

const part = (svg: string, box: Sprite['box'], flipped = false): Sprite => ({
  svg: placed(`scale(${flipped ? -SIZE : SIZE} ${SIZE})`, svg),
  box,
});

const lobe = (from: number, to: number, girth: number, colour: string, rise = 0) =>
  ({ from: [from, -rise], to: [to, -rise], girth, colour }) as const;

export function limbs(outfit: Outfit): Sheet {
  const { sleeve = SKIN, forearm = SKIN, tights = SKIN } = outfit;
  const upperArm = (flex: number) =>
    muscles(
      [
        lobe(0, 25, 16, sleeve),
        lobe(14 - flex / 4, 15 - flex / 4, 21 + flex / 2, sleeve, flex),
        lobe(0, 1, 23 - flex / 2, sleeve),
      ],
      0,
    );
  // It has no outline at the elbow, so that it runs into the upper arm at any angle.
  const lowerArm =
    path('M0-11Q10-12 24-9V9Q10 12 0 11z', INK) +
    path('M0-7.5Q10-8.5 24-5.5V5.5Q10 8.5 0 7.5A7.5 7.5 0 0 1 0-7.5z', shadowOf(forearm)) +
    path('M0-7.5Q10-8.5 24-5.5V3Q10 5.5 0 4.5A6 6 0 0 1 0-7.5z', forearm);
  const shine = line('M-4-5q2-3 6-3', lit(sleeve, 0.55), 2.5);
  return {
    arm: part(upperArm(0) + shine, [-16, -16, 52, 32]),
    'arm-flexed': part(upperArm(9) + line('M7-15q3-3 7-3', lit(sleeve, 0.55), 2.5), [-16, -26, 52, 42]),
    forearm: part(lowerArm, [-9, -12, 34, 24]),
    fist: part(fist(outfit), [-13, -11, 24, 22]),
    leg: part(rect(0, -7.5, 22, 15, INK) + rect(0, -4, 22, 8, tights), [0, -8, 22, 16]),
    boot: part(boot(outfit), [-9, -10, 24, 15]),
    shadow: { svg: contactShadow(0, 0, 34, 9), box: [-35, -10, 70, 20] },
  };
}

/** His torso stands on his hips, and his head is drawn round its centre. */
export function trunk(outfit: Outfit, facing: string, view: View, moods: readonly Mood[]): Sheet {
  const flipped = facing === 'left';
  const light = flipped ? 1 : -1;
  const name = `torso-${facing}`;
  const heads = moods.map((mood) => [
    `head-${mood}-${facing}`,
    part(head(view, mood, light, outfit.hat?.[view]), [-38, -40, 76, 66], flipped),
  ]);
  return {
    [name]: part(placed('translate(0 -68)', torso(name, view, outfit, light)), [-38, -54, 76, 64], flipped),
    ...Object.fromEntries(heads),
  };
}
