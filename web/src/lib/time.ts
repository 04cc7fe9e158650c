import { t } from "./language";
import { InputError } from "./typed";

/** A moment as a zone's clocks show it: YYYY-MM-DDTHH:MM:SS. Swedish dates have that order. */
export const wallClock = (moment: string | number, timeZone: string) =>
  new Date(moment).toLocaleString("sv-SE", { timeZone }).replace(" ", "T");

/** The moment at which a zone's clocks show that time, whatever zone the browser is in. */
export function momentOf(wall: string, timeZone: string) {
  const wanted = Date.parse(`${wall}Z`);
  if (Number.isNaN(wanted)) throw new InputError(t("Give a whole date and time.", "请填写完整的日期和时间。"));
  const corrected = (guess: number) => guess + wanted - Date.parse(`${wallClock(guess, timeZone)}Z`);
  // Twice, because the first guess may lie across a change of the clocks.
  return new Date(corrected(corrected(wanted))).toISOString();
}

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
