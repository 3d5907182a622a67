import type { ComponentChildren } from "preact";
import { basics } from "../../store/text.ts";
import { LanguageChoice, SettingsButton, SoundButton } from "./settings.tsx";
import { Sprite } from "./sprite.tsx";
import "./top-bar.css";

export function HomeLink() {
  return (
    <a class="home-link" href=".">
      <Sprite name="logo" label={basics.value.common.home} />
    </a>
  );
}

/** The logo, the page's heading, the page's own buttons, then language, sound and settings. */
export function TopBar({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <HomeLink />
      {title && <h1 class="clipped">{title}</h1>}
      <div class="top-bar-tools">
        {children}
        <LanguageChoice short />
        <SoundButton />
        <SettingsButton />
      </div>
    </header>
  );
}
