// The robot, sockets, arcs, the tower and the waking castle. Only a room that needs this folder fetches it.
export { Awake } from './awake';
export { Climb } from './climb';
export { CLIMB_BANK } from './effects';
export { performerOf } from './perform';
