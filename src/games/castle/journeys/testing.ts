import { room } from '../../../sim/castle/testing';
import { joinRooms } from '../links';

/** In room `a`: `V` is a ramp and `v` plain stairs to `b`, and `O` a hole over it. `s` and `L` are where they arrive. */
const legendFor = (next: string) => ({
  V: { kind: 'stairs-down', to: next, spawn: 'in', ramp: true },
  v: { kind: 'stairs-down', to: next },
  O: { kind: 'hole', to: next, landing: 'under' },
  s: { kind: 'spawn', id: 'in', facing: 'right' },
  L: { kind: 'landing', id: 'under' },
  W: ['water', { kind: 'landing', id: 'under' }],
  '*': { kind: 'treasure', id: 'cup' },
  _: { kind: 'plate', group: 'castle/red' },
  D: { kind: 'gate', group: 'castle/red' },
  F: { kind: 'gate', group: 'castle/red', opens: 'while-released' },
  P: { kind: 'gate', group: 'castle/power' },
});

const idOf = (index: number) => String.fromCharCode(97 + index);

/** Rooms `a`, `b` and so on, each leading to the next and the last to the first. */
export const roomsOf = (maps: string[], legend = {}, details = {}) =>
  maps.map((map, index) =>
    room(
      map,
      { ...legendFor(idOf((index + 1) % maps.length)), ...legend },
      { id: idOf(index), ...details[idOf(index)] },
    ),
  );

export const castleOf = (...args: Parameters<typeof roomsOf>) => joinRooms(roomsOf(...args));
