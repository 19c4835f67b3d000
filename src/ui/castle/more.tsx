import { castleCampaign } from '../../games/castle/campaign';
import { reactorCampaign } from '../../games/reactor/campaign';
import { hasBegun, isFinished, isFirstHalfFinished } from '../../store/campaign';
import { isPast } from '../../store/castle/story';
import { read } from '../../store/save/records';
import type { AppState } from '../../store/store';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSelector } from '../kit/hooks';
import { scenesReached } from './story/reached';
import './more.css';

/** A way into another part of the game. */
interface Door {
  readonly to: string;
  /** Unless it is named as the address is. */
  readonly icon?: string;
  readonly name: string;
  /** Whether the story has come to it, or he has been there anyway. */
  isReached?(state: AppState): boolean;
}

const DOORS: readonly Door[] = [
  { to: 'map', name: 'Castle' },
  { to: 'story', icon: 'watch', name: 'Story', isReached: (state) => scenesReached(state).length > 0 },
  {
    to: 'camp',
    name: 'Camp',
    isReached: (state) =>
      isFinished(state, castleCampaign, castleCampaign.chapters[0]) ||
      isPast(state, 'booking') ||
      read(state, 'camp', 'all') !== undefined,
  },
  {
    to: 'reactor',
    name: 'Reactor',
    isReached: (state) => isFirstHalfFinished(state, castleCampaign) || hasBegun(state, reactorCampaign),
  },
  { to: 'daily', name: 'Daily' },
  { to: 'classic', name: 'Classic' },
  { to: 'pack', icon: 'open', name: 'Shared' },
  { to: 'editor', name: 'Editor' },
];

export function MoreDialog({ onClose }: { onClose(): void }) {
  const doors = useSelector((state) => DOORS.filter(({ isReached }) => isReached?.(state) ?? true));
  return (
    <Dialog title="More" onClose={onClose}>
      <div class="doors">
        {doors.map(({ to, icon = to, name }) => (
          <Button key={to} icon={icon} to={to}>
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
