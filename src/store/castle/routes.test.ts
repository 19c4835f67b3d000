import { expect, test } from 'vitest';
import { loadCampaign } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import { playRoute } from '../../games/castle/journeys/route';
import { treasuresIn } from '../../games/castle/links';
import { reactorCampaign } from '../../games/reactor/campaign';
import { levelKey } from '../campaign';
import { goOnward } from '../onward';
import { Session } from '../session';
import { Browser, play } from '../testing';
import { visitContext } from './entering';
import { resetCastle, standingOf } from './standing';

const castle = await loadCampaign(castleCampaign);

test.each(treasuresIn(castle))('the route to $id leaves the save as it leaves the rules', async ({ id, solution }) => {
  const store = await new Browser().openTab();
  const solve = (campaign, level) => store.save.put('result', levelKey(campaign, level), { solved: true });
  const enter = async (...where) => new Session(store, await visitContext(store, castleCampaign, ...where));
  for (const room of castle.keys()) solve(castleCampaign, room);
  let session: Session;
  for (const [word, room] of solution.matchAll(/\[(.*?)\]|\S/g)) {
    if (room === 'power') solve(reactorCampaign, reactorCampaign.chapters.at(-1).levels.at(-1));
    else if (room === 'reset') resetCastle(store, castleCampaign);
    else if (room) session = await enter(room);
    else if (play(session, word).visit.onwardAddress) {
      goOnward(session);
      session = await enter(...store.getState().route.address.split('/').slice(1));
    }
  }
  const standing = standingOf(store.getState(), castleCampaign);
  expect([standing, standing.treasures.includes(id)]).toEqual([playRoute(castle, solution).standing, true]);
});
