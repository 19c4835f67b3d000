import { FACINGS, isOneOf } from '../../sim/grid';
import type { Advice, Advisor } from '../../store/advisor';
import type { Preview } from '../../store/preview';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector, useWatched } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';
import { plural } from '../kit/words';
import { WALKER_NAMES } from './steering';
import { type Remark, Strip } from './strip';

interface Props {
  readonly session: Session;
  readonly ui: GameUi;
}

/** The start of a cell's reading, as part of a sentence: "the weight on the star plate". */
const thingIn = (reading: string) =>
  `the ${reading.replace(/[:.,].*/, '').toLowerCase()}`.replaceAll(' on ', ' on the ').replace(/^the you on /, '');

function remarkOn(advice: Advice, { session, ui }: Props): Remark | undefined {
  const { level } = session.context;
  switch (advice.kind) {
    case 'nudge':
      return { kind: 'hint', text: level.details.nudge ?? '' };
    case 'thinking':
      return { kind: 'hint', text: 'Thinking…' };
    case 'thinking-on':
      return { kind: 'hint', text: 'Still thinking. You can play on.' };
    case 'focus': {
      const what = advice.words ?? thingIn(ui.describe(session, advice.focus));
      const whom = advice.who ? `, for ${WALKER_NAMES[advice.who]}` : '';
      return { kind: 'hint', text: `This matters next${whom}: ${what}. Ask again to see the moves.` };
    }
    case 'lost':
      return { kind: 'alarm', text: ui.lostWords?.(level) ?? 'There is no way to win from here.' };
    case 'retreated':
      return { kind: 'hint', text: `Took back ${plural(advice.moves, 'move')}. It can be done from here.` };
    case 'no-safety':
      return { kind: 'alarm', text: 'No way was found from any earlier position, so nothing was undone.' };
    case 'no-way-on':
      return { kind: 'hint', text: 'The way on cannot be reached from here. To ask about a treasure, open the menu.' };
    case 'astray':
      return { kind: 'alarm', text: 'From here he can no longer do what this visit is for.' };
    case 'directions':
      return { kind: 'hint', text: advice.text };
    case 'unknown':
      return { kind: 'hint', text: 'The search could not tell whether this can still be won.' };
    case 'failed':
      return { kind: 'alarm', text: 'The hint search stopped. Ask again to restart it.' };
    default:
      return undefined;
  }
}

/** Each press that a stretch takes, and whether it has been made. The next move may first need a switch. */
function pressesIn({ stretch: { moves, positions }, made }: Preview, { session, ui }: Props) {
  const { helm } = session;
  return moves.flatMap((move, index) => {
    const who = helm.whoMakes(move);
    const isChange = index > 0 && who !== helm.whoMakes(moves[index - 1]);
    const isAwaited = index === made && who !== helm.who;
    const press = { key: `${index}`, name: ui.moveName(move, positions[index], session), isMade: index < made };
    const change = { key: `to ${index}`, name: `switch to ${WALKER_NAMES[who]}`, isMade: index <= made && !isAwaited };
    return isChange || isAwaited ? [change, press] : press;
  });
}

/** A preview's presses in a row, with the next one picked out. A screen reader hears only those that are left. */
function Presses({ preview, ...props }: Props & { preview: Preview }) {
  useWatched(props.session.helm.store);
  const presses = pressesIn(preview, props);
  const next = presses.find(({ isMade }) => !isMade);
  return (
    <div class="remark hint">
      <p class="presses">
        Next:
        {presses.map(({ key, name, isMade }) => {
          const isStep = isOneOf(FACINGS, name);
          const isNext = key === next?.key;
          // A way may switch many times, and the row must fit a phone.
          const seen = isStep ? '' : isNext ? name : name.replace(/^switch to .*/, 'switch');
          return (
            <b key={key} class={isStep ? name : undefined} aria-hidden={isMade} aria-current={isNext}>
              {isStep && <Icon name="arrow" />}
              {` ${seen}`}
              <span class="unseen">{name.slice(seen.length)}</span>
            </b>
          );
        })}
      </p>
    </div>
  );
}

/** What the advisor has to say, and the buttons that go with it. */
export function AdviceStrip({ advisor, ...props }: Props & { advisor: Advisor }) {
  const hintKey = useSelector((state) => controlName(state, 'hint'));
  const { advice } = useWatched(advisor.store);
  if (advice.kind === 'preview') return <Presses preview={advice} {...props} />;
  const remark = remarkOn(advice, props);
  if (!remark) return null;
  return (
    <Strip key={remark.text} {...remark}>
      {advice.kind === 'directions' &&
        advice.actions.map((action, index) => (
          <Button key={action.label} onClick={() => advisor.act(action)}>
            {action.label} {index === 0 && hintKey && <kbd>{hintKey}</kbd>}
          </Button>
        ))}
      {advice.kind === 'thinking-on' && (
        <>
          <small class="positions" aria-hidden>
            {(advice.positions / 1e6).toFixed(1)} million positions
          </small>
          <Button onClick={() => advisor.stopThinking()}>Stop {hintKey && <kbd>{hintKey}</kbd>}</Button>
        </>
      )}
      {advisor.canRetreat && (
        <Button icon="undo" onClick={() => advisor.retreat()}>
          Undo to safety {hintKey && <kbd>{hintKey}</kbd>}
        </Button>
      )}
    </Strip>
  );
}
