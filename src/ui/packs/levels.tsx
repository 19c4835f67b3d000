import type { Campaign, PackInPlay } from '../../games/campaign';
import { currentLevel, levelKey } from '../../store/campaign';
import { Byline } from '../campaign/byline';
import { GRADES, gradeOf } from '../campaign/grade';
import { Tally } from '../campaign/tally';
import type { GameUi } from '../game-ui';
import { loadGameUi } from '../games';
import { Awaiting } from '../kit/awaiting';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon } from '../kit/picture';
import { LevelPicture } from './picture';

function Gallery({ campaign, ui }: { campaign: Campaign; ui: GameUi }) {
  const { title, back, levels } = campaign.pack as PackInPlay;
  const [first] = levels.values();
  const grades = useSelector((state) => [...levels].map(([id, level]) => gradeOf(state, campaign, id, level)));
  const current = useSelector((state) => currentLevel(state, campaign));
  const tally = <Tally campaign={campaign} levels={levels} />;
  return (
    <Page title={title} back={back} scenery={ui.sceneryOf(first)} class="wide" extras={tally}>
      <Byline campaign={campaign} />
      <div class="gallery pictured">
        {[...levels].map(([id, level], index) => {
          const grade = grades[index];
          return (
            <a class="card tile" key={id} href={`#/${levelKey(campaign, id)}`} autofocus={id === current}>
              <LevelPicture level={level} ui={ui} />
              <b>
                {grade !== 'open' && <Icon name={grade === 'par' ? 'star' : 'tick'} label={GRADES[grade]} />}{' '}
                {index + 1}
              </b>
              <small>{level.details.title}</small>
            </a>
          );
        })}
      </div>
    </Page>
  );
}

/** A pack whose levels stand apart, and how far the player has come with each. */
export const PackLevels = ({ campaign }: { campaign: Campaign }) => (
  <Awaiting load={() => loadGameUi(campaign.game)}>{(ui) => <Gallery campaign={campaign} ui={ui} />}</Awaiting>
);
