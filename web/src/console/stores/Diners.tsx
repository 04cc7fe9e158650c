import { mutate } from "../../api/client";
import { graphql } from "../../api/generated";
import type { StoreFragment } from "../../api/generated/graphql";
import { can, time } from "../../api/session";
import { t } from "../../lib/language";
import { wallClock } from "../../lib/time";
import { fold, InputError } from "../../lib/typed";
import { action, audited } from "../../ui/actions";
import { amount, optional, parsed, rows, text } from "../../ui/fields";
import { FilterBar, useFilters } from "../../ui/filters";
import { words } from "../../ui/labels";
import { Facts, Section } from "../../ui/layout";
import { PagedTable } from "../../ui/tables";
import { customerCell } from "../customerLinks";
import type { InStore } from "./store";

const List = graphql(`
  query Diners($id: ID!, $search: String, $department: String, $includeEnded: Boolean!, $after: String) {
    store(id: $id) {
      diners(search: $search, department: $department, includeEnded: $includeEnded, after: $after) {
        nodes {
          id
          dinerNo
          customerId
          department
          createdAt
          endedAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const Save = graphql(`
  mutation DinerSet($input: DinerSetInput!) {
    result: dinerSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Enrol = graphql(`
  mutation DinerEnrol($input: DinerEnrolInput!) {
    result: dinerEnrol(input: $input) {
      enrolled
      updated
      userErrors {
        ...Refusal
      }
    }
  }
`);
const End = graphql(`
  mutation DinerEnd($input: DinerEndInput!) {
    result: dinerEnd(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const IssueSubsidy = graphql(`
  mutation SubsidyIssue($input: SubsidyIssueInput!) {
    result: subsidyIssue(input: $input) {
      issued
      alreadyIssued
      mismatched
      skipped
      userErrors {
        ...Refusal
      }
    }
  }
`);

function parseMonth(typed: string) {
  const [, year, month] = /^(\d{4})\s*[-/.年]\s*(0?[1-9]|1[0-2])\s*月?$/.exec(fold(typed)) ?? [];
  if (!year || !month) throw new InputError(t("Write a month as YYYY-MM.", "月份请写作 YYYY-MM。"));
  return `${year}-${month.padStart(2, "0")}`;
}

const addDiner = (storeId: string) =>
  action({
    label: t("Add diner", "添加人员"),
    fields: {
      dinerNo: text(words.dinerNo),
      customerId: text(words.customerId, { hint: t("The customer who pays.", "由此客户付款。") }),
      department: optional(text(words.department)),
    },
    run: (values) => mutate(Save, { storeId, ...values }),
  });

const enrol = (storeId: string) =>
  action({
    label: t("Enrol many", "批量导入"),
    confirm: true,
    explain: t(
      "Up to 1,000 at once, all or nothing. Their customers must exist.",
      "每次最多 1000 人，全部成功或全部不生效。对应的客户须已存在。",
    ),
    fields: {
      diners: rows(
        t("Diners", "就餐人员"),
        {
          least: 2,
          most: 3,
          hint: t(
            "One a line: diner number, customer ID, department. You can paste from a spreadsheet.",
            "每行一人：就餐编号、客户 ID、部门。可从表格直接粘贴。",
          ),
        },
        ([dinerNo = "", customerId = "", department]) => ({ dinerNo, customerId, department: department || null }),
      ),
    },
    run: (values) => mutate(Enrol, { storeId, ...values }),
    outcome: ({ enrolled, updated }) => (
      <Facts
        facts={[
          [t("Newly enrolled", "新增"), String(enrolled)],
          [t("Changed department", "更新部门"), String(updated)],
        ]}
      />
    ),
  });

const issueSubsidy = (store: StoreFragment) =>
  audited({
    label: t("Issue subsidy", "发放补贴"),
    subject: store.name,
    explain: t(
      "It can be spent during its month. Sending it again reaches only those who have not had it.",
      "补贴仅在当月有效。重复提交只会发给尚未领取的人。",
    ),
    reasonHint: t("The diners see it too.", "就餐人员也能看到。"),
    fields: {
      amount: amount(t("Amount for each diner", "每人金额")),
      month: parsed(
        text(t("Month", "月份"), { initial: wallClock(Date.now(), store.timeZone).slice(0, 7) }),
        parseMonth,
        String,
      ),
      department: optional(text(words.department, { hint: t("Blank means the whole store.", "留空则发给整个门店。") })),
      batch: optional(
        text(t("Batch", "批次"), {
          hint: t("Name one to give a further subsidy in the same month.", "同月再次发放时请填写批次名。"),
        }),
      ),
    },
    run: (values) => mutate(IssueSubsidy, { storeId: store.id, ...values }),
    outcome: (result) => (
      <Facts
        facts={[
          [t("Got it now", "本次发放"), String(result.issued)],
          [t("Had it before", "此前已发放"), String(result.alreadyIssued)],
          [t("Of those, with another amount", "其中金额不同"), String(result.mismatched)],
          [t("Skipped as closed", "已注销而跳过"), String(result.skipped)],
        ]}
      />
    ),
  });

export function Diners({ store }: InStore) {
  const filters = useFilters();
  const search = filters.text("search", t("Number or customer ID", "编号或客户 ID"));
  const department = filters.text("department", words.department);
  const ended = filters.tick("ended", t("Show ended", "显示已停用"));
  return (
    <Section
      title={t("Who eats here", "人员名单")}
      actions={[
        can("CONFIG") && addDiner(store.id),
        can("CONFIG") && enrol(store.id),
        can("WALLET") && issueSubsidy(store),
      ]}
    >
      <FilterBar filters={[search, department, ended]} />
      <PagedTable
        query={List}
        variables={{ id: store.id, search: search.value, department: department.value, includeEnded: ended.value }}
        select={(result) => result.store?.diners}
        empty={t("No diners match.", "没有符合条件的人员。")}
        columns={[
          [words.dinerNo, (diner) => diner.dinerNo],
          [words.customer, customerCell],
          [words.department, (diner) => diner.department],
          [t("Held", "持有时间"), (diner) => `${time(diner.createdAt)} → ${time(diner.endedAt) || t("now", "至今")}`],
        ]}
        actions={({ id, dinerNo, customerId, department, endedAt }) =>
          can("CONFIG") && !endedAt
            ? [
                action({
                  label: words.edit,
                  subject: dinerNo,
                  fields: { department: optional(text(words.department, { initial: department })) },
                  run: (values) => mutate(Save, { storeId: store.id, dinerNo, customerId, ...values }),
                }),
                action({
                  label: t("End", "停用"),
                  danger: true,
                  subject: `${dinerNo} · ${customerId}`,
                  explain: t("The number may then go to someone else.", "停用后该编号可分配给他人。"),
                  run: () => mutate(End, { id }),
                }),
              ]
            : []
        }
      />
    </Section>
  );
}
