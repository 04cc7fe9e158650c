import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { OrderRowFragment } from "../api/generated/graphql";
import { can, money, session } from "../api/session";
import { t } from "../lib/language";
import { subtract, toMicros } from "../lib/money";
import { action, audited, type Offered } from "../ui/actions";
import { amount, optional, text } from "../ui/fields";
import { labelOf, orderStatuses, words } from "../ui/labels";
import type { Workspace } from "./workspace";

graphql(`
  fragment OrderRow on Order {
    number
    customerId
    placedBy
    provider
    mode
    status
    amount
    refundedAmount
    transactionId
    createdAt
  }
`);

const Cancel = graphql(`
  mutation OrderCancel($input: OrderCancelInput!) {
    result: orderCancel(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const RequestRefund = graphql(`
  mutation RefundRequest($input: RefundRequestInput!) {
    result: refundRequest(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const ConfirmTransfer = graphql(`
  mutation OrderConfirmTransfer($input: OrderConfirmTransferInput!) {
    result: orderConfirmTransfer(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const AskChannel = graphql(`
  mutation OrderQuery($input: OrderQueryInput!) {
    result: orderQuery(input: $input) {
      order {
        status
      }
      userErrors {
        ...Refusal
      }
    }
  }
`);
const ReportStray = graphql(`
  mutation StrayPaymentReport($input: StrayPaymentReportInput!) {
    result: strayPaymentReport(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

type Order = OrderRowFragment;

const subjectOf = (order: Order) => `${order.customerId} · ${money(order.amount)} · ${order.number}`;
const received = () =>
  amount(t("Amount received", "到账金额"), {
    decimals: 2,
    hint: t("Type it from the bank statement.", "请按银行流水填写。"),
  });
const bankReference = () =>
  text(t("Bank reference", "银行流水号"), { hint: t("Each can be used only once.", "每个流水号只能使用一次。") });

const cancel = (order: Order) =>
  order.status === "PENDING" &&
  action({
    label: t("Cancel order", "取消订单"),
    danger: true,
    subject: subjectOf(order),
    explain: t("Do not cancel if the money has been sent.", "如已付款，请勿取消。"),
    run: () => mutate(Cancel, { number: order.number }),
  });

function requestRefund(order: Order) {
  const left = subtract(order.amount, order.refundedAmount);
  return (
    ["PAID", "REFUNDED", "REFUND_FAILED"].includes(order.status) &&
    toMicros(left) > 0n &&
    audited({
      label: t("Request refund", "申请退款"),
      subject: subjectOf(order),
      reasonHint: t("An operator reads it before approving.", "运营人员审核时会看到。"),
      fields: {
        amount: amount(words.amount, {
          decimals: 2,
          initial: left,
          hint: t(`At most ${money(left)}, and no more than the cash.`, `最多 ${money(left)}，且不超过现金余额。`),
        }),
      },
      run: (values) => mutate(RequestRefund, { orderNumber: order.number, ...values }),
    })
  );
}

export const reportStrayPayment = (orderNumber?: string) =>
  action({
    label: t("Report stray transfer", "登记异常转账"),
    confirm: true,
    explain: t("For a bank transfer that came late, short or twice.", "用于迟到、金额不符或重复的银行转账。"),
    fields: {
      orderNumber: text(words.order, { initial: orderNumber }),
      amount: received(),
      bankReference: bankReference(),
    },
    run: (values) => mutate(ReportStray, values),
  });

export const memberOrderActions = (order: Order, workspace: Workspace): Offered => [
  (workspace.manages || order.placedBy === session().userId) && cancel(order),
  workspace.manages && requestRefund(order),
];

export function staffOrderActions(order: Order): Offered {
  const byBank = order.provider === "BANK_TRANSFER";
  return [
    can("PAYOUT") &&
      byBank &&
      order.status === "PENDING" &&
      action({
        label: t("Confirm transfer", "确认到账"),
        confirm: true,
        subject: subjectOf(order),
        explain: t("The wallet is credited at once.", "确认后立即入账。"),
        fields: { receivedAmount: received(), bankReference: optional(bankReference()) },
        run: (values) => mutate(ConfirmTransfer, { number: order.number, ...values }),
      }),
    can("WALLET", "PAYOUT") &&
      !byBank &&
      order.mode === "LIVE" &&
      ["PENDING", "CANCELLED"].includes(order.status) &&
      action({
        label: t("Ask the channel", "向渠道查单"),
        subject: subjectOf(order),
        explain: t("If the channel says that it was paid, it is credited.", "若渠道确认已支付，将自动入账。"),
        run: () => mutate(AskChannel, { number: order.number }),
        outcome: (result) =>
          result.order && t("The order is now: ", "订单当前状态：") + labelOf(orderStatuses, result.order.status),
      }),
    can("WALLET") && requestRefund(order),
    can("PAYOUT") && byBank && reportStrayPayment(order.number),
    can("WALLET") && cancel(order),
  ];
}
