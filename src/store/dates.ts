export const DAY_MS = 24 * 60 * 60 * 1000;

/** A date such as 2027-01-31. */
export const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The player's own calendar date. */
export const localDate = (now: number) => dateOf(now - new Date(now).getTimezoneOffset() * 60_000);
