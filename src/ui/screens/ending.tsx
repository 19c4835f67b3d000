import type { GameName } from '../../formats/game';
import { tallyOf } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';
import { plural } from '../kit/words';
import { Credits } from './credits';

const ENDINGS = {
  castle: {
    title: 'The bottom of it',
    picture: 'The strongman winds up a little robot at the foot of the last stair.',
    story: [
      'At the foot of the last stair sat Mrs Pell, the Baron and a very large kettle, all in the dark. The Baron’s spectacles were on his head.',
      'The strongman looked at the little door, and then at his shoulders. Some things cannot be lifted. He picked up the robot, and turned its key as gently as he had ever turned anything.',
    ],
    onward: { to: 'reactor', words: 'Send in the robot' },
  },
  reactor: {
    title: 'Lights up',
    picture: 'The castle is lit from top to bottom, and the strongman and the robot take a bow.',
    story: [
      'The castle cleared its throat and began to hum. The baths steamed, the clocks struck everything they had missed, and the ghosts clocked off.',
      'The show went on that Saturday. The strongman lifted the Baron, Mrs Pell and eight ducks, and the robot lifted the strongman’s hat. It got the bigger cheer.',
    ],
    onward: { to: 'daily', words: 'Try today’s room' },
  },
};

export function Ending({ game }: { game: GameName }) {
  const { title, picture, story, onward } = ENDINGS[game];
  const { solved, total } = useSelector((state) => tallyOf(state, game));
  const left = total - solved;
  const home = game === 'castle' ? 'map' : 'reactor';
  return (
    <Page title={title} back={home} class="ending">
      <Picture sheet="endings" name={game} label={picture} />
      <section class="card">
        {story.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <div class="row">
          <Button primary autofocus icon="play" to={onward.to}>
            {onward.words}
          </Button>
          <Button icon="map" to={home}>
            {left > 0 ? `${plural(left, game === 'castle' ? 'room' : 'level')} still unsolved` : 'Back to the map'}
          </Button>
        </div>
      </section>
      <Credits />
    </Page>
  );
}
