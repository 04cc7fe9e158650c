import { Anchor } from "@mantine/core";
import { useState } from "react";
import { mutate, useAll } from "../api/client";
import { graphql } from "../api/generated";
import type { GroupRole } from "../api/generated/graphql";
import { session } from "../api/session";
import { locale, t } from "../lib/language";
import { action, audited } from "../ui/actions";
import { choice, count, optional, text } from "../ui/fields";
import { Enabled, labelOf, type Labels, words } from "../ui/labels";
import { Section } from "../ui/layout";
import { Loaded } from "../ui/states";
import { ListTable, PagedTable } from "../ui/tables";
import type { InWorkspace } from "./workspace";

const List = graphql(`
  query Groups($id: ID!, $after: String) {
    customer(id: $id) {
      groups(after: $after) {
        nodes {
          id
          name
          enabled
          rpm
          tpm
          rateLimits {
            rpm
            tpm
          }
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const ListMembers = graphql(`
  query GroupMembers($id: ID!, $after: String) {
    group(id: $id) {
      members(first: 100, after: $after) {
        nodes {
          userId
          role
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const Create = graphql(`
  mutation GroupCreate($input: GroupCreateInput!) {
    result: groupCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Update = graphql(`
  mutation GroupUpdate($input: GroupUpdateInput!) {
    result: groupUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const SetLimits = graphql(`
  mutation GroupSetLimits($input: GroupSetLimitsInput!) {
    result: groupSetLimits(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const SetMember = graphql(`
  mutation GroupMemberSet($input: GroupMemberSetInput!) {
    result: groupMemberSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const RemoveMember = graphql(`
  mutation GroupMemberRemove($input: GroupMemberRemoveInput!) {
    result: groupMemberRemove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

export const groupRoles: Labels<GroupRole> = { MEMBER: t("Member", "成员"), ADMIN: t("Admin", "管理员") };
export const memberWords = {
  add: t("Add member", "添加成员"),
  change: t("Change role", "更改角色"),
  none: t("No members.", "暂无成员。"),
  remove: t("Remove", "移除"),
  role: t("Role", "角色"),
};
export const rateWords = { rpm: t("Requests a minute", "每分钟请求数"), tpm: t("Tokens a minute", "每分钟 Token 数") };

export function Groups({ workspace }: InWorkspace) {
  const [opened, setOpened] = useState<{ id: string; name: string }>();
  const create = action({
    label: t("Create group", "创建分组"),
    fields: { name: text(words.name) },
    run: (values) => mutate(Create, { customerId: workspace.id, ...values }),
  });
  return (
    <>
      <Section
        title={t("Groups", "分组")}
        hint={t("Choose a group to see its members.", "选择分组可查看其成员。")}
        actions={[workspace.manages && create]}
      >
        <PagedTable
          query={List}
          variables={{ id: workspace.id }}
          select={(result) => result.customer?.groups}
          empty={t("No groups.", "暂无分组。")}
          columns={[
            [
              words.name,
              (group) => (
                <Anchor
                  component="button"
                  inherit
                  aria-expanded={opened?.id === group.id}
                  onClick={() => setOpened(group)}
                >
                  {group.name}
                </Anchor>
              ),
            ],
            [words.status, (group) => <Enabled on={group.enabled} />],
            [rateWords.rpm, (group) => group.rateLimits.rpm.toLocaleString(locale), "figure"],
            [rateWords.tpm, (group) => group.rateLimits.tpm.toLocaleString(locale), "figure"],
          ]}
          actions={({ id: groupId, name, enabled, rpm, tpm }) => [
            workspace.manages &&
              action({
                label: t("Rename", "重命名"),
                fields: { name: text(words.name, { initial: name }) },
                run: (values) => mutate(Update, { groupId, ...values }),
              }),
            workspace.manages &&
              action({
                label: enabled ? words.disable : words.enable,
                subject: name,
                run: () => mutate(Update, { groupId, enabled: !enabled }),
              }),
            workspace.operates &&
              audited({
                label: t("Set rate limits", "设置限流"),
                subject: name,
                explain: t("A blank limit follows the tier.", "留空则使用等级的默认值。"),
                fields: {
                  rpm: optional(count(rateWords.rpm, { initial: rpm })),
                  tpm: optional(count(rateWords.tpm, { initial: tpm })),
                },
                run: (values) => mutate(SetLimits, { groupId, ...values }),
              }),
          ]}
        />
      </Section>
      {opened && <GroupMembers key={opened.id} workspace={workspace} groupId={opened.id} name={opened.name} />}
    </>
  );
}

function GroupMembers({ workspace, groupId, name }: InWorkspace & { groupId: string; name: string }) {
  // All of them, because the viewer's own role may be on any page.
  const members = useAll(ListMembers, { id: groupId }, (result) => result.group?.members);
  const own = workspace.uses ? members.data?.find((member) => member.userId === session().userId) : undefined;
  const manages = workspace.manages || own?.role === "ADMIN";
  const role = (initial?: GroupRole) => choice<GroupRole>(memberWords.role, groupRoles, { initial });
  const add = action({
    label: memberWords.add,
    subject: name,
    fields: { userId: text(words.userId, { hint: t("A member of the workspace.", "须为工作区成员。") }), role: role() },
    run: (values) => mutate(SetMember, { groupId, ...values }),
  });
  return (
    <Section title={t(`Members of ${name}`, `${name} 的成员`)} actions={[manages && add]}>
      <Loaded query={members}>
        {(rows) => (
          <ListTable
            rows={rows}
            empty={memberWords.none}
            columns={[
              [words.userId, (member) => member.userId],
              [memberWords.role, (member) => labelOf(groupRoles, member.role)],
            ]}
            actions={({ userId, role: held }) => [
              manages &&
                action({
                  label: memberWords.change,
                  subject: userId,
                  fields: { role: role(held) },
                  run: (values) => mutate(SetMember, { groupId, userId, ...values }),
                }),
              (manages || userId === own?.userId) &&
                action({
                  label: memberWords.remove,
                  danger: true,
                  subject: `${name} · ${userId}`,
                  run: () => mutate(RemoveMember, { groupId, userId }),
                }),
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
