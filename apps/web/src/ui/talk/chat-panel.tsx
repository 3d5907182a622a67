import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { Line } from "./chat-line.tsx";
import { Composer } from "./composer.tsx";
import { keyOf, linesOf, useFreshLines } from "./lines.ts";

/** Someone who has scrolled further up than this is reading, and is left where they are. */
const FOLLOW_PX = 40;

/** The talk by itself, for where there is no match's log to put it in. It fills its parent. */
export function ChatPanel({ session }: { session: TableSession }) {
  const { talk } = t.value;
  const lines = linesOf(session);
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useFreshLines(lines);

  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.at(-1)]);

  return (
    <div class="chat-panel">
      <div
        ref={list}
        class="chat-lines"
        role="log"
        aria-label={talk.heading}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {lines.length === 0 && <p class="soft">{talk.nothingYet}</p>}
        {lines.map((line) => (
          <Line key={keyOf(line)} session={session} line={line} />
        ))}
      </div>
      <Composer session={session} />
    </div>
  );
}
