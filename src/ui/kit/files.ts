import { notify } from '../../store/notices';

export function download(name: string, text: string) {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function pickFile(accept: string, use: (file: File) => void) {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export async function copy(text: string, what: string) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    prompt(`The clipboard is blocked. ${what}, to copy by hand:`, text);
  }
}
