export const DAY_MS = 24 * 60 * 60 * 1000;

/** A date such as 2027-01-31. */
export const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The player's own calendar date. */
export const localDate = (now: number) => dateOf(now - new Date(now).getTimezoneOffset() * 60_000);

/** A month such as 2027-01. */
export const monthOf = (date: string) => date.slice(0, 7);

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-/.test(text) && !Number.isNaN(time) && dateOf(time) === text;
}

export const isMonth = (text: string) => /^\d{4}-(0[1-9]|1[0-2])$/.test(text);

export function addMonths(month: string, more: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(dateOf(first.setUTCMonth(first.getUTCMonth() + more)));
}

export const datesIn = (month: string) =>
  Array.from({ length: 31 }, (_, day) => dateOf(Date.parse(`${month}-01`) + day * DAY_MS)).filter(
    (date) => monthOf(date) === month,
  );
