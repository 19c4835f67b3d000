import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { has, hasPiece, isMarked, pieceTypeAt, toggleMark } from './board';
import type { Events } from './events';
import { HEAVY, OBJECT, ROBOT, TOWER } from './piece-types';
import type { Room } from './room';
import { isFull } from './taking';
import type { DoorKind } from './things';

// Indexed loops, because this runs in every step of every search.

function pressPlates(room: Room, state: State, events: Events) {
  const { plates, active } = room.wiring;
  for (let index = 0; index < plates.length; index++) {
    const { cell, group, heavy, byte } = plates[index];
    const pressed = heavy
      ? has(room, state, cell, HEAVY | TOWER)
      : cell === playerCell(state) || has(room, state, cell, OBJECT | TOWER);
    if (pressed) active[group] = 1;
    if (pressed === (state[byte] === 1)) continue;
    if (!pressed && room.inert === 'plate-release') {
      active[group] = 1;
      continue;
    }
    state[byte] ^= 1;
    events?.push({ type: pressed ? 'plate-pressed' : 'plate-released', at: room.points[cell], heavy });
  }
}

function plugSockets(room: Room, state: State, events: Events) {
  const { sockets, active } = room.wiring;
  for (let index = 0; index < sockets.length; index++) {
    const { cell, group, byte } = sockets[index];
    const plugged = has(room, state, cell, ROBOT);
    if (plugged) active[group] = 1;
    if (plugged === (state[byte] === 1)) continue;
    state[byte] ^= 1;
    events?.push({ type: plugged ? 'plugged' : 'unplugged', at: room.points[cell] });
  }
}

function raiseOtherSignals(room: Room, state: State) {
  const { triggers, bells, cauldrons, active } = room.wiring;
  for (let index = 0; index < triggers.length; index++) {
    const { cell, group, wants } = triggers[index];
    if (hasPiece(state, cell) && pieceTypeAt(room, state, cell).name === wants) active[group] = 1;
  }
  for (let index = 0; index < bells.length; index++) {
    if (isMarked(state, bells[index].cell)) active[bells[index].group] = 1;
  }
  for (let index = 0; index < cauldrons.length; index++) {
    if (isFull(state, cauldrons[index])) active[cauldrons[index].group] = 1;
  }
}

function workGates(room: Room, state: State, events: Events) {
  const { gates, active } = room.wiring;
  for (let index = 0; index < gates.length; index++) {
    const { cell, group, opens } = gates[index];
    const isOpen = isMarked(state, cell);
    const wantsOpen = (active[group] === 1) !== (opens === 'while-released');
    if (wantsOpen === isOpen) continue;
    if (isOpen && (opens === 'once-pressed' || hasPiece(state, cell) || cell === playerCell(state))) continue;
    toggleMark(state, cell);
    events?.push({
      type: isOpen ? 'door-closed' : 'door-opened',
      at: room.points[cell],
      door: room.groundKinds[cell] as DoorKind,
    });
  }
}

function raiseSignals(room: Room, state: State, events: Events) {
  const { active, pulled } = room.wiring;
  for (let group = 0; group < active.length; group++) active[group] = pulled[group];
  pressPlates(room, state, events);
  plugSockets(room, state, events);
  raiseOtherSignals(room, state);
}

/** Works out afresh which groups are active, and lets the gates follow. */
export function updateSignals(room: Room, state: State, events: Events) {
  raiseSignals(room, state, events);
  workGates(room, state, events);
}

/** The names of the groups that are active between two ticks. */
export function activeGroups(room: Room, state: State) {
  raiseSignals(room, state, undefined);
  return room.wiring.groups.filter((_, group) => room.wiring.active[group] === 1);
}
