import { lazyPart } from '../kit/lazy-part';

export const SettingsDialog = lazyPart(async () => (await import('./settings')).SettingsDialog);
