import { mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { ChannelFragment, CredentialFieldsQuery, PaymentMode, PaymentProvider } from "../api/generated/graphql";
import { session } from "../api/session";
import { t } from "../lib/language";
import { action, type Offered } from "../ui/actions";
import { choice, optional, text } from "../ui/fields";
import { methodOf, modes, providers, words } from "../ui/labels";

const Create = graphql(`
  mutation ChannelCreate($input: PaymentChannelCreateInput!) {
    result: paymentChannelCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Update = graphql(`
  mutation ChannelUpdate($input: PaymentChannelUpdateInput!) {
    result: paymentChannelUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Probe = graphql(`
  mutation ChannelProbe($input: PaymentChannelInput!) {
    result: paymentChannelProbe(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Enable = graphql(`
  mutation ChannelEnable($input: PaymentChannelInput!) {
    result: paymentChannelEnable(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Release = graphql(`
  mutation ChannelRelease($input: PaymentChannelInput!) {
    result: paymentChannelRelease(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Unrelease = graphql(`
  mutation ChannelUnrelease($input: PaymentChannelInput!) {
    result: paymentChannelUnrelease(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Disable = graphql(`
  mutation ChannelDisable($input: PaymentChannelInput!) {
    result: paymentChannelDisable(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const Delete = graphql(`
  mutation ChannelDelete($input: PaymentChannelInput!) {
    result: paymentChannelDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

export const channelWords = {
  gatewayUrl: t("Gateway address", "网关地址"),
  notifyUrl: t("Callback address", "回调地址"),
  returnUrl: t("Return address", "返回地址"),
};

const voidsProbe = t("Any change means that the channel must be probed again.", "任何修改后都需要重新探测。");

const bankFields = (account?: ChannelFragment["bankAccount"]) => ({
  holder: text(t("Account holder", "户名"), { initial: account?.holder }),
  number: text(t("Account number", "账号"), { initial: account?.number }),
  bank: text(t("Bank", "开户行"), { initial: account?.bank }),
  branch: text(t("Branch", "支行"), { initial: account?.branch }),
});

export const addChannel = () => [
  action({
    label: t("Add channel", "添加渠道"),
    explain: t(
      "It starts disabled. Give a live channel its credentials next.",
      "新渠道默认停用。正式渠道还需填写凭据。",
    ),
    fields: {
      provider: choice<PaymentProvider>(words.method, {
        ALIPAY: providers.ALIPAY,
        WECHAT: providers.WECHAT,
        STRIPE: providers.STRIPE,
      }),
      mode: choice<PaymentMode>(t("Mode", "模式"), session().sandbox ? modes : { LIVE: modes.LIVE }),
    },
    run: (values) => mutate(Create, values),
  }),
  action({
    label: t("Add bank account", "添加收款账户"),
    confirm: true,
    fields: bankFields(),
    run: (bankAccount) => mutate(Create, { provider: "BANK_TRANSFER", mode: "LIVE", bankAccount }),
  }),
];

function editCredentials(channel: ChannelFragment, wanted: CredentialFieldsQuery["credentialFields"]) {
  const held = (name: string) => channel.credentials.find((credential) => credential.name === name);
  const fields = wanted.map(({ name, secret, optional: mayBeBlank, help }) => {
    const kept = secret && held(name)?.isSet;
    // Several lines, because keys come as PEM.
    const field = text(name, {
      lines: 2,
      initial: held(name)?.value,
      hint: kept ? `${help} ${t("Blank keeps the stored secret.", "留空则保留已存的密钥。")}` : help,
    });
    return [name, kept || mayBeBlank ? optional(field) : field] as const;
  });
  return action<Record<string, string | null>, unknown>({
    label: t("Set credentials", "填写凭据"),
    subject: methodOf(channel),
    explain: voidsProbe,
    fields: Object.fromEntries(fields),
    run: (values) =>
      mutate(Update, {
        id: channel.id,
        credentials: wanted
          .filter(({ name, secret }) => values[name] || (!secret && held(name)?.isSet))
          .map(({ name }) => ({ name, value: values[name] ?? "" })),
      }),
  });
}

function editAddresses(channel: ChannelFragment) {
  const address = (name: keyof typeof channelWords) =>
    optional(
      text(channelWords[name], {
        initial: channel[name],
        hint: t("Blank means the usual one.", "留空则使用默认地址。"),
      }),
    );
  return action({
    label: t("Set addresses", "设置地址"),
    subject: methodOf(channel),
    explain: voidsProbe,
    fields: { gatewayUrl: address("gatewayUrl"), notifyUrl: address("notifyUrl"), returnUrl: address("returnUrl") },
    run: ({ gatewayUrl, notifyUrl, returnUrl }) =>
      mutate(Update, {
        id: channel.id,
        gatewayUrl: gatewayUrl ?? "",
        notifyUrl: notifyUrl ?? "",
        returnUrl: returnUrl ?? "",
      }),
  });
}

export function channelActions(
  channel: ChannelFragment,
  credentials: CredentialFieldsQuery["credentialFields"],
): Offered {
  const { id, enabled, released } = channel;
  const subject = methodOf(channel);
  const byBank = channel.provider === "BANK_TRANSFER";
  const remote = !byBank && channel.mode === "LIVE";
  const sound = channel.credentialsReady && channel.probePassed;
  const step = (mutation: typeof Probe, label: string, explain: string, danger = false) =>
    action({ label, subject, explain, danger, run: () => mutate(mutation, { id }) });
  return [
    byBank &&
      action({
        label: words.edit,
        subject,
        confirm: true,
        fields: bankFields(channel.bankAccount),
        run: (bankAccount) => mutate(Update, { id, bankAccount }),
      }),
    remote && editCredentials(channel, credentials),
    remote && editAddresses(channel),
    remote &&
      channel.credentialsReady &&
      step(
        Probe,
        t("Probe", "探测"),
        t("Tries the credentials at the provider. No money moves.", "向支付机构验证凭据，不会发生资金变动。"),
      ),
    !enabled &&
      sound &&
      step(
        Enable,
        words.enable,
        t(
          "Staff can then use it, and the provider's other mode is disabled.",
          "启用后仅员工可用，同一支付机构的另一模式将被停用。",
        ),
      ),
    enabled &&
      !released &&
      sound &&
      step(Release, t("Release", "发布"), t("Every customer can then use it.", "发布后所有客户均可使用。")),
    released &&
      step(Unrelease, t("Back to preview", "撤回预览"), t("Only staff can then use it.", "撤回后仅员工可用。")),
    enabled &&
      step(
        Disable,
        words.disable,
        t("New orders stop. Open ones can still be paid.", "不再接受新订单，已有订单仍可支付。"),
        true,
      ),
    !enabled &&
      step(
        Delete,
        words.delete,
        t("The channel and its credentials are deleted for good.", "渠道及其凭据将被永久删除。"),
        true,
      ),
  ];
}
