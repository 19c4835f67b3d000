import { notify } from '../../store/notices';

export async function copy(text: string, what: string) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    prompt(`The clipboard is blocked. ${what}, to copy by hand:`, text);
  }
}
