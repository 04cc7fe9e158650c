import { ActionIcon, Button, Group, Menu } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { createContext, type ReactNode, useContext } from "react";
import { t } from "../lib/language";
import { type Field, reason } from "./fields";

type Fields<Values> = { [Name in keyof Values]: Field<Values[Name]> };

/** Something that a person can do, which FormDialog carries out. */
export interface Action<Values = Record<string, unknown>, Result = unknown> {
  label: string;
  /** What it acts on, shown through every step. */
  subject?: string;
  explain?: ReactNode;
  danger?: boolean;
  /** Repeats the values for confirmation before they are sent. */
  confirm?: boolean;
  /** Leaves out the "done" notice, where the work goes on elsewhere. */
  silent?: boolean;
  fields?: Fields<Values>;
  run(values: Values, idempotencyKey: string): Promise<Result>;
  /** What stays on screen afterwards, such as a secret. Without it the dialog closes. */
  outcome?(result: Result): ReactNode;
}

export const action = <Values, Result>(spec: Action<Values, Result>) => spec as unknown as Action;

/** An action that asks for a reason, and then for confirmation. */
export function audited<Values, Result>(
  spec: Omit<Action<Values, Result>, "run"> & {
    reasonHint?: string;
    run(values: Values & { reason: string }, idempotencyKey: string): Promise<Result>;
  },
) {
  return { ...spec, confirm: true, fields: { ...spec.fields, reason: reason(spec.reasonHint) } } as unknown as Action;
}

/** Actions, with a falsy entry for each that the viewer may not take. */
export type Offered = (Action | false | null | undefined)[];

export const OpenAction = createContext<(action: Action) => void>(() => {
  throw new Error("an action needs a FormDialogHost above it");
});

const fitInRow = (offered: Action[]) => offered.length <= 2 && offered.map(({ label }) => label).join("").length <= 24;

/** Buttons. Where they would crowd a table's row, all but the first fold into a menu. */
export function Actions({ actions, inRow, quiet }: { actions: Offered; inRow?: boolean; quiet?: boolean }) {
  const open = useContext(OpenAction);
  const offered = actions.filter((offer) => !!offer);
  const folded = inRow && !fitInRow(offered) ? offered.splice(1) : [];
  if (offered.length === 0) return null;
  return (
    <Group gap={inRow ? 4 : "xs"} wrap={inRow ? "nowrap" : "wrap"} justify={inRow ? "end" : "start"}>
      {offered.map((offer, index) => (
        <Button
          key={offer.label}
          size={inRow ? "compact-sm" : "sm"}
          miw="max-content"
          color={offer.danger ? "red" : undefined}
          variant={inRow ? "subtle" : offer.danger ? "outline" : index === 0 && !quiet ? "filled" : "default"}
          onClick={() => open(offer)}
        >
          {offer.label}
        </Button>
      ))}
      {folded.length > 0 && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon variant="subtle" aria-label={t("More actions", "更多操作")}>
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {folded.map((offer) => (
              <Menu.Item key={offer.label} color={offer.danger ? "red" : undefined} onClick={() => open(offer)}>
                {offer.label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}
