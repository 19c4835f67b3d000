import { INK, OUTLINE } from '../kit';
import { circle, ellipse, line, lit, path, placed } from '../shapes';
import { CREAM, HAIR, type Mood, mirrored, paired, SKIN, shadowOf, thinlyOutlined, type View } from './rig';

const SKULL = 'M0-22C12-22 18-13 18-3C23 10 17 23 0 23S-23 10-18-3C-18-13-12-22 0-22Z';
const SKULL_LIGHT = 'M0-22C10-21 14-13 14-3C18 9 13 19-2 19S-22 8-18-3C-18-13-12-22 0-22Z';
const BLUSH = '#f08a72';
const MOUTH = '#8e2f38';

const MOUSTACHE_HALF =
  thinlyOutlined(path('M0 7C4 3 10 4 15 7C21 11 29 10 29 3Q29 0 27-2C35-1 35 13 25 15Q9 19 0 11Z', HAIR)) +
  line('M7 8Q10 8 13 10.5Q17 13 21 12', lit(HAIR, 0.22), 1.8);

const OPEN_EYE = ellipse(0, -3.5, 3, 4.2, INK) + circle(0, -5.2, 1.2, '#fff');
const brow = (d: string) => line(d, HAIR, 3.6);
const SMILING_EYE = line('M-3-2Q0-7 3-2', INK, 2.6) + brow('M-3-12Q1-15 5-11');

/** The eye on the right as seen, with its brow, about its own centre line. */
const EYES: Record<Mood, string> = {
  calm: OPEN_EYE + brow('M-3-11Q1-14 5-10'),
  keen: OPEN_EYE + brow('M-3-10Q1-13 5-12'),
  strain: line('M3-5L-3-2L3 0', INK, 2.6) + brow('M-4-7L5-12'),
  joy: SMILING_EYE,
  munch: SMILING_EYE,
  asleep: line('M-3-3Q0 1 3-3', INK, 2.4) + brow('M-3-10Q1-11 5-8'),
};

const GRIN = thinlyOutlined(path('M-7 12Q-7 21 0 21T7 12Z', MOUTH)) + ellipse(0, 18.5, 3.5, 1.5, BLUSH);
const MOUTHS: Record<Mood, string> = {
  calm: line('M-4 17.5Q0 20 4 17.5', MOUTH, 2),
  keen: line('M-3 18.5Q1 19.5 4 17.5', MOUTH, 2),
  strain: thinlyOutlined(path('M-8 12V18Q0 22 8 18V12Z', '#fff')),
  joy: GRIN,
  munch: thinlyOutlined(ellipse(0, 16, 5, 5, MOUTH)),
  asleep: ellipse(0, 17.5, 2.4, 2.4, MOUTH),
};

const SWEAT = thinlyOutlined(path('M0-7Q5 0 4 2A4 4 0 0 1-4 2Q-5 0 0-7Z', '#bfeaf5'));
const KISS_CURL = line('M0-22C-7-26-2-33 4-30Q6-28 4-26', INK, 2.8);

const EARS = paired(thinlyOutlined(circle(19, -4, 4.5, SKIN)));

function skull(light: number): string {
  const planes = path(SKULL_LIGHT, SKIN) + line('M-11-12Q-9-17-3-18', CREAM, 3, 'opacity=".8"');
  return path(SKULL, shadowOf(SKIN)) + (light > 0 ? mirrored(planes) : planes) + path(SKULL, 'none', OUTLINE);
}

const nose = (x: number, across: number) =>
  thinlyOutlined(ellipse(x, 4, across, 4.6, BLUSH)) + ellipse(x - 1.5, 2.6, 2, 1.2, lit(BLUSH, 0.7));

const cheek = (x: number, mood: Mood) => ellipse(x, 3, mood === 'strain' ? 5.5 : 4.5, 3.5, BLUSH, 'opacity=".7"');

const HEADS: Record<View, (mood: Mood, light: number) => string> = {
  front: (mood, light) =>
    EARS +
    skull(light) +
    paired(cheek(12, mood), placed('translate(7.5)', EYES[mood])) +
    MOUTHS[mood] +
    paired(MOUSTACHE_HALF) +
    nose(0, 5.5),
  side: (mood, light) =>
    placed('translate(17) scale(.56 1)', MOUSTACHE_HALF) +
    skull(light) +
    line('M-8-4C-11-9-16-5-14 0Q-13 3-10 3', INK, 2.5) +
    cheek(5, mood) +
    placed('translate(9)', mirrored(EYES[mood])) +
    placed('translate(10) scale(.8 1)', MOUTHS[mood]) +
    placed('translate(19) scale(-.72 1)', MOUSTACHE_HALF) +
    nose(20, 6.5),
  back: (_, light) => paired(MOUSTACHE_HALF) + EARS + skull(light) + line('M-8 7Q0 10 8 7', shadowOf(SKIN), 2.5),
};

/** The head about its own centre. Bare, it shows his one remaining curl. */
export const head = (view: View, mood: Mood, light: number, hat = KISS_CURL) =>
  HEADS[view](mood, light) + hat + (mood === 'strain' ? placed('translate(-25 -20) rotate(140)', SWEAT) : '');
