// One fighter's fields.

import { data } from "../core/data.js";
import { canKick, hasLegs, sized, titleOf } from "../core/rules/fighters.js";
import { defenseScores, scoreWords, usualAttack } from "../core/rules/repertoire.js";
import { capital, signed } from "../core/words/notation.js";
import { confirmButton, sizeQuestionBox } from "../shared/reading/size-question.js";
import { all, fromTemplate, make, one } from "../shared/ui/dom.js";
import { showPlan } from "../shared/ui/options.js";

/** @param {RosterFighter} member */
function summaryOf(member) {
  const { sm, plan, height, head, legless } = member;
  const attack = usualAttack(member);
  const scores = [
    ...(attack ? [`${attack.name} ${attack.skill ?? ""}`.trim()] : []),
    ...defenseScores(member).map(scoreWords),
  ];
  const body = [
    member.dead && "dead",
    member.sizeGuessed && `SM ${signed(sm)} is a guess`,
    height !== sized(sm, plan).height && `stands as tall as SM ${signed(height)}`,
    head !== null && `head SM ${signed(head)}`,
    legless && "no legs",
  ];
  const parts = [body.filter(Boolean).join(", "), scores.join(", ") || "add skills"];
  return capital(parts.filter(Boolean).join(" · "));
}

/** @param {RosterFighter} member The fields past the first four. */
function moreFields(member) {
  const more = fromTemplate("#member-more");
  for (const at of (member.attacks ?? []).keys()) {
    const fields = fromTemplate("#member-attack");
    for (const control of all("[name]", fields))
      control.setAttribute("name", `attack-${at}-${control.getAttribute("name")}`);
    one(".member-attacks", more).append(fields);
  }
  Object.assign(one("[name=legless]", more), {
    checked: !canKick(member),
    disabled: !hasLegs(member),
  });
  return more;
}

/**
 * @param {RosterFighter} member
 * @param {boolean} expanded
 * @param {boolean} asks Whether it shows its question about its size.
 */
export function memberRow(member, expanded, asks) {
  const { name, sm, reach, height, head, attacks = [], defenses } = member;
  /** @type {Record<string, unknown>} */
  const values = { name, sm, reach, height, head, posture: member.usualPosture.name, ...defenses };
  attacks.forEach((attack, at) => {
    for (const [part, value] of Object.entries(attack)) values[`attack-${at}-${part}`] = value;
  });
  const row = fromTemplate("#member");
  row.id = `member-${member.id}`;
  row.dataset.id = member.id;
  if (expanded) row.append(moreFields(member));
  /** @type {HTMLInputElement[]} */
  const fields = all("input:not([type=checkbox]), select:not([name=plan])", row);
  for (const field of fields) {
    if (field.type === "text") field.maxLength = data.longestName;
    field.value = String(values[field.name] ?? "");
  }
  showPlan(one("[name=plan]", row), member.plan);
  one("[name=remove]", row).title = `Remove ${titleOf(member)}`;
  one("[name=more]", row).textContent = summaryOf(member);
  one("[name=more]", row).setAttribute("aria-expanded", String(expanded));
  if (asks) one(".member-line", row).after(sizeQuestionBox(member));
  else if (expanded && member.sizeGuessed)
    one(".member-more", row).prepend(make("div", { class: "fields" }, confirmButton(sm)));
  return row;
}
