const storageKey = "tollgate.language";

/** Fixed for the life of the page, so that any module can translate as it loads. */
export const locale = (localStorage.getItem(storageKey) ?? navigator.language).startsWith("zh") ? "zh-CN" : "en";

/** Both texts stand side by side, so the compiler refuses a missing translation. */
export const t = (english: string, chinese: string) => (locale === "en" ? english : chinese);

export function switchLanguage() {
  localStorage.setItem(storageKey, locale === "en" ? "zh-CN" : "en");
  location.reload();
}
