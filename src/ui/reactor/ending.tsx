import { reactorCampaign } from '../../games/reactor/campaign';
import { Ending, type Story } from '../campaign/ending';

const STORY: Story = {
  campaign: reactorCampaign,
  noun: 'level',
  title: 'Lights up',
  picture: 'The castle is lit from top to bottom, and the strongman and the robot take a bow.',
  paragraphs: [
    'The castle cleared its throat and began to hum. The baths steamed, the clocks struck everything they had missed, and the ghosts clocked off.',
    'The show went on that Saturday. The strongman lifted the Baron, Mrs Pell and eight ducks, and the robot lifted the strongman’s hat. It got the bigger cheer.',
  ],
  onward: { to: 'daily', words: 'Try today’s room' },
};

export function ReactorEnding() {
  return <Ending {...STORY} />;
}
