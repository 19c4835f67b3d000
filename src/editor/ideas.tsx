import type { Level } from '../games/game';
import type { Ideas, Suggestion } from '../games/suggestions';
import { tweaked } from '../games/tweaks';
import { thingsAt } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { capital, spoken } from '../ui/kit/words';
import { aimWords, effectWords, reachWords, tweakWords, wayRoundWords } from './idea-words';
import { brushOf, changeCells } from './painting';
import type { PanelProps } from './panels';
import type { Partner } from './partner';

/** Each Look further multiplies the budget by this. */
const FURTHER = 6;
const STOPPED = 'The search stopped. Try again.';

interface Props extends PanelProps {
  readonly partner: Partner;
  readonly ideas: Ideas | undefined;
  readonly isPlayable: boolean;
  onWatch(letters: string, level?: Level): void;
}

function Idea({
  draft,
  gameEditor,
  tools,
  onWatch,
  ideas,
  suggestion,
  number,
}: Props & { ideas: Ideas; suggestion: Suggestion; number: number }) {
  const { level } = draft;
  const { tweak, moves } = suggestion;
  const change = tweakWords(tweak, (kind) => brushOf(gameEditor, { kind })?.name.toLowerCase() ?? spoken(kind));
  function apply() {
    draft.edit(changeCells(level, [tweak.at], () => thingsAt(tweaked(level, tweak), tweak.at)));
    tools.moveTo(tweak.at);
  }
  const place = `${change} at ${tweak.at.join(', ')}`;
  return (
    <li>
      <b class="number">{number}</b>
      <strong>{change}</strong>
      <Button icon="watch" label={`Watch: ${place}`} onClick={() => onWatch(moves, tweaked(level, tweak))} />
      <Button once icon="tick" label={`Apply: ${place}`} onClick={apply}>
        Apply
      </Button>
      <p>{effectWords(level, ideas, suggestion)}</p>
    </li>
  );
}

function Suggestions(props: Props) {
  const { partner, ideas } = props;
  const { wish } = partner;
  if (!wish)
    return (
      <small>One-tile changes that mend it, close a shortcut or make it deeper, each with its proved effect.</small>
    );
  if (!ideas) return <p>{partner.ideas.error ? STOPPED : 'Trying changes…'}</p>;
  return (
    <div class="suggestions">
      <h3>{aimWords(ideas)}</h3>
      {ideas.suggestions.length > 0 && (
        <ol>
          {ideas.suggestions.map((suggestion, index) => (
            <Idea key={index} {...props} {...{ ideas, suggestion }} number={index + 1} />
          ))}
        </ol>
      )}
      {ideas.aim !== 'too-large' && <small>{reachWords(ideas)}</small>}
      {ideas.tried < ideas.possible && (
        <Button once icon="inspect" onClick={() => partner.ask({ ...wish, effort: wish.effort * FURTHER })}>
          Look further
        </Button>
      )}
    </div>
  );
}

function WayRound({ draft: { level }, partner: { mechanic, wayRound }, onWatch }: Props) {
  const { value: way, error } = wayRound;
  const moves = way?.result === 'found' ? way.moves : undefined;
  return (
    <div class="way-round">
      <p>{way ? wayRoundWords(level, mechanic, way) : error ? STOPPED : 'Looking for a way round…'}</p>
      <Button icon="watch" label="Watch the way round" disabled={!moves} onClick={() => moves && onWatch(moves)} />
    </div>
  );
}

/** The solver as a partner: the way round a mechanic, and changes worth making. */
export function IdeasPanel(props: Props) {
  const { gameEditor, partner, isPlayable } = props;
  const { isLooking, mechanic, ask } = partner;
  const teaches = gameEditor.levelFields.find(({ key }) => key === 'teaches');
  if (!isPlayable) return <small>The solver has ideas once there is a level to play and solve.</small>;
  function choose(name: string) {
    partner.chooseMechanic(name);
    ask();
  }
  return (
    <div class="ideas">
      <div class="row">
        {teaches?.type === 'list' && (
          <select
            aria-label="A mechanic that it should need"
            value={mechanic}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="">Any mechanic</option>
            {teaches.options.toSorted().map((name) => (
              <option key={name} value={name}>
                {capital(spoken(name))}
              </option>
            ))}
          </select>
        )}
        <Button
          once
          primary={!isLooking}
          icon={isLooking ? 'close' : 'hint'}
          onClick={() => ask(isLooking ? undefined : { mechanic: mechanic || undefined, effort: 1 })}
        >
          {isLooking ? 'Stop' : 'Suggest'}
        </Button>
      </div>
      <div class="answers" aria-live="polite">
        {mechanic && <WayRound {...props} />}
        <Suggestions {...props} />
      </div>
    </div>
  );
}
