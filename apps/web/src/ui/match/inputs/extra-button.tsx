import type { SpriteName } from "../../../art/sprites.ts";
import { Button } from "../../kit/button.tsx";

interface ExtraButtonProps {
  tone: "quiet" | "fun";
  icon: SpriteName;
  label: string;
  disabled: boolean;
  onPress(): void;
}

/** A button beside the inputs. Its words give way when the bar is crowded. */
export function ExtraButton({ label, onPress, ...look }: ExtraButtonProps) {
  return (
    <Button
      {...look}
      class="action-extra"
      aria-label={label}
      title={label}
      onClick={(event) => event.detail <= 1 && onPress()}
    >
      <span>{label}</span>
    </Button>
  );
}
