import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../shared/controls';

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max?: number;
  step?: number;
  /** The button's words. Enter in the field presses it. */
  action: string;
  onSubmit: (value: number) => void;
  /** Further fields, between this one and its button. */
  children?: ComponentChildren;
}

/** A number that takes effect when its button is pressed, once the browser finds it valid. */
export function NumberField({ label, value, action, onSubmit, children, ...limits }: NumberFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // Set only when it changes, so that new figures arriving do not wipe what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  const submit = (): void => {
    if (input.current?.reportValidity()) onSubmit(input.current.valueAsNumber);
  };
  return (
    <div class="controls">
      <label class="field number">
        {label}
        <input ref={input} type="number" required {...limits} onKeyDown={({ key }) => key === 'Enter' && submit()} />
      </label>
      {children}
      <Button appearance="secondary" onClick={submit}>
        {action}
      </Button>
    </div>
  );
}

export const toPercent = (fraction: number): number => Number((100 * fraction).toFixed(2));
export const toFraction = (percent: number): number => Number((percent / 100).toFixed(4));
