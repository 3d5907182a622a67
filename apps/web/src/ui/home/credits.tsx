import { basics } from "../../store/text.ts";
import { Dialog } from "../kit/dialog.tsx";

export function CreditsDialog({ onClose }: { onClose: () => void }) {
  const { credits } = basics.value.home;
  return (
    <Dialog title={credits.title} onClose={onClose}>
      {credits.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Dialog>
  );
}
