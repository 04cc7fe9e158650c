import { graphql } from "../../api/generated";
import type { AccountType, StoreFragment } from "../../api/generated/graphql";
import { t } from "../../lib/language";
import type { Labels } from "../../ui/labels";

graphql(`
  fragment Store on Store {
    id
    name
    timeZone
    stalls
    mealPeriods {
      code
      from
      until
    }
    giftEnabled
  }
`);

export interface InStore {
  store: StoreFragment;
}

export const accounts: Labels<AccountType> = {
  CASH: t("Cash", "现金"),
  SUBSIDY: t("Subsidy", "补贴"),
  GIFT: t("Gift", "赠金"),
};

export const scenarioHeading = t("Scenario", "场景");
