import { Alert, Anchor, Button, Code, CopyButton, Group, Paper, Stack, Tabs, Text, Title } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { t } from "../lib/language";
import { Actions, type Offered } from "./actions";

export function Heading({ title, badge, actions = [] }: { title: string; badge?: ReactNode; actions?: Offered }) {
  return (
    <Group justify="space-between" wrap="nowrap" align="start">
      <title>{`${title} · Tollgate`}</title>
      <Group gap="2px 12px" flex={1} mih={36}>
        <Title order={1} size="h3">
          {title}
        </Title>
        {badge}
      </Group>
      <Actions actions={actions} />
    </Group>
  );
}

export function Section({
  title,
  hint,
  actions = [],
  aside,
  children,
}: {
  title: string;
  hint?: string;
  actions?: Offered;
  aside?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <Paper component="section" aria-label={title} withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <div>
            <Title order={2} size="h5">
              {title}
            </Title>
            {hint && (
              <Text size="sm" c="dimmed">
                {hint}
              </Text>
            )}
          </div>
          {aside}
          <Actions actions={actions} />
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}

/** Sets an amount's digits below the cent in smaller type. Anything else is drawn as it is. */
export function FinePrint({ children }: { children: ReactNode }) {
  const parts = typeof children === "string" && /^(.*\.\d\d)(\d{4})$/.exec(children);
  if (!parts) return children;
  return (
    <span>
      {parts[1]}
      <span className="fine">{parts[2]}</span>
    </span>
  );
}

export function Figures({ figures }: { figures: { label: string; value: string; note?: string }[] }) {
  return (
    <div className="figures">
      {figures.map(({ label, value, note }) => (
        <Paper key={label} role="group" aria-label={label} withBorder p="md">
          <Text size="sm" c="dimmed">
            {label}
          </Text>
          <div className="figure">
            <FinePrint>{value}</FinePrint>
          </div>
          {note && (
            <Text size="xs" c="dimmed">
              {note}
            </Text>
          )}
        </Paper>
      ))}
    </div>
  );
}

/** Named values. Those that are empty are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => !!value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

/** A cell of two lines, the second of which is smaller. */
export const Noted = ({ note, children }: { note: ReactNode; children: ReactNode }) => (
  <div>
    {children}
    {note && (
      <Text component="div" size="xs" c="dimmed">
        {note}
      </Text>
    )}
  </div>
);

export const PageLink = ({ to, children }: { to: string; children: ReactNode }) => (
  <Anchor component={Link} href={to} inherit>
    {children}
  </Anchor>
);

export function Copyable({ text }: { text: string }) {
  return (
    <Group gap="xs" wrap="nowrap">
      <Code fz="sm" className="copyable">
        {text}
      </Code>
      <CopyButton value={text}>
        {({ copied, copy }) => (
          <Button size="compact-xs" variant="light" miw="max-content" onClick={copy}>
            {copied ? t("Copied", "已复制") : t("Copy", "复制")}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}

export const shownOnce = (secret: string | null | undefined) =>
  secret && (
    <>
      <Alert color="orange">
        {t("Copy this secret now. It is never shown again.", "请立即复制此密钥，关闭后将无法再次查看。")}
      </Alert>
      <Copyable text={secret} />
    </>
  );

/** Tabs whose choice is in the address, so that it can be linked to. */
export function LinkedTabs({ tabs }: { tabs: (false | { id: string; label: string; content: ReactNode })[] }) {
  const [parameters, setParameters] = useSearchParams();
  const shown = tabs.filter((tab) => !!tab);
  const current = shown.find((tab) => tab.id === parameters.get("tab")) ?? shown[0];
  return (
    <Tabs value={current?.id} onChange={(tab) => tab && setParameters({ tab })} keepMounted={false}>
      <Tabs.List mb="md">
        {shown.map(({ id, label }) => (
          <Tabs.Tab key={id} value={id}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {shown.map(({ id, content }) => (
        <Tabs.Panel key={id} value={id}>
          <Stack>{content}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
