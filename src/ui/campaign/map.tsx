import type { ComponentChildren } from 'preact';
import type { Chapter } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import type { Level } from '../../games/game';
import { currentLevel, levelKey } from '../../store/campaign';
import { isSolved } from '../../store/progress';
import { Awaiting } from '../kit/awaiting';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';
import { planFloor, type Way } from './floor-plan';
import type { MapTheme } from './map-theme';
import { Tally } from './tally';
import { Token } from './token';

interface BandProps {
  readonly theme: MapTheme;
  readonly chapter: Chapter;
  readonly index: number;
  readonly levels: ReadonlyMap<string, Level>;
}

function Band({ theme, chapter, index, levels }: BandProps) {
  const { campaign } = theme;
  const current = useSelector((state) => currentLevel(state, campaign));
  const { places, ways } = planFloor(chapter, index);
  const above = campaign.chapters[index - 1]?.levels.at(-1);
  const solved = useSelector((state) =>
    [above ?? [], chapter.levels].flat().filter((id) => isSolved(state, levelKey(campaign, id))),
  );
  return (
    <section class="band">
      <Picture sheet="map" name={`${theme.band}-${chapter.number}`} cover class="backdrop" />
      <Ways ways={ways} isTrodden={({ from = above }) => from === undefined || solved.includes(from)} />
      <h2>{chapter.number > 0 ? `${chapter.number} · ${chapter.name}` : chapter.name}</h2>
      {chapter.levels.map((id, place) => (
        <Token key={id} {...{ theme, id }} level={levels.get(id)} isCurrent={id === current} place={places[place]} />
      ))}
    </section>
  );
}

function Ways({ ways, isTrodden }: { ways: readonly Way[]; isTrodden(way: Way): boolean }) {
  const inOrder = [...ways.filter((way) => !isTrodden(way)), ...ways.filter(isTrodden)];
  return (
    <svg class="ways" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {['edge', 'carpet', 'stitch'].map((coat) =>
        inOrder.map((way) => (
          <polyline
            key={`${coat} ${way.from}`}
            class={`${coat} ${isTrodden(way) ? 'trodden' : ''}`}
            points={way.points.join(' ')}
          />
        )),
      )}
    </svg>
  );
}

interface Props {
  readonly theme: MapTheme;
  /** What stands below the last chapter. */
  readonly foot: ComponentChildren;
}

/** A campaign's chapters, one band above another. */
export function CampaignMap({ theme, foot }: Props) {
  const { campaign, title, scenery } = theme;
  return (
    <Awaiting load={() => loadCampaign(campaign)}>
      {(levels) => (
        <Page title={title} class="map" scenery={scenery} extras={<Tally {...{ campaign, levels }} />}>
          {campaign.chapters.map((chapter, index) => (
            <Band key={chapter.number} {...{ theme, chapter, index, levels }} />
          ))}
          <div class="band foot">{foot}</div>
        </Page>
      )}
    </Awaiting>
  );
}
