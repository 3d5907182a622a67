import type { InputHTMLAttributes, Ref } from "preact";
import { classes } from "../kit/classes.ts";
import "./typing.css";

interface TalkFieldProps extends Pick<InputHTMLAttributes, "placeholder" | "enterkeyhint"> {
  label: string;
  value: string;
  onChange(value: string): void;
  class?: string;
  inputRef?: Ref<HTMLInputElement>;
}

/** One line for the table to read, in any script. */
export function TalkField({ label, onChange, class: extra, inputRef, ...rest }: TalkFieldProps) {
  return (
    <input
      ref={inputRef}
      class={classes("field talk-field", extra)}
      type="text"
      dir="auto"
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      onInput={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

/** Why that line did not go. */
export const TalkFault = ({ why }: { why: string }) => (
  <p class="fault talk-fault" role="alert">
    {why}
  </p>
);
