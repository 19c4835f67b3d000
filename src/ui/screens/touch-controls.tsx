const GESTURES = {
  'Take a step': 'Swipe',
  'Walk to a cell': 'Tap it',
  'Grab, let go or use': 'Tap the player',
  'Switch to or from the robot': 'Tap the other one',
  'Sokoban: push a box': 'Tap it, then a cell',
  'Undo many moves': 'Hold Undo',
  Zoom: 'Pinch',
  Pan: 'Drag two fingers',
};

/** A dialog opens scrolled to whatever has the focus, so where this comes first it takes that. */
export const TouchControls = ({ isFirst }: { isFirst?: boolean }) => (
  <section tabIndex={-1} autofocus={isFirst}>
    <h3>Touch</h3>
    <dl class="gestures">
      {Object.entries(GESTURES).map(([aim, gesture]) => (
        <div key={aim}>
          <dt>{aim}</dt>
          <dd>{gesture}</dd>
        </div>
      ))}
    </dl>
  </section>
);
