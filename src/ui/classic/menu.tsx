import { changeSettings, settingsOf } from '../../store/settings';
import type { MenuProps } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Bookmarks } from './bookmarks';
import { LurdForm } from './lurd-form';

export function Menu(props: MenuProps) {
  const { store, context } = props.session;
  const { previous, next } = context;
  const { showDeadCells } = useSelector(settingsOf);
  return (
    <>
      <Bookmarks {...props} />
      <label class="setting">
        <span>
          Show dead cells <small>A box on one can never reach a goal.</small>
        </span>
        <input
          type="checkbox"
          checked={showDeadCells}
          onChange={({ currentTarget }) => changeSettings(store, { showDeadCells: currentTarget.checked })}
        />
      </label>
      <LurdForm {...props} />
      {(previous || next) && (
        <div class="row neighbours">
          {previous && <Button to={previous}>Previous level</Button>}
          {next && <Button to={next}>Next level</Button>}
        </div>
      )}
    </>
  );
}
