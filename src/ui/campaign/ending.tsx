import type { Campaign } from '../../games/campaign';
import { tallyOf } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';
import { plural } from '../kit/words';
import { Credits } from './credits';

export interface Story {
  readonly campaign: Campaign;
  /** What it calls a level. */
  readonly noun: string;
  readonly title: string;
  /** What its picture shows. */
  readonly picture: string;
  readonly paragraphs: readonly string[];
  readonly onward: { readonly to: string; readonly words: string };
}

export function Ending({ campaign, noun, title, picture, paragraphs, onward }: Story) {
  const { game, home } = campaign;
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  const left = total - solved;
  return (
    <Page title={title} back={home} class="ending">
      <Picture sheet="endings" name={game} label={picture} />
      <section class="card">
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <div class="row">
          <Button primary autofocus icon="play" to={onward.to}>
            {onward.words}
          </Button>
          <Button icon="map" to={home}>
            {left > 0 ? `${plural(left, noun)} still unsolved` : 'Back to the map'}
          </Button>
        </div>
      </section>
      <Credits />
    </Page>
  );
}
