import { useMemo, useState } from 'preact/hooks';
import { remembering } from '../../presenter/reactor/lookup';
import { isOneOf } from '../../sim/grid';
import type { Plant } from '../../sim/reactor/plant';
import { hasTerminal } from '../../sim/reactor/pulse';
import { moveFor } from '../../sim/reactor/puzzle';
import { reachOf } from '../../sim/reactor/reach';
import { ACTIONS, type Action, ITEMS } from '../../sim/reactor/things';
import { offersOf, viewPlant } from '../../sim/reactor/view';
import type { Session } from '../../store/session';
import type { GameUiProps } from '../game-ui';
import { useCommands, useWatched } from '../kit/hooks';
import { CommandButton } from '../play/command-button';
import { useUntilNextMove } from '../play/steering';
import { ChalkBar, takeChalk } from './chalk';
import { ExplanationBar } from './explanation-bar';
import { usePointing } from './pointing';
import { plantOf, puzzleIn, toolsOf } from './tools';
import { offerLabel, reachWords } from './words';

const ICONS: Partial<Record<Action, string>> = { work: 'valve', repair: 'leak', activate: 'reactor' };
const CHALK = { label: 'Chalk', icon: 'chalk-cross', why: 'Chalk your own marks on the floor. This takes no time.' };

/** The kinds of prop in a level, with each supply as what it hands out. */
export const kindsIn = remembering(
  (plant: Plant) => new Set<string>(plant.fittings.map(({ prop }) => (prop.kind === 'supply' ? prop.item : prop.kind))),
);

/** The actions that this level has any use for. */
function offersIn(session: Session) {
  const plant = plantOf(session);
  const hasUse = (action: Action) =>
    action === 'repair'
      ? plant.leaks.length > 0
      : action === 'work' || action === 'activate' || kindsIn(plant).has(action);
  return offersOf(plant, session.attempt.state).filter(({ action }) => hasUse(action));
}

export const possibleOffers = (session: Session) => offersIn(session).filter(({ refusal }) => !refusal);

/** The rules still let a terminal that is on be used, for the sake of saved moves. Its button is the chalk instead. */
const meansChalk = ({ attempt }: Session, action: Action) => action === 'work' && hasTerminal(attempt.state);

/** The grab key does the marked action, and the swing keys move the mark. */
function ActionBar({ session, showing, inspecting, say }: GameUiProps) {
  const { attempt, feed } = session;
  const plant = plantOf(session);
  const [choice, choose] = useUntilNextMove<Action>(session);
  const [hovered, hover] = useUntilNextMove<Action>(session);
  const [focused, focus] = useState<Action>();
  const pointed = attempt.status === 'playing' ? (hovered ?? choice ?? focused) : undefined;
  usePointing(
    showing,
    useMemo(() => pointed && reachOf(puzzleIn(session), attempt.state, pointed), [pointed, feed.getState()]),
  );

  function marked() {
    const possible = possibleOffers(session);
    return { possible, offer: possible.find(({ action }) => action === choice) ?? possible[0] };
  }
  function mark(action: Action, more = '') {
    const offer = offersOf(plant, attempt.state)[ACTIONS.indexOf(action)];
    choose(action);
    hover(undefined);
    say(meansChalk(session, action) ? CHALK.why : reachWords(plant, offer) + (offer.refusal ? '' : more));
  }
  useCommands(({ command, aside, device }) => {
    if (attempt.status !== 'playing') return false;
    const { possible, offer } = marked();
    const isOnCore = offersIn(session).some(({ refusal }) => refusal === 'not-ready');
    const action =
      command === 'grab'
        ? (offer?.action ?? (isOnCore ? 'activate' : 'work'))
        : ACTIONS.find((each) => each === command);
    if (action) {
      if (meansChalk(session, action)) takeChalk(session);
      // A finger cannot hover, so while taps inspect, the first on a button only points.
      else if (inspecting && !device && action !== choice) mark(action, ' Press again to do it.');
      else if (session.play([moveFor(action)])) session.learn('work');
      return true;
    }
    // At a terminal the plain swing keys are its own.
    if (!command.startsWith('swing') || !offer || (hasTerminal(attempt.state) && !aside)) return false;
    const turn = command === 'swing-left' ? possible.length - 1 : 1;
    mark(possible[(possible.indexOf(offer) + turn) % possible.length].action);
    return true;
  });

  const { inventory } = viewPlant(plant, attempt.state).robot;
  const markedAction = attempt.status === 'playing' ? marked().offer?.action : undefined;
  return (
    <div class="group hands">
      {offersIn(session).map((offer) => {
        const { action, refusal, target } = offer;
        const count = isOneOf(ITEMS, action) ? ` ×${inventory[action]}` : '';
        const face = meansChalk(session, action)
          ? CHALK
          : {
              label: offerLabel(offer) + count,
              icon: target?.prop.kind ?? ICONS[action] ?? action,
              why: reachWords(plant, offer),
            };
        return (
          <span
            key={action}
            class="offer"
            onPointerOver={({ pointerType }) => pointerType !== 'touch' && hover(action)}
            onPointerLeave={() => hover(undefined)}
            onFocusIn={() => focus(action)}
            onFocusOut={() => focus(undefined)}
          >
            <CommandButton
              {...face}
              command={action}
              showsKeyOf={action === markedAction ? 'grab' : action}
              sheet="reactor"
              idle={refusal !== undefined || attempt.status === 'lost'}
              class={action === markedAction ? 'primary' : ''}
            />
          </span>
        );
      })}
    </div>
  );
}

/** The robot's actions, or the controls of the tool in use. */
export function Actions(props: GameUiProps) {
  const { inUse } = useWatched(toolsOf(props.session));
  const Tool = inUse && { chalk: ChalkBar, explanation: ExplanationBar }[inUse];
  return Tool ? <Tool {...props} /> : <ActionBar {...props} />;
}
