import type { CastleState } from '../../../sim/castle/visits';
import { BROWSER_BYTES } from '../../../solver/outcome';
import type { Task } from '../../../solver/task';
import { loadCampaign } from '../../campaign-levels';
import type { JourneyAdvice, JourneyQuestion } from '../../world';
import { castleCampaign } from '../campaign';
import type { CastleLevel } from '../game';
import type { Castle } from '../links';
import stored from './built/outcomes.json';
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

let campaign: { castle: Castle; outcomes: Outcomes } | undefined;
/** The question stays the same for a whole visit, however many hints are asked for in it. */
let latest: { question: string; advice: JourneyAdvice } | undefined;

function* adviseOnce(castle: Castle, outcomes: Outcomes, quest: Quest): Task<JourneyAdvice> {
  const question = JSON.stringify(quest);
  if (latest?.question !== question)
    latest = { question, advice: adviceFrom(yield* planJourney(castle, outcomes, quest)) };
  return latest.advice;
}

export async function advise({ treasure, from, visit }: JourneyQuestion): Promise<Task<JourneyAdvice>> {
  campaign ??= { castle: (await loadCampaign(castleCampaign)) as Map<string, CastleLevel>, outcomes: storedOutcomes() };
  return adviseOnce(campaign.castle, campaign.outcomes, { treasure, from: from as CastleState, visit });
}
