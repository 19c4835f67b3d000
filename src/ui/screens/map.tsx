import type { GameName, Level } from '../../formats/game';
import {
  CHAPTERS,
  type Chapter,
  currentLevel,
  everyLevelIn,
  hasFoundSecret,
  isOpen,
  levelKey,
  loadCampaign,
  tallyOf,
} from '../../store/campaign';
import { isAtPar, isSolved } from '../../store/progress';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { planFloor, type Way } from './floor-plan';
import { Token } from './token';

type Levels = ReadonlyMap<string, Level>;

function Tally({ game, levels }: { game: GameName; levels: Levels }) {
  const { solved, total } = useSelector((state) => tallyOf(state, game));
  const atPar = useSelector(
    (state) => [...levels].filter(([id, level]) => isAtPar(state, levelKey(game, id), level)).length,
  );
  const floors = CHAPTERS[game].filter(({ hidden }) => hidden);
  const secrets = useSelector((state) => floors.filter((floor) => hasFoundSecret(state, floor)).length);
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
  readonly game: GameName;
  readonly chapter: Chapter;
  readonly index: number;
  readonly levels: Levels;
}

function Band({ game, chapter, index, levels }: BandProps) {
  const current = useSelector((state) => currentLevel(state, game));
  const secretFrom = chapter.levels.find((id) => leadsTo(levels.get(id), chapter.hidden));
  const plans = Object.entries(planFloor(chapter, index, secretFrom));
  const above = CHAPTERS[game][index - 1]?.levels.at(-1);
  const solved = useSelector((state) =>
    [above ?? [], chapter.levels].flat().filter((id) => isSolved(state, levelKey(game, id))),
  );
  const open = useSelector((state) => everyLevelIn(chapter).filter((id) => isOpen(state, game, chapter, id)));
  const isTrodden = ({ kind, from = above, to = '' }: Way) =>
    kind === 'main' ? from === undefined || solved.includes(from) : open.includes(to);
  const placeOf = (id: string) =>
    Object.fromEntries(
      plans.flatMap(([size, { places }]) => places[id].map((share, axis) => [`--${size}-${'xy'[axis]}`, `${share}%`])),
    );
  return (
    <section class={`band ${chapter.optional ? 'tall' : ''}`}>
      <Picture sheet="map" name={`${game === 'castle' ? 'floor' : 'deck'}-${chapter.number}`} cover class="backdrop" />
      {plans.map(([size, { ways }]) => (
        <Ways key={size} size={size} ways={ways} isTrodden={isTrodden} />
      ))}
      <h2>{chapter.number > 0 ? `${chapter.number} · ${chapter.name}` : chapter.name}</h2>
      {everyLevelIn(chapter).map((id) => (
        <Token
          key={id}
          {...{ game, chapter, id }}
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

const Chapters = ({ game, levels }: { game: GameName; levels: Levels }) =>
  CHAPTERS[game].map((chapter, index) => <Band key={chapter.number} {...{ game, chapter, index, levels }} />);

function CastleMap({ levels }: { levels: Levels }) {
  return (
    <Page title="The castle" class="map" extras={<Tally game="castle" levels={levels} />}>
      <Picture sheet="map" name="roof" class="roof" />
      <Chapters game="castle" levels={levels} />
      <section class="band foot">
        <Picture sheet="map" name="reactor" cover class="backdrop" />
        <Button icon="reactor" to="reactor">
          Down to the reactor
        </Button>
        <Button icon="camp" to="camp">
          Out to the camp
        </Button>
      </section>
    </Page>
  );
}

function ReactorMap({ levels }: { levels: Levels }) {
  return (
    <Page title="The reactor" class="map reactor" music="reactor" extras={<Tally game="reactor" levels={levels} />}>
      <Chapters game="reactor" levels={levels} />
      <div class="band foot">
        <Picture sheet="map" name="reactor" cover class="backdrop" />
      </div>
    </Page>
  );
}

export function MapScreen({ game }: { game: GameName }) {
  return (
    <Awaiting load={() => loadCampaign(game)}>
      {(levels) => (game === 'castle' ? <CastleMap levels={levels} /> : <ReactorMap levels={levels} />)}
    </Awaiting>
  );
}
