import { withoutBlanks } from '../formats/schema';
import { clamp } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { capital, spoken } from '../ui/kit/words';
import type { Field, LooseThing } from './field';
import type { GameEditor } from './game-editor';

const LONGEST_NAME = 120;
/** Within what a level file allows. */
const DEEPEST_CONTENTS = 6;
const LONGEST_LIST = 100;

interface Props<Value> {
  readonly gameEditor: GameEditor;
  readonly value: Value;
  /** `key` names the property that changed, so that typing in one field undoes as one edit. */
  onChange(value: Value, key?: string): void;
  readonly depth?: number;
}

type Draw = { readonly thing: LooseThing; readonly odds?: number };

function Choice({
  label,
  options,
  labels,
  value,
  onChange,
}: {
  label: string;
  options: readonly string[];
  labels?: ReadonlyMap<string, string>;
  value: unknown;
  onChange(value: string): void;
}) {
  return (
    <select aria-label={label} value={String(value)} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {labels?.get(option) ?? capital(spoken(option))}
        </option>
      ))}
    </select>
  );
}

/** One thing, or several with odds, of which the room's seed draws one. */
function Contents({
  options,
  gameEditor,
  value,
  onChange,
  depth = 0,
}: Props<unknown> & { options: readonly string[] }) {
  const draws: readonly Draw[] = Array.isArray(value) ? value : value ? [{ thing: value as LooseThing }] : [];
  const set = (next: readonly Draw[]) => onChange(next.length > 1 ? next : next[0]?.thing);
  const odds: Field = { key: 'odds', label: 'Odds', type: 'number', least: 0, most: 1000 };
  return (
    <>
      <Button
        once
        icon="plus"
        disabled={depth >= DEEPEST_CONTENTS}
        onClick={() => set([...draws, { thing: { kind: 'coin' } }])}
      >
        {draws.length > 0 ? 'Or something else' : 'Put something in'}
      </Button>
      {draws.map((draw, index) => (
        <div class="nested" key={index}>
          <div class="row">
            <Choice
              label="Kind"
              options={options}
              value={draw.thing.kind}
              onChange={(kind) => set(draws.with(index, { ...draw, thing: { kind } }))}
            />
            <Button once icon="close" label="Take out" onClick={() => set(draws.toSpliced(index, 1))} />
          </div>
          {draws.length > 1 && (
            <Form
              fields={[odds]}
              gameEditor={gameEditor}
              value={draw}
              onChange={(next) => set(draws.with(index, next))}
            />
          )}
          <Form
            fields={gameEditor.fields[draw.thing.kind] ?? []}
            gameEditor={gameEditor}
            depth={depth + 1}
            value={draw.thing}
            onChange={(thing) => set(draws.with(index, { ...draw, thing }))}
          />
        </div>
      ))}
    </>
  );
}

/** Its Add button comes first, as in `Contents`, so that a longer list does not move it. */
function List({ label, options, value, onChange }: Props<unknown> & { label: string; options: readonly string[] }) {
  const items = (value ?? []) as string[];
  return (
    <>
      <Button once icon="plus" disabled={items.length >= LONGEST_LIST} onClick={() => onChange([...items, options[0]])}>
        Add
      </Button>
      {items.map((item, index) => (
        <div class="row" key={index}>
          <Choice label={label} options={options} value={item} onChange={(next) => onChange(items.with(index, next))} />
          <Button once icon="close" label="Remove" onClick={() => onChange(items.toSpliced(index, 1))} />
        </div>
      ))}
    </>
  );
}

function Control({ field, ...props }: Props<unknown> & { field: Field }) {
  const { value, onChange } = props;
  switch (field.type) {
    case 'text':
    case 'prose': {
      const onInput = ({ currentTarget }: { currentTarget: { value: string } }) =>
        onChange(currentTarget.value || (field.required ? '' : undefined));
      const shared = { value: String(value ?? ''), maxLength: field.longest ?? LONGEST_NAME, onInput };
      return field.type === 'text' ? <input type="text" {...shared} /> : <textarea rows={2} {...shared} />;
    }
    case 'number': {
      const read = (typed: number) =>
        Number.isNaN(typed) ? undefined : clamp(Math.round(typed), field.least, field.most);
      return (
        <input
          type="number"
          min={field.least}
          max={field.most}
          value={String(value ?? '')}
          onInput={({ currentTarget }) => onChange(read(currentTarget.valueAsNumber))}
        />
      );
    }
    case 'ordinal': {
      const labels = new Map(field.names.map((name, index) => [`${index + 1}`, `${index + 1}. ${name}`]));
      return (
        <Choice
          label={field.label}
          options={[...labels.keys()]}
          labels={labels}
          value={value ?? 1}
          onChange={(next) => onChange(Number(next))}
        />
      );
    }
    case 'flag': {
      const { usual = false } = field;
      return (
        <input
          type="checkbox"
          checked={Boolean(value ?? usual)}
          onChange={({ currentTarget: { checked } }) => onChange(checked === usual ? undefined : checked)}
        />
      );
    }
    case 'choice':
      return (
        <Choice
          {...field}
          value={value ?? field.usual}
          onChange={(next) => onChange(next === field.usual ? undefined : next)}
        />
      );
    case 'list':
      return <List {...field} {...props} />;
    case 'contents':
      return <Contents {...field} {...props} />;
    case 'record':
      return <Form {...props} fields={field.fields} value={(value ?? {}) as object} />;
  }
}

/** Edits some properties of a thing or a level. It can only ever give values that a level file allows. */
export function Form<Value extends object>({
  fields,
  value,
  onChange,
  ...rest
}: Props<Value> & { fields: readonly Field[] }) {
  return fields.map((field) => {
    const { key, label, type } = field;
    const isTyped = ['text', 'prose', 'number'].includes(type);
    const change = (next: unknown) => onChange(withoutBlanks({ ...value, [key]: next }), isTyped ? key : undefined);
    const control = <Control {...rest} field={field} value={value[key as keyof Value]} onChange={change} />;
    return ['list', 'contents', 'record'].includes(type) ? (
      <fieldset key={key}>
        <legend>{label}</legend>
        {control}
      </fieldset>
    ) : (
      // biome-ignore lint/a11y/noLabelWithoutControl: the control is inside it
      <label key={key} class={type === 'flag' ? 'setting' : 'field'}>
        {label}
        {control}
      </label>
    );
  });
}
