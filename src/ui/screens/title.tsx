import { useState } from 'preact/hooks';
import { FIRST_LEVEL, resumeAddress } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { useArrival, useScene } from '../kit/page';
import { Picture } from '../kit/picture';
import { SettingsDialog } from './lazy-settings';

/** A way into another part of the game. Its address is also the name of its icon. */
export interface Door {
  readonly to: string;
  readonly name: string;
}

export function Title({ doors }: { doors: readonly Door[] }) {
  const [inSettings, setInSettings] = useState(false);
  useScene(undefined, 'title');
  const resume = useSelector(resumeAddress);
  return (
    <main class="title" ref={useArrival()} tabIndex={-1}>
      <Picture sheet="title" name="backdrop" cover class="backdrop" />
      <h1>
        <Picture sheet="title" name="logo" label="Muscleman" />
      </h1>
      <Picture sheet="title" name="hero" class="hero" />
      <nav aria-label="Main menu">
        <Button primary autofocus icon="play" class="large" to={resume ?? FIRST_LEVEL}>
          {resume ? 'Continue' : 'Play'}
        </Button>
        <div class="doors">
          {doors.map(({ to, name }) => (
            <Button key={to} icon={to} to={to}>
              {name}
            </Button>
          ))}
        </div>
      </nav>
      <Button icon="settings" label="Settings" class="corner" onClick={() => setInSettings(true)} />
      {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
    </main>
  );
}
