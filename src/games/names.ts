/** Any text as one part of an address, and of a record's name. Neither a browser nor the save changes the result. */
export const escapeName = (name: string) =>
  name.replace(/[^\w.-]|^$/g, (letter) => `(${letter === '' ? '' : letter.charCodeAt(0).toString(16)})`);

export const unescapeName = (part: string) =>
  part.replace(/\(([\da-f]*)\)/g, (_, code) => code && String.fromCharCode(Number.parseInt(code, 16)));
