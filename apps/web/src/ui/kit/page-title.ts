import { useLayoutEffect } from "preact/hooks";

const APP_NAME = "DungeonPig";

/** Names the tab for as long as the component is shown. */
export function usePageTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · ${APP_NAME}`;
    return () => {
      document.title = APP_NAME;
    };
  }, [title]);
}
