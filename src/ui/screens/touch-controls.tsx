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

export const TouchControls = () => (
  <section>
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
