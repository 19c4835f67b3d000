import { isOneOf } from '../../sim/grid';
import { moveFor, type ReactorPuzzle } from '../../sim/reactor/puzzle';
import { ACTIONS, type Action, ITEMS } from '../../sim/reactor/things';
import { offersOf, viewPlant } from '../../sim/reactor/view';
import type { Session } from '../../store/session';
import type { GameUiProps } from '../game-ui';
import { useCommands } from '../kit/hooks';
import { CommandButton } from '../play/command-button';
import { useUntilNextMove } from '../play/steering';
import { offerLabel, refusalWords } from './words';

const ICONS: Partial<Record<Action, string>> = { work: 'valve', repair: 'leak', activate: 'reactor' };

export const plantOf = ({ puzzle }: Session) => (puzzle as ReactorPuzzle).plant;

/** The actions that this level has any use for. */
function offersIn(session: Session) {
  const plant = plantOf(session);
  const kinds = plant.fittings.map(({ prop }) => (prop.kind === 'supply' ? prop.item : prop.kind));
  const hasUse = (action: Action) =>
    action === 'repair' ? plant.leaks.length > 0 : action === 'work' || action === 'activate' || kinds.includes(action);
  return offersOf(plant, session.attempt.state).filter(({ action }) => hasUse(action));
}

export const possibleOffers = (session: Session) => offersIn(session).filter(({ refusal }) => !refusal);

/** The action bar. The grab key does the marked one, and the swing keys move the mark. */
export function Actions({ session }: GameUiProps) {
  const [choice, choose] = useUntilNextMove<Action>(session);
  function marked() {
    const possible = possibleOffers(session);
    return { possible, offer: possible.find(({ action }) => action === choice) ?? possible[0] };
  }
  useCommands(({ command }) => {
    if (session.attempt.status !== 'playing') return false;
    const { possible, offer } = marked();
    const isOnCore = offersIn(session).some(({ refusal }) => refusal === 'not-ready');
    const action =
      command === 'grab'
        ? (offer?.action ?? (isOnCore ? 'activate' : 'work'))
        : ACTIONS.find((each) => each === command);
    if (action) {
      if (session.play([moveFor(action)])) session.learn('work');
      return true;
    }
    if (!command.startsWith('swing') || !offer || viewPlant(plantOf(session), session.attempt.state).terminal)
      return false;
    const next = possible.at((possible.indexOf(offer) + (command === 'swing-left' ? -1 : 1)) % possible.length);
    choose(next?.action);
    return true;
  });

  const { inventory } = viewPlant(plantOf(session), session.attempt.state).robot;
  const markedAction = marked().offer?.action;
  return (
    <div class="group hands">
      {offersIn(session).map((offer) => {
        const { action, refusal, target } = offer;
        const count = isOneOf(ITEMS, action) ? ` ×${inventory[action]}` : '';
        return (
          <CommandButton
            key={action}
            command={action}
            showsKeyOf={action === markedAction ? 'grab' : action}
            label={offerLabel(offer) + count}
            icon={target?.prop.kind ?? ICONS[action] ?? action}
            sheet="reactor"
            idle={refusal !== undefined}
            why={refusal && refusalWords(action, refusal)}
            class={action === markedAction ? 'primary' : ''}
          />
        );
      })}
    </div>
  );
}
