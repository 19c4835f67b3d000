import { castleCampaign } from '../../games/castle/campaign';
import { Ending, type Story } from '../campaign/ending';

const STORY: Story = {
  campaign: castleCampaign,
  noun: 'room',
  title: 'The bottom of it',
  picture: 'The strongman winds up a little robot at the foot of the last stair.',
  paragraphs: [
    'At the foot of the last stair sat Mrs Pell, the Baron and a very large kettle, all in the dark. The Baron’s spectacles were on his head.',
    'The strongman looked at the little door, and then at his shoulders. Some things cannot be lifted. He picked up the robot, and turned its key as gently as he had ever turned anything.',
  ],
  onward: { to: 'reactor', words: 'Send in the robot' },
};

export function CastleEnding() {
  return <Ending {...STORY} />;
}
