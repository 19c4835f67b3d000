import { noteDevice } from '../../store/input/commands';
import type { Store } from '../../store/store';

export function listenToTouch(store: Store) {
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && noteDevice(store, 'touch'));
}
