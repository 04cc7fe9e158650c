import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { StaffScope } from "../api/generated/graphql";
import { can, time } from "../api/session";
import { t } from "../lib/language";
import { action } from "../ui/actions";
import { text, tick, ticks } from "../ui/fields";
import { Enabled, type Labels, listOf, words } from "../ui/labels";
import { Section } from "../ui/layout";
import { PagedTable } from "../ui/tables";

const List = graphql(`
  query Staff($after: String) {
    staff(after: $after) {
      nodes {
        userId
        scopes
        active
        updatedAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`);
const Save = graphql(`
  mutation StaffSet($input: StaffSetInput!) {
    result: staffSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const scopes: Labels<StaffScope> = {
  READ: t("READ: see every customer, ledger and log", "READ：查看所有客户、流水和日志"),
  WALLET: t("WALLET: change customers and wallets", "WALLET：修改客户和钱包"),
  CONFIG: t("CONFIG: change how the platform is set up", "CONFIG：修改平台配置"),
  PAYOUT: t("PAYOUT: confirm transfers and send money out", "PAYOUT：确认转账和对外付款"),
  STAFF: t("STAFF: manage staff", "STAFF：管理员工"),
};
const scopesHeading = t("Scopes", "权限");

const staffFields = (held: StaffScope[], active: boolean) => ({
  scopes: ticks(scopesHeading, scopes, {
    initial: held,
    locked: (Object.keys(scopes) as StaffScope[]).filter((scope) => !can(scope) && !held.includes(scope)),
    hint: t(
      "None implies another. You can give only those that you hold.",
      "各项权限互不包含。你只能授予自己拥有的权限。",
    ),
  }),
  active: tick(t("Active", "在职"), { initial: active }),
});

export function Staff() {
  const add = action({
    label: t("Add staff", "添加员工"),
    confirm: true,
    fields: { userId: text(words.userId), ...staffFields([], true) },
    run: (values) => mutate(Save, values),
  });
  return (
    <Section title={t("People and their scopes", "员工及其权限")} actions={[can("STAFF") && add]}>
      <PagedTable
        query={List}
        variables={{}}
        select={(result) => result.staff}
        empty={t("No staff.", "暂无员工。")}
        columns={[
          [words.userId, (person) => person.userId],
          [scopesHeading, (person) => listOf(person.scopes)],
          [words.status, (person) => <Enabled on={person.active} />],
          [t("Changed", "更新时间"), (person) => time(person.updatedAt), "whole"],
        ]}
        actions={({ userId, scopes, active }) => [
          can("STAFF") &&
            action({
              label: words.edit,
              subject: userId,
              confirm: true,
              fields: staffFields(scopes, active),
              run: (values) => mutate(Save, { userId, ...values }),
            }),
        ]}
      />
    </Section>
  );
}
