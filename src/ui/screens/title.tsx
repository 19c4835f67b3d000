import { useState } from 'preact/hooks';
import { FIRST_ROOM, keyOf, unsolvedOf } from '../../store/campaign';
import { isSolved } from '../../store/progress';
import { read } from '../../store/save';
import { Button } from '../kit/button';
import { useSave } from '../kit/hooks';
import { useArrival, useScene } from '../kit/page';
import { Picture } from '../kit/picture';
import { SettingsDialog } from './settings';

/** Where the player stopped, unless that level is finished: then the first room that is not. */
function resumeAddress(): string | undefined {
  const last = read('place', 'last')?.address;
  if (last === undefined || !isSolved(last) || read('attempt', last)?.done) return last;
  const game = last.startsWith('reactor/') ? 'reactor' : 'castle';
  const [next] = unsolvedOf(game);
  return next ? keyOf(game, next) : 'map';
}

export function Title() {
  const [inSettings, setInSettings] = useState(false);
  useSave();
  useScene(undefined, 'title');
  const resume = resumeAddress();
  return (
    <main class="title" ref={useArrival()} tabIndex={-1}>
      <Picture sheet="title" name="backdrop" cover class="backdrop" />
      <h1>
        <Picture sheet="title" name="logo" label="Muscleman" />
      </h1>
      <Picture sheet="title" name="hero" class="hero" />
      <nav aria-label="Main menu">
        <Button primary autofocus icon="play" class="large" to={resume ?? keyOf('castle', FIRST_ROOM)}>
          {resume ? 'Continue' : 'Play'}
        </Button>
        <div class="doors">
          {[
            ['map', 'Castle'],
            ['reactor', 'Reactor'],
            ['camp', 'Camp'],
            ['daily', 'Daily'],
            ['classic', 'Classic'],
            ['editor', 'Editor'],
          ].map(([to, name]) => (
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
