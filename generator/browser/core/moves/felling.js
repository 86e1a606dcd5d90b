// "How do we bring it down?" It repeats felling.py in generator/rules/contests/ and views/words/moves/.

import { boutOf, hasPart, holding, weaponRoll, whyItCannotFall } from "./contest.js";
import { thrust } from "./damage.js";
import { book, moveData } from "./data.js";
import { acting, holdsOn, outcome } from "./outcomes.js";
import { blanksFor, chanceWords, fill, phrased, rollWords } from "./wording.js";

/** @typedef {Outcome & { name: string, move: MoveName, chance?: number, needs?: number }} Way */

/** @type {(bout: Bout, shared: Outcome) => number} A helper adds only if its own grapple lands. */
function takedownChance(bout, { roll, figures }) {
  if (!roll) return figures.wins;
  const [lands, tries] = [roll.lands ?? 0, bout.helpers + 1];
  const [none, one] = [(1 - lands) ** tries, tries * lands * (1 - lands) ** (tries - 1)];
  const alone = outcome("takedown", { ...bout, helpers: 0 });
  return one * alone.figures.wins + (1 - none - one) * figures.wins;
}

/** @type {(bout: Bout, move: MoveName) => Way[]} */
function toppling(bout, move) {
  const way = { ...outcome(move, bout), name: move, move };
  const [lands, { foe_falls, per_yard }] = [way.roll?.lands ?? null, way.figures];
  if (!way.possible || way.findings.includes("too light")) return [];
  if (move === "takedown")
    return holdsOn(bout) ? [{ ...way, chance: takedownChance(bout, way) }] : [];
  if (foe_falls !== undefined && lands !== null)
    return [{ ...way, chance: 1 - (1 - lands * foe_falls) ** (bout.helpers + 1) }];
  return move === "knockback" ? [{ ...way, needs: per_yard }] : [];
}

/** @type {(bout: Bout, name: string) => Way[]} */
function crippling(bout, name) {
  const [result, parts] = [outcome("cripple", bout), moveData.parts[name]];
  if (!result.possible || !hasPart(bout.defender, parts)) return [];
  const needs = result.figures[name === "foot" ? "extremity" : "limb"];
  return [{ ...result, name, move: "cripple", roll: weaponRoll(bout, parts), needs }];
}

/** @param {Way} way Fair chances come first, then blows by the damage needed, then poor chances. */
function rank({ move, chance, needs = 0 }) {
  if (chance === undefined) return [move === "knockback" ? 2 : 1, needs];
  return [chance >= book.WORTH_TRYING ? 0 : 3, -Math.round(chance * 1e6)];
}

/** @param {Bout} bout */
function waysToFell(bout) {
  const { defender } = bout;
  const ways = defender.posture.medium === "air" ? crippling(bout, "wing") : [];
  if (!whyItCannotFall(defender)) {
    const moves = ["takedown", "slam", "tackle", "shove", "knockback"];
    ways.push(...moves.flatMap((move) => toppling(bout, move)));
    if (defender.legs === 2) ways.push(...crippling(bout, "leg"), ...crippling(bout, "foot"));
  }
  return ways
    .filter(({ roll }) => !roll || roll.inReach)
    .sort((one, other) => rank(one)[0] - rank(other)[0] || rank(one)[1] - rank(other)[1]);
}

/** @type {(bout: Bout, best: Way | undefined) => string} */
function verdictOn(bout, best) {
  const { attacker, defender } = bout;
  const blanks = blanksFor(bout, { ...outcome("cripple", bout).figures, needs: best?.needs ?? 0 });
  if (attacker.fighter.pinned) return fill(moveData.findings["is pinned"].why_not, blanks);
  const why = whyItCannotFall(defender);
  if (why) {
    const flyer = hasPart(defender, moveData.parts.wing) ? "flyer" : "wingless flyer";
    const advice = phrased(defender.posture.medium === "air" ? flyer : "no footing", blanks);
    const reason = fill(moveData.findings[why].why_not, blanks);
    return why === "foe is down" ? reason : `${reason} ${advice}`;
  }
  if (!best) return phrased("none in reach", blanks);
  const [way, chance] = [moveData.phrases[`${best.name} way`], best.chance ?? 0];
  if (chance >= book.WORTH_TRYING)
    return phrased(bout.helpers ? "best way together" : "best way", {
      way: way.toLowerCase(),
      chance: chanceWords(chance),
      count: String(bout.helpers + 1),
    });
  if (best.move !== "cripple") return phrased("no way", blanks);
  return `${moveData.phrases["only blows"]} ${phrased("best blow", { ...blanks, way })}`;
}

/** @type {(contest: Contest) => WaysDown} */
export function waysDown(contest) {
  const bout = boutOf(contest);
  const { attacker, defender, helpers } = bout;
  const ways = waysToFell(bout);
  const rolled = ways.some(({ chance }) => chance !== undefined);
  const notes = holding({
    "everyone tries": rolled && helpers,
    "no dodge": ways.length && bout.dodge === null,
    "many legs": rolled && defender.legs > 2,
    rider: defender.mount,
    "for scale": ways.some(({ chance }) => chance === undefined),
  });
  const party = blanksFor(bout, { count: helpers + 1, thrust: thrust(attacker.scores.st) });
  return {
    verdict: verdictOn(bout, ways[0]),
    ways: ways.map(({ name, move, chance, needs = 0, figures, roll }) => {
      const blanks = blanksFor(acting(move, bout), { ...figures, needs });
      return {
        move,
        title: moveData.phrases[`${name} way`],
        chance: chance === undefined ? phrased("needs", blanks) : chanceWords(chance),
        text: `${rollWords(roll, blanks)} ${phrased(`${name} how`, blanks)}`.trim(),
      };
    }),
    notes: notes.map((phrase) => phrased(phrase, party)),
  };
}
