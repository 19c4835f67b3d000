import { reactorCampaign } from '../../games/reactor/campaign';
import { CampaignMap } from '../campaign/map';
import type { MapTheme } from '../campaign/map-theme';
import { Picture } from '../kit/picture';

const THEME: MapTheme = {
  campaign: reactorCampaign,
  title: 'The reactor',
  scenery: 'reactor',
  band: 'deck',
  tokenPicture: (grade) => `${grade === 'open' || grade === 'locked' ? 'hatch' : 'room'}-${grade}`,
};

export function ReactorMap() {
  return <CampaignMap theme={THEME} foot={<Picture sheet="map" name="reactor" cover class="backdrop" />} />;
}
