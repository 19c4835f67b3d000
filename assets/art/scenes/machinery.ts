import { INK } from '../kit';
import { circle, line, lit, outlined, path, rect, shaded } from '../shapes';
import { at, BARE, cord, glow, paired, polar, times } from './draw';
import { GOLD, IRON, NEON, PARCHMENT, RED, STEEL, TEAL } from './palette';

export const COPPER = '#c8764a';
export const PLATE = '#66748f';

export const pipe = (d: string, colour: string, width = 16) =>
  cord(d, shaded(colour, 0.15), width) +
  line(d, lit(colour, 0.15), width / 3, `transform="translate(-${width / 5} -${width / 5})"`);

export const rivets = (d: string, spacing = 22) => line(d, INK, 5, `stroke-dasharray="0 ${spacing}" opacity=".5"`);

export const valve = (x: number, y: number) =>
  at(x, y, cord('M-18 0H18M0-18V18', RED, 3, 3), cord('M-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0', RED, 5, 3));

/** `reading` is in turns of the needle from straight up. */
export const gauge = (x: number, y: number, reading: number) =>
  at(
    x,
    y,
    outlined(circle(0, 0, 18, GOLD), circle(0, 0, 12, PARCHMENT, BARE)),
    line(`M0 0L${polar(10, reading)}`, RED, 3),
  );

export const tank = (x: number, y: number, height: number, fluid: string) =>
  at(
    x,
    y,
    outlined(
      rect(-36, -height, 72, height, PLATE, 22),
      rect(16, 18 - height, 18, height - 30, shaded(PLATE), 0, BARE),
      rect(-14, 34 - height, 22, height - 68, fluid, 11),
      rect(-42, -20, 84, 20, IRON, 4),
      rect(-40, 12 - height, 80, 12, STEEL, 4),
    ),
  );

/** The reactor from the middle of its foot, 280 wide and 250 tall. */
export function reactorCore(running: boolean) {
  const heart = running ? NEON : shaded(TEAL, 0.62);
  const bolt = running ? '#fff' : shaded(TEAL, 0.4);
  return [
    paired(pipe('M70-180H104q20 0 20 20V-20', COPPER) + outlined(rect(110, -112, 28, 12, GOLD, 3))),
    outlined(
      rect(-34, -250, 68, 40, IRON, 6),
      rect(-46, -238, 92, 12, GOLD, 4),
      path('M-60-70L-92-20H92L60-70Z', IRON),
      rect(-142, -24, 284, 24, PLATE, 6),
      circle(0, -130, 92, PLATE),
      path('M64-193A90 90 0 0 1-63-66A110 110 0 0 0 64-193', shaded(PLATE), BARE),
      circle(0, -130, 68, GOLD),
      circle(0, -130, 57, heart),
    ),
    line('M-80-152A83 83 0 0 1-30-207', STEEL, 6),
    rivets('M-79-130a79 79 0 0 0 158 0a79 79 0 0 0-158 0', 31),
    running ? glow(0, -130, 50, '#fff', 0.22) : '',
    path('M9-170L-24-122H-3L-9-90L24-138H3Z', bolt),
    line('M-44-142a46 46 0 0 1 24-29', '#fff', 5, 'opacity=".3"'),
    times(5, (lamp) => circle(lamp * 24 - 48, -12, 5, running ? NEON : INK)),
    gauge(-124, -70, running ? 0.15 : -0.35),
    valve(124, -66),
  ].join('');
}
