import { solid } from '../castle/paint';
import { INK, type Sheet, type Sprite } from '../kit';
import { line, lit, path } from '../shapes';

export const CASING = '#dfe6f0';
export const GUNMETAL = '#4b5470';
export const UNLIT = '#2b2a42';
export const HAZARD = '#ffd43b';
export const EMBER = '#ff7a2e';

const CAN = 'M-15-9-7-18H11q4 0 4 4v28q0 4-4 4h-22q-4 0-4-4z';
export const BOLT = 'M7-21-14 4h11l-4 17L14-5H3z';

/** Each network's colour and emblem, and where its pipes cross a cell, so that all three can share one. */
export const NETWORKS = {
  fuel: { colour: '#ff6f91', shape: CAN, detail: 'M-2-11H8M-6-1 6 11M6-1-6 11', lane: 27 },
  water: { colour: '#45c2ff', shape: 'M0-21C22 4 17 19 0 19S-22 4 0-21z', detail: 'M8 6q0 5-6 6', lane: 50 },
  power: { colour: '#ffe45c', shape: BOLT, detail: '', lane: 72 },
};

export type Network = (typeof NETWORKS)[keyof typeof NETWORKS];

export const emblem = ({ colour, shape, detail }: Network) => solid(shape, colour) + line(detail, INK, 2.5);

/** The emblem as a neon sign. */
export const litEmblem = ({ colour, shape }: Network) =>
  path(shape, lit(colour, 0.5), `stroke="${colour}" stroke-width="3" stroke-linejoin="round"`);

export const forEachNetwork = (draw: (name: string, network: Network) => Sheet): Sheet =>
  Object.assign({}, ...Object.entries(NETWORKS).map(([name, network]) => draw(name, network)));

/** Sprites `NAME-0`, `NAME-1` and so on: the frames of a loop, or the ways that a tile can join. */
export const series = (name: string, count: number, draw: (index: number) => string, box?: Sprite['box']): Sheet =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}-${index}`, { svg: draw(index), box }]));

/** Warning tape along a path. */
export const tape = (d: string, width: number, dash = 9) =>
  path(d, 'none', `stroke="${HAZARD}" stroke-width="${width}"`) +
  path(d, 'none', `stroke="${INK}" stroke-width="${width}" stroke-dasharray="${dash}"`);

export const halo = (id: string, colour: string, radius: number, strength: number) =>
  `<radialGradient id="${id}"><stop offset=".25" stop-color="${colour}" stop-opacity="${strength}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient><circle r="${radius}" fill="url(#${id})"/>`;
