import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { basics } from "../../store/text.ts";
import { Button, IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape, its cross and a click outside all call `onClose`. */
export function Dialog({ title, onClose, wide, class: extra, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which fires `close`.
    <dialog
      ref={ref}
      class={classes("dialog panel", wide && "wide", extra)}
      aria-labelledby={titleId}
      onClose={() => ref.current?.isConnected && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => event.target === ref.current && pressedOutside.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="ui/close" label={basics.value.common.close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  /** What the button that goes ahead says. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog({ title, text, action, onConfirm, onClose }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <Button tone="fun" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>{basics.value.common.cancel}</Button>
      </div>
    </Dialog>
  );
}
