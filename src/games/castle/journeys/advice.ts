import type { CastleState } from '../../../sim/castle/visits';
import { BROWSER_BYTES } from '../../../solver/outcome';
import type { Task } from '../../../solver/task';
import { loadCampaign } from '../../campaign-levels';
import { levelsOf, openPack } from '../../pack';
import type { JourneyAdvice, JourneyQuestion, JourneyReport } from '../../world';
import { castleCampaign } from '../campaign';
import type { CastleLevel } from '../game';
import { type Castle, joinRooms, treasureNamed } from '../links';
import { outlineOf } from '../outline';
import stored from './built/outcomes.json';
import { checkJourney } from './check';
import { Outcomes, type Ways } from './outcomes';
import { type Plan, planJourney, type Quest } from './planner';

/** The campaign's outcomes, as `npm run journeys` worked them out. A visit that is not among them is searched on the spot. */
export const storedOutcomes = () =>
  new Outcomes({ positions: 1_500_000, bytes: BROWSER_BYTES }, new Map(Object.entries<Ways>(stored)));

export function adviceFrom(plan: Plan): JourneyAdvice {
  if (plan.result !== 'solved') return plan;
  const { steps } = plan;
  const first = steps.findIndex(({ room }) => room !== undefined);
  const isUnderWay = !steps[first].byMap;
  return {
    result: 'solved',
    rooms: steps.flatMap(({ room }) => room ?? []),
    needsPower: steps.some(({ orders }) => orders.includes('[power]')),
    needsReset: steps.slice(0, first + Number(isUnderWay)).some(({ orders }) => orders.includes('[reset]')),
    aim: isUnderWay ? steps[first].letters : undefined,
  };
}

/** The castle that was last asked about. The question stays the same for a whole visit, however many hints it takes. */
interface Known {
  readonly pack: string | undefined;
  readonly castle: Castle;
  readonly outcomes: Outcomes;
  latest?: { question: string; advice: JourneyAdvice };
}

let known: Known | undefined;

function* adviseOnce(about: Known, quest: Quest): Task<JourneyAdvice> {
  const question = JSON.stringify(quest);
  if (about.latest?.question !== question)
    about.latest = { question, advice: adviceFrom(yield* planJourney(about.castle, about.outcomes, quest)) };
  return about.latest.advice;
}

const loadCastle = async (pack: string | undefined) =>
  pack === undefined
    ? ((await loadCampaign(castleCampaign)) as Castle)
    : joinRooms(levelsOf(await openPack(JSON.parse(pack))) as CastleLevel[]);

/** Holes over one landing are searched as one, and a room's fingerprint does not say which those are. */
const dropsIn = (castle: Castle) =>
  JSON.stringify([...castle.values()].map((room) => outlineOf(room).drops).filter(({ length }) => length > 1));

/** An author asks again after every edit, so what was found in the rooms that he left alone is kept. */
async function knowing(pack: string | undefined): Promise<Known> {
  if (known && known.pack === pack) return known;
  const castle = await loadCastle(pack);
  const kept = known && dropsIn(known.castle) === dropsIn(castle) ? known.outcomes : undefined;
  known = { pack, castle, outcomes: kept ?? storedOutcomes() };
  return known;
}

export const advise = async ({ treasure, pack, from, visit }: JourneyQuestion): Promise<Task<JourneyAdvice>> =>
  adviseOnce(await knowing(pack), { treasure, from: from as CastleState, visit });

export async function judge(pack: string, id: string): Promise<Task<JourneyReport>> {
  const { castle, outcomes } = await knowing(pack);
  return checkJourney(castle, outcomes, treasureNamed(castle, id));
}
