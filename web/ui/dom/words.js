/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return capital(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {number | string} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {Record<string, string>} */
const STEPS = {
  upkeep: "upkeep",
  main1: "first main phase",
  begin_combat: "beginning of combat",
  attackers: "declare attackers step",
  blockers: "declare blockers step",
  end_combat: "end of combat",
  main2: "second main phase",
};

/** @param {string} step Of a turn. */
export function stepName(step) {
  return STEPS[step] ?? `${step.replaceAll("_", " ")} step`;
}

/** @param {string} zone */
export function zoneName(zone) {
  return zone === "command" ? "command zone" : zone;
}
