import type { TableOptions } from "@dungeonpig/protocol";
import { useEffect, useState } from "preact/hooks";
import { standingAt } from "../../store/roles.ts";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { toast } from "../../store/toasts.ts";
import { RadioGroup, type RadioGroupProps } from "../kit/choices.tsx";

/** One of the table's options. The host's choice shows at once, and goes back if the table does not take it. */
export function useOption<Name extends keyof TableOptions>(session: TableSession, name: Name) {
  const { view, hosting } = standingAt(session);
  const online = session.online.value;
  const standing = view.options[name];
  const [asked, setAsked] = useState<{ value: TableOptions[Name] } | null>(null);
  useEffect(() => {
    if (!online || JSON.stringify(asked?.value) === JSON.stringify(standing)) setAsked(null);
  }, [asked, standing, online]);
  const onChange = (value: TableOptions[Name]) => {
    setAsked({ value });
    session.send({ type: "options", [name]: value }, (refusal) => {
      setAsked(null);
      toast(t.peek().refusals[refusal], "problem");
    });
  };
  return { value: asked ? asked.value : standing, onChange, disabled: !hosting || !online };
}

type SharedChoiceProps<Name extends keyof TableOptions> = { session: TableSession; option: Name } & Omit<
  RadioGroupProps<TableOptions[Name]>,
  "value" | "onChange"
>;

export function SharedChoice<Name extends keyof TableOptions>({
  session,
  option,
  ...group
}: SharedChoiceProps<Name>) {
  return <RadioGroup {...group} {...useOption(session, option)} />;
}
