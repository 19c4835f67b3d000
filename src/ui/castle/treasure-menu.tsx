import { useState } from 'preact/hooks';
import { loadCampaign } from '../../games/campaign-levels';
import { type Castle, treasuresIn } from '../../games/castle/links';
import type { Treasure } from '../../sim/castle/things';
import { questOf, setQuest } from '../../store/castle/quest';
import { hasSeen } from '../../store/castle/seen';
import { standingOf } from '../../store/castle/standing';
import type { RoomVisit } from '../../store/castle/visit';
import { Button } from '../kit/button';
import { useLoaded, useSelector, useStore } from '../kit/hooks';
import { TreasureHint } from './treasure-hint';
import { TreasurePicture } from './treasure-picture';
import { treasureTitle } from './words';

/** The treasures that he has seen and not found, for choosing one to ask about. */
export function TreasureMenu({ visit, onDone }: { visit: RoomVisit; onDone(): void }) {
  const store = useStore();
  const { castle } = visit;
  const { value: all = [] } = useLoaded('once', async () => treasuresIn((await loadCampaign(castle)) as Castle));
  const wanted = useSelector((state) =>
    all.filter(({ id, room }) => hasSeen(state, castle, room) && !standingOf(state, castle).treasures.includes(id)),
  );
  const quest = useSelector((state) => questOf(state, castle));
  const [asked, setAsked] = useState<Treasure>();
  if (wanted.length === 0) return null;
  return (
    <section class="stack">
      <h3>Ask about a treasure</h3>
      <div class="treasure-choice">
        {wanted.map((treasure) => (
          <Button
            key={treasure.id}
            label={`Ask about ${treasureTitle(treasure)}`}
            pressed={treasure.id === quest}
            onClick={() => setAsked(treasure)}
          >
            <TreasurePicture id={treasure.id} />
          </Button>
        ))}
      </div>
      {quest && (
        <Button icon="hint" onClick={() => setQuest(store, castle, undefined)}>
          Give hints about rooms again
        </Button>
      )}
      {asked && (
        <TreasureHint
          castle={castle}
          treasure={asked}
          visit={visit}
          onClose={() => setAsked(undefined)}
          onStay={onDone}
        />
      )}
    </section>
  );
}
