import { Progress, Stack, Text } from "@mantine/core";
import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { KeyRowFragment, QuotaPeriod } from "../api/generated/graphql";
import { money, time } from "../api/session";
import { t } from "../lib/language";
import { percent } from "../lib/money";
import { fold } from "../lib/typed";
import { action } from "../ui/actions";
import { amount, choice, list, moment, optional, text } from "../ui/fields";
import { labelOf, type Labels, listOf, Status, switches, words } from "../ui/labels";
import { FinePrint, Noted, Section, shownOnce } from "../ui/layout";
import { PagedTable } from "../ui/tables";
import { type InWorkspace, nameOf, useGroupNames } from "./workspace";

graphql(`
  fragment KeyRow on ApiKey {
    id
    name
    prefix
    userId
    groupId
    enabled
    expiresAt
    allowedIps
    quotas {
      day
      week
      month
      total
    }
    spend {
      period
      spent
      quota
      usedUp
      resetsAt
    }
  }
`);

const List = graphql(`
  query Keys($id: ID!, $after: String) {
    customer(id: $id) {
      apiKeys(after: $after) {
        nodes {
          ...KeyRow
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const Create = graphql(`
  mutation ApiKeyCreate($input: ApiKeyCreateInput!) {
    result: apiKeyCreate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Update = graphql(`
  mutation ApiKeyUpdate($input: ApiKeyUpdateInput!) {
    result: apiKeyUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Delete = graphql(`
  mutation ApiKeyDelete($input: ApiKeyDeleteInput!) {
    result: apiKeyDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const periods: Labels<QuotaPeriod> = {
  DAY: t("Today", "今日"),
  WEEK: t("This week", "本周"),
  MONTH: t("This month", "本月"),
  TOTAL: t("In all", "累计"),
};
const statuses = { ...switches, EXPIRED: t("Expired", "已过期") };
const allowlist = t("Allowed addresses", "IP 白名单");

const statusOf = (key: KeyRowFragment) =>
  !key.enabled ? "DISABLED" : key.expiresAt && Date.parse(key.expiresAt) <= Date.now() ? "EXPIRED" : "ENABLED";

function limitFields(key?: KeyRowFragment) {
  const quota = (label: string, initial?: string | null, hint?: string) =>
    optional(amount(label, { initial, hint, allow: "zero" }));
  return {
    day: quota(
      t("Daily quota", "每日限额"),
      key?.quotas.day,
      t("A blank quota is unlimited, and 0 allows nothing.", "限额留空表示不限，0 表示禁止消费。"),
    ),
    week: quota(t("Weekly quota", "每周限额"), key?.quotas.week),
    month: quota(t("Monthly quota", "每月限额"), key?.quotas.month),
    total: quota(t("Total quota", "总限额"), key?.quotas.total),
    allowedIps: {
      ...list(allowlist, {
        initial: key?.allowedIps,
        hint: t("Up to 20 addresses or CIDR ranges. Blank allows all.", "最多 20 个地址或 CIDR 网段，留空则不限制。"),
      }),
      parse: (entries: string[]) => entries.flatMap((entry) => fold(entry).split(/\s+/)),
    },
    expiresAt: optional(
      moment(words.expires, { initial: key?.expiresAt, hint: t("Blank means never.", "留空则永不过期。") }),
    ),
  };
}

const createKey = (customerId: string, groupNames: Record<string, string>) =>
  action({
    label: t("Create key", "创建密钥"),
    fields: {
      name: text(words.name),
      groupId: optional(choice(words.group, { "": t("None", "无"), ...groupNames }, { initial: "" })),
      ...limitFields(),
    },
    run: ({ day, week, month, total, ...values }) =>
      mutate(Create, { customerId, quotas: { day, week, month, total }, ...values }),
    outcome: ({ secret }) => shownOnce(secret),
  });

const keyActions = (key: KeyRowFragment) => [
  action({
    label: words.edit,
    subject: `${key.prefix}…`,
    fields: { name: text(words.name, { initial: key.name }), ...limitFields(key) },
    run: ({ day, week, month, total, ...values }) =>
      mutate(Update, { id: key.id, quotas: { day, week, month, total }, ...values }),
  }),
  action({
    label: key.enabled ? words.disable : words.enable,
    subject: key.name,
    run: () => mutate(Update, { id: key.id, enabled: !key.enabled }),
  }),
  action({
    label: words.delete,
    danger: true,
    subject: key.name,
    explain: t("The key stops working for good. Its ledger entries stay.", "密钥将永久失效，其流水记录会保留。"),
    run: () => mutate(Delete, { id: key.id }),
  }),
];

function QuotaBars({ spend }: Pick<KeyRowFragment, "spend">) {
  return (
    <Stack gap={6} miw={190}>
      {spend
        .filter(({ quota, period }) => quota || period === "MONTH")
        .map(({ period, spent, quota, usedUp, resetsAt }) => (
          <div key={period}>
            <Text size="xs">
              {labelOf(periods, period)} <FinePrint>{money(spent)}</FinePrint> / {money(quota) || words.unlimited}
            </Text>
            {quota && (
              <Progress
                size="sm"
                value={percent(spent, quota)}
                color={usedUp ? "red" : undefined}
                aria-label={labelOf(periods, period)}
              />
            )}
            {usedUp && (
              <Text size="xs" c="red.9">
                {resetsAt
                  ? t(`Used up until ${time(resetsAt)}`, `已用完，${time(resetsAt)} 重置`)
                  : t("Used up", "已用完")}
              </Text>
            )}
          </div>
        ))}
    </Stack>
  );
}

export function Keys({ workspace }: InWorkspace) {
  const groupNames = useGroupNames(workspace.id);
  return (
    <Section
      title={t("Keys and quotas", "密钥与限额")}
      actions={[workspace.uses && createKey(workspace.id, groupNames)]}
    >
      <PagedTable
        query={List}
        variables={{ id: workspace.id }}
        select={(result) => result.customer?.apiKeys}
        empty={t("No keys yet.", "还没有密钥。")}
        columns={[
          [words.name, (key) => <Noted note={`${key.prefix}…`}>{key.name}</Noted>],
          [t("Holder", "持有人"), (key) => <Noted note={nameOf(groupNames, key.groupId)}>{key.userId}</Noted>],
          [
            words.status,
            (key) => (
              <Noted note={key.expiresAt && `${words.expires} ${time(key.expiresAt)}`}>
                <Status labels={statuses} value={statusOf(key)} />
              </Noted>
            ),
          ],
          [t("Spend", "消费"), (key) => <QuotaBars spend={key.spend} />],
          [allowlist, (key) => listOf(key.allowedIps) || t("Any", "不限")],
        ]}
        actions={workspace.uses ? keyActions : undefined}
      />
    </Section>
  );
}
