import type { CastleEvent, Why } from './events';

type Batch = readonly CastleEvent[];

const shows = (test: (event: CastleEvent) => boolean) => (batch: Batch) => batch.some(test);
const emits = (type: CastleEvent['type']) => shows((event) => event.type === type);
const moves = (why: Why) => shows((event) => event.type === 'moved' && event.why === why);
const isPlayersPush = (event: CastleEvent) => event.type === 'moved' && event.by === 'player';

function findMoved(batch: Batch, test: (event: CastleEvent & { type: 'moved' }) => boolean) {
  return batch.find((event): event is CastleEvent & { type: 'moved' } => event.type === 'moved' && test(event));
}

function pulls(batch: Batch): boolean {
  const held = findMoved(batch, ({ why }) => why === 'carry');
  return held !== undefined && held.to === findMoved(batch, ({ what }) => what === 'player')?.from;
}

/** Everything a room can teach, each defined by the events of a move that uses it. */
export const CASTLE_MECHANICS = {
  push: shows(isPlayersPush),
  'line-push': (batch: Batch) => batch.filter(isPlayersPush).length > 1,
  grab: emits('grabbed'),
  carry: moves('carry'),
  pull: pulls,
  'carry-push': (batch: Batch) => moves('carry')(batch) && batch.some(isPlayersPush),
  eat: emits('collected'),
  swing: (batch: Batch) =>
    moves('swing')(batch) || batch.some(({ type }) => ['smashed', 'combined', 'rang'].includes(type)),
  knock: moves('knock'),
  bridge: emits('sank'),
  plate: emits('plate-pressed'),
  'heavy-plate': shows((event) => event.type === 'plate-pressed' && event.heavy),
  'plate-release': emits('plate-released'),
  key: emits('key-consumed'),
  hammer: shows((event) => event.type === 'smashed' && event.by === 'hammer'),
  nutcrack: shows((event) => event.type === 'smashed' && event.by === 'nutcrack'),
  combine: emits('combined'),
  bell: emits('rang'),
  'bell-through': shows((event) => event.type === 'rang' && event.through > 0),
  cauldron: emits('cooked'),
  ghost: shows((event) => event.type === 'moved' && event.what === 'ghost'),
  'ghost-push': shows((event) => event.type === 'moved' && event.by === 'ghost'),
  robot: shows(
    (event) => event.type === 'moved' && (event.by === 'robot' || (event.what === 'robot' && event.why === 'walk')),
  ),
  'robot-push': shows((event) => event.type === 'moved' && event.by === 'robot'),
  socket: emits('plugged'),
  arc: emits('arced'),
  lift: emits('tower-moved'),
  secret: shows((event) => event.type === 'door-opened' && event.door === 'secret-door'),
} satisfies Record<string, (batch: Batch) => boolean>;
