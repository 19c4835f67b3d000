/** An address in full, for sharing. */
export const urlOf = (address: string) => `${location.origin}${location.pathname}#/${address}`;
