import { castleCampaign } from '../../games/castle/campaign';
import { hasFoodLeft } from '../../store/castle/food';
import { CampaignMap } from '../campaign/map';
import type { MapTheme } from '../campaign/map-theme';
import { Button } from '../kit/button';
import { Picture } from '../kit/picture';

const THEME: MapTheme = {
  campaign: castleCampaign,
  title: 'The castle',
  band: 'floor',
  tokenPicture: (standing) => `room-${standing}`,
  showsHero: true,
  hiddenClue: 'A duck on this floor knows the way in.',
  hasFoodLeft,
};

export function CastleMap() {
  const foot = (
    <>
      <Picture sheet="map" name="reactor" cover class="backdrop" />
      <Button icon="reactor" to="reactor">
        Down to the reactor
      </Button>
      <Button icon="camp" to="camp">
        Out to the camp
      </Button>
    </>
  );
  return <CampaignMap theme={THEME} top={<Picture sheet="map" name="roof" class="roof" />} foot={foot} />;
}
