import type { ComponentChildren } from 'preact';
import type { Campaign } from '../../games/campaign';
import { tallyOf } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';
import { plural } from '../kit/words';

export interface Story {
  readonly campaign: Campaign;
  /** What it calls a level. */
  readonly noun: string;
  readonly title: string;
  /** Its picture in the `endings` sheet, and what that shows. */
  readonly scene: string;
  readonly picture: string;
  readonly paragraphs: readonly string[];
  readonly music?: string;
}

export interface Onward {
  readonly to: string;
  readonly words: string;
  /** A last paragraph, which says why. */
  readonly reason?: string;
}

interface Props extends Story {
  readonly onward: Onward;
  readonly children?: ComponentChildren;
}

export function Ending({ campaign, noun, title, scene, picture, paragraphs, music, onward, children }: Props) {
  const { home } = campaign;
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  const left = total - solved;
  return (
    <Page title={title} back={home} music={music} class="ending">
      <Picture sheet="endings" name={scene} label={picture} />
      <section class="card">
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {onward.reason && (
          <p>
            <strong>{onward.reason}</strong>
          </p>
        )}
        <div class="row">
          <Button primary autofocus icon="play" to={onward.to}>
            {onward.words}
          </Button>
          <Button icon="map" to={home}>
            {left > 0 ? `${plural(left, noun)} still unsolved` : 'Back to the map'}
          </Button>
        </div>
      </section>
      {children}
    </Page>
  );
}
