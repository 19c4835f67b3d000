/** Any words as the name of a file, less its ending. */
export const fileNameOf = (words = '') =>
  words
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'level';

export function download(name: string, contents: string | Blob) {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(typeof contents === 'string' ? new Blob([contents]) : contents),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Offers every file, since iOS greys out endings that it does not know, such as `.xsb`. */
export function pickFile(use: (file: File) => void) {
  document.querySelector('body > input[type=file]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  // iOS may discard an input that is not in the document before the choice is made.
  document.body.append(input);
  input.click();
}
