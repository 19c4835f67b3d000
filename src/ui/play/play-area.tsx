import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { titleOfLevel } from '../../games/campaign';
import { playSound } from '../../presenter/sound';
import { Advisor } from '../../store/advisor';
import type { Press } from '../../store/input/input';
import { goOnward, isPassingThrough } from '../../store/onward';
import type { Session } from '../../store/session';
import { settingsOf } from '../../store/settings';
import { Board, Mark } from '../board';
import type { GameUi, GameUiProps, ShownBoard } from '../game-ui';
import { Button } from '../kit/button';
import { focusBoard, steerMenus } from '../kit/focus';
import { useAfter, useSelector, useWatched } from '../kit/hooks';
import { Icon, Surround } from '../kit/picture';
import { plural } from '../kit/words';
import { CommandButton } from './command-button';
import { Finished } from './finished';
import { leastCell, useFraming } from './framing';
import { Message } from './message';
import { usePreparing } from './preparing';
import { useSteering, WALKER_NAMES } from './steering';
import type { Remark } from './strip';

const LEAVING_MS = 350;

export interface Props {
  readonly session: Session;
  readonly ui: GameUi;
  onMenu(): void;
  onWatch(letters: string): void;
  /** In the editor's playtest, these stand in for the menu button and for the way onward. */
  readonly playtest?: { readonly leave: ComponentChildren; readonly won: ComponentChildren };
}

/** A level being played: its bar, board, message and controls. */
export function PlayArea({ session, ui, onMenu, onWatch, playtest }: Props) {
  const { context, puzzle, attempt, feed, helm } = session;
  const { level } = context;
  const { reducedMotion } = useSelector(settingsOf);
  const { steps } = useWatched(feed);
  const { who } = useWatched(helm.store);
  const advisor = useMemo(() => new Advisor(session), [session]);
  const { advice } = useWatched(advisor.store);
  const framing = useMemo(() => ({ leastCell: leastCell() }), []);
  const [showing, setShowing] = useState<ShownBoard>();
  const { status, history } = attempt;
  const events = steps.flatMap((step) => step.events);

  usePreparing(showing !== undefined);
  useLayoutEffect(() => () => advisor.close(), [advisor]);
  useLayoutEffect(() => {
    showing?.hint('focus' in advice ? advice : undefined);
    if (advice.kind === 'lost') playSound('lost');
  }, [advice, showing]);

  const passesThrough = isPassingThrough(session);
  const hasLeft = useAfter(passesThrough, LEAVING_MS);
  // A board that opens already won, as after a replay, has no celebration to wait for.
  const [stepsAtOpening] = useState(steps);
  const celebrates = !reducedMotion && steps !== stepsAtOpening;
  const showsCard = useAfter(status === 'won' && !passesThrough, celebrates ? ui.celebrationMs : 0);
  useEffect(() => {
    if (hasLeft) goOnward(session);
  }, [hasLeft, session]);

  useLayoutEffect(() => {
    if (!showsCard) focusBoard();
  }, [showsCard]);

  function openMenu() {
    // A dialog gives the focus back to wherever it was.
    if (!showsCard) focusBoard();
    onMenu();
  }
  function afterWin(press: Press) {
    // An eager press need not wait for the card.
    if (press.command === 'grab' && !showsCard && !playtest) goOnward(session);
    else if (showsCard && !press.repeated) steerMenus(press);
  }
  const { gestures, picked, said, hasSwitched, ...looking } = useSteering({
    session,
    ui,
    advisor,
    onMenu: openMenu,
    afterWin,
  });
  const { cursor } = looking;
  const isCropped = useFraming(showing, cursor ?? (advice.kind === 'focus' ? advice.focus : undefined));
  const uiProps: GameUiProps = { session, showing, ...looking };
  const ended: Remark | undefined =
    status === 'lost' || (status === 'left' && !passesThrough)
      ? { kind: 'alarm', text: `${ui.narrate(events.slice(-1), session)} Undo or restart to go on.` }
      : undefined;
  const [x, y] = cursor ?? helm.at();
  const where = `Column ${x + 1}, row ${y + 1}.`;
  const news =
    helm.robot && (hasSwitched || events.length === 0) ? `Steering ${WALKER_NAMES[who]}.` : ui.narrate(events, session);
  // The card of a win says what it has earned, and sets no number against it.
  const par = status === 'won' ? undefined : session.par;
  return (
    <main class={`play ${level.game.name}`}>
      <Surround place={ui.sceneryOf(level)} />
      <header class="bar">
        {playtest?.leave ?? <Button icon="menu" label="Menu" onClick={openMenu} />}
        {context.draftAddress && <Button icon="editor" label="Back to editing" to={context.draftAddress} />}
        <div class="heading">
          <small>{context.caption}</small>
          <h1>{titleOfLevel(level)}</h1>
        </div>
        {ui.Status && <ui.Status {...uiProps} />}
        <span
          class="chip score"
          role="img"
          aria-label={`${plural(history.cost, level.game.unit)}${par === undefined ? '' : `, par ${par}`}`}
        >
          <Icon name={ui.scoreIcon} />
          <strong class="tally" style={{ '--digits': `${history.cost}`.length }}>
            <span>{history.cost}</span>
          </strong>
          {par !== undefined && <small>par {par}</small>}
        </span>
      </header>
      <Board
        ui={ui}
        level={level}
        puzzle={puzzle}
        feed={feed}
        helm={helm}
        framing={framing}
        gestures={gestures}
        onLook={() => isCropped && session.learn('look')}
        onShowing={setShowing}
        attributes={{
          role: 'application',
          tabIndex: 0,
          'aria-label': `Board, ${level.width} by ${level.height}. Arrow keys move; with Shift they read the board cell by cell.`,
          'data-level': context.id,
          'data-status': status,
          'data-moves': history.moves,
          'data-steering': helm.robot && who,
          'data-events': events.map(({ type }) => type).join(' '),
        }}
      >
        {ui.Overlay && <ui.Overlay session={session} picked={picked} />}
        {cursor && <Mark at={cursor} kind="cursor" />}
        {picked && <Mark at={picked} kind="picked" />}
      </Board>
      {ui.Panel && <ui.Panel {...uiProps} />}
      {ui.Banner && <ui.Banner {...uiProps} />}
      <Message
        session={session}
        advisor={advisor}
        ui={ui}
        isCropped={isCropped}
        remark={ended ?? (said ? { text: said } : ui.headline?.(events, session))}
      />
      <footer class="controls" inert={showsCard}>
        <div class="group">
          <CommandButton command="undo" label="Undo" idle={!session.canUndo} />
          <CommandButton command="redo" label="Redo" idle={history.done === history.length} />
          <CommandButton command="restart" label="Restart" idle={history.moves === 0} />
          <CommandButton command="hint" label="Hint" />
        </div>
        {ui.Actions && <ui.Actions {...uiProps} />}
      </footer>
      <div class="unseen">
        <p class="narration" aria-live="polite" data-narration>
          {`${cursor ? ui.describe(session, cursor) : news} ${where}`}
        </p>
      </div>
      {showsCard && (
        <Finished session={session} ui={ui} onWatch={() => onWatch(attempt.turns.join(''))}>
          {playtest?.won}
        </Finished>
      )}
    </main>
  );
}
