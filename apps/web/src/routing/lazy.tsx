import { signal } from "@preact/signals";
import type { ComponentChild, ComponentType } from "preact";
import { loadText } from "../store/text.ts";
import { BrokenPage } from "../ui/kit/broken-page.tsx";
import { Loading } from "../ui/kit/message-page.tsx";

/** A component whose code, and the whole text with it, is fetched when it is first shown or `preload`ed. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  waiting: ComponentChild = <Loading />,
) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let started = false;
  const preload = () => {
    if (started) return;
    started = true;
    Promise.all([load(), loadText()]).then(
      ([component]) => {
        loaded.value = component;
      },
      () => {
        loaded.value = "failed";
      },
    );
  };
  const Lazy = (props: Props) => {
    preload();
    const Loaded = loaded.value;
    if (Loaded === "failed") return <BrokenPage />;
    return Loaded ? <Loaded {...props} /> : waiting;
  };
  return Object.assign(Lazy, { preload });
}
