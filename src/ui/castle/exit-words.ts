import { type Campaign, chapterOf, numberIn } from '../../games/campaign';
import type { Departure } from '../../sim/castle/visits';
import { isChamber } from '../../store/castle/standing';
import { capital, listed, spoken } from '../kit/words';

function placeName(castle: Campaign, id: string): string {
  if (castle.pack) return `room ${numberIn(castle, id)}`;
  const floor = chapterOf(castle, id);
  if (id === floor?.hidden) return 'the hidden room';
  return isChamber(castle, id) ? `a chamber on floor ${floor?.number}` : id;
}

/** The room in a `landingKey`. An author's ids may have slashes of their own. */
const roomOf = ({ pack }: Campaign, landing: string) =>
  [...(pack?.levels.keys() ?? [])].find((id) => landing.startsWith(`${id}/`)) ?? landing.split('/')[0];

/** A rope needs its name only where a room has several. */
function ropeWords(ropes: Departure['ropes']): string[] {
  const names = Object.keys(ropes);
  const called = (rope: string) => (names.length > 1 ? `${spoken(rope.slice(rope.indexOf('/') + 1))} rope` : 'rope');
  return names.filter((rope) => ropes[rope]).map((rope) => `the ${called(rope)} pulled`);
}

/** A way out as an order: "Leave for 5-3 with the hammer", "Drop the weight to 3-4 and leave for 1-3". */
export function describeExit(castle: Campaign, { onward, dropped, ropes }: Departure): string {
  const drops = Object.entries(dropped).map(
    ([landing, { kind }]) => `drop the ${spoken(kind)} to ${placeName(castle, roomOf(castle, landing))}`,
  );
  const taken = [...(onward?.cargo ? [`the ${spoken(onward.cargo.kind)}`] : []), ...ropeWords(ropes)];
  const leave = `leave${onward ? ` for ${placeName(castle, onward.room)}` : ''}${taken.length > 0 ? ` with ${listed(taken)}` : ''}`;
  return capital(listed([...drops, leave]));
}
