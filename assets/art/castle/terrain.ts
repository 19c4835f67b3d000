import { INK, type Sheet, type Sprite } from '../kit';
import { line, lit, mix, rect, shaded } from '../shapes';
import { type Coat, island, joins } from './joins';
import { mortar, type Pattern, sheen, stain } from './masonry';
import { each, NIGHT, WHITE } from './paint';

export interface Theme {
  colours: Record<'floor' | 'top' | 'face' | 'lowWall' | 'water' | 'light', string>;
  patterns: Record<'paving' | 'top' | 'face', Pattern>;
  /** Props for the face of a wall; the lamp also lights the floor. */
  lamp: string;
  hangings: [string, string, string];
  /** Props for the top of a wall. */
  ornaments: [string, string];
}

/** A block that stands `height` above the floor. */
function block(top: string, face: string, height: number, radius: number): Coat[] {
  const coat = (colour: string, within: number, lift: number): Coat => ({
    colour,
    top: within,
    side: within,
    bottom: within + lift,
    radius: Math.max(1, radius - within),
  });
  return [
    coat(INK, 0, 0),
    coat(face, 4, 0),
    coat(INK, 0, height),
    { ...coat(lit(top, 0.35), 4, height), shade: lit(top, 0.16) },
    coat(top, 9, height),
  ];
}

function pool(water: string, floor: string): Coat[] {
  return [
    { colour: lit(floor, 0.45), top: 0, side: 0, bottom: 0, radius: 18 },
    { colour: INK, top: 4, side: 4, bottom: 4, radius: 16 },
    { colour: shaded(floor, 0.42), top: 7, side: 7, bottom: 7, radius: 13 },
    { colour: lit(water, 0.6), top: 20, side: 7, bottom: 7, radius: 9 },
    { colour: shaded(water, 0.16), top: 23, side: 10, bottom: 9, radius: 7 },
    { colour: water, top: 29, side: 14, bottom: 9, radius: 1 },
  ];
}

/** Rows of small stones, so that a low wall is never mistaken for floor or furniture. */
const lowTop = (rows: number) =>
  each([0, 1, 2, 3].slice(0, rows), (row) => {
    const [y, x] = [row * 25, row % 2 === 0 ? 50 : 25];
    const joints = row % 2 === 0 ? `M1 ${y}v25M50 ${y}v25` : `M25 ${y}v25M75 ${y}v25`;
    return (
      mortar(`M${row ? 0 : 8} ${y + 1}H${row ? 100 : 92}${row ? joints : 'M50 1v24'}`, 0.45) +
      sheen(`M${x + 5} ${y + 6}h22v3h-22z`, 0.3)
    );
  }) + stain('M26 27h48v23H26z', 0.08);

const lowFace = mortar('M25 75v21M75 75v21', 0.45) + sheen('M30 79h20v3H30z');

const WAVES = [
  'M26 48q6 5 12 0 6 5 12 0M54 72q6 5 12 0',
  'M48 44q6 5 12 0 6 5 12 0M28 68h10',
  'M34 62q6 5 12 0M64 50h6',
];

const glow = (colour: string): Sprite => ({
  svg: `<radialGradient id="glow"><stop stop-color="${colour}" stop-opacity=".42"/><stop offset=".5" stop-color="${colour}" stop-opacity=".14"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient><circle cx="50" cy="78" r="110" fill="url(#glow)"/>`,
  box: [-60, -32, 220, 220],
});

/** The outer face of the castle falls away into the night. */
const dusk = `<linearGradient id="dusk" x2="0" y2="1"><stop stop-color="${NIGHT}" stop-opacity=".1"/><stop offset="1" stop-color="${NIGHT}" stop-opacity=".8"/></linearGradient>${rect(0, 44, 100, 56, 'url(#dusk)')}`;

const numbered = (name: string, count: number, draw: Pattern, box?: Sprite['box']): Sheet =>
  Object.fromEntries(
    Array.from({ length: count }, (_, variant) => [`${name}-${variant}`, { svg: draw(variant), box }]),
  );

export function terrain({ colours, patterns, lamp, hangings, ornaments }: Theme): Sheet {
  const wall = block(colours.top, colours.face, 56, 8);
  const lowWall = block(colours.lowWall, shaded(colours.lowWall, 0.5), 25, 14);
  const water = pool(colours.water, colours.floor);
  // Odd variants are a shade darker, and are laid as a chequer.
  const floor: Pattern = (variant) =>
    rect(0, 0, 100, 100, mix(colours.floor, colours.top, (variant % 2) * 0.09)) + patterns.paving(variant);
  const face: Pattern = (variant) => patterns.face(variant) + stain('M0 89h100v7H0z', 0.18);
  const waves: Pattern = (variant) => line(WAVES[variant], WHITE, 3, 'opacity=".45"');
  return {
    floor: { svg: floor(0) },
    wall: { svg: island(wall) + face(0) },
    'low-wall': { svg: island(lowWall) + lowTop(3) + lowFace },
    water: { svg: island(water) + waves(0) },
    ...numbered('floor', 4, floor),
    ...numbered('face', 3, face),
    ...numbered('top', 3, patterns.top, [0, -8, 100, 108]),
    ...numbered('waves', 3, waves),
    ...numbered('hanging', 3, (variant) => hangings[variant]),
    ...numbered('ornament', 2, (variant) => ornaments[variant], [0, -30, 100, 70]),
    dusk: { svg: dusk },
    lamp: { svg: lamp },
    glow: glow(colours.light),
    'low-top': { svg: lowTop(3) },
    'low-face': { svg: lowFace },
    'low-link': { svg: lowTop(4) },
    brink: { svg: rect(0, 100, 100, 18, INK) + rect(0, 103, 100, 12, colours.face), box: [0, 100, 100, 18] },
    'wall-shadow': { svg: stain('M0 0h100v100H0z', 0.2) },
    ...joins('wall', wall),
    ...joins('low-wall', lowWall),
    ...joins('water', water),
  };
}
