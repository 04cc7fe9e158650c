import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import { money } from "../api/session";
import { t } from "../lib/language";
import { audited } from "../ui/actions";
import { tick } from "../ui/fields";
import { Section } from "../ui/layout";
import { Profile, transferWallet } from "../workspace/Profile";
import type { InWorkspace } from "../workspace/workspace";

const Deregister = graphql(`
  mutation CustomerDeregister($input: CustomerDeregisterInput!) {
    result: customerDeregister(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

export function Settings({ workspace }: InWorkspace) {
  const cash = money(workspace.wallet.cashBalance);
  const close = audited({
    label: t("Close workspace", "注销工作区"),
    danger: true,
    subject: workspace.name,
    explain: t(
      "This is final. Keys stop working, and grants are lost.",
      "此操作无法撤销。密钥将失效，赠送额度将作废。",
    ),
    fields: { forfeitCash: tick(t(`Give up the cash that is left (${cash})`, `放弃剩余现金（${cash}）`)) },
    run: (values) => mutate(Deregister, { customerId: workspace.id, ...values }),
  });
  return (
    <>
      <Profile workspace={workspace} />
      {workspace.owns && (
        <Section
          title={t("Leaving", "停止使用")}
          hint={t("Move the money or ask for a refund before you close.", "注销前请先转出余额或申请退款。")}
          actions={[transferWallet(workspace), close]}
        />
      )}
    </>
  );
}
