import type { GameName, Level } from '../../formats/game';
import { CHAPTERS, everyLevelIn, hasFoundSecret, keyOf, loadCampaign, unsolvedOf } from '../../store/campaign';
import { isAtPar, isSolved } from '../../store/progress';
import { read } from '../../store/save';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useSave } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { Token } from './token';

type Levels = ReadonlyMap<string, Level>;

function Tally({ game, levels }: { game: GameName; levels: Levels }) {
  const count = (test: (key: string, level: Level) => boolean) =>
    [...levels].filter(([id, level]) => test(keyOf(game, id), level)).length;
  const floors = CHAPTERS[game].filter(({ hidden }) => hidden);
  return (
    <>
      <span class="chip">
        <Icon name="tick" label="Solved" /> {count(isSolved)}/{levels.size}
      </span>
      <span class="chip">
        <Icon name="star" label="At par" /> {count(isAtPar)}
      </span>
      {floors.length > 0 && (
        <span class="chip wide-only">
          <Icon name="secret" label="Duck secrets" /> {floors.filter(hasFoundSecret).length}/{floors.length}
        </span>
      )}
    </>
  );
}

function Chapters({ game, levels }: { game: GameName; levels: Levels }) {
  const last = read('place', 'last')?.address.split('/');
  const current = last?.[0] === game && !isSolved(last.join('/')) ? last[1] : unsolvedOf(game)[0];
  return CHAPTERS[game].map((chapter) => (
    <section class="band" key={chapter.number}>
      <Picture sheet="map" name={game === 'castle' ? `floor-${chapter.number}` : 'reactor'} cover class="backdrop" />
      <h2>{chapter.number > 0 ? `${chapter.number} · ${chapter.name}` : chapter.name}</h2>
      <div class="tokens">
        {everyLevelIn(chapter).map((id) => (
          <Token key={id} game={game} chapter={chapter} id={id} level={levels.get(id)} isCurrent={id === current} />
        ))}
      </div>
    </section>
  ));
}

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
    </Page>
  );
}

export function MapScreen({ game }: { game: GameName }) {
  useSave();
  return (
    <Awaiting load={() => loadCampaign(game)}>
      {(levels) => (game === 'castle' ? <CastleMap levels={levels} /> : <ReactorMap levels={levels} />)}
    </Awaiting>
  );
}
