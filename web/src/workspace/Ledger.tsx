import { Button, Text } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { download, mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { LedgerEntryType } from "../api/generated/graphql";
import { money, time } from "../api/session";
import { t } from "../lib/language";
import { toMicros } from "../lib/money";
import { audited } from "../ui/actions";
import { amount, optional } from "../ui/fields";
import { FilterBar, useFilters } from "../ui/filters";
import { labelOf, type Labels, words } from "../ui/labels";
import { FinePrint, Noted, Section } from "../ui/layout";
import { Failure } from "../ui/states";
import { PagedTable } from "../ui/tables";
import { type InWorkspace, nameOf, useGroupNames, useKeyNames, type Workspace } from "./workspace";

const List = graphql(`
  query Ledger($id: ID!, $filter: LedgerFilter, $after: String) {
    customer(id: $id) {
      ledger(filter: $filter, after: $after) {
        nodes {
          type
          amount
          ref
          grantId
          cashBalanceAfter
          createdAt
          repair
          keyId
          groupId
          description
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const Reverse = graphql(`
  mutation ChargeReverse($input: ChargeReverseInput!) {
    result: chargeReverse(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const entryTypes: Labels<LedgerEntryType> = {
  CHARGE: t("Charge", "扣费"),
  WAIVER: t("Waived", "免单"),
  REVERSAL: t("Reversal", "冲正"),
  RECHARGE: t("Top-up", "充值"),
  GRANT: t("Grant", "赠送"),
  ADJUSTMENT: t("Adjustment", "调账"),
  REFUND: t("Refund", "退款"),
  SUBSCRIPTION: t("Subscription", "订阅"),
  TRANSFER_IN: t("Transfer in", "转入"),
  TRANSFER_OUT: t("Transfer out", "转出"),
};

const reverseCharge = ({ id, name }: Workspace, ref: string) =>
  audited({
    label: t("Reverse", "冲正"),
    subject: `${name} · ${ref}`,
    explain: t("The charge goes back to where its money came from.", "扣费将按原路退回。"),
    fields: {
      amount: optional(
        amount(words.amount, {
          hint: t("Blank gives back all that is left of the charge.", "留空则退回该笔扣费的全部剩余金额。"),
        }),
      ),
    },
    run: (values, idempotencyKey) => mutate(Reverse, { customerId: id, ref, idempotencyKey, ...values }),
  });

export function Ledger({ workspace }: InWorkspace) {
  const keyNames = useKeyNames(workspace.id);
  const groupNames = useGroupNames(workspace.id);
  const filters = useFilters();
  const period = filters.period();
  const type = filters.choice("type", words.kind, entryTypes);
  const key = filters.choice("key", words.key, keyNames);
  const group = filters.choice("group", words.group, groupNames);
  const ref = filters.text("ref", words.ref);
  const { from, to } = period;

  const exporting = useMutation({
    mutationFn: () => {
      const wanted = {
        customer_id: workspace.id,
        from,
        to,
        type: type.value?.toLowerCase(),
        key_id: key.value,
        group_id: group.value,
        ref: ref.value,
      };
      const query = new URLSearchParams(
        Object.entries(wanted).flatMap(([name, value]) => (value ? [[name, value]] : [])),
      );
      return download(`/exports/ledger.csv?${query}`, `ledger-${workspace.id}-${from}-${to}.csv`);
    },
  });

  return (
    <Section
      title={t("Entries", "流水明细")}
      aside={
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          loading={exporting.isPending}
          onClick={() => exporting.mutate()}
        >
          {t("Export CSV", "导出 CSV")}
        </Button>
      }
    >
      {exporting.error && <Failure error={exporting.error} />}
      <FilterBar filters={[period, type, key, group, ref]} />
      <PagedTable
        query={List}
        select={(result) => result.customer?.ledger}
        empty={t("No entries match.", "没有符合条件的流水。")}
        variables={{
          id: workspace.id,
          filter: {
            from,
            to,
            types: type.value && [type.value],
            keyId: key.value,
            groupId: group.value,
            refs: ref.value ? [ref.value] : undefined,
          },
        }}
        columns={[
          [words.time, (entry) => time(entry.createdAt), "whole"],
          [
            words.kind,
            (entry) => (entry.repair ? t("Balance repair", "余额修复") : labelOf(entryTypes, entry.type)),
            "whole",
          ],
          [t("Description", "说明"), (entry) => <Noted note={entry.ref}>{entry.description}</Noted>],
          [
            words.key,
            (entry) =>
              (entry.keyId || entry.groupId) && (
                <Noted note={nameOf(groupNames, entry.groupId)}>{nameOf(keyNames, entry.keyId)}</Noted>
              ),
          ],
          [
            words.amount,
            (entry) => (
              <Noted note={entry.grantId && t("Grant balance", "赠送余额")}>
                <Text span inherit c={toMicros(entry.amount) > 0n ? "green.9" : undefined}>
                  <FinePrint>{money(entry.amount)}</FinePrint>
                </Text>
              </Noted>
            ),
            "figure",
          ],
          [t("Cash after", "现金结余"), (entry) => money(entry.cashBalanceAfter), "figure"],
        ]}
        actions={
          workspace.operates
            ? (entry) => [entry.type === "CHARGE" && !!entry.ref && reverseCharge(workspace, entry.ref)]
            : undefined
        }
      />
    </Section>
  );
}
