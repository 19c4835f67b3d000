import { INK, type Sheet, type Sprite } from '../kit';
import { line, path } from '../shapes';

export const CASING = '#dfe6f0';
export const GUNMETAL = '#4b5470';
export const UNLIT = '#2b2a42';
export const HAZARD = '#ffd43b';
export const EMBER = '#ff7a2e';

const DRUM = 'M-14-14c0-7 28-7 28 0q5 14 0 28c0 7-28 7-28 0q-5-14 0-28z';
export const BOLT = 'M7-21-14 4h11l-4 17L14-5H3z';

/** Each network's colour and emblem, and where its pipes cross a cell, so that all three can share one. */
export const NETWORKS = {
  fuel: { colour: '#ff6f91', shape: DRUM, detail: 'M-14-14q14 9 28 0M-16-3q16 8 32 0M-16 7q16 8 32 0', lane: 27 },
  water: { colour: '#45c2ff', shape: 'M0-21C22 4 17 19 0 19S-22 4 0-21z', detail: 'M8 6q0 5-6 6', lane: 50 },
  power: { colour: '#ffe45c', shape: BOLT, detail: '', lane: 72 },
};

export type Network = (typeof NETWORKS)[keyof typeof NETWORKS];

export const emblem = ({ colour, shape, detail }: Network, edge = 3.5) =>
  path(shape, colour) + line(shape, INK, edge) + line(detail, INK, edge * 0.65);

/** For what is wanted and has not come. */
export const hollowEmblem = ({ colour, shape }: Network) => line(shape, colour, 4);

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
