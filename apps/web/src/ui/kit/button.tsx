import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import type { SpriteName } from "../../art/sprites.ts";
import { classes } from "./classes.ts";
import { Sprite } from "./sprite.tsx";

interface Look {
  /** Gold, pink or purple. White without one. */
  tone?: "primary" | "fun" | "quiet";
  size?: "big" | "small" | "square";
  icon?: SpriteName;
  class?: string;
  children?: ComponentChildren;
}

type ButtonProps = Look & Omit<ButtonHTMLAttributes, keyof Look>;

export function Button({ tone, size, icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("btn", tone, size, extra)} {...rest}>
      {icon && <Sprite name={icon} />}
      {children}
    </button>
  );
}

/** A square button that shows only a picture. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: SpriteName; label: string }) {
  return <Button tone="quiet" size="square" aria-label={label} title={label} {...rest} />;
}

type LinkButtonProps = Look & { href: string; target?: "_blank"; download?: string; title?: string };

/** A link that looks like a button. Its `href` is relative to the app's root: `rules`, `t/CODE`, `.` for home. */
export function LinkButton({ tone, size, icon, class: extra, children, ...rest }: LinkButtonProps) {
  return (
    <a class={classes("btn", tone, size, extra)} {...rest}>
      {icon && <Sprite name={icon} />}
      {children}
    </a>
  );
}
