import { useState } from 'preact/hooks';
import type { Treasure } from '../../../sim/castle/things';
import { canReset, resetCastle } from '../../../store/castle/standing';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { useSelector, useStore } from '../../kit/hooks';
import { Icon } from '../../kit/picture';
import { TreasureHint } from '../treasure-hint';
import { TreasurePicture } from '../treasure-picture';
import { treasureTitle } from '../words';
import type { MapRoom, Survey } from './survey';
import { shortNameOf } from './words';

export const treasuresSeen = ({ rooms }: Survey) =>
  rooms.flatMap((room) => room.treasures.map((treasure) => ({ ...treasure, room })));

interface Props {
  readonly survey: Survey;
  onShow(room: MapRoom): void;
  onClose(): void;
}

export function Treasures({ survey, onShow, onClose }: Props) {
  const store = useStore();
  const { castle } = survey;
  const isDisturbed = useSelector((state) => canReset(state, castle));
  const [asked, setAsked] = useState<Treasure>();
  const seen = treasuresSeen(survey).sort((a, b) => Number(a.isFound) - Number(b.isFound));
  return (
    <Dialog title="Treasures" onClose={onClose}>
      {seen.length === 0 ? (
        <p>
          {castle.pack ? 'Any treasure in this castle' : 'His circus things are scattered through the castle. Each'} is
          listed here once he has seen it.
        </p>
      ) : (
        <ul class="treasure-list">
          {seen.map((treasure) => (
            <li key={treasure.id}>
              <TreasurePicture id={treasure.id} />
              <p>
                <b>{treasureTitle(treasure)}</b>
                <small>
                  {treasure.isFound ? 'Found' : 'Seen'} in {shortNameOf(treasure.room)}
                </small>
              </p>
              <div class="row">
                {treasure.isFound ? (
                  <Icon name="tick" />
                ) : (
                  <Button
                    icon="hint"
                    label={`Ask about ${treasureTitle(treasure)}`}
                    onClick={() => setAsked(treasure)}
                  />
                )}
                <Button
                  icon="map"
                  label={`Show ${treasureTitle(treasure)} on the map`}
                  onClick={() => onShow(treasure.room)}
                />
              </div>
            </li>
          ))}
        </ul>
      )}
      <div class="reset">
        <Button icon="restart" disabled={!isDisturbed} onClick={() => resetCastle(store, castle)}>
          Reset
        </Button>
        <small>Empties every landing and slackens every rope. Treasures stay found.</small>
      </div>
      {asked && <TreasureHint castle={castle} treasure={asked} onClose={() => setAsked(undefined)} />}
    </Dialog>
  );
}
