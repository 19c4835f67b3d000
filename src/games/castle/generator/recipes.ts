import type { CASTLE_MECHANICS } from '../../../sim/castle/mechanics';
import type { Thing } from '../../../sim/castle/things';
import { castle } from '../game';
import type { Theme } from './week';

/**
 * What goes into a room, but not where. `sketchRoom` lays out its motifs, and `surveyStarts` places what is loose.
 * A motif is rows with `|` between them, a row is cells with spaces between, and a cell is glyphs.
 */
export interface Recipe {
  /** The room must be proved to need each of these. */
  readonly teaches: readonly (keyof typeof CASTLE_MECHANICS)[];
  /** How many cells the hall has. Each loose piece multiplies the positions by about this. */
  readonly size: number;
  /** The row that leads from the hall to the stairs. */
  readonly way: string;
  /** Motifs that are laid in the hall, and ones that start in it and lead into the wall. */
  readonly inlays?: readonly string[];
  readonly nooks?: readonly string[];
  readonly loose: string;
}

/** The glyphs of a level file, and these. */
export const GLYPHS: Readonly<Record<string, Thing>> = {
  ...Object.fromEntries(Object.entries(castle.legend).map(([glyph, kind]) => [glyph, { kind } as Thing])),
  _: { kind: 'plate', group: 'red' },
  D: { kind: 'gate', group: 'red' },
  S: { kind: 'secret-door', group: 'red' },
  '-': { kind: 'plate', group: 'blue', heavy: true },
  E: { kind: 'gate', group: 'blue' },
  '+': { kind: 'plate', group: 'yellow', heavy: true },
  F: { kind: 'gate', group: 'yellow' },
  O: { kind: 'bell', group: 'bell' },
  A: { kind: 'gate', group: 'bell' },
  U: { kind: 'cauldron', group: 'pot', wants: ['cheese', 'heavy'] },
  V: { kind: 'cauldron', group: 'pot', wants: ['apple'] },
  W: { kind: 'cauldron', group: 'pot', wants: ['duck'] },
  P: { kind: 'gate', group: 'pot' },
  ':': { kind: 'socket', group: 'socket' },
  J: { kind: 'gate', group: 'socket' },
  '!': { kind: 'coil' },
  M: { kind: 'tower' },
  k: { kind: 'box', contents: { kind: 'key-red' } },
  K: { kind: 'box', contents: { kind: 'heavy' } },
};

/**
 * A weekday takes its recipes in turn, a week each. With five at most, each comes round ten times in any year.
 * No key has the colour of a gate in its room, which it would seem to open.
 */
export const RECIPES: Readonly<Record<Theme['id'], readonly Recipe[]>> = {
  hands: [
    { teaches: ['grab', 'carry', 'pull'], size: 11, way: 'Y D', inlays: ['_', '='], loose: 'y$' },
    { teaches: ['push', 'line-push'], size: 12, way: 'E', inlays: ['='], nooks: ['. = =-'], loose: 'H$' },
    { teaches: ['swing', 'key'], size: 10, way: 'B Y', inlays: ['= ='], loose: 'by' },
    { teaches: ['carry-push'], size: 9, way: 'E D', inlays: ['_ ='], nooks: ['. . =|# . =H|# # =-'], loose: '$' },
    { teaches: ['plate', 'key'], size: 12, way: 'D Y', inlays: ['_', '= ='], loose: 'Hy' },
  ],
  water: [
    { teaches: ['bridge', 'knock'], size: 14, way: '~', inlays: ['~ ~'], loose: 'H$' },
    { teaches: ['bridge'], size: 15, way: '~ ~', inlays: ['= ='], loose: 'HH' },
    { teaches: ['bridge', 'key'], size: 13, way: '~ B', inlays: ['~ ~'], loose: 'Hb' },
    { teaches: ['bridge', 'swing'], size: 11, way: '~ ~', inlays: ['='], loose: 'HHd' },
    { teaches: ['bridge', 'plate'], size: 13, way: 'D ~', inlays: ['~ ~_'], loose: 'Hd' },
  ],
  kitchen: [
    { teaches: ['cauldron'], size: 13, way: 'P', inlays: ['='], nooks: ['. U'], loose: 'Hc' },
    { teaches: ['bell', 'bell-through'], size: 12, way: 'A R', inlays: ['='], nooks: ['= O'], loose: 'Hr' },
    { teaches: ['cauldron', 'bell'], size: 11, way: 'A P', nooks: ['. = V', '. O'], loose: 'Ha' },
    { teaches: ['eat'], size: 12, way: 'F E', inlays: ['-', '+'], loose: 'Hp' },
    { teaches: ['cauldron', 'heavy-plate'], size: 13, way: 'E P', inlays: ['-', '= ='], nooks: ['. W'], loose: 'dH' },
  ],
  ghosts: [
    { teaches: ['ghost', 'ghost-push'], size: 16, way: 'R', inlays: ['~ ~ ~', '~ ~'], loose: '&r' },
    { teaches: ['ghost-push', 'secret'], size: 15, way: 'S', inlays: ['= =', '= =_'], loose: '&d' },
    { teaches: ['ghost', 'key'], size: 11, way: 'R E', inlays: ['~ ~', '-'], loose: '&rH' },
    { teaches: ['ghost-push', 'cauldron'], size: 14, way: 'P', inlays: ['~ ~'], nooks: ['. ~ V'], loose: '&a' },
    { teaches: ['ghost-push', 'plate'], size: 8, way: 'D B', inlays: ['= ='], nooks: ['. = =_'], loose: '&b$' },
  ],
  weights: [
    { teaches: ['heavy-plate', 'knock'], size: 11, way: 'E F G', inlays: ['-', '+', '='], loose: 'HHg' },
    { teaches: ['plate-release'], size: 13, way: 'E F R', inlays: ['-', '+'], loose: 'Hr' },
    { teaches: ['heavy-plate', 'key'], size: 13, way: 'E Y', inlays: ['=- ='], loose: 'Hy' },
    { teaches: ['lift'], size: 14, way: 'E D G', inlays: ['-', '_'], loose: 'MHg' },
    { teaches: ['heavy-plate', 'plate'], size: 11, way: 'D E F', inlays: ['_', '=- =', '+'], loose: 'HHd' },
  ],
  robot: [
    { teaches: ['robot', 'arc'], size: 12, way: 'D ~', inlays: ['_'], nooks: ['. !'], loose: 'iH' },
    { teaches: ['socket', 'key'], size: 10, way: 'J D B', inlays: [':', '=_ ='], loose: 'ib' },
    { teaches: ['robot-push'], size: 12, way: 'J P', inlays: [':'], nooks: ['= = = V', '. !'], loose: 'ia' },
    { teaches: ['arc'], size: 10, way: 'D G', inlays: ['=_ ='], nooks: ['. !'], loose: 'ig' },
    { teaches: ['socket', 'arc'], size: 11, way: 'J Y', inlays: ['=: ='], nooks: ['. !'], loose: 'iy' },
  ],
  blows: [
    { teaches: ['hammer', 'bridge'], size: 12, way: '~', inlays: ['~', '='], loose: 'TK' },
    { teaches: ['nutcrack'], size: 8, way: 'R', nooks: ['. H'], loose: 'Hk$' },
    { teaches: ['hammer', 'key'], size: 11, way: 'R', inlays: ['= =', '~'], loose: 'Tk' },
    { teaches: ['combine'], size: 7, way: 'G', inlays: ['=H . b =H'], loose: 'y$' },
    { teaches: ['hammer', 'heavy-plate'], size: 12, way: 'E', inlays: ['= =-'], loose: 'TK' },
  ],
};
