import { BarChart } from "@mantine/charts";
import { ColorSwatch, Group, Paper, Text } from "@mantine/core";
import { money } from "../api/session";
import { t } from "../lib/language";
import { fromMicros, sum, toMicros } from "../lib/money";
import { Facts, FinePrint } from "../ui/layout";
import { nameOf } from "./workspace";

interface DaySpend {
  day: string;
  keyId?: string | null;
  amount: string;
}

const colors = ["indigo-6", "teal-5", "orange-4", "grape-4", "cyan-4"];

const totalOf = (spend: DaySpend[]) => sum(spend.map((entry) => entry.amount));

/** A series for each of the keys that spent most, and one for all the rest. */
function seriesOf(spend: DaySpend[], keyNames: Record<string, string>) {
  const byKey = new Map<string, DaySpend[]>();
  for (const entry of spend) byKey.set(entry.keyId ?? "", [...(byKey.get(entry.keyId ?? "") ?? []), entry]);
  const ranked = [...byKey]
    .map(([keyId, entries]) => ({
      label: nameOf(keyNames, keyId) || t("No key", "未指定密钥"),
      entries,
      total: toMicros(totalOf(entries)),
    }))
    .sort((a, b) => (a.total < b.total ? 1 : a.total > b.total ? -1 : 0));
  const rest = ranked.splice(colors.length).flatMap((key) => key.entries);
  return [...ranked, ...(rest.length ? [{ label: t("Other keys", "其他密钥"), entries: rest }] : [])].map(
    ({ label, entries }, index) => ({
      name: `series${index}`,
      label,
      color: `var(--mantine-color-${colors[index] ?? "gray-5"})`,
      total: totalOf(entries),
      on: (day: string) => totalOf(entries.filter((entry) => entry.day === day)),
    }),
  );
}

const gridLines = [0, 1, 2, 3, 4];

/** The least round amount, in millionths, of which four hold the tallest bar. */
function gridStep(dayTotals: bigint[]) {
  for (let power = 1n; ; power *= 10n) {
    const step = [power, 2n * power, 5n * power].find((size) => dayTotals.every((total) => total <= 4n * size));
    if (step) return step;
  }
}

export default function SpendChart({
  spend,
  days,
  keyNames,
}: {
  spend: DaySpend[];
  days: string[];
  keyNames: Record<string, string>;
}) {
  const series = seriesOf(spend, keyNames);
  const step = gridStep(days.map((day) => toMicros(sum(series.map((key) => key.on(day))))));
  // The library needs numbers, so it is given heights in grid lines and never an amount.
  const heightOf = (amount: string) => Number((toMicros(amount) * 1000n) / step) / 1000;
  const amountAt = (line: number) => money(fromMicros(BigInt(line) * step)).replace(/\.00$/, "");
  const heights = days.map((day) => ({
    day,
    ...Object.fromEntries(series.map((key) => [key.name, heightOf(key.on(day))])),
  }));
  const tooltip = ({ label }: { label?: string | number }) => (
    <Paper withBorder shadow="sm" p="xs">
      <Text size="sm" fw={600} mb={4}>
        {label}
      </Text>
      <Facts facts={series.map((key) => [key.label, money(key.on(String(label)))])} />
    </Paper>
  );
  return (
    <>
      <BarChart
        h={220}
        type="stacked"
        data={heights}
        dataKey="day"
        series={series.map(({ name, color }) => ({ name, color }))}
        tooltipProps={{ content: tooltip }}
        gridProps={{ yAxisId: "left" }}
        barChartProps={{ margin: { top: 8, left: 10 } }}
        tickLine="none"
        xAxisProps={{ tickFormatter: (day: string) => day.slice(5), minTickGap: 24 }}
        yAxisProps={{ width: "auto", domain: [0, 4], ticks: gridLines, tickFormatter: amountAt }}
      />
      <Group gap="4px 20px" fz="sm">
        <b>
          {t("Total", "合计")} <FinePrint>{money(totalOf(spend))}</FinePrint>
        </b>
        {series.map((key) => (
          <Group key={key.name} gap={6} wrap="nowrap">
            <ColorSwatch size={10} color={key.color} withShadow={false} />
            {key.label}
            <Text span inherit c="dimmed">
              <FinePrint>{money(key.total)}</FinePrint>
            </Text>
          </Group>
        ))}
      </Group>
    </>
  );
}
