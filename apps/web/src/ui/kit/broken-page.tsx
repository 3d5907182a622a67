import { basics } from "../../store/text.ts";
import { Button } from "./button.tsx";
import { MessagePage } from "./message-page.tsx";

/** For a page whose code did not arrive, or threw. */
export function BrokenPage() {
  const { broken, tryAgain } = basics.value.common;
  return (
    <MessagePage {...broken} picture="emotes/cry">
      <Button tone="primary" onClick={() => location.reload()}>
        {tryAgain}
      </Button>
    </MessagePage>
  );
}
