import { BUILD_META } from "@dungeonpig/protocol";

/** Reloads a page that another build served, and says whether it did. */
export function reloadIfStale(serverBuild: string): boolean {
  const pageBuild = document.querySelector<HTMLMetaElement>(`meta[name="${BUILD_META}"]`)?.content;
  // Only once for a build: in the middle of a rolling upgrade, the old page may well be served again.
  if (!pageBuild || pageBuild === serverBuild || history.state?.reloadedFor === serverBuild) return false;
  history.replaceState({ ...history.state, reloadedFor: serverBuild }, "");
  location.reload();
  return true;
}
