import { mutate } from "../../api/client";
import { graphql } from "../../api/generated";
import { can, time } from "../../api/session";
import { t } from "../../lib/language";
import { action } from "../../ui/actions";
import { choice, named, text } from "../../ui/fields";
import { Status, words } from "../../ui/labels";
import { Section, shownOnce } from "../../ui/layout";
import { PagedTable } from "../../ui/tables";
import { type InStore, scenarioHeading } from "./store";

const List = graphql(`
  query Terminals($id: ID!, $after: String) {
    store(id: $id) {
      terminals(after: $after) {
        nodes {
          id
          stall
          scenario
          revokedAt
          createdAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`);
const Create = graphql(`
  mutation TerminalCreate($input: TerminalCreateInput!) {
    result: terminalCreate(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Reissue = graphql(`
  mutation TerminalReissue($input: TerminalReissueTokenInput!) {
    result: terminalReissueToken(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Revoke = graphql(`
  mutation TerminalRevoke($input: TerminalRevokeInput!) {
    result: terminalRevoke(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const statuses = { ACTIVE: t("Active", "正常"), REVOKED: t("Revoked", "已吊销") };

export function Terminals({ store }: InStore) {
  const add = action({
    label: t("Add terminal", "添加终端"),
    fields: { stall: choice(words.stall, named(store.stalls)), scenario: text(scenarioHeading, { initial: "dining" }) },
    run: (values) => mutate(Create, { storeId: store.id, ...values }),
    outcome: ({ token }) => shownOnce(token),
  });
  const explain = t("Its present token stops working at once.", "其当前令牌将立即失效。");
  return (
    <Section title={t("Tills and their tokens", "终端及其令牌")} actions={[can("CONFIG") && add]}>
      <PagedTable
        query={List}
        variables={{ id: store.id }}
        select={(result) => result.store?.terminals}
        empty={t("No terminals.", "暂无终端。")}
        columns={[
          ["ID", (terminal) => terminal.id],
          [words.stall, (terminal) => terminal.stall],
          [scenarioHeading, (terminal) => terminal.scenario],
          [words.status, (terminal) => <Status labels={statuses} value={terminal.revokedAt ? "REVOKED" : "ACTIVE"} />],
          [words.created, (terminal) => time(terminal.createdAt), "whole"],
        ]}
        actions={({ id, stall, revokedAt }) =>
          can("CONFIG")
            ? [
                action({
                  label: t("New token", "更换令牌"),
                  subject: `${stall} · ${id}`,
                  explain,
                  run: () => mutate(Reissue, { id }),
                  outcome: ({ token }) => shownOnce(token),
                }),
                !revokedAt &&
                  action({
                    label: t("Revoke", "吊销"),
                    danger: true,
                    subject: `${stall} · ${id}`,
                    explain,
                    run: () => mutate(Revoke, { id }),
                  }),
              ]
            : []
        }
      />
    </Section>
  );
}
