import type { ComponentChildren } from 'preact';
import { Icon } from '../kit/picture';

export interface Remark {
  readonly text: string;
  readonly kind?: 'book' | 'alarm' | 'coach' | 'flavour' | 'hint';
}

/** One remark under the board, with whatever goes after its words. */
export const Strip = ({ kind, text, children }: Remark & { children?: ComponentChildren }) => (
  <div class={`remark ${kind ?? ''}`}>
    {kind === 'hint' && <Icon name="hint" />}
    {kind === 'alarm' && <Icon name="warning" />}
    {kind === 'book' && <Icon name="book" sheet="things" />}
    <p>{text}</p>
    {children}
  </div>
);
