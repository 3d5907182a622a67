import { basics } from "../../store/text.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { MessagePage } from "./message-page.tsx";

const ReloadButton = () => (
  <Button tone="primary" onClick={() => location.reload()}>
    {basics.value.common.tryAgain}
  </Button>
);

/** For a page whose code did not arrive, or threw. */
export function BrokenPage() {
  return (
    <MessagePage {...basics.value.common.broken} picture="emotes/cry">
      <ReloadButton />
    </MessagePage>
  );
}

/** For a dialog whose code did not arrive. */
export function BrokenDialog({ onClose }: { onClose: () => void }) {
  const { title, text } = basics.value.common.broken;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <ReloadButton />
    </Dialog>
  );
}
