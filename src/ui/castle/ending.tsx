import { castleCampaign } from '../../games/castle/campaign';
import { Credits } from '../campaign/credits';
import { Ending, type Story } from '../campaign/ending';
import { useSelector } from '../kit/hooks';
import { onwardInStory, TO_THE_DAILY } from './onward';

const DESCENT: Story = {
  campaign: castleCampaign,
  noun: 'room',
  title: 'The bottom of it',
  scene: 'castle',
  picture: 'The strongman winds up a little robot at the foot of the last stair.',
  paragraphs: [
    'At the foot of the last stair sat Mrs Pell, the Baron and a very large kettle. The Baron’s spectacles were on his head. The show, he said, was to be on the roof, and the only way back up was through the wings.',
    'The strongman looked at the little door, and then at his shoulders. Some things cannot be lifted. He picked up the robot, and turned its key as gently as he had ever turned anything.',
  ],
};

const CLIMB: Story = {
  campaign: castleCampaign,
  noun: 'room',
  title: 'Top of the bill',
  scene: 'climb',
  picture: 'On the battlements, under fireworks, the strongman holds a tower over his head. The robot takes a bow.',
  music: 'finale',
  paragraphs: [
    'On the battlements the Baron found his spectacles, and read the booking again. “To lift the spirits,” it said. He had been thinking of a song, and perhaps some juggling.',
    'The strongman had lifted a tower. The spirits, who had come up to watch, agreed that it had done them good.',
    'Then the robot lifted the strongman’s hat, and got the bigger cheer.',
  ],
};

export function CastleEnding() {
  return <Ending {...DESCENT} onward={useSelector(onwardInStory)} />;
}

export function ClimbEnding() {
  return (
    <Ending {...CLIMB} onward={TO_THE_DAILY}>
      <Credits />
    </Ending>
  );
}
