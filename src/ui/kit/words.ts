export const many = (noun: string) => noun + (noun.endsWith('sh') ? 'es' : 's');

export const plural = (count: number, noun: string) => `${count} ${count === 1 ? noun : many(noun)}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: readonly string[]) => new Intl.ListFormat('en-GB').format(items);

/** A kind as it is said: `key-blue` is a blue key. */
export function spoken(kind: string): string {
  if (kind === 'heavy') return 'weight';
  return /^(key|door|pipe)-/.test(kind) ? kind.split('-').reverse().join(' ') : kind.replaceAll('-', ' ');
}

export function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const parts = [hours && `${hours} h`, minutes && `${minutes} min`, !hours && whole % 60 && `${whole % 60} s`];
  return parts.filter(Boolean).join(' ') || '0 s';
}

export const dayAndTime = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
