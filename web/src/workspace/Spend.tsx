import { SegmentedControl } from "@mantine/core";
import { lazy, Suspense, useState } from "react";
import { useApi } from "../api/client";
import { graphql } from "../api/generated";
import { today } from "../api/session";
import { t } from "../lib/language";
import { addDays } from "../lib/time";
import { Section } from "../ui/layout";
import { Empty, Loaded, Loading } from "../ui/states";
import { type InWorkspace, useKeyNames } from "./workspace";

const SpendChart = lazy(() => import("./SpendChart"));

const Query = graphql(`
  query Spend($id: ID!, $from: Date!, $to: Date!) {
    customer(id: $id) {
      spend(from: $from, to: $to, byKey: true) {
        day
        keyId
        amount
      }
    }
  }
`);

const lengths = [7, 30, 90].map((days) => ({ value: String(days), label: t(`${days} days`, `${days} 天`) }));

export function Spend({ workspace: { id } }: InWorkspace) {
  const [length, setLength] = useState(30);
  const to = today();
  const from = addDays(to, 1 - length);
  const query = useApi(Query, { id, from, to });
  const keyNames = useKeyNames(id);
  return (
    <Section
      title={t("Spend by day and key", "每日消费（按密钥）")}
      aside={
        <SegmentedControl
          size="xs"
          aria-label={t("Period", "时间范围")}
          data={lengths}
          value={String(length)}
          onChange={(days) => setLength(Number(days))}
        />
      }
    >
      <Loaded query={query}>
        {({ customer }) =>
          customer?.spend.length ? (
            <Suspense fallback={<Loading />}>
              <SpendChart
                spend={customer.spend}
                keyNames={keyNames}
                days={Array.from({ length }, (_, index) => addDays(from, index))}
              />
            </Suspense>
          ) : (
            <Empty>{t("Nothing was spent in this period.", "这段时间没有消费。")}</Empty>
          )
        }
      </Loaded>
    </Section>
  );
}
