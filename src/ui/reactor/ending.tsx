import { reactorCampaign } from '../../games/reactor/campaign';
import { Ending, type Story } from '../campaign/ending';
import { onwardInStory } from '../castle/onward';
import { useSelector } from '../kit/hooks';

const POWER: Story = {
  campaign: reactorCampaign,
  noun: 'level',
  title: 'Ticking over',
  scene: 'power',
  picture: 'The reactor glows in its hall, and the robot and the strongman look on.',
  music: 'awake-below',
  paragraphs: [
    'The reactor coughed, thought about it, and began to tick over. Far above, the baths steamed, and the clocks struck everything they had missed.',
    '“That will do to wake the place,” said Mrs Pell, and drew up a chair. “I shall mind it. Full heat is four decks further down, for those who like that sort of thing. Take the robot with you: it wants an outing.”',
  ],
};

const FULL_HEAT: Story = {
  campaign: reactorCampaign,
  noun: 'level',
  title: 'Lights up',
  scene: 'reactor',
  picture: 'The castle is lit from top to bottom, and the strongman and the robot take a bow.',
  music: 'awake-above',
  paragraphs: [
    'The reactor came up to full heat, and the castle’s hum became a tune. It could be seen from three counties, two of which wrote in.',
    'At long last the very large kettle boiled. Mrs Pell poured for the Baron, the strongman and eight ducks, and gave the robot the first drop of oil from the good can.',
  ],
};

export function PowerEnding() {
  return <Ending {...POWER} onward={useSelector(onwardInStory)} />;
}

export function ReactorEnding() {
  return <Ending {...FULL_HEAT} onward={useSelector(onwardInStory)} />;
}
