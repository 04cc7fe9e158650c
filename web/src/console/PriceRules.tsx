import { Anchor } from "@mantine/core";
import { useState } from "react";
import { mutate, useApi } from "../api/client";
import { graphql } from "../api/generated";
import type { PriceRuleInput } from "../api/generated/graphql";
import { can, money, time } from "../api/session";
import { locale, t } from "../lib/language";
import { plain } from "../lib/money";
import { parseAmount, parseCount } from "../lib/typed";
import { action } from "../ui/actions";
import { optional, rows, text } from "../ui/fields";
import { words } from "../ui/labels";
import { Section } from "../ui/layout";
import { Loaded } from "../ui/states";
import { ListTable, PagedTable } from "../ui/tables";

const Version = graphql(`
  query PriceVersion($version: Int) {
    priceVersion(version: $version) {
      version
      rules {
        model
        meter
        unitSize
        unitPrice
        priority
      }
    }
  }
`);
const Versions = graphql(`
  query PriceVersions($after: String) {
    priceVersions(after: $after) {
      nodes {
        version
        note
        publishedBy
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`);
const Publish = graphql(`
  mutation PriceVersionPublish($input: PriceVersionPublishInput!) {
    result: priceVersionPublish(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const lineOf = (rule: PriceRuleInput) =>
  [rule.model, rule.meter, rule.unitSize, plain(rule.unitPrice), rule.priority].join(
    /[,，]/.test(rule.model + rule.meter) ? "\t" : ", ",
  );

const publish = (rules: PriceRuleInput[]) =>
  action({
    label: t("Edit and publish", "编辑并发布"),
    confirm: true,
    explain: t(
      "These rules become the next version, in place of all the current ones.",
      "这些规则将作为新版本发布，取代当前的全部规则。",
    ),
    fields: {
      rules: rows(
        t("Rules", "规则"),
        {
          least: 4,
          most: 5,
          initial: rules.map(lineOf).join("\n"),
          hint: t(
            "One a line: model (* and ? match), meter, unit size, unit price, priority. You can paste from a spreadsheet.",
            "每行一条：模型（支持 * 和 ?）、计量项、单位数量、单价、优先级。可从表格直接粘贴。",
          ),
        },
        ([model = "", meter = "", size = "", price = "", priority]) => ({
          model,
          meter,
          unitSize: parseCount(size, 1),
          unitPrice: parseAmount(price, { allow: "zero" }),
          priority: priority ? parseCount(priority, -(2 ** 31)) : 0,
        }),
      ),
      note: optional(text(t("What changed", "变更说明"))),
    },
    run: (values) => mutate(Publish, values),
  });

const versionName = (version: number) => t(`Version ${version}`, `版本 ${version}`);

export function PriceRules() {
  const [version, setVersion] = useState<number>();
  const query = useApi(Version, { version });
  return (
    <>
      <Loaded query={query}>
        {({ priceVersion }) => (
          <Section
            title={priceVersion ? versionName(priceVersion.version) : t("Rules", "规则")}
            hint={t(
              "Of the rules that match, the highest priority wins, and then the most specific.",
              "多条规则匹配时，优先级高者生效，其次取最具体者。",
            )}
            actions={[can("CONFIG") && publish(priceVersion?.rules ?? [])]}
          >
            <ListTable
              rows={priceVersion?.rules ?? []}
              empty={t("No price rules.", "暂无计价规则。")}
              columns={[
                [t("Model", "模型"), (rule) => rule.model],
                [t("Meter", "计量项"), (rule) => rule.meter],
                [t("Unit size", "单位数量"), (rule) => rule.unitSize.toLocaleString(locale), "figure"],
                [t("Unit price", "单价"), (rule) => money(rule.unitPrice), "figure"],
                [t("Priority", "优先级"), (rule) => rule.priority, "figure"],
              ]}
            />
          </Section>
        )}
      </Loaded>
      <Section title={t("All versions", "历史版本")}>
        <PagedTable
          query={Versions}
          variables={{}}
          select={(result) => result.priceVersions}
          empty={t("Nothing has been published.", "尚未发布任何版本。")}
          columns={[
            [
              t("Version", "版本"),
              (row) => (
                <Anchor component="button" inherit onClick={() => setVersion(row.version)}>
                  {versionName(row.version)}
                </Anchor>
              ),
            ],
            [t("What changed", "变更说明"), (row) => row.note],
            [t("Published by", "发布人"), (row) => row.publishedBy],
            [words.time, (row) => time(row.createdAt), "whole"],
          ]}
        />
      </Section>
    </>
  );
}
