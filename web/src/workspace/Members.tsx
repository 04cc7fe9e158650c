import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { MemberRole } from "../api/generated/graphql";
import { session, time } from "../api/session";
import { t } from "../lib/language";
import { action } from "../ui/actions";
import { choice, text } from "../ui/fields";
import { labelOf, words } from "../ui/labels";
import { Section } from "../ui/layout";
import { PagedTable } from "../ui/tables";
import { Groups, groupRoles, memberWords } from "./Groups";
import type { InWorkspace } from "./workspace";

const List = graphql(`
  query Members($id: ID!, $after: String) {
    customer(id: $id) {
      members(after: $after) {
        nodes {
          userId
          role
          createdAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const SetRole = graphql(`
  mutation MemberSet($input: MemberSetInput!) {
    result: memberSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Remove = graphql(`
  mutation MemberRemove($input: MemberRemoveInput!) {
    result: memberRemove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Convert = graphql(`
  mutation CustomerConvert($input: CustomerConvertToOrganizationInput!) {
    result: customerConvertToOrganization(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const roles = { ...groupRoles, OWNER: t("Owner", "所有者") };

export function Members({ workspace }: InWorkspace) {
  const customerId = workspace.id;
  const organization = workspace.kind === "ORGANIZATION";
  const role = (initial?: MemberRole) =>
    choice<MemberRole>(memberWords.role, workspace.owns ? roles : groupRoles, { initial });
  const add = action({
    label: memberWords.add,
    fields: {
      userId: text(words.userId, {
        hint: t("Their id on your platform. They need no registration.", "对方在平台上的 ID，无需注册。"),
      }),
      role: role(),
    },
    run: (values) => mutate(SetRole, { customerId, ...values }),
  });
  const convert = action({
    label: t("Convert to organization", "升级为组织"),
    explain: t(
      "An organization takes members and groups. This cannot be undone.",
      "组织可以添加成员和分组。此操作无法撤销。",
    ),
    fields: { name: text(words.name, { initial: workspace.name }) },
    run: (values) => mutate(Convert, { customerId, ...values }),
  });
  return (
    <>
      <Section
        title={t("Members", "成员")}
        hint={
          organization
            ? undefined
            : t("A personal workspace has one owner and no groups.", "个人工作区只有一位所有者，没有分组。")
        }
        actions={[organization ? workspace.manages && add : workspace.owns && convert]}
      >
        <PagedTable
          query={List}
          variables={{ id: customerId }}
          select={(result) => result.customer?.members}
          empty={memberWords.none}
          columns={[
            [words.userId, (member) => member.userId],
            [memberWords.role, (member) => labelOf(roles, member.role)],
            [t("Joined", "加入时间"), (member) => time(member.createdAt), "whole"],
          ]}
          actions={({ userId, role: held }) => {
            const manageable = held === "OWNER" ? workspace.owns : workspace.manages;
            const own = workspace.uses && userId === session().userId;
            return organization
              ? [
                  manageable &&
                    action({
                      label: memberWords.change,
                      subject: userId,
                      fields: { role: role(held) },
                      run: (values) => mutate(SetRole, { customerId, userId, ...values }),
                    }),
                  (manageable || own) &&
                    action({
                      label: own ? t("Leave", "退出") : memberWords.remove,
                      danger: true,
                      subject: userId,
                      explain: t(
                        "This ends access to the workspace and its groups.",
                        "将失去对此工作区及其分组的访问权限。",
                      ),
                      run: () => mutate(Remove, { customerId, userId }),
                    }),
                ]
              : [];
          }}
        />
      </Section>
      {organization && <Groups workspace={workspace} />}
    </>
  );
}
