import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** What to enter, by the start of each input's label. A list's option is chosen by its text. */
type Entries = Record<string, string | boolean>;

const startingWith = (text: string) => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);

/** A person at one tab, who finds things by their role and their text. */
export class Visitor {
  readonly faults: string[] = [];
  /** Set by a test that makes requests fail, which the browser logs as errors. */
  expectsFailedRequests = false;

  constructor(readonly page: Page) {}

  async watch() {
    const { page, faults } = this;
    page.on("pageerror", (error) => faults.push(`page error: ${error.message}`));
    page.on("console", (message) => {
      const expected = this.expectsFailedRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !expected) faults.push(`${message.text()} at ${message.location().url}`);
    });
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) faults.push(`request to ${request.url()}`);
    });
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
      ),
    );
  }

  describe = async () => `${this.page.url()}\n${await this.page.locator("body").ariaSnapshot()}`;

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get main() {
    return this.page.getByRole("main");
  }

  section = (name: string) => this.page.getByRole("region", { name, exact: true });

  figure = (name: string) => this.page.getByRole("group", { name, exact: true }).locator(".figure");

  /** The first row that holds all the texts. */
  row = (...texts: string[]) =>
    texts.reduce((rows, hasText) => rows.filter({ hasText }), this.page.locator("tbody tr")).first();

  button = (name: string, within: Locator = this.main) => within.getByRole("button", { name, exact: true });

  input = (label: string, within = this.dialog) =>
    within.getByLabel(startingWith(label)).and(within.locator("input, select, textarea")).first();

  follow = (name: string) => this.page.getByRole("link", { name, exact: true }).click();

  openTab = (name: string) => this.page.getByRole("tab", { name, exact: true }).click();

  async sees(place: Locator, text: string | RegExp) {
    await expect.poll(async () => (await place.allInnerTexts()).join("\n")).toMatch(text);
  }

  async seesNo(place: Locator) {
    await expect.poll(() => place.count()).toBe(0);
  }

  /** Waits for a page's heading, and for everything below it to load. */
  async settle() {
    await this.page.getByRole("heading", { level: 1 }).waitFor();
    await this.seesNo(this.page.getByRole("status", { name: /^(Loading|加载中)$/ }));
  }

  /** Opens an action's form, from its button or from a row's menu. */
  async open(label: string, within = this.main) {
    const button = this.button(label, within);
    if (within !== this.main) await button.or(this.button("More actions", within)).first().waitFor();
    if (within === this.main || (await button.count())) return button.click();
    await this.button("More actions", within).click();
    await this.page.getByRole("menuitem", { name: label, exact: true }).click();
  }

  async enter(entries: Entries, within = this.dialog) {
    for (const [label, value] of Object.entries(entries)) {
      const input = this.input(label, within);
      if (typeof value === "boolean") await input.setChecked(value);
      else if (await input.evaluate((element) => element.tagName === "SELECT"))
        await input.selectOption({ label: value });
      else await input.fill(value);
    }
  }

  /** Sends the open form, through its review if it has one. */
  async send() {
    await this.dialog.waitFor();
    if (await this.button("Review", this.dialog).count()) await this.button("Review", this.dialog).click();
    await this.button("Confirm", this.dialog).click();
  }

  /** Carries out an action, and returns what its dialog showed afterwards. It throws a refusal. */
  async act(label: string, entries: Entries = {}, within = this.main) {
    await this.open(label, within);
    await this.enter(entries);
    await this.send();
    const form = this.dialog.locator("form");
    const refusal = form.getByRole("alert").filter({ hasNotText: "Check before you confirm" });
    await expect.poll(async () => !(await form.count()) || !!(await refusal.count())).toBe(true);
    expect(await refusal.allInnerTexts(), label).toEqual([]);
    const [outcome = ""] = await this.dialog.allInnerTexts();
    if (outcome) await this.button("Done", this.dialog).click();
    return outcome;
  }
}
