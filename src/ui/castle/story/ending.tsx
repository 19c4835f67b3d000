import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../formats/input-error';
import { castleCampaign } from '../../../games/castle/campaign';
import { reactorCampaign } from '../../../games/reactor/campaign';
import { tallyOf } from '../../../store/campaign';
import { meansBack } from '../../../store/input/input';
import { go } from '../../../store/route';
import { Credits } from '../../campaign/credits';
import { Button } from '../../kit/button';
import { useCommands, useSelector, useStore } from '../../kit/hooks';
import { Trouble, useArrival } from '../../kit/page';
import { plural } from '../../kit/words';
import { onwardInStory, TO_THE_DAILY } from '../onward';
import { type EndingName, isEnding, isPastEnding } from './reached';
import { Scene } from './scene';

const CASTLE = { campaign: castleCampaign, noun: 'room' };
const REACTOR = { campaign: reactorCampaign, noun: 'level' };

const CURTAINS = {
  castle: { ...CASTLE, hasCredits: false },
  power: { ...REACTOR, hasCredits: false },
  reactor: { ...REACTOR, hasCredits: true },
  climb: { ...CASTLE, hasCredits: true },
};

/** Where to go from an ending. */
function Curtain({ name, children }: { name: EndingName; children: ComponentChildren }) {
  const store = useStore();
  const { campaign, noun, hasCredits } = CURTAINS[name];
  const onward = useSelector((state) => (name === 'climb' ? TO_THE_DAILY : onwardInStory(state)));
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  useCommands((press) => {
    if (meansBack(press)) go(store, campaign.home);
    return meansBack(press);
  });
  return (
    <div class="card curtain" ref={useArrival() as never}>
      {onward.reason && <p>{onward.reason}</p>}
      <div class="row">
        <Button primary autofocus icon="play" to={onward.to}>
          {onward.words}
        </Button>
        <Button icon="map" to={campaign.home}>
          {solved < total ? `${plural(total - solved, noun)} still unsolved` : 'Back to the map'}
        </Button>
        {children}
      </div>
      {hasCredits && <Credits />}
    </div>
  );
}

function StagedEnding({ name }: { name: EndingName }) {
  const store = useStore();
  const [showings, setShowings] = useState(0);
  // Its address always plays it; winning the same level again does not.
  const [isOld] = useState(() => store.getState().route.isOnward && isPastEnding(store.getState(), name));
  const curtain = (
    <Curtain name={name}>
      <Button icon="watch" onClick={() => setShowings(showings + 1)}>
        Watch again
      </Button>
    </Curtain>
  );
  return <Scene key={showings} id={name} curtain={curtain} opensAtEnd={isOld && showings === 0} />;
}

export const Ending = ({ path: [name] }: { path: string[] }) =>
  isEnding(name) ? (
    <StagedEnding name={name} />
  ) : (
    <Trouble error={new InputError('there is nothing at this address')} />
  );
