import { Button, Group, Stack } from "@mantine/core";
import { navigate } from "wouter/use-browser-location";
import { mutate, useApi } from "../api/client";
import { graphql } from "../api/generated";
import type { PaymentProvider } from "../api/generated/graphql";
import { money } from "../api/session";
import { t } from "../lib/language";
import { plain } from "../lib/money";
import { action } from "../ui/actions";
import { amount, choice, type Field, tick } from "../ui/fields";
import { methodOf, words } from "../ui/labels";
import { useCatalog } from "../workspace/catalog";
import { portalPath } from "../workspace/workspace";

const Options = graphql(`
  query PaymentOptions {
    paymentOptions {
      provider
      mode
      preview
    }
  }
`);
const Create = graphql(`
  mutation OrderCreate($input: OrderCreateInput!) {
    result: orderCreate(input: $input) {
      order {
        number
      }
      userErrors {
        ...Refusal
      }
    }
  }
`);

interface Purchase {
  productCode?: string;
  amount?: string;
}

/** A product, or any amount: typing one lets go of the product. */
function productOrAmount(products: { code: string; name: string; price?: string | null }[]): Field<Purchase, Purchase> {
  const typed = amount(words.amount, { decimals: 2 });
  return {
    ...typed,
    initial: {},
    render: ({ value, onChange, ...control }) => (
      <Stack gap="xs">
        {typed.render({ ...control, value: value.amount ?? "", onChange: (draft) => onChange({ amount: draft }) })}
        <Group gap={6}>
          {products.map(
            ({ code, name, price }) =>
              price && (
                <Button
                  key={code}
                  size="xs"
                  variant={value.productCode === code ? "light" : "default"}
                  aria-pressed={value.productCode === code}
                  onClick={() => onChange({ productCode: code, amount: plain(price) })}
                >
                  {name} · {money(price)}
                </Button>
              ),
          )}
        </Group>
      </Stack>
    ),
    parse: ({ productCode, amount = "" }) => (productCode ? { productCode } : { amount: typed.parse(amount) }),
    show: (purchase) => purchase.productCode ?? money(purchase.amount),
  };
}

export function useTopUp(customerId: string) {
  const options = useApi(Options, {});
  const catalog = useCatalog();
  if (options.isPending || catalog.isPending) return undefined;
  const methods = (options.data?.paymentOptions ?? []).map(
    (option) =>
      [option.provider, methodOf(option) + (option.preview ? t(" · staff preview", " · 仅员工可见") : "")] as const,
  );
  return action({
    label: t("Top up", "充值"),
    explain:
      methods.length === 0 &&
      t(
        "No way to pay is open just now. Try again later, or contact your platform's support.",
        "当前没有可用的支付方式。请稍后再试，或联系平台客服。",
      ),
    fields: {
      amount: productOrAmount((catalog.data ?? []).filter((product) => !product.plan)),
      provider: choice<PaymentProvider>(words.method, Object.fromEntries(methods)),
      preferQr: tick(t("Show a QR code, if the method has one", "如支持，则显示二维码")),
    },
    run: async ({ amount: purchase, ...values }, clientRequestId) => {
      const { order } = await mutate(Create, { customerId, clientRequestId, ...purchase, ...values });
      if (order) navigate(portalPath(customerId, `/orders/${order.number}`));
    },
    silent: true,
  });
}
