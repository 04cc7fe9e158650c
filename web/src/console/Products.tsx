import { Text } from "@mantine/core";
import { ApiError, mutate } from "../api/client";
import { graphql } from "../api/generated";
import type { ProductsQuery } from "../api/generated/graphql";
import { can, money, time } from "../api/session";
import { t } from "../lib/language";
import { action } from "../ui/actions";
import { amount, count, moment, optional, text } from "../ui/fields";
import { words } from "../ui/labels";
import { Noted, Section } from "../ui/layout";
import { PagedTable } from "../ui/tables";
import { creditOf } from "../workspace/catalog";

const List = graphql(`
  query Products($after: String) {
    products(after: $after) {
      nodes {
        code
        name
        price
        plan {
          periodDays
          credit
        }
        prices(first: 3) {
          nodes {
            price
            effectiveFrom
            effectiveTo
          }
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
`);
const Save = graphql(`
  mutation ProductSet($input: ProductSetInput!) {
    result: productSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);
const SetPrice = graphql(`
  mutation ProductSetPrice($input: ProductSetPriceInput!) {
    result: productSetPrice(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

type Product = ProductsQuery["products"]["nodes"][number];

const productFields = (product?: Product) => ({
  name: text(words.name, { initial: product?.name }),
  periodDays: optional(
    count(t("Days in a period", "每期天数"), {
      least: 1,
      initial: product?.plan?.periodDays,
      hint: t("Only for a plan that can be subscribed to.", "仅订阅套餐需要填写。"),
    }),
  ),
  credit: optional(amount(t("Credit for each period", "每期额度"), { initial: product?.plan?.credit })),
});

async function save({
  code,
  name,
  periodDays,
  credit,
}: {
  code: string;
  name: string;
  periodDays: number | null;
  credit: string | null;
}) {
  const plan = periodDays && credit ? { periodDays, credit } : null;
  if (!plan && (periodDays || credit))
    throw new ApiError(
      "INVALID_INPUT",
      t("A plan needs both its days and its credit.", "套餐须同时填写每期天数和每期额度。"),
      [credit ? "periodDays" : "credit"],
    );
  return mutate(Save, { code, name, plan });
}

const addProduct = () =>
  action({
    label: t("Add product", "添加商品"),
    explain: t("It goes on sale once it has a price.", "设置价格后才会上架。"),
    fields: {
      code: text(t("Code", "编码"), {
        hint: t(
          "A code that exists replaces that product's name and plan.",
          "若编码已存在，将覆盖该商品的名称和套餐。",
        ),
      }),
      ...productFields(),
    },
    run: save,
  });

const productActions = (product: Product) => [
  action({
    label: t("Set price", "设置价格"),
    subject: product.name,
    confirm: true,
    explain: t("A blank price takes it off sale.", "价格留空则下架。"),
    fields: {
      price: optional(amount(words.price, { decimals: 2, initial: product.price })),
      effectiveFrom: optional(moment(t("Starts", "生效时间"), { hint: t("Blank means now.", "留空则立即生效。") })),
    },
    run: (values) => mutate(SetPrice, { code: product.code, ...values }),
  }),
  action({
    label: words.edit,
    subject: product.code,
    explain: t("Running subscriptions keep their terms.", "进行中的订阅不受影响。"),
    fields: productFields(product),
    run: (values) => save({ code: product.code, ...values }),
  }),
];

export function Products() {
  return (
    <Section title={t("Top-ups and plans", "充值商品与套餐")} actions={[can("CONFIG") && addProduct()]}>
      <PagedTable
        query={List}
        variables={{}}
        select={(result) => result.products}
        empty={t("No products.", "暂无商品。")}
        columns={[
          [words.name, (product) => <Noted note={product.code}>{product.name}</Noted>],
          [t("Plan", "套餐"), (product) => product.plan && creditOf(product.plan)],
          [
            t("Latest prices", "最近的价格"),
            ({ prices }) => (
              <div>
                {prices.nodes.map((price, index) => (
                  <Text key={index} size="xs">
                    {money(price.price)} ·{" "}
                    {price.effectiveTo
                      ? `${time(price.effectiveFrom)} → ${time(price.effectiveTo)}`
                      : t(`from ${time(price.effectiveFrom)}`, `${time(price.effectiveFrom)} 起`)}
                  </Text>
                ))}
              </div>
            ),
          ],
          [t("Price now", "当前价格"), (product) => money(product.price) || t("Not on sale", "未上架"), "figure"],
        ]}
        actions={can("CONFIG") ? productActions : undefined}
      />
    </Section>
  );
}
