import { type ComponentProps, type ComponentRef, type ReactNode, useId } from "react";

export interface Choices<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

/** Radio buttons, drawn side by side as one control or listed one to a line. */
export function Radios<Value extends string>({
  label,
  value,
  options,
  onChange,
  listed,
}: Choices<Value> & { listed?: boolean }) {
  const name = useId();
  return (
    <div className={listed ? undefined : "segmented"} role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option} className={listed ? "option" : undefined}>
          <input
            className={listed ? undefined : "overlay-input"}
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

export function Dropdown<Value extends string>({ label, value, options, onChange }: Choices<Value>) {
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function DropdownField<Value extends string>(props: Choices<Value>) {
  return (
    <div className="field">
      <span aria-hidden>{props.label}</span>
      <Dropdown {...props} />
    </div>
  );
}

type TextProps<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "onChange"> & {
  label: string;
  onChange?(value: string, box: ComponentRef<Tag>): void;
};

/** What is typed often comes from cells, so the browser must neither keep it nor check its spelling. */
const PRIVATE = { className: "input", autoComplete: "off", spellCheck: false };

export function TextField({ label, onChange, grow, ...input }: TextProps<"input"> & { grow?: boolean }) {
  return (
    <label className={grow ? "field grow" : "field"}>
      <span>{label}</span>
      <input
        type="text"
        {...PRIVATE}
        {...input}
        onChange={({ target }) => onChange?.(target.value, target)}
      />
    </label>
  );
}

export function TextArea({ label, onChange, ...area }: TextProps<"textarea">) {
  return (
    <label className="field">
      <span>{label}</span>
      <textarea {...PRIVATE} {...area} onChange={({ target }) => onChange?.(target.value, target)} />
    </label>
  );
}

export function CellSearch({ label, className = "", onChange, ...input }: TextProps<"input">) {
  return (
    <input
      {...PRIVATE}
      className={`input ${className}`}
      type="search"
      aria-label={label}
      placeholder={label}
      {...input}
      onChange={({ target }) => onChange?.(target.value, target)}
    />
  );
}

export function Option({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}) {
  return (
    <label className="option">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>{children}</span>
    </label>
  );
}
