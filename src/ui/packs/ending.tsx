import type { ComponentChildren } from 'preact';
import type { Campaign, PackInPlay } from '../../games/campaign';
import { levelKey, nextLevel, tallyOf } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';

export function PackEnding({ campaign, children }: { campaign: Campaign; children: ComponentChildren }) {
  const { title, author, back } = campaign.pack as PackInPlay;
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  const next = useSelector((state) => nextLevel(state, campaign));
  return (
    <Page title="The end" back={campaign.home} class="ending pack-ending">
      <Picture sheet="title" name="hero" class="bow" />
      <section class="card">
        <h2>{title}</h2>
        {author && <p>by {author}</p>}
        {total > 0 && (
          <p>
            {solved} of {total} solved.
          </p>
        )}
        {children}
        <div class="row">
          <Button primary autofocus icon="play" to={next === undefined ? back : levelKey(campaign, next)}>
            {next === undefined ? 'Done' : 'Solve the rest'}
          </Button>
          <Button icon="map" to={campaign.home}>
            {campaign.homeName}
          </Button>
        </div>
      </section>
    </Page>
  );
}
