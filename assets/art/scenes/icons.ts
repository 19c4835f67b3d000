import { INK, type Sheet } from '../kit';
import { circle, group, line, lit, path, placed, rect, shaded } from '../shapes';
import { at, BARE, cogPath, cord, flipped, paired, starPath, times, turned } from './draw';
import { FLAME, GOLD, LEAF, NEON, PARCHMENT, RED, SKIN, STEEL, TEAL, WOOD } from './palette';

/** Heavier than the board's outline, so that it is still there at 24 px. */
const EDGE = 6;
const CORAL = lit(RED, 0.12);
const AQUA = lit(TEAL, 0.2);

const bold = (d: string, colour: string, width = 14) => cord(d, colour, width, EDGE);
const gleam = (d: string) => line(d, '#fff', 5, 'opacity=".6"');
const shade = (d: string) => path(d, INK, `${BARE} opacity=".2"`);
const sheetOfPaper = (x: number, y: number, colour: string) => rect(x, y, 52, 62, colour, 8);

const bootPrint = path('M-12 8Q-22-30 0-32Q22-30 12 8ZM-11 17H11Q13 34 0 34Q-13 34-11 17Z', lit(WOOD));
const undo = path('M7 38L39 9V27H58a32 32 0 0 1 0 64H32V70H58a11 11 0 0 0 0-22H39V67Z', GOLD) + gleam('M21 37l10-9');
const swing = path('M93 54Q86 8 52 9Q34 9 22 21L10 11L7 60L52 52L40 39Q62 22 72 56Z', AQUA) + circle(52, 78, 15, CORAL);
const tray = bold('M14 62V86H86V62', PARCHMENT, 10);

const controls = {
  undo,
  redo: flipped(undo, 100),
  restart: path('M90 10V48H52L64 36A21 21 0 1 0 67 64L84 76A41 41 0 1 1 78 22Z', CORAL) + gleam('M19 44q3-14 16-21'),
  hint:
    path('M36 70H64V84Q50 102 36 84Z', STEEL) +
    path('M35 72C35 58 19 56 19 37a31 30 0 0 1 62 0C81 56 65 58 65 72Z', FLAME) +
    line('M50 70V52L41 42M50 52L59 42', shaded(GOLD), 5) +
    gleam('M31 34q2-12 13-15'),
  menu: times(3, (bar) => rect(10, 14 + bar * 26, 80, 20, PARCHMENT, 10)),
  close: bold('M22 22L78 78M78 22L22 78', CORAL, 16),
  back: path('M7 50L47 12V35H91V65H47V88Z', GOLD) + gleam('M22 48l15-14'),
  grab:
    rect(28, 72, 46, 21, RED, 5) +
    path(
      'M14 26a9 10 0 0 1 18-3a9 11 0 0 1 19-3a9 11 0 0 1 19 3a9 10 0 0 1 18 5V54Q88 76 66 76H36Q14 74 14 54Z',
      SKIN,
    ) +
    line('M32 24V42M51 21V42M70 24V44', INK, 5) +
    path('M34 76Q8 70 9 50Q10 42 20 42H48a9 9 0 0 1 0 18H38', SKIN),
  'swing-left': swing,
  'swing-right': flipped(swing, 100),
  arrow: path('M50 8L89 52H66V90H34V52H11Z', PARCHMENT),
  play: path('M22 10L88 50L22 90Z', GOLD) + gleam('M32 52V28'),
  pause: paired(rect(18, 14, 24, 72, GOLD, 7), 100),
  settings: at(50, 50, path(cogPath(44, 7, 13), STEEL), circle(0, 0, 13, TEAL)),
  keys:
    rect(32, 12, 36, 36, GOLD, 8) +
    rect(8, 52, 40, 36, PARCHMENT, 8) +
    rect(52, 52, 40, 36, PARCHMENT, 8) +
    line('M43 34l7-8l7 8M32 63l-8 7l8 7M68 63l8 7l-8 7', INK, 5),
  watch: path('M5 50Q50-4 95 50Q50 104 5 50Z', PARCHMENT) + circle(50, 50, 19, AQUA) + circle(50, 50, 5, INK),
  clip:
    rect(8, 16, 84, 68, PARCHMENT, 10) +
    line('M24 16V84M76 16V84M8 39H24M8 61H24M76 39H92M76 61H92', INK, 5) +
    path('M40 35L64 50L40 65Z', GOLD),
  sound: path('M8 36H26L50 14V86L26 64H8Z', GOLD) + bold('M65 39q6 11 0 22M79 24q16 26 0 52', AQUA, 6),
};

const places = {
  map:
    path('M8 22L36 12L64 22L92 12V78L64 88L36 78L8 88Z', PARCHMENT) +
    path('M37 16L63 25V84L37 75Z', shaded(PARCHMENT, 0.18), BARE) +
    line('M21 68Q26 46 40 56T58 54', TEAL, 7) +
    line('M66 33l16 16m0-16l-16 16', RED, 8),
  camp:
    path('M50 26V6L74 13L50 21', GOLD) +
    path('M18 54L12 90H88L82 54Z', PARCHMENT) +
    path('M50 58Q48 78 34 90H66Q52 78 50 58', INK) +
    path('M50 24Q34 44 7 54Q20 68 35 57Q50 68 65 57Q80 68 93 54Q66 44 50 24Z', CORAL) +
    path('M50 32L39 55Q50 62 61 55Z', PARCHMENT, BARE),
  reactor:
    path('M50 5L89 27V73L50 95L11 73V27Z', shaded(TEAL, 0.15)) +
    path('M57 17L28 56H46L42 84L72 43H54Z', lit(NEON, 0.5), 'stroke-width="4"'),
  classic: rect(11, 11, 78, 78, lit(WOOD), 7) + rect(26, 26, 48, 48, WOOD) + cord('M29 71L71 29', lit(WOOD), 11, 4),
  editor: turned(
    50,
    50,
    45,
    path('M-14 26L0 54L14 26Z', PARCHMENT) + path('M-4 44L0 54L4 44Z', INK),
    rect(-14, -50, 28, 26, CORAL, 8) + rect(-14, -30, 28, 56, GOLD) + gleam('M-5-20V16'),
  ),
  daily:
    rect(11, 16, 78, 75, PARCHMENT, 9) +
    path('M11 38V25q0-9 9-9H80q9 0 9 9V38Z', CORAL) +
    cord('M32 10V22M68 10V22', STEEL, 5) +
    at(50, 64, path(starPath(21, 13, 8), shaded(GOLD, 0.15), BARE)),
};

const files = {
  share:
    bold('M74 22L26 50L74 78', PARCHMENT, 6) +
    circle(25, 50, 17, GOLD) +
    circle(75, 22, 15, AQUA) +
    circle(75, 78, 15, AQUA),
  copy: sheetOfPaper(12, 8, AQUA) + sheetOfPaper(36, 30, PARCHMENT) + line('M50 52H74M50 68H68', INK, EDGE),
  save: tray + path('M39 8H61V36H77L50 68L23 36H39Z', AQUA),
  open: path('M8 84V18H36L46 28H82V84Z', WOOD) + path('M8 84L22 44H95L82 84Z', GOLD),
  trash:
    path('M20 30L26 92H74L80 30Z', STEEL) +
    line('M41 48L42 77M59 48L58 77', INK, EDGE) +
    rect(37, 7, 26, 16, STEEL, 6) +
    rect(11, 19, 78, 16, CORAL, 6),
  minus: bold('M18 50H82', CORAL, 17),
  plus: bold('M50 18V82M18 50H82', LEAF, 17),
};

const marks = {
  star: at(50, 54, path(starPath(46, 24), GOLD), shade('M0 0L44-14L23 7L27 37L0 24Z'), gleam('M-24-9l14-3l8-14')),
  bookmark: path('M24 9H76V91L50 68L24 91Z', CORAL) + gleam('M35 20V52'),
  tick: bold('M17 54L39 76L83 24', LEAF, 17),
  lock:
    bold('M31 46V33a19 19 0 0 1 38 0V46', STEEL, 9) +
    rect(15, 44, 70, 48, GOLD, 10) +
    circle(50, 63, 5, INK) +
    line('M50 64V78', INK, 7),
  secret: turned(
    50,
    50,
    14,
    path(
      'M0 43Q-10 42-16 26L-42-20Q-42-30-32-27Q-14-18-6-39Q0-47 6-39Q14-18 32-27Q42-30 42-20L16 26Q10 42 0 43Z',
      '#f79433',
    ),
    line('M0 26V-24M-3 24L-25-13M3 24L25-13', '#b85a24', 5),
  ),
  food:
    bold('M52 50L76 74M76 74l9-2M76 74l-2 10', PARCHMENT, 11) +
    path('M68 54L54 68C10 72-2 38 17 18C38-2 72 10 68 54Z', '#cf6b38') +
    gleam('M21 34q4-12 17-14'),
  warning: path('M43 13q7-9 14 0L93 78q3 11-8 11H15q-11 0-8-11Z', GOLD) + line('M50 35V57M50 74v1', INK, 11),
  hard:
    circle(50, 50, 44, RED) +
    circle(50, 50, 32, PARCHMENT, BARE) +
    path('M37 42H63L69 68H31Z', INK) +
    line('M43 40c-3-14 17-14 14 0', INK, 5),
  inspect:
    bold('M62 62L86 86', WOOD, 13) +
    circle(41, 41, 33, GOLD) +
    circle(41, 41, 22, lit(NEON, 0.5)) +
    gleam('M29 40q1-10 11-11'),
  moves: turned(28, 60, -11, bootPrint) + turned(72, 40, 11, bootPrint),
  pulse: bold('M11 54H27L40 16L58 84L71 50H89', NEON, 10),
  work: turned(
    50,
    50,
    45,
    path('M-9-52V-32L0-26L9-32V-52C34-42 30-12 10-6V42a10 10 0 0 1-20 0V-6C-30-12-34-42-9-52Z', STEEL),
    gleam('M-1 2V34'),
  ),
};

const tools = {
  paint:
    bold('M84 16L52 50', lit(WOOD), 12) +
    path('M42 47L56 61C54 86 28 94 7 88C24 78 14 52 42 47Z', CORAL) +
    gleam('M31 68q2-8 9-10'),
  erase: turned(
    50,
    50,
    -42,
    rect(-42, -21, 84, 42, PARCHMENT, 9),
    path('M-10-21H33q9 0 9 9V12q0 9-9 9H-10Z', '#f08a94'),
  ),
  rectangle:
    rect(17, 23, 66, 54, AQUA) +
    times(4, (corner) => rect(8 + (corner % 2) * 64, corner < 2 ? 14 : 66, 20, 20, PARCHMENT, 4)),
  pick: turned(
    50,
    50,
    45,
    path('M-11-12V32L-4 42V53H4V42L11 32V-12Z', lit(NEON, 0.5)),
    rect(-14, -52, 28, 42, CORAL, 14) + rect(-22, -21, 44, 14, CORAL, 6),
  ),
  select: cord('M11 28V11H28M52 11H69V28M11 52V69H28', AQUA, 7, 5) + path('M38 34L92 60L71 69L60 92Z', PARCHMENT),
  cut: bold('M36 64L74 10M64 64L26 10', STEEL, 9) + paired(circle(28, 75, 17, CORAL) + circle(28, 75, 5, INK), 100),
  paste:
    rect(12, 15, 60, 72, WOOD, 8) +
    rect(28, 7, 28, 17, STEEL, 6) +
    rect(42, 38, 47, 55, PARCHMENT, 8) +
    line('M55 58H76M55 74H70', INK, EDGE),
  rotate: rect(10, 46, 44, 44, GOLD, 6) + path('M28 12Q80 2 84 50H95L75 76L55 50H67Q62 24 28 30Z', AQUA),
  mirror: path('M37 20V80H6Z', GOLD) + path('M63 20V80H94Z', AQUA) + cord('M50 9V91', PARCHMENT, 4),
  link: placed(
    'rotate(-45 50 50)',
    bold('M40 35H21a15 15 0 0 0 0 30H40M60 35H79a15 15 0 0 1 0 30H60', GOLD, 9),
    bold('M31 50H69', STEEL, 9),
  ),
  'zoom-fit':
    times(4, (corner) => placed(`rotate(${corner * 90} 50 50)`, bold('M13 34V13H34', PARCHMENT, 9))) +
    rect(35, 35, 30, 30, AQUA, 5),
};

const outline = `stroke="${INK}" stroke-width="${EDGE}" stroke-linejoin="round" stroke-linecap="round"`;

export const icons: Sheet = Object.fromEntries(
  Object.entries({ ...controls, ...places, ...files, ...marks, ...tools }).map(([name, drawing]) => [
    name,
    { svg: group(outline, drawing) },
  ]),
);
