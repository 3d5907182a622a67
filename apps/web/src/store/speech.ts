import { preferences } from "./preferences.ts";
import { language } from "./text.ts";

export const canSpeak = "speechSynthesis" in globalThis;

/** Says a text in the person's language, in place of whatever was being said. */
export function speak(text: string): void {
  if (!canSpeak) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.peek();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Speaks only for someone who has asked for everything to be read aloud. */
export function speakIfWanted(text: string): void {
  if (preferences.readAloud.peek()) speak(text);
}
