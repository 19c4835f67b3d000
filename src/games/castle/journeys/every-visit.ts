import { landingKey } from '../../../sim/castle/crossings';
import { type Piece, POWER } from '../../../sim/castle/things';
import { arrivalBy, type CastleState, type Entry, ropesInto, UNTOUCHED } from '../../../sim/castle/visits';
import { findAll } from '../../../sim/grid';
import type { Task } from '../../../solver/task';
import type { CastleLevel } from '../game';
import { type Castle, treasuresIn } from '../links';
import { Influence } from './influence';
import type { Outcomes } from './outcomes';

/**
 * Works out the outcomes of every visit that a hint could ask about. It pairs each way into a room with all that can
 * ever lie or be pulled there, so it is sure to cover what can really happen, without walking whole castles.
 */
export function* searchEveryVisit(castle: Castle, outcomes: Outcomes): Task<void> {
  const rooms = new Set(treasuresIn(castle).flatMap(({ room }) => [...new Influence(castle, room, () => true).rooms]));
  const entries = new Map([...rooms].map((room): [string, Entry] => [JSON.stringify({ room }), { room }]));
  const drops = new Map<string, { key: string; piece: Piece }>();
  const pulled = new Set([POWER]);

  function statesFor(room: string, level: CastleLevel): CastleState[] {
    let states = [UNTOUCHED];
    for (const { thing } of findAll(level, 'landing')) {
      const landed = [...drops.values()].filter(({ key }) => key === landingKey(room, thing.id));
      states = states.flatMap((state) => [
        state,
        ...landed.map(({ key, piece }) => ({ ...state, landings: { ...state.landings, [key]: piece } })),
      ]);
    }
    for (const rope of ropesInto(level).filter((each) => pulled.has(each)))
      states = states.flatMap((state) => [state, { ...state, ropes: [...state.ropes, rope] }]);
    return states;
  }

  const countKnown = () => entries.size + drops.size + pulled.size;
  for (let known = 0; known < countKnown(); ) {
    known = countKnown();
    for (const entry of entries.values()) {
      const level = castle.get(entry.room) as CastleLevel;
      for (const state of statesFor(entry.room, level)) {
        for (const { departure } of (yield* outcomes.of(level, arrivalBy(entry, level, state))).outcomes) {
          const { onward, dropped = {}, ropes = {} } = departure ?? {};
          if (onward && rooms.has(onward.room)) entries.set(JSON.stringify(onward), onward);
          for (const [key, piece] of Object.entries(dropped)) drops.set(JSON.stringify([key, piece]), { key, piece });
          for (const rope of Object.keys(ropes).filter((each) => ropes[each])) pulled.add(rope);
        }
      }
    }
  }
}
