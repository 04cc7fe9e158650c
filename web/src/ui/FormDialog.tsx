import { Alert, Button, Group, Modal, Stack, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { ApiError, refresh } from "../api/client";
import { t } from "../lib/language";
import { InputError } from "../lib/typed";
import { type Action, OpenAction } from "./actions";
import { words } from "./labels";
import { Facts } from "./layout";
import { Failure } from "./states";

type Values = Record<string, unknown>;

// crypto.randomUUID is missing on pages that are served over plain HTTP.
const newIdempotencyKey = () => `web-${crypto.getRandomValues(new BigUint64Array(2)).join("-")}`;

/** Holds the one dialog above the pages, so that it outlives the row that opened it. */
export function FormDialogHost({ children }: { children: ReactNode }) {
  const [opened, setOpened] = useState<{ action: Action; opener: Element | null }>();
  const close = () => {
    setOpened(undefined);
    requestAnimationFrame(() => opened?.opener instanceof HTMLElement && opened.opener.focus());
  };
  return (
    <OpenAction value={(action) => setOpened({ action, opener: document.activeElement })}>
      {children}
      {opened && <FormDialog action={opened.action} close={close} />}
    </OpenAction>
  );
}

const fieldNamed = (name: string) => `[data-field="${CSS.escape(name)}"]`;

function readDrafts(action: Action, drafts: Values, form: HTMLFormElement) {
  const values: Values = {};
  const faults: Record<string, string> = {};
  for (const [name, field] of Object.entries(action.fields ?? {})) {
    try {
      // A half-typed date reads as blank, which would pass for "never".
      if (form.querySelector<HTMLInputElement>(`${fieldNamed(name)} input`)?.validity.badInput)
        throw new InputError(t("Give a whole date and time.", "请填写完整的日期和时间。"));
      values[name] = field.parse(drafts[name]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults[name] = error.message;
    }
  }
  return { values, faults };
}

/** The server counts a list's entries from 0, so this names the one that it refused. */
function pointAt(value: unknown, index?: string) {
  const entry: unknown = Array.isArray(value) && value[Number(index)];
  if (!entry) return t("Check this value.", "请检查此项。");
  if (typeof entry === "string") return t(`Check “${entry}”.`, `请检查“${entry}”。`);
  return t(`Check row ${Number(index) + 1}.`, `请检查第 ${Number(index) + 1} 行。`);
}

function FormDialog({ action, close }: { action: Action; close: () => void }) {
  const fields = Object.entries(action.fields ?? {});
  const [drafts, setDrafts] = useState<Values>(() =>
    Object.fromEntries(fields.map(([name, field]) => [name, field.initial])),
  );
  const [faults, setFaults] = useState<Record<string, string | undefined>>({});
  const [reviewed, setReviewed] = useState<Values>();
  const [failure, setFailure] = useState<Error>();
  const [sending, setSending] = useState(false);
  const [outcome, setOutcome] = useState<ReactNode>();
  const attempt = useRef({ key: newIdempotencyKey(), maybeDone: false });

  async function send(values: Values) {
    setSending(true);
    setFailure(undefined);
    try {
      const result = await action.run(values, attempt.current.key);
      const shown = action.outcome?.(result);
      if (shown) return setOutcome(shown);
      notifications.clean(); // A stack of them would reach past the header, and cover the page.
      if (!action.silent)
        notifications.show({ color: "green", message: t(`${action.label}: done`, `${action.label}：已完成`) });
      close();
    } catch (error) {
      showFailure(error as Error, values);
    } finally {
      setSending(false);
      refresh();
    }
  }

  function showFailure(error: Error, values: Values) {
    // Once an attempt may have gone through, every retry keeps its key, so that money moves only once.
    attempt.current.maybeDone ||= error instanceof ApiError && error.uncertain;
    if (!attempt.current.maybeDone) attempt.current.key = newIdempotencyKey();
    setFailure(error);
    const path = error instanceof ApiError ? error.field : [];
    const culprit = path.findLast((name) => name in drafts);
    if (!culprit) return;
    setFaults({ [culprit]: pointAt(values[culprit], path[path.lastIndexOf(culprit) + 1]) });
    flushSync(() => setReviewed(undefined));
    document.querySelector(fieldNamed(culprit))?.scrollIntoView({ block: "center" });
  }

  function submit(form: HTMLFormElement) {
    if (sending) return;
    if (reviewed) return void send(reviewed);
    const read = readDrafts(action, drafts, form);
    setFaults(read.faults);
    setFailure(undefined);
    const [faulty] = Object.keys(read.faults);
    if (faulty) form.querySelector<HTMLElement>(`${fieldNamed(faulty)} :is(input, textarea, select)`)?.focus();
    else if (action.confirm) setReviewed(read.values);
    else void send(read.values);
  }

  const inputs = fields.map(([name, field]) => (
    <div key={name} data-field={name}>
      {field.render({
        label: field.label,
        description: field.hint,
        required: field.required,
        value: drafts[name],
        error: faults[name],
        onChange: (draft) => {
          setDrafts((before) => ({ ...before, [name]: draft }));
          setFaults((before) => ({ ...before, [name]: undefined }));
        },
      })}
    </div>
  ));
  const reviewing = action.confirm && !reviewed;

  return (
    <Modal
      opened
      onClose={() => sending || close()}
      title={action.label}
      withCloseButton={false}
      closeOnClickOutside={false}
      closeOnEscape={!outcome}
      size={520}
    >
      {outcome ? (
        <Stack>
          {outcome}
          <Button autoFocus onClick={close}>
            {t("Done", "完成")}
          </Button>
        </Stack>
      ) : (
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            submit(event.currentTarget);
          }}
        >
          <Stack gap="sm">
            {action.subject && <Text fw={500}>{action.subject}</Text>}
            {action.explain && (
              <Text size="sm" c="dimmed">
                {action.explain}
              </Text>
            )}
            {reviewed ? (
              <Alert color={action.danger ? "red" : undefined} title={t("Check before you confirm", "请核对后确认")}>
                <Facts facts={fields.map(([name, field]) => [field.label, field.show(reviewed[name])])} />
              </Alert>
            ) : (
              inputs
            )}
            <Stack gap="sm" className="form-foot">
              {failure && <Failure error={failure} />}
              {/* New buttons for the second step, so that a held Enter key does not confirm. */}
              <Group key={reviewed ? "confirm" : "edit"} justify="end" gap="xs">
                <Button
                  variant="default"
                  disabled={sending}
                  autoFocus={!!reviewed}
                  onClick={reviewed ? () => setReviewed(undefined) : close}
                >
                  {reviewed ? t("Back", "返回") : words.cancel}
                </Button>
                <Button type="submit" loading={sending} color={action.danger && !reviewing ? "red" : undefined}>
                  {reviewing ? t("Review", "下一步") : t("Confirm", "确认")}
                </Button>
              </Group>
            </Stack>
          </Stack>
        </form>
      )}
    </Modal>
  );
}
