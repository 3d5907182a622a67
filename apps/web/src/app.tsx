import { useErrorBoundary } from "preact/hooks";
import { route } from "./routing/navigation.ts";
import { basics } from "./store/text.ts";
import { BrokenPage } from "./ui/kit/broken-page.tsx";
import { MessagePage } from "./ui/kit/message-page.tsx";
import { Toasts } from "./ui/kit/toasts.tsx";

function Page() {
  const now = route.value;
  switch (now.page) {
    default:
      return <MessagePage {...basics.value.common.unknownPage} />;
  }
}

export function App() {
  const [error] = useErrorBoundary(reportError);
  return (
    <>
      {error ? <BrokenPage /> : <Page />}
      <Toasts />
    </>
  );
}
