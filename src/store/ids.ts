/** An id that no other tab or device will choose. */
export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');
