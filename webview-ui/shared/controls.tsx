// The only importer of the UI toolkit, so that another can take its place here.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeProgressRing,
  vsCodeTextArea,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import { h, type ComponentChildren, type VNode } from 'preact';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeProgressRing(), vsCodeTextArea(), vsCodeTextField());

/** Preact has no types for the toolkit's elements. */
const element = h as (tag: string, props: object, ...children: ComponentChildren[]) => VNode;

interface ButtonProps {
  appearance?: 'primary' | 'secondary' | 'icon';
  disabled?: boolean;
  class?: string;
  title?: string;
  'aria-label'?: string;
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

export function Button({ disabled = false, onClick, ...props }: ButtonProps): VNode {
  // The element reports clicks even while it is disabled.
  return element('vscode-button', { ...props, disabled, onClick: disabled ? undefined : onClick });
}

interface TextProps {
  id?: string;
  label: string;
  value: string;
  placeholder?: string;
  onInput: (value: string) => void;
}

/**
 * A browser writes what is in a page's fields to its session file, unless they opt out. The toolkit's field is two:
 * the one in its shadow root, and the element itself, which can opt out only through the page's empty form.
 */
const unsaved = {
  form: 'unsaved',
  ref: (field: HTMLElement | null): void =>
    field?.shadowRoot?.querySelector('input, textarea')?.setAttribute('autocomplete', 'off'),
};

function textControl(tag: string, { label, onInput, ...props }: TextProps, more: object = {}): VNode {
  const report = (event: Event): void => onInput((event.currentTarget as HTMLInputElement).value);
  return element(tag, { ...props, ...more, ...unsaved, onInput: report }, label);
}

export function TextField(props: TextProps): VNode {
  return textControl('vscode-text-field', props);
}

export function TextArea(props: TextProps): VNode {
  return textControl('vscode-text-area', props, { rows: 2, resize: 'vertical' });
}

export function Spinner({ label }: { label: string }): VNode {
  return element('vscode-progress-ring', { 'aria-label': label });
}

interface SelectProps {
  label: string;
  value: string;
  options: { value: string; label: string }[];
  describedBy?: string;
  onChange: (value: string) => void;
}

/** The browser's own list, which screen readers know and which is never clipped by the panel's edge. */
export function Select({ label, value, options, describedBy, onChange }: SelectProps): VNode {
  return (
    <label class="field">
      {label}
      <select
        autocomplete="off"
        value={value}
        aria-describedby={describedBy}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
