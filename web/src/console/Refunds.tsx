import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { RefundsQuery } from "../api/generated/graphql";
import { can, money, time } from "../api/session";
import { t } from "../lib/language";
import { action, audited } from "../ui/actions";
import { FilterBar, useFilters } from "../ui/filters";
import { refundStatuses, Status, words } from "../ui/labels";
import { Noted, PageLink, Section } from "../ui/layout";
import { PagedTable } from "../ui/tables";
import { customerCell } from "./customerLinks";

const List = graphql(`
  query Refunds($status: RefundStatus, $after: String) {
    refunds(status: $status, after: $after) {
      nodes {
        number
        orderNumber
        customerId
        amount
        status
        reason
        requestedBy
        detail
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`);
const Approve = graphql(`
  mutation RefundApprove($input: RefundApproveInput!) {
    result: refundApprove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Reject = graphql(`
  mutation RefundReject($input: RefundRejectInput!) {
    result: refundReject(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Settle = graphql(`
  mutation RefundSettle($input: RefundSettleInput!) {
    result: refundSettle(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

function refundActions({ number, customerId, amount, status }: RefundsQuery["refunds"]["nodes"][number]) {
  const subject = `${customerId} · ${money(amount)} · ${number}`;
  const settle = (paidOut: boolean, label: string, explain: string) =>
    can("PAYOUT") &&
    (status === "PROCESSING" || status === "UNKNOWN") &&
    audited({
      label,
      subject,
      explain,
      danger: !paidOut,
      reasonHint: t("The evidence, such as the bank's reference.", "请填写凭据，如银行流水号。"),
      run: ({ reason }) => mutate(Settle, { number, paidOut, reason }),
    });
  return [
    status === "REQUESTED" &&
      can("PAYOUT") &&
      action({
        label: t("Approve", "批准"),
        subject,
        explain: t(
          "The money leaves the wallet now, and the channel pays it out. Send a bank transfer's refund yourself, and then mark it paid.",
          "款项将立即从钱包扣除并由渠道退回。银行转账的退款需自行汇出，再标记为已退款。",
        ),
        run: () => mutate(Approve, { number }),
      }),
    status === "REQUESTED" &&
      can("WALLET", "PAYOUT") &&
      audited({
        label: t("Reject", "驳回"),
        subject,
        danger: true,
        reasonHint: t("The customer sees it.", "客户可以看到。"),
        run: ({ reason }) => mutate(Reject, { number, reason }),
      }),
    settle(true, t("Mark paid", "标记已退款"), t("Only if the payer has the money.", "仅在付款人已收到退款时使用。")),
    settle(
      false,
      t("Mark failed", "标记失败"),
      t(
        "The money returns to the wallet. Only for a bank transfer's refund.",
        "款项将退回钱包。仅适用于银行转账的退款。",
      ),
    ),
  ];
}

export function Refunds() {
  const status = useFilters().choice("status", words.status, refundStatuses);
  return (
    <Section title={t("Refund requests", "退款申请")}>
      <FilterBar filters={[status]} />
      <PagedTable
        query={List}
        variables={{ status: status.value }}
        select={(result) => result.refunds}
        changing={(refund) => refund.status === "PROCESSING"}
        empty={t("No refunds match.", "没有符合条件的退款。")}
        columns={[
          [
            words.order,
            (refund) => (
              <Noted note={time(refund.createdAt)}>
                <PageLink to={`/console/orders?search=${refund.orderNumber}`}>{refund.orderNumber}</PageLink>
              </Noted>
            ),
          ],
          [words.customer, customerCell],
          [words.reason, (refund) => <Noted note={refund.requestedBy}>{refund.reason}</Noted>],
          [
            words.status,
            (refund) => (
              <Noted note={refund.detail}>
                <Status labels={refundStatuses} value={refund.status} />
              </Noted>
            ),
          ],
          [words.amount, (refund) => money(refund.amount), "figure"],
        ]}
        actions={refundActions}
      />
    </Section>
  );
}
