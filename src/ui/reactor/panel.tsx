import { useLayoutEffect } from 'preact/hooks';
import type { ReactorView } from '../../presenter/reactor/index';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import type { Demand } from '../../sim/reactor/readiness';
import { FORECAST_PULSES, forecastsOf, type PlantView, viewPlant } from '../../sim/reactor/view';
import type { GameUiProps } from '../game-ui';
import { Button } from '../kit/button';
import { useCommands } from '../kit/hooks';
import { Icon } from '../kit/picture';
import { capital } from '../kit/words';
import { useUntilNextMove } from '../play/steering';
import { plantOf } from './actions';
import { describeCell } from './words';
import './panel.css';

const PULSES_AHEAD = Array.from({ length: FORECAST_PULSES }, (_, index) => index + 1);
const NEEDS_TERMINAL = 'Layers and forecasts need a working terminal: stand on one that has power, and use it.';

const switchedOff = ({ props }: PlantView, demand: Demand) =>
  props.flatMap(({ feeds }) => feeds).filter(({ network, state }) => network === demand.network && state === 'disabled')
    .length;

function Need({ network, fed, producing, required, off }: Demand & { off: number }) {
  const isMet = fed !== false && producing >= required;
  const parts = [
    fed !== undefined && (fed ? 'fed' : 'not fed'),
    required > 0 && `${Math.min(producing, required)}/${required} producing`,
    producing < required && off > 0 && `${off}\u00a0switched off`,
  ];
  return (
    <li class={`chip need ${isMet ? 'met' : ''}`}>
      <Icon sheet="reactor" name={`net-${network}`} />
      <span>
        <b>{capital(network)}</b> {parts.filter(Boolean).join(', ')}
      </span>
      <Icon name={isMet ? 'tick' : 'close'} label={isMet ? 'met' : 'lacking'} />
    </li>
  );
}

/** What the reactor still lacks, the terminal's switches, and the inspector. */
export function Panel({ session, showing, cursor, inspecting, setInspecting, say }: GameUiProps) {
  const { puzzle, attempt } = session;
  const plant = plantOf(session);
  const [{ layer, ahead } = { layer: 'all', ahead: 0 }, choose] = useUntilNextMove<{ layer: string; ahead: number }>(
    session,
  );
  const forecasts = forecastsOf(puzzle as ReactorPuzzle, attempt.state);
  const stateAt = (pulses: number) => forecasts[Math.min(pulses, forecasts.length) - 1] ?? attempt.state;
  const now = viewPlant(plant, attempt.state);
  const view = ahead > 0 ? viewPlant(plant, stateAt(ahead)) : now;
  const layers = ['all', ...plant.pipework.filter(({ points }) => points.length > 1).map(({ network }) => network)];

  useLayoutEffect(() => (showing?.view as ReactorView | undefined)?.showLayer(layer), [layer, showing]);

  function pick(next: { layer: string; ahead: number }) {
    if (!now.terminal) return say(NEEDS_TERMINAL);
    choose(next);
    if (next.ahead !== ahead) showing?.glimpse(stateAt(next.ahead));
  }
  useCommands(({ command }) => {
    if (!command.startsWith('swing') || !now.terminal) return false;
    if (command === 'swing-left') pick({ layer: layers[(layers.indexOf(layer) + 1) % layers.length], ahead });
    else pick({ layer, ahead: (ahead + 1) % (PULSES_AHEAD.length + 1) });
    return true;
  });

  const tab = (label: string, pressed: boolean, next: Parameters<typeof pick>[0]) => (
    <button
      type="button"
      class="button tab"
      key={label}
      aria-pressed={now.terminal && pressed}
      aria-disabled={!now.terminal}
      title={now.terminal ? undefined : NEEDS_TERMINAL}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => pick(next)}
    >
      {label}
    </button>
  );
  return (
    <aside class="panel" aria-label="Instruments">
      <section class="needs">
        <h2>
          {view.status === 'lost' && ahead > 0 ? 'Meltdown' : view.ready ? 'Ready to start' : 'The reactor needs'}
        </h2>
        <ul>
          {view.demands.map((demand) => (
            <Need key={demand.network} {...demand} off={switchedOff(view, demand)} />
          ))}
        </ul>
      </section>
      {now.props.some(({ prop }) => prop.kind === 'terminal') && (
        <section class="terminal">
          <h2>Terminal</h2>
          <div class="row">{layers.map((name) => tab(capital(name), name === layer, { layer: name, ahead }))}</div>
          <div class="row">
            {PULSES_AHEAD.map((pulses) =>
              tab(`Pulse +${pulses}`, pulses === ahead, { layer, ahead: pulses === ahead ? 0 : pulses }),
            )}
          </div>
        </section>
      )}
      <section class="inspector">
        <h2>{ahead > 0 ? `Pulse +${ahead}` : cursor ? 'This cell' : 'Underfoot'}</h2>
        <p data-inspector>{describeCell(plant.plan, view, cursor ?? view.robot.at)}</p>
        <Button
          icon="inspect"
          label="Tap cells to inspect them"
          pressed={inspecting}
          onClick={() => setInspecting(!inspecting)}
        />
      </section>
    </aside>
  );
}
