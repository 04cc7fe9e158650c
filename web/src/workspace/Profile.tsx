import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import { money, session, time } from "../api/session";
import { locale, t } from "../lib/language";
import { action, audited } from "../ui/actions";
import { amount, optional, text } from "../ui/fields";
import { kinds, labelOf, tiers, words } from "../ui/labels";
import { Facts, Section } from "../ui/layout";
import { rateWords } from "./Groups";
import type { InWorkspace, Workspace } from "./workspace";

const Rename = graphql(`
  mutation CustomerRename($input: CustomerRenameInput!) {
    result: customerRename(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const SetThreshold = graphql(`
  mutation SetThreshold($input: WalletSetLowBalanceThresholdInput!) {
    result: walletSetLowBalanceThreshold(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Transfer = graphql(`
  mutation WalletTransfer($input: WalletTransferInput!) {
    result: walletTransfer(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const threshold = t("Low-balance threshold", "低余额提醒阈值");

export const transferWallet = ({ id, name, area }: Workspace) =>
  audited({
    label: t("Move all money", "转出全部余额"),
    danger: true,
    subject: name,
    explain: t(
      "All cash and every unexpired grant go to the other wallet.",
      "全部现金和未过期的赠送额度将转入另一个钱包。",
    ),
    fields: {
      toCustomerId: text(t("ID of the receiving workspace", "接收方工作区 ID"), {
        hint: area === "portal" ? t("You must own it too.", "你也必须是它的所有者。") : undefined,
      }),
    },
    run: (values, idempotencyKey) => mutate(Transfer, { fromCustomerId: id, idempotencyKey, ...values }),
  });

export function Profile({ workspace }: InWorkspace) {
  const { id: customerId, wallet, rateLimits } = workspace;
  const actions = [
    action({
      label: t("Set low-balance threshold", "设置低余额提醒"),
      explain: t(
        "Your platform is told each time that what is available falls below it.",
        "每当可用额度低于此值，都会通知所在平台。",
      ),
      fields: {
        threshold: optional(
          amount(threshold, {
            initial: wallet.lowBalanceThreshold,
            hint: t("Blank turns it off.", "留空则关闭提醒。"),
          }),
        ),
      },
      run: (values) => mutate(SetThreshold, { customerId, ...values }),
    }),
    action({
      label: t("Rename", "重命名"),
      fields: { name: text(words.name, { initial: workspace.name }) },
      run: (values) => mutate(Rename, { customerId, ...values }),
    }),
  ];
  return (
    <Section title={t("Details", "基本信息")} actions={workspace.manages ? actions : []}>
      <Facts
        facts={[
          ["ID", customerId],
          [words.name, workspace.name],
          [words.kind, labelOf(kinds, workspace.kind)],
          [words.tier, labelOf(tiers, workspace.tier)],
          [rateWords.rpm, rateLimits.rpm.toLocaleString(locale)],
          [rateWords.tpm, rateLimits.tpm.toLocaleString(locale)],
          [t("Throttled", "限速"), workspace.throttled && t("Rate limits are halved", "限流值已减半")],
          [t("Grace until", "宽限期截止"), time(wallet.graceUntil)],
          [threshold, money(wallet.lowBalanceThreshold) || t("Off", "未开启")],
          [words.created, time(workspace.createdAt)],
          [t("Time zone", "时区"), session().timeZone],
        ]}
      />
    </Section>
  );
}
