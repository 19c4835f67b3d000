import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Demand } from '../../sim/reactor/readiness';
import { FORECAST_PULSES, forecastsOf, type PlantView, viewPlant } from '../../sim/reactor/view';
import type { GameUiProps } from '../game-ui';
import { Button } from '../kit/button';
import { useCommands, useWatched } from '../kit/hooks';
import { Icon } from '../kit/picture';
import { capital } from '../kit/words';
import { CommandButton } from '../play/command-button';
import { useUntilNextMove } from '../play/steering';
import { kindsIn } from './actions';
import { chalkWords, useChalkOnBoard } from './chalk';
import { describeCell } from './describe';
import { beginExplanation } from './explanation-bar';
import { plantOf, putAway, puzzleIn, reactorView, toolsOf } from './tools';
import './panel.css';

const PULSES_AHEAD = Array.from({ length: FORECAST_PULSES }, (_, index) => index + 1);
const NEEDS_TERMINAL = 'Layers and forecasts need a working terminal: stand on one that has power, and use it.';

const PRODUCING = 'A consumer is producing while it is switched on and has enough pressure.';

const withSwitchedOff = ({ props, demands }: PlantView) =>
  demands.map((demand) => ({
    ...demand,
    off: props.filter(({ feeds }) =>
      feeds.some(({ network, state }) => network === demand.network && state === 'disabled'),
    ).length,
  }));

function Need({ network, fed, producing, required, off }: Demand & { off: number }) {
  const isMet = fed !== false && producing >= required;
  const parts = [
    fed !== undefined && (fed ? 'fed' : 'not fed'),
    required > 0 && `${Math.min(producing, required)}/${required} producing`,
    producing < required && off > 0 && `${off}\u00a0switched off`,
  ];
  return (
    <li class={`chip need ${isMet ? 'met' : ''}`} title={required > 0 ? PRODUCING : undefined}>
      <Icon sheet="reactor" name={`net-${network}`} />
      <span>
        <b>{capital(network)}</b> {parts.filter(Boolean).join(', ')}
      </span>
      <Icon name={isMet ? 'tick' : 'close'} label={isMet ? 'met' : 'lacking'} />
    </li>
  );
}

/** What the reactor still lacks, the terminal's switches, and the inspector. */
export function Panel(props: GameUiProps) {
  const { session, showing, cursor, inspecting, setInspecting, say } = props;
  const { attempt, feed } = session;
  const { inUse, causes, page, spoken } = useWatched(toolsOf(session));
  useChalkOnBoard(props);
  const plant = plantOf(session);
  const [{ layer, ahead } = { layer: 'all', ahead: 0 }, choose] = useUntilNextMove<{ layer: string; ahead: number }>(
    session,
  );
  const stateAt = (pulses: number) => forecastsOf(puzzleIn(session), attempt.state, pulses).at(-1) ?? attempt.state;
  const now = viewPlant(plant, attempt.state);
  const view = useMemo(() => (ahead > 0 ? viewPlant(plant, stateAt(ahead)) : now), [ahead, feed.getState()]);
  const needs = useMemo(() => withSwitchedOff(view), [view.props]);
  const looked = cursor ?? view.robot.at;
  const layers = ['all', ...plant.pipework.filter(({ points }) => points.length > 1).map(({ network }) => network)];

  useLayoutEffect(() => reactorView(showing)?.showLayer(layer), [layer, showing]);

  function pick(next: { layer: string; ahead: number }) {
    if (!now.terminal) return say(NEEDS_TERMINAL);
    choose(next);
    if (inUse === 'explanation' && next.ahead > 0) {
      putAway(session);
      say('');
    }
    if (next.ahead !== ahead) showing?.glimpse(stateAt(next.ahead));
  }
  useCommands(({ command, aside }) => {
    // There is nobody to switch to here, so that key is free for the last pulse.
    if (command === 'switch') {
      if (ahead > 0) pick({ layer, ahead: 0 });
      beginExplanation(props);
      return true;
    }
    if (!command.startsWith('swing') || !now.terminal || aside) return false;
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
          {needs.map((need) => (
            <Need key={need.network} {...need} />
          ))}
        </ul>
      </section>
      {kindsIn(plant).has('terminal') && (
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
        <h2>
          {inUse === 'explanation'
            ? 'The last pulse'
            : ahead > 0
              ? `Pulse +${ahead}`
              : cursor
                ? 'This cell'
                : 'Underfoot'}
        </h2>
        <p data-inspector>
          {inUse === 'explanation' ? (
            <>
              <small>
                {page + 1} of {causes.length}
              </small>{' '}
              <b>{causes[page].text}</b>
            </>
          ) : (
            describeCell(plant.plan, view, looked) + chalkWords(session, looked)
          )}
        </p>
        <Button
          icon="inspect"
          label="Tap cells and actions to inspect them"
          pressed={inspecting}
          onClick={() => setInspecting(!inspecting)}
        />
        <CommandButton
          command="switch"
          icon="pulse"
          label="Explain"
          why="Step through the last pulse, cause by cause."
          idle={attempt.history.cost === 0 && attempt.status !== 'lost'}
        />
      </section>
      <p class="unseen" aria-live="polite" data-tool>
        {spoken}
      </p>
    </aside>
  );
}
