import { useState } from 'preact/hooks';
import { InputError } from '../../../formats/input-error';
import { castleCampaign } from '../../../games/castle/campaign';
import { reactorCampaign } from '../../../games/reactor/campaign';
import { tallyOf } from '../../../store/campaign';
import { useSelector, useStore } from '../../kit/hooks';
import { Trouble } from '../../kit/page';
import { plural } from '../../kit/words';
import { onwardInStory, TO_THE_DAILY } from '../onward';
import { type EndingName, isEnding, isPastEnding } from './reached';
import { SCRIPTS } from './scripts';
import { StagedEnding } from './staged-ending';

const CASTLE = { campaign: castleCampaign, noun: 'room' };
const REACTOR = { campaign: reactorCampaign, noun: 'level' };

const CURTAINS = {
  castle: { ...CASTLE, hasCredits: false },
  power: { ...REACTOR, hasCredits: false },
  reactor: { ...REACTOR, hasCredits: true },
  climb: { ...CASTLE, hasCredits: true },
};

function StoryEnding({ name }: { name: EndingName }) {
  const store = useStore();
  const { campaign, noun, hasCredits } = CURTAINS[name];
  const onward = useSelector((state) => (name === 'climb' ? TO_THE_DAILY : onwardInStory(state)));
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  // Its address always plays it; winning the same level again does not.
  const [isOld] = useState(() => store.getState().route.isOnward && isPastEnding(store.getState(), name));
  const back = {
    to: campaign.home,
    words: solved < total ? `${plural(total - solved, noun)} still unsolved` : 'Back to the map',
  };
  return <StagedEnding id={name} script={SCRIPTS[name]} {...{ onward, back, hasCredits, isOld }} />;
}

export const Ending = ({ path: [name] }: { path: string[] }) =>
  isEnding(name) ? <StoryEnding name={name} /> : <Trouble error={new InputError('there is nothing at this address')} />;
