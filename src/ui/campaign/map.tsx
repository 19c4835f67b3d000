import type { ComponentChildren } from 'preact';
import { type Campaign, type Chapter, everyLevelIn } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import type { Level } from '../../games/game';
import { currentLevel, hasFoundSecret, isOpen, levelKey, tallyOf } from '../../store/campaign';
import { isAtPar, isSolved } from '../../store/progress';
import { Awaiting } from '../kit/awaiting';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { planFloor, type Way } from './floor-plan';
import type { MapTheme } from './map-theme';
import { Token } from './token';

type Levels = ReadonlyMap<string, Level>;

function Tally({ campaign, levels }: { campaign: Campaign; levels: Levels }) {
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  const atPar = useSelector(
    (state) => [...levels].filter(([id, level]) => isAtPar(state, levelKey(campaign, id), level)).length,
  );
  const floors = campaign.chapters.filter(({ hidden }) => hidden);
  const secrets = useSelector((state) => floors.filter((floor) => hasFoundSecret(state, campaign, floor)).length);
  return (
    <>
      <span class="chip">
        <Icon name="tick" label="Solved" /> {solved}/{total}
      </span>
      <span class="chip">
        <Icon name="star" label="At par" /> {atPar}
      </span>
      {floors.length > 0 && (
        <span class="chip wide-only">
          <Icon name="secret" label="Duck secrets" /> {secrets}/{floors.length}
        </span>
      )}
    </>
  );
}

const leadsTo = (level: Level | undefined, id: string | undefined) =>
  level?.cells.some((things) => things.some((thing) => 'to' in thing && thing.to === id));

interface BandProps {
  readonly theme: MapTheme;
  readonly chapter: Chapter;
  readonly index: number;
  readonly levels: Levels;
}

function Band({ theme, chapter, index, levels }: BandProps) {
  const { campaign } = theme;
  const current = useSelector((state) => currentLevel(state, campaign));
  const secretFrom = chapter.levels.find((id) => leadsTo(levels.get(id), chapter.hidden));
  const plans = Object.entries(planFloor(chapter, index, secretFrom));
  const above = campaign.chapters[index - 1]?.levels.at(-1);
  const solved = useSelector((state) =>
    [above ?? [], chapter.levels].flat().filter((id) => isSolved(state, levelKey(campaign, id))),
  );
  const open = useSelector((state) => everyLevelIn(chapter).filter((id) => isOpen(state, campaign, id)));
  const isTrodden = ({ kind, from = above, to = '' }: Way) =>
    kind === 'main' ? from === undefined || solved.includes(from) : open.includes(to);
  const placeOf = (id: string) =>
    Object.fromEntries(
      plans.flatMap(([size, { places }]) => places[id].map((share, axis) => [`--${size}-${'xy'[axis]}`, `${share}%`])),
    );
  return (
    <section class={`band ${chapter.optional ? 'tall' : ''}`}>
      <Picture sheet="map" name={`${theme.band}-${chapter.number}`} cover class="backdrop" />
      {plans.map(([size, { ways }]) => (
        <Ways key={size} size={size} ways={ways} isTrodden={isTrodden} />
      ))}
      <h2>{chapter.number > 0 ? `${chapter.number} · ${chapter.name}` : chapter.name}</h2>
      {everyLevelIn(chapter).map((id) => (
        <Token
          key={id}
          {...{ theme, chapter, id }}
          level={levels.get(id)}
          isCurrent={id === current}
          place={placeOf(id)}
        />
      ))}
    </section>
  );
}

function Ways({ size, ways, isTrodden }: { size: string; ways: readonly Way[]; isTrodden(way: Way): boolean }) {
  const inOrder = [...ways.filter((way) => !isTrodden(way)), ...ways.filter(isTrodden)];
  return (
    <svg class={`ways ${size}`} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {['edge', 'carpet', 'stitch'].map((coat) =>
        inOrder.map((way) => (
          <polyline
            key={`${coat} ${way.from} ${way.to}`}
            class={`${coat} ${way.kind}-way ${isTrodden(way) ? 'trodden' : ''}`}
            points={way.points.join(' ')}
          />
        )),
      )}
    </svg>
  );
}

interface Props {
  readonly theme: MapTheme;
  /** What stands above the first chapter, and below the last. */
  readonly top?: ComponentChildren;
  readonly foot: ComponentChildren;
}

/** A campaign's chapters, one band above another. */
export function CampaignMap({ theme, top, foot }: Props) {
  const { campaign, title, scenery } = theme;
  return (
    <Awaiting load={() => loadCampaign(campaign)}>
      {(levels) => (
        <Page
          title={title}
          class={`map ${campaign.game}`}
          scenery={scenery}
          extras={<Tally {...{ campaign, levels }} />}
        >
          {top}
          {campaign.chapters.map((chapter, index) => (
            <Band key={chapter.number} {...{ theme, chapter, index, levels }} />
          ))}
          <div class="band foot">{foot}</div>
        </Page>
      )}
    </Awaiting>
  );
}
