import { chapterOf } from '../../games/campaign';
import { castleCampaign } from '../../games/castle/campaign';
import type { Departure } from '../../sim/castle/visits';
import { isChamber } from '../../store/castle/standing';
import { capital, listed, spoken } from '../kit/words';

function placeName(id: string): string {
  const floor = chapterOf(castleCampaign, id);
  if (id === floor?.hidden) return 'the hidden room';
  return isChamber(id) ? `a chamber on floor ${floor?.number}` : id;
}

/** A rope needs its name only where a room has several. */
function ropeWords(ropes: Departure['ropes']): string[] {
  const names = Object.keys(ropes);
  const called = (rope: string) => (names.length > 1 ? `${spoken(rope.slice(rope.indexOf('/') + 1))} rope` : 'rope');
  return names.filter((rope) => ropes[rope]).map((rope) => `the ${called(rope)} pulled`);
}

/** A way out as an order: "Leave for 5-3 with the hammer", "Drop the weight to 3-4 and leave for 1-3". */
export function describeExit({ onward, dropped, ropes }: Departure): string {
  const drops = Object.entries(dropped).map(
    ([landing, { kind }]) => `drop the ${spoken(kind)} to ${placeName(landing.slice(0, landing.indexOf('/')))}`,
  );
  const taken = [...(onward?.cargo ? [`the ${spoken(onward.cargo.kind)}`] : []), ...ropeWords(ropes)];
  const leave = `leave${onward ? ` for ${placeName(onward.room)}` : ''}${taken.length > 0 ? ` with ${listed(taken)}` : ''}`;
  return capital(listed([...drops, leave]));
}
